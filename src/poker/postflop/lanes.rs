//! A SIMD vector with one number for each of the pots that are solved at once.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

/// How many `f32`s fit in an AVX2 register.
pub const LANE_COUNT: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub struct Lanes(pub [f32; LANE_COUNT]);

impl Lanes {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);

    /// The same value in every lane.
    #[inline(always)]
    pub const fn splat(value: f32) -> Self {
        Self([value; _])
    }

    /// Combines two vectors, lane by lane.
    #[inline(always)]
    pub fn zip_with(mut self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..LANE_COUNT {
            self.0[lane] = f(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Raises each lane to `min`. An `if` compiles to one instruction, where `f32::max` would also
    /// have to handle NaN.
    #[inline(always)]
    pub fn at_least(self, min: f32) -> Self {
        self.zip_with(Self::splat(min), |x, min| if x > min { x } else { min })
    }

    /// Sets each lane that does not exceed `threshold` to zero.
    #[inline(always)]
    pub fn zero_up_to(self, threshold: f32) -> Self {
        self.zip_with(
            Self::splat(threshold),
            |x, threshold| {
                if x > threshold { x } else { 0.0 }
            },
        )
    }
}

macro_rules! impl_lane_wise {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip_with(other, f32::$method)
            }
        }
    )+};
}

impl_lane_wise!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
