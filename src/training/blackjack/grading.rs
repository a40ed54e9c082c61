//! Grading a blackjack move against the chart, the count or exact play.

use super::{Attempt, Question, Standard, Verdict};
use crate::blackjack::chart::Column;
use crate::blackjack::counting::IndexPlays;
use crate::blackjack::exact::{Advice, UnplayableError, advise};
use crate::blackjack::{Action, Move, Position, Value};
use crate::training::Decision;

/// The exact advice for a position, and what basic strategy does there.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub position: Position,
    pub advice: Advice,
    pub chart_action: Action,
    /// Basic strategy against this up-card, which the indices depart from.
    column: Column,
}

impl Hint {
    pub fn new(position: Position) -> Result<Self, UnplayableError> {
        let column = Column::basic(&position.rules, position.up)?;
        Ok(Self {
            position,
            advice: advise(&position)?,
            chart_action: column.play(position.hand),
            column,
        })
    }

    /// The action that the question's standard calls for.
    pub fn standard_action(&self, question: &Question) -> Action {
        match question.standard {
            Standard::Chart => self.chart_action,
            Standard::Counting => self.action_by_indices(question.index_plays()),
            Standard::Exact => self.advice.best().action,
        }
    }

    fn action_by_indices(&self, index_plays: IndexPlays) -> Action {
        index_plays.play(&self.column, &self.position.rules, self.position.hand)
    }
}

// Throughout this file, an `Option<Hint>` is the hint for the hand that is being played, and is
// `None` when the question is an offer of insurance.

/// The move that basic strategy makes.
fn chart_move(hint: Option<&Hint>) -> Move {
    match hint {
        Some(hint) => Move::Play(hint.chart_action),
        None => Move::Decline,
    }
}

impl Question {
    fn index_plays(&self) -> IndexPlays {
        self.count
            .map(|count| count.index_plays)
            .unwrap_or_default()
    }

    /// The standard's answer to an offer of insurance.
    pub fn insurance_move(&self) -> Move {
        let insures = match self.standard {
            Standard::Chart => false,
            Standard::Counting => self.index_plays().insures,
            Standard::Exact => self
                .position
                .insurance_ev()
                .is_some_and(|ev| ev > Action::TIE_TOLERANCE),
        };
        if insures { Move::Insure } else { Move::Decline }
    }

    /// The standard's move, by the table's own estimate of the decks left.
    fn standard_move(&self, hint: Option<&Hint>) -> Move {
        match hint {
            Some(hint) => Move::Play(hint.standard_action(self)),
            None => self.insurance_move(),
        }
    }

    /// The moves that the player's count gives by any fair estimate of the decks left. There are
    /// none unless the question has a count.
    fn fair_moves(&self, hint: Option<&Hint>) -> Vec<Move> {
        let Some(count) = self.count else {
            return Vec::new();
        };
        let Position { rules, hand, .. } = self.position;

        let mut moves = Vec::new();
        for index_plays in count.fair_index_plays(&self.position) {
            moves.push(match hint {
                Some(hint) => Move::Play(index_plays.play(&hint.column, &rules, hand)),
                None if index_plays.insures => Move::Insure,
                None => Move::Decline,
            });
        }
        moves
    }

    /// The EV of a move, in bets. It is 0 for declining insurance, and for a move that is not on
    /// offer.
    fn ev_of(&self, answer: Move, hint: Option<&Hint>) -> f64 {
        match answer {
            Move::Play(action) => {
                let option = hint.and_then(|hint| hint.advice.option(action));
                option.map_or(0.0, |option| option.ev)
            }
            Move::Insure if self.position.up == Value::ACE => {
                self.position.unseen.insurance_ev_per_bet()
            }
            Move::Insure | Move::Decline => 0.0,
        }
    }
}

/// A question, the player's answer to it, and the verdict, with the EVs behind it.
#[derive(Debug, Clone, PartialEq)]
pub struct GradedAttempt {
    pub attempt: Attempt,
    pub verdict: Verdict,
    /// The advice for the hand, or `None` for insurance.
    pub hint: Option<Hint>,
    /// What the better of the player's move and the standard's adds to the EV of a round that is
    /// played perfectly and not insured, in bets. The ledger counts it as part of the game's
    /// expected result, and not as a mistake.
    pub ev_adjustment: f64,
}

impl Attempt {
    /// Computes the advice and grades the move. It fails if the shoe is too thin to value the hand.
    pub fn grade(&self) -> Result<GradedAttempt, UnplayableError> {
        if self.is_about_insurance() {
            return Ok(self.grade_by(None));
        }
        let hint = Hint::new(self.question.position)?;
        Ok(self.grade_by(Some(hint)))
    }

