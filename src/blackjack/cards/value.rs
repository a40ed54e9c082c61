//! What a card counts for in blackjack.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Card, Rank, TypedCards};
use crate::setting::SettingError;

/// One of the ten kinds of card, by its points: 1 for an ace, 10 for a ten or a court card.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Value(u8);

impl Value {
    pub const ACE: Self = Self(1);
    pub const TEN: Self = Self(10);
    /// Every value, from the ace to the ten.
    pub const ALL: [Self; 10] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
        Self(10),
    ];
    /// The order of a strategy chart's columns, with the ace last.
    pub const UP_CARDS: [Self; 10] = [
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
        Self(10),
        Self(1),
    ];

    pub const fn points(self) -> u8 {
        self.0
    }

    /// The value's index in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The card that makes a blackjack with this one.
    pub const fn blackjack_partner(self) -> Option<Self> {
        match self {
            Self::ACE => Some(Self::TEN),
            Self::TEN => Some(Self::ACE),
            _ => None,
        }
    }

    /// The value as people say it: `10` rather than `T`.
    pub fn face(self) -> String {
        if self == Self::TEN {
            "10".into()
        } else {
            self.to_string()
        }
    }
}

impl From<Rank> for Value {
    fn from(rank: Rank) -> Self {
        if rank == Rank::ACE {
            Self::ACE
        } else {
            Self(rank.number().min(10))
        }
    }
}

impl From<Card> for Value {
    fn from(card: Card) -> Self {
        card.rank.into()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LETTERS: [&str; 10] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"];
        f.pad(LETTERS[self.index()])
    }
}

impl FromStr for Value {
    type Err = SettingError;

    /// Reads exactly one card, with or without a suit.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        if let Ok(TypedCards(cards)) = text.parse()
            && let [(rank, _suit)] = cards[..]
        {
            return Ok(rank.into());
        }
        let allowed = "one of A, 2 to 10 (or T), J, Q and K";
        Err(SettingError::new("the card", allowed, text))
    }
}
