//! Showing a hand's actions one at a time. The hand itself is settled, and saved, before any is shown.

use std::time::Instant;

use crate::poker::{Deal, Line};
use crate::training::Pace;
use crate::training::poker::Hand;
use crate::tui::context::Context;

#[derive(Debug, Default)]
pub struct Playback {
    /// The hand on screen, and how many of its actions have been shown.
    shown: Option<(Deal, usize)>,
    pub next_at: Option<Instant>,
}

impl Playback {
    fn count(&self, hand: &Hand, cx: &Context) -> usize {
        let seen = self
            .shown
            .as_ref()
            .filter(|(deal, _)| *deal == hand.deal)
            .map_or(0, |&(_, count)| count);
        // The player's own action needs no wait.
        let own = hand.played.as_ref().map_or(0, |_| {
            hand.asked.steps(&cx.session().poker.quiz.game()).len()
        });
        if cx.session().settings.pace == Pace::Instant {
            usize::MAX
        } else {
            seen.max(own)
        }
    }

    /// The betting as far as it has been shown, while there is more to come.
    pub fn partway(&self, cx: &Context) -> Option<Line> {
        let quiz = &cx.session().poker.quiz;
        let hand = quiz.hand.as_ref()?;
        let mut steps = hand.latest().steps(&quiz.game());
        steps.pop();
        steps.into_iter().nth(self.count(hand, cx))
    }

    /// Shows the next action if it is due, and sets the time of the one after.
    pub fn tick(&mut self, cx: &Context) {
        let (now, hand) = (cx.now.instant, cx.session().poker.quiz.hand.as_ref());
        let is_due = self.next_at.is_some_and(|at| at <= now) && self.partway(cx).is_some();
        self.shown = hand.map(|hand| {
            (
                hand.deal.clone(),
                self.count(hand, cx) + usize::from(is_due),
            )
        });
        let next = self
            .next_at
            .filter(|_| !is_due)
            .unwrap_or(now + cx.session().settings.pace.hold());
        self.next_at = self.partway(cx).map(|_| next);
    }

    pub fn finish(&mut self, cx: &Context) {
        let quiz = &cx.session().poker.quiz;
        self.shown = quiz.hand.as_ref().map(|hand| {
            (
                hand.deal.clone(),
                hand.latest().steps(&quiz.game()).len() - 1,
            )
        });
    }
}
