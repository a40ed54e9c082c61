//! The exact equity of two ranges before the flop.
//!
//! By the symmetry of suits, all combos of a class have the same equity against a whole class. So
//! each range is split into whole classes and a remainder of single combos. The built-in table
//! covers every matchup in which either side is a whole class, and only the two remainders are
//! evaluated against each other.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::EQUITIES;
use super::matchup::{self, MAX_POINTS};
use crate::poker::{HandClass, HoleCards, Range};

/// Up to this many matchups are evaluated on the calling thread, since starting threads takes
/// longer than a matchup does.
const MAX_SERIAL_MATCHUPS: usize = 2;

/// A range as the sum of whole classes and single combos.
struct SplitRange {
    /// The smallest weight of any combo in each class.
    class_weights: [f64; HandClass::COUNT],
    /// The combos that have more weight than that, each with the excess.
    remainder: Vec<(HoleCards, f64)>,
}

impl SplitRange {
    fn new(range: &Range) -> Self {
        let mut class_weights = [0.0; HandClass::COUNT];
        for class in HandClass::all() {
            let weights = class.combos().map(|hand| range.weight(hand));
            class_weights[class.index()] = weights.fold(1.0, f64::min);
        }

        let remainder = range
            .combos()
            .map(|(hand, weight)| (hand, weight - class_weights[hand.class().index()]))
            .filter(|&(_, excess)| excess > 0.0)
            .collect();

        Self {
            class_weights,
            remainder,
        }
    }

    fn has_whole_classes(&self) -> bool {
        self.class_weights.iter().any(|&weight| weight > 0.0)
    }
}

/// The hero's share of the pot. The ranges must have a pair of combos that can be dealt together.
pub fn hero_equity(hero: &Range, villain: &Range) -> f64 {
    let hero_split = SplitRange::new(hero);
    let villain_split = SplitRange::new(villain);
    let mut total_weight = 0.0;
    let mut won = 0.0;

    // The hero's entire range against the villain's whole classes.
    if villain_split.has_whole_classes() {
        for (hand, weight) in hero.combos() {
            let (combos, pots) = EQUITIES.against_range(hand.class(), &villain_split.class_weights);
            total_weight += weight * combos;
            won += weight * pots;
        }
    }

    // The hero's whole classes against the villain's remainder.
    if hero_split.has_whole_classes() {
        for (hand, weight) in &villain_split.remainder {
            let (combos, villain_pots) =
                EQUITIES.against_range(hand.class(), &hero_split.class_weights);
            total_weight += weight * combos;
            won += weight * (combos - villain_pots);
        }
    }

    // One remainder against the other.
    let matchups = distinct_matchups(&hero_split.remainder, &villain_split.remainder);
    total_weight += matchups.values().sum::<f64>();
    won += pots_won(&matchups);

    won / total_weight
}

/// The weight of each possible matchup. Most of those that differ only in suits are merged.
fn distinct_matchups(
    hero: &[(HoleCards, f64)],
    villain: &[(HoleCards, f64)],
) -> BTreeMap<[HoleCards; 2], f64> {
    let mut matchups = BTreeMap::new();
    for &(ours, our_weight) in hero {
        for &(theirs, their_weight) in villain {
            if !ours.overlaps(theirs) {
                let hands = matchup::normalise_suits([ours, theirs]);
                *matchups.entry(hands).or_insert(0.0) += our_weight * their_weight;
            }
        }
    }
    matchups
}

/// The sum over matchups of their weight times the first hand's equity.
fn pots_won(matchups: &BTreeMap<[HoleCards; 2], f64>) -> f64 {
    let weighted_equity = |(&hands, weight): (&[HoleCards; 2], &f64)| {
        weight * f64::from(matchup::points(hands)) / f64::from(MAX_POINTS)
    };

    // Summing in order afterwards keeps the result the same with any number of threads.
    let pots: Vec<f64> = if matchups.len() > MAX_SERIAL_MATCHUPS {
        matchups.par_iter().map(weighted_equity).collect()
    } else {
        matchups.iter().map(weighted_equity).collect()
    };
    pots.iter().sum()
}
