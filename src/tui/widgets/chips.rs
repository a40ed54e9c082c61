//! Money as casino chips.

use std::iter::repeat_n;

use ratatui::text::{Line, Span};

use crate::blackjack::Money;
use crate::tui::style::theme::CHIPS;

pub const CHIP: &str = "●";

/// Returns the fewest chips that make `amount`, from the largest down, as far as they fit in `width`.
pub fn stack(amount: Money, width: u16) -> Line<'static> {
    let mut chips = Vec::new();
    let mut remaining = (amount.as_chips() as i64).max(0);

    for (value, style) in CHIPS {
        let count = (remaining / value).min(width.into());
        chips.extend(repeat_n(Span::styled(CHIP, style), count as usize));
        remaining %= value;
    }
    chips.truncate(width.into());
    Line::from(chips)
}
