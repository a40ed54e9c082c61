//! The poker table: the seats and their stacks, the action so far, the player's cards, and the verdict.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::{capitalised, percent};
use crate::training::{Engines, Hints, poker_verdict};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::theme::felt;
use crate::tui::widgets::{self, draw_lines, seats, take_last_rows};

pub fn draw(cx: &Context, area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().quiz;
    let name = cx.session().settings.quiz.tables.name().filter(|_| quiz.game.stacks.shared().is_none());
    let table = match (name, quiz.game.stacks.shared()) {
        (Some(name), _) => capitalised(name),
        (_, Some(_)) => quiz.game.table(),
        _ => format!("{} players", quiz.game.players()),
    };
    let mut area = widgets::felt(&format!("{table} · graded by {}", quiz.judge), area, canvas);
    draw_lines(tally(cx), take_last_rows(&mut area, 1), canvas);
    widgets::draw_latest(
        &[seats::story(quiz, cx.judges(quiz).strategy), verdict(cx)],
        take_last_rows(&mut area, 6),
        canvas,
    );

    seats::draw(quiz, area, canvas);
}

fn tally(cx: &Context) -> Option<Line<'static>> {
    let score = cx.session().poker_score;
    let text = format!("right {score} · streak {} · best {}", score.streak, score.best_streak);
    (score.decisions > 0 && cx.session().settings.hints != Hints::Off).then(|| Line::styled(text, felt::MUTED))
}

fn verdict(cx: &Context) -> Line<'static> {
    let quiz = &cx.session().quiz;
    let Some((question, (chosen, mark))) = quiz.question().zip(quiz.answer.as_ref()) else { return prompt(cx) };
    let answer = capitalised(quiz.turn().word_for(*chosen));
    match mark {
        _ if cx.session().settings.hints == Hints::Off => Line::raw(format!("{answer}.")),
        None => Line::raw(format!("{answer}. With no advice, it is not graded.")),
        Some(mark) => widgets::verdict(poker_verdict(question, *chosen, mark, cx.results.solution(&quiz.game))),
    }
}

fn prompt(cx: &Context) -> Line<'static> {
    let quiz = &cx.session().quiz;
    let choices = cx.judges(quiz).choices(quiz);
    if choices.is_empty() {
        return Line::styled(
            format!("Solving this table: {}…", percent(cx.results.progress(&quiz.game), 0)),
            felt::MUTED,
        );
    }
    seats::offer(quiz, &choices)
}
