//! The strategy for one class of hand in one spot, with the EV of each move.

use serde::{Deserialize, Serialize};

use crate::poker::{Action, Move};
use crate::setting::Choice;

/// The least frequency of a move that is recommended. One of the four moves always has more.
const MIN_RECOMMENDED_FREQUENCY: f64 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HandStrategy {
    /// The probability that the player's own earlier moves bring the hand to this spot.
    pub reach: f64,
    /// The hand's weight in the player's range: its reach divided by the greatest of any hand.
    pub weight: f64,
    /// The hand's showdown equity against the main opponent's range, or against any two cards if
    /// the player is first in.
    pub equity: f64,
    /// See [`margin`](super::margin::margin).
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
    pub main_move: Move,
    /// How it grades each of [`Move::ALL`]. A grade is kept as its index, since the cache would store its word.
    pub grades: [Option<u8>; 4],
    pub is_call_profitable: bool,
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

    pub(super) fn menu(&self) -> impl Iterator<Item = (Move, HandMove)> + Clone + use<> {
        Move::ALL
            .into_iter()
            .zip(self.moves)
            .filter_map(|(choice, entry)| Some((choice, entry?)))
    }

    /// The moves on the menu that are ways to take an action.
    pub(super) fn sizes_of(&self, action: Action) -> impl Iterator<Item = (Move, HandMove)> {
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
