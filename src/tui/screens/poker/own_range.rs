//! Typing or pasting the player's own ranges for one spot.

use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::poker::{Action, BadRange, HoleCards, Range, RangeChart, Spot};
use crate::storage::{StorageError, read_range};
use crate::text::{capitalised, figure, percent};
use crate::training::poker::Standard;
use crate::training::{Help, Settings};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::jobs::{Finished, typed_path, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, Field, draw_prose, take_rows};

const ACTIONS: [Action; 2] = [Action::Raise, Action::Call];
const ABOUT: &str = "Write ranges like 77+, ATs+, KQo, 98s-65s or AKs:0.5, paste them from another tool, or give the path of a file that holds one. Every other hand folds. \
                     Saving makes the quiz grade you against your own ranges, in the spots that have them.";

work!(
    /// Reads what was typed as the path of a file with one range in it, if there is such a file.
    OneOff ReadRange(path: PathBuf) -> Option<Result<(Range, Vec<String>), StorageError>> {
        path.is_file().then(|| read_range(&path))
    }
);

#[derive(Debug)]
pub struct RangeForm {
    spot: Spot,
    fields: [Field; 2],
    focus: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    OtherField,
    Save,
    Cancel,
}

impl RangeForm {
    pub fn new(spot: Spot, own: &RangeChart) -> Self {
        Self {
            spot,
            fields: ACTIONS
                .map(|action| Field::new(&own.range(spot.sequence(), action).to_string())),
            focus: 0,
        }
    }

    fn ranges(&self) -> [Result<(Range, Vec<String>), BadRange>; 2] {
        self.fields
            .each_ref()
            .map(|field| Range::read(field.text()))
    }
}

impl Controls for RangeForm {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, |_| Command::OtherField, "field", "")
                .or(KeyCode::Tab, Command::OtherField),
            Binding::new(KeyCode::Enter, Command::Save, "save", ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match (command, self.ranges()) {
            (Command::Cancel, _) => vec![Request::CloseDialog],
            (Command::Save, [Ok((raises, _)), Ok((calls, _))]) => {
                let save = |Settings { quiz, .. }: &mut Settings| {
                    quiz.standard = Standard::Own;
                    for (action, range) in ACTIONS.into_iter().zip([raises, calls]) {
                        quiz.own_ranges.set(self.spot.sequence(), action, &range);
                    }
                };
                vec![Request::settings(cx, save), Request::CloseDialog]
            }
            (Command::Save, [raises, _]) => {
                self.focus = usize::from(raises.is_ok());
                vec![Request::Task(Task::RunNow(
                    ReadRange(typed_path(self.fields[self.focus].text())).into(),
                ))]
            }
            (Command::OtherField, _) => {
                self.focus = 1 - self.focus;
                Vec::new()
            }
        }
    }
}

impl Pane for RangeForm {
    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.fields[self.focus])
    }

    fn receive(&mut self, finished: &Finished, _: &Context) -> Vec<Request> {
        match finished.of::<ReadRange>() {
            Some((_, Some(Ok((range, notes))))) => {
                self.fields[self.focus] = Field::new(&range.to_string());
                Vec::from_iter(
                    (!notes.is_empty()).then(|| Request::Notify(Notice::news(notes.join(". ")))),
                )
            }
            Some((_, Some(Err(problem)))) => vec![Request::Notify(Notice::problem(problem))],
            _ => Vec::new(),
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        // The ranges that were saved before are the answers, if they are the judge.
        canvas.help.extend(
            cx.session()
                .settings
                .quiz
                .own_ranges
                .covers(self.spot.sequence())
                .then_some(Help::Range(self.spot.sequence())),
        );
        let mut area = widgets::window(
            &format!(
                "Your ranges · {}, {}",
                self.spot.seat().full_name(),
                self.spot.situation()
            ),
            area,
            canvas,
        );
        for (index, range) in self.ranges().into_iter().enumerate() {
            let has_focus = index == self.focus;
            let frame = widgets::frame(&capitalised(ACTIONS[index].table_word())).border_style(
                if has_focus {
                    theme::ACCENT
                } else {
                    theme::MUTED
                },
            );
            let inner = widgets::inside(frame, take_rows(&mut area, 3), canvas);
            self.fields[index].draw(has_focus, inner, canvas);
            let reading = match range {
                Ok((range, notes)) => {
                    let share =
                        percent(range.combinations() / f64::from(HoleCards::COMBINATIONS), 1);
                    Line::styled(
                        format!(
                            "{} combinations, {share} of all. {}",
                            figure(range.combinations()),
                            notes.join(". ")
                        ),
                        theme::MUTED,
                    )
                }
                Err(problem) => Line::styled(capitalised(&problem.to_string()), theme::BAD),
            };
            draw_prose(reading, take_rows(&mut area, 3), canvas);
        }
        draw_prose(ABOUT, area, canvas);
    }
}
