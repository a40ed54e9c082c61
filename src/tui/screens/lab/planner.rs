//! The Planner page: a plan's terms and its forecast on the left, and its bet ramp on the right.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::bankroll_chart;
use super::plan::{self, Plan, Row, Term};
use crate::blackjack::simulation::EdgeByCount;
use crate::blackjack::{Boxes, Preset, Rules};
use crate::setting::Choice;
use crate::text::{clipped, counted, signed_percent, with_thousands};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_wrapped, take_last_rows, take_rows};

/// The rows that the terms, the forecast and the ramp have a use for. A plot of the trip goes under them
/// if enough are left.
const PLAN_HEIGHT: u16 = 21;
const MIN_PLOT_HEIGHT: u16 = 9;

const TERMS_WIDTH: u16 = 46;
const RAMP_WIDTH: u16 = 28;
/// The rows that the forecast takes, with its heading.
const FORECAST_ROWS: u16 = 9;
/// The rows that say how two games differ: one for each.
const DIFFERENCE_ROWS: u16 = 2;

pub fn draw(plan: &Plan, cx: &Context, area: Rect, canvas: &mut Canvas) {
    canvas.help.push(Help::Ramp);

    let mut plan_area = area;
    if area.height >= PLAN_HEIGHT + MIN_PLOT_HEIGHT {
        let plot_area = take_last_rows(&mut plan_area, area.height - PLAN_HEIGHT);
        if let Some(stats) = plan.round_stats(plan.selected_game(cx), cx) {
            bankroll_chart::draw(
                stats,
                plan.trip.bankroll,
                plan.trip.rounds(),
                plot_area,
                canvas,
            );
        }
    }
    draw_plan(plan, cx, plan_area, canvas);
}

fn draw_plan(plan: &Plan, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let footnote = Line::styled(footnote(plan, cx), theme::MUTED);
    draw_lines([footnote], take_last_rows(&mut area, 1), canvas);
    if let Some(other) = plan.compared_game {
        let own_rules = cx.session().blackjack.chosen_rules();
        let lines = differences(own_rules, other.rules, area.width);
        draw_lines(lines, take_last_rows(&mut area, DIFFERENCE_ROWS), canvas);
    }

    let widths = [
        Constraint::Length(TERMS_WIDTH),
        Constraint::Length(RAMP_WIDTH),
    ];
    let [mut left, right] = Layout::horizontal(widths)
        .flex(Flex::SpaceAround)
        .areas(area);
    let terms_area = take_rows(&mut left, Term::all().count() as u16);
    if left.height > FORECAST_ROWS {
        // There is room for a blank row above the forecast.
        take_rows(&mut left, 1);
    }

    let selected_index = plan
        .rows(cx)
        .position(|row| row == plan.selected_row)
        .unwrap_or(0);
    draw_terms(plan, selected_index, terms_area, canvas);
    draw_forecast(plan, cx, left, canvas);
    draw_ramp(plan, selected_index, cx, right, canvas);
}

