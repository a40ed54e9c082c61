//! Poker training: the pre-flop quiz, its verdicts and settings, and the grading of imported
//! hands.

mod dealer;
mod grading;
mod grading_queue;
mod hand;
mod import;
mod quiz;
mod reasons;
mod settings;
mod state;
mod verdict;
mod waiting;

pub use dealer::Dealer;
pub use grading::Grader;
pub use grading_queue::GradingQueue;
pub use hand::Hand;
pub use import::{Import, KnownHands, UnreadFile};
pub use quiz::{Question, Quiz};
pub use reasons::{poker_ending, poker_verdict};
pub use settings::{Dealing, QuizSettings, Seats, Spots, Standard, SystemChoice};
pub use state::PokerState;
pub use verdict::{GradedAttempt, GradedBy, Origin, RecordedBet, Verdict};
