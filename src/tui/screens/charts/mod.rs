//! The charts screen: basic strategy for the table's rules, what each rule is worth, the dealer's
//! outcomes, the counting systems, and the poker ranges.

mod controls;
mod counting;
mod detail;
mod overlay;
mod ranges;
mod rules_and_dealer;
mod state;
mod strategy;

use std::fmt::Display;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Tab;
use crate::text::clipped;
use crate::training::{Help, Screen};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{DealerOddsFor, Edge, Job, SolveChart};
use crate::tui::pane::Pane;
use crate::tui::style::theme;
use crate::tui::widgets;
pub use counting::RemovalEffects;
pub use rules_and_dealer::RuleChanges;
use state::{ChartsScreen, Page};

/// The columns of the bottom border that a caption cannot use: two corners and two spaces.
const CAPTION_MARGIN: usize = 4;

pub fn tab() -> Tab {
    Tab {
        title: Screen::Charts,
        pane: Box::<ChartsScreen>::default(),
    }
}

impl Pane for ChartsScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        let rules = self.rules(cx);
        let shoe = self.shoe(cx);

        match self.page {
            Page::Strategy => {
                let mut jobs = vec![
                    SolveChart::basic(rules).into(),
                    SolveChart(rules, shoe).into(),
                ];
                if self.overlay.is_on() {
                    jobs.push(cx.indices_job(rules));
                }
                jobs
            }
            Page::RulesAndDealer => vec![
                DealerOddsFor(rules, shoe).into(),
                Edge(rules, rules.full_shoe()).into(),
                RuleChanges(rules).into(),
            ],
            Page::Counting => vec![RemovalEffects(rules).into(), cx.indices_job(rules)],
            Page::Poker => cx.poker_strategy_jobs(self.browser.decision_point(cx).spot),
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        if self.uses_current_shoe && self.page != Page::Poker {
            canvas.help.push(Help::Count);
        }

        let inner = self.draw_frame(cx, area, canvas);
        match self.page {
            Page::Strategy => strategy::draw(self, cx, inner, canvas),
            Page::RulesAndDealer => rules_and_dealer::draw(self, cx, inner, canvas),
            Page::Counting => counting::draw(self, cx, inner, canvas),
            Page::Poker => ranges::draw(&self.browser, cx, inner, canvas),
        }
    }
}

impl ChartsScreen {
    /// Draws the frame, with the pages along its top and the game along its bottom. Returns the
    /// area inside it.
    fn draw_frame(&self, cx: &Context, area: Rect, canvas: &mut Canvas) -> Rect {
        let frame = widgets::tabbed_frame(self.page, area, canvas);
        let frame = if self.page == Page::Poker {
            frame.title_bottom(caption(cx.session().chosen_poker_game(), area.width))
        } else {
            frame
                .title(self.corner_note(cx).right_aligned())
                .title_bottom(caption(self.rules(cx), area.width))
        };
        widgets::draw_block(frame, area, canvas)
    }

    /// The note at the top right of a blackjack page.
    fn corner_note(&self, cx: &Context) -> Line<'static> {
        if self.uses_current_shoe {
            let cards = self.shoe(cx).len();
            Line::styled(format!(" the shoe now: {cards} cards "), theme::ACCENT)
        } else {
            Line::raw(" l look up a hand ")
        }
    }
}

/// A game's description, shortened to fit the bottom border of a frame.
fn caption(game: impl Display, frame_width: u16) -> String {
    let description = game.to_string().replace(" · ", ", ");
    let width = usize::from(frame_width) - CAPTION_MARGIN;
    format!(" {} ", clipped(&description, width))
}
