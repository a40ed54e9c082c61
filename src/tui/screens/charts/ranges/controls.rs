//! The range browser's key bindings, and what they do.

use crossterm::event::KeyCode;

use super::losses::own_range_losses;
use super::state::{Browser, View};
use crate::poker::{Move, RangeChart, Spot};
use crate::setting::Step;
use crate::training::coach::Topic;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::Request;
use crate::tui::task::Task;
use crate::tui::widgets::hand_grid::Cursor;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    /// Makes a move for the seat to act, and goes on to the next decision.
    MakeMove(Move),
    TakeBack,
    MoveRow(Step),
    MoveColumn(Step),
    ShowView(View),
    SelectLoss(Step),
    OpenLoss,
    Drill,
    Export,
}

impl Browser {
    pub fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let point = self.decision_point(cx);
        let game = cx.session().chosen_poker_game();
        let is_solved = cx.poker_strategy(point.spot).is_some();
        let shows_grid = is_solved && !matches!(self.view, View::Losses { .. });
        let is_at_start = point.spot == Spot::first(&game);

        let has_opponent = point.spot.main_opponent().is_some();
        let (next_view, view_label) = match self.view {
            View::Strategy if has_opponent => (View::OpponentRange, "their range"),
            View::Strategy | View::OpponentRange => (View::Losses { selected: 0 }, "your losses"),
            View::Losses { .. } => (View::Strategy, "ranges"),
        };

        let move_binding = |choice: Move, help| {
            let label = point.name_of(choice);
            Binding::new(
                Shortcut::from(choice),
                Command::MakeMove(choice),
                label,
                help,
            )
            .enabled_if(shows_grid && point.menu.bet(choice).is_some())
            .otherwise("This seat has no such move here. The moves are listed under the grid.")
            .low_priority()
        };

        // Where the only raise is all-in, the key for an all-in makes it too.
        let mut raise = move_binding(Move::Raise, "It raises");
        if point.raise_to().is_none() {
            raise = raise.or(Shortcut::AllIn, Command::MakeMove(Move::Raise));
        }

        vec![
            move_binding(Move::Fold, "This seat folds"),
            move_binding(Move::Call, "It calls"),
            raise,
            move_binding(Move::Shove, "It goes all-in"),
            Binding::new(
                KeyCode::Backspace,
                Command::TakeBack,
                "back",
                "Take an action back",
            )
            .enabled_if(shows_grid && !is_at_start),
            Binding::new(KeyCode::Enter, Command::Drill, "drill", "Drill this spot")
                .enabled_if(shows_grid),
            Binding::new(
                Shortcut::Export,
                Command::Export,
                "export",
                "Export this spot's ranges",
            )
            .enabled_if(shows_grid),
            Binding::new(
                KeyCode::Enter,
                Command::OpenLoss,
                "open",
                "Go to a costly spot",
            )
            .enabled_if(is_solved && !shows_grid),
            Binding::new(
                Shortcut::ToggleView,
                Command::ShowView(next_view),
                view_label,
                "Their range, or your own losses",
            )
            .enabled_if(is_solved),
            Binding::pair(UP_DOWN, Command::SelectLoss, "spot", "Choose a spot")
                .enabled_if(!shows_grid)
                .low_priority(),
            Binding::pair(UP_DOWN, Command::MoveRow, "hand", "Choose a row of hands")
                .enabled_if(shows_grid)
                .low_priority(),
            Binding::pair(LEFT_RIGHT, Command::MoveColumn, "hand", "Choose a hand")
                .enabled_if(shows_grid)
                .low_priority(),
        ]
    }

    /// Carries out a command.
    pub fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let point = self.decision_point(cx);

        match command {
            Command::MakeMove(choice) => {
                let Some(next) = point.after(choice) else {
                    let message = "After that, the betting before the flop is over.";
                    return vec![Request::Notify(Notice::info(message))];
                };
                self.go_to(Some(next));
            }
            Command::TakeBack => self.go_to(point.earlier_turns().pop().map(|(spot, _)| spot)),
            Command::MoveRow(step) => self.cursor.move_row(step),
            Command::MoveColumn(step) => self.cursor.move_column(step),
            Command::ShowView(view) => self.view = view,
            Command::SelectLoss(step) => {
                if let View::Losses { selected } = &mut self.view {
                    *selected = step.next_index(*selected, own_range_losses(cx).len());
                }
            }
            Command::OpenLoss => {
                if let View::Losses { selected } = self.view {
                    self.open_loss(selected, cx);
                }
            }
            Command::Drill => return Request::drill(Topic::Spot(point.spot)),
            Command::Export => {
                let ranges: RangeChart = cx.poker_strategy(point.spot).into_iter().collect();
                let game = point.spot.game();
                let against = match cx.opponents_in(&game) {
                    Some(model) => format!(" · against {}", model.style.description()),
                    None => String::new(),
                };
                let text = format!("# {game}{against}\n{ranges}");
                return vec![Request::Task(Task::ExportRanges(text))];
            }
        }
        Vec::new()
    }

    /// Goes to a spot in the list of losses, with the cursor on its costliest hand. If the list has
    /// no such row, this goes to the start of a hand.
    fn open_loss(&mut self, index: usize, cx: &Context) {
        let losses = own_range_losses(cx);
        let loss = losses.get(index);

        self.cursor = match loss.and_then(|loss| loss.hands.first()) {
            Some(&(costliest_hand, ..)) => Cursor::at(costliest_hand),
            None => Cursor::default(),
        };
        self.go_to(loss.map(|loss| loss.spot));
    }
}
