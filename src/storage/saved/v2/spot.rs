//! A saved poker spot: the table, the line of action so far, and the seat that is to act.

use serde::{Deserialize, Serialize};

use super::circumstances::is_usual;
use crate::poker::{Game, Line, Players, Seat, Spot, Stack, Stacks, Turn, nearest};
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedHouse;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSpot {
    players: Players,
    /// The stacks in the order of play, or one that all have.
    stacks: Vec<Stack>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub house: SavedHouse,
    /// The action, as `co:r2.5 btn:c bb:a`. Whoever is passed over has folded.
    #[serde(default, skip_serializing_if = "is_usual")]
    line: String,
    seat: String,
}

impl SavedSpot {
    pub fn new(spot: Spot, game: &Game) -> Self {
        Self {
            players: game.players(),
            stacks: game
                .stacks
                .shared()
                .map_or_else(|| game.stacks.each().collect(), |stack| vec![stack]),
            house: game.house.into(),
            line: Turn::of(spot, game).line.to_string(),
            seat: spot.seat().name().into(),
        }
    }
}

/// A line is read as the nearest in the tree, so that it still opens if the tree's sizes change.
impl TryFrom<SavedSpot> for (Spot, Game) {
    type Error = Damage;

    fn try_from(
        SavedSpot {
            players,
            stacks,
            house,
            line,
            seat,
        }: SavedSpot,
    ) -> Result<Self, Damage> {
        let stacks = if let [stack] = stacks[..] {
            Stacks::equal(players, stack)
        } else {
            Stacks::new(&stacks)?
        };
        if stacks.players() != players {
            return Err(Damage(format!(
                "stacks: there are {}, for {players} players",
                stacks.players()
            )));
        }
        let (game, seat) = (
            Game {
                stacks,
                house: house.try_into()?,
            },
            Seat::read(&seat, players)?,
        );
        let line = Line::read(&line, &game).and_then(|line| line.folded_to(seat));
        Ok((
            nearest(
                &line.map_err(|problem| Damage(format!("line: {problem}")))?,
                seat,
                &game,
            )
            .spot,
            game,
        ))
    }
}
