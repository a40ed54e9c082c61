//! The arc of boxes where others play. The first to act sits at the dealer's left, which is the top right.

use super::hands::{self, brief};
use crate::blackjack::{BettingBox, Felt, Hand, HandIndex, TableFrame};
use crate::cards::Card;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::felt;
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{chips, draw_lines, draw_prose, take_last_rows, take_rows};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

/// The rows of a seat whose cards are written, and of one whose cards are drawn. The second needs a table this wide.
pub const SHORT: u16 = 2;
pub const TALL: u16 = 6;
pub const WIDE: u16 = 60;

/// How many rows of seats the arc has. The player alone needs none.
pub fn tiers(felt: &Felt) -> u16 {
    if felt.boxes.iter().all(|seat| seat.is_own) {
        0
    } else {
        (felt.boxes.len() as u16 / 2).max(1)
    }
}

pub fn draw(glimpse: &TableFrame, is_gathered: bool, area: Rect, canvas: &mut Canvas) {
    let (boxes, tiers) = (&glimpse.felt.boxes, usize::from(tiers(&glimpse.felt)));
    let rows = Layout::vertical(vec![Constraint::Fill(1); tiers]).split(area);
    for (seat, own) in boxes.iter().enumerate().filter(|_| tiers > 0) {
        let from_end = boxes.len() - 1 - seat;
        let [left, middle, right] = Layout::horizontal([Constraint::Fill(1); 3])
            .areas(rows[seat.min(from_end).min(tiers - 1)]);
        let place = [right, middle, left][(seat.cmp(&from_end) as i8 + 1) as usize];
        let playing = glimpse.in_play.filter(|place| place.seat == seat);
        match (own.is_own, is_gathered) {
            (true, _) => own_circle(own, place, canvas),
            (false, false) => other(own, playing, place, canvas),
            (false, true) => {}
        }
    }
}

/// The player's cards are drawn large below, so their place in the arc has only their chips.
fn own_circle(own: &BettingBox, mut area: Rect, canvas: &mut Canvas) {
    let chips = chips::stack(own.hands.iter().map(hands::chips_on).sum(), area.width - 1);
    let name = Line::styled(format!("▾ You, {}", own.stakes()), felt::ACCENT);
    draw_lines(
        [name.centered(), chips.centered()],
        take_last_rows(&mut area, SHORT),
        canvas,
    );
}

fn other(seat: &BettingBox, playing: Option<HandIndex>, mut area: Rect, canvas: &mut Canvas) {
    let caption = |number: usize, hand: &Hand| {
        brief(
            seat,
            hand,
            playing.is_some_and(|place| place.hand == number),
        )
    };
    let (width, is_tall) = (area.width - 1, area.height >= TALL);
    match &seat.hands[..] {
        [hand] => {
            if is_tall && CardSize::SMALL.fits(hand.cards.len() + 1, width) {
                hands::lay(
                    hand,
                    CardSize::SMALL,
                    false,
                    take_rows(&mut area, CardSize::SMALL.height),
                    canvas,
                );
            } else {
                draw_lines(
                    [cards::fitted(&hand.cards, width).centered()],
                    take_rows(&mut area, 1),
                    canvas,
                );
            }
            let mut caption = caption(0, hand);
            if hand.result.is_none() {
                caption.push_span(" ");
                caption.extend(chips::stack(
                    hand.stake,
                    width.saturating_sub(caption.width() as u16),
                ));
            } else if hands::is_doubled(hand) {
                caption.push_span(Span::styled(" x2", felt::MUTED));
            }
            draw_lines([caption.centered()], area, canvas);
        }
        hands
            if hands.len() <= area.height.into()
                && hands
                    .iter()
                    .all(|hand| hand.cards.len() + 5 <= width.into()) =>
        {
            let row = |(number, hand): (usize, &Hand)| {
                let caption = Line::from_iter(
                    [Span::styled("=", felt::MUTED)]
                        .into_iter()
                        .chain(caption(number, hand).into_iter().take(2)),
                );
                let cards =
                    cards::fitted(&hand.cards, width.saturating_sub(caption.width() as u16));
                Line::from_iter(cards.into_iter().chain(caption)).centered()
            };
            draw_lines(hands.iter().enumerate().map(row), area, canvas);
        }
        hands => {
            let spaced = |hands| {
                parted(hands, |cards| {
                    cards::fitted(cards, 2 * cards.len() as u16 + 1)
                })
            };
            let rows: Vec<_> = hands
                .chunks(hands.len().div_ceil(area.height.max(1).into()))
                .map(spaced)
                .collect();
            if rows.iter().all(|row| row.width() <= area.width.into()) {
                draw_lines(rows.into_iter().map(Line::centered), area, canvas);
            } else {
                draw_prose(parted(hands, cards::tight), area, canvas);
            }
        }
    }
}

/// The cards of split hands on one line, with a stroke between the hands.
fn parted(hands: &[Hand], write: impl Fn(&[Card]) -> Line<'static>) -> Line<'static> {
    hands
        .iter()
        .flat_map(|hand| {
            [Span::styled("/", felt::MUTED)]
                .into_iter()
                .chain(write(&hand.cards))
        })
        .skip(1)
        .collect()
}
