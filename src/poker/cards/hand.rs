//! Starting hands: two cards, and the 169 classes that suits do not tell apart.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Card, Rank, Suit, TypedCards};
use crate::random::Stream;
use crate::setting::BadSetting;

/// Two different cards, the higher first.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct HoleCards([Card; 2]);

impl HoleCards {
    pub const COMBINATIONS: u16 = 1326;

    pub fn new(a: Card, b: Card) -> Option<Self> {
        (a != b).then(|| Self([a.max(b), a.min(b)]))
    }

    pub fn deal(stream: &mut Stream) -> Self {
        let mut deck: Vec<Card> = Card::deck().collect();
        let [a, b] = [(); 2].map(|()| deck.remove(stream.below(deck.len())));
        Self([a.max(b), a.min(b)])
    }

    /// Every deal, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Card::deck().flat_map(|high| {
            Card::deck()
                .take(high.index())
                .map(move |low| Self([high, low]))
        })
    }

    pub const fn index(self) -> usize {
        let [high, low] = self.0;
        high.index() * (high.index() - 1) / 2 + low.index()
    }

    pub const fn bits(self) -> u64 {
        self.0[0].bit() | self.0[1].bit()
    }

    pub const fn cards(self) -> [Card; 2] {
        self.0
    }

    pub fn class(self) -> HandClass {
        let [high, low] = self.0;
        HandClass::new(high.rank, low.rank, high.suit == low.suit)
    }
}

impl fmt::Display for HoleCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

impl FromStr for HoleCards {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let cards = text
            .parse::<TypedCards>()
            .and_then(|typed| typed.with_suits())
            .ok();
        let hand = cards
            .and_then(|cards| <[Card; 2]>::try_from(cards).ok())
            .and_then(|[a, b]| Self::new(a, b));
        hand.ok_or_else(|| {
            BadSetting::new(
                "hole cards",
                "two different cards with their suits, such as AhKd",
                text,
            )
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct HandClass {
    high: Rank,
    low: Rank,
    suited: bool,
}

impl HandClass {
    pub const COUNT: usize = 169;

    pub fn new(a: Rank, b: Rank, suited: bool) -> Self {
        Self {
            high: a.max(b),
            low: a.min(b),
            suited: suited && a != b,
        }
    }

    /// The usual grid, row by row: aces first, and suited hands above the diagonal.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rank::all().rev().flat_map(|row| {
            Rank::all()
                .rev()
                .map(move |column| Self::new(row, column, row > column))
        })
    }

    /// The class's place in [`Self::all`].
    pub const fn index(self) -> usize {
        let (row, column) = if self.suited {
            (self.high, self.low)
        } else {
            (self.low, self.high)
        };
        13 * (12 - row.index()) + 12 - column.index()
    }

    pub fn deals(self) -> impl Iterator<Item = HoleCards> + Clone {
        let suits = Suit::ALL
            .into_iter()
            .flat_map(|high| Suit::ALL.map(|low| (high, low)));
        let fitting = suits.filter(move |(high, low)| {
            if self.is_pair() {
                high > low
            } else {
                (high == low) == self.suited
            }
        });
        fitting.map(move |(high, low)| {
            HoleCards([
                Card {
                    rank: self.high,
                    suit: high,
                },
                Card {
                    rank: self.low,
                    suit: low,
                },
            ])
        })
    }

    /// One deal of the class, which stands for all wherever suits are alike.
    pub fn example(self) -> HoleCards {
        let low = if self.suited {
            Suit::Spades
        } else {
            Suit::Hearts
        };
        HoleCards([
            Card {
                rank: self.high,
                suit: Suit::Spades,
            },
            Card {
                rank: self.low,
                suit: low,
            },
        ])
    }

    /// The classes of the same shape with one card, or for a pair both, a rank higher or lower.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let near =
            |rank: Rank| Rank::all().filter(move |other| other.index().abs_diff(rank.index()) == 1);
        let highs = near(self.high).map(move |high| {
            Self::new(
                high,
                if self.is_pair() { high } else { self.low },
                self.suited,
            )
        });
        let lows = near(self.low).map(move |low| Self::new(self.high, low, self.suited));
        highs
            .chain(lows)
            .filter(move |other| other.is_pair() == self.is_pair())
    }

    pub const fn high(self) -> Rank {
        self.high
    }

    pub const fn low(self) -> Rank {
        self.low
    }

    pub const fn is_suited(self) -> bool {
        self.suited
    }

    pub fn is_pair(self) -> bool {
        self.high == self.low
    }

    pub fn combinations(self) -> u8 {
        match (self.is_pair(), self.suited) {
            (true, _) => 6,
            (false, true) => 4,
            (false, false) => 12,
        }
    }

    /// The share of all deals that are of this class.
    pub fn share(self) -> f64 {
        f64::from(self.combinations()) / f64::from(HoleCards::COMBINATIONS)
    }
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match (self.is_pair(), self.suited) {
            (true, _) => "",
            (false, true) => "s",
            (false, false) => "o",
        };
        f.pad(&format!(
            "{}{}{suffix}",
            self.high.letter(),
            self.low.letter()
        ))
    }
}

/// Reads `AKs`, `AKo`, `AhKd`, or `AK` for the offsuit hand.
impl FromStr for HandClass {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let (ranks, suited) = match text.trim().to_ascii_lowercase() {
            text if text.ends_with(['s', 'o']) => {
                (text[..text.len() - 1].to_owned(), text.ends_with('s'))
            }
            text => (text, false),
        };
        let class = match ranks
            .parse::<TypedCards>()
            .as_ref()
            .map(|typed| typed.0.as_slice())
        {
            Ok(&[(a, None), (b, None)]) if !(suited && a == b) => Some(Self::new(a, b, suited)),
            _ => text.parse().ok().map(HoleCards::class),
        };
        class.ok_or_else(|| {
            BadSetting::new(
                "a starting hand",
                "two different cards, such as KT, AKs, 99 or AhKd",
                text,
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_cover_every_deal_once() {
        assert_eq!(
            HandClass::all()
                .map(|class| u16::from(class.combinations()))
                .sum::<u16>(),
            HoleCards::COMBINATIONS
        );
        assert!(
            HandClass::all()
                .map(HandClass::index)
                .eq(0..HandClass::COUNT)
        );
        assert!(
            HoleCards::all()
                .map(HoleCards::index)
                .eq(0..HoleCards::COMBINATIONS.into())
        );
        assert!(HandClass::all().all(|class| {
            class.deals().filter(|deal| deal.class() == class).count()
                == usize::from(class.combinations())
        }));
        assert!(HandClass::all().all(|class| class.to_string().parse() == Ok(class)));
    }

    #[test]
    fn hands_are_read_as_people_type_them() {
        for (text, class) in [
            ("tk", "KTo"),
            ("10 K", "KTo"),
            ("AKs", "AKs"),
            ("AsKs", "AKs"),
            ("A♥ K♠", "AKo"),
            ("99", "99"),
        ] {
            assert_eq!(text.parse::<HandClass>().unwrap().to_string(), class);
        }
        for text in ["A", "AKQ", "AAs", "AhAh", "AhK", "XY", "", "s"] {
            assert!(text.parse::<HandClass>().is_err(), "{text}");
        }
    }
}
