//! A simulated player, who knows the right answers and the keys for them.

use super::driver::Driver;
use crate::blackjack::{Move, Position};
use crate::poker;
use crate::poker::solver::tests::solved;
use crate::training::blackjack::{Hint, Question};
use crate::training::coach::{Drill, Flashcard};
use crate::tui::jobs::{Advise, Edge};

impl Driver {
    /// Starts a session that holds a beginner's first days: forty rounds of blackjack, played
    /// better and faster as they go, and a few poker questions.
    pub fn practised() -> Self {
        let mut driver = Self::new();
        for round in 0..40 {
            driver
                .wait(5000)
                .press_without_jobs("\nn")
                .run_jobs(|job| job.is::<Advise>() || job.is::<Edge>());

            let always_stands = round < 8 || (round < 28 && round % 3 == 0);
            let thinking_seconds = 6 - round / 9;
            while let Some(view) = driver.table().view() {
                let key = if always_stands {
                    "s".into()
                } else {
                    chart_key(view.position)
                };
                driver
                    .wait(thinking_seconds)
                    .press_without_jobs(&key)
                    .run_jobs(|job| job.is::<Advise>());
            }
        }

        driver.go_to("Poker").await_jobs().press("b\nb\nf\nb");
        driver
    }

    /// Returns the keys that answer the current flashcard correctly, or Enter if it asks nothing.
    pub fn right_key(&self) -> String {
        match self.practice().drill().and_then(Drill::current_question) {
            Some(Flashcard::Hand(question)) => play_key(question),
            Some(Flashcard::Insurance(question)) => insurance_key(question),
            Some(Flashcard::Preflop(question)) => {
                let hand_strategy = solved(&question.game())
                    .strategy_at(question.spot)
                    .unwrap()
                    .for_hand(question.cards.class());
                let (best, _) = hand_strategy.ranked()[0];
                poker_key(hand_strategy.best_move(best)).into()
            }
            Some(Flashcard::Count(exercise)) => format!("{}\n", exercise.answer),
            Some(Flashcard::Reading(_)) | None => "\n".into(),
        }
    }

    /// Answers correctly until the drill's summary shows. Returns the titles of the lesson pages
    /// that came up on the way.
    pub fn finish_drill(&mut self) -> Vec<String> {
        let mut titles = Vec::new();
        while let Some(card) = self.practice().drill().unwrap().cards().front() {
            if matches!(card, Flashcard::Reading(_)) {
                titles.push(card.label());
            }
            let key = self.right_key();
            self.wait(2).press(&key);
        }
        titles
    }
}

/// Returns the key for the basic strategy chart's play.
pub fn chart_key(position: Position) -> String {
    Hint::new(position).unwrap().chart_action.letter().into()
}

/// Returns the key for the play that is right by the question's standard.
pub fn play_key(question: &Question) -> String {
    let hint = Hint::new(question.position).unwrap();
    hint.standard_action(question).letter().into()
}

/// Returns the key for the right answer to an offer of insurance.
pub fn insurance_key(question: &Question) -> String {
    if question.insurance_move() == Move::Insure {
        "y".into()
    } else {
        "n".into()
    }
}

pub const fn poker_key(choice: poker::Move) -> &'static str {
    match choice {
        poker::Move::Fold => "f",
        poker::Move::Call => "c",
        poker::Move::Raise => "b",
        poker::Move::Shove => "j",
    }
}
