//! Drawing the current flashcard, with its question and its buttons, or else its verdict.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{answering, counting, jobs};
use crate::blackjack::Position;
use crate::text::seconds;
use crate::training::Help;
use crate::training::blackjack::{CountAnswer, Question, Skill};
use crate::training::coach::{Drill, Exercise, Flashcard, GradedCard, Topic};
use crate::training::poker::describe_verdict;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Shortcut;
use crate::tui::style::theme::felt;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::{self, draw_lines, draw_paragraph, position, seats, take_last_rows};

/// The rows under the card, for the question, the buttons and the verdict.
const TEXT_HEIGHT: u16 = 7;

/// The most rows that the card and its text spread over, so that they stay together in a tall window.
const MAX_HEIGHT: u16 = 35;
const MAX_TEXT_WIDTH: u16 = 70;

/// The size of the discard tray beside a blackjack hand.
const TRAY_WIDTH: u16 = 6;
const MAX_TRAY_HEIGHT: u16 = 13;

/// The rows under that hand, for the running count and a blank line.
const RUNNING_COUNT_HEIGHT: u16 = 2;

pub fn draw(cx: &Context, drill: &Drill, typed: &str, area: Rect, canvas: &mut Canvas) {
    let index = card_index(drill);
    let total = index + drill.questions_left();
    let title = format!("{} · card {} of {total}", drill_title(drill), index + 1);
    let mut area = widgets::draw_felt_panel(&title, area, canvas);

    let Some(card) = drill
        .cards()
        .front()
        .filter(|card| jobs::can_grade(card, cx))
    else {
        let note = Line::styled("Working out the answer…", felt::MUTED);
        draw_lines([note], area, canvas);
        return;
    };

    canvas.question = drill.timed_question();

    area = area.centered_vertically(Constraint::Max(MAX_HEIGHT));
    let mut text_area = take_last_rows(&mut area, TEXT_HEIGHT)
        .centered_horizontally(Constraint::Max(MAX_TEXT_WIDTH));
    let (question, buttons) = match card {
        Flashcard::Hand(question) => {
            draw_blackjack_hand(question, drill, cx, area, canvas);
            (
                Line::styled("What do you do?", felt::ACCENT),
                buttons::for_hand(&question.position),
            )
        }
        Flashcard::Insurance(question) => {
            draw_blackjack_hand(question, drill, cx, area, canvas);
            (
                Line::styled("The dealer offers insurance.", felt::ACCENT),
                buttons::for_insurance("insure"),
            )
        }
        Flashcard::Preflop(question) => {
            let quiz = answering::quiz(cx, *question);
            let grader = cx.grader(&quiz);
            seats::PokerScene::from_quiz(&quiz).draw(area, canvas);
            (
                seats::describe_question(&quiz, grader.strategy),
                seats::answer_buttons(&quiz, grader),
            )
        }
        Flashcard::Count(exercise) => (
            counting::draw(exercise, drill, typed, area, canvas),
            Vec::new(),
        ),
        Flashcard::Reading(_) => return,
    };

    if drill.is_paused() {
        draw_verdict(cx, drill, text_area, canvas);
        return;
    }

    draw_paragraph(question.centered(), &mut text_area, canvas);
    buttons::draw(&buttons, &mut text_area, canvas);
    let is_dealing = drill.dealing().is_some_and(|(_, turned)| turned > 0);
    if drill.last_answer().is_some() && !is_dealing {
        let praise = Line::styled("✓ Your last answer was right.", felt::GOOD);
        draw_lines(
            [praise.centered()],
            take_last_rows(&mut text_area, 1),
            canvas,
        );
    }
}

