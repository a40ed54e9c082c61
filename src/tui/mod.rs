//! The trainer's terminal interface.
//!
//! One thread owns the state. Keys, signals and finished jobs reach it through one channel; it
//! updates, saves, starts the jobs that the new state wants, and draws.

mod answer_guard;
mod answer_keys;
mod app;
mod appearance;
mod canvas;
mod clock;
mod console;
mod context;
mod dialogs;
mod event;
mod frame;
mod game_rules;
mod glossary;
mod jobs;
mod keys;
mod notice;
mod palette;
mod pane;
mod pointer;
mod runtime;
mod screens;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod verbs;
mod widgets;

pub use self::appearance::TerminalLimits;
pub use self::clock::Clock;
pub use self::console::Console;
