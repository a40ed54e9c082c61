//! The EVs and indices behind the strategy chart's cell under the cursor.

use ratatui::text::{Line, Span};

use crate::blackjack::chart::{Cell, Row};
use crate::blackjack::counting::Index;
use crate::blackjack::{Action, Value};
use crate::text::{capitalised, joined, small_amount};
use crate::tui::style::theme;

const ACTION_WIDTH: usize = 12;
/// The title spans an action, its marker and the space between them.
const TITLE_WIDTH: usize = ACTION_WIDTH + 2;
const TWO_CARDS_WIDTH: usize = 8;
const MORE_CARDS_WIDTH: usize = 10;

/// A decision is called a toss-up if the next best action costs less than this, in bets. This limit
/// and the next were chosen by judgement, and affect only the wording.
const TOSS_UP_COST: f64 = 0.005;
/// A decision is called close if the next best action costs less than this, in bets.
const CLOSE_CALL_COST: f64 = 0.03;

/// The name of a cell: `Hard 16 v 10`.
pub fn title(row: Row, up_card: Value) -> String {
    format!("{} v {}", capitalised(&row.to_string()), up_card.face())
}

pub struct CellDetail<'a> {
    pub row: Row,
    pub up_card: Value,
    pub cell: &'a Cell,
    /// The same cell for a full shoe, if its plays differ.
    pub full_shoe_cell: Option<&'a Cell>,
    /// The player's indices for this cell.
    pub indices: Vec<Index>,
}

impl CellDetail<'_> {
    pub fn lines(&self) -> Vec<Line<'static>> {
        let mut lines = vec![self.header()];
        lines.extend(self.action_lines());
        lines.extend(self.index_lines());
        if let Some(cards) = self.cell.hits_for_charlie_from {
            let text = format!("With {cards} cards or more, hit for the Charlie.");
            lines.push(Line::styled(text, theme::COOL));
        }
        lines.push(self.closeness_line());
        lines
    }

    /// The cell's name, and a heading over each column that has EVs in it.
    fn header(&self) -> Line<'static> {
        let title = title(self.row, self.up_card);
        let two_cards = if self.cell.two_card_evs.is_empty() {
            ""
        } else {
            "2 cards"
        };
        let more_cards = if self.cell.more_card_evs.is_empty() {
            ""
        } else {
            "3 or more"
        };

        Line::from(vec![
            Span::styled(format!("{title:TITLE_WIDTH$}"), theme::STRONG),
            Span::styled(ev_columns(two_cards, more_cards), theme::MUTED),
        ])
    }

    /// A line for each action with its EVs, the best first.
    fn action_lines(&self) -> Vec<Line<'static>> {
        let cell = self.cell;
        let ranking_evs = if cell.two_card_evs.is_empty() {
            &cell.more_card_evs
        } else {
            &cell.two_card_evs
        };
        let mut margin_note = self.full_shoe_note().into_iter();

        let mut lines = Vec::new();
        for action in Action::ranked(ranking_evs) {
            let (marker, style) = if action == cell.play() {
                ('▸', theme::GOOD.bold())
            } else {
                (' ', theme::PLAIN)
            };
            let name = capitalised(action.word());
            let two_cards = format_ev(&cell.two_card_evs, action);
            let more_cards = format_ev(&cell.more_card_evs, action);
            let evs = ev_columns(&two_cards, &more_cards);
            let note = margin_note.next().unwrap_or_default();

            lines.push(Line::from(vec![
                Span::styled(format!("{marker} {name:ACTION_WIDTH$}{evs}"), style),
                Span::styled(format!("  {note}"), theme::ACCENT),
            ]));
        }
        lines
    }

    /// The lines of a note beside the EVs that gives the plays for a full shoe, if those differ.
    fn full_shoe_note(&self) -> Vec<String> {
        let Some(cell) = self.full_shoe_cell else {
            return Vec::new();
        };
        let plays_on_chart = cell.letters(self.row).len();
        let plays = joined(cell.plays.iter().take(plays_on_chart), "/");
        vec!["full shoe:".to_owned(), plays]
    }

    fn index_lines(&self) -> Vec<Line<'static>> {
        let is_for_surrender = |index: &Index| index.question() == Some(Action::Surrender);
        let may_surrender =
            self.cell.play() == Action::Surrender || self.indices.iter().any(is_for_surrender);

        let mut lines = Vec::new();
        for index in &self.indices {
            let label = if may_surrender && !is_for_surrender(index) {
                "Without surrender"
            } else {
                "Index"
            };
            let text = format!("{label}: {}", index.describe());
            lines.push(Line::styled(text, theme::COOL));
        }
        lines
    }

    /// Says how much the next best action costs.
    fn closeness_line(&self) -> Line<'static> {
        let (runner_up, cost) = self.cell.runner_up;
        let (closeness, style) = match cost {
            ..TOSS_UP_COST => ("A toss-up", theme::ACCENT),
            ..CLOSE_CALL_COST => ("A close call", theme::ACCENT),
            _ => ("A clear call", theme::MUTED),
        };

        let cost = small_amount(cost);
        let text = format!("{closeness}: to {runner_up} costs {cost} bets.");
        Line::styled(text, style)
    }
}

fn ev_columns(two_cards: &str, more_cards: &str) -> String {
    format!("{two_cards:>TWO_CARDS_WIDTH$}{more_cards:>MORE_CARDS_WIDTH$}")
}

/// An action's EV, or an empty string if it is not among `evs`.
fn format_ev(evs: &[(Action, f64)], action: Action) -> String {
    match evs.iter().find(|(listed, _)| *listed == action) {
        Some((_, ev)) => format!("{ev:+.3}"),
        None => String::new(),
    }
}
