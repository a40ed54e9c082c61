//! What surrounds every screen: the tabs above, and the keys below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::app::{App, Notice};
use super::keys::Legend;
use super::look::Look;
use super::screens::Screen;
use super::widgets::{self, clipped};
use super::{dialogs, screens, theme};
use crate::setting::Choice;

const SMALLEST: (u16, u16) = (80, 24);
/// Past this, more room only spreads things further than the eye likes to travel.
const LARGEST: (u16, u16) = (120, 36);

pub fn draw(app: &App, look: Look, window: Rect, buffer: &mut Buffer) {
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let (width, height) = SMALLEST;
        let notice = format!(
            "The window is too small. upcard needs {width}x{height}, and this is {}x{}.",
            window.width, window.height
        );
        return widgets::prose(notice, window, buffer);
    }
    let area = window.centered(Constraint::Max(LARGEST.0), Constraint::Max(LARGEST.1));
    let [top, body, bottom] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    header(app, top, buffer);
    screens::draw(app, body, buffer);
    dialogs::draw(app, body, buffer);
    footer(app, bottom, buffer);
    if let Some(notice) = &app.notice {
        banner(notice, body, buffer);
    }
    look.apply(buffer);
}

fn header(app: &App, area: Rect, buffer: &mut Buffer) {
    let tab = |screen: Screen| {
        Span::styled(format!(" {screen} "), if screen == app.screen { theme::SELECTED } else { theme::PLAIN })
    };
    let tabs: Line<'_> = [Span::styled(" upcard ", theme::ACCENT)].into_iter().chain(Screen::all().map(tab)).collect();
    let status = if let Some(problem) = &app.save_problem {
        Line::styled(
            format!("{} ", clipped(&problem.text, usize::from(area.width) - tabs.width() - 2)),
            theme::BAD.bold(),
        )
    } else {
        let bankroll = format!("{} ", app.session.table.bankroll());
        let room = usize::from(area.width).saturating_sub(tabs.width() + bankroll.len() + 14);
        let name = format!("{} · bankroll ", clipped(&app.name.to_string(), room));
        Line::from(vec![Span::styled(name, theme::MUTED), Span::styled(bankroll, theme::STRONG)])
    };
    status.right_aligned().render(area, buffer);
    tabs.render(area, buffer);
}

/// The keys that work just now, as many as fit; those for every screen always do.
fn footer(app: &App, area: Rect, buffer: &mut Buffer) {
    let entry = |legend: Legend| {
        (legend.is_enabled && legend.is_in_footer).then(|| {
            Line::from(vec![
                Span::styled(format!(" {}", legend.keys), theme::ACCENT),
                Span::raw(format!(" {} ", legend.label)),
            ])
        })
    };
    let general: Line<'_> =
        app.general_bindings().into_iter().filter_map(|binding| entry(binding.legend)).flatten().collect();
    let mut line = Line::default();
    for entry in app.own_bindings().into_iter().filter_map(|binding| entry(binding.legend)) {
        if line.width() + entry.width() + general.width() <= area.width.into() {
            line.extend(entry);
        }
    }
    general.right_aligned().render(area, buffer);
    line.render(area, buffer);
}

fn banner(notice: &Notice, body: Rect, buffer: &mut Buffer) {
    let style = if notice.is_problem { theme::BAD } else { theme::GOOD };
    let text = Paragraph::new(notice.text.as_str()).wrap(Wrap { trim: true });
    // Wrapping at words can take a line more than the plain count.
    let width = usize::from(body.width) - 4;
    let lines = if notice.text.len() <= width { 1 } else { (notice.text.len().div_ceil(width) + 1).min(8) };
    let [_, area] = Layout::vertical([Constraint::Fill(1), Constraint::Length(lines as u16 + 2)]).areas(body);
    Clear.render(area, buffer);
    text.block(widgets::frame("").border_style(style)).render(area, buffer);
}
