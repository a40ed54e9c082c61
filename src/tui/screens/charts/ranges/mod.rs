//! The poker ranges: any line of the quiz's game, walked one seat's action at a time.

mod grid;
mod losses;
mod side;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::poker::{DecisionPoint, HandClass, Move, RangeChart, Spot};
use crate::setting::Step;
use crate::text::{capitalised, percent};
use crate::training::coach::Topic;
use crate::training::{Engines, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb};
use crate::tui::notice::Notice;
use crate::tui::pane::Request;
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, seats, take_last_rows};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Strategy,
    Rival,
    /// Where the player's own ranges lose most, with this row chosen.
    Losses(usize),
}

#[derive(Debug, Default)]
pub struct Browser {
    /// The spot that the player has walked to.
    reached: Option<Spot>,
    /// The hand under the cursor, by its row and column.
    cursor: [usize; 2],
    view: View,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Make(Move),
    Back,
    Cursor(usize, Step),
    Show(View),
    Choose(Step),
    Open,
    Drill,
    Export,
}

impl Browser {
    fn turn(&self, cx: &Context) -> DecisionPoint {
        let game = cx.session().chosen_poker_game();
        let spot = match self.reached {
            Some(spot) if spot.game() == game => spot,
            _ => Spot::first(&game),
        };
        DecisionPoint::new(spot)
    }

    /// Shows the strategy in a spot, or without one at the start of a hand.
    fn go_to(&mut self, spot: Option<Spot>) {
        self.reached = spot;
        self.view = View::Strategy;
    }

    fn hand(&self) -> Option<HandClass> {
        HandClass::all().nth(13 * self.cursor[0] + self.cursor[1])
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let (turn, is_solved) = (
            self.turn(cx),
            cx.results
                .solution(&cx.session().chosen_poker_game())
                .is_some(),
        );
        let is_walking = is_solved && !matches!(self.view, View::Losses(_));
        let (next_view, label) = match self.view {
            View::Strategy if turn.spot.main_opponent().is_some() => (View::Rival, "theirs"),
            View::Strategy | View::Rival => (View::Losses(0), "your losses"),
            View::Losses(_) => (View::Strategy, "ranges"),
        };
        let make = |key: Verb, choice: Move, help| {
            Binding::new(key, Command::Make(choice), turn.name_of(choice), help)
                .when(is_walking && turn.menu.bet(choice).is_some())
        };
        vec![
            make(Verb::Fold, Move::Fold, "This seat folds"),
            make(Verb::Call, Move::Call, "It calls"),
            make(Verb::Bet, Move::Raise, "It raises"),
            make(Verb::AllIn, Move::Shove, "It goes all-in").help_only(),
            Binding::new(
                KeyCode::Backspace,
                Command::Back,
                "back",
                "Take an action back",
            )
            .when(is_walking && turn.spot != Spot::first(&turn.spot.game())),
            Binding::new(KeyCode::Enter, Command::Drill, "drill", "Drill this spot")
                .when(is_walking),
            Binding::new(
                Verb::Export,
                Command::Export,
                "export",
                "Export this spot's ranges",
            )
            .when(is_walking),
            Binding::new(KeyCode::Enter, Command::Open, "open", "Go to a costly spot")
                .when(is_solved && !is_walking),
            Binding::new(
                Verb::Show,
                Command::Show(next_view),
                label,
                "Their range, or your own losses",
            )
            .when(is_solved),
            Binding::pair(UP_DOWN, Command::Choose, "spot", "Choose a spot")
                .when(!is_walking)
                .help_only(),
            Binding::pair(
                UP_DOWN,
                |step| Command::Cursor(0, step),
                "hand",
                "Choose a row of hands",
            )
            .when(is_walking)
            .help_only(),
            Binding::pair(
                LEFT_RIGHT,
                |step| Command::Cursor(1, step),
                "hand",
                "Choose a hand",
            )
            .when(is_walking)
            .help_only(),
        ]
    }

