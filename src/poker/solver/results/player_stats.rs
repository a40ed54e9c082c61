//! The statistics that players describe each other by: VPIP, PFR and 3-bet.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Strategy;
use crate::poker::{Action, Facing, HandClass, Players};
use crate::text::percent;

/// How a player acts at their first decision of a hand, averaged over all seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerStats {
    /// VPIP: the share of hands in which they voluntarily put chips in the pot.
    pub vpip: f64,
    /// PFR: the share of hands in which they raise pre-flop.
    pub pfr: f64,
    /// The share of their opportunities to 3-bet that they take.
    pub three_bet: f64,
}

impl PlayerStats {
    /// The statistics of the opponents in a solution.
    pub(super) fn from_strategies(strategies: &[Strategy], players: Players) -> Self {
        let mut stats = Self::default();
        let mut three_bets_made = 0.0;
        // Not zero, since it is a divisor and a game may have no opportunity.
        let mut three_bet_opportunities = f64::MIN_POSITIVE;

        for strategy in strategies {
            let spot = strategy.spot;
            if spot.has_acted(spot.seat()) {
                continue;
            }

            let probability = strategy.probability / f64::from(players.get());
            let raise_share = probability * opponent_share(strategy, Action::Raise);
            let call_is_check =
                spot.facing().is_none() && spot.line().betting.can_check(spot.seat());
            let call_share = if call_is_check {
                0.0
            } else {
                probability * opponent_share(strategy, Action::Call)
            };

            stats.vpip += raise_share + call_share;
            stats.pfr += raise_share;
            if spot.facing() == Some(Facing::Open) {
                three_bets_made += raise_share;
                three_bet_opportunities += probability;
            }
        }

        stats.three_bet = three_bets_made / three_bet_opportunities;
        stats
    }
}

/// The share of all combos with which an opponent takes an action in a spot.
fn opponent_share(strategy: &Strategy, action: Action) -> f64 {
    let shares_by_move = |hand: HandClass| {
        strategy
            .opponent_frequencies(hand)
            .filter(|(choice, _)| choice.action() == action)
            .map(move |(_, frequency)| hand.probability() * frequency)
    };
    HandClass::all().flat_map(shares_by_move).sum()
}

impl fmt::Display for PlayerStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vpip = percent(self.vpip, 0);
        let pfr = percent(self.pfr, 0);
        let three_bet = percent(self.three_bet, 0);
        write!(f, "enter {vpip}, raise {pfr}, 3-bet {three_bet}")
    }
}
