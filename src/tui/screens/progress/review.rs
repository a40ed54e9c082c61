//! Past hands, each as it stood, with the advisor's figures for it.

use std::collections::VecDeque;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::blackjack::Move;
use crate::text::{ago, capitalised, grouped};
use crate::training::{Attempt, Decision, Judge, Quiz, QuizAnswer, poker_verdict};
use crate::tui::app::App;
use crate::tui::jobs::Job;
use crate::tui::pointer::Targets;
use crate::tui::theme::{self, felt};
use crate::tui::widgets::{self, advice, cards, lines, position, prose, ready, seats, solver};
use crate::tui::widgets::{take_last_rows, take_rows, visible};

pub fn hands(app: &App) -> Option<&VecDeque<Decision>> {
    let state = &app.screens.progress;
    Some(app.coach.record()?.hands(state.game, state.shelf))
}

pub fn chosen(app: &App) -> Option<&Decision> {
    hands(app)?.get(super::row(app))
}

pub fn job(app: &App) -> Option<Job> {
    match chosen(app)? {
        Decision::Blackjack(Attempt { problem, chosen: Move::Play(_), .. }, _) => Some(Job::Hint(problem.position)),
        Decision::Poker(QuizAnswer { question, .. }) => Some(Job::Solve(question.game(), question.spot.opener())),
        _ => None,
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let (state, row) = (&app.screens.progress, super::row(app));
    let Some((hands, decision)) = hands(app).zip(chosen(app)) else {
        return super::empty(&format!("Nothing to review in {} yet ({}).", state.game, state.shelf), area, buffer);
    };
    let [mut list, side] = widgets::beside_panel(area);
    let side = Rect { x: side.x + 4, width: side.width - 4, ..side };
    list.width += 2;
    let cloth_rows = (list.height / 2).clamp(11, 24);
    let cloth = take_last_rows(&mut list, cloth_rows);
    buffer.set_style(cloth, felt::CLOTH);
    let cloth = cloth.inner(Margin::new(1, 0));

    let heading = format!(
        "{} · {} of {} · {}",
        capitalised(state.shelf.word()),
        grouped(row as u64 + 1),
        grouped(hands.len() as u64),
        ago(decision.circumstances().at, app.now)
    );
    lines([Line::styled(heading, theme::MUTED)], take_rows(&mut list, 1), buffer);
    let shown = visible(row, hands.len(), list.height);
    targets.list(list, shown.clone(), row, KeyCode::Enter);
    let entry = |place: usize| {
        widgets::decision(&hands[place], list.width).patch_style(if place == row {
            theme::SELECTED
        } else {
            theme::PLAIN
        })
    };
    lines(shown.map(entry), list, buffer);

    match decision {
        Decision::Blackjack(attempt, _) => blackjack(app, attempt, cloth, side, buffer),
        Decision::Poker(answer) => poker(app, answer, cloth, side, buffer),
        Decision::Bet(_) | Decision::Count(_) => {}
    }
}

fn blackjack(app: &App, attempt: &Attempt, mut cloth: Rect, side: Rect, buffer: &mut Buffer) {
    let (problem, words) = (&attempt.problem, take_last_rows(&mut cloth, 5));
    position::draw(problem, attempt.circumstances.at.as_millisecond() as u64, cloth, buffer);
    let hint = if matches!(attempt.chosen, Move::Play(_)) {
        let Some(hint) = ready(app.answers.hint(problem.position), side, buffer) else { return };
        advice::draw(hint, problem, side, buffer);
        Some(hint.clone())
    } else {
        prose(advice::insurance(problem, false), side, buffer);
        None
    };
    prose(widgets::verdict(attempt.grade_by(hint).in_words()), words, buffer);
}

fn poker(app: &App, answer: &QuizAnswer, mut cloth: Rect, side: Rect, buffer: &mut Buffer) {
    let quiz = Quiz { judge: Judge::Solver, ..Quiz::of(answer.question, &app.session.settings.quiz) };
    let verdict = poker_verdict(answer.question, answer.chosen, &answer.mark, app.solution(&quiz));
    prose(vec![seats::story(&quiz), widgets::verdict(verdict)], take_last_rows(&mut cloth, 6), buffer);
    if cloth.height >= 13 {
        seats::draw(&quiz, cloth, buffer);
    } else {
        let game = quiz.game();
        let table = Line::styled(format!("{} players · {} bb", game.players, game.stack), felt::MUTED);
        lines([table.right_aligned()], cloth, buffer);
        let faces = answer.question.cards.cards().map(Some);
        cards::fan(&faces, cards::CardSize::SMALL, cloth, buffer);
    }
    solver::draw(&quiz, app.panel(&quiz), side, buffer);
}
