//! Keyboard and mouse input: events, key bindings and click targets.

mod answer_guard;
mod answer_keys;
mod event;
mod keys;
mod pointer;
mod verbs;

pub use answer_guard::AnswerGuard;
pub use answer_keys::{move_keys, preflop_keys, why_key};
pub use event::Event;
pub use keys::{Binding, LEFT_RIGHT, Legend, UP_DOWN, command_for, is_answer, wrapped};
pub use pointer::{Presses, Targets};
pub use verbs::Verb;
