//! Help: the keys of the screen behind, the words that it uses, and the rules of both games.

mod games;
mod glossary;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::setting::keywords;
use crate::tui::app::App;
use crate::tui::keys::Legend;
use crate::tui::pointer::Targets;
use crate::tui::widgets::{self, lines, prose, take_last_rows};
use crate::tui::{screens, theme};

keywords!(HelpPage as "the page" { Keys = "Keys", Words = "Words", Blackjack = "How to play blackjack", Poker = "How to play poker" });

/// A word, and what it means.
pub type Entry = (&'static str, &'static str);

impl HelpPage {
    pub fn entries(self, screen: screens::Screen) -> Vec<Entry> {
        match self {
            Self::Keys => Vec::new(),
            Self::Words => glossary::of(screen),
            Self::Blackjack => games::BLACKJACK.into(),
            Self::Poker => games::POKER.into(),
        }
    }

    pub fn draw(self, app: &App, over: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let area = super::clear_window(over, buffer);
        let title = Line::styled(format!(" Help · {} ", app.screen), theme::ACCENT).right_aligned();
        let frame = widgets::paged(self, area, targets).title(title).border_style(theme::ACCENT.not_bold());
        let area = widgets::inside(frame, area, buffer);
        if self == Self::Keys {
            return keys(app, area, buffer);
        }
        let entry = |(word, meaning): Entry| {
            Line::from(vec![Span::styled(format!("{word}: "), theme::ACCENT), Span::raw(meaning)])
        };
        prose(self.entries(app.screen).into_iter().map(entry).collect::<Vec<_>>(), area, buffer);
    }
}

fn keys(app: &App, mut area: Rect, buffer: &mut Buffer) {
    let note = "Press v for the words on this screen, and for the rules of both games. Tabs, lists and the keys along the bottom can be clicked too.";
    prose(Line::styled(note, theme::MUTED), take_last_rows(&mut area, 2), buffer);
    let own = screens::bindings(app).into_iter().map(|binding| binding.legend);
    let legends: Vec<Legend> = own.chain(app.general_bindings().into_iter().map(|binding| binding.legend)).collect();
    let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
    let line = |legend: &Legend| {
        Line::from(vec![Span::styled(format!("{:>5} ", legend.keys), theme::ACCENT), Span::raw(legend.help)])
    };
    for (legends, column) in legends.chunks(legends.len().div_ceil(2)).zip(columns) {
        lines(legends.iter().map(line), column, buffer);
    }
}
