//! The answers to a question, as buttons that show their keys and can be clicked.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{draw_lines, take_rows};
use crate::blackjack::{Action, Position};
use crate::poker::{DecisionPoint, Move};
use crate::text::{capitalised, short_decimal};
use crate::tui::canvas::Canvas;
use crate::tui::input::{KeyPresses, Shortcut};
use crate::tui::style::theme;

#[derive(Debug, Clone)]
pub struct Button {
    key: KeyCode,
    face: Line<'static>,
}

impl Button {
    fn new(key: KeyCode, key_name: &str, label: &str, style: Style) -> Self {
        let face = Line::from(vec![
            Span::styled("[ ", style),
            Span::styled(key_name.to_owned(), style.bold()),
            Span::styled(format!(" {} ]", capitalised(label)), style),
        ]);
        Self { key, face }
    }

    fn for_shortcut(shortcut: Shortcut, label: &str, style: Style) -> Self {
        let name = shortcut.character().to_string();
        Self::new(shortcut.into(), &name, label, style)
    }

    /// A button for something other than an answer.
    pub fn plain(shortcut: Shortcut, label: &str) -> Self {
        Self::for_shortcut(shortcut, label, theme::tile(theme::GREY))
    }

    pub fn enter(label: &str) -> Self {
        Self::new(KeyCode::Enter, "Enter", label, theme::tile(theme::GREY))
    }
}

/// A button for each legal play of a blackjack hand, in the colours of the strategy chart.
pub fn for_hand(position: &Position) -> Vec<Button> {
    let shortcuts = [
        (Action::Hit, Shortcut::Hit),
        (Action::Stand, Shortcut::Stand),
        (Action::Double, Shortcut::Double),
        (Action::Split, Shortcut::Split),
        (Action::Surrender, Shortcut::Surrender),
    ];

    let mut buttons = Vec::new();
    for (action, shortcut) in shortcuts {
        if position.allows(action) {
            let style = theme::blackjack_action(action);
            buttons.push(Button::for_shortcut(shortcut, action.word(), style));
        }
    }
    buttons
}

/// The buttons that take and decline an offer of insurance.
pub fn for_insurance(offer: &str) -> Vec<Button> {
    vec![
        Button::plain(Shortcut::Yes, offer),
        Button::plain(Shortcut::No, "decline"),
    ]
}

/// A button for each of the player's choices before the flop, with its amount.
pub fn for_preflop(point: &DecisionPoint, choices: &[Move]) -> Vec<Button> {
    let price = point.to_call().big_blinds();

    let mut buttons = Vec::new();
    for &choice in choices {
        let mut label = point.name_with_size(choice);
        if choice == Move::Call && price > 0.0 {
            label = format!("{label} {}", short_decimal(price));
        }
        let style = theme::poker_move(choice);
        buttons.push(Button::for_shortcut(choice.into(), &label, style));
    }
    buttons
}

/// Draws buttons in the middle of the first rows of `area`, and removes those rows from it.
pub fn draw(buttons: &[Button], area: &mut Rect, canvas: &mut Canvas) {
    for row in buttons.chunks(buttons_per_row(buttons, area.width)) {
        let row_area = take_rows(area, 1).centered_horizontally(Constraint::Max(row_width(row)));
        if row_area.is_empty() {
            return;
        }

        let mut parts = Vec::new();
        for button in row {
            parts.push((button.face.clone(), KeyPresses::once(button.key)));
            parts.push((Line::raw(" "), KeyPresses::once(KeyCode::Null)));
        }
        let line = canvas.targets.add_buttons(row_area.as_position(), parts);
        draw_lines([line], row_area, canvas);
    }
}

/// Shares the buttons evenly among the fewest rows that can hold them.
fn buttons_per_row(buttons: &[Button], width: u16) -> usize {
    for rows in 1..buttons.len() {
        let per_row = buttons.len().div_ceil(rows);
        if buttons.chunks(per_row).all(|row| row_width(row) <= width) {
            return per_row;
        }
    }
    1
}

fn row_width(row: &[Button]) -> u16 {
    let faces: usize = row.iter().map(|button| button.face.width()).sum();
    (faces + row.len() - 1) as u16
}
