//! Money as casino chips.

use ratatui::text::{Line, Span};

use crate::blackjack::Money;
use crate::tui::style::theme::CHIPS;

/// More chips of one value than this are written with a count: `(25)x3`.
const MAX_REPEATED_CHIPS: i64 = 2;

/// Returns the fewest chips that make `amount`, from the largest down. A `+` stands for those that
/// do not fit in `width`.
pub fn stack(amount: Money, width: u16) -> Line<'static> {
    let width = usize::from(width);
    let mut line = Line::default();
    let mut remaining = amount.as_chips() as i64;

    for (value, style) in CHIPS {
        let chip = Span::styled(format!("({value})"), style);
        let count = remaining / value;
        let pile = if count <= MAX_REPEATED_CHIPS {
            vec![chip; count.max(0) as usize]
        } else {
            vec![chip, Span::raw(format!("x{count}"))]
        };

        let pile_width: usize = pile.iter().map(Span::width).sum();
        if line.width() + pile_width > width {
            if line.width() < width {
                line.push_span("+");
            }
            break;
        }

        line.extend(pile);
        remaining %= value;
    }
    line
}
