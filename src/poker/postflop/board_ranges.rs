//! The players' ranges on one board, summed into the rows that a traversal works on.

use super::cfr::{Reach, Rows, traverse};
use super::lanes::Lanes;
use super::runout::{GroupedHand, HandGroups, RIVER, RIVER_LEVELS, Runout};
use super::tree::{ByPlayer, MAX_PLAYERS, Node};
use crate::poker::HandClass;

/// What every combo's weight is raised by in the regrets, beside a mean weight of 1, so that hands
/// outside a range are played well too. It was chosen by judgement.
const OUT_OF_RANGE_WEIGHT: f32 = 0.02;

/// Weights are divided by this, which is about the number of combos that a board leaves. So a
/// range's total is near 1.
pub const WEIGHT_DIVISOR: f32 = 1e3;

/// One player's range in each of the pots.
pub type LaneRange = [Lanes; HandClass::COUNT];

/// The counterfactual value of each group of hands, for each player.
pub type GroupValues = ByPlayer<Vec<Lanes>>;

pub struct BoardRanges<'a> {
    runout: &'a Runout,
    groups: &'a HandGroups,
    players: usize,
    /// By group.
    reach: ByPlayer<Vec<Lanes>>,
    total_reach: ByPlayer<Lanes>,
    /// By group, and by level on the river. They are empty until [`Self::update_regrets`] is called.
    regret_weights: ByPlayer<Vec<Lanes>>,
    river_regret_weights: ByPlayer<Vec<Lanes>>,
}

impl<'a> BoardRanges<'a> {
    /// The part of each range that is made of these `hands`.
    pub fn new(
        runout: &'a Runout,
        groups: &'a HandGroups,
        ranges: &[LaneRange],
        hands: impl Iterator<Item = &'a GroupedHand> + Clone,
    ) -> Self {
        let mut reach = zeroed_rows(ranges.len(), groups.group_count());
        let mut total_reach = [Lanes::ONE; MAX_PLAYERS];
        for (player, range) in ranges.iter().enumerate() {
            total_reach[player] = Lanes::ZERO;
            for hand in hands.clone() {
                reach[player][hand.group] += range[hand.class];
                total_reach[player] += range[hand.class];
            }
        }

        Self {
            runout,
            groups,
            players: ranges.len(),
            reach,
            total_reach,
            regret_weights: ByPlayer::default(),
            river_regret_weights: ByPlayer::default(),
        }
    }

    /// Makes every later [`Self::play`] update the regrets of its tree.
    pub fn update_regrets(&mut self) {
        let board_weight = Lanes::splat(self.runout.weight);
        let extra_weight = Lanes::splat(OUT_OF_RANGE_WEIGHT / WEIGHT_DIVISOR);

        self.regret_weights = self.reach.clone();
        self.river_regret_weights = zeroed_rows(self.players, RIVER_LEVELS);
        for player in 0..self.players {
            let by_group = &mut self.regret_weights[player];
            for hand in &self.groups.hands {
                by_group[hand.group] += extra_weight;
            }
            for (weight, &level) in by_group.iter_mut().zip(&self.groups.buckets[RIVER]) {
                *weight = *weight * board_weight;
                self.river_regret_weights[player][level] += *weight;
            }
        }
    }

    pub fn reach(&self) -> Reach<'_> {
        Reach {
            by_row: as_slices(&self.reach),
            totals: self.total_reach,
        }
    }

    /// Plays the ranges against each other in a tree.
    pub fn play(&self, tree: &mut Node, scratch: &mut [Lanes]) -> GroupValues {
        // On the river each row is one level of strength, which is also its bucket.
        let levels: [usize; RIVER_LEVELS] = std::array::from_fn(|level| level);
        let river_rows = Rows {
            board_types: self.runout.board_types,
            buckets: [&levels; 3],
            regret_weights: as_slices(&self.river_regret_weights),
            river: None,
        };
        let rows = Rows {
            board_types: self.runout.board_types,
            buckets: self.groups.buckets.each_ref().map(Vec::as_slice),
            regret_weights: as_slices(&self.regret_weights),
            river: Some(&river_rows),
        };

        let mut values = zeroed_rows(self.players, self.groups.group_count());
        let slices = values.each_mut().map(Vec::as_mut_slice);
        traverse(tree, &rows, &self.reach(), slices, scratch);
        values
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
