//! The fast engine: a shoe, a round and players that keep only what a simulation needs.
//!
//! The rules and the strategy are turned into look-up tables once, before any card is dealt. Many
//! tables are padded to a power of two and indexed with `%`, which compiles to a mask and spares
//! the bounds check.

pub mod branchless;
pub mod hand;
pub mod payoffs;
pub mod players;
pub mod round;
pub mod shoe;
pub mod states;
pub mod strategy_table;
