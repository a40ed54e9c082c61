//! The pre-flop game tree, with the regrets and strategies that CFR keeps at each decision.

use rayon::prelude::*;

use super::past_move::PastMove;
use super::penalty::Penalties;
use super::schedule::Schedule;
use super::styled_play::StyledDecision;
use crate::poker::game::BySeat;
use crate::poker::opponents::TrackedTurn;
use crate::poker::solver::leaves::{Gains, MultiwayPot, PayoutModel, Showdown};
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::{Strategy, margin};
use crate::poker::tree::TreeNode;
use crate::poker::{Move, Seat, Spot};

/// A subtree with fewer decisions than this is not worth splitting between threads. It trades the
/// cost of a task against idle cores, and was chosen by judgement.
pub const MIN_PARALLEL_DECISIONS: usize = 400;

/// The regularisation as a share of the margin. It is under 1, so that every move that is mixed in is
/// clearly right. It was set by comparison with full solvers.
const REGULARISATION_IN_MARGINS: f32 = 0.8;

/// Not zero, so that the average strategy is uniform before the first iteration.
const INITIAL_STRATEGY_SUM: f32 = 1e-9;

#[derive(Debug, Clone)]
pub struct Node {
    pub has_folded: BySeat<bool>,
    /// Each seat's EV from here, over all ranges. It is the value of any hand that has folded.
    pub gains: Gains,
    /// The probability that everyone who is still to act folds.
    pub all_fold_probability: f32,
    /// The number of decisions in this subtree.
    pub decision_count: usize,
    pub kind: NodeKind,
}

#[derive(Debug, Clone)]
pub enum NodeKind {
    Decision(Box<Decision>),
    Showdown(Box<Showdown>),
    Multiway(Box<MultiwayPot>),
    /// A move before a subgame, and the node that follows it.
    Past(Box<PastMove>, Box<Node>),
    /// All but one player have folded.
    Uncontested,
}

#[derive(Debug, Clone)]
pub struct Decision {
    pub seat: Seat,
    pub turn: TrackedTurn,
    /// The pot that the player can win, in big blinds.
    pub pot: f64,
    /// The [`margin`] for that pot.
    pub margin: f64,
    /// See [`RegretUpdate::regularisation`](super::regret::RegretUpdate::regularisation).
    pub regularisation: f32,
    /// The spot, if enough of what follows it is in the tree to report it.
    pub spot: Option<Box<Spot>>,
    /// The probability that a hand reaches this decision.
    pub reach: f64,
    pub schedule: Schedule,
    pub branches: Vec<Branch>,
    pub penalties: Penalties,
    pub settled: Option<Settled>,
    /// How opponents of a style play here, once that is being worked out.
    pub styled: Option<Box<StyledDecision>>,
    /// The finished strategy, from when it is reported until the solution collects it.
    pub report: Option<Strategy>,
}

/// Marks a decision whose [response](super::response) is final, so that later iterations leave it as it is.
#[derive(Debug, Clone, Copy)]
pub struct Settled {
    /// Of the opponents who adapt, the share that is taken to punish here. The rest play the equilibrium.
    pub still_punishing: f32,
}

/// One move at a decision.
#[derive(Debug, Clone)]
pub struct Branch {
    pub choice: Move,
    /// Whether the move is a call that the strongest hands [sometimes make](super::call_ranges).
    pub has_slow_play: bool,
    /// The current strategy: how often each class makes the move.
    pub frequency: PerClass,
    /// The discounted sum of the regrets for not having made the move.
    pub regret: PerClass,
    /// The weighted sum of past frequencies. Normalised, it is the average strategy.
    pub strategy_sum: PerClass,
    /// How often the other seats take the player to make the move, if that is not `frequency`.
    pub assumed_frequency: Option<Box<PerClass>>,
    pub child: Node,
}

impl Node {
    /// Builds the subtree below a node of the betting tree.
    pub fn new(payout_model: &PayoutModel<'_>, tree_node: &TreeNode<'_>) -> Self {
        let betting = &tree_node.line.betting;
        let mut node = Self {
            has_folded: [true; _],
            gains: Gains::default(),
            all_fold_probability: 0.0,
            decision_count: 0,
            kind: NodeKind::Uncontested,
        };
        for seat in betting.live() {
            node.has_folded[seat.index()] = false;
        }

        if let Some((seat, _)) = &tree_node.choice {
            let decision = Decision::new(payout_model, tree_node, *seat);
            let children = decision.branches.iter().map(|branch| &branch.child);
            node.decision_count = 1 + children.map(|child| child.decision_count).sum::<usize>();
            node.kind = NodeKind::Decision(Box::new(decision));
        } else if betting.live().count() >= MultiwayPot::MIN_PLAYERS {
            node.kind = NodeKind::Multiway(Box::new(MultiwayPot::new(payout_model, betting)));
        } else if betting.live().count() > 1 {
            node.kind = NodeKind::Showdown(Box::new(Showdown::new(payout_model, betting)));
        } else {
            // The last player wins whatever their rank, and with no flop there is no rake.
            node.gains = payout_model.gains(betting.stacks_after(|_| 0, 0.0));
            node.all_fold_probability = 1.0;
        }
        node
    }

