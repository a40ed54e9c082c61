//! A saved poker answer. It takes two fields: the action, and the size if that is a raise.

use crate::poker::{Action, Bet, Chips};
use crate::storage::saved::damage::{Damage, non_negative};
use crate::training::poker::RecordedBet;

/// What a raise was to, in big blinds.
pub fn saved_raise_size(bet: RecordedBet) -> Option<f64> {
    bet.raise_size().map(Chips::big_blinds)
}

/// Joins the two fields. A raise that version 0.1 saved has no size.
pub fn recorded_bet(action: Action, raise_to: Option<f64>) -> Result<RecordedBet, Damage> {
    let bet = match (action, raise_to) {
        (Action::Fold, _) => Bet::Fold,
        (Action::Call, _) => Bet::Call,
        (Action::Raise, Some(size)) => {
            Bet::RaiseTo(Chips::from_big_blinds(non_negative("raise_to", size)?))
        }
        (Action::Raise, None) => return Ok(RecordedBet::RaiseOfUnknownSize),
    };
    Ok(RecordedBet::Known(bet))
}
