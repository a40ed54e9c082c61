//! How the other seats play: by the equilibrium, or by a style.

use super::player_stats::PlayerStats;
use super::{Exploit, Solution};
use crate::poker::{Game, HandClass, Line, Move, Seat, Spot};

/// A view of a solution that shows only the other seats' play, which is all that dealing a hand
/// needs. It says nothing about what the player should do.
#[derive(Debug, Clone, Copy)]
pub struct Opponents<'a>(&'a Solution);

impl<'a> Opponents<'a> {
    /// Opponents who play the equilibrium.
    pub const fn balanced(equilibrium: &'a Solution) -> Self {
        Self(equilibrium)
    }

    /// Opponents who play the style that an exploit was made against.
    pub const fn styled(exploit: &'a Exploit) -> Self {
        Self(&exploit.best_response)
    }

    pub const fn game(self) -> &'a Game {
        &self.0.game
    }

    pub const fn stats(self) -> PlayerStats {
        self.0.player_stats
    }

    /// The probability that a hand at their table reaches a spot, or 0 if the tree lacks it.
    pub fn probability_of(self, spot: Spot) -> f64 {
        self.0
            .strategy_at(spot)
            .map_or(0.0, |strategy| strategy.probability)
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

    /// How likely they are to make a move with a hand, if the tree has the spot. It is never
    /// quite zero.
    pub fn likelihood(self, spot: Spot, hand: HandClass, choice: Move) -> Option<f64> {
        let strategy = self.0.strategy_at(spot)?;
        Some(strategy.likelihood(hand, choice))
    }
}
