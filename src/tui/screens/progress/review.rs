//! The Review page: a list of past hands, and the selected one as it stood, with its analysis.

use std::collections::VecDeque;

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};
use unicode_width::UnicodeWidthStr;

use super::state::ProgressScreen;
use crate::blackjack::Move;
use crate::text::{ago, capitalised, short_decimal, with_thousands};
use crate::training::blackjack::Attempt;
use crate::training::poker::{GradedAttempt, Question, Quiz, Standard, describe_verdict};
use crate::training::{Decision, GameKind, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, Job};
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::{
    self, advice, cards, draw_lines, draw_wrapped, position, result_or_draw_status, seats, solver,
    take_last_rows, take_rows,
};

/// The columns that a side panel's border and padding take on other screens. The analysis has no
/// border here, so half of them go to the list and half are left as a gap.
const PANEL_BORDER_WIDTH: u16 = 4;

/// The felt takes half of the page's height, within these limits.
const MIN_FELT_HEIGHT: u16 = 11;
const MAX_FELT_HEIGHT: u16 = 24;

/// The rows for text at the bottom of the felt.
const BLACKJACK_TEXT_HEIGHT: u16 = 5;
const POKER_TEXT_HEIGHT: u16 = 6;

/// The rows that a poker table with its seats needs. With fewer, only the player's cards show.
const MIN_POKER_TABLE_HEIGHT: u16 = 13;

/// The jobs that analyse a past hand.
pub fn jobs(decision: &Decision, cx: &Context) -> Vec<Job> {
    match decision {
        Decision::Blackjack(attempt, _) if matches!(attempt.chosen, Move::Play(_)) => {
            vec![Advise(attempt.question.position).into()]
        }
        Decision::Poker(graded) => cx.poker_strategy_jobs(graded.question.spot),
        _ => Vec::new(),
    }
}

fn empty_list_note(screen: &ProgressScreen, cx: &Context) -> String {
    let record = cx.practice.player_record();
    let has_imported_mistakes =
        record.is_some_and(|record| !record.real_hands.costliest.is_empty());
    if screen.game_kind == GameKind::Poker && has_imported_mistakes {
        return format!(
            "There is nothing from the quiz under \"{}\" yet. \
             Press z until you reach your imported hands.",
            screen.review_list
        );
    }
    format!(
        "Nothing to review in {} yet ({}).",
        screen.game_kind, screen.review_list
    )
}

pub fn draw(screen: &ProgressScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let selected = screen.selected_row(cx);
    let (Some(hands), Some(decision)) = (screen.review_hands(cx), screen.selected_hand(cx)) else {
        let note = empty_list_note(screen, cx);
        widgets::draw_note(&note, area, canvas);
        return;
    };

    let [mut list_area, mut side] = widgets::table_and_side_panel(area);
    side.x += PANEL_BORDER_WIDTH;
    side.width -= PANEL_BORDER_WIDTH;
    list_area.width += PANEL_BORDER_WIDTH / 2;

    let felt_height = (list_area.height / 2).clamp(MIN_FELT_HEIGHT, MAX_FELT_HEIGHT);
    let felt_area = take_last_rows(&mut list_area, felt_height);
    canvas.buffer.set_style(felt_area, felt::CLOTH);
    let felt_area = felt_area.inner(Margin::new(1, 0));

    let when = match decision {
        Decision::Poker(GradedAttempt {
            origin: Some(origin),
            ..
        }) => origin.describe(),
        _ => ago(decision.circumstances().at, cx.now.date),
    };
    let position = format!(
        "{} of {}",
        with_thousands(selected as u64 + 1),
        with_thousands(hands.len() as u64)
    );
    // A real hand's number and date matter most, so what comes before them gives way.
    let list_name = capitalised(screen.review_list.word());
    let longer_headings = [
        format!("{list_name} · {position} · {when}"),
        format!("{position} · {when}"),
    ];
    let heading = longer_headings
        .into_iter()
        .find(|heading| heading.width() <= list_area.width.into())
        .unwrap_or(when);
    let heading_area = take_rows(&mut list_area, 1);
    draw_lines([Line::styled(heading, theme::MUTED)], heading_area, canvas);
    draw_list(hands, selected, list_area, canvas);

    match decision {
        Decision::Blackjack(attempt, _) => draw_blackjack(cx, attempt, felt_area, side, canvas),
        Decision::Poker(graded) => draw_poker(cx, graded, felt_area, side, canvas),
        Decision::Bet(_) | Decision::Count(_) => {}
    }
}

