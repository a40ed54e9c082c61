//! How much to bet at each count.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::blackjack::{Bet, Boxes, Limits, Money};
use crate::setting::BadSetting;
use crate::text::{joined, listed};

/// A ramp's bet: so many halves of a unit on each box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Units {
    halves: u8,
    boxes: Boxes,
}

impl Units {
    pub const OUT: Self = Self {
        halves: 0,
        boxes: Boxes::NONE,
    };
    pub const ONE: Self = Self {
        halves: 2,
        boxes: Boxes::ONE,
    };
    pub const MOST: u8 = 100;

    /// The nearest bet that there is to so many units on each box.
    pub fn nearest(each: f64, boxes: Boxes) -> Self {
        match (2.0 * each.min(Self::MOST.into())).round() as u8 {
            halves if halves == 0 || boxes == Boxes::NONE => Self::OUT,
            halves => Self { halves, boxes },
        }
    }

    pub const fn halves(self) -> u8 {
        self.halves
    }

    pub const fn boxes(self) -> Boxes {
        self.boxes
    }

    /// The units on each box.
    pub fn each(self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    pub fn total(self) -> f64 {
        self.each() * f64::from(self.boxes.get())
    }

    pub fn in_chips(self, unit: Money) -> Bet {
        Bet {
            amount: (unit * self.halves.into()).half(),
            boxes: self.boxes,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (each, boxes) = text.split_once(['x', 'X', '×']).unwrap_or((text, "1"));
        let (each, boxes) = (
            each.parse().ok()?,
            boxes.parse().ok().filter(|&boxes| boxes != Boxes::NONE)?,
        );
        Some(Self::nearest(each, boxes)).filter(|units| units.each() == each)
    }
}

impl fmt::Display for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(
            "{}{}",
            self.each(),
            if self.boxes == Boxes::TWO { "x2" } else { "" }
        ))
    }
}

/// A bet for each count. The first holds for every lower count, and the last for every higher one.
#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ramp {
    /// The count of the first bet.
    from: i8,
    bets: Vec<Units>,
}

impl Ramp {
    /// Enough for every running count that the simulator tells apart.
    const MOST_STEPS: usize = 127;

    pub fn new(from: i8, bets: Vec<Units>) -> Option<Self> {
        (bets.len() <= Self::MOST_STEPS && bets.iter().any(|&bet| bet != Units::OUT))
            .then_some(Self { from, bets })
    }

    /// The same bets for consecutive counts from `from` up, without those at the ends that only repeat their neighbour.
    pub fn trimmed(from: i32, bets: &[Units]) -> Option<Self> {
        let first = bets.windows(2).position(|pair| pair[0] != pair[1]);
        let last = bets
            .windows(2)
            .rposition(|pair| pair[0] != pair[1])
            .map_or(0, |last| last + 1);
        let bets = bets.get(first.unwrap_or(0)..=last)?.to_vec();
        Self::new(
            first
                .map_or(0, |first| from + first as i32)
                .try_into()
                .ok()?,
            bets,
        )
    }

    pub fn flat(bet: Units) -> Self {
        Self {
            from: 0,
            bets: vec![bet],
        }
    }

    /// The same bets from another count, if one is given.
    #[must_use]
    pub fn starting_at(self, from: Option<i8>) -> Self {
        Self {
            from: from.unwrap_or(self.from),
            ..self
        }
    }

    pub fn bets(&self) -> &[Units] {
        &self.bets
    }

    /// The counts of its steps.
    pub fn counts(&self) -> RangeInclusive<i32> {
        self.from.into()..=i32::from(self.from) + self.bets.len() as i32 - 1
    }

    #[inline]
    pub fn bet(&self, count: i32) -> Units {
        self.bets[((count - i32::from(self.from)).max(0) as usize).min(self.bets.len() - 1)]
    }

    /// The bet at a count in chips, as far as the table's limits allow.
    pub fn in_chips(&self, count: i32, unit: Money, limits: Limits) -> Bet {
        limits.fit(self.bet(count).in_chips(unit))
    }

    /// The most units on one box.
    pub fn largest(&self) -> f64 {
        self.bets.iter().map(|bet| bet.each()).fold(0.0, f64::max)
    }

    pub fn is_always_one_box(&self) -> bool {
        self.bets.iter().all(|bet| bet.boxes == Boxes::ONE)
    }
}

impl Default for Ramp {
    fn default() -> Self {
        Self {
            from: 0,
            bets: [1.0, 2.0, 4.0, 8.0, 12.0]
                .map(|each| Units::nearest(each, Boxes::ONE))
                .into(),
        }
    }
}

impl From<Ramp> for String {
    fn from(ramp: Ramp) -> Self {
        ramp.to_string()
    }
}

impl TryFrom<String> for Ramp {
    type Error = BadSetting;

    fn try_from(text: String) -> Result<Self, BadSetting> {
        text.parse()
    }
}

impl FromStr for Ramp {
    type Err = BadSetting;

    /// Reads `1,2,4`, or with the count of the first bet, `-2:0,1,1.5,4x2`.
    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let (from, bets) = text.split_once(':').unwrap_or(("0", text));
        let read = || {
            Self::new(
                from.trim().parse().ok()?,
                listed(bets).map(Units::read).collect::<Option<_>>()?,
            )
        };
        let (steps, most) = (Self::MOST_STEPS, Units::MOST);
        let allowed = || {
            format!(
                "up to {steps} bets of 0 to {most} in halves, not all 0, such as 1,2,4,8,12 or 0,1.5,4x2"
            )
        };
        read().ok_or_else(|| BadSetting::new("the ramp", allowed(), text))
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from = if self.from == 0 {
            String::new()
        } else {
            format!("{}:", self.from)
        };
        f.pad(&(from + &joined(&self.bets, ",")))
    }
}
