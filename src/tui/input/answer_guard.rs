//! Stops a key that is held down, or pressed twice, from answering a question the player has not
//! seen.
//!
//! A terminal reports a held key as ordinary presses: one, then a pause, then a quick run of
//! auto-repeats. The first auto-repeat looks like a new press, so a press that could be one is held
//! back briefly, to see whether another follows it.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::training::OpenQuestion;

/// Auto-repeats come closer together than this, and deliberate presses do not.
const REPEAT_INTERVAL: Duration = Duration::from_millis(150);

/// The longest that common systems wait before they start to repeat a held key.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(750);

#[derive(Debug, Default)]
pub struct AnswerGuard {
    shown: Option<ShownQuestion>,
    last_press: Option<Press>,
    /// Whether the last press is an answer that is held back because it may be an auto-repeat.
    is_holding_answer: bool,
}

#[derive(Debug)]
struct ShownQuestion {
    question: OpenQuestion,
    since: Instant,
}

#[derive(Debug, Clone, Copy)]
struct Press {
    key: KeyCode,
    time: Instant,
}

impl AnswerGuard {
    /// Records the question that a frame shows, or that it shows none.
    pub fn note_question(&mut self, question: Option<OpenQuestion>, now: Instant) {
        let previous = self.shown.as_ref().map(|shown| &shown.question);
        if previous != question.as_ref() {
            self.shown = question.map(|question| ShownQuestion {
                question,
                since: now,
            });
        }
    }

    /// Makes the next question count as new and unseen, even if it looks the same as the last.
    pub fn forget_question(&mut self) {
        self.shown = None;
    }

    /// Records a press, and returns whether to act on it now.
    ///
    /// `min_time_shown` is how long the question must have been on screen. It is zero for a key
    /// that answers nothing, and such a key is always admitted.
    pub fn admit(&mut self, key: KeyCode, min_time_shown: Duration, now: Instant) -> bool {
        let time_since_same_key = match self.last_press {
            Some(last) if last.key == key => now - last.time,
            _ => Duration::MAX,
        };
        self.last_press = Some(Press { key, time: now });
        self.is_holding_answer = false;

        if min_time_shown.is_zero() {
            return true;
        }

        let has_been_seen = self
            .shown
            .as_ref()
            .is_some_and(|shown| now - shown.since >= min_time_shown);
        let is_auto_repeat = time_since_same_key < REPEAT_INTERVAL;
        if !has_been_seen || is_auto_repeat {
            return false;
        }

        let may_be_first_auto_repeat = time_since_same_key < MAX_REPEAT_DELAY;
        if may_be_first_auto_repeat {
            self.is_holding_answer = true;
            return false;
        }
        true
    }

    /// Returns when the answer that is held back can be released, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        let press = self.held_answer()?;
        Some(press.time + REPEAT_INTERVAL)
    }

    /// Returns the answer that was held back, once it is known not to be an auto-repeat: either its
    /// deadline has passed, or the `next_key` is a different one.
    pub fn release(&mut self, next_key: Option<KeyCode>, now: Instant) -> Option<KeyCode> {
        let press = self.held_answer()?;

        let is_time_up = now >= press.time + REPEAT_INTERVAL;
        let is_other_key = next_key.is_some_and(|next| next != press.key);
        if !is_time_up && !is_other_key {
            return None;
        }

        self.is_holding_answer = false;
        Some(press.key)
    }

    fn held_answer(&self) -> Option<Press> {
        if self.is_holding_answer {
            self.last_press
        } else {
            None
        }
    }
}
