//! How the other seats play: by the equilibrium, or by a style.

use super::Solution;
use crate::poker::opponents::TrackerStats;
use crate::poker::{Game, HandClass, Line, Move, Seat, Spot};

/// A view of a solution that shows only the other seats' play, which is all that dealing a hand
/// needs. It says nothing about what the player should do.
#[derive(Debug, Clone, Copy)]
pub struct Opponents<'a>(&'a Solution);

impl<'a> Opponents<'a> {
    /// The opponents of an equilibrium play that equilibrium. Those of a response play their style.
    pub const fn of(solution: &'a Solution) -> Self {
        Self(solution)
    }

    pub const fn game(self) -> &'a Game {
        &self.0.game
    }

    pub const fn stats(self) -> &'a TrackerStats {
        &self.0.stats
    }

    /// How often they make each move with a hand, in the spot that is most like a seat's turn at the
    /// end of a line.
    pub fn frequencies(
        self,
        line: &Line,
        seat: Seat,
        hand: HandClass,
    ) -> Option<impl Iterator<Item = (Move, f64)> + Clone + use<'a>> {
        let strategy = self.0.nearest_strategy(line, seat)?;
        Some(strategy.opponent_frequencies(hand))
    }

    /// How likely they are to make a move with each hand, in the spot that is most like this one. It is
    /// never quite zero.
    pub fn likelihoods(
        self,
        spot: Spot,
        choice: Move,
    ) -> Option<impl Fn(HandClass) -> f64 + use<'a>> {
        let strategy = self.0.nearest_strategy(&spot.line(), spot.seat())?;
        Some(move |hand| strategy.likelihood(hand, choice))
    }
}