fn draw_list(hands: &VecDeque<Decision>, selected: usize, area: Rect, canvas: &mut Canvas) {
    let rows = hands
        .iter()
        .map(|hand| Row::new([widgets::decision_line(hand, area.width)]));
    let table = Table::new(rows, [Constraint::Fill(1)]).row_highlight_style(theme::SELECTED);
    let header_height = 0;
    let visible =
        widgets::draw_choices(table, (selected, hands.len()), header_height, area, canvas);

    // Each visible verdict could give away the answer to a question that is open elsewhere.
    let help = hands.range(visible).filter_map(Help::from_verdict);
    canvas.help.extend(help);
}

fn draw_blackjack(
    cx: &Context,
    attempt: &Attempt,
    mut felt_area: Rect,
    side: Rect,
    canvas: &mut Canvas,
) {
    let question = &attempt.question;
    let text_area = take_last_rows(&mut felt_area, BLACKJACK_TEXT_HEIGHT);

    // The seed picks the cards' faces, so a hand looks the same whenever it is reviewed.
    let seed = attempt.circumstances.at.as_millisecond() as u64;
    position::draw(question, seed, felt_area, canvas);

    let hint = if matches!(attempt.chosen, Move::Play(_)) {
        let Some(hint) =
            result_or_draw_status(cx.results.get(&Advise(question.position)), side, canvas)
        else {
            return;
        };
        advice::draw(hint, question, side, canvas);
        Some(hint.clone())
    } else {
        advice::draw_insurance(question, false, side, canvas);
        None
    };

    let verdict = attempt.grade_by(hint).describe_verdict();
    draw_wrapped(widgets::verdict_line(verdict), text_area, canvas);
}

fn draw_poker(
    cx: &Context,
    graded: &GradedAttempt,
    mut felt_area: Rect,
    side: Rect,
    canvas: &mut Canvas,
) {
    let mut quiz = Quiz::for_flashcard(graded.question, &cx.session().settings.quiz);
    quiz.standard = Standard::Solver;

    let scene = seats::PokerScene::from_quiz(&quiz);
    let story = seats::describe_question(&quiz, cx.grader(&quiz).strategy);

    // Today's strategy explains the verdict only if it is against the same opponents.
    let opponents = cx.opponents_in(&quiz.spot().game());
    let has_same_opponents =
        opponents.map(|model| model.style) == graded.verdict.graded_by.opponents();
    let strategy = if has_same_opponents {
        cx.poker_strategy(quiz.spot())
    } else {
        None
    };
    let verdict = describe_verdict(graded.question, graded.chosen, &graded.verdict, strategy);
    let text_area = take_last_rows(&mut felt_area, POKER_TEXT_HEIGHT);
    widgets::draw_last_paragraphs(&[story, widgets::verdict_line(verdict)], text_area, canvas);

    if felt_area.height >= MIN_POKER_TABLE_HEIGHT {
        scene.draw(felt_area, canvas);
    } else {
        draw_hole_cards(graded.question, felt_area, canvas);
    }

    quiz.answer = Some((graded.chosen, Some(graded.verdict.clone())));
    solver::draw(&quiz, cx.grader(&quiz), side, canvas);
}

/// Draws the player's cards, with the number of players and the effective stack.
fn draw_hole_cards(question: Question, area: Rect, canvas: &mut Canvas) {
    let game = question.game();
    let betting = question.spot.line().betting;
    let stack = short_decimal(betting.effective_stack(question.spot.seat()).big_blinds());
    let caption = Line::styled(
        format!("{} players · {stack} bb", game.players()),
        felt::MUTED,
    );
    draw_lines([caption.right_aligned()], area, canvas);

    let faces = question.cards.cards().map(Some);
    cards::draw_fan(&faces, cards::CardSize::SMALL, area, canvas);
}
