//! The imported decisions that wait for their games to be solved, and their grading.

use std::collections::HashSet;

use jiff::Timestamp;

use super::Import;
use super::waiting::Waiting;
use crate::poker::Game;
use crate::poker::solver::Solution;
use crate::training::{Decision, DecisionId};

/// The most decisions that are graded between two saves.
const BATCH: usize = 2000;

/// The decisions that are graded in one game.
#[derive(Debug)]
struct GameQueue {
    game: Game,
    /// How many have been queued, those that are graded by now included.
    total: usize,
    waiting: Vec<Waiting>,
}

#[derive(Debug, Default)]
pub struct GradingQueue {
    games: Vec<GameQueue>,
    /// Every decision that has been queued. An import that began meanwhile may have found the same ones.
    queued: HashSet<DecisionId>,
}

impl GradingQueue {
    /// Takes an import's decisions. Its hands that are in the queue already no longer count as new.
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

    /// Each game, with how many decisions it grades.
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
        let Some(queue) = self
            .games
            .iter_mut()
            .find(|queue| queue.game == solution.game)
        else {
            return Vec::new();
        };
        let batch = queue.waiting.drain(..BATCH.min(queue.waiting.len()));
        batch
            .filter_map(|decision| decision.graded(solution, now))
            .collect()
    }
}
