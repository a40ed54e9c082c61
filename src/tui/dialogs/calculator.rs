//! The hand calculator, which shows the advisor's panel for any blackjack hand that is typed in.

use std::error::Error;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::blackjack::{Action, CardCounts, Position, Rules};
use crate::cards::{CardError, TypedCards};
use crate::setting::Step;
use crate::text::capitalised;
use crate::training::blackjack::{Question, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::jobs::{Advise, Job};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{
    self, TextField, advice, draw_wrapped, result_or_draw_status, take_rows,
};

/// The titles of the fields, in the order of [`Calculator::fields`].
const FIELD_TITLES: [&str; 3] = [
    "Your hand, such as T6 or A 2 5",
    "The dealer's card, such as T",
    "Other cards seen, if any",
];

/// One line of text, and a border above and below it.
const FIELD_HEIGHT: u16 = 3;

/// The advice, with a border and a column of padding on each side.
const ADVISOR_WIDTH: u16 = advice::WIDTH + 4;

#[derive(Debug, Default)]
pub struct Calculator {
    /// The player's hand, the dealer's up-card, and the other cards seen.
    fields: [TextField; 3],
    focused_index: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Focus(Step),
    Close,
}

impl Calculator {
    /// Parses the fields. An error's message tells the player what to correct.
    fn position(&self, rules: &Rules) -> Result<Position, Box<dyn Error>> {
        let [hand, up_card, seen] = &self.fields;
        let hand = parse_cards(hand)?;
        let seen = parse_cards(seen)?;
        if hand.len() < 2 || up_card.text().trim().is_empty() {
            return Err("type a hand of two cards or more, and the dealer's card".into());
        }

        let shoe = rules.full_shoe().checked_sub(seen)?;
        let up_card = up_card.text().parse()?;
        Ok(Position::dealt(*rules, shoe, hand, up_card)?)
    }

    fn draw_form(&self, rules: &Rules, mut area: Rect, canvas: &mut Canvas) {
        for (index, (field, title)) in self.fields.iter().zip(FIELD_TITLES).enumerate() {
            let is_focused = index == self.focused_index;
            let border_style = if is_focused {
                theme::ACCENT
            } else {
                theme::MUTED
            };

            let frame = widgets::frame(title).border_style(border_style);
            let inner = widgets::draw_block(frame, take_rows(&mut area, FIELD_HEIGHT), canvas);
            field.draw(is_focused, inner, canvas);
        }

        let note = format!("From a full shoe, under the table's rules: {rules}");
        let mut lines = vec![Line::default(), Line::styled(note, theme::MUTED)];
        if let Ok(position) = self.position(rules)
            && let Some(advice) = insurance_advice(&position)
        {
            lines.extend([Line::default(), Line::raw(advice)]);
        }
        draw_wrapped(lines, area, canvas);
    }
}

/// What to do about insurance, if the dealer would offer it.
fn insurance_advice(position: &Position) -> Option<&'static str> {
    let ev = position.insurance_ev()?;
    if !position.hand.is_opening() {
        None
    } else if ev > Action::TIE_TOLERANCE {
        Some("Insurance is a good bet here.")
    } else {
        Some("Insurance is a poor bet here.")
    }
}

fn parse_cards(field: &TextField) -> Result<CardCounts, CardError> {
    let cards: TypedCards = field.text().parse()?;
    Ok(cards.ranks().collect())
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
                if let Some(index) = step.cycle(0..self.fields.len(), &self.focused_index) {
                    self.focused_index = index;
                }
                Vec::new()
            }
            Command::Close => vec![Request::CloseDialog],
        }
    }
}

impl Pane for Calculator {
    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.fields[self.focused_index])
    }

    fn jobs(&self, cx: &Context) -> Vec<Job> {
        match self.position(cx.session().blackjack.table.rules()) {
            Ok(position) => vec![Advise(position).into()],
            Err(_) => Vec::new(),
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let area = widgets::draw_dialog_frame("Hand calculator", area, canvas);
        let layout = Layout::horizontal([Constraint::Fill(1), Constraint::Length(ADVISOR_WIDTH)]);
        let [form_area, advisor_area] = layout.spacing(1).areas(area);

        let rules = cx.session().blackjack.table.rules();
        self.draw_form(rules, form_area, canvas);

        match self.position(rules) {
            Ok(position) => draw_advice(position, cx, advisor_area, canvas),
            Err(error) => {
                let text = format!("{}.", capitalised(&error.to_string()));
                let inner = widgets::draw_panel("Advisor", advisor_area, canvas);
                draw_wrapped(text, inner, canvas);
            }
        }
    }
}

fn draw_advice(position: Position, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let title = format!("Advisor · {}", position.label());
    let inner = widgets::draw_panel(&title, area, canvas);

    if let Some(hint) = result_or_draw_status(cx.results.get(&Advise(position)), inner, canvas) {
        let question = Question::new(position, Standard::Exact);
        advice::draw(hint, &question, inner, canvas);
    }
}
