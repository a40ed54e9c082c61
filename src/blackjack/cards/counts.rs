//! Cards counted by value, with no order: a hand, or what is left of a shoe.

use std::ops::{Add, Index, Sub};
use std::str::FromStr;
use std::{array, iter};

use crate::blackjack::{Total, Value};
use crate::setting::{Choice, SettingError, bounded};

bounded! {
    /// The number of decks in a shoe.
    Decks as "decks" in 1..=8
}

impl Decks {
    /// Whether so few decks are dealt from the hand, rather than from a shoe.
    pub const fn is_pitched(self) -> bool {
        self.0 <= 2
    }
}

/// How many cards there are of each [`Value`], from the ace to the ten.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "[u16; 10]", into = "[u16; 10]")]
pub struct CardCounts([u16; 10]);

/// The error of taking cards from a shoe that does not hold them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "the shoe holds {held} of the card {}, and you named {wanted}: name fewer, or use a larger \
     shoe",
    value.face()
)]
pub struct MissingCards {
    value: Value,
    wanted: u16,
    held: u16,
}

impl CardCounts {
    /// The most cards of one value that a shoe may hold: far above any real shoe, and low enough
    /// that sums cannot overflow.
    const MAX_PER_VALUE: u16 = 1000;

    pub fn from_fn(count: impl Fn(Value) -> u16) -> Self {
        Self(Value::ALL.map(count))
    }

    /// A full shoe of this many decks.
    pub fn decks(decks: Decks) -> Self {
        Self::from_fn(|value| {
            let per_deck = if value == Value::TEN { 16 } else { 4 };
            u16::from(decks.get()) * per_deck
        })
    }

    /// How many decks these cards are, if they are whole decks.
    pub fn whole_decks(self) -> Option<Decks> {
        Decks::all().find(|&decks| Self::decks(decks) == self)
    }

    pub fn len(self) -> u16 {
        self.0.iter().sum()
    }

    /// The sum of the cards, with aces as one.
    pub fn points(self) -> u32 {
        Value::ALL
            .iter()
            .map(|&value| u32::from(self[value]) * u32::from(value.points()))
            .sum()
    }

    pub fn total(self) -> Total {
        Total {
            hard: self.points().try_into().unwrap_or(u8::MAX),
            has_ace: self[Value::ACE] > 0,
        }
    }

    /// Every card, from the aces up.
    pub fn cards(self) -> impl DoubleEndedIterator<Item = Value> {
        Value::ALL
            .into_iter()
            .flat_map(move |value| iter::repeat_n(value, self[value].into()))
    }

    /// The values of which there is at least one card.
    pub fn values(self) -> impl Iterator<Item = Value> {
        Value::ALL.into_iter().filter(move |&value| self[value] > 0)
    }

    /// The value of the pair, if these are two cards of one value.
    pub fn pair(self) -> Option<Value> {
        let value = self.values().next()?;
        let is_pair = self[value] == 2 && self.len() == 2;
        if is_pair { Some(value) } else { None }
    }

    /// The chance that the next card has this value.
    pub fn chance(self, value: Value) -> f64 {
        f64::from(self[value]) / f64::from(self.len().max(1))
    }

    /// The chance that the next cards drawn are `sequence`, in one given order.
    pub fn chance_of_sequence(self, sequence: Self) -> f64 {
        let mut ways = 1.0;
        let mut all_ways = 1.0;
        let mut cards_left = f64::from(self.len());

        for (held, wanted) in iter::zip(self.0, sequence.0) {
            if wanted > held {
                return 0.0;
            }
            for taken in 0..wanted {
                ways *= f64::from(held - taken);
                all_ways *= cards_left;
                cards_left -= 1.0;
            }
        }
        ways / all_ways
    }

    /// Whether all of `cards` are among these.
    pub fn contains(self, cards: Self) -> bool {
        // `&` has no early exit, which lets the compiler compare all ten counts at once.
        iter::zip(self.0, cards.0).fold(true, |all, (held, wanted)| all & (held >= wanted))
    }

    /// These cards without `cards`. Fails with the first value of which there are too few.
    pub fn checked_sub(self, cards: Self) -> Result<Self, MissingCards> {
        for value in Value::ALL {
            if self[value] < cards[value] {
                return Err(MissingCards {
                    value,
                    wanted: cards[value],
                    held: self[value],
                });
            }
        }
        Ok(self - cards)
    }
}

impl Index<Value> for CardCounts {
    type Output = u16;

    fn index(&self, value: Value) -> &u16 {
        &self.0[value.index()]
    }
}

impl From<Value> for CardCounts {
    fn from(card: Value) -> Self {
        Self::from_fn(|value| u16::from(value == card))
    }
}

impl<C: Into<Self>> Add<C> for CardCounts {
    type Output = Self;

    fn add(self, cards: C) -> Self {
        let cards = cards.into();
        Self(array::from_fn(|index| self.0[index] + cards.0[index]))
    }
}

/// Takes out cards that are known to be there. For cards that someone typed, use
/// [`CardCounts::checked_sub`].
impl<C: Into<Self>> Sub<C> for CardCounts {
    type Output = Self;

    fn sub(self, cards: C) -> Self {
        let cards = cards.into();
        Self(array::from_fn(|index| self.0[index] - cards.0[index]))
    }
}

impl<V: Into<Value>> FromIterator<V> for CardCounts {
    fn from_iter<I: IntoIterator<Item = V>>(cards: I) -> Self {
        cards
            .into_iter()
            .map(Into::into)
            .fold(Self::default(), Add::add)
    }
}

fn shoe_error(found: &str) -> SettingError {
    let allowed = format!(
        "ten counts from ace to ten, each 0 to {}, such as 4,4,4,4,4,4,4,4,4,16",
        CardCounts::MAX_PER_VALUE
    );
    SettingError::new("the shoe", allowed, found)
}

impl TryFrom<[u16; 10]> for CardCounts {
    type Error = SettingError;

    fn try_from(counts: [u16; 10]) -> Result<Self, SettingError> {
        if counts.iter().any(|&count| count > Self::MAX_PER_VALUE) {
            return Err(shoe_error(&crate::text::joined(counts, ",")));
        }
        Ok(Self(counts))
    }
}

impl From<CardCounts> for [u16; 10] {
    fn from(counts: CardCounts) -> Self {
        counts.0
    }
}

impl FromStr for CardCounts {
    type Err = SettingError;

    /// Reads ten counts, from the ace to the ten, with commas or spaces between them.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        let words = text
            .split(|character: char| character == ',' || character.is_whitespace())
            .filter(|word| !word.is_empty());
        let numbers = words
            .map(str::parse::<u16>)
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| shoe_error(text))?;
        let counts = <[u16; 10]>::try_from(numbers).map_err(|_| shoe_error(text))?;
        Self::try_from(counts)
    }
}

/// Counts the cards in a text such as `T6`. Panics if it cannot be read.
#[cfg(test)]
pub fn counts(text: &str) -> CardCounts {
    crate::cards::cards(text).into_iter().collect()
}
