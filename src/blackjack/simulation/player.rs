//! The ways of playing that can be simulated.

use std::cell::Cell;

use super::MistakeRates;
use super::round::{FastHand, Player};
use super::shoe::FastShoe;
use crate::blackjack::counting::{Counter, Index, Ramp};
use crate::blackjack::exact::{advise, edge};
use crate::blackjack::threshold::{Nmax, Pmax, Thresholds};
use crate::blackjack::{Action, CardCounts, OtherSeats, Position, Rules, Value};
use crate::setting::keywords;

keywords!(Method as "the strategy" {
    NeverBust = "never-bust",
    Threshold = "threshold",
    Basic = "basic",
    /// Index plays, with flat bets.
    Indices = "indices",
    /// Index plays, and the ramp.
    Count = "count",
    /// The exact advisor, and the ramp by the exact edge.
    Perfect = "perfect",
    /// Index plays and the ramp, with the player's own slips.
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

/// The settings that the methods draw on.
#[derive(Debug, Clone, PartialEq)]
pub struct Strategy {
    pub counter: Counter,
    pub indices: Vec<Index>,
    pub ramp: Ramp,
    pub pmax: Pmax,
    pub nmax: Nmax,
    /// How many others sit after the player, and play the chart.
    pub others: OtherSeats,
    pub slips: MistakeRates,
}

impl Strategy {
    pub fn counting(counter: Counter, indices: Vec<Index>, ramp: Ramp, others: OtherSeats) -> Self {
        let Thresholds { pmax, nmax, .. } = Thresholds::default();
        Self {
            counter,
            indices,
            ramp,
            pmax,
            nmax,
            others,
            slips: MistakeRates::default(),
        }
    }
}

/// A player who hits or stands by a rule, does nothing else, and never insures.
pub struct ByRule<F>(pub F);

impl<F: Fn(&FastHand) -> bool> Player for ByRule<F> {
    fn insures(&self, _: &FastShoe<'_>) -> bool {
        false
    }

    fn play(&self, hand: &FastHand, _: Value, _: &FastShoe<'_>) -> Action {
        if hand.total.can_draw() && self.0(hand) {
            Action::Hit
        } else {
            Action::Stand
        }
    }
}

pub fn cannot_bust(hand: &FastHand) -> bool {
    hand.total.hard <= 11 && hand.total.best() < 18
}

pub struct Perfect {
    pub rules: Rules,
    /// The edge of a full shoe.
    pub usual_edge: f64,
    /// What insuring has been worth since this was last taken, in bets.
    pub insured: Cell<f64>,
}

impl Perfect {
    /// What a point of Hi-Lo true count adds to the edge, near enough. It lets one ramp serve both.
    const EDGE_PER_STEP: f64 = 0.005;

    /// What `engine` makes of the unseen cards.
    /// A shoe too thin to value is valued with the discards that would be shuffled in.
    fn value<T, E>(shoe: &FastShoe<'_>, engine: impl Fn(CardCounts) -> Result<T, E>) -> Option<T> {
        engine(shoe.unseen())
            .or_else(|_| engine(shoe.unseen() + shoe.discards()))
            .ok()
    }

    /// The step of the ramp for the next round, and that round's exact edge.
    pub fn step(&self, shoe: &FastShoe<'_>) -> (i32, f64) {
        let solve = |cards: CardCounts| {
            if cards == self.rules.full_shoe() {
                Ok(self.usual_edge)
            } else {
                edge(&self.rules, cards)
            }
        };
        let edge = Self::value(shoe, solve).unwrap_or(self.usual_edge);
        (
            ((edge - self.usual_edge) / Self::EDGE_PER_STEP).floor() as i32,
            edge,
        )
    }
}

impl Player for Perfect {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool {
        let insures = shoe.unseen().favours_insurance();
        self.insured.set(if insures {
            shoe.unseen().insurance_ev_per_bet()
        } else {
            0.0
        });
        insures
    }

    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action {
        let advice = |unseen| {
            advise(&Position {
                rules: self.rules,
                turn: hand.turn(),
                up,
                unseen,
            })
        };
        hand.total
            .can_draw()
            .then(|| Self::value(shoe, advice))
            .flatten()
            .map_or(Action::Stand, |advice| advice.best().action)
    }
}
