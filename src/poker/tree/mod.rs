//! The betting tree: the few bets that the solver considers at each turn, and the spots that they lead to.

mod menu;
mod nearest;
mod node;
mod spot;
mod turn;

pub use menu::{MOST_IN_A_POT, Move, usual_raise};
pub use nearest::nearest;
pub use node::TreeNode;
pub use spot::{Facing, Spot};
pub use turn::Turn;
