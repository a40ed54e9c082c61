//! The equity of two ranges before the flop.
//!
//! Any deal does as well against a whole class as the other deals of its own class do. So the table
//! answers whenever either side holds a class evenly, and only what is uneven on both sides is played out.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::EQUITIES;
use super::matchup::{self, BOARDS};
use crate::poker::{HandClass, HoleCards, Range};

/// The weight that all deals of each class have at least, and what is left above that.
fn split(range: &Range) -> ([f64; HandClass::COUNT], Vec<(HoleCards, f64)>) {
    let mut even = [0.0; HandClass::COUNT];
    for class in HandClass::all() {
        even[class.index()] = class
            .deals()
            .map(|hand| range.weight(hand))
            .fold(1.0, f64::min);
    }
    let uneven = range
        .hands()
        .map(|(hand, weight)| (hand, weight - even[hand.class().index()]));
    (even, uneven.filter(|&(_, weight)| weight > 0.0).collect())
}

/// The hero's share. The ranges must be able to meet.
pub fn share(hero: &Range, villain: &Range) -> f64 {
    let ((hero_even, hero_uneven), (villain_even, villain_uneven)) = (split(hero), split(villain));
    let is_used = |even: &[f64]| even.iter().any(|&weight| weight > 0.0);
    let (mut met, mut won) = (0.0, 0.0);
    for (hand, weight) in hero.hands().filter(|_| is_used(&villain_even)) {
        let (deals, pots) = EQUITIES.totals(hand.class(), &villain_even);
        (met, won) = (met + weight * deals, won + weight * pots);
    }
    for (hand, weight) in villain_uneven.iter().filter(|_| is_used(&hero_even)) {
        let (deals, pots) = EQUITIES.totals(hand.class(), &hero_even);
        (met, won) = (met + weight * deals, won + weight * (deals - pots));
    }

    let mut matchups = BTreeMap::new();
    for (ours, our_weight) in &hero_uneven {
        for (theirs, their_weight) in villain_uneven
            .iter()
            .filter(|(theirs, _)| theirs.bits() & ours.bits() == 0)
        {
            *matchups
                .entry(matchup::plainest([*ours, *theirs]))
                .or_insert(0.0) += our_weight * their_weight;
        }
    }
    let pots = |(&hands, weight): (&[HoleCards; 2], &f64)| {
        weight * f64::from(matchup::points(hands)) / f64::from(2 * BOARDS)
    };
    // Starting threads would take longer than one matchup does.
    let pots: Vec<f64> = if matchups.len() > 2 {
        matchups.par_iter().map(pots).collect()
    } else {
        matchups.iter().map(pots).collect()
    };
    (won + pots.iter().sum::<f64>()) / (met + matchups.values().sum::<f64>())
}
