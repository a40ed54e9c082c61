//! One iteration of CFR on one board, in which all players update their regrets at once.
//!
//! Ranges and values are slices with one *row* for each set of hands that play alike. Before the
//! river a row is a group of hands, and on the river it is a level of strength. A player who is not
//! in the pot has no rows. A row says nothing of blockers, which `batch` allows for.

use multiversion::multiversion;

use super::lanes::Lanes;
use super::runout::{BUCKET_COUNTS, ByStreet, RIVER, RIVER_LEVELS};
use super::tree::{ByPlayer, Decision, MAX_PLAYERS, Node};

/// The least regret in regret matching, so that play is uniform until some regret is positive.
const MIN_REGRET: f32 = 1e-20;

/// A frequency no larger than this is dropped. It is too small to matter, and products of such
/// frequencies would become subnormal numbers, which are slow to multiply.
const NEGLIGIBLE_FREQUENCY: f32 = 1e-4;

/// What the rows stand for on one board.
#[derive(Debug, Clone, Copy)]
pub struct Rows<'a> {
    pub board_types: ByStreet<usize>,
    /// On each street, the bucket of each row.
    pub buckets: ByStreet<&'a [usize]>,
    /// How much each row counts in a player's regrets. Without any, the regrets stay as they are.
    pub regret_weights: ByPlayer<&'a [Lanes]>,
    /// The rows that these are merged into on the river, or `None` if these are the river's rows.
    pub river: Option<&'a Rows<'a>>,
}

/// Each player's range, multiplied by the probability that their own moves lead to a node.
#[derive(Debug, Clone, Copy)]
pub struct Reach<'a> {
    pub by_row: ByPlayer<&'a [Lanes]>,
    /// The sum over the rows. It outlives a fold, and is 1 for a player who was never in.
    pub totals: ByPlayer<Lanes>,
}

impl Reach<'_> {
    /// The product of the other players' total reach.
    #[inline(always)]
    pub fn of_opponents(&self, player: usize) -> Lanes {
        let [first, second] = opponents_of(player);
        self.totals[first] * self.totals[second]
    }
}

#[inline(always)]
fn opponents_of(player: usize) -> [usize; 2] {
    [(player + 1) % MAX_PLAYERS, (player + 2) % MAX_PLAYERS]
}

/// Updates the regrets in a subtree, and adds each row's counterfactual value there to `values`.
///
/// Each decision takes its working space from the front of `scratch`, so nothing is allocated.
#[multiversion(targets("x86_64+avx2"))]
pub fn traverse(
    node: &mut Node,
    rows: &Rows<'_>,
    reach: &Reach<'_>,
    values: ByPlayer<&mut [Lanes]>,
    scratch: &mut [Lanes],
) {
    match node {
        Node::Decision(decision) => traverse_decision(decision, rows, reach, values, scratch),
        Node::River(node) => traverse_river(node, rows, reach, values, scratch),
        Node::Showdown { is_in, win, loss } => {
            add_showdown_values(*is_in, win, loss, reach, values)
        }
        Node::Uncontested { winner, gain } => {
            let gain = *gain * reach.of_opponents(*winner);
            for value in values[*winner].iter_mut() {
                *value += gain;
            }
        }
    }
}

#[inline(always)]
fn traverse_decision(
    decision: &mut Decision,
    rows: &Rows<'_>,
    reach: &Reach<'_>,
    mut values: ByPlayer<&mut [Lanes]>,
    scratch: &mut [Lanes],
) {
    let player = decision.player;
    let street = decision.street;
    let branch_count = decision.branches.len();
    let buckets = rows.buckets[street];
    let row_count = buckets.len();

    // The regrets for this type of board, by bucket and then branch.
    let start = rows.board_types[street] * BUCKET_COUNTS[street] * branch_count;
    let regrets = &mut decision.regrets[start..];

    let (scales, scratch) = scratch.split_at_mut(row_count);
    let (own_reach, scratch) = scratch.split_at_mut(row_count);
    // These two are indexed by branch and then row.
    let (frequencies, scratch) = scratch.split_at_mut(row_count * branch_count);
    let (branch_values, scratch) = scratch.split_at_mut(row_count * branch_count);

    // Regret matching: each branch is taken in proportion to its positive regret.
    for (scale, &bucket) in scales.iter_mut().zip(buckets) {
        let mut total = Lanes::ZERO;
        for regret in &regrets[bucket * branch_count..][..branch_count] {
            total += regret.at_least(MIN_REGRET);
        }
        *scale = Lanes::ONE / total;
    }

    // Find the counterfactual values of each branch.
    for (index, branch) in decision.branches.iter_mut().enumerate() {
        let frequencies = &mut frequencies[index * row_count..][..row_count];
        let own_values = &mut branch_values[index * row_count..][..row_count];

        let fold_value = if index == 0 {
            decision.fold_value
        } else {
            None
        };
        let initial_value = fold_value.unwrap_or(Lanes::ZERO) * reach.of_opponents(player);

        let mut total_reach = Lanes::ZERO;
        for row in 0..row_count {
            let regret = regrets[buckets[row] * branch_count + index].at_least(MIN_REGRET);
            frequencies[row] = (regret * scales[row]).zero_up_to(NEGLIGIBLE_FREQUENCY);
            own_reach[row] = reach.by_row[player][row] * frequencies[row];
            total_reach += own_reach[row];
            own_values[row] = initial_value;
        }

        // The other players' values are added straight to their totals for this node.
        let mut child_values = values.each_mut().map(|values| &mut **values);
        let mut child_reach = *reach;
        child_reach.totals[player] = total_reach;
        if fold_value.is_some() {
            child_reach.by_row[player] = &[];
            child_values[player] = &mut [];
        } else {
            child_reach.by_row[player] = own_reach;
            child_values[player] = own_values;
        }
        traverse(branch, rows, &child_reach, child_values, scratch);
    }

    // A branch's regret is what it is worth beyond the current strategy.
    for (row, value) in values[player].iter_mut().enumerate() {
        let mut strategy_value = Lanes::ZERO;
        for index in 0..branch_count {
            let cell = index * row_count + row;
            strategy_value += frequencies[cell] * branch_values[cell];
        }
        *value += strategy_value;

        let Some(&regret_weight) = rows.regret_weights[player].get(row) else {
            continue;
        };
        let bucket_regrets = &mut regrets[buckets[row] * branch_count..][..branch_count];
        for (index, regret) in bucket_regrets.iter_mut().enumerate() {
            let advantage = branch_values[index * row_count + row] - strategy_value;
            *regret += regret_weight * advantage;
        }
    }
}

