//! What the quiz's screen remembers for itself.

use super::playback::Playback;
use crate::poker::Action;
use crate::poker::advisor::Opinion;
use crate::training::Hints;
use crate::training::course::{Lesson, PokerLesson};
use crate::training::poker::Standard;
use crate::tui::context::Context;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Table,
    Why,
    Grid,
    FuzzyGrid,
    Rankings,
}

impl Page {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "back",
            Self::Why => "why",
            Self::Grid => "range",
            Self::FuzzyGrid => "fuzzy grid",
            Self::Rankings => "rankings",
        }
    }
}

#[derive(Debug, Default)]
pub struct PokerScreen {
    pub page: Page,
    /// The question whose advice the player has asked for, or seen on a page that gives it away.
    pub revealed: Option<u64>,
    pub first_rule: usize,
    pub first_input: usize,
    pub playback: Playback,
}

impl PokerScreen {
    /// The answers that can be given just now, which is not while the others are still seen to act.
    pub fn choices(&self, cx: &Context) -> Vec<Action> {
        let quiz = &cx.session().poker.quiz;
        if self.playback.partway(cx).is_some() {
            Vec::new()
        } else {
            cx.grader(quiz).choices(quiz)
        }
    }

    pub fn shows_advice_first(&self, cx: &Context) -> bool {
        let is_given_away = matches!(self.page, Page::Why | Page::Grid | Page::FuzzyGrid);
        cx.session().settings.hints.show_before_the_move(
            is_given_away || self.revealed == Some(cx.session().poker.quiz.number),
        )
    }
}

/// The fuzzy advisor's view of the question. A system that is not told of the action has one only on an unopened pot.
pub fn opinion(cx: &Context) -> Option<Opinion<'_>> {
    let (quiz, advisor) = (&cx.session().poker.quiz, &cx.practice.advisor);
    quiz.cards
        .filter(|_| advisor.has_view_of(quiz.spot()))
        .map(|cards| advisor.opinion(cards.class(), &quiz.situation()))
}

/// The lesson that the solver's correction goes against.
pub fn lesson_missed(cx: &Context) -> Option<Lesson> {
    let quiz = &cx.session().poker.quiz;
    let is_corrected =
        quiz.standard == Standard::Solver && cx.session().settings.hints != Hints::Off;
    let mark = quiz.answer.as_ref()?.1.as_ref()?;
    (is_corrected && !mark.is_right).then(|| Lesson::Poker(PokerLesson::of(quiz.spot())))
}

/// The solver's action, where it would not accept the fuzzy advice.
pub fn dissent(opinion: &Opinion<'_>, cx: &Context) -> Option<Action> {
    let quiz = &cx.session().poker.quiz;
    let play = cx.grader(quiz).strategy?.of(quiz.cards?.class());
    let advised = opinion.advice?.action;
    (play.value(advised).is_some() && !play.accepts(advised))
        .then(|| Action::usual(play.frequencies()))
}
