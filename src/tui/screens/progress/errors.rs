//! The strategy chart and the square of poker hands, as heat maps of the player's own errors.

use std::collections::HashMap;
use std::hash::Hash;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::state::ProgressScreen;
use crate::blackjack::counting::ChartEntry;
use crate::training::GameKind;
use crate::training::coach::{Item, LeakState, PlayerRecord};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{chart, draw_lines, draw_prose, range, take_last_rows, take_rows};

/// The share of answers that were wrong from which each level starts, with its colour, its mark and its name.
const HEAT: [(f64, u8, char, &str); 3] = [
    (0.0, theme::YELLOW, ' ', "rarely"),
    (0.2, theme::ORANGE, '!', "often"),
    (0.5, theme::RED, '✗', "mostly wrong"),
];

/// The answers and mistakes of all the items in one square.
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
        let (_, colour, mark, _) = HEAT
            .into_iter()
            .rfind(|&(from, ..)| share >= from)
            .unwrap_or(HEAT[0]);
        match self {
            Self { seen: 0, .. } => ("·".into(), theme::MUTED),
            Self { wrong: 0, .. } => ("•".into(), theme::tile(theme::PALE_GREEN)),
            Self {
                is_unmended: false, ..
            } => ("✓".into(), theme::tile(theme::GREEN)),
            Self { wrong, .. } => (
                format!("{}{mark}", wrong.min(9)),
                theme::tile(colour).bold(),
            ),
        }
    }
}

fn by_square<K: Hash + Eq>(
    cx: &Context,
    record: &PlayerRecord,
    square: impl Fn(Item) -> Option<K>,
) -> impl Fn(K) -> Errors {
    let mut squares: HashMap<K, Errors> = HashMap::new();
    let games = cx.games();
    let in_use = record
        .items()
        .filter(|&(item, history)| history.is_in_use(item, &games));
    for (key, history) in in_use.filter_map(|(item, history)| Some((square(item)?, history))) {
        let errors = squares.entry(key).or_default();
        errors.seen += history.seen;
        errors.wrong += history.wrong;
        errors.is_unmended |= history
            .state()
            .is_some_and(|state| state != LeakState::Mended);
    }
    move |key| squares.get(&key).copied().unwrap_or_default()
}

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    area: Rect,
    canvas: &mut Canvas,
) {
    if screen.game == GameKind::Poker {
        let errors = by_square(cx, record, |item| {
            if let Item::Preflop(.., hand) = item {
                Some(hand)
            } else {
                None
            }
        });
        let square = |hand| {
            let (sign, style) = errors(hand).appearance();
            (format!("{hand:3}{sign:2}"), style)
        };
        let squares = range::squares(square, area);
        let width = Constraint::Length(squares[0].width() as u16);
        let mut area = area.centered(width, Constraint::Length(squares.len() as u16 + 5));
        draw_prose(
            key("A digit counts your mistakes with that hand, from every seat."),
            take_last_rows(&mut area, 4),
            canvas,
        );
        return draw_lines(squares, area, canvas);
    }
    let errors = by_square(cx, record, |item| match item {
        Item::Cell(_, subject) | Item::Index(.., subject) => Some(subject),
        Item::Preflop(..) => None,
    });
    let mut below = chart::draw(
        |row, up| errors(ChartEntry::Hand(row, up)).appearance(),
        None,
        area,
        canvas,
    );
    let Errors { seen, wrong, .. } = errors(ChartEntry::Insurance);
    let mut text = key("A digit counts your mistakes, up to nine.");
    text.extend((seen > 0).then(|| Line::raw(format!("Insurance: {wrong} wrong of {seen}."))));
    take_rows(&mut below, 1);
    draw_prose(text, below, canvas);
}

fn key(note: &'static str) -> Vec<Line<'static>> {
    let entry = |sign: &str, style, name: &str| {
        [
            Span::styled(format!("{sign:2}"), style),
            Span::raw(format!(" {name}  ")),
        ]
    };
    let calm = [
        entry("·", theme::MUTED, "not met"),
        entry("•", theme::tile(theme::PALE_GREEN), "always right"),
        entry("✓", theme::tile(theme::GREEN), "mended"),
    ];
    let hot =
        HEAT.map(|(_, colour, mark, name)| entry(&format!("1{mark}"), theme::tile(colour), name));
    vec![
        calm.into_iter().flatten().collect(),
        hot.into_iter().flatten().collect(),
        Line::styled(note, theme::MUTED),
    ]
}
