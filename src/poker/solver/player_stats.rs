//! The figures that players know each other by.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Strategy;
use crate::poker::{Action, Facing, HandClass, Players};
use crate::text::percent;

/// How a player starts a hand, over all seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerStats {
    /// The share of hands in which they put chips in by choice, and in which they raise.
    pub enters: f64,
    pub raises: f64,
    /// The share of their chances to 3-bet that they take.
    pub three_bets: f64,
}

impl PlayerStats {
    /// The habits of the other seats in a solution.
    pub(super) fn of(strategies: &[Strategy], players: Players) -> Self {
        let (mut habits, mut chances) = (Self::default(), f64::MIN_POSITIVE);
        for strategy in strategies
            .iter()
            .filter(|strategy| !strategy.spot.has_acted(strategy.spot.seat()))
        {
            let (spot, chance) = (strategy.spot, strategy.chance / f64::from(players.get()));
            let share = |action: Action| -> f64 {
                let taken = |hand: HandClass| {
                    strategy
                        .habits(hand)
                        .filter(|(choice, _)| choice.action() == action)
                        .map(move |(_, often)| hand.share() * often)
                };
                chance * HandClass::all().flat_map(taken).sum::<f64>()
            };
            let is_check = spot.facing().is_none() && spot.seat().players_behind() == 0;
            let raises = share(Action::Raise);
            habits.enters += raises + if is_check { 0.0 } else { share(Action::Call) };
            habits.raises += raises;
            if spot.facing() == Some(Facing::Open) {
                (habits.three_bets, chances) = (habits.three_bets + raises, chances + chance);
            }
        }
        Self {
            three_bets: habits.three_bets / chances,
            ..habits
        }
    }
}

impl fmt::Display for PlayerStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [enters, raises, three_bets] =
            [self.enters, self.raises, self.three_bets].map(|share| percent(share, 0));
        write!(f, "enter {enters}, raise {raises}, 3-bet {three_bets}")
    }
}
