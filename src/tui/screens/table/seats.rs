//! The arc of seats, which shows when others play at the table.
//!
//! The first to act sits at the dealer's left, which is the top right of the screen. The seats run
//! down the right side, through the middle, and up the left side.

use std::cmp::Ordering;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::hands::{self, Totals};
use crate::blackjack::{BettingBox, Felt, Hand, TableFrame};
use crate::cards::Card;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::felt;
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{chips, draw_lines, draw_wrapped, take_last_rows, take_rows};

/// The height of a seat whose cards are written as text.
pub const SHORT_HEIGHT: u16 = 2;
/// The height of a seat whose cards are drawn.
pub const TALL_HEIGHT: u16 = 6;
/// The narrowest table that has room for tall seats.
pub const MIN_WIDTH_FOR_TALL: u16 = 60;
/// The columns that a split hand on its own line needs besides one for each card.
const SPLIT_TOTAL_WIDTH: usize = 5;

/// Returns how many rows of seats the arc has. It has none if the player is alone.
pub fn row_count(felt: &Felt) -> u16 {
    if felt.boxes.iter().all(|seat| seat.is_own) {
        0
    } else {
        (felt.boxes.len() as u16 / 2).max(1)
    }
}

/// Draws the arc. The other players' seats are empty while the cards are being gathered.
pub fn draw(
    frame: &TableFrame,
    totals: Totals,
    is_gathering: bool,
    area: Rect,
    canvas: &mut Canvas,
) {
    let row_count = usize::from(row_count(&frame.felt));
    if row_count == 0 {
        return;
    }
    let rows = Layout::vertical(vec![Constraint::Fill(1); row_count]).split(area);

    let boxes = &frame.felt.boxes;
    for (index, betting_box) in boxes.iter().enumerate() {
        let is_split = !betting_box.is_own && betting_box.hands.len() > 1;
        let area = seat_area(index, boxes.len(), is_split, &rows);
        if betting_box.is_own {
            draw_own_seat(betting_box, area, canvas);
        } else if !is_gathering {
            let in_play = frame.in_play.filter(|in_play| in_play.seat == index);
            let seat = OtherSeat {
                number: index + 1,
                betting_box,
                hand_in_play: in_play.map(|in_play| in_play.hand),
                totals,
            };
            seat.draw(area, canvas);
            cards::grey_out(area, canvas);
        }
    }
}

/// Returns a third of a row. Split hands take half of it where the middle is free.
fn seat_area(index: usize, seat_count: usize, is_split: bool, rows: &[Rect]) -> Rect {
    let index_from_end = seat_count - 1 - index;
    let row = index.min(index_from_end).min(rows.len() - 1);
    let has_dealer_caption = row == 0;
    let has_middle_seat = row + 1 == rows.len() && seat_count % 2 == 1;

    let middle_share = if is_split && !has_dealer_caption && !has_middle_seat {
        0
    } else {
        1
    };
    let shares = [1, middle_share, 1].map(Constraint::Fill);
    let [left, middle, right] = Layout::horizontal(shares).areas(rows[row]);

    match index.cmp(&index_from_end) {
        Ordering::Less => right,
        Ordering::Equal => middle,
        Ordering::Greater => left,
    }
}

/// Draws only the player's chips, since their cards are drawn large under the arc.
fn draw_own_seat(betting_box: &BettingBox, mut area: Rect, canvas: &mut Canvas) {
    let amount = betting_box.hands.iter().map(hands::chips_on).sum();
    let chips = chips::stack(amount, area.width - 1);
    let name = Line::styled(format!("▾ You, {}", betting_box.stakes()), felt::ACCENT);

    let area = take_last_rows(&mut area, SHORT_HEIGHT);
    draw_lines([name.centered(), chips.centered()], area, canvas);
}

/// Another player's seat.
struct OtherSeat<'a> {
    number: usize,
    betting_box: &'a BettingBox,
    /// The index of the hand in play, if it is one of this seat's.
    hand_in_play: Option<usize>,
    totals: Totals,
}

