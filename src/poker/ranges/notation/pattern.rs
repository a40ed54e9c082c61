//! Patterns of two cards, each given more or less exactly: `AKs`, `AhKh`, `Kxo`, `AxKy`, `A*`,
//! `*h*h`, `[A-J][T-7]`.
//!
//! All text here is in lower case. An `x` has two meanings: it is any lower card in `Kx`, and a
//! suit variable in `AxKy`.

use super::diagnostics::TermError;
use crate::cards::{Card, Rank, Suit, TypedCards};
use crate::poker::HoleCards;

/// The sets of ranks that ProPokerTools names with `$` and a letter.
const NAMED_RANKS: [(char, &str); 8] = [
    ('b', "a-j"),   // Big
    ('m', "t-7"),   // Middle
    ('z', "6-2"),   // Small
    ('l', "a,8-2"), // Low
    ('n', "k-9"),   // No-low
    ('f', "k-j"),   // Face
    ('r', "a-t"),   // Broadway
    ('w', "a,5-2"), // Wheel
];

/// Suffixes, each with whether it means suited. The first match counts, so `$s` comes before `s`.
const SUITEDNESS_SUFFIXES: [(&str, bool); 7] = [
    ("offsuit", false),
    ("off", false),
    ("suited", true),
    ("$s", true),
    ("$o", false),
    ("s", true),
    ("o", false),
];

/// A description of a set of combos.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    /// The ranks that each card may have. If both have just one, the higher is first.
    pub ranks: [Ranks; 2],
    /// Each card's suit, if the pattern names it.
    pub suits: [Option<Suit>; 2],
    /// Whether the suits must be the same or must differ, if the pattern says so.
    pub suited: Option<bool>,
}

impl Pattern {
    pub fn parse(text: &str) -> Result<Self, TermError> {
        let text = text.replace("10", "t");
        let cards = parse_cards(&text).unwrap_or_default();

        let pattern = match cards[..] {
            // A final `s` means spades only if the first card has a suit too.
            [first, second] if first.suit.is_some() || !text.ends_with('s') => {
                Self::from_cards(first, second)
            }
            [card] => match card.ranks {
                Ranks::Among(_) => Self::from_cards(card, CardPattern::any_suit(Ranks::ANY)),
                Ranks::One(_) if card.is_followed_by_x() => {
                    Self::from_ranks(card.ranks, Ranks::Lower)
                }
                Ranks::One(_) => return Err(TermError::OneCard),
                Ranks::Lower => Self::parse_with_suitedness(&text),
            },
            _ => Self::parse_with_suitedness(&text),
        };

        pattern
            .or_else(|| Self::parse_with_suits_last(&text))
            .ok_or(TermError::Unknown)
    }

    /// Reads a pattern that ends by saying whether it is suited: `AKs`, `Kxo`, `AKoffsuit`, `$s`.
    fn parse_with_suitedness(text: &str) -> Option<Self> {
        let (cards, suited) = SUITEDNESS_SUFFIXES
            .iter()
            .find_map(|&(suffix, suited)| Some((text.strip_suffix(suffix)?, suited)))?;

        let [first, second] = match parse_cards(cards)?[..] {
            [] if text.starts_with('$') => [Ranks::ANY; 2],
            [card] if card.is_followed_by_x() => match card.ranks {
                // `xxs` or `xxo`.
                Ranks::Lower => [Ranks::ANY; 2],
                Ranks::One(_) => [card.ranks, Ranks::Lower],
                Ranks::Among(_) => return None,
            },
            [a, b] if a.suit.is_none() && b.suit.is_none() => [a.ranks, b.ranks],
            _ => return None,
        };

        let mut pattern = Self::from_ranks(first, second)?;
        // Every pair is offsuit, so `AAo` is just `AA`.
        let is_pair = matches!(first, Ranks::One(_)) && first == second;
        if suited || !is_pair {
            pattern.suited = Some(suited);
        }
        Some(pattern)
    }

