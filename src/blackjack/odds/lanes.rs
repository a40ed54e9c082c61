//! The innermost loop: evaluates a drawing rule's formula for a batch of shoes, one to a SIMD lane.
//!
//! It uses only multiplications, additions and divisions, in a fixed order and never fused, so
//! every instruction set gives the same bits.
//!
//! Everything that `evaluate` calls is `#[inline(always)]`, so that it is compiled afresh for each
//! instruction set.

use std::array;

use multiversion::multiversion;

use super::OutcomeFormula;
use super::formula::{Factor, Group};
use crate::blackjack::{CardCounts, Value};

/// The number of shoes in a batch. So many `f64`s fill two AVX-512 registers, or four of AVX2.
const LANE_COUNT: usize = 16;

impl<const OUTCOMES: usize> OutcomeFormula<OUTCOMES> {
    /// The chance of each outcome when drawing from each of `shoes`.
    pub fn chances(&self, shoes: &[CardCounts]) -> Vec<[f64; OUTCOMES]> {
        self.chances_from(shoes, &vec![0; shoes.len()])
    }

    /// Like [`Self::chances`], for a caller that needs only the later outcomes.
    ///
    /// `first_outcomes` has, for each shoe, the first outcome that is needed for it. The
    /// chances of earlier outcomes may be left at zero, and must not be read.
    pub fn chances_from(
        &self,
        shoes: &[CardCounts],
        first_outcomes: &[usize],
    ) -> Vec<[f64; OUTCOMES]> {
        evaluate(self, shoes, first_outcomes)
    }
}

/// One number for each shoe of a batch, aligned so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANE_COUNT]);

impl Lanes {
    const ZERO: Self = Self([0.0; LANE_COUNT]);
    const ONE: Self = Self([1.0; LANE_COUNT]);

    /// Computes each lane from its index, in a loop that the compiler can vectorise.
    #[inline(always)]
    fn from_fn(value: impl Fn(usize) -> f64) -> Self {
        let mut lanes = Self::ZERO;
        for (lane, slot) in lanes.0.iter_mut().enumerate() {
            *slot = value(lane);
        }
        lanes
    }
}

/// Runs [`evaluate_portable`] with the widest vectors that the processor has.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
fn evaluate<const OUTCOMES: usize>(
    formula: &OutcomeFormula<OUTCOMES>,
    shoes: &[CardCounts],
    first_outcomes: &[usize],
) -> Vec<[f64; OUTCOMES]> {
    evaluate_portable(formula, shoes, first_outcomes)
}

#[inline(always)]
fn evaluate_portable<const OUTCOMES: usize>(
    formula: &OutcomeFormula<OUTCOMES>,
    shoes: &[CardCounts],
    first_outcomes: &[usize],
) -> Vec<[f64; OUTCOMES]> {
    let mut products = vec![Lanes::ONE; formula.factors.len() + 1];
    let mut chances = Vec::with_capacity(shoes.len());

    let batches = shoes.chunks(LANE_COUNT);
    for (batch, first_outcomes) in batches.zip(first_outcomes.chunks(LANE_COUNT)) {
        // An outcome can be skipped only if no shoe in the batch needs it.
        let first_outcome = first_outcomes.iter().copied().fold(OUTCOMES, usize::min);
        let sums = evaluate_batch(formula, batch, first_outcome, &mut products);

        let chances_in_lane = |lane: usize| array::from_fn(|outcome| sums[outcome].0[lane]);
        chances.extend((0..batch.len()).map(chances_in_lane));
    }
    chances
}

