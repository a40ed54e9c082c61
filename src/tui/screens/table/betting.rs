//! Building a bet from chips, or typing it.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::blackjack::{Limits, Money};
use crate::setting::Step;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, LEFT_RIGHT, Presses, UP_DOWN, Verb};
use crate::tui::style::theme::{self, CHIPS, felt};
use crate::tui::widgets::draw_lines;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rack {
    /// The chips on the box so far.
    amount: Money,
    /// How many digits have been typed after a point, if one has been.
    decimals: Option<u32>,
    /// The chip under the cursor, counted from the smallest.
    chosen: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(Step),
    /// Puts the chosen chip down, or takes it back.
    Stack(Step),
    /// Puts this chip down.
    Add(usize),
    Digit(u32),
    Point,
    Erase,
}

fn value(chip: usize) -> i64 {
    CHIPS[CHIPS.len() - 1 - chip].0
}

/// Each chip has a function key, which is also what a click on it presses.
fn key(chip: usize) -> KeyCode {
    KeyCode::F(chip as u8 + 1)
}

/// Adds those keys to a binding.
pub fn with_chip_keys<C>(binding: Binding<C>, wrap: impl Fn(Command) -> C) -> Binding<C> {
    (0..CHIPS.len()).fold(binding, |binding, chip| {
        binding.or(key(chip), wrap(Command::Add(chip)))
    })
}

impl Rack {
    /// An empty box, with the cursor on the smallest chip that makes a bet.
    pub fn new(limits: Limits) -> Self {
        let fits = |&chip: &usize| Money::chips(value(chip)) <= limits.least();
        Self {
            amount: Money::ZERO,
            decimals: None,
            chosen: (0..CHIPS.len()).rfind(fits).unwrap_or(0),
        }
    }

    pub const fn amount(self) -> Money {
        self.amount
    }

    pub fn bindings() -> Vec<Binding<Command>> {
        let [up, down] = UP_DOWN;
        let digits =
            (0..10).filter_map(|digit| Some((char::from_digit(digit, 10)?, Command::Digit(digit))));
        let stack = Binding::pair(
            [down, up],
            Command::Stack,
            "stack",
            "Put the chip down, or take it back",
        );
        let digits = Binding::series(digits, "type", "Type the bet").map(|typing| {
            typing
                .or(KeyCode::Char('.'), Command::Point)
                .or(KeyCode::Backspace, Command::Erase)
        });
        let choose = Binding::pair(LEFT_RIGHT, Command::Choose, "chip", "Choose a chip");
        [
            choose,
            with_chip_keys(stack.or(Verb::GoOn, Command::Stack(Step::Forward)), |add| {
                add
            }),
        ]
        .into_iter()
        .chain(digits)
        .collect()
    }

    pub fn perform(&mut self, command: Command) {
        let (Money(cents), chip) = (self.amount, |chip| Money::chips(value(chip)));
        let (amount, decimals) = match (command, self.decimals) {
            (Command::Choose(step), _) => {
                return self.chosen = step.within(self.chosen, CHIPS.len());
            }
            (Command::Stack(Step::Back), decimals) => {
                ((self.amount - chip(self.chosen)).max(Money::ZERO), decimals)
            }
            (Command::Stack(Step::Forward), decimals) => {
                (self.amount + chip(self.chosen), decimals)
            }
            (Command::Add(added), decimals) => {
                self.chosen = added;
                (self.amount + chip(added), decimals)
            }
            (Command::Point, decimals) => (self.amount, decimals.or(Some(0))),
            (Command::Digit(digit), None) => (self.amount * 10 + Money::chips(digit.into()), None),
            (Command::Digit(digit), Some(typed @ ..2)) => (
                Money(cents + i64::from(digit * 10_u32.pow(1 - typed))),
                Some(typed + 1),
            ),
            (Command::Digit(_), Some(_)) => return,
            (Command::Erase, None) => (Money::chips(cents / 1000), None),
            (Command::Erase, Some(_)) => (Money::chips(cents / 100), None),
        };
        if amount <= Limits::WIDEST.most() {
            (self.amount, self.decimals) = (amount, decimals);
        }
    }
}

/// Draws the chips that the table's limits have a use for, with the cursor if a bet is being built.
pub fn draw(rack: Option<Rack>, limits: Limits, area: Rect, canvas: &mut Canvas) {
    let is_chosen = |chip: usize| rack.is_some_and(|rack| rack.chosen == chip);
    let button = |chip: usize| {
        let style = CHIPS[CHIPS.len() - 1 - chip].1;
        let mark = Span::styled(if is_chosen(chip) { "▸" } else { " " }, felt::ACCENT);
        let face = Span::styled(
            format!("({})", value(chip)),
            if is_chosen(chip) {
                style.patch(theme::STRONG)
            } else {
                style
            },
        );
        (Line::from(vec![mark, face]), Presses::once(key(chip)))
    };
    let chips = (0..CHIPS.len())
        .filter(|&chip| is_chosen(chip) || Money::chips(value(chip)) <= limits.most());
    let line = canvas
        .targets
        .buttons(area.as_position(), chips.map(button));
    draw_lines([line], area, canvas);
}
