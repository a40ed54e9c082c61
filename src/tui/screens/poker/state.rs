//! The poker screen's own state, and the queries that several of its parts share.

use super::equity::EquityCalculator;
use super::playback::Playback;
use crate::poker::Move;
use crate::poker::advisor::Opinion;
use crate::setting::keywords;
use crate::training::Hints;
use crate::training::course::{Lesson, PokerLesson};
use crate::training::poker::Standard;
use crate::tui::context::Context;
use crate::tui::widgets::hand_grid::Cursor;

keywords!(Page as "the page" {
    Play = "Play",
    /// How the standard that grades the quiz plays every hand.
    Range = "Range",
    Rankings = "Rankings",
    Equity = "Equity",
});

/// What the screen shows: one of its pages, or a view of the fuzzy advisor, which has a key of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    Page(Page),
    /// How the fuzzy advisor reached its advice.
    FuzzyWhy,
    /// The fuzzy advice for every hand.
    FuzzyRange,
}

impl Default for View {
    fn default() -> Self {
        Self::PLAY
    }
}

impl View {
    pub const PLAY: Self = Self::Page(Page::Play);

    /// The page whose tab is marked.
    pub const fn page(self) -> Page {
        match self {
            Self::Page(page) => page,
            Self::FuzzyWhy => Page::Play,
            Self::FuzzyRange => Page::Range,
        }
    }

    const fn gives_away_answer(self) -> bool {
        matches!(
            self,
            Self::Page(Page::Range) | Self::FuzzyWhy | Self::FuzzyRange
        )
    }
}

#[derive(Debug, Default)]
pub struct PokerScreen {
    pub view: View,
    /// The hand that is chosen in a range. Until the player moves it, that is the hand dealt.
    pub cursor: Option<Cursor>,
    pub calculator: EquityCalculator,
    /// The number of the question whose advice the player has asked for, or has seen on a page that
    /// gives it away.
    pub revealed_question: Option<u64>,
    /// How far the list of fired rules is scrolled, on [`View::FuzzyWhy`].
    pub rule_scroll: usize,
    /// How far the row of inputs is scrolled, on [`View::FuzzyWhy`].
    pub input_scroll: usize,
    pub playback: Playback,
}

impl PokerScreen {
    /// The answers that the player can give now. There are none while actions are being played
    /// back, or while the equity calculator hides the question.
    pub fn choices(&self, cx: &Context) -> Vec<Move> {
        if self.playback.is_running(cx) || self.view.page() == Page::Equity {
            return Vec::new();
        }
        let quiz = &cx.session().poker.quiz;
        cx.grader(quiz).choices(quiz)
    }

    pub fn cursor(&self, cx: &Context) -> Cursor {
        let dealt = cx.session().poker.quiz.cards;
        let on_dealt_hand = dealt.map(|cards| Cursor::at(cards.class()));
        self.cursor.or(on_dealt_hand).unwrap_or_default()
    }

    pub fn shows_advice_before_answer(&self, cx: &Context) -> bool {
        let session = cx.session();
        let is_revealed = self.revealed_question == Some(session.poker.quiz.number);
        let is_asked_for = is_revealed || self.view.gives_away_answer();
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

/// What the solver would do and what the fuzzy advice costs, in a sentence, if it would grade that advice as
/// wrong.
pub fn solver_correction(opinion: &Opinion<'_>, cx: &Context) -> Option<String> {
    let quiz = &cx.session().poker.quiz;
    let point = quiz.decision_point();
    let hand = cx.grader(quiz).strategy?.for_hand(quiz.cards?.class());
    let advice = opinion.advice?;
    let advised = if cx.practice.advisor.scale().has_sizes() {
        point.on_menu(advice.choice)
    } else {
        hand.best_move(advice.action())
    };

    // The solver cannot judge a move that its tree does not offer.
    let cost = hand.ev_loss_of_move(advised)?;
    if hand.accepts_move(advised) {
        return None;
    }
    Some(format!(
        "The solver would {}, and gain {}.",
        point.verb_for(hand.main_move()),
        quiz.game().format_amount(cost)
    ))
}
