//! Playing cards, and reading them as people type them.

use std::fmt;
use std::str::FromStr;

/// A card's rank, from 2 to 14 for the ace.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(14);
    pub const KING: Self = Self(13);
    pub const QUEEN: Self = Self(12);
    pub const TEN: Self = Self(10);
    const LETTERS: &[u8; 13] = b"23456789TJQKA";

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (2..=14).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rank's index, from 0 for a two to 12 for an ace.
    pub const fn index(self) -> usize {
        self.0 as usize - 2
    }

    pub fn letter(self) -> char {
        char::from(Self::LETTERS[self.index()])
    }

    /// The rank as it is printed on the card: `10` rather than `T`.
    pub fn face(self) -> String {
        if self == Self::TEN {
            "10".into()
        } else {
            self.letter().into()
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter().eq_ignore_ascii_case(&letter))
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub const fn letter(self) -> char {
        match self {
            Self::Clubs => 'c',
            Self::Diamonds => 'd',
            Self::Hearts => 'h',
            Self::Spades => 's',
        }
    }

    pub const fn symbol(self) -> char {
        match self {
            Self::Clubs => '♣',
            Self::Diamonds => '♦',
            Self::Hearts => '♥',
            Self::Spades => '♠',
        }
    }

    pub const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// Reads a suit's letter in either case, or its filled or outlined symbol.
    fn from_character(character: char) -> Option<Self> {
        match character.to_ascii_lowercase() {
            'c' | '♣' | '♧' => Some(Self::Clubs),
            'd' | '♦' | '♢' => Some(Self::Diamonds),
            'h' | '♥' | '♡' => Some(Self::Hearts),
            's' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// The card's index in [`Self::deck`].
    pub const fn index(self) -> usize {
        4 * self.rank.index() + self.suit as usize
    }

    /// The card's bit in a bit set of cards.
    pub const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// All 52 cards, by rank and then by suit.
    pub fn deck() -> impl Iterator<Item = Self> + Clone {
        Rank::all().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}

/// Why some text cannot be read as cards.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    #[error("'{0}' is not a card: use A, 2 to 10 (or T), J, Q and K, with or without a suit")]
    Unknown(String),
    #[error(
        "there is no card 1: write an ace as A, and give a hand's cards, such as T6, rather \
         than its total"
    )]
    One,
    #[error("{0} has no suit: add c, d, h or s")]
    NoSuit(char),
    #[error("more than {MAX_CARDS} cards: give fewer")]
    TooMany,
}

/// The longest list of cards that is read. It is more than twice the largest shoe.
const MAX_CARDS: usize = 1000;

/// A list of cards whose suits may be left out: `T6`, `10,6`, `K 6`, `Kh6s` or `K♥ 6♠`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TypedCards(pub Vec<(Rank, Option<Suit>)>);

impl TypedCards {
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.0.iter().map(|&(rank, _)| rank)
    }

    /// The cards themselves. Fails at the first that was typed without a suit.
    pub fn with_suits(&self) -> Result<Vec<Card>, CardError> {
        let mut cards = Vec::with_capacity(self.0.len());
        for &(rank, suit) in &self.0 {
            let suit = suit.ok_or(CardError::NoSuit(rank.letter()))?;
            cards.push(Card { rank, suit });
        }
        Ok(cards)
    }
}

impl FromStr for TypedCards {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let mut characters = text.chars().peekable();
        let mut cards = Vec::new();
        while let Some(character) = characters.next() {
            if is_separator(character) {
                continue;
            }

            let rank = match character {
                '1' if characters.next_if_eq(&'0').is_some() => Rank::TEN,
                '1' => return Err(CardError::One),
                _ => Rank::from_letter(character).ok_or_else(|| unknown_card(character))?,
            };
            let suit = characters.peek().copied().and_then(Suit::from_character);
            if suit.is_some() {
                characters.next();
            }

            if cards.len() == MAX_CARDS {
                return Err(CardError::TooMany);
            }
            cards.push((rank, suit));
        }
        Ok(Self(cards))
    }
}

/// Whether a character is skipped between cards.
fn is_separator(character: char) -> bool {
    // Phones put a Unicode variation selector after a suit's symbol.
    let is_variation_selector = matches!(character, '\u{fe0e}' | '\u{fe0f}');
    character.is_whitespace() || ",;+-/".contains(character) || is_variation_selector
}

fn unknown_card(character: char) -> CardError {
    CardError::Unknown(crate::text::printable(&character.to_string()))
}

/// Reads cards for a test. A card without a suit is a spade. Panics if the text cannot be read.
#[cfg(test)]
pub fn cards(text: &str) -> Vec<Card> {
    let typed: TypedCards = text.parse().unwrap();
    typed
        .0
        .into_iter()
        .map(|(rank, suit)| Card {
            rank,
            suit: suit.unwrap_or(Suit::Spades),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranks(text: &str) -> Result<String, CardError> {
        Ok(text
            .parse::<TypedCards>()?
            .ranks()
            .map(Rank::letter)
            .collect())
    }

    #[test]
    fn cards_are_read_as_people_type_them() {
        for text in [
            "T6",
            "t6",
            "10,6",
            "106",
            " 10 6 ",
            "Th6s",
            "10H, 6S",
            "T♥ 6♠",
            "T♥\u{fe0f}6♤",
            "10-6",
        ] {
            assert_eq!(ranks(text).as_deref(), Ok("T6"), "{text}");
        }
    }

    #[test]
    fn an_unknown_character_is_named() {
        for (text, character) in [("TX", "X"), ("h", "h"), ("Khh", "h"), ("60", "0")] {
            assert_eq!(ranks(text), Err(CardError::Unknown(character.into())));
        }
        assert_eq!(ranks("16"), Err(CardError::One));
        assert_eq!(ranks(&"2".repeat(1001)), Err(CardError::TooMany));
    }

    #[test]
    fn every_card_reads_back() {
        let deck: Vec<Card> = Card::deck().collect();
        assert_eq!(
            crate::text::joined(&deck, " ")
                .parse::<TypedCards>()
                .unwrap()
                .with_suits(),
            Ok(deck)
        );
    }
}
