//! The betting tree after the flop. Amounts are in units of the pot as it stood on the flop.
//!
//! There is one size for each bet, to keep the tree small. The sizes were chosen by judgement.

use super::abstraction::BOARD_TYPES;
use super::lanes::Lanes;
use super::runout::{BUCKET_COUNTS, ByStreet, FLOP, RIVER};
use crate::poker::solver::RISK_AVERSION;

/// The first bet on each street, as a share of the pot, with no chips behind and with very many. A
/// shorter stack bets less, as it needs less to be all-in by the river.
const SHALLOW_BET_SIZES: ByStreet<f32> = [0.2, 0.4, 0.7];
const DEEP_BET_SIZES: ByStreet<f32> = [0.48, 0.85, 0.95];

/// The SPR at which a bet is half-way between those sizes.
const HALFWAY_SPR: f32 = 4.0;

/// What a raise adds to a call, as a share of the pot after that call.
const RAISE_SIZE: f32 = 0.6;

/// A player who would have put in more than this share of their stack goes all-in instead.
const ALL_IN_THRESHOLD: f32 = 0.62;

pub const MAX_PLAYERS: usize = 3;

/// Something for each player, from the first to act. In a two-way pot the third is never in.
pub type ByPlayer<T> = [T; MAX_PLAYERS];

#[derive(Debug)]
pub enum Node {
    Decision(Decision),
    /// The river is dealt. From here only a hand's level matters, so the groups are merged.
    River(Box<Node>),
    Showdown {
        is_in: ByPlayer<bool>,
        /// What each player gains by winning, and by losing.
        win: ByPlayer<Lanes>,
        loss: ByPlayer<Lanes>,
    },
    /// All but one player have folded.
    Uncontested {
        winner: usize,
        gain: Lanes,
    },
}

impl Node {
    /// The whole tree for two or three players, with an SPR for each lane. Some of the players may be
    /// averse to risk.
    pub fn root(players: usize, spr: Lanes, is_averse: ByPlayer<bool>) -> Self {
        let is_in = players_in(players);
        let state = BettingState {
            stack: spr,
            is_averse,
            invested: [Lanes::ZERO; MAX_PLAYERS],
            to_match: Lanes::ZERO,
            is_in,
            is_to_act: is_in,
            street: FLOP,
            bets: 0,
        };
        state.subtree(0)
    }

    /// A tree with no betting, in which each hand wins its showdown equity.
    pub fn checked_down(players: usize) -> Self {
        Self::River(Box::new(Self::Showdown {
            is_in: players_in(players),
            win: [Lanes::ONE; MAX_PLAYERS],
            loss: [Lanes::ZERO; MAX_PLAYERS],
        }))
    }

    /// Starts this subtree off with the regrets of another that has the same shape.
    pub fn copy_regrets_from(&mut self, other: &Self) {
        match (self, other) {
            (Self::Decision(decision), Self::Decision(other)) => {
                decision.regrets.clone_from(&other.regrets);
                for (branch, other) in decision.branches.iter_mut().zip(&other.branches) {
                    branch.copy_regrets_from(other);
                }
            }
            (Self::River(node), Self::River(other)) => node.copy_regrets_from(other),
            _ => {}
        }
    }

    /// Multiplies every regret in the subtree by a factor, so that early passes count for less.
    pub fn discount_regrets(&mut self, factor: f32) {
        match self {
            Self::Decision(decision) => {
                for regret in &mut decision.regrets {
                    *regret = *regret * Lanes::splat(factor);
                }
                for branch in &mut decision.branches {
                    branch.discount_regrets(factor);
                }
            }
            Self::River(node) => node.discount_regrets(factor),
            Self::Showdown { .. } | Self::Uncontested { .. } => {}
        }
    }
}

fn players_in(players: usize) -> ByPlayer<bool> {
    [true, true, players > 2]
}

#[derive(Debug)]
pub struct Decision {
    pub player: usize,
    pub street: usize,
    /// What folding is worth to the player, if they face a bet. The fold is then the first branch.
    pub fold_value: Option<Lanes>,
    pub branches: Vec<Node>,
    /// Indexed by board type, then bucket, then branch.
    pub regrets: Vec<Lanes>,
}

impl Decision {
    pub fn new(
        player: usize,
        street: usize,
        fold_value: Option<Lanes>,
        branches: Vec<Node>,
    ) -> Self {
        let regrets = vec![Lanes::ZERO; BOARD_TYPES * BUCKET_COUNTS[street] * branches.len()];
        Self {
            player,
            street,
            fold_value,
            branches,
            regrets,
        }
    }
}

/// The state of the betting, which is needed only while the tree is built.
#[derive(Debug, Clone, Copy)]
struct BettingState {
    /// Every player's stack at the start of the flop.
    stack: Lanes,
    is_averse: ByPlayer<bool>,
    /// What each player has put in since then.
    invested: ByPlayer<Lanes>,
    /// The most that any player has put in.
    to_match: Lanes,
    is_in: ByPlayer<bool>,
    is_to_act: ByPlayer<bool>,
    street: usize,
    /// The number of bets and raises on this street.
    bets: usize,
}

