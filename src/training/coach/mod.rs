//! The coach: what the player knows, what to ask next, and how they are getting on.
//!
//! It saves nothing of its own. A [`Record`] is the journal's decisions, taken in order.

mod archive;
mod drill;
mod exercise;
mod flashcard;
mod item;
mod memory;
mod planner;
mod record;
mod sitting;
mod stage;
mod standing;
mod syllabus;
#[cfg(test)]
mod tests;
mod trend;

pub use archive::Shelf;
pub use drill::{Drill, Outcome};
pub use exercise::{CountAnswer, Exercise, Prompt, Skill};
pub use flashcard::Flashcard;
pub use item::{Games, Item};
pub use planner::{Hands, Planner, Topic};
pub use record::{Record, Source};
pub use sitting::Sitting;
pub use stage::Stage;
pub use standing::{Standing, State};
pub use syllabus::Syllabus;
pub use trend::{Totals, Trend};
