//! One hand's part in a strategy, and which of its actions count as right.

use crate::poker::{Action, Game, Move};
use crate::setting::Choice;

/// How often an action must be taken to be part of a strategy.
pub const MIXED: f64 = 0.05;

/// The most big blinds that an action can give up and be as good as the best. It is the model's doubt about its own
/// values, which grows with the pot, and is least where no flop is played.
pub fn margin(game: &Game, pot: f64) -> f64 {
    let share_of_pot = match (game.is_exact(), game.is_push_fold()) {
        (true, _) => 0.0,
        (_, true) => 0.003,
        _ => 0.01,
    };
    (share_of_pot * pot).max(0.025)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HandStrategy {
    /// How often the hand gets to this spot, by the player's own earlier moves.
    pub reach: f64,
    /// The same, beside the hand that gets here most often.
    pub weight: f64,
    /// The hand's equity at a showdown against its chief rival's range, or against any two cards if it is first in.
    pub equity: f64,
    pub(super) margin: f64,
    /// How often each move is made and what it is worth, by [`Move::ALL`], or none where it is not on the menu.
    pub(super) moves: [Option<(f64, f64)>; 4],
}

impl HandStrategy {
    /// Each move on the menu, with how often it is made and what it is worth.
    pub fn moves(&self) -> impl Iterator<Item = (Move, f64, f64)> + Clone + use<> {
        Move::ALL
            .into_iter()
            .zip(self.moves)
            .filter_map(|(choice, made)| made.map(|(often, value)| (choice, often, value)))
    }

    pub fn frequencies(&self) -> [f64; 3] {
        [Action::Fold, Action::Call, Action::Raise].map(|action| self.frequency(action))
    }

    /// How often the action is taken, at any size.
    pub fn frequency(&self, action: Action) -> f64 {
        self.moves()
            .filter(|(choice, ..)| choice.action() == action)
            .fold(0.0, |sum, (_, often, _)| sum + often)
    }

    /// How often a move's action, when it is taken, is taken as that move.
    pub fn share_of_size(&self, choice: Move) -> f64 {
        match (self.frequency(choice.action()), self.moves[choice as usize]) {
            (0.0, _) | (_, None) => f64::from(choice != Move::Shove),
            (whole, Some((often, _))) => often / whole,
        }
    }

    /// The move that an action is best made as.
    pub fn best_move(&self, action: Action) -> Move {
        let sizes = self
            .moves()
            .filter(|(choice, ..)| choice.action() == action);
        sizes
            .max_by(|a, b| a.2.total_cmp(&b.2))
            .map_or(Move::ALL[action as usize], |(choice, ..)| choice)
    }

    /// What this play gains over another's mix of actions, by its own values.
    pub fn gain_over(&self, other: &Self) -> f64 {
        Action::all()
            .map(|action| other.frequency(action) * self.ev_loss(action).unwrap_or(0.0))
            .sum()
    }

    /// Whether it moves all-in more often than it makes a smaller raise.
    pub fn goes_all_in(&self) -> bool {
        let [raise, shove] = [Move::Raise, Move::Shove]
            .map(|choice| self.moves[choice as usize].map(|(often, _)| often));
        shove > raise
    }

    /// The average result of the whole hand at the action's best size, in big blinds, counting what is already in the
    /// pot as spent.
    pub fn value(&self, action: Action) -> Option<f64> {
        self.moves()
            .filter(|(choice, ..)| choice.action() == action)
            .map(|(.., value)| value)
            .reduce(f64::max)
    }

    /// The actions and their values, best first.
    pub fn ranked(&self) -> Vec<(Action, f64)> {
        let mut ranked: Vec<_> = Action::all()
            .filter_map(|action| Some((action, self.value(action)?)))
            .collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// How much less an action is worth than the best one.
    pub fn ev_loss(&self, action: Action) -> Option<f64> {
        Some(
            self.moves()
                .map(|(.., value)| value)
                .fold(f64::MIN, f64::max)
                - self.value(action)?,
        )
    }

    /// Whether an action is right: the model cannot tell it from the best, or the solution mixes it in.
    pub fn accepts(&self, action: Action) -> bool {
        self.ev_loss(action)
            .is_some_and(|shortfall| shortfall <= self.margin || self.frequency(action) >= MIXED)
    }

    /// The same play, with values that may be out by this many more big blinds.
    #[must_use]
    pub fn doubted(self, doubt: f64) -> Self {
        Self {
            margin: self.margin + doubt,
            ..self
        }
    }

    pub fn accepted(self) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&action| self.accepts(action))
    }

    pub fn is_close(&self) -> bool {
        self.accepted().count() > 1
    }
}
