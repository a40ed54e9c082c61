//! Practice: what the player is asked, how the answers are graded, and the session that holds it all.

mod counting;
mod decision;
mod grading;
mod marking;
mod quiz;
mod quiz_settings;
mod score;
mod session;
mod settings;

pub use counting::{CountDisplay, CountSettings, IndexSet, Wager};
pub use decision::{Attempt, Circumstances, Decision, QuizAnswer, Verdict};
pub use grading::{Hint, Standard};
pub use marking::{Mark, Panel};
pub use quiz::{Question, Quiz};
pub use quiz_settings::{Judge, QuizSettings, Seats, Spots, SystemChoice};
pub use score::Score;
pub use session::{NewShoe, Session};
pub use settings::{Hints, Settings};
