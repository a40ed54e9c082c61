//! Mouse clicks. A click only presses keys, so the mouse can do nothing that the keyboard cannot.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::keys::UP_DOWN;

/// The key presses that a click stands for. [`KeyCode::Null`] is bound to nothing, and so makes an
/// area swallow clicks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyPresses(pub Vec<KeyCode>);

impl KeyPresses {
    pub fn once(key: KeyCode) -> Self {
        Self(vec![key])
    }

    /// Returns the presses that move between two of `len` items, where `key` steps forward and
    /// wraps around.
    pub fn cycling(key: KeyCode, from: usize, to: usize, len: usize) -> Self {
        Self(vec![key; (to + len - from) % len])
    }

    /// Returns the presses that move between two items, with a key for each direction.
    pub fn stepping([back, forward]: [KeyCode; 2], from: usize, to: usize) -> Self {
        let key = if to < from { back } else { forward };
        Self(vec![key; to.abs_diff(from)])
    }

    /// Returns the presses that move from one row of a list to another. For the row that is already
    /// selected, it is one press of `action_key`.
    pub fn to_row(from: usize, to: usize, action_key: KeyCode) -> Self {
        if from == to {
            Self::once(action_key)
        } else {
            Self::stepping(UP_DOWN, from, to)
        }
    }

    #[must_use]
    pub fn then(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }
}

/// The clickable areas of a frame, in the order they were drawn.
#[derive(Debug, Default)]
pub struct ClickTargets(Vec<(Rect, KeyPresses)>);

impl ClickTargets {
    pub fn add(&mut self, area: Rect, presses: KeyPresses) {
        self.0.push((area, presses));
    }

    /// Adds a row of buttons, and returns them as one line. The caller must draw it at `start`.
    pub fn add_buttons<'a>(
        &mut self,
        start: Position,
        buttons: impl IntoIterator<Item = (Line<'a>, KeyPresses)>,
    ) -> Line<'a> {
        let mut line = Line::default();

        for (button, presses) in buttons {
            let x = start.x + line.width() as u16;
            self.add(Rect::new(x, start.y, button.width() as u16, 1), presses);
            line.extend(button);
        }
        line
    }

    /// Adds the visible rows of a list that is drawn from the top of `area`.
    pub fn add_list(
        &mut self,
        area: Rect,
        row_indices: impl Iterator<Item = usize>,
        selected: usize,
        action_key: KeyCode,
    ) {
        for (row_area, index) in area.rows().zip(row_indices) {
            self.add(row_area, KeyPresses::to_row(selected, index, action_key));
        }
    }

    /// Returns the presses for a click. Where areas overlap, the one drawn last wins.
    pub fn at(&self, position: Position) -> Option<KeyPresses> {
        self.0
            .iter()
            .rfind(|(area, _)| area.contains(position))
            .map(|(_, presses)| presses.clone())
    }
}
