//! The benefit of the doubt that TT+ and AK get, when a player decides whether to enter a pot.
//!
//! With large opens and a heavy rake, a great many hands are worth about nothing. Blockers alone would then
//! put K7s ahead of JJ, by less than the errors in our values of the flop. The constants were chosen by judgement.

use std::sync::LazyLock;

use super::move_values::MoveValues;
use crate::cards::Rank;
use crate::poker::solver::ranges::PerClass;
use crate::poker::{Betting, Game, HandClass, Move, Seat};

/// The most that is added to the value of a move, in big blinds.
const MAX_ALLOWANCE: f32 = 0.25;

/// No move is lifted to more than this many big blinds over a fold.
const MAX_LIFTED_GAIN: f32 = 0.1;

/// With a shorter stack than this, in big blinds, the values of the flop matter too little to be in doubt.
const MIN_STACK: f64 = 55.0;

static PREMIUM_HANDS: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| f32::from(is_premium(class))));

fn is_premium(class: HandClass) -> bool {
    if class.is_pair() {
        class.low() >= Rank::TEN
    } else {
        class.low() == Rank::KING
    }
}

/// The moves that get the allowance at a seat's turn. A limp never does.
pub fn favoured_moves(game: &Game, betting: &Betting, seat: Seat) -> &'static [Move] {
    let is_entering = betting.player(seat).matched.is_none() && !betting.can_check(seat);
    let is_deep = betting.effective_stack(seat).big_blinds() > MIN_STACK;
    if !is_entering || !is_deep || game.house.push_fold {
        return &[];
    }

    let may_raise = betting.min_raise(seat).is_some();
    match betting.raises {
        0 => &[Move::Raise],
        1 if !betting.is_raiser_all_in() && may_raise => &[Move::Call, Move::Raise],
        _ => &[],
    }
}

/// Lifts the premium hands' value for a move, where it is close to that of a fold.
pub fn favour(values: &mut MoveValues<'_>, choice: Move) {
    if !values.offers(choice) || !values.offers(Move::Fold) {
        return;
    }
    let allowances = values[choice].zip_with(&values[Move::Fold], |value, fold| {
        (fold + MAX_LIFTED_GAIN - value).clamp(0.0, MAX_ALLOWANCE)
    });
    values[choice].add_product(&allowances, &PREMIUM_HANDS);
}
