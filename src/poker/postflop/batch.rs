//! Up to eight pots with the same number of players, solved together on the same boards.
//!
//! Each pot has one lane of every [`Lanes`] vector. A hand's *premium* is what it wins with betting
//! beyond its showdown equity. [`super::runout`] explains levels, buckets and groups of hands, and
//! [`super::cfr`] explains rows.
//!
//! The strategies ignore blockers, but the premiums must not: a king on the board is less likely to
//! have helped the opponent when we hold one too. So each board is played a second time without the
//! hands that hold one card, and the difference counts for the hands that do.

use super::board_ranges::{BoardRanges, GroupValues, LaneRange, WEIGHT_DIVISOR};
use super::lanes::{LANE_COUNT, Lanes};
use super::runout::{GroupedHand, HandGroups, Runout};
use super::tree::{MAX_PLAYERS, Node};
use crate::poker::HandClass;
use crate::poker::solver::{PerClass, RISK_AVERSION, SolvedPot};

/// What every combo's weight is raised by in the reference range, so that weak hands outside the
/// pots' ranges are still told apart. It was chosen by judgement.
const REFERENCE_BASE_WEIGHT: f32 = 0.1;

/// How many cards a board leaves. One of them is tried as a blocker, and stands for them all.
const POSSIBLE_BLOCKERS: f32 = 47.0;

/// Enough working space for the longest line in the tree.
const SCRATCH_LEN: usize = 200_000;

/// The sums for one class of one player, over the boards since the last measurement.
#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    /// The weight of the deals, which the other sums are divided by.
    weight: Lanes,
    /// The pots won with betting, less those won without.
    premium: Lanes,
    /// What the class gains in each of [`Batch::risk_trees`].
    risk_effects: [Lanes; MAX_PLAYERS + 1],
}

#[derive(Debug)]
pub struct Batch {
    /// The pots, with their premiums as last measured. If there are fewer pots than lanes, the
    /// spare lanes repeat them.
    pub pots: Vec<SolvedPot>,
    players: usize,
    tree: Node,
    /// The trees in which some players are averse to risk, while the pots are played with prizes.
    risk_trees: Vec<Node>,
    /// A tree with no betting, which gives showdown equity.
    checked_down_tree: Node,
    passes_done: f32,
    /// By player and then class.
    tallies: Vec<[Tally; HandClass::COUNT]>,
}

impl Batch {
    pub fn new(pots: &[SolvedPot]) -> Self {
        let players = pots[0].players.len();
        Self {
            pots: pots.to_vec(),
            players,
            tree: Node::root(players, spr_by_lane(pots), [false; _]),
            risk_trees: Vec::new(),
            checked_down_tree: Node::checked_down(players),
            passes_done: 0.0,
            tallies: vec![[Tally::default(); _]; players],
        }
    }

    /// Starts or stops playing the pots with prizes too: with each player in turn averse to risk, and
    /// then with all of them.
    pub fn play_with_prizes(&mut self, is_wanted: bool) {
        if !is_wanted {
            self.risk_trees.clear();
        } else if self.risk_trees.is_empty() {
            let each_player =
                (0..self.players).map(|averse| std::array::from_fn(|player| player == averse));
            for is_averse in each_player.chain([[true; _]]) {
                let mut tree = Node::root(self.players, spr_by_lane(&self.pots), is_averse);
                tree.copy_regrets_from(&self.tree);
                self.risk_trees.push(tree);
            }
        }
    }

    /// Runs one iteration on each board, and then discounts the regrets.
    pub fn run_pass(&mut self, runouts: &[Runout]) {
        // Strength is measured against the mean of the pots' ranges, so that a narrow range still
        // spreads over the levels.
        let mut reference_range = PerClass::splat(REFERENCE_BASE_WEIGHT);
        let mut ranges: Vec<LaneRange> = Vec::with_capacity(self.players);
        for player in 0..self.players {
            let by_lane = self.normalised_ranges(player);
            for range in &by_lane {
                reference_range.add_scaled(1.0 / (LANE_COUNT * self.players) as f32, range);
            }
            ranges.push(std::array::from_fn(|class| {
                Lanes(
                    by_lane
                        .each_ref()
                        .map(|range| range.0[class] / WEIGHT_DIVISOR),
                )
            }));
        }

        let mut scratch = vec![Lanes::ZERO; SCRATCH_LEN];
        for runout in runouts {
            let groups = runout.group_hands(&reference_range);
            self.run_iteration(runout, &groups, &ranges, &mut scratch);
        }

        self.passes_done += 1.0;
        // Regrets from earlier passes fade, since they were against a worse strategy.
        let discount = self.passes_done / (self.passes_done + 2.0);
        self.tree.discount_regrets(discount);
        for tree in &mut self.risk_trees {
            tree.discount_regrets(discount);
        }
    }

