//! The screens. Each has a folder, with its own state, keys, jobs and drawing.

mod charts;
mod drills;
mod lab;
mod poker;
mod progress;
mod tab;
mod table;

use crate::training::Session;
pub use tab::Tab;

// The screens' own jobs, which the tests tell apart by type.
#[cfg(test)]
pub use {
    charts::{RemovalEffects, RuleChanges},
    drills::{StudyCount, ValueGame},
    lab::{MeasureGame, PlayOn, PriceSlips, Sweep},
    poker::CountHands,
    table::Simulate,
};

/// Creates every screen, in the order of the tab bar.
pub fn all_tabs(session: &Session) -> Vec<Tab> {
    vec![
        table::tab(),
        drills::tab(),
        poker::tab(),
        charts::tab(),
        lab::tab(session),
        progress::tab(session),
    ]
}
