//! Solving a spot that the table's solution lacks, because its line is rare or has sizes of its own.
//!
//! Every seat keeps the range with which it got there, and only the rest of the hand is solved, with
//! the real amounts. This is known as unsafe subgame solving. The range of a raise with a new size
//! adapts to that size, as [`PastMove`] describes.

use std::collections::HashMap;

use super::mixture::Mixture;
use super::past_move::PastMove;
use super::response::ResponseSolver;
use super::solver::Solver;
use super::styled_play::StyledDecision;
use crate::poker::game::BySeat;
use crate::poker::solver::results::{Exploit, Solution, Strategy};
use crate::poker::tree::amounts_apart;
use crate::poker::{Bet, DecisionPoint, Line, Move, Spot};

/// Sizes that are less than about 10% apart have the same range, which saves a solve.
const MIN_SIZE_DISTANCE: f64 = 0.08;

/// The subgames of one table that have been solved. Lines that begin alike share them.
#[derive(Debug)]
pub struct Subgames<'a> {
    table: &'a Solution,
    /// Each subgame, by the spot that it starts with.
    solved: HashMap<Spot, Subgame>,
}

#[derive(Debug)]
struct Subgame {
    past_moves: Vec<PastMove>,
    solution: Solution,
}

/// How far a line has been followed.
#[derive(Default)]
struct Path {
    past_moves: Vec<PastMove>,
    /// The start of the latest subgame on the way, if there has been one.
    subgame: Option<Spot>,
}

impl<'a> Subgames<'a> {
    pub fn new(table: &'a Solution) -> Self {
        Self {
            table,
            solved: HashMap::new(),
        }
    }

    /// The strategy for this very spot of the table's game, which is solved if need be.
    pub fn strategy(&mut self, spot: Spot) -> Option<Strategy> {
        let mut path = self.path_to(spot)?;
        self.strategy_on(&mut path, spot).cloned()
    }

    /// The strategy that advises the player in a spot: the response to the opponents' style if they have
    /// one, and otherwise the equilibrium.
    pub fn advice(&mut self, spot: Spot, exploit: Option<&Exploit>) -> Option<Strategy> {
        match exploit {
            Some(exploit) => self.response(spot, exploit),
            None => self.strategy(spot),
        }
    }

    fn response(&mut self, spot: Spot, exploit: &Exploit) -> Option<Strategy> {
        if let Some(response) = exploit.response.strategy_at(spot) {
            return Some(response.clone());
        }

        let (past_moves, mixtures) = self.styled_past_moves(spot, exploit)?;
        let mut solver = Solver::for_subgame(spot, &past_moves);
        solver.iterate_to_end();
        solver.prepare_style();
        let response = ResponseSolver::new(solver, &exploit.style, mixtures).first_strategy()?;
        Some(response.compared_with(&self.strategy(spot)?))
    }

    /// The moves that led to a spot, with the ranges that opponents of a style make them with, and
    /// what those moves say of each opponent.
    fn styled_past_moves(
        &mut self,
        spot: Spot,
        exploit: &Exploit,
    ) -> Option<(Vec<PastMove>, BySeat<Mixture>)> {
        let mut past_moves = self.path_to(spot)?.past_moves;
        past_moves.retain(|past| past.choice != Move::Fold);
        let mut turns = DecisionPoint::new(spot).earlier_turns();
        turns.retain(|&(_, choice)| choice != Move::Fold);

        let mut mixtures = Mixture::before_any_move(&exploit.style);
        for (past, (turn, _)) in past_moves.iter_mut().zip(turns) {
            if past.seat == spot.seat() {
                if let Some(response) = exploit.response.strategy_at(turn) {
                    past.include_hands_of(response);
                }
                continue;
            }

            let mixture = &mut mixtures[past.seat.index()];
            let mut styled = StyledDecision::from_strategy(&self.strategy(turn)?);
            styled.play(&mixture.styled_range(), exploit.style.ratios);
            if let Some(index) = styled.index_of(past.choice) {
                let adapted = styled.frequency_if_adapting(index, &past.frequency);
                (past.frequency, *mixture) = mixture.after_move(&styled, index, adapted);
            }
        }
        Some((past_moves, mixtures))
    }

    fn path_to(&mut self, spot: Spot) -> Option<Path> {
        let mut path = Path::default();
        for [before, after] in spot.line().steps(&self.table.game).array_windows() {
            self.follow(before, after, &mut path)?;
        }
        Some(path)
    }

    /// Extends a path by the action that leads from one line to the next.
    fn follow(&mut self, before: &Line, after: &Line, path: &mut Path) -> Option<()> {
        let turn = self.next_turn(before)?;
        let bet = after.bet_since(before);
        // A fold says too little of the cards to be worth a solve.
        if bet == Bet::Fold && self.known_strategy(path, turn).is_none() {
            return Some(());
        }

        // A call that the game rules out, such as a limp, is made with the hands that would raise.
        let menu = DecisionPoint::new(turn).menu;
        let (choice, offered) = menu.nearest(bet).unwrap_or((Move::Raise, bet));
        let distance = match (bet.raise_size(), offered.raise_size()) {
            (Some(size), Some(offered_size)) => amounts_apart(size, offered_size),
            _ => 0.0,
        };

        let strategy = self.strategy_on(path, turn)?;
        if distance < MIN_SIZE_DISTANCE {
            path.past_moves.push(PastMove::new(strategy, choice));
        } else {
            path.past_moves
                .push(PastMove::with_new_size(strategy, choice, distance));
            self.enter_subgame(path, self.next_turn(after)?);
        }
        Some(())
    }

    fn next_turn(&self, line: &Line) -> Option<Spot> {
        Spot::new(&self.table.game, line, line.betting.actor?).ok()
    }

    /// The strategy at the end of a path. If there is none yet, a subgame is solved from there.
    fn strategy_on(&mut self, path: &mut Path, turn: Spot) -> Option<&Strategy> {
        if self.known_strategy(path, turn).is_none() {
            self.enter_subgame(path, turn);
        }
        self.known_strategy(path, turn)
    }

    fn known_strategy(&self, path: &Path, turn: Spot) -> Option<&Strategy> {
        let solution = match path.subgame {
            Some(start) => &self.solved[&start].solution,
            None => self.table,
        };
        solution.strategy_at(turn)
    }

    fn enter_subgame(&mut self, path: &mut Path, start: Spot) {
        let subgame = self.solved.entry(start).or_insert_with(|| {
            let equilibrium = Solver::for_subgame(start, &path.past_moves).run();
            Subgame {
                past_moves: equilibrium.past_moves(),
                solution: equilibrium.into_solution(),
            }
        });
        path.past_moves.clone_from(&subgame.past_moves);
        path.subgame = Some(start);
    }
}
