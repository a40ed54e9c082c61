//! What the journal says about the player: totals, trends, leaks and the stage reached.

mod leaks;
mod learning_path;
mod mistake_record;
mod real_hands;
mod recent_answers;
mod record;
mod review_lists;
mod run_summary;
mod trend;

pub use leaks::Leak;
pub use learning_path::{LearningPath, Mastery, Stage};
pub use real_hands::{RealHands, RealLeak, StatCounts, Tendency};
pub use recent_answers::FULL_TABLE_OTHERS;
pub use record::{PlayerRecord, TrendSource};
pub use review_lists::ReviewList;
pub use run_summary::RunSummary;
pub use trend::{Totals, Trend};
