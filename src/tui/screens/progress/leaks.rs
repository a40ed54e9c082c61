//! The items that the player has got wrong, the costliest first, and what has become of each.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table};

use super::state::ProgressScreen;
use crate::text::{clipped, counted, small_amount};
use crate::training::coach::LeakState;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::theme;
use crate::tui::widgets::{self, bars, draw_lines, take_last_rows};

pub fn draw(screen: &ProgressScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let (ranked, chosen, game) = (screen.leaks(true, cx), screen.chosen_row(cx), screen.game);
    let elsewhere = match screen.leaks(false, cx).len() {
        0 => String::new(),
        count => format!(" {count} more are set aside."),
    };
    if ranked.is_empty() {
        return widgets::draw_note(&format!("No {game} mistakes so far.{elsewhere}"), area, canvas);
    }
    let note = format!("A leak is mended once you recall it on a later day.{elsewhere}");
    draw_lines([Line::styled(note, theme::MUTED)], take_last_rows(&mut area, 1), canvas);
    let most = ranked.iter().map(|(_, history)| history.lost).fold(f64::MIN_POSITIVE, f64::max);
    let line = |row: usize| {
        let (item, history) = ranked[row];
        let (state, colour) = standing(history.state());
        let due = match history.days_until_due(cx.now.date).unwrap_or(0) {
            0 => "today".into(),
            1 => "tomorrow".into(),
            days => format!("in {}", counted(days, "day")),
        };
        let lost = if history.lost > 0.0 { small_amount(history.lost) } else { "·".into() };
        let (mark, style) = if row == chosen { ('▸', theme::SELECTED) } else { (' ', theme::PLAIN) };
        Row::new([
            Cell::new(format!("{mark} {}", clipped(&item.to_string(), 24))).style(style),
            figure(format!("{} of {}", history.wrong, history.seen)).style(style),
            figure(format!("{lost} ")).style(style),
            Cell::new(format!(" {state}")).style(colour),
            Cell::new(due),
            Cell::new(bars::horizontal(history.lost / most, usize::from(area.width) - 72)).style(colour),
        ])
    };
    let header = [
        "  Leak".into(),
        figure("wrong".into()),
        figure(format!("{} lost ", game.unit())),
        " state".into(),
        "next drill".into(),
    ];
    let widths = [26, 10, 12, 12, 12].map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
    let table = Table::new((0..ranked.len()).map(line), widths).header(Row::new(header).style(theme::MUTED));
    widgets::draw_choices(table, (chosen, ranked.len()), 1, area, canvas);
}

pub const fn standing(state: Option<LeakState>) -> (&'static str, Style) {
    match state {
        Some(LeakState::Mended) => ("✓ mended", theme::GOOD),
        Some(LeakState::Mending) => ("~ mending", theme::COOL),
        _ => ("✗ leaking", theme::BAD),
    }
}

fn figure(text: String) -> Cell<'static> {
    Cell::new(Line::raw(text).right_aligned())
}
