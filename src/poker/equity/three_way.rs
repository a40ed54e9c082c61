//! What each class of hand wins against two others at once. The others are told apart only by their kind.

use rayon::prelude::*;

use super::table::counts;
use crate::cards::Card;
use crate::poker::cards::Holding;
use crate::poker::{HandClass, HoleCards};
use crate::random::{Purpose, Seed};
use crate::text::joined;

pub const KINDS: [&str; 16] = [
    "AA", "KK", "QQ-JJ", "TT-88", "77-22", "AK", "AQ", "AJ-AT", "A9-A2", "KQ-KT", "K9-K2", "QJ-Q9",
    "Q8-Q2", "JT-J8", "middling", "low",
];

pub const HEADING: &str = "\
# Made by `upcard equity-table three-way`. Each line is two kinds of hand, and then each class's share of the pot
# against both, in ten-thousandths, from sampled deals.";

/// How many deals a line of the table is sampled from.
const DEALS: usize = 200_000;

/// A class's place in [`KINDS`].
pub fn kind_of(class: HandClass) -> usize {
    match (class.high().number(), class.low().number()) {
        (14, 14) => 0,
        (13, 13) => 1,
        (11.., _) if class.is_pair() => 2,
        (8.., _) if class.is_pair() => 3,
        _ if class.is_pair() => 4,
        (14, 13) => 5,
        (14, 12) => 6,
        (14, 10..) => 7,
        (14, _) => 8,
        (13, 10..) => 9,
        (13, _) => 10,
        (12, 9..) => 11,
        (12, _) => 12,
        (11, 8..) => 13,
        (9.., _) => 14,
        _ => 15,
    }
}

/// The pairs of kinds, in the order of the table's lines.
pub fn pairs() -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..KINDS.len()).flat_map(|first| (0..=first).map(move |second| [first, second]))
}

/// For each pair of kinds, each class's share of the pot.
pub fn shares() -> Vec<[f64; HandClass::COUNT]> {
    let mut rows = vec![[0.0; HandClass::COUNT]; pairs().count()];
    counts(include_str!("../../../assets/three-way.txt"))
        .for_each(|(pair, class, share)| rows[pair][class] = share / 1e4);
    rows
}

/// The table's lines from scratch, telling `progress` the share that is done.
pub fn lines(progress: impl Fn(f64)) -> Vec<String> {
    let (pairs, mut lines) = (Vec::from_iter(pairs()), Vec::new());
    for some in pairs.chunks(8) {
        lines.par_extend(some.par_iter().copied().map(line));
        progress(lines.len() as f64 / pairs.len() as f64);
    }
    lines
}

fn line(kinds: [usize; 2]) -> String {
    let shares = sample(kinds, DEALS).map(|share| (1e4 * share).round());
    format!(
        "{} {}",
        kinds.map(|kind| KINDS[kind]).join("/"),
        joined(shares, " ")
    )
}

/// Each class's share against two kinds. Every hand that a deal leaves possible is played against it.
pub fn sample(kinds: [usize; 2], deals: usize) -> [f64; HandClass::COUNT] {
    let hands: Vec<(HoleCards, usize)> = HoleCards::all()
        .map(|hand| (hand, hand.class().index()))
        .collect();
    let pools = kinds
        .map(|kind| Vec::from_iter(HoleCards::all().filter(|hand| kind_of(hand.class()) == kind)));
    let deck: Vec<Card> = Card::deck().collect();
    let mut stream = Seed(3).stream(Purpose::Equity, (kinds[0] * KINDS.len() + kinds[1]) as u64);
    let mut tallies = [(0.0, 0.0); HandClass::COUNT];
    for _ in 0..deals {
        let [first, second] = loop {
            let [first, second] = pools.each_ref().map(|pool| pool[stream.below(pool.len())]);
            if first.bits() & second.bits() == 0 {
                break [first, second];
            }
        };
        let (mut gone, mut board) = (first.bits() | second.bits(), Holding::default());
        while gone.count_ones() < 9 {
            let card = deck[stream.below(deck.len())];
            if gone & card.bit() == 0 {
                (gone, board) = (gone | card.bit(), board.with(card.index()));
            }
        }
        let [first, second] = [first, second].map(|hand| (board + hand).strength());
        let shares = [0.0, if first == second { 1.0 / 3.0 } else { 0.5 }, 1.0];
        for &(hand, class) in hands.iter().filter(|(hand, _)| hand.bits() & gone == 0) {
            let result = (board + hand).strength().cmp(&first.max(second));
            tallies[class] = (
                tallies[class].0 + 1.0,
                tallies[class].1 + shares[(1 + result as i32) as usize],
            );
        }
    }
    tallies.map(|(met, won): (f64, f64)| won / met.max(1.0))
}
