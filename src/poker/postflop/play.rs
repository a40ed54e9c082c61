//! One board played through the tree, with every player learning from their regrets as they go.

use multiversion::multiversion;

use super::deal::{BUCKETS, RIVER, RIVER_LEVELS};
use super::lanes::Lanes;
use super::tree::{ByPlayer, Decision, Node};

/// The hands on one board, as rows: groups before the river, and levels of strength on it.
#[derive(Debug, Clone, Copy)]
pub struct Rows<'a> {
    pub board_types: [usize; 3],
    /// On each street, each row's bucket.
    pub buckets: [&'a [usize]; 3],
    /// How much each row counts in a player's learning.
    pub weights: ByPlayer<&'a [Lanes]>,
    /// The same hands on the river, unless these are they.
    pub river: Option<&'a Rows<'a>>,
}

/// How much of each row each player has here, and how much in all.
#[derive(Debug, Clone, Copy)]
pub struct Ranges<'a> {
    pub rows: ByPlayer<&'a [Lanes]>,
    pub totals: ByPlayer<Lanes>,
}

impl Ranges<'_> {
    #[inline(always)]
    pub fn others(&self, player: usize) -> Lanes {
        self.totals[(player + 1) % 3] * self.totals[(player + 2) % 3]
    }
}

/// Adds to `values` what each row makes from here on, weighted by the others' ranges. A player who is out has no rows.
#[multiversion(targets("x86_64+avx2"))]
pub fn play(
    node: &mut Node,
    rows: &Rows<'_>,
    ranges: &Ranges<'_>,
    values: ByPlayer<&mut [Lanes]>,
    spare: &mut [Lanes],
) {
    match node {
        Node::Decision(decision) => decide(decision, rows, ranges, values, spare),
        Node::River(node) => deal_river(node, rows, ranges, values, spare),
        Node::Showdown { is_in, pot, stake } => show_down(*is_in, *pot, *stake, ranges, values),
        Node::Won { winner, gain } => {
            let gain = *gain * ranges.others(*winner);
            for value in &mut *{ values }[*winner] {
                *value += gain;
            }
        }
    }
}

#[inline(always)]
fn decide(
    decision: &mut Decision,
    rows: &Rows<'_>,
    ranges: &Ranges<'_>,
    mut values: ByPlayer<&mut [Lanes]>,
    spare: &mut [Lanes],
) {
    let (player, street, width) = (decision.player, decision.street, decision.branches.len());
    let (buckets, count) = (rows.buckets[street], rows.buckets[street].len());
    let regrets = &mut decision.regrets[rows.board_types[street] * BUCKETS[street] * width..];
    let (scales, spare) = spare.split_at_mut(count);
    let (narrowed, spare) = spare.split_at_mut(count);
    let (frequencies, spare) = spare.split_at_mut(count * width);
    let (options, spare) = spare.split_at_mut(count * width);

    // Each branch is taken in proportion to its regret, or all evenly until one has any.
    const LEAST: f32 = 1e-20;
    for (scale, &bucket) in scales.iter_mut().zip(buckets) {
        let mut whole = Lanes::ZERO;
        for regret in &regrets[bucket * width..][..width] {
            whole += regret.at_least(LEAST);
        }
        *scale = Lanes::ONE / whole;
    }
    let columns = frequencies.chunks_mut(count).zip(options.chunks_mut(count));
    for (place, (branch, (frequencies, option))) in
        decision.branches.iter_mut().zip(columns).enumerate()
    {
        let fold = decision.fold.filter(|_| place == 0);
        let (mut total, start) = (
            Lanes::ZERO,
            Lanes::ZERO - fold.unwrap_or_default() * ranges.others(player),
        );
        for row in 0..count {
            frequencies[row] = regrets[buckets[row] * width + place].at_least(LEAST) * scales[row];
            // What is too small to matter is dropped, before it becomes too small to multiply quickly.
            frequencies[row] =
                frequencies[row].zip(
                    Lanes::all(1e-4),
                    |often, least| if often > least { often } else { 0.0 },
                );
            narrowed[row] = ranges.rows[player][row] * frequencies[row];
            total += narrowed[row];
            option[row] = start;
        }
        let (mut ranges, mut values) = (*ranges, values.each_mut().map(|values| &mut **values));
        (ranges.rows[player], ranges.totals[player]) =
            (if fold.is_some() { &[] } else { &*narrowed }, total);
        values[player] = if fold.is_some() { &mut [] } else { option };
        play(branch, rows, &ranges, values, spare);
    }

    for (row, value) in values[player].iter_mut().enumerate() {
        let mut achieved = Lanes::ZERO;
        for place in 0..width {
            achieved += frequencies[place * count + row] * options[place * count + row];
        }
        *value += achieved;
        for (place, regret) in regrets[buckets[row] * width..][..width]
            .iter_mut()
            .enumerate()
        {
            *regret += rows.weights[player][row] * (options[place * count + row] - achieved);
        }
    }
}

#[inline(always)]
fn deal_river(
    node: &mut Node,
    rows: &Rows<'_>,
    ranges: &Ranges<'_>,
    values: ByPlayer<&mut [Lanes]>,
    spare: &mut [Lanes],
) {
    let (mut merged, mut results) = (
        [[Lanes::ZERO; RIVER_LEVELS]; 3],
        [[Lanes::ZERO; RIVER_LEVELS]; 3],
    );
    let levels = rows.buckets[RIVER];
    for (merged, range) in merged.iter_mut().zip(ranges.rows) {
        for (&level, &weight) in levels.iter().zip(range) {
            merged[level] += weight;
        }
    }
    let count = |player: usize| {
        if ranges.rows[player].is_empty() {
            0
        } else {
            RIVER_LEVELS
        }
    };
    let merged = Ranges {
        rows: [0, 1, 2].map(|player| &merged[player][..count(player)]),
        totals: ranges.totals,
    };
    let [first, second, third] = &mut results;
    let room = [
        &mut first[..count(0)],
        &mut second[..count(1)],
        &mut third[..count(2)],
    ];
    play(node, rows.river.unwrap_or(rows), &merged, room, spare);
    for (values, results) in values.into_iter().zip(&results) {
        for (value, &level) in values.iter_mut().zip(levels) {
            *value += results[level];
        }
    }
}

#[inline(always)]
fn show_down(
    is_in: ByPlayer<bool>,
    pot: Lanes,
    stake: Lanes,
    ranges: &Ranges<'_>,
    values: ByPlayer<&mut [Lanes]>,
) {
    let (half, third) = (Lanes::all(0.5), Lanes::all(1.0 / 3.0));
    for (player, values) in values.into_iter().enumerate() {
        let (rivals, cost) = (
            [(player + 1) % 3, (player + 2) % 3],
            stake * ranges.others(player),
        );
        let mut weaker = rivals.map(|rival| ranges.totals[rival]);
        for (level, value) in values.iter_mut().enumerate() {
            let equal = |rival: usize| {
                if is_in[rival] {
                    ranges.rows[rival][level]
                } else {
                    Lanes::ZERO
                }
            };
            let (a, b) = (equal(rivals[0]), equal(rivals[1]));
            weaker = [weaker[0] - a, weaker[1] - b];
            let share = weaker[0] * (weaker[1] + half * b) + a * (half * weaker[1] + third * b);
            *value += pot * share - cost;
        }
    }
}
