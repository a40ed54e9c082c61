//! An in-memory store of recent jobs' results.

use std::sync::Arc;

use super::solving::{PartialSolve, Solve, SolveSpot, SolveState};
use super::{Advise, DeriveIndices, Edge, FinishedJob, Job, OrderLessons, SolveChart, Work};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::RankedIndex;
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{CardCounts, Position, Rules};
use crate::poker::solver::{SolvedTable, Strategy};
use crate::poker::{Game, OpponentModel, Spot};
use crate::storage::SolutionCache;
use crate::text::percent;
use crate::training::Engines;
use crate::training::blackjack::{CountSettings, Hint};

/// The most results that are kept, which is more than all the screens need at once.
const MAX_RESULTS: usize = 32;

/// The most of those results that are solved poker games. They are large, and can be read again
/// from the cache on disk.
const MAX_SOLVED_GAMES: usize = 4;

/// The results of recent jobs, looked up by job.
#[derive(Debug)]
pub struct JobResults {
    /// The finished jobs, oldest first.
    kept: Vec<FinishedJob>,
    /// The poker solve that is in progress. It is so large that only one is kept.
    partial_solve: Option<PartialSolve>,
    cache: SolutionCache,
}

impl JobResults {
    pub const fn new(cache: SolutionCache) -> Self {
        Self {
            kept: Vec::new(),
            partial_solve: None,
            cache,
        }
    }

    pub const fn cache(&self) -> &SolutionCache {
        &self.cache
    }

    /// Returns the job that solves a game against some opponents. It continues any such solve that is in
    /// progress.
    pub fn solve_job(&self, game: Game, opponents: Option<OpponentModel>) -> Job {
        let resume_from = self.partial_solve_of(&game, opponents.as_ref());
        Job::from(Solve {
            game,
            resume_from: resume_from.cloned(),
            opponents,
            cache: self.cache.clone(),
        })
    }

    /// Returns the job that solves a spot, if it is at a real table, or its table is solved and the tree
    /// lacks it.
    pub fn spot_job(&self, spot: Spot, opponents: Option<&OpponentModel>) -> Option<Job> {
        if spot.game().is_real_table() {
            return Some(SolveSpot { spot, table: None }.into());
        }
        let table = self.shared_table(&spot.game(), opponents)?;
        if table.advice().strategy_at(spot).is_some() {
            return None;
        }
        let table = Some(Arc::clone(table));
        Some(SolveSpot { spot, table }.into())
    }

    fn shared_table(
        &self,
        game: &Game,
        opponents: Option<&OpponentModel>,
    ) -> Option<&Arc<SolvedTable>> {
        for (solve, state) in self.all_of_type::<Solve>() {
            if let SolveState::Complete(table) = state
                && solve.game == *game
                && solve.opponents.as_ref() == opponents
            {
                return Some(table);
            }
        }
        None
    }

    /// Says what the player is waiting for, while a spot has no strategy.
    pub fn describe_wait(&self, game: &Game, opponents: Option<&OpponentModel>) -> String {
        if self.table(game, opponents).is_some() || game.is_real_table() {
            return "Solving this spot…".into();
        }
        format!(
            "Solving this table: {}…",
            percent(self.solve_progress(game, opponents), 0)
        )
    }

    /// Returns the fraction of a game's solve that is done, or 0 if it is not in progress.
    pub fn solve_progress(&self, game: &Game, opponents: Option<&OpponentModel>) -> f64 {
        self.partial_solve_of(game, opponents)
            .map_or(0.0, |partial| partial.progress)
    }

    /// Returns the result of some work, if it is kept.
    pub fn get<W: Work>(&self, work: &W) -> Option<&W::Output> {
        self.all_of_type::<W>()
            .find(|(kept_work, _)| *kept_work == work)
            .map(|(_, output)| output)
    }

    /// Returns whether a job's result is kept.
    pub fn has(&self, job: &Job) -> bool {
        self.kept.iter().any(|finished| finished.job == *job)
    }

