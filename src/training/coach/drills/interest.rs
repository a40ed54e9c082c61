//! Which games the Today drill covers for each subject.

use crate::training::coach::PlayerRecord;
use crate::training::{GameKind, Interest};

impl Interest {
    /// Whether Today covers a game. A player of any game who has tried neither begins with blackjack.
    pub fn covers(self, game: GameKind, record: &PlayerRecord) -> bool {
        match self {
            Self::Blackjack | Self::Counting => game == GameKind::Blackjack,
            Self::CashPoker | Self::Tournaments => game == GameKind::Poker,
            Self::AnyGame => {
                record.has_played(game)
                    || (game == GameKind::Blackjack && !record.has_played(GameKind::Poker))
            }
        }
    }
}
