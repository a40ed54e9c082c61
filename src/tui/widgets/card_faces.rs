//! What is printed in the middle of a large card: its pips, or the picture of a court card.

use crate::cards::Card;

/// The rows of every pattern. In a pattern, `x` stands for the card's suit.
pub const ROWS: u16 = 5;

/// The pips of the ace to the ten.
const PIPS: [[&str; ROWS as usize]; 10] = [
    ["   ", "   ", " x ", "   ", "   "],
    [" x ", "   ", "   ", "   ", " x "],
    [" x ", "   ", " x ", "   ", " x "],
    ["x x", "   ", "   ", "   ", "x x"],
    ["x x", "   ", " x ", "   ", "x x"],
    ["x x", "   ", "x x", "   ", "x x"],
    ["x x", " x ", "x x", "   ", "x x"],
    ["x x", " x ", "x x", " x ", "x x"],
    ["x x", "x x", " x ", "x x", "x x"],
    ["x x", "x x", "x x", "x x", "x x"],
];

const JACK: [&str; ROWS as usize] = ["  /", "▄███▄", "(• •)", "\\_/", "▓x▓"];
const QUEEN: [&str; ROWS as usize] = ["•••", "▒███▒", "▒• •▒", "▒\\_/▒", "▓x▓"];
const KING: [&str; ROWS as usize] = ["▲▲▲", "█████", "(• •)", "\\▾/", "▓x▓"];

/// The rows of a card's middle, each to be centred. On a card that `is_wide`, the pips stand further
/// apart.
pub fn middle(card: Card, is_wide: bool) -> [String; ROWS as usize] {
    let pips = |count: u8| {
        PIPS[usize::from(count) - 1].map(|row| {
            if is_wide {
                row.replace("x x", "x   x")
            } else {
                row.to_owned()
            }
        })
    };
    let pattern = match card.rank.letter() {
        'A' => pips(1),
        'J' => JACK.map(String::from),
        'Q' => QUEEN.map(String::from),
        'K' => KING.map(String::from),
        _ => pips(card.rank.number()),
    };
    pattern.map(|row| row.replace('x', &card.suit.symbol().to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::cards;

    #[test]
    fn a_card_has_as_many_pips_as_its_number() {
        for (index, card) in cards("Ah 2h 3h 4h 5h 6h 7h 8h 9h Th")
            .into_iter()
            .enumerate()
        {
            assert_eq!(middle(card, true).concat().matches('♥').count(), index + 1);
        }
    }
}
