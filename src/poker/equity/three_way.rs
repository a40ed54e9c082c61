//! The built-in table of each class's equity against two opponents at once.
//!
//! To keep the table small, the opponents' hands are grouped into 16 buckets.

use rayon::prelude::*;

use super::board::FULL_BOARD;
use super::sampling::complete_board;
use super::table::{Cell, parse_cells};
use crate::poker::cards::CardSet;
use crate::poker::{HandClass, HoleCards};
use crate::random::{Purpose, Seed, Stream};
use crate::text::joined;

/// The names of the buckets.
pub const BUCKETS: [&str; 16] = [
    "AA", "KK", "QQ-JJ", "TT-88", "77-22", "AK", "AQ", "AJ-AT", "A9-A2", "KQ-KT", "K9-K2", "QJ-Q9",
    "Q8-Q2", "JT-J8", "middling", "low",
];

/// The comment at the top of the table's file.
pub const HEADING: &str = "\
    # Made by `upcard equity-table three-way`. Each line is two kinds of hand, and then each \
    class's share of the pot\n\
    # against both, in ten-thousandths, from sampled deals.";

/// The file holds equities as integers, in ten-thousandths.
const FILE_SCALE: f64 = 1e4;

/// How many deals are sampled for each line. It trades the time to generate the table for its
/// accuracy, and was chosen by judgement.
const SAMPLES_PER_LINE: usize = 200_000;

/// Any seed would do. It is fixed so that the table can be reproduced.
const SEED: Seed = Seed(3);

/// How many lines are computed in parallel between reports of progress.
const LINES_PER_REPORT: usize = 8;

/// The index in [`BUCKETS`] of a class's bucket.
pub fn bucket_of(class: HandClass) -> usize {
    const ACE: u8 = 14;
    const KING: u8 = 13;
    const QUEEN: u8 = 12;
    const JACK: u8 = 11;

    let high = class.high().number();
    let low = class.low().number();

    if class.is_pair() {
        return match high {
            ACE => 0,
            KING => 1,
            QUEEN | JACK => 2,
            8.. => 3,
            _ => 4,
        };
    }
    match (high, low) {
        (ACE, KING) => 5,
        (ACE, QUEEN) => 6,
        (ACE, 10..) => 7,
        (ACE, _) => 8,
        (KING, 10..) => 9,
        (KING, _) => 10,
        (QUEEN, 9..) => 11,
        (QUEEN, _) => 12,
        (JACK, 8..) => 13,
        (9.., _) => 14,
        _ => 15,
    }
}

/// Every unordered pair of buckets, in the order of the table's lines.
pub fn bucket_pairs() -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..BUCKETS.len()).flat_map(|first| (0..=first).map(move |second| [first, second]))
}

/// Reads the built-in table: for each of [`bucket_pairs`], the equity of each class.
pub fn read_equities() -> Vec<[f64; HandClass::COUNT]> {
    let mut rows = vec![[0.0; HandClass::COUNT]; bucket_pairs().count()];
    for Cell { row, column, value } in parse_cells(include_str!("../../../assets/three-way.txt")) {
        rows[row][column] = value / FILE_SCALE;
    }
    rows
}

/// Computes the lines of the table's file, and tells `progress` what fraction is done.
pub fn compute_lines(progress: impl Fn(f64)) -> Vec<String> {
    let all_pairs: Vec<[usize; 2]> = bucket_pairs().collect();

    let mut lines = Vec::new();
    for chunk in all_pairs.chunks(LINES_PER_REPORT) {
        lines.par_extend(chunk.par_iter().copied().map(compute_line));
        progress(lines.len() as f64 / all_pairs.len() as f64);
    }
    lines
}

fn compute_line(buckets: [usize; 2]) -> String {
    let label = buckets.map(|bucket| BUCKETS[bucket]).join("/");
    let cells =
        sample_equities(buckets, SAMPLES_PER_LINE).map(|equity| (FILE_SCALE * equity).round());
    format!("{label} {}", joined(cells, " "))
}

/// Estimates each class's equity against two buckets. Each sample deals the two opponents and a
/// board, and plays every combo that is still possible against them.
pub fn sample_equities(buckets: [usize; 2], samples: usize) -> [f64; HandClass::COUNT] {
    let combos_and_classes: Vec<(HoleCards, usize)> = HoleCards::all()
        .map(|hand| (hand, hand.class().index()))
        .collect();
    let bucket_combos = buckets.map(combos_in_bucket);
    let stream_index = buckets[0] * BUCKETS.len() + buckets[1];
    let mut stream = SEED.stream(Purpose::Equity, stream_index as u64);

    let mut tallies = [Tally::default(); HandClass::COUNT];
    for _ in 0..samples {
        let [first, second] = deal_opponents(&bucket_combos, &mut stream);
        let mut dead_mask = first.mask() | second.mask();
        let board = complete_board(CardSet::default(), FULL_BOARD, &mut dead_mask, &mut stream);

        let first_strength = (board + first).strength();
        let second_strength = (board + second).strength();
        let best_opponent = first_strength.max(second_strength);
        let share_of_tie = if first_strength == second_strength {
            1.0 / 3.0
        } else {
            0.5
        };
        // The shares of the pot for a loss, a tie and a win. An `Ordering` is -1, 0 or 1, so the
        // inner loop can look one up without a branch.
        let share_by_result = [0.0, share_of_tie, 1.0];

        for &(hand, class) in &combos_and_classes {
            if hand.mask() & dead_mask == 0 {
                let result = (board + hand).strength().cmp(&best_opponent);
                tallies[class].showdowns += 1.0;
                tallies[class].pots += share_by_result[(1 + result as i32) as usize];
            }
        }
    }

    // A class that the opponents always block has no showdowns, and gets 0.
    tallies.map(|tally| tally.pots / tally.showdowns.max(1.0))
}

#[derive(Clone, Copy, Default)]
struct Tally {
    showdowns: f64,
    pots: f64,
}

fn combos_in_bucket(bucket: usize) -> Vec<HoleCards> {
    HoleCards::all()
        .filter(|hand| bucket_of(hand.class()) == bucket)
        .collect()
}

/// Draws a combo from each bucket, and draws both again until they share no card.
fn deal_opponents(bucket_combos: &[Vec<HoleCards>; 2], stream: &mut Stream) -> [HoleCards; 2] {
    let [first_combos, second_combos] = bucket_combos;
    loop {
        let first = first_combos[stream.below(first_combos.len())];
        let second = second_combos[stream.below(second_combos.len())];
        if !first.overlaps(second) {
            return [first, second];
        }
    }
}
