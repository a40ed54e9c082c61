//! A session in use. Every answer comes in through [`Practice::answer`], and every other change by
//! the player through [`Practice::change`].

mod answering;
mod blackjack;
mod changing;
mod circumstances;
mod drills;
mod poker;
mod stopwatch;

use std::collections::VecDeque;

use jiff::Timestamp;

use super::blackjack::{GradedAttempt, GradedBet, PlaySummary};
use super::coach::{CurrentGames, Drill, Flashcard, LearningPath, PlayerRecord, RunSummary, Topic};
use super::{Decision, Engines, OpenQuestion, Screen, Session};
use crate::blackjack::ShoePosition;
use crate::poker::advisor::{Advisor, BuiltIn};
pub use answering::Answer;
pub use changing::{BlackjackChange, Change, DrillChange, PokerChange};
pub use drills::FlashcardAnswer;
use stopwatch::Stopwatch;

/// The player's record, which is read from the journal in the background so that a long history
/// delays nothing.
#[derive(Debug)]
enum RecordState {
    /// It is still being read, and these decisions are to be added to it afterwards.
    Loading(Vec<Decision>),
    Ready(Box<PlayerRecord>),
}

#[derive(Debug)]
enum DrillState {
    Idle,
    /// A topic has been chosen, and its drill waits for results from the engines.
    Preparing(Topic),
    Running(Box<Drill>),
}

/// The verdicts that the blackjack table shows about the current round and shoe. None is saved.
#[derive(Debug, Default)]
pub struct TableVerdicts {
    /// The latest moves, the newest first. A move from a shoe too thin to value is `None`.
    pub moves: VecDeque<Option<GradedAttempt>>,
    pub bet: Option<GradedBet>,
    /// Where in the shoe the player last gave the right count.
    pub last_right_count: Option<ShoePosition>,
    /// The play in this shoe since the session was opened.
    pub shoe_summary: Option<PlaySummary>,
}

impl TableVerdicts {
    /// The latest move, if it could be graded.
    pub fn latest_move(&self) -> Option<&GradedAttempt> {
        self.moves.front()?.as_ref()
    }
}

/// An open session, with the state that is not saved in it.
#[derive(Debug)]
pub struct Practice {
    session: Session,
    /// The fuzzy system that the session names, or the last one that could be read.
    pub advisor: Advisor,
    record_state: RecordState,
    run_summary: RunSummary,
    table_verdicts: TableVerdicts,
    drill_state: DrillState,
    /// The flash card that was last on screen, until it is answered. Leaving its drill does not
    /// close it.
    open_flashcard: Option<Flashcard>,
    stopwatches: Vec<(OpenQuestion, Stopwatch)>,
}

impl Practice {
    /// Opens a session. `run_summary` covers this run of the program so far, which may have been
    /// spent in another session.
    pub fn new(session: Session, run_summary: RunSummary) -> Self {
        Self {
            advisor: BuiltIn::Full.advisor(),
            record_state: RecordState::Loading(session.unrecorded.clone()),
            run_summary,
            table_verdicts: TableVerdicts::default(),
            drill_state: DrillState::Idle,
            open_flashcard: None,
            stopwatches: Vec::new(),
            session,
        }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    #[cfg(test)]
    pub const fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Remembers the screen that is shown, so that the next start opens on it.
    pub const fn note_screen(&mut self, screen: Screen) {
        self.session.screen = screen;
    }

    pub const fn run_summary(&self) -> &RunSummary {
        &self.run_summary
    }

    pub const fn table_verdicts(&self) -> &TableVerdicts {
        &self.table_verdicts
    }

    /// Does all the work that was waiting for results which the engines now have.
    pub fn catch_up(&mut self, engines: &impl Engines, now: Timestamp) {
        self.grade_moves(engines);
        self.value_bets(engines);
        self.deal_quiz(engines);
        self.start_prepared_drill(engines, now);
    }

    /// The player's record, once it has been read.
    pub fn player_record(&self) -> Option<&PlayerRecord> {
        match &self.record_state {
            RecordState::Loading(_) => None,
            RecordState::Ready(record) => Some(record),
        }
    }

    /// Takes the record that was read from the journal, and adds the decisions made since the
    /// reading began. It does nothing if there is a record already.
    pub fn set_player_record(&mut self, mut record: PlayerRecord) {
        let RecordState::Loading(pending) = &self.record_state else {
            return;
        };
        for decision in pending {
            record.add(decision);
        }
        self.record_state = RecordState::Ready(Box::new(record));
    }

    /// Drops the player's record, so that it is read from the journal again.
    pub fn discard_player_record(&mut self) {
        self.record_state = RecordState::Loading(self.session.unrecorded.clone());
    }

    /// Drops the decisions that were waiting for the journal, now that it has them.
    pub fn mark_recorded(&mut self) {
        self.session.unrecorded.clear();
    }

    /// The rules, settings and indices that the player is training for now.
    pub fn current_games(&self, engines: &impl Engines) -> CurrentGames<'_> {
        let rules = self.session.blackjack.chosen_rules();
        let settings = &self.session.settings;
        CurrentGames {
            rules,
            settings,
            indices: engines.indices(rules, &settings.counting),
        }
    }

    /// How far the player has got in blackjack, once the record and the chart are ready.
    pub fn learning_path(&self, engines: &impl Engines, now: Timestamp) -> Option<LearningPath> {
        let games = self.current_games(engines);
        let record = self.player_record()?;
        let chart = engines.basic_chart(games.rules)?;
        Some(LearningPath::new(record, &games, chart, now))
    }
}
