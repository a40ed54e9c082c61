//! The coach: what the player knows, what to ask next, and how they are getting on.
//!
//! A [`PlayerRecord`] depends only on the journal's decisions and their order, so it can always be
//! rebuilt from the journal.

mod chart_cells;
mod drills;
mod progress;
mod scheduling;
#[cfg(test)]
mod tests;

pub use drills::{
    Drill, DrillPlanner, Exam, Exercise, Flashcard, GradedCard, Hands, Prompt, ReadingPage,
    Syllabus, Topic,
};
pub use progress::{
    FULL_TABLE, Leak, LearningPath, Mastery, PlayerRecord, Rate, RealHands, RealLeak, ReviewList,
    RunSummary, Source, Stage, Tendency, Totals, Trend,
};
pub use scheduling::{CurrentGames, Item, ItemHistory, LeakState};
