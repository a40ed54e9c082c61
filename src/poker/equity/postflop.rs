//! The exact equity of two ranges on a flop, turn or river.
//!
//! For each run-out, the combos are sorted by strength and swept once from the weakest up, while
//! the villain's weight is summed. This avoids comparing every combo with every other.

use super::board::{Board, DECK_SIZE};
use crate::poker::cards::{Strength, deck_without, for_each_combination};
use crate::poker::{HoleCards, Range};

/// The hero's share of the pot. Neither range may hold a card of the board, and they must have a
/// pair of combos that can be dealt together.
pub fn hero_equity(hero: &Range, villain: &Range, board: &Board) -> f64 {
    let combos: Vec<HoleCards> = HoleCards::all()
        .filter(|&hand| hero.weight(hand) + villain.weight(hand) > 0.0)
        .collect();
    let deck = deck_without(board.mask());

    let mut tally = Tally::default();
    for_each_combination(
        board.card_set(),
        &deck,
        board.cards_to_come(),
        &mut |full_board, drawn_mask| {
            let mut ranked: Vec<(Strength, HoleCards)> = combos
                .iter()
                .filter(|hand| hand.mask() & drawn_mask == 0)
                .map(|&hand| ((full_board + hand).strength(), hand))
                .collect();
            ranked.sort_by_key(|&(strength, _)| strength);
            tally.add_run_out(&ranked, hero, villain);
        },
    );

    (tally.won / tally.matchups).clamp(0.0, 1.0)
}

/// Sums over pairs of combos, each counted by the product of the two players' weights.
#[derive(Default)]
struct Tally {
    matchups: f64,
    /// The matchups that the hero wins, with half of each tie.
    won: f64,
}

impl Tally {
    /// Adds every matchup on one full board, given its combos from the weakest up.
    fn add_run_out(&mut self, ranked: &[(Strength, HoleCards)], hero: &Range, villain: &Range) {
        // The villain's combos that the sweep has passed.
        let mut passed = ComboWeights::EMPTY;

        // Wins are counted once before a group of tied combos is passed and once after, each time
        // at half value. A weaker combo thus counts in full, and a tied one counts half.
        for tied in ranked.chunk_by(|(a, _), (b, _)| a == b) {
            let against_weaker: f64 = tied
                .iter()
                .map(|&(_, hand)| hero.weight(hand) * passed.unblocked_by(hand))
                .sum();
            self.won += against_weaker / 2.0;

            for &(_, hand) in tied {
                passed.add(hand, villain.weight(hand));
            }
            self.won += matchups_among_passed(tied, &passed, hero, villain) / 2.0;
        }

        self.matchups += matchups_among_passed(ranked, &passed, hero, villain);
    }
}

/// The weight of the matchups between the hero's `combos` and the villain's `passed` combos, which
/// must include all of `combos`.
fn matchups_among_passed(
    combos: &[(Strength, HoleCards)],
    passed: &ComboWeights,
    hero: &Range,
    villain: &Range,
) -> f64 {
    combos
        .iter()
        .map(|&(_, hand)| hero.weight(hand) * (passed.unblocked_by(hand) + villain.weight(hand)))
        .sum()
}

/// The total weight of some combos, and the weight of those that hold each card.
#[derive(Debug, Clone, Copy)]
struct ComboWeights {
    total: f64,
    by_card: [f64; DECK_SIZE],
}

impl ComboWeights {
    const EMPTY: Self = Self {
        total: 0.0,
        by_card: [0.0; DECK_SIZE],
    };

    fn add(&mut self, hand: HoleCards, weight: f64) {
        self.total += weight;
        for card in hand.cards() {
            self.by_card[card.index()] += weight;
        }
    }

    /// The weight of the combos that share no card with `hand`. If `hand` itself has been added, it
    /// is subtracted once for each of its cards, so the caller must add its weight back.
    fn unblocked_by(&self, hand: HoleCards) -> f64 {
        let [high, low] = hand.cards();
        self.total - (self.by_card[high.index()] + self.by_card[low.index()])
    }
}
