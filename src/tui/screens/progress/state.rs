//! The Progress screen's own state, and the lists that it selects from.

use std::collections::VecDeque;

use jiff::ToSpan;
use jiff::tz::TimeZone;

use crate::setting::keywords;
use crate::text::capitalised;
use crate::training::coach::{Games, HandFilter, Leak, RealHands, ReviewList, TrendSource};
use crate::training::{Decision, GameKind};
use crate::tui::context::Context;
use crate::tui::jobs::FilterRealHands;

keywords!(Page as "the page" {
    Trends = "Trends",
    Leaks = "Leaks",
    ErrorMap = "Error map",
    Review = "Review",
    RealHands = "Real hands",
    Opponents = "Opponents",
});

impl Page {
    pub const fn shows_imports(self) -> bool {
        matches!(self, Self::RealHands | Self::Opponents)
    }
}

keywords!(Dates as "the dates" {
    All = "all dates",
    Week = "the last 7 days",
    Month = "the last 30 days",
    Quarter = "the last 90 days",
    Year = "the last 365 days",
});

impl Dates {
    const fn days(self) -> Option<i32> {
        match self {
            Self::All => None,
            Self::Week => Some(7),
            Self::Month => Some(30),
            Self::Quarter => Some(90),
            Self::Year => Some(365),
        }
    }
}

#[derive(Debug)]
pub struct ProgressScreen {
    pub page: Page,
    pub game_kind: GameKind,
    /// Whether the trends cover play, drills or both.
    pub trend_source: TrendSource,
    /// Which past hands the Review page lists.
    pub review_list: ReviewList,
    /// Which imported hands are shown, on their own pages and in Review.
    pub games: Games,
    pub dates: Dates,
    /// Whether a window that has no room for both shows the plot of the real hands, and not their tables.
    pub prefers_plot: bool,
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
            games: Games::All,
            dates: Dates::All,
            prefers_plot: false,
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

    /// Which imported hands are shown.
    pub fn filter(&self, cx: &Context) -> HandFilter {
        let today = TimeZone::system().to_datetime(cx.now.date).date();
        HandFilter {
            games: self.games,
            since: self
                .dates
                .days()
                .map(|days| today.saturating_sub((days - 1).days())),
            until: None,
        }
    }

    /// The same in words, with the arrows that change it.
    pub fn describe_filter(&self) -> String {
        format!(
            "‹ {} › · {}",
            capitalised(&self.games.to_string()),
            self.dates
        )
    }

    /// The job that sums up the imported hands that are shown, unless that is all of them.
    pub fn filter_job(&self, cx: &Context) -> Option<FilterRealHands> {
        let filter = self.filter(cx);
        if filter == HandFilter::default() {
            return None;
        }
        let hand_count = cx.practice.player_record()?.real_hands.hand_count();
        Some(FilterRealHands(
            cx.data_folder.clone(),
            cx.session_name.clone(),
            filter,
            hand_count,
        ))
    }

    /// The imported hands that are shown, once they have been summed up.
    pub fn real_hands<'a>(&self, cx: &'a Context) -> Option<&'a RealHands> {
        match self.filter_job(cx) {
            Some(job) => cx.results.get(&job)?.as_ref().ok(),
            None => Some(&cx.practice.player_record()?.real_hands),
        }
    }

    /// The rows of the Review page, or `None` until the player's history has been read.
    pub fn review_hands<'a>(&self, cx: &'a Context) -> Option<&'a VecDeque<Decision>> {
        if self.review_list == ReviewList::Real && self.game_kind == GameKind::Poker {
            return Some(&self.real_hands(cx)?.costliest);
        }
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
            Page::RealHands => self.real_hands(cx).map_or(0, |hands| hands.leaks().len()),
            Page::Trends | Page::ErrorMap | Page::Opponents => 0,
        }
    }

    /// The row under the cursor. It is clamped, as the list may have shrunk since the cursor moved.
    pub fn selected_row(&self, cx: &Context) -> usize {
        self.row.min(self.row_count(cx).saturating_sub(1))
    }
}
