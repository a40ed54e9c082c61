//! How closely a fuzzy system follows the solver.

use rayon::prelude::*;

use super::{Advisor, Situation};
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, Seat};

/// Spots rarer than this change no figure that is shown.
const NEGLIGIBLE: f64 = 1e-6;

/// The agreement on unopened pots from one seat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Agreement {
    pub seat: Seat,
    /// The share of all deals on which both play, or both fold.
    pub share: f64,
    /// The big blinds lost for each 100 times that the pot is folded to this seat.
    pub given_up: f64,
}

/// The agreement over all the decisions that a system has a view on, as often as they arise.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Acceptance {
    /// How often the solver accepts the system's action: in all, and where the solver itself does not fold.
    pub overall: f64,
    pub when_playing: f64,
    /// The big blinds lost for each 100 hands dealt.
    pub given_up: f64,
}

impl Advisor {
    /// The action advised for each hand, out of those open to it. No advice counts as a fold.
    fn actions(&self, strategy: &Strategy) -> impl Iterator<Item = (HandClass, Action)> {
        let turn = DecisionPoint::new(strategy.spot);
        let advised = self.grid(&Situation::from(&turn)).0.into_iter();
        advised.map(move |(hand, action)| (hand, turn.fit(action.unwrap_or(Action::Fold))))
    }

    pub fn agreement(&self, first_in: &Strategy) -> Agreement {
        let mut agreement = Agreement {
            seat: first_in.spot.seat(),
            share: 0.0,
            given_up: 0.0,
        };
        for (hand, action) in self.actions(first_in) {
            let play = first_in.of(hand);
            agreement.share += hand.share()
                * f64::from(
                    (action == Action::Fold) == (Action::usual(play.frequencies()) == Action::Fold),
                );
            agreement.given_up += 100.0 * hand.share() * play.ev_loss(action).unwrap_or(0.0);
        }
        agreement
    }

    pub fn acceptance(&self, solution: &Solution) -> Acceptance {
        let tally = |strategy: &Strategy| {
            let parts = self.actions(strategy).map(|(hand, action)| {
                let (play, chance) = (strategy.of(hand), strategy.chance_with(hand));
                let (accepted, playing) = (
                    f64::from(play.accepts(action)),
                    1.0 - play.frequency(Action::Fold),
                );
                [
                    1.0,
                    accepted,
                    playing,
                    playing * accepted,
                    play.ev_loss(action).unwrap_or(0.0),
                ]
                .map(|part| chance * part)
            });
            parts.fold([0.0; 5], added)
        };
        let asked = solution
            .strategies()
            .par_iter()
            .filter(|strategy| strategy.chance > NEGLIGIBLE && self.has_view_of(strategy.spot));
        let [all, accepted, playing, accepted_playing, lost] = asked
            .map(tally)
            .collect::<Vec<_>>()
            .into_iter()
            .fold([0.0; 5], added);
        Acceptance {
            overall: accepted / all,
            when_playing: accepted_playing / playing.max(f64::MIN_POSITIVE),
            given_up: 100.0 * lost / f64::from(solution.game.players().get()),
        }
    }
}

fn added(sums: [f64; 5], parts: [f64; 5]) -> [f64; 5] {
    std::array::from_fn(|place| sums[place] + parts[place])
}
