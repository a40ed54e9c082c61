//! Blackjack training: the questions that the table asks, their verdicts, and the counter's settings and checkout.

mod checkout;
mod count_answer;
mod counting;
mod grading;
mod ledger;
mod question;
mod reasons;
mod round_summary;

pub use checkout::{Answers, Checkout, CheckoutResult, Conditions, CountCheck};
pub use count_answer::{CountAnswer, CountMethod, Skill, Wager};
pub use counting::{Count, CountDisplay, CountSettings, CountSpeed, IndexSet, SetAside};
pub use grading::{Grade, Hint};
pub use ledger::{Breakdown, Ledger, Stake};
pub use question::{Attempt, Faces, Problem, Standard, Verdict};
pub use round_summary::{Part, Stint, Tally};
