//! The flags that give a tournament progressive bounties.

use clap::Args;

use crate::poker::{Bounties, BountyAmount, Game};
use crate::setting::SettingError;

#[derive(Debug, Args)]
pub struct BountyFlags {
    /// What is paid at once for knocking out each seat, in the order of play and the payouts'
    /// units, such as 4,9,3. One amount stands for every seat
    #[arg(long, value_name = "AMOUNTS", allow_hyphen_values = true)]
    bounties: Option<Bounties>,
    /// All the bounty money still to be won, those bounties included [default: twice their sum,
    /// scaled up for --field]
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true)]
    bounty_pool: Option<BountyAmount>,
}

impl BountyFlags {
    /// The game with the bounties that the flags ask for. New bounties replace the pool too.
    pub fn applied_to(&self, mut game: Game) -> Result<Game, SettingError> {
        if let Some(bounties) = self.bounties {
            bounties.check_seats(game.players())?;
            game.house.bounties = Some(bounties);
        }
        if self.bounty_pool.is_some() {
            let given = game.house.bounties;
            let amounts = given.as_ref().map_or(&[][..], Bounties::amounts);
            game.house.bounties = Bounties::from_fields(amounts, self.bounty_pool)?;
        }

        Ok(game)
    }
}
