//! A bet for one round, and the limits that a table puts on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Money;
use crate::setting::{SettingError, bounded};

bounded! {
    /// How many boxes the player bets on. With none, they sit the round out.
    Boxes as "the boxes" in 0..=2
}

impl Boxes {
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
}

/// The player's bet for a round: the same amount on each of their boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bet {
    /// What is on each box.
    pub amount: Money,
    pub boxes: Boxes,
}

impl Bet {
    /// A bet on one box.
    pub const fn on_one_box(amount: Money) -> Self {
        Self {
            amount,
            boxes: Boxes::ONE,
        }
    }

    /// The amount on all the boxes together.
    pub fn total(self) -> Money {
        self.amount * self.boxes.get().into()
    }

    /// Whether the two put the same chips on the same boxes.
    pub fn is_equivalent(self, other: Self) -> bool {
        self.total() == other.total() && self.boxes == other.boxes
    }
}

/// Writes the bet as a ramp does: `25`, `25x2`, or `0` for sitting out.
impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if self.boxes == Boxes::TWO {
            format!("{}x2", self.amount)
        } else {
            self.total().to_string()
        };
        f.pad(&text)
    }
}

/// The table limits: the minimum and maximum bet on one box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    min: Money,
    max: Money,
}

impl Limits {
    /// The limits of a table that the player has not changed.
    pub const DEFAULT: Self = Self {
        min: Money::chips(5),
        max: Money::chips(1000),
    };
    /// The range within which any table's limits must lie.
    pub const WIDEST: Self = Self {
        min: Money::chips(1),
        max: Money::chips(100_000),
    };
    /// Bets are multiples of half a chip, given here in hundredths. Every payout on such a bet is
    /// exact.
    const HALF_CHIP: i64 = 50;

    /// Fails unless both amounts are whole half chips within [`Self::WIDEST`], and `min <= max`.
    pub fn new(min: Money, max: Money) -> Result<Self, SettingError> {
        let limits = Self { min, max };
        if min <= max && Self::WIDEST.allows(min) && Self::WIDEST.allows(max) {
            return Ok(limits);
        }
        let allowed = format!("within {}, in half chips, the smaller first", Self::WIDEST);
        Err(SettingError::new("the table's limits", allowed, limits))
    }

    pub const fn min(self) -> Money {
        self.min
    }

    pub const fn max(self) -> Money {
        self.max
    }

    /// Whether this amount may be bet on a box.
    pub fn allows(self, amount: Money) -> bool {
        self.clamp_amount(amount) == amount
    }

    /// The largest allowed amount that is at most `amount`, or else the table minimum.
    pub fn clamp_amount(self, amount: Money) -> Money {
        let rounded_down = Money(amount.0 / Self::HALF_CHIP * Self::HALF_CHIP);
        rounded_down.clamp(self.min, self.max)
    }

    /// The bet on the same boxes, with its amount brought within the limits.
    pub fn clamp_bet(self, bet: Bet) -> Bet {
        Bet {
            amount: self.clamp_amount(bet.amount),
            ..bet
        }
    }

    /// The minimum, the round amounts between the limits, and the maximum, in rising order.
    pub fn usual_bets(self) -> impl DoubleEndedIterator<Item = Money> + Clone {
        const ROUND_AMOUNTS: [i64; 16] = [
            2, 5, 10, 15, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000,
        ];

        let mut bets = vec![self.min];
        for bet in ROUND_AMOUNTS.map(Money::chips) {
            if self.min < bet && bet < self.max {
                bets.push(bet);
            }
        }
        if self.max > self.min {
            bets.push(self.max);
        }
        bets.into_iter()
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.min, self.max)
    }
}
