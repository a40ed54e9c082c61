//! What surrounds every screen: the tabs above, and the keys below.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::app::{App, Command, Notice};
use super::dialogs::Dialog;
use super::keys::{Binding, Legend};
use super::look::Look;
use super::pointer::{Presses, Targets};
use super::screens::Screen;
use super::widgets;
use super::{dialogs, screens, theme};
use crate::setting::Choice;
use crate::text::clipped;

const SMALLEST: (u16, u16) = (80, 24);
/// Past this, more room only spreads things further than the eye likes to travel.
const LARGEST: (u16, u16) = (180, 54);

pub fn draw(app: &App, look: Look, window: Rect, buffer: &mut Buffer) -> Targets {
    let mut targets = Targets::default();
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let (width, height) = SMALLEST;
        let notice = format!(
            "The window is too small. upcard needs {width}x{height}, and this is {}x{}.",
            window.width, window.height
        );
        widgets::prose(notice, window, buffer);
        return targets;
    }
    let area = window.centered(Constraint::Max(LARGEST.0), Constraint::Max(LARGEST.1));
    let [top, body, bottom] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    header(app, top, buffer, &mut targets);
    screens::draw(app, body, buffer, &mut targets);
    if let Some(dialog) = &app.dialog {
        targets = Targets::default();
        dialogs::draw(app, dialog, body, buffer, &mut targets);
    }
    footer(app, bottom, buffer, &mut targets);
    if let Some(notice) = &app.notice {
        targets.add(banner(notice, body, buffer), Presses::once(KeyCode::Null));
    }
    // A theme shows as soon as it is chosen, so that it can be judged before it is applied.
    let settings = if let Some(Dialog::Settings(form)) = &app.dialog { form.settings() } else { &app.session.settings };
    look.apply(settings, buffer);
    targets
}

fn header(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let tab = |screen: Screen| {
        let style = if screen == app.screen { theme::SELECTED } else { theme::PLAIN };
        let presses = Presses::round(KeyCode::Tab, app.screen as usize, screen as usize, Screen::all().count());
        (Span::styled(format!(" {screen} "), style).into(), presses)
    };
    let logo = (Span::styled(" upcard ", theme::ACCENT).into(), Presses::once(KeyCode::Null));
    let tabs = targets.strip(area.as_position(), [logo].into_iter().chain(Screen::all().map(tab)));
    let room = usize::from(area.width) - tabs.width() - 1;
    let status = if let Some(problem) = &app.save_problem {
        Line::styled(format!("{} ", clipped(&problem.text, room)), theme::BAD.bold())
    } else {
        let bankroll = app.session.table.bankroll().to_string();
        let name = clipped(&app.name.to_string(), room.saturating_sub(bankroll.len() + 9));
        let parts = [(format!("{name} · "), theme::MUTED), (bankroll, theme::STRONG), (" chips ".into(), theme::MUTED)];
        parts.into_iter().map(|(text, style)| Span::styled(text, style)).collect()
    };
    status.right_aligned().render(area, buffer);
    tabs.render(area, buffer);
}

/// The keys that work just now, as many as fit. Help, which lists them all, always does.
fn footer(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let width = |legend: &Legend| button(legend).iter().map(|(part, _)| part.width()).sum::<usize>();
    let mut room = usize::from(area.width);
    let mut fitted = |bindings: &[Binding<Command>], is_main: bool| -> Vec<Legend> {
        let legends = bindings.iter().map(|binding| &binding.legend);
        let wanted =
            legends.filter(|legend| legend.is_enabled && legend.is_in_footer == is_main && !legend.label.is_empty());
        wanted
            .filter(|legend| room.checked_sub(width(legend)).inspect(|&left| room = left).is_some())
            .cloned()
            .collect()
    };
    let (own, general) = (app.own_bindings(), app.general_bindings());
    let (main_general, main_own) = (fitted(&general, true), fitted(&own, true));
    let right = [fitted(&general, false), main_general].concat();
    let left = [main_own, fitted(&own, false)].concat();

    let right_start = area.right() - right.iter().map(width).sum::<usize>() as u16;
    for (legends, x) in [(left, area.x), (right, right_start)] {
        let line = targets.strip(Position::new(x, area.y), legends.iter().flat_map(button));
        line.render(Rect { x, width: area.right() - x, ..area }, buffer);
    }
}

/// In two parts, since a pair of keys is two buttons.
fn button(legend: &Legend) -> [(Line<'static>, Presses); 2] {
    let (first, rest) = legend.keys.split_at(legend.keys.find(' ').unwrap_or(legend.keys.len()));
    let [back, forward] = legend.clicks.map(Presses::once);
    let label = vec![Span::styled(rest.to_owned(), theme::ACCENT), Span::raw(format!(" {} ", legend.label))];
    [(Span::styled(format!(" {first}"), theme::ACCENT).into(), back), (label.into(), forward)]
}

/// Gives the room that it covers.
fn banner(notice: &Notice, body: Rect, buffer: &mut Buffer) -> Rect {
    let style = if notice.is_problem { theme::BAD } else { theme::GOOD };
    let text = Paragraph::new(notice.text.as_str()).wrap(Wrap { trim: true });
    // Wrapping at words can take a line more than the plain count.
    let width = usize::from(body.width) - 4;
    let lines = if notice.text.len() <= width { 1 } else { (notice.text.len().div_ceil(width) + 1).min(8) };
    let [_, area] = Layout::vertical([Constraint::Fill(1), Constraint::Length(lines as u16 + 2)]).areas(body);
    Clear.render(area, buffer);
    text.block(widgets::frame("").border_style(style)).render(area, buffer);
    area
}
