//! Recognising the game from a hand's heading, which is the lines before its list of seats.
//!
//! Every function here expects the heading in lower case.

use super::amount::{Amount, amounts};

const HOLDEM_SPELLINGS: [&str; 3] = ["holdem", "hold'em", "hold’em"];

/// Phrases that name a game with other cards, rules or limits than no-limit Hold'em.
const OTHER_GAME_PHRASES: [&str; 20] = [
    "bomb pot",
    "bombpot",
    "omaha",
    "short deck",
    "short-deck",
    "shortdeck",
    "six plus",
    "sixplus",
    "6plus",
    "showtime hold",
    "split hold",
    "swap hold",
    "tempest",
    "all-in or fold",
    "pot limit",
    "pot-limit",
    "fix limit",
    "fixed limit",
    "fixed-limit",
    "hold'em limit",
];

/// Names of other games that count only as whole words: `6+` is short deck, but `$6+$0.60` is a
/// buy-in.
const OTHER_GAME_WORDS: [&str; 2] = ["6+", "aof"];

const NO_LIMIT_PHRASES: [&str; 3] = ["no limit", "no-limit", "nolimit"];

/// Words that mean fixed-limit or pot-limit, unless the heading also says no-limit.
const LIMIT_WORDS: [&str; 3] = ["limit", "fl", "pl"];

const TOURNAMENT_PHRASES: [&str; 5] = ["tournament", "trny", "tourney", "buy-in", ", table "];

/// Whether the heading names Hold'em, and nothing that sets it apart from the no-limit game.
pub fn is_no_limit_holdem(heading: &str) -> bool {
    let heading = without_quoted_names(heading);

    let is_holdem = has_any_phrase(&heading, &HOLDEM_SPELLINGS) || has_any_word(&heading, &["nlh"]);
    let is_variant =
        has_any_phrase(&heading, &OTHER_GAME_PHRASES) || has_any_word(&heading, &OTHER_GAME_WORDS);
    let has_limit = !says_no_limit(&heading) && has_any_word(&heading, &LIMIT_WORDS);

    is_holdem && !is_variant && !has_limit
}

/// Returns the big blind that would show the game to be fixed-limit, if the heading does not say
/// no-limit and its stakes could be read either way.
///
/// No-limit stakes are the two blinds. Fixed-limit stakes are the small bet, which equals the big
/// blind, and twice that. So `$1/$2` is fixed-limit if the big blind turns out to be $1.
pub fn fixed_limit_big_blind(heading: &str) -> Option<Amount> {
    if says_no_limit(heading) {
        return None;
    }

    let stakes = words(heading).find(|word| word.matches('/').count() == 1)?;
    let mut amounts = amounts(stakes);
    let lower = amounts.next()?;
    let higher = amounts.next()?;
    if higher == 2 * lower {
        Some(lower)
    } else {
        None
    }
}

pub fn is_tournament(heading: &str) -> bool {
    has_any_phrase(heading, &TOURNAMENT_PHRASES)
}

/// Whether the table limits how much a player can put in during one hand.
pub fn is_capped(heading: &str) -> bool {
    heading.contains(" cap ")
}

pub fn says_no_limit(heading: &str) -> bool {
    has_any_phrase(heading, &NO_LIMIT_PHRASES) || has_any_word(heading, &["nl", "nlh"])
}

/// Removes the names in quotes or braces, since a tournament or a club may be called anything.
fn without_quoted_names(heading: &str) -> String {
    heading.split(['"', '{', '}']).step_by(2).collect()
}

fn has_any_phrase(heading: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| heading.contains(phrase))
}

fn has_any_word(heading: &str, wanted: &[&str]) -> bool {
    words(heading).any(|word| wanted.contains(&word))
}

fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading.split([' ', '(', ')', '[', ']', ':'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_games_are_known_in_each_sites_words() {
        let others = [
            "game id: 2 0.05/0.10 6+ pine (six plus hold'em)",
            "game id: 2 0.05/0.10 6+ pine (hold'em)",
            "hand #2 - holdem(fixed limit) - $1/$2",
            "hand #2 - holdem(limit) - $1/$2",
            "$1/$2 blinds limit holdem",
            "$1/$2 usd fl texas hold'em",
            "pokerstars hand #2: showtime hold'em no limit ($1/$2)",
        ];
        for heading in others {
            assert!(!is_no_limit_holdem(heading), "{heading}");
        }
        let usual = [
            "pokerstars hand #2: tournament #3, $6+$0.60 usd hold'em no limit - level i (10/20)",
            "winamax poker - tournament \"omaha beach\" - holdem no limit (10/20)",
            "game id: 2 0.05/0.10 bahamut (short) - 2 (hold'em)",
        ];
        for heading in usual {
            assert!(is_no_limit_holdem(heading), "{heading}");
        }
    }
}
