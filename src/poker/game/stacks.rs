//! The chips that each player starts a hand with.

use std::str::FromStr;
use std::{fmt, iter};

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{BySeat, Chips, Players, Seat};
use crate::setting::{SettingError, measured};
use crate::text::{joined, list_items};

measured! {
    /// A player's chips in big blinds, before the blinds and antes are posted.
    Stack as "the stack" in 0.1..=1000
}

impl Stack {
    pub const DEEP: Self = Self::clamped(100.0);
}

/// A stack for each of two to ten players, in the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stacks(ArrayVec<BySeat<Chips>>);

impl Stacks {
    pub fn equal(players: Players, stack: Stack) -> Self {
        Self(
            Seat::all(players)
                .map(|_| Chips::from_big_blinds(stack.get()))
                .collect(),
        )
    }

    /// Takes the stacks in the order of play. Fails unless there are two to ten.
    pub fn new(stacks: &[Stack]) -> Result<Self, SettingError> {
        if Players::try_from(stacks.len() as i64).is_err() {
            return Err(invalid_stacks(joined(stacks, ",")));
        }
        let chips = stacks
            .iter()
            .map(|stack| Chips::from_big_blinds(stack.get()));
        Ok(Self(chips.collect()))
    }

    pub fn players(&self) -> Players {
        Players::clamped(self.0.len() as u8)
    }

    pub fn get(&self, seat: Seat) -> Chips {
        self.0[seat.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = Stack> {
        self.0
            .iter()
            .map(|chips| Stack::clamped(chips.big_blinds()))
    }

    /// The stack that everyone has, if they are all the same.
    pub fn common_stack(&self) -> Option<Stack> {
        let first = self.iter().next()?;
        if self.iter().all(|stack| stack == first) {
            Some(first)
        } else {
            None
        }
    }

    /// All the chips at the table, in big blinds.
    pub fn total(&self) -> f64 {
        self.iter().map(Stack::get).sum()
    }

    /// The mean stack, to the nearest big blind.
    pub fn average(&self) -> Stack {
        Stack::clamped((self.total() / self.0.len() as f64).round())
    }

    /// The most that a seat can lose: its own stack, or the largest of the others' if that is less.
    pub fn effective(&self, seat: Seat) -> Stack {
        let deepest_opponent = Seat::all(self.players())
            .filter(|&other| other != seat)
            .map(|other| self.get(other))
            .max()
            .unwrap_or_default();
        Stack::clamped(deepest_opponent.min(self.get(seat)).big_blinds())
    }
}

fn invalid_stacks(found: impl fmt::Display) -> SettingError {
    SettingError::new("the stacks", "2 to 10 numbers, such as 17,25,6", found)
}

impl FromStr for Stacks {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let mut stacks = Vec::new();
        for item in list_items(text) {
            // `6x100` is six stacks of 100.
            let (count, stack) = item.split_once(['x', 'X', '×']).unwrap_or(("1", item));
            let count: u8 = count.parse().map_err(|_| invalid_stacks(text))?;
            stacks.extend(iter::repeat_n(stack.parse::<Stack>()?, count.into()));
        }
        Self::new(&stacks).map_err(|_| invalid_stacks(text))
    }
}

impl fmt::Display for Stacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&joined(self.0, ","))
    }
}
