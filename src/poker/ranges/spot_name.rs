//! Reading the name of a spot as people write it on a file, a heading or a key: `BB_vs_BTN_call`, `CO RFI`
//! or `Call BTN vs BB 3bet`.

use super::label::Label;
use crate::poker::{Players, Seat};
use crate::text::joined;

const VERSUS_WORDS: [&str; 5] = ["vs", "v", "versus", "facing", "against"];

/// Other words for the seats, each with the short name that it stands for.
const SEAT_WORDS: [(&str, &str); 8] = [
    ("small blind", "sb"),
    ("big blind", "bb"),
    ("button", "btn"),
    ("dealer", "btn"),
    ("cutoff", "co"),
    ("hijack", "hj"),
    ("lojack", "lj"),
    ("utg+", "utg"),
];

/// Each action, with the other words for it.
const ACTION_WORDS: [(&str, &[&str]); 8] = [
    ("fold", &["folds"]),
    ("call", &["calls", "calling", "flat", "check"]),
    ("limp", &["limps", "complete"]),
    (
        "raise",
        &["raises", "open", "opens", "opening", "rfi", "2bet", "iso"],
    ),
    ("allin", &["jam", "shove", "push", "ai"]),
    ("3bet", &["3b", "3bets", "threebet"]),
    ("4bet", &["4b", "4bets", "fourbet"]),
    ("5bet", &["5b", "5bets"]),
];

/// What a name says of the range that goes with it.
#[derive(Debug, PartialEq, Eq)]
pub enum SpotName {
    Plays(Label),
    /// A chart lists no folds, since whatever is left over folds.
    Folds,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word<'a> {
    Seat(&'a str),
    Action(&'static str),
    Versus,
}

impl SpotName {
    /// Words that say nothing of the spot, such as `100bb`, are passed over. A seat alone opens.
    pub fn read(text: &str) -> Option<Self> {
        let text = normalised(text);
        let mut words: Vec<Word<'_>> = text.split_whitespace().filter_map(classify).collect();
        words.dedup();

        let versus = words.iter().position(|&word| word == Word::Versus);
        let (before, after) = words.split_at(versus.unwrap_or(words.len()));
        let opponent = seats(after).next();
        let player = seats(before)
            .chain(seats(after))
            .find(|&seat| Some(seat) != opponent)?;
        if seats(&words).any(|seat| seat != player && Some(seat) != opponent) {
            return None;
        }

        // Of two actions, the first after "vs" is the opponent's.
        let own_before = actions(before).last();
        let says_open = text.contains("open") || text.contains("rfi");
        let mut later = actions(after);
        let (faced, own) = match (own_before, later.next(), later.last()) {
            (_, Some(faced), Some(own)) | (Some(own), Some(faced), None) => (Some(faced), own),
            // `BB vs BTN open` names what is faced, and not what is done about it.
            (None, Some("raise"), None) if says_open => return None,
            (Some(own), None, _) | (None, Some(own), None) => (None, own),
            (None, None, _) if versus.is_none() => (None, "raise"),
            (None, None, _) => return None,
        };
        if own == "fold" {
            return Some(Self::Folds);
        }

        let spot = match (opponent, faced) {
            (None, _) if versus.is_some() => return None,
            (None, _) => player.to_owned(),
            (Some(opponent), None | Some("raise")) => format!("{player} vs {opponent}"),
            (Some(opponent), Some("limp" | "call")) => format!("{player} ({opponent} limp)"),
            (Some(opponent), Some("allin")) => format!("{player} ({opponent} all-in)"),
            (Some(opponent), Some(bet)) => format!("{player} vs {opponent} {bet}"),
        };
        Label::read(&format!("{spot} {own}")).map(Self::Plays)
    }
}

/// Whether a word, in any case, names an action.
pub fn is_action(word: &str) -> bool {
    matches!(classify(normalised(word).trim()), Some(Word::Action(_)))
}

/// The words of a name that have a number in them and say nothing of the spot, such as `100bb`.
pub fn numbers_in(name: &str) -> String {
    let name = normalised(name);
    let words = name.split_whitespace();
    let others = words.filter(|word| word.contains(char::is_numeric) && classify(word).is_none());
    joined(others, " ")
}

/// The text in lower case, with spaces between its words and none inside them.
fn normalised(text: &str) -> String {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '+';
    let mut text = text.to_lowercase().replace(is_separator, " ");
    for (word, short) in SEAT_WORDS {
        text = text.replace(word, short);
    }
    text.replace(" bet", "bet")
        .replace("all in", "allin")
        .replace("vs", " vs ")
}

fn classify(word: &str) -> Option<Word<'_>> {
    if VERSUS_WORDS.contains(&word) {
        return Some(Word::Versus);
    }
    for (action, other_words) in ACTION_WORDS {
        if word == action || other_words.contains(&word) {
            return Some(Word::Action(action));
        }
    }
    let is_seat =
        word.starts_with(char::is_alphabetic) && Seat::read(word, Players::clamped(10)).is_ok();
    is_seat.then_some(Word::Seat(word))
}

fn seats<'a>(words: &[Word<'a>]) -> impl Iterator<Item = &'a str> {
    words.iter().filter_map(|word| match word {
        Word::Seat(seat) => Some(*seat),
        _ => None,
    })
}

fn actions(words: &[Word<'_>]) -> impl Iterator<Item = &'static str> {
    words.iter().filter_map(|word| match word {
        Word::Action(action) => Some(*action),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_is_named_in_many_ways() {
        let names = [
            ("CO_RFI", "co raise"),
            ("100bb/Open/Button", "btn raise"),
            ("UTG+1", "utg1 raise"),
            ("SB open shove", "sb all-in"),
            ("BB_vs_BTN_call", "bb vs btn call"),
            ("BBvsBTN 3-bet", "bb vs btn raise"),
            ("BB/BB vs CO open/3bet", "bb vs co raise"),
            ("vs BTN/Big Blind call", "bb vs btn call"),
            ("Call BTN vs BB 3bet", "btn vs bb 3bet call"),
            ("BTN vs 3bet BB 4bet", "btn vs bb 3bet raise"),
            ("BB vs SB limp raise", "bb (sb limp) raise"),
        ];
        for (name, label) in names {
            let expected = Label::read(label).map(SpotName::Plays);
            assert!(expected.is_some(), "{label}");
            assert_eq!(SpotName::read(name), expected, "{name}");
        }
    }

    #[test]
    fn a_name_that_could_mean_several_things_is_refused() {
        for name in [
            "BB vs BTN",
            "BTN CO call",
            "BB vs BTN open",
            "BTN vs 3bet call",
            "notes",
        ] {
            assert_eq!(SpotName::read(name), None, "{name}");
        }
    }
}
