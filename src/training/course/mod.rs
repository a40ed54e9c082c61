//! The courses: short lessons, each of which gives a rule and its reason, and ends in a drill.

mod analysis;
mod learnt;
mod lesson;
mod teaching;

pub use analysis::{CountEffects, KnowledgeEv};
pub use learnt::LearntLessons;
pub use lesson::{CountLesson, Course, Lesson, PokerLesson};
pub use teaching::LessonText;
