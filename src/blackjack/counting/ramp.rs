//! Bet ramps: how much to bet at each count.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::blackjack::{Bet, Boxes, Limits, Money};
use crate::setting::SettingError;
use crate::text::{joined, list_items};

/// A ramp's bet: so many halves of a unit on each box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Units {
    halves: u8,
    boxes: Boxes,
}

impl Units {
    /// No bet: the player sits the round out.
    pub const SIT_OUT: Self = Self {
        halves: 0,
        boxes: Boxes::NONE,
    };
    pub const ONE: Self = Self {
        halves: 2,
        boxes: Boxes::ONE,
    };
    /// The most units that a ramp may bet on one box.
    pub const MAX_PER_BOX: u8 = 100;

    /// The valid bet that is nearest to `units_per_box` on each of `boxes`.
    pub fn nearest(units_per_box: f64, boxes: Boxes) -> Self {
        let halves = (2.0 * units_per_box.min(Self::MAX_PER_BOX.into())).round() as u8;
        if halves == 0 || boxes == Boxes::NONE {
            Self::SIT_OUT
        } else {
            Self { halves, boxes }
        }
    }

    pub const fn halves(self) -> u8 {
        self.halves
    }

    pub const fn boxes(self) -> Boxes {
        self.boxes
    }

    /// The units on each box.
    pub fn per_box(self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    /// The units on all the boxes together.
    pub fn total(self) -> f64 {
        self.per_box() * f64::from(self.boxes.get())
    }

    /// The bet in chips, when one unit is worth `unit`.
    pub fn in_chips(self, unit: Money) -> Bet {
        Bet {
            amount: (unit * self.halves.into()).half(),
            boxes: self.boxes,
        }
    }

    /// Reads `1.5`, or `4x2` for two boxes. Returns `None` unless that is exactly a valid bet.
    fn parse(text: &str) -> Option<Self> {
        let (amount, boxes) = text.split_once(['x', 'X', '×']).unwrap_or((text, "1"));
        let units_per_box: f64 = amount.parse().ok()?;
        let boxes: Boxes = boxes.parse().ok()?;

        let units = Self::nearest(units_per_box, boxes);
        if boxes == Boxes::NONE || units.per_box() != units_per_box {
            return None;
        }
        Some(units)
    }
}

impl fmt::Display for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.boxes == Boxes::TWO { "x2" } else { "" };
        f.pad(&format!("{}{suffix}", self.per_box()))
    }
}

/// A bet for each of a run of counts. The first bet also holds for every lower count, and the last
/// for every higher one.
#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ramp {
    /// The count of the first bet.
    from: i8,
    bets: Vec<Units>,
}

impl Ramp {
    /// Enough for every running count that the simulator tells apart.
    const MAX_STEPS: usize = 127;

    /// A ramp whose first bet is for the count `from`. Returns `None` if there are too many bets,
    /// or if it would sit out every round.
    pub fn new(from: i8, bets: Vec<Units>) -> Option<Self> {
        let always_sits_out = bets.iter().all(|&bet| bet == Units::SIT_OUT);
        if bets.len() > Self::MAX_STEPS || always_sits_out {
            return None;
        }
        Some(Self { from, bets })
    }

    /// A ramp with `bets` for the counts from `from` up, less those at either end that only repeat
    /// their neighbour. Fails as [`Self::new`] does, or if its first count is out of range.
    pub fn trimmed(from: i32, bets: &[Units]) -> Option<Self> {
        let differs = |pair: &[Units]| pair[0] != pair[1];
        let Some(first) = bets.windows(2).position(differs) else {
            // A flat ramp is one bet, for the count 0.
            return Self::new(0, vec![*bets.first()?]);
        };
        let last = bets.windows(2).rposition(differs)? + 1;

        let first_count = i8::try_from(from + first as i32).ok()?;
        Self::new(first_count, bets[first..=last].to_vec())
    }

    /// The same bet at every count.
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

    /// The same bets for a running count that starts `shift` points higher.
    #[must_use]
    pub fn shifted(&self, shift: i8) -> Self {
        let from = self.from.saturating_add(shift);
        self.clone().starting_at(Some(from))
    }

    /// The same ramp with no bet at `highest` or below, unless that would leave it with none at all.
    #[must_use]
    pub fn sitting_out_up_to(self, highest: i32) -> Self {
        let last = (*self.counts().end()).max(highest + 1);
        let played = (highest + 1..=last).map(|count| self.bet(count));
        let bets: Vec<Units> = std::iter::once(Units::SIT_OUT).chain(played).collect();
        Self::trimmed(highest, &bets).unwrap_or(self)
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
        let steps_up = (count - i32::from(self.from)).max(0) as usize;
        self.bets[steps_up.min(self.bets.len() - 1)]
    }

    /// The bet at a count in chips, as far as the table's limits allow.
    pub fn in_chips(&self, count: i32, unit: Money, limits: Limits) -> Bet {
        limits.clamp_bet(self.bet(count).in_chips(unit))
    }

    /// The most units on one box.
    pub fn max_per_box(&self) -> f64 {
        self.bets
            .iter()
            .map(|bet| bet.per_box())
            .fold(0.0, f64::max)
    }

    pub fn is_always_one_box(&self) -> bool {
        self.bets.iter().all(|bet| bet.boxes == Boxes::ONE)
    }

    fn parse(text: &str) -> Option<Self> {
        let (from, bets) = text.split_once(':').unwrap_or(("0", text));
        let from = from.trim().parse().ok()?;
        let bets = list_items(bets).map(Units::parse).collect::<Option<_>>()?;
        Self::new(from, bets)
    }
}

/// A spread of 1 to 12 units, written for the Hi-Lo true count.
impl Default for Ramp {
    fn default() -> Self {
        let bets = [1.0, 2.0, 4.0, 8.0, 12.0].map(|units| Units::nearest(units, Boxes::ONE));
        Self {
            from: 0,
            bets: bets.into(),
        }
    }
}

impl From<Ramp> for String {
    fn from(ramp: Ramp) -> Self {
        ramp.to_string()
    }
}

impl TryFrom<String> for Ramp {
    type Error = SettingError;

    fn try_from(text: String) -> Result<Self, SettingError> {
        text.parse()
    }
}

impl FromStr for Ramp {
    type Err = SettingError;

    /// Reads `1,2,4`, or with the count of the first bet, `-2:0,1,1.5,4x2`.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        Self::parse(text).ok_or_else(|| {
            let allowed = format!(
                "up to {} bets of 0 to {} in halves, not all 0, such as 1,2,4,8,12 or 0,1.5,4x2",
                Self::MAX_STEPS,
                Units::MAX_PER_BOX
            );
            SettingError::new("the ramp", allowed, text)
        })
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bets = joined(&self.bets, ",");
        if self.from == 0 {
            f.pad(&bets)
        } else {
            f.pad(&format!("{}:{bets}", self.from))
        }
    }
}
