//! A blackjack question away from the table: the dealer's up-card beside the player's hand.

use std::iter::once;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::cards::{self, CardSize};
use super::{draw_lines, draw_wrapped, take_last_rows, take_rows};
use crate::blackjack::{Position, Value};
use crate::cards::Card;
use crate::random::{Purpose, Seed};
use crate::text::{joined, percent};
use crate::training::blackjack::{Question, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};

/// The cards are sized as if the hand were this much longer, to leave room for the up-card.
const RESERVED_CARDS: usize = 5;
/// The rows that the cards must leave for text and margins.
const RESERVED_ROWS: u16 = 6;
/// The rows besides the cards: the captions, a blank row and the notes.
const TEXT_ROWS: u16 = 3;
const DEALER_CAPTION_WIDTH: u16 = 6;
const PLAYER_CAPTION_WIDTH: u16 = 11;
const COLUMN_GAP: u16 = 4;
/// Made-up cards come from a shoe this large, so that it holds enough of each value.
const MADE_UP_DECKS: usize = 8;

/// Draws a question. If it has only card values, `seed` chooses their suits and picture cards.
pub fn draw(question: &Question, seed: u64, area: Rect, canvas: &mut Canvas) {
    let faces = faces(question, seed);
    let (up_card, hand) = faces.split_at(1);

    let max_card_height = area.height.saturating_sub(RESERVED_ROWS);
    let size = CardSize::largest_fitting(hand.len() + RESERVED_CARDS, area.width, max_card_height)
        .unwrap_or(CardSize::SMALL);
    let hand_width = hand.len() as u16 * (size.width + 1) - 1;
    let widths = [
        Constraint::Max(size.width.max(DEALER_CAPTION_WIDTH)),
        Constraint::Max(hand_width.max(PLAYER_CAPTION_WIDTH)),
    ];
    let mut area = area.centered_vertically(Constraint::Max(size.height + TEXT_ROWS));
    let [mut dealer_area, mut player_area] = Layout::horizontal(widths)
        .flex(Flex::Center)
        .spacing(COLUMN_GAP)
        .areas(take_rows(&mut area, size.height + 1));

    let dealer_caption = Line::styled("Dealer", theme::STRONG);
    draw_lines([dealer_caption], take_rows(&mut dealer_area, 1), canvas);
    cards::draw_fan(up_card, size, dealer_area, canvas);

    let player_caption = Line::from(vec![
        Span::styled("You ", theme::STRONG),
        Span::raw(question.position.hand.cards.total().to_string()),
    ]);
    draw_lines([player_caption], take_rows(&mut player_area, 1), canvas);
    draw_hand(hand, size, player_area, canvas);

    let notes = Line::styled(notes(question), felt::ACCENT).centered();
    draw_lines([notes], take_last_rows(&mut area, 1), canvas);
}

/// Draws the player's cards, or writes their ranks if they do not fit.
fn draw_hand(hand: &[Option<Card>], size: CardSize, area: Rect, canvas: &mut Canvas) {
    if size.fits(hand.len(), area.width) {
        cards::draw_fan(hand, size, area, canvas);
    } else {
        let face_up: Vec<Card> = hand.iter().copied().flatten().collect();
        draw_wrapped(cards::inline(&face_up, 0), area, canvas);
    }
}

/// Returns the up-card followed by the player's cards.
fn faces(question: &Question, seed: u64) -> Vec<Option<Card>> {
    if let Some(dealt) = question.dealt_cards {
        return once(&dealt.up)
            .chain(dealt.hand())
            .copied()
            .map(Some)
            .collect();
    }

    let Position { hand, up, .. } = question.position;
    made_up_faces(once(up).chain(hand.cards.cards().rev()), seed)
}

/// Chooses a card for each value. The same `seed` gives the same cards.
fn made_up_faces(values: impl Iterator<Item = Value>, seed: u64) -> Vec<Option<Card>> {
    let mut deck: Vec<Card> = Card::deck().collect();
    Seed(seed).stream(Purpose::Drill, 0).shuffle(&mut deck);
    let mut shoe = deck.repeat(MADE_UP_DECKS);

    let mut faces = Vec::new();
    for value in values {
        let index = shoe.iter().position(|&card| Value::from(card) == value);
        faces.push(index.map(|index| shoe.remove(index)));
    }
    faces
}

/// Describes whatever bears on the decision besides the cards.
fn notes(question: &Question) -> String {
    let Position { hand, unseen, .. } = &question.position;
    let mut notes = Vec::new();

    if let Some(count) = question.count {
        notes.push(format!("{} {:+}", count.by.name(), count.count));
    }
    if question.standard == Standard::Exact {
        notes.push(format!(
            "{} tens left",
            percent(unseen.chance(Value::TEN), 0)
        ));
    }
    if hand.split_from.is_some() {
        notes.push("after a split".into());
    }
    if hand.spare_bets == 0 {
        notes.push("no chips left for another bet".into());
    }
    joined(notes, " · ")
}
