//! The results that have come back.

use super::engines::{Advise, DeriveIndices, Edge, OrderLessons, SolveChart};
use super::solving::{Solve, Solved, Underway};
use super::{Finished, Job, Work};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::RankedIndex;
use crate::blackjack::exact::Unplayable;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{Counts, Position, Rules};
use crate::poker::Game;
use crate::poker::solver::Solution;
use crate::storage::Shelf;
use crate::training::{CountSettings, Engines, Hint};

/// The latest results, by their jobs.
#[derive(Debug)]
pub struct Results {
    kept: Vec<Finished>,
    /// The poker game that is part solved, which is too large to keep for more than one.
    underway: Option<(Game, Underway)>,
    shelf: Shelf,
}

impl Results {
    /// The most results that are kept, which is more than all the screens want at once.
    const MOST: usize = 32;

    /// The most of those that are solved poker games, which are large, and on the shelf anyway.
    const MOST_GAMES: usize = 4;

    pub const fn new(shelf: Shelf) -> Self {
        Self { kept: Vec::new(), underway: None, shelf }
    }

    /// The job that solves a game, going on from where it has got to.
    pub fn solve(&self, game: Game) -> Job {
        Solve { game, shelf: self.shelf.clone(), so_far: self.underway(&game).cloned() }.into()
    }

    fn underway(&self, game: &Game) -> Option<&Underway> {
        self.underway.as_ref().filter(|(begun, _)| begun == game).map(|(_, underway)| underway)
    }

    /// The share of a game's solve that is done, until all of it is.
    pub fn progress(&self, game: &Game) -> f64 {
        self.underway(game).map_or(0.0, |underway| underway.progress)
    }

    pub fn get<W: Work>(&self, work: &W) -> Option<&W::Output> {
        self.kept.iter().filter_map(Finished::of::<W>).find(|(done, _)| *done == work).map(|(_, output)| output)
    }

    pub fn has(&self, job: &Job) -> bool {
        self.kept.iter().any(|finished| finished.job == *job)
    }

    /// Keeps a result, making room by dropping the oldest that is not `in_use`.
    pub fn keep(&mut self, finished: Finished, in_use: &[Job]) {
        let is_game = |kept: &Finished| kept.of::<Solve>().is_some();
        match finished.of::<Solve>() {
            Some((solve, Solved::Partly(underway))) => return self.underway = Some((solve.game, underway.clone())),
            Some((solve, Solved::Wholly(_))) => self.underway.take_if(|(begun, _)| *begun == solve.game),
            None => self
                .underway
                .take_if(|(begun, _)| !in_use.iter().filter_map(Job::of::<Solve>).any(|solve| solve.game == *begun)),
        };
        let has_games_to_spare =
            is_game(&finished) && self.kept.iter().filter(|kept| is_game(kept)).count() >= Self::MOST_GAMES;
        let spare =
            self.kept.iter().position(|kept| !in_use.contains(&kept.job) && (is_game(kept) || !has_games_to_spare));
        if let Some(spare) = spare.filter(|_| has_games_to_spare || self.kept.len() >= Self::MOST) {
            self.kept.remove(spare);
        }
        self.kept.push(finished);
    }
}

impl Engines for Results {
    fn hint(&self, position: Position) -> Option<&Result<Hint, Unplayable>> {
        self.get(&Advise(position))
    }

    fn edge(&self, rules: Rules, shoe: Counts) -> Option<Result<f64, Unplayable>> {
        self.get(&Edge(rules, shoe)).copied()
    }

    fn basic_chart(&self, rules: Rules) -> Option<&Chart> {
        self.get(&SolveChart::basic(rules))?.as_ref().ok()
    }

    fn rules_of_thumb(&self, rules: Rules) -> Option<&[RuleOfThumb]> {
        self.get(&OrderLessons(rules))?.as_deref().ok()
    }

    fn ranked_indices(&self, rules: Rules, counting: &CountSettings) -> Option<&[RankedIndex]> {
        self.get(&DeriveIndices::new(rules, counting))?.as_deref().ok()
    }

    fn solution(&self, game: &Game) -> Option<&Solution> {
        self.kept.iter().filter_map(Finished::of::<Solve>).find_map(|(_, solved)| match solved {
            Solved::Wholly(solution) if solution.game == *game => Some(&**solution),
            _ => None,
        })
    }
}
