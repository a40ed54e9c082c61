//! The path from basic strategy to a full table.

use ratatui::text::Line;

use crate::setting::Choice;
use crate::text::capitalised;
use crate::training::coach::{Record, Stage};
use crate::tui::theme;

pub fn path(record: &Record) -> Vec<Line<'static>> {
    let stages = &record.stages;
    let line = |stage: Stage| {
        let (name, (right, answered)) = (capitalised(stage.word()), stages.form(stage));
        let form = if answered > 0 { format!("{right} of {answered}") } else { String::new() };
        match stages.next() {
            _ if stages.is_mastered(stage) => Line::styled(format!("✓ {name:19}mastered"), theme::GOOD),
            Some(next) if next == stage => Line::styled(format!("▸ {name:19}{form}"), theme::ACCENT),
            _ => Line::styled(format!("  {name:19}{form}"), theme::MUTED),
        }
    };
    let goal = stages.next().map_or_else(
        || "All mastered. Today keeps it so.".into(),
        |next| format!("Goal: {} of {} without hints.", next.target().0, next.target().1),
    );
    let heading = Line::styled("Your path in blackjack", theme::STRONG);
    [heading].into_iter().chain(Stage::all().map(line)).chain([Line::styled(goal, theme::MUTED)]).collect()
}
