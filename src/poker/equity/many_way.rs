//! The built-in table of each class's equity against many random hands.
//!
//! The opponents' hands are taken to be independent of one another, given ours and the board. That
//! gives the equity a meaning for any number of opponents, even a fractional one.

use rayon::prelude::*;

use super::board::FULL_BOARD;
use super::sampling::complete_board;
use super::table::{Cell, parse_cells};
use crate::poker::cards::{CardSet, Strength};
use crate::poker::{HandClass, HoleCards};
use crate::random::{Purpose, Seed, Stream};
use crate::text::joined;

/// The number of opponents on each line of the table. Each is twice the one before.
pub const OPPONENTS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];

/// The comment at the top of the table's file.
pub const HEADING: &str = "\
    # Made by `upcard equity-table many-way`. Each line is a number of random hands, and then each \
    class's share of the pot\n\
    # against them, in millionths, from sampled boards.";

const FILE_SCALE: f64 = 1e6;

/// How many boards are sampled. It trades the time to generate the table for its accuracy.
const BOARDS: u64 = 100_000;

/// Any seed would do. It is fixed so that the table can be reproduced.
const SEED: Seed = Seed(4);

type Row = [f64; HandClass::COUNT];

/// Reads the built-in table: for each of [`OPPONENTS`], the equity of each class.
pub fn read_equities() -> Vec<Row> {
    let mut rows = vec![[0.0; HandClass::COUNT]; OPPONENTS.len()];
    for Cell { row, column, value } in parse_cells(include_str!("../../../assets/many-way.txt")) {
        rows[row][column] = value / FILE_SCALE;
    }
    rows
}

/// Computes the lines of the table's file.
pub fn compute_lines() -> Vec<String> {
    let compute_line = |&opponents: &f64| {
        let cells = sample_equities(opponents, BOARDS).map(|equity| (FILE_SCALE * equity).round());
        format!("{opponents} {}", joined(cells, " "))
    };
    OPPONENTS.par_iter().map(compute_line).collect()
}

/// Estimates each class's equity against a number of random hands.
pub fn sample_equities(opponents: f64, boards: u64) -> Row {
    let mut stream = SEED.stream(Purpose::Equity, 0);
    let mut pots = [0.0; HandClass::COUNT];
    let mut showdowns = [0.0; HandClass::COUNT];

    for _ in 0..boards {
        let hands = rank_hands_on_random_board(&mut stream);
        let mut share_weaker = 0.0;
        for tied in hands.chunk_by(|a, b| a.0 == b.0) {
            let share_tied = tied.len() as f64 / hands.len() as f64;
            let equity = equity_against(opponents, share_weaker, share_tied);
            for &(_, class) in tied {
                pots[class.index()] += equity;
                showdowns[class.index()] += 1.0;
            }
            share_weaker += share_tied;
        }
    }
    std::array::from_fn(|class| pots[class] / showdowns[class])
}

/// Deals a board, and returns the hands that it leaves possible, from the weakest up.
fn rank_hands_on_random_board(stream: &mut Stream) -> Vec<(Strength, HandClass)> {
    let mut dead_mask = 0;
    let board = complete_board(CardSet::default(), FULL_BOARD, &mut dead_mask, stream);

    let mut hands: Vec<_> = HoleCards::all()
        .filter(|hand| hand.mask() & dead_mask == 0)
        .map(|hand| ((board + hand).strength(), hand.class()))
        .collect();
    hands.sort_unstable_by_key(|&(strength, _)| strength);
    hands
}

/// The equity of a hand that beats one share of all hands and ties with another. To split a pot is
/// worth the same as to break the tie at random, so this is a mean over the ranks of the tied hands.
fn equity_against(opponents: f64, share_weaker: f64, share_tied: f64) -> f64 {
    let integral_up_to = |share: f64| libm::pow(share, opponents + 1.0) / (opponents + 1.0);
    (integral_up_to(share_weaker + share_tied) - integral_up_to(share_weaker)) / share_tied
}
