//! Draws a whole frame: the header with its tabs, the screen, any dialog or notice, and the footer.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::app::App;
use super::canvas::Canvas;
use super::dialogs::RepairOffer;
use super::input::{Binding, ClickTargets, KeyPresses, Legend, map_commands};
use super::notice::Notice;
use super::style::theme;
use super::{TerminalLimits, widgets};
use crate::text::clipped;
use crate::training::{Glyphs, Theme};

const MIN_SIZE: Size = Size::new(80, 24);

/// The largest area that is drawn in. More room would only spread things too far apart to read.
const MAX_SIZE: Size = Size::new(180, 54);

/// The columns of the header's status that are neither the session's name nor the bankroll.
const STATUS_PADDING: usize = 9;

/// The columns and rows that a notice's border and padding take.
const NOTICE_BORDER: Size = Size::new(4, 2);

const MAX_NOTICE_LINES: usize = 8;

/// The three parts of a frame, from top to bottom.
struct Areas {
    header: Rect,
    body: Rect,
    footer: Rect,
}

/// Draws the app in a window of the given size.
pub fn draw(app: &App, limits: TerminalLimits, window: Rect) -> Canvas {
    let settings = &app.cx.session().settings;
    let mut canvas = Canvas::new(window, settings.theme, settings.glyphs);
    let Some(areas) = split_window(window) else {
        draw_size_warning(window, &mut canvas);
        return canvas;
    };

    let screen = &app.tabs.current().pane;
    screen.draw(&app.cx, areas.body, &mut canvas);
    draw_header(app, areas.header, &mut canvas);

    if let Some(dialog) = &app.dialog {
        // The screen can no longer be clicked or answered. Its help stays recorded, because a large
        // window still shows it beside the dialog.
        canvas.targets = ClickTargets::default();
        canvas.question = None;
        dialog.draw(&app.cx, areas.body, &mut canvas);
    }

    let is_typing = canvas.cursor.is_some();
    let global_bindings = map_commands(app.global_bindings(is_typing), drop);
    let pane_bindings = app.front_pane().keys(&app.cx);
    if let Some(refusal) = app.refusal {
        Line::styled(format!(" {refusal}"), theme::ACCENT).render(areas.footer, &mut canvas.buffer);
    } else {
        draw_footer(&pane_bindings, &global_bindings, areas.footer, &mut canvas);
    }

    if let Some(notice) = &app.notice {
        draw_notice(notice, areas.body, &mut canvas);
    }

    limits.apply(&mut canvas);
    canvas
}

/// Draws the offer of a repair at start-up, when there is no session to draw behind it.
pub fn draw_repair_offer(offer: &RepairOffer, limits: TerminalLimits, window: Rect) -> Canvas {
    let mut canvas = Canvas::new(window, Theme::Auto, Glyphs::Auto);
    let Some(areas) = split_window(window) else {
        draw_size_warning(window, &mut canvas);
        return canvas;
    };

    offer.draw_window(areas.body, &mut canvas);
    let bindings = map_commands(RepairOffer::key_bindings(), drop);
    draw_footer(&bindings, &[], areas.footer, &mut canvas);

    limits.apply(&mut canvas);
    canvas
}

/// Lays a frame out in the middle of the window. Returns `None` if the window is too small.
fn split_window(window: Rect) -> Option<Areas> {
    if window.width < MIN_SIZE.width || window.height < MIN_SIZE.height {
        return None;
    }

    let area = window.centered(
        Constraint::Max(MAX_SIZE.width),
        Constraint::Max(MAX_SIZE.height),
    );
    let layout = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ]);
    let [header, body, footer] = layout.areas(area);

    Some(Areas {
        header,
        body,
        footer,
    })
}

fn draw_size_warning(window: Rect, canvas: &mut Canvas) {
    let text = format!(
        "The window is too small. upcard needs {}x{}, and this is {}x{}.",
        MIN_SIZE.width, MIN_SIZE.height, window.width, window.height
    );
    widgets::draw_wrapped(text, window, canvas);
}

fn draw_header(app: &App, area: Rect, canvas: &mut Canvas) {
    let tabs = canvas
        .targets
        .add_buttons(area.as_position(), tab_buttons(app));

    let status_width = usize::from(area.width) - tabs.width() - 1;
    let status = match &app.save_error {
        Some(notice) => {
            let text = clipped(&notice.text, status_width);
            Line::styled(format!("{text} "), theme::BAD.bold())
        }
        None => session_status(app, canvas, status_width),
    };

    status.right_aligned().render(area, &mut canvas.buffer);
    tabs.render(area, &mut canvas.buffer);
}

/// Returns the program's name and a button for each screen, with what a click on each presses.
fn tab_buttons(app: &App) -> Vec<(Line<'static>, KeyPresses)> {
    let tabs = app.tabs.all();
    let current_index = app.tabs.current_index();

    let logo = Span::styled(" upcard ", theme::ACCENT);
    let mut buttons = vec![(logo.into(), KeyPresses::once(KeyCode::Null))];

    for (index, tab) in tabs.iter().enumerate() {
        let style = if index == current_index {
            theme::SELECTED
        } else {
            theme::PLAIN
        };
        let title = Span::styled(format!(" {} ", tab.title), style);
        let presses = KeyPresses::cycling(KeyCode::Tab, current_index, index, tabs.len());
        buttons.push((title.into(), presses));
    }
    buttons
}