impl BettingState {
    fn pot(&self) -> Lanes {
        Lanes::ONE + self.invested[0] + self.invested[1] + self.invested[2]
    }

    /// What it is worth to a player to end with this much more than they had on the flop.
    ///
    /// A player who is averse to risk has an exponential utility. It is scaled so that nothing is worth
    /// 0 and the pot is worth 1, as they are to the others.
    fn utility(&self, player: usize, result: Lanes) -> Lanes {
        if !self.is_averse[player] {
            return result;
        }
        result.zip_with(self.stack, |result, stack| {
            // An all-in wins or loses the stack and half of the pot, compared with a split.
            let rate = RISK_AVERSION / (stack + 0.5);
            libm::expm1f(-rate * result) / libm::expm1f(-rate)
        })
    }

    fn players_left(&self) -> usize {
        self.is_in.iter().filter(|&&is_in| is_in).count()
    }

    /// Whether the bet to match is all-in, in every lane.
    fn is_all_in(&self) -> bool {
        self.to_match == self.stack
    }

    /// The subtree in which the action passes to `first`, or to the next player who is to act.
    fn subtree(self, first: usize) -> Node {
        if self.players_left() == 1
            && let Some(winner) = self.is_in.iter().position(|&is_in| is_in)
        {
            let gain = self.utility(winner, self.pot() - self.invested[winner]);
            return Node::Uncontested { winner, gain };
        }

        let mut in_order = (first..first + MAX_PLAYERS).map(|player| player % MAX_PLAYERS);
        match in_order.find(|&player| self.is_to_act[player]) {
            Some(player) => Node::Decision(self.decision(player)),
            None => self.after_street(),
        }
    }

    /// The subtree that follows when a street's betting is over.
    fn after_street(self) -> Node {
        let showdown = Node::Showdown {
            is_in: self.is_in,
            win: std::array::from_fn(|player| self.utility(player, self.pot() - self.to_match)),
            loss: std::array::from_fn(|player| self.utility(player, Lanes::ZERO - self.to_match)),
        };
        if self.street == RIVER {
            return showdown;
        }
        if self.is_all_in() {
            return Node::River(Box::new(showdown));
        }

        let next_street = Self {
            street: self.street + 1,
            bets: 0,
            is_to_act: self.is_in,
            ..self
        };
        let node = next_street.subtree(0);
        if next_street.street == RIVER {
            Node::River(Box::new(node))
        } else {
            node
        }
    }

    /// A player's choice between folding, checking or calling, and betting or raising.
    fn decision(mut self, player: usize) -> Decision {
        self.is_to_act[player] = false;
        let next_player = player + 1;
        let mut branches = Vec::new();

        let mut fold_value = None;
        if self.bets > 0 {
            let mut folded = self;
            folded.is_in[player] = false;
            branches.push(folded.subtree(next_player));
            fold_value = Some(self.utility(player, Lanes::ZERO - self.invested[player]));
        }

        let mut called = self;
        called.invested[player] = self.to_match;
        branches.push(called.subtree(next_player));

        if self.bets < self.max_bets() && !self.is_all_in() {
            branches.push(called.after_raise(player).subtree(next_player));
        }

        Decision::new(player, self.street, fold_value, branches)
    }

    /// Three players may raise only on the flop, or the tree would be thirty times the size.
    fn max_bets(&self) -> usize {
        match (self.players_left(), self.street) {
            (3, FLOP) => 2,
            (3, _) => 1,
            _ => 3,
        }
    }

    /// The first bet on this street, as a share of the pot.
    fn bet_size(&self) -> Lanes {
        let shallow = Lanes::splat(SHALLOW_BET_SIZES[self.street]);
        let deep = Lanes::splat(DEEP_BET_SIZES[self.street]);
        let depth = self.stack / (self.stack + Lanes::splat(HALFWAY_SPR));
        shallow + depth * (deep - shallow)
    }

    /// The state after a player who has matched the bet puts in a bet or a raise on top.
    fn after_raise(mut self, player: usize) -> Self {
        let share_of_pot = match self.bets {
            0 => self.bet_size(),
            1 => Lanes::splat(RAISE_SIZE),
            // The third bet is all-in. This exceeds any stack, but cannot overflow.
            _ => Lanes::splat(f32::MAX.sqrt()),
        };
        let amount = self.to_match + share_of_pot * self.pot();
        self.to_match = amount.zip_with(self.stack, |amount, stack| {
            if amount > ALL_IN_THRESHOLD * stack {
                stack
            } else {
                amount
            }
        });

        self.invested[player] = self.to_match;
        self.bets += 1;
        self.is_to_act = self.is_in;
        self.is_to_act[player] = false;
        self
    }
}
