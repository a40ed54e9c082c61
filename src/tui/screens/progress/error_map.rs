//! The Error map page: the strategy chart or the grid of poker hands, as a heat map of the player's
//! mistakes.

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
use crate::tui::widgets::hand_grid::{self, Mark};
use crate::tui::widgets::{chart, draw_wrapped, take_last_rows, take_rows};

/// The most mistakes that a cell can show, since it has room for one digit.
const MAX_MISTAKES_SHOWN: u32 = 9;

const SYMBOL_WIDTH: usize = 2;

/// The rows for the legend under the poker grid, and the blank rows above a legend.
const POKER_LEGEND_HEIGHT: u16 = 4;
const LEGEND_GAP: u16 = 1;

/// How a cell with an unfixed mistake is drawn, from some error rate up.
struct HeatLevel {
    min_error_rate: f64,
    colour: u8,
    /// Follows the number of mistakes, so that the level can be read without colour.
    suffix: char,
    name: &'static str,
}

/// The levels, by rising error rate. The thresholds were chosen by judgement.
const HEAT_LEVELS: [HeatLevel; 3] = [
    HeatLevel {
        min_error_rate: 0.0,
        colour: theme::YELLOW,
        suffix: ' ',
        name: "rarely wrong",
    },
    HeatLevel {
        min_error_rate: 0.2,
        colour: theme::ORANGE,
        suffix: '!',
        name: "often wrong",
    },
    HeatLevel {
        min_error_rate: 0.5,
        colour: theme::RED,
        suffix: '✗',
        name: "mostly wrong",
    },
];

/// The answers and mistakes of all the drill items that share one cell of the map.
#[derive(Debug, Clone, Copy, Default)]
struct CellTally {
    seen: u32,
    wrong: u32,
    has_unfixed_mistake: bool,
}

impl CellTally {
    /// The cell's symbol and style. The symbol is enough on a terminal without colour.
    fn appearance(self) -> (String, Style) {
        if self.seen == 0 {
            return ("·".into(), theme::MUTED);
        }
        if self.wrong == 0 {
            return ("•".into(), theme::tile(theme::PALE_GREEN));
        }
        if !self.has_unfixed_mistake {
            return ("✓".into(), theme::tile(theme::GREEN));
        }

        let error_rate = f64::from(self.wrong) / f64::from(self.seen);
        let level = HEAT_LEVELS
            .iter()
            .rfind(|level| error_rate >= level.min_error_rate)
            .unwrap_or(&HEAT_LEVELS[0]);
        let symbol = format!("{}{}", self.wrong.min(MAX_MISTAKES_SHOWN), level.suffix);
        (symbol, theme::tile(level.colour).bold())
    }
}

/// The tally of each cell of a map, where a `K` identifies a cell.
struct ErrorMap<K> {
    cells: HashMap<K, CellTally>,
}

impl<K: Hash + Eq> ErrorMap<K> {
    /// Tallies the items of the player's current games. `cell_for` returns an item's cell, or
    /// `None` for an item that is not on this map.
    fn new(cx: &Context, record: &PlayerRecord, cell_for: impl Fn(Item) -> Option<K>) -> Self {
        let games = cx.current_games();
        let mut cells: HashMap<K, CellTally> = HashMap::new();

        for (item, history) in record.items() {
            if history.is_in_use(item, &games)
                && let Some(cell) = cell_for(item)
            {
                let tally = cells.entry(cell).or_default();
                tally.seen += history.answers;
                tally.wrong += history.lapses;
                if history
                    .leak_state()
                    .is_some_and(|state| state != LeakState::Fixed)
                {
                    tally.has_unfixed_mistake = true;
                }
            }
        }
        Self { cells }
    }

    fn tally(&self, cell: K) -> CellTally {
        self.cells.get(&cell).copied().unwrap_or_default()
    }
}

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    area: Rect,
    canvas: &mut Canvas,
) {
    match screen.game_kind {
        GameKind::Blackjack => draw_blackjack(cx, record, area, canvas),
        GameKind::Poker => draw_poker(cx, record, area, canvas),
    }
}

fn draw_blackjack(cx: &Context, record: &PlayerRecord, area: Rect, canvas: &mut Canvas) {
    let map = ErrorMap::new(cx, record, |item| match item {
        Item::Cell(_, entry) | Item::Index(.., entry) => Some(entry),
        Item::Preflop(..) => None,
    });
    let cell = |row, up_card| map.tally(ChartEntry::Hand(row, up_card)).appearance();
    let mut legend_area = chart::draw(cell, None, area, canvas);

    let mut lines = legend("1", "A digit counts your mistakes, up to nine.");
    let CellTally { seen, wrong, .. } = map.tally(ChartEntry::Insurance);
    if seen > 0 {
        lines.push(Line::raw(format!("Insurance: {wrong} wrong of {seen}.")));
    }
    take_rows(&mut legend_area, LEGEND_GAP);
    draw_wrapped(lines, legend_area, canvas);
}

fn draw_poker(cx: &Context, record: &PlayerRecord, mut area: Rect, canvas: &mut Canvas) {
    let map = ErrorMap::new(cx, record, |item| match item {
        Item::Preflop(.., hand) => Some(hand),
        Item::Cell(..) | Item::Index(..) => None,
    });
    let cell = |hand| {
        // The grid has room for the symbol's last character, and not for the number of mistakes.
        let (symbol, style) = map.tally(hand).appearance();
        hand_grid::Cell {
            marker: symbol.chars().last(),
            bands: vec![(style, 1.0)],
        }
    };

    let legend_area = take_last_rows(&mut area, POKER_LEGEND_HEIGHT);
    let legend_area = legend_area.centered_horizontally(Constraint::Max(hand_grid::FULL_WIDTH));
    let lines = legend("", "Each hand counts your answers with it from every seat.");
    draw_wrapped(lines, legend_area, canvas);
    hand_grid::draw(cell, Mark::None, area, canvas);
}

/// Explains each kind of cell, and ends with `note`.
fn legend(sample_digit: &str, note: &'static str) -> Vec<Line<'static>> {
    let entry = |symbol: &str, style, name: &str| {
        [
            Span::styled(format!("{symbol:SYMBOL_WIDTH$}"), style),
            Span::raw(format!(" {name}  ")),
        ]
    };

    let mut not_leaking = Line::default();
    not_leaking.extend(entry("·", theme::MUTED, "not asked yet"));
    not_leaking.extend(entry("•", theme::tile(theme::PALE_GREEN), "always right"));
    not_leaking.extend(entry("✓", theme::tile(theme::GREEN), "fixed"));

    let mut leaking = Line::default();
    for level in &HEAT_LEVELS {
        let symbol = format!("{sample_digit}{}", level.suffix);
        leaking.extend(entry(&symbol, theme::tile(level.colour), level.name));
    }

    vec![not_leaking, leaking, Line::styled(note, theme::MUTED)]
}
