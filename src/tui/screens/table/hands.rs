//! The player's own hands, side by side, and laid out so that all of them always show.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::blackjack::{Action, BettingBox, Hand, Money, Outcome, TableFrame};
use crate::cards::Card;
use crate::sorting::SharedSort;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{self, chips, draw_lines, take_rows};

/// The cards that a hand starts with. It has room for both from the start, so that the first does
/// not move when the second is dealt.
pub const OPENING_CARDS: usize = 2;
const DOUBLED_CARDS: usize = OPENING_CARDS + 1;

/// The rows of a betting circle.
pub const CIRCLE_HEIGHT: u16 = 3;
/// The columns of a betting circle's border, on both sides together.
const CIRCLE_BORDER_WIDTH: u16 = 2;
const CIRCLE_PADDING_WIDTH: u16 = 2;
const MIN_CIRCLE_CONTENT_WIDTH: usize = 6;

/// The columns that a hand's caption and its circle need.
const MIN_HAND_WIDTH: u16 = 9;
const HAND_GAP: u16 = 1;

/// When hands are written as text, a column this wide has room for long captions.
const WIDE_TEXT_COLUMN: u16 = 40;
const LONG_CAPTION_WIDTH: u16 = 18;
const SHORT_CAPTION_WIDTH: u16 = 9;

/// Whether the captions add up the hands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Totals {
    Shown,
    Hidden,
}

impl Totals {
    /// Whether a hand's caption gives its total. It needs all of two cards or more to be face up.
    pub fn are_given_for(self, hand: &Hand) -> bool {
        self == Self::Shown && hand.face_down == 0 && hand.cards.len() >= OPENING_CARDS
    }
}

/// One of the player's hands.
struct OwnHand<'a> {
    betting_box: &'a BettingBox,
    hand: &'a Hand,
    is_in_play: bool,
    totals: Totals,
}

/// Draws the player's hands with the largest cards that fit, up to `max_size`, or writes them as
/// text if none do. While the cards are being gathered they are face down and have no caption.
pub fn draw(
    frame: &TableFrame,
    totals: Totals,
    max_size: CardSize,
    is_gathering: bool,
    area: Rect,
    canvas: &mut Canvas,
) {
    let hands = own_hands(frame, totals);
    if hands.is_empty() {
        let note = Line::styled("You sit this one out.", felt::MUTED).centered();
        draw_lines([Line::default(), note], area, canvas);
        return;
    }

    let fits =
        |&size: &CardSize| size.height <= max_size.height && row_width(&hands, size) <= area.width;
    let Some(size) = CardSize::LARGEST_FIRST.into_iter().find(fits) else {
        draw_as_text(&hands, area, canvas);
        return;
    };

    let spare_per_hand = (area.width - row_width(&hands, size)) / hands.len() as u16;
    let widths = hands
        .iter()
        .map(|own| Constraint::Length(own.min_width(size) + spare_per_hand));
    let columns = Layout::horizontal(widths)
        .spacing(HAND_GAP)
        .flex(Flex::Center)
        .split(area);

    let is_only_hand = hands.len() == 1;
    let has_circles = area.height >= max_size.height + 1 + CIRCLE_HEIGHT;
    for (own, mut column) in hands.iter().zip(columns.iter().copied()) {
        let caption_area = take_rows(&mut column, 1);
        if !is_gathering {
            // A circle shows the result, so the caption need not.
            let caption = own.caption(is_only_hand, !has_circles, column.width);
            draw_lines([caption.centered()], caption_area, canvas);
        }

        let cards_area = take_rows(&mut column, size.height);
        draw_cards(own.hand, size, is_gathering, cards_area, canvas);
        if has_circles {
            draw_circle(own.hand, take_rows(&mut column, CIRCLE_HEIGHT), canvas);
        }
    }
}

/// Returns the player's hands from left to right. The first box is on the right, as it is in the
/// arc of seats.
fn own_hands(frame: &TableFrame, totals: Totals) -> Vec<OwnHand<'_>> {
    let felt = &frame.felt;
    let mut indices: Vec<_> = felt
        .hand_indices()
        .filter(|index| felt.boxes[index.seat].is_own)
        .collect();
    indices.order_by_key(|index| Reverse(index.seat));

    indices
        .into_iter()
        .map(|index| OwnHand {
            betting_box: &felt.boxes[index.seat],
            hand: felt.hand(index),
            is_in_play: frame.in_play == Some(index),
            totals,
        })
        .collect()
}

