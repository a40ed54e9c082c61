//! The dialog that asks for the running count or the side count, and lists the cards after a wrong answer.

use std::ops::Add;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::setting::Step;
use crate::text::counted;
use crate::training::blackjack::Skill;
use crate::training::{Answer, Help, OpenQuestion};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, TextField, cards, draw_lines, take_rows};

const CARDS_PER_ROW: usize = 12;
/// The columns for each card in the list, with the space after it.
const CARD_WIDTH: usize = 6;
/// The rows for the correction.
const CORRECTION_ROWS: u16 = 2;
/// An answer this far from zero is refused, since no shoe reaches such a count.
const ANSWER_LIMIT: f64 = 1e4;

#[derive(Debug)]
pub enum CountQuestion {
    Asking(TextField),
    /// The player has answered `given`, and scrolled the list of cards to `first_row`.
    Answered {
        given: f64,
        first_row: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Answer,
    Scroll(Step),
    Close,
}

impl CountQuestion {
    pub fn new() -> Self {
        Self::Asking(TextField::default())
    }

    fn answer(&mut self, given: f64, cx: &Context) -> Vec<Request> {
        *self = Self::Answered {
            given,
            first_row: 0,
        };

        let mut requests = vec![Request::Answer(Answer::RunningCount(given))];
        if cx.session().blackjack.checkout.is_some() {
            // A checkout corrects nothing until its end.
            requests.push(Request::CloseDialog);
        }
        requests
    }
}

impl Controls for CountQuestion {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        match self {
            Self::Asking(_) => vec![
                Binding::new(KeyCode::Enter, Command::Answer, "answer", "").answers_question(),
                Binding::new(KeyCode::Esc, Command::Close, "skip", "")
                    .enabled_if(cx.session().blackjack.checkout.is_none()),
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
                let Some(given) = parse_count(field.text()) else {
                    let notice = Notice::error("Type a number, such as 3, -2 or 1.5.");
                    return vec![Request::Notify(notice)];
                };
                self.answer(given, cx)
            }
            (Command::Scroll(step), Self::Answered { first_row, .. }) => {
                *first_row = step.next_index(*first_row, counted_rows(cx).len());
                Vec::new()
            }
            _ => vec![Request::CloseDialog],
        }
    }
}

impl Pane for CountQuestion {
    fn field(&mut self) -> Option<&mut TextField> {
        match self {
            Self::Asking(field) => Some(field),
            Self::Answered { .. } => None,
        }
    }

    /// Closes the dialog after a right answer, which leaves nothing to correct.
    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        let (skill, correct) = cx.session().count_check();
        if !matches!(self, Self::Answered { given, .. } if *given == correct) {
            return Vec::new();
        }

        let text = if skill == Skill::Aces {
            format!("✓ You have seen {}.", counted(correct as u16, "ace"))
        } else {
            format!("✓ The running count is {}.", cx.session().running_count())
        };
        vec![Request::CloseDialog, Request::Notify(Notice::info(text))]
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let system = cx.session().settings.counting.counter.system.name();
        let mut area = widgets::draw_dialog_frame(&format!("Count check · {system}"), area, canvas);

        match self {
            Self::Asking(field) => {
                canvas.question = Some(OpenQuestion::RunningCount);
                let question = match cx.session().count_check() {
                    (Skill::Aces, _) => "How many aces have you seen since the shuffle?",
                    _ => "What is the running count?",
                };
                let question = Line::styled(question, theme::ACCENT);
                draw_lines([question], take_rows(&mut area, 1), canvas);
                field.draw(true, area, canvas);
            }
            Self::Answered { given, first_row } => {
                draw_correction(*given, *first_row, cx, area, canvas)
            }
        }
    }
}

/// Parses a typed count, ignoring spaces. It fails for anything but a number of a plausible size.
fn parse_count(text: &str) -> Option<f64> {
    let count: f64 = text.replace(' ', "").parse().ok()?;
    if count.abs() < ANSWER_LIMIT {
        Some(count)
    } else {
        None
    }
}

fn draw_correction(
    given: f64,
    first_row: usize,
    cx: &Context,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    canvas.help.push(Help::Count);

    if let (Skill::Aces, aces) = cx.session().count_check() {
        let text = format!(
            "✗ You have seen {}, not {given}.",
            counted(aces as u16, "ace")
        );
        draw_lines([Line::styled(text, theme::BAD)], area, canvas);
        return;
    }

    let count = cx.session().running_count();
    let text = format!(
        "✗ It is {count}, not {given}. Here is the count after each card since you last had it right:"
    );
    widgets::draw_wrapped(
        Line::styled(text, theme::BAD),
        take_rows(&mut area, CORRECTION_ROWS),
        canvas,
    );

    let rows = counted_rows(cx).into_iter().skip(first_row);
    draw_lines(rows.flat_map(|row| [row.cards, row.counts]), area, canvas);
}

/// A line of cards, and a line with the running count after each of them.
#[derive(Default)]
struct CountedRow {
    cards: Line<'static>,
    counts: Line<'static>,
}

/// Returns the cards shown since the player last gave the right count.
fn counted_rows(cx: &Context) -> Vec<CountedRow> {
    let table = &cx.session().blackjack.table;
    let counter = &cx.session().settings.counting.counter;
    let seen = table.seen_since(cx.practice.table_verdicts().last_right_count);
    let unseen_before = seen
        .iter()
        .copied()
        .fold(table.unseen_with_suits(), Add::add);
    let mut count = counter.running_count(&unseen_before);

    let mut rows = Vec::new();
    for chunk in seen.chunks(CARDS_PER_ROW) {
        let mut row = CountedRow::default();
        for &card in chunk {
            let face = cards::inline(&[card], u16::MAX);
            row.cards.push_span(" ".repeat(CARD_WIDTH - face.width()));
            row.cards.extend(face);

            count.0 += counter.system.halves_of_card(card);
            row.counts
                .push_span(Span::styled(format!("{count:>5} "), theme::COOL));
        }
        rows.push(row);
    }
    rows
}
