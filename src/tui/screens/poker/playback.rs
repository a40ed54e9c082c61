//! Shows a hand's actions one at a time. They are all decided, and saved, before any is shown.

use std::time::Instant;

use crate::poker::{Deal, Line};
use crate::training::poker::QuizHand;
use crate::training::{Hints, Pace};
use crate::tui::context::Context;

#[derive(Debug, Default)]
pub struct Playback {
    progress: Option<Progress>,
    /// When the next action is due to be shown.
    pub next_action_at: Option<Instant>,
    /// The number of the question whose verdict the player has read, and gone on from.
    released_question: Option<u64>,
}

/// How much of one hand has been shown.
#[derive(Debug)]
struct Progress {
    /// The deal, which identifies the hand.
    deal: Deal,
    actions_shown: usize,
}

impl Playback {
    /// Whether actions are being shown one by one.
    pub fn is_running(&self, cx: &Context) -> bool {
        !self.is_held(cx) && self.partial_line(cx).is_some()
    }

    /// Whether a verdict is on screen. The table then stays as it was after the player's move.
    pub fn is_held(&self, cx: &Context) -> bool {
        let quiz = &cx.session().poker.quiz;
        quiz.answer.is_some()
            && cx.session().settings.hints != Hints::Off
            && self.released_question != Some(quiz.number)
    }

    /// Lets the hand go on from a verdict.
    pub const fn release(&mut self, cx: &Context) {
        self.released_question = Some(cx.session().poker.quiz.number);
    }

    /// The betting as far as it has been shown, or `None` once all of it has been.
    pub fn partial_line(&self, cx: &Context) -> Option<Line> {
        let quiz = &cx.session().poker.quiz;
        let hand = quiz.hand.as_ref()?;

        // There is a step for the start of the hand, and one after each action. The last step is
        // the complete line.
        let mut steps = hand.latest_line().steps(&quiz.game());
        steps.pop();
        steps.into_iter().nth(self.actions_shown(hand, cx))
    }

    /// Shows the next action if it is due, and sets the time of the one after it.
    pub fn tick(&mut self, cx: &Context) {
        let now = cx.now.instant;
        let is_due = self.next_action_at.is_some_and(|at| at <= now) && self.is_running(cx);

        let Some(hand) = &cx.session().poker.quiz.hand else {
            *self = Self::default();
            return;
        };
        let mut actions_shown = self.actions_shown(hand, cx);
        if is_due {
            actions_shown += 1;
        }
        self.progress = Some(Progress {
            deal: hand.deal.clone(),
            actions_shown,
        });

        if !self.is_running(cx) {
            self.next_action_at = None;
        } else if is_due || self.next_action_at.is_none() {
            self.next_action_at = Some(now + cx.session().settings.pace.answer_delay());
        }
    }

    pub fn skip_to_end(&mut self, cx: &Context) {
        let quiz = &cx.session().poker.quiz;
        self.progress = quiz.hand.as_ref().map(|hand| Progress {
            deal: hand.deal.clone(),
            actions_shown: hand.latest_line().steps(&quiz.game()).len() - 1,
        });
    }

    /// How many of the hand's actions are on the screen. At the instant pace this is `usize::MAX`.
    fn actions_shown(&self, hand: &QuizHand, cx: &Context) -> usize {
        let game = cx.session().poker.quiz.game();
        let up_to_answer = hand.line_before_answer.steps(&game).len();
        if self.is_held(cx) {
            return up_to_answer;
        }
        if cx.session().settings.pace == Pace::Instant {
            return usize::MAX;
        }

        let shown = match &self.progress {
            Some(progress) if progress.deal == hand.deal => progress.actions_shown,
            _ => 0,
        };
        if hand.line_after_answer.is_none() {
            return shown;
        }

        // The player's own action is shown as soon as they have answered.
        shown.max(up_to_answer)
    }
}
