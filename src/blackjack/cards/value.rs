//! What a card counts for in blackjack.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Card, Rank, TypedCards};
use crate::setting::BadSetting;

/// One of the ten kinds of card, by its points: 1 for an ace, 10 for a ten or a court card.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Value(u8);

impl Value {
    pub const ACE: Self = Self(1);
    pub const TEN: Self = Self(10);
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
        f.pad(&"A23456789T"[self.index()..=self.index()])
    }
}

impl FromStr for Value {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        match text
            .parse::<TypedCards>()
            .as_ref()
            .map(|typed| typed.0.as_slice())
        {
            Ok(&[(rank, _)]) => Ok(rank.into()),
            _ => Err(BadSetting::new(
                "the card",
                "one of A, 2 to 10 (or T), J, Q and K",
                text,
            )),
        }
    }
}
