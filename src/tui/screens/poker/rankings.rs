//! The page of poker hand rankings, strongest first, with their odds.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use crate::poker::{Odds, Ranking, rankings};
use crate::text::{capitalised, percent, with_thousands};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::work;
use crate::tui::style::theme;
use crate::tui::widgets::{cards, draw_lines, draw_wrapped};

/// What makes each category of hand, in the order of [`rankings`].
const DEFINITIONS: [&str; 9] = [
    "five in a row, of one suit",
    "four of one rank",
    "three of one rank, and a pair",
    "five of one suit",
    "five in a row; an ace is high or low",
    "three of one rank",
    "two of one rank, and two of another",
    "two of one rank",
    "none of these",
];

const NAME_WIDTH: usize = 17;
const EXAMPLE_WIDTH: usize = 17;
const HAND_WIDTH: usize = NAME_WIDTH + EXAMPLE_WIDTH;
const PERCENT_WIDTH: usize = 10;
const FRACTION_WIDTH: usize = 11;
const ODDS_WIDTH: usize = PERCENT_WIDTH + FRACTION_WIDTH;
const TABLE_WIDTH: u16 = (HAND_WIDTH + 2 * ODDS_WIDTH) as u16;
/// The header with its blank line, and each category, take two rows.
const TABLE_HEIGHT: u16 = 2 * (1 + DEFINITIONS.len() as u16);

work!(
    /// Finds the odds of each category by evaluating every possible hand.
    Slow CountHands() -> Vec<Ranking> {
        rankings()
    }
);

pub fn draw(cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = area.centered(Constraint::Max(TABLE_WIDTH), Constraint::Max(TABLE_HEIGHT));
    let Some(rankings) = cx.results.get(&CountHands()) else {
        let note = Line::styled("Counting every hand…", theme::MUTED);
        draw_wrapped(note, area, canvas);
        return;
    };

    let header = format!(
        "{:HAND_WIDTH$}{:>ODDS_WIDTH$}{:>ODDS_WIDTH$}",
        "Each hand beats those below it", "In five cards", "Best five of seven"
    );
    let mut lines = vec![Line::styled(header, theme::MUTED), Line::default()];
    for (ranking, definition) in rankings.iter().zip(DEFINITIONS) {
        lines.push(ranking_line(ranking));
        lines.push(Line::styled(definition, theme::MUTED));
    }
    draw_lines(lines, area, canvas);
}

fn ranking_line(ranking: &Ranking) -> Line<'static> {
    let name = format!("{:NAME_WIDTH$}", capitalised(ranking.name));
    let example = cards::inline(&ranking.example, u16::MAX);
    let padding = " ".repeat(EXAMPLE_WIDTH - example.width());

    let mut line = Line::from(Span::styled(name, theme::STRONG));
    line.extend(example);
    line.push_span(Span::raw(padding));
    line.extend(odds_spans(ranking.five_cards));
    line.extend(odds_spans(ranking.seven_cards));
    line
}

/// A probability as a percentage and as a fraction, each with enough digits to be useful.
fn odds_spans(odds: Odds) -> [Span<'static>; 2] {
    let probability = odds.probability;
    let decimals = if probability < 0.001 { 4 } else { 2 };
    let percentage = percent(probability, decimals);

    let one_in = probability.recip();
    let fraction = if probability < 0.1 {
        format!("1/{}", with_thousands(one_in.round() as u64))
    } else {
        format!("1/{one_in:.1}")
    };

    [
        Span::raw(format!("{percentage:>PERCENT_WIDTH$}")),
        Span::styled(format!("{fraction:>FRACTION_WIDTH$}"), theme::MUTED),
    ]
}
