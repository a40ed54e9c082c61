//! Progressive bounties: what knocking out each seat pays at once, and the pool that it comes from.
//! Amounts are in the units of the payouts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::amounts::{has_ambiguous_commas, read_list};
use super::{BySeat, MAX_SEATS, Players, Seat};
use crate::setting::SettingError;
use crate::text::{joined, parse_number};

/// Far above any real bounty or pool, and small enough that their sums stay finite.
const MAX_AMOUNT: f32 = 1e12;

/// The default pool, as a multiple of the bounties. A knockout usually pays half of what is on a
/// player's head, and adds the other half to the winner's own.
const DEFAULT_POOL_FACTOR: f64 = 2.0;

/// A pool may fall short of its bounties by this share, since decimals are rounded when stored.
const ROUNDING: f64 = 1e-6;

/// A bounty or a pool. It is kept as the bits of an `f32`, so that a game can be hashed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "f32", into = "f32")]
pub struct BountyAmount(u32);

impl BountyAmount {
    fn get(self) -> f64 {
        f32::from(self).into()
    }
}

fn invalid_amount(found: impl fmt::Display) -> SettingError {
    SettingError::new("a bounty or its pool", "a number from 0 to 1e12", found)
}

impl TryFrom<f32> for BountyAmount {
    type Error = SettingError;

    fn try_from(amount: f32) -> Result<Self, SettingError> {
        if !(0.0..=MAX_AMOUNT).contains(&amount) {
            return Err(invalid_amount(amount));
        }
        // `abs` turns -0 into 0, so that equal amounts have equal bits.
        Ok(Self(amount.abs().to_bits()))
    }
}

impl From<BountyAmount> for f32 {
    fn from(amount: BountyAmount) -> Self {
        Self::from_bits(amount.0)
    }
}

impl FromStr for BountyAmount {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let amount = parse_number(text).ok_or_else(|| invalid_amount(text))?;
        Self::try_from(amount as f32)
    }
}

impl fmt::Display for BountyAmount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f32::from(*self).fmt(f)
    }
}

/// A tournament's bounties, as they were given.
///
/// At a table that has not one seat for each amount, every seat has their average. So one amount
/// stands for all, and a game keeps its bounties when the number of players is changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounties {
    /// They are in the order of play, and there is at least one.
    amounts: ArrayVec<BySeat<BountyAmount>>,
    /// All the bounty money still to be won, if it is not the default.
    pub given_pool: Option<BountyAmount>,
}

impl Bounties {
    /// Takes the fields of a game's file or of a save, where no amounts mean no bounties. Fails if
    /// there are more amounts than any table has seats, or a pool without any.
    pub fn from_fields(
        amounts: &[BountyAmount],
        given_pool: Option<BountyAmount>,
    ) -> Result<Option<Self>, SettingError> {
        if amounts.len() > MAX_SEATS {
            return Err(invalid_bounties(joined(amounts, ",")));
        }
        if amounts.is_empty() {
            return match given_pool {
                Some(pool) => Err(SettingError::new(
                    "the bounty pool",
                    "left out of a game without bounties",
                    pool,
                )),
                None => Ok(None),
            };
        }
        Ok(Some(Self {
            amounts: amounts.iter().copied().collect(),
            given_pool,
        }))
    }

    pub fn amounts(&self) -> &[BountyAmount] {
        &self.amounts
    }

    /// Fails unless there is one amount, or one for each seat.
    pub fn check_seats(&self, players: Players) -> Result<(), SettingError> {
        if self.amounts.len() == 1 || self.has_one_for_each(players) {
            return Ok(());
        }
        let allowed = format!("{players} numbers, one for each seat, or one number for all");
        Err(SettingError::new("the bounties", allowed, self))
    }

    /// Fails if the pool could not pay the bounties of this many players.
    pub fn check_pool(&self, players: Players) -> Result<(), SettingError> {
        let total = self.total(players);
        match self.given_pool {
            Some(pool) if pool.get() < total * (1.0 - ROUNDING) => {
                let allowed = format!("at least {}, the sum of the bounties", total as f32);
                Err(SettingError::new("the bounty pool", allowed, pool))
            }
            _ => Ok(()),
        }
    }

