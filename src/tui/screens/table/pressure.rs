//! What the dealer does without waiting for the player: moving on from a slow decision, and sweeping the
//! cards away.

use std::time::{Duration, Instant};

use super::keys::Command;
use super::state::{Sweep, TableScreen};
use crate::blackjack::{Action, Move};
use crate::tui::context::Context;
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};

/// The cards stay on the felt for this many beats of the pace after the last is paid, and never for less
/// than the time below. Both were chosen by judgement.
const BEATS_BEFORE_SWEEP: u32 = 4;
const MIN_TIME_BEFORE_SWEEP: Duration = Duration::from_millis(1500);

/// How often the time that is left is looked at.
const CLOCK_STEP: Duration = Duration::from_millis(250);

impl TableScreen {
    /// When either of the two next needs a tick.
    pub fn pressure_deadline(&self) -> Option<Instant> {
        match self.sweep {
            Sweep::DueAt(instant) => Some(instant),
            Sweep::NotDue | Sweep::Done => self.next_look_at_clock,
        }
    }

    pub fn tick_sweep(&mut self, cx: &Context) {
        let settings = &cx.session().settings;
        let has_cards = cx.session().blackjack.table.round().is_some();
        let delay = (settings.pace.card_delay() * BEATS_BEFORE_SWEEP).max(MIN_TIME_BEFORE_SWEEP);

        self.sweep = match self.sweep {
            _ if !settings.pressure.sweeps || !has_cards || !self.is_betting(cx) => Sweep::NotDue,
            Sweep::NotDue => Sweep::DueAt(cx.now.instant + delay),
            Sweep::DueAt(instant) if instant <= cx.now.instant => Sweep::Done,
            unchanged => unchanged,
        };
    }

    /// Answers for the player if their time is up.
    pub fn tick_clock(&mut self, cx: &Context) -> Vec<Request> {
        self.next_look_at_clock = None;
        let (Some(view), Some(left)) = (self.view(cx), cx.practice.time_left_to_move(cx.now.date))
        else {
            return Vec::new();
        };
        self.next_look_at_clock = Some(cx.now.instant + CLOCK_STEP);
        if !left.is_zero() {
            return Vec::new();
        }

        let (answer, news) = if view.asks_insurance {
            (
                Move::Decline,
                "Your time ran out, so you have no insurance.",
            )
        } else {
            (
                Move::Play(Action::Stand),
                "Your time ran out, so your hand stands.",
            )
        };
        let mut requests = self.perform(Command::Play(answer), cx);
        requests.push(Request::Notify(Notice::error(news)));
        requests
    }
}
