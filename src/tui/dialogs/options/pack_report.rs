//! What came of reading a folder of ranges.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::poker::Pack;
use crate::setting::Step;
use crate::text::counted;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::{self, draw_prose, take_rows};

#[derive(Debug)]
pub struct PackReport {
    spots: usize,
    unread: Vec<(String, String)>,
    first: usize,
}

impl PackReport {
    pub fn new(pack: &Pack) -> Self {
        Self { spots: pack.spots, unread: pack.unread.clone(), first: 0 }
    }

    pub fn scroll(&mut self, step: Step) {
        self.first = step.within(self.first, self.unread.len());
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::window("Your ranges", area, canvas);
        let unread = match self.unread.len() {
            0 => "Every file was used.".into(),
            files => format!("Not used: {}.", counted(files as u64, "file")),
        };
        let summary = vec![
            Line::styled(format!("Read {}. {unread}", counted(self.spots as u64, "spot")), theme::STRONG),
            Line::styled("Apply the options to be graded by them. Charts shows where they lose most.", theme::MUTED),
        ];
        draw_prose(summary, take_rows(&mut area, 3), canvas);
        let named = |(file, reason): &(String, String)| {
            Line::from(vec![Span::styled(file.clone(), theme::BAD), Span::raw(format!(": {reason}"))])
        };
        draw_prose(
            self.unread.iter().skip(self.first).take(area.height.into()).map(named).collect::<Vec<_>>(),
            area,
            canvas,
        );
    }
}
