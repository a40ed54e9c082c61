//! The ways of playing that can be simulated, and their settings.

use super::MistakeRates;
use crate::blackjack::OtherSeats;
use crate::blackjack::counting::{Counter, Index, Ramp};
use crate::blackjack::threshold::{Nmax, Pmax, Thresholds};
use crate::setting::keywords;

keywords!(Method as "the strategy" {
    /// Hits only hands that cannot bust, with flat bets.
    NeverBust = "never-bust",
    /// The Pmax/Nmax rule, with flat bets.
    Threshold = "threshold",
    /// The chart, with flat bets.
    Basic = "basic",
    /// Index plays, with flat bets.
    Indices = "indices",
    /// Index plays, and the ramp.
    Count = "count",
    /// The exact advisor, and the ramp by the exact edge.
    Perfect = "perfect",
    /// Index plays and the ramp, with the player's own mistakes.
    You = "you",
});

impl Method {
    pub const fn uses_indices(self) -> bool {
        matches!(self, Self::Indices | Self::Count | Self::You)
    }

    pub const fn uses_ramp(self) -> bool {
        matches!(self, Self::Count | Self::Perfect | Self::You)
    }
}

/// The settings of a simulated player. Each [`Method`] uses some of them.
#[derive(Debug, Clone, PartialEq)]
pub struct Strategy {
    pub counter: Counter,
    pub indices: Vec<Index>,
    pub ramp: Ramp,
    pub pmax: Pmax,
    pub nmax: Nmax,
    /// How many others sit after the player. They play by the chart.
    pub others: OtherSeats,
    pub mistakes: MistakeRates,
}

impl Strategy {
    /// The strategy of a counter who makes no mistakes.
    pub fn counting(counter: Counter, indices: Vec<Index>, ramp: Ramp, others: OtherSeats) -> Self {
        let Thresholds { pmax, nmax, .. } = Thresholds::default();
        Self {
            counter,
            indices,
            ramp,
            pmax,
            nmax,
            others,
            mistakes: MistakeRates::default(),
        }
    }
}
