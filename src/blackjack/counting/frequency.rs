//! How often each count arises in a shoe, and what it says of the cards.

use super::{CountBy, Counter};
use crate::blackjack::Rules;
use crate::blackjack::rules::options::Shuffle;

/// The least chance of a running count that is worth an index.
const RAREST: f64 = 1e-4;

/// One count as the player has it.
#[derive(Debug)]
pub struct CountFrequency {
    pub count: i32,
    pub chance: f64,
    /// The exact true counts that it stands for, with their shares. A running count means another at each depth.
    pub true_counts: Vec<(f64, f64)>,
}

impl CountFrequency {
    pub fn mean(&self) -> f64 {
        self.true_counts
            .iter()
            .map(|(exact, share)| exact * share)
            .sum()
    }
}

/// The counts in rising order, as far as they stand for true counts within `reach` of 0.
pub fn counts_arising(rules: &Rules, counter: &Counter, reach: f64) -> Vec<CountFrequency> {
    let (system, size) = (&counter.system, f64::from(rules.full_shoe().len()));
    let dealt = match rules.shuffle {
        Shuffle::CutCard => rules
            .penetration
            .cards(size as usize)
            .saturating_sub(rules.burn.get().into()),
        Shuffle::Continuous => 0,
    };
    let depths = (3..=(dealt + 3).min(size as usize - 8))
        .step_by(4)
        .map(|seen| seen as f64);
    // At each depth the true count is close to normal.
    let density = |true_count: f64, seen: f64| {
        let spread = 52.0 * (system.variance() * seen / (size - seen) / (size - 1.0)).sqrt();
        (-0.5 * (true_count / spread).powi(2)).exp() / spread
    };
    let imbalance = f64::from(system.imbalance());
    let arising = |count: i32| {
        let mut true_counts = match (counter.by, counter.rounding.middle(count)) {
            (CountBy::True, exact) => {
                vec![(exact, depths.clone().map(|seen| density(exact, seen)).sum())]
            }
            (CountBy::Running, _) => Vec::from_iter(depths.clone().map(|seen| {
                let decks_left = (size - seen) / 52.0;
                let exact = (f64::from(count) - imbalance) / decks_left + imbalance;
                (exact, density(exact, seen) / decks_left)
            })),
        };
        let chance: f64 = true_counts.iter().map(|(_, chance)| chance).sum();
        let only = true_counts.len() == 1;
        true_counts
            .iter_mut()
            .for_each(|(_, share)| *share = if only { 1.0 } else { *share / chance });
        CountFrequency {
            count,
            chance,
            true_counts,
        }
    };

    let mut counts: Vec<CountFrequency> = (-i32::from(i8::MAX)..=i8::MAX.into())
        .map(arising)
        .collect();
    let whole: f64 = counts.iter().map(|arising| arising.chance).sum();
    counts
        .iter_mut()
        .for_each(|arising| arising.chance /= whole);
    counts.retain(|arising| match counter.by {
        CountBy::True => f64::from(arising.count.abs()) <= reach - 0.5,
        CountBy::Running => arising.chance >= RAREST && arising.mean().abs() <= reach,
    });
    counts
}
