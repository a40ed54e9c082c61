//! The advisor's panel for any hand that the player types.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::blackjack::{Counts, Position, Rules};
use crate::cards::TypedCards;
use crate::setting::Step;
use crate::text::capitalised;
use crate::training::{Problem, Standard};
use crate::tui::app::App;
use crate::tui::keys::{Binding, UP_DOWN};
use crate::tui::theme;
use crate::tui::widgets::{self, Field, advice, lines, prose, ready, take_rows};

const PROMPTS: [(&str, &str); 3] =
    [("Your hand", "such as T6 or A 2 5"), ("The dealer's card", "such as T"), ("Other cards seen", "if any")];

#[derive(Debug, Default)]
pub struct Calculator {
    fields: [Field; 3],
    focus: usize,
}

pub fn binding<C>(command: impl Fn(Step) -> C) -> Binding<C> {
    let binding = Binding::pair(UP_DOWN, &command, "field", "").or(KeyCode::BackTab, command(Step::Back));
    binding.or(KeyCode::Tab, command(Step::Forward)).or(KeyCode::Enter, command(Step::Forward))
}

impl Calculator {
    pub const fn field(&mut self) -> &mut Field {
        &mut self.fields[self.focus]
    }

    #[must_use]
    pub fn moved(self, step: Step) -> Self {
        Self { focus: step.cycle(0..PROMPTS.len(), &self.focus).unwrap_or(0), ..self }
    }

    /// The position typed, or what is wrong with it.
    pub fn position(&self, rules: &Rules) -> Result<Position, Box<dyn std::error::Error>> {
        let [hand, up, seen] = &self.fields;
        let cards = |field: &Field| field.text().parse::<TypedCards>().map(|cards| cards.ranks().collect::<Counts>());
        let (hand, seen) = (cards(hand)?, cards(seen)?);
        if hand.len() < 2 || up.text().trim().is_empty() {
            return Err("type a hand of two cards or more, and the dealer's card".into());
        }
        Ok(Position::dealt(*rules, rules.full_shoe().checked_sub(seen)?, hand, up.text().parse()?)?)
    }

    pub fn draw(&self, app: &App, area: Rect, buffer: &mut Buffer) {
        let area = super::window("Hand calculator", area, buffer);
        let [mut form, answer] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(advice::WIDTH + 4)]).spacing(1).areas(area);
        for (index, (field, (name, example))) in self.fields.iter().zip(PROMPTS).enumerate() {
            let title = format!("{name}, {example}");
            let frame =
                widgets::frame(&title).border_style(if index == self.focus { theme::ACCENT } else { theme::MUTED });
            let inner = widgets::inside(frame, take_rows(&mut form, 3), buffer);
            lines([field.line(inner.width, index == self.focus)], inner, buffer);
        }
        let rules = app.session.table.rules();
        prose(
            vec![
                Line::default(),
                Line::styled(format!("From a full shoe, under the table's rules: {rules}"), theme::MUTED),
            ],
            form,
            buffer,
        );

        match self.position(rules) {
            Err(problem) => prose(
                format!("{}.", capitalised(&problem.to_string())),
                widgets::panel("Advisor", answer, buffer),
                buffer,
            ),
            Ok(position) => {
                let inner = widgets::panel(&format!("Advisor · {}", position.label()), answer, buffer);
                if let Some(hint) = ready(app.answers.hint(position), inner, buffer) {
                    advice::draw(hint, &Problem { position, standard: Standard::Exact, count: None }, inner, buffer);
                }
            }
        }
    }
}
