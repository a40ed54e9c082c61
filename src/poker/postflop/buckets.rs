//! What a player makes of the cards: a type for the board, and a grade for a hand's draws.

use crate::cards::{Card, Rank, Suit};
use crate::poker::HoleCards;

pub const BOARD_TYPES: usize = 16;
pub const DRAW_GRADES: usize = 7;

/// The ranks of some cards as bits, with the ace at both ends.
fn rank_bits(cards: &[Card]) -> u16 {
    let bits = cards
        .iter()
        .fold(0, |bits, card| bits | (2 << card.rank.index()));
    bits | (bits >> 13)
}

/// For each straight, the ranks that are missing from it.
fn missing(ranks: u16) -> impl Iterator<Item = u16> {
    (0..10).map(move |lowest| (0b11111 << lowest) & !ranks)
}

/// The ranks that would each complete a straight.
fn straight_outs(ranks: u16) -> u16 {
    missing(ranks)
        .filter(|missing| missing.is_power_of_two())
        .fold(0, |outs, missing| outs | missing)
}

fn in_suit(cards: &[Card], suit: Suit) -> usize {
    cards.iter().filter(|card| card.suit == suit).count()
}

/// The board's texture, with its height on the flop, or later with what the last card did.
pub fn board_type(board: &[Card]) -> usize {
    let most_suited = Suit::ALL
        .map(|suit| in_suit(board, suit))
        .into_iter()
        .max()
        .unwrap_or(0);
    let short_of_straight = missing(rank_bits(board))
        .map(u16::count_ones)
        .min()
        .unwrap_or(5);
    let is_paired = (rank_bits(board) >> 1).count_ones() < board.len() as u32;
    let top = |cards: &[Card]| {
        cards
            .iter()
            .map(|card| card.rank.number())
            .max()
            .unwrap_or(0)
    };
    let [earlier @ .., last] = board else {
        return 0;
    };
    let (texture, detail) = if board.len() == 3 {
        let height = [14, 12, 9]
            .iter()
            .filter(|&&rank| top(board) < rank)
            .count();
        (
            [is_paired, most_suited == 3, short_of_straight <= 2, true],
            height,
        )
    } else {
        let news = [
            last.rank.number() > top(earlier),
            in_suit(board, last.suit) >= 3,
            top(board) >= 13,
            true,
        ];
        (
            [
                most_suited >= 4 || short_of_straight <= 1,
                is_paired,
                most_suited == 3,
                true,
            ],
            first_true(news),
        )
    };
    4 * first_true(texture) + detail
}

fn first_true(tests: [bool; 4]) -> usize {
    tests.iter().take_while(|&&holds| !holds).count()
}

/// A flop or a turn, ready to grade hands' draws on.
#[derive(Debug)]
pub struct Draws<'a> {
    board: &'a [Card],
    ranks: u16,
}

impl<'a> Draws<'a> {
    pub fn new(board: &'a [Card]) -> Self {
        Self {
            board,
            ranks: rank_bits(board),
        }
    }

    /// From none, through overcards and backdoors, a gutshot, an open-ender and a flush draw, to both at once.
    pub fn grade(&self, hand: HoleCards) -> usize {
        let outs = self.flush_outs(hand) + self.straight_outs(hand) + self.pair_outs(hand);
        [1.0, 2.5, 4.0, 7.5, 9.5, 12.5]
            .iter()
            .filter(|&&least| outs >= least)
            .count()
    }

    fn flush_outs(&self, hand: HoleCards) -> f32 {
        let outs = |card: Card| match (
            in_suit(self.board, card.suit),
            in_suit(&hand.cards(), card.suit),
        ) {
            (2, 2) | (3, 1) if card.rank == Rank::ACE => 11.0,
            (2, 2) => 9.5,
            (3, 1) if card.rank.number() >= 12 => 8.0,
            (3, 1) => 4.0,
            (1, 2) if self.board.len() == 3 => 1.5,
            (2, 1) if self.board.len() == 3 && card.rank.number() >= 12 => 1.0,
            _ => 0.0,
        };
        hand.cards().map(outs).into_iter().fold(0.0, f32::max)
    }

    fn straight_outs(&self, hand: HoleCards) -> f32 {
        let ranks = self.ranks | rank_bits(&hand.cards());
        let outs = (straight_outs(ranks) & !straight_outs(self.ranks))
            .count_ones()
            .min(2);
        match missing(ranks).map(u16::count_ones).min() {
            Some(1) => 4.0 * outs as f32,
            Some(2) if self.board.len() == 3 => 0.5,
            _ => 0.0,
        }
    }

    /// Cards above the whole board, which would make the top pair.
    fn pair_outs(&self, hand: HoleCards) -> f32 {
        let overcards = hand
            .cards()
            .into_iter()
            .filter(|card| (2 << card.rank.index()) > self.ranks)
            .count();
        if hand.class().is_pair() {
            0.0
        } else {
            1.25 * overcards as f32
        }
    }
}
