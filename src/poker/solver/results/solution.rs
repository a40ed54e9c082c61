//! A solved game: its equilibrium, or the response to a style of opponent.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Strategy;
use crate::poker::opponents::TrackerStats;
use crate::poker::tree::{distance, with_nearest_sizes};
use crate::poker::{ActionSequence, Game, Line, Seat, Spot};
use crate::sorting::SharedSort;

/// A strategy for every spot of a game's tree.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub game: Game,
    /// The equilibrium's exploitability: the sum of what each player would gain by switching alone
    /// to a best response, in big blinds a hand.
    pub exploitability: f64,
    /// How the other seats play.
    pub stats: TrackerStats,
    strategies: Vec<Strategy>,
    /// The indices in `strategies` of the spots with each sequence.
    by_sequence: FxHashMap<ActionSequence, Vec<usize>>,
}

impl Solution {
    pub(in crate::poker::solver) fn new(
        game: Game,
        exploitability: f64,
        stats: TrackerStats,
        mut strategies: Vec<Strategy>,
    ) -> Self {
        strategies.order_by_key(|strategy| {
            let sequence = strategy.spot.sequence();
            (
                sequence.seat().index(),
                !sequence.is_plain(),
                sequence.moves().count(),
            )
        });

        let mut by_sequence: FxHashMap<ActionSequence, Vec<usize>> = FxHashMap::default();
        for (index, strategy) in strategies.iter().enumerate() {
            let sequence = strategy.spot.sequence();
            by_sequence.entry(sequence).or_default().push(index);
        }

        Self {
            game,
            exploitability,
            stats,
            strategies,
            by_sequence,
        }
    }

    /// The strategy for every spot, seat by seat. A seat's plain sequences come first, and within
    /// each group the shortest.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    /// The strategy for a spot, if the tree has exactly that spot.
    pub fn strategy_at(&self, spot: Spot) -> Option<&Strategy> {
        self.with_sequence(spot.sequence())
            .find(|strategy| strategy.spot == spot)
    }

    /// The strategy for the spot that is most like a seat's turn at the end of a line. Returns `None`
    /// if the seat has no turn in the whole tree.
    pub fn nearest_strategy(&self, line: &Line, seat: Seat) -> Option<&Strategy> {
        if let Some(spot) = with_nearest_sizes(line, seat, &self.game)
            && let Some(strategy) = self.strategy_at(spot)
        {
            return Some(strategy);
        }

        let (_, nearest) = self
            .strategies
            .iter()
            .filter(|strategy| strategy.spot.seat() == seat)
            .map(|strategy| (distance(seat, line, &strategy.spot.line()), strategy))
            .min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        Some(nearest)
    }

    /// A strategy for the same sequence of actions as a spot, whose stacks and sizes may differ.
    pub fn similar_strategy(&self, spot: Spot) -> Option<&Strategy> {
        self.with_sequence(spot.sequence()).next()
    }

    fn with_sequence(&self, sequence: ActionSequence) -> impl Iterator<Item = &Strategy> {
        let indices: &[usize] = match self.by_sequence.get(&sequence) {
            Some(indices) => indices,
            None => &[],
        };
        indices.iter().map(|&index| &self.strategies[index])
    }
}
