//! One combo against another before the flop, over all 1,712,304 boards.
//!
//! Suits matter only to flushes. So every board is first scored by its ranks alone, which takes a
//! few thousand evaluations, and then the score is corrected for the boards that give either
//! player a flush.

use std::cmp::Ordering;

use super::board::FULL_BOARD;
use crate::cards::{Card, Suit};
use crate::poker::HoleCards;
use crate::poker::cards::{CardSet, deck_without, for_each_combination};

/// The number of ways to choose a board from the 48 cards that two hands leave.
pub const BOARDS: u32 = 1_712_304;
/// The [`points`] of a hand that wins on every board.
pub const MAX_POINTS: u32 = 2 * BOARDS;

const FLUSH_LENGTH: usize = 5;

/// The first hand's score: two points for each board that it wins, and one for each tie.
pub fn points(hands: [HoleCards; 2]) -> u32 {
    // An `Ordering` is -1, 0 or 1, so this scores a board without a branch.
    sum_over_boards(hands, |result| 1 + result as i32)
}

/// The number of boards on which the hands tie.
pub fn ties(hands: [HoleCards; 2]) -> u32 {
    sum_over_boards(hands, |result| i32::from(result.is_eq()))
}

/// The probabilities that the first hand wins, ties and loses.
pub fn head_to_head(hands: [HoleCards; 2]) -> [f64; 3] {
    let ties = ties(hands);
    let wins = (points(hands) - ties) / 2;
    let losses = BOARDS - wins - ties;
    [wins, ties, losses].map(|boards| f64::from(boards) / f64::from(BOARDS))
}

/// The sum over all boards of a score for how the first hand compares with the second.
fn sum_over_boards(hands: [HoleCards; 2], score: impl Fn(Ordering) -> i32) -> u32 {
    let [first, second] = hands;
    let deck = deck_without(first.mask() | second.mask());

    // Score every board as if there were no flushes.
    let mut total = 0;
    let ranks = group_by_rank(&deck);
    for_each_rank_combination(
        CardSet::default(),
        &ranks,
        FULL_BOARD,
        1,
        &mut |board, ways| {
            total += ways * score(compare_by_ranks(board, hands));
        },
    );

    // Correct the boards with a flush. That takes three board cards, so no board has two suits
    // that make one.
    for suit in Suit::ALL {
        let (in_suit, off_suit): (Vec<Card>, Vec<Card>) =
            deck.iter().partition(|card| card.suit == suit);
        let off_suit_ranks = group_by_rank(&off_suit);
        let max_held = count_in_suit(first, suit).max(count_in_suit(second, suit));

        for in_suit_count in FLUSH_LENGTH - max_held..=FULL_BOARD {
            let off_suit_count = FULL_BOARD - in_suit_count;
            let mut correct = |board, ways| {
                let correction =
                    score(compare(board, hands)) - score(compare_by_ranks(board, hands));
                total += ways * correction;
            };
            for_each_combination(
                CardSet::default(),
                &in_suit,
                in_suit_count,
                &mut |partial_board, _| {
                    for_each_rank_combination(
                        partial_board,
                        &off_suit_ranks,
                        off_suit_count,
                        1,
                        &mut correct,
                    );
                },
            );
        }
    }

    total.cast_unsigned()
}

#[inline(always)]
fn compare(board: CardSet, [first, second]: [HoleCards; 2]) -> Ordering {
    let ours = (board + first).strength();
    let theirs = (board + second).strength();
    ours.cmp(&theirs)
}

#[inline(always)]
fn compare_by_ranks(board: CardSet, [first, second]: [HoleCards; 2]) -> Ordering {
    let ours = (board + first).strength_without_flush();
    let theirs = (board + second).strength_without_flush();
    ours.cmp(&theirs)
}

fn count_in_suit(hand: HoleCards, suit: Suit) -> usize {
    hand.cards().iter().filter(|card| card.suit == suit).count()
}

/// Groups cards that are in the deck's order.
fn group_by_rank(cards: &[Card]) -> Vec<&[Card]> {
    cards.chunk_by(|a, b| a.rank == b.rank).collect()
}

/// Calls `visit` once for each multiset of `count` ranks that can be drawn from `ranks`. It is
/// given `board` with one such draw added, and `ways` times the number of draws with those ranks.
fn for_each_rank_combination(
    board: CardSet,
    ranks: &[&[Card]],
    count: usize,
    ways: i32,
    visit: &mut impl FnMut(CardSet, i32),
) {
    if count == 0 {
        visit(board, ways);
        return;
    }

    for (index, cards) in ranks.iter().enumerate() {
        let higher_ranks = &ranks[index + 1..];
        let mut board = board;
        // The binomial coefficient: the number of ways to take that many cards of this rank.
        let mut choices = 1;

        for (already_taken, card) in cards.iter().take(count).enumerate() {
            let taken = already_taken + 1;
            board = board.with(card.index());
            choices = choices * (cards.len() - already_taken) / taken;
            for_each_rank_combination(
                board,
                higher_ranks,
                count - taken,
                ways * choices as i32,
                visit,
            );
        }
    }
}

/// The same matchup with its suits renamed in order of appearance. Most matchups that are
/// suit-isomorphic then become equal, and need to be evaluated only once.
pub fn normalise_suits(hands: [HoleCards; 2]) -> [HoleCards; 2] {
    let mut seen: Vec<Suit> = Vec::with_capacity(Suit::ALL.len());
    let mut rename = |card: Card| {
        let index = match seen.iter().position(|&suit| suit == card.suit) {
            Some(index) => index,
            None => {
                seen.push(card.suit);
                seen.len() - 1
            }
        };
        Card {
            suit: Suit::ALL[index],
            ..card
        }
    };

    hands.map(|hand| {
        let [high, low] = hand.cards().map(&mut rename);
        HoleCards::new(high, low).unwrap_or(hand)
    })
}
