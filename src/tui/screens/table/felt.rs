//! The table's panel: the scene, the messages under it, and the count and the score on its border.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::playback::Playback;
use super::scene::{self, Scene};
use super::state::TableScreen;
use super::{bet_builder, count, prompt};
use crate::blackjack::{Preset, TableFrame};
use crate::training::blackjack::CountDisplay;
use crate::training::{Help, Hints, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_last_paragraphs, draw_lines, take_last_rows};

/// The most rows that the messages and the row of chips take together.
const MAX_MESSAGE_ROWS: u16 = 7;
/// One column on each side: the width of the panel's border, and of its padding.
const SIDE_COLUMNS: Margin = Margin::new(1, 0);

pub fn draw(screen: &TableScreen, cx: &Context, outer: Rect, canvas: &mut Canvas) {
    let session = cx.session();
    let table = &session.blackjack.table;
    let frame = screen.playback.frame(table);
    canvas.bankroll = match screen.playback {
        Playback::Replay { .. } => None,
        _ => Some(frame.bankroll),
    };

    let mut area = widgets::draw_felt_panel(&title(session), outer, canvas);
    let bottom_border = take_last_rows(&mut outer.inner(SIDE_COLUMNS), 1);
    draw_count_and_score(&frame, session, bottom_border, canvas);

    let spare_rows = area.height.saturating_sub(scene::min_height(&frame.felt));
    let message_rows = spare_rows.min(MAX_MESSAGE_ROWS);
    let mut message_area = take_last_rows(&mut area, message_rows);
    let scene = Scene {
        frame: &frame,
        playback: &screen.playback,
        rules: table.rules(),
        setup: table.setup(),
        shows_cards_left: session.settings.counting.display != CountDisplay::Hidden,
    };
    scene.draw(area.outer(SIDE_COLUMNS), canvas);

    let is_building_bet = screen.bet_builder.is_some();
    let can_bet = screen.is_betting(cx) && !table.needs_rebuy();
    if is_building_bet || (can_bet && message_rows == MAX_MESSAGE_ROWS) {
        let chips_area = take_last_rows(&mut message_area, 1);
        bet_builder::draw(screen.bet_builder, table.setup().limits, chips_area, canvas);
    }

    let verdict = verdict(screen, cx, canvas);
    let mut messages = prompt::lines(screen, &frame, cx, canvas);
    if let Some(verdict) = verdict
        && !is_building_bet
    {
        messages.push(verdict);
    }
    draw_last_paragraphs(&messages, message_area, canvas);
}

fn title(session: &Session) -> String {
    let rules = session.blackjack.table.rules();
    let game = match &session.blackjack.checkout {
        Some(checkout) => format!("Checkout shoe {}", checkout.shoes_begun.max(1)),
        None => Preset::matching(rules)
            .map_or("Custom", |preset| preset.title)
            .into(),
    };
    format!("{game} · {}", rules.headline())
}

/// Returns the verdict on the last move, or else on the bet, unless hints are off. It notes on the
/// canvas what the verdict gives away.
fn verdict(screen: &TableScreen, cx: &Context, canvas: &mut Canvas) -> Option<Line<'static>> {
    if cx.session().settings.hints == Hints::Off {
        return None;
    }

    let graded_bet = cx.practice.table_verdicts().bet.as_ref();
    if graded_bet.is_some_and(|bet| !bet.is_right()) {
        // The correction of a bet names the count.
        canvas.help.push(Help::Count);
    }

    let line = match screen.playback.last_graded_move(cx) {
        Some(graded) => {
            if let Some(help) = Help::from_verdict(&graded.decision()) {
                canvas.help.push(help);
            }
            widgets::verdict_line(graded.describe_verdict())
        }
        None => count::bet_verdict(graded_bet?),
    };
    Some(widgets::with_lesson(line, screen.missed_lesson(cx)))
}

/// Draws the count on the left of `area`, and the score on its right if that fits too.
fn draw_count_and_score(frame: &TableFrame, session: &Session, area: Rect, canvas: &mut Canvas) {
    if session.settings.counting.display == CountDisplay::Shown {
        canvas.help.push(Help::Count);
    }

    let mut room = usize::from(area.width);
    if let Some(count) = count::describe(frame, session) {
        let count = Line::styled(format!(" {count} "), theme::ACCENT);
        room = room.saturating_sub(count.width());
        draw_lines([count], area, canvas);
    }

    if let Some(score) = score_line(session, room) {
        draw_lines([score], area, canvas);
    }
}

/// Returns the score in the longest form that fits in `width`, if there is one to show.
fn score_line(session: &Session, width: usize) -> Option<Line<'static>> {
    let score = &session.blackjack.score;
    if session.settings.hints == Hints::Off || score.decisions == 0 {
        return None;
    }

    ["right", "✓"]
        .into_iter()
        .map(|label| Line::styled(format!(" {label} {score} "), theme::MUTED).right_aligned())
        .find(|line| line.width() <= width)
}
