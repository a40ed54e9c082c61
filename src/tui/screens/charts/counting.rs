//! The page that compares the counting systems, and lists the indices that the player uses.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::state::ChartsScreen;
use crate::blackjack::counting::{Index, SYSTEMS, SideCount, System};
use crate::blackjack::exact::{UnplayableError, removal_effects};
use crate::blackjack::{Rules, Value};
use crate::text::padded;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::work;
use crate::tui::style::theme;
use crate::tui::widgets::{
    draw_lines, draw_spaced, draw_wrapped, result_or_draw_status, take_rows,
};

const MAX_PAGE_WIDTH: u16 = 84;
const MAX_PAGE_HEIGHT: u16 = 42;
/// From this height up, a blank line follows each row of the table of systems.
const MIN_HEIGHT_FOR_SPACING: u16 = 36;
/// From this height up, there is room for 18 indices and a blank line above them.
const MIN_HEIGHT_FOR_GAP: u16 = 21;

const NAME_WIDTH: usize = 13;
/// The first heading spans a system's name, its marker and the space between them.
const FIRST_HEADING_WIDTH: usize = NAME_WIDTH + 2;
const TAG_WIDTH: usize = 4;
const BETTING_WIDTH: usize = 10;
const INSURANCE_WIDTH: usize = 11;

const INDEX_COLUMNS: usize = 2;
const INDEX_HAND_WIDTH: usize = 14;

work!(
    /// Computes each card value's effect of removal from a full shoe.
    Slow RemovalEffects(rules: Rules) -> Result<Vec<(Value, f64)>, UnplayableError> {
        removal_effects(&rules, rules.full_shoe())
    }
);

pub fn draw(screen: &ChartsScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let rules = screen.rules(cx);
    let page = area.centered(
        Constraint::Max(MAX_PAGE_WIDTH),
        Constraint::Max(MAX_PAGE_HEIGHT),
    );
    let below_systems = draw_systems(rules, cx, page, canvas);
    draw_indices(rules, cx, below_systems, canvas);
}

/// Draws each system's tags and correlations, and returns the area below them.
fn draw_systems(rules: Rules, cx: &Context, mut area: Rect, canvas: &mut Canvas) -> Rect {
    let settings = &cx.session().settings.counting;
    let mut systems: Vec<&System> = SYSTEMS.iter().map(|built_in| &built_in.system).collect();
    if let Some(own_system) = &settings.own_system {
        systems.push(own_system);
    }

    let row_height = if area.height >= MIN_HEIGHT_FOR_SPACING {
        2
    } else {
        1
    };
    let rows_with_header = systems.len() as u16 + 1;
    let gap = u16::from(area.height >= MIN_HEIGHT_FOR_GAP);
    let height_with_gap = row_height * rows_with_header + gap;
    let table_area = take_rows(&mut area, height_with_gap);

    if let Some(effects) =
        result_or_draw_status(cx.results.get(&RemovalEffects(rules)), table_area, canvas)
    {
        let mut lines = vec![systems_header()];
        for system in systems {
            let is_in_use = *system == settings.counter.system;
            lines.push(system_line(
                system,
                is_in_use,
                effects,
                settings.counter.side_count,
            ));
        }
        draw_spaced(lines, table_area, canvas);
    }
    area
}

fn systems_header() -> Line<'static> {
    let cards: String = Value::ALL
        .iter()
        .map(|card| format!("{card:>TAG_WIDTH$}"))
        .collect();
    let header = format!(
        "{:FIRST_HEADING_WIDTH$}{cards}{:>BETTING_WIDTH$}{:>INSURANCE_WIDTH$}",
        "Correlation of", "betting", "insurance"
    );
    Line::styled(header, theme::MUTED)
}

fn system_line(
    system: &System,
    is_in_use: bool,
    effects: &[(Value, f64)],
    side_count: SideCount,
) -> Line<'static> {
    let (marker, style) = if is_in_use {
        ('▸', theme::ACCENT)
    } else {
        (' ', theme::PLAIN)
    };
    let name = padded(system.name(), NAME_WIDTH);
    let tags: String = Value::ALL
        .iter()
        .map(|&card| tag_column(system, card))
        .collect();
    let correlations = side_count.correlations(system, effects);

    let text = format!(
        "{marker} {name}{tags}{:>BETTING_WIDTH$.2}{:>INSURANCE_WIDTH$.2}",
        correlations.betting, correlations.insurance
    );
    Line::styled(text, style)
}

fn tag_column(system: &System, card: Value) -> String {
    // A fraction loses its leading zero, so that it does not touch the column before it.
    let tag = system.describe_tag(card).replace("0.", ".");
    format!("{tag:>TAG_WIDTH$}")
}

/// Draws as many of the player's indices as fit, in columns.
fn draw_indices(rules: Rules, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let Some(indices) = cx.indices(rules) else {
        let note = Line::styled("Computing the indices…", theme::MUTED);
        draw_wrapped(note, area, canvas);
        return;
    };
    canvas.help.push(Help::Chart);

    let heading_area = take_rows(&mut area, 1);
    let rows = usize::from(area.height);
    let capacity = INDEX_COLUMNS * rows;
    let overflow_note = if indices.len() > capacity {
        format!(", {capacity} of {} shown", indices.len())
    } else {
        String::new()
    };
    let settings = &cx.session().settings.counting;
    let heading = format!(
        "Your indices ({}){overflow_note}: the play from this {} up",
        settings.index_set,
        settings.counter.by.name()
    );
    draw_lines([Line::styled(heading, theme::STRONG)], heading_area, canvas);

    let columns: [Rect; INDEX_COLUMNS] =
        Layout::horizontal([Constraint::Fill(1); INDEX_COLUMNS]).areas(area);
    for (column_indices, column) in indices.chunks(rows.max(1)).zip(columns) {
        draw_lines(column_indices.iter().map(index_line), column, canvas);
    }
}

fn index_line(index: &Index) -> Line<'static> {
    Line::from(vec![
        Span::raw(format!("{:INDEX_HAND_WIDTH$}", index.subject)),
        Span::styled(format!("{:>3} ", index.threshold()), theme::COOL),
        Span::raw(index.at_or_above.word()),
    ])
}
