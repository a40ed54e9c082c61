//! Cards counted by value, with no order: a hand, or what is left of a shoe.

use std::ops::{Add, Index, Sub};
use std::str::FromStr;
use std::{array, iter};

use crate::blackjack::{Total, Value};
use crate::setting::{BadSetting, Choice, bounded};

bounded!(Decks as "decks" in 1..=8);

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "[u16; 10]", into = "[u16; 10]")]
pub struct CardCounts([u16; 10]);

/// The error of taking cards from a shoe that does not hold them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the shoe holds {held} of the card {}, and that takes {wanted}: name fewer, or use a larger shoe", value.face())]
pub struct MissingCards {
    value: Value,
    wanted: u16,
    held: u16,
}

impl CardCounts {
    /// The most of one value that a shoe may hold: far above any real one, and low enough that sums cannot overflow.
    const MOST_OF_A_VALUE: u16 = 1000;

    pub fn from_fn(count: impl Fn(Value) -> u16) -> Self {
        Self(Value::ALL.map(count))
    }

    pub fn decks(decks: Decks) -> Self {
        Self::from_fn(|value| u16::from(decks.get()) * if value == Value::TEN { 16 } else { 4 })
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
        self.values()
            .next()
            .filter(|&value| self[value] == 2 && self.len() == 2)
    }

    /// The chance that the next card has this value.
    pub fn chance(self, value: Value) -> f64 {
        f64::from(self[value]) / f64::from(self.len().max(1))
    }

    /// The chance that the next cards are `run`, in one given order.
    pub fn chance_of_run(self, run: Self) -> f64 {
        let (mut ways, mut all_ways, mut left) = (1.0, 1.0, f64::from(self.len()));
        for (held, wanted) in iter::zip(self.0, run.0) {
            if wanted > held {
                return 0.0;
            }
            for taken in 0..wanted {
                ways *= f64::from(held - taken);
                all_ways *= left;
                left -= 1.0;
            }
        }
        ways / all_ways
    }

    /// What insurance wins on average for each unit staked, if the dealer's other card comes from these.
    pub fn insurance(self) -> f64 {
        let tens = self.chance(Value::TEN);
        2.0 * tens - (1.0 - tens)
    }

    pub fn contains(self, cards: Self) -> bool {
        // Without an early exit, all ten are compared at once.
        iter::zip(self.0, cards.0).fold(true, |all, (held, wanted)| all & (held >= wanted))
    }

    pub fn checked_sub(self, cards: Self) -> Result<Self, MissingCards> {
        match Value::ALL
            .into_iter()
            .find(|&value| self[value] < cards[value])
        {
            Some(value) => Err(MissingCards {
                value,
                wanted: cards[value],
                held: self[value],
            }),
            None => Ok(self - cards),
        }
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

/// Takes out cards that are known to be there. [`CardCounts::checked_sub`] is for cards that someone typed.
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

fn bad_shoe(found: &str) -> BadSetting {
    let allowed = format!(
        "ten counts from ace to ten, each 0 to {}, such as 4,4,4,4,4,4,4,4,4,16",
        CardCounts::MOST_OF_A_VALUE
    );
    BadSetting::new("the shoe", allowed, found)
}

impl TryFrom<[u16; 10]> for CardCounts {
    type Error = BadSetting;

    fn try_from(counts: [u16; 10]) -> Result<Self, BadSetting> {
        let in_range = counts.iter().all(|&count| count <= Self::MOST_OF_A_VALUE);
        in_range
            .then_some(Self(counts))
            .ok_or_else(|| bad_shoe(&crate::text::joined(counts, ",")))
    }
}

impl From<CardCounts> for [u16; 10] {
    fn from(counts: CardCounts) -> Self {
        counts.0
    }
}

impl FromStr for CardCounts {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let words = text
            .split(|sign: char| sign == ',' || sign.is_whitespace())
            .filter(|word| !word.is_empty());
        let counts: Option<Vec<u16>> = words.map(|word| word.parse::<u16>().ok()).collect();
        counts
            .and_then(|counts| <[u16; 10]>::try_from(counts).ok())
            .ok_or_else(|| bad_shoe(text))?
            .try_into()
    }
}

#[cfg(test)]
pub fn counts(text: &str) -> CardCounts {
    crate::cards::cards(text).into_iter().collect()
}
