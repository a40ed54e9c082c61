//! The charges on raises whose value against a style is only a guess. The constants were chosen by judgement.

use super::move_values::MoveValues;
use crate::poker::solver::ranges::PerClass;
use crate::poker::{Action, Move};

/// How far such a raise is kept behind the move that it is compared with, in big blinds.
const GUESS_PENALTY: f32 = 0.5;

/// An all-in is large if it risks more than this many big blinds.
pub const MIN_LARGE_SHOVE: f64 = 55.0;

/// Keeps every ordinary raise but those with `value_hands` behind the better of a fold and a call.
///
/// It is for re-raising a tight or passive player, whose raise is a good hand. Our values of the flop credit a bluff with
/// making them give up as often as a balanced player would, which they do not.
pub fn charge_bluffs(values: &mut MoveValues<'_>, value_hands: &PerClass) {
    let best_other = values.best_of(|choice| choice.action() != Action::Raise);
    let charges = values[Move::Raise].zip_with(&best_other, |bluff, other| {
        (bluff - other).max(0.0) + GUESS_PENALTY
    });
    let bluffs = value_hands.map(|exempt| 1.0 - exempt);
    values[Move::Raise].add_scaled(-1.0, &charges.times(&bluffs));
}

/// Keeps a large all-in behind the ordinary raise, since no statistic says which hands a style calls it with.
pub fn charge_large_shove(values: &mut MoveValues<'_>) {
    if values.offers(Move::Raise) && values.offers(Move::Shove) {
        let most = values[Move::Raise].map(|raise| raise - GUESS_PENALTY);
        values[Move::Shove].update_with(&most, f32::min);
    }
}
