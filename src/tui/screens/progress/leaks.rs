//! The Leaks page: the player's mistakes grouped by lesson, the costliest group first.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, Table};

use super::state::ProgressScreen;
use crate::text::{counted, small_amount};
use crate::training::GameKind;
use crate::training::coach::{Leak, LeakState, PlayerRecord};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, bars, draw_lines, take_last_rows};

/// The columns of the table. A bar for the loss takes the rest of the width.
const NAME_WIDTH: u16 = 26;
const MIN_WRONG_WIDTH: u16 = 10;
const MIN_LOST_WIDTH: u16 = 12;
const STATE_WIDTH: u16 = 13;
const DUE_WIDTH: u16 = 12;
const COLUMN_COUNT: usize = 6;

const HEADER_HEIGHT: u16 = 1;

/// The rows under the table that list the selected leak's hands, and the most hands listed.
const MISSED_HANDS_HEIGHT: u16 = 4;
const MAX_MISSED_HANDS: usize = 8;

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let game_kind = screen.game_kind;
    let leaks = screen.leaks(cx);
    let selected = screen.selected_row(cx);
    let set_aside = set_aside_note(game_kind, cx, record);

    let Some(selected_leak) = leaks.get(selected) else {
        let note = format!("No {game_kind} mistakes so far.{set_aside}");
        widgets::draw_note(&note, area, canvas);
        return;
    };

    let note = format!("A mistake is fixed once you get it right on a later day.{set_aside}");
    let note_area = take_last_rows(&mut area, 1);
    draw_lines([Line::styled(note, theme::MUTED)], note_area, canvas);

    let hands_area = take_last_rows(&mut area, MISSED_HANDS_HEIGHT);
    widgets::draw_wrapped(missed_hands(selected_leak), hands_area, canvas);

    let table = table(&leaks, selected, game_kind, cx, area);
    widgets::draw_choices(table, (selected, leaks.len()), HEADER_HEIGHT, area, canvas);
}

/// Counts the missed items that are left out because they belong to games that the player no
/// longer plays. The sentence starts with a space, and is empty if there are none.
fn set_aside_note(game_kind: GameKind, cx: &Context, record: &PlayerRecord) -> String {
    let games = cx.current_games();
    let count = record
        .items()
        .filter(|&(item, history)| item.game_kind() == game_kind && history.lapses > 0)
        .filter(|&(item, history)| !history.is_in_use(item, &games))
        .count();

    if count == 0 {
        String::new()
    } else {
        format!(" {count} from other games are set aside.")
    }
}

fn table(
    leaks: &[Leak],
    selected: usize,
    game_kind: GameKind,
    cx: &Context,
    area: Rect,
) -> Table<'static> {
    let widths = [
        Constraint::Length(NAME_WIDTH),
        widgets::column_width(MIN_WRONG_WIDTH, leaks.iter().map(wrong_text)),
        widgets::column_width(MIN_LOST_WIDTH, leaks.iter().map(lost_text)),
        Constraint::Length(STATE_WIDTH),
        Constraint::Length(DUE_WIDTH),
        Constraint::Fill(1),
    ];
    let [.., bar_area] = Layout::horizontal(widths).areas::<COLUMN_COUNT>(area);

    // The bars are scaled by this, so it must not be zero.
    let largest_loss = leaks
        .iter()
        .map(Leak::ev_lost)
        .fold(f64::MIN_POSITIVE, f64::max);
    let rows = leaks.iter().enumerate().map(|(index, leak)| {
        let bar = bars::horizontal(leak.ev_lost() / largest_loss, bar_area.width.into());
        leak_row(leak, index == selected, bar, cx)
    });

    let header = Row::new([
        Cell::new("  Leak"),
        right_aligned("wrong".into()),
        right_aligned(format!("{} lost ", game_kind.unit())),
        Cell::new(" state"),
        Cell::new("next drill"),
    ]);
    Table::new(rows, widths).header(header.style(theme::MUTED))
}

fn leak_row(leak: &Leak, is_selected: bool, bar: String, cx: &Context) -> Row<'static> {
    let (cursor, style) = if is_selected {
        ('▸', theme::SELECTED)
    } else {
        (' ', theme::PLAIN)
    };
    let (state, state_style) = state_label(Some(leak.state()));
    let due = match leak.days_until_due(cx.now.date) {
        0 => "today".into(),
        1 => "tomorrow".into(),
        days => format!("in {}", counted(days, "day")),
    };

    Row::new([
        Cell::new(format!("{cursor} {}", leak.lesson)).style(style),
        right_aligned(wrong_text(leak)).style(style),
        right_aligned(lost_text(leak)).style(style),
        Cell::new(format!(" {state}")).style(state_style),
        Cell::new(due),
        Cell::new(bar).style(state_style),
    ])
}

fn wrong_text(leak: &Leak) -> String {
    format!(" {} of {}", leak.lapses(), leak.answers)
}

fn lost_text(leak: &Leak) -> String {
    if leak.ev_lost() > 0.0 {
        format!(" {} ", small_amount(leak.ev_lost()))
    } else {
        "· ".into()
    }
}

fn right_aligned(text: String) -> Cell<'static> {
    Cell::new(Line::raw(text).right_aligned())
}

/// Lists the hands that make up a leak, the costliest first, each in the colour of its state.
fn missed_hands(leak: &Leak) -> Line<'static> {
    let mut spans = vec![Span::raw("Missed: ")];
    for (index, (item, history)) in leak.lapsed_items.iter().take(MAX_MISSED_HANDS).enumerate() {
        if index > 0 {
            spans.push(Span::raw("; "));
        }
        let (_, style) = state_label(history.leak_state());
        spans.push(Span::styled(item.to_string(), style));
    }

    let unlisted = leak.lapsed_items.len().saturating_sub(MAX_MISSED_HANDS);
    if unlisted > 0 {
        spans.push(Span::raw(format!("; and {unlisted} more")));
    }
    Line::from(spans)
}

/// The text and style for a leak's state. A leak with no recorded state shows as leaking.
pub const fn state_label(state: Option<LeakState>) -> (&'static str, Style) {
    match state {
        Some(LeakState::Fixed) => ("✓ fixed", theme::GOOD),
        Some(LeakState::Improving) => ("~ improving", theme::COOL),
        Some(LeakState::Leaking) | None => ("✗ leaking", theme::BAD),
    }
}
