//! The settings dialog. Nothing changes until it is confirmed.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Dialog;
use super::options::{self, Draft, SETTINGS};
use crate::blackjack::Counts;
use crate::poker::Playbook;
use crate::setting::Step;
use crate::storage::BlackjackFile;
use crate::text::clipped;
use crate::training::{IndexSet, Judge, Session, Settings, SystemChoice};
use crate::tui::app::App;
use crate::tui::event::Effect;
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::pointer::Targets;
use crate::tui::theme;
use crate::tui::widgets::{Field, lines, prose, take_last_rows, take_rows};

#[derive(Debug)]
pub struct SettingsForm {
    draft: Draft,
    row: usize,
    /// The path being typed, when the player is loading a file.
    pub file: Option<Field>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Row(Step),
    Change(Step),
    AskForFile,
    Confirm,
    Cancel,
}

impl SettingsForm {
    pub fn new(session: &Session) -> Self {
        Self {
            draft: Draft {
                rules: session.chosen_rules(),
                other_seats: session.table.other_seats,
                settings: session.settings.clone(),
            },
            row: 0,
            file: None,
        }
    }

    pub const fn settings(&self) -> &Settings {
        &self.draft.settings
    }

    pub fn take_file(&mut self, file: BlackjackFile) {
        let counting = &mut self.draft.settings.counting;
        match file {
            BlackjackFile::Rules(rules) => (self.draft.rules, self.row) = (rules, options::GAME),
            BlackjackFile::System(system) => {
                (counting.own_system, counting.counter.system, self.row) =
                    (Some(system.clone()), system, options::COUNT_SYSTEM);
            }
            BlackjackFile::Indices(indices) => {
                (counting.own_indices, counting.index_set, self.row) = (indices, IndexSet::Own, options::INDICES)
            }
        }
        self.file = None;
    }

    pub fn take_system(&mut self, system: SystemChoice) {
        self.draft.settings.quiz.choose_system(system);
        (self.row, self.file) = (options::SYSTEM, None);
    }

    pub fn take_ranges(&mut self, ranges: Playbook) {
        (self.draft.settings.quiz.own_ranges, self.draft.settings.quiz.judge) = (ranges, Judge::Own);
        (self.row, self.file) = (options::JUDGE, None);
    }

    pub fn bindings(&self) -> Vec<Binding<Command>> {
        let is_choosing = self.file.is_none();
        vec![
            Binding::pair(UP_DOWN, Command::Row, "choose", "").when(is_choosing),
            Binding::pair(LEFT_RIGHT, Command::Change, "change", "")
                .or(' ', Command::Change(Step::Forward))
                .when(is_choosing),
            Binding::new('f', Command::AskForFile, "load a file", "").when(is_choosing),
            Binding::new(KeyCode::Enter, Command::Confirm, if is_choosing { "apply" } else { "load" }, ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    pub fn perform(mut self, command: Command, app: &mut App) -> Option<Effect> {
        let mut effect = None;
        match (command, &self.file) {
            (Command::Row(step), _) => self.row = step.cycle(0..SETTINGS.len(), &self.row).unwrap_or(0),
            (Command::Change(step), _) => (SETTINGS[self.row].change)(&mut self.draft, step),
            (Command::AskForFile, _) => self.file = Some(Field::default()),
            (Command::Confirm, Some(file)) => {
                effect = Some(Effect::LoadFile(file.text().trim().trim_matches(['\'', '"']).into()))
            }
            (Command::Cancel, Some(_)) => self.file = None,
            (Command::Confirm, None) => return Some(self.apply(&mut app.session)),
            (Command::Cancel, None) => return None,
        }
        app.dialog = Some(Dialog::Settings(self.into()));
        effect
    }

    /// The system is read again even if it is the same, so that edits to its file take effect.
    fn apply(self, session: &mut Session) -> Effect {
        let Draft { rules, other_seats, settings } = self.draft;
        session.table.other_seats = other_seats;
        if rules != session.chosen_rules() {
            session.change_game(rules, Counts::default(), None);
        }
        session.change_quiz(settings.quiz.clone());
        session.settings = settings;
        Effect::UseSystem(session.settings.quiz.system.clone())
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let mut area = super::window("Options", area, buffer);
        let below = take_last_rows(&mut area, 2);
        let row = |index: usize| {
            let (name, value) = (SETTINGS[index].name, clipped(&(SETTINGS[index].show)(&self.draft), 14));
            if index == self.row {
                Line::from(vec![
                    Span::styled(format!("▸ {name:18}"), theme::ACCENT),
                    Span::styled(format!("‹ {value} ›"), theme::SELECTED),
                ])
            } else {
                Line::raw(format!("  {name:18}  {value}"))
            }
        };
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        let groups = [("Blackjack rules", 0..options::RULE_ROWS), ("Training", options::RULE_ROWS..SETTINGS.len())];
        for ((title, rows), mut column) in groups.into_iter().zip(columns) {
            lines([Line::styled(format!("  {title}"), theme::STRONG)], take_rows(&mut column, 1), buffer);
            targets.list(column, rows.clone(), self.row, KeyCode::Right);
            lines(rows.map(row), column, buffer);
        }
        match &self.file {
            Some(file) => lines(
                [
                    Line::styled(
                        "A path: rules, a count or indices (.ron), fuzzy system (.fis), poker ranges:",
                        theme::ACCENT,
                    ),
                    file.line(below.width, true),
                ],
                below,
                buffer,
            ),
            None => prose(Line::styled(SETTINGS[self.row].about, theme::MUTED), below, buffer),
        }
    }
}
