//! The coach: what the player knows, what to ask next, and how they are getting on.
//!
//! A [`Record`] is nothing but the journal's decisions, taken in order, so it can always be made again.

mod archive;
mod dealing;
mod drill;
mod exam;
mod exercise;
mod flashcard;
mod form;
mod item;
mod item_history;
mod leaks;
mod lessons;
mod memory;
mod path;
mod plan;
mod planner;
mod real_hands;
mod record;
mod sitting;
mod slip_record;
mod syllabus;
#[cfg(test)]
mod tests;
mod today;
mod topic;
mod trend;

pub use archive::ReviewList;
pub use drill::{Drill, Outcome};
pub use exam::Exam;
pub use exercise::{Exercise, Prompt};
pub use flashcard::{Flashcard, Reading};
pub use form::FULL_TABLE;
pub use item::{CurrentGames, Item};
pub use item_history::{ItemHistory, LeakState};
pub use leaks::Leak;
pub use path::{Mastery, Path, Stage};
pub use planner::Planner;
pub use real_hands::{Rate, RealHands, RealLeak, Tendency};
pub use record::{Record, Source};
pub use sitting::Sitting;
pub use syllabus::Syllabus;
pub use topic::{Hands, Topic};
pub use trend::{Totals, Trend};
