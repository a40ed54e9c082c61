//! All that a screen or a dialog may read besides itself.

use super::clock::Moment;
use super::jobs::{DeriveIndices, Job, Results};
use crate::blackjack::Rules;
use crate::blackjack::counting::Index;
use crate::blackjack::simulation::{EdgeByCount, MistakeCosts, Strategy};
use crate::storage::SessionName;
use crate::training::coach::{CurrentGames, DrillPlanner, LearningPath, Topic};
use crate::training::poker::{Grader, Quiz};
use crate::training::{Engines, Practice, Session};

/// How many rounds the Lab simulates for the planner, and for each kind of slip.
#[derive(Debug, Clone, Copy)]
pub struct RunLengths {
    pub planner: u64,
    pub slips: u64,
}

impl RunLengths {
    pub const USUAL: Self = Self {
        planner: EdgeByCount::USUAL_ROUNDS,
        slips: MistakeCosts::USUAL_ROUNDS,
    };
}

/// All that a pane can read. A pane only ever borrows it, so it can change nothing in it but by a request.
#[derive(Debug)]
pub struct Context {
    pub session_name: SessionName,
    pub practice: Practice,
    pub results: Results,
    pub run_lengths: RunLengths,
    /// When the latest event came.
    pub now: Moment,
}

impl Context {
    pub const fn session(&self) -> &Session {
        self.practice.session()
    }

    pub fn grader(&self, quiz: &Quiz) -> Grader<'_> {
        self.practice.grader(quiz, &self.results)
    }

    /// The indices that the player uses, unless they are still to be computed.
    pub fn indices(&self, rules: Rules) -> Option<Vec<Index>> {
        self.results
            .indices(rules, &self.session().settings.counting)
    }

    /// The job that [`Self::indices`] waits for.
    pub fn indices_job(&self, rules: Rules) -> Job {
        DeriveIndices::new(
            rules,
            &self.session().settings.counting,
            self.results.cache(),
        )
        .into()
    }

    /// How the player counts and bets, at a table like theirs, once their indices are computed.
    pub fn strategy(&self, rules: Rules) -> Option<Strategy> {
        let (counting, others) = (
            &self.session().settings.counting,
            self.session().blackjack.table.setup().others,
        );
        Some(Strategy::counting(
            counting.counter.clone(),
            self.indices(rules)?,
            counting.ramp.clone(),
            others,
        ))
    }

    pub fn games(&self) -> CurrentGames<'_> {
        self.practice.games(&self.results)
    }

    /// The coach, once the record and the chart are ready.
    pub fn planner(&self) -> Option<DrillPlanner<'_>> {
        self.practice
            .planner(Topic::Today, &self.results, self.now.date)
    }

    pub fn path(&self) -> Option<LearningPath> {
        self.practice.path(&self.results, self.now.date)
    }

    /// The job that [`Self::games`] and [`Self::path`] wait for, if the player has got far enough to need it.
    pub fn coaching_job(&self) -> Option<Job> {
        self.practice
            .record()?
            .is_near_indices()
            .then(|| self.indices_job(self.session().blackjack.chosen_rules()))
    }
}
