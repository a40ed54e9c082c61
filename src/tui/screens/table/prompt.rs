//! The messages under the table: what has just happened, and what to do next.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use super::playback::{DealStep, Playback};
use super::state::TableScreen;
use crate::blackjack::{
    Action, Bet, Boxes, Event, Limits, Money, Phase, Round, Rules, Table, TableFrame,
};
use crate::text::signed_percent;
use crate::training::blackjack::CountDisplay;
use crate::training::{Engines, Help, Hints, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;

/// Returns the messages, and notes on the canvas whether they give the count away.
pub fn lines(
    screen: &TableScreen,
    frame: &TableFrame,
    cx: &Context,
    canvas: &mut Canvas,
) -> Vec<Line<'static>> {
    let line = match &screen.playback {
        Playback::Idle => return idle_lines(screen, cx, canvas),
        Playback::Dealing { step, .. } => Line::styled(describe_step(step, frame), felt::MUTED),
        Playback::AwaitingVerdict { .. } => Line::styled(describe_last_event(frame), felt::MUTED),
        Playback::PausedOnMistake { .. } => Line::styled("Press Enter to go on.", felt::ACCENT),
        Playback::Replay { .. } => {
            canvas.help.push(Help::Count);
            Line::from(vec![
                Span::styled("Replay. ", felt::ACCENT),
                Span::raw(describe_last_event(frame)),
            ])
        }
    };
    vec![line]
}

fn idle_lines(screen: &TableScreen, cx: &Context, canvas: &mut Canvas) -> Vec<Line<'static>> {
    let table = &cx.session().blackjack.table;
    if let Some(builder) = screen.bet_builder {
        return bet_builder_lines(builder.amount(), table.setup().limits);
    }

    match table.round() {
        Some(round) if round.phase() != Phase::Over => vec![round_in_play_line(round, cx)],
        Some(round) => vec![result_line(round, cx), next_round_line(cx, canvas)],
        None => vec![next_round_line(cx, canvas)],
    }
}

fn bet_builder_lines(amount: Money, limits: Limits) -> Vec<Line<'static>> {
    vec![
        Line::from(vec![
            Span::raw("Your bet: "),
            Span::styled(amount.to_string(), felt::ACCENT),
            Span::styled(" · Esc cancels", felt::MUTED),
        ]),
        Line::styled(format!("This table takes {limits}."), felt::MUTED),
    ]
}

fn describe_step(step: &DealStep, frame: &TableFrame) -> String {
    match step {
        DealStep::Gather { .. } => "The cards go to the tray.".into(),
        DealStep::Shuffle { .. } => "The dealer shuffles.".into(),
        DealStep::Events { .. } => describe_last_event(frame),
    }
}

/// Describes the latest event. The text is empty where the picture alone makes it plain.
fn describe_last_event(frame: &TableFrame) -> String {
    let Some(event) = frame.last_event else {
        return String::new();
    };

    match event {
        Event::Played(index, action) => describe_action(frame, index.seat, action),
        Event::Dealt(index, _) => match frame.felt.hand(index).last_action {
            Some(action) => describe_action(frame, index.seat, action),
            None => String::new(),
        },
        Event::PreemptedByBlackjack(..) => "The dealer peeks first.".into(),
        Event::HoleCardTurned(_) => "The dealer turns the hole card.".into(),
        Event::DealerDrew(_) if frame.felt.dealer.len() > 1 => "The dealer draws.".into(),
        Event::Insured(_) => "You insure.".into(),
        Event::InsuranceDeclined(_) => "You decline insurance.".into(),
        Event::InsurancePaid(_, won) if won > Money::ZERO => format!("The insurance wins {won}."),
        Event::InsurancePaid(_, won) => format!("The insurance loses {}.", -won),
        _ => String::new(),
    }
}

fn describe_action(frame: &TableFrame, seat: usize, action: Action) -> String {
    if frame.felt.boxes[seat].is_own {
        format!("You {action}.")
    } else {
        format!("Seat {} {action}s.", seat + 1)
    }
}

/// Returns the player's net win on insurance in a round, if any has been settled.
fn insurance_result(round: &Round) -> Option<Money> {
    round
        .felt()
        .own_boxes()
        .filter_map(|betting_box| betting_box.insurance_result)
        .reduce(|sum, won| sum + won)
}

