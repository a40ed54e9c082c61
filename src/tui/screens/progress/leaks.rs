//! The lessons that the player has gone against, the costliest first, and what has become of each.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, Table};

use super::state::ProgressScreen;
use crate::text::{counted, small_amount};
use crate::training::coach::{Item, ItemHistory, Leak, LeakState, PlayerRecord};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, bars, draw_lines, take_last_rows};

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let (ranked, chosen, game, games) = (
        screen.leaks(cx),
        screen.chosen_row(cx),
        screen.game,
        cx.games(),
    );
    let is_set_aside = |&(item, history): &(Item, &ItemHistory)| {
        item.game_kind() == game && history.wrong > 0 && !history.is_in_use(item, &games)
    };
    let elsewhere = match record.items().filter(is_set_aside).count() {
        0 => String::new(),
        count => format!(" {count} from other games are set aside."),
    };
    let Some(leak) = ranked.get(chosen) else {
        return widgets::draw_note(
            &format!("No {game} mistakes so far.{elsewhere}"),
            area,
            canvas,
        );
    };
    let note = format!("Recall on a later day mends a mistake.{elsewhere}");
    draw_lines(
        [Line::styled(note, theme::MUTED)],
        take_last_rows(&mut area, 1),
        canvas,
    );
    widgets::draw_prose(mistakes(leak), take_last_rows(&mut area, 4), canvas);
    let most = ranked
        .iter()
        .map(Leak::lost)
        .fold(f64::MIN_POSITIVE, f64::max);
    let wrong = |leak: &Leak| format!(" {} of {}", leak.wrong(), leak.seen);
    let lost = |leak: &Leak| {
        if leak.lost() > 0.0 {
            format!(" {} ", small_amount(leak.lost()))
        } else {
            "· ".into()
        }
    };
    let widths = [
        Constraint::Length(26),
        widgets::column_width(10, ranked.iter().map(wrong)),
        widgets::column_width(12, ranked.iter().map(lost)),
        Constraint::Length(12),
        Constraint::Length(12),
        Constraint::Fill(1),
    ];
    let [.., bar_area] = Layout::horizontal(widths).areas::<6>(area);
    let line = |row: usize| {
        let leak = &ranked[row];
        let (state, colour) = standing(Some(leak.state()));
        let due = match leak.days_until_due(cx.now.date) {
            0 => "today".into(),
            1 => "tomorrow".into(),
            days => format!("in {}", counted(days, "day")),
        };
        let (mark, style) = if row == chosen {
            ('▸', theme::SELECTED)
        } else {
            (' ', theme::PLAIN)
        };
        Row::new([
            Cell::new(format!("{mark} {}", leak.lesson)).style(style),
            figure(wrong(leak)).style(style),
            figure(lost(leak)).style(style),
            Cell::new(format!(" {state}")).style(colour),
            Cell::new(due),
            Cell::new(bars::horizontal(leak.lost() / most, bar_area.width.into())).style(colour),
        ])
    };
    let header = [
        "  Leak".into(),
        figure("wrong".into()),
        figure(format!("{} lost ", game.unit())),
        " state".into(),
        "next drill".into(),
    ];
    let table = Table::new((0..ranked.len()).map(line), widths)
        .header(Row::new(header).style(theme::MUTED));
    widgets::draw_choices(table, (chosen, ranked.len()), 1, area, canvas);
}

/// The hands that make up a leak, the costliest first.
fn mistakes(leak: &Leak) -> Line<'static> {
    const MOST: usize = 8;
    let hand = |(item, history): &(Item, ItemHistory)| {
        [
            Span::styled(item.to_string(), standing(history.state()).1),
            Span::raw("; "),
        ]
    };
    let mut spans: Vec<Span<'_>> = leak.missed.iter().take(MOST).flat_map(hand).collect();
    spans.pop();
    spans.extend(
        (leak.missed.len() > MOST)
            .then(|| Span::raw(format!("; and {} more", leak.missed.len() - MOST))),
    );
    [Span::raw("Missed: ")].into_iter().chain(spans).collect()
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
