//! What the player's imported hands cost them, how they play beside the solver, and their leaks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::text::{capitalised, counted, percent};
use crate::training::coach::{Item, LeakState, PlayerRecord, RealLeak, Tendency};
use crate::training::poker::Spots;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, take_last_rows, take_rows};

/// The mistake of a leak that is furthest from mended, and of those the costliest.
pub fn weakest(leak: &RealLeak, record: &PlayerRecord) -> Option<(Item, LeakState)> {
    let states = leak.items.iter().map(|&(_, item)| {
        (
            item,
            record
                .history_of(&item)
                .state()
                .unwrap_or(LeakState::Leaking),
        )
    });
    states.min_by_key(|&(_, state)| state)
}

/// How far the grading has got, or else which files the last import could not read.
fn import_status(cx: &Context) -> Option<String> {
    let queue = cx.practice.grading_queue();
    if let Some(game) = queue.next_game() {
        let table = queue.games_done() + 1;
        let progress = percent(cx.results.progress(&game), 0);
        return Some(format!(
            "Grading: table {table} of {}, {progress}. You can play meanwhile.",
            queue.games().count()
        ));
    }
    match cx.practice.last_import()?.unread.len() {
        0 => None,
        files => Some(format!(
            "{} gave no hand. Press w to see why.",
            counted(files as u64, "file")
        )),
    }
}

pub fn draw(
    chosen: usize,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let real = &record.real_hands;
    let status = import_status(cx);
    if real.hands() == 0 {
        let invitation = "Press + to import the hand histories that your poker site has written.";
        return widgets::draw_note(status.as_deref().unwrap_or(invitation), area, canvas);
    }
    let note = status
        .unwrap_or_else(|| "For the costliest hands, go to the Review page and press z.".into());
    draw_lines(
        [Line::styled(note, theme::MUTED)],
        take_last_rows(&mut area, 1),
        canvas,
    );
    let heading = format!(
        "In {}, mistakes cost {:.1} bb per 100.",
        counted(real.hands(), "real hand"),
        real.lost()
    );
    draw_lines(
        [Line::styled(heading, theme::STRONG)],
        take_rows(&mut area, 1),
        canvas,
    );

    let [seats, kinds, habits] =
        Layout::horizontal([16, 28, 30].map(Constraint::Length)).areas(take_rows(&mut area, 8));
    let column = |title: String, rows: Vec<String>| {
        [Line::styled(title, theme::MUTED)]
            .into_iter()
            .chain(rows.into_iter().map(Line::raw))
    };
    draw_lines(
        column(
            "Seat    lost".into(),
            real.by_seat()
                .map(|(seat, lost)| format!("{seat:6}{lost:>6.1}"))
                .collect(),
        ),
        seats,
        canvas,
    );
    let kind = |(kind, lost): (Spots, f64)| format!("{:18}{lost:>6.1}", capitalised(kind.word()));
    draw_lines(
        column(
            format!("{:20}lost", "Spot"),
            real.by_kind().map(kind).collect(),
        ),
        kinds,
        canvas,
    );
    let rates = real.habits().map(|(habit, rate)| {
        let [own, solver] = rate.shares().map_or(["·".into(), "·".into()], |shares| {
            shares.map(|share| percent(share, 0))
        });
        format!("{:17}{own:>5}{solver:>8}", capitalised(habit.word()))
    });
    draw_lines(
        column(format!("{:>22}{:>8}", "You", "Solver"), rates.collect()),
        habits,
        canvas,
    );

    let leaks = real.leaks();
    let row = |(place, &(tendency, leak)): (usize, &(Tendency, &RealLeak))| {
        let (state, colour) = super::leaks::standing(weakest(leak, record).map(|(_, state)| state));
        let (mark, style) = if place == chosen {
            ('▸', theme::SELECTED)
        } else {
            (' ', theme::PLAIN)
        };
        let name = Line::styled(
            format!("{mark} {}", capitalised(&tendency.to_string())),
            style,
        );
        Row::new([
            name,
            Line::raw(format!("{} ", leak.times)).right_aligned(),
            Line::raw(format!("{:.2} ", leak.lost)).right_aligned(),
            Line::styled(state, colour),
        ])
    };
    let header = Row::new([
        Line::raw("  Leak"),
        Line::raw("times ").right_aligned(),
        Line::raw("bb ").right_aligned(),
    ]);
    let times_width =
        widgets::column_width(6, leaks.iter().map(|(_, leak)| format!("{} ", leak.times)));
    let lost_width = widgets::column_width(
        8,
        leaks.iter().map(|(_, leak)| format!(" {:.2} ", leak.lost)),
    );
    let widths = [
        Constraint::Max(64),
        times_width,
        lost_width,
        Constraint::Length(9),
    ];
    let table =
        Table::new(leaks.iter().enumerate().map(row), widths).header(header.style(theme::MUTED));
    widgets::draw_choices(table, (chosen, leaks.len()), 1, area, canvas);
}
