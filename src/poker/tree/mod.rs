//! The solver's betting tree: the few bets that it considers at each turn, which lines it has room
//! for, and how alike two spots are.

mod decision_point;
mod menu;
mod nearest;
mod node;
mod prior;
mod rounding;

pub use decision_point::DecisionPoint;
pub use menu::{Menu, amounts_apart};
pub use nearest::{distance, with_nearest_sizes};
pub use node::TreeNode;
pub use rounding::{rounded, with_deep_stacks_rounded, with_limps_for};
