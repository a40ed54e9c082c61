//! Whether the player would beat their game, playing as they really do.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use crate::blackjack::Rules;
use crate::blackjack::exact::Unplayable;
use crate::blackjack::simulation::{Estimate, MistakeCosts, MistakeKind, RoundsAnHour, Strategy};
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::{capitalised, percent};
use crate::training::coach::Topic;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Job, work};
use crate::tui::style::theme;
use crate::tui::widgets::{draw_note, draw_prose};

work!(Slow PriceSlips(rules: Rules, strategy: Strategy, seed: Seed, rounds: u64) -> Result<MistakeCosts, Unplayable> {
    MistakeCosts::measure(rules, &strategy, seed, rounds)
});

fn pricing(cx: &Context) -> Option<PriceSlips> {
    let (rules, (slips, _)) = (
        cx.session().blackjack.chosen_rules(),
        cx.practice.record()?.slips().ok()?,
    );
    Some(PriceSlips(
        rules,
        Strategy {
            slips,
            ..cx.strategy(rules)?
        },
        cx.session().seed,
        cx.run_lengths.slips,
    ))
}

pub fn jobs(cx: &Context) -> Vec<Job> {
    [cx.indices_job(cx.session().blackjack.chosen_rules())]
        .into_iter()
        .chain(pricing(cx).map(Job::from))
        .collect()
}

fn costs(cx: &Context) -> Option<&MistakeCosts> {
    cx.results.get(&pricing(cx)?)?.as_ref().ok()
}

/// The drill that would earn most.
pub fn best_drill(cx: &Context) -> Option<Topic> {
    costs(cx)?.costliest().map(Topic::for_slip)
}

pub fn draw(rounds: RoundsAnHour, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let ((slips, caveat), costs) =
        match (cx.practice.record().map(|record| record.slips()), costs(cx)) {
            (Some(Ok(slips)), Some(costs)) => (slips, costs),
            (Some(Err(lack)), _) => {
                return draw_note(&format!("{}.", capitalised(&lack)), area, canvas);
            }
            _ => {
                return draw_note(
                    "Playing your game as you do, which takes a few seconds…",
                    area,
                    canvas,
                );
            }
        };
    let (counting, win) = (&cx.session().settings.counting, costs.win());
    let hourly = |Estimate { mean, error }| {
        [mean, error].map(|figure| figure * counting.unit.as_chips() * rounds.get())
    };
    let (verdict, style) = match win.mean / win.error {
        2.0.. => ("Yes: as you play now, you beat this game.", theme::GOOD),
        ..=-2.0 if costs.flawless.win().mean <= 0.0 => (
            "No: this ramp does not beat this game, even without a slip.",
            theme::BAD,
        ),
        ..=-2.0 => ("No: your slips cost more than the count earns.", theme::BAD),
        _ => (
            "It is too close to call, on the history so far.",
            theme::ACCENT,
        ),
    };
    let row = |(name, slip, estimate): (String, Option<MistakeKind>, Estimate)| {
        let ([mean, error], rate) = (
            hourly(estimate),
            slip.map(|slip| percent(slips.share(slip), 1))
                .unwrap_or_default(),
        );
        Line::raw(format!("{name:24}{rate:>8}{mean:>+12.2} ± {error:.2}"))
    };
    let mut rows: Vec<_> = costs.account().into_iter().map(row).collect();
    let total = rows.pop().unwrap_or_default().style(theme::STRONG);
    let unknown = MistakeKind::all().filter(|&slip| slips.rates[slip as usize].is_none());
    let unknown = unknown.map(|slip| {
        Line::styled(
            format!(
                "  {:22}too few unaided answers: taken as flawless",
                capitalised(slip.word())
            ),
            theme::MUTED,
        )
    });
    let mut text = vec![
        Line::styled(verdict, style.bold()),
        Line::default(),
        Line::styled(
            format!("{:>32}{:>19}", "rate", "chips an hour"),
            theme::MUTED,
        ),
    ];
    text.extend(
        rows.into_iter()
            .chain(unknown)
            .chain([total, Line::default()]),
    );
    text.extend(best_drill(cx).map(|drill| {
        Line::styled(
            format!(
                "The drill that earns most is {}: press Enter.",
                drill.title()
            ),
            theme::ACCENT,
        )
    }));
    let basis = format!(
        "At {rounds} rounds an hour, with a unit of {}; ± one standard error. {}",
        counting.unit,
        caveat.unwrap_or_default()
    );
    text.push(Line::styled(basis, theme::MUTED));
    draw_prose(
        text,
        area.centered(Constraint::Max(72), Constraint::Max(16)),
        canvas,
    );
}
