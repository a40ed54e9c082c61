//! The Progress screen: the player's trends, leaks and past hands, in either game.

mod controls;
mod error_map;
mod import_form;
mod leaks;
mod losses;
mod opponents;
mod real_hands;
mod real_hands_plot;
mod review;
mod state;
mod trends;
mod unread_files;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Tab;
use crate::training::{GameKind, Interest, Screen, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::KeyPresses;
use crate::tui::jobs::Job;
use crate::tui::pane::Pane;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_note};
use state::{Page, ProgressScreen};

pub fn tab(session: &Session) -> Tab {
    let mut screen = ProgressScreen::default();
    if matches!(
        session.settings.interest,
        Some(Interest::CashPoker | Interest::Tournaments)
    ) {
        screen.game_kind = GameKind::Poker;
    }
    Tab {
        title: Screen::Progress,
        pane: Box::new(screen),
    }
}

impl Pane for ProgressScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        if self.page == Page::Opponents {
            return opponents::jobs(self, cx);
        }
        let mut jobs = Vec::from_iter(self.filter_job(cx).map(Job::from));
        if self.page != Page::Review {
            jobs.extend(cx.coaching_job());
        } else if let Some(hand) = self.selected_hand(cx) {
            jobs.extend(review::jobs(hand, cx));
        }
        jobs
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let area = self.draw_frame(area, canvas);
        let Some(record) = cx.practice.player_record() else {
            draw_note("Reading your history…", area, canvas);
            return;
        };

        match self.page {
            Page::Trends => trends::draw(self, cx, record, area, canvas),
            Page::Leaks => leaks::draw(self, cx, record, area, canvas),
            Page::ErrorMap => error_map::draw(self, cx, record, area, canvas),
            Page::Review => review::draw(self, cx, area, canvas),
            Page::RealHands => real_hands::draw(self, cx, record, area, canvas),
            Page::Opponents => opponents::draw(self, cx, area, canvas),
        }
    }
}

impl ProgressScreen {
    /// Draws the border, with the pages at its top left and the game at its top right. Returns the
    /// area inside it.
    fn draw_frame(&self, area: Rect, canvas: &mut Canvas) -> Rect {
        // Only poker hands can be imported.
        let game_kind = if self.page.shows_imports() {
            GameKind::Poker
        } else {
            self.game_kind
        };
        let label = Line::styled(format!(" ‹ {game_kind} › "), theme::ACCENT);

        let label_width = label.width() as u16;
        let corner_x = area.right() - 1;
        let label_area = Rect::new(corner_x - label_width, area.y, label_width, 1);
        canvas
            .targets
            .add(label_area, KeyPresses::once(KeyCode::Right));

        let frame = widgets::tabbed_frame(self.page, area, canvas).title(label.right_aligned());
        widgets::draw_block(frame, area, canvas)
    }
}
