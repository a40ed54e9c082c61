//! The settings dialog. Nothing changes until it is confirmed.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Dialog;
use super::options::{self, Draft, SETTINGS};
use crate::blackjack::{Counts, Rules};
use crate::setting::Step;
use crate::training::{Session, SystemChoice};
use crate::tui::app::App;
use crate::tui::event::Effect;
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::theme;
use crate::tui::widgets::{Field, clipped, lines, prose, take_last_rows};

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
        Self { draft: Draft { rules: session.chosen_rules(), settings: session.settings.clone() }, row: 0, file: None }
    }

    pub fn take_rules(&mut self, rules: Rules) {
        (self.draft.rules, self.row, self.file) = (rules, options::GAME, None);
    }

    pub fn take_system(&mut self, system: SystemChoice) {
        self.draft.settings.choose_system(system);
        (self.row, self.file) = (options::SYSTEM, None);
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
        app.dialog = Some(Dialog::Settings(self));
        effect
    }

    /// The system is read again even if it is the same, so that edits to its file take effect.
    fn apply(self, session: &mut Session) -> Effect {
        let Draft { rules, settings } = self.draft;
        if rules != session.chosen_rules() {
            session.change_game(rules, Counts::default(), None);
        }
        session.settings = settings;
        Effect::UseSystem(session.settings.system.clone())
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let mut area = super::window("Options", area, buffer);
        let below = take_last_rows(&mut area, 2);
        let row = |(index, setting): (usize, &options::Setting)| {
            let value = clipped(&(setting.show)(&self.draft), 48);
            let name = format!("{:1$}{2}", "", if (1..=12).contains(&index) { 2 } else { 0 }, setting.name);
            if index == self.row {
                Line::from(vec![
                    Span::styled(format!("▸ {name:22}"), theme::ACCENT),
                    Span::styled(format!("‹ {value} ›"), theme::SELECTED),
                ])
            } else {
                Line::raw(format!("  {name:22}  {value}"))
            }
        };
        lines(SETTINGS.iter().enumerate().map(row), area, buffer);
        match &self.file {
            Some(file) => lines(
                [
                    Line::styled("The path of a rules file (.ron) or a fuzzy system (.fis):", theme::ACCENT),
                    file.line(below.width, true),
                ],
                below,
                buffer,
            ),
            None => prose(Line::styled(SETTINGS[self.row].about, theme::MUTED), below, buffer),
        }
    }
}