    /// Grades the move by `hint`, which must be the one for this position, or `None` for insurance.
    pub fn grade_by(&self, hint: Option<Hint>) -> GradedAttempt {
        let verdict = self.verdict(hint.as_ref());
        let chosen_ev = self.question.ev_of(self.chosen, hint.as_ref());
        let perfect_ev = hint.as_ref().map_or(0.0, |hint| hint.advice.best().ev);
        GradedAttempt {
            attempt: *self,
            verdict,
            hint,
            ev_adjustment: chosen_ev + verdict.cost - perfect_ev,
        }
    }

    fn verdict(&self, hint: Option<&Hint>) -> Verdict {
        let question = &self.question;
        let best = if question.fair_moves(hint).contains(&self.chosen) {
            self.chosen
        } else {
            question.standard_move(hint)
        };

        let chosen_ev = question.ev_of(self.chosen, hint);
        let chart_ev = question.ev_of(chart_move(hint), hint);
        let ev_loss = question.ev_of(best, hint) - chosen_ev;
        Verdict {
            best,
            cost: if ev_loss > Action::TIE_TOLERANCE {
                ev_loss
            } else {
                0.0
            },
            is_right_by_chart: chart_ev - chosen_ev <= Action::TIE_TOLERANCE,
            misses_index: self.missed_index(best).is_some(),
        }
    }
}

impl GradedAttempt {
    /// The attempt as the journal records it.
    pub const fn decision(&self) -> Decision {
        Decision::Blackjack(self.attempt, self.verdict)
    }

    /// Whether the count called for a move other than the chart's, by every fair estimate of the
    /// decks left.
    pub fn calls_for_index_play(&self) -> bool {
        let hint = self.hint.as_ref();
        let fair_moves = self.attempt.question.fair_moves(hint);
        !fair_moves.is_empty() && !fair_moves.contains(&chart_move(hint))
    }

    /// Whether the move is right only by an estimate of the decks left other than the table's own.
    pub(super) fn rests_on_estimate(&self) -> bool {
        self.verdict.best != self.attempt.question.standard_move(self.hint.as_ref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::{CardCounts, Money, Rules, counts};
    use crate::testing::unaided;

    fn grade(hand: &str, up: Value, seen: CardCounts, chosen: Move, standard: Standard) -> Verdict {
        let rules = Rules::default();
        let position = Position::dealt(rules, rules.full_shoe() - seen, counts(hand), up).unwrap();
        let attempt = Attempt {
            circumstances: unaided(),
            question: Question::new(position, standard),
            chosen,
            bet: Money::ZERO,
        };
        attempt.grade().unwrap().verdict
    }

    #[test]
    fn the_charts_play_is_right_even_where_exact_play_differs_and_so_is_a_better_one() {
        let hit = Move::Play(Action::Hit);
        let stand = Move::Play(Action::Stand);
        let grade =
            |chosen, standard| grade("T6", Value::TEN, counts("44445555"), chosen, standard);
        let right = Verdict {
            best: hit,
            cost: 0.0,
            is_right_by_chart: true,
            misses_index: false,
        };
        assert_eq!(grade(hit, Standard::Chart), right);
        assert_eq!(grade(stand, Standard::Chart), right);
        let verdict = grade(hit, Standard::Exact);
        assert!(verdict.best == stand && verdict.cost > 0.01, "{verdict:?}");
    }

    #[test]
    fn insurance_that_only_the_cards_justify_is_praised_with_that_reason() {
        let rules = Rules::default();
        let rich_shoe = rules.full_shoe() - counts(&"23456".repeat(10));
        let position = Position::dealt(rules, rich_shoe, counts("96"), Value::ACE).unwrap();
        let attempt = Attempt {
            circumstances: unaided(),
            question: Question::new(position, Standard::Chart),
            chosen: Move::Insure,
            bet: Money::ZERO,
        };
        assert_eq!(
            attempt.grade().unwrap().describe_verdict(),
            "✓ Insuring was right only because 37.1% of the cards left are tens. The chart says to decline."
        );
    }

    #[test]
    fn insurance_costs_half_its_value() {
        let verdict = grade(
            "96",
            Value::ACE,
            CardCounts::default(),
            Move::Insure,
            Standard::Chart,
        );
        assert!((verdict.cost - 0.5 * (1.0 - 3.0 * 96.0 / 309.0)).abs() < 1e-12);

        let rich = counts(&"23456".repeat(10));
        assert!(grade("96", Value::ACE, rich, Move::Decline, Standard::Chart).is_right());
        assert!(grade("96", Value::ACE, rich, Move::Insure, Standard::Chart).is_right());
        assert!(!grade("96", Value::ACE, rich, Move::Decline, Standard::Exact).is_right());
    }
}
