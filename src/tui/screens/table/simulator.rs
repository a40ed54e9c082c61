//! The side panel that simulates one threshold strategy while the player plays.
//!
//! Such a strategy hits until its total reaches Pmax or it holds Nmax cards.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::state::TableScreen;
use crate::blackjack::threshold::{Measure, Simulator, Tally, Thresholds};
use crate::blackjack::{Action, Position};
use crate::text::{abbreviated, percent, rough_chips};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, Job, Slice, work};
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_block, draw_lines, frame};

/// The height of the panel, with its frame.
pub const HEIGHT: u16 = 7;
const BAR_WIDTH: usize = 19;
/// The share of rounds that fills a bar.
const FULL_BAR_SHARE: f64 = 0.7;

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

/// Returns the job for the next slice, until the margin is small enough.
pub fn jobs(screen: &TableScreen, cx: &Context) -> Vec<Job> {
    let thresholds = cx.session().settings.simulated_thresholds;

    let mut jobs = Vec::new();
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
    let Thresholds { model, pmax, nmax } = thresholds;
    let tally = tally(screen, cx);

    let title = format!("Simulator · Pmax {pmax}, Nmax {nmax}");
    let rounds = abbreviated(tally.rounds().into());
    let status = Line::styled(format!(" {rounds} hands · {model} model "), theme::MUTED);
    let inner = draw_block(
        frame(&title).title_bottom(status.right_aligned()),
        area,
        canvas,
    );

    let outlook = describe_play(thresholds, screen, cx)
        .unwrap_or_else(|| "does worse than the chart:".into());
    let lines = [
        Line::styled(
            format!("\"Hit below {pmax}, up to {nmax} cards\""),
            theme::STRONG,
        ),
        Line::raw(outlook),
        measure_row("wins", Measure::Win, theme::GOOD, &tally),
        measure_row("loses", Measure::Loss, theme::BAD, &tally),
        measure_row("ties", Measure::Tie, theme::COOL, &tally),
    ];
    draw_lines(lines, inner, canvas);
}

/// Says what the rule would do with the hand on the table, and what that costs against the advisor's play.
/// It is `None` unless the advisor is speaking, since the cost would give the answer away.
fn describe_play(thresholds: Thresholds, screen: &TableScreen, cx: &Context) -> Option<String> {
    let view = screen.view(cx)?;
    if view.asks_insurance || !screen.shows_advice(cx) {
        return None;
    }
    let hint = cx.results.get(&Advise(view.position))?.as_ref().ok()?;
    let question = cx.practice.blackjack_question(&cx.results)?;

    let by_rule = hint
        .advice
        .option(rules_action(thresholds, &view.position))?;
    let advised = hint.advice.option(hint.standard_action(&question))?;
    let action = by_rule.action;
    if action == advised.action {
        return Some(format!("would {action}, like the advisor."));
    }

    let bet = cx.session().blackjack.table.round()?.bet().amount;
    let chips_lost = (advised.ev - by_rule.ev) * bet.as_chips();
    let verb = if chips_lost < 0.0 {
        "gaining"
    } else {
        "costing"
    };
    Some(format!(
        "would {action}, {verb} {}.",
        rough_chips(chips_lost.abs())
    ))
}

fn rules_action(thresholds: Thresholds, position: &Position) -> Action {
    if thresholds.draws_to(position.hand.cards) {
        Action::Hit
    } else {
        Action::Stand
    }
}

/// Returns a bar and its percentage, which are blank until the first results are in.
fn measure_row(name: &str, measure: Measure, style: Style, tally: &Tally) -> Line<'static> {
    if tally.rounds() == 0 {
        return Line::raw(name.to_owned());
    }

    let share = measure.value(&tally.shares());
    Line::from(vec![
        Span::raw(format!("{name:6}")),
        Span::styled(bars::horizontal(share / FULL_BAR_SHARE, BAR_WIDTH), style),
        Span::raw(format!("{:>7}", percent(share, 2))),
    ])
}
