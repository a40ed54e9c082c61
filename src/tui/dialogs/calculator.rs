//! The advisor's panel for any hand that the player types.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::blackjack::{CardCounts, Position, Rules};
use crate::cards::TypedCards;
use crate::setting::Step;
use crate::text::capitalised;
use crate::training::blackjack::{Question, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::jobs::{Advise, Job};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, Field, advice, draw_prose, ready, take_rows};

const PROMPTS: [(&str, &str); 3] = [
    ("Your hand", "such as T6 or A 2 5"),
    ("The dealer's card", "such as T"),
    ("Other cards seen", "if any"),
];

#[derive(Debug, Default)]
pub struct Calculator {
    fields: [Field; 3],
    focus: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Focus(Step),
    Close,
}

impl Calculator {
    /// The position typed, or what is wrong with it.
    fn position(&self, rules: &Rules) -> Result<Position, Box<dyn std::error::Error>> {
        let [hand, up, seen] = &self.fields;
        let cards = |field: &Field| {
            field
                .text()
                .parse::<TypedCards>()
                .map(|cards| cards.ranks().collect::<CardCounts>())
        };
        let (hand, seen) = (cards(hand)?, cards(seen)?);
        if hand.len() < 2 || up.text().trim().is_empty() {
            return Err("type a hand of two cards or more, and the dealer's card".into());
        }
        Ok(Position::dealt(
            *rules,
            rules.full_shoe().checked_sub(seen)?,
            hand,
            up.text().parse()?,
        )?)
    }
}

impl Controls for Calculator {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, Command::Focus, "field", "")
                .or(KeyCode::BackTab, Command::Focus(Step::Back))
                .or(KeyCode::Tab, Command::Focus(Step::Forward))
                .or(KeyCode::Enter, Command::Focus(Step::Forward)),
            Binding::new(KeyCode::Esc, Command::Close, "close", ""),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::Focus(step) => {
                self.focus = step.cycle(0..PROMPTS.len(), &self.focus).unwrap_or(0)
            }
            Command::Close => return vec![Request::CloseDialog],
        }
        Vec::new()
    }
}

impl Pane for Calculator {
    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.fields[self.focus])
    }

    fn jobs(&self, cx: &Context) -> Vec<Job> {
        Vec::from_iter(
            self.position(cx.session().blackjack.table.rules())
                .ok()
                .map(|position| Advise(position).into()),
        )
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let area = widgets::window("Hand calculator", area, canvas);
        let [mut form, answer] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(advice::WIDTH + 4)])
                .spacing(1)
                .areas(area);
        for (index, (field, (name, example))) in self.fields.iter().zip(PROMPTS).enumerate() {
            let title = format!("{name}, {example}");
            let frame = widgets::frame(&title).border_style(if index == self.focus {
                theme::ACCENT
            } else {
                theme::MUTED
            });
            let inner = widgets::inside(frame, take_rows(&mut form, 3), canvas);
            field.draw(index == self.focus, inner, canvas);
        }
        let rules = cx.session().blackjack.table.rules();
        draw_prose(
            vec![
                Line::default(),
                Line::styled(
                    format!("From a full shoe, under the table's rules: {rules}"),
                    theme::MUTED,
                ),
            ],
            form,
            canvas,
        );

        match self.position(rules) {
            Err(problem) => draw_prose(
                format!("{}.", capitalised(&problem.to_string())),
                widgets::panel("Advisor", answer, canvas),
                canvas,
            ),
            Ok(position) => {
                let inner =
                    widgets::panel(&format!("Advisor · {}", position.label()), answer, canvas);
                if let Some(hint) = ready(cx.results.get(&Advise(position)), inner, canvas) {
                    advice::draw(
                        hint,
                        &Question::new(position, Standard::Exact),
                        inner,
                        canvas,
                    );
                }
            }
        }
    }
}
