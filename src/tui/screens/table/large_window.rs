//! What a large window adds to the table: the latest moves, and the chart with this hand marked.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::state::TableScreen;
use crate::blackjack::chart::Row;
use crate::training::coach::ReviewList;
use crate::training::{Decision, GameKind, Help, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::SolveChart;
use crate::tui::style::theme;
use crate::tui::widgets::{self, advice, chart, draw_lines, draw_prose, ready, take_last_rows};

pub const WIDTH: u16 = 80;

/// Draws the chart and the latest moves, and gives the room that is left for the advisor and the simulator.
pub fn draw(screen: &TableScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) -> Rect {
    strategy(
        screen,
        cx,
        take_last_rows(&mut area, chart::HEIGHT + 2),
        canvas,
    );
    let [rest, right] =
        Layout::horizontal([Constraint::Length(advice::WIDTH + 4), Constraint::Fill(1)])
            .areas(area);
    latest(
        screen,
        cx,
        widgets::panel("Your latest moves", right, canvas),
        canvas,
    );
    rest
}

fn strategy(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let (table, area) = (
        &cx.session().blackjack.table,
        widgets::panel("Basic strategy", area, canvas),
    );
    if !screen.shows_advice(cx) {
        return draw_prose(
            Line::styled("The chart shows here along with the hints.", theme::MUTED),
            area,
            canvas,
        );
    }
    let Some(basic) = ready(
        cx.results.get(&SolveChart::basic(*table.rules())),
        area,
        canvas,
    ) else {
        return;
    };
    canvas.help.push(Help::Chart);
    let position = screen
        .view(cx)
        .filter(|view| !view.asks_insurance)
        .map(|view| view.position);
    let cursor =
        position.map(|position| (Row::of_turn(position.turn, &position.rules), position.up));
    let entry = |row, up| {
        basic
            .cell(row, up)
            .map(|cell| chart::entry(row, cell))
            .unwrap_or_default()
    };
    let below = chart::draw(entry, cursor, area, canvas);
    draw_lines(
        [
            Line::default(),
            chart::key().collect(),
            Line::styled(chart::fallback_key(area.width), theme::MUTED),
        ],
        below,
        canvas,
    );
}

fn latest(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let record = cx
        .practice
        .record()
        .filter(|_| cx.session().settings.hints != Hints::Off);
    let moves = record
        .into_iter()
        .flat_map(|record| record.hands(GameKind::Blackjack, ReviewList::Latest));
    // The verdict on a like hand would give this one away.
    let asked = screen.view(cx).filter(|_| !screen.shows_advice(cx));
    let is_safe = |past: &&Decision| {
        asked
            .zip(Help::from_verdict(past))
            .is_none_or(|(view, help)| !help.gives_away(view))
    };
    let shown: Vec<&Decision> = moves.filter(is_safe).take(area.height.into()).collect();
    canvas
        .help
        .extend(shown.iter().copied().filter_map(Help::from_verdict));
    draw_lines(
        shown
            .into_iter()
            .map(|decision| widgets::decision(decision, area.width)),
        area,
        canvas,
    );
}
