//! The charges on limps and cold calls. Full solvers hardly ever make most of them, but our model would
//! otherwise make them a close thing, or even best.

use super::move_values::MoveValues;
use crate::poker::{Betting, Chips, Game, Move, Seat};

/// What a cold call is charged for each raise so far, in big blinds. It was set by comparison with
/// full solvers' totals; see `docs/poker-model.md`.
const COLD_CALL_PENALTY: f32 = 0.4;

/// The share of its gain over a fold that a cold call is charged too. Our values of the flop credit a strong
/// hand with trapping players who expect a weak range, however often it calls. It was set in the same way.
const COLD_CALL_SHARE_OF_GAIN: f32 = 0.15;

/// What the first player in is charged for a limp, in big blinds. It is about the least that stops the
/// solution limping, as full solvers do not.
const OPEN_LIMP_PENALTY: f32 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CallPenalty {
    /// Full solvers hardly ever cold-call a re-raise. In raked games they cold-call an open only on the button
    /// or in the big blind. The `fixed` part of the charge is in big blinds, and is 0 where they do call.
    ColdCall { fixed: f32 },
    /// They limp first in only from the small blind, or from the button if there is no rake.
    OpenLimp,
}

impl CallPenalty {
    /// The penalty on a call by this seat, if there is one. A real hand's limp has none, so that its cost
    /// is not overstated.
    pub fn of(game: &Game, betting: &Betting, seat: Seat) -> Option<Self> {
        let player = betting.player(seat);
        let is_raked = game.house.is_raked();
        let is_cold = player.matched.is_none() && betting.min_raise(seat).is_some();
        let raises = betting.raises;

        if raises == 0 {
            let is_open_limp = is_cold && betting.callers(seat) == 0 && player.bet == Chips::ZERO;
            let is_exempt = game.is_real_table() || (seat.is_button() && !is_raked);
            return (is_open_limp && !is_exempt).then_some(Self::OpenLimp);
        }

        let is_usual_call = raises == 1 && (!is_raked || player.bet >= Chips::BIG_BLIND);
        if !is_cold || betting.is_raiser_all_in() || is_usual_call {
            return None;
        }

        let is_open_free = !is_raked || (raises == 1 && seat.is_button());
        let charged_raises = raises - usize::from(is_open_free);
        let fixed = COLD_CALL_PENALTY * charged_raises as f32;
        Some(Self::ColdCall { fixed })
    }

    /// Lowers the value of the call.
    #[inline(always)]
    pub fn charge(self, values: &mut MoveValues<'_>) {
        let calls = &values[Move::Call];
        values[Move::Call] = match self {
            Self::ColdCall { fixed } => calls.zip_with(&values[Move::Fold], |call, fold| {
                let gain = (call - fold).max(0.0);
                call - COLD_CALL_SHARE_OF_GAIN * gain - fixed
            }),
            // However well a limp seems to trap the others, it stays behind the best of the other moves.
            Self::OpenLimp => {
                let best_other = values.best_of(|choice| choice != Move::Call);
                calls.zip_with(&best_other, |limp, other| {
                    limp.min(other) - OPEN_LIMP_PENALTY
                })
            }
        };
    }
}
