//! The fast engine: a shoe, a round and players that keep only what a simulation needs.
//!
//! The rules and the strategy are turned into look-up tables once, before any card is dealt. Many
//! tables are padded to a power of two and indexed with `%`, which compiles to a mask and spares
//! the bounds check.

mod branchless;
mod hand;
mod payoffs;
mod players;
mod round;
mod shoe;
mod signed_count;
mod states;
mod strategy_table;

pub use hand::{DrawReason, FastHand, MAX_HANDS, is_blackjack};
pub use payoffs::{BLACKJACK, BUST, CHARLIE, Payoffs, SURRENDERED, score_with_blackjack};
pub use players::{HitOrStandPlayer, PerfectPlayer, Player, never_bust_hits};
pub use round::{BoxHands, UNPLAYED_DEALER_TOTAL, dealer_needs_second_card, play_simple_round};
pub use shoe::FastShoe;
pub use signed_count::SignedCount;
pub use states::{ACE_BIT, DealerTable, STATES, state_of, total_of, two_card_state};
pub use strategy_table::StrategyTable;
