//! A session in use. Every answer comes in by [`Practice::answer`], and every other change by [`Practice::change`].

mod answering;
mod changing;
mod planning;
mod stopwatch;
mod watching;

use std::collections::VecDeque;

use jiff::Timestamp;

use super::blackjack::{GradedAttempt, GradedBet, PlaySummary, Question};
use super::coach::{CurrentGames, Drill, Flashcard, LearningPath, PlayerRecord, RunSummary, Topic};
use super::poker::{Grader, GradingQueue, Import, Quiz};
use super::{Decision, Engines, OpenQuestion, Session};
use crate::blackjack::ShoePosition;
use crate::poker::advisor::{Advisor, BuiltIn};
pub use answering::{Answer, Reply};
pub use changing::{BlackjackChange, Change, DrillChange, PokerChange};
use stopwatch::Stopwatch;

/// The coach's record, which is read in the background so that a long history delays nothing.
#[derive(Debug)]
enum Coach {
    /// It is still being read, and these decisions have come since.
    Reading(Vec<Decision>),
    Ready(Box<PlayerRecord>),
}

#[derive(Debug)]
enum Drilling {
    Idle,
    /// The engines have yet to answer what the plan needs.
    Preparing(Topic),
    Running(Box<Drill>),
}

/// What the table has to say of the round on the felt.
#[derive(Debug, Default)]
pub struct TableVerdicts {
    /// The grades of the latest moves, the newest first. A move from a shoe too thin to value has none.
    pub on_moves: VecDeque<Option<GradedAttempt>>,
    pub on_bet: Option<GradedBet>,
    /// Where the player last had the count right.
    pub last_right_count: Option<ShoePosition>,
    /// How this shoe has gone, in this sitting.
    pub shoe: Option<PlaySummary>,
}

impl TableVerdicts {
    pub fn on_move(&self) -> Option<&GradedAttempt> {
        self.on_moves.front()?.as_ref()
    }
}

#[derive(Debug)]
pub struct Practice {
    session: Session,
    /// The fuzzy system that the session names, or the last that could be read.
    pub advisor: Advisor,
    coach: Coach,
    run_summary: RunSummary,
    table: TableVerdicts,
    drilling: Drilling,
    /// The flash card that was last on screen, until it is answered. Leaving its drill does not close it.
    open_card: Option<Flashcard>,
    stopwatches: Vec<(OpenQuestion, Stopwatch)>,
    /// The real hands that are being graded. It is not saved, since importing again goes on where it stopped.
    grading_queue: GradingQueue,
    last_import: Option<Import>,
}

impl Practice {
    /// Takes up a session. The `sitting` so far may have been spent in another.
    pub fn new(session: Session, sitting: RunSummary) -> Self {
        Self {
            advisor: BuiltIn::Full.advisor(),
            coach: Coach::Reading(session.unrecorded.clone()),
            run_summary: sitting,
            table: TableVerdicts::default(),
            drilling: Drilling::Idle,
            open_card: None,
            stopwatches: Vec::new(),
            grading_queue: GradingQueue::default(),
            last_import: None,
            session,
        }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn run_summary(&self) -> &RunSummary {
        &self.run_summary
    }

    pub const fn table_verdicts(&self) -> &TableVerdicts {
        &self.table
    }

    /// The coach's record, once it has been read.
    pub fn record(&self) -> Option<&PlayerRecord> {
        if let Coach::Ready(record) = &self.coach {
            Some(record)
        } else {
            None
        }
    }

    /// Takes the record of all that the journal held when this practice began.
    pub fn take_record(&mut self, mut record: PlayerRecord) {
        if let Coach::Reading(since) = &self.coach {
            since.iter().for_each(|decision| record.add(decision));
            self.coach = Coach::Ready(record.into());
        }
    }

    /// Lets go of the decisions that were waiting for the journal, now that it has them.
    pub fn mark_recorded(&mut self) {
        self.session.unrecorded.clear();
    }

    /// Lets go of the coach's record, so that it is read from the journal again.
    pub fn discard_record(&mut self) {
        self.coach = Coach::Reading(self.session.unrecorded.clone());
    }

    pub const fn grading_queue(&self) -> &GradingQueue {
        &self.grading_queue
    }

    /// What the latest import of this sitting found.
    pub const fn last_import(&self) -> Option<&Import> {
        self.last_import.as_ref()
    }

    /// Queues an import's decisions behind any that still wait, and gives what it has found.
    pub fn begin_import(&mut self, mut import: Import) -> &Import {
        self.grading_queue.add(&mut import);
        self.last_import.insert(import)
    }

    pub fn drill(&self) -> Option<&Drill> {
        if let Drilling::Running(drill) = &self.drilling {
            Some(drill)
        } else {
            None
        }
    }

    /// The topic of a drill whose cards are still to be chosen.
    pub const fn drill_in_preparation(&self) -> Option<Topic> {
        if let Drilling::Preparing(topic) = self.drilling {
            Some(topic)
        } else {
            None
        }
    }

    /// The decision at the table.
    pub fn blackjack_question(&self, engines: &impl Engines) -> Option<Question> {
        self.session.blackjack.question(
            &self.session.settings,
            engines
                .indices(
                    *self.session.blackjack.table.rules(),
                    &self.session.settings.counting,
                )
                .as_deref(),
        )
    }

    pub fn grader<'a>(&'a self, quiz: &Quiz, engines: &'a impl Engines) -> Grader<'a> {
        let own_ranges = &self.session.settings.quiz.own_ranges;
        let in_chips = quiz
            .game()
            .in_chips()
            .and_then(|game| engines.solution(&game)?.like(quiz.tree_spot()));
        let can_play_on = engines
            .opponents(&quiz.game(), self.session.settings.quiz.format.opponents)
            .is_some();
        Grader {
            advisor: &self.advisor,
            own_ranges,
            strategy: engines.strategy(quiz),
            in_chips,
            can_play_on,
        }
    }

    pub fn games(&self, engines: &impl Engines) -> CurrentGames<'_> {
        let (rules, settings) = (
            self.session.blackjack.chosen_rules(),
            &self.session.settings,
        );
        CurrentGames {
            rules,
            settings,
            indices: engines.indices(rules, &settings.counting),
        }
    }

    /// How far the player has got in blackjack, once the record and the chart are ready.
    pub fn path(&self, engines: &impl Engines, now: Timestamp) -> Option<LearningPath> {
        let games = self.games(engines);
        Some(LearningPath::new(
            self.record()?,
            &games,
            engines.basic_chart(games.rules)?,
            now,
        ))
    }

    #[cfg(test)]
    pub const fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
