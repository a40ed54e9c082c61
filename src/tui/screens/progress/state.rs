//! What the progress screen remembers for itself, and the lists that it shows.

use std::collections::VecDeque;

use crate::setting::keywords;
use crate::training::coach::{Leak, ReviewList, Source};
use crate::training::{Decision, GameKind};
use crate::tui::context::Context;

keywords!(Page as "the page" {
    Trends = "Trends",
    Leaks = "Leaks",
    Errors = "Error map",
    Review = "Review",
    Real = "Real hands",
});

#[derive(Debug)]
pub struct ProgressScreen {
    pub page: Page,
    pub game: GameKind,
    pub source: Source,
    pub list: ReviewList,
    pub row: usize,
}

impl Default for ProgressScreen {
    fn default() -> Self {
        Self {
            page: Page::Trends,
            game: GameKind::Blackjack,
            source: Source::All,
            list: ReviewList::Latest,
            row: 0,
        }
    }
}

impl ProgressScreen {
    pub fn leaks(&self, cx: &Context) -> Vec<Leak> {
        cx.planner()
            .map(|planner| planner.leaks(self.game))
            .unwrap_or_default()
    }

    pub fn hands<'a>(&self, cx: &'a Context) -> Option<&'a VecDeque<Decision>> {
        Some(cx.practice.record()?.hands(self.game, self.list))
    }

    pub fn chosen_hand<'a>(&self, cx: &'a Context) -> Option<&'a Decision> {
        self.hands(cx)?.get(self.chosen_row(cx))
    }

    pub fn rows(&self, cx: &Context) -> usize {
        match self.page {
            Page::Leaks => self.leaks(cx).len(),
            Page::Review => self.hands(cx).map_or(0, VecDeque::len),
            Page::Real => cx
                .practice
                .record()
                .map_or(0, |record| record.real_hands.leaks().len()),
            Page::Trends | Page::Errors => 0,
        }
    }

    /// The row under the cursor. The list may have grown shorter since it was chosen.
    pub fn chosen_row(&self, cx: &Context) -> usize {
        self.row.min(self.rows(cx).saturating_sub(1))
    }
}
