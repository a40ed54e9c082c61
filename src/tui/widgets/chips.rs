//! Money as casino chips.

use ratatui::text::{Line, Span};

use crate::blackjack::Money;
use crate::tui::style::theme::CHIPS;

/// The fewest chips that make an amount, from the largest down, and as many of them as fit in `width`.
pub fn stack(amount: Money, width: u16) -> Line<'static> {
    let (mut line, mut rest) = (Line::default(), amount.as_chips() as i64);
    for (value, style) in CHIPS {
        let chip = Span::styled(format!("({value})"), style);
        let pile = match rest / value {
            count @ ..=2 => vec![chip; count.max(0) as usize],
            count => vec![chip, Span::raw(format!("x{count}"))],
        };
        if line.width() + pile.iter().map(Span::width).sum::<usize>() > width.into() {
            line.extend((line.width() < width.into()).then_some(Span::raw("+")));
            break;
        }
        line.extend(pile);
        rest %= value;
    }
    line
}
