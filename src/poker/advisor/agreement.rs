//! How closely a fuzzy system follows the solver.

use std::ops::AddAssign;

use rayon::prelude::*;

use super::{Advisor, Situation};
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, Move, Seat};

/// Spots rarer than this are skipped, since they change no number that is shown.
const NEGLIGIBLE_CHANCE: f64 = 1e-6;

/// The agreement on unopened pots from one seat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Agreement {
    pub seat: Seat,
    /// The share of all deals on which both play, or both fold.
    pub share: f64,
    /// The big blinds lost for each 100 times that the pot is folded to this seat.
    pub ev_loss: f64,
}

/// The agreement over all the decisions that a system can advise on, each weighted by how often it
/// arises.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Acceptance {
    /// How often the solver accepts the system's action.
    pub overall: f64,
    /// The same, over the decisions in which the solver itself does not fold.
    pub when_playing: f64,
    /// The same, if the size of a raise must be right too.
    pub with_size: f64,
    /// The big blinds lost for each 100 hands dealt.
    pub ev_loss: f64,
}

/// The sums behind an [`Acceptance`]. Each decision counts by its chance of arising.
#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    decisions: f64,
    accepted: f64,
    /// The decisions in which the solver does not fold.
    playing: f64,
    accepted_playing: f64,
    accepted_with_size: f64,
    ev_loss: f64,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.decisions += other.decisions;
        self.accepted += other.accepted;
        self.playing += other.playing;
        self.accepted_playing += other.accepted_playing;
        self.accepted_with_size += other.accepted_with_size;
        self.ev_loss += other.ev_loss;
    }
}

impl Advisor {
    /// The move advised for each hand, out of those on the solver's menu. No advice counts as a fold.
    fn moves(&self, strategy: &Strategy) -> impl Iterator<Item = (HandClass, Move)> {
        let point = DecisionPoint::new(strategy.spot);
        let advised = self.grid(&Situation::from(&point)).0.into_iter();
        advised.map(move |(hand, choice)| {
            let choice = choice.unwrap_or(Move::Fold);
            let action = point.fit(choice.action());
            let is_on_offer = action == choice.action();
            (
                hand,
                point.on_menu(if is_on_offer { choice } else { action.into() }),
            )
        })
    }

    /// Compares the system with the solver's strategy for an unopened pot.
    pub fn agreement(&self, first_in: &Strategy) -> Agreement {
        let mut agreement = Agreement {
            seat: first_in.spot.seat(),
            share: 0.0,
            ev_loss: 0.0,
        };
        for (hand, choice) in self.moves(first_in) {
            let action = choice.action();
            let hand_strategy = first_in.for_hand(hand);
            let advisor_folds = action == Action::Fold;
            let solver_folds = Action::usual(hand_strategy.frequencies()) == Action::Fold;
            if advisor_folds == solver_folds {
                agreement.share += hand.probability();
            }

            let ev_loss = hand_strategy.ev_loss(action).unwrap_or(0.0);
            agreement.ev_loss += 100.0 * hand.probability() * ev_loss;
        }
        agreement
    }

    /// Compares the system with a solution, in every spot that the system can advise on.
    pub fn acceptance(&self, solution: &Solution) -> Acceptance {
        let by_spot: Vec<Totals> = solution
            .strategies()
            .par_iter()
            .filter(|strategy| strategy.probability > NEGLIGIBLE_CHANCE)
            .filter(|strategy| self.can_advise_in(strategy.spot))
            .map(|strategy| self.totals_in_spot(strategy))
            .collect();

        // The spots are added up in order, so that the result does not depend on the threads.
        let mut totals = Totals::default();
        for spot_totals in by_spot {
            totals += spot_totals;
        }
        Acceptance {
            overall: totals.accepted / totals.decisions,
            when_playing: totals.accepted_playing / totals.playing.max(f64::MIN_POSITIVE),
            with_size: totals.accepted_with_size / totals.playing.max(f64::MIN_POSITIVE),
            ev_loss: 100.0 * totals.ev_loss / f64::from(solution.game.players().get()),
        }
    }

    fn totals_in_spot(&self, strategy: &Strategy) -> Totals {
        let mut totals = Totals::default();
        for (hand, choice) in self.moves(strategy) {
            let action = choice.action();
            let hand_strategy = strategy.for_hand(hand);
            let chance = strategy.probability_with(hand);
            let chance_playing = chance * (1.0 - hand_strategy.frequency(Action::Fold));

            totals.decisions += chance;
            totals.playing += chance_playing;
            totals.ev_loss += chance * hand_strategy.ev_loss(action).unwrap_or(0.0);
            if hand_strategy.accepts(action) {
                totals.accepted += chance;
                totals.accepted_playing += chance_playing;
            }
            if hand_strategy.accepts_move(choice) {
                totals.accepted_with_size += chance_playing;
            }
        }
        totals
    }
}
