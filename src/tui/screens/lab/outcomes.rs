//! For one Pmax, against Nmax: how rounds end, and why the player stops.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::state::LabScreen;
use crate::blackjack::threshold::{Ending, ExactCell, Nmax, Study, Thresholds};
use crate::setting::Choice;
use crate::text::percent;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::ComputeStudy;
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_lines};

/// A part of a bar: its name, its share and its colour.
type Part = (&'static str, f64, u8);

pub fn draw(screen: &LabScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let chosen = screen.chosen;
    let Some(study) = cx.results.get(&ComputeStudy(chosen.model)) else {
        return;
    };
    let [left, right] = Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)])
        .spacing(2)
        .areas(area);

    let endings = |cell: &ExactCell| {
        let colours = [
            theme::GREEN,
            theme::PALE_GREEN,
            theme::ORANGE,
            theme::RED,
            theme::BLUE,
        ];
        Ending::all()
            .zip(colours)
            .map(|(ending, colour)| (ending.label(), cell.shares[ending], colour))
            .collect()
    };
    let stops = |cell: &ExactCell| {
        let colours = [theme::VIOLET, theme::BLUE, theme::YELLOW];
        cell.stops
            .labelled()
            .into_iter()
            .zip(colours)
            .map(|((reason, share), colour)| (reason, share, colour))
            .collect()
    };
    draw_lines(
        chart(
            &format!("How rounds end with Pmax {}, exactly", chosen.pmax),
            study,
            chosen,
            endings,
            left,
        ),
        left,
        canvas,
    );
    draw_lines(
        chart("What stopped the player", study, chosen, stops, right),
        right,
        canvas,
    );
}

fn chart(
    title: &str,
    study: &Study,
    chosen: Thresholds,
    parts: impl Fn(&ExactCell) -> Vec<Part>,
    area: Rect,
) -> Vec<Line<'static>> {
    let mut rows = vec![
        Line::styled(title.to_owned(), theme::STRONG),
        Line::styled("Nmax  % of rounds", theme::MUTED),
    ];
    for nmax in Nmax::all() {
        let (mark, style) = if nmax == chosen.nmax {
            ('▸', theme::ACCENT)
        } else {
            (' ', theme::MUTED)
        };
        let shares = parts(study.cell(Thresholds { nmax, ..chosen }))
            .into_iter()
            .map(|(_, share, colour)| (share, colour));
        rows.extend(bars::tall(
            Span::styled(format!("{nmax:>3}{mark}"), style),
            &Vec::from_iter(shares),
            Span::default(),
            area,
        ));
    }
    rows.extend([
        Line::default(),
        Line::styled(format!("With Nmax {}", chosen.nmax), theme::ACCENT),
    ]);
    let key = |(place, (name, share, colour)): (usize, Part)| {
        Line::from(vec![
            bars::swatch(place, colour),
            Span::raw(format!(" {name:15}{:>8}", percent(share, 2))),
        ])
    };
    rows.extend(parts(study.cell(chosen)).into_iter().enumerate().map(key));
    rows
}
