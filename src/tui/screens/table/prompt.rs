//! What the table says under the cards: what has just happened, and the buttons for what comes next.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use super::playback::{DealStep, Playback};
use super::state::TableScreen;
use crate::blackjack::{Action, Bet, Boxes, Event, Money, Phase, Round, Rules, TableFrame};
use crate::text::signed_percent;
use crate::training::blackjack::CountDisplay;
use crate::training::{Engines, Help, Hints, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Shortcut;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::buttons::{self, Button};

#[derive(Default)]
pub struct Prompt {
    pub message: Line<'static>,
    pub buttons: Vec<Button>,
}

impl Prompt {
    /// Returns the prompt for this moment, and notes on the canvas whether it gives the count away.
    pub fn new(
        screen: &TableScreen,
        frame: &TableFrame,
        cx: &Context,
        canvas: &mut Canvas,
    ) -> Self {
        let message = match &screen.playback {
            Playback::Idle => return Self::while_idle(screen, cx),
            Playback::PausedOnMistake { .. } => {
                return Self {
                    message: Line::default(),
                    buttons: vec![Button::enter("go on")],
                };
            }
            Playback::Dealing { step, .. } => Line::styled(describe_step(step, frame), felt::MUTED),
            Playback::AwaitingVerdict { .. } => {
                Line::styled(describe_last_event(frame), felt::MUTED)
            }
            Playback::Replay { .. } => {
                canvas.help.push(Help::Count);
                Line::from(vec![
                    Span::styled("Replay. ", felt::ACCENT),
                    Span::raw(describe_last_event(frame)),
                ])
            }
        };
        Self {
            message,
            buttons: Vec::new(),
        }
    }

    fn while_idle(screen: &TableScreen, cx: &Context) -> Self {
        let table = &cx.session().blackjack.table;
        if let Some(builder) = screen.bet_builder {
            let limits = table.setup().limits;
            return Self {
                message: Line::raw(format!("This table takes bets from {limits}.")),
                buttons: vec![Button::enter(&format!("bet {}", builder.amount()))],
            };
        }

        let message = match table.round() {
            Some(round) if round.phase() != Phase::Over => return Self::for_decision(round, cx),
            Some(round) => result_line(round, cx),
            None => Line::default(),
        };
        let button = match table.next_bet() {
            Some(bet) => Button::enter(&describe_next_bet(bet, cx.session())),
            None => Button::plain(
                Shortcut::Bet,
                &format!("buy {} more chips", table.setup().buy_in),
            ),
        };
        Self {
            message,
            buttons: vec![button],
        }
    }

    fn for_decision(round: &Round, cx: &Context) -> Self {
        let blackjack = &cx.session().blackjack;
        if let Phase::Insurance(seat) = round.phase() {
            let offer = if round.offers_even_money(seat) {
                "take even money".into()
            } else {
                format!("insure for {}", Rules::insurance_stake(round.bet().amount))
            };
            let mut message = Line::styled("The dealer offers insurance.", felt::ACCENT);
            message.extend(time_left(cx));
            return Self {
                message,
                buttons: buttons::for_insurance(&offer),
            };
        }
        let Some(view) = blackjack.table.view() else {
            return Self::default();
        };

        let is_first_move = round.moves().next().is_none();
        let mut message = if let Some(won) = insurance_result(round) {
            Line::raw(format!("No blackjack: the insurance loses {}.", -won))
        } else if let Some(won) = side_bet_result(round)
            && is_first_move
        {
            Line::raw(describe_side_bet(won))
        } else if blackjack.new_shoe.is_some() {
            Line::styled("The new game begins next round.", felt::MUTED)
        } else {
            Line::styled("What do you do?", felt::ACCENT)
        };
        message.extend(time_left(cx));
        Self {
            message,
            buttons: buttons::for_hand(&view.position),
        }
    }
}

/// Returns the whole seconds that are left for the decision, if it has a time limit.
fn time_left(cx: &Context) -> Option<Span<'static>> {
    let left = cx.practice.time_left_to_move(cx.now.date)?;
    Some(Span::styled(
        format!(" {} s", left.as_secs_f64().ceil()),
        felt::MUTED,
    ))
}

