//! The poker screen's own state, and the queries that several of its parts share.

use super::playback::Playback;
use crate::poker::advisor::Opinion;
use crate::poker::{Action, Move};
use crate::training::Hints;
use crate::training::course::{Lesson, PokerLesson};
use crate::training::poker::Standard;
use crate::tui::context::Context;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Table,
    /// How the fuzzy advisor reached its advice.
    Why,
    /// How the standard that grades the quiz plays every hand.
    Grid,
    /// The fuzzy advice for every hand.
    FuzzyGrid,
    /// The hand rankings.
    Rankings,
}

impl Page {
    /// The label of a key that leads to this page.
    pub const fn key_label(self) -> &'static str {
        match self {
            Self::Table => "back",
            Self::Why => "why",
            Self::Grid => "range",
            Self::FuzzyGrid => "fuzzy grid",
            Self::Rankings => "rankings",
        }
    }

    /// The page that the page key leads to. The fuzzy advisor's pages have keys of their own.
    pub const fn next(self) -> Self {
        match self {
            Self::Table | Self::Why => Self::Grid,
            Self::Grid | Self::FuzzyGrid => Self::Rankings,
            Self::Rankings => Self::Table,
        }
    }

    const fn gives_away_answer(self) -> bool {
        matches!(self, Self::Why | Self::Grid | Self::FuzzyGrid)
    }
}

#[derive(Debug, Default)]
pub struct PokerScreen {
    pub page: Page,
    /// The number of the question whose advice the player has asked for, or has seen on a page that
    /// gives it away.
    pub revealed_question: Option<u64>,
    /// How far the list of fired rules is scrolled, on [`Page::Why`].
    pub rule_scroll: usize,
    /// How far the row of inputs is scrolled, on [`Page::Why`].
    pub input_scroll: usize,
    pub playback: Playback,
}

impl PokerScreen {
    /// The answers that the player can give now. There are none while actions are being played
    /// back.
    pub fn choices(&self, cx: &Context) -> Vec<Move> {
        if self.playback.is_running(cx) {
            return Vec::new();
        }
        let quiz = &cx.session().poker.quiz;
        cx.grader(quiz).choices(quiz)
    }

    pub fn shows_advice_before_answer(&self, cx: &Context) -> bool {
        let session = cx.session();
        let is_revealed = self.revealed_question == Some(session.poker.quiz.number);
        let is_asked_for = is_revealed || self.page.gives_away_answer();
        session.settings.hints.show_before_the_move(is_asked_for)
    }
}

/// The fuzzy advisor's opinion of the question, once cards are dealt. A system with no input for
/// the earlier action has an opinion only of an unopened pot.
pub fn fuzzy_opinion(cx: &Context) -> Option<Opinion<'_>> {
    let quiz = &cx.session().poker.quiz;
    let advisor = &cx.practice.advisor;
    let cards = quiz.cards?;
    if !advisor.can_advise_in(quiz.spot()) {
        return None;
    }
    Some(advisor.opinion(cards.class(), &quiz.situation()))
}

/// The lesson for this spot, if the solver has graded the player's answer as wrong and hints are
/// on.
pub fn missed_lesson(cx: &Context) -> Option<Lesson> {
    let quiz = &cx.session().poker.quiz;
    if quiz.standard != Standard::Solver || cx.session().settings.hints == Hints::Off {
        return None;
    }
    let Some((_, Some(verdict))) = &quiz.answer else {
        return None;
    };
    if verdict.is_right {
        return None;
    }
    Some(Lesson::Poker(PokerLesson::for_spot(quiz.spot())))
}

/// The solver's usual action, if it would grade the fuzzy advice as wrong.
pub fn solver_correction(opinion: &Opinion<'_>, cx: &Context) -> Option<Action> {
    let quiz = &cx.session().poker.quiz;
    let strategy = cx.grader(quiz).strategy?;
    let hand_strategy = strategy.for_hand(quiz.cards?.class());
    let advised = opinion.advice?.action;

    // The solver cannot judge an action that its tree does not offer.
    let is_in_tree = hand_strategy.value(advised).is_some();
    if !is_in_tree || hand_strategy.accepts(advised) {
        return None;
    }
    Some(Action::usual(hand_strategy.frequencies()))
}
