//! An imported decision that waits for its game to be solved.

use jiff::Timestamp;

use super::{GradedAttempt, Origin, Question, RecordedBet, Verdict};
use crate::poker::solver::Solution;
use crate::poker::{Bet, DecisionPoint, HoleCards, Move, Spot};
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
        let nearest = solution.nearest_strategy(&self.solved.line(), self.solved.seat())?;
        let point = DecisionPoint::new(nearest.spot);
        let strategy = nearest.for_hand(self.cards.class());

        // About half of what a call pays beyond the solved price comes back, so the values may be
        // out by the rest.
        let real_spot = self.origin.real_spot;
        let real_price = real_spot.line().betting.to_call(real_spot.seat());
        let price_difference = (real_price.big_blinds() - point.to_call().big_blinds()).abs();
        let strategy = strategy.with_extra_margin(price_difference / 2.0);

        let action = point.fit(self.bet.action());
        let (choice, bet) = if action == self.bet.action() {
            (self.nearest_move(&point), self.bet)
        } else {
            let choice = strategy.best_move(action);
            (choice, point.menu.bet(choice)?)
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
            verdict: Verdict::by_solver(&strategy, &point, choice)?,
            origin: Some(Box::new(self.origin)),
        }))
    }

    /// The move that the player's bet is graded as. A real all-in is a shove, and any other raise
    /// takes the size that is nearer by ratio.
    fn nearest_move(&self, point: &DecisionPoint) -> Move {
        let (Some(size), Some(ordinary)) = (self.bet.raise_size(), point.raise_to()) else {
            return self.bet.action().into();
        };
        let real_spot = self.origin.real_spot;
        let is_all_in = size >= real_spot.line().betting.effective_stack(real_spot.seat());

        let stack = point.betting().effective_stack(point.spot.seat());
        let midway = (ordinary.big_blinds() * stack.big_blinds()).sqrt();
        if is_all_in || size.big_blinds() > midway {
            Move::Shove
        } else {
            Move::Raise
        }
    }
}

fn to_three_decimals(frequency: f64) -> f32 {
    (1e3 * frequency).round() as f32 / 1e3
}
