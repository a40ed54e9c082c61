//! The Real hands page: what the mistakes in the player's imported poker hands cost, how their
//! statistics compare with the solver's, and their leaks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::leaks::state_label;
use super::real_hands_plot;
use super::state::ProgressScreen;
use crate::text::{abbreviated, capitalised, clipped, counted, percent};
use crate::training::coach::{
    Item, LeakState, MIN_LEAK_MISTAKES, PlayerRecord, RealHands, RealLeak,
};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, take_last_rows, take_rows};

/// The sizes of the three small tables that stand side by side, with the gaps after them.
const STATISTICS_HEIGHT: u16 = 8;
const TABLE_WIDTHS: [u16; 3] = [20, 30, 26];

/// The columns of those tables.
const SEAT_WIDTH: usize = 5;
const SPOT_WIDTH: usize = 16;
const HABIT_WIDTH: usize = 8;
const NUMBER_WIDTH: usize = 6;

/// With this many rows, the plot shows under those tables and not in their place.
const MIN_HEIGHT_FOR_BOTH: u16 = 26;
const MAX_PLOT_HEIGHT: u16 = 16;

/// The columns of the table of leaks, and the height of its header.
const CURSOR_WIDTH: u16 = 2;
const STATE_MARK_WIDTH: u16 = 1;
const STATE_WIDTH: u16 = 11;
const HEADER_HEIGHT: u16 = 1;

/// The mistake in a leak that is furthest from fixed, with its state. The costliest wins a tie.
pub fn weakest_item(leak: &RealLeak, record: &PlayerRecord) -> Option<(Item, LeakState)> {
    let state_of = |item| {
        record
            .history_of(&item)
            .leak_state()
            .unwrap_or(LeakState::Leaking)
    };

    // The items are sorted by cost, and `min_by_key` keeps the first of equals.
    leak.items
        .iter()
        .map(|&(_, item)| (item, state_of(item)))
        .min_by_key(|&(_, state)| state)
}

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let status = import_status(cx);
    if record.real_hands.hand_count() == 0 {
        let invitation = "Press + to import the hand histories that your poker site has written.";
        widgets::draw_note(status.as_deref().unwrap_or(invitation), area, canvas);
        return;
    }
    let tip = "To see your costliest hands, press v until the Review page shows.";
    let note = Line::styled(status.as_deref().unwrap_or(tip), theme::MUTED);
    draw_lines([note], take_last_rows(&mut area, 1), canvas);

    draw_lines(
        [Line::styled(screen.describe_filter(), theme::ACCENT)],
        take_rows(&mut area, 1),
        canvas,
    );
    match screen.real_hands(cx) {
        None => widgets::draw_note("Reading your history…", area, canvas),
        Some(real_hands) if real_hands.hand_count() == 0 => {
            widgets::draw_note("You have imported no such hands.", area, canvas);
        }
        Some(real_hands) => draw_statistics(screen, cx, record, real_hands, area, canvas),
    }
}

fn draw_statistics(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    real_hands: &RealHands,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let heading = format!(
        "In {}, your mistakes cost {:.1} big blinds per 100 hands.",
        counted(real_hands.hand_count(), "real hand"),
        real_hands.loss_rate()
    );
    draw_lines(
        [Line::styled(heading, theme::STRONG)],
        take_rows(&mut area, 1),
        canvas,
    );

    let selected = screen.selected_row(cx);
    let has_room_for_both = area.height >= MIN_HEIGHT_FOR_BOTH;
    if has_room_for_both || !screen.prefers_plot {
        let tables_area = take_rows(&mut area, STATISTICS_HEIGHT);
        let [seat_area, spot_area, habit_area] =
            Layout::horizontal(TABLE_WIDTHS.map(Constraint::Length)).areas(tables_area);
        draw_lines(losses_by_seat(real_hands), seat_area, canvas);
        draw_lines(losses_by_spot(real_hands), spot_area, canvas);
        draw_lines(habit_rates(real_hands), habit_area, canvas);
    }
    if has_room_for_both || screen.prefers_plot {
        let height = (area.height / 2).clamp(STATISTICS_HEIGHT, MAX_PLOT_HEIGHT);
        let leak = real_hands.leaks().get(selected).map(|&(_, leak)| leak);
        real_hands_plot::draw(real_hands, leak, take_rows(&mut area, height), canvas);
    }

    draw_leaks(real_hands, record, selected, area, canvas);
}

/// Says how far the grading has got, or else how many files the last import could not read.
fn import_status(cx: &Context) -> Option<String> {
    if let Some(progress) = cx.imports.progress() {
        let progress = percent(progress, 0);
        return Some(format!(
            "Grading your hands: {progress}. You can play meanwhile."
        ));
    }

    let unread = &cx.imports.last_summary.as_ref()?.unread_files;
    if unread.is_empty() {
        return None;
    }
    let files = counted(unread.len() as u64, "file");
    Some(format!(
        "No hand could be read from {files}. Press w to see why."
    ))
}

