//! A solved game.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Strategy;
use super::player_stats::PlayerStats;
use crate::poker::{Game, Spot, Style};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub game: Game,
    /// What the players would gain in all, in big blinds a hand, if each in turn played a best response.
    pub gap: f64,
    /// How the other seats play.
    pub player_stats: PlayerStats,
    strategies: Vec<Strategy>,
    places: FxHashMap<Spot, usize>,
}

impl Solution {
    pub(super) fn new(game: Game, gap: f64, mut strategies: Vec<Strategy>) -> Self {
        strategies.sort_by_key(|Strategy { spot, .. }| {
            (spot.seat().index(), !spot.is_plain(), spot.moves().count())
        });
        let places = strategies
            .iter()
            .enumerate()
            .map(|(place, strategy)| (strategy.spot, place))
            .collect();
        Self {
            game,
            gap,
            player_stats: PlayerStats::of(&strategies, game.players()),
            strategies,
            places,
        }
    }

    /// The strategy for every spot, seat by seat.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    pub fn at(&self, spot: Spot) -> Option<&Strategy> {
        self.strategies.get(*self.places.get(&spot)?)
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
