//! A restricted Nash response (Johanson, Zinkevich and Bowling, 2007) to opponents of a style.
//!
//! A plain best response finds every small hole in a style, and plays absurdly. Here an opponent only
//! probably keeps to the style, and otherwise adapts, by doing what punishes the player most.
//!
//! There are two copies of the tree. In one, each seat learns the response to that [`Mixture`]. In the
//! other, each seat learns to punish a table of players who follow the response.
//!
//! The threat of punishment is what keeps the response from opening every hand. But an opponent who has
//! in fact re-raised is far likelier to have a good hand than to be carrying out that threat with any two
//! cards. So the tree is solved in stages, one raise at a time. Once a stage is settled, its moves are read
//! as the style or the equilibrium would make them, but for a few light 3-bets.

use rayon::prelude::*;

use super::mixture::Mixture;
use super::solver::Solver;
use super::styled_play::StyledDecision;
use super::tracking::apply_style;
use super::tree::{Decision, MIN_PARALLEL_DECISIONS, Node, NodeKind, Settled};
use crate::poker::game::BySeat;
use crate::poker::opponents::{TrackedTurn, TrackerStats};
use crate::poker::solver::leaves::{EQUITY_REALISATION, EquityRealisation};
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::{FittedStyle, Strategy};

/// The iterations of each stage. The last stage takes in all the later raises too. The solve starts from
/// the equilibrium, so it needs fewer iterations than that did.
const STAGE_ITERATIONS: [u32; 4] = [70, 40, 40, 30];

/// The iterations for a single decision, which needs only one stage.
const SINGLE_STAGE_ITERATIONS: u32 = 120;

/// Of the opponents who adapt, the share that is still taken to punish an open once that stage is settled.
/// Without them, an opener would fold to nearly every 3-bet.
const LIGHT_THREE_BETTORS: f32 = 0.04;

/// The same for a tight button against the cutoff, from which the response steals with many more hands. Both
/// keep the cutoff's folds under 80%.
const LIGHT_THREE_BETTORS_AGAINST_WIDE_STEAL: f32 = 0.11;

/// Reads the frequency of each branch of a decision.
type StrategyOf = fn(&Decision) -> Vec<PerClass>;

#[derive(Debug)]
pub struct ResponseSolver {
    response: Solver,
    punishment: Solver,
    /// What is known of each seat at the first decision.
    mixtures: BySeat<Mixture>,
    /// An index into [`STAGE_ITERATIONS`].
    stage: usize,
    /// The response in the stages that are over.
    settled: Vec<Strategy>,
    is_style_tight: bool,
    /// What flops are worth against the style.
    realisation: EquityRealisation,
    /// The statistics of a table that plays the style.
    pub stats: TrackerStats,
}

impl ResponseSolver {
    /// Starts from a solved tree that is [prepared](Solver::prepare_style) for a style.
    pub fn new(mut solved: Solver, style: &FittedStyle, mixtures: BySeat<Mixture>) -> Self {
        solved.restart(STAGE_ITERATIONS[0]);
        let punishment = solved.clone_without_style();
        let ranges = mixtures.each_ref().map(Mixture::styled_range);
        let stats = apply_style(&mut solved.root, ranges.each_ref(), style.ratios);
        Self {
            response: solved,
            punishment,
            mixtures,
            stage: 0,
            settled: Vec::new(),
            is_style_tight: style.is_tight(),
            realisation: EQUITY_REALISATION.against_looseness(style.looseness),
            stats,
        }
    }

    pub fn progress(&self) -> f64 {
        (self.stage as f64 + self.response.progress()) / STAGE_ITERATIONS.len() as f64
    }

    /// Runs one iteration, and returns whether any remain.
    pub fn iterate(&mut self) -> bool {
        if self.iterate_stage() {
            return true;
        }
        let has_next_stage = self.stage + 1 < STAGE_ITERATIONS.len();
        if has_next_stage {
            self.settle_stage();
        }
        has_next_stage
    }

    /// Keeps the response at this stage's decisions, and starts the next stage.
    fn settle_stage(&mut self) {
        self.assume_counter_strategy(Decision::average_strategy);
        self.response.write_reports();
        self.response.root.for_each_decision(&mut |decision| {
            if stage_of(decision) == self.stage {
                let still_punishing = light_three_bettors(&decision.turn, self.is_style_tight);
                decision.settled = Some(Settled { still_punishing });
                self.settled.extend(decision.report.take());
            }
        });

        self.stage += 1;
        self.restart(STAGE_ITERATIONS[self.stage]);
    }

    fn restart(&mut self, iterations: u32) {
        self.response.restart(iterations);
        self.punishment.restart(iterations);
    }

    /// Runs one iteration, and returns whether any remain in this stage.
    fn iterate_stage(&mut self) -> bool {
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
        self.settled.extend(self.response.into_strategies());
        self.settled
    }

    /// Runs the solve, and returns only the response at its first decision.
    pub fn first_strategy(mut self) -> Option<Strategy> {
        self.restart(SINGLE_STAGE_ITERATIONS);
        while self.iterate_stage() {}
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

/// A decision's stage is the number of raises before it, plus one if the pot was limped.
fn stage_of(decision: &Decision) -> usize {
    decision.turn.raises + usize::from(decision.turn.is_limped)
}

fn light_three_bettors(turn: &TrackedTurn, is_style_tight: bool) -> f32 {
    if !turn.faces_open() {
        0.0
    } else if is_style_tight && turn.is_button_against_cutoff() {
        LIGHT_THREE_BETTORS_AGAINST_WIDE_STEAL
    } else {
        LIGHT_THREE_BETTORS
    }
}

/// Turns the frequencies that punish the response into those of all who adapt at a settled decision.
///
/// A rare call is read as wider than it is, so the frequencies may add up to more than 1. That only weighs the
/// lines that follow, since no earlier decision is still being solved.
fn blend_with_equilibrium(frequencies: &mut [PerClass], styled: &StyledDecision, settled: Settled) {
    for (index, frequency) in frequencies.iter_mut().enumerate() {
        let usual = styled.frequency_if_adapting(index, styled.balanced_frequency(index));
        frequency.update_with(usual, |punishing, usual| {
            usual + settled.still_punishing * (punishing - usual)
        });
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
    let mut frequencies = strategy(same);
    if let (Some(styled), Some(settled)) = (&decision.styled, decision.settled) {
        blend_with_equilibrium(&mut frequencies, styled, settled);
    }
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
