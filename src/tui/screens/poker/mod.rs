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
use crate::tui::widgets::range::{Grid, LABELLED_WIDTH};
use rankings::CountHands;
use state::{Page, PokerScreen, opinion};

pub fn tab() -> Tab {
    Tab {
        title: Screen::Poker,
        screen: Box::<PokerScreen>::default(),
    }
}

impl Pane for PokerScreen {
    fn jobs(&self, _: &Context) -> Vec<Job> {
        Vec::from_iter((self.page == Page::Rankings).then(|| CountHands().into()))
    }

    fn deadline(&self) -> Option<Instant> {
        self.playback.next_at
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        self.playback.tick(cx);
        Vec::new()
    }

    fn pause(&mut self) {
        self.playback.next_at = None;
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let quiz = &cx.session().poker.quiz;
        let is_asking = !self.choices(cx).is_empty();
        canvas.question = is_asking.then_some(OpenQuestion::Quiz(quiz.number));
        match (self.page, opinion(cx)) {
            (Page::Why, Some(opinion)) => why::draw(self, cx, &opinion, area, canvas),
            (Page::FuzzyGrid, Some(_)) => {
                Grid::fuzzy(quiz, &cx.practice.advisor).draw(quiz, area, canvas)
            }
            (Page::Grid, _) => Grid::of_judge(quiz, cx.grader(quiz)).draw(quiz, area, canvas),
            (Page::Rankings, _) => rankings::draw(cx, area, canvas),
            _ => {
                let side = if area.width >= 140 {
                    LABELLED_WIDTH + 4
                } else {
                    (area.width * 2 / 5).max(34)
                };
                let [left, right] =
                    Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area);
                felt::draw(self, cx, left, canvas);
                advisor::draw(self, cx, right, canvas);
            }
        }
    }
}
