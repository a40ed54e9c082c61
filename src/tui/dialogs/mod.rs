//! Windows that open over a screen, and take the keys until they close.

mod calculator;
mod count_check;
mod help;
mod options;
mod own_range;
mod sessions;
mod settings;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Clear, Widget};

pub use self::calculator::Calculator;
pub use self::count_check::CountCheck;
pub use self::own_range::RangeForm;
pub use self::sessions::SessionList;
pub use self::settings::SettingsForm;
use super::app::App;
use super::event::Effect;
use super::keys::{Binding, wrapped};
use super::theme;
use super::widgets::{self, Field};
use crate::setting::Step;

#[derive(Debug)]
pub enum Dialog {
    Help,
    Settings(Box<SettingsForm>),
    Sessions(SessionList),
    Calculator(Calculator),
    OwnRange(RangeForm),
    CountCheck(CountCheck),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Close,
    Settings(settings::Command),
    Sessions(sessions::Command),
    OwnRange(own_range::Command),
    CountCheck(count_check::Command),
    NextField(Step),
}

impl Dialog {
    /// Where typing goes, if anywhere.
    pub fn field(&mut self) -> Option<&mut Field> {
        match self {
            Self::Help | Self::CountCheck(CountCheck::Replaying { .. }) => None,
            Self::CountCheck(CountCheck::Asking(field)) => Some(field),
            Self::Settings(form) => form.file.as_mut(),
            Self::Sessions(list) => list.field(),
            Self::Calculator(calculator) => Some(calculator.field()),
            Self::OwnRange(form) => Some(form.field()),
        }
    }

    pub const fn is_typing(&self) -> bool {
        match self {
            Self::Help => false,
            Self::CountCheck(check) => matches!(check, CountCheck::Asking(_)),
            Self::Settings(form) => form.file.is_some(),
            Self::Sessions(list) => list.is_typing(),
            Self::Calculator(_) | Self::OwnRange(_) => true,
        }
    }

    pub fn bindings(&self) -> Vec<Binding<Command>> {
        let close = Binding::new(KeyCode::Esc, Command::Close, "close", "");
        match self {
            Self::Help => vec![close.or('?', Command::Close).or(KeyCode::Enter, Command::Close)],
            Self::Settings(form) => wrapped(form.bindings(), Command::Settings),
            Self::Sessions(list) => wrapped(list.bindings(), Command::Sessions),
            Self::CountCheck(check) => wrapped(check.bindings(), Command::CountCheck),
            Self::OwnRange(_) => wrapped(RangeForm::bindings(), Command::OwnRange),
            Self::Calculator(_) => vec![calculator::binding(Command::NextField), close],
        }
    }
}

pub fn perform(app: &mut App, command: Command) -> Option<Effect> {
    // A dialog that stays open puts itself back.
    match (app.dialog.take()?, command) {
        (Dialog::Settings(form), Command::Settings(command)) => form.perform(command, app),
        (Dialog::Sessions(list), Command::Sessions(command)) => list.perform(command, app),
        (Dialog::CountCheck(check), Command::CountCheck(command)) => check.perform(command, app),
        (Dialog::OwnRange(form), Command::OwnRange(command)) => form.perform(command, app),
        (Dialog::Calculator(calculator), Command::NextField(step)) => {
            app.dialog = Some(Dialog::Calculator(calculator.moved(step)));
            None
        }
        _ => None,
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    match &app.dialog {
        None => {}
        Some(Dialog::Help) => help::draw(app, area, buffer),
        Some(Dialog::Settings(form)) => form.draw(area, buffer),
        Some(Dialog::Sessions(list)) => list.draw(&app.name, area, buffer),
        Some(Dialog::Calculator(calculator)) => calculator.draw(app, area, buffer),
        Some(Dialog::CountCheck(check)) => check.draw(app, area, buffer),
        Some(Dialog::OwnRange(form)) => form.draw(area, buffer),
    }
}

/// Clears a window the size of the smallest screen, and gives the room inside its frame.
fn window(title: &str, over: Rect, buffer: &mut Buffer) -> Rect {
    let area = over.centered(Constraint::Max(80), Constraint::Max(22));
    Clear.render(area, buffer);
    widgets::inside(widgets::frame(title).border_style(theme::ACCENT.not_bold()), area, buffer)
}