/// Returns the session's name and its bankroll. The name is clipped to fit `width`.
fn session_status(app: &App, canvas: &Canvas, width: usize) -> Line<'static> {
    let table = &app.cx.session().blackjack.table;
    let bankroll = canvas.bankroll.unwrap_or_else(|| table.bankroll());
    let bankroll = bankroll.to_string();

    let name_width = width.saturating_sub(bankroll.len() + STATUS_PADDING);
    let name = clipped(&app.cx.session_name.to_string(), name_width);

    Line::from(vec![
        Span::styled(format!("{name} · "), theme::MUTED),
        Span::styled(bankroll, theme::STRONG),
        Span::styled(" chips ", theme::MUTED),
    ])
}

/// Draws as many of the enabled bindings as fit: the pane's on the left, and the global ones on the
/// right. Global bindings get their room first, so the keys for the options, the glossary and the help
/// always fit.
fn draw_footer(
    pane_bindings: &[Binding<()>],
    global_bindings: &[Binding<()>],
    area: Rect,
    canvas: &mut Canvas,
) {
    let has_priority = |legend: &Legend| legend.has_priority;
    let is_optional = |legend: &Legend| !legend.has_priority;

    let mut free_width = usize::from(area.width);
    let global_priority = fit_legends(global_bindings, has_priority, &mut free_width);
    let pane_priority = fit_legends(pane_bindings, has_priority, &mut free_width);
    let global_optional = fit_legends(global_bindings, is_optional, &mut free_width);
    let pane_optional = fit_legends(pane_bindings, is_optional, &mut free_width);

    let left = [pane_priority, pane_optional].concat();
    draw_buttons(&left, area, canvas);

    let right = [global_optional, global_priority].concat();
    let right_width = right.iter().copied().map(button_width).sum::<usize>() as u16;
    let right_area = Rect {
        x: area.right() - right_width,
        width: right_width,
        ..area
    };
    draw_buttons(&right, right_area, canvas);
}

/// Returns the wanted legends that fit in `free_width`, and subtracts their width from it. A legend
/// that is too wide is skipped, so a narrower one after it may still fit.
fn fit_legends<'a>(
    bindings: &'a [Binding<()>],
    is_wanted: impl Fn(&Legend) -> bool,
    free_width: &mut usize,
) -> Vec<&'a Legend> {
    let mut fitted = Vec::new();

    for binding in bindings {
        let legend = &binding.legend;
        if !legend.is_enabled || legend.label.is_empty() || !is_wanted(legend) {
            continue;
        }

        let width = button_width(legend);
        if width <= *free_width {
            *free_width -= width;
            fitted.push(legend);
        }
    }
    fitted
}

fn draw_buttons(legends: &[&Legend], area: Rect, canvas: &mut Canvas) {
    let parts = legends.iter().copied().flat_map(button_parts);
    let line = canvas.targets.add_buttons(area.as_position(), parts);
    line.render(area, &mut canvas.buffer);
}

fn button_width(legend: &Legend) -> usize {
    button_parts(legend)
        .iter()
        .map(|(text, _)| text.width())
        .sum()
}

/// Returns a binding's button in two clickable parts: the first key's name, and the rest. For a
/// pair of keys, the first part steps back and the second steps forward.
fn button_parts(legend: &Legend) -> [(Line<'static>, KeyPresses); 2] {
    let first_key_end = legend.keys.find(' ').unwrap_or(legend.keys.len());
    let (first_key, other_keys) = legend.keys.split_at(first_key_end);

    let first_part = Line::from(Span::styled(format!(" {first_key}"), theme::ACCENT));
    let second_part = Line::from(vec![
        Span::styled(other_keys.to_owned(), theme::ACCENT),
        Span::raw(format!(" {} ", legend.label)),
    ]);

    let [first_click, second_click] = legend.clicks;
    [
        (first_part, KeyPresses::once(first_click)),
        (second_part, KeyPresses::once(second_click)),
    ]
}

/// Draws a notice in a box over the bottom of the body.
fn draw_notice(notice: &Notice, body: Rect, canvas: &mut Canvas) {
    let text_width = usize::from(body.width - NOTICE_BORDER.width);
    let height = notice_line_count(&notice.text, text_width) as u16 + NOTICE_BORDER.height;
    let [_, area] = Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(body);

    let border_style = if notice.is_error {
        theme::BAD
    } else {
        theme::GOOD
    };
    Clear.render(area, &mut canvas.buffer);
    Paragraph::new(notice.text.as_str())
        .wrap(Wrap { trim: true })
        .block(widgets::frame("").border_style(border_style))
        .render(area, &mut canvas.buffer);

    // The notice takes the clicks on whatever it covers, and hides the cursor if it covers that.
    canvas.targets.add(area, KeyPresses::once(KeyCode::Null));
    if canvas.cursor.is_some_and(|cursor| area.contains(cursor)) {
        canvas.cursor = None;
    }
}

fn notice_line_count(text: &str, width: usize) -> usize {
    if text.len() <= width {
        return 1;
    }

    // Wrapping between words can take one line more than the length alone suggests.
    let line_count = text.len().div_ceil(width) + 1;
    line_count.min(MAX_NOTICE_LINES)
}
