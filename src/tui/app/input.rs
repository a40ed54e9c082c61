//! Routes keys and clicks, and defines the keys that work on every screen.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::App;
use crate::setting::Step;
use crate::training::Screen;
use crate::training::coach::{Drill, Topic};
use crate::tui::dialogs::{Calculator, HelpPages, Options, start_today};
use crate::tui::input::{Binding, Shortcut, command_for, is_answer, refusal_for};
use crate::tui::notice::Notice;
use crate::tui::task::Task;

/// What a key that works on every screen does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    ChangeScreen(Step),
    Today,
    Help,
    Glossary,
    Options,
    Sessions,
    Calculator,
    Quit,
}

impl App {
    /// Returns the bindings that work on every screen. An open dialog disables all but quitting,
    /// and that is disabled while the player `is_typing`, because its letter is then text.
    pub fn global_bindings(&self, is_typing: bool) -> Vec<Binding<Command>> {
        let has_no_dialog = self.dialog.is_none();
        vec![
            Binding::new(
                KeyCode::Tab,
                Command::ChangeScreen(Step::Forward),
                "screens",
                "Next screen; Shift-Tab back",
            )
            .or(KeyCode::BackTab, Command::ChangeScreen(Step::Back))
            .enabled_if(has_no_dialog)
            .low_priority(),
            Binding::new(
                Shortcut::Today,
                Command::Today,
                "today",
                "Today: ten minutes of practice",
            )
            .enabled_if(has_no_dialog)
            .low_priority(),
            Binding::new(
                Shortcut::Glossary,
                Command::Glossary,
                "glossary",
                "What the words on screen mean",
            )
            .enabled_if(has_no_dialog),
            Binding::new(
                Shortcut::Options,
                Command::Options,
                "options",
                "Options and rules",
            )
            .enabled_if(has_no_dialog),
            Binding::new(
                Shortcut::Sessions,
                Command::Sessions,
                "sessions",
                "Training sessions, and export",
            )
            .enabled_if(has_no_dialog)
            .low_priority(),
            Binding::new(
                Shortcut::Calculator,
                Command::Calculator,
                "blackjack lookup",
                "Look up any blackjack hand",
            )
            .enabled_if(has_no_dialog)
            .low_priority(),
            Binding::new(Shortcut::Help, Command::Help, "help", "This help")
                .enabled_if(has_no_dialog),
            Binding::new(
                Shortcut::Quit,
                Command::Quit,
                "quit",
                "Quit; everything is saved",
            )
            .enabled_if(!is_typing),
        ]
    }

    pub(super) fn handle_click(&mut self, position: Position) {
        let Some(presses) = self.targets.at(position) else {
            return;
        };
        for key in presses.0 {
            self.handle_key(key);
        }
    }

    /// Acts on a key, unless the answer guard drops it or holds it back.
    pub(super) fn handle_key(&mut self, key: KeyCode) {
        self.release_answer(Some(key));

        let min_time_shown = if is_answer(key, self.front_pane().keys(&self.cx)) {
            self.cx.session().settings.pace.answer_delay()
        } else {
            Duration::ZERO
        };

        let now = self.cx.now.instant;
        if self.answer_guard.admit(key, min_time_shown, now) {
            self.route_key(key);
        }
    }

    /// Acts on the answer that the guard held back, once it is known not to be an auto-repeat.
    pub(super) fn release_answer(&mut self, next_key: Option<KeyCode>) {
        if let Some(key) = self.answer_guard.release(next_key, self.cx.now.instant) {
            self.route_key(key);
        }
    }

    /// Offers a key to the focused field, then to the front pane, then to the global bindings.
    fn route_key(&mut self, key: KeyCode) {
        self.notice = None;
        self.refusal = None;

        if let Some(field) = self.focused_field()
            && field.handle_key(key)
        {
            return;
        }

        let (front, cx) = self.front_mut();
        if let Some(requests) = front.press(key, cx) {
            self.handle_requests(requests);
            return;
        }

        if let Some(command) = command_for(key, self.global_bindings(false)) {
            self.answer_guard.forget_question();
            self.perform(command);
        } else {
            self.refusal = refusal_for(key, self.front_pane().keys(&self.cx));
        }
    }

    fn perform(&mut self, command: Command) {
        match command {
            Command::ChangeScreen(step) => self.tabs.step(step),
            Command::Today => self.start_or_resume_todays_drill(),
            Command::Help => self.open_dialog(self.help()),
            Command::Glossary => self.open_dialog(self.help().at_glossary()),
            Command::Options => self.open_options(),
            Command::Calculator => self.open_dialog(Calculator::default()),
            Command::Sessions => self.tasks.push(Task::ListSessions),
            Command::Quit => self.tasks.push(Task::Quit),
        }
    }

    fn start_or_resume_todays_drill(&mut self) {
        let is_under_way =
            |drill: &Drill| drill.topic() == Some(Topic::Today) && !drill.was_stopped();

        if self.cx.practice.drill().is_some_and(is_under_way) {
            self.tabs.show(Screen::Drills);
        } else {
            self.handle_requests(start_today(&self.cx));
        }
    }

    fn open_options(&mut self) {
        if self.cx.session().blackjack.checkout.is_some() {
            self.notice = Some(Notice::error(
                "You cannot change the options during a checkout. Press Esc at the table to stop it.",
            ));
        } else {
            self.open_dialog(Options::new(self.cx.session(), self.tabs.current().title));
        }
    }

    /// Returns the help for the current screen, which lists its keys and then the global ones.
    fn help(&self) -> HelpPages {
        let tab = self.tabs.current();

        let mut legends = Vec::new();
        for binding in tab.pane.keys(&self.cx) {
            legends.push(binding.legend);
        }
        for binding in self.global_bindings(false) {
            legends.push(binding.legend);
        }
        legends.retain(|legend| !legend.help.is_empty());

        HelpPages::new(tab.title, legends)
    }
}