    /// Puts the moves that led to a subgame in front of it.
    pub fn after_past_moves(self, moves: &[PastMove]) -> Self {
        let mut node = self;
        for past_move in moves.iter().rev() {
            node = Self {
                // Whoever has folded by the subgame has nothing to learn on the way there.
                has_folded: node.has_folded,
                gains: node.gains,
                all_fold_probability: 0.0,
                decision_count: node.decision_count,
                kind: NodeKind::Past(Box::new(past_move.clone()), Box::new(node)),
            };
        }
        node
    }

    /// Visits every decision in this subtree, depth first.
    pub fn for_each_decision(&mut self, visit: &mut impl FnMut(&mut Decision)) {
        match &mut self.kind {
            NodeKind::Decision(decision) => {
                visit(decision);
                for branch in &mut decision.branches {
                    branch.child.for_each_decision(visit);
                }
            }
            NodeKind::Past(_, child) => child.for_each_decision(visit),
            NodeKind::Showdown(_) | NodeKind::Multiway(_) | NodeKind::Uncontested => {}
        }
    }
}

impl Decision {
    /// Forgets the iterations so far, and keeps the current strategy to start again from.
    pub fn restart(&mut self) {
        self.schedule = Schedule::EVERY_ITERATION;
        self.report = None;
        for branch in &mut self.branches {
            branch.regret = PerClass::ZERO;
            branch.strategy_sum = branch.frequency.map(|share| share * INITIAL_STRATEGY_SUM);
        }
    }

    fn new(payout_model: &PayoutModel<'_>, tree_node: &TreeNode<'_>, seat: Seat) -> Self {
        let game = payout_model.game;
        let betting = &tree_node.line.betting;

        let children = tree_node.children();
        let uniform_frequency = 1.0 / children.len() as f32;
        let branches = children
            .par_iter()
            .map(|(choice, child)| Branch {
                choice: *choice,
                has_slow_play: *choice == Move::Call && betting.is_limp_or_cold_call(seat),
                frequency: PerClass::splat(uniform_frequency),
                regret: PerClass::ZERO,
                strategy_sum: PerClass::splat(INITIAL_STRATEGY_SUM),
                assumed_frequency: None,
                child: Node::new(payout_model, child),
            })
            .collect();

        let pot = betting.pot_for(seat).big_blinds();
        let margin = margin(game, pot, payout_model.chip_value(seat));
        // Push or fold has no values of the flop to be unsure of.
        let regularisation = if game.house.push_fold {
            0.0
        } else {
            REGULARISATION_IN_MARGINS * margin as f32
        };

        Self {
            seat,
            turn: TrackedTurn::new(&tree_node.line, seat),
            pot,
            margin,
            regularisation,
            spot: tree_node.spot().map(Box::new),
            reach: 0.0,
            schedule: Schedule::EVERY_ITERATION,
            branches,
            penalties: Penalties::at_turn(game, betting, seat, margin),
            settled: None,
            styled: None,
            report: None,
        }
    }

    /// The frequency of each branch in the next iteration.
    pub fn current_strategy(&self) -> Vec<PerClass> {
        let branches = self.branches.iter();
        branches.map(|branch| branch.frequency.clone()).collect()
    }

    /// The frequency of each branch, averaged over the iterations so far. It is this strategy that
    /// converges, and not the current one.
    #[inline(always)]
    pub fn average_strategy(&self) -> Vec<PerClass> {
        let mut total = PerClass::ZERO;
        for branch in &self.branches {
            total.add_scaled(1.0, &branch.strategy_sum);
        }

        self.branches
            .iter()
            .map(|branch| branch.strategy_sum.divided_by(&total))
            .collect()
    }
}

impl Branch {
    /// How often the other seats take the player to make the move.
    #[inline(always)]
    pub fn frequency_as_seen(&self) -> &PerClass {
        self.assumed_frequency.as_deref().unwrap_or(&self.frequency)
    }
}
