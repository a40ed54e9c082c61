//! The chips that each player starts a hand with.

use std::fmt;
use std::str::FromStr;

use tinyvec::ArrayVec;

use super::seat::BySeat;
use crate::poker::{Chips, Players, Seat};
use crate::setting::{BadSetting, measured};
use crate::text::{joined, listed};

measured! {
    /// A player's chips in big blinds, before the blinds and antes are posted.
    Stack as "the stack" in 2..=200
}

impl Stack {
    pub const DEEP: Self = Self::clamped(100.0);
}

/// A stack for each of two to nine players, in the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Stacks(ArrayVec<BySeat<Chips>>);

impl Stacks {
    pub fn equal(players: Players, stack: Stack) -> Self {
        Self(Seat::all(players).map(|_| Chips::of(stack.get())).collect())
    }

    pub fn new(stacks: &[Stack]) -> Result<Self, BadSetting> {
        match Players::try_from(stacks.len() as i64) {
            Ok(_) => Ok(Self(
                stacks.iter().map(|stack| Chips::of(stack.get())).collect(),
            )),
            Err(_) => Err(BadSetting::new(
                "the stacks",
                "2 to 9 numbers, such as 17,25,6",
                joined(stacks, ","),
            )),
        }
    }

    pub fn players(&self) -> Players {
        Players::clamped(self.0.len() as u8)
    }

    pub fn of(&self, seat: Seat) -> Chips {
        self.0[seat.index()]
    }

    pub fn each(&self) -> impl Iterator<Item = Stack> {
        self.0
            .iter()
            .map(|chips| Stack::clamped(chips.big_blinds()))
    }

    /// The stack that everyone has, if they are all the same.
    pub fn shared(&self) -> Option<Stack> {
        self.each()
            .next()
            .filter(|&first| self.each().all(|stack| stack == first))
    }

    pub fn average(&self) -> Stack {
        Stack::clamped((self.each().map(Stack::get).sum::<f64>() / self.0.len() as f64).round())
    }

    /// The most that a seat can lose: its own stack, or the largest of the others'.
    pub fn effective(&self, seat: Seat) -> Stack {
        let others = Seat::all(self.players())
            .filter(|&other| other != seat)
            .map(|other| self.of(other));
        Stack::clamped(
            others
                .max()
                .unwrap_or_default()
                .min(self.of(seat))
                .big_blinds(),
        )
    }
}

impl FromStr for Stacks {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        Self::new(
            &listed(text)
                .map(str::parse)
                .collect::<Result<Vec<_>, _>>()?,
        )
    }
}

impl fmt::Display for Stacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&joined(self.0, ","))
    }
}
