//! Keyboard and mouse input: events, key bindings and click targets.

mod answer_guard;
mod answer_keys;
mod event;
mod keys;
mod pointer;
mod verbs;

pub use answer_guard::AnswerGuard;
pub use answer_keys::{ADVICE_REFUSAL, lesson_binding, move_bindings, preflop_bindings};
pub use event::Event;
pub use keys::{
    Binding, LEFT_RIGHT, Legend, UP_DOWN, command_for, is_answer, map_commands, refusal_for,
};
pub use pointer::{ClickTargets, KeyPresses};
pub use verbs::Shortcut;