    pub fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let (spot, game) = (self.turn(cx).spot, &cx.session().chosen_poker_game());
        let Some(solution) = cx.results.solution(game) else {
            return Vec::new();
        };
        match (command, self.view) {
            (Command::Make(choice), _) => match self.turn(cx).after(choice) {
                Some(next) => self.go_to(Some(next)),
                None => {
                    return vec![Request::Notify(Notice::news(
                        "After that, the solver has no one left to decide.",
                    ))];
                }
            },
            (Command::Back, _) => {
                let mut earlier = self
                    .turn(cx)
                    .earlier_turns()
                    .into_iter()
                    .map(|(earlier, _)| earlier);
                self.go_to(earlier.rfind(|&earlier| solution.at(earlier).is_some()));
            }
            (Command::Cursor(axis, step), _) => {
                self.cursor[axis] = step.cycle(0..13, &self.cursor[axis]).unwrap_or(0)
            }
            (Command::Show(view), _) => self.view = view,
            (Command::Choose(step), View::Losses(row)) => {
                self.view = View::Losses(step.within(row, losses::of(cx).len()))
            }
            (Command::Open, View::Losses(row)) => {
                let loss = losses::of(cx).into_iter().nth(row);
                let worst = loss
                    .as_ref()
                    .and_then(|loss| loss.hands.first())
                    .map_or(0, |(hand, ..)| hand.index());
                self.cursor = [worst / 13, worst % 13];
                self.go_to(loss.map(|loss| loss.spot));
            }
            (Command::Choose(_) | Command::Open, _) => {}
            (Command::Drill, _) => return Request::drill(Topic::Spot(spot)),
            (Command::Export, _) => {
                let ranges: RangeChart = solution.at(spot).into_iter().collect();
                return vec![Request::Task(Task::ExportRanges(format!(
                    "# {game}\n{ranges}"
                )))];
            }
        }
        Vec::new()
    }

    pub fn draw(&self, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
        let (turn, game) = (self.turn(cx), &cx.session().chosen_poker_game());
        let solution = cx.results.solution(game);
        let Some((solution, strategy)) =
            solution.zip(solution.and_then(|solution| solution.at(turn.spot)))
        else {
            return widgets::draw_note(
                &format!(
                    "Solving this table: {}…",
                    percent(cx.results.progress(game), 0)
                ),
                area,
                canvas,
            );
        };
        if let View::Losses(row) = self.view {
            return losses::draw(cx, row, area, canvas);
        }
        let (seat, rival) = (
            turn.spot.seat(),
            grid::rival_range(turn.spot, solution).filter(|_| self.view == View::Rival),
        );
        canvas.help.extend(
            turn.earlier_turns()
                .iter()
                .map(|&(earlier, _)| earlier)
                .chain([turn.spot])
                .map(|spot| Help::Range(spot.sequence())),
        );
        let told = format!(
            "{} to act: {}.",
            capitalised(seat.full_name()),
            seats::action(&turn.line, None, seat)
        );
        widgets::draw_prose(
            Line::styled(told, theme::STRONG),
            widgets::take_rows(&mut area, 2),
            canvas,
        );
        let key = match (&rival, strategy.is_rare()) {
            (Some(_), _) => {
                "The hands that the raiser or first limper holds: ▲ always, ~ some of the time."
            }
            (_, true) => "The solution almost never gets here, so the other ranges are a guess.",
            _ => "▲ raises  • calls  ~ mixes; the rest fold. The arrows choose a hand.",
        };
        let keys = [
            key,
            "Enter drills this spot, x exports it, and z shows the opponent's range.",
        ];
        widgets::draw_lines(
            keys.map(|text| Line::styled(text, theme::MUTED)),
            take_last_rows(&mut area, 2),
            canvas,
        );

        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(side::WIDTH)]).areas(area);
        let Some(hand) = self.hand() else { return };
        match &rival {
            Some(range) => grid::draw(
                |hand| grid::holding(range[hand.index()]),
                hand,
                left,
                canvas,
            ),
            None => grid::draw(|hand| grid::playing(strategy.of(hand)), hand, left, canvas),
        }
        side::draw(&turn, strategy, hand, rival.as_deref(), game, right, canvas);
    }
}
