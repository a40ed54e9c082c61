//! The pages on scores: the ways to make each total, and the chance of each band of totals.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::blackjack::Decks;
use crate::blackjack::threshold::{Band, ScoreCounts};
use crate::text::{percent, with_thousands};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::bars::{self, Segment};
use crate::tui::widgets::{draw_lines, draw_spaced};

/// The columns for a row's label, with the space after it.
const LABEL_WIDTH: usize = 6;
/// The table has a column for each size of hand, from 2 cards to 11.
const COLUMN_COUNT: usize = 10;
/// The columns for each of the two percentages after a bar.
const PERCENT_WIDTH: usize = 8;
/// A colour for each of [`Band::ALL`], in order.
const BAND_COLOURS: [u8; 5] = [
    theme::BLUE,
    theme::YELLOW,
    theme::PALE_GREEN,
    theme::GREEN,
    theme::RED,
];

/// Draws the number of ways to make each score with each number of cards.
pub fn draw_table(decks: Decks, area: Rect, canvas: &mut Canvas) {
    let counts = ScoreCounts::new(decks);
    let width = (usize::from(area.width) - LABEL_WIDTH) / COLUMN_COUNT;

    let mut header = String::from("Score ");
    for cards in ScoreCounts::CARDS {
        // The first column names the unit for all of them.
        let title = if cards == 2 {
            "2 cards".into()
        } else {
            cards.to_string()
        };
        header += &format!("{title:>width$}");
    }

    let mut lines = vec![Line::styled(header, theme::MUTED)];
    for score in Band::single_scores() {
        let mut line = Line::from(Span::styled(
            format!("{:>5} ", score.label()),
            theme::STRONG,
        ));
        for cards in ScoreCounts::CARDS {
            line.push_span(ways_cell(counts.ways_in(cards, score), width));
        }
        lines.push(line);
    }
    draw_spaced(lines, area, canvas);
}

/// Writes a number of ways in full if that leaves a gap, and otherwise in scientific notation.
fn ways_cell(ways: u128, width: usize) -> Span<'static> {
    if ways == 0 {
        return Span::styled(format!("{:>width$}", "·"), theme::MUTED);
    }

    let in_full = with_thousands(ways);
    if in_full.len() < width {
        Span::raw(format!("{in_full:>width$}"))
    } else {
        Span::raw(format!("{:>width$.1e}", ways as f64))
    }
}

/// Draws a stacked bar for each number of cards, with the chances of 21 and of a bust beside it.
pub fn draw_bands(decks: Decks, area: Rect, canvas: &mut Canvas) {
    let counts = ScoreCounts::new(decks);
    let bar_width = usize::from(area.width) - LABEL_WIDTH - 2 * PERCENT_WIDTH;

    let title = "The chance of each band of scores, in percent, by the number of cards drawn";
    let header = format!("Cards {:bar_width$}{}", "", percent_columns("21", "bust"));
    let mut lines = vec![
        Line::styled(title, theme::STRONG),
        Line::default(),
        Line::styled(header, theme::MUTED),
    ];

    for cards in ScoreCounts::CARDS {
        let mut segments = Vec::new();
        for (band, colour) in Band::ALL.into_iter().zip(BAND_COLOURS) {
            let share = counts.chance(cards, band);
            segments.push(Segment { share, colour });
        }

        let label = Span::styled(format!("{cards:>5} "), theme::STRONG);
        let twenty_one = percent(counts.chance(cards, Band::Scores(21, 21)), 2);
        let bust = percent(counts.chance(cards, Band::Bust), 2);
        let suffix = Span::raw(percent_columns(&twenty_one, &bust));
        lines.extend(bars::stacked(label, &segments, suffix, area));
    }

    lines.push(Line::default());
    lines.push(bands_legend());
    draw_lines(lines, area, canvas);
}

fn percent_columns(twenty_one: &str, bust: &str) -> String {
    format!("{twenty_one:>PERCENT_WIDTH$}{bust:>PERCENT_WIDTH$}")
}

fn bands_legend() -> Line<'static> {
    let mut line = Line::raw(" ".repeat(LABEL_WIDTH));
    for (index, (band, colour)) in Band::ALL.into_iter().zip(BAND_COLOURS).enumerate() {
        line.push_span(bars::swatch(index, colour));
        line.push_span(format!(" {}   ", band.label()));
    }
    line
}