/// Says what the forecast assumes, or on the compared game's row what the keys do there.
fn footnote(plan: &Plan, cx: &Context) -> String {
    if let Some(other) = plan.selected_preset() {
        return format!(
            "On this row, a proposes a ramp for {} and Enter sits down at it.",
            other.name
        );
    }

    let counting = &cx.session().settings.counting;
    let others = cx.session().blackjack.table.setup().other_seats;
    format!(
        "This assumes {}, {}, {} indices, {} and no mistakes.",
        counting.counter.system.name(),
        counting.counter.by.name(),
        counting.index_set,
        counted(others.get(), "other")
    )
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

fn draw_terms(plan: &Plan, selected_index: usize, area: Rect, canvas: &mut Canvas) {
    let indices = 0..Term::all().count();
    canvas
        .targets
        .add_list(area, indices, selected_index, KeyCode::Right);

    let mut lines = Vec::new();
    for term in Term::all() {
        let name = format!("{term:16}");
        let is_selected = plan.selected_row == Row::Term(term);
        lines.push(editable_row(&name, &term_value(plan, term), is_selected));
    }
    draw_lines(lines, area, canvas);
}

fn term_value(plan: &Plan, term: Term) -> String {
    match term {
        Term::Bankroll => with_thousands(plan.trip.bankroll.get() as u64),
        Term::MinBet => plan.limits.min().to_string(),
        Term::MaxBet => plan.limits.max().to_string(),
        Term::RoundsAnHour => plan.trip.rounds_per_hour.to_string(),
        Term::Hours => plan.trip.hours.to_string(),
        Term::Risk => format!("{}%", plan.risk),
        Term::MaySitOut if plan.may_sit_out => "yes".into(),
        Term::MaySitOut => "no".into(),
        Term::ComparedGame => match plan.compared_game {
            Some(preset) => preset.name.into(),
            None => "no other game".into(),
        },
    }
}

/// Draws the edge and the bet at each count, scrolled just far enough to show the selected row.
/// `selected_index` counts the terms first, and then these rows.
fn draw_ramp(
    plan: &Plan,
    selected_index: usize,
    cx: &Context,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let header = Line::styled("  Count     Edge   Your bet", theme::MUTED);
    draw_lines([header], take_rows(&mut area, 1), canvas);

    let term_count = Term::all().count();
    let scroll = (selected_index + 1).saturating_sub(term_count + usize::from(area.height));
    let indices = term_count + scroll..plan.rows(cx).count();
    canvas
        .targets
        .add_list(area, indices, selected_index, KeyCode::Right);

    let counts = plan.editable_counts(cx);
    let edges = plan::measured_edges(cx.session().blackjack.chosen_rules(), cx);
    let lines = counts
        .clone()
        .skip(scroll)
        .map(|count| ramp_row(plan, count, &counts, edges));
    draw_lines(lines, area, canvas);
}

fn ramp_row(
    plan: &Plan,
    count: i32,
    counts: &RangeInclusive<i32>,
    edges: Option<&EdgeByCount>,
) -> Line<'static> {
    // The first and the last bet also apply to all the counts beyond them.
    let label = if count == *counts.start() {
        format!("<={count:+}")
    } else if count == *counts.end() {
        format!(">={count:+}")
    } else {
        format!("{count:+}")
    };
    let edge = match edges.and_then(|edges| edges.edge(count)) {
        Some(edge) => signed_percent(edge, 2),
        None => String::new(),
    };
    let name = format!("{label:>5}{edge:>9} ");

    let bet = plan.bet(count);
    let value = if bet.boxes == Boxes::NONE {
        "sit out".into()
    } else {
        bet.to_string()
    };
    editable_row(&name, &value, plan.selected_row == Row::Bet(count))
}

/// Draws the forecast with a column for each game, once all of them have been measured.
fn draw_forecast(plan: &Plan, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let mut header = format!("{:20}", "");
    let mut columns = Vec::new();
    for rules in plan.games(cx) {
        let Some(forecast) = plan.forecast(rules, cx) else {
            let text = "  Measuring the game, which takes a few seconds…";
            draw_wrapped(Line::styled(text, theme::MUTED), area, canvas);
            return;
        };
        header += &format!("{:>13}", game_name(&rules));
        columns.push(forecast.describe());
    }

    let mut lines = vec![Line::styled(header, theme::MUTED)];
    for (index, (name, _)) in columns[0].iter().enumerate() {
        let mut cells = Vec::new();
        for column in &columns {
            let (_, value) = &column[index];
            cells.push(format!("{value:>12}"));
        }

        let style = if index == 0 {
            theme::STRONG
        } else {
            theme::PLAIN
        };
        lines.push(Line::styled(
            format!("  {name:19}{}", cells.join(" ")),
            style,
        ));
    }
    draw_lines(lines, area, canvas);
}
