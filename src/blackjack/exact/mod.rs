//! The exact advisor: the recursion of Peytaví Machado (2018) over the unseen cards.
//!
//! An EV here is an expected result in bets. To follow the method, read the files in this order:
//!
//! 1. `dealer` gives the chance of each dealer total, and so the EV of standing.
//! 2. `hand_values` gives the EVs of hitting and doubling, by dynamic programming over all hands.
//! 3. `split` writes a split, resplits included, as a weighted sum of single hands.
//! 4. `advice` and `edge` put these together, for one decision and for a whole round.
//!
//! `optimal_split` is a separate, slower calculation that plays two split hands jointly.
//!
//! Inside the engine the dealer has no hole card, and a dealer blackjack takes every stake. Two
//! corrections then give the other hole-card rules: `UpCardContext::refund` returns the stakes that
//! doubling and splitting added, and `PeekCondition` conditions a result on the dealer's peek.

mod advice;
mod all_bust;
mod context;
mod dealer;
mod edge;
mod hand_values;
mod optimal_split;
mod peek;
mod reached_hands;
mod rule_changes;
mod second_hand;
mod second_hand_states;
mod split;
#[cfg(test)]
mod tests;
mod unplayable;

pub use advice::{ActionValue, Advice, advise};
pub(super) use context::UpCardContext;
pub use dealer::{DealerOdds, DealerTable};
pub use edge::{edge, removal_effects};
pub(super) use hand_values::HandValues;
pub use optimal_split::optimal_split;
pub(super) use peek::PeekCondition;
pub use rule_changes::{RuleChange, rule_changes};
pub(super) use split::{Policy, SplitHand};
pub use unplayable::UnplayableError;
