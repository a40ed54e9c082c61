//! The Progress screen's own state, and the lists that it selects from.

use std::collections::VecDeque;

use crate::setting::keywords;
use crate::training::coach::{Leak, ReviewList, TrendSource};
use crate::training::{Decision, GameKind};
use crate::tui::context::Context;

keywords!(Page as "the page" {
    Trends = "Trends",
    Leaks = "Leaks",
    ErrorMap = "Error map",
    Review = "Review",
    RealHands = "Real hands",
});

#[derive(Debug)]
pub struct ProgressScreen {
    pub page: Page,
    pub game_kind: GameKind,
    /// Whether the trends cover play, drills or both.
    pub trend_source: TrendSource,
    /// Which past hands the Review page lists.
    pub review_list: ReviewList,
    /// The row that the cursor was last moved to. Read it through [`Self::selected_row`].
    pub row: usize,
}

impl Default for ProgressScreen {
    fn default() -> Self {
        Self {
            page: Page::Trends,
            game_kind: GameKind::Blackjack,
            trend_source: TrendSource::All,
            review_list: ReviewList::Latest,
            row: 0,
        }
    }
}

impl ProgressScreen {
    /// The rows of the Leaks page, the costliest first. There are none until the planner is ready.
    pub fn leaks(&self, cx: &Context) -> Vec<Leak> {
        match cx.drill_planner() {
            Some(planner) => planner.leaks(self.game_kind),
            None => Vec::new(),
        }
    }

    /// The rows of the Review page, or `None` until the player's history has been read.
    pub fn review_hands<'a>(&self, cx: &'a Context) -> Option<&'a VecDeque<Decision>> {
        Some(
            cx.practice
                .player_record()?
                .review_list(self.game_kind, self.review_list),
        )
    }

    /// The hand under the cursor on the Review page.
    pub fn selected_hand<'a>(&self, cx: &'a Context) -> Option<&'a Decision> {
        self.review_hands(cx)?.get(self.selected_row(cx))
    }

    /// How many rows the current page has to select from.
    pub fn row_count(&self, cx: &Context) -> usize {
        match self.page {
            Page::Leaks => self.leaks(cx).len(),
            Page::Review => self.review_hands(cx).map_or(0, VecDeque::len),
            Page::RealHands => cx
                .practice
                .player_record()
                .map_or(0, |record| record.real_hands.leaks().len()),
            Page::Trends | Page::ErrorMap => 0,
        }
    }

    /// The row under the cursor. It is clamped, as the list may have shrunk since the cursor moved.
    pub fn selected_row(&self, cx: &Context) -> usize {
        self.row.min(self.row_count(cx).saturating_sub(1))
    }
}
