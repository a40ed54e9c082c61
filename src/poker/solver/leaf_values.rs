//! A pass that sees every range at once. It prices each pot for the ranges that arrive there on average.

use rayon::prelude::*;

use super::payout_model::Gains;
use super::table_ranges::TableRanges;
use super::tree::{Branch, Next, Node, WORTH_A_THREAD};
use super::{EquityRealisation, PerClass};
use crate::poker::Move;

/// Prices the pots from here on, and notes how often each decision arises and what each seat gains.
pub fn revalue_leaves(
    node: &mut Node,
    reading: &TableRanges<'_>,
    premiums: &EquityRealisation,
) -> Gains {
    match &mut node.next {
        Next::Nothing => {}
        Next::Showdown(showdown) => node.gains = showdown.appraise(reading, premiums),
        Next::Decision(decision) => {
            decision.chance = reading.chance;
            let (seat, averages) = (decision.seat, decision.averages());
            let visit = |(branch, frequency): (&mut Branch, &PerClass)| {
                reading.after(seat, branch.choice, frequency, |reading| {
                    revalue_leaves(&mut branch.node, reading, premiums)
                })
            };
            let together = if node.size < WORTH_A_THREAD {
                averages.len()
            } else {
                1
            };
            let ends: Vec<(f64, Gains)> = decision
                .branches
                .par_iter_mut()
                .zip(&averages)
                .with_min_len(together)
                .with_max_len(together)
                .map(visit)
                .collect();
            let fold = decision
                .branches
                .iter()
                .zip(&ends)
                .find(|(branch, _)| branch.choice == Move::Fold);
            node.all_fold = fold.map_or(0.0, |(branch, (share, _))| {
                branch.node.all_fold * *share as f32
            });
            let whole: f64 = ends.iter().map(|(share, _)| share).sum();
            node.gains = std::array::from_fn(|seat| {
                (ends
                    .iter()
                    .map(|(share, gains)| share * f64::from(gains[seat]))
                    .sum::<f64>()
                    / whole) as f32
            });
        }
    }
    node.gains
}
