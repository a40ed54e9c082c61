//! A second opinion on calling a deep all-in or a limper's re-raise, for spots where the solver can only guess
//! at the range.
//!
//! The solver's guess may be a few middling hands, against which a weak call looks right. Real players who
//! take such lines mostly hold the best hands, so a fold that is right against those stands.

use std::sync::LazyLock;

use crate::cards::Rank;
use crate::poker::solver::ranges::{OpponentRange, PerClass};
use crate::poker::{DecisionPoint, HandClass, Spot};

/// An all-in is deep if it costs this many big blinds to call. It was chosen by judgement.
const MIN_DEEP_CALL: f64 = 40.0;

/// A limper's re-raise is as telling from this price up. It too was chosen by judgement.
const MIN_CALL_OF_LIMPERS_RERAISE: f64 = 10.0;

/// Each class's equity against QQ+ and AK.
static EQUITY_AGAINST_BEST_HANDS: LazyLock<PerClass> = LazyLock::new(|| {
    let best_hands = PerClass::from_fn(|class| {
        let least_rank = if class.is_pair() {
            Rank::QUEEN
        } else {
            Rank::KING
        };
        f32::from(class.low() >= least_rank)
    });
    OpponentRange::new(&best_hands).equity().clone()
});

/// The pot odds of a call, if the spot faces a deep all-in or a limper's re-raise.
pub fn pot_odds(spot: Spot) -> Option<f64> {
    let min_call = if faces_limpers_reraise(spot) {
        MIN_CALL_OF_LIMPERS_RERAISE
    } else if spot.is_facing_all_in() {
        MIN_DEEP_CALL
    } else {
        return None;
    };
    let point = DecisionPoint::new(spot);
    (point.to_call().big_blinds() >= min_call).then(|| point.pot_odds())
}

/// The small blind limps with a wide range, and re-raises as a matter of course, so it does not count.
fn faces_limpers_reraise(spot: Spot) -> bool {
    let Some(raiser) = spot.last_raiser() else {
        return false;
    };
    let is_first_limper = spot.is_limped() && spot.first_to_enter() == Some(raiser);
    is_first_limper && raiser.players_behind() > 1
}

/// Whether a call at these pot odds would lose against the best hands.
pub fn loses_to_best_hands(class: HandClass, pot_odds: f64) -> bool {
    f64::from(EQUITY_AGAINST_BEST_HANDS[class]) < pot_odds
}