fn table_row(label: &str, label_width: usize, numbers: &[&str]) -> String {
    let mut row = format!("{label:label_width$}");
    for number in numbers {
        row.push_str(&format!("{number:>NUMBER_WIDTH$}"));
    }
    row
}

fn sample_size(count: u32) -> String {
    abbreviated(count.into())
}

fn losses_by_seat(real_hands: &RealHands) -> Vec<Line<'static>> {
    let header = table_row("Seat", SEAT_WIDTH, &["bb/100", "hands"]);
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for (seat, losses) in real_hands.losses_by_position() {
        let loss_rate = losses
            .per_100()
            .map_or("·".into(), |rate| format!("{rate:.1}"));
        lines.push(Line::raw(table_row(
            seat,
            SEAT_WIDTH,
            &[&loss_rate, &sample_size(losses.count)],
        )));
    }
    lines
}

fn losses_by_spot(real_hands: &RealHands) -> Vec<Line<'static>> {
    let header = table_row("Spot", SPOT_WIDTH, &["bb/100", "times"]);
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for (kind, loss_rate, count) in real_hands.loss_rate_by_spot_kind() {
        let numbers = [format!("{loss_rate:.1}"), sample_size(count)];
        let name = capitalised(kind.word());
        lines.push(Line::raw(table_row(
            &name,
            SPOT_WIDTH,
            &[&numbers[0], &numbers[1]],
        )));
    }
    lines
}

/// Compares the player's statistics, such as VPIP, with the solver's on the same hands.
fn habit_rates(real_hands: &RealHands) -> Vec<Line<'static>> {
    let header = table_row("", HABIT_WIDTH - 1, &["you", " solver", "of"]);
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for (habit, rate) in real_hands.tracker_stats() {
        let mut name = capitalised(habit.word());
        if name.len() > HABIT_WIDTH {
            lines.push(Line::raw(std::mem::take(&mut name)));
        }
        let [player, solver] = match rate.frequencies() {
            Some(rates) if rate.has_enough_evidence() => rates.map(|rate| percent(rate, 0)),
            _ => ["too".into(), "few  ".into()],
        };
        let chances = sample_size(rate.opportunities);
        lines.push(Line::raw(table_row(
            &name,
            HABIT_WIDTH,
            &[&player, &solver, &chances],
        )));
    }
    lines
}

fn draw_leaks(
    real_hands: &RealHands,
    record: &PlayerRecord,
    selected: usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let leaks = real_hands.leaks();
    if leaks.is_empty() {
        let note = format!(
            "A leak is named once you have made the same kind of mistake {MIN_LEAK_MISTAKES} times. \
             Each mistake is on the Review page."
        );
        widgets::draw_wrapped(Line::styled(note, theme::MUTED), area, canvas);
        return;
    }

    let rows: Vec<LeakRow> = leaks
        .iter()
        .map(|&(tendency, leak)| LeakRow {
            name: capitalised(&tendency.to_string()),
            times: format!(" {} of {}", leak.mistakes, real_hands.chances(tendency)),
            lost: format!("  {:.2} ", leak.ev_lost),
            state: weakest_item(leak, record).map(|(_, state)| state),
        })
        .collect();
    let widest = |cell: fn(&LeakRow) -> &String| {
        rows.iter()
            .map(|row| cell(row).len() as u16)
            .max()
            .unwrap_or(0)
    };
    let longest_name = CURSOR_WIDTH + widest(|row| &row.name);
    let times_width = widest(|row| &row.times);
    let lost_width = widest(|row| &row.lost);

    // Where the names need the room, a state shows as its mark alone.
    let room = area.width.saturating_sub(times_width + lost_width);
    let state_width = if longest_name + STATE_WIDTH <= room {
        STATE_WIDTH
    } else {
        STATE_MARK_WIDTH
    };
    let name_width = longest_name.min(room.saturating_sub(state_width));
    let widths = [name_width, times_width, lost_width, state_width].map(Constraint::Length);

    let header = Row::new([
        Line::raw("  Leak"),
        Line::raw("times").right_aligned(),
        Line::raw("total ").right_aligned(),
    ]);
    let rows = rows
        .into_iter()
        .enumerate()
        .map(|(index, row)| row.into_row(name_width, index == selected));

    let table = Table::new(rows, widths).header(header.style(theme::MUTED));
    widgets::draw_choices(table, (selected, leaks.len()), HEADER_HEIGHT, area, canvas);
}

/// The cells of one leak.
struct LeakRow {
    name: String,
    times: String,
    lost: String,
    state: Option<LeakState>,
}

impl LeakRow {
    fn into_row(self, name_width: u16, is_selected: bool) -> Row<'static> {
        let (cursor, style) = if is_selected {
            ('▸', theme::SELECTED)
        } else {
            (' ', theme::PLAIN)
        };
        let name = clipped(&format!("{cursor} {}", self.name), name_width.into());
        let (state, state_style) = state_label(self.state);

        Row::new([
            Line::styled(name, style),
            Line::raw(self.times).right_aligned(),
            Line::raw(self.lost).right_aligned(),
            Line::styled(state, state_style),
        ])
    }
}
