//! The table's cloth: the picture, the words under it, and the count and the score along its edge.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::playback::Playback;
use super::scene::{self, Scene};
use super::state::TableScreen;
use super::{betting, count, prompt};
use crate::blackjack::{Preset, TableFrame};
use crate::training::blackjack::CountDisplay;
use crate::training::{Help, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_latest, draw_lines, take_last_rows};

/// The most rows that the words and the chips are given.
const MOST_WORDS: u16 = 7;

pub fn draw(screen: &TableScreen, cx: &Context, outer: Rect, canvas: &mut Canvas) {
    let (session, table) = (cx.session(), &cx.session().blackjack.table);
    let (glimpse, rules, setup) = (screen.playback.glimpse(table), table.rules(), table.setup());
    canvas.bankroll =
        Some(glimpse.bankroll).filter(|_| !matches!(screen.playback, Playback::Replay(_)));
    let game = match &session.blackjack.checkout {
        Some(checkout) => format!("Checkout shoe {}", checkout.shoes_begun.max(1)),
        None => Preset::matching(rules)
            .map_or("Custom", |preset| preset.title)
            .into(),
    };
    let mut area = widgets::felt(&format!("{game} · {}", rules.headline()), outer, canvas);
    edge(
        &glimpse,
        cx,
        take_last_rows(&mut outer.inner(Margin::new(1, 0)), 1),
        canvas,
    );

    let picture = scene::HEIGHTS[usize::from(
        glimpse.felt.boxes.iter().any(|seat| !seat.is_own) && glimpse.felt.boxes.len() > 3,
    )];
    let rows = area.height.saturating_sub(picture).min(MOST_WORDS);
    let mut below = take_last_rows(&mut area, rows);
    let shows_cards_left = session.settings.counting.display != CountDisplay::Hidden;
    Scene {
        glimpse: &glimpse,
        playback: &screen.playback,
        rules,
        setup,
        shows_cards_left,
    }
    .draw(area.outer(Margin::new(1, 0)), canvas);

    if screen.rack.is_some()
        || (screen.is_betting(cx) && !table.needs_rebuy() && rows == MOST_WORDS)
    {
        betting::draw(
            screen.rack,
            setup.limits,
            take_last_rows(&mut below, 1),
            canvas,
        );
    }
    let verdict = verdict(screen, cx, canvas).filter(|_| screen.rack.is_none());
    let words: Vec<_> = prompt::lines(screen, &glimpse, cx, canvas)
        .into_iter()
        .chain(verdict)
        .collect();
    draw_latest(&words, below, canvas);
}

fn verdict(screen: &TableScreen, cx: &Context, canvas: &mut Canvas) -> Option<Line<'static>> {
    if cx.session().settings.hints == Hints::Off {
        return None;
    }
    let (grade, wager) = (
        screen.playback.grade(cx),
        cx.practice.table_verdicts().on_bet.as_ref(),
    );
    // The correction of a bet names the count.
    canvas
        .help
        .extend(wager.filter(|wager| !wager.is_right()).map(|_| Help::Count));
    canvas
        .help
        .extend(grade.and_then(|grade| Help::from_verdict(&grade.decision())));
    let verdict = grade
        .map(|grade| widgets::verdict(grade.in_words()))
        .or_else(|| wager.map(count::verdict))?;
    Some(widgets::with_lesson(verdict, screen.lesson_missed(cx)))
}

/// Draws the count and the score over the frame.
fn edge(glimpse: &TableFrame, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let session = cx.session();
    let count = count::words(glimpse, session)
        .map(|count| Line::styled(format!(" {count} "), theme::ACCENT));
    canvas
        .help
        .extend((session.settings.counting.display == CountDisplay::Shown).then_some(Help::Count));
    let room = usize::from(area.width).saturating_sub(count.as_ref().map_or(0, Line::width));
    if session.settings.hints != Hints::Off && session.blackjack.score.decisions > 0 {
        let scores = ["right", "✓"].map(|word| {
            Line::styled(
                format!(" {word} {} ", session.blackjack.score),
                theme::MUTED,
            )
            .right_aligned()
        });
        draw_lines(
            scores.into_iter().find(|score| score.width() <= room),
            area,
            canvas,
        );
    }
    draw_lines(count, area, canvas);
}