/// Draws the verdict on the card that is showing, and the buttons that go on from it.
fn draw_verdict(cx: &Context, drill: &Drill, mut area: Rect, canvas: &mut Canvas) {
    let Some(last) = drill.last_answer() else {
        return;
    };
    canvas.help.extend(Help::from_verdict(&last.decision()));

    let mut next_steps = vec![Button::enter("go on")];
    if answering::missed_lesson(drill).is_some() {
        next_steps.push(Button::plain(Shortcut::Why, "see the lesson"));
    }

    let verdict = widgets::verdict_line(full_verdict(cx, last)).centered();
    let verdict_rows =
        widgets::wrapped_height(verdict.clone(), area.width).min(area.height.saturating_sub(1));
    widgets::draw_wrapped(verdict, widgets::take_rows(&mut area, verdict_rows), canvas);
    buttons::draw(&next_steps, &mut area, canvas);
}

pub fn drill_title(drill: &Drill) -> String {
    match drill.topic() {
        Some(topic) => topic.title(),
        None => "Try it again".into(),
    }
}

/// How many questions came before the current one.
fn card_index(drill: &Drill) -> usize {
    let answered = drill.summary().decisions() as usize;
    if drill.is_paused() {
        // The current card is one of those answered.
        answered - 1
    } else {
        answered
    }
}

fn draw_blackjack_hand(
    question: &Question,
    drill: &Drill,
    cx: &Context,
    area: Rect,
    canvas: &mut Canvas,
) {
    // The seed picks the cards' faces, which must not change while the flashcard shows.
    let seed = card_index(drill) as u64;
    if drill.topic() == Some(Topic::IndicesByTray) && !drill.is_paused() {
        draw_hand_with_tray(question, seed, cx, area, canvas);
    } else {
        position::draw(question, seed, area, canvas);
    }
}

/// Draws a hand with the discard tray and the running count, from which the player must work out
/// the true count.
fn draw_hand_with_tray(
    question: &Question,
    seed: u64,
    cx: &Context,
    area: Rect,
    canvas: &mut Canvas,
) {
    let Position { rules, unseen, .. } = question.position;
    let [tray_area, mut hand_area] =
        Layout::horizontal([Constraint::Length(TRAY_WIDTH), Constraint::Fill(1)]).areas(area);

    let dealt = rules.full_shoe().len().saturating_sub(unseen.len());
    let tray_area = tray_area.centered_vertically(Constraint::Max(MAX_TRAY_HEIGHT));
    counting::draw_tray(dealt, rules.decks, tray_area, canvas);

    let running_count = cx
        .session()
        .settings
        .counting
        .counter
        .running_count(&unseen.into());
    let caption = Line::styled(
        format!("running count {running_count}, {}-deck shoe", rules.decks),
        felt::ACCENT,
    );
    let caption_area = take_last_rows(&mut hand_area, RUNNING_COUNT_HEIGHT);
    draw_lines([caption.centered()], caption_area, canvas);

    let without_count = Question {
        count: None,
        ..*question
    };
    position::draw(&without_count, seed, hand_area, canvas);
}

fn full_verdict(cx: &Context, last: &GradedCard) -> String {
    match last {
        GradedCard::Hand(graded) => graded.describe_verdict(),
        GradedCard::Preflop(graded) => {
            let quiz = answering::quiz(cx, graded.question);
            let strategy = cx.poker_strategy(quiz.spot());
            describe_verdict(graded.question, graded.chosen, &graded.verdict, strategy)
        }
        GradedCard::Count(exercise, answer) => count_verdict(cx, exercise, answer),
    }
}

/// The verdict on a counting exercise. A right deck countdown is also compared with the best time.
fn count_verdict(cx: &Context, exercise: &Exercise, answer: &CountAnswer) -> String {
    let correct = answer.skill.format_answer(answer.correct);
    if !answer.is_right() {
        let given = answer.skill.format_answer(answer.given);
        return format!("✗ It is {correct}, not {given}. {}.", exercise.explanation);
    }

    let (Skill::Countdown, Some(time)) = (answer.skill, answer.circumstances.took) else {
        return format!("✓ {correct} is right.");
    };

    let best_time = cx
        .practice
        .player_record()
        .and_then(|record| record.best_countdown);
    if best_time == Some(time) {
        format!("✓ {correct} in {}: your best yet.", seconds(time))
    } else {
        let best = seconds(best_time.unwrap_or(time));
        format!("✓ {correct} in {}. Your best is {best}.", seconds(time))
    }
}
