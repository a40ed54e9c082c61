//! What the journal says about the player: totals, trends, leaks and the stage reached.

mod archive;
mod leaks;
mod mistake_record;
mod path;
mod real_hands;
mod recent_answers;
mod record;
mod run_summary;
mod trend;

pub use archive::ReviewList;
pub use leaks::Leak;
pub use path::{LearningPath, Mastery, Stage};
pub use real_hands::{Rate, RealHands, RealLeak, Tendency};
pub use recent_answers::FULL_TABLE;
pub use record::{PlayerRecord, Source};
pub use run_summary::RunSummary;
pub use trend::{Totals, Trend};
