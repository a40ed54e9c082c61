//! A second opinion on calling a deep all-in, for spots where the solver can only guess at the range.
//!
//! The solver's guess may be a few middling hands, against which a weak call looks right. Real players who
//! go all-in after an unusual line mostly hold the best hands, so a fold that is right against those stands.

use std::sync::LazyLock;

use crate::cards::Rank;
use crate::poker::solver::ranges::{OpponentRange, PerClass};
use crate::poker::{DecisionPoint, HandClass, Spot};

/// An all-in is deep if it costs this many big blinds to call. It was chosen by judgement.
const MIN_DEEP_CALL: f64 = 40.0;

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

/// The pot odds of a call, if the spot faces a deep all-in.
pub fn pot_odds(spot: Spot) -> Option<f64> {
    if !spot.is_facing_all_in() {
        return None;
    }
    let point = DecisionPoint::new(spot);
    (point.to_call().big_blinds() >= MIN_DEEP_CALL).then(|| point.pot_odds())
}

/// Whether a call at these pot odds would lose against the best hands.
pub fn loses_to_best_hands(class: HandClass, pot_odds: f64) -> bool {
    f64::from(EQUITY_AGAINST_BEST_HANDS[class]) < pot_odds
}
