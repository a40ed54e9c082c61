//! The form in which the player builds a poker game of their own.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::game_form::{FormError, GameField, GameForm};
use crate::poker::{GameFormat, Style};
use crate::setting::{Choice, Step};
use crate::text::{capitalised, clipped};
use crate::tui::canvas::Canvas;
use crate::tui::input::{KeyPresses, UP_DOWN};
use crate::tui::style::theme;
use crate::tui::widgets::{self, TextField, draw_lines, draw_wrapped, take_last_rows, take_rows};

const LABEL_WIDTH: u16 = 22;

/// The rows for what to type in the field, and for the game or the error in it.
const DESCRIPTION_HEIGHT: u16 = 2;
const SUMMARY_HEIGHT: u16 = 2;

#[derive(Debug)]
pub struct GameBuilder {
    /// One for each [`GameField`].
    fields: Vec<TextField>,
    focus: GameField,
    opponents: Option<Style>,
}

impl GameBuilder {
    /// A form that is filled in with a game.
    pub fn new(format: &GameFormat) -> Self {
        Self {
            fields: GameField::all()
                .map(|field| TextField::new(&field.text_for(format)))
                .collect(),
            focus: GameField::Stacks,
            opponents: format.opponents,
        }
    }

    pub fn focused_field(&mut self) -> &mut TextField {
        &mut self.fields[self.focus as usize]
    }

    pub fn move_focus(&mut self, step: Step) {
        self.focus = self.focus.cycled(step);
    }

    /// The game, if the form is sound. Otherwise the focus moves to the field that is at fault.
    pub fn finish(&mut self) -> Option<GameFormat> {
        match self.read() {
            Ok(format) => Some(format),
            Err(error) => {
                self.focus = error.field.unwrap_or(self.focus);
                None
            }
        }
    }

    fn read(&self) -> Result<GameFormat, FormError> {
        let texts: Vec<&str> = self.fields.iter().map(TextField::text).collect();
        GameForm(&texts).read(self.opponents)
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::draw_dialog_frame("Your own poker game", area, canvas);
        let summary_area = take_last_rows(&mut area, SUMMARY_HEIGHT);
        let description_area = take_last_rows(&mut area, DESCRIPTION_HEIGHT);

        for field in GameField::all() {
            let row = take_rows(&mut area, 1);
            canvas.targets.add(
                row,
                KeyPresses::stepping(UP_DOWN, self.focus as usize, field as usize),
            );
            self.draw_field(field, row, canvas);
        }
        draw_wrapped(
            Line::styled(self.focus.description(), theme::MUTED),
            description_area,
            canvas,
        );

        let summary = match self.read() {
            Ok(format) => Line::styled(format.typical().to_string(), theme::GOOD),
            Err(error) => Line::styled(
                format!("{}.", capitalised(&error.cause.to_string())),
                theme::BAD,
            ),
        };
        draw_wrapped(summary, summary_area, canvas);
    }

    fn draw_field(&self, field: GameField, area: Rect, canvas: &mut Canvas) {
        let widths = [Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)];
        let [label_area, text_area] = Layout::horizontal(widths).areas(area);
        let input = &self.fields[field as usize];

        if field == self.focus {
            draw_lines(
                [Line::styled(format!("▸ {field}"), theme::ACCENT)],
                label_area,
                canvas,
            );
            input.draw(true, text_area, canvas);
        } else {
            draw_lines([Line::raw(format!("  {field}"))], label_area, canvas);
            let text = clipped(input.text(), text_area.width.into());
            draw_lines([Line::raw(text)], text_area, canvas);
        }
    }
}
