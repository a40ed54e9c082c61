//! Verdicts in words. Every reason is made from the engines' own figures for the decision.

mod blackjack;
mod poker;

pub use poker::{poker_ending, poker_verdict};
