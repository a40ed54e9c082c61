//! What the table says: what has just happened, and what to do next.

use ratatui::text::{Line, Span};

use super::playback::{Beat, Playback};
use super::state::TableScreen;
use crate::blackjack::{Action, Boxes, Event, Money, Phase, Round, TableFrame};
use crate::text::signed_percent;
use crate::training::blackjack::CountDisplay;
use crate::training::{Engines, Help, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;

pub fn lines(
    screen: &TableScreen,
    glimpse: &TableFrame,
    cx: &Context,
    canvas: &mut Canvas,
) -> Vec<Line<'static>> {
    let table = &cx.session().blackjack.table;
    let aside = |text: &str| vec![Line::styled(text.to_owned(), felt::MUTED)];
    match (&screen.playback, screen.rack, table.round()) {
        (Playback::Dealing(Beat::Riffle(_), _), ..) => aside("The dealer shuffles."),
        (Playback::Dealing(Beat::Gather { .. }, _), ..) => aside("The cards go to the tray."),
        (Playback::Dealing(..) | Playback::Weighing(_), ..) => aside(&happening(glimpse)),
        (Playback::Held(_), ..) => vec![Line::styled("Press Enter to go on.", felt::ACCENT)],
        (Playback::Replay(_), ..) => {
            canvas.help.push(Help::Count);
            vec![Line::from(vec![
                Span::styled("Replay. ", felt::ACCENT),
                Span::raw(happening(glimpse)),
            ])]
        }
        (_, Some(rack), _) => vec![
            Line::from(vec![
                Span::raw("Your bet: "),
                Span::styled(rack.amount().to_string(), felt::ACCENT),
                Span::styled(" · Esc cancels", felt::MUTED),
            ]),
            Line::styled(
                format!("This table takes {}.", table.setup().limits),
                felt::MUTED,
            ),
        ],
        (_, _, Some(round)) if round.phase() != Phase::Over => vec![in_play(round, cx)],
        (_, _, round) => round
            .map(|round| result(round, cx))
            .into_iter()
            .chain([next_round(cx, canvas)])
            .collect(),
    }
}

/// The latest event in words, where the picture alone would not tell it.
fn happening(glimpse: &TableFrame) -> String {
    let who = |seat: usize| {
        if glimpse.felt.boxes[seat].is_own {
            ("You".into(), "")
        } else {
            (format!("Seat {}", seat + 1), "s")
        }
    };
    let played = |seat, action: Action| format!("{} {action}{}.", who(seat).0, who(seat).1);
    match glimpse.last_event {
        Some(Event::Played(place, action)) => played(place.seat, action),
        Some(Event::Dealt(place, _)) => glimpse
            .felt
            .hand(place)
            .last_move
            .map(|action| played(place.seat, action))
            .unwrap_or_default(),
        Some(Event::Forestalled(..)) => "The dealer peeks first.".into(),
        Some(Event::HoleCardTurned(_)) => "The dealer turns the hole card.".into(),
        Some(Event::DealerDrew(_)) if glimpse.felt.dealer.len() > 1 => "The dealer draws.".into(),
        Some(Event::Insured(_)) => "You insure.".into(),
        Some(Event::InsuranceDeclined(_)) => "You decline insurance.".into(),
        Some(Event::InsurancePaid(_, won)) if won > Money::ZERO => {
            format!("The insurance wins {won}.")
        }
        Some(Event::InsurancePaid(_, won)) => format!("The insurance loses {}.", -won),
        _ => String::new(),
    }
}

/// What insurance has won in a round, if any has been settled.
fn insurance(round: &Round) -> Option<Money> {
    round
        .felt()
        .own()
        .filter_map(|own| own.insurance_result)
        .reduce(|sum, won| sum + won)
}

fn in_play(round: &Round, cx: &Context) -> Line<'static> {
    match (round.phase(), insurance(round)) {
        (Phase::Insurance(seat), _) if round.offers_even_money(seat) => {
            Line::styled("Take even money? Press y or n.", felt::ACCENT)
        }
        (Phase::Insurance(_), _) => Line::styled(
            format!("Insure for {}? Press y or n.", round.bet().amount.half()),
            felt::ACCENT,
        ),
        (_, Some(lost)) => Line::raw(format!("No blackjack: the insurance loses {}.", -lost)),
        _ => Line::styled(
            if cx.session().blackjack.new_shoe.is_some() {
                "New game next round."
            } else {
                ""
            },
            felt::MUTED,
        ),
    }
}

fn result(round: &Round, cx: &Context) -> Line<'static> {
    let net = round.net().unwrap_or_default();
    let (text, style) = match net.cmp(&Money::ZERO) {
        _ if round.bet().boxes == Boxes::NONE => ("You sat out".into(), felt::MUTED),
        std::cmp::Ordering::Greater => (format!("You win {net}"), felt::GOOD),
        std::cmp::Ordering::Equal => ("You break even".into(), felt::ACCENT),
        std::cmp::Ordering::Less => (format!("You lose {}", -net), felt::BAD),
    };
    let insured = insurance(round)
        .map(|result| format!(", with insurance {result:+}"))
        .unwrap_or_default();
    let shuffle = if insured.is_empty() && cx.session().blackjack.starts_a_shoe() {
        " A shuffle is next."
    } else {
        ""
    };
    Line::from(vec![
        Span::styled(format!("{text}{insured}."), style.bold()),
        Span::styled(shuffle, felt::MUTED),
    ])
}

fn next_round(cx: &Context, canvas: &mut Canvas) -> Line<'static> {
    let (session, settings) = (cx.session(), &cx.session().settings);
    let Some(bet) = session.blackjack.table.next_bet() else {
        return Line::styled(
            format!(
                "{} chips. Press b to buy {} more.",
                if session.blackjack.table.bankroll() == Money::ZERO {
                    "Out of"
                } else {
                    "Too few"
                },
                session.blackjack.table.setup().buy_in
            ),
            felt::ACCENT,
        );
    };
    // The edge would give a hidden count away.
    let shows_edge =
        settings.hints != Hints::Off && settings.counting.display != CountDisplay::Hidden;
    canvas.help.extend(shows_edge.then_some(Help::Count));
    let edge = match cx
        .results
        .edge(
            session.blackjack.chosen_rules(),
            session.blackjack.next_shoe(),
        )
        .filter(|_| shows_edge)
    {
        Some(Ok(edge))
            if session.blackjack.new_shoe.is_some() || !session.blackjack.table.is_nearly_dry() =>
        {
            Span::styled(
                format!(" · edge {}", signed_percent(edge, 2)),
                if edge > 0.0 { felt::GOOD } else { felt::MUTED },
            )
        }
        Some(_) => Span::styled(" · thin shoe", felt::MUTED),
        None => Span::default(),
    };
    let offer = match (settings.counting.display, settings.hints) {
        (CountDisplay::Shown, Hints::Always) if bet.boxes == Boxes::NONE => {
            format!(" sits out, ramp {}", session.advised_bet().1)
        }
        (CountDisplay::Shown, Hints::Always) => {
            format!(" bets {bet}, ramp {}", session.advised_bet().1)
        }
        _ if bet.boxes == Boxes::NONE => " sits out".into(),
        _ => format!(" deals for {bet}"),
    };
    Line::from(vec![
        Span::styled("Enter", felt::ACCENT),
        Span::raw(offer),
        edge,
    ])
}