    /// Reads a pattern in which both suits follow any ranks: `AKhh`, `Ahh`, `hh`, `AKxy`, `xy`.
    fn parse_with_suits_last(text: &str) -> Option<Self> {
        let mut characters = text.chars();
        let second_suit = characters.next_back()?;
        let first_suit = characters.next_back()?;

        let is_offsuit = first_suit == 'x' && second_suit == 'y';
        let is_suited = first_suit == second_suit && !matches!(first_suit, 'w' | 'y' | 'z');
        if !is_offsuit && !is_suited {
            return None;
        }

        let [first_ranks, second_ranks] = match parse_cards(characters.as_str())?[..] {
            [] => [Ranks::ANY; 2],
            [card] if card.suit.is_none() => [card.ranks, Ranks::ANY],
            [a, b] if a.suit.is_none() && b.suit.is_none() => [a.ranks, b.ranks],
            _ => return None,
        };
        let first = CardPattern {
            ranks: first_ranks,
            suit: Some(SuitPattern::parse(first_suit)?),
        };
        let second = CardPattern {
            ranks: second_ranks,
            suit: Some(SuitPattern::parse(second_suit)?),
        };
        Self::from_cards(first, second)
    }

    fn from_ranks(first: Ranks, second: Ranks) -> Option<Self> {
        Self::from_cards(CardPattern::any_suit(first), CardPattern::any_suit(second))
    }

    /// Returns `None` if [`Ranks::Lower`] is misused. It may only be the second card, after a
    /// single rank, in a pattern without suit variables.
    fn from_cards(mut first: CardPattern, mut second: CardPattern) -> Option<Self> {
        let has_variable = first.has_suit_variable() || second.has_suit_variable();
        match (first.ranks, second.ranks) {
            (Ranks::One(a), Ranks::One(b)) if a < b => std::mem::swap(&mut first, &mut second),
            (Ranks::Lower, _) | (Ranks::Among(_), Ranks::Lower) => return None,
            (_, Ranks::Lower) if has_variable => return None,
            _ => {}
        }

        // A variable says only whether its suit is the same as the other card's.
        let suited = match (first.suit, second.suit) {
            (Some(a), Some(b)) if has_variable => Some(a == b),
            _ => None,
        };
        Some(Self {
            ranks: [first.ranks, second.ranks],
            suits: [first.named_suit(), second.named_suit()],
            suited,
        })
    }

    /// The pattern with the same suits and these ranks.
    pub fn with_ranks(self, high: Rank, low: Rank) -> Self {
        Self {
            ranks: [Ranks::One(high), Ranks::One(low)],
            ..self
        }
    }

    /// The combos that match. Some may appear twice.
    pub fn combos(self) -> Vec<HoleCards> {
        let first_cards = matching_cards(self.ranks[0], self.suits[0]);
        let second_cards = matching_cards(self.ranks[1], self.suits[1]);

        let mut combos = Vec::new();
        for &first in &first_cards {
            for &second in &second_cards {
                if self.allows_together(first, second)
                    && let Some(combo) = HoleCards::new(first, second)
                {
                    combos.push(combo);
                }
            }
        }
        combos
    }

    /// Whether two cards meet the conditions that relate one to the other.
    fn allows_together(self, first: Card, second: Card) -> bool {
        if self.ranks[1] == Ranks::Lower && second.rank >= first.rank {
            return false;
        }
        let is_suited = first.suit == second.suit;
        self.suited.is_none_or(|suited| suited == is_suited)
    }
}

fn matching_cards(ranks: Ranks, suit: Option<Suit>) -> Vec<Card> {
    Card::deck()
        .filter(|card| ranks.allows(card.rank) && suit.is_none_or(|suit| suit == card.suit))
        .collect()
}

/// The ranks that a card may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ranks {
    One(Rank),
    /// Any rank below the other card's.
    Lower,
    /// Any rank whose [`rank_bit`] is in this mask.
    Among(u16),
}

impl Ranks {
    const ANY: Self = Self::Among(u16::MAX);

    /// Whether a card may have `rank`, whatever the other card is.
    fn allows(self, rank: Rank) -> bool {
        match self {
            Self::One(only) => rank == only,
            Self::Lower => true,
            Self::Among(mask) => mask & rank_bit(rank) != 0,
        }
    }

