//! How closely a fuzzy system follows the solver on unopened pots.

use super::Advisor;
use crate::poker::solver::Strategy;
use crate::poker::{Action, HandClass, Seat, Stack};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Agreement {
    pub seat: Seat,
    /// The share of all deals on which both play, or both fold.
    pub share: f64,
    /// The big blinds lost for each 100 times that the pot is folded to this seat.
    pub given_up: f64,
}

impl Advisor {
    /// The advisor's agreement with a solved spot. A hand played counts as a raise, or as a limp if that is better,
    /// and no advice counts as a fold.
    pub fn agreement(&self, first_in: &Strategy, stack: Stack) -> Agreement {
        let seat = first_in.spot.seat();
        let mut agreement = Agreement { seat, share: 0.0, given_up: 0.0 };
        for hand in HandClass::all() {
            let plays = self.opinion(hand, seat, stack).advice.is_some_and(|advice| advice.action != Action::Fold);
            let entry = first_in.play(hand).ranked().into_iter().find(|&(action, _)| action != Action::Fold);
            let action = entry.filter(|_| plays).map_or(Action::Fold, |(action, _)| action);
            agreement.share +=
                hand.share() * f64::from(plays == (Action::usual(first_in.play(hand).frequencies()) != Action::Fold));
            agreement.given_up += 100.0 * hand.share() * first_in.play(hand).shortfall(action).unwrap_or(0.0);
        }
        agreement
    }
}
