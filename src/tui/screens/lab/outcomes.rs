//! The Outcomes page: for one Pmax and every Nmax, how rounds end and why the player stops.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::blackjack::threshold::{Ending, ExactResults, Nmax, Study, Thresholds};
use crate::setting::Choice;
use crate::text::percent;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{KeyPresses, UP_DOWN};
use crate::tui::jobs::ComputeStudy;
use crate::tui::style::theme;
use crate::tui::widgets::bars::{self, Segment};
use crate::tui::widgets::{draw_lines, take_rows};

/// The endings have more segments than the reasons to stop, so their chart is wider.
const CHART_WIDTHS: [Constraint; 2] = [Constraint::Fill(3), Constraint::Fill(2)];
const CHART_GAP: u16 = 2;
const HEADING_ROWS: u16 = 2;
/// A colour for each [`Ending`], in order.
const ENDING_COLOURS: [u8; 5] = [
    theme::GREEN,
    theme::PALE_GREEN,
    theme::ORANGE,
    theme::RED,
    theme::BLUE,
];
/// A colour for each reason to stop drawing, in order.
const STOP_COLOURS: [u8; 3] = [theme::VIOLET, theme::BLUE, theme::YELLOW];

/// A segment of a bar, with its name in the legend.
struct NamedSegment {
    name: &'static str,
    segment: Segment,
}

pub fn draw(selected: Thresholds, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let Some(study) = cx.results.get(&ComputeStudy(selected.model)) else {
        return;
    };
    let [left, right] = Layout::horizontal(CHART_WIDTHS)
        .spacing(CHART_GAP)
        .areas(area);

    let title = format!("How rounds end with Pmax {}, exactly", selected.pmax);
    let endings = chart(&title, study, selected, ending_segments, left);
    draw_lines(endings, left, canvas);

    let stops = chart(
        "What stopped the player",
        study,
        selected,
        stop_segments,
        right,
    );
    draw_lines(stops, right, canvas);

    let mut bars_area = area;
    take_rows(&mut bars_area, HEADING_ROWS);
    for nmax in Nmax::all() {
        let presses = KeyPresses::stepping(UP_DOWN, selected.nmax.get().into(), nmax.get().into());
        canvas.targets.add(
            take_rows(&mut bars_area, bars::stacked_height(area)),
            presses,
        );
    }
}

fn ending_segments(cell: &ExactResults) -> Vec<NamedSegment> {
    let mut segments = Vec::new();
    for (ending, colour) in Ending::all().zip(ENDING_COLOURS) {
        let share = cell.shares[ending];
        segments.push(NamedSegment {
            name: ending.label(),
            segment: Segment { share, colour },
        });
    }
    segments
}

fn stop_segments(cell: &ExactResults) -> Vec<NamedSegment> {
    let mut segments = Vec::new();
    for ((name, share), colour) in cell.stop_reasons.labelled().into_iter().zip(STOP_COLOURS) {
        segments.push(NamedSegment {
            name,
            segment: Segment { share, colour },
        });
    }
    segments
}

/// Returns a stacked bar for each Nmax, and a legend with the percentages for the selected one.
fn chart(
    title: &str,
    study: &Study,
    selected: Thresholds,
    segments_of: fn(&ExactResults) -> Vec<NamedSegment>,
    area: Rect,
) -> Vec<Line<'static>> {
    let mut lines = vec![
        Line::styled(title.to_owned(), theme::STRONG),
        Line::styled("Nmax  % of rounds", theme::MUTED),
    ];

    for nmax in Nmax::all() {
        let label = if nmax == selected.nmax {
            Span::styled(format!("{nmax:>3}▸"), theme::ACCENT)
        } else {
            Span::styled(format!("{nmax:>3} "), theme::MUTED)
        };
        let cell = study.results(Thresholds { nmax, ..selected });
        let segments: Vec<Segment> = segments_of(cell)
            .iter()
            .map(|named| named.segment)
            .collect();
        lines.extend(bars::stacked(label, &segments, Span::default(), area));
    }

    lines.push(Line::default());
    lines.push(Line::styled(
        format!("With Nmax {}", selected.nmax),
        theme::ACCENT,
    ));
    let legend = segments_of(study.results(selected));
    for (index, NamedSegment { name, segment }) in legend.into_iter().enumerate() {
        lines.push(Line::from(vec![
            bars::swatch(index, segment.colour),
            Span::raw(format!(" {name:15}{:>8}", percent(segment.share, 2))),
        ]));
    }
    lines
}
