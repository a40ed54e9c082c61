//! Playing cards, as large as there is room for.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::cards::Card;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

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
    /// What shows of a covered card: its edge and its index.
    const COVERED: u16 = 3;

    /// The largest size at which so many cards fit, if any does.
    pub fn largest(cards: usize, width: u16, height: u16) -> Option<Self> {
        [Self::HUGE, Self::LARGE, Self::SMALL]
            .into_iter()
            .find(|size| size.height <= height && size.fits(cards, width))
    }

    pub fn fits(self, cards: usize, width: u16) -> bool {
        self.narrowest(cards) <= width
    }

    /// The columns that so many cards take when they overlap as far as they can, and when they do not.
    pub const fn narrowest(self, cards: usize) -> u16 {
        self.width + Self::COVERED * cards.saturating_sub(1) as u16
    }

    pub const fn widest(self, cards: usize) -> u16 {
        self.width + (self.width + 1) * cards.saturating_sub(1) as u16
    }

    /// The same card, lying on its side.
    pub const fn across(self) -> Self {
        Self {
            width: self.width + self.width / 2,
            height: self.height - self.height / 3,
        }
    }
}

fn ink(card: Card) -> Style {
    if card.suit.is_red() {
        theme::card::RED
    } else {
        theme::card::BLACK
    }
}

/// Draws a row of cards, overlapping if they must. None is a card face down.
pub fn fan(cards: &[Option<Card>], size: CardSize, area: Rect, canvas: &mut Canvas) {
    let gaps = cards.len().saturating_sub(1).max(1) as u16;
    let step =
        (area.width.saturating_sub(size.width) / gaps).clamp(CardSize::COVERED, size.width + 1);
    for (place, &card) in (0..).zip(cards) {
        face(
            card,
            Rect::new(area.x + place * step, area.y, size.width, size.height).intersection(area),
            canvas,
        );
    }
}

/// Draws a hand whose last card, the one that it doubled for, is laid across the others.
pub fn doubled(cards: &[Option<Card>], size: CardSize, area: Rect, canvas: &mut Canvas) {
    let (Some((&last, first)), across) = (cards.split_last(), size.across()) else {
        return;
    };
    fan(
        first,
        size,
        Rect {
            width: size.narrowest(first.len()),
            ..area
        },
        canvas,
    );
    let corner = (
        area.x + CardSize::COVERED * first.len() as u16,
        area.y + size.height - across.height,
    );
    face(
        last,
        Rect::new(corner.0, corner.1, across.width, across.height).intersection(area),
        canvas,
    );
}

fn face(card: Option<Card>, area: Rect, canvas: &mut Canvas) {
    ratatui::widgets::Clear.render(area, &mut canvas.buffer);
    let inner = super::inside(
        Block::bordered()
            .border_type(BorderType::Rounded)
            .style(theme::card::EDGE),
        area,
        canvas,
    );
    let Some(card) = card else {
        let back = Line::styled("▒".repeat(inner.width.into()), theme::card::BACK);
        return super::draw_lines(vec![back; inner.height.into()], inner, canvas);
    };
    let (rank, suit) = (
        Line::styled(card.rank.face(), ink(card)),
        Line::styled(card.suit.symbol().to_string(), ink(card)),
    );
    if area.width > 2 * area.height {
        let middle = inner.centered_vertically(Constraint::Length(1));
        return super::draw_lines(
            [Line::from_iter(rank.into_iter().chain(suit)).centered()],
            middle,
            canvas,
        );
    }
    let gap = vec![Line::default(); usize::from(inner.height.saturating_sub(5) / 2)];
    let (top, middle) = (
        vec![rank.clone(), suit.clone()],
        vec![suit.clone().centered()],
    );
    super::draw_lines(
        [
            top,
            gap.clone(),
            middle,
            gap,
            vec![suit.right_aligned(), rank.right_aligned()],
        ]
        .concat(),
        inner,
        canvas,
    );
}

/// Cards on one line: with their suits if `width` allows, and else by rank alone.
pub fn inline(cards: &[Card], width: u16) -> Line<'static> {
    let line = |text: fn(Card) -> String| -> Line<'static> {
        cards
            .iter()
            .flat_map(|&card| [Span::styled(text(card), ink(card)), Span::raw(" ")])
            .collect()
    };
    let full = line(|card| format!("{}{}", card.rank.face(), card.suit.symbol()));
    if full.width() <= usize::from(width) + 1 {
        full
    } else {
        line(|card| card.rank.face())
    }
}

/// Cards by their ranks' letters, with no space between them: `8T3`.
pub fn tight(cards: &[Card]) -> Line<'static> {
    cards
        .iter()
        .map(|&card| Span::styled(card.rank.letter().to_string(), ink(card)))
        .collect()
}

/// Cards on one line, in the fullest way that fits.
pub fn fitted(cards: &[Card], width: u16) -> Line<'static> {
    let mut spaced = inline(cards, width);
    spaced.spans.pop();
    if spaced.width() <= width.into() {
        spaced
    } else {
        tight(cards)
    }
}
