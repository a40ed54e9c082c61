//! A reduced game after the flop, which is solved to learn what each hand makes of a pot.
//!
//! Players see their hand only as a bucket, and the board only as a type, so what is learnt on one board carries over
//! to the next. Eight pots are played at once, one in each lane of a vector.

mod batch;
mod boards;
mod buckets;
mod deal;
mod lanes;
mod play;
mod pots;
mod study;
#[cfg(test)]
mod tests;
mod tree;

pub use study::{HEADING, study, trial};