fn describe_side_bet(won: Money) -> String {
    if won > Money::ZERO {
        format!("Your side bet wins {won}.")
    } else {
        format!("Your side bet loses {}.", -won)
    }
}

fn side_bet_result(round: &Round) -> Option<Money> {
    round.felt().own_boxes().next()?.side_bet_result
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
        Event::TurnedOver(index, _) => format!("Seat {} shows its cards.", index.seat + 1),
        Event::SideBetPaid(_, won) => describe_side_bet(won),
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

/// Returns whether the player took even money on every box that they played.
fn took_even_money(round: &Round) -> bool {
    let mut has_own_box = false;
    for (seat, betting_box) in round.felt().boxes.iter().enumerate() {
        if betting_box.is_own {
            if betting_box.insurance_result.is_none() || !round.offers_even_money(seat) {
                return false;
            }
            has_own_box = true;
        }
    }
    has_own_box
}

/// Returns the round's result as a banner.
fn result_line(round: &Round, cx: &Context) -> Line<'static> {
    let net = round.net().unwrap_or_default();
    let (result, colour) = if round.bet().boxes == Boxes::NONE {
        ("You sat out".into(), theme::GREY)
    } else {
        match net.cmp(&Money::ZERO) {
            Ordering::Greater => (format!("You win {net}"), theme::GREEN),
            Ordering::Equal => ("You break even".into(), theme::YELLOW),
            Ordering::Less => (format!("You lose {}", -net), theme::RED),
        }
    };

    let mut line = Line::from(Span::styled(
        format!(" {result} "),
        theme::tile(colour).bold(),
    ));
    if took_even_money(round) {
        line.push_span(" with even money");
    } else if let Some(won) = insurance_result(round) {
        line.push_span(format!(" with insurance {won:+}"));
    } else if let Some(won) = side_bet_result(round) {
        line.push_span(format!(" with the side bet {won:+}"));
    } else if cx.session().blackjack.starts_a_shoe() {
        line.push_span(Span::styled(" A shuffle is next.", felt::MUTED));
    }
    line
}

/// Says what Enter does, and what the ramp bets if both the count and the hints are showing.
fn describe_next_bet(bet: Bet, session: &Session) -> String {
    let mut text = if bet.boxes == Boxes::NONE {
        "sit out".into()
    } else {
        format!("deal for {bet}")
    };

    let setup = session.blackjack.table.setup();
    if setup.side_bet.is_some() && bet.boxes != Boxes::NONE {
        text += &format!(" + {}", setup.limits.min());
    }

    let settings = &session.settings;
    if settings.counting.display == CountDisplay::Shown && settings.hints == Hints::Always {
        let (_, ramp_bet) = session.advised_bet();
        text += &format!(" (ramp: {ramp_bet})");
    }
    text
}

/// Returns the player's edge in the next round, once that has been computed.
pub fn bet_note(cx: &Context, canvas: &mut Canvas) -> Option<Line<'static>> {
    let Session {
        settings,
        blackjack,
        ..
    } = cx.session();
    if !settings.shows_edge() {
        return None;
    }
    canvas.help.push(Help::Count);

    let result = cx
        .results
        .edge(blackjack.chosen_rules(), blackjack.next_shoe())?;
    let has_enough_cards = blackjack.new_shoe.is_some() || !blackjack.table.is_shoe_nearly_empty();
    if let Ok(edge) = result
        && has_enough_cards
    {
        let style = if edge > 0.0 { felt::GOOD } else { felt::MUTED };
        Some(Line::styled(
            format!("Your edge next round is {}.", signed_percent(edge, 2)),
            style,
        ))
    } else {
        Some(Line::styled(
            "Too few cards are left to find the edge.",
            felt::MUTED,
        ))
    }
}