/// Returns the fewest columns that one or more hands take side by side.
fn row_width(hands: &[OwnHand<'_>], size: CardSize) -> u16 {
    let hands_width: u16 = hands.iter().map(|own| own.min_width(size)).sum();
    hands_width + HAND_GAP * (hands.len() as u16 - 1)
}

impl OwnHand<'_> {
    fn min_width(&self, size: CardSize) -> u16 {
        let cards_width = if is_doubled(self.hand) {
            doubled_width(size)
        } else {
            size.overlapped_width(self.hand.cards.len().max(OPENING_CARDS))
        };
        cards_width.max(MIN_HAND_WIDTH)
    }

    /// Returns the hand's total, and if asked what it won. It falls back on the short caption if
    /// that does not fit in `width`.
    fn caption(&self, is_only_hand: bool, shows_result: bool, width: u16) -> Line<'static> {
        let total = self.describe_total();
        let total_is_left_out = total.is_empty();
        let mut line = if is_only_hand && self.betting_box.has_blackjack() {
            Line::from(Span::styled("Blackjack", theme::STRONG))
        } else if is_only_hand {
            Line::from(vec![Span::styled("You ", theme::STRONG), Span::raw(total)])
        } else if self.is_in_play {
            Line::from(Span::styled(format!("▸ {total}"), felt::ACCENT))
        } else {
            Line::raw(total)
        };

        if shows_result && let Some(result) = result_label(self.hand) {
            if !total_is_left_out {
                line.push_span(", ");
            }
            line.push_span(result);
        }

        if line.width() <= width.into() {
            line
        } else {
            short_caption(self.betting_box, self.hand, self.is_in_play, self.totals)
        }
    }

    fn describe_total(&self) -> String {
        if self.betting_box.has_blackjack() {
            return "blackjack".into();
        }
        if !self.totals.are_given_for(self.hand) {
            return String::new();
        }

        let total = self.hand.total();
        match total.best() {
            points @ 22.. => format!("{points} bust"),
            21 => "21".into(),
            _ => total.to_string(),
        }
    }

    /// Returns the hand as one line of text: its caption, and then its cards.
    fn text_line(&self, width: u16) -> Line<'static> {
        let caption_width = if width >= WIDE_TEXT_COLUMN {
            LONG_CAPTION_WIDTH
        } else {
            SHORT_CAPTION_WIDTH
        };
        let cards_start = caption_width + 1;

        let mut line = self.caption(false, true, caption_width);
        let padding = usize::from(cards_start).saturating_sub(line.width());
        line.push_span(" ".repeat(padding));
        line.extend(cards::fitted(
            &self.hand.cards,
            width.saturating_sub(cards_start),
        ));
        line
    }
}

