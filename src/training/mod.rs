//! Practice: what the player is asked, how the answers are graded, and the session that holds it all.

pub mod coach;
mod counting;
mod decision;
mod grading;
mod ledger;
mod marking;
mod quiz;
mod quiz_settings;
mod reasons;
mod score;
mod session;
mod settings;
mod stopwatch;

pub use counting::{Count, CountDisplay, CountSettings, IndexSet, Wager};
pub use decision::{Attempt, Circumstances, Decision, Discipline, Problem, QuizAnswer, Verdict};
pub use grading::{Grade, Hint, Standard};
pub use ledger::{Ledger, Split, Stake};
pub use marking::{Mark, Panel};
pub use quiz::{Question, Quiz};
pub use quiz_settings::{Judge, QuizSettings, Seats, Spots, SystemChoice};
pub use reasons::poker_verdict;
pub use score::Score;
pub use session::{NewShoe, Session};
pub use settings::{Glyphs, Hints, Pace, Settings, Theme};
pub use stopwatch::{Attention, Stopwatch};
