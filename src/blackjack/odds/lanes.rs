//! The innermost loop: one sum, worked for a row of shoes side by side.
//!
//! It uses only multiplications, additions and divisions, in a fixed order and never fused, so every
//! instruction set gives the same bits.

use std::array;

use multiversion::multiversion;

use super::Endings;
use crate::blackjack::{CardCounts, Value};

const WIDTH: usize = 16;

impl<const OUTCOMES: usize> Endings<OUTCOMES> {
    /// The chance of each outcome when drawing from each of `shoes`.
    pub fn chances(&self, shoes: &[CardCounts]) -> Vec<[f64; OUTCOMES]> {
        self.chances_from(shoes, |_| 0)
    }

    /// The same, to be read only from the outcome that `first` gives for a shoe's place. Those before it may be left out.
    pub fn chances_from(
        &self,
        shoes: &[CardCounts],
        first: impl Fn(usize) -> usize,
    ) -> Vec<[f64; OUTCOMES]> {
        let firsts: Vec<usize> = (0..shoes.len()).map(first).collect();
        fastest(self, shoes, &firsts)
    }
}

/// One figure for each of the shoes that are worked side by side, aligned so that no vector load straddles two cache
/// lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; WIDTH]);

impl Lanes {
    const ZERO: Self = Self([0.0; WIDTH]);
    const ONE: Self = Self([1.0; WIDTH]);

    #[inline(always)]
    fn each(value: impl Fn(usize) -> f64) -> Self {
        let mut lanes = Self::ZERO;
        for (lane, slot) in lanes.0.iter_mut().enumerate() {
            *slot = value(lane);
        }
        lanes
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
fn fastest<const OUTCOMES: usize>(
    endings: &Endings<OUTCOMES>,
    shoes: &[CardCounts],
    firsts: &[usize],
) -> Vec<[f64; OUTCOMES]> {
    portable(endings, shoes, firsts)
}

#[inline(always)]
fn portable<const OUTCOMES: usize>(
    endings: &Endings<OUTCOMES>,
    shoes: &[CardCounts],
    firsts: &[usize],
) -> Vec<[f64; OUTCOMES]> {
    let mut products = vec![Lanes::ONE; endings.factors.len() + 1];
    let mut chances = Vec::with_capacity(shoes.len());
    for (row, firsts) in shoes.chunks(WIDTH).zip(firsts.chunks(WIDTH)) {
        let first = firsts.iter().copied().fold(OUTCOMES, usize::min);
        let sums = sum_row(endings, row, first, &mut products);
        chances.extend((0..row.len()).map(|lane| array::from_fn(|outcome| sums[outcome].0[lane])));
    }
    chances
}

#[inline(always)]
fn sum_row<const OUTCOMES: usize>(
    endings: &Endings<OUTCOMES>,
    row: &[CardCounts],
    first: usize,
    products: &mut [Lanes],
) -> [Lanes; OUTCOMES] {
    let mut whole_counts = [[0_u16; WIDTH]; 10];
    for (lane, shoe) in row.iter().enumerate() {
        for value in Value::ALL {
            whole_counts[value.index()][lane] = shoe[value];
        }
    }
    let mut counts = [Lanes::ZERO; 10];
    let mut size = Lanes::ZERO;
    for (count, whole) in counts.iter_mut().zip(&whole_counts) {
        *count = Lanes::each(|lane| whole[lane].into());
        size = Lanes::each(|lane| size.0[lane] + count.0[lane]);
    }

    // A product that takes more cards than there are passes through zero, and stays there.
    for (index, factor) in endings.factors.iter().enumerate() {
        let (earlier, count) = (
            &products[usize::from(factor.earlier)],
            &counts[factor.card.index()],
        );
        products[index + 1] = Lanes::each(|lane| earlier.0[lane] * (count.0[lane] - factor.taken));
    }

    let mut sums = [Lanes::ZERO; OUTCOMES];
    let (mut drawn, mut per_run) = (0, Lanes::ONE);
    for group in endings.groups.iter().filter(|group| group.outcome >= first) {
        while drawn < group.cards {
            per_run = Lanes::each(|lane| per_run.0[lane] / (size.0[lane] - drawn as f64).max(1.0));
            drawn += 1;
        }
        let mut runs = Lanes::ZERO;
        for bracket in &group.brackets {
            let mut highs = Lanes::ZERO;
            for term in &bracket.terms {
                let high = &products[usize::from(term.high)];
                highs = Lanes::each(|lane| highs.0[lane] + term.orders * high.0[lane]);
            }
            let low = &products[usize::from(bracket.low)];
            runs = Lanes::each(|lane| runs.0[lane] + low.0[lane] * highs.0[lane]);
        }
        let sum = &mut sums[group.outcome];
        *sum = Lanes::each(|lane| sum.0[lane] + runs.0[lane] * per_run.0[lane]);
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::Rules;
    use crate::blackjack::odds::{Ending, HANDS, HandId};

    #[test]
    fn the_portable_path_gives_the_same_bits() {
        let endings = Endings::<5>::new(HandId::EMPTY, |hand| match hand.total.best() {
            ..17 => Ending::Draws,
            total => Ending::Stops(usize::from(total - 17)),
        });
        let full = Rules::default().full_shoe();
        let shoes: Vec<CardCounts> = HANDS
            .starting_at(HandId::EMPTY)
            .step_by(31)
            .map(|(_, hand)| full - hand.cards)
            .collect();
        let firsts = vec![0; shoes.len()];
        let chances = portable(&endings, &shoes, &firsts);
        assert!(
            chances
                .iter()
                .all(|chances| (0.6..0.8).contains(&chances.iter().sum::<f64>()))
        );
        assert_eq!(endings.chances(&shoes), chances);

        for (place, (some, all)) in endings
            .chances_from(&shoes, |place| place / 21)
            .iter()
            .zip(&chances)
            .enumerate()
        {
            assert_eq!(some[place / 21..], all[place / 21..]);
        }
    }
}
