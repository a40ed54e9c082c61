//! A figure for each class of hand, laid out for vector instructions.
//!
//! The methods are always inlined, so that they take on the instructions of the loop that calls them. Nothing is fused
//! or reordered, so every processor gives the same bits.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::poker::HandClass;

const LANES: usize = 8;
const PADDED: usize = HandClass::COUNT.next_multiple_of(LANES);

/// Stands in for nothing, as a divisor.
pub const TINY: f32 = 1e-35;

/// The share of all deals that each class has.
pub static SHARES: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| class.share() as f32));

/// The figures by [`HandClass::index`], and then padding that means nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<f32>", into = "Vec<f32>")]
#[repr(align(32))]
pub struct PerClass(pub [f32; PADDED]);

impl PerClass {
    pub const PADDED: usize = PADDED;
    pub const ZERO: Self = Self::all(0.0);
    pub const ONE: Self = Self::all(1.0);

    #[inline(always)]
    pub const fn all(figure: f32) -> Self {
        Self([figure; PADDED])
    }

    pub fn from_fn(figure: impl FnMut(HandClass) -> f32) -> Self {
        HandClass::all().map(figure).collect::<Vec<_>>().into()
    }

    #[inline(always)]
    pub fn figures(&self) -> &[f32] {
        &self.0[..HandClass::COUNT]
    }

    #[inline(always)]
    pub fn map(&self, f: impl Fn(f32) -> f32) -> Self {
        self.zip(self, |figure, _| f(figure))
    }

    #[inline(always)]
    pub fn zip(&self, other: &Self, f: impl Fn(f32, f32) -> f32) -> Self {
        let mut result = Self::ZERO;
        for class in 0..PADDED {
            result.0[class] = f(self.0[class], other.0[class]);
        }
        result
    }

    #[inline(always)]
    pub fn update(&mut self, other: &Self, f: impl Fn(f32, f32) -> f32) {
        for class in 0..PADDED {
            self.0[class] = f(self.0[class], other.0[class]);
        }
    }

    #[inline(always)]
    pub fn times(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a * b)
    }

    #[inline(always)]
    pub fn over(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a / (b + TINY))
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, weight: f32, other: &Self) {
        self.update(other, |sum, figure| sum + weight * figure);
    }

    #[inline(always)]
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        for class in 0..PADDED {
            self.0[class] += a.0[class] * b.0[class];
        }
    }

    /// The average over all deals.
    #[inline(always)]
    pub fn mean(&self) -> f32 {
        let (mut sums, shares) = ([0.0; LANES], SHARES.0.as_chunks::<LANES>().0);
        for (figures, shares) in self.0.as_chunks::<LANES>().0.iter().zip(shares) {
            for lane in 0..LANES {
                sums[lane] += figures[lane] * shares[lane];
            }
        }
        sums.iter().sum()
    }

    /// The sum of the rows at some places, each times a weight.
    #[inline(always)]
    pub fn blend(rows: &[Self], weights: &[(usize, f32)]) -> Self {
        // Half of the sums at a time fit in the processor's registers.
        const HALF: usize = PADDED / 2;
        let mut result = Self::ZERO;
        for half in 0..2 {
            let mut sums = [0.0; HALF];
            for &(place, weight) in weights {
                let row = &rows[place].0.as_chunks::<HALF>().0[half];
                for class in 0..HALF {
                    sums[class] += weight * row[class];
                }
            }
            result.0.as_chunks_mut().0[half] = sums;
        }
        result
    }
}

impl From<Vec<f32>> for PerClass {
    fn from(figures: Vec<f32>) -> Self {
        let mut result = Self::ZERO;
        result
            .0
            .iter_mut()
            .zip(figures)
            .for_each(|(slot, figure)| *slot = figure);
        result
    }
}

impl From<PerClass> for Vec<f32> {
    fn from(figures: PerClass) -> Self {
        figures.figures().to_vec()
    }
}

impl Index<HandClass> for PerClass {
    type Output = f32;

    fn index(&self, class: HandClass) -> &f32 {
        &self.0[class.index()]
    }
}

impl IndexMut<HandClass> for PerClass {
    fn index_mut(&mut self, class: HandClass) -> &mut f32 {
        &mut self.0[class.index()]
    }
}