/// Writes hands that are too many or too long to be drawn, one to a line, in as many columns as
/// they need.
fn draw_as_text(hands: &[OwnHand<'_>], area: Rect, canvas: &mut Canvas) {
    let groups = hands.chunks(area.height.max(1).into());
    let columns = Layout::horizontal(vec![Constraint::Fill(1); groups.len()]).split(area);

    for (group, &column) in groups.zip(columns.iter()) {
        let lines = group.iter().map(|own| own.text_line(column.width));
        draw_lines(lines, column, canvas);
    }
}

/// Returns whether the hand has doubled and been dealt its card.
fn is_doubled(hand: &Hand) -> bool {
    hand.last_action == Some(Action::Double) && hand.cards.len() == DOUBLED_CARDS
}

/// Returns the columns that a doubled hand takes, with its last card sideways.
fn doubled_width(size: CardSize) -> u16 {
    size.overlapped_width(DOUBLED_CARDS) + size.sideways().width - size.width
}

/// Returns cards as the card widgets take them, with `None` for a card face down.
pub fn faces(cards: &[Card], is_face_down: bool) -> Vec<Option<Card>> {
    if is_face_down {
        vec![None; cards.len()]
    } else {
        cards.iter().copied().map(Some).collect()
    }
}

/// Draws a hand's cards in the middle of `area`.
pub fn draw_cards(
    hand: &Hand,
    size: CardSize,
    is_face_down: bool,
    area: Rect,
    canvas: &mut Canvas,
) {
    let mut faces = faces(&hand.cards, is_face_down);
    faces.splice(..0, vec![None; hand.face_down]);
    let centered = |width| area.centered_horizontally(Constraint::Max(width));

    if is_doubled(hand) {
        cards::draw_doubled(&faces, size, centered(doubled_width(size)), canvas);
    } else {
        let width = size.spread_width(faces.len().max(OPENING_CARDS));
        cards::draw_fan(&faces, size, centered(width), canvas);
    }
}

/// Returns the chips that lie by a hand: its stake, plus or minus its result once it is settled.
pub fn chips_on(hand: &Hand) -> Money {
    let won = hand.result.map(|(_, won)| won).unwrap_or_default();
    hand.stake + won
}

/// Draws a hand's betting circle, with its chips inside and its bet or its result on the border.
fn draw_circle(hand: &Hand, area: Rect, canvas: &mut Canvas) {
    let chips = chips::stack(chips_on(hand), area.width - CIRCLE_BORDER_WIDTH);
    let label = result_label(hand)
        .unwrap_or_else(|| Span::styled(format!("bet {}", hand.stake), felt::MUTED));

    let content_width = chips
        .width()
        .max(label.width())
        .max(MIN_CIRCLE_CONTENT_WIDTH);
    let width = content_width as u16 + CIRCLE_PADDING_WIDTH + CIRCLE_BORDER_WIDTH;
    let area = area.centered_horizontally(Constraint::Max(width));

    let border = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(felt::MUTED)
        .title_bottom(Line::from(label).centered());
    let inner = widgets::draw_block(border, area, canvas);
    draw_lines([chips.centered()], inner, canvas);
}

/// Returns what a hand won or lost, once it is settled.
fn result_label(hand: &Hand) -> Option<Span<'static>> {
    let (outcome, won) = hand.result?;
    let text = match outcome {
        Outcome::Blackjack | Outcome::Win => format!("won {won}"),
        Outcome::Push => "push".into(),
        Outcome::Loss | Outcome::Bust | Outcome::Surrender => format!("lost {}", -won),
    };
    Some(Span::styled(text, outcome_style(outcome)))
}

/// Returns a hand's total, and one word for its outcome once it is settled: `20 wins`.
pub fn short_caption(
    betting_box: &BettingBox,
    hand: &Hand,
    is_in_play: bool,
    totals: Totals,
) -> Line<'static> {
    let mut line = marked_total(betting_box, hand, is_in_play, totals);

    if let Some((outcome, _)) = hand.result {
        let word = match outcome {
            Outcome::Blackjack | Outcome::Win => " wins",
            Outcome::Push => " push",
            Outcome::Loss => " loses",
            Outcome::Bust => " bust",
            Outcome::Surrender => " quits",
        };
        line.push_span(Span::styled(word, outcome_style(outcome)));
    }
    line
}

/// Returns a hand's total in the colour of its outcome, after a marker if it is in play.
pub fn marked_total(
    betting_box: &BettingBox,
    hand: &Hand,
    is_in_play: bool,
    totals: Totals,
) -> Line<'static> {
    let marker = if is_in_play { "▸" } else { "" };
    let total = if betting_box.has_blackjack() {
        "BJ".into()
    } else if totals.are_given_for(hand) {
        hand.total().best().to_string()
    } else {
        String::new()
    };
    let style = match hand.result {
        Some((outcome, _)) => outcome_style(outcome),
        None => theme::PLAIN,
    };

    Line::from(vec![
        Span::styled(marker, felt::ACCENT),
        Span::styled(total, style),
    ])
}

const fn outcome_style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Blackjack | Outcome::Win => felt::GOOD,
        Outcome::Push => felt::ACCENT,
        Outcome::Loss | Outcome::Bust | Outcome::Surrender => felt::BAD,
    }
}
