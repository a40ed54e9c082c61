//! What a click does. It only ever presses keys, so the mouse can do nothing that the keyboard cannot.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

/// A key, pressed some number of times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Presses(pub KeyCode, pub usize);

impl Presses {
    pub const fn once(key: KeyCode) -> Self {
        Self(key, 1)
    }

    /// The presses from one of `len` places to another, by a key that goes round them.
    pub const fn cycling(key: KeyCode, from: usize, to: usize, len: usize) -> Self {
        Self(key, (to + len - from) % len)
    }

    /// The presses from one row of a list to another. On the row already chosen, it is the key that acts on it.
    pub fn to_row(from: usize, to: usize, act: KeyCode) -> Self {
        match to.cmp(&from) {
            std::cmp::Ordering::Less => Self(KeyCode::Up, from - to),
            std::cmp::Ordering::Equal => Self::once(act),
            std::cmp::Ordering::Greater => Self(KeyCode::Down, to - from),
        }
    }
}

/// The parts of a frame that answer a click, noted as they are drawn.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Presses)>);

impl Targets {
    pub fn add(&mut self, area: Rect, presses: Presses) {
        self.0.push((area, presses));
    }

    /// Joins buttons into a line that will be drawn from `start`.
    pub fn buttons<'a>(
        &mut self,
        start: Position,
        buttons: impl IntoIterator<Item = (Line<'a>, Presses)>,
    ) -> Line<'a> {
        buttons
            .into_iter()
            .fold(Line::default(), |mut line, (button, presses)| {
                self.add(
                    Rect::new(
                        start.x + line.width() as u16,
                        start.y,
                        button.width() as u16,
                        1,
                    ),
                    presses,
                );
                line.extend(button);
                line
            })
    }

    /// Adds the rows of a list, drawn from the top of `area`.
    pub fn list(
        &mut self,
        area: Rect,
        rows: impl Iterator<Item = usize>,
        chosen: usize,
        act: KeyCode,
    ) {
        area.rows()
            .zip(rows)
            .for_each(|(line, row)| self.add(line, Presses::to_row(chosen, row, act)));
    }

    pub fn at(&self, position: Position) -> Option<Presses> {
        self.0
            .iter()
            .rfind(|(area, _)| area.contains(position))
            .map(|&(_, presses)| presses)
    }
}
