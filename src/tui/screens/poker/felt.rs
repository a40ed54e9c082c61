//! The poker table: the seats and their stacks, the action so far, the player's cards, and the verdict.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::solving;
use crate::text::capitalised;
use crate::training::{Hints, poker_verdict};
use crate::tui::app::App;
use crate::tui::theme::felt;
use crate::tui::widgets::{self, lines, prose, seats, take_last_rows};

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let quiz = &app.session.quiz;
    let game = quiz.game();
    let mut area = widgets::felt(
        &format!("{} players · {} bb · graded by {}", game.players, game.stack, quiz.judge),
        area,
        buffer,
    );
    lines(tally(app), take_last_rows(&mut area, 1), buffer);
    prose(vec![seats::story(quiz), verdict(app)], take_last_rows(&mut area, 6), buffer);

    seats::draw(quiz, area, buffer);
}

fn tally(app: &App) -> Option<Line<'static>> {
    let score = app.session.poker_score;
    let text = format!("right {score} · streak {} · best {}", score.streak, score.best_streak);
    (score.decisions > 0 && app.session.settings.hints != Hints::Off).then(|| Line::styled(text, felt::MUTED))
}

fn verdict(app: &App) -> Line<'static> {
    let quiz = &app.session.quiz;
    let Some((question, (chosen, mark))) = quiz.question().zip(quiz.answer.as_ref()) else { return prompt(app) };
    let answer = capitalised(quiz.word_for(*chosen));
    match mark {
        _ if app.session.settings.hints == Hints::Off => Line::raw(format!("{answer}.")),
        None => Line::raw(format!("{answer}. With no advice, it is not graded.")),
        Some(mark) => widgets::verdict(poker_verdict(question, *chosen, mark, app.solution(quiz))),
    }
}

fn prompt(app: &App) -> Line<'static> {
    let quiz = &app.session.quiz;
    let choices = app.panel(quiz).choices(quiz);
    if choices.is_empty() {
        let done = solving(app).filter(|job| app.answers.get(job).is_some()).count();
        return Line::styled(format!("Solving this table: {done} of {} seats…", solving(app).count()), felt::MUTED);
    }
    seats::offer(quiz, &choices)
}
