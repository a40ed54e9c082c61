//! Poker training: the pre-flop quiz, its verdicts and settings, and the grading of imported
//! hands.

mod dealer;
mod explanation;
mod grading;
mod grading_queue;
mod hand;
mod import;
mod question;
mod quiz;
mod reasons;
mod settings;
mod state;
mod verdict;
mod waiting;

pub use dealer::Dealer;
pub use explanation::Explanation;
pub use grading::Grader;
pub use grading_queue::GradingQueue;
pub use hand::QuizHand;
pub use import::{Import, KnownHands, UnreadFile};
pub use question::Question;
pub use quiz::Quiz;
pub use reasons::{describe_ending, describe_verdict};
pub use settings::{Dealing, QuizSettings, Seats, Spots, Standard, SystemChoice};
pub use state::PokerState;
pub use verdict::{GradedAttempt, GradedBy, GradedMoves, Origin, RecordedBet, Verdict};
