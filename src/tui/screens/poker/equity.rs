//! The equity calculator: each player's share of the pot, for any hands or ranges and any board.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::Range;
use crate::poker::equity::{Board, Equity, EquityError, equity};
use crate::random::Seed;
use crate::setting::Step;
use crate::text::{capitalised, clipped, percent, with_thousands};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, KeyPresses, Shortcut, UP_DOWN};
use crate::tui::jobs::work;
use crate::tui::style::theme;
use crate::tui::widgets::{TextField, bars, draw_lines, draw_paragraph, take_rows};

/// Each field's label, and what it holds at first. The last is the board, and the others are ranges.
const FIELDS: [(&str, &str); 5] = [
    ("You", "AKs"),
    ("Opponent", "QQ+, AK"),
    ("Third player", ""),
    ("Fourth player", ""),
    ("Board", ""),
];
const BOARD_FIELD: usize = FIELDS.len() - 1;

const INSTRUCTIONS: &str = "Equity is a player's share of the pot if all the cards are dealt with no \
    more betting. Give each player a hand such as AhKd, or a range such as 77+, ATs+ or 15%. The \
    board may be empty, or three to five cards such as Ah7d2c.";

/// The deals that are sampled for three players or more.
const SAMPLES: u64 = 400_000;

const LABEL_WIDTH: u16 = 16;
const MAX_WIDTH: u16 = 100;
/// A field, its result and a blank row.
const FIELD_HEIGHT: u16 = 3;
/// The columns of a result that are its percentage, and not its bar.
const PERCENT_WIDTH: usize = 8;

work!(
    /// Computes the equities for the text of each field, or says what is wrong with it.
    Slow ComputeEquity(texts: [String; FIELDS.len()]) -> Result<Equity, String> {
        let mut ranges = Vec::new();
        let mut labels = Vec::new();
        for (text, (label, _)) in texts[..BOARD_FIELD].iter().zip(FIELDS) {
            if !text.is_empty() {
                let (range, _) = Range::read(text).map_err(|error| format!("{label}: {error}"))?;
                ranges.push(range);
                labels.push(label);
            }
        }
        if ranges.len() < 2 {
            return Err("Give a hand or a range to at least two players".into());
        }

        let board = match texts[BOARD_FIELD].as_str() {
            "" => Board::default(),
            text => text.parse::<Board>().map_err(|error| error.to_string())?,
        };
        equity(&ranges, &board, SAMPLES, Seed(0)).map_err(|error| match error {
            EquityError::EmptyRange(number) => {
                format!("{}: the board leaves none of these hands possible", labels[number - 1])
            }
            other => other.to_string(),
        })
    }
);

#[derive(Debug)]
pub struct EquityCalculator {
    texts: [String; FIELDS.len()],
    selected: usize,
    /// The selected field's new text, while it is being edited.
    pub editor: Option<TextField>,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Select(Step),
    Edit,
    Confirm,
    Cancel,
}

impl Default for EquityCalculator {
    fn default() -> Self {
        Self {
            texts: FIELDS.map(|(_, text)| text.to_owned()),
            selected: 0,
            editor: None,
        }
    }
}

impl EquityCalculator {
    pub fn job(&self) -> ComputeEquity {
        ComputeEquity(self.texts.clone())
    }

    pub fn bindings(&self) -> Vec<Binding<Command>> {
        let select = Binding::pair(
            UP_DOWN,
            Command::Select,
            "choose",
            "Choose a player or the board",
        );
        if self.editor.is_none() {
            let edit = Binding::new(
                KeyCode::Enter,
                Command::Edit,
                "edit",
                "Type a hand, range or board",
            );
            return vec![edit.or(Shortcut::Edit, Command::Edit), select];
        }
        vec![
            Binding::new(KeyCode::Enter, Command::Confirm, "done", ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
            select,
        ]
    }

    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Select(step) => {
                self.confirm();
                self.selected = step.cycle(0..FIELDS.len(), &self.selected).unwrap_or(0);
            }
            Command::Edit => self.editor = Some(TextField::new(&self.texts[self.selected])),
            Command::Confirm => self.confirm(),
            Command::Cancel => self.editor = None,
        }
    }

    fn confirm(&mut self) {
        if let Some(editor) = self.editor.take() {
            self.texts[self.selected] = editor.text().trim().to_owned();
        }
    }

    pub fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = area.centered_horizontally(Constraint::Max(MAX_WIDTH));
        draw_paragraph(Line::styled(INSTRUCTIONS, theme::MUTED), &mut area, canvas);
        take_rows(&mut area, 1);

        let result = cx.results.get(&self.job());
        let mut shares = match result {
            Some(Ok(equity)) => equity.shares.iter(),
            _ => [].iter(),
        };
        for index in 0..BOARD_FIELD {
            let share = if self.texts[index].is_empty() {
                None
            } else {
                shares.next()
            };
            self.draw_field(
                index,
                share.copied(),
                take_rows(&mut area, FIELD_HEIGHT),
                canvas,
            );
        }
        self.draw_field(BOARD_FIELD, None, take_rows(&mut area, 2), canvas);
        draw_paragraph(status(result), &mut area, canvas);

        // These say how any spelling was read that other tools take differently.
        for text in &self.texts[..BOARD_FIELD] {
            if let Ok((_, notes)) = Range::read(text) {
                for note in notes {
                    draw_paragraph(
                        Line::styled(capitalised(&note), theme::MUTED),
                        &mut area,
                        canvas,
                    );
                }
            }
        }
    }

    fn draw_field(&self, index: usize, share: Option<f64>, area: Rect, canvas: &mut Canvas) {
        let presses = KeyPresses::to_row(self.selected, index, KeyCode::Enter);
        canvas.targets.add(area, presses);

        let widths = [Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)];
        let [label_area, mut text_area] = Layout::horizontal(widths).areas(area);
        let (label, _) = FIELDS[index];
        let label = if index == self.selected {
            Line::styled(format!("▸ {label}"), theme::ACCENT)
        } else {
            Line::raw(format!("  {label}"))
        };
        draw_lines([label], label_area, canvas);

        let row = take_rows(&mut text_area, 1);
        match (&self.editor, self.texts[index].as_str()) {
            (Some(editor), _) if index == self.selected => editor.draw(true, row, canvas),
            (_, "") => draw_lines([Line::styled("none", theme::MUTED)], row, canvas),
            (_, text) => draw_lines([Line::raw(clipped(text, row.width.into()))], row, canvas),
        }

        if let Some(share) = share {
            let bar = bars::horizontal(share, usize::from(row.width) - PERCENT_WIDTH);
            let line = Line::from(vec![
                Span::styled(
                    format!("{:PERCENT_WIDTH$}", percent(share, 1)),
                    theme::STRONG,
                ),
                Span::styled(bar, theme::COOL),
            ]);
            draw_lines([line], text_area, canvas);
        }
    }
}

fn status(result: Option<&Result<Equity, String>>) -> Line<'static> {
    match result {
        None => Line::styled("Calculating…", theme::MUTED),
        Some(Err(error)) => Line::styled(format!("{}.", capitalised(error)), theme::BAD),
        Some(Ok(equity)) if equity.standard_errors.is_none() => {
            Line::styled("These figures are exact.", theme::MUTED)
        }
        Some(Ok(_)) => {
            let text = format!(
                "These figures come from {} random deals.",
                with_thousands(SAMPLES)
            );
            Line::styled(text, theme::MUTED)
        }
    }
}
