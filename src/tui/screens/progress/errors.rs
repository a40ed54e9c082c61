//! The strategy chart and the square of poker hands, as heat maps of the player's own errors.

use std::collections::HashMap;
use std::hash::Hash;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::blackjack::counting::Subject;
use crate::training::Discipline;
use crate::training::coach::{Item, Record, State};
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{chart, lines, prose, range, take_last_rows, take_rows};

/// The share of answers that were wrong, from which each colour starts.
const HEAT: [(f64, u8, &str); 3] =
    [(0.0, theme::YELLOW, "rarely"), (0.2, theme::ORANGE, "often"), (0.5, theme::RED, "mostly wrong")];

/// Of all the items in one square.
#[derive(Debug, Clone, Copy, Default)]
struct Errors {
    seen: u32,
    wrong: u32,
    is_unmended: bool,
}

impl Errors {
    /// The sign that tells it without colour, and the colour.
    fn appearance(self) -> (char, Style) {
        let share = f64::from(self.wrong) / f64::from(self.seen.max(1));
        let heat = HEAT.iter().rfind(|&&(from, ..)| share >= from).map_or(theme::RED, |&(_, colour, _)| colour);
        match self {
            Self { seen: 0, .. } => ('·', theme::MUTED),
            Self { wrong: 0, .. } => (' ', theme::tile(theme::PALE_GREEN)),
            Self { is_unmended: false, .. } => ('✓', theme::tile(theme::GREEN)),
            Self { wrong, .. } => (char::from_digit(wrong, 10).unwrap_or('!'), theme::tile(heat).bold()),
        }
    }
}

fn by_square<K: Hash + Eq>(app: &App, record: &Record, square: impl Fn(Item) -> Option<K>) -> impl Fn(K) -> Errors {
    let mut squares: HashMap<K, Errors> = HashMap::new();
    let in_use = record.items().filter(|(item, _)| item.is_in_use(app.session.chosen_rules(), &app.session.settings));
    for (key, standing) in in_use.filter_map(|(item, standing)| Some((square(item)?, standing))) {
        let errors = squares.entry(key).or_default();
        errors.seen += standing.seen;
        errors.wrong += standing.wrong;
        errors.is_unmended |= standing.state().is_some_and(|state| state != State::Mended);
    }
    move |key| squares.get(&key).copied().unwrap_or_default()
}

pub fn draw(app: &App, record: &Record, area: Rect, buffer: &mut Buffer) {
    if app.screens.progress.game == Discipline::Poker {
        let errors = by_square(app, record, |item| if let Item::Preflop(.., hand) = item { Some(hand) } else { None });
        let square = |hand| {
            let (sign, style) = errors(hand).appearance();
            (format!(" {hand:3}{sign}"), style)
        };
        let squares = range::squares(square, area);
        let width = Constraint::Length(squares[0].width() as u16);
        let mut area = area.centered(width, Constraint::Length(squares.len() as u16 + 5));
        prose(
            key("A digit counts your mistakes with that hand, from every seat."),
            take_last_rows(&mut area, 4),
            buffer,
        );
        return lines(squares, area, buffer);
    }
    let errors = by_square(app, record, |item| match item {
        Item::Cell(_, subject) | Item::Index(.., subject) => Some(subject),
        Item::Preflop(..) => None,
    });
    let cell = |row, up| {
        let (sign, style) = errors(Subject::Hand(row, up)).appearance();
        (sign.to_string(), style)
    };
    let mut below = chart::draw(cell, None, area, buffer);
    let Errors { seen, wrong, .. } = errors(Subject::Insurance);
    let mut text = key("A digit counts your mistakes, and ! is ten or more.");
    text.extend((seen > 0).then(|| Line::raw(format!("Insurance: {wrong} wrong of {seen}."))));
    take_rows(&mut below, 1);
    prose(text, below, buffer);
}

fn key(note: &'static str) -> Vec<Line<'static>> {
    let entry =
        |sign: &str, style, name: &str| [Span::styled(format!("{sign} "), style), Span::raw(format!(" {name}  "))];
    let calm = [
        entry("·", theme::MUTED, "not met"),
        entry(" ", theme::tile(theme::PALE_GREEN), "always right"),
        entry("✓", theme::tile(theme::GREEN), "mended"),
    ];
    let hot = HEAT.map(|(_, colour, name)| entry("1", theme::tile(colour), name));
    vec![calm.into_iter().flatten().collect(), hot.into_iter().flatten().collect(), Line::styled(note, theme::MUTED)]
}
