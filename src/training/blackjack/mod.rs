//! Blackjack training: the questions that the table asks, their verdicts, and the counter's settings and checkout.

mod checkout;
mod count_answer;
mod counting;
mod grading;
mod ledger;
mod question;
mod reasons;
mod round_summary;
mod state;

pub use checkout::{Answers, Checkout, CheckoutResult, Conditions, CountCheck};
pub use count_answer::{CountAnswer, CountMethod, GradedBet, Skill};
pub use counting::{
    CountAdvice, CountDisplay, CountSettings, CountSpeed, IndexSet, StoredCountSetup,
};
pub use grading::{GradedAttempt, Hint};
pub use ledger::{Breakdown, Ledger, Stake};
pub use question::{Attempt, DealtCards, Question, Standard, Verdict};
pub use round_summary::{Part, PlaySummary, Tally};
pub use state::{BlackjackState, NewShoe};
