//! What a player may be holding, and how each of our hands fares against it.

use std::sync::{LazyLock, OnceLock};

use multiversion::multiversion;

use super::PerClass;
use super::per_class::TINY;
use crate::poker::HandClass;
use crate::poker::equity::{EQUITIES, TIES};

/// The weight below which a class changes no figure that is shown. Skipping those is most of the speed.
const NEGLIGIBLE: f32 = 2e-3;

/// For each of their classes, a figure for each of ours, times the number of their deals that ours leaves possible.
fn table(figure: impl Fn(usize, usize) -> f64) -> Vec<PerClass> {
    let entry = |ours: usize, theirs: usize| {
        (EQUITIES.row(ours)[theirs].deals * figure(ours, theirs)) as f32
    };
    (0..HandClass::COUNT)
        .map(|theirs| PerClass::from_fn(|ours| entry(ours.index(), theirs)))
        .collect()
}

static LEADS: LazyLock<Vec<PerClass>> =
    LazyLock::new(|| table(|ours, theirs| EQUITIES.row(ours)[theirs].equity - 0.5));
static TIED: LazyLock<Vec<PerClass>> = LazyLock::new(|| table(|ours, theirs| TIES[ours][theirs]));

#[derive(Debug, Clone)]
pub struct OpponentRange {
    /// The weight of one deal of each class. The average over all deals is 1.
    pub range: PerClass,
    /// The weight of the deals that each of our classes leaves possible.
    pub presence: PerClass,
    equity: OnceLock<PerClass>,
}

impl OpponentRange {
    /// The belief in a range, and the average weight that it had.
    #[inline(always)]
    pub fn new(range: &PerClass) -> (Self, f32) {
        let weight = range.mean() + TINY;
        let scale = 1.0 / weight;
        let range = range.map(|share| share * scale);
        (
            Self {
                presence: presence(&range),
                range,
                equity: OnceLock::new(),
            },
            weight,
        )
    }

    /// Each class's share of the pot against this range.
    pub fn equity(&self) -> &PerClass {
        self.equity.get_or_init(|| average(self, &LEADS, 0.5))
    }

    /// Each class's chance of a tie with this range.
    pub fn ties(&self) -> PerClass {
        average(self, &TIED, 0.0)
    }

    /// The average of a figure over this range.
    #[inline(always)]
    pub fn mean(&self, figures: &PerClass) -> f32 {
        self.range.times(figures).mean()
    }

    pub fn apart_from_mean(&self, figures: &PerClass) -> PerClass {
        let mean = self.mean(figures);
        figures.map(|figure| figure - mean)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn average(belief: &OpponentRange, table: &[PerClass], base: f32) -> PerClass {
    let (mut held, mut count) = ([(0, 0.0); HandClass::COUNT], 0);
    for (class, &weight) in belief.range.figures().iter().enumerate() {
        held[count] = (class, weight);
        count += usize::from(weight > NEGLIGIBLE);
    }
    PerClass::blend(table, &held[..count]).zip(&belief.presence, |sum, presence| {
        base + sum / (presence + TINY)
    })
}

/// All deals, less those that hold either of our cards, with our own deal put back since it was taken out twice.
#[inline(always)]
fn presence(range: &PerClass) -> PerClass {
    let grid = &range.0.as_chunks::<13>().0[..13];
    // One card is in three deals of its pair and of each offsuit class, and in one of each suited class.
    let mut holding = [0.0; 13];
    for (row, cells) in grid.iter().enumerate() {
        let mut across = 0.0;
        for (column, &weight) in cells.iter().enumerate() {
            let deals = if column > row {
                weight
            } else if column < row {
                3.0 * weight
            } else {
                1.5 * weight
            };
            holding[column] += deals;
            across += deals;
        }
        holding[row] += across;
    }
    let all = 2.0 * holding.iter().sum::<f32>();
    let mut presence = PerClass::ONE;
    for (row, (cells, weights)) in presence
        .0
        .as_chunks_mut::<13>()
        .0
        .iter_mut()
        .zip(grid)
        .enumerate()
    {
        for column in 0..13 {
            cells[column] = all - holding[row] - holding[column] + weights[column];
        }
    }
    presence
}
