//! The boards that the pots are solved on. A *pass* takes every distinct flop once, each with a
//! turn and a river that change from pass to pass.

use std::collections::BTreeMap;

use crate::cards::{Card, Suit};
use crate::poker::cards::{CardSet, deck_without, for_each_combination};
use crate::random::{Purpose, Seed};

/// The number of passes that gives every flop each possible turn card once.
pub const PASSES_PER_CYCLE: usize = 49;

/// A flop or a full board, which stands for all those that differ from it only by suits.
#[derive(Debug, Clone, Copy)]
pub struct WeightedBoard<const CARDS: usize> {
    pub cards: [Card; CARDS],
    /// How many of the 22,100 flops its flop stands for.
    pub weight: f32,
}

/// The 1,755 flops that are distinct up to suit isomorphism.
pub fn distinct_flops() -> Vec<WeightedBoard<3>> {
    let mut flops = BTreeMap::new();
    for_each_combination(CardSet::default(), &deck_without(0), 3, &mut |_, mask| {
        let cards = deck_without(!mask);
        let flop = flops
            .entry(isomorphism_key(&cards))
            .or_insert(WeightedBoard {
                cards: [cards[0], cards[1], cards[2]],
                weight: 0.0,
            });
        flop.weight += 1.0;
    });
    flops.into_values().collect()
}

/// The ranks in each suit as a bit mask, sorted so that it does not matter which suit is which.
fn isomorphism_key(cards: &[Card]) -> [u16; 4] {
    let ranks_in = |suit| {
        let suited = cards.iter().filter(|card| card.suit == suit);
        suited.map(|card| 1 << card.rank.index()).sum()
    };
    let mut key: [u16; 4] = Suit::ALL.map(ranks_in);
    key.sort_unstable();
    key
}

/// One full board for each flop, in a shuffled order. A sixth card follows each, to be tried as a
/// blocker.
///
/// Over a cycle of passes, each card is a flop's turn once and its river once, which removes most
/// of the sampling error.
pub fn boards_for_pass(flops: &[WeightedBoard<3>], pass: usize) -> Vec<WeightedBoard<6>> {
    let cycle_seed = Seed((pass / PASSES_PER_CYCLE) as u64);

    let mut boards = Vec::with_capacity(flops.len());
    for (index, flop) in flops.iter().enumerate() {
        let [a, b, c] = flop.cards;
        let mut deck = deck_without(a.bit() | b.bit() | c.bit());
        cycle_seed
            .stream(Purpose::Boards, index as u64)
            .shuffle(&mut deck);

        let turn = deck[pass % PASSES_PER_CYCLE];
        let river = deck[(pass + 1) % PASSES_PER_CYCLE];
        let blocker = deck[(pass + 2) % PASSES_PER_CYCLE];
        boards.push(WeightedBoard {
            cards: [a, b, c, turn, river, blocker],
            weight: flop.weight,
        });
    }

    Seed(pass as u64)
        .stream(Purpose::Shuffle, 0)
        .shuffle(&mut boards);
    boards
}
