//! Two scores for a starting hand that a fuzzy system can take as inputs: strength and playability.

use std::sync::LazyLock;

use crate::poker::HandClass;
use crate::poker::equity::EQUITIES;

// The points that make up playability, which `docs/fuzzy.md` lists. They are a rule of thumb.
const PAIR_POINTS: f64 = 5.0;
const SUITED_POINTS: f64 = 4.5;
const BROADWAY_POINTS: f64 = 2.0;

/// The percentile of each class by its equity against a range, from 0 to 1. It is the share of all
/// hands that do worse, plus half of the class's own share.
fn percentiles(range: &[f64; HandClass::COUNT]) -> Vec<f64> {
    let equities: Vec<f64> = HandClass::all()
        .map(|hand| {
            let (total, won) = EQUITIES.against_range(hand, range);
            won / total
        })
        .collect();

    let share_below = |hand: HandClass| -> f64 {
        HandClass::all()
            .filter(|other| equities[other.index()] < equities[hand.index()])
            .map(HandClass::probability)
            .sum()
    };
    HandClass::all()
        .map(|hand| share_below(hand) + hand.probability() / 2.0)
        .collect()
}

/// A hand's percentile from 0 to 100, by its equity against the better half of all hands.
pub fn strength(hand: HandClass) -> f64 {
    static PERCENTILES: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let against_any_hand = percentiles(&[1.0; _]);
        let better_half = std::array::from_fn(|class| {
            if against_any_hand[class] > 0.5 {
                1.0
            } else {
                0.0
            }
        });
        percentiles(&better_half)
    });
    100.0 * PERCENTILES[hand.index()]
}

/// The weight of each class in the range that holds a share of all hands, taking the strongest first.
pub fn best_hands(share: f64) -> [f64; HandClass::COUNT] {
    let mut weights = [0.0; _];
    for hand in HandClass::all() {
        // The percentile is that of the middle of the class.
        let share_above = 1.0 - strength(hand) / 100.0 - hand.probability() / 2.0;
        weights[hand.index()] = ((share - share_above) / hand.probability()).clamp(0.0, 1.0);
    }
    weights
}

/// How well a hand flops, from 0 to 10. It scores for being suited, connected and high, or a pair.
pub fn playability(hand: HandClass) -> f64 {
    if hand.is_pair() {
        return PAIR_POINTS;
    }

    let high = hand.high().number();
    let low = hand.low().number();
    let mut points = connectedness(high, low);
    if hand.is_suited() {
        points += SUITED_POINTS;
    }
    if low >= 10 {
        points += BROADWAY_POINTS;
    }
    points
}

/// The points that two different ranks earn for the straights that they can make.
pub fn connectedness(high: u8, low: u8) -> f64 {
    const ACE: u8 = 14;

    let is_wheel_ace = high == ACE && low <= 5;
    if is_wheel_ace {
        return 2.0;
    }

    let gap = high - low;
    // A two or a three is in fewer straights than a higher card.
    if low < 4 {
        return if gap <= 2 { 1.5 } else { 0.0 };
    }
    match gap {
        1 => 3.5,
        2 => 2.5,
        3 => 1.5,
        4 => 0.5,
        _ => 0.0,
    }
}
