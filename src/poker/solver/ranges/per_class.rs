//! A vector with one number for each class of hand, laid out for SIMD instructions.
//!
//! The methods are always inlined, so that they are compiled for the instruction set of the loop
//! that calls them. No operation is fused or reordered, so every processor gives the same bits.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::poker::HandClass;

/// How many `f32`s fit in an AVX2 register.
const LANES: usize = 8;
const PADDED_LEN: usize = HandClass::COUNT.next_multiple_of(LANES);

/// Added to a divisor that may be zero, which saves a branch.
pub const TINY: f32 = 1e-35;

/// The probability of being dealt each class.
pub static CLASS_PROBABILITIES: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| class.probability() as f32));

/// A number for each class, by [`HandClass::index`], followed by padding that means nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<f32>", into = "Vec<f32>")]
#[repr(align(32))]
pub struct PerClass(pub [f32; PADDED_LEN]);

impl PerClass {
    pub const PADDED_LEN: usize = PADDED_LEN;
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);

    /// The same value for every class.
    #[inline(always)]
    pub const fn splat(value: f32) -> Self {
        Self([value; PADDED_LEN])
    }

    pub fn from_fn(value_of: impl FnMut(HandClass) -> f32) -> Self {
        let values: Vec<f32> = HandClass::all().map(value_of).collect();
        values.into()
    }

    /// The values without the padding.
    #[inline(always)]
    pub fn as_slice(&self) -> &[f32] {
        &self.0[..HandClass::COUNT]
    }

    #[inline(always)]
    pub fn map(&self, f: impl Fn(f32) -> f32) -> Self {
        self.zip_with(self, |value, _| f(value))
    }

    /// Combines two vectors, class by class.
    #[inline(always)]
    pub fn zip_with(&self, other: &Self, f: impl Fn(f32, f32) -> f32) -> Self {
        let mut result = Self::ZERO;
        for class in 0..PADDED_LEN {
            result.0[class] = f(self.0[class], other.0[class]);
        }
        result
    }

    /// Like [`Self::zip_with`], but in place.
    #[inline(always)]
    pub fn update_with(&mut self, other: &Self, f: impl Fn(f32, f32) -> f32) {
        for class in 0..PADDED_LEN {
            self.0[class] = f(self.0[class], other.0[class]);
        }
    }

    #[inline(always)]
    pub fn times(&self, other: &Self) -> Self {
        self.zip_with(other, |a, b| a * b)
    }

    /// Divides class by class. Zero divided by zero is zero.
    #[inline(always)]
    pub fn divided_by(&self, other: &Self) -> Self {
        self.zip_with(other, |a, b| a / (b + TINY))
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, weight: f32, other: &Self) {
        self.update_with(other, |sum, value| sum + weight * value);
    }

    #[inline(always)]
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        for class in 0..PADDED_LEN {
            self.0[class] += a.0[class] * b.0[class];
        }
    }

    /// The largest value, but at least [`TINY`], so that it is safe to divide by.
    pub fn positive_max(&self) -> f32 {
        self.as_slice().iter().copied().fold(TINY, f32::max)
    }

    /// The mean over all 1,326 combos.
    #[inline(always)]
    pub fn mean(&self) -> f32 {
        let (value_chunks, _) = self.0.as_chunks::<LANES>();
        let (probability_chunks, _) = CLASS_PROBABILITIES.0.as_chunks::<LANES>();

        // The compiler may not reorder a sum of floats, so it needs one for each lane to vectorise.
        let mut sums = [0.0; LANES];
        for (values, probabilities) in value_chunks.iter().zip(probability_chunks) {
            for lane in 0..LANES {
                sums[lane] += values[lane] * probabilities[lane];
            }
        }
        sums.iter().sum()
    }

    /// The weighted sum of some of `rows`. Each term is the index of a row, and its weight.
    #[inline(always)]
    pub fn weighted_sum(rows: &[Self], terms: &[(usize, f32)]) -> Self {
        // Half of the sums at a time fit in the processor's registers.
        const HALF: usize = PADDED_LEN / 2;

        let mut result = Self::ZERO;
        for half in 0..2 {
            let mut sums = [0.0; HALF];
            for &(index, weight) in terms {
                let row = &rows[index].0.as_chunks::<HALF>().0[half];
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
    fn from(values: Vec<f32>) -> Self {
        let mut result = Self::ZERO;
        for (slot, value) in result.0.iter_mut().zip(values) {
            *slot = value;
        }
        result
    }
}

impl From<PerClass> for Vec<f32> {
    fn from(values: PerClass) -> Self {
        values.as_slice().to_vec()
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
