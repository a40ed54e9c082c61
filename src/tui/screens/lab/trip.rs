//! The planner's page: the terms, the ramp, and the forecast.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::planner::{Plan, Row, Term};
use crate::blackjack::{Boxes, Preset, Rules};
use crate::setting::Choice;
use crate::text::{clipped, counted, grouped, signed_percent};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_prose, take_last_rows, take_rows};

/// The rows that the forecast takes, with its heading.
const FORECAST_ROWS: u16 = 9;

pub fn draw(plan: &Plan, cx: &Context, area: Rect, canvas: &mut Canvas) {
    canvas.help.push(Help::Ramp);
    let mut area = area.centered(Constraint::Max(90), Constraint::Max(26));
    let (counting, others) = (
        &cx.session().settings.counting,
        cx.session().blackjack.table.setup().others,
    );
    let basis = format!(
        "For {} by the {}, indices: {}, {}, and no slips.",
        counting.counter.system.name(),
        counting.counter.by.name(),
        counting.index_set,
        counted(others.get(), "other")
    );
    let note = match plan.versus.filter(|_| plan.row == Row::Term(Term::Versus)) {
        Some(other) => format!("On this row, a and Enter are for {}.", other.name),
        None => basis,
    };
    draw_lines(
        [Line::styled(note, theme::MUTED)],
        take_last_rows(&mut area, 1),
        canvas,
    );
    if let Some(other) = plan.versus {
        draw_differences(
            cx.session().blackjack.chosen_rules(),
            other.rules,
            take_last_rows(&mut area, 2),
            canvas,
        );
    }

    let [mut left, mut right] = Layout::horizontal([42, 28].map(Constraint::Length))
        .flex(Flex::SpaceAround)
        .areas(area);
    let chosen = plan.rows(cx).position(|row| row == plan.row).unwrap_or(0);
    let terms = take_rows(&mut left, Term::all().count() as u16);
    if left.height > FORECAST_ROWS {
        take_rows(&mut left, 1);
    }
    canvas
        .targets
        .list(terms, 0..Term::all().count(), chosen, KeyCode::Right);
    draw_lines(
        Term::all().map(|term| {
            row(
                format!("{term:16}"),
                value(plan, term),
                plan.row == Row::Term(term),
            )
        }),
        terms,
        canvas,
    );
    forecast(plan, cx, left, canvas);

    draw_lines(
        [Line::styled("  Count     edge   bet", theme::MUTED)],
        take_rows(&mut right, 1),
        canvas,
    );
    let (counts, profile) = (
        plan.counts(cx),
        Plan::profile(cx.session().blackjack.chosen_rules(), cx),
    );
    let skipped = (chosen + 1).saturating_sub(Term::all().count() + usize::from(right.height));
    let bet = |count: i32| {
        let edge = profile
            .and_then(|profile| profile.edge(count))
            .map(|edge| signed_percent(edge, 2))
            .unwrap_or_default();
        let beyond = [(counts.start(), "<"), (counts.end(), ">")]
            .into_iter()
            .find(|(end, _)| **end == count)
            .map_or("", |(_, sign)| sign);
        let bet = if plan.bet(count).boxes == Boxes::NONE {
            "sit out".into()
        } else {
            plan.bet(count).to_string()
        };
        row(
            format!(
                "{:>5}{edge:>9} ",
                format!(
                    "{beyond}{}{count:+}",
                    if beyond.is_empty() { "" } else { "=" }
                )
            ),
            bet,
            plan.row == Row::Bet(count),
        )
    };
    canvas.targets.list(
        right,
        Term::all().count() + skipped..plan.rows(cx).count(),
        chosen,
        KeyCode::Right,
    );
    draw_lines(counts.clone().skip(skipped).map(bet), right, canvas);
}

/// The name that heads a game's figures. Presets may share a title, but never a name.
fn game_name(rules: &Rules) -> &'static str {
    Preset::matching(rules).map_or("yours", |preset| preset.name)
}

/// Says, on a line for each game, what sets it apart from the other.
fn draw_differences(first: Rules, second: Rules, area: Rect, canvas: &mut Canvas) {
    if first == second {
        return draw_lines(
            [Line::styled("The two games are the same.", theme::MUTED)],
            area,
            canvas,
        );
    }
    let mut lines = Vec::new();
    for (game, other) in [(first, second), (second, first)] {
        let text = format!(
            "{}: {}",
            game_name(&game),
            game.differences_from(&other).join(", ")
        );
        lines.push(Line::styled(
            clipped(&text, area.width.into()),
            theme::MUTED,
        ));
    }
    draw_lines(lines, area, canvas);
}

fn row(name: String, value: String, is_chosen: bool) -> Line<'static> {
    if is_chosen {
        Line::from(vec![
            Span::styled(format!("▸ {name}"), theme::ACCENT),
            Span::styled(format!("‹ {value} ›"), theme::SELECTED),
        ])
    } else {
        Line::raw(format!("  {name}  {value}"))
    }
}

fn value(plan: &Plan, term: Term) -> String {
    match term {
        Term::Bankroll => grouped(plan.trip.bankroll.get() as u64),
        Term::Least => plan.limits.least().to_string(),
        Term::Most => plan.limits.most().to_string(),
        Term::Rounds => plan.trip.rounds_an_hour.to_string(),
        Term::Hours => plan.trip.hours.to_string(),
        Term::Risk => format!("{}%", plan.risk),
        Term::SitsOut => if plan.sits_out { "yes" } else { "no" }.into(),
        Term::Versus => plan
            .versus
            .map_or("no other game", |preset| preset.name)
            .into(),
    }
}

fn forecast(plan: &Plan, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let priced = |rules| {
        let ramp = plan.ramp_for(rules);
        let outlook =
            Plan::profile(rules, cx)?.price(|count| ramp.in_chips(count, plan.unit, plan.limits));
        Some((rules, outlook.forecast(plan.trip).in_words()))
    };
    let Some(games) = plan.games(cx).map(priced).collect::<Option<Vec<_>>>() else {
        return draw_prose(
            Line::styled(
                "  Measuring the game, which takes a few seconds…",
                theme::MUTED,
            ),
            area,
            canvas,
        );
    };
    let names = games
        .iter()
        .map(|(rules, _)| format!("{:>13}", game_name(rules)));
    let header = Line::styled(
        format!("{:16}{}", "", names.collect::<String>()),
        theme::MUTED,
    );
    let rows = games[0].1.iter().enumerate().map(|(row, (name, _))| {
        let figures: Vec<String> = games
            .iter()
            .map(|(_, figures)| format!("{:>12}", figures[row].1))
            .collect();
        Line::styled(
            format!("  {name:15}{}", figures.join(" ")),
            if row == 0 {
                theme::STRONG
            } else {
                theme::PLAIN
            },
        )
    });
    draw_lines([header].into_iter().chain(rows), area, canvas);
}
