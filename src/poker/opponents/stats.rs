//! The pre-flop statistics that poker trackers show, counted by position.

use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::poker::Seat;
use crate::setting::{Choice, keywords};
use crate::text::percent;

keywords! {
    Stat as "a statistic" {
        /// How often a player puts money in the pot by choice.
        Vpip = "VPIP",
        /// How often a player raises before the flop.
        Pfr = "PFR",
        /// How often a player calls the big blind, when nobody has raised.
        Limp = "limp",
        /// How often a player re-raises the first raise.
        ThreeBet = "3-bet",
        /// How often a player who made the first raise folds to a re-raise.
        FoldToThreeBet = "fold to 3-bet",
    }
}

impl Stat {
    pub const COUNT: usize = 5;
}

keywords! {
    /// A seat, in terms that mean the same at a table of any size.
    Position as "a position" {
        /// The seats up to and including the lojack.
        Early = "early",
        Hijack = "hijack",
        Cutoff = "cutoff",
        Button = "button",
        SmallBlind = "small blind",
        BigBlind = "big blind",
    }
}

impl Position {
    const COUNT: usize = 6;

    pub fn of(seat: Seat) -> Self {
        if seat.is_button() {
            return Self::Button;
        }
        match seat.players_behind() {
            0 => Self::BigBlind,
            1 => Self::SmallBlind,
            3 => Self::Cutoff,
            4 => Self::Hijack,
            _ => Self::Early,
        }
    }
}

/// With fewer chances than this, a rate is mostly luck. It was chosen by judgement.
const MIN_RELIABLE_CHANCES: u64 = 20;

/// How many times something was done, out of the chances to do it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u64, u64)", into = "(u64, u64)")]
pub struct Tally {
    pub times: u64,
    pub chances: u64,
}

impl Tally {
    /// Some chances that were all taken, or all passed up.
    pub const fn of(is_taken: bool, chances: u64) -> Self {
        let times = if is_taken { chances } else { 0 };
        Self { times, chances }
    }

    /// The share of the chances that were taken, or `None` if there were none.
    pub fn rate(self) -> Option<f64> {
        (self.chances > 0).then(|| self.times as f64 / self.chances as f64)
    }

    /// The same, unless there were too few chances for it to mean anything.
    pub fn reliable_rate(self) -> Option<f64> {
        if self.chances < MIN_RELIABLE_CHANCES {
            return None;
        }
        self.rate()
    }
}

impl TryFrom<(u64, u64)> for Tally {
    type Error = &'static str;

    fn try_from((times, chances): (u64, u64)) -> Result<Self, Self::Error> {
        if times > chances {
            return Err("a statistic has more times than chances");
        }
        Ok(Self { times, chances })
    }
}

impl From<Tally> for (u64, u64) {
    fn from(tally: Tally) -> Self {
        (tally.times, tally.chances)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.times = self.times.saturating_add(other.times);
        self.chances = self.chances.saturating_add(other.chances);
    }
}

/// A tally of each statistic in each position.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TrackerStats([[Tally; Stat::COUNT]; Position::COUNT]);

impl TrackerStats {
    pub fn add(&mut self, position: Position, stat: Stat, tally: Tally) {
        self.0[position as usize][stat as usize] += tally;
    }

    pub const fn tally_at(&self, position: Position, stat: Stat) -> Tally {
        self.0[position as usize][stat as usize]
    }

    /// The tally over all positions.
    pub fn tally(&self, stat: Stat) -> Tally {
        let mut total = Tally::default();
        for position in Position::all() {
            total += self.tally_at(position, stat);
        }
        total
    }

    /// The rate over all positions, or `None` if there was no chance.
    pub fn rate(&self, stat: Stat) -> Option<f64> {
        self.tally(stat).rate()
    }
}

/// The three figures that players quote first: `VPIP 45%, PFR 8%, 3-bet 3%`.
impl fmt::Display for TrackerStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [vpip, pfr, three_bet] = [Stat::Vpip, Stat::Pfr, Stat::ThreeBet]
            .map(|stat| percent(self.rate(stat).unwrap_or(0.0), 0));
        write!(f, "VPIP {vpip}, PFR {pfr}, 3-bet {three_bet}")
    }
}
