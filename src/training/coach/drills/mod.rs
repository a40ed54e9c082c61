//! Drills: choosing the flash cards for a topic, and going through them.

mod drill;
mod exercise;
mod flashcard;
mod interest;
mod lessons;
mod plan;
mod planner;
mod questions;
mod syllabus;
mod today;
mod topic;

pub use drill::{Drill, GradedCard};
pub use exercise::{Exercise, Prompt};
pub use flashcard::{Flashcard, ReadingPage};
pub use plan::Exam;
pub use planner::DrillPlanner;
pub use syllabus::Syllabus;
pub use topic::{ChartPart, Topic};
