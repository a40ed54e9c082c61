//! The results that have come back.

use super::solving::Underway;
use super::{
    Advise, DeriveIndices, Edge, Finished, Job, OrderLessons, Solve, SolveChart, Solved, Work,
};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::RankedIndex;
use crate::blackjack::exact::Unplayable;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{CardCounts, Position, Rules};
use crate::poker::solver::{Opponents, Solution};
use crate::poker::{Game, Style};
use crate::storage::SolutionCache;
use crate::training::Engines;
use crate::training::blackjack::{CountSettings, Hint};

/// The latest results, by their jobs.
#[derive(Debug)]
pub struct Results {
    kept: Vec<Finished>,
    /// The poker game that is part solved, which is too large to keep for more than one.
    underway: Option<(Game, Underway)>,
    cache: SolutionCache,
}

impl Results {
    /// The most results that are kept, which is more than all the screens want at once.
    const MOST: usize = 32;

    /// The most of those that are solved poker games, which are large, and on the shelf anyway.
    const MOST_GAMES: usize = 4;

    pub const fn new(shelf: SolutionCache) -> Self {
        Self {
            kept: Vec::new(),
            underway: None,
            cache: shelf,
        }
    }

    pub const fn cache(&self) -> &SolutionCache {
        &self.cache
    }

    /// The job that solves a game, and works out how its opponents play. It goes on from where it has got to.
    pub fn solve(&self, game: Game, opponents: Option<Style>) -> Job {
        Solve {
            game,
            opponents,
            shelf: self.cache.clone(),
            so_far: self.underway(&game).cloned(),
        }
        .into()
    }

    /// The job that gives a game's equilibrium. Any solve of the game that is already kept will do.
    pub fn solve_equilibrium(&self, game: Game) -> Job {
        let is_of_game = |kept: &&Finished| {
            kept.job
                .of::<Solve>()
                .is_some_and(|solve| solve.game == game)
        };
        match self.kept.iter().find(is_of_game) {
            Some(kept) => kept.job.clone(),
            None => self.solve(game, None),
        }
    }

    fn underway(&self, game: &Game) -> Option<&Underway> {
        self.underway
            .as_ref()
            .filter(|(begun, _)| begun == game)
            .map(|(_, underway)| underway)
    }

    /// The share of a game's solve that is done, until all of it is.
    pub fn progress(&self, game: &Game) -> f64 {
        self.underway(game)
            .map_or(0.0, |underway| underway.progress)
    }

    pub fn get<W: Work>(&self, work: &W) -> Option<&W::Output> {
        self.kept
            .iter()
            .filter_map(Finished::of::<W>)
            .find(|(done, _)| *done == work)
            .map(|(_, output)| output)
    }

    pub fn has(&self, job: &Job) -> bool {
        self.kept.iter().any(|finished| finished.job == *job)
    }

    /// Keeps a result, making room by dropping the oldest that is not `in_use`.
    pub fn keep(&mut self, finished: Finished, in_use: &[Job]) {
        let is_game = |kept: &Finished| kept.of::<Solve>().is_some();
        match finished.of::<Solve>() {
            Some((solve, Solved::Partly(underway))) => {
                return self.underway = Some((solve.game, underway.clone()));
            }
            Some((solve, Solved::Wholly { .. })) => {
                self.underway.take_if(|(begun, _)| *begun == solve.game)
            }
            None => self.underway.take_if(|(begun, _)| {
                !in_use
                    .iter()
                    .filter_map(Job::of::<Solve>)
                    .any(|solve| solve.game == *begun)
            }),
        };
        let has_games_to_spare = is_game(&finished)
            && self.kept.iter().filter(|kept| is_game(kept)).count() >= Self::MOST_GAMES;
        let spare = self
            .kept
            .iter()
            .position(|kept| !in_use.contains(&kept.job) && (is_game(kept) || !has_games_to_spare));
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

    fn edge(&self, rules: Rules, shoe: CardCounts) -> Option<Result<f64, Unplayable>> {
        self.get(&Edge(rules, shoe)).copied()
    }

    fn basic_chart(&self, rules: Rules) -> Option<&Chart> {
        self.get(&SolveChart::basic(rules))?.as_ref().ok()
    }

    fn rules_of_thumb(&self, rules: Rules) -> Option<&[RuleOfThumb]> {
        self.get(&OrderLessons(rules))?.as_deref().ok()
    }

    fn ranked_indices(&self, rules: Rules, counting: &CountSettings) -> Option<&[RankedIndex]> {
        self.get(&DeriveIndices::new(rules, counting, &self.cache))?
            .as_deref()
            .ok()
    }

    fn solution(&self, game: &Game) -> Option<&Solution> {
        self.kept
            .iter()
            .filter_map(Finished::of::<Solve>)
            .find_map(|(_, solved)| match solved {
                Solved::Wholly { equilibrium, .. } if equilibrium.game == *game => {
                    Some(&**equilibrium)
                }
                _ => None,
            })
    }

    fn opponents(&self, game: &Game, style: Option<Style>) -> Option<Opponents<'_>> {
        if style.is_none() {
            return self.solution(game).map(Opponents::balanced);
        }
        self.kept.iter().filter_map(Finished::of::<Solve>).find_map(
            |(solve, solved)| match solved {
                Solved::Wholly {
                    exploit: Some(exploit),
                    ..
                } if solve.game == *game && solve.opponents == style => {
                    Some(Opponents::styled(exploit))
                }
                _ => None,
            },
        )
    }
}
