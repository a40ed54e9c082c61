//! A rounded count and the sign that it had before rounding, as one number that can index a table.

/// The count plus its sign, so that a count of 0 takes three places: just below zero, zero and just above.
#[derive(Debug, Clone, Copy, Default)]
pub struct SignedCount(pub i32);

impl SignedCount {
    #[inline(always)]
    pub const fn new(count: i32, sign: i32) -> Self {
        Self(count + sign)
    }

    pub const fn count(self) -> i32 {
        self.0 - self.sign()
    }

    pub const fn sign(self) -> i32 {
        self.0.signum()
    }
}
