//! The strategy for one class of hand in one spot, and which actions it accepts as right.

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::poker::{Action, Game, Move};
use crate::setting::Choice;

/// The least frequency at which an action counts as part of a mixed strategy.
pub const MIN_MIXED_FREQUENCY: f64 = 0.05;

/// The least frequency of a move that is recommended. One of the four moves always has more.
const MIN_RECOMMENDED_FREQUENCY: f64 = 0.2;

/// The margin as a share of the pot, and its least value in big blinds. They were set by comparison
/// with full solvers; see `docs/poker-model.md`.
const MARGIN_WITH_FLOP: f64 = 0.01;
const MARGIN_IN_PUSH_FOLD: f64 = 0.003;
const MIN_MARGIN: f64 = 0.025;

/// What a hand's own margin grows by, as a share of what it gains over folding.
const MARGIN_PER_GAIN: f64 = 0.02;

/// The same for a small raise where a call is best, or a short stack's all-in where a check is. It was set
/// by comparison with full solvers.
const RAISE_OVER_CALL_MARGIN_PER_GAIN: f64 = 0.15;

/// How many times the usual margin a small raise has where an all-in is best. It was chosen by judgement.
const RAISE_OVER_SHOVE_MARGINS: f64 = 2.0;

/// What the margin grows by for a raise that is valued by a second solve. Two solutions that are about equally good may
/// share their EV out differently among the hands. It was chosen by judgement.
const OWN_SIZE_MARGIN_PER_GAIN: f64 = 0.15;

/// The most EV that an action can lose and still count as being as good as the best, in big blinds.
///
/// It is the model's uncertainty about its own values. That grows with the pot, and is least where
/// there is no betting after the flop.
pub fn margin(game: &Game, pot: f64) -> f64 {
    let share_of_pot = if game.is_exact() {
        0.0
    } else if game.house.push_fold {
        MARGIN_IN_PUSH_FOLD
    } else {
        MARGIN_WITH_FLOP
    };
    (share_of_pot * pot).max(MIN_MARGIN)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HandStrategy {
    /// The probability that the player's own earlier moves bring the hand to this spot.
    pub reach: f64,
    /// The hand's weight in the player's range: its reach divided by the greatest of any hand.
    pub weight: f64,
    /// The hand's showdown equity against the main opponent's range, or against any two cards if
    /// the player is first in.
    pub equity: f64,
    /// See [`margin`].
    pub(super) margin: f64,
    /// The pot that the player can win, in big blinds.
    pub(super) pot: f64,
    /// By [`Move::ALL`], with `None` for a move that is not on the menu.
    pub(super) moves: [Option<HandMove>; 4],
    /// What the equilibrium does with the hand, if this is a response to a style.
    pub(super) balanced: Option<BalancedPlay>,
    /// Whether a fold is right whatever its EV, by the [second opinion](super::prudent_fold) on a guess.
    pub is_fold_prudent: bool,
    /// Whether a raise is valued too roughly here to correct a player who calls at a profit.
    pub(super) may_call_at_any_profit: bool,
    /// For a pair that folds, whether each of [`Move::ALL`] is right with a lower pair. The solver can prefer
    /// a lower pair for the cards that it blocks, which is too fine a point to correct a player for.
    pub(super) is_right_for_lower_pair: [bool; 4],
}

/// How the equilibrium plays one hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BalancedPlay {
    main_move: Move,
    /// How it grades each of [`Move::ALL`]. A grade is kept as its index, since the cache would store its word.
    grades: [Option<u8>; 4],
    is_call_profitable: bool,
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

/// How often one hand makes one move, and the move's EV.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct HandMove {
    pub frequency: f64,
    pub value: f64,
}

impl HandStrategy {
    /// Each move on the menu, with its frequency and then its EV.
    pub fn moves(&self) -> impl Iterator<Item = (Move, f64, f64)> + Clone + use<> {
        self.menu()
            .map(|(choice, entry)| (choice, entry.frequency, entry.value))
    }

