//! How many unordered sets of cards make each score. A score is a hand's best total.

use std::ops::RangeInclusive;

use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{CardCounts, Decks, Value};

/// A group of scores that are reported together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Band {
    /// The scores from the first to the second, inclusive.
    Scores(u8, u8),
    Bust,
}

impl Band {
    pub const ALL: [Self; 5] = [
        Self::Scores(4, 11),
        Self::Scores(12, 16),
        Self::Scores(17, 20),
        Self::Scores(21, 21),
        Self::Bust,
    ];

    /// Each score by itself, and then bust.
    pub fn single_scores() -> impl Iterator<Item = Self> {
        ScoreCounts::SCORES
            .map(|score| Self::Scores(score, score))
            .chain([Self::Bust])
    }

    pub fn label(self) -> String {
        match self {
            Self::Scores(low, high) if low == high => low.to_string(),
            Self::Scores(low, high) => format!("{low}-{high}"),
            Self::Bust => "bust".into(),
        }
    }
}

/// The number of ways to make each score. The counts are `u128`, since eleven cards of eight decks
/// combine in more ways than 64 bits can hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScoreCounts {
    shoe_size: u16,
    /// The ways, by number of cards and then by best total.
    ways: [[u128; 22]; 12],
}

impl ScoreCounts {
    pub const CARDS: RangeInclusive<u8> = 2..=11;
    pub const SCORES: RangeInclusive<u8> = 4..=21;

    pub fn new(decks: Decks) -> Self {
        let shoe = CardCounts::decks(decks);
        let mut ways = [[0; 22]; 12];
        for (_, hand) in HANDS.starting_at(HandId::EMPTY) {
            if !Self::CARDS.contains(&hand.len) {
                continue;
            }
            let combinations: u128 = Value::ALL
                .iter()
                .map(|&card| choose(shoe[card], hand.cards[card]))
                .product();
            ways[usize::from(hand.len)][usize::from(hand.total.best())] += combinations;
        }

        Self {
            shoe_size: shoe.len(),
            ways,
        }
    }

    /// How many sets of this many cards make the score.
    pub fn ways(&self, cards: u8, score: u8) -> u128 {
        self.ways[usize::from(cards)][usize::from(score)]
    }

    /// How many sets of this many cards the shoe holds.
    pub fn all_ways(&self, cards: u8) -> u128 {
        choose(self.shoe_size, cards.into())
    }

    /// How many sets of this many cards make a score in the band.
    pub fn ways_in(&self, cards: u8, band: Band) -> u128 {
        match band {
            Band::Scores(low, high) => (low..=high).map(|score| self.ways(cards, score)).sum(),
            Band::Bust => self.all_ways(cards) - self.ways[usize::from(cards)].iter().sum::<u128>(),
        }
    }

    /// The chance that this many cards make a score in the band.
    pub fn chance(&self, cards: u8, band: Band) -> f64 {
        self.ways_in(cards, band) as f64 / self.all_ways(cards) as f64
    }
}

/// The binomial coefficient: the number of ways to choose `count` things of `total`.
fn choose(total: u16, count: u16) -> u128 {
    let mut ways = 1;
    for taken in 0..count {
        ways = ways * u128::from(total.saturating_sub(taken)) / u128::from(taken + 1);
    }
    ways
}
