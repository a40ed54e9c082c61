//! A move that was made before a subgame, and the range that it was made with.

use super::call_ranges::past_frequency;
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::Strategy;
use crate::poker::{Action, HandClass, Move, Seat};

/// The most of a range that may adapt to a new size, and how fast that share grows with the
/// [distance](crate::poker::tree::amounts_apart) between the sizes. The rest of the range stays as it
/// is, so that even a size that no hand would choose has a believable one. Both were chosen by
/// judgement.
pub const MAX_ADAPTING_SHARE: f32 = 0.75;
const ADAPTING_SHARE_PER_DISTANCE: f32 = 3.0;

/// The gain, in pots, over which a hand goes from never choosing the new size to always choosing it.
const INDIFFERENCE_IN_POTS: f32 = 0.02;

/// These make an adapting range move about a quarter of the way in the first iteration, and less in each
/// later one.
const STEP_SCALE: f32 = 3.0;
const STEP_DELAY: f32 = 10.0;

#[derive(Debug, Clone)]
pub struct PastMove {
    pub seat: Seat,
    pub choice: Move,
    /// How often each class makes the move.
    pub frequency: PerClass,
    /// Present if the move is a raise whose range is still to adapt.
    adaptation: Option<Adaptation>,
}

/// The solution hardly makes a raise, or lacks its size. Its range is partly the solution's, and partly
/// the hands that do better by it than by any other move.
#[derive(Debug, Clone)]
struct Adaptation {
    share: f32,
    /// How often each class raises to the nearest size.
    usual_frequency: PerClass,
    /// Each class's EV with the best of the other moves.
    alternative: PerClass,
    pot: f32,
}

impl PastMove {
    pub fn new(strategy: &Strategy, choice: Move) -> Self {
        Self {
            seat: strategy.spot.seat(),
            choice,
            frequency: past_frequency(strategy, choice),
            adaptation: None,
        }
    }

    /// Mixes in the hands that make a raise of any size. A solver keeps some sizes for a few hands, and
    /// real players are not so exact.
    pub fn with_share_of_all_raises(mut self, usual: &Strategy) -> Self {
        let all_raises =
            PerClass::from_fn(|hand| usual.for_hand(hand).frequency(Action::Raise) as f32);
        self.frequency.update_with(&all_raises, |own, any| {
            any + MAX_ADAPTING_SHARE * (own - any)
        });
        self
    }

    /// Widens the range by the hands with which another strategy makes the move.
    pub fn include_hands_of(&mut self, other: &Strategy) {
        let others = PerClass::from_fn(|hand| {
            other.for_hand(hand).move_frequencies()[self.choice as usize] as f32
        });
        self.frequency.update_with(&others, f32::max);
    }

    /// The same move by another seat.
    pub fn made_by(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    /// A raise whose size is some distance from that of `choice`.
    pub fn with_new_size(strategy: &Strategy, choice: Move, distance: f64) -> Self {
        let share = (ADAPTING_SHARE_PER_DISTANCE * distance as f32).min(MAX_ADAPTING_SHARE);
        Self::new(strategy, choice).adapting(strategy, share)
    }

    /// Lets a share of the range adapt, to the hands that do better by this move than by the other moves
    /// of `strategy`.
    pub fn adapting(mut self, strategy: &Strategy, share: f32) -> Self {
        let choice = self.choice;
        let best_alternative = |hand: HandClass| {
            let others = strategy
                .for_hand(hand)
                .moves()
                .filter(|&(other, ..)| other != choice);
            others
                .map(|(.., value)| value as f32)
                .fold(f32::MIN, f32::max)
        };

        self.adaptation = Some(Adaptation {
            share,
            usual_frequency: self.frequency.clone(),
            alternative: PerClass::from_fn(best_alternative),
            pot: strategy.pot as f32,
        });
        self
    }

    /// The move with its range fixed as it now is.
    pub fn settled(&self) -> Self {
        Self {
            adaptation: None,
            ..self.clone()
        }
    }

    /// Moves an adapting range towards the hands that gain by the move, given its `values`. The steps
    /// shrink, as in fictitious play.
    pub fn adapt(&mut self, values: &PerClass, iteration: u32) {
        let Some(adaptation) = &self.adaptation else {
            return;
        };
        let indifference = INDIFFERENCE_IN_POTS * adaptation.pot;
        let chosen = values.zip_with(&adaptation.alternative, |value, alternative| {
            (0.5 + (value - alternative) / indifference).clamp(0.0, 1.0)
        });
        let target = adaptation
            .usual_frequency
            .zip_with(&chosen, |usual, chosen| {
                usual + adaptation.share * (chosen - usual)
            });

        let step = STEP_SCALE / (iteration as f32 + STEP_DELAY);
        self.frequency
            .update_with(&target, |old, target| old + step * (target - old));
    }
}
