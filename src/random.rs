//! Random streams that are the same on every machine and in every release.
//!
//! The generator is fixed as xoshiro256++, and the sampling is written out here, because `rand` may
//! change its own algorithms.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// What a stream is for, so that one use of a seed never disturbs another. The numbers go into the
/// streams' keys, so changing one changes what a saved seed deals.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Shuffle = 1,
    PokerDeal = 2,
    Threshold = 3,
    Equity = 4,
    PokerSpot = 5,
    Simulation = 6,
    Drill = 7,
    Boards = 8,
    PokerPlay = 9,
    Mistakes = 10,
    Colours = 11,
    SolvedRounds = 12,
}

/// The number from which independent, repeatable streams are derived.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed that differs on every run.
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// The stream for the `index`th shuffle, deal or batch.
    pub fn stream(self, purpose: Purpose, index: u64) -> Stream {
        let mix = |value: u64| SplitMix64::seed_from_u64(value).next_u64();
        let key = mix(mix(self.0) ^ purpose as u64) ^ index;
        Stream(Xoshiro256PlusPlus::seed_from_u64(mix(key)))
    }
}

/// A repeatable sequence of random numbers.
#[derive(Debug, Clone)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, found by a multiplication and a shift in place of a division. The
    /// bias, at most `bound` in 2^64, is far too small to measure.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        // An `f64` holds 53 bits exactly.
        let high_bits = self.bits() >> (u64::BITS - f64::MANTISSA_DIGITS);
        high_bits as f64 / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// One of `items`, with a chance in proportion to its weight, or `None` if none has any weight.
    pub fn pick<T>(&mut self, items: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let total_weight: f64 = items.clone().map(|(_, weight)| weight).sum();
        let mut remaining = self.fraction() * total_weight;

        // If rounding leaves some weight over, the last item is picked.
        let mut picked = None;
        for (item, weight) in items.filter(|&(_, weight)| weight > 0.0) {
            picked = Some(item);
            remaining -= weight;
            if remaining < 0.0 {
                break;
            }
        }
        picked
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_order_is_equally_likely() {
        let mut seen: HashMap<[u8; 3], u32> = HashMap::new();
        for index in 0..60_000 {
            let mut items = [0, 1, 2];
            Seed(1).stream(Purpose::Shuffle, index).shuffle(&mut items);
            *seen.entry(items).or_default() += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(
            seen.values().all(|count| count.abs_diff(10_000) < 400),
            "{seen:?}"
        );
    }
}
