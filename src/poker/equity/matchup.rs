//! One hand against another before the flop, over all 1,712,304 boards.
//!
//! Suits matter only to flushes. So every board is first judged by its ranks alone, which takes a few
//! thousand evaluations, and then the boards that give someone a flush are judged again.

use std::cmp::Ordering;

use crate::cards::{Card, Suit};
use crate::poker::HoleCards;
use crate::poker::cards::{Holding, Strength, cards_left, each_draw};

pub const BOARDS: u32 = 1_712_304;

/// The first hand's score: two points for each board that it wins, and one for each tie.
pub fn points(hands: [HoleCards; 2]) -> u32 {
    total(hands, |result| 1 + result as i32)
}

pub fn ties(hands: [HoleCards; 2]) -> u32 {
    total(hands, |result| result.is_eq().into())
}

/// The chances that the first hand wins, ties and loses.
pub fn head_to_head(hands: [HoleCards; 2]) -> [f64; 3] {
    let ties = ties(hands);
    let wins = (points(hands) - ties) / 2;
    [wins, ties, BOARDS - wins - ties].map(|boards| f64::from(boards) / f64::from(BOARDS))
}

/// The sum over all boards of a score for how the first hand compares with the second.
fn total(hands: [HoleCards; 2], score: impl Fn(Ordering) -> i32) -> u32 {
    let left = cards_left(hands[0].bits() | hands[1].bits());
    let score = |strength: fn(Holding) -> Strength, board: Holding| {
        score(strength(board + hands[0]).cmp(&strength(board + hands[1])))
    };

    let mut points = 0;
    each_rank_draw(
        Holding::default(),
        &by_rank(&left),
        5,
        1,
        &mut |board, ways| points += ways * score(Holding::strength_without_flush, board),
    );
    for suit in Suit::ALL {
        let (suited, others): (Vec<Card>, Vec<Card>) =
            left.iter().partition(|card| card.suit == suit);
        let others = by_rank(&others);
        let most_held = hands
            .iter()
            .map(|hand| hand.cards().iter().filter(|card| card.suit == suit).count())
            .max()
            .unwrap_or(0);
        for on_board in 5 - most_held..=5 {
            each_draw(Holding::default(), &suited, on_board, &mut |board, _| {
                each_rank_draw(board, &others, 5 - on_board, 1, &mut |board, ways| {
                    points += ways
                        * (score(Holding::strength, board)
                            - score(Holding::strength_without_flush, board));
                });
            });
        }
    }
    points.cast_unsigned()
}

fn by_rank(cards: &[Card]) -> Vec<&[Card]> {
    cards.chunk_by(|a, b| a.rank == b.rank).collect()
}

/// Visits one draw for each mix of ranks, with the number of draws that have that mix.
fn each_rank_draw(
    board: Holding,
    ranks: &[&[Card]],
    count: usize,
    ways: i32,
    visit: &mut impl FnMut(Holding, i32),
) {
    if count == 0 {
        return visit(board, ways);
    }
    for (place, cards) in ranks.iter().enumerate() {
        let (mut board, mut choices) = (board, 1);
        for (taken, card) in cards.iter().take(count).enumerate() {
            board = board.with(card.index());
            choices = choices * (cards.len() - taken) / (taken + 1);
            each_rank_draw(
                board,
                &ranks[place + 1..],
                count - taken - 1,
                ways * choices as i32,
                visit,
            );
        }
    }
}

/// The same matchup with its suits renamed in order of appearance, so that most that differ only in suits are one.
pub fn plainest(hands: [HoleCards; 2]) -> [HoleCards; 2] {
    let mut seen: Vec<Suit> = Vec::with_capacity(4);
    let mut rename = |card: Card| {
        if !seen.contains(&card.suit) {
            seen.push(card.suit);
        }
        Card {
            suit: Suit::ALL[seen.iter().take_while(|&&suit| suit != card.suit).count()],
            ..card
        }
    };
    hands.map(|hand| {
        let [high, low] = hand.cards().map(&mut rename);
        HoleCards::new(high, low).unwrap_or(hand)
    })
}
