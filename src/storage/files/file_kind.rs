//! Guessing what a file holds, so that an error can say where a misplaced file belongs.

use super::index_file::has_listed_index;
use crate::blackjack::side_bets::SideBet;
use crate::poker::{Range, RangeChart};
use crate::setting::Choice;

/// How many plays and row labels make a file a strategy chart. A full chart has hundreds, and other
/// files have a few by chance. Chosen by judgement.
const MIN_CHART_WORDS: usize = 50;

/// The length of the longest row label in a strategy chart, such as `hard16`.
const MAX_ROW_LABEL_BYTES: usize = 6;

/// Text may have this many stray control characters, and one more for every hundred bytes. Chosen
/// by judgement.
const TOLERATED_CONTROL_CHARS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Rules,
    CountingSystem,
    Indices,
    /// What side bets pay.
    PayTables,
    FuzzySystem,
    PokerGame,
    /// Poker ranges, each under the name of its spot.
    RangeChart,
    /// One poker range, with no spot.
    Range,
    /// A blackjack strategy chart.
    Chart,
    /// A session's snapshot or journal.
    Save,
    HandHistory,
    Json,
    NotText,
}

/// What the cells of a strategy chart say, in the usual spellings.
const CHART_PLAYS: [&str; 20] = [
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
    /// Returns the kind of file that `text` looks like. It need not be a valid file of that kind.
    pub fn detect(text: &str) -> Option<Self> {
        if looks_binary(text) {
            return Some(Self::NotText);
        }

        let lowercase = text.to_lowercase();
        let has_word = |wanted: &str| words(&lowercase).any(|word| word == wanted);

        let is_json = text.trim_start().starts_with('{') && text.contains("\":");

        let kind = if content_lines(&lowercase).any(|line| line.starts_with("[system]")) {
            Self::FuzzySystem
        } else if has_word("journalled") || (has_word("made") && has_word("at")) {
            Self::Save
        } else if (has_word("at_or_above") && !is_json) || has_listed_index(text) {
            Self::Indices
        } else if SideBet::all().any(|bet| lowercase.contains(&format!("\"{bet}\""))) {
            Self::PayTables
        } else if looks_like_chart(&lowercase) {
            Self::Chart
        } else if is_json {
            Self::Json
        } else if has_word("stacks") && text.contains("stacks:") {
            Self::PokerGame
        } else if has_word("tags") {
            Self::CountingSystem
        } else if has_word("decks") && has_word("hole_card") {
            Self::Rules
        } else if has_word("seat") && has_word("dealt") {
            Self::HandHistory
        } else if Range::read_file_text(text).is_ok_and(|(range, _)| range.combo_count() > 0.0) {
            Self::Range
        } else if RangeChart::read(text).is_ok_and(|chart| chart != RangeChart::default()) {
            Self::RangeChart
        } else {
            return None;
        };
        Some(kind)
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Rules => "blackjack rules",
            Self::CountingSystem => "a counting system",
            Self::Indices => "counting indices",
            Self::PayTables => "the pay tables of side bets",
            Self::FuzzySystem => "a fuzzy system",
            Self::PokerGame => "a poker game",
            Self::RangeChart => "poker ranges for several spots",
            Self::Range => "one poker range",
            Self::Json => "JSON",
            Self::NotText => "something other than text",
            Self::Chart => "a blackjack strategy chart",
            Self::Save => "part of a saved session",
            Self::HandHistory => "poker hand histories",
        }
    }

    /// Tells the player what to do with a file of this kind.
    pub const fn usage_hint(self) -> &'static str {
        match self {
            Self::Rules => "give it to --rules",
            Self::PayTables => "give it to --pay-tables in `upcard side-bets`",
            Self::PokerGame => "give it to --game",
            Self::CountingSystem => "give it to --system, in a counting command",
            Self::FuzzySystem => "give it to `upcard fis`, or to --system in `upcard fuzzy`",
            Self::Indices | Self::RangeChart => "load it in the trainer's options",
            Self::Range => "give it to `upcard equity`",
            Self::Chart => {
                "upcard computes its charts from rules, such as `upcard show european` prints"
            }
            Self::Save => "name its data folder with --data-dir",
            Self::HandHistory => "give it to `upcard histories read`",
            Self::Json | Self::NotText => "choose another file",
        }
    }
}

fn looks_binary(text: &str) -> bool {
    let control_chars = text
        .chars()
        .filter(|character| character.is_control() && !character.is_whitespace())
        .count();
    control_chars > TOLERATED_CONTROL_CHARS + text.len() / 100
}

fn looks_like_chart(lowercase: &str) -> bool {
    let chart_words =
        words(lowercase).filter(|word| CHART_PLAYS.contains(word) || is_row_label(word));
    chart_words.count() >= MIN_CHART_WORDS
}

fn is_row_label(word: &str) -> bool {
    let prefixes = ["hard", "soft", "pair"];
    word.len() <= MAX_ROW_LABEL_BYTES && prefixes.iter().any(|prefix| word.starts_with(prefix))
}

/// Returns the lines that are not comments in any of the formats, without their indentation.
fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim_start)
        .filter(|line| !line.starts_with(['#', '%', '/']))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    content_lines(text).flat_map(move |line| line.split(is_separator))
}
