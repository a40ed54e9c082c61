//! The trainer's state, and how an event changes it. Nothing here touches a file, the clock or the terminal.

mod background;
mod notice;

use crossterm::event::KeyCode;
use jiff::Timestamp;

pub use self::notice::Notice;
use super::dialogs::{self, Calculator, Dialog, SessionList, SettingsForm};
use super::event::{Effect, Event};
use super::jobs::Answers;
use super::keys::{Binding, command_for, wrapped};
use super::screens::{self, Screen, Screens};
use crate::poker::advisor::{Advisor, BuiltIn};
use crate::setting::{Choice, Step};
use crate::storage::{Listing, SessionName};
use crate::training::Session;

#[derive(Debug)]
pub struct App {
    pub name: SessionName,
    pub session: Session,
    pub advisor: Advisor,
    pub answers: Answers,
    pub screen: Screen,
    pub screens: Screens,
    pub dialog: Option<Dialog>,
    /// Shown until the next key.
    pub notice: Option<Notice>,
    /// Shown until a save succeeds.
    pub save_problem: Option<Notice>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    ChangeScreen(Step),
    Help,
    Settings,
    Sessions,
    Calculator,
    Quit,
    Screen(screens::Command),
    Dialog(dialogs::Command),
}

impl App {
    pub fn new(name: SessionName, session: Session) -> Self {
        Self {
            name,
            advisor: BuiltIn::Refined.advisor(),
            answers: Answers::default(),
            screen: Screen::Table,
            screens: Screens::new(&session),
            dialog: None,
            notice: None,
            save_problem: None,
            session,
        }
    }

    pub fn update(&mut self, event: Event, now: Timestamp) -> Option<Effect> {
        let effect = self.react(event, now);
        screens::poker::deal_if_solved(self);
        effect
    }

    fn react(&mut self, event: Event, now: Timestamp) -> Option<Effect> {
        match event {
            Event::Key(key) => return self.press(key, now),
            Event::Quit | Event::Crashed => return Some(Effect::Quit),
            Event::Paste(text) => self.dialog.as_mut()?.field()?.paste(&text),
            Event::Finished(job, answer) => self.accept(*job, *answer),
            Event::Resize => {}
        }
        None
    }

    fn press(&mut self, key: KeyCode, now: Timestamp) -> Option<Effect> {
        self.notice = None;
        if self.dialog.as_mut().and_then(Dialog::field).is_some_and(|field| field.edit(key)) {
            return None;
        }
        let bindings = self.own_bindings().into_iter().chain(self.general_bindings()).collect();
        match command_for(key, bindings)? {
            Command::ChangeScreen(step) => self.screen = self.screen.cycled(step),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::new(&self.session).into())),
            Command::Calculator => self.dialog = Some(Dialog::Calculator(Calculator::default())),
            Command::Sessions => return Some(Effect::ListSessions),
            Command::Quit => return Some(Effect::Quit),
            Command::Screen(command) => return screens::perform(self, command, now),
            Command::Dialog(command) => return dialogs::perform(self, command),
        }
        None
    }

    /// The keys of the open dialog, or else of the screen.
    pub fn own_bindings(&self) -> Vec<Binding<Command>> {
        match &self.dialog {
            Some(dialog) => wrapped(dialog.bindings(), Command::Dialog),
            None => wrapped(screens::bindings(self), Command::Screen),
        }
    }

    /// The keys that mean the same on every screen.
    pub fn general_bindings(&self) -> Vec<Binding<Command>> {
        let is_free = self.dialog.is_none();
        let is_typing = self.dialog.as_ref().is_some_and(Dialog::is_typing);
        let mut bindings = vec![
            Binding::new(KeyCode::Tab, Command::ChangeScreen(Step::Forward), "screens", "Next screen; Shift-Tab back")
                .or(KeyCode::BackTab, Command::ChangeScreen(Step::Back))
                .when(is_free),
            Binding::new('o', Command::Settings, "options", "Options and rules").when(is_free).help_only(),
            Binding::new('t', Command::Sessions, "sessions", "Training sessions, and export").when(is_free).help_only(),
            Binding::new('?', Command::Help, "help", "This help").when(is_free),
            Binding::new('q', Command::Quit, "quit", "Quit; everything is saved").when(!is_typing),
        ];
        // In the quiz this key calls.
        if self.screen != Screen::Poker {
            let calculator = Binding::new('c', Command::Calculator, "calculator", "Blackjack hand calculator");
            bindings.insert(1, calculator.when(is_free).help_only());
        }
        bindings
    }

    pub fn show_sessions(&mut self, sessions: Vec<Listing>, selected: &SessionName) {
        self.dialog = Some(Dialog::Sessions(SessionList::new(sessions, selected)));
    }
}
