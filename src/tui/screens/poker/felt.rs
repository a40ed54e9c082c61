//! The poker table: the seats and their stacks, the action so far, the player's cards, and the verdict.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::{PokerScreen, lesson_missed};
use crate::poker::Payouts;
use crate::text::{capitalised, percent};
use crate::training::poker::{Hand, poker_ending, poker_verdict};
use crate::training::{Engines, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;
use crate::tui::widgets::seats::{self, Scene};
use crate::tui::widgets::{self, draw_latest, draw_lines, take_last_rows};

pub fn draw(screen: &PokerScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let mut area = widgets::felt(
        &format!("{} · graded by {}", table(cx), quiz.standard),
        area,
        canvas,
    );
    draw_lines(footing(cx), take_last_rows(&mut area, 1), canvas);

    let partway = screen.playback.partway(cx);
    let settled = quiz.hand.as_ref().filter(|_| partway.is_none());
    let ending = settled.and_then(|hand| hand.ending(&quiz.game()));
    let sequel = match (ending, settled.and_then(Hand::next_turn)) {
        (Some(ending), _) => Some(Line::styled(
            poker_ending(ending, &quiz.game()),
            felt::MUTED,
        )),
        (_, Some(_)) => Some(Line::styled(
            "It is your turn again: press Enter.",
            felt::ACCENT,
        )),
        _ => None,
    };
    if partway.is_none() || quiz.answer.is_some() {
        let words = [
            Some(seats::story(quiz, cx.grader(quiz).strategy)),
            Some(verdict(cx)),
            sequel,
        ];
        draw_latest(
            &Vec::from_iter(words.into_iter().flatten()),
            take_last_rows(&mut area.clone(), 6),
            canvas,
        );
    }
    take_last_rows(&mut area, 6);

    let scene = Scene::of(quiz);
    let turned = ending
        .map(|ending| ending.board_cards())
        .filter(|&turned| turned > 0);
    let line = partway
        .or_else(|| settled.map(|hand| hand.latest().clone()))
        .unwrap_or(scene.line);
    Scene {
        line,
        shown_down: settled.map(|hand| &hand.deal).zip(turned),
        ..scene
    }
    .draw(area, canvas);
}

fn table(cx: &Context) -> String {
    let (game, tables) = (
        &cx.session().poker.quiz.game(),
        &cx.session().settings.quiz.format,
    );
    let name = tables
        .name()
        .filter(|_| tables.include(game) && tables.games().len() > 1);
    match (name, game.stacks.shared()) {
        (Some(name), _) => capitalised(name),
        (None, None) => format!("{} players", game.players()),
        (None, Some(_)) => game.table(),
    }
}

/// The last row: the opponents' habits or the prizes until an answer, and then the score.
fn footing(cx: &Context) -> Option<Line<'static>> {
    let (quiz, score) = (&cx.session().poker.quiz, cx.session().poker.score);
    let style = cx.session().settings.quiz.format.opponents;
    let styled = style.and_then(|style| cx.results.opponents(&quiz.game(), Some(style)));
    let habits = styled.map(|opponents| format!("They {}", opponents.stats()));
    let prizes = |payouts: Payouts| match payouts.prize(1) {
        0.0 => format!("The winner takes all: {payouts}"),
        _ => format!("Prizes {payouts}"),
    };
    let terms = habits.or_else(|| quiz.game().house.payouts.map(prizes));
    let tally = (score.decisions > 0 && cx.session().settings.hints != Hints::Off).then(|| {
        format!(
            "right {score} · streak {} · best {}",
            score.streak, score.best_streak
        )
    });
    if quiz.answer.is_none() {
        terms.or(tally)
    } else {
        tally.or(terms)
    }
    .map(|text| Line::styled(text, felt::MUTED))
}

fn verdict(cx: &Context) -> Line<'static> {
    let quiz = &cx.session().poker.quiz;
    let Some((question, (chosen, mark))) = quiz.question().zip(quiz.answer.as_ref()) else {
        return prompt(cx);
    };
    let answer = capitalised(quiz.decision_point().word_for(chosen.action()));
    match mark {
        _ if cx.session().settings.hints == Hints::Off => Line::raw(format!("{answer}.")),
        None => Line::raw(format!("{answer}. With no advice, it is not graded.")),
        Some(mark) => {
            let verdict = poker_verdict(question, *chosen, mark, cx.results.strategy(quiz));
            widgets::with_lesson(widgets::verdict(verdict), lesson_missed(cx))
        }
    }
}

fn prompt(cx: &Context) -> Line<'static> {
    let quiz = &cx.session().poker.quiz;
    if cx.grader(quiz).choices(quiz).is_empty() {
        return Line::styled(
            format!(
                "Solving this table: {}…",
                percent(cx.results.progress(&quiz.game()), 0)
            ),
            felt::MUTED,
        );
    }
    seats::offer(quiz, cx.grader(quiz))
}
