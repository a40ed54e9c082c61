//! The side panel that simulates one threshold strategy while the player plays.
//!
//! Such a strategy hits until its total reaches Pmax or it holds Nmax cards.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::state::TableScreen;
use crate::blackjack::threshold::{Measure, Shares, Simulator, Tally, Thresholds};
use crate::text::{abbreviated, percent};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{ComputeStudy, Job, Slice, work};
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_block, draw_lines, frame};

/// The height of the panel, with its frame.
pub const HEIGHT: u16 = 7;
const BAR_WIDTH: usize = 13;
/// The share of rounds that fills a bar.
const FULL_BAR_SHARE: f64 = 0.8;

/// The 95% margin of error at which the simulation stops: 0.02 percentage points.
const TARGET_MARGIN: f64 = 0.0002;
/// The most rounds in one job. Larger jobs have less overhead, but update the panel less often.
const MAX_SLICE_ROUNDS: u64 = 2_000_000;

work!(
    /// Simulates one slice of a threshold strategy.
    Slice Simulate(thresholds: Thresholds, slice: Slice) -> Tally {
        Simulator::new(thresholds, slice.seed).run_batch(slice.number, slice.rounds)
    }
);

/// Returns the simulation's results so far for the strategy in the settings.
fn tally(screen: &TableScreen, cx: &Context) -> Tally {
    let tallies = screen
        .simulation
        .tallies(cx.session().settings.simulated_thresholds);
    tallies.first().copied().unwrap_or_default()
}

/// Returns the job for the exact results, and the next slice until the margin is small enough.
pub fn jobs(screen: &TableScreen, cx: &Context) -> Vec<Job> {
    let thresholds = cx.session().settings.simulated_thresholds;

    let mut jobs = vec![ComputeStudy(thresholds.model).into()];
    if tally(screen, cx).margin() > TARGET_MARGIN {
        let slice = screen
            .simulation
            .next_slice(thresholds, cx.session().seed, MAX_SLICE_ROUNDS);
        jobs.push(Simulate(thresholds, slice).into());
    }
    jobs
}

pub fn draw(screen: &TableScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let thresholds = cx.session().settings.simulated_thresholds;
    let tally = tally(screen, cx);
    let study = cx.results.get(&ComputeStudy(thresholds.model));
    let exact = study.map(|study| study.results(thresholds).shares);

    let title = format!("Simulator · {} model", thresholds.model);
    let keys = Line::styled(" [ ] Pmax  { } Nmax  m model ", theme::MUTED).right_aligned();
    let inner = draw_block(frame(&title).title_bottom(keys), area, canvas);

    let strategy = format!(
        "Pmax {}  Nmax {:<4}",
        thresholds.pmax,
        thresholds.nmax.get()
    );
    let lines = [
        Line::from(vec![
            Span::styled(strategy, theme::STRONG),
            Span::styled("sampled  exact", theme::MUTED),
        ]),
        measure_row(Measure::Win, theme::GOOD, &tally, exact),
        measure_row(Measure::Loss, theme::BAD, &tally, exact),
        measure_row(Measure::Tie, theme::COOL, &tally, exact),
        Line::styled(status(&tally), theme::MUTED),
    ];
    draw_lines(lines, inner, canvas);
}

/// Returns a bar and the sampled and exact percentages, each left blank until it is known.
fn measure_row(
    measure: Measure,
    style: Style,
    tally: &Tally,
    exact: Option<Shares>,
) -> Line<'static> {
    let share = measure.value(&tally.shares());
    let sampled = if tally.rounds() > 0 {
        percent(share, 2)
    } else {
        String::new()
    };
    let exact = match exact {
        Some(shares) => percent(measure.value(&shares), 2),
        None => String::new(),
    };

    Line::from(vec![
        Span::raw(format!("{measure:5}")),
        Span::styled(bars::horizontal(share / FULL_BAR_SHARE, BAR_WIDTH), style),
        Span::raw(format!("{sampled:>7}")),
        Span::styled(format!("{exact:>7}"), theme::MUTED),
    ])
}

fn status(tally: &Tally) -> String {
    if tally.rounds() == 0 {
        return "Starting…".into();
    }

    let rounds = abbreviated(tally.rounds().into());
    let margin = tally.margin();
    let done = if margin <= TARGET_MARGIN { " ✓" } else { "" };
    format!("{rounds} rounds · ±{:.3} points{done}", 100.0 * margin)
}
