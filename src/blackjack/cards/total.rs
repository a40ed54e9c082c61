//! A hand's total.

use std::fmt;

use crate::blackjack::Value;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Total {
    /// The total with every ace counted as one.
    pub hard: u8,
    pub has_ace: bool,
}

impl Total {
    #[must_use]
    pub fn plus(self, card: Value) -> Self {
        Self {
            hard: self.hard.saturating_add(card.points()),
            has_ace: self.has_ace | (card == Value::ACE),
        }
    }

    /// Whether an ace counts as eleven. These are written without branches, for the simulator's sake.
    pub const fn is_soft(self) -> bool {
        self.has_ace & (self.hard <= 11)
    }

    pub const fn best(self) -> u8 {
        self.hard + 10 * self.is_soft() as u8
    }

    /// Whether a player would call the two the same total.
    pub const fn is_alike(self, other: Self) -> bool {
        self.best() == other.best() && self.is_soft() == other.is_soft()
    }

    pub const fn is_bust(self) -> bool {
        self.hard > 21
    }

    /// Whether the total may take another card. A player always stands on 21.
    pub const fn can_draw(self) -> bool {
        self.best() < 21
    }
}

impl<V: Into<Value>> FromIterator<V> for Total {
    fn from_iter<I: IntoIterator<Item = V>>(cards: I) -> Self {
        cards
            .into_iter()
            .map(Into::into)
            .fold(Self::default(), Self::plus)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}",
            if self.is_soft() { "soft" } else { "hard" },
            self.best()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::cards;

    #[test]
    fn one_ace_counts_eleven_while_it_fits() {
        for (hand, total) in [
            ("AAA6", "soft 19"),
            ("AA", "soft 12"),
            ("A6T", "hard 17"),
            ("KQ", "hard 20"),
        ] {
            assert_eq!(
                cards(hand).into_iter().collect::<Total>().to_string(),
                total
            );
        }
    }
}
