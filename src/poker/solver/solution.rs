//! A solved game.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Strategy;
use super::player_stats::PlayerStats;
use crate::poker::{ActionSequence, Game, Spot, Style};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub game: Game,
    /// What the players would gain in all, in big blinds a hand, if each in turn played a best response.
    pub gap: f64,
    /// How the other seats play.
    pub player_stats: PlayerStats,
    strategies: Vec<Strategy>,
    /// The indices of the strategies for each sequence.
    by_sequence: FxHashMap<ActionSequence, Vec<usize>>,
}

impl Solution {
    pub(super) fn new(game: Game, gap: f64, mut strategies: Vec<Strategy>) -> Self {
        strategies.sort_by_cached_key(|strategy| {
            let sequence = strategy.spot.sequence();
            (
                sequence.seat().index(),
                !sequence.is_plain(),
                sequence.moves().count(),
            )
        });
        let mut by_sequence: FxHashMap<ActionSequence, Vec<usize>> = FxHashMap::default();
        for (index, strategy) in strategies.iter().enumerate() {
            by_sequence
                .entry(strategy.spot.sequence())
                .or_default()
                .push(index);
        }
        Self {
            game,
            gap,
            player_stats: PlayerStats::of(&strategies, game.players()),
            strategies,
            by_sequence,
        }
    }

    /// The strategy for every spot, seat by seat.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    /// The strategy for a spot, if the tree has that very spot.
    pub fn at(&self, spot: Spot) -> Option<&Strategy> {
        self.with_sequence(spot.sequence())
            .find(|strategy| strategy.spot == spot)
    }

    /// A strategy for the same action as in a spot that may have other stacks or sizes.
    pub fn like(&self, spot: Spot) -> Option<&Strategy> {
        self.with_sequence(spot.sequence()).next()
    }

    fn with_sequence(&self, sequence: ActionSequence) -> impl Iterator<Item = &Strategy> {
        let indices = self
            .by_sequence
            .get(&sequence)
            .map(Vec::as_slice)
            .unwrap_or_default();
        indices.iter().map(|&index| &self.strategies[index])
    }
}

/// How opponents of one style play a game, and the best response to them.
///
/// The response trusts the style completely, so it makes plays that no real table would allow. It never grades anyone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exploit {
    pub style: Style,
    pub best_response: Solution,
}
