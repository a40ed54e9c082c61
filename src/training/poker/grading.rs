//! Grading an answer in the quiz.

use super::{GradedBy, Question, Quiz, Standard, Verdict};
use crate::poker::advisor::Advisor;
use crate::poker::solver::{MIN_MIXED_FREQUENCY, Strategy};
use crate::poker::{Action, Bet, DecisionPoint, Move, RangeChart, legal_bet};
use crate::setting::Choice;

/// All that it takes to grade a question by any of the standards.
#[derive(Debug, Clone, Copy)]
pub struct Grader<'a> {
    pub advisor: &'a Advisor,
    pub own_ranges: &'a RangeChart,
    /// The solver's strategy, once the game is solved.
    pub strategy: Option<&'a Strategy>,
    /// Where the game is played for prizes, the strategy if it were played for chips.
    pub in_chips: Option<&'a Strategy>,
    /// Whether the other seats' play has been worked out, so that they can reply to an answer.
    pub can_play_on: bool,
}

impl Grader<'_> {
    /// The actions that the player can choose just now.
    pub fn choices(&self, quiz: &Quiz) -> Vec<Action> {
        let is_open = quiz.cards.is_some() && quiz.answer.is_none();
        let can_go_on = quiz.hand.is_none() || (self.strategy.is_some() && self.can_play_on);
        if !is_open || !can_go_on {
            return Vec::new();
        }
        let point = quiz.decision_point();
        Action::all()
            .filter(|&action| self.can_grade(action, quiz, &point))
            .collect()
    }

    fn can_grade(&self, action: Action, quiz: &Quiz, point: &DecisionPoint) -> bool {
        match quiz.standard {
            Standard::Solver => self.strategy.is_some() && point.offers(action),
            Standard::Fuzzy if self.advisor.sees_the_action() => point.offers(action),
            Standard::Fuzzy => {
                let grades = &self.advisor.scale().bands;
                action != Action::Call || grades.iter().any(|grade| grade.action == Action::Call)
            }
            Standard::Own => {
                // The player's own ranges may limp where the tree does not.
                let own_calls = self.own_ranges.range(quiz.spot().sequence(), Action::Call);
                point.offers(action) || (action == Action::Call && own_calls.combo_count() > 0.0)
            }
        }
    }

    /// The bet that the player makes by choosing an action. A raise has the size that the solver
    /// values most for their cards.
    pub fn bet_for(&self, action: Action, quiz: &Quiz) -> Bet {
        let choice = match (self.strategy, quiz.cards, action) {
            (Some(strategy), Some(cards), _) => strategy.for_hand(cards.class()).best_move(action),
            (.., Action::Fold) => Move::Fold,
            (.., Action::Call) => Move::Call,
            (.., Action::Raise) => Move::Raise,
        };
        let spot = quiz.spot();
        legal_bet(choice, &spot.line().betting, spot.seat(), &spot.game())
    }

    /// The verdict on an action, unless the standard has no advice.
    pub fn verdict(&self, quiz: &Quiz, chosen: Action) -> Option<Verdict> {
        let question = quiz.question()?;
        let hand = question.cards.class();
        match quiz.standard {
            Standard::Solver => Verdict::by_solver(&self.strategy?.for_hand(hand), chosen),
            Standard::Fuzzy => {
                let advice = self.advisor.opinion(hand, &quiz.situation()).advice?;
                Some(Verdict {
                    graded_by: GradedBy::Fuzzy(self.advisor.name().to_owned()),
                    best: advice.action,
                    is_right: advice.accepts(chosen),
                    cost: None,
                })
            }
            Standard::Own => {
                let frequencies = self.own_frequencies(question, &quiz.decision_point());
                Some(Verdict {
                    graded_by: GradedBy::OwnRanges,
                    best: Action::usual(frequencies),
                    is_right: frequencies[chosen as usize] >= MIN_MIXED_FREQUENCY,
                    cost: None,
                })
            }
        }
    }

    /// How often the player's own ranges fold, call and raise the hand. Against an all-in, a hand
    /// that they would raise calls. Where a check is free, a hand that they would fold checks.
    pub fn own_frequencies(&self, question: Question, point: &DecisionPoint) -> [f64; 3] {
        let frequencies = self.own_ranges.frequencies(question.spot.sequence());
        let [fold, call, raise] = frequencies(question.cards);
        match (point.offers(Action::Fold), point.offers(Action::Raise)) {
            (true, true) => [fold, call, raise],
            (true, false) => [fold, 1.0 - fold, 0.0],
            (false, true) => [0.0, 1.0 - raise, raise],
            (false, false) => [0.0, 1.0, 0.0],
        }
    }
}
