//! Drawing the current flashcard, with its question and the verdict on the last answer.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{answering, counting, jobs};
use crate::blackjack::Position;
use crate::text::{capitalised, counted, or_list, seconds};
use crate::training::blackjack::{CountAnswer, Question, Skill};
use crate::training::coach::{Drill, Exercise, Flashcard, GradedCard, Topic};
use crate::training::poker::describe_verdict;
use crate::training::{Engines, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;
use crate::tui::widgets::{self, draw_lines, position, seats, take_last_rows};

/// The rows under the card, for the betting so far, the question and the verdict.
const TEXT_HEIGHT: u16 = 6;

/// A description of the poker betting that is at least this wide takes the room of the verdict on
/// the previous card.
const LONG_STORY_WIDTH: usize = 100;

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
    if let Some(last) = drill.last_answer() {
        canvas.help.extend(Help::from_verdict(&last.decision()));
    }

    let text_area = take_last_rows(&mut area, TEXT_HEIGHT);
    let mut paragraphs = Vec::new();
    let mut has_long_story = false;
    let question_line = match card {
        Flashcard::Hand(question) => {
            draw_blackjack_hand(question, drill, cx, area, canvas);
            Line::styled(action_question(&question.position), felt::ACCENT)
        }
        Flashcard::Insurance(question) => {
            draw_blackjack_hand(question, drill, cx, area, canvas);
            Line::styled("Insure? Press y or n.", felt::ACCENT)
        }
        Flashcard::Preflop(question) => {
            let quiz = answering::quiz(cx, *question);
            seats::PokerScene::from_quiz(&quiz).draw(area, canvas);
            let story = seats::describe_question(&quiz, cx.grader(&quiz).strategy);
            has_long_story = story.width() >= LONG_STORY_WIDTH;
            paragraphs.push(story);
            seats::choices_prompt(&quiz, cx.grader(&quiz))
        }
        Flashcard::Count(exercise) => counting::draw(exercise, drill, typed, area, canvas),
        Flashcard::Reading(_) => return,
    };

    if !drill.is_paused() {
        paragraphs.push(question_line);
    }
    if drill.is_paused() || !has_long_story {
        paragraphs.extend(verdict_line(cx, drill));
    }
    widgets::draw_last_paragraphs(&paragraphs, text_area, canvas);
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

    let running_count = cx.session().settings.counting.counter.running_count(unseen);
    let decks = counted(rules.decks.get(), "deck");
    let caption = Line::styled(
        format!("running count {running_count}, {decks}"),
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

/// Asks for one of the legal actions, as in "Hit, stand or double?".
fn action_question(position: &Position) -> String {
    let actions: Vec<&str> = position.actions().map(|action| action.word()).collect();
    format!("{}?", capitalised(&or_list(&actions)))
}

/// The verdict on the last answer. There is none while cards are going by to be counted.
fn verdict_line(cx: &Context, drill: &Drill) -> Option<Line<'static>> {
    let last = drill.last_answer()?;
    if drill.dealing().is_some_and(|(_, turned)| turned > 0) {
        return None;
    }

    if drill.is_paused() {
        let verdict = widgets::verdict_line(full_verdict(cx, last));
        Some(widgets::with_lesson(
            verdict,
            answering::missed_lesson(drill),
        ))
    } else {
        Some(Line::styled(brief_verdict(last), felt::GOOD))
    }
}

/// The verdict on a right answer. It is short and names its card, since the next card is showing.
fn brief_verdict(last: &GradedCard) -> String {
    let decision = last.decision();
    let label = capitalised(&decision.label());
    let [chosen, _] = decision.chosen_and_best();
    match decision.circumstances().took {
        Some(time) => format!("✓ {label}: {chosen} · {}", seconds(time)),
        None => format!("✓ {label}: {chosen}"),
    }
}

fn full_verdict(cx: &Context, last: &GradedCard) -> String {
    match last {
        GradedCard::Hand(graded) => graded.describe_verdict(),
        GradedCard::Preflop(graded) => {
            let quiz = answering::quiz(cx, graded.question);
            let strategy = cx.results.strategy(quiz.spot());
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
