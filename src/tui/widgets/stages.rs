//! The player's progress along the learning path, from basic strategy to a full table.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{draw_paragraph, draw_wrapped, take_rows, wrapped_height};
use crate::setting::Choice;
use crate::text::capitalised;
use crate::training::coach::{LearningPath, Mastery, Stage};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The rows that the path takes in a column of about 36, with the goals of one stage.
pub const HEIGHT: u16 = 11;

/// The columns by which a goal is indented under its stage.
const GOAL_INDENT: u16 = 2;

/// Draws a line for each stage. The unmet goals are listed under the `selected` stage, or under the
/// next stage if none is selected or the selected one is mastered.
pub fn draw(path: &LearningPath, selected: Option<Stage>, mut area: Rect, canvas: &mut Canvas) {
    let expanded = match selected {
        Some(stage) if path.mastery(stage) != Mastery::Mastered => Some(stage),
        _ => path.next_stage(),
    };

    draw_paragraph(
        Line::styled("Your path in blackjack", theme::STRONG),
        &mut area,
        canvas,
    );
    for stage in Stage::all() {
        let is_expanded = Some(stage) == expanded;
        draw_paragraph(stage_line(path, stage, is_expanded), &mut area, canvas);
        if is_expanded {
            for goal in path.unmet_goals(stage) {
                draw_goal(goal.to_string(), &mut area, canvas);
            }
        }
    }

    let note = match expanded {
        Some(_) => "Only answers without hints count.",
        None => "You have mastered it all. Today's practice keeps it fresh.",
    };
    draw_paragraph(Line::styled(note, theme::MUTED), &mut area, canvas);
}

/// Draws a goal at the top of `area`, and removes its rows.
fn draw_goal(text: String, area: &mut Rect, canvas: &mut Canvas) {
    let width = area.width.saturating_sub(GOAL_INDENT);
    let rows = take_rows(area, wrapped_height(text.as_str(), width));
    let indented = Rect {
        x: rows.x + GOAL_INDENT,
        width,
        ..rows
    };
    draw_wrapped(text, indented, canvas);
}

fn stage_line(path: &LearningPath, stage: Stage, is_expanded: bool) -> Line<'static> {
    let mastery = path.mastery(stage);
    let status = match mastery {
        Mastery::Mastered if !path.is_needed(stage) => "not needed".into(),
        Mastery::Mastered => "mastered".into(),
        Mastery::Faded => "needs refreshing".into(),
        Mastery::Learning(0.0) => String::new(),
        Mastery::Learning(share) => format!("{}% ready", (100.0 * share).floor()),
    };
    let (marker, style) = if mastery == Mastery::Mastered && path.is_needed(stage) {
        ('✓', theme::GOOD)
    } else if is_expanded {
        ('▸', theme::ACCENT)
    } else {
        (' ', theme::MUTED)
    };

    let name = capitalised(stage.word());
    Line::styled(format!("{marker} {name:19}{status}"), style)
}
