//! Two judgements of a starting hand, such as a player makes at a glance.

use std::sync::LazyLock;

use crate::poker::HandClass;
use crate::poker::equity::EQUITIES;

/// For each class, the share of deals that do worse against a range, with half of its own.
fn percentiles(range: &[f64; HandClass::COUNT]) -> Vec<f64> {
    let equities: Vec<f64> = HandClass::all()
        .map(|hand| EQUITIES.totals(hand, range))
        .map(|(met, won)| won / met)
        .collect();
    let worse = |hand: HandClass| {
        HandClass::all()
            .filter(|other| equities[other.index()] < equities[hand.index()])
            .map(HandClass::share)
            .sum::<f64>()
    };
    HandClass::all()
        .map(|hand| worse(hand) + hand.share() / 2.0)
        .collect()
}

/// The percent of hands that a hand ranks above, by its equity against the better half of all hands.
pub fn strength(hand: HandClass) -> f64 {
    static RANKS: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let against_any = percentiles(&[1.0; _]);
        percentiles(&std::array::from_fn(|class| {
            f64::from(against_any[class] > 0.5)
        }))
    });
    100.0 * RANKS[hand.index()]
}

/// How well a hand flops, from 0 to 10: for being suited, connected and high, or a pair.
pub fn playability(hand: HandClass) -> f64 {
    let (high, low) = (hand.high().number(), hand.low().number());
    let connection = match (high - low, high, low) {
        (0, ..) => return 5.0,
        (_, 14, ..=5) => 2.0,
        (gap @ 1..=4, _, 4..) => [3.5, 2.5, 1.5, 0.5][usize::from(gap - 1)],
        (1 | 2, ..) => 1.5,
        _ => 0.0,
    };
    connection + 4.5 * f64::from(hand.is_suited()) + 2.0 * f64::from(low >= 10)
}
