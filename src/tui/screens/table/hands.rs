//! The dealer's cards and the player's hands, laid out so that all of them always show.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::blackjack::{Hand, Outcome, Phase, Round, Total};
use crate::tui::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{lines, take_rows};

pub fn draw(round: &Round, mut area: Rect, buffer: &mut Buffer) {
    let is_roomy = area.height >= 2 * CardSize::LARGE.height + 6;
    let tallest = if is_roomy { (area.height - 6) / 2 } else { CardSize::SMALL.height };
    let size_for = |cards: usize, width: u16| CardSize::largest(cards, width, tallest);
    area = area.centered(Constraint::Max(68), Constraint::Max(26));
    take_rows(&mut area, u16::from(is_roomy));

    let dealer: Vec<_> =
        round.dealer().iter().copied().map(Some).chain(round.has_hole_card().then_some(None)).collect();
    let standing = if dealer.len() == 1 || round.has_hole_card() {
        format!("shows {}", round.up().face())
    } else if round.dealer_has_blackjack() {
        "blackjack".into()
    } else {
        total(round.dealer_total())
    };
    lines(
        [Line::from(vec![Span::styled("Dealer ", theme::STRONG), Span::raw(standing)])],
        take_rows(&mut area, 1),
        buffer,
    );
    match size_for(dealer.len(), area.width) {
        Some(size) => cards::fan(&dealer, size, take_rows(&mut area, size.height), buffer),
        None => {
            lines([cards::inline(round.dealer(), area.width)], take_rows(&mut area, CardSize::SMALL.height), buffer)
        }
    }

    let hands = round.hands();
    let columns = Layout::horizontal(vec![Constraint::Fill(1); hands.len()]).spacing(1).split(area);
    let longest = hands.iter().map(|hand| hand.cards.len()).max().unwrap_or(0);
    let narrowest = columns.iter().map(|column| column.width).min().unwrap_or(0);
    let captions: Vec<_> = hands.iter().enumerate().map(|(index, hand)| captions(round, index, hand)).collect();
    let has_room = captions.iter().flatten().all(|caption| caption.width() <= narrowest.into());
    for ((hand, &column), [name, stake]) in hands.iter().zip(columns.iter()).zip(captions) {
        let one_line = || Line::from_iter(name.clone().into_iter().chain([Span::raw(" · ")]).chain(stake.clone()));
        let Some(size) = size_for(longest, narrowest).filter(|_| has_room) else {
            lines([one_line(), cards::inline(&hand.cards, area.width)], take_rows(&mut area, 2), buffer);
            continue;
        };
        let mut column = column;
        take_rows(&mut column, 1 + u16::from(is_roomy));
        let is_on_one_line = hands.len() == 1 && one_line().width() <= column.width.into();
        let heading = if is_on_one_line { one_line() } else { name };
        lines([heading], take_rows(&mut column, 1), buffer);
        let faces: Vec<_> = hand.cards.iter().copied().map(Some).collect();
        cards::fan(&faces, size, take_rows(&mut column, size.height), buffer);
        lines((!is_on_one_line).then_some(stake), column, buffer);
    }
}

fn total(total: Total) -> String {
    match total.best() {
        points @ 22.. => format!("bust {points}"),
        21 => "21".into(),
        _ => total.to_string(),
    }
}

/// The hand's total, and its stake or what it won.
fn captions(round: &Round, index: usize, hand: &Hand) -> [Line<'static>; 2] {
    let standing = match hand.cards.len() {
        1 => "waiting".into(),
        _ if round.player_has_blackjack() => "blackjack".into(),
        _ => total(hand.total()),
    };
    let name = match (round.hands().len(), round.phase() == Phase::Playing(index)) {
        (1, _) => Line::from(vec![Span::styled("You ", theme::STRONG), Span::raw(standing)]),
        (_, true) => Line::from(Span::styled(format!("▸ {standing}"), felt::ACCENT)),
        (_, false) => Line::raw(standing),
    };
    let stake = match round.settlement(hand) {
        None => Span::styled(format!("bet {}", hand.stake), felt::MUTED),
        Some((Outcome::Blackjack | Outcome::Win, won)) => Span::styled(format!("won {won}"), felt::GOOD),
        Some((Outcome::Push, _)) => Span::styled("push", felt::ACCENT),
        Some((Outcome::Loss | Outcome::Bust, lost)) => Span::styled(format!("lost {}", -lost), felt::BAD),
        Some((Outcome::Surrender, lost)) => Span::styled(format!("surrendered {}", -lost), felt::BAD),
    };
    [name, stake.into()]
}
