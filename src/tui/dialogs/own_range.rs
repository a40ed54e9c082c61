//! Typing or pasting the player's own ranges for one spot.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Dialog;
use crate::poker::{Action, BadRange, HoleCards, Playbook, Range, Spot};
use crate::text::{capitalised, figure, percent};
use crate::training::{Judge, QuizSettings};
use crate::tui::app::App;
use crate::tui::event::Effect;
use crate::tui::keys::{Binding, UP_DOWN};
use crate::tui::theme;
use crate::tui::widgets::{self, Field, lines, prose, take_rows};

const ACTIONS: [Action; 2] = [Action::Raise, Action::Play];
const ABOUT: &str = "Write ranges like 77+, ATs+, KQo, 98s-65s or AKs:0.5, or paste them from another tool. Every other hand folds. \
                     Saving makes the quiz grade you against your own ranges, in the spots that have them.";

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
    pub fn new(spot: Spot, own: &Playbook) -> Self {
        Self { spot, fields: ACTIONS.map(|action| Field::new(&own.range(spot, action).to_string())), focus: 0 }
    }

    pub const fn field(&mut self) -> &mut Field {
        &mut self.fields[self.focus]
    }

    pub fn bindings() -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, |_| Command::OtherField, "field", "").or(KeyCode::Tab, Command::OtherField),
            Binding::new(KeyCode::Enter, Command::Save, "save", ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn ranges(&self) -> [Result<(Range, Vec<String>), BadRange>; 2] {
        self.fields.each_ref().map(|field| Range::read(field.text()))
    }

    pub fn perform(self, command: Command, app: &mut App) -> Option<Effect> {
        let focus = match (command, self.ranges()) {
            (Command::Cancel, _) => return None,
            (Command::Save, [Ok((raises, _)), Ok((calls, _))]) => {
                let mut settings = QuizSettings { judge: Judge::Own, ..app.session.settings.quiz.clone() };
                ACTIONS
                    .into_iter()
                    .zip([raises, calls])
                    .for_each(|(action, range)| settings.own_ranges.set(self.spot, action, &range));
                app.session.change_quiz(settings);
                return None;
            }
            (Command::Save, [raises, _]) => usize::from(raises.is_ok()),
            (Command::OtherField, _) => 1 - self.focus,
        };
        app.dialog = Some(Dialog::OwnRange(Self { focus, ..self }));
        None
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let mut area = super::window(
            &format!("Your ranges · {}, {}", self.spot.seat().full_name(), self.spot.situation()),
            area,
            buffer,
        );
        for (index, range) in self.ranges().into_iter().enumerate() {
            let has_focus = index == self.focus;
            let frame = widgets::frame(&capitalised(ACTIONS[index].table_word())).border_style(if has_focus {
                theme::ACCENT
            } else {
                theme::MUTED
            });
            let inner = widgets::inside(frame, take_rows(&mut area, 3), buffer);
            lines([self.fields[index].line(inner.width, has_focus)], inner, buffer);
            let reading = match range {
                Ok((range, notes)) => {
                    let share = percent(range.combinations() / f64::from(HoleCards::COMBINATIONS), 1);
                    Line::styled(
                        format!("{} combinations, {share} of all. {}", figure(range.combinations()), notes.join(". ")),
                        theme::MUTED,
                    )
                }
                Err(problem) => Line::styled(capitalised(&problem.to_string()), theme::BAD),
            };
            prose(reading, take_rows(&mut area, 3), buffer);
        }
        prose(ABOUT, area, buffer);
    }
}
