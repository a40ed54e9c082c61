//! The charges on moves that full solvers hardly ever make, and that our model would otherwise make a close
//! thing, or even best.

use crate::poker::solver::ranges::PerClass;
use crate::poker::{Betting, Chips, Game, Seat};

/// What a cold call is charged for each raise so far, in big blinds. It was set by comparison with
/// full solvers' totals; see `docs/poker-model.md`.
const COLD_CALL_PENALTY: f32 = 0.4;

/// The share of its gain over a fold that a cold call is charged too. Our values of the flop credit a strong
/// hand with trapping players who expect a weak range, however often it calls. It was set in the same way.
const COLD_CALL_SHARE_OF_GAIN: f32 = 0.15;

/// What the first player in is charged for a limp, in big blinds. It is about the least that stops the
/// solution limping, as full solvers do not.
const OPEN_LIMP_PENALTY: f32 = 0.3;

/// What a bluff is charged against a player who will not fold, in big blinds. It was chosen by judgement.
const BLUFF_PENALTY: f32 = 0.5;

/// An all-in is deep if it risks more than this many big blinds, and more than this many pots.
const MIN_DEEP_SHOVE: f64 = 55.0;
const MIN_DEEP_SHOVE_IN_POTS: f64 = 8.0;

/// What a deep all-in is charged, as a share of what it risks. All three were chosen by judgement.
const DEEP_SHOVE_PENALTY: f64 = 0.02;

/// The index of the fold among the moves of a player who faces a raise.
const FOLD: usize = 0;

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

        let is_raiser_all_in = betting
            .raiser
            .is_some_and(|raiser| betting.player(raiser).is_all_in());
        let is_usual_call = raises == 1 && (!is_raked || player.bet >= Chips::BIG_BLIND);
        if !is_cold || is_raiser_all_in || is_usual_call {
            return None;
        }

        let is_open_free = !is_raked || (raises == 1 && seat.is_button());
        let charged_raises = raises - usize::from(is_open_free);
        let fixed = COLD_CALL_PENALTY * charged_raises as f32;
        Some(Self::ColdCall { fixed })
    }

    /// Lowers the value of the call, which is at index `call` among the values of a decision's moves.
    #[inline(always)]
    pub fn charge(self, values: &mut [PerClass], call: usize) {
        values[call] = match self {
            Self::ColdCall { fixed } => values[call].zip_with(&values[FOLD], |call, fold| {
                let gain = (call - fold).max(0.0);
                call - COLD_CALL_SHARE_OF_GAIN * gain - fixed
            }),
            // However well a limp seems to trap the others, it stays behind the best of the other moves.
            Self::OpenLimp => values[call].zip_with(&best_except(values, call), |limp, other| {
                limp.min(other) - OPEN_LIMP_PENALTY
            }),
        };
    }
}

/// The penalty on raising the re-raise of a tight or passive player. Our values of the flop credit a bluff with
/// making them give up as often as a balanced player would, which they do not.
#[derive(Debug, Clone)]
pub struct BluffPenalty {
    /// How much of each class raises for value, and is exempt.
    pub value_hands: PerClass,
}

impl BluffPenalty {
    /// Keeps a bluff behind the best of the other moves. The raise is at index `raise` among the values.
    pub fn charge(&self, values: &mut [PerClass], raise: usize) {
        let best_other = best_except(values, raise);
        let charges = values[raise].zip_with(&best_other, |bluff, other| {
            (bluff - other).max(0.0) + BLUFF_PENALTY
        });
        let bluffs = self.value_hands.map(|exempt| 1.0 - exempt);
        values[raise].add_scaled(-1.0, &charges.times(&bluffs));
    }
}

/// What an all-in by this seat is charged, in big blinds. A deep one pays only while those who have called
/// almost never hold the best hands, which is truer of the model than of real players.
pub fn shove_penalty(game: &Game, betting: &Betting, seat: Seat) -> f32 {
    let risked = betting.effective_stack(seat).big_blinds();
    let least_deep = MIN_DEEP_SHOVE.max(MIN_DEEP_SHOVE_IN_POTS * betting.pot().big_blinds());
    let has_callers = betting.callers(seat) > 0;
    if has_callers && risked > least_deep && !game.house.push_fold {
        (DEEP_SHOVE_PENALTY * risked) as f32
    } else {
        0.0
    }
}

fn best_except(values: &[PerClass], left_out: usize) -> PerClass {
    let mut best = PerClass::splat(f32::MIN);
    for (index, other) in values.iter().enumerate() {
        if index != left_out {
            best.update_with(other, f32::max);
        }
    }
    best
}
