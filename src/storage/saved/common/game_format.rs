//! A saved kind of poker game: its stacks, its house rules and its opponents.

use serde::{Deserialize, Serialize};

use super::SavedHouse;
use crate::poker::{GameFormat, Players, Seating, Stack};
use crate::setting::SettingError;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFormat {
    pub players: Option<Players>,
    pub stack: Stack,
    /// The sets of stacks that are dealt, in place of `players` and `stack`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lineups: Vec<Vec<Stack>>,
    pub house: SavedHouse,
}

impl From<&GameFormat> for SavedFormat {
    fn from(format: &GameFormat) -> Self {
        let (players, stack, lineups) = match &format.seating {
            Seating::Even(players, stack) => (*players, *stack, Vec::new()),
            Seating::Lineups(lineups) => {
                let lineups = lineups.iter().map(|stacks| stacks.iter().collect());
                (None, Stack::DEEP, lineups.collect())
            }
        };
        let mut house = SavedHouse::from(format.house);
        house.opponents = format.opponents;

        Self {
            players,
            stack,
            lineups,
            house,
        }
    }
}

impl TryFrom<SavedFormat> for GameFormat {
    type Error = SettingError;

    fn try_from(saved: SavedFormat) -> Result<Self, SettingError> {
        let seating = if saved.lineups.is_empty() {
            Seating::Even(saved.players, saved.stack)
        } else {
            Seating::from_lineups(&saved.lineups)?
        };
        let format = Self {
            seating,
            opponents: saved.house.opponents,
            house: saved.house.try_into()?,
        };
        format.check_has_decisions()?;
        Ok(format)
    }
}
