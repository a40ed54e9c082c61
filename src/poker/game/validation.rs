//! Whether a game can be played, once each of its parts has been read.

use super::{Betting, Game};
use crate::setting::SettingError;

impl Game {
    /// Fails if the game's parts do not fit together, or if it leaves nobody anything to decide.
    pub fn check(&self) -> Result<(), SettingError> {
        self.house.check_tournament()?;
        if let Some(bounties) = self.house.bounties {
            bounties.check_pool(self.players())?;
        }
        self.check_has_decision()
    }

    /// Fails if the blinds and antes leave nobody anything to decide.
    pub fn check_has_decision(&self) -> Result<(), SettingError> {
        if Betting::new(self).actor.is_some() {
            return Ok(());
        }
        let allowed = "large enough that someone has a choice after the blinds and antes";
        Err(SettingError::new("the stacks", allowed, self.stacks))
    }
}
