//! Dealing the poker quiz, taking and grading its answers, and adding imported hands.

use jiff::Timestamp;

use super::Practice;
use crate::poker::solver::{SolvedTable, Strategy};
use crate::poker::{Game, Move, Spot};
use crate::training::poker::{Dealer, GradedAttempt, Grader, Quiz, RecordedBet};
use crate::training::{Decision, Engines, OpenQuestion};

impl Practice {
    /// The grader for a quiz, with as much as the engines have computed so far.
    pub fn poker_grader<'a>(&'a self, quiz: &Quiz, engines: &'a impl Engines) -> Grader<'a> {
        let game = quiz.game();
        let chip_table = game
            .without_icm()
            .and_then(|game| self.solved_table(&game, engines));
        Grader {
            advisor: &self.advisor,
            own_ranges: &self.session.settings.quiz.own_ranges,
            strategy: self.poker_strategy(quiz.spot(), engines),
            in_chips: chip_table.and_then(|table| table.equilibrium.similar_strategy(quiz.spot())),
            table: self.solved_table(&game, engines),
        }
    }

    /// A game as it is solved against the player's opponents there, once it is.
    pub fn solved_table<'a>(
        &self,
        game: &Game,
        engines: &'a impl Engines,
    ) -> Option<&'a SolvedTable> {
        let opponents = self.session.settings.quiz.opponents_in(game);
        engines.table(game, opponents.as_ref())
    }

    /// The strategy that advises and grades the player in a spot, once it is solved.
    pub fn poker_strategy<'a>(
        &self,
        spot: Spot,
        engines: &'a impl Engines,
    ) -> Option<&'a Strategy> {
        let opponents = self.session.settings.quiz.opponents_in(&spot.game());
        engines.strategy(spot, opponents.as_ref())
    }

    /// Deals the quiz's cards, if it has none yet and the engines are ready.
    pub(super) fn deal_quiz(&mut self, engines: &impl Engines) {
        let game = self.session.poker.quiz.game();
        let dealer = Dealer {
            seed: self.session.seed,
            settings: &self.session.settings.quiz,
            advisor: &self.advisor,
            solution: self.solved_table(&game, engines).map(SolvedTable::advice),
        };
        dealer.deal(&mut self.session.poker.quiz);
    }

    /// Takes the first answer to the quiz's question, if it is one of the choices, and plays the
    /// hand on. If the standard has no advice, there is no verdict and nothing is recorded.
    pub(super) fn answer_quiz(&mut self, choice: Move, engines: &impl Engines, now: Timestamp) {
        let quiz = &self.session.poker.quiz;
        let Some(question) = quiz.question() else {
            return;
        };
        let grader = self.poker_grader(quiz, engines);
        if !grader.choices(quiz).contains(&choice) {
            return;
        }

        let verdict = grader.verdict(quiz, choice);
        let bet = quiz.bet_for(choice);
        let chosen = RecordedBet::Known(bet);
        let circumstances = self.close_question(&OpenQuestion::Quiz(quiz.number), now);

        self.session.poker.quiz.answer = Some((chosen, verdict.clone()));
        if let Some(table) = self.solved_table(&question.game(), engines) {
            let seed = self.session.seed;
            self.session
                .poker
                .quiz
                .play_on(bet, table.opponents(), seed);
        }

        if let Some(verdict) = verdict {
            self.record_decision(Decision::Poker(GradedAttempt {
                circumstances,
                question,
                chosen,
                verdict,
                origin: None,
            }));
        }
    }

    /// Adds the graded decisions of an import.
    pub fn add_imported(&mut self, decisions: Vec<Decision>) {
        for decision in decisions {
            self.record_decision(decision);
        }
    }
}
