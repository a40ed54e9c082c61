//! The panel beside a flashcard. It is always about the card that is showing.
//!
//! Before the answer it explains the question, and afterwards it shows the figures.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{answering, cheat_sheet};
use crate::blackjack::{Action, Position};
use crate::poker::{Chips, DecisionPoint, HandClass, Seat};
use crate::text::{capitalised, clipped, short_decimal};
use crate::training::coach::{Drill, Flashcard, GradedCard, Item};
use crate::training::poker::Question;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, advice, draw_wrapped, solver, stakes};

/// The columns of the top border that a title cannot use: a corner and a space at each end.
const TITLE_MARGIN: usize = 4;

pub fn draw(cx: &Context, drill: &Drill, area: Rect, canvas: &mut Canvas) {
    let answer = if drill.is_paused() {
        drill.last_answer()
    } else {
        None
    };
    let title = match answer {
        Some(answer) => format!("Answer · {}", answer.decision().label()),
        None => "Coach".into(),
    };
    let title = clipped(&title, usize::from(area.width) - TITLE_MARGIN);
    let frame = widgets::frame(&title).title_bottom(score_line(drill));
    let area = widgets::draw_block(frame, area, canvas);

    if let Some(answer) = answer {
        draw_answer(cx, answer, area, canvas);
    } else if let Some(card) = drill.cards().front() {
        draw_wrapped(explain_question(card, drill, cx), area, canvas);
    }
}

fn score_line(drill: &Drill) -> Line<'static> {
    let summary = drill.summary();
    if summary.decisions() == 0 {
        return Line::default();
    }

    let score = format!(" {} of {} right ", summary.right(), summary.decisions());
    Line::styled(score, theme::MUTED).right_aligned()
}

fn draw_answer(cx: &Context, answer: &GradedCard, area: Rect, canvas: &mut Canvas) {
    match answer {
        GradedCard::Hand(graded) => {
            let question = &graded.attempt.question;
            match &graded.hint {
                Some(hint) => advice::draw(hint, question, area, canvas),
                None => advice::draw_insurance(question, false, area, canvas),
            }
        }
        GradedCard::Preflop(graded) => {
            let mut quiz = answering::quiz(cx, graded.question);
            quiz.answer = Some((graded.chosen, Some(graded.verdict.clone())));
            solver::draw(&quiz, cx.grader(&quiz), area, canvas);
        }
        GradedCard::Count(exercise, _) => {
            draw_wrapped(
                cheat_sheet::lines(exercise.skill, cx.session()),
                area,
                canvas,
            );
        }
    }
}

/// Says what a card is asking, without any hint at its answer.
fn explain_question(card: &Flashcard, drill: &Drill, cx: &Context) -> Vec<Line<'static>> {
    match (card, drill.dealing()) {
        (_, Some((skill, 0))) => cheat_sheet::lines(skill, cx.session()),
        (_, Some(_)) => vec![Line::styled(
            "The card values are hidden while the cards go by.",
            theme::MUTED,
        )],
        (Flashcard::Hand(question), _) => explain_hand(&question.position),
        (Flashcard::Insurance(_), _) => vec![Line::raw(
            "Insurance is a side bet of half your stake. It pays 2 to 1 if the dealer has blackjack.",
        )],
        (Flashcard::Preflop(question), _) => explain_spot(*question, cx),
        (Flashcard::Count(_) | Flashcard::Reading(_), _) => {
            vec![Line::raw("Type the number, and press Enter.")]
        }
    }
}

fn explain_hand(position: &Position) -> Vec<Line<'static>> {
    let total = position.total();
    let kind = if total.is_soft() {
        "Soft means that an ace counts as 11, and can drop to 1."
    } else {
        "Hard means that no ace counts as 11."
    };

    let mut lines = vec![
        Line::raw(format!("You have {total}. {kind}")),
        Line::default(),
    ];
    for action in position.actions() {
        lines.push(Line::from(vec![
            Span::styled(format!("{}: ", capitalised(action.word())), theme::STRONG),
            Span::raw(meaning(action)),
        ]));
    }
    lines
}

const fn meaning(action: Action) -> &'static str {
    match action {
        Action::Hit => "take another card.",
        Action::Stand => "keep what you have.",
        Action::Double => "double the bet, and take exactly one more card.",
        Action::Split => "play the pair as two hands, with a bet on each.",
        Action::Surrender => "give up, and get half the bet back.",
    }
}

fn explain_spot(question: Question, cx: &Context) -> Vec<Line<'static>> {
    let point = DecisionPoint::new(question.spot);
    let seat = question.spot.seat();
    let in_big_blinds = |chips: Chips| short_decimal(chips.big_blinds());

    let pot = in_big_blinds(point.betting().pot_for(seat));
    let stack = in_big_blinds(point.betting().player(seat).behind);
    let price = if point.to_call() == Chips::ZERO {
        "You can stay in for nothing.".into()
    } else {
        format!(
            "It takes at least {} to stay in.",
            in_big_blinds(point.to_call())
        )
    };

    // In a tournament, what is at stake matters more than what the hand's name means.
    let introduction = stakes::describe(question.spot, usize::MAX)
        .unwrap_or_else(|| describe_hand(question.cards.class()));
    let mut lines = vec![
        Line::raw(introduction),
        Line::default(),
        Line::raw(format!(
            "Amounts are in big blinds. The pot is {pot}, and you have {stack} left. {price}"
        )),
        Line::default(),
    ];

    let item = Item::Preflop(question.spot, question.cards.class());
    let record = cx.practice.player_record();
    match record.and_then(|record| record.real_hands.source_of(item)) {
        Some(hand) => lines.push(Line::styled(
            format!("You had {} in this spot: {hand}.", question.cards.class()),
            theme::ACCENT,
        )),
        None => lines.push(Line::raw(describe_seat(seat))),
    }
    lines
}

fn describe_seat(seat: Seat) -> String {
    let meaning = match seat.players_behind() {
        0 => "which has had to bet 1, and acts last before the flop".into(),
        1 => "which has had to bet half a big blind".into(),
        2 => "marked (D), which acts last after the flop".into(),
        3 => "one seat before the button".into(),
        behind => format!("{} seats before the button", behind - 2),
    };
    format!("You are {} ({seat}), {meaning}.", seat.place())
}

fn describe_hand(hand: HandClass) -> String {
    let kind = if hand.is_pair() {
        "a pair"
    } else if hand.is_suited() {
        "suited: both cards have the same suit"
    } else {
        "offsuit: the cards have different suits"
    };
    format!("Your hand, {hand}, is {kind}.")
}
