//! Poker training: the pre-flop quiz, its verdicts and settings, and the grading of imported
//! hands.

mod dealer;
mod explanation;
mod grading;
mod hand;
mod hand_facts;
mod import;
mod known_hands;
mod observation;
mod origin;
mod pool;
mod question;
mod quiz;
mod real_decision;
mod reasons;
mod settings;
mod state;
mod verdict;

pub use dealer::Dealer;
pub use explanation::Explanation;
pub use grading::Grader;
pub use hand::QuizHand;
pub use import::{Import, ImportSummary, UnreadFile};
pub use known_hands::KnownHands;
pub use observation::{ObservedHand, ObservedPlayer};
pub use origin::{Origin, Stake};
pub use pool::{Pool, PoolKind, StyleMix};
pub use question::Question;
pub use quiz::Quiz;
pub use reasons::{describe_ending, describe_verdict};
pub use settings::{Dealing, QuizSettings, Seats, Spots, Standard, SystemChoice};
pub use state::PokerState;
pub use verdict::{GradedAttempt, GradedBy, GradedMoves, RecordedBet, Verdict};
