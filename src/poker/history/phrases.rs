//! Classifying the lines of a text history by the phrases in them.
//!
//! The sites' wordings overlap so much that one set of phrases serves them all. Letter case does
//! not matter.

use super::record::HistoryAction;

/// What a line of a hand history reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Action(HistoryAction),
    /// The player is dealt cards, which are shown if they are the hero's.
    CardsDealt,
    /// The pre-flop betting is about to begin.
    PreflopStart,
    /// The site puts money of its own into the pot.
    MoneyAdded,
    /// The flop is dealt or the hand is being settled, so the pre-flop betting is over.
    PreflopEnd,
    /// Chat, or anything else that does not affect the betting.
    Ignored,
}

/// The phrases that can follow a player's name, by the kind of line they make. The first match
/// wins.
const PLAYER_PHRASES: [(LineKind, &[&str]); 14] = [
    (LineKind::Action(HistoryAction::Fold), &["fold"]),
    (LineKind::Action(HistoryAction::Call), &["call"]),
    (LineKind::Action(HistoryAction::Check), &["check"]),
    (
        LineKind::Action(HistoryAction::Raise),
        &["raise", "bets", "all-in", "allin", "is all-in"],
    ),
    (
        LineKind::Action(HistoryAction::Ante),
        &["posts the ante", "posts ante", "ante chip", "ante ("],
    ),
    (
        LineKind::Action(HistoryAction::DeadBlind),
        &[
            "posts small & big",
            "posts dead",
            "posts big blind + dead",
            "posts missed",
            "posts the dead",
        ],
    ),
    (
        LineKind::Action(HistoryAction::SmallBlind),
        &[
            "posts small blind",
            "posts the small blind",
            "has small blind",
            "small blind",
            "ante/small blind",
        ],
    ),
    (
        LineKind::Action(HistoryAction::BigBlind),
        &[
            "posts big blind",
            "posts auto big blind",
            "posts the big blind",
            "has big blind",
            "big blind",
        ],
    ),
    (
        LineKind::Action(HistoryAction::Straddle),
        &["straddle", "posts straddle", "posts the straddle"],
    ),
    // A post that does not say what it is counts as a big blind.
    (
        LineKind::Action(HistoryAction::BigBlind),
        &["posts chip", "posts $", "posts ("],
    ),
    (
        LineKind::CardsDealt,
        &["card dealt", "received a card", "received card"],
    ),
    (
        LineKind::PreflopEnd,
        &["collected", "wins", "hand result", "return "],
    ),
    (
        LineKind::Ignored,
        &[
            "shows",
            "show",
            "does not show",
            "doesn't show",
            "did not show",
            "mucks",
            "set dealer",
            "draw for dealer",
        ],
    ),
    (
        LineKind::Ignored,
        &[
            "stand", "ranking", "prize", "bounty", "re-join", "rebuy", "re-buy", "add-on", "addon",
        ],
    ),
];

/// Phrases, anywhere in a line, that report events at the table which do not affect the hand.
const IGNORED_PHRASES: [&str; 52] = [
    "respond in time",
    "has the button",
    "blinds and button",
    "set dealer",
    "said, \"",
    "sitting out",
    "sits out",
    "sit out",
    "sitout",
    "sit down",
    "sits in",
    "joins",
    "joined",
    "leave",
    "has left",
    "enter",
    "returned",
    "is back",
    "connect",
    "timed out",
    "time out",
    "time bank",
    "timebank",
    "seconds",
    "removed from",
    "will be allowed",
    "wait",
    "denies",
    "deposit",
    "seat stand",
    "re-join",
    "re-buy",
    "rebuy",
    "add-on",
    "adds ",
    "added ",
    "finished",
    "moved",
    "main pot",
    "side pot",
    "ante/blinds",
    "game no",
    " starts",
    "game started",
    "game ended",
    "info:",
    "total number of",
    "trny:",
    "blinds(",
    "blinds-antes",
    "is the button",
    "cashed out",
];

/// Phrases, anywhere in a line, which say that the site puts money of its own into the pot.
const MONEY_ADDED_PHRASES: [&str; 7] = [
    "cash drop",
    "splash dropped",
    "stp added",
    "splash the pot",
    "splash pot",
    "added to pot",
    "added to the pot",
];

/// How the divider before the pre-flop betting ends, as in `*** HOLE CARDS ***`.
const PREFLOP_START_PHRASES: [&str; 4] = ["hole cards", "down cards", "pre-flop", "preflop"];

/// How the first line after the pre-flop betting starts, as in `*** FLOP *** [Qs 7h 2c]`.
const PREFLOP_END_PHRASES: [&str; 9] = [
    "flop",
    "first flop",
    "dealing flop",
    "summary",
    "show down",
    "showdown",
    "uncalled bet",
    "turn",
    "river",
];

/// Classifies the text that follows a seated player's name. Returns `None` if it is not recognised.
pub fn classify_player_text(text: &str) -> Option<LineKind> {
    for &(kind, phrases) in &PLAYER_PHRASES {
        if phrases
            .iter()
            .any(|phrase| starts_with_ignoring_case(text, phrase))
        {
            return Some(kind);
        }
    }

    if has_ignored_phrase(&text.to_ascii_lowercase()) {
        return Some(LineKind::Ignored);
    }
    None
}

/// Classifies a line that does not start with a seated player's name. Returns `None` if it is not
/// recognised.
pub fn classify_table_line(line: &str) -> Option<LineKind> {
    let line = line.to_ascii_lowercase();

    // A divider starts with stars or dashes. The `u` lets "uncalled bet" through as well.
    if line.starts_with(['*', '-', 'u']) {
        let title = line.trim_matches(['*', '-', ' ']);
        if PREFLOP_START_PHRASES
            .iter()
            .any(|phrase| title.ends_with(phrase))
        {
            return Some(LineKind::PreflopStart);
        }
        if PREFLOP_END_PHRASES
            .iter()
            .any(|phrase| title.starts_with(phrase))
        {
            return Some(LineKind::PreflopEnd);
        }
    }

    if reports_added_money(&line) {
        Some(LineKind::MoneyAdded)
    } else if has_ignored_phrase(&line) {
        Some(LineKind::Ignored)
    } else {
        None
    }
}

/// Whether the text says that the site has put money into the pot.
fn reports_added_money(lowercase: &str) -> bool {
    MONEY_ADDED_PHRASES
        .iter()
        .any(|phrase| lowercase.contains(phrase))
}

fn has_ignored_phrase(lowercase: &str) -> bool {
    IGNORED_PHRASES
        .iter()
        .any(|phrase| lowercase.contains(phrase))
}

/// Compares in place, so that the most common lines need no lower-case copy.
fn starts_with_ignoring_case(text: &str, prefix: &str) -> bool {
    text.as_bytes()
        .get(..prefix.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}
