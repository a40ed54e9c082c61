//! The poker table: the seats and their stacks, the action so far, the player's cards, and the
//! verdict.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;

use super::state::{Page, PokerScreen, missed_lesson};
use crate::poker::{Ending, Game};
use crate::text::capitalised;
use crate::training::Hints;
use crate::training::poker::{QuizHand, describe_ending, describe_verdict};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::work;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::seats::{self, PokerScene, RevealedCards};
use crate::tui::widgets::{
    self, draw_last_paragraphs, draw_lines, draw_paragraph, stakes, take_last_rows, wrapped_height,
};

/// The rows under the table for the question and its answers, or for the verdict.
const TEXT_HEIGHT: u16 = 6;

/// The largest size of the table together with that text.
const MAX_WIDTH: u16 = 80;
const MAX_HEIGHT: u16 = 34;

work!(
    /// Works out how a hand ended, which deals many boards and may value a large field.
    Quick EndHand(hand: QuizHand, game: Game) -> Option<Ending> {
        hand.ending(&game)
    }
);

/// The job that says how the hand ended, once the player has answered.
pub fn ending_job(cx: &Context) -> Option<EndHand> {
    let quiz = &cx.session().poker.quiz;
    quiz.answer.as_ref()?;
    Some(EndHand(quiz.hand.clone()?, quiz.game()))
}

fn ending(cx: &Context) -> Option<Ending> {
    *cx.results.get(&ending_job(cx)?)?
}

pub fn draw(screen: &PokerScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let caption = format!(" {} · graded by {} ", table_name(cx), quiz.standard);
    let frame = widgets::tabbed_frame(Page::Play, area, canvas)
        .title_bottom(Line::styled(caption, theme::MUTED));
    canvas
        .buffer
        .set_style(area.inner(Margin::new(1, 1)), felt::CLOTH);
    let mut area = widgets::draw_block(frame, area, canvas);

    let footer_area = take_last_rows(&mut area, 1);
    if let Some(footer) = footer(cx, footer_area.width) {
        draw_lines([Line::styled(footer, felt::MUTED)], footer_area, canvas);
    }

    let mut area = area.centered(Constraint::Max(MAX_WIDTH), Constraint::Max(MAX_HEIGHT));
    let text_area = take_last_rows(&mut area, TEXT_HEIGHT);
    scene(screen, cx).draw(area, canvas);

    if screen.playback.is_running(cx) {
        return;
    }
    if quiz.answer.is_none() {
        draw_question(cx, text_area, canvas);
    } else {
        draw_result(screen, cx, text_area, canvas);
    }
}

/// The table as far as the playback has got. Cards are turned over only once it has got to the end.
fn scene<'a>(screen: &PokerScreen, cx: &'a Context) -> PokerScene<'a> {
    let quiz = &cx.session().poker.quiz;
    let mut scene = PokerScene::from_quiz(quiz);
    let Some(hand) = &quiz.hand else {
        return scene;
    };
    if let Some(line) = screen.playback.partial_line(cx) {
        return PokerScene { line, ..scene };
    }

    scene.line = hand.latest_line().clone();
    if !screen.playback.is_held(cx)
        && let Some(ending) = ending(cx)
        && ending.board_cards() > 0
    {
        scene.revealed = Some(RevealedCards {
            deal: &hand.deal,
            board_cards: ending.board_cards(),
        });
    }
    scene
}

/// Draws the question and its answers, or the solver's progress while there are none.
fn draw_question(cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let grader = cx.grader(quiz);
    let question = seats::describe_question(quiz, grader.strategy);
    draw_paragraph(question.centered(), &mut area, canvas);

    let answers = seats::answer_buttons(quiz, grader);
    if answers.is_empty() {
        let wait = Line::styled(cx.describe_wait(&quiz.game()), felt::MUTED);
        draw_paragraph(wait.centered(), &mut area, canvas);
    }
    buttons::draw(&answers, &mut area, canvas);
}

