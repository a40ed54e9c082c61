//! The imported decisions that wait for their games to be solved, and their grading.

use std::collections::HashSet;

use jiff::Timestamp;

use super::Import;
use super::waiting::Waiting;
use crate::poker::Game;
use crate::poker::solver::Solution;
use crate::training::{Decision, DecisionId};

/// The most decisions that are graded between two saves.
const MAX_BATCH_SIZE: usize = 2000;

/// The decisions that are graded in one game.
#[derive(Debug)]
struct GameQueue {
    game: Game,
    /// How many have been queued, including those that have been graded since.
    total: usize,
    waiting: Vec<Waiting>,
}

/// Imported decisions, grouped by the game that must be solved to grade them.
#[derive(Debug, Default)]
pub struct GradingQueue {
    games: Vec<GameQueue>,
    /// Every decision that has been queued. An import that began before they were graded may find
    /// the same ones again.
    queued: HashSet<DecisionId>,
}

impl GradingQueue {
    /// Moves an import's decisions into the queue. Any of its hands that were queued before no
    /// longer count as new in `import`.
    pub fn add(&mut self, import: &mut Import) {
        if self.next_game().is_none() {
            self.games.clear();
        }

        for mut decisions in std::mem::take(&mut import.waiting) {
            decisions.retain(|decision| self.queued.insert(decision.id()));
            if decisions.is_empty() {
                import.new = import.new.saturating_sub(1);
            }
            for decision in decisions {
                self.push(decision);
            }
        }
    }

    fn push(&mut self, decision: Waiting) {
        let game = decision.solved.game();
        match self.games.iter_mut().find(|queue| queue.game == game) {
            Some(queue) => {
                queue.total += 1;
                queue.waiting.push(decision);
            }
            None => self.games.push(GameQueue {
                game,
                total: 1,
                waiting: vec![decision],
            }),
        }
    }

    /// Each game, with how many decisions have been queued for it.
    pub fn games(&self) -> impl Iterator<Item = (Game, usize)> {
        self.games.iter().map(|queue| (queue.game, queue.total))
    }

    /// How many games have had all their decisions graded.
    pub fn games_done(&self) -> usize {
        self.games
            .iter()
            .filter(|queue| queue.waiting.is_empty())
            .count()
    }

    /// The game to solve next, if any decision still waits.
    pub fn next_game(&self) -> Option<Game> {
        self.games
            .iter()
            .find(|queue| !queue.waiting.is_empty())
            .map(|queue| queue.game)
    }

    /// Grades a batch of the decisions that wait for this solution.
    pub fn grade(&mut self, solution: &Solution, now: Timestamp) -> Vec<Decision> {
        let queue = self
            .games
            .iter_mut()
            .find(|queue| queue.game == solution.game);
        let Some(queue) = queue else {
            return Vec::new();
        };

        let batch_size = queue.waiting.len().min(MAX_BATCH_SIZE);
        let batch = queue.waiting.drain(..batch_size);
        batch
            .filter_map(|decision| decision.graded(solution, now))
            .collect()
    }
}
