//! The saved source of an imported decision. It holds no player's name.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::poker::{Game, Seat, Spot, Stack, Stacks};
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedHouse;
use crate::text::printable;
use crate::training::poker::{Origin, Stake};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedOrigin {
    /// The site and the hand's number there.
    hand: String,
    /// How many of the player's turns in the hand came before.
    #[serde(default, skip_serializing_if = "is_default")]
    turn: u8,
    /// The table as it really stood.
    stacks: Vec<Stack>,
    house: SavedHouse,
    line: String,
    seat: String,
    /// How often the solver folds, calls and raises with the cards.
    usual: [f32; 3],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<DateTime>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stake: Option<SavedStake>,
}

#[derive(Debug, Serialize, Deserialize)]
enum SavedStake {
    /// The big blind, in hundredths of the currency.
    Cash(u64),
    Tournament,
}

impl From<Origin> for SavedOrigin {
    fn from(origin: Origin) -> Self {
        let game = origin.real_spot.game();
        Self {
            hand: origin.hand_name,
            turn: origin.turn,
            stacks: game.stacks.iter().collect(),
            house: game.house.into(),
            line: origin.real_spot.line().to_string(),
            seat: origin.real_spot.seat().name().into(),
            usual: origin.solver_frequencies,
            played: origin.played_at,
            stake: origin.stake.map(|stake| match stake {
                Stake::Cash(big_blind) => SavedStake::Cash(big_blind),
                Stake::Tournament => SavedStake::Tournament,
            }),
        }
    }
}

impl TryFrom<SavedOrigin> for Origin {
    type Error = Damage;

    fn try_from(saved: SavedOrigin) -> Result<Self, Damage> {
        let game = Game {
            stacks: Stacks::new(&saved.stacks)?,
            house: saved.house.try_into()?,
        };
        let seat = Seat::read(&saved.seat, game.players())?;
        let are_frequencies_valid = saved
            .usual
            .iter()
            .all(|frequency| (0.0..=1.0).contains(frequency));
        match Spot::read(&game, &saved.line, seat) {
            Ok(real_spot) if are_frequencies_valid => Ok(Self {
                hand_name: printable(&saved.hand),
                turn: saved.turn,
                real_spot,
                solver_frequencies: saved.usual,
                played_at: saved.played,
                stake: saved.stake.map(|stake| match stake {
                    SavedStake::Cash(big_blind) => Stake::Cash(big_blind),
                    SavedStake::Tournament => Stake::Tournament,
                }),
            }),
            _ => Err(Damage(
                "origin: its line or its frequencies make no sense".into(),
            )),
        }
    }
}
