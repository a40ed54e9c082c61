//! The kinds of poker hand, strongest first, with their odds.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use crate::poker::{Odds, Ranking, rankings};
use crate::text::{capitalised, grouped, percent};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::work;
use crate::tui::style::theme;
use crate::tui::widgets::{self, cards, draw_lines, draw_prose};

/// What makes each kind of hand, the strongest first.
const MEANINGS: [&str; 9] = [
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

work!(Slow CountHands() -> Vec<Ranking> { rankings() });

pub fn draw(cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = widgets::panel("Hand rankings", area, canvas)
        .centered(Constraint::Max(76), Constraint::Max(20));
    let Some(rankings) = cx.results.get(&CountHands()) else {
        return draw_prose(
            Line::styled("Counting every hand…", theme::MUTED),
            area,
            canvas,
        );
    };
    let odds = |odds: Odds| {
        let one_in = if odds.chance < 0.1 {
            grouped(odds.chance.recip().round() as u64)
        } else {
            format!("{:.1}", odds.chance.recip())
        };
        [
            Span::raw(format!(
                "{:>10}",
                percent(odds.chance, if odds.chance < 0.001 { 4 } else { 2 })
            )),
            Span::styled(format!("{:>11}", format!("1/{one_in}")), theme::MUTED),
        ]
    };
    let row = |(ranking, meaning): (&Ranking, &'static str)| {
        let example = cards::inline(&ranking.example, u16::MAX);
        let gap = Span::raw(" ".repeat(17 - example.width()));
        let name = Span::styled(format!("{:17}", capitalised(ranking.name)), theme::STRONG);
        [
            [name]
                .into_iter()
                .chain(example)
                .chain([gap])
                .chain(odds(ranking.five_cards))
                .chain(odds(ranking.seven_cards))
                .collect(),
            Line::styled(meaning, theme::MUTED),
        ]
    };
    let header = Line::styled(
        format!(
            "{:34}{:>21}{:>21}",
            "Each beats all below it", "In five cards", "Best five of seven"
        ),
        theme::MUTED,
    );
    draw_lines(
        [header, Line::default()]
            .into_iter()
            .chain(rankings.iter().zip(MEANINGS).flat_map(row)),
        area,
        canvas,
    );
}
