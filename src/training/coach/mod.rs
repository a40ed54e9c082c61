//! The coach: what the player knows, what to ask next, and how they are getting on.
//!
//! A [`Record`] is nothing but the journal's decisions, taken in order, so it can always be made again.

mod drills;
mod progress;
mod scheduling;
#[cfg(test)]
mod tests;

pub use drills::{
    Drill, Exam, Exercise, Flashcard, Hands, Outcome, Planner, Prompt, Reading, Syllabus, Topic,
};
pub use progress::{
    FULL_TABLE, Leak, Mastery, Path, Rate, RealHands, RealLeak, Record, ReviewList, Sitting,
    Source, Stage, Tendency, Totals, Trend,
};
pub use scheduling::{CurrentGames, Item, ItemHistory, LeakState};