fn round_in_play_line(round: &Round, cx: &Context) -> Line<'static> {
    if let Phase::Insurance(seat) = round.phase() {
        let offer = if round.offers_even_money(seat) {
            "Take even money?".into()
        } else {
            format!("Insure for {}?", Rules::insurance_stake(round.bet().amount))
        };
        return Line::styled(format!("{offer} Press y or n."), felt::ACCENT);
    }

    if let Some(won) = insurance_result(round) {
        return Line::raw(format!("No blackjack: the insurance loses {}.", -won));
    }

    let note = if cx.session().blackjack.new_shoe.is_some() {
        "New game next round."
    } else {
        ""
    };
    Line::styled(note, felt::MUTED)
}

fn result_line(round: &Round, cx: &Context) -> Line<'static> {
    let net = round.net().unwrap_or_default();
    let (result, style) = if round.bet().boxes == Boxes::NONE {
        ("You sat out".into(), felt::MUTED)
    } else {
        match net.cmp(&Money::ZERO) {
            Ordering::Greater => (format!("You win {net}"), felt::GOOD),
            Ordering::Equal => ("You break even".into(), felt::ACCENT),
            Ordering::Less => (format!("You lose {}", -net), felt::BAD),
        }
    };

    if let Some(won) = insurance_result(round) {
        let text = format!("{result}, with insurance {won:+}.");
        return Line::from(Span::styled(text, style.bold()));
    }

    let mut line = Line::from(Span::styled(format!("{result}."), style.bold()));
    if cx.session().blackjack.starts_a_shoe() {
        line.push_span(Span::styled(" A shuffle is next.", felt::MUTED));
    }
    line
}

/// Returns the line that offers the next round, or a rebuy if the player cannot afford one.
fn next_round_line(cx: &Context, canvas: &mut Canvas) -> Line<'static> {
    let session = cx.session();
    let table = &session.blackjack.table;
    let Some(bet) = table.next_bet() else {
        return rebuy_line(table);
    };

    let mut line = Line::from(vec![
        Span::styled("Enter", felt::ACCENT),
        Span::raw(describe_next_bet(bet, session)),
    ]);

    // The edge would give a hidden count away.
    let settings = &session.settings;
    if settings.hints != Hints::Off && settings.counting.display != CountDisplay::Hidden {
        canvas.help.push(Help::Count);
        line.push_span(edge_label(cx));
    }
    line
}

fn rebuy_line(table: &Table) -> Line<'static> {
    let shortage = if table.bankroll() == Money::ZERO {
        "Out of"
    } else {
        "Too few"
    };
    let buy_in = table.setup().buy_in;
    Line::styled(
        format!("{shortage} chips. Press b to buy {buy_in} more."),
        felt::ACCENT,
    )
}

/// Says what Enter does, and what the ramp bets if both the count and the hints are showing.
fn describe_next_bet(bet: Bet, session: &Session) -> String {
    let settings = &session.settings;
    let shows_ramp =
        settings.counting.display == CountDisplay::Shown && settings.hints == Hints::Always;

    let mut text = if bet.boxes == Boxes::NONE {
        " sits out".into()
    } else if shows_ramp {
        format!(" bets {bet}")
    } else {
        format!(" deals for {bet}")
    };

    if shows_ramp {
        let (_, ramp_bet) = session.advised_bet();
        text += &format!(", ramp {ramp_bet}");
    }
    text
}

/// Returns the player's edge in the next round. The span is empty until that has been computed.
fn edge_label(cx: &Context) -> Span<'static> {
    let blackjack = &cx.session().blackjack;
    let Some(result) = cx
        .results
        .edge(blackjack.chosen_rules(), blackjack.next_shoe())
    else {
        return Span::default();
    };

    let has_enough_cards = blackjack.new_shoe.is_some() || !blackjack.table.is_shoe_nearly_empty();
    if let Ok(edge) = result
        && has_enough_cards
    {
        let style = if edge > 0.0 { felt::GOOD } else { felt::MUTED };
        Span::styled(format!(" · edge {}", signed_percent(edge, 2)), style)
    } else {
        Span::styled(" · thin shoe", felt::MUTED)
    }
}
