//! The page that shows how every hand is played in the quiz's spot.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::PokerScreen;
use crate::text::capitalised;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::hand_grid::Mark;
use crate::tui::widgets::range::RangeGrid;
use crate::tui::widgets::{draw_wrapped, take_rows};

const HEADING_HEIGHT: u16 = 2;

pub fn draw(
    grid: &RangeGrid<'_>,
    screen: &PokerScreen,
    cx: &Context,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let quiz = &cx.session().poker.quiz;
    let spot = quiz.spot();
    let Some(selected) = screen.cursor(cx).hand() else {
        return;
    };
    canvas.help.push(Help::Range(spot.sequence()));

    let heading = format!(
        "{} · {} of {}, {}",
        capitalised(&grid.source),
        spot.seat().full_name(),
        spot.seat().players(),
        spot.situation()
    );
    let heading = Line::styled(heading, theme::STRONG).centered();
    draw_wrapped(heading, take_rows(&mut area, HEADING_HEIGHT), canvas);

    let adjustment = cx.grader(quiz).adjustment();
    let note = match adjustment {
        Some(adjustment) if grid.shows_solver_strategy() => adjustment.to_string(),
        _ => grid.note(selected),
    };
    let grid_area = grid.draw_figures(&quiz.decision_point(), selected, note, area, canvas);
    grid.draw(Mark::Selected(selected), grid_area, canvas);
}

/// The note for the page's border on how nearly the game is solved.
pub fn gap_note(cx: &Context) -> Line<'static> {
    let Some(table) = cx.solved_table(&cx.session().poker.quiz.game()) else {
        return Line::default();
    };
    let text = format!(
        " solver's gap {:.4} bb a hand ",
        table.equilibrium.exploitability
    );
    Line::styled(text, theme::MUTED).right_aligned()
}
