//! Where a key or a click goes, and the keys that mean the same on every screen.

use super::App;
use crate::setting::Step;
use crate::training::coach::Topic;
use crate::tui::dialogs::{Calculator, HelpPages, Options};
use crate::tui::input::{Binding, Presses, Verb, command_for, is_answer};
use crate::tui::notice::Notice;
use crate::tui::pane::{Request, Screen};
use crate::tui::task::Task;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    ChangeScreen(Step),
    Today,
    Help,
    Words,
    Options,
    Sessions,
    Calculator,
    Quit,
}

impl App {
    /// The keys that mean the same on every screen. While the player `is_typing`, letters are text.
    pub fn general_bindings(&self, is_typing: bool) -> Vec<Binding<Command>> {
        let is_free = self.dialog.is_none();
        vec![
            Binding::new(
                KeyCode::Tab,
                Command::ChangeScreen(Step::Forward),
                "screens",
                "Next screen; Shift-Tab back",
            )
            .or(KeyCode::BackTab, Command::ChangeScreen(Step::Back))
            .when(is_free),
            Binding::new(
                Verb::Today,
                Command::Today,
                "today",
                "Today: ten minutes of practice",
            )
            .when(is_free)
            .help_only(),
            Binding::new(
                Verb::Words,
                Command::Words,
                "words",
                "What the words on screen mean",
            )
            .when(is_free)
            .help_only(),
            Binding::new(
                Verb::Options,
                Command::Options,
                "options",
                "Options and rules",
            )
            .when(is_free)
            .help_only(),
            Binding::new(
                Verb::Sessions,
                Command::Sessions,
                "sessions",
                "Training sessions, and export",
            )
            .when(is_free)
            .help_only(),
            Binding::new(
                Verb::LookUp,
                Command::Calculator,
                "look up",
                "Look up any blackjack hand",
            )
            .when(is_free)
            .help_only(),
            Binding::new(Verb::Help, Command::Help, "help", "This help").when(is_free),
            Binding::new(
                Verb::Quit,
                Command::Quit,
                "quit",
                "Quit; everything is saved",
            )
            .when(!is_typing),
        ]
    }

    pub(super) fn click(&mut self, position: Position) {
        if let Some(Presses(key, times)) = self.targets.at(position) {
            (0..times).for_each(|_| self.take_key(key));
        }
    }

    pub(super) fn take_key(&mut self, key: KeyCode) {
        self.release_answer(Some(key));
        let is_answer = is_answer(key, self.front().keys(&self.cx));
        let hold = if is_answer {
            self.cx.session().settings.pace.hold()
        } else {
            Duration::ZERO
        };
        if self.guard.admits(key, hold, self.cx.now.instant) {
            self.press(key);
        }
    }

    /// Gives the answer that the guard was holding, if it now lets that go.
    pub(super) fn release_answer(&mut self, next_key: Option<KeyCode>) {
        self.guard
            .release(next_key, self.cx.now.instant)
            .into_iter()
            .for_each(|key| self.press(key));
    }

    fn press(&mut self, key: KeyCode) {
        self.notice = None;
        let (front, cx) = self.front_mut();
        if front.field().is_some_and(|field| field.edit(key)) {
            return;
        }
        if let Some(requests) = front.press(key, cx) {
            return self.carry_out(requests);
        }
        let Some(command) = command_for(key, self.general_bindings(false)) else {
            return;
        };
        self.guard.forget_question();
        match command {
            Command::ChangeScreen(step) => self.tabs.step(step),
            Command::Today
                if self
                    .cx
                    .practice
                    .drill()
                    .is_some_and(|drill| drill.topic() == Some(Topic::Today)) =>
            {
                self.tabs.show(Screen::Drills)
            }
            Command::Today => self.carry_out(Request::drill(Topic::Today)),
            Command::Help => self.dialog = Some(Box::new(self.help())),
            Command::Words => self.dialog = Some(Box::new(self.help().at_words())),
            Command::Options if self.cx.session().blackjack.checkout.is_some() => {
                self.notice = Some(Notice::problem(
                    "The options wait until the checkout is over. Esc at the table stops it.",
                ));
            }
            Command::Options => self.dialog = Some(Box::new(Options::new(self.cx.session()))),
            Command::Calculator => self.dialog = Some(Box::<Calculator>::default()),
            Command::Sessions => self.tasks.push(Task::ListSessions),
            Command::Quit => self.tasks.push(Task::Quit),
        }
    }

    fn help(&self) -> HelpPages {
        let tab = self.tabs.current();
        let own = tab
            .screen
            .keys(&self.cx)
            .into_iter()
            .map(|binding| binding.legend);
        let general = self
            .general_bindings(false)
            .into_iter()
            .map(|binding| binding.legend);
        HelpPages::new(
            tab.title.word(),
            own.chain(general)
                .filter(|legend| !legend.help.is_empty())
                .collect(),
        )
    }
}
