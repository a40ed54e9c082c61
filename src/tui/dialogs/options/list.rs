//! Drawing one page of the options.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::draft::Draft;
use super::rows::OptionRow;
use crate::text::clipped;
use crate::tui::canvas::Canvas;
use crate::tui::input::KeyPresses;
use crate::tui::style::theme;
use crate::tui::widgets::{TextField, draw_lines, draw_wrapped, take_rows, wrapped_height};

/// The columns of a row: a cursor and a space before the label, and the value between arrows.
const LABEL_WIDTH: usize = 24;
const VALUE_WIDTH: usize = 22;
const VALUE_START: u16 = 2 + LABEL_WIDTH as u16;
const ROW_WIDTH: u16 = VALUE_START + VALUE_WIDTH as u16 + 4;

/// The narrowest column in which each row has its description beside it.
const MIN_DESCRIPTION_WIDTH: u16 = 50;

pub struct OptionList<'a> {
    pub draft: &'a Draft,
    pub selected: OptionRow,
    /// The value that is being typed for the selected row, if one is.
    pub typed_value: Option<&'a TextField>,
}

impl OptionList<'_> {
    /// Draws the page that the selected row is on. Each row has its description beside it if all of them
    /// fit. Otherwise the selected row's goes under the list.
    pub fn draw(&self, mut area: Rect, canvas: &mut Canvas) {
        take_rows(&mut area, 1);
        let page = self.selected.page();
        let description_width = area.width.saturating_sub(ROW_WIDTH);
        let described_height =
            |row: OptionRow| wrapped_height(row.description(), description_width) + 1;
        let describes_all = description_width >= MIN_DESCRIPTION_WIDTH
            && page.rows().map(described_height).sum::<u16>() <= area.height + 1;

        for row in page.rows() {
            let height = if describes_all {
                described_height(row)
            } else {
                1
            };
            let row_area = take_rows(&mut area, height);
            let presses = KeyPresses::to_row(self.selected.index(), row.index(), KeyCode::Right);
            canvas.targets.add(row_area, presses);

            let columns = [Constraint::Length(ROW_WIDTH), Constraint::Fill(1)];
            let [option_area, description_area] = Layout::horizontal(columns).areas(row_area);
            self.draw_option(row, option_area, canvas);
            if describes_all {
                let style = if row == self.selected {
                    theme::PLAIN
                } else {
                    theme::MUTED
                };
                draw_wrapped(
                    Line::styled(row.description(), style),
                    description_area,
                    canvas,
                );
            }
        }

        if !describes_all {
            take_rows(&mut area, 1);
            draw_wrapped(self.selected.description(), area, canvas);
        }
    }

    fn draw_option(&self, row: OptionRow, area: Rect, canvas: &mut Canvas) {
        let value = clipped(&self.draft.value_text(row), VALUE_WIDTH);
        if row != self.selected {
            draw_lines(
                [Line::raw(format!("  {row:LABEL_WIDTH$}  {value}"))],
                area,
                canvas,
            );
            return;
        }

        let columns = [Constraint::Length(VALUE_START), Constraint::Fill(1)];
        let [label_area, value_area] = Layout::horizontal(columns).areas(area);
        draw_lines(
            [Line::styled(format!("▸ {row}"), theme::ACCENT)],
            label_area,
            canvas,
        );

        if let Some(field) = self.typed_value {
            field.draw(true, value_area, canvas);
        } else {
            let back = (
                Span::styled("‹ ", theme::SELECTED).into(),
                KeyPresses::once(KeyCode::Left),
            );
            let forward = (
                Span::styled(format!("{value} ›"), theme::SELECTED).into(),
                KeyPresses::once(KeyCode::Right),
            );
            let line = canvas
                .targets
                .add_buttons(value_area.as_position(), [back, forward]);
            draw_lines([line], value_area, canvas);
        }
    }
}
