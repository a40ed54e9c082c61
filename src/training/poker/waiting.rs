//! An imported decision that waits for its game to be solved.

use jiff::Timestamp;

use super::{GradedAttempt, Origin, Question, RecordedBet, Verdict};
use crate::poker::solver::Solution;
use crate::poker::{Bet, HoleCards, Spot, nearest};
use crate::training::{Activity, Circumstances, Decision, DecisionId};

#[derive(Debug, Clone, PartialEq)]
pub struct Waiting {
    pub origin: Origin,
    /// The real bets, moved to the game that will be solved.
    pub solved: Spot,
    pub cards: HoleCards,
    /// What the player really did.
    pub bet: Bet,
}

impl Waiting {
    pub fn id(&self) -> DecisionId {
        DecisionId {
            hand_name: self.origin.hand_name.clone(),
            turn: self.origin.turn,
            cards: self.cards,
        }
    }

    /// Grades the decision in the nearest spot of the solution's tree.
    pub fn graded(mut self, solution: &Solution, at: Timestamp) -> Option<Decision> {
        let point = nearest(&self.solved.line(), self.solved.seat(), &solution.game);
        let strategy = solution
            .strategy_at(point.spot)?
            .for_hand(self.cards.class());

        // About half of what a call pays beyond the solved price comes back, so the values may be
        // out by the rest.
        let real_spot = self.origin.real_spot;
        let real_price = real_spot.line().betting.to_call(real_spot.seat());
        let price_difference = (real_price.big_blinds() - point.to_call().big_blinds()).abs();
        let strategy = strategy.with_extra_margin(price_difference / 2.0);

        let action = point.fit(self.bet.action());
        let bet = if action == self.bet.action() {
            self.bet
        } else {
            point.menu.bet(strategy.best_move(action))?
        };
        self.origin.solver_frequencies = strategy.frequencies().map(to_three_decimals);
        Some(Decision::Poker(GradedAttempt {
            circumstances: Circumstances {
                at,
                aided: false,
                took: None,
                activity: Activity::History,
            },
            question: Question {
                cards: self.cards,
                spot: point.spot,
            },
            chosen: RecordedBet::Known(bet),
            verdict: Verdict::by_solver(&strategy, action)?,
            origin: Some(Box::new(self.origin)),
        }))
    }
}

fn to_three_decimals(frequency: f64) -> f32 {
    (1e3 * frequency).round() as f32 / 1e3
}