/// The chance of each outcome from `first_outcome` on. `products` is scratch space.
#[inline(always)]
fn evaluate_batch<const OUTCOMES: usize>(
    formula: &OutcomeFormula<OUTCOMES>,
    batch: &[CardCounts],
    first_outcome: usize,
    products: &mut [Lanes],
) -> [Lanes; OUTCOMES] {
    let integer_counts = transpose(batch);
    let mut counts = [Lanes::ZERO; 10];
    let mut shoe_size = Lanes::ZERO;
    for (count, integers) in counts.iter_mut().zip(&integer_counts) {
        *count = Lanes::from_fn(|lane| integers[lane].into());
        shoe_size = Lanes::from_fn(|lane| shoe_size.0[lane] + count.0[lane]);
    }

    fill_products(&formula.factors, &counts, products);

    // `scale` is 1 / (n * (n - 1) * ...), with one divisor for each card drawn. The groups are
    // sorted by their number of cards, so each carries on from the scale of the one before.
    let mut scale = Lanes::ONE;
    let mut cards_drawn = 0;
    let mut sums = [Lanes::ZERO; OUTCOMES];
    for group in &formula.groups {
        if group.outcome < first_outcome {
            continue;
        }
        while cards_drawn < group.cards_drawn {
            // Where a shoe has run out the numerator is zero, so any divisor but zero will do.
            scale = Lanes::from_fn(|lane| {
                let cards_left = shoe_size.0[lane] - cards_drawn as f64;
                scale.0[lane] / cards_left.max(1.0)
            });
            cards_drawn += 1;
        }

        let numerator = numerator(group, products);
        let sum = &mut sums[group.outcome];
        *sum = Lanes::from_fn(|lane| sum.0[lane] + numerator.0[lane] * scale.0[lane]);
    }
    sums
}

/// The card counts of a batch, by value and then by lane. A spare lane holds an empty shoe.
#[inline(always)]
fn transpose(batch: &[CardCounts]) -> [[u16; LANE_COUNT]; 10] {
    let mut counts = [[0; LANE_COUNT]; 10];
    for (lane, shoe) in batch.iter().enumerate() {
        for card in Value::ALL {
            counts[card.index()][lane] = shoe[card];
        }
    }
    counts
}

/// Builds each product from its parent.
///
/// A product that takes more cards of a value than the shoe holds needs no special case: one of its
/// factors is zero.
#[inline(always)]
fn fill_products(factors: &[Factor], counts: &[Lanes; 10], products: &mut [Lanes]) {
    for (index, factor) in factors.iter().enumerate() {
        let parent = &products[usize::from(factor.parent)];
        let count = &counts[factor.card.index()];
        products[index + 1] =
            Lanes::from_fn(|lane| parent.0[lane] * (count.0[lane] - factor.already_drawn));
    }
}

/// The number of sequences of physical cards that give one of the group's terms.
#[inline(always)]
fn numerator(group: &Group, products: &[Lanes]) -> Lanes {
    let mut total = Lanes::ZERO;
    for bracket in &group.brackets {
        let mut high_sum = Lanes::ZERO;
        for term in &bracket.terms {
            let high = &products[usize::from(term.high_product)];
            high_sum = Lanes::from_fn(|lane| high_sum.0[lane] + term.orderings * high.0[lane]);
        }
        let low = &products[usize::from(bracket.low_product)];
        total = Lanes::from_fn(|lane| total.0[lane] + low.0[lane] * high_sum.0[lane]);
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::Rules;
    use crate::blackjack::odds::{DrawDecision, HANDS, HandId};

    #[test]
    fn the_portable_path_gives_the_same_bits() {
        let formula = OutcomeFormula::<5>::new(HandId::EMPTY, |hand| match hand.total.best() {
            ..17 => DrawDecision::Draws,
            total => DrawDecision::Stops(usize::from(total - 17)),
        });
        let full_shoe = Rules::default().full_shoe();
        let shoes: Vec<CardCounts> = HANDS
            .starting_at(HandId::EMPTY)
            .step_by(31)
            .map(|(_, hand)| full_shoe - hand.cards)
            .collect();

        let chances = evaluate_portable(&formula, &shoes, &vec![0; shoes.len()]);
        for by_outcome in &chances {
            assert!((0.6..0.8).contains(&by_outcome.iter().sum::<f64>()));
        }
        assert_eq!(formula.chances(&shoes), chances);

        let first_outcome = |index: usize| index / 21;
        let partial_chances =
            formula.chances_from(&shoes, &Vec::from_iter((0..shoes.len()).map(first_outcome)));
        for (index, (partial, complete)) in partial_chances.iter().zip(&chances).enumerate() {
            let first = first_outcome(index);
            assert_eq!(partial[first..], complete[first..]);
        }
    }
}
