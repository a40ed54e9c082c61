//! The You page: whether the player would beat their game, at their own rates of mistakes.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use crate::blackjack::Rules;
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::simulation::{
    MistakeCosts, MistakeKind, MistakeRates, RoundsAnHour, Strategy,
};
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::{capitalised, percent};
use crate::training::coach::Topic;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Job, work};
use crate::tui::style::theme;
use crate::tui::widgets::{draw_note, draw_wrapped};

const MAX_WIDTH: u16 = 72;
const MAX_HEIGHT: u16 = 17;
/// How many standard errors from zero the win rate must be for a yes or a no. Two is about 95%
/// confidence.
const SIGNIFICANT_Z_SCORE: f64 = 2.0;

work!(
    /// Simulates a strategy with its mistakes, to find what each kind of mistake costs.
    Slow PriceSlips(
        rules: Rules,
        strategy: Strategy,
        seed: Seed,
        rounds: u64
    ) -> Result<MistakeCosts, UnplayableError> {
        MistakeCosts::measure(rules, &strategy, seed, rounds)
    }
);

/// Returns the job that prices the player's mistakes, once their rates and indices are known.
fn pricing_job(cx: &Context) -> Option<PriceSlips> {
    let rules = cx.session().blackjack.chosen_rules();
    let (rates, _caveat) = cx.practice.player_record()?.mistake_rates().ok()?;
    let strategy = Strategy {
        mistakes: rates,
        ..cx.strategy(rules)?
    };

    Some(PriceSlips(
        rules,
        strategy,
        cx.session().seed,
        cx.run_lengths.mistake_costs,
    ))
}

pub fn jobs(cx: &Context) -> Vec<Job> {
    let mut jobs = vec![cx.indices_job(cx.session().blackjack.chosen_rules())];
    if let Some(job) = pricing_job(cx) {
        jobs.push(job.into());
    }
    jobs
}

fn mistake_costs(cx: &Context) -> Option<&MistakeCosts> {
    let job = pricing_job(cx)?;
    cx.results.get(&job)?.as_ref().ok()
}

/// Returns the drill for the kind of mistake that costs the player most.
pub fn best_drill(cx: &Context) -> Option<Topic> {
    mistake_costs(cx)?.costliest().map(Topic::for_mistake_kind)
}

pub fn draw(rounds_an_hour: RoundsAnHour, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let Some(record) = cx.practice.player_record() else {
        return draw_waiting_note(area, canvas);
    };
    let (rates, caveat) = match record.mistake_rates() {
        Ok(rates_and_caveat) => rates_and_caveat,
        Err(reason) => return draw_note(&format!("{}.", capitalised(&reason)), area, canvas),
    };
    let Some(costs) = mistake_costs(cx) else {
        return draw_waiting_note(area, canvas);
    };

    let unit = cx.session().settings.counting.unit;
    let chips_an_hour = |units_a_round: f64| units_a_round * unit.as_chips() * rounds_an_hour.get();
    let mut lines = vec![verdict(costs, &rates), Line::default()];
    lines.extend(cost_table(costs, &rates, chips_an_hour));
    lines.push(Line::default());

    if let Some(drill) = best_drill(cx) {
        let text = format!(
            "The drill that earns most is {}: press Enter.",
            drill.title()
        );
        lines.push(Line::styled(text, theme::ACCENT));
    }

    let footnote = format!(
        "At {rounds_an_hour} rounds an hour, with a unit of {unit}; ± one standard error. {}",
        caveat.unwrap_or_default()
    );
    lines.push(Line::styled(footnote, theme::MUTED));

    let area = area.centered(Constraint::Max(MAX_WIDTH), Constraint::Max(MAX_HEIGHT));
    draw_wrapped(lines, area, canvas);
}

fn draw_waiting_note(area: Rect, canvas: &mut Canvas) {
    draw_note(
        "Simulating your play with your mistakes, which takes a few seconds…",
        area,
        canvas,
    );
}

fn verdict(costs: &MistakeCosts, rates: &MistakeRates) -> Line<'static> {
    let win = costs.ev();
    let z_score = win.mean / win.standard_error;

    // Without graded bets, the simulation has had to assume that the player follows their ramp.
    let has_bet_by_count = rates.rates[MistakeKind::Bets as usize].is_some();
    if z_score > -SIGNIFICANT_Z_SCORE && !has_bet_by_count {
        let text = "These figures assume that you count the cards and bet your ramp without a slip. \
                    With flat bets, the house keeps its edge.";
        Line::styled(text, theme::ACCENT.bold())
    } else if z_score >= SIGNIFICANT_Z_SCORE {
        Line::styled("As you play now, you beat this game.", theme::GOOD.bold())
    } else if z_score <= -SIGNIFICANT_Z_SCORE {
        let text = if costs.flawless.ev().mean <= 0.0 {
            "This ramp does not beat this game, even without mistakes."
        } else {
            "You do not beat this game: your mistakes cost more than the count earns."
        };
        Line::styled(text, theme::BAD.bold())
    } else {
        Line::styled(
            "It is too early to say whether you beat this game.",
            theme::ACCENT.bold(),
        )
    }
}

/// Returns a table that leads from the win rate without mistakes, through the cost of each kind, to
/// the player's own.
fn cost_table(
    costs: &MistakeCosts,
    rates: &MistakeRates,
    chips_an_hour: impl Fn(f64) -> f64,
) -> Vec<Line<'static>> {
    let mut rows = Vec::new();
    for (name, kind, estimate) in costs.breakdown() {
        let rate = match kind {
            Some(kind) => percent(rates.chance(kind), 1),
            None => String::new(),
        };
        let mean = chips_an_hour(estimate.mean);
        let error = chips_an_hour(estimate.standard_error);
        rows.push(Line::raw(format!(
            "{name:24}{rate:>8}{mean:>+12.2} ± {error:.2}"
        )));
    }
    let total = rows.pop().unwrap_or_default().style(theme::STRONG);

    let header = format!("{:>32}{:>19}", "rate", "chips an hour");
    let mut lines = vec![Line::styled(header, theme::MUTED)];
    lines.extend(rows);
    for kind in MistakeKind::all() {
        if rates.rates[kind as usize].is_none() {
            let name = capitalised(kind.word());
            let text = format!("  {name:22}too few answers yet, so taken as none");
            lines.push(Line::styled(text, theme::MUTED));
        }
    }
    lines.push(total);
    lines
}
