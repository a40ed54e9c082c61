//! A blackjack decision away from the table: the up-card beside the hand.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::cards::{self, CardSize};
use super::{draw_lines, take_rows};
use crate::blackjack::{Position, Value};
use crate::cards::Card;
use crate::random::{Purpose, Seed};
use crate::text::{joined, percent};
use crate::training::blackjack::{Question, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};

/// Suits and picture cards for a hand that has values alone. They are the same for the same `seed`.
fn made_up_faces(values: impl Iterator<Item = Value>, seed: u64) -> Vec<Option<Card>> {
    let mut deck: Vec<Card> = Card::deck().collect();
    Seed(seed).stream(Purpose::Drill, 0).shuffle(&mut deck);
    let mut decks = deck.repeat(8);
    values
        .map(|value| Some(decks.remove(decks.iter().position(|&card| Value::from(card) == value)?)))
        .collect()
}

pub fn draw(problem: &Question, seed: u64, area: Rect, canvas: &mut Canvas) {
    let Position { turn, up, .. } = problem.position;
    let faces = match problem.faces {
        Some(real) => [real.up]
            .iter()
            .chain(real.hand())
            .copied()
            .map(Some)
            .collect(),
        None => made_up_faces([up].into_iter().chain(turn.cards.cards().rev()), seed),
    };
    let (up, hand) = faces.split_at(1);
    let largest = CardSize::largest(hand.len() + 5, area.width, area.height.saturating_sub(6));
    let size = largest.unwrap_or(CardSize::SMALL);
    let mut area = area.centered_vertically(Constraint::Max(size.height + 3));
    let widths = [
        size.width.max(6),
        (hand.len() as u16 * (size.width + 1) - 1).max(11),
    ]
    .map(Constraint::Max);
    let [mut left, mut right] = Layout::horizontal(widths)
        .flex(Flex::Center)
        .spacing(4)
        .areas(take_rows(&mut area, size.height + 1));

    draw_lines(
        [Line::styled("Dealer", theme::STRONG)],
        take_rows(&mut left, 1),
        canvas,
    );
    cards::fan(up, size, left, canvas);
    let total = Line::from(vec![
        Span::styled("You ", theme::STRONG),
        Span::raw(turn.cards.total().to_string()),
    ]);
    draw_lines([total], take_rows(&mut right, 1), canvas);
    if size.fits(hand.len(), right.width) {
        cards::fan(hand, size, right, canvas);
    } else {
        super::draw_prose(
            cards::inline(&hand.iter().copied().flatten().collect::<Vec<_>>(), 0),
            right,
            canvas,
        );
    }
    draw_lines(
        [Line::styled(particulars(problem), felt::ACCENT).centered()],
        super::take_last_rows(&mut area, 1),
        canvas,
    );
}

/// Whatever bears on the decision besides the cards.
fn particulars(
    Question {
        position: Position { turn, unseen, .. },
        standard,
        count,
        ..
    }: &Question,
) -> String {
    let notes = [
        count.map(|count| format!("{} {:+}", count.by.name(), count.count)),
        (*standard == Standard::Exact)
            .then(|| format!("{} tens left", percent(unseen.chance(Value::TEN), 0))),
        turn.split_from.map(|_| "after a split".into()),
        (turn.spare_bets == 0).then(|| "no chips spare".into()),
    ];
    joined(notes.into_iter().flatten(), " · ")
}
