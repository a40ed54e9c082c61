//! A bet for one round, and the limits that a table puts on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Money;
use crate::setting::{BadSetting, bounded};

bounded! {
    /// How many boxes the player bets on. With none, they sit the round out.
    Boxes as "the boxes" in 0..=2
}

impl Boxes {
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bet {
    /// What is on each box.
    pub amount: Money,
    pub boxes: Boxes,
}

impl Bet {
    pub const fn of(amount: Money) -> Self {
        Self {
            amount,
            boxes: Boxes::ONE,
        }
    }

    pub fn total(self) -> Money {
        self.amount * self.boxes.get().into()
    }

    /// Whether the two put the same chips on the same boxes.
    pub fn is_alike(self, other: Self) -> bool {
        (self.total(), self.boxes) == (other.total(), other.boxes)
    }
}

/// Writes the bet as a ramp does: `25`, `25x2`, or `0` for sitting out.
impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.boxes == Boxes::TWO {
            format!("{}x2", self.amount)
        } else {
            self.total().to_string()
        })
    }
}

/// The least and the most that a box may carry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    least: Money,
    most: Money,
}

impl Limits {
    pub const USUAL: Self = Self {
        least: Money::chips(5),
        most: Money::chips(1000),
    };
    pub const WIDEST: Self = Self {
        least: Money::chips(1),
        most: Money::chips(100_000),
    };
    /// The smallest chip. Every payout on a multiple of it is exact.
    const HALF_CHIP: i64 = 50;

    pub fn new(least: Money, most: Money) -> Result<Self, BadSetting> {
        let is_sound = least <= most && Self::WIDEST.allow(least) && Self::WIDEST.allow(most);
        let refusal = || {
            BadSetting::new(
                "the table's limits",
                format!("within {}, in half chips, the least first", Self::WIDEST),
                Self { least, most },
            )
        };
        is_sound.then_some(Self { least, most }).ok_or_else(refusal)
    }

    pub const fn least(self) -> Money {
        self.least
    }

    pub const fn most(self) -> Money {
        self.most
    }

    pub fn allow(self, amount: Money) -> bool {
        self.allowed(amount) == amount
    }

    /// The largest bet that is allowed up to this amount, or else the smallest of all.
    pub fn allowed(self, amount: Money) -> Money {
        Money(amount.0 / Self::HALF_CHIP * Self::HALF_CHIP).clamp(self.least, self.most)
    }

    pub fn fit(self, bet: Bet) -> Bet {
        Bet {
            amount: self.allowed(bet.amount),
            ..bet
        }
    }

    /// The round amounts that these limits allow, from the least up.
    pub fn usual_bets(self) -> impl DoubleEndedIterator<Item = Money> + Clone {
        const ROUND: [i64; 16] = [
            2, 5, 10, 15, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000,
        ];
        let between = ROUND
            .into_iter()
            .map(Money::chips)
            .filter(move |&bet| self.least < bet && bet < self.most);
        [self.least]
            .into_iter()
            .chain(between)
            .chain((self.most > self.least).then_some(self.most))
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.least, self.most)
    }
}
