//! Drills: choosing the flash cards for a topic, and going through them.

mod dealing;
mod drill;
mod exam;
mod exercise;
mod flashcard;
mod lessons;
mod plan;
mod planner;
mod syllabus;
mod today;
mod topic;

pub use drill::{Drill, GradedCard};
pub use exam::Exam;
pub use exercise::{Exercise, Prompt};
pub use flashcard::{Flashcard, ReadingPage};
pub use planner::DrillPlanner;
pub use syllabus::{Syllabus, cells_in_play, chance_of_hand, is_tricky};
pub use topic::{Hands, Topic};
