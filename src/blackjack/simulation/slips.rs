//! How often a player goes wrong, in each of the ways that a counter can.

use std::str::FromStr;

use crate::blackjack::chart::Row;
use crate::blackjack::{Action, Value};
use crate::setting::{BadSetting, Choice, keywords};
use crate::text::listed;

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

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rate {
    pub share: f64,
    /// The standard error of that, as a share of itself. One that is given by hand has none.
    pub doubt: f64,
}

/// How the player has played one cell of the chart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CellSlips {
    pub cell: (Row, Value),
    pub seen: f64,
    pub wrong: f64,
    /// Their latest mistake there.
    pub mistake: Option<Action>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct MistakeRates {
    /// The rate of each kind, if it is known.
    pub rates: [Option<Rate>; 4],
    pub cells: Vec<CellSlips>,
}

impl MistakeRates {
    pub fn share(&self, slip: MistakeKind) -> f64 {
        self.rates[slip as usize].map_or(0.0, |rate| rate.share)
    }

    /// The same player, but for making only one kind of slip.
    #[must_use]
    pub fn only(&self, slip: MistakeKind) -> Self {
        let rates = std::array::from_fn(|kind| self.rates[kind].filter(|_| kind == slip as usize));
        Self {
            rates,
            cells: if slip == MistakeKind::Strategy {
                self.cells.clone()
            } else {
                Vec::new()
            },
        }
    }
}

impl FromStr for MistakeRates {
    type Err = BadSetting;

    /// Reads `strategy=0.02,bets=5%`, or the rates alone in their order.
    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let refusal = || {
            BadSetting::new(
                "the slips",
                "shares from 0 to 1, such as strategy=0.02,indices=0.1,count=0.05,bets=0.05",
                text,
            )
        };
        let mut slips = Self::default();
        for (place, entry) in listed(text).enumerate() {
            let (slip, share) = match entry.split_once(['=', ':']) {
                Some((name, share)) => (name.parse()?, share),
                None => (MistakeKind::all().nth(place).ok_or_else(refusal)?, entry),
            };
            let (number, whole) = share
                .strip_suffix('%')
                .map_or((share, 1.0), |number| (number, 100.0));
            let share = number
                .parse::<f64>()
                .ok()
                .map(|number| number / whole)
                .filter(|share| (0.0..=1.0).contains(share));
            slips.rates[slip as usize] = Some(Rate {
                share: share.ok_or_else(refusal)?,
                doubt: 0.0,
            });
        }
        Some(slips)
            .filter(|slips| slips.rates.iter().any(Option::is_some))
            .ok_or_else(refusal)
    }
}
