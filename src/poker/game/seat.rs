//! Seats at the table, and the names of their positions.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::setting::{SettingError, bounded};
use crate::text::or_list;

bounded!(Players as "players" in 2..=10);

pub const MAX_SEATS: usize = 10;

/// A value for each seat, by [`Seat::index`].
pub type BySeat<T> = [T; MAX_SEATS];

/// A seat at a table of some size. Seat 1 is left of the button, and the last seat is the button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat {
    number: u8,
    players: Players,
}

impl Seat {
    /// The seats in the order of their numbers.
    pub fn all(players: Players) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=players.get()).map(move |number| Self { number, players })
    }

    /// The seats from the first to act before the flop to the big blind.
    pub fn in_order_of_play(players: Players) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..players.get().into()).map(move |index| Self::at_index(index, players))
    }

    /// The seat that acts after `index` others.
    pub const fn at_index(index: usize, players: Players) -> Self {
        let mut number = Self::big_blind(players).number + index as u8 + 1;
        if number > players.get() {
            number -= players.get();
        }
        Self { number, players }
    }

    /// The seat that posts the small blind, which heads-up is the button.
    pub const fn small_blind(players: Players) -> Self {
        Self {
            number: if players.get() == 2 { 2 } else { 1 },
            players,
        }
    }

    pub const fn big_blind(players: Players) -> Self {
        Self {
            number: if players.get() == 2 { 1 } else { 2 },
            players,
        }
    }

    /// Reads a seat's name or number. Fails if a table of this size has no such seat.
    pub fn read(text: &str, players: Players) -> Result<Self, SettingError> {
        if let Some(number) = Self::parse_number(text, players)
            && (1..=players.get()).contains(&number)
        {
            return Ok(Self { number, players });
        }

        let names: Vec<&str> = Self::all(players).map(Self::name).collect();
        let expected = format!(
            "1 to {players}, {} at a table of {players}",
            or_list(&names)
        );
        Err(SettingError::new("the seat", expected, text))
    }

    /// The number that a seat's name or number stands for, which may be too large for the table.
    fn parse_number(text: &str, players: Players) -> Option<u8> {
        let button = players.get();
        // Seats 1 and 2 are the blinds, which are not named from the button.
        let before_button = |seats: u8| button.checked_sub(seats).filter(|&number| number > 2);

        let word = text.trim().to_ascii_lowercase().replace('+', "");
        match word.replace([' ', '-'], "").as_str() {
            "sb" | "smallblind" => Some(Self::small_blind(players).number),
            "bb" | "bigblind" => Some(Self::big_blind(players).number),
            "utg" | "underthegun" => Some(3),
            "utg1" => Some(4),
            "utg2" => Some(5),
            "utg3" => Some(6),
            "ep" => Some(Self::at_index(0, players).number),
            "mp" => match players.get() {
                ..6 => None,
                6 => before_button(2),
                7.. => before_button(3),
            },
            "lj" | "lojack" => before_button(3),
            "hj" | "hijack" => before_button(2),
            "co" | "cutoff" => before_button(1),
            "btn" | "bu" | "button" => Some(button),
            _ => word.parse().ok(),
        }
    }

    pub const fn number(self) -> u8 {
        self.number
    }

    pub const fn players(self) -> Players {
        self.players
    }

    pub const fn is_button(self) -> bool {
        self.number == self.players.get()
    }

    /// How many players act before this one.
    pub const fn index(self) -> usize {
        let big_blind = Self::big_blind(self.players).number;
        let number = if self.number > big_blind {
            self.number
        } else {
            self.number + self.players.get()
        };
        (number - big_blind - 1) as usize
    }

    /// How many players act after this one.
    pub fn players_behind(self) -> usize {
        usize::from(self.players.get()) - 1 - self.index()
    }

    /// The blind that this seat posts, in big blinds.
    pub fn blind(self) -> f64 {
        match self.players_behind() {
            0 => 1.0,
            1 => 0.5,
            _ => 0.0,
        }
    }

    pub fn is_blind(self) -> bool {
        self.blind() > 0.0
    }

    /// The position's abbreviation and its full name.
    fn names(self) -> (&'static str, &'static str) {
        match (self.players_behind(), self.index()) {
            (0, _) => ("bb", "big blind"),
            (1, _) => ("sb", "small blind"),
            (2, _) => ("btn", "button"),
            (3, _) => ("co", "cutoff"),
            (4, _) => ("hj", "hijack"),
            (5, _) => ("lj", "lojack"),
            (_, 0) => ("utg", "under the gun"),
            (_, 1) => ("utg1", "under the gun +1"),
            (_, 2) => ("utg2", "under the gun +2"),
            (_, _) => ("utg3", "under the gun +3"),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn full_name(self) -> &'static str {
        self.names().1
    }

    /// Where a player in this seat is: `on the button`, `in the cutoff` or `under the gun`.
    pub fn place(self) -> String {
        match self.full_name() {
            name @ "button" => format!("on the {name}"),
            name if name.starts_with("under") => name.into(),
            name => format!("in the {name}"),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().to_ascii_uppercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setting::Choice;
    use crate::text::joined;

    #[test]
    fn seats_are_named_back_from_the_button() {
        let order = |players| joined(Seat::in_order_of_play(Players::clamped(players)), " ");
        assert_eq!(
            [2, 6, 9, 10].map(order),
            [
                "SB BB",
                "LJ HJ CO BTN SB BB",
                "UTG UTG1 UTG2 LJ HJ CO BTN SB BB",
                "UTG UTG1 UTG2 UTG3 LJ HJ CO BTN SB BB"
            ]
        );
        assert!(
            Players::all()
                .flat_map(Seat::all)
                .all(|seat| Seat::read(seat.name(), seat.players()) == Ok(seat))
        );
    }

    #[test]
    fn early_and_middle_position_depend_on_the_table() {
        let names = |word| {
            [2, 5, 6, 7, 9]
                .map(|players| Seat::read(word, Players::clamped(players)).map_or("", Seat::name))
        };
        assert_eq!(names("EP"), ["sb", "hj", "lj", "utg", "utg"]);
        assert_eq!(names("MP"), ["", "", "hj", "lj", "lj"]);
        assert_eq!(names("BU"), ["sb", "btn", "btn", "btn", "btn"]);
    }

    #[test]
    fn heads_up_the_small_blind_is_the_button() {
        let two = Players::clamped(2);
        assert_eq!(Seat::read("sb", two), Seat::read("btn", two));
        let error = Seat::read("co", two).unwrap_err().to_string();
        assert_eq!(
            error,
            "the seat must be 1 to 2, bb or sb at a table of 2, not 'co'"
        );
    }
}
