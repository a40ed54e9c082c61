//! The solver's betting tree: the few bets that it considers at each turn, and how a real spot is
//! looked up in it.

mod decision_point;
mod menu;
mod nearest;
mod node;

pub use decision_point::DecisionPoint;
#[cfg(test)]
pub use menu::MAX_PLAYERS_IN_POT;
pub use menu::Menu;
pub use nearest::nearest;
pub use node::TreeNode;
