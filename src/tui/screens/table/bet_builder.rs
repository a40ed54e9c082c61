//! Building a bet from chips, or typing it.

use std::convert::identity;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::blackjack::{Limits, Money};
use crate::setting::Step;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, KeyPresses, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::style::theme::{CHIPS, felt};
use crate::tui::widgets::chips::CHIP;
use crate::tui::widgets::draw_lines;

const CENTS_PER_CHIP: i64 = 100;

/// A bet that the player is putting together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BetBuilder {
    amount: Money,
    /// How many digits have been typed after the decimal point, once that has been typed.
    decimals: Option<u32>,
    /// The chip under the cursor.
    selected: Chip,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    MoveCursor(Step),
    /// Puts the selected chip down, or takes it back.
    Stack(Step),
    /// Selects this chip and puts it down.
    Add(Chip),
    Digit(u32),
    DecimalPoint,
    Erase,
}

/// A denomination of chip, numbered from the smallest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chip(usize);

impl Chip {
    const SMALLEST: Self = Self(0);

    fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CHIPS.len()).map(Self)
    }

    fn denomination_and_style(self) -> (i64, Style) {
        // The theme lists the chips from the largest down.
        CHIPS[CHIPS.len() - 1 - self.0]
    }

    fn value(self) -> Money {
        let (denomination, _) = self.denomination_and_style();
        Money::chips(denomination)
    }

    /// Returns the chip's function key, which is also what a click on it presses.
    fn key(self) -> KeyCode {
        KeyCode::F(self.0 as u8 + 1)
    }

    fn button(self, is_selected: bool) -> Line<'static> {
        let (denomination, style) = self.denomination_and_style();
        let (marker, text_style) = if is_selected {
            ("▸", felt::ACCENT)
        } else {
            (" ", felt::MUTED)
        };

        Line::from(vec![
            Span::styled(marker, felt::ACCENT),
            Span::styled(CHIP, style),
            Span::styled(format!(" {denomination}"), text_style),
        ])
    }
}

/// Adds each chip's function key to a binding.
pub fn with_chip_keys<C>(mut binding: Binding<C>, wrap: impl Fn(Command) -> C) -> Binding<C> {
    for chip in Chip::all() {
        binding = binding.or(chip.key(), wrap(Command::Add(chip)));
    }
    binding
}

impl BetBuilder {
    /// Starts at zero, with the cursor on the largest chip that is no more than the minimum bet.
    pub fn new(limits: Limits) -> Self {
        let selected = Chip::all().rfind(|chip| chip.value() <= limits.min());
        Self {
            amount: Money::ZERO,
            decimals: None,
            selected: selected.unwrap_or(Chip::SMALLEST),
        }
    }

    pub const fn amount(self) -> Money {
        self.amount
    }

    pub fn bindings() -> Vec<Binding<Command>> {
        let [up, down] = UP_DOWN;
        let choose = Binding::pair(LEFT_RIGHT, Command::MoveCursor, "chip", "Choose a chip");
        let stack = Binding::pair(
            [down, up],
            Command::Stack,
            "stack",
            "Put the chip down, or take it back",
        )
        .or(Shortcut::Continue, Command::Stack(Step::Forward));
        let mut bindings = vec![choose, with_chip_keys(stack, identity)];

        let digits = ('0'..='9').zip((0..).map(Command::Digit));
        if let Some(typing) = Binding::series(digits, "type", "Type the bet") {
            let typing = typing
                .or(KeyCode::Char('.'), Command::DecimalPoint)
                .or(KeyCode::Backspace, Command::Erase);
            bindings.push(typing);
        }
        bindings
    }

    pub fn perform(&mut self, command: Command) {
        match command {
            Command::MoveCursor(step) => {
                self.selected = Chip(step.next_index(self.selected.0, CHIPS.len()))
            }
            Command::Stack(Step::Forward) => self.add_selected_chip(),
            Command::Stack(Step::Back) => {
                let amount = self.amount - self.selected.value();
                self.set(amount.max(Money::ZERO), self.decimals);
            }
            Command::Add(chip) => {
                self.selected = chip;
                self.add_selected_chip();
            }
            Command::Digit(digit) => self.type_digit(digit.into()),
            Command::DecimalPoint => self.decimals = self.decimals.or(Some(0)),
            Command::Erase => self.erase(),
        }
    }

    fn add_selected_chip(&mut self) {
        self.set(self.amount + self.selected.value(), self.decimals);
    }

    /// Appends a digit. Any after the second decimal is ignored.
    fn type_digit(&mut self, digit: i64) {
        match self.decimals {
            None => self.set(self.amount * 10 + Money::chips(digit), None),
            Some(0) => self.set(self.amount + Money(10 * digit), Some(1)),
            Some(1) => self.set(self.amount + Money(digit), Some(2)),
            Some(_) => {}
        }
    }

    /// Erases the decimal point and all after it, or else the last digit.
    fn erase(&mut self) {
        let Money(cents) = self.amount;
        let mut chips = cents / CENTS_PER_CHIP;
        if self.decimals.is_none() {
            chips /= 10;
        }
        self.set(Money::chips(chips), None);
    }

    /// Changes the bet, unless it would be more than any table takes.
    fn set(&mut self, amount: Money, decimals: Option<u32>) {
        if amount <= Limits::WIDEST.max() {
            self.amount = amount;
            self.decimals = decimals;
        }
    }
}

/// Draws the chips up to the table's maximum, with the cursor if a bet is being built.
pub fn draw(builder: Option<BetBuilder>, limits: Limits, area: Rect, canvas: &mut Canvas) {
    let selected = builder.map(|builder| builder.selected);

    let mut buttons = Vec::new();
    for chip in Chip::all() {
        let is_selected = selected == Some(chip);
        if is_selected || chip.value() <= limits.max() {
            buttons.push((chip.button(is_selected), KeyPresses::once(chip.key())));
        }
    }

    let width: usize = buttons.iter().map(|(button, _)| button.width()).sum();
    let area = area.centered_horizontally(Constraint::Max(width as u16));
    let line = canvas.targets.add_buttons(area.as_position(), buttons);
    draw_lines([line], area, canvas);
}
