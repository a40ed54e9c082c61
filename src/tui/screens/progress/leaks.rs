//! The items that the player has got wrong, the costliest first, and what has become of each.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::{counted, padded, small_amount};
use crate::training::coach::{Item, Record, Standing, State};
use crate::tui::app::App;
use crate::tui::pointer::Targets;
use crate::tui::theme;
use crate::tui::widgets::{bars, lines, take_last_rows, take_rows, visible};

fn leaks(app: &App, record: &Record, in_use: bool) -> Vec<(Item, Standing)> {
    let games = app.games();
    let is_wanted = |item: Item| item.discipline() == app.screens.progress.game && games.include(item) == in_use;
    record
        .items()
        .filter(|&(item, standing)| standing.wrong > 0 && is_wanted(item))
        .map(|(item, &standing)| (item, standing))
        .collect()
}

/// Mended ones go to the end.
pub fn ranked(app: &App) -> Vec<(Item, Standing)> {
    let mut leaks = app.coach.record().map(|record| leaks(app, record, true)).unwrap_or_default();
    let is_mended = |standing: &Standing| standing.state() == Some(State::Mended);
    leaks.sort_by(|(_, a), (_, b)| {
        is_mended(a).cmp(&is_mended(b)).then(b.lost.total_cmp(&a.lost)).then(b.wrong.cmp(&a.wrong))
    });
    leaks
}

pub fn draw(app: &App, record: &Record, mut area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let (ranked, chosen, game) = (ranked(app), super::row(app), app.screens.progress.game);
    let elsewhere = match leaks(app, record, false).len() {
        0 => String::new(),
        count => format!(" {count} more are set aside."),
    };
    if ranked.is_empty() {
        return super::empty(&format!("No {game} mistakes so far.{elsewhere}"), area, buffer);
    }
    let note = format!("A leak is mended once you recall it on a later day.{elsewhere}");
    lines([Line::styled(note, theme::MUTED)], take_last_rows(&mut area, 1), buffer);
    let header = format!(
        "  {:24}{:>10}{:>11}  {:11}{}",
        "Leak",
        "wrong",
        format!("{} lost", game.unit()),
        "state",
        "next drill"
    );
    lines([Line::styled(header, theme::MUTED)], take_rows(&mut area, 1), buffer);

    let most = ranked.iter().map(|(_, standing)| standing.lost).fold(f64::MIN_POSITIVE, f64::max);
    let line = |row: usize| {
        let (item, standing) = ranked[row];
        let (state, colour) = match standing.state() {
            Some(State::Mended) => ("✓ mended", theme::GOOD),
            Some(State::Mending) => ("~ mending", theme::COOL),
            _ => ("✗ leaking", theme::BAD),
        };
        let due = match standing.days_until_due(app.now).unwrap_or(0) {
            0 => "today".into(),
            1 => "tomorrow".into(),
            days => format!("in {}", counted(days, "day")),
        };
        let lost = if standing.lost > 0.0 { small_amount(standing.lost) } else { "·".into() };
        let (mark, style) = if row == chosen { ('▸', theme::SELECTED) } else { (' ', theme::PLAIN) };
        let wrong = format!("{} of {}", standing.wrong, standing.seen);
        Line::from(vec![
            Span::styled(format!("{mark} {}{wrong:>10}{lost:>11} ", padded(&item.to_string(), 24)), style),
            Span::styled(format!(" {state:11}"), colour),
            Span::raw(format!("{due:12}")),
            Span::styled(bars::horizontal(standing.lost / most, usize::from(area.width) - 72), colour),
        ])
    };
    let shown = visible(chosen, ranked.len(), area.height);
    targets.list(area, shown.clone(), chosen, KeyCode::Enter);
    lines(shown.map(line), area, buffer);
}
