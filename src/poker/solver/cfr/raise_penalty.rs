//! The charges on raises whose value at a real table is only a guess. The constants were chosen by judgement.

use std::sync::LazyLock;

use super::move_values::MoveValues;
use crate::poker::solver::ranges::PerClass;
use crate::poker::{Action, Betting, Game, Move, Seat};

/// A stack of more than this many big blinds is deep.
const MIN_DEEP_STACK: f64 = 55.0;

/// A stack of more than this many big blinds is very deep.
const MIN_VERY_DEEP_STACK: f64 = 125.0;

/// A deep all-in is oversized if it risks more than this many pots.
const MIN_OVERSIZED_SHOVE_IN_POTS: f64 = 8.0;

/// What an oversized all-in is charged, as a share of what it risks.
const OVERSIZED_SHOVE_PENALTY: f64 = 0.02;

/// The least by which a raise that is not advised is kept behind the move that it is compared with, in big blinds.
const MIN_GAP: f32 = 0.5;

/// For more than this many big blinds, real players go all-in over a re-raise only with KK+.
const MIN_STACK_FOR_KINGS_ONLY: f64 = 200.0;

static KINGS_OR_BETTER: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| f32::from(class.is_kings_or_better())));

/// What the raises at one decision are charged.
#[derive(Debug, Clone, Copy)]
pub struct RaisePenalty {
    /// See [`oversized_shove_penalty`].
    oversized_shove: f32,
    /// How far a raise that is not advised is kept behind. It is at least the margin, so that the raise is
    /// never mixed in.
    gap: f32,
    is_deep: bool,
    is_shove_for_kings_only: bool,
}

impl RaisePenalty {
    pub fn of(game: &Game, betting: &Betting, seat: Seat, margin: f64) -> Self {
        let stack = betting.effective_stack(seat).big_blinds();
        let faces_reraise = betting.raises >= 2 && !game.house.push_fold;
        Self {
            oversized_shove: oversized_shove_penalty(game, betting, seat),
            gap: MIN_GAP.max(margin as f32),
            is_deep: stack > MIN_DEEP_STACK,
            is_shove_for_kings_only: faces_reraise && stack > MIN_STACK_FOR_KINGS_ONLY,
        }
    }

    #[inline(always)]
    pub fn charge_oversized_shove(self, values: &mut MoveValues<'_>) {
        if self.oversized_shove > 0.0 && values.offers(Move::Shove) {
            values[Move::Shove].add_scaled(-self.oversized_shove, &PerClass::ONE);
        }
    }

    /// The model's 4-bets and 5-bets have far more bluffs than real players' do. Without this charge, it would
    /// answer them by going all-in for 250 big blinds with JJ.
    #[inline(always)]
    pub fn charge_shove_without_kings(self, values: &mut MoveValues<'_>) {
        if !self.is_shove_for_kings_only {
            return;
        }
        if values.offers(Move::Shove) {
            self.charge_bluffs(values, Move::Shove, &KINGS_OR_BETTER);
        } else if values.offers(Move::Raise) {
            // Where the all-in is the only raise, it counts as the ordinary one.
            self.charge_bluffs(values, Move::Raise, &KINGS_OR_BETTER);
        }
    }

    /// `value_hands` are the only hands that may re-raise the style, if it is tight or passive.
    pub fn charge_against_style(self, values: &mut MoveValues<'_>, value_hands: Option<&PerClass>) {
        // Such a player has raised a good hand. Our values of the flop credit a bluff with making them give
        // up as often as a balanced player would, which they do not.
        if let Some(value_hands) = value_hands {
            self.charge_bluffs(values, Move::Raise, value_hands);
        }

        // No statistic says which hands a style calls a deep all-in with.
        if self.is_deep && values.offers(Move::Raise) && values.offers(Move::Shove) {
            let most = values[Move::Raise].map(|raise| raise - self.gap);
            values[Move::Shove].update_with(&most, f32::min);
        }
    }

    /// Keeps a raise behind the better of a fold and a call, for every class but the `value_hands`.
    fn charge_bluffs(self, values: &mut MoveValues<'_>, raise: Move, value_hands: &PerClass) {
        let best_other = values.best_of(|choice| choice.action() != Action::Raise);
        let charges = values[raise].zip_with(&best_other, |bluff, other| {
            (bluff - other).max(0.0) + self.gap
        });
        let bluffs = value_hands.map(|exempt| 1.0 - exempt);
        values[raise].add_scaled(-1.0, &charges.times(&bluffs));
    }
}

/// What an all-in by this seat is charged, in big blinds. An oversized one pays only while those who have called
/// almost never hold the best hands, which is truer of the model than of real players.
///
/// With a very deep stack it is charged even if nobody has called, except in a real hand.
fn oversized_shove_penalty(game: &Game, betting: &Betting, seat: Seat) -> f32 {
    let risked = betting.effective_stack(seat).big_blinds();
    let least_oversized =
        MIN_DEEP_STACK.max(MIN_OVERSIZED_SHOVE_IN_POTS * betting.pot().big_blinds());
    let has_callers = betting.callers(seat) > 0;
    let is_very_deep = risked > MIN_VERY_DEEP_STACK && !game.is_real_table();
    if (has_callers || is_very_deep) && risked > least_oversized && !game.house.push_fold {
        (OVERSIZED_SHOVE_PENALTY * risked) as f32
    } else {
        0.0
    }
}
