//! What a large window adds to the table: the latest moves, and the chart with this hand marked.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::advisor;
use super::state::TableScreen;
use crate::blackjack::chart::Row;
use crate::blackjack::{Value, View};
use crate::training::coach::ReviewList;
use crate::training::{Decision, GameKind, Help, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::SolveChart;
use crate::tui::style::theme;
use crate::tui::widgets::{
    self, FRAME_HEIGHT, chart, draw_lines, draw_wrapped, result_or_draw_status, take_last_rows,
};

/// The width of all the panels beside the table.
pub const WIDTH: u16 = 80;
const MIN_SCREEN_WIDTH: u16 = 140;
const MIN_SCREEN_HEIGHT: u16 = 42;

/// Returns whether a screen has room for the extra panels.
pub const fn fits(screen: Rect) -> bool {
    screen.width >= MIN_SCREEN_WIDTH && screen.height >= MIN_SCREEN_HEIGHT
}

/// Draws the chart and the latest moves, and returns the area left for the advisor and the
/// simulator.
pub fn draw(screen: &TableScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) -> Rect {
    let chart_area = take_last_rows(&mut area, chart::HEIGHT + FRAME_HEIGHT);
    let [advisor_area, moves_area] =
        Layout::horizontal([Constraint::Length(advisor::WIDTH), Constraint::Fill(1)]).areas(area);

    draw_chart(screen, cx, chart_area, canvas);
    draw_latest_moves(screen, cx, moves_area, canvas);
    advisor_area
}

fn draw_chart(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = widgets::draw_panel("Basic strategy", area, canvas);
    if !screen.shows_advice(cx) {
        let note = Line::styled("The chart shows here along with the hints.", theme::MUTED);
        draw_wrapped(note, area, canvas);
        return;
    }

    let rules = *cx.session().blackjack.table.rules();
    let Some(basic) =
        result_or_draw_status(cx.results.get(&SolveChart::basic(rules)), area, canvas)
    else {
        return;
    };
    canvas.help.push(Help::Chart);

    let entry = |row, up| match basic.cell(row, up) {
        Some(cell) => chart::cell_text_and_style(row, cell),
        None => Default::default(),
    };
    let cursor = screen.view(cx).and_then(chart_cell);
    let below = chart::draw(entry, cursor, area, canvas);

    let legend = [
        Line::default(),
        chart::legend().collect(),
        Line::styled(chart::fallback_legend(area.width), theme::MUTED),
    ];
    draw_lines(legend, below, canvas);
}

/// Returns the row and the up-card of a decision's cell in the chart. Insurance has none.
fn chart_cell(view: View) -> Option<(Row, Value)> {
    if view.asks_insurance {
        return None;
    }

    let position = view.position;
    Some((Row::from_hand(position.hand, &position.rules), position.up))
}

fn draw_latest_moves(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = widgets::draw_panel("Your latest moves", area, canvas);
    if cx.session().settings.hints == Hints::Off {
        return;
    }
    let Some(record) = cx.practice.player_record() else {
        return;
    };

    let shown = record
        .review_list(GameKind::Blackjack, ReviewList::Latest)
        .iter()
        .filter(|past| !gives_answer_away(past, screen, cx))
        .take(area.height.into());

    let mut lines = Vec::new();
    for decision in shown {
        if let Some(help) = Help::from_verdict(decision) {
            canvas.help.push(help);
        }
        lines.push(widgets::decision_line(decision, area.width));
    }
    draw_lines(lines, area, canvas);
}

/// Returns whether the verdict on a past hand would answer a decision that the player is making
/// without advice.
fn gives_answer_away(past: &Decision, screen: &TableScreen, cx: &Context) -> bool {
    if screen.shows_advice(cx) {
        return false;
    }
    let Some(view) = screen.view(cx) else {
        return false;
    };

    Help::from_verdict(past).is_some_and(|help| help.gives_away(view))
}
