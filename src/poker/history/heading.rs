//! What the lines before a hand's seats say about its game. All text here is in lower case.

use super::amount::{Amount, amounts};

const HOLDEM: [&str; 3] = ["holdem", "hold'em", "hold’em"];

/// What marks a game with other cards, other rules or other limits than no-limit Hold'em.
const OTHER_GAMES: [&str; 18] = [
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

/// The same, where only a whole word will do. `6+` is short deck, but `$6+$0.60` is a buy-in.
const OTHER_GAME_WORDS: [&str; 2] = ["6+", "aof"];
const NO_LIMIT: [&str; 3] = ["no limit", "no-limit", "nolimit"];
const LIMIT_WORDS: [&str; 3] = ["limit", "fl", "pl"];

fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading.split([' ', '(', ')', '[', ']', ':'])
}

/// The heading without the names in quotes or braces, since a tournament or a club may be called anything.
fn without_names(heading: &str) -> String {
    heading.split(['"', '{', '}']).step_by(2).collect()
}

fn says_no_limit(heading: &str) -> bool {
    NO_LIMIT.iter().any(|phrase| heading.contains(phrase))
        || words(heading).any(|word| word == "nl")
}

/// Whether the heading names Hold'em, and nothing that sets it apart from the no-limit game.
pub fn is_no_limit_holdem(heading: &str) -> bool {
    let heading = without_names(heading);
    let is_holdem = HOLDEM.iter().any(|name| heading.contains(name));
    let is_variant = OTHER_GAMES.iter().any(|phrase| heading.contains(phrase))
        || words(&heading).any(|word| OTHER_GAME_WORDS.contains(&word));
    let has_limit =
        !says_no_limit(&heading) && words(&heading).any(|word| LIMIT_WORDS.contains(&word));
    is_holdem && !is_variant && !has_limit
}

/// The big blind that would show the game to be fixed-limit, where the heading does not name its limit.
///
/// No-limit stakes are the two blinds. Fixed-limit stakes are the small bet, which is the big blind, and twice that.
pub fn fixed_limit_big_blind(heading: &str) -> Option<Amount> {
    if says_no_limit(heading) {
        return None;
    }
    let stakes = words(heading).find(|word| word.matches('/').count() == 1)?;
    let mut amounts = amounts(stakes);
    let lower = amounts.next()?;
    let higher = amounts.next()?;
    (higher == 2 * lower).then_some(lower)
}

pub fn is_tournament(heading: &str) -> bool {
    ["tournament", "trny", "tourney", "buy-in", ", table "]
        .iter()
        .any(|word| heading.contains(word))
}

pub fn is_capped(heading: &str) -> bool {
    heading.contains(" cap ")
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
