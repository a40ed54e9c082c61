//! The Planner page: a plan's terms and its bets on the left, and its forecast and plots on the right.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::plan::{Betting, Plan, PlannedGame, Plot, Row, Term};
use super::{bankroll_chart, frontier_chart};
use crate::blackjack::{Boxes, Preset, Rules};
use crate::setting::Choice;
use crate::text::{clipped, counted, signed_percent, with_thousands};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_wrapped, take_last_rows, take_rows};

const TERMS_WIDTH: u16 = 33;
const TERM_NAME_WIDTH: usize = 15;
/// The columns of the forecast.
const FIGURE_NAME_WIDTH: usize = 18;
const FIGURE_WIDTH: usize = 12;
/// The column of the player's own bets.
const BET_WIDTH: usize = 10;

/// With this many rows under the forecast, both plots show.
const MIN_HEIGHT_FOR_TWO_PLOTS: u16 = 18;

pub fn draw(plan: &Plan, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    canvas.help.push(Help::Ramp);

    let notes = footnotes(plan, cx, area.width);
    let notes_area = take_last_rows(&mut area, notes.len() as u16);
    draw_lines(notes, notes_area, canvas);

    let [mut left, mut right] =
        Layout::horizontal([Constraint::Length(TERMS_WIDTH), Constraint::Fill(1)]).areas(area);
    let selected_index = plan
        .rows(cx)
        .position(|row| row == plan.selected_row)
        .unwrap_or(0);
    let terms_area = take_rows(&mut left, Term::all().count() as u16);
    draw_terms(plan, selected_index, cx, terms_area, canvas);
    draw_ramp(plan, selected_index, cx, left, canvas);

    let Some(forecast) = forecast_lines(plan, cx) else {
        let text = "Measuring the game, which takes a few seconds…";
        draw_wrapped(Line::styled(text, theme::MUTED), right, canvas);
        return;
    };
    let forecast_area = take_rows(&mut right, forecast.len() as u16);
    draw_lines(forecast, forecast_area, canvas);
    draw_plots(plan, cx, right, canvas);
}

fn draw_plots(plan: &Plan, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let plots = if area.height >= MIN_HEIGHT_FOR_TWO_PLOTS {
        vec![Plot::Frontier, Plot::Trip]
    } else {
        vec![plan.plot]
    };
    let areas = Layout::vertical(vec![Constraint::Fill(1); plots.len()]).split(area);

    for (plot, &area) in plots.into_iter().zip(areas.iter()) {
        if plot == Plot::Frontier {
            frontier_chart::draw(plan, cx, area, canvas);
        } else if let Some(earnings) = plan.earnings(plan.selected_game(), cx) {
            let trip = plan.trip;
            bankroll_chart::draw(earnings.stats, trip.bankroll, trip.rounds(), area, canvas);
        }
    }
}

/// Says how two games differ, or else when to join and leave, or else what the forecast assumes.
fn footnotes(plan: &Plan, cx: &Context, width: u16) -> Vec<Line<'static>> {
    if let Some(other) = plan.compared_game {
        return differences(plan.rules(PlannedGame::Own, cx), other.rules, width);
    }
    if let Some(wonging) = plan.betting.wonging {
        return vec![Line::styled(wonging.to_string(), theme::ACCENT)];
    }

    let counting = &cx.session().settings.counting;
    let counter = &counting.counter;
    let others = cx.session().blackjack.table.setup().other_seats;
    let text = format!(
        "This assumes {}, {}, {} indices, {} and no mistakes.",
        counter.system.name(),
        if counter.counts_aces() {
            "side count"
        } else {
            counter.by.name()
        },
        counting.index_set,
        counted(others.get(), "other")
    );
    vec![Line::styled(text, theme::MUTED)]
}

/// Returns the name that heads a game's forecast. Presets may share a title, but never a name.
fn game_name(rules: &Rules) -> &'static str {
    Preset::matching(rules).map_or("yours", |preset| preset.name)
}

/// Returns a line for each game that says what sets it apart from the other.
fn differences(first: Rules, second: Rules, width: u16) -> Vec<Line<'static>> {
    if first == second {
        return vec![Line::styled("The two games are the same.", theme::MUTED)];
    }

    let mut lines = Vec::new();
    for (game, other) in [(first, second), (second, first)] {
        let list = game.differences_from(&other).join(", ");
        let text = format!("{}: {list}", game_name(&game));
        lines.push(Line::styled(clipped(&text, width.into()), theme::MUTED));
    }
    lines
}

fn editable_row(name: &str, value: &str, is_selected: bool) -> Line<'static> {
    if is_selected {
        Line::from(vec![
            Span::styled(format!("▸ {name}"), theme::ACCENT),
            Span::styled(format!("‹ {value} ›"), theme::SELECTED),
        ])
    } else {
        Line::raw(format!("  {name}  {value}"))
    }
}

fn draw_terms(plan: &Plan, selected_index: usize, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let indices = 0..Term::all().count();
    canvas
        .targets
        .add_list(area, indices, selected_index, KeyCode::Right);

    let mut lines = Vec::new();
    for term in Term::all() {
        let name = format!("{term:TERM_NAME_WIDTH$}");
        let is_selected = plan.selected_row == Row::Term(term);
        lines.push(editable_row(
            &name,
            &term_value(plan, term, cx),
            is_selected,
        ));
    }
    draw_lines(lines, area, canvas);
}

