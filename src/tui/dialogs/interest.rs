//! The question of what the player is here to learn, which is asked before their first Today.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::setting::{Choice, Step};
use crate::text::capitalised;
use crate::training::coach::Topic;
use crate::training::{GameKind, Interest};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, KeyPresses, UP_DOWN};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, draw_paragraph, take_rows};

/// Each choice has a row for its name, one for its description, and a blank one.
const ROWS_PER_CHOICE: u16 = 3;

/// Returns the requests that start today's practice, or that first ask what it should be about.
pub fn start_today(cx: &Context) -> Vec<Request> {
    let session = cx.session();
    if session.settings.interest.is_some() {
        return Request::drill(Topic::Today);
    }

    let has_played = |game| {
        cx.practice
            .player_record()
            .is_some_and(|record| record.has_played(game))
    };
    let selected = match (has_played(GameKind::Blackjack), has_played(GameKind::Poker)) {
        (true, true) => Interest::AnyGame,
        (false, true) if session.settings.quiz.format.house.is_tournament() => {
            Interest::Tournaments
        }
        (false, true) => Interest::CashPoker,
        (_, false) if session.settings.is_counting() => Interest::Counting,
        (_, false) => Interest::Blackjack,
    };
    vec![Request::Open(Box::new(InterestQuestion { selected }))]
}

#[derive(Debug)]
struct InterestQuestion {
    selected: Interest,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Select(Step),
    Start,
    Cancel,
}

impl Controls for InterestQuestion {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, Command::Select, "choose", ""),
            Binding::new(KeyCode::Enter, Command::Start, "start", ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "not now", ""),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::Select(step) => {
                self.selected = self.selected.cycled(step);
                Vec::new()
            }
            Command::Start => {
                let choose =
                    Request::settings(cx, |settings| settings.choose_interest(self.selected));
                let mut requests = vec![choose, Request::CloseDialog];
                requests.extend(Request::drill(Topic::Today));
                requests
            }
            Command::Cancel => vec![Request::CloseDialog],
        }
    }
}

impl Pane for InterestQuestion {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::draw_dialog_frame("What would you like to learn?", area, canvas);
        let introduction = "Each day, upcard gives you ten minutes of lessons and practice in the subject \
                            that you choose. You can change it later in the options.";
        take_rows(&mut area, 1);
        draw_paragraph(introduction, &mut area, canvas);
        take_rows(&mut area, 1);

        for interest in Interest::all() {
            let rows = take_rows(&mut area, ROWS_PER_CHOICE);
            let presses =
                KeyPresses::to_row(self.selected as usize, interest as usize, KeyCode::Enter);
            canvas.targets.add(rows, presses);

            let (cursor, style) = if interest == self.selected {
                ('▸', theme::ACCENT)
            } else {
                (' ', theme::STRONG)
            };
            let lines = [
                Line::styled(format!("{cursor} {}", capitalised(interest.word())), style),
                Line::styled(format!("  {}", description(interest)), theme::MUTED),
            ];
            draw_lines(lines, rows, canvas);
        }
    }
}

const fn description(interest: Interest) -> &'static str {
    match interest {
        Interest::Blackjack => "Learn the rules, and the best play for every hand.",
        Interest::Counting => {
            "Learn to count cards and bet by the count, along with the best plays."
        }
        Interest::CashPoker => "Learn which hands to play before the flop in Texas Hold'em.",
        Interest::Tournaments => {
            "Learn the same with antes and short stacks, where all-in is often right."
        }
        Interest::AnyGame => {
            "Practise each game that you have played here, beginning with blackjack."
        }
    }
}
