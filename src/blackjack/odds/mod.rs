//! The chance of each way that drawing cards can end, for many shoes at once.
//!
//! The chance of a sequence of cards depends on which cards come, and not on their order. That
//! turns a deep recursion into three flat steps:
//!
//! 1. `hands` lists every hand once, as a multiset of cards.
//! 2. `formula` compiles a drawing rule, such as the dealer's, to a short sum over those hands.
//! 3. `lanes` evaluates that sum for 16 shoes at a time, in vector registers.

mod bust;
mod formula;
mod hands;
mod lanes;

pub use bust::BustFormula;
pub use formula::{DrawDecision, OutcomeFormula};
pub use hands::{HANDS, HandId, ListedHand, PerHand};
