//! The shared state that every screen and dialog can read.

use super::clock::Moment;
use super::jobs::{DeriveIndices, Imports, Job, JobResults};
use crate::blackjack::Rules;
use crate::blackjack::counting::Index;
use crate::blackjack::simulation::{EdgeByCount, MistakeCosts, Strategy};
use crate::poker::solver::{self, SolvedTable};
use crate::poker::{Game, OpponentModel, Spot};
use crate::storage::{DataFolder, SessionName};
use crate::training::coach::{CurrentGames, DrillPlanner, LearningPath, Topic};
use crate::training::poker::{Grader, Quiz};
use crate::training::{Engines, Practice, Session};

/// How many rounds the Lab's simulations run for.
#[derive(Debug, Clone, Copy)]
pub struct RunLengths {
    /// The rounds that measure the edge at each count, for the bet planner.
    pub planner: u64,
    /// The rounds that measure the cost of each kind of mistake.
    pub mistake_costs: u64,
}

impl RunLengths {
    pub const DEFAULT: Self = Self {
        planner: EdgeByCount::DEFAULT_ROUNDS,
        mistake_costs: MistakeCosts::DEFAULT_ROUNDS,
    };
}

/// The state that panes share. A pane gets it by shared reference, and must return a request to
/// change it.
#[derive(Debug)]
pub struct Context {
    pub data_folder: DataFolder,
    pub session_name: SessionName,
    pub imports: Imports,
    pub practice: Practice,
    /// The results of background jobs.
    pub results: JobResults,
    pub run_lengths: RunLengths,
    /// The time of the latest event.
    pub now: Moment,
}

impl Context {
    pub const fn session(&self) -> &Session {
        self.practice.session()
    }

    /// Returns the grader for a poker question.
    pub fn grader(&self, quiz: &Quiz) -> Grader<'_> {
        self.practice.poker_grader(quiz, &self.results)
    }

    /// Returns a poker game as it is solved against the player's opponents there, once it is.
    pub fn solved_table(&self, game: &Game) -> Option<&SolvedTable> {
        self.practice.solved_table(game, &self.results)
    }

    /// Returns the job that [`Self::solved_table`] waits for.
    pub fn solve_job(&self, game: Game) -> Job {
        self.results.solve_job(game, self.opponents_in(&game))
    }

    /// Returns the strategy that advises the player in a poker spot, once it is solved.
    pub fn poker_strategy(&self, spot: Spot) -> Option<&solver::Strategy> {
        self.practice.poker_strategy(spot, &self.results)
    }

    /// Returns the jobs that [`Self::poker_strategy`] waits for: the table's solve, and then one of the spot
    /// itself if the tree lacks it.
    pub fn poker_strategy_jobs(&self, spot: Spot) -> Vec<Job> {
        let game = spot.game();
        let opponents = self.opponents_in(&game);
        let mut jobs = Vec::from_iter(self.results.spot_job(spot, opponents.as_ref()));
        if !game.is_real_table() {
            jobs.push(self.solve_job(game));
        }
        jobs
    }

    /// Says what the player is waiting for, while a spot of a poker game has no strategy.
    pub fn describe_wait(&self, game: &Game) -> String {
        self.results
            .describe_wait(game, self.opponents_in(game).as_ref())
    }

    pub fn opponents_in(&self, game: &Game) -> Option<OpponentModel> {
        self.session().settings.quiz.opponents_in(game)
    }

    /// Returns the player's index plays, or `None` until they have been computed.
    pub fn indices(&self, rules: Rules) -> Option<Vec<Index>> {
        let counting = &self.session().settings.counting;
        self.results.indices(rules, counting)
    }

    /// Returns the job that [`Self::indices`] waits for.
    pub fn indices_job(&self, rules: Rules) -> Job {
        let counting = &self.session().settings.counting;
        DeriveIndices::new(rules, counting, self.results.cache()).into()
    }

    /// Returns the player's way of counting, playing and betting, with as many other players as
    /// their table has. It is `None` until their index plays have been computed.
    pub fn strategy(&self, rules: Rules) -> Option<Strategy> {
        let counting = &self.session().settings.counting;
        let other_seats = self.session().blackjack.table.setup().other_seats;

        Some(Strategy::counting(
            counting.counter.clone(),
            self.indices(rules)?,
            counting.ramp.clone(),
            other_seats,
        ))
    }

    /// Returns the blackjack and poker games that the player has chosen.
    pub fn current_games(&self) -> CurrentGames<'_> {
        self.practice.current_games(&self.results)
    }

    /// Returns the planner of today's drill, once the player's record and the chart are ready.
    pub fn drill_planner(&self) -> Option<DrillPlanner<'_>> {
        self.practice
            .drill_planner(Topic::Today, &self.results, self.now.date)
    }

    /// Returns the player's progress in blackjack, once their record and the chart are ready.
    pub fn learning_path(&self) -> Option<LearningPath> {
        self.practice.learning_path(&self.results, self.now.date)
    }

    /// Returns the job that gives [`Self::current_games`] and [`Self::learning_path`] their index
    /// plays, if the player has got far enough to need them.
    pub fn coaching_job(&self) -> Option<Job> {
        let record = self.practice.player_record()?;
        if !record.needs_indices() {
            return None;
        }
        Some(self.indices_job(self.session().blackjack.chosen_rules()))
    }
}
