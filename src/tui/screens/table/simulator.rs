//! The side panel: one Pmax/Nmax strategy, simulated while the player plays.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::TableScreen;
use crate::blackjack::threshold::{Measure, Simulator, Tally, Thresholds};
use crate::text::{abbreviated, percent};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{ComputeStudy, Job, Slice, work};
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_lines, frame, inside};

pub const HEIGHT: u16 = 7;
/// The margin at which the simulation stops: 0.02 points.
const MARGIN: f64 = 0.0002;
const LARGEST_SLICE: u64 = 2_000_000;

work!(Slice Simulate(thresholds: Thresholds, slice: Slice) -> Tally {
    Simulator::new(thresholds, slice.seed).batch(slice.number, slice.rounds)
});

fn tally(screen: &TableScreen, cx: &Context) -> Tally {
    screen
        .simulation
        .tallies(cx.session().settings.simulated)
        .first()
        .copied()
        .unwrap_or_default()
}

pub fn jobs(screen: &TableScreen, cx: &Context) -> impl Iterator<Item = Job> {
    let thresholds = cx.session().settings.simulated;
    let slice = screen
        .simulation
        .next_slice(thresholds, cx.session().seed, LARGEST_SLICE);
    [ComputeStudy(thresholds.model).into()]
        .into_iter()
        .chain((tally(screen, cx).margin() > MARGIN).then(|| Simulate(thresholds, slice).into()))
}

pub fn draw(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let (thresholds, tally) = (cx.session().settings.simulated, tally(screen, cx));
    let exact = cx
        .results
        .get(&ComputeStudy(thresholds.model))
        .map(|study| study.cell(thresholds).shares);
    let keys = Line::styled(" [ ] Pmax  { } Nmax  m model ", theme::MUTED).right_aligned();
    let inner = inside(
        frame(&format!("Simulator · {} model", thresholds.model)).title_bottom(keys),
        area,
        canvas,
    );

    let strategy = format!(
        "Pmax {}  Nmax {:<4}",
        thresholds.pmax,
        thresholds.nmax.get()
    );
    let header = Line::from(vec![
        Span::styled(strategy, theme::STRONG),
        Span::styled("sampled  exact", theme::MUTED),
    ]);
    let row = |(measure, style): (Measure, _)| {
        let share = measure.of(&tally.shares());
        Line::from(vec![
            Span::raw(format!("{measure:5}")),
            Span::styled(bars::horizontal(share / 0.8, 13), style),
            Span::raw(format!(
                "{:>7}",
                if tally.rounds() > 0 {
                    percent(share, 2)
                } else {
                    String::new()
                }
            )),
            Span::styled(
                format!(
                    "{:>7}",
                    exact
                        .map(|exact| percent(measure.of(&exact), 2))
                        .unwrap_or_default()
                ),
                theme::MUTED,
            ),
        ])
    };
    let rows = [
        (Measure::Win, theme::GOOD),
        (Measure::Loss, theme::BAD),
        (Measure::Tie, theme::COOL),
    ]
    .map(row);
    let status = match (tally.rounds(), tally.margin()) {
        (0, _) => "Starting…".into(),
        (rounds, margin) => {
            format!(
                "{} rounds · ±{:.3} points{}",
                abbreviated(rounds.into()),
                100.0 * margin,
                if margin <= MARGIN { " ✓" } else { "" }
            )
        }
    };
    draw_lines(
        [header]
            .into_iter()
            .chain(rows)
            .chain([Line::styled(status, theme::MUTED)]),
        inner,
        canvas,
    );
}
