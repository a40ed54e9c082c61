//! The table screen's own state. The game itself is in the session.

use std::time::Instant;

use super::bet_builder::BetBuilder;
use super::playback::Playback;
use crate::blackjack::threshold::Thresholds;
use crate::blackjack::{TableFrame, View};
use crate::training::course::Lesson;
use crate::training::{Decision, Hints};
use crate::tui::context::Context;
use crate::tui::jobs::SlicedSimulation;

/// Where the cards of a finished round are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Sweep {
    #[default]
    NotDue,
    DueAt(Instant),
    Done,
}

#[derive(Debug, Default)]
pub struct TableScreen {
    /// Whether the player has asked for advice on the current decision.
    pub is_advice_requested: bool,
    pub playback: Playback,
    pub sweep: Sweep,
    /// When to see whether the time for the current decision is up.
    pub next_look_at_clock: Option<Instant>,
    /// The bet that is being built from chips, if one is.
    pub bet_builder: Option<BetBuilder>,
    /// The side panel's simulation so far.
    pub simulation: SlicedSimulation<Thresholds>,
}

impl TableScreen {
    pub fn shows_advice(&self, cx: &Context) -> bool {
        let hints = cx.session().settings.hints;
        hints.show_before_the_move(self.is_advice_requested)
    }

    /// Returns whether the playback has caught up with the table. Until it has, nothing on screen
    /// may reveal the table's real state.
    pub fn is_idle(&self) -> bool {
        self.playback == Playback::Idle
    }

    /// Returns whether the table is waiting for the next bet.
    pub fn is_betting(&self, cx: &Context) -> bool {
        self.is_idle() && cx.session().blackjack.table.is_between_rounds()
    }

    /// Returns the table as it is to be drawn.
    pub fn frame(&self, cx: &Context) -> TableFrame {
        let frame = self.playback.frame(&cx.session().blackjack.table);
        if self.sweep == Sweep::Done && self.is_betting(cx) {
            frame.swept()
        } else {
            frame
        }
    }

    /// Returns the decision that the player faces, once the playback has reached it.
    pub fn view(&self, cx: &Context) -> Option<View> {
        if self.is_idle() {
            cx.session().blackjack.table.view()
        } else {
            None
        }
    }

    /// Returns the lesson that covers the mistake corrected on the felt, if there is one.
    pub fn missed_lesson(&self, cx: &Context) -> Option<Lesson> {
        if cx.session().settings.hints == Hints::Off {
            return None;
        }

        let decision = match self.playback.last_graded_move(cx) {
            Some(graded) => graded.decision(),
            None => Decision::Bet(cx.practice.table_verdicts().bet.clone()?),
        };
        Lesson::for_mistake(&decision)
    }
}
