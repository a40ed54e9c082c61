//! The advisor's panel at the table. What it shows depends on when the player wants hints.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::report;
use super::state::TableScreen;
use crate::blackjack::rules::HoleCard;
use crate::blackjack::{Position, Rules, Table, View};
use crate::training::blackjack::{PlaySummary, Question};
use crate::training::{Hints, Settings};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Shortcut;
use crate::tui::jobs::{Advise, DealerOddsFor};
use crate::tui::style::theme;
use crate::tui::widgets::{
    self, FRAME_WIDTH, advice, draw_wrapped, result_or_draw_status, take_last_rows,
};

/// The width of the panel, with its frame.
pub const WIDTH: u16 = advice::WIDTH + FRAME_WIDTH;
/// The rows for the dealer's odds under the advice on insurance.
const INSURANCE_ODDS_ROWS: u16 = 5;

const CHECKOUT_INSTRUCTIONS: &str = "Keep the count, bet your ramp and play your indices, against the clock. \
    The table asks for the count now and then. \
    Nothing is corrected until the report at the end, and an answer after help counts as wrong. \
    It takes two shoes, or more if the count stays low.";

/// Returns the job that computes the dealer's odds when insurance is offered. That is before any
/// peek, so they are the odds of a game without a hole card.
pub fn odds_before_peek(position: Position) -> DealerOddsFor {
    let rules = Rules {
        hole_card: HoleCard::None,
        ..position.rules
    };
    DealerOddsFor(rules, position.unseen + position.up)
}

/// Draws the first that applies of: the summary of a finished shoe, advice on the current decision,
/// advice on the last move unless another is being asked for, and instructions.
pub fn draw(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let blackjack = &cx.session().blackjack;
    let settings = &cx.session().settings;
    let advised_view = if screen.shows_advice(cx) {
        screen.view(cx)
    } else {
        None
    };

    let footnote = footnote(advised_view, settings).right_aligned();
    let draw_frame = |title: &str, canvas: &mut Canvas| {
        widgets::draw_block(widgets::frame(title).title_bottom(footnote), area, canvas)
    };

    if let Some(shoe) = finished_shoe(screen, cx) {
        let inner = draw_frame("This shoe", canvas);
        draw_wrapped(
            report::shoe_summary(shoe, blackjack.table.winnings()),
            inner,
            canvas,
        );
    } else if let Some(view) = advised_view
        && let Some(question) = cx.practice.blackjack_question(&cx.results)
    {
        if view.asks_insurance {
            let inner = draw_frame("Advisor · insurance", canvas);
            draw_insurance_advice(&question, cx, inner, canvas);
        } else {
            let inner = draw_frame(&format!("Advisor · {}", question.position.label()), canvas);
            draw_move_advice(&question, cx, inner, canvas);
        }
    } else if settings.hints != Hints::Off
        && screen.view(cx).is_none()
        && let Some(graded) = screen.playback.last_graded_move(cx)
        && let Some(hint) = &graded.hint
    {
        let inner = draw_frame(&format!("Last move · {}", hint.position.label()), canvas);
        advice::draw(hint, &graded.attempt.question, inner, canvas);
    } else if blackjack.checkout.is_some() {
        let inner = draw_frame("Checkout", canvas);
        draw_wrapped(CHECKOUT_INSTRUCTIONS, inner, canvas);
    } else {
        let inner = draw_frame("Advisor", canvas);
        if screen.is_idle() {
            draw_wrapped(introduction(settings.hints), inner, canvas);
        }
    }
}

fn footnote(advised_view: Option<View>, settings: &Settings) -> Line<'static> {
    if advised_view.is_some_and(|view| view.includes_discards) {
        return Line::styled(" few cards left: discards added ", theme::ACCENT);
    }

    let text = format!(" hints: {} · {} ", settings.hints, settings.standard);
    Line::styled(text, theme::MUTED)
}

/// Returns how the shoe went, if it is over, had more than one round, and hints are on.
fn finished_shoe<'a>(screen: &TableScreen, cx: &'a Context) -> Option<&'a PlaySummary> {
    let is_over = screen.is_betting(cx) && cx.session().blackjack.table.shuffles_next();
    if !is_over || cx.session().settings.hints == Hints::Off {
        return None;
    }

    let shoe = cx.practice.table_verdicts().shoe_summary.as_ref();
    shoe.filter(|shoe| shoe.rounds > 1)
}

fn draw_move_advice(question: &Question, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let result = cx.results.get(&Advise(question.position));
    if let Some(hint) = result_or_draw_status(result, area, canvas) {
        advice::draw(hint, question, area, canvas);
    }
}

fn draw_insurance_advice(question: &Question, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let odds_area = take_last_rows(&mut area, INSURANCE_ODDS_ROWS);
    let is_even_money = offers_even_money(&cx.session().blackjack.table);
    advice::draw_insurance(question, is_even_money, area, canvas);

    let position = question.position;
    let result = cx.results.get(&odds_before_peek(position));
    if let Some(dealer_table) = result_or_draw_status(result, odds_area, canvas)
        && let Some((_, odds)) = dealer_table
            .by_up_card
            .iter()
            .find(|(up, _)| *up == position.up)
    {
        advice::draw_dealer_odds(odds, odds_area, canvas);
    }
}

fn offers_even_money(table: &Table) -> bool {
    let Some(round) = table.round() else {
        return false;
    };
    round
        .active_index()
        .is_some_and(|hand| round.offers_even_money(hand.seat))
}

/// Returns the text for a panel with no advice to show: when advice comes, and the main keys.
fn introduction(hints: Hints) -> Vec<Line<'static>> {
    let explanation = match hints {
        Hints::Always => {
            "For each decision, this panel shows what every move is worth, \
             worked out exactly from the cards you have not seen."
        }
        Hints::OnRequest => "Play on your own, and press a when you want advice.",
        Hints::AfterMove => "Make your move, and then see here what each one was worth.",
        Hints::Off => "Hints are off. Your moves are still graded and saved.",
    };

    vec![
        Line::raw(explanation),
        Line::default(),
        key_line(Shortcut::Today, "learn, ten minutes a day"),
        key_line(Shortcut::Help, "the keys, and how to play"),
        key_line(Shortcut::Glossary, "what the words mean"),
        key_line(Shortcut::Options, "the rules, and all options"),
        Line::default(),
        Line::styled("Tab leads to the lessons, and then to poker.", theme::MUTED),
    ]
}

fn key_line(shortcut: Shortcut, purpose: &'static str) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{}  ", shortcut.character()), theme::ACCENT),
        Span::raw(purpose),
    ])
}
