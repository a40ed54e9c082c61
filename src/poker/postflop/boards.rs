//! The boards that are played: every flop, each with a turn and a river that change from pass to pass.

use std::collections::BTreeMap;

use crate::cards::{Card, Suit};
use crate::poker::cards::{Holding, cards_left, each_draw};
use crate::random::{Purpose, Seed};

/// The passes that give every flop each turn card once.
pub const FULL_CYCLE: usize = 49;

/// The 1,755 flops that differ by more than suits, each with how many flops it stands for.
pub fn flops() -> Vec<([Card; 3], f32)> {
    let mut kinds = BTreeMap::new();
    each_draw(Holding::default(), &cards_left(0), 3, &mut |_, bits| {
        let cards = cards_left(!bits);
        let ranks_in = |suit| {
            cards
                .iter()
                .filter(|card| card.suit == suit)
                .map(|card| 1 << card.rank.index())
                .sum()
        };
        let mut kind: [u16; 4] = Suit::ALL.map(ranks_in);
        kind.sort_unstable();
        kinds
            .entry(kind)
            .or_insert(([cards[0], cards[1], cards[2]], 0.0))
            .1 += 1.0;
    });
    kinds.into_values().collect()
}

/// One board for each flop, with its weight, in a shuffled order. Over a full cycle each card is the river once too,
/// which takes most of the luck out.
pub fn boards(flops: &[([Card; 3], f32)], pass: usize) -> Vec<([Card; 5], f32)> {
    let board = |(place, &([a, b, c], weight)): (usize, &([Card; 3], f32))| {
        let mut left = cards_left(a.bit() | b.bit() | c.bit());
        Seed((pass / FULL_CYCLE) as u64)
            .stream(Purpose::Boards, place as u64)
            .shuffle(&mut left);
        (
            [
                a,
                b,
                c,
                left[pass % FULL_CYCLE],
                left[(pass + 1) % FULL_CYCLE],
            ],
            weight,
        )
    };
    let mut boards: Vec<_> = flops.iter().enumerate().map(board).collect();
    Seed(pass as u64)
        .stream(Purpose::Shuffle, 0)
        .shuffle(&mut boards);
    boards
}