    /// Keeps a result. If that needs room, it drops the oldest result that is not `in_use`.
    pub fn keep(&mut self, finished: FinishedJob, in_use: &[Job]) {
        match finished.downcast::<Solve>() {
            Some((_, SolveState::InProgress(partial))) => {
                self.partial_solve = Some(PartialSolve::clone(partial));
                return;
            }
            Some((solve, SolveState::Complete(_))) => {
                if self
                    .partial_solve_of(&solve.game, solve.opponents.as_ref())
                    .is_some()
                {
                    self.partial_solve = None;
                }
            }
            None => self.drop_partial_solve_if_unused(in_use),
        }

        self.make_room_for(&finished, in_use);
        self.kept.push(finished);
    }

    fn drop_partial_solve_if_unused(&mut self, in_use: &[Job]) {
        let Some(partial) = &self.partial_solve else {
            return;
        };

        let is_used = in_use
            .iter()
            .filter_map(Job::downcast::<Solve>)
            .any(|solve| solve.game == partial.game);
        if !is_used {
            self.partial_solve = None;
        }
    }

    /// Drops one old result if `new` would pass a limit. A result in use is never dropped, so the
    /// limits can be passed.
    fn make_room_for(&mut self, new: &FinishedJob, in_use: &[Job]) {
        let is_solved_game = |finished: &FinishedJob| finished.downcast::<Solve>().is_some();
        let is_unused = |finished: &FinishedJob| !in_use.contains(&finished.job);
        let solved_games = self.all_of_type::<Solve>().count();

        let index_to_drop = if is_solved_game(new) && solved_games >= MAX_SOLVED_GAMES {
            self.kept
                .iter()
                .position(|old| is_unused(old) && is_solved_game(old))
        } else if self.kept.len() >= MAX_RESULTS {
            self.kept.iter().position(is_unused)
        } else {
            None
        };

        if let Some(index) = index_to_drop {
            self.kept.remove(index);
        }
    }

    fn partial_solve_of(
        &self,
        game: &Game,
        opponents: Option<&OpponentModel>,
    ) -> Option<&PartialSolve> {
        self.partial_solve
            .as_ref()
            .filter(|partial| partial.game == *game && partial.opponents.as_ref() == opponents)
    }

    fn all_of_type<W: Work>(&self) -> impl Iterator<Item = (&W, &W::Output)> {
        self.kept.iter().filter_map(FinishedJob::downcast::<W>)
    }
}

impl Engines for JobResults {
    fn hint(&self, position: Position) -> Option<&Result<Hint, UnplayableError>> {
        self.get(&Advise(position))
    }

    fn edge(&self, rules: Rules, shoe: CardCounts) -> Option<Result<f64, UnplayableError>> {
        self.get(&Edge(rules, shoe)).copied()
    }

    fn basic_chart(&self, rules: Rules) -> Option<&Chart> {
        self.get(&SolveChart::basic(rules))?.as_ref().ok()
    }

    fn rules_of_thumb(&self, rules: Rules) -> Option<&[RuleOfThumb]> {
        self.get(&OrderLessons(rules))?.as_deref().ok()
    }

    fn ranked_indices(&self, rules: Rules, counting: &CountSettings) -> Option<&[RankedIndex]> {
        let work = DeriveIndices::new(rules, counting, &self.cache);
        self.get(&work)?.as_deref().ok()
    }

    fn table(&self, game: &Game, opponents: Option<&OpponentModel>) -> Option<&SolvedTable> {
        self.shared_table(game, opponents).map(Arc::as_ref)
    }

    fn strategy(&self, spot: Spot, opponents: Option<&OpponentModel>) -> Option<&Strategy> {
        for (solve, strategy) in self.all_of_type::<SolveSpot>() {
            if solve.spot == spot && solve.opponents() == opponents {
                return strategy.as_ref();
            }
        }
        let table = self.table(&spot.game(), opponents)?;
        table.advice().strategy_at(spot)
    }
}
