//! The player's own hands, side by side, and laid out so that all of them always show.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::blackjack::{Action, BettingBox, Hand, HandIndex, Money, Outcome, TableFrame};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{self, chips, draw_lines, take_rows};

/// The rows of a betting circle.
pub const CIRCLE: u16 = 3;
/// The columns that a hand's words and its circle need.
const NARROWEST: u16 = 9;

struct Own<'a> {
    seat: &'a BettingBox,
    hand: &'a Hand,
    is_in_play: bool,
}

pub fn draw(
    glimpse: &TableFrame,
    largest: CardSize,
    is_gathered: bool,
    area: Rect,
    canvas: &mut Canvas,
) {
    let felt = &glimpse.felt;
    let mut places = Vec::from_iter(felt.places().filter(|place| felt.boxes[place.seat].is_own));
    // The first box is on the right, as it is in the arc of seats.
    places.sort_by_key(|place| Reverse(place.seat));
    let own = |place: HandIndex| Own {
        seat: &felt.boxes[place.seat],
        hand: felt.hand(place),
        is_in_play: glimpse.in_play == Some(place),
    };
    let hands: Vec<Own<'_>> = places.into_iter().map(own).collect();
    if hands.is_empty() {
        return widgets::draw_lines(
            [
                Line::default(),
                Line::styled("You sit this one out.", felt::MUTED).centered(),
            ],
            area,
            canvas,
        );
    }
    let needs = |size: CardSize| {
        hands
            .iter()
            .map(move |own| width(own.hand, size, CardSize::narrowest).max(NARROWEST))
    };
    let fits = |&size: &CardSize| {
        size.height <= largest.height
            && needs(size).map(|width| width + 1).sum::<u16>() <= area.width + 1
    };
    let Some(size) = [CardSize::HUGE, CardSize::LARGE, CardSize::SMALL]
        .into_iter()
        .find(fits)
    else {
        return in_lines(&hands, area, canvas);
    };
    let spare =
        (area.width + 1 - needs(size).map(|width| width + 1).sum::<u16>()) / hands.len() as u16;
    let columns = Layout::horizontal(needs(size).map(|width| Constraint::Length(width + spare)))
        .spacing(1)
        .flex(Flex::Center)
        .split(area);
    let has_circle = area.height >= largest.height + 1 + CIRCLE;
    for (own, mut column) in hands.iter().zip(columns.iter().copied()) {
        let caption = own
            .caption(hands.len() == 1, !has_circle, column.width)
            .centered();
        draw_lines(
            (!is_gathered).then_some(caption),
            take_rows(&mut column, 1),
            canvas,
        );
        lay(
            own.hand,
            size,
            is_gathered,
            take_rows(&mut column, size.height),
            canvas,
        );
        if has_circle {
            circle(own.hand, take_rows(&mut column, CIRCLE), canvas);
        }
    }
}

pub fn is_doubled(hand: &Hand) -> bool {
    hand.last_move == Some(Action::Double) && hand.cards.len() == 3
}

/// The columns that a hand takes. It has room for two cards from the start, so that the first does not move.
fn width(hand: &Hand, size: CardSize, spread: fn(CardSize, usize) -> u16) -> u16 {
    if is_doubled(hand) {
        size.narrowest(3) + size.across().width - size.width
    } else {
        spread(size, hand.cards.len().max(2))
    }
}

/// Draws a hand's cards in the middle of some room.
pub fn lay(hand: &Hand, size: CardSize, is_face_down: bool, area: Rect, canvas: &mut Canvas) {
    let faces: Vec<_> = hand
        .cards
        .iter()
        .map(|&card| (!is_face_down).then_some(card))
        .collect();
    let area = area.centered_horizontally(Constraint::Max(width(hand, size, CardSize::widest)));
    if is_doubled(hand) {
        cards::doubled(&faces, size, area, canvas)
    } else {
        cards::fan(&faces, size, area, canvas)
    }
}

/// The chips that lie by a hand: its stake, and then what the dealer leaves there.
pub fn chips_on(hand: &Hand) -> Money {
    hand.stake + hand.result.map(|(_, won)| won).unwrap_or_default()
}

