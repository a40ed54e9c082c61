//! The betting of the reduced game. Amounts are in pots, as the pot stood on the flop.

use super::buckets::BOARD_TYPES;
use super::deal::{BUCKETS, RIVER};
use super::lanes::Lanes;

/// A bet on each street, as a share of the pot.
const BETS: [f32; 3] = [0.36, 0.75, 0.85];
/// What a raise adds to a call, as a share of the pot after it.
const RAISE: f32 = 0.6;
/// The share of the stack past which a bet is all of it.
const COMMITTED: f32 = 0.62;

/// Something for each player, from the first to act. In a two-way pot the third is out from the start.
pub type ByPlayer<T> = [T; 3];

#[derive(Debug)]
pub enum Node {
    Decision(Decision),
    /// The river is dealt. From here only a hand's level matters, so groups are merged.
    River(Box<Node>),
    /// Each of those left has put in `stake`.
    Showdown {
        is_in: ByPlayer<bool>,
        pot: Lanes,
        stake: Lanes,
    },
    Won {
        winner: usize,
        gain: Lanes,
    },
}

#[derive(Debug)]
pub struct Decision {
    pub player: usize,
    pub street: usize,
    /// What the player loses by the first branch, if that is a fold.
    pub fold: Option<Lanes>,
    pub branches: Vec<Node>,
    /// By type of board, bucket and branch.
    pub regrets: Vec<Lanes>,
}

impl Decision {
    pub fn new(player: usize, street: usize, fold: Option<Lanes>, branches: Vec<Node>) -> Self {
        let regrets = vec![Lanes::ZERO; BOARD_TYPES * BUCKETS[street] * branches.len()];
        Self {
            player,
            street,
            fold,
            branches,
            regrets,
        }
    }
}

/// How the betting stands while the tree is built.
#[derive(Debug, Clone, Copy)]
struct State {
    stack: Lanes,
    put_in: ByPlayer<Lanes>,
    to_match: Lanes,
    is_in: ByPlayer<bool>,
    is_to_act: ByPlayer<bool>,
    street: usize,
    bets: usize,
}

impl State {
    fn pot(&self) -> Lanes {
        Lanes::ONE + self.put_in[0] + self.put_in[1] + self.put_in[2]
    }

    fn players(&self) -> usize {
        self.is_in.iter().filter(|&&is_in| is_in).count()
    }

    /// What follows when it is the turn of `first`, or of the next player who has one.
    fn next(self, first: usize) -> Node {
        let showdown = Node::Showdown {
            is_in: self.is_in,
            pot: self.pot(),
            stake: self.to_match,
        };
        let mut round = (first..first + 3).map(|player| player % 3);
        match (
            round.clone().find(|&player| self.is_to_act[player]),
            round.find(|&player| self.is_in[player]),
        ) {
            (_, Some(winner)) if self.players() == 1 => Node::Won {
                winner,
                gain: self.pot() - self.put_in[winner],
            },
            (Some(player), _) => Node::Decision(self.decision(player)),
            _ if self.street == RIVER => showdown,
            _ if self.to_match == self.stack => Node::River(showdown.into()),
            _ => {
                let node = Self {
                    street: self.street + 1,
                    bets: 0,
                    is_to_act: self.is_in,
                    ..self
                }
                .next(0);
                if self.street + 1 == RIVER {
                    Node::River(node.into())
                } else {
                    node
                }
            }
        }
    }

    fn decision(mut self, player: usize) -> Decision {
        let fold = (self.bets > 0).then_some(self.put_in[player]);
        self.is_to_act[player] = false;
        let (mut folded, mut called) = (self, self);
        folded.is_in[player] = false;
        called.put_in[player] = self.to_match;

        // Three players may raise only on the flop, or the tree would be thirty times the size.
        let most_bets = match (self.players(), self.street) {
            (3, 0) => 2,
            (3, _) => 1,
            _ => 3,
        };
        let raised =
            (self.bets < most_bets && self.to_match != self.stack).then(|| called.raised(player));
        let states = [fold.map(|_| folded), Some(called), raised]
            .into_iter()
            .flatten();
        let branches: Vec<Node> = states.map(|state| state.next(player + 1)).collect();
        Decision::new(player, self.street, fold, branches)
    }

    /// The state after a bet or a raise on top of a call. The third of a street is all-in.
    fn raised(mut self, player: usize) -> Self {
        let share = [BETS[self.street], RAISE, f32::MAX.sqrt()][self.bets];
        let size = self.to_match + Lanes::all(share) * self.pot();
        self.to_match = size.zip(self.stack, |size, stack| {
            if size > COMMITTED * stack {
                stack
            } else {
                size
            }
        });
        (self.put_in[player], self.is_to_act, self.bets) =
            (self.to_match, self.is_in, self.bets + 1);
        self.is_to_act[player] = false;
        self
    }
}

impl Node {
    pub fn root(players: usize, stack: Lanes) -> Self {
        let is_in = [true, true, players > 2];
        State {
            stack,
            put_in: [Lanes::ZERO; 3],
            to_match: Lanes::ZERO,
            is_in,
            is_to_act: is_in,
            street: 0,
            bets: 0,
        }
        .next(0)
    }

    /// Makes what has been learnt so far count for less.
    pub fn discount(&mut self, kept: f32) {
        match self {
            Self::Decision(decision) => {
                decision
                    .regrets
                    .iter_mut()
                    .for_each(|regret| *regret = *regret * Lanes::all(kept));
                decision
                    .branches
                    .iter_mut()
                    .for_each(|branch| branch.discount(kept));
            }
            Self::River(node) => node.discount(kept),
            Self::Showdown { .. } | Self::Won { .. } => {}
        }
    }
}
