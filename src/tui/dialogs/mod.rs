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
pub use self::help::HelpPage;
pub use self::own_range::RangeForm;
pub use self::sessions::SessionList;
pub use self::settings::SettingsForm;
use super::app::App;
use super::event::Effect;
use super::keys::{Binding, wrapped};
use super::pointer::Targets;
use super::theme;
use super::widgets::{self, Field};
use crate::setting::{Choice, Step};

#[derive(Debug)]
pub enum Dialog {
    Help(HelpPage),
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
    TurnPage(Step),
}

impl Dialog {
    /// Where typing goes, if anywhere.
    pub fn field(&mut self) -> Option<&mut Field> {
        match self {
            Self::Help(_) | Self::CountCheck(CountCheck::Replaying { .. }) => None,
            Self::CountCheck(CountCheck::Asking(field)) => Some(field),
            Self::Settings(form) => form.file.as_mut(),
            Self::Sessions(list) => list.field(),
            Self::Calculator(calculator) => Some(calculator.field()),
            Self::OwnRange(form) => Some(form.field()),
        }
    }

    pub const fn is_typing(&self) -> bool {
        match self {
            Self::Help(_) => false,
            Self::CountCheck(check) => matches!(check, CountCheck::Asking(_)),
            Self::Settings(form) => form.file.is_some(),
            Self::Sessions(list) => list.is_typing(),
            Self::Calculator(_) | Self::OwnRange(_) => true,
        }
    }

    pub fn bindings(&self) -> Vec<Binding<Command>> {
        let close = Binding::new(KeyCode::Esc, Command::Close, "close", "");
        match self {
            Self::Help(_) => vec![
                Binding::new('v', Command::TurnPage(Step::Forward), "page", "")
                    .or(KeyCode::Right, Command::TurnPage(Step::Forward))
                    .or(KeyCode::Left, Command::TurnPage(Step::Back)),
                close.or('?', Command::Close).or(KeyCode::Enter, Command::Close),
            ],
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
        (Dialog::Help(page), Command::TurnPage(step)) => {
            app.dialog = Some(Dialog::Help(page.cycled(step)));
            None
        }
        _ => None,
    }
}

pub fn draw(app: &App, dialog: &Dialog, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    match dialog {
        Dialog::Help(page) => page.draw(app, area, buffer, targets),
        Dialog::Settings(form) => form.draw(area, buffer, targets),
        Dialog::Sessions(list) => list.draw(&app.name, area, buffer, targets),
        Dialog::Calculator(calculator) => calculator.draw(app, area, buffer),
        Dialog::CountCheck(check) => check.draw(app, area, buffer),
        Dialog::OwnRange(form) => form.draw(area, buffer),
    }
}

/// A window is the size of the smallest screen.
fn clear_window(over: Rect, buffer: &mut Buffer) -> Rect {
    let area = over.centered(Constraint::Max(80), Constraint::Max(22));
    Clear.render(area, buffer);
    area
}

/// Gives the room inside its frame.
fn window(title: &str, over: Rect, buffer: &mut Buffer) -> Rect {
    widgets::inside(widgets::frame(title).border_style(theme::ACCENT.not_bold()), clear_window(over, buffer), buffer)
}
