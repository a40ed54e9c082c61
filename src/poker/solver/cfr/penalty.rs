//! Everything that is taken from or added to the values of a decision's moves, where the model is known to
//! differ from full solvers or from real players.

use super::call_penalty::CallPenalty;
use super::move_values::MoveValues;
use super::premium_hands;
use super::raise_penalty::RaisePenalty;
use super::styled_play::StyledDecision;
use crate::poker::{Betting, Game, Move, Seat};

#[derive(Debug, Clone, Copy)]
pub struct Penalties {
    call: Option<CallPenalty>,
    raise: RaisePenalty,
    /// The moves with which [premium hands](premium_hands) get the benefit of the doubt.
    favoured_moves: &'static [Move],
}

impl Penalties {
    pub fn at_turn(game: &Game, betting: &Betting, seat: Seat, margin: f64) -> Self {
        Self {
            call: CallPenalty::of(game, betting, seat),
            raise: RaisePenalty::of(game, betting, seat, margin),
            favoured_moves: premium_hands::favoured_moves(game, betting, seat),
        }
    }

    /// Changes the values of a decision's moves. `styled` is present in a response to a style.
    #[inline(always)]
    pub fn apply(&self, values: &mut MoveValues<'_>, styled: Option<&StyledDecision>) {
        // A limp is compared with the all-in, so it is charged after it.
        self.raise.charge_oversized_shove(values);
        if let Some(penalty) = self.call
            && values.offers(Move::Call)
        {
            penalty.charge(values);
        }

        // These compare a raise with the call, so they come after its penalty.
        self.raise.charge_shove_without_kings(values);
        if let Some(styled) = styled {
            self.raise
                .charge_against_style(values, styled.value_hands.as_deref());
        }

        for &choice in self.favoured_moves {
            premium_hands::favour(values, choice);
        }
    }
}
