//! The player's progress along the learning path, from basic strategy to a full table.

use ratatui::text::Line;

use crate::setting::Choice;
use crate::text::capitalised;
use crate::training::coach::{LearningPath, Mastery, Stage};
use crate::tui::style::theme;

/// The most rows that the path takes: a heading, the stages, and the goals of one stage.
pub const HEIGHT: u16 = 9;

/// Returns a line for each stage. The unmet goals are listed under the `selected` stage, or under
/// the next stage if none is selected or the selected one is mastered.
pub fn path_lines(path: &LearningPath, selected: Option<Stage>) -> Vec<Line<'static>> {
    let expanded = match selected {
        Some(stage) if path.mastery(stage) != Mastery::Mastered => Some(stage),
        _ => path.next_stage(),
    };

    let mut lines = vec![Line::styled(
        "Your path in blackjack, without help",
        theme::STRONG,
    )];
    for stage in Stage::all() {
        let is_expanded = Some(stage) == expanded;
        lines.push(stage_line(path, stage, is_expanded));
        if is_expanded {
            for goal in path.unmet_goals(stage) {
                lines.push(Line::raw(format!("  {goal}")));
            }
        }
    }

    if expanded.is_none() {
        lines.push(Line::styled(
            "All mastered. Today keeps it so.",
            theme::MUTED,
        ));
    }
    lines
}

fn stage_line(path: &LearningPath, stage: Stage, is_expanded: bool) -> Line<'static> {
    let mastery = path.mastery(stage);
    let status = match mastery {
        Mastery::Mastered if !path.is_needed(stage) => "not needed".into(),
        Mastery::Mastered => "mastered".into(),
        Mastery::Faded => "faded".into(),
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