    /// The frequencies of folding, calling and raising.
    pub fn frequencies(&self) -> [f64; 3] {
        [Action::Fold, Action::Call, Action::Raise].map(|action| self.frequency(action))
    }

    /// The frequency of each of [`Move::ALL`].
    pub fn move_frequencies(&self) -> [f64; 4] {
        Move::ALL.map(|choice| self.move_frequency(choice).unwrap_or(0.0))
    }

    /// How often an action is taken, at any size.
    pub fn frequency(&self, action: Action) -> f64 {
        let mut total = 0.0;
        for (_, entry) in self.sizes_of(action) {
            total += entry.frequency;
        }
        total
    }

    /// How often exactly this move is made, or `None` if it is not on the menu.
    pub(super) fn move_frequency(&self, choice: Move) -> Option<f64> {
        self.moves[choice as usize].map(|entry| entry.frequency)
    }

    /// How often a move is the size that is chosen, when its action is taken.
    ///
    /// If the action is never taken or the move is not on the menu, the ordinary size is assumed.
    pub fn share_of_size(&self, choice: Move) -> f64 {
        let action_frequency = self.frequency(choice.action());
        if let Some(frequency) = self.move_frequency(choice)
            && action_frequency != 0.0
        {
            return frequency / action_frequency;
        }

        if choice == Move::Shove { 0.0 } else { 1.0 }
    }

    /// The size of an action that has the highest EV, or the ordinary size if it is not on the
    /// menu.
    pub fn best_move(&self, action: Action) -> Move {
        let best = self
            .sizes_of(action)
            .max_by(|(_, a), (_, b)| a.value.total_cmp(&b.value));
        best.map_or(action.into(), |(choice, _)| choice)
    }

    /// The EV that another strategy's mix of actions loses, judged by this strategy's values.
    pub fn gain_over(&self, other: &Self) -> f64 {
        Action::all()
            .map(|action| other.frequency(action) * self.ev_loss(action).unwrap_or(0.0))
            .sum()
    }

    /// The EV of an action at its best size, in big blinds, or `None` if it is not on the menu.
    ///
    /// It is the result of the whole hand, so chips that are already in the pot count as spent.
    pub fn value(&self, action: Action) -> Option<f64> {
        self.sizes_of(action)
            .map(|(_, entry)| entry.value)
            .reduce(f64::max)
    }

    /// The actions on the menu and their EVs, best first.
    pub fn ranked(&self) -> Vec<(Action, f64)> {
        let mut ranked: Vec<_> = Action::all()
            .filter_map(|action| Some((action, self.value(action)?)))
            .collect();
        ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        ranked
    }

    /// How much less an action is worth than the best one, or `None` if it is not on the menu.
    pub fn ev_loss(&self, action: Action) -> Option<f64> {
        self.ev_loss_of_move(self.best_move(action))
    }

    /// How much less a move is worth than the best one, or `None` if it is not on the menu.
    pub fn ev_loss_of_move(&self, choice: Move) -> Option<f64> {
        Some(self.best_value() - self.value_of_move(choice)?)
    }

    /// The EV of a move, or `None` if it is not on the menu.
    pub fn value_of_move(&self, choice: Move) -> Option<f64> {
        self.moves[choice as usize].map(|entry| entry.value)
    }

    pub fn best_value(&self) -> f64 {
        let values = self.menu().map(|(_, entry)| entry.value);
        values.fold(f64::MIN, f64::max)
    }

