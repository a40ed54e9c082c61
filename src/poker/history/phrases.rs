//! What the sites' words mean. They overlap so much that one list serves them all. Letter case does not matter.

use super::record::HistoryAction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Deed(HistoryAction),
    /// The player gets cards, which are shown if they are the hero's.
    Cards,
    /// The betting is about to begin.
    Start,
    /// The site puts money into the pot.
    MoneyAdded,
    /// The hand is being settled, so the betting is over.
    End,
    Nothing,
}

/// What can follow a player's name. The first that fits is taken.
const AFTER_A_NAME: [(Meaning, &[&str]); 14] = [
    (Meaning::Deed(HistoryAction::Fold), &["fold"]),
    (Meaning::Deed(HistoryAction::Call), &["call"]),
    (Meaning::Deed(HistoryAction::Check), &["check"]),
    (
        Meaning::Deed(HistoryAction::Raise),
        &["raise", "bets", "all-in", "allin", "is all-in"],
    ),
    (
        Meaning::Deed(HistoryAction::Ante),
        &["posts the ante", "posts ante", "ante chip", "ante ("],
    ),
    (
        Meaning::Deed(HistoryAction::DeadBlind),
        &[
            "posts small & big",
            "posts dead",
            "posts big blind + dead",
            "posts missed",
            "posts the dead",
        ],
    ),
    (
        Meaning::Deed(HistoryAction::SmallBlind),
        &[
            "posts small blind",
            "posts the small blind",
            "has small blind",
            "small blind",
            "ante/small blind",
        ],
    ),
    (
        Meaning::Deed(HistoryAction::BigBlind),
        &[
            "posts big blind",
            "posts the big blind",
            "has big blind",
            "big blind",
        ],
    ),
    (
        Meaning::Deed(HistoryAction::Straddle),
        &["straddle", "posts straddle", "posts the straddle"],
    ),
    (
        Meaning::Deed(HistoryAction::BigBlind),
        &["posts chip", "posts $", "posts ("],
    ),
    (
        Meaning::Cards,
        &["card dealt", "received a card", "received card"],
    ),
    (
        Meaning::End,
        &["collected", "wins", "hand result", "return uncalled"],
    ),
    (
        Meaning::Nothing,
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
        Meaning::Nothing,
        &[
            "stand", "ranking", "prize", "bounty", "re-join", "rebuy", "re-buy", "add-on", "addon",
        ],
    ),
];

/// What marks a line that tells of the table, and changes nothing in the hand.
const ASIDES: [&str; 49] = [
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

/// What marks a line on which the site puts money of its own into the pot.
const MONEY_ADDED: [&str; 6] = [
    "cash drop",
    "stp added",
    "splash the pot",
    "splash pot",
    "added to pot",
    "added to the pot",
];

/// The headings that come before the betting.
const HEADINGS: [&str; 3] = ["hole cards", "down cards", "pre-flop"];

/// What marks the first line after the betting.
const ENDS: [&str; 9] = [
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

fn starts_with(text: &str, start: &str) -> bool {
    text.as_bytes()
        .get(..start.len())
        .is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()))
}

/// The meaning of what follows a player's name, if it is known.
pub fn after_a_name(words: &str) -> Option<Meaning> {
    let known = AFTER_A_NAME
        .iter()
        .find(|(_, starts)| starts.iter().any(|start| starts_with(words, start)));
    known
        .map(|&(meaning, _)| meaning)
        .or_else(|| is_aside(&words.to_ascii_lowercase()).then_some(Meaning::Nothing))
}

/// The meaning of a line that is not about a seated player, if it is known.
pub fn alone(line: &str) -> Option<Meaning> {
    let line = line.to_ascii_lowercase();
    let words = line.trim_matches(['*', '-', ' ']);
    match line.starts_with(['*', '-', 'u']) {
        true if HEADINGS.iter().any(|heading| words.ends_with(heading)) => Some(Meaning::Start),
        true if ENDS.iter().any(|end| words.starts_with(end)) => Some(Meaning::End),
        _ if adds_money(&line) => Some(Meaning::MoneyAdded),
        _ => is_aside(&line).then_some(Meaning::Nothing),
    }
}

fn is_aside(line: &str) -> bool {
    ASIDES.iter().any(|aside| line.contains(aside))
}

/// Whether a line, in lower case, says that the site has put money into the pot.
pub fn adds_money(line: &str) -> bool {
    MONEY_ADDED.iter().any(|phrase| line.contains(phrase))
}
