//! The card abstraction: a type for the board, and a grade for a hand's draws.
//!
//! The categories and the counts of outs were chosen by judgement. Finer ones would play better,
//! but would need more boards to converge.

use crate::cards::{Card, Rank, Suit};
use crate::poker::HoleCards;

/// A board's type is one of four textures, and one of four subtypes within that.
const SUBTYPES: usize = 4;
pub const BOARD_TYPES: usize = 4 * SUBTYPES;

/// The fewest outs for each grade of draw after the first.
const GRADE_THRESHOLDS: [f32; 6] = [1.0, 2.5, 4.0, 7.5, 9.5, 12.5];
pub const DRAW_GRADES: usize = GRADE_THRESHOLDS.len() + 1;

/// What each draw counts as, in outs. A draw to a better hand counts for more.
const NUT_FLUSH_DRAW_OUTS: f32 = 11.0;
const TWO_CARD_FLUSH_DRAW_OUTS: f32 = 9.5;
const HIGH_ONE_CARD_FLUSH_DRAW_OUTS: f32 = 8.0;
const LOW_ONE_CARD_FLUSH_DRAW_OUTS: f32 = 4.0;
const TWO_CARD_BACKDOOR_FLUSH_OUTS: f32 = 1.5;
const HIGH_ONE_CARD_BACKDOOR_FLUSH_OUTS: f32 = 1.0;
const OUTS_PER_STRAIGHT_RANK: f32 = 4.0;
const BACKDOOR_STRAIGHT_OUTS: f32 = 0.5;
const OUTS_PER_OVERCARD: f32 = 1.25;

/// Ranks, by [`Rank::number`].
const ACE: u8 = 14;
const KING: u8 = 13;
const QUEEN: u8 = 12;

const FLOP_CARDS: usize = 3;

/// The type of a board of three to five cards, which is less than [`BOARD_TYPES`].
///
/// The subtype of a flop is its height. That of a later board is what the last card changed.
pub fn board_type(board: &[Card]) -> usize {
    let [earlier @ .., last] = board else {
        return 0;
    };

    let texture = Texture::new(board);
    if board.len() == FLOP_CARDS {
        SUBTYPES * texture.flop_index() + flop_height(board)
    } else {
        SUBTYPES * texture.later_index() + last_card_effect(board, earlier, *last)
    }
}

struct Texture {
    is_paired: bool,
    /// The most cards of any one suit.
    max_suited: usize,
    /// The fewest cards that would complete a straight.
    cards_to_straight: u32,
}

impl Texture {
    fn new(board: &[Card]) -> Self {
        let ranks = rank_mask(board);
        // The shift drops the low ace, which would count twice.
        let distinct_ranks = (ranks >> 1).count_ones();
        let suit_counts = Suit::ALL.map(|suit| count_in_suit(board, suit));

        Self {
            is_paired: distinct_ranks < board.len() as u32,
            max_suited: suit_counts.into_iter().max().unwrap_or(0),
            cards_to_straight: cards_to_straight(ranks),
        }
    }

    /// Paired, monotone, connected, or none of those.
    fn flop_index(&self) -> usize {
        if self.is_paired {
            0
        } else if self.max_suited == 3 {
            1
        } else if self.cards_to_straight <= 2 {
            2
        } else {
            3
        }
    }

    /// Four to a flush or a straight, paired, three to a flush, or none of those.
    fn later_index(&self) -> usize {
        if self.max_suited >= 4 || self.cards_to_straight <= 1 {
            0
        } else if self.is_paired {
            1
        } else if self.max_suited == 3 {
            2
        } else {
            3
        }
    }
}

fn flop_height(flop: &[Card]) -> usize {
    match highest_rank(flop) {
        ACE => 0,
        QUEEN | KING => 1,
        9.. => 2,
        _ => 3,
    }
}

/// An overcard, a card that makes three or more of its suit, or a blank on a high or a low board.
fn last_card_effect(board: &[Card], earlier: &[Card], last: Card) -> usize {
    if last.rank.number() > highest_rank(earlier) {
        0
    } else if count_in_suit(board, last.suit) >= 3 {
        1
    } else if highest_rank(board) >= KING {
        2
    } else {
        3
    }
}

/// Grades the draws that hands have on a flop or a turn.
#[derive(Debug)]
pub struct DrawGrader<'a> {
    board: &'a [Card],
    /// The board's [`rank_mask`].
    ranks: u16,
}

