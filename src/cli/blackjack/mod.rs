//! The blackjack commands, and the flags that they share.

pub mod advise;
pub mod chart;
mod counting_flags;
pub mod dealer;
pub mod edge;
pub mod indices;
pub mod lessons;
pub mod plan;
mod rule_flags;
pub mod scores;
pub mod side_bets;
pub mod simulate;
pub mod systems;
pub mod threshold;
mod trip_flags;

pub use counting_flags::MethodFlags;
pub use rule_flags::{RuleFlags, RulesAndShoe};
