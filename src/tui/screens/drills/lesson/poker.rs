//! A poker lesson's page, whose figures come from the solution of the player's own game.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::poker::solver::Strategy;
use crate::poker::{Action, DecisionPoint, Spot};
use crate::text::{capitalised, padded, percent, short_decimal};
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

/// How often the example must come up, relative to the commonest spot. Rarer spots have stranger ranges.
const MIN_EXAMPLE_FREQUENCY: f64 = 0.3;

/// The spot that a lesson shows: the commonest, but not one against an all-in if another is fairly common.
pub fn example<'a>(strategies: &[&'a Strategy]) -> Option<&'a Strategy> {
    let commonest = *strategies.first()?;
    let ordinary = strategies.iter().copied().find(|strategy| {
        !strategy.spot.is_facing_all_in()
            && strategy.probability >= MIN_EXAMPLE_FREQUENCY * commonest.probability
    });
    Some(ordinary.unwrap_or(commonest))
}

/// Draws the lesson above the range of its example. It stays blank until the game is solved.
pub fn draw(lesson: PokerLesson, syllabus: &Syllabus<'_>, mut area: Rect, canvas: &mut Canvas) {
    let strategies = syllabus.lesson_strategies(lesson);
    let Some(example) = example(&strategies) else {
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
    let caption = format!(
        "The grid is for {} bb {}, {}.",
        stack_of(spot),
        spot.seat().place(),
        spot.situation()
    );
    draw_paragraph(Line::styled(caption, theme::STRONG), &mut side, canvas);
    take_rows(&mut side, 1);
    draw_wrapped(frequency_table(&strategies, side.height), side, canvas);
}

/// Lists how often the solver calls and raises in as many spots as fit. A long name has a line of its own.
fn frequency_table(strategies: &[&Strategy], height: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(table_row("", "call", "raise"), theme::MUTED)];

    for strategy in strategies.iter().take(MAX_SPOTS) {
        let mut name = spot_name(strategy.spot);
        let mut entry = Vec::new();
        if name.len() > TABLE_WIDTH.into() {
            continue;
        }
        if name.len() > SPOT_WIDTH {
            entry.push(Line::raw(std::mem::take(&mut name)));
        }
        let frequency = |action| percent(strategy.share(action) / strategy.reach(), 0);
        let row = table_row(&name, &frequency(Action::Call), &frequency(Action::Raise));
        entry.push(Line::raw(row));

        if lines.len() + entry.len() > height.into() {
            break;
        }
        lines.extend(entry);
    }

    // A heading with no rows is left out.
    if lines.len() == 1 {
        lines.clear();
    }
    lines
}

fn stack_of(spot: Spot) -> String {
    short_decimal(spot.game().stacks.get(spot.seat()).big_blinds())
}

fn table_row(spot: &str, call: &str, raise: &str) -> String {
    let spot = padded(spot, SPOT_WIDTH);
    format!("{spot}{call:>FREQUENCY_WIDTH$}{raise:>FREQUENCY_WIDTH$}")
}

/// Names a spot. The seat names one in which the player is first in, with its stack if the stacks differ.
fn spot_name(spot: Spot) -> String {
    let seat = spot.seat();
    if !spot.is_first_in() {
        spot.to_string()
    } else if spot.game().stacks.common_stack().is_some() {
        capitalised(seat.full_name())
    } else {
        format!("{seat}, {} bb", stack_of(spot))
    }
}
