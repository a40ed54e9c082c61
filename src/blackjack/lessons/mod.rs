//! The chart as a few rules of thumb, in the order of what each one earns.

mod ranker;
mod section;
#[cfg(test)]
mod tests;
mod wording;

pub use ranker::{LessonRanker, RuleOfThumb};
pub use section::ChartSection;
