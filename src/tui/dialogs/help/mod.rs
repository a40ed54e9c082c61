//! Help: the keys of the screen behind, the words that it uses, and the rules of both games.

pub mod game_rules;

use crate::tui::glossary::{Entry, GLOSSARY, is_used_in};

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::setting::{Choice, Step, keywords};
use crate::training::GameKind;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Legend, UP_DOWN, Verb};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, draw_prose, take_last_rows};

keywords!(Page as "the page" { Keys = "Keys", Words = "Words", Blackjack = "How to play blackjack", Poker = "How to play poker" });

#[derive(Debug)]
pub struct HelpPages {
    page: Page,
    screen: &'static str,
    keys: Vec<Legend>,
    /// How many words have been scrolled past.
    first_word: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    TurnPage(Step),
    Scroll(Step),
    Close,
}

impl HelpPages {
    pub const fn new(screen: &'static str, keys: Vec<Legend>) -> Self {
        Self {
            page: Page::Keys,
            screen,
            keys,
            first_word: 0,
        }
    }

    #[must_use]
    pub fn at_words(self) -> Self {
        Self {
            page: Page::Words,
            ..self
        }
    }

    /// Draws the glossary, beginning with the words that are on the screen `behind`.
    fn draw_words(&self, behind: &str, area: Rect, canvas: &mut Canvas) {
        let (used, rest): (Vec<Entry>, Vec<Entry>) =
            GLOSSARY.iter().partition(|entry| is_used_in(behind, entry));
        let heading = |text| Line::styled(text, theme::STRONG);
        let mut lines = vec![heading("On this screen")];
        lines.extend(used.iter().map(widgets::definition));
        lines.push(heading("Elsewhere"));
        lines.extend(rest.iter().map(widgets::definition));
        draw_prose(lines.split_off(self.first_word), area, canvas);
    }

    fn draw_keys(&self, mut area: Rect, canvas: &mut Canvas) {
        let note = "Press v for the words on this screen, and for the rules of both games. Tabs, lists and the keys along the bottom can be clicked too.";
        draw_prose(
            Line::styled(note, theme::MUTED),
            take_last_rows(&mut area, 2),
            canvas,
        );
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        let line = |legend: &Legend| {
            let (key, help) = if legend.is_enabled {
                (theme::ACCENT, theme::PLAIN)
            } else {
                (theme::MUTED, theme::MUTED)
            };
            Line::from(vec![
                Span::styled(format!("{:>5} ", legend.keys), key),
                Span::styled(legend.help, help),
            ])
        };
        for (legends, column) in self.keys.chunks(self.keys.len().div_ceil(2)).zip(columns) {
            draw_lines(legends.iter().map(line), column, canvas);
        }
    }
}

impl Controls for HelpPages {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::new(Verb::Page, Command::TurnPage(Step::Forward), "page", "")
                .or(KeyCode::Right, Command::TurnPage(Step::Forward))
                .or(KeyCode::Left, Command::TurnPage(Step::Back)),
            Binding::pair(UP_DOWN, Command::Scroll, "scroll", "").when(self.page == Page::Words),
            Binding::new(KeyCode::Esc, Command::Close, "close", "")
                .or(Verb::Words, Command::Close)
                .or(Verb::Help, Command::Close)
                .or(KeyCode::Enter, Command::Close),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::TurnPage(step) => self.page = self.page.cycled(step),
            Command::Scroll(step) => self.first_word = step.within(self.first_word, GLOSSARY.len()),
            Command::Close => return vec![Request::CloseDialog],
        }
        Vec::new()
    }
}

impl Pane for HelpPages {
    fn draw(&self, _: &Context, over: Rect, canvas: &mut Canvas) {
        let behind = canvas.text_in(over);
        let area = widgets::clear_window(over, canvas);
        let title =
            Line::styled(format!(" Help · {} ", self.screen), theme::ACCENT).right_aligned();
        let frame = widgets::paged(self.page, area, canvas)
            .title(title)
            .border_style(theme::ACCENT.not_bold());
        let area = widgets::inside(frame, area, canvas);
        match self.page {
            Page::Keys => self.draw_keys(area, canvas),
            Page::Words => self.draw_words(&behind, area, canvas),
            Page::Blackjack => game_rules::draw(GameKind::Blackjack, area, canvas),
            Page::Poker => game_rules::draw(GameKind::Poker, area, canvas),
        }
    }
}
