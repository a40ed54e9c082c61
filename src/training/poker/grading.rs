//! Grading an answer in the quiz.

use super::{GradedBy, GradedMoves, Question, Quiz, Standard, Verdict};
use crate::poker::advisor::Advisor;
use crate::poker::solver::{Adjustment, MIN_MIXED_FREQUENCY, SolvedTable, Strategy};
use crate::poker::{Action, DecisionPoint, Move, RangeChart, Style};

/// All that it takes to grade a question by any of the standards.
#[derive(Debug, Clone, Copy)]
pub struct Grader<'a> {
    pub advisor: &'a Advisor,
    pub own_ranges: &'a RangeChart,
    /// The solver's strategy, once the game is solved.
    pub strategy: Option<&'a Strategy>,
    /// Where the game is played for prizes, the strategy if it were played for chips.
    pub in_chips: Option<&'a Strategy>,
    /// The question's table, once it is solved. A real table never is.
    pub table: Option<&'a SolvedTable>,
}

impl Grader<'_> {
    /// The moves that the player can choose just now, [as they are
    /// played](DecisionPoint::as_played).
    pub fn choices(&self, quiz: &Quiz) -> Vec<Move> {
        let is_open = quiz.cards.is_some() && quiz.answer.is_none();
        let can_go_on = quiz.hand.is_none() || (self.strategy.is_some() && self.table.is_some());
        if !is_open || !can_go_on {
            return Vec::new();
        }
        let point = quiz.decision_point();
        let is_possible = |choice| match choice {
            Move::Fold | Move::Call => true,
            Move::Raise => point.raise_to().is_some(),
            Move::Shove => point.may_raise(),
        };
        Move::ALL
            .into_iter()
            .filter(|&choice| is_possible(choice) && self.can_grade(choice.action(), quiz, &point))
            .collect()
    }

    /// The style of the opponents, if the solver responds to one.
    pub fn opponents(&self) -> Option<Style> {
        Some(self.table?.model()?.style)
    }

    /// How the solver's strategy departs from the equilibrium against them, if it does.
    pub fn adjustment(&self) -> Option<Adjustment> {
        self.table?.adjustment(self.strategy?)
    }

    fn can_grade(&self, action: Action, quiz: &Quiz, point: &DecisionPoint) -> bool {
        match quiz.standard {
            Standard::Solver => self.strategy.is_some() && point.offers(action),
            Standard::Fuzzy if self.advisor.sees_the_action() => point.offers(action),
            Standard::Fuzzy => {
                let grades = &self.advisor.scale().bands;
                action != Action::Call || grades.iter().any(|grade| grade.choice == Move::Call)
            }
            Standard::Own => {
                // The player's own ranges may limp where the tree does not.
                let sequence = self.own_ranges.sequence_for(quiz.spot());
                let own_calls = self.own_ranges.range(sequence, Move::Call);
                point.offers(action) || (action == Action::Call && own_calls.combo_count() > 0.0)
            }
        }
    }

    /// The verdict on a move, unless the standard has no advice.
    pub fn verdict(&self, quiz: &Quiz, chosen: Move) -> Option<Verdict> {
        let question = quiz.question()?;
        let hand = question.cards.class();
        match quiz.standard {
            Standard::Solver => {
                let strategy = self.strategy?.for_hand(hand);
                Some(Verdict {
                    graded_by: GradedBy::solver(self.opponents()),
                    ..Verdict::by_solver(&strategy, &quiz.decision_point(), chosen)?
                })
            }
            Standard::Fuzzy => {
                let advice = self.advisor.opinion(hand, &quiz.situation()).advice?;
                let is_sized =
                    self.advisor.scale().has_sizes() && quiz.decision_point().raise_to().is_some();
                let has_wrong_size =
                    is_sized && chosen.action() == advice.action() && chosen != advice.choice;
                Some(Verdict {
                    graded_by: GradedBy::Fuzzy(self.advisor.name().to_owned()),
                    best: advice.action(),
                    is_right: advice.accepts(chosen.action()) && !has_wrong_size,
                    cost: None,
                    grade: None,
                    moves: is_sized.then_some(GradedMoves {
                        chosen,
                        best: advice.choice,
                    }),
                })
            }
            Standard::Own => {
                let point = quiz.decision_point();
                let frequencies = self.own_frequencies(question, &point);
                let has_choice_of_size = point.raise_to().is_some();
                let is_sized = has_choice_of_size && self.own_ranges.has_sizes(question.spot);
                let frequency = if is_sized {
                    frequencies[chosen as usize]
                } else {
                    Move::by_action(frequencies)[chosen.action() as usize]
                };
                let best = Move::usual(frequencies);
                Some(Verdict {
                    graded_by: GradedBy::OwnRanges,
                    best: best.action(),
                    is_right: frequency >= MIN_MIXED_FREQUENCY,
                    cost: None,
                    grade: None,
                    moves: is_sized.then_some(GradedMoves { chosen, best }),
                })
            }
        }
    }

    /// How often the player's own ranges make each move with the hand. Against an all-in, a hand
    /// that they would raise calls. Where a check is free, a hand that they would fold checks.
    pub fn own_frequencies(&self, question: Question, point: &DecisionPoint) -> [f64; 4] {
        let frequencies = self.own_ranges.frequencies(question.spot)(question.cards);
        let [fold, call, raise, shove] = point.frequencies_as_played(frequencies);
        match (point.offers(Action::Fold), point.offers(Action::Raise)) {
            (true, true) => [fold, call, raise, shove],
            (true, false) => [fold, 1.0 - fold, 0.0, 0.0],
            (false, true) => [0.0, fold + call, raise, shove],
            (false, false) => [0.0, 1.0, 0.0, 0.0],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::advisor::BuiltIn;
    use crate::poker::solver::tests::solved;
    use crate::poker::solver::{Grade, Subgames};
    use crate::poker::{Bet, Chips, DecisionPoint, GameFormat, HoleCards, Limps, Seat, Spot};
    use crate::training::poker::{Question, RecordedBet, describe_verdict};

    /// The verdict on the button's move when it is first in at 100 big blinds, and its wording.
    fn on_the_button(
        standard: Standard,
        own: &str,
        cards: &str,
        chosen: Move,
    ) -> (Verdict, String) {
        let game = GameFormat::default().typical();
        let solution = solved(&game);
        let spot = Spot::read(&game, "", Seat::read("btn", game.players()).unwrap()).unwrap();
        let mut quiz = Quiz::in_spot(0, spot, standard);
        quiz.cards = Some(cards.parse().unwrap());
        let grader = Grader {
            advisor: &BuiltIn::Final.advisor(),
            own_ranges: &RangeChart::read(own).unwrap(),
            strategy: solution.strategy_at(spot),
            in_chips: None,
            table: None,
        };

        let verdict = grader.verdict(&quiz, chosen).unwrap();
        let bet = RecordedBet::Known(quiz.bet_for(chosen));
        let words = describe_verdict(quiz.question().unwrap(), bet, &verdict, grader.strategy);
        (verdict, words)
    }

    #[test]
    fn the_move_that_is_chosen_is_the_bet_that_is_made() {
        let quiz = Quiz::in_spot(
            0,
            Spot::first(&GameFormat::default().typical()),
            Standard::Solver,
        );
        let raise_to = |size| Bet::RaiseTo(Chips::from_big_blinds(size));
        assert_eq!(quiz.bet_for(Move::Raise), raise_to(2.5));
        assert_eq!(quiz.bet_for(Move::Shove), raise_to(100.0));
    }

    #[test]
    fn a_deep_open_shove_is_a_blunder_with_a_hand_that_should_raise() {
        let (raise, words) = on_the_button(Standard::Solver, "", "Kh9s", Move::Raise);
        assert_eq!(raise.grade, Some(Grade::Right));
        assert!(words.starts_with("✓ Raise to 2.5 is right."), "{words}");

        let (shove, words) = on_the_button(Standard::Solver, "", "Kh9s", Move::Shove);
        assert_eq!((shove.is_right, shove.grade), (false, Some(Grade::Blunder)));
        assert!(words.starts_with("✗ Blunder: all-in gives up"), "{words}");
        assert!(words.contains("Raise to 2.5 is best"), "{words}");
    }

    #[test]
    fn a_sound_limp_is_right_and_its_verdict_names_the_better_move() {
        let mut game = GameFormat::default().typical();
        game.house.limps = Limps::Anyone;
        let button = Seat::read("btn", game.players()).unwrap();
        let spot = Spot::read(&game, "lj:c hj:c", button).unwrap();
        let solution = solved(&game);
        let strategy = Subgames::new(&solution).strategy(spot).unwrap();
        let cards: HoleCards = "Ah5h".parse().unwrap();

        let hand = strategy.for_hand(cards.class());
        let verdict = Verdict::by_solver(&hand, &DecisionPoint::new(spot), Move::Call).unwrap();
        let limp = RecordedBet::Known(Bet::Call);
        let words = describe_verdict(Question { cards, spot }, limp, &verdict, Some(&strategy));
        assert!(words.starts_with("✓ Limp is sound, though"), "{words}");
        assert!(words.ends_with("better to raise to 5.5."), "{words}");
    }

    #[test]
    fn own_ranges_grade_the_size_only_where_they_have_a_line_for_all_ins() {
        let accepted = |own, cards| {
            [Move::Raise, Move::Shove]
                .map(|chosen| on_the_button(Standard::Own, own, cards, chosen).0.is_right)
        };
        assert_eq!(accepted("btn raise: AA", "AhAs"), [true, true]);
        let sized = "btn raise: AA\nbtn all-in: 22";
        assert_eq!(accepted(sized, "AhAs"), [true, false]);
        assert_eq!(accepted(sized, "2h2s"), [false, true]);
    }

    #[test]
    fn a_fuzzy_system_without_sizes_grades_either_size_as_a_raise() {
        let verdict = |chosen| on_the_button(Standard::Fuzzy, "", "AhAs", chosen).0;
        assert_eq!(verdict(Move::Shove), verdict(Move::Raise));
    }
}