impl OtherSeat<'_> {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let hands = &self.betting_box.hands[..];
        // One column parts a seat from its neighbour.
        let width = area.width - 1;
        let fits_on_a_line = |hand: &Hand| hand.cards.len() + SPLIT_TOTAL_WIDTH <= width.into();

        if let [hand] = hands {
            self.draw_single_hand(hand, width, area, canvas);
        } else if hands.len() <= area.height.into() && hands.iter().all(fits_on_a_line) {
            let lines = hands
                .iter()
                .enumerate()
                .map(|(index, hand)| self.split_hand_line(index, hand, width));
            draw_lines(lines, area, canvas);
        } else {
            draw_crowded_hands(hands, area, canvas);
        }
    }

    fn draw_single_hand(&self, hand: &Hand, width: u16, mut area: Rect, canvas: &mut Canvas) {
        let size = CardSize::SMALL;
        if area.height >= TALL_HEIGHT && size.fits(hand.face_down + hand.cards.len() + 1, width) {
            hands::draw_cards(hand, size, false, take_rows(&mut area, size.height), canvas);
        } else {
            let written = written_hand(hand, width).centered();
            draw_lines([written], take_rows(&mut area, 1), canvas);
        }

        let is_in_play = self.hand_in_play == Some(0);
        let mut caption = hands::short_caption(self.betting_box, hand, is_in_play, self.totals);
        let separator = if self.totals.are_given_for(hand) {
            ": "
        } else {
            ""
        };
        let name = Span::styled(format!("Seat {}{separator}", self.number), felt::MUTED);
        if name.width() + caption.width() <= width.into() {
            caption.spans.insert(0, name);
        }
        draw_lines([caption.centered()], area, canvas);
    }

    /// Returns a split hand's cards followed by its total: `8 3 9=20`.
    fn split_hand_line(&self, index: usize, hand: &Hand, width: u16) -> Line<'static> {
        let is_in_play = self.hand_in_play == Some(index);
        let equals = if self.totals.are_given_for(hand) {
            "="
        } else {
            ""
        };
        let mut total = Line::from(Span::styled(equals, felt::MUTED));
        total.extend(hands::marked_total(
            self.betting_box,
            hand,
            is_in_play,
            self.totals,
        ));

        let mut line = cards::fitted(&hand.cards, width.saturating_sub(total.width() as u16));
        line.extend(total);
        line.centered()
    }
}

/// Writes a hand's cards, after a back for each that is face down.
fn written_hand(hand: &Hand, width: u16) -> Line<'static> {
    let backs = Span::styled("▒ ".repeat(hand.face_down), felt::MUTED);
    let faces = cards::fitted(&hand.cards, width.saturating_sub(backs.width() as u16));
    let mut line = Line::from(backs);
    line.extend(faces);
    line
}

/// Writes split hands that cannot have a line each: several to a line, or else as wrapped text.
fn draw_crowded_hands(hands: &[Hand], area: Rect, canvas: &mut Canvas) {
    let hands_per_line = hands.len().div_ceil(area.height.max(1).into());
    for separator in [" / ", "/"] {
        let lines: Vec<_> = hands
            .chunks(hands_per_line)
            .map(|hands| joined_hands(hands, separator, spaced_ranks))
            .collect();
        if lines.iter().all(|line| line.width() <= area.width.into()) {
            draw_lines(lines.into_iter().map(Line::centered), area, canvas);
            return;
        }
    }
    draw_wrapped(joined_hands(hands, "/", cards::compact), area, canvas);
}

/// Writes cards in about two columns each, which is room for a rank and a space.
fn spaced_ranks(cards: &[Card]) -> Line<'static> {
    cards::fitted(cards, 2 * cards.len() as u16 + 1)
}

/// Writes hands on one line.
fn joined_hands(
    hands: &[Hand],
    separator: &'static str,
    write: fn(&[Card]) -> Line<'static>,
) -> Line<'static> {
    let mut line = Line::default();
    for (index, hand) in hands.iter().enumerate() {
        if index > 0 {
            line.push_span(Span::styled(separator, felt::MUTED));
        }
        line.extend(write(&hand.cards));
    }
    line
}
