//! The browser for the solver's ranges. It follows any line of the quiz's game, one seat's action
//! at a time.

mod controls;
mod losses;
mod state;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::poker::solver::Strategy;
use crate::poker::{DecisionPoint, HandClass, Move, Seat};
use crate::text::{capitalised, percent, short_decimal};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::hand_grid::{self, Mark};
use crate::tui::widgets::range::{self, RangeGrid};
use crate::tui::widgets::{self, buttons, seats, take_rows};
use state::View;

pub use controls::Command;
pub use state::Browser;

const HEADING_HEIGHT: u16 = 2;

pub fn draw(browser: &Browser, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let point = browser.decision_point(cx);
    let Some(strategy) = cx.poker_strategy(point.spot) else {
        widgets::draw_note(&cx.describe_wait(&point.spot.game()), area, canvas);
        return;
    };
    let opponent = match browser.view {
        View::Losses { selected } => return losses::draw(cx, selected, area, canvas),
        View::OpponentRange => point.spot.main_opponent(),
        View::Strategy => None,
    };
    let Some(selected) = browser.cursor.hand() else {
        return;
    };

    // The page gives away the ranges of this spot, and of those that lead to it.
    for (earlier, _) in point.earlier_turns() {
        canvas.help.push(Help::Range(earlier.sequence()));
    }
    canvas.help.push(Help::Range(point.spot.sequence()));
    draw_heading(&point, &mut area, canvas);

    let grid = RangeGrid::from_strategy(Some(strategy));
    let table = cx.solved_table(&point.spot.game());
    let note = match opponent {
        Some(opponent) => describe_opponent(opponent, strategy, selected),
        None if strategy.is_rare() => {
            "The solution almost never gets here, so the other ranges are a guess.".into()
        }
        None => match table.and_then(|table| table.adjustment(strategy)) {
            Some(adjustment) => adjustment.to_string(),
            None => grid.note(selected),
        },
    };
    let grid_area = grid.draw_figures(&point, selected, note, area, canvas);

    let cell = |hand| match opponent {
        Some(_) => range::weight_cell(strategy.opponent_weight(hand)),
        None => grid.cell(hand),
    };
    hand_grid::draw(cell, Mark::Selected(selected), grid_area, canvas);
}

/// Draws the action so far, and the buttons that go on from it. A long line takes the buttons' row.
fn draw_heading(point: &DecisionPoint, area: &mut Rect, canvas: &mut Canvas) {
    let seat = point.spot.seat();
    let action = seats::describe_action(&point.line, None, seat);
    let stacks = point.spot.game().stacks;
    let mut name = capitalised(seat.full_name());
    if stacks.common_stack().is_none() {
        name += &format!(" ({} bb)", short_decimal(stacks.get(seat).big_blinds()));
    }
    let text = format!("{name} to act: {action}.");

    let mut heading_area = take_rows(area, HEADING_HEIGHT);
    let heading = Line::styled(text, theme::STRONG).centered();
    widgets::draw_paragraph(heading, &mut heading_area, canvas);

    let menu = point.menu.moves.iter();
    let choices: Vec<Move> = menu.map(|&(choice, _)| point.as_played(choice)).collect();
    buttons::draw(
        &buttons::for_preflop(point, &choices),
        &mut heading_area,
        canvas,
    );
}

/// The size of the opponent's range, and the weight of the selected hand in it.
fn describe_opponent(opponent: Seat, strategy: &Strategy, selected: HandClass) -> String {
    let share: f64 = HandClass::all()
        .map(|hand| hand.probability() * strategy.opponent_weight(hand))
        .sum();
    let share = percent(share, 1);
    let weight = percent(strategy.opponent_weight(selected), 0);
    format!(
        "The grid shows {opponent}'s range: {share} of hands, with {selected} {weight} of the time."
    )
}
