//! The card that is up, with the verdict on the last answer.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{answering, counting};
use crate::blackjack::Position;
use crate::text::{capitalised, counted, either, seconds};
use crate::training::blackjack::{CountAnswer, Question, Skill};
use crate::training::coach::{Drill, Exercise, Flashcard, GradedCard, Topic};
use crate::training::poker::poker_verdict;
use crate::training::{Engines, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;
use crate::tui::widgets::{self, draw_lines, position, seats, take_last_rows};

pub fn draw(cx: &Context, drill: &Drill, typed: &str, area: Rect, canvas: &mut Canvas) {
    let answered = drill.tally().decisions() as usize - usize::from(drill.is_paused());
    let title = format!(
        "{} · card {} of {}",
        title(drill),
        answered + 1,
        answered + drill.questions_left()
    );
    let mut area = widgets::felt(&title, area, canvas);
    let Some(card) = drill
        .cards()
        .front()
        .filter(|card| answering::is_ready(cx, card))
    else {
        return draw_lines(
            [Line::styled("Working out the answer…", felt::MUTED)],
            area,
            canvas,
        );
    };
    canvas.question = drill.timed_question();
    canvas.help.extend(
        drill
            .last()
            .and_then(|last| Help::from_verdict(&last.decision())),
    );
    let below = take_last_rows(&mut area, 6);
    let (story, question) = match card {
        Flashcard::Hand(problem) | Flashcard::Insurance(problem) => {
            hand(problem, drill, answered as u64, cx, area, canvas);
            let question = if matches!(card, Flashcard::Hand(_)) {
                moves(problem)
            } else {
                "Insure? Press y or n.".into()
            };
            (None, Line::styled(question, felt::ACCENT))
        }
        &Flashcard::Preflop(question) => {
            let quiz = answering::quiz(cx, question);
            seats::Scene::of(&quiz).draw(area, canvas);
            (
                Some(seats::story(&quiz, cx.grader(&quiz).strategy)),
                seats::offer(&quiz, cx.grader(&quiz)),
            )
        }
        Flashcard::Count(exercise) => (None, counting::draw(exercise, drill, typed, area, canvas)),
        Flashcard::Reading(_) => return,
    };
    let question = (!drill.is_paused()).then_some(question);
    let verdict = drill
        .last()
        .filter(|_| drill.dealing().is_none_or(|(_, turned)| turned == 0))
        .map(|last| {
            if drill.is_paused() {
                widgets::with_lesson(
                    widgets::verdict(verdict(cx, last)),
                    answering::lesson_missed(drill),
                )
            } else {
                Line::styled(brief_verdict(last), felt::GOOD)
            }
        });
    let verdict = verdict
        .filter(|_| drill.is_paused() || story.as_ref().is_none_or(|story| story.width() < 100));
    widgets::draw_latest(
        &[story, question, verdict]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>(),
        below,
        canvas,
    );
}

/// Draws a blackjack hand. Where the count is to be worked out, the tray and the running count stand in for it.
fn hand(
    problem: &Question,
    drill: &Drill,
    seed: u64,
    cx: &Context,
    area: Rect,
    canvas: &mut Canvas,
) {
    if drill.topic() != Some(Topic::IndicesByTray) || drill.is_paused() {
        return position::draw(problem, seed, area, canvas);
    }
    let (Position { rules, unseen, .. }, counter) =
        (problem.position, &cx.session().settings.counting.counter);
    let [left, mut right] =
        Layout::horizontal([Constraint::Length(6), Constraint::Fill(1)]).areas(area);
    counting::tray(
        rules.full_shoe().len().saturating_sub(unseen.len()),
        rules.decks,
        left.centered_vertically(Constraint::Max(13)),
        canvas,
    );
    let running = format!(
        "running count {}, {}",
        counter.running(unseen),
        counted(rules.decks.get(), "deck")
    );
    draw_lines(
        [Line::styled(running, felt::ACCENT).centered()],
        take_last_rows(&mut right, 2),
        canvas,
    );
    position::draw(
        &Question {
            count: None,
            ..*problem
        },
        seed,
        right,
        canvas,
    );
}

pub fn title(drill: &Drill) -> String {
    drill
        .topic()
        .map_or_else(|| "Try it again".into(), Topic::title)
}

fn moves(Question { position, .. }: &Question) -> String {
    let words: Vec<&str> = position.actions().map(|action| action.word()).collect();
    format!("{}?", capitalised(&either(&words)))
}

/// The verdict on a right answer. It is short, and about the card before, since the next is already up.
fn brief_verdict(last: &GradedCard) -> String {
    let decision = last.decision();
    let ([chosen, _], took) = (
        decision.answers(),
        decision
            .circumstances()
            .took
            .map(|took| format!(" · {}", seconds(took))),
    );
    format!(
        "✓ {}: {chosen}{}",
        capitalised(&decision.label()),
        took.unwrap_or_default()
    )
}

fn verdict(cx: &Context, last: &GradedCard) -> String {
    match last {
        GradedCard::Hand(grade) => grade.in_words(),
        GradedCard::Preflop(answer) => poker_verdict(
            answer.question,
            answer.chosen,
            &answer.verdict,
            cx.results.strategy(&answering::quiz(cx, answer.question)),
        ),
        GradedCard::Count(exercise, answer) => count_verdict(cx, exercise, answer),
    }
}

fn count_verdict(cx: &Context, exercise: &Exercise, answer: &CountAnswer) -> String {
    let [given, truth] = [answer.given, answer.truth].map(|figure| answer.skill.written(figure));
    let best = cx
        .practice
        .record()
        .and_then(|record| record.best_countdown);
    match answer
        .circumstances
        .took
        .filter(|_| answer.skill == Skill::Countdown)
    {
        _ if !answer.is_right() => format!("✗ It is {truth}, not {given}. {}.", exercise.working),
        Some(took) if Some(took) == best => {
            format!("✓ {truth} in {}: your best yet.", seconds(took))
        }
        Some(took) => format!(
            "✓ {truth} in {}. Your best is {}.",
            seconds(took),
            seconds(best.unwrap_or(took))
        ),
        None => format!("✓ {truth} is right."),
    }
}
