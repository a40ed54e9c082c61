//! The pre-flop quiz, with the solver and the fuzzy advisor beside it.

mod advisor;
mod controls;
mod equity;
mod felt;
mod own_range;
mod playback;
mod plots;
mod range_page;
mod rankings;
mod state;
mod why;

use std::time::Instant;

use ratatui::layout::Rect;

use super::Tab;
use crate::training::{OpenQuestion, Screen};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::ClickTargets;
use crate::tui::jobs::Job;
use crate::tui::pane::{Pane, Request};
use crate::tui::widgets::range::RangeGrid;
use crate::tui::widgets::{self, TextField};
pub use rankings::CountHands;
use state::{Page, PokerScreen, View, fuzzy_opinion};

pub fn tab() -> Tab {
    Tab {
        title: Screen::Poker,
        pane: Box::<PokerScreen>::default(),
    }
}

impl Pane for PokerScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        match self.view.page() {
            Page::Play => felt::ending_job(cx).into_iter().map(Job::from).collect(),
            Page::Range => Vec::new(),
            Page::Rankings => vec![CountHands().into()],
            Page::Equity => vec![self.calculator.job().into()],
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.calculator.editor.as_mut()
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

        match (self.view, fuzzy_opinion(cx)) {
            (View::FuzzyWhy, Some(opinion)) => why::draw(self, cx, &opinion, area, canvas),
            (View::FuzzyRange, Some(_)) => {
                let grid = RangeGrid::from_advisor(quiz, &cx.practice.advisor);
                range_page::draw(&grid, self, cx, self.draw_frame(cx, area, canvas), canvas);
            }
            (View::Page(Page::Range) | View::FuzzyRange, _) => {
                let grid = RangeGrid::from_grader(quiz, cx.grader(quiz));
                range_page::draw(&grid, self, cx, self.draw_frame(cx, area, canvas), canvas);
            }
            (View::Page(Page::Rankings), _) => {
                rankings::draw(cx, self.draw_frame(cx, area, canvas), canvas)
            }
            (View::Page(Page::Equity), _) => {
                self.calculator
                    .draw(cx, self.draw_frame(cx, area, canvas), canvas)
            }
            (View::Page(Page::Play) | View::FuzzyWhy, _) => {
                let [table, side_panel] = widgets::table_and_side_panel(area);
                felt::draw(self, cx, table, canvas);
                advisor::draw(self, cx, side_panel, canvas);
            }
        }
    }
}

impl PokerScreen {
    /// Draws the frame of a page that fills the screen, and returns the area inside it.
    fn draw_frame(&self, cx: &Context, area: Rect, canvas: &mut Canvas) -> Rect {
        let mut frame = widgets::tabbed_frame(self.view.page(), area, canvas);
        if self.calculator.editor.is_some() {
            // A click on a tab presses a letter, which the field would take as text.
            canvas.targets = ClickTargets::default();
        }
        if self.view == View::Page(Page::Range) {
            frame = frame.title_bottom(range_page::gap_note(cx));
        }
        widgets::draw_block(frame, area, canvas)
    }
}
