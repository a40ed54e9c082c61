//! How much EV a move may lose and still be right.

use super::hand_strategy::HandStrategy;
use crate::poker::{Action, Game, Move};

/// The margin as a share of the pot, and its least value in big blinds. They were set by comparison
/// with full solvers; see `docs/poker-model.md`.
const MARGIN_WITH_FLOP: f64 = 0.01;
const MARGIN_IN_PUSH_FOLD: f64 = 0.003;
const MIN_MARGIN: f64 = 0.02;

/// The least that a chip counts for, as a multiple of the average chip. In a satellite, a safe stack's next chip
/// is worth nothing, but losing a large pot still costs much. It was chosen by judgement.
const MIN_CHIP_VALUE: f64 = 0.5;

/// What a hand's own margin grows by, as a share of what it gains over folding.
const MARGIN_PER_GAIN: f64 = 0.02;

/// The same for a small raise where a call is best, or a short stack's all-in where a check is. It was set
/// by comparison with full solvers.
const RAISE_OVER_CALL_MARGIN_PER_GAIN: f64 = 0.05;

/// How many times the usual margin a small raise has where an all-in is best. It was chosen by judgement.
const RAISE_OVER_SHOVE_MARGINS: f64 = 2.0;

/// How many times the usual margin a raise has if it is valued by a second solve, and what that grows by. Two
/// solutions that are about equally good may share their EV out differently among the hands. Both were chosen
/// by judgement.
const OWN_SIZE_MARGINS: f64 = 2.0;
const OWN_SIZE_MARGIN_PER_GAIN: f64 = 0.15;

/// The most EV that an action can lose and still count as being as good as the best, in big blinds.
///
/// It is the model's uncertainty about its own values. That grows with what the pot is worth to the
/// player, and is least where there is no betting after the flop.
pub fn margin(game: &Game, pot: f64, chip_value: f64) -> f64 {
    let share_of_pot = if game.is_exact() {
        0.0
    } else if game.house.push_fold {
        MARGIN_IN_PUSH_FOLD
    } else {
        MARGIN_WITH_FLOP
    };
    let pot_value = pot * chip_value.max(MIN_CHIP_VALUE);
    (share_of_pot * pot_value).max(MIN_MARGIN)
}

impl HandStrategy {
    /// The spot's margin, widened for a hand that plays for much. Our values for such a hand depend
    /// more on the later betting, and so are less sure.
    pub(super) fn hand_margin(&self) -> f64 {
        self.margin + MARGIN_PER_GAIN * self.gain_over_folding()
    }

    /// The margin for one move. An all-in that earns more than a right raise is right too.
    pub(super) fn margin_for(&self, choice: Move) -> f64 {
        let is_raise_within_margin = self
            .ev_loss_of_move(Move::Raise)
            .is_some_and(|loss| loss <= self.margin_for_raise());
        let shove_beats_raise = self.value_of_move(Move::Shove) >= self.value_of_move(Move::Raise);
        match choice {
            Move::Raise => self.margin_for_raise(),
            Move::Shove if is_raise_within_margin && shove_beats_raise => self.margin_for_raise(),
            _ => self.hand_margin(),
        }
    }

    /// A raise may have a wider margin, since it is compared with our values of the flop.
    fn margin_for_raise(&self) -> f64 {
        let is_best = |choice| self.value_of_move(choice) == Some(self.best_value());
        let is_all_in = self.value_of_move(Move::Shove).is_none();
        let can_check = self.value_of_move(Move::Fold).is_none();
        let is_small_raise = !is_all_in && !can_check;
        let is_shove_over_limp = is_all_in && can_check;

        if is_best(Move::Call) && (is_small_raise || is_shove_over_limp) {
            // Those values flatter slow play with a strong hand, where full solvers often raise.
            self.margin + RAISE_OVER_CALL_MARGIN_PER_GAIN * self.gain_over_folding()
        } else if is_best(Move::Shove) {
            RAISE_OVER_SHOVE_MARGINS * self.hand_margin()
        } else {
            self.hand_margin()
        }
    }

    /// The margin for a raise whose size is not on the menu.
    pub(super) fn margin_for_own_size(&self) -> f64 {
        OWN_SIZE_MARGINS * self.margin + OWN_SIZE_MARGIN_PER_GAIN * self.gain_over_folding()
    }

    fn gain_over_folding(&self) -> f64 {
        let gain = self.best_value() - self.value(Action::Fold).unwrap_or(0.0);
        gain.max(0.0)
    }
}