    /// Reads the ranks at the start of a text, and returns them with the rest of it.
    fn parse_prefix(text: &str) -> Option<(Self, &str)> {
        let (character, rest) = split_first(text)?;
        match character {
            '*' => Some((Self::ANY, rest)),
            'x' => Some((Self::Lower, rest)),
            '[' => {
                let (list, rest) = rest.split_once(']')?;
                Some((Self::parse_list(list)?, rest))
            }
            '$' => {
                let (letter, rest) = split_first(rest)?;
                let (_, list) = NAMED_RANKS.iter().find(|&&(name, _)| name == letter)?;
                Some((Self::parse_list(list)?, rest))
            }
            _ => Some((Self::One(parse_rank(character)?), rest)),
        }
    }

    /// Reads `A-J`, `T+`, `7-` or `AKQ`, or several of those with commas between them.
    fn parse_list(text: &str) -> Option<Self> {
        let mut mask = 0;
        for item in text.split(',') {
            mask |= parse_list_item(item.trim())?;
        }
        Some(Self::Among(mask))
    }
}

/// The mask of the ranks in one item of a list.
fn parse_list_item(item: &str) -> Option<u16> {
    if item.is_empty() {
        return None;
    }
    if let Some(lowest) = item.strip_suffix('+') {
        return parse_rank_span(lowest, "a");
    }
    if let Some((from, to)) = item.split_once('-') {
        let to = if to.is_empty() { "2" } else { to };
        return parse_rank_span(from, to);
    }

    let mut mask = 0;
    for character in item.chars() {
        mask |= rank_bit(parse_rank(character)?);
    }
    Some(mask)
}

/// The mask of the ranks between two ends, which may come in either order.
fn parse_rank_span(from: &str, to: &str) -> Option<u16> {
    let from = parse_rank(from.parse().ok()?)?;
    let to = parse_rank(to.parse().ok()?)?;
    let span = from.min(to)..=from.max(to);
    Some(
        Rank::all()
            .filter(|rank| span.contains(rank))
            .map(rank_bit)
            .sum(),
    )
}

fn parse_rank(character: char) -> Option<Rank> {
    Rank::all().find(|rank| rank.letter().eq_ignore_ascii_case(&character))
}

fn rank_bit(rank: Rank) -> u16 {
    1 << rank.index()
}

/// What a pattern says about the suit of one card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum SuitPattern {
    Named(Suit),
    /// A letter from `w` to `z`. The same letter means the same suit, and different letters mean
    /// different suits.
    Variable(char),
}

impl SuitPattern {
    fn parse(character: char) -> Option<Self> {
        if matches!(character, 'w'..='z') {
            return Some(Self::Variable(character));
        }

        // The card reader knows every spelling of a suit, so it is given an ace of this one.
        let cards: TypedCards = format!("a{character}").parse().ok()?;
        let &(_, suit) = cards.0.first()?;
        suit.map(Self::Named)
    }
}

/// One card of a pattern, as it is written.
#[derive(Debug, Clone, Copy)]
struct CardPattern {
    ranks: Ranks,
    suit: Option<SuitPattern>,
}

impl CardPattern {
    const fn any_suit(ranks: Ranks) -> Self {
        Self { ranks, suit: None }
    }

    const fn named_suit(self) -> Option<Suit> {
        match self.suit {
            Some(SuitPattern::Named(suit)) => Some(suit),
            _ => None,
        }
    }

    const fn has_suit_variable(self) -> bool {
        matches!(self.suit, Some(SuitPattern::Variable(_)))
    }

    /// Whether the suit is written as `x`. If there is no other card, as in `Kx`, that `x` is
    /// really the second card.
    fn is_followed_by_x(self) -> bool {
        self.suit == Some(SuitPattern::Variable('x'))
    }
}

/// The cards in a text, or `None` if it holds anything else.
fn parse_cards(mut text: &str) -> Option<Vec<CardPattern>> {
    let mut cards = Vec::new();
    while !text.is_empty() {
        let (ranks, after_ranks) = Ranks::parse_prefix(text)?;
        if let Some((character, after_suit)) = split_first(after_ranks)
            && let Some(suit) = SuitPattern::parse(character)
        {
            cards.push(CardPattern {
                ranks,
                suit: Some(suit),
            });
            text = after_suit;
        } else {
            cards.push(CardPattern::any_suit(ranks));
            text = after_ranks;
        }
    }
    Some(cards)
}

fn split_first(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let first = characters.next()?;
    Some((first, characters.as_str()))
}
