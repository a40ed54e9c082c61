//! The poker table: the seats and their stacks, the action so far, the player's cards, and the
//! verdict.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::{PokerScreen, missed_lesson};
use crate::poker::{Seat, Spot};
use crate::text::{capitalised, joined, short_decimal};
use crate::training::poker::{Quiz, describe_ending, describe_verdict};
use crate::training::{Engines, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;
use crate::tui::widgets::seats::{self, PokerScene, RevealedCards};
use crate::tui::widgets::{self, draw_last_paragraphs, draw_lines, take_last_rows};

/// The rows under the table for the question, the verdict and the outcome.
const TEXT_HEIGHT: u16 = 6;

pub fn draw(screen: &PokerScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let title = format!("{} · graded by {}", table_name(cx), quiz.standard);
    let mut area = widgets::draw_felt_panel(&title, area, canvas);
    let footer_area = take_last_rows(&mut area, 1);
    let text_area = take_last_rows(&mut area, TEXT_HEIGHT);

    if let Some(footer) = footer(cx) {
        draw_lines([Line::styled(footer, felt::MUTED)], footer_area, canvas);
    }

    // The playback hides a question until it gets to it, and the outcome until it is over.
    let partial_line = screen.playback.partial_line(cx);
    let is_playing_back = partial_line.is_some();
    if !is_playing_back || quiz.answer.is_some() {
        let description = seats::describe_question(quiz, cx.grader(quiz).strategy);
        let mut paragraphs = vec![description, verdict_or_prompt(cx)];
        if !is_playing_back && let Some(outcome) = outcome(quiz) {
            paragraphs.push(outcome);
        }
        draw_last_paragraphs(&paragraphs, text_area, canvas);
    }

    let scene = match partial_line {
        Some(line) => PokerScene {
            line,
            ..PokerScene::from_quiz(quiz)
        },
        None => latest_scene(quiz),
    };
    scene.draw(area, canvas);
}

/// The table after every action so far.
fn latest_scene(quiz: &Quiz) -> PokerScene<'_> {
    let mut scene = PokerScene::from_quiz(quiz);
    let Some(hand) = &quiz.hand else {
        return scene;
    };

    scene.line = hand.latest_line().clone();
    if let Some(ending) = hand.ending(&quiz.game())
        && ending.board_cards() > 0
    {
        scene.revealed = Some(RevealedCards {
            deal: &hand.deal,
            board_cards: ending.board_cards(),
        });
    }
    scene
}

/// What followed the player's answer in a hand that plays on: its end, or another turn.
fn outcome(quiz: &Quiz) -> Option<Line<'static>> {
    let hand = quiz.hand.as_ref()?;
    let game = quiz.game();

    if let Some(ending) = hand.ending(&game) {
        Some(Line::styled(describe_ending(ending, &game), felt::MUTED))
    } else if hand.next_turn().is_some() {
        Some(Line::styled(
            "It is your turn again: press Enter.",
            felt::ACCENT,
        ))
    } else {
        None
    }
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
fn footer(cx: &Context) -> Option<String> {
    let conditions = describe_conditions(cx);
    let score = describe_score(cx);
    if cx.session().poker.quiz.answer.is_none() {
        conditions.or(score)
    } else {
        score.or(conditions)
    }
}

/// The opponents' statistics if they play in a set style, or else any bounties to be won, or else
/// any prizes.
fn describe_conditions(cx: &Context) -> Option<String> {
    let game = cx.session().poker.quiz.game();
    if let Some(style) = cx.session().settings.quiz.format.opponents
        && let Some(opponents) = cx.results.opponents(&game, Some(style))
    {
        return Some(format!("They {}", opponents.stats()));
    }

    if let Some(bounties) = describe_bounties(cx.session().poker.quiz.spot()) {
        return Some(bounties);
    }

    let payouts = game.house.payouts?;
    if game.house.field.is_some() {
        let paid = payouts.places().min(game.players_left());
        let first_prize = payouts.prize(0);
        return Some(format!(
            "{} left · {paid} paid · {first_prize} for first",
            game.players_left()
        ));
    }

    let second_prize = payouts.prize(1);
    if second_prize == 0.0 {
        Some(format!("The winner takes all: {payouts}"))
    } else {
        Some(format!("Prizes {payouts}"))
    }
}

/// The bounties of the opponents whom the player covers, starting with whoever has put in most.
fn describe_bounties(spot: Spot) -> Option<String> {
    let bounties = spot.game().house.bounties?;
    let betting = spot.line().betting;
    let own_chips = betting.player(spot.seat()).all_in();

    let mut covered: Vec<Seat> = betting
        .live()
        .filter(|&seat| seat != spot.seat() && betting.player(seat).all_in() <= own_chips)
        .collect();
    if covered.is_empty() {
        return Some("You cover nobody, so can win no bounty".into());
    }
    covered.sort_by_key(|&seat| Reverse(betting.player(seat).bet));

    let amounts = covered.into_iter().map(|seat| {
        format!(
            "{seat} {}",
            short_decimal(bounties.on(seat, seat.players()))
        )
    });
    Some(format!("Bounties to win: {}", joined(amounts, ", ")))
}

fn describe_score(cx: &Context) -> Option<String> {
    let score = cx.session().poker.score;
    if score.decisions == 0 || cx.session().settings.hints == Hints::Off {
        return None;
    }
    Some(format!(
        "right {score} · streak {} · best {}",
        score.streak, score.best_streak
    ))
}

fn verdict_or_prompt(cx: &Context) -> Line<'static> {
    let quiz = &cx.session().poker.quiz;
    let (Some(question), Some((chosen, verdict))) = (quiz.question(), &quiz.answer) else {
        return prompt(cx);
    };

    let point = quiz.decision_point();
    let answer = capitalised(&point.name_with_size(chosen.as_move(quiz.spot())));
    if cx.session().settings.hints == Hints::Off {
        return Line::raw(format!("{answer}."));
    }
    let Some(verdict) = verdict else {
        return Line::raw(format!("{answer}. With no advice, it is not graded."));
    };

    let text = describe_verdict(question, *chosen, verdict, cx.results.strategy(quiz.spot()));
    widgets::with_lesson(widgets::verdict_line(text), missed_lesson(cx))
}

/// The player's choices, or the solver's progress while there are none.
fn prompt(cx: &Context) -> Line<'static> {
    let quiz = &cx.session().poker.quiz;
    let grader = cx.grader(quiz);
    if grader.choices(quiz).is_empty() {
        return Line::styled(cx.results.describe_wait(&quiz.game()), felt::MUTED);
    }
    seats::choices_prompt(quiz, grader)
}
