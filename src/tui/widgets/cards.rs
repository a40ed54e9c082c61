//! Playing cards, drawn as large as there is room for or written as text.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::{card_faces, draw_block, draw_lines, take_last_rows};
use crate::cards::Card;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// A terminal's cell is about this many times as tall as it is wide.
const CELL_ASPECT_RATIO: u16 = 2;

/// The size of a drawn card in cells, with its border.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
}

impl CardSize {
    pub const SMALL: Self = Self {
        width: 5,
        height: 4,
    };
    pub const LARGE: Self = Self {
        width: 9,
        height: 7,
    };
    pub const HUGE: Self = Self {
        width: 13,
        height: 9,
    };
    pub const LARGEST_FIRST: [Self; 3] = [Self::HUGE, Self::LARGE, Self::SMALL];

    /// The columns that show of a card under another: its border and its rank.
    const COVERED_WIDTH: u16 = 3;

    /// Returns the largest size at which a row of `count` cards fits, if any does.
    pub fn largest_fitting(count: usize, width: u16, height: u16) -> Option<Self> {
        Self::LARGEST_FIRST
            .into_iter()
            .find(|size| size.height <= height && size.fits(count, width))
    }

    /// Returns whether `count` cards fit in `width` columns, overlapping if they must.
    pub fn fits(self, count: usize, width: u16) -> bool {
        self.overlapped_width(count) <= width
    }

    /// Returns the columns that `count` cards take when they overlap as far as they can.
    pub const fn overlapped_width(self, count: usize) -> u16 {
        self.width + Self::COVERED_WIDTH * count.saturating_sub(1) as u16
    }

    /// Returns the columns that `count` cards take side by side, a column apart.
    pub const fn spread_width(self, count: usize) -> u16 {
        self.width + (self.width + 1) * count.saturating_sub(1) as u16
    }

    /// Returns the size of the same card lying on its side: half as wide again, and a third lower.
    pub const fn sideways(self) -> Self {
        Self {
            width: self.width + self.width / 2,
            height: self.height - self.height / 3,
        }
    }
}

fn suit_style(card: Card) -> Style {
    if card.suit.is_red() {
        theme::card::RED
    } else {
        theme::card::BLACK
    }
}

/// Draws a row of cards, overlapping if they must. `None` is a card face down.
pub fn draw_fan(cards: &[Option<Card>], size: CardSize, area: Rect, canvas: &mut Canvas) {
    let gaps = cards.len().saturating_sub(1).max(1) as u16;
    let even_step = area.width.saturating_sub(size.width) / gaps;
    let step = even_step.clamp(CardSize::COVERED_WIDTH, size.width + 1);

    for (index, &card) in cards.iter().enumerate() {
        let x = area.x + index as u16 * step;
        let card_area = Rect::new(x, area.y, size.width, size.height);
        draw_card(card, card_area.intersection(area), canvas);
    }
}

/// Draws a doubled hand, whose last card lies sideways across the others.
pub fn draw_doubled(cards: &[Option<Card>], size: CardSize, area: Rect, canvas: &mut Canvas) {
    let Some((&last, upright)) = cards.split_last() else {
        return;
    };

    let upright_area = Rect {
        width: size.overlapped_width(upright.len()),
        ..area
    };
    draw_fan(upright, size, upright_area, canvas);

    let sideways = size.sideways();
    let x = area.x + CardSize::COVERED_WIDTH * upright.len() as u16;
    let y = area.y + size.height - sideways.height;
    let last_area = Rect::new(x, y, sideways.width, sideways.height);
    draw_card(last, last_area.intersection(area), canvas);
}

/// Draws one card that fills `area`. `None` is a card face down.
fn draw_card(card: Option<Card>, area: Rect, canvas: &mut Canvas) {
    Clear.render(area, &mut canvas.buffer);
    let border = Block::bordered()
        .border_type(BorderType::Rounded)
        .style(theme::card::EDGE);
    let inner = draw_block(border, area, canvas);

    let is_sideways = area.width > CELL_ASPECT_RATIO * area.height;
    match card {
        None => draw_back(inner, canvas),
        Some(card) if is_sideways => draw_sideways_face(card, inner, canvas),
        Some(card) => draw_upright_face(card, inner, canvas),
    }
}

fn draw_back(area: Rect, canvas: &mut Canvas) {
    let pattern = Line::styled("▒".repeat(area.width.into()), theme::card::BACK);
    draw_lines(vec![pattern; area.height.into()], area, canvas);
}

/// Draws the rank and the suit in the middle.
fn draw_sideways_face(card: Card, area: Rect, canvas: &mut Canvas) {
    let middle = area.centered_vertically(Constraint::Length(1));
    let face = Line::styled(rank_and_suit(card), suit_style(card));
    draw_lines([face.centered()], middle, canvas);
}

/// Draws the rank and the suit in the top corner. A large card also has them in the bottom corner, and
/// has its pips or its picture.
fn draw_upright_face(card: Card, mut area: Rect, canvas: &mut Canvas) {
    let style = suit_style(card);
    let rank = Line::styled(card.rank.face(), style);
    let suit = Line::styled(card.suit.symbol().to_string(), style);
    draw_lines([rank.clone(), suit.clone()], area, canvas);
    if area.height < card_faces::ROWS {
        return;
    }

    let is_wide = area.width > CardSize::LARGE.width;
    let middle = card_faces::middle(card, is_wide).map(|row| Line::styled(row, style).centered());
    let middle_area = area.centered_vertically(Constraint::Length(card_faces::ROWS));
    draw_lines(middle, middle_area, canvas);

    let corner = [suit.right_aligned(), rank.right_aligned()];
    let corner_area = take_last_rows(&mut area, corner.len() as u16);
    draw_lines(corner, corner_area, canvas);
}

/// Greys the cards that have been drawn in `area`, to tell other players' cards from our own.
pub fn grey_out(area: Rect, canvas: &mut Canvas) {
    for position in area.positions() {
        let cell = &mut canvas.buffer[position];
        if Some(cell.bg) == theme::card::BLACK.bg {
            let is_red = Some(cell.fg) == theme::card::RED.fg;
            cell.set_style(if is_red {
                theme::card::GREYED_RED
            } else {
                theme::card::GREYED_BLACK
            });
        }
    }
}

fn rank_and_suit(card: Card) -> String {
    format!("{}{}", card.rank.face(), card.suit.symbol())
}

/// Writes cards on one line, each followed by a space: with their suits if `width` allows, and
/// otherwise by rank alone.
pub fn inline(cards: &[Card], width: u16) -> Line<'static> {
    let with_suits = spaced(cards, rank_and_suit);

    // The last space need not fit.
    if with_suits.width() <= usize::from(width) + 1 {
        with_suits
    } else {
        spaced(cards, |card| card.rank.face())
    }
}

fn spaced(cards: &[Card], name: fn(Card) -> String) -> Line<'static> {
    let mut line = Line::default();
    for &card in cards {
        line.push_span(Span::styled(name(card), suit_style(card)));
        line.push_span(" ");
    }
    line
}

/// Writes cards by their ranks' letters, with no space between them: `8T3`.
pub fn compact(cards: &[Card]) -> Line<'static> {
    cards
        .iter()
        .map(|&card| Span::styled(card.rank.letter().to_string(), suit_style(card)))
        .collect()
}

/// Writes cards on one line, in the fullest form that fits in `width`.
pub fn fitted(cards: &[Card], width: u16) -> Line<'static> {
    let mut line = inline(cards, width);
    // Drop the space after the last card.
    line.spans.pop();

    if line.width() <= width.into() {
        line
    } else {
        compact(cards)
    }
}
