//! The browser for the solver's ranges. It follows any line of the quiz's game, one seat's action
//! at a time.

mod controls;
mod grid;
mod losses;
mod side_panel;
mod state;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::poker::solver::Strategy;
use crate::poker::{DecisionPoint, HandClass};
use crate::text::capitalised;
use crate::training::{Engines, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, seats, take_last_rows, take_rows};
use grid::Cell;
use state::View;

pub use controls::Command;
pub use state::Browser;

const HEADING_HEIGHT: u16 = 2;

pub fn draw(browser: &Browser, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let point = browser.decision_point(cx);
    let Some(strategy) = cx.results.strategy(point.spot) else {
        widgets::draw_note(&cx.results.describe_wait(&point.spot.game()), area, canvas);
        return;
    };

    let opponent_range = match browser.view {
        View::Losses { selected } => return losses::draw(cx, selected, area, canvas),
        View::OpponentRange => opponent_range(strategy),
        View::Strategy => None,
    };
    let opponent_range = opponent_range.as_deref();

    // The page gives away the ranges of this spot, and of those that lead to it.
    for (earlier, _) in point.earlier_turns() {
        canvas.help.push(Help::Range(earlier.sequence()));
    }
    canvas.help.push(Help::Range(point.spot.sequence()));

    widgets::draw_wrapped(
        heading(&point),
        take_rows(&mut area, HEADING_HEIGHT),
        canvas,
    );
    let footer = footer(strategy, opponent_range.is_some());
    let footer_area = take_last_rows(&mut area, footer.len() as u16);
    widgets::draw_lines(footer, footer_area, canvas);

    let Some(selected) = browser.cursor.hand() else {
        return;
    };
    let widths = [Constraint::Fill(1), Constraint::Length(side_panel::WIDTH)];
    let [grid_area, side_area] = Layout::horizontal(widths).areas(area);
    let cell = |hand: HandClass| match opponent_range {
        Some(weights) => Cell::from_weight(weights[hand.index()]),
        None => Cell::from_strategy(&strategy.for_hand(hand), &point),
    };
    grid::draw(cell, selected, grid_area, canvas);
    side_panel::draw(
        &point,
        strategy,
        selected,
        opponent_range,
        side_area,
        canvas,
    );
}

fn heading(point: &DecisionPoint) -> Line<'static> {
    let seat = point.spot.seat();
    let action = seats::describe_action(&point.line, None, seat);
    let text = format!("{} to act: {action}.", capitalised(seat.full_name()));
    Line::styled(text, theme::STRONG)
}

fn footer(strategy: &Strategy, shows_opponent_range: bool) -> [Line<'static>; 2] {
    let legend = if shows_opponent_range {
        "The hands that the raiser or first limper holds: ▲ always, ~ some of the time."
    } else if strategy.is_rare() {
        "The solution almost never gets here, so the other ranges are a guess."
    } else {
        "▲ raises  ! all-in  • calls  ~ mixes; the rest fold. Arrows choose a hand."
    };
    let keys = "Enter drills this spot, x exports it, and z shows the opponent's range.";
    [
        Line::styled(legend, theme::MUTED),
        Line::styled(keys, theme::MUTED),
    ]
}

/// The weight of each hand class in the main opponent's range, scaled so that the largest is 1.
/// Returns `None` if there is no such opponent yet.
fn opponent_range(strategy: &Strategy) -> Option<Vec<f64>> {
    strategy.spot.main_opponent()?;
    Some(
        HandClass::all()
            .map(|hand| strategy.opponent_weight(hand))
            .collect(),
    )
}
