//! The whole pre-flop game, with what the solver has learnt at each turn.

use rayon::prelude::*;

use super::hand_strategy::margin;
use super::payout_model::Gains;
use super::showdown::Showdown;
use super::{PayoutModel, PerClass, Strategy};
use crate::poker::game::BySeat;
use crate::poker::tree::TreeNode;
use crate::poker::{Betting, Game, Move, Seat, Spot};

/// In big blinds, for each raise. It is the one constant that is set from other solvers' totals.
const COLD_CALL_PENALTY: f32 = 0.3;
/// The fewest decisions that are worth handing to another thread.
pub const WORTH_A_THREAD: usize = 40;

#[derive(Debug)]
pub struct Node {
    pub has_folded: BySeat<bool>,
    /// What each seat gains on average from here, which is all that one who has folded can expect.
    pub gains: Gains,
    /// How often everyone who is still to act folds.
    pub all_fold: f32,
    /// How many decisions there are from here on.
    pub size: usize,
    pub next: Next,
}

#[derive(Debug)]
pub enum Next {
    Decision(Box<Decision>),
    Showdown(Box<Showdown>),
    /// Everyone else has folded.
    Nothing,
}

#[derive(Debug)]
pub struct Decision {
    pub seat: Seat,
    /// The pot that the player can win, in big blinds, and the margin of doubt that goes with it.
    pub pot: f64,
    pub margin: f64,
    /// The spot, if it is one to ask about.
    pub spot: Option<Box<Spot>>,
    /// How often a hand gets here.
    pub chance: f64,
    pub branches: Vec<Branch>,
    /// The answer, once the solving is done.
    pub report: Option<Strategy>,
}

#[derive(Debug)]
pub struct Branch {
    pub choice: Move,
    /// What the move costs beyond what the tree plays out.
    pub cold_call_penalty: f32,
    /// How often each class makes the move now.
    pub frequency: PerClass,
    pub regret: PerClass,
    /// The weighted sum of past frequencies, which is what converges.
    pub history: PerClass,
    /// What the player does in place of what the others believe, when they exploit a style.
    pub response: Option<Box<PerClass>>,
    pub node: Node,
}

impl Branch {
    #[inline(always)]
    pub fn own_frequency(&self) -> &PerClass {
        self.response.as_deref().unwrap_or(&self.frequency)
    }
}

impl Node {
    pub fn new(banker: &PayoutModel<'_>, fork: &TreeNode<'_>) -> Self {
        let betting = &fork.line.betting;
        let mut node = Self {
            has_folded: [true; _],
            gains: Gains::default(),
            all_fold: 0.0,
            size: 0,
            next: Next::Nothing,
        };
        betting
            .live()
            .for_each(|seat| node.has_folded[seat.index()] = false);
        match &fork.choice {
            Some((seat, _)) => {
                let decision = Decision::new(banker, fork, *seat);
                node.size = 1 + decision
                    .branches
                    .iter()
                    .map(|branch| branch.node.size)
                    .sum::<usize>();
                node.next = Next::Decision(decision.into());
            }
            None if betting.live().count() > 1 => {
                node.next = Next::Showdown(Showdown::new(banker, betting).into())
            }
            None => {
                (node.gains, node.all_fold) = (banker.gains(betting.stacks_after(|_| 0, 0.0)), 1.0)
            }
        }
        node
    }

    /// Visits every decision from here on.
    pub fn each_decision(&mut self, visit: &mut impl FnMut(&mut Decision)) {
        if let Next::Decision(decision) = &mut self.next {
            visit(decision);
            decision
                .branches
                .iter_mut()
                .for_each(|branch| branch.node.each_decision(visit));
        }
    }
}

impl Decision {
    fn new(banker: &PayoutModel<'_>, fork: &TreeNode<'_>, seat: Seat) -> Self {
        let branches = fork.children();
        let branch = |(choice, next): &(Move, TreeNode<'_>)| Branch {
            choice: *choice,
            cold_call_penalty: if *choice == Move::Call {
                cold_call_penalty(banker.game, &fork.line.betting, seat)
            } else {
                0.0
            },
            frequency: PerClass::all(1.0 / branches.len() as f32),
            regret: PerClass::ZERO,
            history: PerClass::all(1e-9),
            response: None,
            node: Node::new(banker, next),
        };
        let pot =
            (fork.line.betting.pot_after_call(seat) - fork.line.betting.to_call(seat)).big_blinds();
        let branches = branches.par_iter().map(branch).collect();
        Self {
            seat,
            pot,
            margin: margin(banker.game, pot),
            spot: fork.spot().map(Box::new),
            chance: 0.0,
            branches,
            report: None,
        }
    }

    /// How often each class has made each move, on average.
    #[inline(always)]
    pub fn averages(&self) -> Vec<PerClass> {
        let mut whole = PerClass::ZERO;
        self.branches
            .iter()
            .for_each(|branch| whole.add_scaled(1.0, &branch.history));
        self.branches
            .iter()
            .map(|branch| branch.history.over(&whole))
            .collect()
    }
}

/// What a cold call loses beyond what the tree plays out, in a raked game. The tree lets few others in behind it, and
/// so flatters it: full solvers call a raise cold only on the button or in the big blind, and a re-raise never.
fn cold_call_penalty(game: &Game, betting: &Betting, seat: Seat) -> f32 {
    let is_cold = betting.player(seat).matched.is_none() && betting.min_raise(seat).is_some();
    let is_usual = betting.raises == 1 && (seat.is_button() || seat.players_behind() == 0);
    let is_tolled = is_cold && !is_usual && game.house.is_raked();
    if is_tolled {
        COLD_CALL_PENALTY * betting.raises as f32
    } else {
        0.0
    }
}
