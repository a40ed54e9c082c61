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
    ChartPart, Drill, DrillPlanner, Exam, Exercise, Flashcard, GradedCard, Prompt, ReadingPage,
    Syllabus, Topic,
};
pub use progress::{
    FULL_TABLE_OTHERS, Games, HandFilter, Leak, LearningPath, MIN_LEAK_MISTAKES, Mastery, Period,
    PlayerRecord, RealHands, RealLeak, ReviewList, RunSummary, Stage, StatCounts, Totals, Trend,
    TrendSource,
};
pub use scheduling::{CurrentGames, Item, ItemHistory, LeakState};
