//! The one path from an answer to the journal.
//!
//! The module for each game checks that an answer is legal, and grades it. Every graded decision
//! then goes through [`Practice::record_decision`].

use jiff::Timestamp;

use super::{FlashcardAnswer, Practice, RecordState};
use crate::blackjack::Move;
use crate::poker;
use crate::training::{Activity, Decision, Engines};

/// An answer to one of the open questions.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    /// A move at the blackjack table.
    Move(Move),
    /// Makes the bet that has been set, and deals the round.
    Bet,
    RunningCount(f64),
    /// A move in the poker quiz.
    Quiz(poker::Move),
    Flashcard(FlashcardAnswer),
}

impl Practice {
    /// Takes an answer, and grades and records it. An answer that is out of turn does nothing.
    pub fn answer(&mut self, answer: Answer, engines: &impl Engines, now: Timestamp) {
        match answer {
            Answer::Move(chosen) => self.answer_move(chosen, engines, now),
            Answer::Bet => self.answer_bet(now),
            Answer::RunningCount(given) => self.answer_count(given, now),
            Answer::Quiz(chosen) => self.answer_quiz(chosen, engines, now),
            Answer::Flashcard(answer) => self.answer_flashcard(answer, engines, now),
        }
    }

    /// Adds a graded decision to the scores, the summaries and the player's record, and queues it
    /// for the journal.
    pub(super) fn record_decision(&mut self, decision: Decision) {
        self.session.score(&decision);

        let activity = decision.circumstances().activity;
        if activity == Activity::Play {
            self.add_to_table_summaries(&decision);
        }
        if activity != Activity::History {
            self.run_summary.add(&decision);
        }

        match &mut self.record_state {
            RecordState::Loading(pending) => pending.push(decision.clone()),
            RecordState::Ready(record) => record.add(&decision),
        }
        self.session.unrecorded.push(decision);
    }
}
