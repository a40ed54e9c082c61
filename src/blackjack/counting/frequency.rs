//! How often each count arises in a shoe, and which exact true counts it stands for.

use super::arithmetic::DECK;
use super::{CountBy, Counter, Rounding};
use crate::blackjack::Rules;
use crate::blackjack::rules::Shuffle;

/// A running count that arises less often than this is too rare to be worth an index.
const MIN_CHANCE: f64 = 1e-4;
/// The cards that a round shows before its first decision: the player's two and the up-card.
const CARDS_SEEN_AT_DECISION: usize = 3;
/// The last few cards of a shoe are left out, since the true count's spread grows without bound
/// there. The number was chosen by judgement.
const MIN_CARDS_LEFT: usize = 8;
/// The cards between the depths that are sampled. It was chosen by judgement, and trades accuracy
/// for speed.
const DEPTH_STEP: usize = 4;

/// One value of the player's count, and how often it arises.
#[derive(Debug)]
pub struct CountFrequency {
    pub count: i32,
    pub chance: f64,
    /// The exact true counts that it stands for. A running count stands for a different one at each
    /// depth in the shoe.
    pub true_counts: Vec<WeightedTrueCount>,
}

/// An exact true count, with its share of the occasions on which the player has some count.
#[derive(Debug)]
pub struct WeightedTrueCount {
    pub true_count: f64,
    pub weight: f64,
}

impl CountFrequency {
    pub fn mean_true_count(&self) -> f64 {
        self.true_counts
            .iter()
            .map(|entry| entry.true_count * entry.weight)
            .sum()
    }
}

/// The exact true count that the player's `count` stands for, on average over the shoe.
pub fn mean_true_count(rules: &Rules, counter: &Counter, count: i32) -> f64 {
    let model = CountModel::new(rules, counter);
    model.relative_frequency(count).mean_true_count()
}

/// The player's counts in rising order, as far as they stand for true counts within
/// `max_true_count` of 0.
pub fn count_frequencies(
    rules: &Rules,
    counter: &Counter,
    max_true_count: f64,
) -> Vec<CountFrequency> {
    let model = CountModel::new(rules, counter);
    let max_count = i32::from(i8::MAX);
    let mut frequencies: Vec<CountFrequency> = (-max_count..=max_count)
        .map(|count| model.relative_frequency(count))
        .collect();

    let total: f64 = frequencies.iter().map(|frequency| frequency.chance).sum();
    for frequency in &mut frequencies {
        frequency.chance /= total;
    }

    frequencies.retain(|frequency| match counter.by {
        CountBy::True => f64::from(frequency.count.abs()) <= max_true_count - 0.5,
        CountBy::Running => {
            frequency.chance >= MIN_CHANCE && frequency.mean_true_count().abs() <= max_true_count
        }
    });
    frequencies
}

/// A normal approximation to the true count at each depth in the shoe.
struct CountModel<'a> {
    counter: &'a Counter,
    shoe_size: f64,
    /// Numbers of cards seen, evenly spaced over the part of the shoe that is dealt.
    depths: Vec<f64>,
}

impl<'a> CountModel<'a> {
    fn new(rules: &Rules, counter: &'a Counter) -> Self {
        let shoe_size = usize::from(rules.full_shoe().len());
        let burnt = usize::from(rules.burn.get());
        let dealt_before_cut = match rules.shuffle {
            Shuffle::CutCard => rules
                .penetration
                .cards_before_cut(shoe_size)
                .saturating_sub(burnt),
            Shuffle::Continuous => 0,
        };

        let max_depth = (dealt_before_cut + CARDS_SEEN_AT_DECISION).min(shoe_size - MIN_CARDS_LEFT);
        let depths = (CARDS_SEEN_AT_DECISION..=max_depth).step_by(DEPTH_STEP);
        Self {
            counter,
            shoe_size: shoe_size as f64,
            depths: depths.map(|seen| seen as f64).collect(),
        }
    }

    /// The probability density of `true_count` after `seen` cards, up to a constant factor.
    fn density(&self, true_count: f64, seen: f64) -> f64 {
        // The variance of the mean tag of the cards left, for sampling without replacement.
        let size = self.shoe_size;
        let variance = self.counter.system.variance() * seen / (size - seen) / (size - 1.0);
        let standard_deviation = f64::from(DECK) * variance.sqrt();
        (-0.5 * (true_count / standard_deviation).powi(2)).exp() / standard_deviation
    }

    /// The frequency of `count`, with a chance that is not yet normalised over all the counts.
    fn relative_frequency(&self, count: i32) -> CountFrequency {
        let mut true_counts: Vec<WeightedTrueCount> = match self.counter.by {
            // Truncation gives 0 for every count between -1 and +1, which is twice the usual span.
            CountBy::True if count == 0 && self.counter.rounding == Rounding::Truncate => {
                vec![self.over_all_depths(-0.5), self.over_all_depths(0.5)]
            }
            CountBy::True => vec![self.over_all_depths(self.counter.rounding.midpoint(count))],
            CountBy::Running => self
                .depths
                .iter()
                .map(|&seen| self.at_depth(count, seen))
                .collect(),
        };

        let chance: f64 = true_counts.iter().map(|entry| entry.weight).sum();
        if let [only] = true_counts.as_mut_slice() {
            // Its chance may have underflowed to zero, so it is not divided.
            only.weight = 1.0;
        } else {
            for entry in &mut true_counts {
                entry.weight /= chance.max(f64::MIN_POSITIVE);
            }
        }
        CountFrequency {
            count,
            chance,
            true_counts,
        }
    }

    /// An exact true count, weighted by its density summed over the depths.
    fn over_all_depths(&self, true_count: f64) -> WeightedTrueCount {
        let weight = self
            .depths
            .iter()
            .map(|&seen| self.density(true_count, seen))
            .sum();
        WeightedTrueCount { true_count, weight }
    }

    /// The true count for a running count after `seen` cards, weighted by the running count's
    /// density there.
    fn at_depth(&self, running_count: i32, seen: f64) -> WeightedTrueCount {
        let imbalance = f64::from(self.counter.system.imbalance());
        let decks_left = (self.shoe_size - seen) / f64::from(DECK);
        let true_count = f64::from(running_count - self.counter.pivot()) / decks_left + imbalance;
        let weight = self.density(true_count, seen) / decks_left;
        WeightedTrueCount { true_count, weight }
    }
}
