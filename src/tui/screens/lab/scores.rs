//! The ways to make each score, as a table and as bands.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::blackjack::Decks;
use crate::blackjack::threshold::{Band, ScoreCounts};
use crate::text::{grouped, percent};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_lines, draw_spaced};

pub fn table(decks: Decks, area: Rect, canvas: &mut Canvas) {
    let counts = ScoreCounts::new(decks);
    let width = (usize::from(area.width) - 6) / 10;
    let figure = |ways: u128| match Some(grouped(ways)).filter(|text| text.len() < width) {
        _ if ways == 0 => Span::styled(format!("{:>width$}", "·"), theme::MUTED),
        Some(text) => Span::raw(format!("{text:>width$}")),
        None => Span::raw(format!("{:>width$.1e}", ways as f64)),
    };
    let header: String = ScoreCounts::CARDS
        .map(|cards| {
            format!(
                "{:>width$}",
                if cards == 2 {
                    "2 cards".into()
                } else {
                    cards.to_string()
                }
            )
        })
        .collect();
    let row = |band: Band| {
        let label = Span::styled(format!("{:>5} ", band.label()), theme::STRONG);
        [label]
            .into_iter()
            .chain(ScoreCounts::CARDS.map(|cards| figure(counts.ways_in(cards, band))))
            .collect()
    };
    draw_spaced(
        [Line::styled(format!("Score {header}"), theme::MUTED)]
            .into_iter()
            .chain(Band::single_scores().map(row)),
        area,
        canvas,
    );
}

pub fn bands(decks: Decks, area: Rect, canvas: &mut Canvas) {
    let counts = ScoreCounts::new(decks);
    let bands = || {
        Band::ALL.into_iter().zip([
            theme::BLUE,
            theme::YELLOW,
            theme::PALE_GREEN,
            theme::GREEN,
            theme::RED,
        ])
    };
    let width = usize::from(area.width) - 22;
    let mut rows = vec![
        Line::styled(
            "The chance of each band of scores, in percent, by the number of cards drawn",
            theme::STRONG,
        ),
        Line::default(),
        Line::styled(
            format!("Cards {:width$}{:>8}{:>8}", "", "21", "bust"),
            theme::MUTED,
        ),
    ];
    for cards in ScoreCounts::CARDS {
        let shares: Vec<_> = bands()
            .map(|(band, colour)| (counts.chance(cards, band), colour))
            .collect();
        let figures = [Band::Scores(21, 21), Band::Bust]
            .map(|band| format!("{:>8}", percent(counts.chance(cards, band), 2)));
        rows.extend(bars::tall(
            Span::styled(format!("{cards:>5} "), theme::STRONG),
            &shares,
            figures.concat().into(),
            area,
        ));
    }
    let key = bands().enumerate().flat_map(|(place, (band, colour))| {
        [
            bars::swatch(place, colour),
            Span::raw(format!(" {}   ", band.label())),
        ]
    });
    rows.extend([
        Line::default(),
        [Span::raw("      ")].into_iter().chain(key).collect(),
    ]);
    draw_lines(rows, area, canvas);
}
