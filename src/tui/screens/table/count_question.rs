//! The table's question about the running count, and the replay that follows a wrong answer.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::blackjack::CardCounts;
use crate::cards::Card;
use crate::setting::Step;
use crate::training::{Answer, Help, OpenQuestion};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, Field, cards, draw_lines, take_rows};

const CARDS_PER_ROW: usize = 12;

#[derive(Debug)]
pub enum CountQuestion {
    Asking(Field),
    Answered { given: f64, first_row: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Answer,
    Scroll(Step),
    Close,
}

impl CountQuestion {
    pub fn new() -> Self {
        Self::Asking(Field::default())
    }
}

impl Controls for CountQuestion {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        match self {
            Self::Asking(_) => vec![
                Binding::new(KeyCode::Enter, Command::Answer, "answer", "").answers(),
                Binding::new(KeyCode::Esc, Command::Close, "skip", "")
                    .when(cx.session().blackjack.checkout.is_none()),
            ],
            Self::Answered { .. } => vec![
                Binding::new(KeyCode::Enter, Command::Close, "go on", "")
                    .or(KeyCode::Esc, Command::Close),
                Binding::pair(UP_DOWN, Command::Scroll, "scroll", ""),
            ],
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match (command, &mut *self) {
            (Command::Answer, Self::Asking(field)) => {
                let Some(given) = field
                    .text()
                    .replace(' ', "")
                    .parse::<f64>()
                    .ok()
                    .filter(|given| given.abs() < 1e4)
                else {
                    return vec![Request::Notify(Notice::problem(
                        "Type a number, such as 3, -2 or 1.5.",
                    ))];
                };
                *self = Self::Answered {
                    given,
                    first_row: 0,
                };
                // A checkout corrects nothing until its end.
                let close = cx
                    .session()
                    .blackjack
                    .checkout
                    .as_ref()
                    .map(|_| Request::CloseDialog);
                [Request::Answer(Answer::RunningCount(given))]
                    .into_iter()
                    .chain(close)
                    .collect()
            }
            (Command::Scroll(step), Self::Answered { first_row, .. }) => {
                *first_row = step.within(*first_row, replay(cx).len());
                Vec::new()
            }
            _ => vec![Request::CloseDialog],
        }
    }
}

impl Pane for CountQuestion {
    fn field(&mut self) -> Option<&mut Field> {
        if let Self::Asking(field) = self {
            Some(field)
        } else {
            None
        }
    }

    /// Closes the dialog after a right answer, which leaves nothing to replay.
    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        let was_right = cx.practice.table_verdicts().last_right_count
            == Some(cx.session().blackjack.table.place());
        let praise = || {
            Notice::news(format!(
                "✓ The running count is {}.",
                cx.session().running_count()
            ))
        };
        if was_right {
            vec![Request::CloseDialog, Request::Notify(praise())]
        } else {
            Vec::new()
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::window(
            &format!(
                "Count check · {}",
                cx.session().settings.counting.counter.system.name()
            ),
            area,
            canvas,
        );
        match self {
            Self::Asking(field) => {
                canvas.question = Some(OpenQuestion::RunningCount);
                draw_lines(
                    [Line::styled("What is the running count?", theme::ACCENT)],
                    take_rows(&mut area, 1),
                    canvas,
                );
                field.draw(true, area, canvas);
            }
            Self::Answered { given, first_row } => {
                canvas.help.push(Help::Count);
                let verdict = format!(
                    "✗ It is {}, not {given}. The cards since you last had it right, with the count:",
                    cx.session().running_count()
                );
                draw_lines(
                    [Line::styled(verdict, theme::BAD)],
                    take_rows(&mut area, 2),
                    canvas,
                );
                draw_lines(
                    replay(cx).into_iter().skip(*first_row).flatten(),
                    area,
                    canvas,
                );
            }
        }
    }
}

/// Rows of cards, each with the running count under it.
fn replay(cx: &Context) -> Vec<[Line<'static>; 2]> {
    let (table, counter) = (
        &cx.session().blackjack.table,
        &cx.session().settings.counting.counter,
    );
    let seen = table.seen_since(cx.practice.table_verdicts().last_right_count);
    let mut count = counter.running(table.unseen() + seen.iter().copied().collect::<CardCounts>());
    let row = |row: &[Card]| {
        let (mut faces, mut counts) = (Line::default(), Line::default());
        for &card in row {
            count.0 += counter.system.halves(card.into());
            let face = cards::inline(&[card], u16::MAX);
            faces.extend(
                [Span::raw(" ".repeat(6 - face.width()))]
                    .into_iter()
                    .chain(face),
            );
            counts.push_span(Span::styled(format!("{count:>5} "), theme::COOL));
        }
        [faces, counts]
    };
    seen.chunks(CARDS_PER_ROW).map(row).collect()
}
