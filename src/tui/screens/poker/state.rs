//! What the quiz's screen remembers for itself.

use crate::poker::advisor::Opinion;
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
}

impl PokerScreen {
    pub fn shows_advice_first(&self, cx: &Context) -> bool {
        let is_given_away = matches!(self.page, Page::Why | Page::Grid | Page::FuzzyGrid);
        cx.session()
            .settings
            .hints
            .show_before_the_move(is_given_away || self.revealed == Some(cx.session().quiz.number))
    }
}

/// The fuzzy advisor's view of the question. It has one only on an unopened pot.
pub fn opinion(cx: &Context) -> Option<Opinion<'_>> {
    let question = cx.session().quiz.question().filter(|question| question.spot.is_first_in())?;
    Some(cx.practice.advisor.opinion(question.cards.class(), question.spot.seat(), question.stack()))
}
