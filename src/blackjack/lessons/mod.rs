//! The chart as a few rules of thumb, in the order of what each one earns.

mod idea;
mod primer;
#[cfg(test)]
mod tests;
mod wording;

pub use idea::ChartSection;
pub use primer::{LessonRanker, RuleOfThumb};
