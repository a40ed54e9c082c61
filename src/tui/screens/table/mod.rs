//! The blackjack table, with the advisor and the simulator beside it.

mod advisor;
mod betting;
mod controls;
mod count;
mod count_question;
mod felt;
mod hands;
mod large_window;
mod playback;
mod prompt;
mod report;
mod scene;
mod seats;
mod simulator;
mod state;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use super::Tab;
use crate::training::OpenQuestion;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, Edge, Finished, Job, SolveChart};
use crate::tui::pane::{Pane, Request, Screen};
use crate::tui::widgets::{advice, take_last_rows};
use playback::Playback;
use simulator::Simulate;
use state::TableScreen;

pub fn tab() -> Tab {
    Tab {
        title: Screen::Table,
        screen: Box::<TableScreen>::default(),
    }
}

impl Pane for TableScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        let session = cx.session();
        let advice = match session.blackjack.table.view() {
            Some(view) if view.asks_insurance => advisor::odds_before_peek(view.position).into(),
            Some(view) => Advise(view.position).into(),
            None => Edge(
                session.blackjack.chosen_rules(),
                session.blackjack.next_shoe(),
            )
            .into(),
        };
        [
            advice,
            SolveChart::basic(*session.blackjack.table.rules()).into(),
        ]
        .into_iter()
        .chain(simulator::jobs(self, cx))
        .collect()
    }

    fn receive(&mut self, finished: &Finished, _: &Context) -> Vec<Request> {
        if let Some((&Simulate(thresholds, _), &tally)) = finished.of() {
            self.simulation.add(thresholds, vec![tally]);
        }
        Vec::new()
    }

    fn deadline(&self) -> Option<Instant> {
        self.playback.deadline()
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        self.playback.tick(cx);
        let is_over = self.is_still()
            && cx.session().is_checkout_dealt()
            && cx.session().blackjack.is_all_graded();
        if is_over {
            controls::end_checkout(cx)
        } else {
            Vec::new()
        }
    }

    /// Other screens tell how the table stands, so whoever looks away has seen the rest.
    fn pause(&mut self) {
        (self.playback, self.rack) = (Playback::Still, None);
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        canvas.question = self.is_still().then(|| {
            if self.is_betting(cx) {
                OpenQuestion::Bet
            } else {
                OpenQuestion::Move
            }
        });
        let is_large = area.width >= 140 && area.height >= 42;
        let side = if is_large {
            large_window::WIDTH
        } else {
            advice::WIDTH + 4
        };
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area);
        felt::draw(self, cx, left, canvas);
        let mut area = if is_large {
            large_window::draw(self, cx, right, canvas)
        } else {
            right
        };
        simulator::draw(
            self,
            cx,
            take_last_rows(&mut area, simulator::HEIGHT),
            canvas,
        );
        advisor::draw(self, cx, area, canvas);
    }
}
