//! Keeping a key that was pressed twice, or is held down, from answering a question that the player has not seen.
//!
//! A terminal sends a held key as presses: one, a pause, and then a quick run. The first of the run looks like a new
//! press, so a press that could be one waits a moment to see whether another follows.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::training::OpenQuestion;

/// The gap that tells a repeat from a press. A held key repeats sooner, and a finger that means it does not.
const REPEAT_GAP: Duration = Duration::from_millis(150);
/// The longest pause before the usual systems begin to repeat a held key.
const LONGEST_PAUSE: Duration = Duration::from_millis(750);

#[derive(Debug, Default)]
pub struct AnswerGuard {
    /// The question on screen, and since when.
    shown: Option<(OpenQuestion, Instant)>,
    last_press: Option<(KeyCode, Instant)>,
    /// Whether that press is an answer that waits to prove itself no repeat.
    may_be_a_repeat: bool,
}

impl AnswerGuard {
    /// Takes note of the question that a frame shows, or that there is none.
    pub fn note_question(&mut self, question: Option<OpenQuestion>, now: Instant) {
        if self.shown.as_ref().map(|(shown, _)| shown) != question.as_ref() {
            self.shown = question.map(|question| (question, now));
        }
    }

    /// Takes note that the next question is a new one, even if it looks the same, and that no frame has shown it yet.
    pub fn forget_question(&mut self) {
        self.shown = None;
    }

    /// Takes note of a press, and says whether to act on it. `hold` is how long its question must have been showing,
    /// which is no time at all for a key that answers nothing.
    pub fn admits(&mut self, key: KeyCode, hold: Duration, now: Instant) -> bool {
        let since_same = self
            .last_press
            .replace((key, now))
            .filter(|&(last, _)| last == key)
            .map(|(_, at)| now - at);
        let has_been_seen = self
            .shown
            .as_ref()
            .is_some_and(|&(_, since)| now - since >= hold);
        let could_answer = has_been_seen && since_same.is_none_or(|gap| gap >= REPEAT_GAP);
        let could_be_held = since_same.is_some_and(|gap| gap < LONGEST_PAUSE);
        self.may_be_a_repeat = !hold.is_zero() && could_answer && could_be_held;
        hold.is_zero() || (could_answer && !could_be_held)
    }

    /// When an answer in doubt will have proved itself.
    pub fn deadline(&self) -> Option<Instant> {
        self.last_press
            .filter(|_| self.may_be_a_repeat)
            .map(|(_, at)| at + REPEAT_GAP)
    }

    /// The answer in doubt, once it has proved itself: its time is up, or the `next_key` is another.
    pub fn release(&mut self, next_key: Option<KeyCode>, now: Instant) -> Option<KeyCode> {
        let ((key, _), deadline) = self.last_press.zip(self.deadline())?;
        self.may_be_a_repeat = now < deadline && next_key.is_none_or(|next| next == key);
        (!self.may_be_a_repeat).then_some(key)
    }
}
