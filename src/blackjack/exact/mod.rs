//! The exact advisor: the recursion of Peytaví Machado (2018) over the unseen cards.
//!
//! Every value inside this module is in bets and taken before any peek, so one engine serves both
//! hole-card rules. See `Showing::refund` and `Basis` for the two places where they differ.

mod advice;
mod basis;
mod dealer;
mod edge;
mod hand_values;
mod optimal_split;
mod route;
mod second_hand;
mod showing;
mod split;

#[cfg(test)]
mod tests;
mod unplayable;

pub use advice::{ActionValue, Advice, advise};
pub(super) use basis::PeekCondition;
pub use dealer::{DealerOdds, DealerTable};
pub use edge::{RuleChange, edge, removal_effects, rule_changes};
pub(super) use hand_values::HandValues;
pub use optimal_split::optimal_split;
pub(super) use showing::UpCardContext;
pub(super) use split::{Policy, SplitHand};
pub use unplayable::Unplayable;
