//! A report on reading a folder, with the reason for each file that could not be used.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{draw_dialog_frame, draw_wrapped, take_rows};
use crate::setting::Step;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The rows for the summary and the advice, above the list.
const HEADING_ROWS: u16 = 3;

/// The contents of a dialog: a summary, a line of advice, and a list of files that scrolls.
#[derive(Debug)]
pub struct FileReport {
    title: &'static str,
    summary: String,
    advice: &'static str,
    /// The name of each file that could not be used, with the reason.
    unread: Vec<(String, String)>,
    /// The index of the first file that shows.
    first_shown: usize,
}

impl FileReport {
    pub fn new(
        title: &'static str,
        summary: String,
        advice: &'static str,
        unread: Vec<(String, String)>,
    ) -> Self {
        Self {
            title,
            summary,
            advice,
            unread,
            first_shown: 0,
        }
    }

    pub fn scroll(&mut self, step: Step) {
        self.first_shown = step.next_index(self.first_shown, self.unread.len());
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let mut area = draw_dialog_frame(self.title, area, canvas);

        let heading = vec![
            Line::styled(self.summary.clone(), theme::STRONG),
            Line::styled(self.advice, theme::MUTED),
        ];
        draw_wrapped(heading, take_rows(&mut area, HEADING_ROWS), canvas);

        let shown = self.unread.iter().skip(self.first_shown);
        let mut lines = Vec::new();
        for (file, reason) in shown.take(area.height.into()) {
            lines.push(Line::from(vec![
                Span::styled(file.clone(), theme::BAD),
                Span::raw(format!(": {reason}")),
            ]));
        }
        draw_wrapped(lines, area, canvas);
    }
}
