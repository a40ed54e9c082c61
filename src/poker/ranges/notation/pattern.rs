//! Two cards, each given more or less exactly: `AKs`, `AhKh`, `Kxo`, `AxKy`, `A*`, `*h*h`, `[A-J][T-7]`.

use super::fault::Fault;
use crate::cards::{Card, Rank, Suit, TypedCards};
use crate::poker::HoleCards;

/// ProPokerTools' names for spans of ranks: big, middle, small, low, no-low, face, Broadway and wheel.
const NAMED_RANKS: [(char, &str); 8] = [
    ('b', "a-j"),
    ('m', "t-7"),
    ('z', "6-2"),
    ('l', "a,8-2"),
    ('n', "k-9"),
    ('f', "k-j"),
    ('r', "a-t"),
    ('w', "a,5-2"),
];

/// The endings that say whether a hand is suited. One that ends in another comes before it.
const ENDINGS: [(&str, bool); 7] = [
    ("offsuit", false),
    ("off", false),
    ("suited", true),
    ("$s", true),
    ("$o", false),
    ("s", true),
    ("o", false),
];

/// The ranks that a card may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ranks {
    One(Rank),
    /// Any rank below the other card's.
    Lower,
    /// Any of a set, which has a bit for each rank.
    Among(u16),
}

impl Ranks {
    const ANY: Self = Self::Among(u16::MAX);

    fn has(self, rank: Rank) -> bool {
        match self {
            Self::One(only) => rank == only,
            Self::Lower => true,
            Self::Among(bits) => bits & (1 << rank.index()) != 0,
        }
    }

    /// Reads `A-J`, `T+`, `7-`, `AKQ` or several such with commas between.
    fn list(text: &str) -> Option<Self> {
        let bits = |item: &str| {
            let bit = |rank: Rank| 1 << rank.index();
            let (from, to) = match (item.strip_suffix('+'), item.split_once('-')) {
                (Some(lowest), _) => (lowest, "a"),
                (None, Some((highest, ""))) => (highest, "2"),
                (None, Some(ends)) => ends,
                (None, None) => {
                    return item
                        .chars()
                        .map(|sign| rank(sign).map(bit))
                        .reduce(|a, b| Some(a? | b?))?;
                }
            };
            let [from, to] = [from, to].map(|end| end.parse().ok().and_then(rank));
            let span = from?.min(to?)..=from?.max(to?);
            Some(
                Rank::all()
                    .filter(|rank| span.contains(rank))
                    .map(bit)
                    .sum::<u16>(),
            )
        };
        text.split(',')
            .map(|item| bits(item.trim()))
            .reduce(|a, b| Some(a? | b?))?
            .map(Self::Among)
    }
}

/// What a pattern says about suits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Suits {
    pub named: [Option<Suit>; 2],
    pub suited: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    /// The cards' ranks, the higher first if both are given.
    pub ranks: [Ranks; 2],
    pub suits: Suits,
}

