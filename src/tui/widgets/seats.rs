//! A pre-flop spot: the seats and their stacks, the player's cards, and the action so far.

use std::f64::consts::TAU;

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::cards::{self, CardSize};
use super::{draw_lines, take_rows};
use crate::poker::solver::Strategy;
use crate::poker::{Action, Bet, Chips, Move, Seat, Turn};
use crate::text::{capitalised, either, figure, joined};
use crate::training::Quiz;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{self, felt};

const PLATE: (u16, u16) = (8, 3);

fn chips(amount: Chips) -> String {
    figure(amount.big_blinds())
}

pub fn draw(quiz: &Quiz, area: Rect, canvas: &mut Canvas) {
    let turn = quiz.turn();
    let ring = area.centered(Constraint::Max(80), Constraint::Max(28));
    let rail = Block::bordered().border_type(BorderType::Rounded).border_style(felt::MUTED);
    rail.render(ring.inner(Margin::new(PLATE.0 / 2, 1)), &mut canvas.buffer);
    quiz.game.seats().for_each(|seat| plate(seat, &turn, ring, canvas));

    let size = CardSize::largest(2, ring.width, ring.height.saturating_sub(12)).unwrap_or(CardSize::SMALL);
    let mut middle =
        ring.centered(Constraint::Length((2 * size.width + 1).max(24)), Constraint::Length(size.height + 2));
    let price = quiz.spot.facing().map(|_| format!(" · {} to call", chips(turn.to_call()))).unwrap_or_default();
    draw_lines([Line::raw(format!("pot {}{price}", chips(turn.pot()))).centered()], take_rows(&mut middle, 1), canvas);
    let faces = quiz.cards.map_or([None; 2], |cards| cards.cards().map(Some));
    cards::fan(&faces, size, middle.centered_horizontally(Constraint::Length(2 * size.width + 1)), canvas);
}

/// Draws one seat's plate. The player sits at the bottom, and play goes clockwise.
fn plate(seat: Seat, turn: &Turn, ring: Rect, canvas: &mut Canvas) {
    let (player, place) = (turn.spot.seat(), *turn.betting().place(seat));
    let angle = TAU * (f64::from(seat.number()) - f64::from(player.number())) / f64::from(seat.players().get());
    // From a circle out to the rail around it.
    let (across, down) = (-angle.sin(), angle.cos());
    let reach = across.abs().max(down.abs());
    let offset = |direction: f64, room: u16| (f64::from(room) * (1.0 + direction / reach) / 2.0).round() as u16;
    let area = Rect::new(
        ring.x + offset(across, ring.width - PLATE.0),
        ring.y + offset(down, ring.height - PLATE.1),
        PLATE.0,
        PLATE.1,
    );

    let style = match (seat == player, place.has_folded) {
        (true, _) => felt::ACCENT.not_bold(),
        (_, true) => felt::MUTED.dim(),
        _ if turn.spot.versus() == Some(seat) => felt::BAD,
        _ => theme::PLAIN,
    };
    let state = match place.bet {
        _ if place.has_folded => "folded".into(),
        _ if place.is_all_in() => "all-in".into(),
        Chips::NONE => String::new(),
        bet if turn.spot.last_move(seat) == Some(Move::Call) => format!("call {}", chips(bet)),
        bet => format!("bet {}", chips(bet)),
    };
    let mut name =
        Line::from(Span::styled(if seat == player { format!("You {seat}") } else { seat.to_string() }, style.bold()));
    let mut stack = Line::from(Span::styled(chips(if place.is_all_in() { place.bet } else { place.behind }), style));
    if seat.is_button() {
        if seat == player { &mut stack } else { &mut name }
            .extend([Span::raw(" "), Span::styled("(D)", theme::card::BLACK)]);
    }
    for position in area.positions() {
        canvas.buffer[position].set_char(' ').set_style(felt::CLOTH);
    }
    draw_lines([name, stack, Span::styled(state, style).into()].map(Line::centered), area, canvas);
}

/// The hand, the seat and the action so far, in a sentence.
pub fn story(quiz: &Quiz, strategy: Option<&Strategy>) -> Line<'static> {
    let Some(cards) = quiz.cards else { return Line::default() };
    let (turn, player, mut raises) = (quiz.turn(), quiz.spot.seat(), 0);
    let told = |&(seat, bet): &(Seat, Bet)| {
        let (who, ending) = if seat == player { ("you".into(), "") } else { (seat.to_string(), "s") };
        let Bet::RaiseTo(size) = bet else {
            return format!("{who} {}{ending}", if raises == 0 { "limp" } else { "call" });
        };
        let verb = [if quiz.spot.is_limped() { "raise" } else { "open" }, "3-bet", "4-bet"].get(raises).copied();
        raises += 1;
        match verb.filter(|_| size < turn.betting().place(seat).all_in()) {
            Some(verb) => format!("{who} {verb}{ending} to {}", chips(size)),
            None => format!("{who} move{ending} all-in"),
        }
    };
    let action = match (quiz.spot.is_first_in(), player.turn()) {
        (true, 0) => "you are first to act".into(),
        (true, _) => "it is folded to you".into(),
        _ => joined(turn.line.bets.iter().map(told), ", "),
    };
    let rare = if strategy.is_some_and(Strategy::is_rare) { " The solution almost never gets here." } else { "" };
    Line::from(vec![
        Span::raw(format!("{}, {}: {action}.", cards.class(), player.full_name())),
        Span::styled(rare, felt::MUTED),
    ])
}

/// The question that offers the choices: `Fold, call or raise to 9?`
pub fn offer(quiz: &Quiz, choices: &[Action]) -> Line<'static> {
    let turn = quiz.turn();
    let name = |&action: &Action| match turn.raise_to() {
        Some(size) if action == Action::Raise => format!("raise to {}", chips(size)),
        _ => turn.word_for(action).into(),
    };
    Line::styled(format!("{}?", capitalised(&either(&choices.iter().map(name).collect::<Vec<_>>()))), felt::ACCENT)
}
