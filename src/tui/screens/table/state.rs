//! What the table's screen remembers for itself.

use super::betting::Rack;
use super::playback::Playback;
use crate::blackjack::View;
use crate::blackjack::threshold::Thresholds;
use crate::training::blackjack::GradedAttempt;
use crate::training::course::Lesson;
use crate::training::{Decision, Hints};
use crate::tui::context::Context;
use crate::tui::jobs::Sampling;

#[derive(Debug, Default)]
pub struct TableScreen {
    /// Whether the player has asked for this decision's advice.
    pub is_revealed: bool,
    pub playback: Playback,
    /// The bet that is being built.
    pub rack: Option<Rack>,
    pub simulation: Sampling<Thresholds>,
}

impl TableScreen {
    pub fn shows_advice(&self, cx: &Context) -> bool {
        cx.session()
            .settings
            .hints
            .show_before_the_move(self.is_revealed)
    }

    /// Whether the felt has caught up with the table. Until then nothing may tell how the table stands.
    pub fn is_still(&self) -> bool {
        self.playback == Playback::Still
    }

    /// The decision that is being put to the player.
    pub fn view(&self, cx: &Context) -> Option<View> {
        cx.session()
            .blackjack
            .table
            .view()
            .filter(|_| self.is_still())
    }

    /// The lesson that the correction on the felt names.
    pub fn lesson_missed(&self, cx: &Context) -> Option<Lesson> {
        let bet = || {
            cx.practice
                .table_verdicts()
                .on_bet
                .clone()
                .map(Decision::Bet)
        };
        let corrected = self
            .playback
            .grade(cx)
            .map(GradedAttempt::decision)
            .or_else(bet);
        Lesson::missed_in(&corrected.filter(|_| cx.session().settings.hints != Hints::Off)?)
    }

    pub fn is_betting(&self, cx: &Context) -> bool {
        self.is_still() && cx.session().blackjack.table.is_between_rounds()
    }
}