    /// What is paid at once for knocking out a seat.
    pub fn on(&self, seat: Seat, players: Players) -> f64 {
        if self.has_one_for_each(players) {
            self.amounts[seat.index()].get()
        } else {
            self.average()
        }
    }

    /// All the bounty money still to be won, which includes the bounties at this table. By default,
    /// the players at any other tables have the same bounties on average.
    pub fn pool(&self, players: Players, players_left: usize) -> f64 {
        let total = self.total(players);
        match self.given_pool {
            Some(pool) => pool.get().max(total),
            None => DEFAULT_POOL_FACTOR * total * players_left as f64 / f64::from(players.get()),
        }
    }

    /// Describes the bounties at a table, and their pool: `bounties 4,9,3 of 32`.
    pub fn describe(&self, players: Players, pool: f64) -> String {
        let pool = pool as f32;
        if self.has_one_for_each(players) {
            format!("bounties {self} of {pool}")
        } else {
            format!("bounties {} each of {pool}", self.average() as f32)
        }
    }

    fn has_one_for_each(&self, players: Players) -> bool {
        self.amounts.len() == usize::from(players.get())
    }

    fn average(&self) -> f64 {
        let sum: f64 = self.amounts.iter().map(|amount| amount.get()).sum();
        sum / self.amounts.len() as f64
    }

    fn total(&self, players: Players) -> f64 {
        Seat::all(players).map(|seat| self.on(seat, players)).sum()
    }

    fn read(items: &[String]) -> Option<Self> {
        let mut amounts = Vec::new();
        for item in items {
            amounts.push(item.parse().ok()?);
        }
        Self::from_fields(&amounts, None).ok()?
    }
}

fn invalid_bounties(found: impl fmt::Display) -> SettingError {
    SettingError::new(
        "the bounties",
        "an amount of 0 or more for each seat, such as 4,9,3 or 1,000/2,500/750",
        found,
    )
}

/// Reads the amounts, and leaves the pool at its default.
impl FromStr for Bounties {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if has_ambiguous_commas(text) {
            return Err(invalid_bounties(text));
        }
        read_list(text, Self::read).ok_or_else(|| invalid_bounties(text))
    }
}

impl fmt::Display for Bounties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&joined(self.amounts, ","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::GameFormat;

    fn describe(amounts: &str, players: u8) -> String {
        let bounties: Bounties = amounts.parse().unwrap();
        let table = Players::clamped(players);
        bounties.describe(table, bounties.pool(table, players.into()))
    }

    #[test]
    fn the_pool_is_twice_the_bounties_at_any_size_of_table() {
        assert_eq!(describe("4,9,3", 3), "bounties 4,9,3 of 32");
        assert_eq!(describe("2.5", 4), "bounties 2.5 each of 20");
        assert_eq!(describe("4,9,2", 6), "bounties 5 each of 60");
    }

    #[test]
    fn amounts_must_be_numbers_of_zero_or_more() {
        for typed in ["", "4,-1", "4,nan", "inf", "a", "2,500,1,000"] {
            assert!(typed.parse::<Bounties>().is_err(), "{typed}");
        }
        assert!("1,".repeat(MAX_SEATS + 1).parse::<Bounties>().is_err());
    }

    #[test]
    fn a_games_file_holds_bounties_that_fit_its_tables() {
        let read = |fields: &str| {
            ron::from_str::<GameFormat>(&format!("(stacks: [[18, 7, 12]], {fields})"))
                .map(|format| format.typical().to_string())
                .unwrap_or_else(|error| error.code.to_string())
        };
        let outcomes = [
            ("payouts: [9], bounties: [4, 9, 3]", "bounties 4,9,3 of 32"),
            (
                "payouts: [9], bounties: [4], bounty_pool: 50",
                "4 each of 50",
            ),
            ("payouts: [9], bounties: [4, 9]", "3 numbers"),
            (
                "payouts: [9], bounties: [4], bounty_pool: 11",
                "at least 12",
            ),
            ("payouts: [9], bounty_pool: 11", "without bounties"),
            ("payouts: [9], bounties: [-4]", "from 0"),
            ("bounties: [4]", "without payouts"),
        ];
        for (fields, expected) in outcomes {
            assert!(read(fields).contains(expected), "{}", read(fields));
        }
    }
}