fn circle(hand: &Hand, area: Rect, canvas: &mut Canvas) {
    let chips = chips::stack(chips_on(hand), area.width - 2);
    let label =
        result(hand).unwrap_or_else(|| Span::styled(format!("bet {}", hand.stake), felt::MUTED));
    let area = area.centered_horizontally(Constraint::Max(
        chips.width().max(label.width()).max(6) as u16 + 4,
    ));
    let rim = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(felt::MUTED);
    let inner = widgets::inside(rim.title_bottom(Line::from(label).centered()), area, canvas);
    draw_lines([chips.centered()], inner, canvas);
}

const fn style_of(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Blackjack | Outcome::Win => felt::GOOD,
        Outcome::Push => felt::ACCENT,
        Outcome::Loss | Outcome::Bust | Outcome::Surrender => felt::BAD,
    }
}

fn result(hand: &Hand) -> Option<Span<'static>> {
    let (outcome, won) = hand.result?;
    let text = match outcome {
        Outcome::Blackjack | Outcome::Win => format!("won {won}"),
        Outcome::Push => "push".into(),
        Outcome::Loss | Outcome::Bust | Outcome::Surrender => format!("lost {}", -won),
    };
    Some(Span::styled(text, style_of(outcome)))
}

/// A hand in the fewest words: whether it is in play, its total, and how it did.
pub fn brief(seat: &BettingBox, hand: &Hand, is_in_play: bool) -> Line<'static> {
    let total = match hand.cards.len() {
        ..2 => String::new(),
        _ if seat.has_blackjack() => "BJ".into(),
        _ => hand.total().best().to_string(),
    };
    let outcome = hand.result.map(|(outcome, _)| outcome);
    let word = |outcome| {
        Span::styled(
            [" wins", " wins", " push", " loses", " bust", " quits"][outcome as usize],
            style_of(outcome),
        )
    };
    let mark = Span::styled(if is_in_play { "▸" } else { "" }, felt::ACCENT);
    [
        mark,
        Span::styled(total, outcome.map_or(theme::PLAIN, style_of)),
    ]
    .into_iter()
    .chain(outcome.map(word))
    .collect()
}

impl Own<'_> {
    /// The hand's total, and what it won unless a circle says that.
    fn caption(&self, is_only: bool, with_result: bool, width: u16) -> Line<'static> {
        let total = self.hand.total();
        let standing = match total.best() {
            _ if self.hand.cards.len() < 2 => String::new(),
            _ if self.seat.has_blackjack() => "blackjack".into(),
            points @ 22.. => format!("{points} bust"),
            21 => "21".into(),
            _ => total.to_string(),
        };
        let mut line = match (is_only, self.is_in_play) {
            (true, _) if self.seat.has_blackjack() => {
                Span::styled("Blackjack", theme::STRONG).into()
            }
            (true, _) => Line::from(vec![
                Span::styled("You ", theme::STRONG),
                Span::raw(standing),
            ]),
            (_, true) => Span::styled(format!("▸ {standing}"), felt::ACCENT).into(),
            (_, false) => Line::raw(standing),
        };
        line.extend(
            result(self.hand)
                .filter(|_| with_result)
                .into_iter()
                .flat_map(|result| [Span::raw(", "), result]),
        );
        if line.width() <= width.into() {
            line
        } else {
            brief(self.seat, self.hand, self.is_in_play)
        }
    }
}

/// Writes hands that are too many or too long to be drawn, one to a line, in two columns if need be.
fn in_lines(hands: &[Own<'_>], area: Rect, canvas: &mut Canvas) {
    let parts = hands.chunks(area.height.max(1).into());
    let columns = Layout::horizontal(vec![Constraint::Fill(1); parts.len()]).split(area);
    for (hands, &column) in parts.zip(columns.iter()) {
        let room = if column.width >= 40 { 18 } else { 9 };
        let line = |own: &Own<'_>| {
            let mut line = own.caption(false, true, room);
            line.push_span(" ".repeat(usize::from(room + 1).saturating_sub(line.width())));
            line.extend(cards::fitted(
                &own.hand.cards,
                column.width.saturating_sub(room + 1),
            ));
            line
        };
        draw_lines(hands.iter().map(line), column, canvas);
    }
}
