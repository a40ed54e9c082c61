//! The trainer's state, and how an event changes it. Nothing here touches a file, the clock or the terminal.

mod background;
mod coach;
mod notice;

use crossterm::event::KeyCode;
use jiff::Timestamp;

use self::coach::Coach;
pub use self::notice::Notice;
use super::dialogs::{self, Calculator, Dialog, HelpPage, SessionList, SettingsForm};
use super::event::{Effect, Event};
use super::jobs::{Answers, Job};
use super::keys::{Binding, command_for, wrapped};
use super::pointer::{Presses, Targets};
use super::screens::{self, Screen, Screens};
use crate::poker::advisor::{Advisor, BuiltIn};
use crate::setting::{Choice, Step};
use crate::storage::{History, Listing, SessionName};
use crate::training::{Attention, Decision, Session};

#[derive(Debug)]
pub struct App {
    pub name: SessionName,
    pub session: Session,
    /// When the latest event came.
    pub now: Timestamp,
    pub coach: Coach,
    pub advisor: Advisor,
    pub answers: Answers,
    pub screen: Screen,
    pub screens: Screens,
    pub dialog: Option<Dialog>,
    /// Asked for, and not yet written.
    pub exports: Vec<Job>,
    /// Those of the frame on screen.
    pub targets: Targets,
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
    pub fn new(name: SessionName, session: Session, history: History, now: Timestamp) -> Self {
        let mut app = Self {
            name,
            now,
            coach: Coach::Reading(history, session.unrecorded.clone()),
            exports: Vec::new(),
            targets: Targets::default(),
            advisor: BuiltIn::Refined.advisor(),
            answers: Answers::default(),
            screen: Screen::Table,
            screens: Screens::new(&session),
            dialog: None,
            notice: None,
            save_problem: None,
            session,
        };
        screens::settle(&mut app);
        app
    }

    pub fn update(&mut self, event: Event, now: Timestamp) -> Option<Effect> {
        self.now = now;
        let effect = self.react(event);
        self.value_stakes();
        screens::settle(self);
        effect
    }

    /// Tells the coach of a new decision, and the player if it has mastered a stage.
    pub fn learn_from(&mut self, decision: &Decision) {
        let stage = |coach: &Coach| coach.record().and_then(|record| record.stages.next());
        let before = stage(&self.coach);
        self.coach.add(decision);
        if let Some(mastered) = before.filter(|_| stage(&self.coach) != before) {
            let next = stage(&self.coach).map(|next| format!(" Next comes {next}: see Drills.")).unwrap_or_default();
            self.notice = Some(Notice::news(format!("✓ You have mastered {mastered}.{next}")));
        }
    }

    fn react(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(key) => return self.press(key),
            Event::Click(position) => {
                let Presses(key, times) = self.targets.at(position)?;
                return (0..times).find_map(|_| self.press(key));
            }
            Event::Quit | Event::Crashed => return Some(Effect::Quit),
            Event::Paste(text) => self.dialog.as_mut()?.field()?.paste(&text),
            Event::Finished(job, answer) => self.accept(*job, *answer),
            Event::Resize => {}
        }
        None
    }

    fn press(&mut self, key: KeyCode) -> Option<Effect> {
        self.notice = None;
        if self.dialog.as_mut().and_then(Dialog::field).is_some_and(|field| field.edit(key)) {
            return None;
        }
        let bindings = self.own_bindings().into_iter().chain(self.general_bindings()).collect();
        match command_for(key, bindings)? {
            Command::ChangeScreen(step) => self.screen = self.screen.cycled(step),
            Command::Help => self.dialog = Some(Dialog::Help(HelpPage::Keys)),
            Command::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::new(&self.session).into())),
            Command::Calculator => self.dialog = Some(Dialog::Calculator(Calculator::default())),
            Command::Sessions => return Some(Effect::ListSessions),
            Command::Quit => return Some(Effect::Quit),
            Command::Screen(command) => return screens::perform(self, command),
            Command::Dialog(command) => return dialogs::perform(self, command),
        }
        None
    }

    /// To a question that waits on `screen`.
    pub fn attention(&self, screen: Screen) -> Attention {
        match (&self.dialog, self.screen) {
            (None, shown) if shown == screen => Attention::OnIt,
            (Some(Dialog::Calculator(_)), _) | (None, Screen::Charts) => Attention::LookingUp,
            _ => Attention::Elsewhere,
        }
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
        vec![
            Binding::new(KeyCode::Tab, Command::ChangeScreen(Step::Forward), "screens", "Next screen; Shift-Tab back")
                .or(KeyCode::BackTab, Command::ChangeScreen(Step::Back))
                .when(is_free),
            Binding::new('o', Command::Settings, "options", "Options and rules").when(is_free).help_only(),
            Binding::new('t', Command::Sessions, "sessions", "Training sessions, and export").when(is_free).help_only(),
            Binding::new('l', Command::Calculator, "look up", "Look up any blackjack hand").when(is_free).help_only(),
            Binding::new('?', Command::Help, "help", "This help").when(is_free),
            Binding::new('q', Command::Quit, "quit", "Quit; everything is saved").when(!is_typing),
        ]
    }

    pub fn show_sessions(&mut self, sessions: Vec<Listing>, selected: &SessionName) {
        self.dialog = Some(Dialog::Sessions(SessionList::new(sessions, selected)));
    }
}
