//! The table's panel: the scene, the messages under it, and the count and the score on its border.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;

use super::hands::Totals;
use super::playback::Playback;
use super::prompt::{self, Prompt};
use super::scene::{self, Scene};
use super::state::TableScreen;
use super::{bet_builder, count};
use crate::blackjack::{Preset, TableFrame};
use crate::training::blackjack::CountDisplay;
use crate::training::{Help, Hints, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{
    self, buttons, draw_lines, draw_paragraph, take_last_rows, take_rows, wrapped_height,
};

/// The most rows that the messages, the buttons and the row of chips take together.
const MAX_MESSAGE_ROWS: u16 = 7;
/// The widest that a verdict runs, so that it stays under the cards.
const MAX_VERDICT_WIDTH: u16 = 70;
/// One column on each side: the width of the panel's border, and of its padding.
const SIDE_COLUMNS: Margin = Margin::new(1, 0);

pub fn draw(screen: &TableScreen, cx: &Context, outer: Rect, canvas: &mut Canvas) {
    let session = cx.session();
    let table = &session.blackjack.table;
    let frame = screen.frame(cx);
    canvas.bankroll = match screen.playback {
        Playback::Replay { .. } => None,
        _ => Some(frame.bankroll),
    };

    let mut area = widgets::draw_felt_panel(&title(session), outer, canvas);
    let bottom_border = take_last_rows(&mut outer.inner(SIDE_COLUMNS), 1);
    draw_count_and_score(&frame, session, bottom_border, canvas);

    let scene = Scene {
        frame: &frame,
        playback: &screen.playback,
        rules: table.rules(),
        setup: table.setup(),
        shows_cards_left: session.settings.counting.display != CountDisplay::Hidden,
        has_tall_tray: session.settings.is_counting(),
        totals: if session.settings.pressure.hides_totals {
            Totals::Hidden
        } else {
            Totals::Shown
        },
        may_change_game: session.blackjack.checkout.is_none(),
    };
    let spare_rows = area.height.saturating_sub(scene::min_height(&frame.felt));
    let message_rows = spare_rows.min(MAX_MESSAGE_ROWS);
    let mut room_for_scene = area.outer(SIDE_COLUMNS);
    take_last_rows(&mut room_for_scene, message_rows);
    let scene_rows = scene.height_in(room_for_scene);

    area = area.centered_vertically(Constraint::Max(scene_rows + message_rows));
    scene.draw(take_rows(&mut area, scene_rows).outer(SIDE_COLUMNS), canvas);
    draw_messages(screen, &frame, cx, area, canvas);
}

/// Draws what has just happened, the buttons for what can be done now, and the verdict on the last move.
/// The chips to bet with go at the bottom, if they are in use or there is room.
fn draw_messages(
    screen: &TableScreen,
    frame: &TableFrame,
    cx: &Context,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let table = &cx.session().blackjack.table;
    let limits = table.setup().limits;
    let is_building_bet = screen.bet_builder.is_some();
    if is_building_bet {
        bet_builder::draw(
            screen.bet_builder,
            limits,
            take_last_rows(&mut area, 1),
            canvas,
        );
    }

    let prompt = Prompt::new(screen, frame, cx, canvas);
    draw_paragraph(prompt.message.centered(), &mut area, canvas);
    buttons::draw(&prompt.buttons, &mut area, canvas);
    if is_building_bet {
        return;
    }

    let mut verdict_area = area.centered_horizontally(Constraint::Max(MAX_VERDICT_WIDTH));
    if let Some(verdict) = verdict(screen, cx, verdict_area, canvas) {
        draw_paragraph(verdict.centered(), &mut verdict_area, canvas);
    }

    let mut rows_left = take_last_rows(&mut area, verdict_area.height);
    if screen.is_betting(cx) && !table.needs_rebuy() && !rows_left.is_empty() {
        bet_builder::draw(None, limits, take_last_rows(&mut rows_left, 1), canvas);
        if let Some(note) = prompt::bet_note(cx, canvas) {
            draw_lines([note.centered()], take_last_rows(&mut rows_left, 1), canvas);
        }
    }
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

/// Returns the verdict on the last move, or else on the bet, unless hints are off. The reason is left
/// out if it would not fit in `area`. It notes on the canvas what the verdict gives away.
fn verdict(
    screen: &TableScreen,
    cx: &Context,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<Line<'static>> {
    if cx.session().settings.hints == Hints::Off {
        return None;
    }

    let graded_bet = cx.practice.table_verdicts().bet.as_ref();
    if graded_bet.is_some_and(|bet| !bet.is_right()) {
        // The correction of a bet names the count.
        canvas.help.push(Help::Count);
    }

    let lesson = screen.missed_lesson(cx);
    let Some(graded) = screen.playback.last_graded_move(cx) else {
        return Some(widgets::with_lesson(
            count::bet_verdict(graded_bet?),
            lesson,
        ));
    };
    if let Some(help) = Help::from_verdict(&graded.decision()) {
        canvas.help.push(help);
    }

    let full = widgets::verdict_line(graded.describe_verdict());
    let brief = widgets::verdict_line(graded.describe_verdict_briefly());
    let longest_first = [widgets::with_lesson(full.clone(), lesson), full];
    let fitting = longest_first
        .into_iter()
        .find(|line| wrapped_height(line.clone(), area.width) <= area.height);
    Some(fitting.unwrap_or(brief))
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
        .map(|label| Line::styled(format!(" {score} {label} "), theme::MUTED).right_aligned())
        .find(|line| line.width() <= width)
}
