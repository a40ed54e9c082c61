//! How the player is getting on, in either game.

mod controls;
mod errors;
mod import_form;
mod leaks;
mod real;
mod review;
mod state;
mod trends;
mod unread_files;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Tab;
use crate::training::GameKind;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Presses;
use crate::tui::jobs::Job;
use crate::tui::pane::{Pane, Screen};
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_note};
use state::{Page, ProgressScreen};

pub fn tab() -> Tab {
    Tab {
        title: Screen::Progress,
        screen: Box::<ProgressScreen>::default(),
    }
}

impl Pane for ProgressScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        Vec::from_iter(if self.page == Page::Review {
            self.chosen_hand(cx).and_then(|hand| review::job(hand, cx))
        } else {
            cx.coaching_job()
        })
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let game = Line::styled(
            format!(
                " ‹ {} › ",
                if self.page == Page::Real {
                    GameKind::Poker
                } else {
                    self.game
                }
            ),
            theme::ACCENT,
        );
        let corner = Rect::new(
            area.right() - 1 - game.width() as u16,
            area.y,
            game.width() as u16,
            1,
        );
        canvas.targets.add(corner, Presses::once(KeyCode::Right));
        let area = widgets::inside(
            widgets::paged(self.page, area, canvas).title(game.right_aligned()),
            area,
            canvas,
        );
        let Some(record) = cx.practice.record() else {
            return draw_note("Reading your history…", area, canvas);
        };
        match self.page {
            Page::Trends => trends::draw(self, cx, record, area, canvas),
            Page::Leaks => leaks::draw(self, cx, record, area, canvas),
            Page::Errors => errors::draw(self, cx, record, area, canvas),
            Page::Review => review::draw(self, cx, area, canvas),
            Page::Real => real::draw(self.chosen_row(cx), cx, record, area, canvas),
        }
    }
}
