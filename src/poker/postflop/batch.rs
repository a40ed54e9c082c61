//! Up to eight pots with the same number of players, solved together on the same boards.
//!
//! Each pot has one lane of every [`Lanes`] vector. A hand's *premium* is what it wins with betting
//! beyond its showdown equity. [`super::runout`] explains levels, buckets and groups of hands, and
//! [`super::cfr`] explains rows.

use super::cfr::{Reach, Rows, traverse};
use super::lanes::{LANE_COUNT, Lanes};
use super::runout::{GroupedHand, HandGroups, RIVER, RIVER_LEVELS, Runout};
use super::tree::{ByPlayer, MAX_PLAYERS, Node};
use crate::poker::HandClass;
use crate::poker::solver::{PerClass, SolvedPot};

/// What every combo's weight is raised by in the regrets, beside a mean weight of 1, so that hands
/// outside a range are played well too. It was chosen by judgement.
const OUT_OF_RANGE_WEIGHT: f32 = 0.02;

/// What every combo's weight is raised by in the reference range, so that weak hands outside the
/// pots' ranges are still told apart. It was chosen by judgement.
const REFERENCE_BASE_WEIGHT: f32 = 0.1;

/// Weights are divided by this, which is about the number of combos that a board leaves. So a
/// range's total is near 1.
const WEIGHT_DIVISOR: f32 = 1e3;

/// Enough working space for the longest line in the tree.
const SCRATCH_LEN: usize = 200_000;

/// One player's range in each of the pots.
type LaneRange = [Lanes; HandClass::COUNT];

/// The sums for one class of one player, over the boards since the last measurement.
#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    /// The weight of the deals, which the other two are divided by.
    weight: Lanes,
    /// The pots won with betting, less those won without.
    premium: Lanes,
    /// The pots won without betting.
    equity: Lanes,
}

#[derive(Debug)]
pub struct Batch {
    /// The pots, with their premiums as last measured. If there are fewer pots than lanes, the
    /// spare lanes repeat them.
    pub pots: Vec<SolvedPot>,
    players: usize,
    tree: Node,
    /// A tree with no betting, which gives showdown equity.
    checked_down_tree: Node,
    passes_done: f32,
    /// By player and then class.
    tallies: Vec<[Tally; HandClass::COUNT]>,
}

impl Batch {
    pub fn new(pots: &[SolvedPot]) -> Self {
        let players = pots[0].players.len();
        let spr = Lanes(std::array::from_fn(|lane| pots[lane % pots.len()].spr));
        Self {
            pots: pots.to_vec(),
            players,
            tree: Node::root(players, spr),
            checked_down_tree: Node::checked_down(players),
            passes_done: 0.0,
            tallies: vec![[Tally::default(); _]; players],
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
    }

    /// Sets the pots' premiums and equities from the passes since the last call.
    pub fn measure(&mut self) {
        for (player, tallies) in self.tallies.iter_mut().enumerate() {
            for (lane, pot) in self.pots.iter_mut().enumerate() {
                let mean = |sum_of: fn(&Tally) -> Lanes| {
                    PerClass::from_fn(|class| {
                        let tally = &tallies[class.index()];
                        sum_of(tally).0[lane] / tally.weight.0[lane]
                    })
                };
                pot.players[player].premium = mean(|tally| tally.premium);
                pot.players[player].equity = mean(|tally| tally.equity);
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
        let board_weight = Lanes::splat(runout.weight);
        let weights = RowWeights::new(groups, ranges, board_weight);

        // On the river each row is one level of strength, which is also its bucket.
        let levels: [usize; RIVER_LEVELS] = std::array::from_fn(|level| level);
        let river_rows = Rows {
            board_types: runout.board_types,
            buckets: [&levels; 3],
            regret_weights: as_slices(&weights.river_regret_weights),
            river: None,
        };
        let rows = Rows {
            board_types: runout.board_types,
            buckets: groups.buckets.each_ref().map(Vec::as_slice),
            regret_weights: as_slices(&weights.regret_weights),
            river: Some(&river_rows),
        };
        let reach = Reach {
            by_row: as_slices(&weights.reach),
            totals: weights.total_reach,
        };

        let mut values_in = |tree: &mut Node| {
            let mut values = zeroed_rows(self.players, groups.group_count());
            let slices = values.each_mut().map(Vec::as_mut_slice);
            traverse(tree, &rows, &reach, slices, scratch);
            values
        };
        let with_betting = values_in(&mut self.tree);
        let without_betting = values_in(&mut self.checked_down_tree);

        for (player, tallies) in self.tallies.iter_mut().enumerate() {
            let weight = board_weight * reach.of_opponents(player);
            for &GroupedHand { class, group } in &groups.hands {
                let equity = without_betting[player][group];
                let premium = with_betting[player][group] - equity;

                let tally = &mut tallies[class];
                tally.weight += weight;
                tally.premium += board_weight * premium;
                tally.equity += board_weight * equity;
            }
        }
    }
}

/// The players' ranges on one board, summed into rows.
struct RowWeights {
    /// By group.
    reach: ByPlayer<Vec<Lanes>>,
    total_reach: ByPlayer<Lanes>,
    /// By group.
    regret_weights: ByPlayer<Vec<Lanes>>,
    /// By level on the river.
    river_regret_weights: ByPlayer<Vec<Lanes>>,
}

impl RowWeights {
    fn new(groups: &HandGroups, ranges: &[LaneRange], board_weight: Lanes) -> Self {
        let players = ranges.len();
        let mut reach = zeroed_rows(players, groups.group_count());
        let mut total_reach = [Lanes::ONE; MAX_PLAYERS];
        let mut regret_weights = zeroed_rows(players, groups.group_count());
        let mut river_regret_weights = zeroed_rows(players, RIVER_LEVELS);

        let extra_weight = Lanes::splat(OUT_OF_RANGE_WEIGHT / WEIGHT_DIVISOR);
        for (player, range) in ranges.iter().enumerate() {
            for &GroupedHand { class, group } in &groups.hands {
                reach[player][group] += range[class];
                regret_weights[player][group] += board_weight * (range[class] + extra_weight);
            }
            for (&level, &weight) in groups.buckets[RIVER].iter().zip(&regret_weights[player]) {
                river_regret_weights[player][level] += weight;
            }
            total_reach[player] = reach[player]
                .iter()
                .fold(Lanes::ZERO, |sum, &row| sum + row);
        }

        Self {
            reach,
            total_reach,
            regret_weights,
            river_regret_weights,
        }
    }
}

/// Rows of zeros for each player in the pot, and no rows for one who is not.
fn zeroed_rows(players: usize, row_count: usize) -> ByPlayer<Vec<Lanes>> {
    std::array::from_fn(|player| {
        if player < players {
            vec![Lanes::ZERO; row_count]
        } else {
            Vec::new()
        }
    })
}

fn as_slices(rows: &ByPlayer<Vec<Lanes>>) -> ByPlayer<&[Lanes]> {
    rows.each_ref().map(Vec::as_slice)
}
