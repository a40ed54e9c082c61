//! How often a player makes each kind of mistake.

use std::str::FromStr;

use crate::blackjack::chart::Row;
use crate::blackjack::{Action, Value};
use crate::setting::{Choice, SettingError, keywords};
use crate::text::list_items;

keywords!(MistakeKind as "the slip" {
    /// A decision is played against the chart.
    Strategy = "strategy",
    /// An index is forgotten, and the chart is played.
    Indices = "indices",
    /// In a round, the running count goes out by one, and stays out until the shuffle.
    Count = "count",
    /// A bet is the ramp's for the next count up or down.
    Bets = "bets",
});

/// How often one kind of mistake happens.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MistakeRate {
    /// The chance of the mistake at each opportunity.
    pub chance: f64,
    /// The standard error of that chance, relative to it. It is 0 for a rate given by hand.
    pub relative_error: f64,
}

/// The player's record in one cell of the chart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CellMistakes {
    pub cell: (Row, Value),
    /// The number of answers, and how many of them were wrong.
    pub seen: f64,
    pub wrong: f64,
    /// The latest wrong answer.
    pub mistake: Option<Action>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct MistakeRates {
    /// The rate of each [`MistakeKind`], if it is known.
    pub rates: [Option<MistakeRate>; 4],
    pub cells: Vec<CellMistakes>,
    /// Of the chips that the ramp bets beyond its least, the share that the player fails to bet. It is
    /// part of [`MistakeKind::Bets`].
    pub missed_raises: f64,
}

impl MistakeRates {
    /// The chance of a kind of mistake, which is 0 if its rate is not known.
    pub fn chance(&self, kind: MistakeKind) -> f64 {
        self.rates[kind as usize].map_or(0.0, |rate| rate.chance)
    }

    /// The rates of the same player if they made only one kind of mistake.
    #[must_use]
    pub fn only(&self, kind: MistakeKind) -> Self {
        let mut only = Self::default();
        only.rates[kind as usize] = self.rates[kind as usize];
        if kind == MistakeKind::Strategy {
            only.cells.clone_from(&self.cells);
        }
        if kind == MistakeKind::Bets {
            only.missed_raises = self.missed_raises;
        }
        only
    }
}

impl FromStr for MistakeRates {
    type Err = SettingError;

    /// Reads `strategy=0.02,bets=5%`, or rates without names in the order of [`MistakeKind`].
    fn from_str(text: &str) -> Result<Self, SettingError> {
        let error = || {
            SettingError::new(
                "the slips",
                "shares from 0 to 1, such as strategy=0.02,indices=0.1,count=0.05,bets=0.05",
                text,
            )
        };

        let mut mistakes = Self::default();
        for (index, entry) in list_items(text).enumerate() {
            let (kind, chance) = match entry.split_once(['=', ':']) {
                Some((name, chance)) => (name.parse()?, chance),
                None => (MistakeKind::all().nth(index).ok_or_else(error)?, entry),
            };
            let chance = parse_share(chance).ok_or_else(error)?;
            mistakes.rates[kind as usize] = Some(MistakeRate {
                chance,
                relative_error: 0.0,
            });
        }

        if mistakes.rates.iter().all(Option::is_none) {
            return Err(error());
        }
        Ok(mistakes)
    }
}

/// Reads a share from 0 to 1, written as `0.05` or `5%`.
fn parse_share(text: &str) -> Option<f64> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.parse::<f64>().ok()? / 100.0,
        None => text.parse().ok()?,
    };
    if (0.0..=1.0).contains(&share) {
        Some(share)
    } else {
        None
    }
}
