//! Solves an abstraction of the game after the flop, to measure equity realisation.
//!
//! The result is the table in `assets/flops.txt`. It gives each hand's *premium*, which is what it
//! wins beyond its showdown equity, and the pre-flop solver values its leaves by that.
//!
//! A player sees their hand only as a bucket and the board only as a type, so the regrets from one
//! board carry over to the next. Eight pots are solved at once, one in each lane of a SIMD vector.
//! `docs/poker-model.md` describes the model.

mod abstraction;
mod batch;
mod board_ranges;
mod boards;
mod cfr;
mod flop_table;
mod lanes;
mod pots;
mod runout;
#[cfg(test)]
mod tests;
mod tree;

pub use flop_table::{HEADING, run_benchmark, solve_pots};
