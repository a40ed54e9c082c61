//! The range that a player may hold, and how each of our classes fares against it.

use std::sync::{LazyLock, OnceLock};

use multiversion::multiversion;

use super::{PerClass, TINY};
use crate::poker::HandClass;
use crate::poker::equity::{EQUITIES, TIES};

/// A class with no more weight than this changes no number that is shown. Skipping such classes
/// gives most of the solver's speed.
const NEGLIGIBLE_WEIGHT: f32 = 0.01;

/// The classes form a square grid with a row and a column for each rank. Pairs are on the diagonal,
/// suited classes above it, and offsuit classes below.
const RANKS: usize = 13;

/// The equity of an even matchup. The table holds the difference from it, so a class that is
/// skipped counts as even.
const EVEN_EQUITY: f32 = 0.5;

/// How many of a class's combos hold one particular card of either of its ranks. That is one for a
/// suited class, and three for an offsuit class or a pair. A pair is counted for both its row and its
/// column, so it has half each time.
const COMBOS_PER_CARD: PerClass = {
    let mut combos = PerClass::ZERO;
    let mut class = 0;
    while class < HandClass::COUNT {
        let row = class / RANKS;
        let column = class % RANKS;
        combos.0[class] = if column > row {
            1.0
        } else if column < row {
            3.0
        } else {
            1.5
        };
        class += 1;
    }
    combos
};

static EQUITY_EDGES: LazyLock<Vec<PerClass>> = LazyLock::new(|| {
    matchup_table(|ours, theirs| EQUITIES.row(ours)[theirs].equity - f64::from(EVEN_EQUITY))
});

static TIE_PROBABILITIES: LazyLock<Vec<PerClass>> =
    LazyLock::new(|| matchup_table(|ours, theirs| TIES[ours][theirs]));

/// Builds a row for each of their classes. It has a value for each of our classes, multiplied by
/// the number of their combos that our hand does not block.
fn matchup_table(value_of: impl Fn(usize, usize) -> f64) -> Vec<PerClass> {
    let row = |theirs: usize| {
        PerClass::from_fn(|ours| {
            let combos = EQUITIES.row(ours.index())[theirs].combos;
            (combos * value_of(ours.index(), theirs)) as f32
        })
    };
    (0..HandClass::COUNT).map(row).collect()
}

/// A normalised range, with the effect that our blockers have on it.
#[derive(Debug, Clone)]
pub struct OpponentRange {
    /// The weight of one combo of each class. The mean over all combos is 1.
    pub weights: PerClass,
    /// For each of our classes, the total weight of the combos that it does not block.
    pub unblocked: PerClass,
    /// Computed on first use, since most ranges are only a step towards another.
    equity: OnceLock<PerClass>,
}

impl OpponentRange {
    pub fn new(weights: &PerClass) -> Self {
        let (range, _) = Self::normalise(weights);
        range
    }

    /// The range of any two cards.
    pub fn any_hand() -> Self {
        Self::new(&PerClass::ONE)
    }

    /// Returns the range with these weights, and the mean that they were divided by.
    #[inline(always)]
    pub fn normalise(weights: &PerClass) -> (Self, f32) {
        let mean = weights.mean() + TINY;
        let scale = 1.0 / mean;
        let weights = weights.map(|weight| weight * scale);

        let range = Self {
            unblocked: unblocked_weights(&weights),
            weights,
            equity: OnceLock::new(),
        };
        (range, mean)
    }

    /// Returns the range that is left after a move which each class makes with some frequency, and
    /// the probability of that move.
    #[inline(always)]
    pub fn after_move(&self, frequency: &PerClass) -> (Self, f32) {
        Self::normalise(&self.weights.times(frequency))
    }

    /// The equity of each of our classes against this range.
    pub fn equity(&self) -> &PerClass {
        self.equity
            .get_or_init(|| mean_matchup(self, &EQUITY_EDGES, EVEN_EQUITY))
    }

    /// The probability that each of our classes ties with this range.
    pub fn tie_probability(&self) -> PerClass {
        mean_matchup(self, &TIE_PROBABILITIES, 0.0)
    }

    /// The mean of some values over this range.
    #[inline(always)]
    pub fn mean(&self, values: &PerClass) -> f32 {
        self.weights.times(values).mean()
    }

    /// The values less their mean over this range.
    pub fn deviations(&self, values: &PerClass) -> PerClass {
        let mean = self.mean(values);
        values.map(|value| value - mean)
    }
}

/// For each of our classes, `offset` plus the mean of a [`matchup_table`] over a range.
#[multiversion(targets("x86_64+avx2"))]
fn mean_matchup(range: &OpponentRange, table: &[PerClass], offset: f32) -> PerClass {
    // A branch-free filter: every class is written, and a negligible one is then overwritten.
    let mut terms = [(0, 0.0); HandClass::COUNT];
    let mut count = 0;
    for (class, &weight) in range.weights.as_slice().iter().enumerate() {
        terms[count] = (class, weight);
        count += usize::from(weight > NEGLIGIBLE_WEIGHT);
    }

    let sums = PerClass::weighted_sum(table, &terms[..count]);
    sums.zip_with(&range.unblocked, |sum, unblocked| {
        offset + sum / (unblocked + TINY)
    })
}

/// For each of our classes, the total weight of the combos that share no card with it.
///
/// By inclusion and exclusion, that is all combos, less those that hold either of our cards, plus
/// our own combo, which was subtracted twice.
#[inline(always)]
fn unblocked_weights(weights: &PerClass) -> PerClass {
    // A row of the grid is read and written as this many entries, which fill two vector registers. The
    // extra ones are ignored when read, and overwritten by the next row when written.
    const WIDE: usize = 16;

    // The weight of the combos that hold one particular card of each rank.
    let combos = weights.times(&COMBOS_PER_CARD);
    let mut with_card = [0.0; WIDE];
    for row in 0..RANKS {
        for (column, sum) in with_card.iter_mut().enumerate() {
            *sum += combos.0[row * RANKS + column];
        }
    }
    for column in 0..RANKS {
        for (row, sum) in with_card[..RANKS].iter_mut().enumerate() {
            *sum += combos.0[row * RANKS + column];
        }
    }
    // Each rank has four cards, and each combo is counted for two.
    let total = 2.0 * with_card[..RANKS].iter().sum::<f32>();

    let mut unblocked = PerClass::ONE;
    for row in 0..RANKS {
        for column in 0..WIDE {
            unblocked.0[row * RANKS + column] = total - with_card[row] - with_card[column];
        }
    }
    unblocked.0[HandClass::COUNT..].fill(1.0);
    unblocked.add_scaled(1.0, weights);
    unblocked
}
