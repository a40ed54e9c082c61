//! Starting hands: the 1,326 combos of two cards, and the 169 classes that they fall into.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Card, Rank, Suit, TypedCards};
use crate::random::Stream;
use crate::setting::SettingError;

/// The number of rows and of columns in the grid of classes: one for each rank.
const GRID_SIZE: usize = 13;

/// A combo: two different cards, the higher first.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct HoleCards([Card; 2]);

impl HoleCards {
    pub const COUNT: u16 = 1326;

    /// Returns `None` if the two cards are the same.
    pub fn new(a: Card, b: Card) -> Option<Self> {
        if a == b {
            None
        } else {
            Some(Self::sorted(a, b))
        }
    }

    fn sorted(a: Card, b: Card) -> Self {
        Self([a.max(b), a.min(b)])
    }

    /// Deals two random cards from a full deck.
    pub fn deal(stream: &mut Stream) -> Self {
        let mut deck: Vec<Card> = Card::deck().collect();
        let first = deck.remove(stream.below(deck.len()));
        let second = deck.remove(stream.below(deck.len()));
        Self::sorted(first, second)
    }

    /// Every combo, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Card::deck().flat_map(|high| {
            Card::deck()
                .take(high.index())
                .map(move |low| Self([high, low]))
        })
    }

    /// A number for the combo, below [`Self::COUNT`].
    pub const fn index(self) -> usize {
        let [high, low] = self.0;
        high.index() * (high.index() - 1) / 2 + low.index()
    }

    /// The bit mask of the two cards. See [`Card::bit`].
    pub const fn mask(self) -> u64 {
        self.0[0].bit() | self.0[1].bit()
    }

    pub const fn cards(self) -> [Card; 2] {
        self.0
    }

    /// Whether the two combos share a card, so that they cannot be dealt together.
    pub const fn overlaps(self, other: Self) -> bool {
        self.mask() & other.mask() != 0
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
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if let Ok(typed) = text.parse::<TypedCards>()
            && let Ok(&[a, b]) = typed.with_suits().as_deref()
            && let Some(hand) = Self::new(a, b)
        {
            return Ok(hand);
        }
        Err(SettingError::new(
            "hole cards",
            "two different cards with their suits, such as AhKd",
            text,
        ))
    }
}

/// The combos that differ only in the names of their suits, such as `AKs`, `AKo` or `99`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct HandClass {
    high: Rank,
    low: Rank,
    suited: bool,
}

impl HandClass {
    pub const COUNT: usize = 169;

    /// Takes the ranks in either order. `suited` is ignored for a pair.
    pub fn new(a: Rank, b: Rank, suited: bool) -> Self {
        Self {
            high: a.max(b),
            low: a.min(b),
            suited: suited && a != b,
        }
    }

    /// The usual 13 by 13 grid, row by row: aces first, and suited hands above the diagonal.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rank::all().rev().flat_map(|row| {
            Rank::all()
                .rev()
                .map(move |column| Self::new(row, column, row > column))
        })
    }

    /// The class's index in [`Self::all`].
    pub const fn index(self) -> usize {
        let (row, column) = if self.suited {
            (self.high, self.low)
        } else {
            (self.low, self.high)
        };
        let ace = Rank::ACE.index();
        GRID_SIZE * (ace - row.index()) + (ace - column.index())
    }

    /// Every combo of the class.
    pub fn combos(self) -> impl Iterator<Item = HoleCards> + Clone {
        Suit::ALL
            .into_iter()
            .flat_map(|high| Suit::ALL.map(|low| (high, low)))
            .filter(move |&(high, low)| self.allows_suits(high, low))
            .map(move |(high, low)| self.with_suits(high, low))
    }

    /// Whether the class has a combo whose higher and lower cards have these suits.
    fn allows_suits(self, high: Suit, low: Suit) -> bool {
        if self.is_pair() {
            high > low
        } else if self.suited {
            high == low
        } else {
            high != low
        }
    }

    fn with_suits(self, high_suit: Suit, low_suit: Suit) -> HoleCards {
        let high = Card {
            rank: self.high,
            suit: high_suit,
        };
        let low = Card {
            rank: self.low,
            suit: low_suit,
        };
        HoleCards([high, low])
    }

    /// One combo of the class, which can stand for all of them where no suit is special.
    pub fn example(self) -> HoleCards {
        if self.suited {
            self.with_suits(Suit::Spades, Suit::Spades)
        } else {
            self.with_suits(Suit::Spades, Suit::Hearts)
        }
    }

    /// The classes with one card a rank higher or lower, suited if this one is, and never pairs.
    /// The neighbours of a pair are the next pairs down and up.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let high_moved = adjacent_ranks(self.high).map(move |high| {
            let low = if self.is_pair() { high } else { self.low };
            Self::new(high, low, self.suited)
        });
        let low_moved =
            adjacent_ranks(self.low).map(move |low| Self::new(self.high, low, self.suited));

        high_moved
            .chain(low_moved)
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

    pub fn is_kings_or_better(self) -> bool {
        self.is_pair() && self.high() >= Rank::KING
    }

    pub fn is_queens_or_better(self) -> bool {
        self.is_pair() && self.low() >= Rank::QUEEN
    }

    /// The number of combos in the class.
    pub fn combo_count(self) -> u8 {
        if self.is_pair() {
            6
        } else if self.suited {
            4
        } else {
            12
        }
    }

    /// The probability of being dealt this class.
    pub fn probability(self) -> f64 {
        f64::from(self.combo_count()) / f64::from(HoleCards::COUNT)
    }
}

fn adjacent_ranks(rank: Rank) -> impl Iterator<Item = Rank> {
    Rank::all().filter(move |other| other.index().abs_diff(rank.index()) == 1)
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.is_pair() {
            ""
        } else if self.suited {
            "s"
        } else {
            "o"
        };
        let name = format!("{}{}{suffix}", self.high.letter(), self.low.letter());
        f.pad(&name)
    }
}

/// Reads `AKs`, `AKo`, `AhKd`, or `AK` for the offsuit hand.
impl FromStr for HandClass {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let lowercase = text.trim().to_ascii_lowercase();
        let suited = lowercase.ends_with('s');
        let ranks = lowercase.strip_suffix(['s', 'o']).unwrap_or(&lowercase);

        if let Ok(typed) = ranks.parse::<TypedCards>()
            && let [(a, None), (b, None)] = typed.0[..]
            && !(suited && a == b)
        {
            return Ok(Self::new(a, b, suited));
        }
        if let Ok(hand) = text.parse::<HoleCards>() {
            return Ok(hand.class());
        }
        Err(SettingError::new(
            "a starting hand",
            "two different cards, such as KT, AKs, 99 or AhKd",
            text,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_cover_every_combo_once() {
        assert_eq!(
            HandClass::all()
                .map(|class| u16::from(class.combo_count()))
                .sum::<u16>(),
            HoleCards::COUNT
        );
        assert!(
            HandClass::all()
                .map(HandClass::index)
                .eq(0..HandClass::COUNT)
        );
        assert!(
            HoleCards::all()
                .map(HoleCards::index)
                .eq(0..HoleCards::COUNT.into())
        );
        assert!(HandClass::all().all(|class| {
            class
                .combos()
                .filter(|combo| combo.class() == class)
                .count()
                == usize::from(class.combo_count())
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
