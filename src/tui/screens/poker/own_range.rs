//! The dialog in which the player types or pastes their own ranges for one spot.

use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::poker::{HoleCards, Move, Range, RangeChart, Spot};
use crate::setting::Step;
use crate::storage::{StorageError, read_range};
use crate::text::{capitalised, percent, short_decimal};
use crate::training::Help;
use crate::training::poker::Standard;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::jobs::{FinishedJob, parse_typed_path, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, TextField, draw_wrapped, take_rows};

const INSTRUCTIONS: &str = "Write ranges like 77+, ATs+, KQo, 98s-65s or AKs:0.5, paste them from \
    another tool, or give the path of a file that holds one. Every other hand folds. With no \
    all-ins, a raise may have either size. Saving makes the quiz grade you by your own ranges.";

/// The move of each field, from the top.
const MOVES: [Move; 3] = [Move::Raise, Move::Call, Move::Shove];

/// The height of a text field with its border.
const FIELD_HEIGHT: u16 = 3;
/// The rows under a field for the size of its range, or for the error in it.
const SUMMARY_HEIGHT: u16 = 2;

work!(
    /// Reads a file that holds one range, and returns the range with the parser's notes on it.
    /// Returns `None` if there is no such file.
    OneOff ReadRange(path: PathBuf) -> Option<Result<(Range, Vec<String>), StorageError>> {
        path.is_file().then(|| read_range(&path))
    }
);

#[derive(Debug)]
pub struct RangeForm {
    spot: Spot,
    /// A field for each of [`MOVES`].
    fields: [TextField; 3],
    /// The index of the field that takes the typing.
    focus: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    SwitchField(Step),
    Save,
    Cancel,
}

impl RangeForm {
    /// A form filled in with the ranges that the player already has for the spot.
    pub fn new(spot: Spot, own_ranges: &RangeChart) -> Self {
        let sequence = own_ranges.sequence_for(spot);
        let field_for = |choice| TextField::new(&own_ranges.range(sequence, choice).to_string());
        Self {
            spot,
            fields: MOVES.map(field_for),
            focus: 0,
        }
    }

    const fn focused_field(&mut self) -> &mut TextField {
        &mut self.fields[self.focus]
    }

    /// Saves the ranges and closes the dialog. If a field does not hold a valid range, this tries
    /// its text as a path instead, and saves nothing.
    fn save(&mut self, cx: &Context) -> Vec<Request> {
        let mut ranges = Vec::new();
        for (index, choice) in MOVES.into_iter().enumerate() {
            let Ok((range, _)) = Range::read(self.fields[index].text()) else {
                return self.load_from_file(index);
            };
            ranges.push((choice, range));
        }

        let sequence = self.spot.sequence();
        let change = Request::settings(cx, |new| {
            new.quiz.standard = Standard::Own;
            let own_ranges = &mut new.quiz.own_ranges;
            for (choice, range) in &ranges {
                // An empty line for all-ins says that there are none, so it is kept.
                if own_ranges.range(sequence, *choice) != *range {
                    own_ranges.set(sequence, *choice, range);
                }
            }
        });
        vec![change, Request::CloseDialog]
    }

    /// Moves the focus to a field, and asks for the file that the field names to be read.
    fn load_from_file(&mut self, focus: usize) -> Vec<Request> {
        self.focus = focus;
        let path = parse_typed_path(self.focused_field().text());
        vec![Request::Task(Task::RunNow(ReadRange(path).into()))]
    }
}

impl Controls for RangeForm {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, Command::SwitchField, "field", "")
                .or(KeyCode::Tab, Command::SwitchField(Step::Forward)),
            Binding::new(KeyCode::Enter, Command::Save, "save", ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::Save => self.save(cx),
            Command::Cancel => vec![Request::CloseDialog],
            Command::SwitchField(step) => {
                self.focus = step.cycle(0..MOVES.len(), &self.focus).unwrap_or(0);
                Vec::new()
            }
        }
    }
}

impl Pane for RangeForm {
    fn field(&mut self) -> Option<&mut TextField> {
        Some(self.focused_field())
    }

    fn receive(&mut self, finished: &FinishedJob, _: &Context) -> Vec<Request> {
        let Some((_, Some(result))) = finished.downcast::<ReadRange>() else {
            return Vec::new();
        };
        let (range, notes) = match result {
            Ok(parsed) => parsed,
            Err(error) => return vec![Request::Notify(Notice::error(error))],
        };

        *self.focused_field() = TextField::new(&range.to_string());
        if notes.is_empty() {
            Vec::new()
        } else {
            vec![Request::Notify(Notice::info(notes.join(". ")))]
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        // Ranges that were saved earlier give away the answers, if the quiz is graded by them.
        if cx.session().settings.quiz.own_ranges.answers(self.spot) {
            canvas.help.push(Help::Range(self.spot.sequence()));
        }

        let seat = self.spot.seat().full_name();
        let title = format!("Your ranges · {seat}, {}", self.spot.situation());
        let mut area = widgets::draw_dialog_frame(&title, area, canvas);

        for (index, (choice, field)) in MOVES.into_iter().zip(&self.fields).enumerate() {
            let field_area = take_rows(&mut area, FIELD_HEIGHT);
            draw_field(field, choice, index == self.focus, field_area, canvas);

            let summary_area = take_rows(&mut area, SUMMARY_HEIGHT);
            draw_wrapped(range_summary(field.text()), summary_area, canvas);
        }
        draw_wrapped(INSTRUCTIONS, area, canvas);
    }
}

fn draw_field(field: &TextField, choice: Move, has_focus: bool, area: Rect, canvas: &mut Canvas) {
    let border_style = if has_focus {
        theme::ACCENT
    } else {
        theme::MUTED
    };
    let frame = widgets::frame(&capitalised(choice.word())).border_style(border_style);
    let inner = widgets::draw_block(frame, area, canvas);
    field.draw(has_focus, inner, canvas);
}

/// The size of the range that `text` describes with the parser's notes on it, or else the error.
fn range_summary(text: &str) -> Line<'static> {
    let (range, notes) = match Range::read(text) {
        Ok(parsed) => parsed,
        Err(error) => return Line::styled(capitalised(&error.to_string()), theme::BAD),
    };

    let combos = range.combo_count();
    let share = percent(combos / f64::from(HoleCards::COUNT), 1);
    let notes = notes.join(". ");
    let summary = format!(
        "{} combinations, {share} of all. {notes}",
        short_decimal(combos)
    );
    Line::styled(summary, theme::MUTED)
}
