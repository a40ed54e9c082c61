//! Blackjack training: the questions that the table asks, their verdicts, the settings for card
//! counting, and the checkout.

mod checkout;
mod count_advice;
mod count_answer;
mod explanation;
mod grading;
mod ledger;
mod play_summary;
mod pressure;
mod question;
mod reasons;
mod settings;
mod state;
mod verdict;

pub use checkout::{AnswerCount, Checkout, CheckoutResult, CheckoutSettings, CountCheck};
pub use count_advice::CountAdvice;
pub use count_answer::{CountAnswer, CountMethod, GradedBet, Skill};
pub use grading::{GradedAttempt, Hint};
pub use ledger::{Breakdown, Ledger, PendingBet};
pub use play_summary::{PlaySummary, QuestionKind, Tally};
pub use pressure::Pressure;
pub use question::{DealtCards, Question, Standard};
pub use settings::{CountDisplay, CountSettings, CountSpeed, IndexSet, StoredCountSetup};
pub use state::{BlackjackState, NewShoe};
pub use verdict::{Attempt, Verdict};
