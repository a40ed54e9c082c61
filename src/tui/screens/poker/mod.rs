//! The pre-flop quiz, with the solver and the fuzzy advisor beside it.

mod advisor;
mod controls;
mod felt;
mod own_range;
mod playback;
mod plots;
mod rankings;
mod state;
mod why;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use super::Tab;
use crate::training::OpenQuestion;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::Job;
use crate::tui::pane::{Pane, Request, Screen};
use crate::tui::widgets::WIDE_WINDOW;
use crate::tui::widgets::range::{LABELLED_WIDTH, RangeGrid};
pub use rankings::CountHands;
use state::{Page, PokerScreen, fuzzy_opinion};

/// The columns that a panel's borders and padding take.
const PANEL_FRAME_WIDTH: u16 = 4;
/// The share of a narrower screen that the side panel takes.
const SIDE_PANEL_PERCENT: u16 = 40;
const MIN_SIDE_PANEL_WIDTH: u16 = 34;

pub fn tab() -> Tab {
    Tab {
        title: Screen::Poker,
        pane: Box::<PokerScreen>::default(),
    }
}

impl Pane for PokerScreen {
    fn jobs(&self, _: &Context) -> Vec<Job> {
        if self.page == Page::Rankings {
            vec![CountHands().into()]
        } else {
            Vec::new()
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.playback.next_action_at
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        self.playback.tick(cx);
        Vec::new()
    }

    fn pause(&mut self) {
        self.playback.next_action_at = None;
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let quiz = &cx.session().poker.quiz;
        canvas.question = if self.choices(cx).is_empty() {
            None
        } else {
            Some(OpenQuestion::Quiz(quiz.number))
        };

        match (self.page, fuzzy_opinion(cx)) {
            (Page::Why, Some(opinion)) => why::draw(self, cx, &opinion, area, canvas),
            (Page::FuzzyGrid, Some(_)) => {
                RangeGrid::from_advisor(quiz, &cx.practice.advisor).draw(quiz, area, canvas);
            }
            (Page::Grid, _) => {
                RangeGrid::from_grader(quiz, cx.grader(quiz)).draw(quiz, area, canvas)
            }
            (Page::Rankings, _) => rankings::draw(cx, area, canvas),
            // The fuzzy advisor's pages give way to the table while it has no opinion.
            (Page::Table, _) | (Page::Why | Page::FuzzyGrid, None) => {
                let side_width = side_panel_width(area.width);
                let widths = [Constraint::Fill(1), Constraint::Length(side_width)];
                let [table, side_panel] = Layout::horizontal(widths).areas(area);
                felt::draw(self, cx, table, canvas);
                advisor::draw(self, cx, side_panel, canvas);
            }
        }
    }
}

fn side_panel_width(screen_width: u16) -> u16 {
    if screen_width >= WIDE_WINDOW {
        LABELLED_WIDTH + PANEL_FRAME_WIDTH
    } else {
        (screen_width * SIDE_PANEL_PERCENT / 100).max(MIN_SIDE_PANEL_WIDTH)
    }
}
