//! Places at the table.

use std::fmt;

use crate::setting::{BadSetting, bounded};
use crate::text::either;

bounded!(Players as "players" in 2..=9);

pub const MAX_SEATS: usize = 9;

/// Something for each seat, by [`Seat::index`].
pub type BySeat<T> = [T; MAX_SEATS];

/// A place at the table. Seat 1 is left of the button, and the last seat is the button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Seat {
    number: u8,
    players: Players,
}

impl Seat {
    pub fn all(players: Players) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=players.get()).map(move |number| Self { number, players })
    }

    /// The seats from the first to act before the flop to the big blind.
    pub fn in_order_of_play(players: Players) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..players.get().into()).map(move |turn| Self::at_index(turn, players))
    }

    /// The seat that acts after `turn` others.
    pub const fn at_index(turn: usize, players: Players) -> Self {
        let number = Self::big_blind(players).number + turn as u8 + 1;
        Self {
            number: if number > players.get() {
                number - players.get()
            } else {
                number
            },
            players,
        }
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

    /// Reads a seat's name or number.
    pub fn read(text: &str, players: Players) -> Result<Self, BadSetting> {
        let word = text.trim().to_ascii_lowercase().replace('+', "");
        let from_button = |places: u8| {
            players
                .get()
                .checked_sub(places)
                .filter(|&number| number > 2 || places == 0)
        };
        let number = match word.replace([' ', '-'], "").as_str() {
            "sb" | "smallblind" => Some(Self::small_blind(players).number),
            "bb" | "bigblind" => Some(Self::big_blind(players).number),
            "utg" | "underthegun" => Some(3),
            "ep" => Self::in_order_of_play(players).next().map(Self::number),
            "mp" => {
                from_button(if players.get() > 6 { 3 } else { 2 }).filter(|_| players.get() >= 6)
            }
            "utg1" => Some(4),
            "utg2" => Some(5),
            "lj" | "lojack" => from_button(3),
            "hj" | "hijack" => from_button(2),
            "co" | "cutoff" => from_button(1),
            "btn" | "bu" | "button" => from_button(0),
            _ => word.parse().ok(),
        };
        Self::all(players)
            .find(|seat| Some(seat.number) == number)
            .ok_or_else(|| {
                let names: Vec<&str> = Self::all(players).map(Self::name).collect();
                BadSetting::new(
                    "the seat",
                    format!("1 to {players}, {} at a table of {players}", either(&names)),
                    text,
                )
            })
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
            (_, _) => ("utg2", "under the gun +2"),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn full_name(self) -> &'static str {
        self.names().1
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
            [2, 6, 9].map(order),
            [
                "SB BB",
                "LJ HJ CO BTN SB BB",
                "UTG UTG1 UTG2 LJ HJ CO BTN SB BB"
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
        let refusal = Seat::read("co", two).unwrap_err().to_string();
        assert_eq!(
            refusal,
            "the seat must be 1 to 2, bb or sb at a table of 2, not 'co'"
        );
    }
}
