//! The saved source of an imported decision. It holds no player's name.

use serde::{Deserialize, Serialize};

use super::circumstances::is_usual;
use crate::poker::history::Setting;
use crate::poker::{Game, Seat, Stack, Stacks};
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedHouse;
use crate::text::printable;
use crate::training::poker::Origin;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedOrigin {
    hand: String,
    #[serde(default, skip_serializing_if = "is_usual")]
    turn: u8,
    /// The table as it really stood.
    stacks: Vec<Stack>,
    house: SavedHouse,
    line: String,
    seat: String,
    usual: [f32; 3],
}

impl From<Origin> for SavedOrigin {
    fn from(
        Origin {
            hand,
            turn,
            real: Setting { game, line, seat },
            usual,
        }: Origin,
    ) -> Self {
        Self {
            hand,
            turn,
            stacks: game.stacks.each().collect(),
            house: game.house.into(),
            line,
            seat: seat.name().into(),
            usual,
        }
    }
}

impl TryFrom<SavedOrigin> for Origin {
    type Error = Damage;

    fn try_from(
        SavedOrigin {
            hand,
            turn,
            stacks,
            house,
            line,
            seat,
            usual,
        }: SavedOrigin,
    ) -> Result<Self, Damage> {
        let game = Game {
            stacks: Stacks::new(&stacks)?,
            house: house.try_into()?,
        };
        let real = Setting {
            seat: Seat::read(&seat, game.players())?,
            game,
            line,
        };
        if real.line().is_none() || !usual.iter().all(|often| (0.0..=1.0).contains(often)) {
            return Err(Damage(
                "origin: its line or its frequencies make no sense".into(),
            ));
        }
        Ok(Self {
            hand: printable(&hand),
            turn,
            real,
            usual,
        })
    }
}
