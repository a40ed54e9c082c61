//! A restricted Nash response (Johanson, Zinkevich and Bowling, 2007) to opponents of a style.
//!
//! A plain best response finds every small hole in a style, and plays absurdly. Here an opponent only
//! probably keeps to the style, and otherwise adapts, by doing what punishes the player most.
//!
//! There are two copies of the tree. In one, each seat learns the response to that [`Mixture`]. In the
//! other, each seat learns to punish a table of players who follow the response.

use rayon::prelude::*;

use super::mixture::Mixture;
use super::solver::Solver;
use super::tracking::apply_style;
use super::tree::{Decision, MIN_PARALLEL_DECISIONS, Node, NodeKind};
use crate::poker::game::BySeat;
use crate::poker::opponents::TrackerStats;
use crate::poker::solver::leaves::{EQUITY_REALISATION, EquityRealisation};
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::{FittedStyle, Strategy};

/// The solve starts from the equilibrium, so it needs fewer iterations than that did. With much fewer than
/// these, the replies to a 3-bet still swing between calling and raising with middling pairs.
const ITERATIONS: u32 = 120;

/// Reads the frequency of each branch of a decision.
type StrategyOf = fn(&Decision) -> Vec<PerClass>;

#[derive(Debug)]
pub struct ResponseSolver {
    response: Solver,
    punishment: Solver,
    /// What is known of each seat at the first decision.
    mixtures: BySeat<Mixture>,
    /// What flops are worth against the style.
    realisation: EquityRealisation,
    /// The statistics of a table that plays the style.
    pub stats: TrackerStats,
}

impl ResponseSolver {
    /// Starts from a solved tree that is [prepared](Solver::prepare_style) for a style.
    pub fn new(mut solved: Solver, style: &FittedStyle, mixtures: BySeat<Mixture>) -> Self {
        solved.restart(ITERATIONS);
        let punishment = solved.clone_without_style();
        let ranges = mixtures.each_ref().map(Mixture::styled_range);
        let stats = apply_style(&mut solved.root, ranges.each_ref(), style.ratios);
        Self {
            response: solved,
            punishment,
            mixtures,
            realisation: EQUITY_REALISATION.against_looseness(style.looseness),
            stats,
        }
    }

    pub fn progress(&self) -> f64 {
        self.response.progress()
    }

    /// Runs one iteration, and returns whether any remain.
    pub fn iterate(&mut self) -> bool {
        if self.response.is_revaluation_due() {
            self.assume_counter_strategy(Decision::average_strategy);
            self.assume_response(Decision::average_strategy);
            self.response.revalue_with_own_ranges(&self.realisation);
            self.punishment.revalue(&EQUITY_REALISATION);
        }

        self.assume_counter_strategy(Decision::current_strategy);
        self.response.update_regrets();
        self.assume_response(Decision::current_strategy);
        self.punishment.update_regrets()
    }

    /// Ends the solve, and returns the response in every spot that the tree reports.
    pub fn finish(mut self) -> Vec<Strategy> {
        self.assume_counter_strategy(Decision::average_strategy);
        self.response.into_strategies()
    }

    /// Runs the solve, and returns only the response at its first decision.
    pub fn first_strategy(mut self) -> Option<Strategy> {
        while self.iterate() {}
        self.assume_counter_strategy(Decision::average_strategy);
        self.response.into_first_strategy()
    }

    fn assume_counter_strategy(&mut self, strategy: StrategyOf) {
        let mixtures = self.mixtures.each_ref();
        assume(
            &mut self.response.root,
            &self.punishment.root,
            strategy,
            mixtures,
        );
    }

    fn assume_response(&mut self, strategy: StrategyOf) {
        let mixtures = self.mixtures.each_ref();
        assume(
            &mut self.punishment.root,
            &self.response.root,
            strategy,
            mixtures,
        );
    }
}

/// Makes the players of a subtree assume that the others play as in its `copy` in the other tree, mixed
/// with their style if the subtree has one.
fn assume(node: &mut Node, copy: &Node, strategy: StrategyOf, mixtures: BySeat<&Mixture>) {
    let (decision, same) = match (&mut node.kind, &copy.kind) {
        (NodeKind::Decision(decision), NodeKind::Decision(same)) => (decision, same),
        (NodeKind::Past(_, child), NodeKind::Past(_, same)) => {
            return assume(child, same, strategy, mixtures);
        }
        _ => return,
    };

    let seat = decision.seat.index();
    let frequencies = strategy(same);
    let in_parallel = node.decision_count >= MIN_PARALLEL_DECISIONS;
    let branches_per_task = if in_parallel { 1 } else { frequencies.len() };
    let branches = decision
        .branches
        .par_iter_mut()
        .zip(frequencies)
        .enumerate();
    branches
        .with_min_len(branches_per_task)
        .for_each(|(index, (branch, mut frequency))| {
            let mut mixtures = mixtures;
            let after;
            if let Some(styled) = &decision.styled {
                (frequency, after) = mixtures[seat].after_move(styled, index, &frequency);
                mixtures[seat] = &after;
            }
            branch.assumed_frequency = Some(Box::new(frequency));
            assume(
                &mut branch.child,
                &same.branches[index].child,
                strategy,
                mixtures,
            );
        });
}