    /// The grade and the EV loss of a raise whose size is not on the menu, given its EV from a solve of
    /// its own. A wrong size costs at least `loss_as_habit`, since in that solve the weakest hands that
    /// raise only break even, however bad the size is.
    pub fn grade_own_size(&self, value: f64, loss_as_habit: f64) -> (Grade, f64) {
        let loss = self.best_value() - value;
        let margin = 2.0 * self.margin + OWN_SIZE_MARGIN_PER_GAIN * self.gain_over_folding();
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

    /// The equilibrium's move, if this is a response to a style.
    pub(super) fn balanced_move(&self) -> Option<Move> {
        self.balanced.map(|balanced| balanced.main_move)
    }

    /// The same, if the equilibrium would not accept the response's own move.
    pub fn balanced_move_if_adjusted(&self) -> Option<Move> {
        if self.is_balanced_play(self.main_move()) {
            return None;
        }
        self.balanced_move()
    }

    /// What a response gains over the equilibrium's move, against its opponents.
    pub(super) fn gain_over_balanced_move(&self) -> f64 {
        let balanced_move = self.balanced_move();
        let loss = balanced_move.and_then(|choice| self.ev_loss_of_move(choice));
        loss.unwrap_or(0.0)
    }

    /// The margin for one move. An all-in that earns more than a right raise is right too.
    fn margin_for(&self, choice: Move) -> f64 {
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

    /// The move to recommend. It is the one with the best EV among those that the solver often makes. If
    /// several of them are within the margin, it is the one that is made most.
    pub fn main_move(&self) -> Move {
        let usual_moves = self
            .menu()
            .filter(|(_, entry)| entry.frequency >= MIN_RECOMMENDED_FREQUENCY);
        let values = usual_moves.clone().map(|(_, entry)| entry.value);
        let least_value = values.fold(f64::MIN, f64::max) - self.hand_margin();

        let main = usual_moves
            .filter(|(_, entry)| entry.value >= least_value)
            .max_by(|(_, a), (_, b)| a.frequency.total_cmp(&b.frequency));
        main.map_or(Move::Fold, |(choice, _)| choice)
    }

    /// The spot's margin, widened for a hand that plays for much. Our values for such a hand depend
    /// more on the later betting, and so are less sure.
    fn hand_margin(&self) -> f64 {
        self.margin + MARGIN_PER_GAIN * self.gain_over_folding()
    }

    fn gain_over_folding(&self) -> f64 {
        let gain = self.best_value() - self.value(Action::Fold).unwrap_or(0.0);
        gain.max(0.0)
    }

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

    fn menu(&self) -> impl Iterator<Item = (Move, HandMove)> + Clone + use<> {
        Move::ALL
            .into_iter()
            .zip(self.moves)
            .filter_map(|(choice, entry)| Some((choice, entry?)))
    }

    /// The moves on the menu that are ways to take an action.
    fn sizes_of(&self, action: Action) -> impl Iterator<Item = (Move, HandMove)> {
        self.menu()
            .filter(move |(choice, _)| choice.action() == action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A hand with a frequency and an EV for a fold, a call and a raise, and a margin of about 0.1.
    fn hand(moves: [(f64, f64); 3]) -> HandStrategy {
        let [fold, call, raise] =
            moves.map(|(frequency, value)| Some(HandMove { frequency, value }));
        HandStrategy {
            reach: 1.0,
            weight: 1.0,
            equity: 0.5,
            margin: 0.1,
            pot: 10.0,
            moves: [fold, call, raise, None],
            balanced: None,
            is_fold_prudent: false,
            may_call_at_any_profit: false,
            is_right_for_lower_pair: [false; _],
        }
    }

    #[test]
    fn the_recommended_move_is_the_best_of_those_that_are_often_made() {
        let main_move = |call, raise| hand([(0.0, 0.0), call, raise]).main_move();
        assert_eq!(main_move((0.98, 1.0), (0.02, 1.25)), Move::Call);
        assert_eq!(main_move((0.6, 1.0), (0.4, 1.25)), Move::Raise);
        assert_eq!(main_move((0.6, 1.0), (0.4, 1.05)), Move::Call);
    }

    #[test]
    fn a_move_that_earns_more_than_the_recommended_one_is_never_corrected() {
        let hand = hand([(0.0, 0.0), (0.98, -0.05), (0.02, 0.2)]);
        assert_eq!(hand.main_move(), Move::Call);
        assert!(hand.accepts_move(Move::Fold));
    }
}
