//! Choosing which of the player's imported hands to look at.

use std::fmt;

use jiff::civil::Date;

use crate::training::poker::{Origin, Stake};

/// The default lets every hand through. A hand whose date or stake is unknown passes only a filter that
/// does not ask about it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HandFilter {
    pub games: Games,
    /// The first and the last day of play.
    pub since: Option<Date>,
    pub until: Option<Date>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Games {
    #[default]
    All,
    Cash,
    Only(Stake),
}

impl HandFilter {
    pub fn matches(&self, origin: &Origin) -> bool {
        self.lets_through(origin.stake, origin.played_at.map(|time| time.date()))
    }

    pub fn lets_through(&self, stake: Option<Stake>, day: Option<Date>) -> bool {
        let is_wanted_game = match self.games {
            Games::All => true,
            Games::Cash => matches!(stake, Some(Stake::Cash(_))),
            Games::Only(wanted) => stake == Some(wanted),
        };

        let is_late_enough = self
            .since
            .is_none_or(|since| day.is_some_and(|day| day >= since));
        let is_early_enough = self
            .until
            .is_none_or(|until| day.is_some_and(|day| day <= until));
        is_wanted_game && is_late_enough && is_early_enough
    }
}

impl fmt::Display for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all games"),
            Self::Cash => f.write_str("cash games"),
            Self::Only(stake) => stake.fmt(f),
        }
    }
}
