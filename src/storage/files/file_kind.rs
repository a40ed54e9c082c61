//! Telling what a file holds, so that one given in the wrong place can be named for what it is.

use crate::poker::{Range, RangeChart};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Rules,
    CountingSystem,
    Indices,
    FuzzySystem,
    PokerGame,
    /// Poker ranges, each under the name of its spot.
    Ranges,
    /// One poker range, with no spot.
    Range,
    /// Indices as CSV or JSON, which are for reading and not for loading.
    IndexTable,
    Chart,
    Save,
    HandHistory,
    Json,
    NotText,
}

/// What the cells of a strategy chart say, in the usual spellings.
const PLAYS: [&str; 20] = [
    "h",
    "s",
    "d",
    "p",
    "r",
    "dh",
    "ds",
    "rh",
    "rs",
    "rp",
    "ph",
    "pd",
    "ps",
    "sp",
    "su",
    "hit",
    "stand",
    "double",
    "split",
    "surrender",
];

impl FileKind {
    /// The kind that some text looks like. It need not be a sound file of that kind.
    pub fn of(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        let lines = || {
            lower
                .lines()
                .map(str::trim_start)
                .filter(|line| !line.starts_with(['#', '%', '/']))
        };
        let words = || {
            lines().flat_map(|line| line.split(|sign: char| !sign.is_alphanumeric() && sign != '_'))
        };
        let has = |wanted: &str| words().any(|word| word == wanted);
        let is_row = |word: &str| {
            ["hard", "soft", "pair"]
                .iter()
                .any(|row| word.starts_with(row) && word.len() <= 6)
        };
        let controls = text
            .chars()
            .filter(|sign| sign.is_control() && !sign.is_whitespace())
            .count();
        Some(if controls > 10 + text.len() / 100 {
            Self::NotText
        } else if lines().any(|line| line.starts_with("[system]")) {
            Self::FuzzySystem
        } else if has("journalled") || has("made") && has("at") {
            Self::Save
        } else if has("at_or_above") {
            if lines().any(|line| line.contains('(')) {
                Self::Indices
            } else {
                Self::IndexTable
            }
        } else if words()
            .filter(|word| PLAYS.contains(word) || is_row(word))
            .count()
            >= 50
        {
            Self::Chart
        } else if text.trim_start().starts_with('{') && text.contains("\":") {
            Self::Json
        } else if has("stacks") && text.contains("stacks:") {
            Self::PokerGame
        } else if has("tags") {
            Self::CountingSystem
        } else if has("decks") && has("hole_card") {
            Self::Rules
        } else if has("seat") && has("dealt") {
            Self::HandHistory
        } else if Range::read_file_text(text).is_ok_and(|(range, _)| range.combinations() > 0.0) {
            Self::Range
        } else {
            RangeChart::read(text)
                .ok()
                .filter(|ranges| *ranges != RangeChart::default())
                .map(|_| Self::Ranges)?
        })
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Rules => "blackjack rules",
            Self::CountingSystem => "a counting system",
            Self::Indices => "counting indices",
            Self::FuzzySystem => "a fuzzy system",
            Self::PokerGame => "a poker game",
            Self::Ranges => "poker ranges for several spots",
            Self::Range => "one poker range",
            Self::IndexTable => "a table of counting indices",
            Self::Json => "JSON",
            Self::NotText => "something other than text",
            Self::Chart => "a blackjack strategy chart",
            Self::Save => "part of a saved session",
            Self::HandHistory => "poker hand histories",
        }
    }

    /// Where a file of this kind belongs.
    pub const fn use_for_it(self) -> &'static str {
        match self {
            Self::Rules => "give it to --rules",
            Self::PokerGame => "give it to --game",
            Self::CountingSystem => "give it to --system, in a counting command",
            Self::FuzzySystem => "give it to `upcard fis`, or to --system in `upcard fuzzy`",
            Self::Indices | Self::Ranges => "load it in the trainer's options",
            Self::Range => "give it to `upcard equity`",
            Self::Chart => {
                "upcard computes its charts from rules, such as `upcard show european` prints"
            }
            Self::Save => "name its data folder with --data-dir",
            Self::IndexTable => "`upcard indices --ron` writes indices that can be loaded",
            Self::HandHistory => "give it to `upcard histories read`",
            Self::Json | Self::NotText => "choose another file",
        }
    }
}
