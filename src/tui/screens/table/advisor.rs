//! The advisor's place at the table: what it shows depends on when the player wants hints.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::report;
use super::state::TableScreen;
use crate::blackjack::rules::options::HoleCard;
use crate::blackjack::{Position, Rules, View};
use crate::training::Hints;
use crate::training::blackjack::{GradedAttempt, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Verb;
use crate::tui::jobs::{Advise, DealerOddsFor};
use crate::tui::style::theme;
use crate::tui::widgets::{self, advice, draw_prose, ready, take_last_rows};

const CHECKOUT: &str = "Keep the count, bet your ramp and play your indices. The table asks for the count now and then. \
                        Nothing is corrected until the report at the end, and an answer after help counts as wrong. \
                        It takes two shoes, or more if they are cold.";

/// The dealer's odds when insurance is offered. That is before any peek, so they are those of a game without one.
pub fn odds_before_peek(
    Position {
        rules, up, unseen, ..
    }: Position,
) -> DealerOddsFor {
    DealerOddsFor(
        Rules {
            hole_card: HoleCard::None,
            ..rules
        },
        unseen + up,
    )
}

pub fn draw(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let settings = &cx.session().settings;
    let view = screen.view(cx).filter(|_| screen.shows_advice(cx));
    let footnote = match view {
        Some(View {
            includes_discards: true,
            ..
        }) => Line::styled(" thin shoe: discards counted in ", theme::ACCENT),
        _ => Line::styled(
            format!(" hints {} · {} ", settings.hints, settings.standard),
            theme::MUTED,
        ),
    };
    let mut panel = |title: &str| {
        widgets::inside(
            widgets::frame(title).title_bottom(footnote.clone().right_aligned()),
            area,
            canvas,
        )
    };
    let last = screen
        .playback
        .grade(cx)
        .filter(|_| settings.hints != Hints::Off);
    let problem = cx.practice.blackjack_question(&cx.results);

    let table = &cx.session().blackjack.table;
    let is_cut = screen.is_betting(cx) && table.shuffles_next() && settings.hints != Hints::Off;
    if let Some(stint) = cx
        .practice
        .table_verdicts()
        .shoe
        .as_ref()
        .filter(|stint| is_cut && stint.rounds > 1)
    {
        return draw_prose(
            report::summary(stint, table.winnings()),
            panel("This shoe"),
            canvas,
        );
    }

    match (view.zip(problem), last) {
        (Some((view, problem)), _) if view.asks_insurance => {
            insurance(cx, &problem, panel("Advisor · insurance"), canvas)
        }
        (Some((_, problem)), _) => {
            let inner = panel(&format!("Advisor · {}", problem.position.label()));
            if let Some(hint) = ready(cx.results.get(&Advise(problem.position)), inner, canvas) {
                advice::draw(hint, &problem, inner, canvas);
            }
        }
        (
            None,
            Some(GradedAttempt {
                hint: Some(hint),
                attempt,
                ..
            }),
        ) => {
            advice::draw(
                hint,
                &attempt.question,
                panel(&format!("Last move · {}", hint.position.label())),
                canvas,
            );
        }
        (None, _) if cx.session().blackjack.checkout.is_some() => {
            draw_prose(CHECKOUT, panel("Checkout"), canvas)
        }
        (None, _) if !screen.is_still() => _ = panel("Advisor"),
        (None, _) => draw_prose(introduction(settings.hints), panel("Advisor"), canvas),
    }
}

fn insurance(cx: &Context, problem: &Question, mut area: Rect, canvas: &mut Canvas) {
    let (position, dealer_area) = (problem.position, take_last_rows(&mut area, 5));
    let is_even_money = cx.session().blackjack.table.round().is_some_and(|round| {
        round
            .hand_in_play()
            .is_some_and(|place| round.offers_even_money(place.seat))
    });
    advice::insurance(problem, is_even_money, area, canvas);
    let table = ready(
        cx.results.get(&odds_before_peek(position)),
        dealer_area,
        canvas,
    );
    if let Some((_, odds)) =
        table.and_then(|table| table.by_up_card.iter().find(|(up, _)| *up == position.up))
    {
        advice::dealer(odds, dealer_area, canvas);
    }
}

fn introduction(hints: Hints) -> Vec<Line<'static>> {
    let text = match hints {
        Hints::Always => {
            "For each decision, this panel shows what every move is worth, worked out exactly from the cards you have not seen."
        }
        Hints::OnRequest => "Play on your own, and press a when you want advice.",
        Hints::AfterMove => "Make your move, and then see here what each one was worth.",
        Hints::Off => "Hints are off. Your moves are still graded and saved.",
    };
    let keys = [
        (Verb::Today, "learn, ten minutes a day"),
        (Verb::Help, "the keys, and how to play"),
        (Verb::Words, "what the words mean"),
        (Verb::Options, "the rules, and all options"),
    ];
    let key = |(verb, text): (Verb, &'static str)| {
        Line::from(vec![
            Span::styled(format!("{}  ", verb.letter()), theme::ACCENT),
            Span::raw(text),
        ])
    };
    let poker = Line::styled(
        "Tab leads to Poker, and to courses in both games.",
        theme::MUTED,
    );
    [Line::raw(text), Line::default()]
        .into_iter()
        .chain(keys.map(key))
        .chain([Line::default(), poker])
        .collect()
}