impl Pattern {
    /// Reads a pattern in lower case.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let text = text.replace("10", "t");
        let (marks, ranks) = match &cards(&text).unwrap_or_default()[..] {
            // A closing `s` is a spade only if the first card has its suit too.
            &[(a, a_mark), (b, b_mark)] if a_mark.is_some() || !text.ends_with('s') => {
                ([a_mark, b_mark], [a, b])
            }
            &[(ranks @ Ranks::Among(_), mark)] => ([mark, None], [ranks, Ranks::ANY]),
            &[(Ranks::One(rank), Some(Mark::Letter('x')))] => {
                ([None; 2], [Ranks::One(rank), Ranks::Lower])
            }
            [(Ranks::One(_), _)] => return Err(Fault::OneCard),
            _ => {
                return Self::with_ending(&text)
                    .or_else(|| Self::with_suits_last(&text))
                    .ok_or(Fault::Unknown);
            }
        };
        Self::new(ranks, marks)
            .or_else(|| Self::with_suits_last(&text))
            .ok_or(Fault::Unknown)
    }

    fn new(mut ranks: [Ranks; 2], mut marks: [Option<Mark>; 2]) -> Option<Self> {
        match (ranks, marks) {
            ([Ranks::One(a), Ranks::One(b)], _) if a < b => {
                ranks.reverse();
                marks.reverse();
            }
            ([Ranks::Lower, _] | [Ranks::Among(_), Ranks::Lower], _) => return None,
            ([_, Ranks::Lower], [Some(Mark::Letter(_)), _] | [_, Some(Mark::Letter(_))]) => {
                return None;
            }
            _ => {}
        }
        let suited = match marks {
            [Some(Mark::Suit(_)), Some(Mark::Suit(_))] | [None, _] | [_, None] => None,
            [a, b] => Some(a == b),
        };
        Some(Self {
            ranks,
            suits: Suits {
                named: marks.map(|mark| mark?.suit()),
                suited,
            },
        })
    }

    /// Reads `AKs`, `Kxo`, `AK offsuit` or `$s`.
    fn with_ending(text: &str) -> Option<Self> {
        let (ranks, suited) = ENDINGS
            .iter()
            .find_map(|&(ending, suited)| Some((text.strip_suffix(ending)?, suited)))?;
        let ranks = match *cards(ranks)? {
            [] if text.starts_with('$') => [Ranks::ANY; 2],
            [(Ranks::Lower, Some(Mark::Letter('x')))] => [Ranks::ANY; 2],
            [(high @ Ranks::One(_), Some(Mark::Letter('x')))] => [high, Ranks::Lower],
            [(a, None), (b, None)] => [a, b],
            _ => return None,
        };
        // Every pair is offsuit, so `AAo` is just `AA`.
        let is_pair = matches!(ranks, [Ranks::One(a), Ranks::One(b)] if a == b);
        let suits = Suits {
            named: [None; 2],
            suited: (suited || !is_pair).then_some(suited),
        };
        Some(Self {
            suits,
            ..Self::new(ranks, [None; 2])?
        })
    }

    /// Reads `AKhh`, `Ahh`, `hh`, `AKxy` or `xy`, where both suits follow whatever ranks there are.
    fn with_suits_last(text: &str) -> Option<Self> {
        let mut signs = text.chars();
        let (second, first) = (signs.next_back()?, signs.next_back()?);
        let ranks = match *cards(signs.as_str())? {
            _ if (first, second) != ('x', 'y')
                && (first != second || matches!(first, 'w' | 'y' | 'z')) =>
            {
                return None;
            }
            [] => [Ranks::ANY; 2],
            [(a, None)] => [a, Ranks::ANY],
            [(a, None), (b, None)] => [a, b],
            _ => return None,
        };
        Self::new(ranks, [Some(Mark::read(first)?), Some(Mark::read(second)?)])
    }

    /// The deals that fit, some of them perhaps twice.
    pub fn deals(self) -> Vec<HoleCards> {
        let [firsts, seconds] = [0, 1].map(|place| {
            let fits = |card: &Card| {
                self.ranks[place].has(card.rank)
                    && self.suits.named[place].is_none_or(|suit| suit == card.suit)
            };
            Card::deck().filter(fits).collect::<Vec<_>>()
        });
        let go_together = |(a, b): &(Card, Card)| {
            (self.ranks[1] != Ranks::Lower || b.rank < a.rank)
                && self
                    .suits
                    .suited
                    .is_none_or(|suited| suited == (a.suit == b.suit))
        };
        let pairs = firsts
            .iter()
            .flat_map(|&a| seconds.iter().map(move |&b| (a, b)));
        pairs
            .filter(go_together)
            .filter_map(|(a, b)| HoleCards::new(a, b))
            .collect()
    }
}

/// What follows a card's rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mark {
    Suit(Suit),
    /// A stand-in for a suit: like letters are like suits, and unlike letters unlike suits.
    Letter(char),
}

impl Mark {
    fn read(sign: char) -> Option<Self> {
        match sign {
            'w'..='z' => Some(Self::Letter(sign)),
            _ => format!("a{sign}")
                .parse::<TypedCards>()
                .ok()?
                .0
                .first()?
                .1
                .map(Self::Suit),
        }
    }

    const fn suit(self) -> Option<Suit> {
        if let Self::Suit(suit) = self {
            Some(suit)
        } else {
            None
        }
    }
}

fn rank(sign: char) -> Option<Rank> {
    Rank::all().find(|rank| rank.letter().eq_ignore_ascii_case(&sign))
}

/// The cards in a text that holds nothing else.
fn cards(mut text: &str) -> Option<Vec<(Ranks, Option<Mark>)>> {
    let mut cards = Vec::new();
    while let Some((sign, rest)) = split_first(text) {
        let (ranks, rest) = match sign {
            '*' => (Ranks::ANY, rest),
            'x' => (Ranks::Lower, rest),
            '[' => rest
                .split_once(']')
                .and_then(|(list, rest)| Some((Ranks::list(list)?, rest)))?,
            '$' => {
                let (name, rest) = split_first(rest)?;
                (
                    Ranks::list(NAMED_RANKS.iter().find(|named| named.0 == name)?.1)?,
                    rest,
                )
            }
            _ => (Ranks::One(rank(sign)?), rest),
        };
        let marked = split_first(rest).and_then(|(sign, rest)| Some((Mark::read(sign)?, rest)));
        cards.push((ranks, marked.map(|(mark, _)| mark)));
        text = marked.map_or(rest, |(_, rest)| rest);
    }
    Some(cards)
}

fn split_first(text: &str) -> Option<(char, &str)> {
    let mut signs = text.chars();
    Some((signs.next()?, signs.as_str()))
}
