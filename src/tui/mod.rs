//! The trainer's terminal interface.
//!
//! One thread owns the state. Keys, signals and finished jobs reach it as events on one channel.
//! After each event it updates the state, saves it, starts the jobs that it now needs, and draws.

mod app;
mod canvas;
mod clock;
mod context;
mod dialogs;
mod frame;
mod glossary;
mod input;
mod jobs;
mod notice;
mod pane;
mod runtime;
mod screens;
mod style;
mod task;
#[cfg(test)]
mod tests;
mod widgets;

pub use clock::Clock;
pub use runtime::Console;
pub use style::TerminalLimits;