    /// Sets the pots' premiums from the passes since the last call.
    pub fn measure(&mut self) {
        for (player, tallies) in self.tallies.iter_mut().enumerate() {
            for (lane, pot) in self.pots.iter_mut().enumerate() {
                let mean = |sum_of: &dyn Fn(&Tally) -> Lanes| {
                    PerClass::from_fn(|class| {
                        let tally = &tallies[class.index()];
                        sum_of(tally).0[lane] / tally.weight.0[lane]
                    })
                };
                let risk_effect = |tree: usize| {
                    let effect = mean(&|tally| tally.risk_effects[tree]);
                    effect.map(|effect| effect / RISK_AVERSION)
                };

                let solved = &mut pot.players[player];
                solved.premium = mean(&|tally| tally.premium);
                if !self.risk_trees.is_empty() {
                    solved.risk_effects = (0..self.risk_trees.len()).map(risk_effect).collect();
                }
            }
            tallies.fill(Tally::default());
        }
    }

    /// A player's range in each lane's pot, scaled to a mean weight of 1.
    fn normalised_ranges(&self, player: usize) -> [PerClass; LANE_COUNT] {
        std::array::from_fn(|lane| {
            let range = &self.pots[lane % self.pots.len()].players[player].range;
            let mean = range.mean();
            range.map(|weight| weight / mean)
        })
    }

    /// Runs one iteration on a board, and adds its results to the tallies.
    fn run_iteration(
        &mut self,
        runout: &Runout,
        groups: &HandGroups,
        ranges: &[LaneRange],
        scratch: &mut [Lanes],
    ) {
        let holds_blocker = |hand: &GroupedHand| hand.cards.mask() & runout.blocker.bit() != 0;
        let unblocked_hands = groups.hands.iter().filter(|hand| !holds_blocker(hand));
        let blocked = BoardRanges::new(runout, groups, ranges, unblocked_hands);
        let mut whole = BoardRanges::new(runout, groups, ranges, groups.hands.iter());

        // These come first, so that they see the same strategy as the traversal that changes it.
        let blocked_equities = blocked.play(&mut self.checked_down_tree, scratch);
        let blocked_values = blocked.play(&mut self.tree, scratch);

        whole.update_regrets();
        let equities = whole.play(&mut self.checked_down_tree, scratch);
        let values = whole.play(&mut self.tree, scratch);
        let risk_values: Vec<GroupValues> = self
            .risk_trees
            .iter_mut()
            .map(|tree| whole.play(tree, scratch))
            .collect();

        let board_weight = Lanes::splat(runout.weight);
        let blocker_weight = Lanes::splat(runout.weight * POSSIBLE_BLOCKERS);
        for (player, tallies) in self.tallies.iter_mut().enumerate() {
            let deals = whole.reach().of_opponents(player);
            let blocked_deals = blocked.reach().of_opponents(player);
            for hand in &groups.hands {
                let tally = &mut tallies[hand.class];
                let value = values[player][hand.group];
                let premium = value - equities[player][hand.group];

                tally.weight += board_weight * deals;
                tally.premium += board_weight * premium;
                for (effect, values) in tally.risk_effects.iter_mut().zip(&risk_values) {
                    *effect += board_weight * (values[player][hand.group] - value);
                }

                if holds_blocker(hand) {
                    let blocked_premium =
                        blocked_values[player][hand.group] - blocked_equities[player][hand.group];
                    tally.weight += blocker_weight * (blocked_deals - deals);
                    tally.premium += blocker_weight * (blocked_premium - premium);
                }
            }
        }
    }
}

fn spr_by_lane(pots: &[SolvedPot]) -> Lanes {
    Lanes(std::array::from_fn(|lane| pots[lane % pots.len()].spr))
}
