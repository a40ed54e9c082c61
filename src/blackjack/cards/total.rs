//! A hand's total.

use std::fmt;

use crate::blackjack::Value;

/// The total of a blackjack hand, hard or soft.
///
/// The simulator adds up totals in its innermost loop, so the methods avoid branches: they use `&`
/// and `|` in place of `&&` and `||`, and multiply by a `bool` in place of an `if`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Total {
    /// The total with every ace counted as one.
    pub hard: u8,
    pub has_ace: bool,
}

impl Total {
    /// The total after drawing `card`.
    #[must_use]
    pub fn plus(self, card: Value) -> Self {
        Self {
            hard: self.hard.saturating_add(card.points()),
            has_ace: self.has_ace | (card == Value::ACE),
        }
    }

    /// Whether an ace counts as eleven.
    pub const fn is_soft(self) -> bool {
        self.has_ace & (self.hard <= 11)
    }

    /// The points of the hand, with one ace as eleven if that does not bust it.
    pub const fn best(self) -> u8 {
        self.hard + 10 * self.is_soft() as u8
    }

    /// Whether the two have the same points, and are both soft or both hard.
    pub const fn is_equivalent(self, other: Self) -> bool {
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
        let kind = if self.is_soft() { "soft" } else { "hard" };
        write!(f, "{kind} {}", self.best())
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
