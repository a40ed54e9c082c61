//! The charges on moves that full solvers hardly ever make, and that our model would otherwise make a close
//! thing, or even best. [`Penalties`] applies them, with those [against a style](style_penalty) and the allowance
//! for [premium hands](premium_hands).

use super::move_values::MoveValues;
use super::styled_play::StyledDecision;
use super::{premium_hands, style_penalty};
use crate::poker::solver::ranges::PerClass;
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

/// An all-in is deep if it risks more than this many big blinds, and more than this many pots.
const MIN_DEEP_SHOVE: f64 = 55.0;
const MIN_DEEP_SHOVE_IN_POTS: f64 = 8.0;

/// Beyond this many big blinds, a deep all-in is charged even if nobody has called, except in a real hand.
const MIN_VERY_DEEP_SHOVE: f64 = 125.0;

/// What a deep all-in is charged, as a share of what it risks. All four were chosen by judgement.
const DEEP_SHOVE_PENALTY: f64 = 0.02;

/// Everything that is charged or allowed at one decision.
#[derive(Debug, Clone, Copy)]
pub struct Penalties {
    pub call: Option<CallPenalty>,
    /// See [`shove_penalty`].
    shove: f32,
    is_shove_large: bool,
    /// The moves with which [premium hands](premium_hands) get the benefit of the doubt.
    favoured_moves: &'static [Move],
}

impl Penalties {
    pub fn at_turn(game: &Game, betting: &Betting, seat: Seat) -> Self {
        Self {
            call: CallPenalty::of(game, betting, seat),
            shove: shove_penalty(game, betting, seat),
            is_shove_large: betting.effective_stack(seat).big_blinds()
                > style_penalty::MIN_LARGE_SHOVE,
            favoured_moves: premium_hands::favoured_moves(game, betting, seat),
        }
    }

    /// Changes the values of a decision's moves. `styled` is present in a response to a style.
    #[inline(always)]
    pub fn apply(&self, values: &mut MoveValues<'_>, styled: Option<&StyledDecision>) {
        if self.shove > 0.0 && values.offers(Move::Shove) {
            values[Move::Shove].add_scaled(-self.shove, &PerClass::ONE);
        }

        if let Some(penalty) = self.call
            && values.offers(Move::Call)
        {
            penalty.charge(values);
        }

        // These compare a raise with the call, so they come after its penalty.
        if let Some(styled) = styled {
            if let Some(value_hands) = &styled.value_hands {
                style_penalty::charge_bluffs(values, value_hands);
            }
            if self.is_shove_large {
                style_penalty::charge_large_shove(values);
            }
        }

        for &choice in self.favoured_moves {
            premium_hands::favour(values, choice);
        }
    }
}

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
    fn of(game: &Game, betting: &Betting, seat: Seat) -> Option<Self> {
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
    fn charge(self, values: &mut MoveValues<'_>) {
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

/// What an all-in by this seat is charged, in big blinds. A deep one pays only while those who have called
/// almost never hold the best hands, which is truer of the model than of real players.
fn shove_penalty(game: &Game, betting: &Betting, seat: Seat) -> f32 {
    let risked = betting.effective_stack(seat).big_blinds();
    let least_deep = MIN_DEEP_SHOVE.max(MIN_DEEP_SHOVE_IN_POTS * betting.pot().big_blinds());
    let has_callers = betting.callers(seat) > 0;
    let is_very_deep = risked > MIN_VERY_DEEP_SHOVE && !game.is_real_table();
    if (has_callers || is_very_deep) && risked > least_deep && !game.house.push_fold {
        (DEEP_SHOVE_PENALTY * risked) as f32
    } else {
        0.0
    }
}
