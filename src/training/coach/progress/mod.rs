//! What the journal says about the player: totals, trends, leaks and the stage reached.

mod hand_filter;
mod leaks;
mod learning_path;
mod mistake_record;
mod real_hands;
mod recent_answers;
mod record;
mod review_lists;
mod run_summary;
mod tendency;
mod tracker_stats;
mod trend;

pub use hand_filter::{Games, HandFilter};
pub use leaks::Leak;
pub use learning_path::{LearningPath, Mastery, Stage};
pub use real_hands::{MIN_LEAK_MISTAKES, Period, RealHands, RealLeak};
pub use recent_answers::FULL_TABLE_OTHERS;
pub use record::{PlayerRecord, TrendSource};
pub use review_lists::ReviewList;
pub use run_summary::RunSummary;
pub use tracker_stats::StatCounts;
pub use trend::{Totals, Trend};
