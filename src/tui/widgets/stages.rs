//! The path from basic strategy to a full table.

use ratatui::text::Line;

use crate::setting::Choice;
use crate::text::capitalised;
use crate::training::coach::{LearningPath, Mastery, Stage};
use crate::tui::style::theme;

/// The rows that the path can take: a heading, the stages, and the goals of one.
pub const HEIGHT: u16 = 9;

/// Each stage's standing, with what is missing from the `chosen` one, or else from the next.
pub fn path(path: &LearningPath, chosen: Option<Stage>) -> Vec<Line<'static>> {
    let detailed = chosen
        .filter(|&stage| path.mastery(stage) != Mastery::Mastered)
        .or_else(|| path.next_stage());
    let stage = |stage: Stage| {
        let (mark, style) = if Some(stage) == detailed {
            ('▸', theme::ACCENT)
        } else {
            (' ', theme::MUTED)
        };
        let (mark, standing, style) = match path.mastery(stage) {
            Mastery::Mastered if !path.is_needed(stage) => (mark, "not needed".into(), style),
            Mastery::Mastered => ('✓', "mastered".into(), theme::GOOD),
            Mastery::Faded => (mark, "faded".into(), style),
            Mastery::Learning(0.0) => (mark, String::new(), style),
            Mastery::Learning(share) => {
                (mark, format!("{}% ready", (100.0 * share).floor()), style)
            }
        };
        let name = Line::styled(
            format!("{mark} {:19}{standing}", capitalised(stage.word())),
            style,
        );
        let missing = path.missing(stage).filter(move |_| Some(stage) == detailed);
        [name]
            .into_iter()
            .chain(missing.map(|goal| Line::raw(format!("  {goal}"))))
    };
    let heading = Line::styled("Your path in blackjack, without help", theme::STRONG);
    let done = detailed
        .is_none()
        .then(|| Line::styled("All mastered. Today keeps it so.", theme::MUTED));
    [heading]
        .into_iter()
        .chain(Stage::all().flat_map(stage))
        .chain(done)
        .collect()
}
