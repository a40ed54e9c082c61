//! What surrounds every screen: the tabs above, and the keys below.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::app::App;
use super::canvas::Canvas;
use super::dialogs::RepairOffer;
use super::input::{Binding, Legend, Presses, Targets, wrapped};
use super::notice::Notice;
use super::screens::Tab;
use super::style::theme;
use super::{TerminalLimits, widgets};
use crate::text::clipped;
use crate::training::{Glyphs, Theme};

const SMALLEST: (u16, u16) = (80, 24);
/// The most columns and rows that are used. More room only spreads things further than the eye likes to travel.
const LARGEST: (u16, u16) = (180, 54);

pub fn draw(app: &App, limits: TerminalLimits, window: Rect) -> Canvas {
    let settings = &app.cx.session().settings;
    framed(
        Canvas::new(window, settings.theme, settings.glyphs),
        limits,
        |[top, body, bottom], canvas| {
            app.tabs.current().screen.draw(&app.cx, body, canvas);
            header(app, top, canvas);
            if let Some(dialog) = &app.dialog {
                // The screen's help stays noted, since a large window shows it beside the dialog.
                (canvas.targets, canvas.question) = (Targets::default(), None);
                dialog.draw(&app.cx, body, canvas);
            }
            let general = wrapped(app.general_bindings(canvas.cursor.is_some()), drop);
            footer(&app.front().keys(&app.cx), &general, bottom, canvas);
            app.notice
                .iter()
                .for_each(|notice| banner(notice, body, canvas));
        },
    )
}

/// Draws the offer of a repair before there is any session to draw behind it.
pub fn draw_alone(offer: &RepairOffer, limits: TerminalLimits, window: Rect) -> Canvas {
    framed(
        Canvas::new(window, Theme::Auto, Glyphs::Auto),
        limits,
        |[_, body, bottom], canvas| {
            offer.draw_over(body, canvas);
            footer(&wrapped(RepairOffer::choices(), drop), &[], bottom, canvas);
        },
    )
}

/// Gives `paint` the top row, the body and the bottom row, if the window has room for them.
fn framed(
    mut canvas: Canvas,
    limits: TerminalLimits,
    paint: impl FnOnce([Rect; 3], &mut Canvas),
) -> Canvas {
    let (window, (width, height)) = (canvas.buffer.area, SMALLEST);
    if window.width < width || window.height < height {
        let notice = format!(
            "The window is too small. upcard needs {width}x{height}, and this is {}x{}.",
            window.width, window.height
        );
        widgets::draw_prose(notice, window, &mut canvas);
    } else {
        let area = window.centered(Constraint::Max(LARGEST.0), Constraint::Max(LARGEST.1));
        let rows = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]);
        paint(rows.areas(area), &mut canvas);
        limits.apply(&mut canvas);
    }
    canvas
}

fn header(app: &App, area: Rect, canvas: &mut Canvas) {
    let (all, shown) = (app.tabs.all(), app.tabs.place());
    let tab = |(place, tab): (usize, &Tab)| {
        let style = if place == shown {
            theme::SELECTED
        } else {
            theme::PLAIN
        };
        (
            Span::styled(format!(" {} ", tab.title), style).into(),
            Presses::cycling(KeyCode::Tab, shown, place, all.len()),
        )
    };
    let logo = (
        Span::styled(" upcard ", theme::ACCENT).into(),
        Presses::once(KeyCode::Null),
    );
    let tabs = canvas.targets.buttons(
        area.as_position(),
        [logo].into_iter().chain(all.iter().enumerate().map(tab)),
    );
    let room = usize::from(area.width) - tabs.width() - 1;
    let status = if let Some(problem) = &app.save_problem {
        Line::styled(
            format!("{} ", clipped(&problem.text, room)),
            theme::BAD.bold(),
        )
    } else {
        let bankroll = canvas
            .bankroll
            .unwrap_or_else(|| app.cx.session().blackjack.table.bankroll())
            .to_string();
        let name = clipped(
            &app.cx.session_name.to_string(),
            room.saturating_sub(bankroll.len() + 9),
        );
        let parts = [
            (format!("{name} · "), theme::MUTED),
            (bankroll, theme::STRONG),
            (" chips ".into(), theme::MUTED),
        ];
        parts
            .into_iter()
            .map(|(text, style)| Span::styled(text, style))
            .collect()
    };
    status.right_aligned().render(area, &mut canvas.buffer);
    tabs.render(area, &mut canvas.buffer);
}

/// Draws the keys that work just now, as many as fit. Help, which lists them all, always does.
fn footer(own: &[Binding<()>], general: &[Binding<()>], area: Rect, canvas: &mut Canvas) {
    let width = |legend: &Legend| {
        button(legend)
            .iter()
            .map(|(part, _)| part.width())
            .sum::<usize>()
    };
    let mut room = usize::from(area.width);
    let mut fitted = |bindings: &[Binding<()>], is_main: bool| -> Vec<Legend> {
        let legends = bindings.iter().map(|binding| &binding.legend);
        let wanted = legends.filter(|legend| {
            legend.is_enabled && legend.is_in_footer == is_main && !legend.label.is_empty()
        });
        wanted
            .filter(|legend| {
                room.checked_sub(width(legend))
                    .inspect(|&left| room = left)
                    .is_some()
            })
            .cloned()
            .collect()
    };
    let (main_general, main_own) = (fitted(general, true), fitted(own, true));
    let right = [fitted(general, false), main_general].concat();
    let left = [main_own, fitted(own, false)].concat();

    let right_start = area.right() - right.iter().map(width).sum::<usize>() as u16;
    for (legends, x) in [(left, area.x), (right, right_start)] {
        let line = canvas
            .targets
            .buttons(Position::new(x, area.y), legends.iter().flat_map(button));
        line.render(
            Rect {
                x,
                width: area.right() - x,
                ..area
            },
            &mut canvas.buffer,
        );
    }
}

/// A binding's button in the footer. It is in two parts, since a pair of keys is two buttons.
fn button(legend: &Legend) -> [(Line<'static>, Presses); 2] {
    let (first, rest) = legend
        .keys
        .split_at(legend.keys.find(' ').unwrap_or(legend.keys.len()));
    let [back, forward] = legend.clicks.map(Presses::once);
    let label = vec![
        Span::styled(rest.to_owned(), theme::ACCENT),
        Span::raw(format!(" {} ", legend.label)),
    ];
    [
        (
            Span::styled(format!(" {first}"), theme::ACCENT).into(),
            back,
        ),
        (label.into(), forward),
    ]
}

fn banner(notice: &Notice, body: Rect, canvas: &mut Canvas) {
    let style = if notice.is_problem {
        theme::BAD
    } else {
        theme::GOOD
    };
    let text = Paragraph::new(notice.text.as_str()).wrap(Wrap { trim: true });
    // Wrapping at words can take a line more than the plain count.
    let width = usize::from(body.width) - 4;
    let lines = if notice.text.len() <= width {
        1
    } else {
        (notice.text.len().div_ceil(width) + 1).min(8)
    };
    let [_, area] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(lines as u16 + 2)]).areas(body);
    Clear.render(area, &mut canvas.buffer);
    text.block(widgets::frame("").border_style(style))
        .render(area, &mut canvas.buffer);
    canvas.targets.add(area, Presses::once(KeyCode::Null));
    canvas.cursor = canvas.cursor.filter(|&cursor| !area.contains(cursor));
}
