//! The strength of a range, measured in random hands.
//!
//! Against one class, a range is as strong as some number of random hands: the number against which
//! the class has the same equity. Unlike equities, such numbers can be added.

use std::sync::LazyLock;

use crate::poker::HandClass;
use crate::poker::equity::many_way::{OPPONENTS, read_equities};
use crate::poker::solver::ranges::PerClass;

const POINTS: usize = OPPONENTS.len();

/// For each class, the odds against its winning against each of [`OPPONENTS`].
static ODDS: LazyLock<Vec<[f32; POINTS]>> = LazyLock::new(|| {
    let rows = read_equities();
    let odds_of = |class| std::array::from_fn(|row| odds_against(rows[row][class] as f32));
    (0..HandClass::COUNT).map(odds_of).collect()
});

/// For each class, how many random hands give it this equity.
pub fn equivalent_random_hands(equities: &PerClass) -> PerClass {
    let numbers = OPPONENTS.map(|number| number as f32);
    let mut equivalents = PerClass::ZERO;
    for (class, odds) in ODDS.iter().enumerate() {
        equivalents.0[class] = interpolate(odds, &numbers, odds_against(equities.0[class]));
    }
    equivalents
}

/// Each class's equity against its own number of random hands.
pub fn equity_against_random_hands(opponents: &PerClass) -> PerClass {
    let numbers = OPPONENTS.map(|number| number as f32);
    let mut equities = PerClass::ZERO;
    for (class, odds) in ODDS.iter().enumerate() {
        equities.0[class] = 1.0 / (1.0 + interpolate(&numbers, odds, opponents.0[class]));
    }
    equities
}

/// The odds against winning grow almost in proportion to the number of opponents, so it is they that
/// are interpolated.
fn odds_against(equity: f32) -> f32 {
    (1.0 - equity) / equity
}

/// The value at `x` of the straight lines through the origin and some points, whose `xs` rise. The
/// last line goes on past the last point.
fn interpolate(xs: &[f32; POINTS], ys: &[f32; POINTS], x: f32) -> f32 {
    let upper = xs[..POINTS - 1].iter().filter(|&&point| point < x).count();
    if upper == 0 {
        return ys[0] * x / xs[0];
    }
    let lower = upper - 1;
    let slope = (ys[upper] - ys[lower]) / (xs[upper] - xs[lower]);
    ys[lower] + slope * (x - xs[lower])
}