/// Merges the groups into the river's levels, traverses the river, and gives each group the value
/// of its level.
#[inline(always)]
fn traverse_river(
    node: &mut Node,
    rows: &Rows<'_>,
    reach: &Reach<'_>,
    values: ByPlayer<&mut [Lanes]>,
    scratch: &mut [Lanes],
) {
    let levels = rows.buckets[RIVER];
    let level_count = |player: usize| {
        if reach.by_row[player].is_empty() {
            0
        } else {
            RIVER_LEVELS
        }
    };

    let mut reach_by_level = [[Lanes::ZERO; RIVER_LEVELS]; MAX_PLAYERS];
    for (by_level, by_row) in reach_by_level.iter_mut().zip(reach.by_row) {
        for (&level, &weight) in levels.iter().zip(by_row) {
            by_level[level] += weight;
        }
    }
    let river_reach = Reach {
        by_row: [0, 1, 2].map(|player| &reach_by_level[player][..level_count(player)]),
        totals: reach.totals,
    };

    let mut values_by_level = [[Lanes::ZERO; RIVER_LEVELS]; MAX_PLAYERS];
    let [first, second, third] = &mut values_by_level;
    let river_values = [
        &mut first[..level_count(0)],
        &mut second[..level_count(1)],
        &mut third[..level_count(2)],
    ];
    let river_rows = rows.river.unwrap_or(rows);
    traverse(node, river_rows, &river_reach, river_values, scratch);

    for (by_row, by_level) in values.into_iter().zip(&values_by_level) {
        for (value, &level) in by_row.iter_mut().zip(levels) {
            *value += by_level[level];
        }
    }
}

/// Adds what each level wins at a showdown. Hands on the same level split the pot.
#[inline(always)]
fn add_showdown_values(
    is_in: ByPlayer<bool>,
    win: &ByPlayer<Lanes>,
    loss: &ByPlayer<Lanes>,
    reach: &Reach<'_>,
    values: ByPlayer<&mut [Lanes]>,
) {
    const HALF: Lanes = Lanes::splat(0.5);
    const THIRD: Lanes = Lanes::splat(1.0 / 3.0);

    // An opponent who has folded is weaker than every level.
    let reach_at = |opponent: usize, level: usize| {
        if is_in[opponent] {
            reach.by_row[opponent][level]
        } else {
            Lanes::ZERO
        }
    };

    for (player, values) in values.into_iter().enumerate() {
        let [a, b] = opponents_of(player);
        let stake = win[player] - loss[player];
        let value_of_losing = loss[player] * reach.of_opponents(player);

        // Go from the strongest level down, keeping each opponent's reach below that level.
        let mut a_weaker = reach.totals[a];
        let mut b_weaker = reach.totals[b];
        for (level, value) in values.iter_mut().enumerate() {
            let a_tied = reach_at(a, level);
            let b_tied = reach_at(b, level);
            a_weaker = a_weaker - a_tied;
            b_weaker = b_weaker - b_tied;

            let share_beating_a = a_weaker * (b_weaker + HALF * b_tied);
            let share_tying_a = a_tied * (HALF * b_weaker + THIRD * b_tied);
            *value += value_of_losing + stake * (share_beating_a + share_tying_a);
        }
    }
}
