//! A decision from a real hand, and its grading.

use jiff::Timestamp;

use super::{GradedAttempt, GradedMoves, Origin, Question, RecordedBet, Stake, Verdict};
use crate::poker::history::{PlayedHand, Prizes, Ungradable};
use crate::poker::solver::{BetValuation, Grade, Precision, RealSpotSolver};
use crate::poker::{
    Action, Bet, DecisionPoint, HoleCards, HouseRules, Move, Posts, Spot, with_limps_for,
};
use crate::training::{Activity, Circumstances, Decision, DecisionId};

/// A mistake that costs this many big blinds is solved with the real stacks, however deep they are.
const MIN_COST_FOR_REAL_STACKS: f64 = 0.5;

#[derive(Debug, Clone, PartialEq)]
pub struct RealDecision {
    pub origin: Origin,
    pub cards: HoleCards,
    /// What the player did.
    bet: RecordedBet,
}

impl RealDecision {
    /// The decision at one of the hero's turns in a hand.
    pub fn new(hand: &PlayedHand, turn: u8, prizes: Option<Prizes>) -> Result<Self, Ungradable> {
        let (real_spot, bet) = hand.decision(turn.into(), prizes)?;
        let origin = Origin {
            hand_name: hand.id.to_string(),
            turn,
            real_spot,
            // The solver's frequencies are filled in when the decision is graded.
            solver_frequencies: [0.0; 3],
            played_at: hand.played_at,
            stake: Some(Stake::of(hand)),
        };
        Ok(Self {
            origin,
            cards: hand.hole_cards,
            bet: RecordedBet::Known(bet),
        })
    }

    /// The real decision behind a grade by version 0.1, from what that stored. Returns `None` for any other
    /// grade.
    pub fn from_outdated(attempt: &GradedAttempt) -> Option<Self> {
        let origin = attempt.origin.as_deref()?;
        let graded_in = attempt.question.game();
        if graded_in.is_real_table() {
            return None;
        }

        // Only the game that it was graded in has the rake and the prizes.
        let stored = origin.real_spot;
        let mut game = stored.game();
        game.house = HouseRules {
            rake: graded_in.house.rake,
            payouts: graded_in.house.payouts,
            real_posts: Some(Posts::USUAL),
            ..game.house
        };
        let spot = Spot::new(&game, &stored.line(), stored.seat()).ok()?;

        // The stored action was fitted to that game, and may not be one that the real spot allows.
        let point = DecisionPoint::new(with_limps_for(spot, Bet::Call));
        let action = point.fit(attempt.chosen.action());
        let bet = match action {
            Action::Fold => RecordedBet::Known(Bet::Fold),
            Action::Call => RecordedBet::Known(Bet::Call),
            Action::Raise => RecordedBet::RaiseOfUnknownSize,
        };
        let real_spot = if action == Action::Call {
            point.spot
        } else {
            with_limps_for(spot, Bet::Fold)
        };
        Some(Self {
            origin: Origin {
                real_spot,
                ..origin.clone()
            },
            cards: attempt.question.cards,
            bet,
        })
    }

    pub fn id(&self) -> DecisionId {
        DecisionId {
            hand_name: self.origin.hand_name.clone(),
            turn: self.origin.turn,
            cards: self.cards,
        }
    }

    /// Grades the decision. Most are right, and a rough solve is enough to see that. No decision is called
    /// wrong until its spot has been solved again with the real bets, and none is called costly without the
    /// real stacks too.
    pub fn grade(mut self, solver: &RealSpotSolver, at: Timestamp) -> Option<Decision> {
        let spot = self.origin.real_spot;
        let hand = self.cards.class();
        let bet = self.bet_to_value()?;

        let mut valuation = solver.value_bet(spot, hand, bet, Precision::Rough)?;
        if !self.verdict(&valuation)?.is_right || self.is_close_first_in(&valuation) {
            valuation = solver.value_bet(spot, hand, bet, Precision::Full)?;
        }
        if self.verdict(&valuation)?.cost >= Some(MIN_COST_FOR_REAL_STACKS) {
            valuation = solver.value_unrounded_bet(spot, hand, bet, Precision::Full)?;
        }

        let verdict = self.verdict(&valuation)?;
        self.origin.solver_frequencies = valuation.strategy.frequencies().map(to_three_decimals);
        Some(Decision::Poker(GradedAttempt {
            circumstances: Circumstances {
                at,
                aided: false,
                took: None,
                activity: Activity::History,
            },
            question: Question {
                cards: self.cards,
                spot: self.origin.real_spot,
            },
            chosen: self.bet,
            verdict,
            origin: Some(Box::new(self.origin)),
        }))
    }

    /// Whether the hand is at the edge of an opening range in a cash game. A rough solve would pass too many of
    /// those, and a careful one serves many hands, since the same deep stacks come up again and again.
    fn is_close_first_in(&self, valuation: &BetValuation) -> bool {
        let spot = self.origin.real_spot;
        let is_close = valuation.strategy.is_close();
        is_close && spot.is_first_in() && spot.game().house.is_raked()
    }

    fn bet_to_value(&self) -> Option<Bet> {
        match self.bet {
            RecordedBet::Known(bet) => Some(bet),
            RecordedBet::RaiseOfUnknownSize => {
                let point = DecisionPoint::new(self.origin.real_spot);
                point.menu.bet(Move::Raise)
            }
        }
    }

    fn verdict(&self, valuation: &BetValuation) -> Option<Verdict> {
        let BetValuation {
            point, strategy, ..
        } = valuation;

        // A raise of unknown size gets the benefit of the doubt.
        if self.bet == RecordedBet::RaiseOfUnknownSize {
            let verdict = Verdict::by_solver(strategy, point, strategy.best_move(Action::Raise))?;
            return Some(Verdict {
                moves: None,
                ..verdict
            });
        }

        let mut verdict = Verdict::by_solver(strategy, point, valuation.choice)?;
        verdict.moves = verdict.moves.map(|moves| GradedMoves {
            chosen: self.bet.as_move(self.origin.real_spot),
            ..moves
        });
        if let Some(own_size) = valuation.own_size {
            let (grade, cost) = strategy.grade_own_size(own_size.value, own_size.loss_as_habit);
            verdict.is_right = grade == Grade::Right;
            verdict.grade = Some(grade);
            verdict.cost = Some(cost);
        }
        Some(verdict)
    }
}

fn to_three_decimals(frequency: f64) -> f32 {
    (1e3 * frequency).round() as f32 / 1e3
}
