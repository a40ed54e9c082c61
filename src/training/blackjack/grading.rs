//! Judging a blackjack move against the chart, the count or exact play.

use super::{Attempt, Question, Standard, Verdict};
use crate::blackjack::chart::Column;
use crate::blackjack::counting::IndexPlays;
use crate::blackjack::exact::{Advice, Unplayable, advise};
use crate::blackjack::{Action, Move, Position};
use crate::training::Decision;

/// The exact advice for a position, and what basic strategy does there.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub position: Position,
    pub advice: Advice,
    pub chart: Action,
    column: Column,
}

impl Hint {
    pub fn new(position: Position) -> Result<Self, Unplayable> {
        let column = Column::basic(&position.rules, position.up)?;
        Ok(Self {
            position,
            advice: advise(&position)?,
            chart: column.play(position.turn),
            column,
        })
    }

    pub fn play(&self, problem: &Question) -> Action {
        match problem.standard {
            Standard::Chart => self.chart,
            Standard::Counting => {
                problem
                    .leanings()
                    .play(&self.column, &self.position.rules, self.position.turn)
            }
            Standard::Exact => self.advice.best().action,
        }
    }
}

impl Question {
    fn leanings(&self) -> IndexPlays {
        self.count.map(|count| count.leanings).unwrap_or_default()
    }

    /// The standard's answer to an offer of insurance.
    pub fn insurance(&self) -> Move {
        let insures = match self.standard {
            Standard::Chart => false,
            Standard::Counting => self.leanings().insures,
            Standard::Exact => self
                .position
                .insurance()
                .is_some_and(|value| value > Action::TIE),
        };
        if insures { Move::Insure } else { Move::Decline }
    }

    /// The moves that the player's count gives by any fair estimate of the decks left. `hint` is none for insurance.
    fn fair_moves(&self, hint: Option<&Hint>) -> Vec<Move> {
        let Some(count) = self.count else {
            return Vec::new();
        };
        let Position { rules, turn, .. } = self.position;
        let answer = |leanings: IndexPlays| match hint {
            Some(hint) => Move::Play(leanings.play(&hint.column, &rules, turn)),
            None if leanings.insures => Move::Insure,
            None => Move::Decline,
        };
        count
            .fair_leanings(&self.position)
            .into_iter()
            .map(answer)
            .collect()
    }
}

/// A verdict, with the figures behind it.
#[derive(Debug, Clone, PartialEq)]
pub struct GradedAttempt {
    pub attempt: Attempt,
    pub verdict: Verdict,
    /// The advice for the hand, or none for insurance.
    pub hint: Option<Hint>,
    /// What the move, or the standard's if that is better, adds to a round that is played perfectly and not insured, in
    /// bets. It is part of the game, and no mistake.
    pub allowance: f64,
}

impl Attempt {
    pub fn grade(&self) -> Result<GradedAttempt, Unplayable> {
        let hint = matches!(self.chosen, Move::Play(_)).then(|| Hint::new(self.question.position));
        Ok(self.grade_by(hint.transpose()?))
    }

    /// Grades the move by `hint`, which is the one for this position, or none for insurance.
    pub fn grade_by(&self, hint: Option<Hint>) -> GradedAttempt {
        let (best, chart, perfect) =
            hint.as_ref()
                .map_or((self.question.insurance(), Move::Decline, 0.0), |hint| {
                    (
                        Move::Play(hint.play(&self.question)),
                        Move::Play(hint.chart),
                        hint.advice.best().value,
                    )
                });
        let is_fair = self
            .question
            .fair_moves(hint.as_ref())
            .contains(&self.chosen);
        let best = if is_fair { self.chosen } else { best };
        let value = |answer| match answer {
            Move::Play(action) => hint
                .as_ref()
                .and_then(|hint| hint.advice.of(action))
                .map(|option| option.value),
            // Insurance stakes half a bet.
            Move::Insure => self.question.position.insurance().map(|value| value / 2.0),
            Move::Decline => None,
        };
        let [chosen_value, best_value, chart_value] =
            [self.chosen, best, chart].map(|answer| value(answer).unwrap_or(0.0));
        let cost = Some(best_value - chosen_value)
            .filter(|&cost| cost > Action::TIE)
            .unwrap_or(0.0);
        let suits_chart = chart_value - chosen_value <= Action::TIE;
        let misses_index = self.missed_index(best).is_some();
        let verdict = Verdict {
            best,
            cost,
            suits_chart,
            misses_index,
        };
        GradedAttempt {
            attempt: *self,
            verdict,
            hint,
            allowance: chosen_value + cost - perfect,
        }
    }
}

impl GradedAttempt {
    pub const fn decision(&self) -> Decision {
        Decision::Blackjack(self.attempt, self.verdict)
    }

    /// Whether the count called for a move other than the chart's, by every fair estimate of the decks left.
    pub fn calls_for_index_play(&self) -> bool {
        let by_chart = self
            .hint
            .as_ref()
            .map_or(Move::Decline, |hint| Move::Play(hint.chart));
        let fair_moves = self.attempt.question.fair_moves(self.hint.as_ref());
        !fair_moves.is_empty() && !fair_moves.contains(&by_chart)
    }

    /// Whether the move is right only by another estimate of the decks left than the table's own.
    pub(super) fn rests_on_estimate(&self) -> bool {
        let problem = &self.attempt.question;
        let by_table = self
            .hint
            .as_ref()
            .map_or(problem.insurance(), |hint| Move::Play(hint.play(problem)));
        self.verdict.best != by_table
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::{CardCounts, Money, Rules, Value, counts};
    use crate::testing::unaided;

    fn grade(hand: &str, up: Value, seen: CardCounts, chosen: Move, standard: Standard) -> Verdict {
        let rules = Rules::default();
        let position = Position::dealt(rules, rules.full_shoe() - seen, counts(hand), up).unwrap();
        let problem = Question::new(position, standard);
        Attempt {
            circumstances: unaided(),
            question: problem,
            chosen,
            bet: Money::ZERO,
        }
        .grade()
        .unwrap()
        .verdict
    }

    #[test]
    fn the_charts_play_is_right_even_where_exact_play_differs_and_so_is_a_better_one() {
        let (hit, stand) = (Move::Play(Action::Hit), Move::Play(Action::Stand));
        let grade =
            |chosen, standard| grade("T6", Value::TEN, counts("44445555"), chosen, standard);
        let right = Verdict {
            best: hit,
            cost: 0.0,
            suits_chart: true,
            misses_index: false,
        };
        assert_eq!(grade(hit, Standard::Chart), right);
        assert_eq!(grade(stand, Standard::Chart), right);
        let verdict = grade(hit, Standard::Exact);
        assert!(verdict.best == stand && verdict.cost > 0.01, "{verdict:?}");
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