/// Draws the verdict or, once the player has gone on from it, how the hand ended.
fn draw_result(screen: &PokerScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let is_held = screen.playback.is_held(cx);
    let goes_to_flop = quiz.hand.as_ref().is_some_and(QuizHand::goes_to_flop);
    let has_next_turn = quiz.hand.as_ref().and_then(QuizHand::next_turn).is_some();
    let plays_on = has_next_turn || (is_held && goes_to_flop);

    let button = Button::enter(if plays_on { "play on" } else { "next hand" });
    buttons::draw(&[button], &mut take_last_rows(&mut area, 1), canvas);

    let mut paragraphs = Vec::new();
    if is_held {
        paragraphs.push(seats::describe_question(quiz, cx.grader(quiz).strategy));
        paragraphs.extend(verdict(cx));
    }

    // Where there is not room for everything, a mistake and its spot matter more than who won the hand.
    let height_of = |line: &Line<'static>| wrapped_height(line.clone(), area.width);
    let used_height: u16 = paragraphs.iter().map(height_of).sum();
    if !plays_on && let Some(ending) = ending(cx) {
        let ending = Line::styled(describe_ending(ending, &quiz.game()), felt::MUTED);
        let fits = used_height + height_of(&ending) <= area.height;
        if fits || missed_lesson(cx).is_none() {
            paragraphs.push(ending);
        }
    }

    let paragraphs: Vec<Line<'_>> = paragraphs.into_iter().map(Line::centered).collect();
    draw_last_paragraphs(&paragraphs, area, canvas);
}

/// The format's name if the game is one of several in it, and otherwise a description of the game.
fn table_name(cx: &Context) -> String {
    let game = cx.session().poker.quiz.game();
    let format = &cx.session().settings.quiz.format;

    if let Some(name) = format.name()
        && format.includes(&game)
        && format.games().len() > 1
    {
        capitalised(name)
    } else if game.stacks.common_stack().is_some() {
        game.describe_table()
    } else {
        format!("{} players", game.players())
    }
}

/// The last row: the game's conditions until the player answers, and then the score. Each stands in
/// for the other where that is missing.
fn footer(cx: &Context, width: u16) -> Option<String> {
    let conditions = describe_conditions(cx, width);
    let score = describe_score(cx);
    if cx.session().poker.quiz.answer.is_none() {
        conditions.or(score)
    } else {
        score.or(conditions)
    }
}

/// The opponents' statistics if they play in a set style, or else any bounties to be won, or else
/// any prizes.
fn describe_conditions(cx: &Context, width: u16) -> Option<String> {
    let game = cx.session().poker.quiz.game();
    if let Some(table) = cx.solved_table(&game)
        && table.model().is_some()
    {
        return Some(format!("Opponents: {}", table.opponents().stats()));
    }

    stakes::describe(cx.session().poker.quiz.spot(), width.into())
}

fn describe_score(cx: &Context) -> Option<String> {
    let score = cx.session().poker.score;
    if score.decisions == 0 || cx.session().settings.hints == Hints::Off {
        return None;
    }
    Some(format!(
        "{score} right · streak {} · best {}",
        score.streak, score.best_streak
    ))
}

fn verdict(cx: &Context) -> Option<Line<'static>> {
    let quiz = &cx.session().poker.quiz;
    let question = quiz.question()?;
    let (chosen, verdict) = quiz.answer.as_ref()?;

    let Some(verdict) = verdict else {
        let answer = quiz
            .decision_point()
            .name_with_size(chosen.as_move(quiz.spot()));
        return Some(Line::raw(format!(
            "{}. With no advice, it is not graded.",
            capitalised(&answer)
        )));
    };
    let text = describe_verdict(question, *chosen, verdict, cx.poker_strategy(quiz.spot()));
    Some(widgets::with_lesson(
        widgets::verdict_line(text),
        missed_lesson(cx),
    ))
}
