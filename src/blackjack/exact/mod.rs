//! The exact advisor: the recursion of Peytaví Machado (2018) over the unseen cards.
//!
//! Every value inside this module is in bets and taken before any peek, so one engine serves both
//! hole-card rules. See `Spot::refund` and `Basis` for the two places where they differ.

mod advice;
mod dealer;
mod edge;
mod lines;
mod optimal_split;
mod sheet;
mod split;
mod spot;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Appraisal, advise};
pub use dealer::{DealerOdds, DealerTable, Finish};
pub use edge::{RuleChange, edge, removal_effects, rule_changes};
pub use optimal_split::optimal_split;
pub(super) use {
    sheet::Sheet,
    split::{Policy, SplitHand},
    spot::{Basis, Spot},
};

/// Why a shoe cannot be valued.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("the shoe is too thin: a line of play could use its last card, so add cards to it")]
    Exhausted,
    #[error("the dealer is sure to have blackjack, so nothing follows the peek: add other cards to the shoe")]
    CertainBlackjack,
}
