//! A saved poker spot: the table, the line of action so far, and the seat that is to act.

use serde::{Deserialize, Serialize};

use crate::poker::{Game, Players, Seat, Spot, Stack, Stacks};
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedHouse;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSpot {
    players: Players,
    /// The stacks in the order of play, or one that all have.
    stacks: Vec<Stack>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house: SavedHouse,
    /// The action with its sizes, as `co:r2.5 btn:c bb:a`. Any seat that is left out has folded.
    #[serde(default, skip_serializing_if = "is_default")]
    line: String,
    seat: String,
}

impl From<Spot> for SavedSpot {
    fn from(spot: Spot) -> Self {
        let game = spot.game();
        let stacks = match game.stacks.common_stack() {
            Some(stack) => vec![stack],
            None => game.stacks.iter().collect(),
        };
        Self {
            players: game.players(),
            stacks,
            house: game.house.into(),
            line: spot.line().to_string(),
            seat: spot.seat().name().into(),
        }
    }
}

impl TryFrom<SavedSpot> for Spot {
    type Error = Damage;

    fn try_from(saved: SavedSpot) -> Result<Self, Damage> {
        let players = saved.players;
        let stacks = match saved.stacks[..] {
            [stack] => Stacks::equal(players, stack),
            _ => Stacks::new(&saved.stacks)?,
        };
        if stacks.players() != players {
            let count = stacks.players();
            return Err(Damage(format!(
                "stacks: there are {count}, for {players} players"
            )));
        }

        let game = Game {
            stacks,
            house: saved.house.try_into()?,
        };
        let seat = Seat::read(&saved.seat, players)?;
        Self::read(&game, &saved.line, seat).map_err(|error| Damage(format!("line: {error}")))
    }
}
