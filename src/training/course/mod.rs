//! The courses: short lessons, each of which gives a rule and its reason, and ends in a drill.

mod analysis;
mod learnt;
mod lesson;
mod lesson_text;

pub use analysis::{CountEffects, KnowledgeEv};
pub use learnt::LearntLessons;
pub use lesson::{CountLesson, Course, Lesson, PokerLesson};
pub use lesson_text::LessonText;
