//! Which moves are right with a hand, and how bad the others are.

use super::grade::Grade;
use super::hand_strategy::{BalancedPlay, HandStrategy};
use crate::poker::{Action, Move};
use crate::setting::Choice;

/// The least frequency at which an action counts as part of a mixed strategy.
pub const MIN_MIXED_FREQUENCY: f64 = 0.05;

impl HandStrategy {
    pub fn accepts_move(&self, choice: Move) -> bool {
        self.grade(choice) == Some(Grade::Right)
    }

    /// Whether an action is right at some size.
    pub fn accepts(&self, action: Action) -> bool {
        self.sizes_of(action)
            .any(|(choice, _)| self.accepts_move(choice))
    }

    /// The actions that are right.
    pub fn accepted(self) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&action| self.accepts(action))
    }

    /// Whether more than one action is right.
    pub fn is_close(&self) -> bool {
        self.accepted().count() > 1
    }

    /// The grade and the EV loss of a raise whose size is not on the menu, given its EV from a solve of
    /// its own. A wrong size costs at least `loss_as_habit`, since in that solve the weakest hands that
    /// raise only break even, however bad the size is.
    pub fn grade_own_size(&self, value: f64, loss_as_habit: f64) -> (Grade, f64) {
        let loss = self.best_value() - value;
        let margin = self.margin_for_own_size();
        if loss <= margin {
            (Grade::Right, 0.0)
        } else {
            let loss = loss.max(loss_as_habit);
            (Grade::of_miss(loss, margin, self.pot), loss)
        }
    }

    /// The grade of a move, or `None` if it is not on the menu. Against a style, a move is graded no more
    /// harshly than the equilibrium would grade it, unless it is a blunder that was easy to avoid.
    pub fn grade(&self, choice: Move) -> Option<Grade> {
        let loss = self.ev_loss_of_move(choice)?;
        if self.is_right(choice, loss) {
            return Some(Grade::Right);
        }

        let miss = Grade::of_miss(loss, self.margin_for(choice), self.pot);
        if miss != Grade::Blunder && self.is_excused(choice) {
            return Some(Grade::Right);
        }

        let Some(balanced) = self.balanced_grade(choice) else {
            return Some(miss);
        };
        if miss == Grade::Blunder && self.has_safe_alternative_to(choice) {
            return Some(balanced.max(Grade::Mistake));
        }
        Some(balanced.min(miss))
    }

    /// Whether a move that loses `loss` is right: it is within the margin of the best, the solution mixes it in,
    /// it earns as much as the recommended move, or it is a prudent fold or a sound call.
    fn is_right(&self, choice: Move, loss: f64) -> bool {
        let is_mixed_in = self.move_frequency(choice) >= Some(MIN_MIXED_FREQUENCY);
        let matches_advice = self.value_of_move(choice) >= self.value_of_move(self.main_move());
        if loss <= self.margin_for(choice) || is_mixed_in || matches_advice {
            return true;
        }
        match choice {
            Move::Fold => self.is_fold_prudent,
            Move::Call => self.is_call_sound(),
            Move::Raise | Move::Shove => false,
        }
    }

    /// Whether it would be too fine a point to correct a move. It is right with a lower pair, or it is a call
    /// that would be sound if the opponents were balanced.
    fn is_excused(&self, choice: Move) -> bool {
        let is_profitable_if_balanced = self.balanced.is_some_and(|play| play.is_call_profitable);
        let is_sound_if_balanced = self.may_call_at_any_profit && is_profitable_if_balanced;
        self.is_right_for_lower_pair[choice as usize]
            || (choice == Move::Call && is_sound_if_balanced)
    }

    /// Whether the player could have avoided this move at no risk: one that loses at most half as much is right
    /// against balanced players too. The equilibrium's own main move is excused, unless it is a fold.
    ///
    /// A prudent fold is always a safe alternative, since the equilibrium's play there rests on a guess.
    fn has_safe_alternative_to(&self, choice: Move) -> bool {
        if choice != Move::Fold && self.is_fold_prudent {
            return true;
        }
        if choice != Move::Fold && self.balanced_move() == Some(choice) {
            return false;
        }
        let half_of_loss = self.ev_loss_of_move(choice).map(|loss| loss / 2.0);
        self.menu().any(|(other, _)| {
            self.is_balanced_play(other) && self.ev_loss_of_move(other) <= half_of_loss
        })
    }

    /// How the equilibrium grades a move, if this is a response to a style.
    fn balanced_grade(&self, choice: Move) -> Option<Grade> {
        let index = self.balanced?.grades[choice as usize]?;
        Grade::all().nth(index.into())
    }

    /// Whether a call earns more than a fold, in a spot where that is enough to make it right.
    fn is_call_sound(&self) -> bool {
        self.is_call_profitable() && (self.may_call_at_any_profit || self.accepts_move(Move::Fold))
    }

    fn is_call_profitable(&self) -> bool {
        match (self.value(Action::Call), self.value(Action::Fold)) {
            (Some(call), Some(fold)) => call > fold,
            // A check costs nothing.
            (Some(_), None) => true,
            (None, _) => false,
        }
    }

    /// Whether this is a response to a style, and the equilibrium accepts the move.
    pub fn is_balanced_play(&self, choice: Move) -> bool {
        self.balanced_grade(choice) == Some(Grade::Right)
    }

    /// Whether a move is right by this strategy's own values. One that is right only as the equilibrium's
    /// play, or as a call at some profit, costs something.
    pub fn is_near_best(&self, choice: Move) -> bool {
        self.on_its_own().accepts_move(choice)
    }

    fn on_its_own(&self) -> Self {
        Self {
            balanced: None,
            may_call_at_any_profit: false,
            ..*self
        }
    }
}

impl From<HandStrategy> for BalancedPlay {
    fn from(hand: HandStrategy) -> Self {
        let grade_index = |choice| hand.on_its_own().grade(choice).map(|grade| grade as u8);
        Self {
            main_move: hand.main_move(),
            grades: Move::ALL.map(grade_index),
            is_call_profitable: hand.is_call_profitable(),
        }
    }
}
