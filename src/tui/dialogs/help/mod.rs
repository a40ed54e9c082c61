//! The help dialog: the current screen's keys, the glossary, and the rules of both games.

pub mod game_rules;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::setting::{Choice, Step, keywords};
use crate::training::{GameKind, Screen};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::glossary::{GLOSSARY, GlossaryEntry, is_used_in};
use crate::tui::input::{Binding, Legend, Shortcut, UP_DOWN};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, draw_wrapped, take_last_rows};

keywords!(Page as "the page" {
    Keys = "Keys",
    Glossary = "Glossary",
    Blackjack = "Blackjack rules",
    Poker = "Poker rules",
});

#[derive(Debug)]
pub struct HelpPages {
    page: Page,
    /// The screen that the help was opened from.
    screen: Screen,
    keys: Vec<Legend>,
    /// How many lines of the glossary have been scrolled past. A heading or an entry is one line.
    glossary_scroll: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    TurnPage(Step),
    Scroll(Step),
    Close,
}

impl HelpPages {
    pub const fn new(screen: Screen, keys: Vec<Legend>) -> Self {
        Self {
            page: Page::Keys,
            screen,
            keys,
            glossary_scroll: 0,
        }
    }

    /// Turns to the glossary page.
    #[must_use]
    pub fn at_glossary(self) -> Self {
        Self {
            page: Page::Glossary,
            ..self
        }
    }

    /// Draws the glossary, starting with the terms that occur in `screen_text`.
    fn draw_glossary(&self, screen_text: &str, area: Rect, canvas: &mut Canvas) {
        let (on_screen, elsewhere): (Vec<GlossaryEntry>, Vec<GlossaryEntry>) = GLOSSARY
            .iter()
            .partition(|entry| is_used_in(screen_text, entry));

        let mut lines = vec![Line::styled("On this screen", theme::STRONG)];
        lines.extend(on_screen.iter().map(widgets::definition));
        lines.push(Line::styled("Elsewhere", theme::STRONG));
        lines.extend(elsewhere.iter().map(widgets::definition));

        let visible = lines.split_off(self.glossary_scroll);
        draw_wrapped(visible, area, canvas);
    }

    fn draw_keys(&self, mut area: Rect, canvas: &mut Canvas) {
        let note = "Press v for the glossary, and for the rules of both games. \
                    Buttons, tabs, lists and the keys along the bottom can be clicked too.";
        let note_area = take_last_rows(&mut area, 2);
        draw_wrapped(Line::styled(note, theme::MUTED), note_area, canvas);

        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        let keys_per_column = self.keys.len().div_ceil(columns.len());
        for (legends, column) in self.keys.chunks(keys_per_column).zip(columns) {
            draw_lines(legends.iter().map(key_line), column, canvas);
        }
    }
}

/// Returns a binding's keys and its help, dimmed if it is disabled.
fn key_line(legend: &Legend) -> Line<'static> {
    let (key_style, help_style) = if legend.is_enabled {
        (theme::ACCENT, theme::PLAIN)
    } else {
        (theme::MUTED, theme::MUTED)
    };

    Line::from(vec![
        Span::styled(format!("{:>5} ", legend.keys), key_style),
        Span::styled(legend.help, help_style),
    ])
}

impl Controls for HelpPages {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::new(
                Shortcut::NextPage,
                Command::TurnPage(Step::Forward),
                "page",
                "",
            )
            .or(KeyCode::Right, Command::TurnPage(Step::Forward))
            .or(KeyCode::Left, Command::TurnPage(Step::Back)),
            Binding::pair(UP_DOWN, Command::Scroll, "scroll", "")
                .enabled_if(self.page == Page::Glossary),
            Binding::new(KeyCode::Esc, Command::Close, "close", "")
                .or(Shortcut::Glossary, Command::Close)
                .or(Shortcut::Help, Command::Close)
                .or(KeyCode::Enter, Command::Close),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::TurnPage(step) => self.page = self.page.cycled(step),
            Command::Scroll(step) => {
                self.glossary_scroll = step.next_index(self.glossary_scroll, GLOSSARY.len())
            }
            Command::Close => return vec![Request::CloseDialog],
        }
        Vec::new()
    }
}

impl Pane for HelpPages {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        // The screen must be read before the dialog covers it.
        let screen_text = canvas.text_in(area);

        let title = format!("Help · {}", self.screen);
        let area = widgets::draw_paged_dialog_frame(&title, self.page, area, canvas);

        match self.page {
            Page::Keys => self.draw_keys(area, canvas),
            Page::Glossary => self.draw_glossary(&screen_text, area, canvas),
            Page::Blackjack => game_rules::draw(GameKind::Blackjack, area, canvas),
            Page::Poker => game_rules::draw(GameKind::Poker, area, canvas),
        }
    }
}