impl<'a> DrawGrader<'a> {
    pub fn new(board: &'a [Card]) -> Self {
        Self {
            board,
            ranks: rank_mask(board),
        }
    }

    /// A grade below [`DRAW_GRADES`]. It runs from no draw, through overcards and backdoor draws, a
    /// gutshot, an open-ender and a flush draw, to a straight draw and a flush draw at once.
    pub fn grade(&self, hand: HoleCards) -> usize {
        let outs = self.flush_outs(hand) + self.straight_outs(hand) + self.overcard_outs(hand);
        GRADE_THRESHOLDS.iter().filter(|&&min| outs >= min).count()
    }

    fn is_flop(&self) -> bool {
        self.board.len() == FLOP_CARDS
    }

    fn flush_outs(&self, hand: HoleCards) -> f32 {
        let [first, second] = hand.cards();
        self.flush_outs_with(first, hand)
            .max(self.flush_outs_with(second, hand))
    }

    /// The outs for a flush draw in the suit of one of the hand's cards.
    fn flush_outs_with(&self, card: Card, hand: HoleCards) -> f32 {
        let on_board = count_in_suit(self.board, card.suit);
        let in_hand = count_in_suit(&hand.cards(), card.suit);
        let is_high = card.rank.number() >= QUEEN;

        match (on_board, in_hand) {
            (2, 2) | (3, 1) if card.rank == Rank::ACE => NUT_FLUSH_DRAW_OUTS,
            (2, 2) => TWO_CARD_FLUSH_DRAW_OUTS,
            (3, 1) if is_high => HIGH_ONE_CARD_FLUSH_DRAW_OUTS,
            (3, 1) => LOW_ONE_CARD_FLUSH_DRAW_OUTS,
            (1, 2) if self.is_flop() => TWO_CARD_BACKDOOR_FLUSH_OUTS,
            (2, 1) if self.is_flop() && is_high => HIGH_ONE_CARD_BACKDOOR_FLUSH_OUTS,
            _ => 0.0,
        }
    }

    fn straight_outs(&self, hand: HoleCards) -> f32 {
        let ranks = self.ranks | rank_mask(&hand.cards());
        match cards_to_straight(ranks) {
            1 => {
                // A rank that puts a straight on the board helps everyone, so it is no out.
                let own_ranks = completing_ranks(ranks) & !completing_ranks(self.ranks);
                OUTS_PER_STRAIGHT_RANK * own_ranks.count_ones().min(2) as f32
            }
            2 if self.is_flop() => BACKDOOR_STRAIGHT_OUTS,
            _ => 0.0,
        }
    }

    /// The outs for cards above the whole board, which would make top pair.
    fn overcard_outs(&self, hand: HoleCards) -> f32 {
        if hand.class().is_pair() {
            return 0.0;
        }

        let is_overcard = |card: &Card| rank_bit(*card) > self.ranks;
        let overcards = hand.cards().into_iter().filter(is_overcard).count();
        OUTS_PER_OVERCARD * overcards as f32
    }
}

/// From bit 1 for a two to bit 13 for an ace.
fn rank_bit(card: Card) -> u16 {
    2 << card.rank.index()
}

/// The [`rank_bit`] of each card. An ace sets bit 0 as well, since it also plays low.
fn rank_mask(cards: &[Card]) -> u16 {
    let mask = cards.iter().fold(0, |mask, &card| mask | rank_bit(card));
    mask | (mask >> 13)
}

/// For each of the ten straights, the mask of its ranks that are not among `ranks`.
fn missing_from_straights(ranks: u16) -> impl Iterator<Item = u16> {
    (0..10).map(move |lowest| (0b11111 << lowest) & !ranks)
}

/// The fewest cards that would complete a straight.
fn cards_to_straight(ranks: u16) -> u32 {
    let counts = missing_from_straights(ranks).map(u16::count_ones);
    counts.min().unwrap_or(5)
}

/// The mask of the ranks that would each complete a straight.
fn completing_ranks(ranks: u16) -> u16 {
    missing_from_straights(ranks)
        .filter(|missing| missing.is_power_of_two())
        .fold(0, |mask, missing| mask | missing)
}

fn count_in_suit(cards: &[Card], suit: Suit) -> usize {
    cards.iter().filter(|card| card.suit == suit).count()
}

fn highest_rank(cards: &[Card]) -> u8 {
    let ranks = cards.iter().map(|card| card.rank.number());
    ranks.max().unwrap_or(0)
}
