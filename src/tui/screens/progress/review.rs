//! Past hands, each as it stood, with the advisor's figures for it.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::state::ProgressScreen;
use crate::blackjack::Move;
use crate::text::{ago, capitalised, figure, grouped};
use crate::training::blackjack::Attempt;
use crate::training::poker::{GradedAttempt, Quiz, Standard, poker_verdict};
use crate::training::{Decision, Engines, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, Job};
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::{
    self, advice, cards, draw_lines, draw_prose, position, ready, seats, solver, take_last_rows,
    take_rows,
};

/// The job that gives the figures for a past hand.
pub fn job(decision: &Decision, cx: &Context) -> Option<Job> {
    match decision {
        Decision::Blackjack(
            Attempt {
                question: problem,
                chosen: Move::Play(_),
                ..
            },
            _,
        ) => Some(Advise(problem.position).into()),
        Decision::Poker(answer) => Some(cx.results.solve_equilibrium(answer.question.game())),
        _ => None,
    }
}

pub fn draw(screen: &ProgressScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let row = screen.chosen_row(cx);
    let Some((hands, decision)) = screen.hands(cx).zip(screen.chosen_hand(cx)) else {
        return widgets::draw_note(
            &format!(
                "Nothing to review in {} yet ({}).",
                screen.game, screen.list
            ),
            area,
            canvas,
        );
    };
    let [mut list, side] = widgets::beside_panel(area);
    let side = Rect {
        x: side.x + 4,
        width: side.width - 4,
        ..side
    };
    list.width += 2;
    let cloth_rows = (list.height / 2).clamp(11, 24);
    let cloth = take_last_rows(&mut list, cloth_rows);
    canvas.buffer.set_style(cloth, felt::CLOTH);
    let cloth = cloth.inner(Margin::new(1, 0));

    let heading = format!(
        "{} · {} of {} · {}",
        capitalised(screen.list.word()),
        grouped(row as u64 + 1),
        grouped(hands.len() as u64),
        ago(decision.circumstances().at, cx.now.date)
    );
    draw_lines(
        [Line::styled(heading, theme::MUTED)],
        take_rows(&mut list, 1),
        canvas,
    );
    let rows = hands
        .iter()
        .map(|hand| Row::new([widgets::decision(hand, list.width)]));
    let table = Table::new(rows, [Constraint::Fill(1)]).row_highlight_style(theme::SELECTED);
    let shown = widgets::draw_choices(table, (row, hands.len()), 0, list, canvas);
    canvas
        .help
        .extend(hands.range(shown).filter_map(Help::from_verdict));

    match decision {
        Decision::Blackjack(attempt, _) => blackjack(cx, attempt, cloth, side, canvas),
        Decision::Poker(answer) => poker(cx, answer, cloth, side, canvas),
        Decision::Bet(_) | Decision::Count(_) => {}
    }
}

fn blackjack(cx: &Context, attempt: &Attempt, mut cloth: Rect, side: Rect, canvas: &mut Canvas) {
    let (problem, words) = (&attempt.question, take_last_rows(&mut cloth, 5));
    position::draw(
        problem,
        attempt.circumstances.at.as_millisecond() as u64,
        cloth,
        canvas,
    );
    let hint = if matches!(attempt.chosen, Move::Play(_)) {
        let Some(hint) = ready(cx.results.get(&Advise(problem.position)), side, canvas) else {
            return;
        };
        advice::draw(hint, problem, side, canvas);
        Some(hint.clone())
    } else {
        advice::insurance(problem, false, side, canvas);
        None
    };
    draw_prose(
        widgets::verdict(attempt.grade_by(hint).in_words()),
        words,
        canvas,
    );
}

fn poker(cx: &Context, answer: &GradedAttempt, mut cloth: Rect, side: Rect, canvas: &mut Canvas) {
    let mut quiz = Quiz::for_flashcard(answer.question, &cx.session().settings.quiz);
    quiz.standard = Standard::Solver;
    let real = answer
        .origin
        .as_ref()
        .map(|origin| (origin.real.seat(), origin.real.line()));
    let (story, scene) = match real {
        Some((player, line)) => {
            let (hand, action) = (
                answer.question.cards.class(),
                seats::action(&line, Some(player), player),
            );
            let told = format!(
                "{hand}, {}: {action}. Graded at {}.",
                player.full_name(),
                quiz.game().table()
            );
            (
                Line::raw(told),
                seats::Scene {
                    player,
                    line,
                    ..seats::Scene::of(&quiz)
                },
            )
        }
        None => (
            seats::story(&quiz, cx.grader(&quiz).strategy),
            seats::Scene::of(&quiz),
        ),
    };
    let verdict = poker_verdict(
        answer.question,
        answer.chosen,
        &answer.verdict,
        cx.results.strategy(&quiz),
    );
    widgets::draw_latest(
        &[story, widgets::verdict(verdict)],
        take_last_rows(&mut cloth, 6),
        canvas,
    );
    if cloth.height >= 13 {
        scene.draw(cloth, canvas);
    } else {
        let table = {
            let game = answer
                .origin
                .as_ref()
                .map_or(quiz.game(), |origin| origin.real.game());
            Line::styled(
                format!(
                    "{} players · {} bb",
                    game.players(),
                    figure(game.stacks.effective(scene.player).get())
                ),
                felt::MUTED,
            )
        };
        draw_lines([table.right_aligned()], cloth, canvas);
        let faces = answer.question.cards.cards().map(Some);
        cards::fan(&faces, cards::CardSize::SMALL, cloth, canvas);
    }
    solver::draw(&quiz, cx.grader(&quiz), side, canvas);
}
