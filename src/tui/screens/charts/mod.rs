//! Strategy charts for the table's rules, what each rule is worth, the dealer's outcomes, and the poker ranges.

mod controls;
mod counting;
mod detail;
mod figures;
mod overlay;
mod ranges;
mod state;
mod strategy;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Tab;
use crate::text::clipped;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{DealerOddsFor, Edge, Job, SolveChart};
use crate::tui::pane::{Pane, Screen};
use crate::tui::style::theme;
use crate::tui::widgets;
use counting::RemovalEffects;
use figures::RuleChanges;
use state::{ChartsScreen, Page};

pub fn tab() -> Tab {
    Tab {
        title: Screen::Charts,
        screen: Box::<ChartsScreen>::default(),
    }
}

impl Pane for ChartsScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        let (rules, shoe) = self.subject(cx);
        match self.page {
            Page::Strategy => {
                let indices = self.overlay.is_on().then(|| cx.indices_job(rules));
                [SolveChart::basic(rules), SolveChart(rules, shoe)]
                    .map(Job::from)
                    .into_iter()
                    .chain(indices)
                    .collect()
            }
            Page::Poker => vec![
                cx.results
                    .solve_equilibrium(cx.session().chosen_poker_game()),
            ],
            Page::Counting => vec![RemovalEffects(rules).into(), cx.indices_job(rules)],
            Page::Figures => {
                vec![
                    DealerOddsFor(rules, shoe).into(),
                    Edge(rules, rules.full_shoe()).into(),
                    RuleChanges(rules).into(),
                ]
            }
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let (rules, shoe) = self.subject(cx);
        if self.page == Page::Poker {
            let game = clipped(
                &cx.session()
                    .chosen_poker_game()
                    .to_string()
                    .replace(" · ", ", "),
                usize::from(area.width) - 4,
            );
            let inner = widgets::inside(
                widgets::paged(self.page, area, canvas).title_bottom(format!(" {game} ")),
                area,
                canvas,
            );
            return self.browser.draw(cx, inner, canvas);
        }
        canvas.help.extend(self.is_live.then_some(Help::Count));
        let which = if self.is_live {
            Line::styled(
                format!(" the shoe now: {} cards ", shoe.len()),
                theme::ACCENT,
            )
        } else {
            Line::raw(" l look up a hand ")
        };
        let game = clipped(
            &rules.to_string().replace(" · ", ", "),
            usize::from(area.width) - 4,
        );
        let frame = widgets::paged(self.page, area, canvas)
            .title(which.right_aligned())
            .title_bottom(format!(" {game} "));
        let inner = widgets::inside(frame, area, canvas);
        match self.page {
            Page::Strategy => strategy::draw(self, cx, inner, canvas),
            Page::Counting => counting::draw(self, cx, inner, canvas),
            Page::Poker => {}
            Page::Figures => figures::draw(self, cx, inner, canvas),
        }
    }
}
