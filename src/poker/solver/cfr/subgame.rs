//! Solving a line that has sizes of its own.
//!
//! The whole table is solved once. Where a line leaves that tree, every seat keeps the range with
//! which it got there, and the raiser gets the range of the nearest size. Only the rest of the hand
//! is then solved, with the real amounts. This is known as unsafe subgame solving: it takes the
//! earlier ranges as given.

use std::collections::HashMap;

use super::solver::Solver;
use super::tree::PastMove;
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::{Solution, Strategy};
use crate::poker::{Bet, DecisionPoint, Line, Move, Seat, Spot};

/// The subgames of one table that have been solved. Lines that begin alike share them.
#[derive(Debug)]
pub struct Subgames<'a> {
    table: &'a Solution,
    /// The solution that follows each line whose last raise has a size of its own.
    solved: HashMap<Vec<(Seat, Bet)>, Solution>,
}

impl<'a> Subgames<'a> {
    pub fn new(table: &'a Solution) -> Self {
        Self {
            table,
            solved: HashMap::new(),
        }
    }

    /// The strategy for the very spot at the end of a line, which is solved if need be.
    ///
    /// Returns `None` if the line leaves the tree by more than its sizes, as with a fourth player
    /// in the pot.
    pub fn strategy(&mut self, line: &Line) -> Option<Strategy> {
        let game = self.table.game;
        let mut past_moves = Vec::new();
        let mut last_own_size = Vec::new();

        for [before, after] in line.steps(&game).array_windows() {
            let seat = before.betting.actor?;
            let bet = after.bet_since(before);
            let spot = Spot::new(&game, before, seat).ok()?;
            let Some(strategy) = self.solution_after(&last_own_size).strategy_at(spot) else {
                // The tree has no room for this seat, so its fold says nothing of its cards.
                if bet == Bet::Fold {
                    continue;
                }
                return None;
            };

            let (choice, offered) = DecisionPoint::new(spot).menu.nearest(bet)?;
            past_moves.push(past_move(strategy, choice));
            if offered != bet {
                last_own_size = after.bets.clone();
                self.solved.entry(after.bets.clone()).or_insert_with(|| {
                    Solver::for_subgame(&game, &past_moves, after)
                        .run(|_| ())
                        .into_solution()
                });
            }
        }

        let spot = Spot::new(&game, line, line.betting.actor?).ok()?;
        self.solution_after(&last_own_size)
            .strategy_at(spot)
            .cloned()
    }

    fn solution_after(&self, bets: &[(Seat, Bet)]) -> &Solution {
        self.solved.get(bets).unwrap_or(self.table)
    }
}

fn past_move(strategy: &Strategy, choice: Move) -> PastMove {
    PastMove {
        seat: strategy.spot.seat(),
        choice,
        frequency: PerClass::from_fn(|hand| strategy.likelihood(hand, choice).min(1.0) as f32),
    }
}
