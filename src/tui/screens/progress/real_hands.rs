//! The Real hands page: what the mistakes in the player's imported poker hands cost, how their
//! statistics compare with the solver's, and their leaks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::leaks::state_label;
use super::state::ProgressScreen;
use crate::text::{capitalised, counted, percent};
use crate::training::coach::{Item, LeakState, PlayerRecord, RealHands, RealLeak, Tendency};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, take_last_rows, take_rows};

/// The sizes of the three small tables that stand side by side, with the gaps after them.
const STATISTICS_HEIGHT: u16 = 8;
const SEAT_TABLE_WIDTH: u16 = 16;
const SPOT_TABLE_WIDTH: u16 = 28;
const HABIT_TABLE_WIDTH: u16 = 30;

/// The columns of those tables.
const SEAT_WIDTH: usize = 6;
const SPOT_WIDTH: usize = 18;
const LOSS_WIDTH: usize = 6;
const HABIT_WIDTH: usize = 17;
const PLAYER_RATE_WIDTH: usize = 5;
const SOLVER_RATE_WIDTH: usize = 8;

/// The columns of the table of leaks, and the height of its header.
const MAX_LEAK_NAME_WIDTH: u16 = 64;
const MIN_TIMES_WIDTH: u16 = 6;
const MIN_LOST_WIDTH: u16 = 8;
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
    let real_hands = &record.real_hands;
    let status = import_status(cx);
    if real_hands.hand_count() == 0 {
        let invitation = "Press + to import the hand histories that your poker site has written.";
        widgets::draw_note(status.as_deref().unwrap_or(invitation), area, canvas);
        return;
    }

    let tip = "For the costliest hands, go to the Review page and press z.";
    let note = Line::styled(status.as_deref().unwrap_or(tip), theme::MUTED);
    draw_lines([note], take_last_rows(&mut area, 1), canvas);

    let heading = format!(
        "In {}, mistakes cost {:.1} bb per 100.",
        counted(real_hands.hand_count(), "real hand"),
        real_hands.loss_rate()
    );
    let heading_area = take_rows(&mut area, 1);
    draw_lines([Line::styled(heading, theme::STRONG)], heading_area, canvas);

    let widths = [SEAT_TABLE_WIDTH, SPOT_TABLE_WIDTH, HABIT_TABLE_WIDTH].map(Constraint::Length);
    let [seat_area, spot_area, habit_area] =
        Layout::horizontal(widths).areas(take_rows(&mut area, STATISTICS_HEIGHT));
    draw_lines(losses_by_seat(real_hands), seat_area, canvas);
    draw_lines(losses_by_spot(real_hands), spot_area, canvas);
    draw_lines(habit_rates(real_hands), habit_area, canvas);

    draw_leaks(record, screen.selected_row(cx), area, canvas);
}

/// Says how far the grading has got, or else how many files the last import could not read.
fn import_status(cx: &Context) -> Option<String> {
    let queue = cx.practice.grading_queue();
    if let Some(game) = queue.next_game() {
        let number = queue.games_done() + 1;
        let total = queue.games().count();
        let progress = percent(cx.results.solve_progress(&game), 0);
        return Some(format!(
            "Grading: table {number} of {total}, {progress}. You can play meanwhile."
        ));
    }

    let unread = &cx.practice.last_import()?.unread_files;
    if unread.is_empty() {
        return None;
    }
    let files = counted(unread.len() as u64, "file");
    Some(format!(
        "No hand could be read from {files}. Press w to see why."
    ))
}

fn losses_by_seat(real_hands: &RealHands) -> Vec<Line<'static>> {
    let header = format!("{:SEAT_WIDTH$}{:>LOSS_WIDTH$}", "Seat", "lost");
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for (seat, loss_rate) in real_hands.loss_rate_by_position() {
        let loss_rate = match loss_rate {
            Some(loss_rate) => format!("{loss_rate:.1}"),
            None => "·".to_owned(),
        };
        lines.push(Line::raw(format!(
            "{seat:SEAT_WIDTH$}{loss_rate:>LOSS_WIDTH$}"
        )));
    }
    lines
}

fn losses_by_spot(real_hands: &RealHands) -> Vec<Line<'static>> {
    let header = format!("{:SPOT_WIDTH$}{:>LOSS_WIDTH$}", "Spot", "lost");
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for (kind, loss_rate) in real_hands.loss_rate_by_spot_kind() {
        let name = capitalised(kind.word());
        lines.push(Line::raw(format!(
            "{name:SPOT_WIDTH$}{loss_rate:>LOSS_WIDTH$.1}"
        )));
    }
    lines
}

/// Compares the player's statistics, such as VPIP, with the solver's on the same hands.
fn habit_rates(real_hands: &RealHands) -> Vec<Line<'static>> {
    let row = |habit: &str, player: &str, solver: &str| {
        format!("{habit:HABIT_WIDTH$}{player:>PLAYER_RATE_WIDTH$}{solver:>SOLVER_RATE_WIDTH$}")
    };
    let mut lines = vec![Line::styled(row("", "You", "Solver"), theme::MUTED)];

    for (habit, rate) in real_hands.tracker_stats() {
        let name = capitalised(habit.word());
        let text = match rate.frequencies() {
            Some([player, solver]) => row(&name, &percent(player, 0), &percent(solver, 0)),
            None => row(&name, "·", "·"),
        };
        lines.push(Line::raw(text));
    }
    lines
}

fn draw_leaks(record: &PlayerRecord, selected: usize, area: Rect, canvas: &mut Canvas) {
    let leaks = record.real_hands.leaks();

    let times_texts = leaks.iter().map(|(_, leak)| format!("{} ", leak.mistakes));
    let lost_texts = leaks
        .iter()
        .map(|(_, leak)| format!(" {:.2} ", leak.ev_lost));
    let widths = [
        Constraint::Max(MAX_LEAK_NAME_WIDTH),
        widgets::column_width(MIN_TIMES_WIDTH, times_texts),
        widgets::column_width(MIN_LOST_WIDTH, lost_texts),
        Constraint::Length(STATE_WIDTH),
    ];

    let header = Row::new([
        Line::raw("  Leak"),
        Line::raw("times ").right_aligned(),
        Line::raw("bb ").right_aligned(),
    ]);
    let rows = leaks
        .iter()
        .enumerate()
        .map(|(index, &(tendency, leak))| leak_row(tendency, leak, index == selected, record));

    let table = Table::new(rows, widths).header(header.style(theme::MUTED));
    widgets::draw_choices(table, (selected, leaks.len()), HEADER_HEIGHT, area, canvas);
}

fn leak_row(
    tendency: Tendency,
    leak: &RealLeak,
    is_selected: bool,
    record: &PlayerRecord,
) -> Row<'static> {
    let (cursor, style) = if is_selected {
        ('▸', theme::SELECTED)
    } else {
        (' ', theme::PLAIN)
    };
    let name = capitalised(&tendency.to_string());
    let weakest_state = weakest_item(leak, record).map(|(_, state)| state);
    let (state, state_style) = state_label(weakest_state);

    Row::new([
        Line::styled(format!("{cursor} {name}"), style),
        Line::raw(format!("{} ", leak.mistakes)).right_aligned(),
        Line::raw(format!("{:.2} ", leak.ev_lost)).right_aligned(),
        Line::styled(state, state_style),
    ])
}