fn term_value(plan: &Plan, term: Term, cx: &Context) -> String {
    match term {
        Term::Bankroll => with_thousands(plan.trip.bankroll.get() as u64),
        Term::MinBet => plan.limits.min().to_string(),
        Term::MaxBet => plan.limits.max().to_string(),
        Term::RoundsAnHour => plan.trip.rounds_per_hour.to_string(),
        Term::Hours => plan.trip.hours.to_string(),
        Term::Risk => format!("{}%", plan.risk),
        Term::Penetration => plan.rules(PlannedGame::Own, cx).penetration.to_percent(),
        Term::Boxes => plan.max_boxes.to_string(),
        Term::PoorCounts => plan.poor_counts.to_string(),
        Term::ComparedGame => match plan.compared_game {
            Some(preset) => preset.name.into(),
            None => "none".into(),
        },
    }
}

/// Draws the edge and the bets at each count. The list starts where the ramp does, and scrolls to show the
/// selected row. `selected_index` counts the terms first, and then these rows.
fn draw_ramp(
    plan: &Plan,
    selected_index: usize,
    cx: &Context,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let compared = plan
        .games()
        .nth(1)
        .and_then(|game| plan.betting_in(game, cx));
    let other_heading = if compared.is_some() { "Other" } else { "" };
    let header = format!("  Count    Edge  {:BET_WIDTH$}{other_heading}", "Your bet");
    draw_lines(
        [Line::styled(header, theme::MUTED)],
        take_rows(&mut area, 1),
        canvas,
    );

    let counts = plan.editable_counts(cx);
    let last_offset = i32::from(area.height) - 1;
    let mut first = (*plan.betting.ramp.counts().start()).min(counts.end() - last_offset);
    if let Row::Bet(selected) = plan.selected_row {
        first = first.max(selected - last_offset).min(selected);
    }
    let scroll = (first - counts.start()).max(0) as usize;

    let indices = Term::all().count() + scroll..plan.rows(cx).count();
    canvas
        .targets
        .add_list(area, indices, selected_index, KeyCode::Right);

    let edges = plan.edges(PlannedGame::Own, cx);
    let row = |count| {
        let edge = match edges.map(|edges| edges.edge(count)) {
            Some(Some(edge)) => signed_percent(edge, 2),
            Some(None) => "rare".into(),
            None => String::new(),
        };
        let name = format!("{:>5}{edge:>8}", count_label(count, &counts));
        let bet = describe_bet(plan, &plan.betting, count);

        let mut line = editable_row(&name, &bet, plan.selected_row == Row::Bet(count));
        if let Some(compared) = &compared {
            let bet = describe_bet(plan, compared, count);
            let width = usize::from(TERMS_WIDTH - 1).saturating_sub(line.width());
            line.push_span(Span::styled(format!("{bet:>width$}"), theme::COOL));
        }
        line
    };
    draw_lines(counts.clone().skip(scroll).map(row), area, canvas);
}

/// The first and the last bet also apply to all the counts beyond them.
fn count_label(count: i32, counts: &RangeInclusive<i32>) -> String {
    if count == *counts.start() {
        format!("<={count:+}")
    } else if count == *counts.end() {
        format!(">={count:+}")
    } else {
        format!("{count:+}")
    }
}

fn describe_bet(plan: &Plan, betting: &Betting, count: i32) -> String {
    let bet = plan.bet(betting, count);
    match betting.wonging {
        Some(wonging) if count <= wonging.leave => "leave".into(),
        Some(wonging) if wonging.join == Some(count) => format!("join {bet}"),
        _ if bet.boxes == Boxes::NONE => "sit out".into(),
        _ => bet.to_string(),
    }
}

/// Returns the forecast with a column for each game, once all of them have been measured.
fn forecast_lines(plan: &Plan, cx: &Context) -> Option<Vec<Line<'static>>> {
    let mut names = Vec::new();
    let mut columns = Vec::new();
    for game in plan.games() {
        let earnings = plan.earnings(game, cx)?;
        names.push(game_name(&plan.rules(game, cx)).to_owned());
        columns.push(
            earnings
                .stats
                .forecast(plan.trip)
                .describe(earnings.average_bet),
        );
    }
    let row = |name: &str, cells: Vec<String>| {
        let cells: Vec<String> = cells
            .iter()
            .map(|cell| format!("{cell:>FIGURE_WIDTH$}"))
            .collect();
        format!("{name:FIGURE_NAME_WIDTH$}{}", cells.join(" "))
    };

    let mut lines = Vec::new();
    if names.len() > 1 {
        lines.push(Line::styled(row("", names), theme::MUTED));
    }
    for (index, (name, _)) in columns[0].iter().enumerate() {
        let cells = columns.iter().map(|column| column[index].1.clone());
        let style = if index == 0 {
            theme::STRONG
        } else {
            theme::PLAIN
        };
        lines.push(Line::styled(row(name, cells.collect()), style));
    }
    Some(lines)
}
