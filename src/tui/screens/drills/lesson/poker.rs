//! A poker lesson's page, whose figures come from the solution of the player's own game.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::poker::solver::Strategy;
use crate::poker::{Action, DecisionPoint, Spot};
use crate::text::{capitalised, padded, percent};
use crate::training::Help;
use crate::training::coach::Syllabus;
use crate::training::course::{LessonText, PokerLesson};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::hand_grid::{self, Mark};
use crate::tui::widgets::range::RangeGrid;
use crate::tui::widgets::{
    self, draw_lines, draw_paragraph, draw_wrapped, take_last_rows, take_rows,
};

/// The most spots that the table of frequencies lists, and the widths of its columns.
const MAX_SPOTS: usize = 8;
const SPOT_WIDTH: usize = 12;
const FREQUENCY_WIDTH: usize = 6;
const TABLE_WIDTH: u16 = (SPOT_WIDTH + 2 * FREQUENCY_WIDTH) as u16;

/// Draws the lesson above the range of its commonest spot. It stays blank until the game is solved.
pub fn draw(lesson: PokerLesson, syllabus: &Syllabus<'_>, mut area: Rect, canvas: &mut Canvas) {
    let strategies = syllabus.lesson_strategies(lesson);
    let Some(&example) = strategies.first() else {
        if syllabus.solution.is_some() {
            let note = "Such spots hardly ever arise in your game, so they have no lesson.";
            widgets::draw_note(note, area, canvas);
        }
        return;
    };
    canvas.help.push(Help::Range(example.spot.sequence()));

    let grid = RangeGrid::from_strategy(Some(example));
    let legend = grid.legend(&DecisionPoint::new(example.spot));
    draw_lines([legend], take_last_rows(&mut area, 1), canvas);

    let text = LessonText::for_poker(lesson, example);
    draw_paragraph(Line::styled(text.rule, theme::ACCENT), &mut area, canvas);
    draw_paragraph(text.reason, &mut area, canvas);
    if area.height > hand_grid::RANKS {
        take_rows(&mut area, 1);
    }

    let widths = [Constraint::Fill(1), Constraint::Length(TABLE_WIDTH)];
    let [grid_area, mut side] = Layout::horizontal(widths).areas(area);
    grid.draw(Mark::None, grid_area, canvas);

    let spot = example.spot;
    let other_spots = if spot.is_first_in() {
        "Each later seat adds the hands next to these."
    } else {
        "Other seats play differently:"
    };
    let caption = format!(
        "The grid shows the {}, {}. {other_spots}",
        spot.seat().full_name(),
        spot.situation()
    );
    draw_paragraph(Line::styled(caption, theme::STRONG), &mut side, canvas);
    take_rows(&mut side, 1);
    draw_wrapped(frequency_table(&strategies), side, canvas);
}

/// Lists how often the solver calls and raises in the first few spots. A long name has a line of its own.
fn frequency_table(strategies: &[&Strategy]) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(table_row("", "call", "raise"), theme::MUTED)];

    for strategy in strategies.iter().take(MAX_SPOTS) {
        let mut name = spot_name(strategy.spot);
        if name.len() > SPOT_WIDTH {
            lines.push(Line::raw(std::mem::take(&mut name)));
        }
        let frequency = |action| percent(strategy.share(action) / strategy.reach(), 0);
        let row = table_row(&name, &frequency(Action::Call), &frequency(Action::Raise));
        lines.push(Line::raw(row));
    }
    lines
}

fn table_row(spot: &str, call: &str, raise: &str) -> String {
    let spot = padded(spot, SPOT_WIDTH);
    format!("{spot}{call:>FREQUENCY_WIDTH$}{raise:>FREQUENCY_WIDTH$}")
}

/// Names a spot. The seat alone names one in which the player is first in.
fn spot_name(spot: Spot) -> String {
    if spot.is_first_in() {
        capitalised(spot.seat().full_name())
    } else {
        spot.to_string()
    }
}
