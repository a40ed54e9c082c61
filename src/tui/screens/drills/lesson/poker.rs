//! The content of the poker lessons, which comes from the solution of the player's own game.

use ratatui::text::Line;

use super::content::{ILLUSTRATION_WIDTH, LessonContent};
use crate::poker::solver::Strategy;
use crate::poker::{Action, DecisionPoint, Move, Spot};
use crate::text::{capitalised, clipped, joined, padded, percent};
use crate::training::Help;
use crate::training::coach::Syllabus;
use crate::training::course::{LessonText, PokerLesson};
use crate::tui::style::theme;
use crate::tui::widgets::range::{self, RangeGrid};

/// The most spots that the table of frequencies lists, and the widths of its columns.
const MAX_SPOTS: usize = 5;
const SPOT_WIDTH: usize = 26;
const FREQUENCY_WIDTH: usize = 6;

/// If a smaller share of the hands than this reaches a spot, a note explains the grid's blanks.
const NEARLY_ALL_HANDS: f64 = 0.99;

/// Returns `None` if the game is not solved yet, or if the lesson's spots hardly ever arise in it.
pub fn content(lesson: PokerLesson, syllabus: &Syllabus<'_>) -> Option<LessonContent> {
    let strategies = syllabus.lesson_strategies(lesson);
    let most_common = *strategies.first()?;

    Some(LessonContent {
        text: LessonText::for_poker(lesson, most_common),
        notes: frequency_table(&strategies),
        illustration: range_grid(most_common),
        help: vec![Help::Range(most_common.spot.sequence())],
    })
}

/// Shows what the solver does with each hand in one spot, with a title and a legend.
fn range_grid(strategy: &Strategy) -> Vec<Line<'static>> {
    let title = clipped(&spot_name(strategy.spot), ILLUSTRATION_WIDTH.into());
    let mut lines = vec![Line::styled(title, theme::STRONG)];
    lines.extend(RangeGrid::from_strategy(Some(strategy)).narrow_lines(None));

    lines.extend(legend(strategy));
    lines.push(Line::styled(
        "The upper right half is suited.",
        theme::MUTED,
    ));
    if strategy.reach() < NEARLY_ALL_HANDS {
        lines.push(Line::styled("Blank hands do not get here.", theme::MUTED));
    }
    lines
}

/// Gives the grid's symbol for each move that the strategy makes, the most aggressive first. The
/// line above the others is blank unless there are all-ins.
fn legend(strategy: &Strategy) -> [Line<'static>; 2] {
    let point = DecisionPoint::new(strategy.spot);
    let entry = |choice| {
        let (symbol, _) = range::marker_and_style(Some(choice));
        let is_made = strategy.share_of_move(choice) > 0.0;
        is_made.then(|| format!("{symbol} {}", point.name_of(choice)))
    };
    let others = [Move::Raise, Move::Call, Move::Fold]
        .into_iter()
        .filter_map(entry);
    [
        Line::raw(entry(Move::Shove).unwrap_or_default()),
        Line::raw(format!("{}  ~ mixed", joined(others, "  "))),
    ]
}

/// Lists how often the solver calls and raises in the first few spots.
fn frequency_table(strategies: &[&Strategy]) -> Vec<Line<'static>> {
    let header = table_row("Of the hands that get here", "call", "raise");
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for strategy in strategies.iter().take(MAX_SPOTS) {
        let frequency = |action| percent(strategy.share(action) / strategy.reach(), 0);
        lines.push(Line::raw(table_row(
            &spot_name(strategy.spot),
            &frequency(Action::Call),
            &frequency(Action::Raise),
        )));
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
