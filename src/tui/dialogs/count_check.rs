//! The table's question about the running count, and the replay that follows a wrong answer.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Dialog;
use crate::blackjack::Counts;
use crate::blackjack::counting::RunningCount;
use crate::cards::Card;
use crate::setting::Step;
use crate::training::coach::{CountAnswer, Skill};
use crate::training::{Circumstances, Decision};
use crate::tui::app::{App, Notice};
use crate::tui::event::Effect;
use crate::tui::keys::{Binding, UP_DOWN};
use crate::tui::theme;
use crate::tui::widgets::{Field, cards, lines, take_rows};

const CARDS_PER_ROW: usize = 12;

#[derive(Debug)]
pub enum CountCheck {
    Asking(Field),
    Replaying { given: f64, first_row: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Answer,
    Scroll(Step),
    Close,
}

fn running_count(app: &App) -> RunningCount {
    app.session.settings.counting.counter.running(app.session.table.unseen())
}

impl CountCheck {
    pub fn bindings(&self) -> Vec<Binding<Command>> {
        match self {
            Self::Asking(_) => vec![
                Binding::new(KeyCode::Enter, Command::Answer, "answer", ""),
                Binding::new(KeyCode::Esc, Command::Close, "skip", ""),
            ],
            Self::Replaying { .. } => vec![
                Binding::new(KeyCode::Enter, Command::Close, "go on", "").or(KeyCode::Esc, Command::Close),
                Binding::pair(UP_DOWN, Command::Scroll, "scroll", ""),
            ],
        }
    }

    pub fn perform(self, command: Command, app: &mut App) -> Option<Effect> {
        let count = running_count(app);
        let next = match (command, self) {
            (Command::Answer, Self::Asking(field)) => {
                match field.text().replace(' ', "").parse::<f64>().ok().filter(|given| given.abs() < 1e4) {
                    Some(given) => {
                        let circumstances = Circumstances::in_play(app.now, false, None);
                        let answer = CountAnswer { circumstances, skill: Skill::Table, given, truth: count.points() };
                        app.session.unrecorded.push(Decision::Count(answer));
                        if answer.is_right() {
                            app.screens.table.counted_right = Some(app.session.table.place());
                            app.notice = Some(Notice::news(format!("✓ The running count is {count}.")));
                            return None;
                        }
                        Self::Replaying { given, first_row: 0 }
                    }
                    None => {
                        app.notice = Some(Notice::problem("Type a number, such as 3, -2 or 1.5."));
                        Self::Asking(field)
                    }
                }
            }
            (Command::Scroll(step), Self::Replaying { given, first_row }) => {
                Self::Replaying { given, first_row: step.within(first_row, replay(app).len()) }
            }
            _ => return None,
        };
        app.dialog = Some(Dialog::CountCheck(next));
        None
    }

    pub fn draw(&self, app: &App, area: Rect, buffer: &mut Buffer) {
        let mut area = super::window(
            &format!("Count check · {}", app.session.settings.counting.counter.system.name()),
            area,
            buffer,
        );
        match self {
            Self::Asking(field) => lines(
                [Line::styled("What is the running count?", theme::ACCENT), field.line(area.width, true)],
                area,
                buffer,
            ),
            Self::Replaying { given, first_row } => {
                let verdict = format!(
                    "✗ It is {}, not {given}. The cards since you last had it right, with the count:",
                    running_count(app)
                );
                lines([Line::styled(verdict, theme::BAD)], take_rows(&mut area, 2), buffer);
                lines(replay(app).into_iter().skip(*first_row).flatten(), area, buffer);
            }
        }
    }
}

/// Rows of cards, each with the running count under it.
fn replay(app: &App) -> Vec<[Line<'static>; 2]> {
    let (table, counter) = (&app.session.table, &app.session.settings.counting.counter);
    let seen = table.seen_since(app.screens.table.counted_right);
    let mut count = counter.running(table.unseen() + seen.iter().copied().collect::<Counts>());
    let row = |row: &[Card]| {
        let (mut faces, mut counts) = (Line::default(), Line::default());
        for &card in row {
            count.0 += counter.system.halves(card.into());
            let face = cards::inline(&[card], u16::MAX);
            faces.extend([Span::raw(" ".repeat(6 - face.width()))].into_iter().chain(face));
            counts.push_span(Span::styled(format!("{count:>5} "), theme::COOL));
        }
        [faces, counts]
    };
    seen.chunks(CARDS_PER_ROW).map(row).collect()
}
