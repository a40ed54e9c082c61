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

/// The share of answers that were wrong from which each level starts, with its colour, its mark and its name.
const HEAT: [(f64, u8, char, &str); 3] =
    [(0.0, theme::YELLOW, ' ', "rarely"), (0.2, theme::ORANGE, '!', "often"), (0.5, theme::RED, '✗', "mostly wrong")];

/// Of all the items in one square.
#[derive(Debug, Clone, Copy, Default)]
struct Errors {
    seen: u32,
    wrong: u32,
    is_unmended: bool,
}

impl Errors {
    /// The sign that tells it without colour, and the colour.
    fn appearance(self) -> (String, Style) {
        let share = f64::from(self.wrong) / f64::from(self.seen.max(1));
        let (_, colour, mark, _) = HEAT.into_iter().rfind(|&(from, ..)| share >= from).unwrap_or(HEAT[0]);
        match self {
            Self { seen: 0, .. } => ("·".into(), theme::MUTED),
            Self { wrong: 0, .. } => ("•".into(), theme::tile(theme::PALE_GREEN)),
            Self { is_unmended: false, .. } => ("✓".into(), theme::tile(theme::GREEN)),
            Self { wrong, .. } => (format!("{}{mark}", wrong.min(9)), theme::tile(colour).bold()),
        }
    }
}

fn by_square<K: Hash + Eq>(app: &App, record: &Record, square: impl Fn(Item) -> Option<K>) -> impl Fn(K) -> Errors {
    let mut squares: HashMap<K, Errors> = HashMap::new();
    let games = app.games();
    let in_use = record.items().filter(|&(item, _)| games.include(item));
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
            (format!("{hand:3}{sign:2}"), style)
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
    let mut below = chart::draw(|row, up| errors(Subject::Hand(row, up)).appearance(), None, area, buffer);
    let Errors { seen, wrong, .. } = errors(Subject::Insurance);
    let mut text = key("A digit counts your mistakes, up to nine.");
    text.extend((seen > 0).then(|| Line::raw(format!("Insurance: {wrong} wrong of {seen}."))));
    take_rows(&mut below, 1);
    prose(text, below, buffer);
}

fn key(note: &'static str) -> Vec<Line<'static>> {
    let entry =
        |sign: &str, style, name: &str| [Span::styled(format!("{sign:2}"), style), Span::raw(format!(" {name}  "))];
    let calm = [
        entry("·", theme::MUTED, "not met"),
        entry("•", theme::tile(theme::PALE_GREEN), "always right"),
        entry("✓", theme::tile(theme::GREEN), "mended"),
    ];
    let hot = HEAT.map(|(_, colour, mark, name)| entry(&format!("1{mark}"), theme::tile(colour), name));
    vec![calm.into_iter().flatten().collect(), hot.into_iter().flatten().collect(), Line::styled(note, theme::MUTED)]
}
