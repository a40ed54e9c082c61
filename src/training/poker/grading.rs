//! Judging an answer in the quiz.

use super::{Question, Quiz, Standard, Verdict};
use crate::poker::advisor::Advisor;
use crate::poker::solver::{MIXED, Strategy};
use crate::poker::{Action, RangeChart};
use crate::setting::Choice;

/// Everyone who could judge a question.
#[derive(Debug, Clone, Copy)]
pub struct Grader<'a> {
    pub advisor: &'a Advisor,
    pub own_ranges: &'a RangeChart,
    /// The solver's strategy, or none until the spot is solved.
    pub strategy: Option<&'a Strategy>,
    /// The same if the game were played for chips, where it is played for prizes.
    pub in_chips: Option<&'a Strategy>,
    /// Whether the other seats' play has been worked out, so that they can reply to an answer.
    pub can_play_on: bool,
}

impl Grader<'_> {
    /// The answers that can be given just now.
    pub fn choices(&self, quiz: &Quiz) -> Vec<Action> {
        let usual: Vec<Action> = quiz.turn().actions().collect();
        let is_choice = |action: &Action| match quiz.standard {
            _ if quiz.hand.is_some() && (self.strategy.is_none() || !self.can_play_on) => false,
            Standard::Solver => self.strategy.is_some() && usual.contains(action),
            Standard::Fuzzy if self.advisor.sees_the_action() => usual.contains(action),
            Standard::Fuzzy => {
                *action != Action::Call
                    || self
                        .advisor
                        .scale()
                        .grades
                        .iter()
                        .any(|grade| grade.action == Action::Call)
            }
            Standard::Own => {
                usual.contains(action)
                    || (*action == Action::Call
                        && self.own_ranges.range(quiz.spot, *action).combinations() > 0.0)
            }
        };
        Action::all()
            .filter(|_| quiz.cards.is_some() && quiz.answer.is_none())
            .filter(is_choice)
            .collect()
    }

    /// The judge's mark for an answer, or none where the judge has no advice.
    pub fn verdict(&self, quiz: &Quiz, chosen: Action) -> Option<Verdict> {
        let (judge, question @ Question { cards, .. }) = (quiz.standard, quiz.question()?);
        let standard = if judge == Standard::Fuzzy {
            self.advisor.name()
        } else {
            judge.word()
        }
        .to_owned();
        Some(match judge {
            Standard::Solver => Verdict::by_solver(&self.strategy?.of(cards.class()), chosen)?,
            Standard::Fuzzy => {
                let advice = self
                    .advisor
                    .opinion(cards.class(), &quiz.situation())
                    .advice?;
                Verdict {
                    standard,
                    best: advice.action,
                    is_right: advice.accepts(chosen),
                    cost: None,
                    exploited: None,
                }
            }
            Standard::Own => {
                let frequencies = self.own_frequencies(question);
                Verdict {
                    standard,
                    best: Action::usual(frequencies),
                    is_right: frequencies[chosen as usize] >= MIXED,
                    cost: None,
                    exploited: None,
                }
            }
        })
    }

    /// How often the player's own ranges fold, call and raise the hand.
    /// Against an all-in, one that they would raise can only call, and where a check is free none folds.
    pub fn own_frequencies(&self, question @ Question { cards, spot, .. }: Question) -> [f64; 3] {
        let [fold, call, raise] = self.own_ranges.frequencies(spot)(cards);
        let turn = question.turn();
        let [can_fold, can_raise] = [Action::Fold, Action::Raise]
            .map(|wanted| turn.actions().any(|action| action == wanted));
        let [fold, raise] = [(can_fold, fold), (can_raise, raise)]
            .map(|(can, frequency)| if can { frequency } else { 0.0 });
        [
            fold,
            if can_fold && can_raise {
                call
            } else {
                1.0 - fold - raise
            },
            raise,
        ]
    }
}
