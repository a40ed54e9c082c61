//! Parsing the cards in a history, however the site names their suits.

use crate::cards::{Card, Rank, Suit};

/// The letter of each suit, in the order of [`SUIT_NAMES`].
const SUIT_LETTERS: [char; 4] = ['s', 'h', 'd', 'c'];

/// The names of spades, hearts, diamonds and clubs in each language. Some languages share a letter, so a
/// hand is read by the first that fits all its cards. At worst that swaps two suits, which changes no grade.
const SUIT_NAMES: [[&str; 4]; 7] = [
    ["s", "h", "d", "c"],
    ["♠", "♥", "♦", "♣"],
    ["Pik", "Herz", "Karo", "Kreuz"],
    // Spanish, French, Italian and Portuguese.
    ["p", "c", "d", "t"],
    ["p", "c", "k", "t"],
    ["p", "c", "q", "f"],
    ["e", "c", "o", "p"],
];

/// Parses cards such as `Kh`, `10d`, `A♦` or `QPik`. Returns `None` if one of them is not a card.
pub fn parse_cards(words: &[impl AsRef<str>]) -> Option<Vec<Card>> {
    SUIT_NAMES.iter().find_map(|names| {
        words
            .iter()
            .map(|word| parse_card(word.as_ref(), names))
            .collect()
    })
}

fn parse_card(word: &str, suit_names: &[&str; 4]) -> Option<Card> {
    let (rank, suit_text) = match word.strip_prefix("10") {
        Some(rest) => (Rank::TEN, rest),
        None => Rank::all().find_map(|rank| Some((rank, word.strip_prefix(rank.letter())?)))?,
    };
    let index = suit_names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(suit_text))?;
    let suit = Suit::ALL
        .into_iter()
        .find(|suit| suit.letter() == SUIT_LETTERS[index])?;
    Some(Card { rank, suit })
}
