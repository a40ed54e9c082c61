//! The planner's keys, and how they edit the plan.

use std::iter::once;

use crossterm::event::KeyCode;

use super::plan::{Plan, PlannedGame, Plot, Row, Term};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::simulation::{Bankroll, Hours, Risk, RoundsAnHour};
use crate::blackjack::{Boxes, Limits, Money, PRESETS, Setup};
use crate::setting::{Choice, Step};
use crate::training::{BlackjackChange, Screen};
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::Request;

/// A term steps through each of these times each power of ten up to the maximum, rounded down.
const ROUND_MANTISSAS: [f64; 8] = [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0];
const MAX_POWER_OF_TEN: i32 = 8;
/// The sizes that a bet steps through besides whole units.
const FRACTIONAL_UNITS: [f64; 2] = [1.5, 2.5];

const STILL_SEARCHING: &str = "The best ramps are still being found. Try again in a moment.";

#[derive(Debug, Clone, Copy)]
pub enum Command {
    SelectRow(Step),
    /// Steps the value in the selected row.
    StepValue(Step),
    CycleBoxes,
    ProposeRamp,
    /// Takes the next safer or bolder of the best ramps.
    MoveAlongFrontier(Step),
    TogglePlot,
    TakeToTable,
}

impl Plan {
    pub fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let is_measured = self.frontier(PlannedGame::Own, cx).is_some();
        let is_on_a_bet = matches!(self.selected_row, Row::Bet(_));

        vec![
            Binding::pair(
                UP_DOWN,
                Command::SelectRow,
                "choose",
                "Choose a setting or a bet",
            )
            .low_priority(),
            Binding::pair(LEFT_RIGHT, Command::StepValue, "change", "Change it"),
            Binding::new(
                Shortcut::Advice,
                Command::ProposeRamp,
                "propose",
                "Propose a ramp for your risk",
            )
            .enabled_if(is_measured)
            .otherwise(STILL_SEARCHING),
            Binding::pair(
                Shortcut::LESS_MORE,
                Command::MoveAlongFrontier,
                "risk",
                "A safer or a bolder ramp",
            )
            .or(
                Shortcut::MoreUnshifted,
                Command::MoveAlongFrontier(Step::Forward),
            )
            .enabled_if(is_measured)
            .otherwise(STILL_SEARCHING),
            Binding::new(
                Shortcut::ToggleView,
                Command::TogglePlot,
                "plot",
                "Plot the ramps, or the trip",
            ),
            Binding::new(
                KeyCode::Enter,
                Command::TakeToTable,
                "play",
                "Play this plan at the table",
            ),
            Binding::new(
                Shortcut::Boxes,
                Command::CycleBoxes,
                "boxes",
                "One box, two, or sit out",
            )
            .enabled_if(is_on_a_bet)
            .low_priority(),
        ]
    }

    pub fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let row = self.selected_row;

        match command {
            Command::SelectRow(step) => {
                self.selected_row = step.cycle(self.rows(cx), &row).unwrap_or(row)
            }
            Command::StepValue(step) => match row {
                Row::Term(term) => self.step_term(term, step, cx),
                Row::Bet(count) => self.edit_bet(count, cx, |bet| stepped_bet(bet, step)),
            },
            Command::CycleBoxes => {
                if let Row::Bet(count) = row {
                    self.edit_bet(count, cx, bet_on_next_boxes);
                }
            }
            Command::ProposeRamp => {
                if let Some(warning) = self.propose_ramp(cx) {
                    return vec![Request::Notify(Notice::error(warning))];
                }
            }
            Command::MoveAlongFrontier(step) => self.move_along_frontier(step, cx),
            Command::TogglePlot => {
                self.plot = match self.plot {
                    Plot::Frontier => Plot::Trip,
                    Plot::Trip => Plot::Frontier,
                };
            }
            Command::TakeToTable => return self.take_to_table(cx),
        }
        Vec::new()
    }

    /// Moves a term to its next value. A limit stays where it is if the new one would be invalid.
    fn step_term(&mut self, term: Term, step: Step, cx: &Context) {
        let penetration = self.rules(PlannedGame::Own, cx).penetration;
        let trip = &mut self.trip;
        let limits = self.limits;
        let next_number = |value| next_round_number(value, step);
        let next_bet = |amount| step.next_value(amount, Limits::WIDEST.usual_bets());

        match term {
            Term::Bankroll => trip.bankroll = Bankroll::clamped(next_number(trip.bankroll.get())),
            Term::MinBet => {
                self.limits = Limits::new(next_bet(limits.min()), limits.max()).unwrap_or(limits);
            }
            Term::MaxBet => {
                self.limits = Limits::new(limits.min(), next_bet(limits.max())).unwrap_or(limits);
            }
            Term::RoundsAnHour => {
                trip.rounds_per_hour =
                    RoundsAnHour::clamped(next_number(trip.rounds_per_hour.get()));
            }
            Term::Hours => trip.hours = Hours::clamped(next_number(trip.hours.get())),
            Term::Risk => self.risk = Risk::clamped(next_number(self.risk.get())),
            Term::Penetration => self.penetration = Some(penetration.stepped(step)),
            Term::Boxes if self.max_boxes == Boxes::ONE => self.max_boxes = Boxes::TWO,
            Term::Boxes => self.max_boxes = Boxes::ONE,
            Term::PoorCounts => {
                self.poor_counts = self.poor_counts.cycled(step);
                self.betting.wonging = None;
            }
            Term::ComparedGame => {
                let choices = once(None).chain(PRESETS.iter().map(Some));
                self.compared_game = step.cycle(choices, &self.compared_game).flatten();
            }
        }
    }

    /// Changes the bet at one count, unless that would make the ramp invalid.
    fn edit_bet(&mut self, edited_count: i32, cx: &Context, edit: impl Fn(Units) -> Units) {
        let counts = self.editable_counts(cx);
        let first_count = *counts.start();

        let mut bets = Vec::new();
        for count in counts {
            let bet = self.betting.ramp.bet(count);
            bets.push(if count == edited_count {
                edit(bet)
            } else {
                bet
            });
        }

        if let Some(ramp) = Ramp::trimmed(first_count, &bets) {
            self.betting.ramp = ramp;
        }
    }

    /// Gives the table the plan's game, limits, ramp and bankroll, and goes there. It refuses
    /// during a checkout or a round.
    fn take_to_table(&mut self, cx: &Context) -> Vec<Request> {
        let session = cx.session();
        let table = &session.blackjack.table;
        if session.blackjack.checkout.is_some() {
            return refuse("Finish the checkout at the table first.");
        }
        if !table.is_between_rounds() {
            return refuse("Finish the round at the table first.");
        }

        let Some(betting) = self.betting_in(self.selected_game(), cx) else {
            return refuse("That game is still being measured.");
        };
        let game = self.rules(self.selected_game(), cx);
        self.commit_to(betting);

        let setup = Setup {
            limits: self.limits,
            ..table.setup()
        };
        let change_settings = Request::settings(cx, |new| {
            new.enable_counting();
            new.counting.refit(&session.count_scale(), game.decks);
            new.counting.ramp = self.betting.ramp.clone();
            new.counting.unit = self.betting.unit;
        });
        let bankroll = Money::nearest(self.trip.bankroll.get());
        let news = if self.betting.wonging.is_some() {
            "The table has your game and ramp. You sit out here where you would leave."
        } else {
            "The table has your game, limits, bankroll and ramp, and grades your bets."
        };

        vec![
            Request::change(BlackjackChange::Setup(setup)),
            Request::change(BlackjackChange::Rules(game)),
            change_settings,
            Request::change(BlackjackChange::BeginTrip(bankroll)),
            Request::Show(Screen::Table),
            Request::Notify(Notice::info(news)),
        ]
    }
}

fn refuse(reason: &'static str) -> Vec<Request> {
    vec![Request::Notify(Notice::error(reason))]
}

/// Returns the round number next above or below `value`: 10, 15, 20, 30 and so on.
fn next_round_number(value: f64, step: Step) -> f64 {
    let mut round_numbers = Vec::new();
    for power in 0..=MAX_POWER_OF_TEN {
        for mantissa in ROUND_MANTISSAS {
            round_numbers.push((mantissa * 10_f64.powi(power)).floor());
        }
    }
    step.next_value(value, round_numbers.into_iter())
}

/// Returns the next larger or smaller bet. From sitting out, it is on one box.
fn stepped_bet(bet: Units, step: Step) -> Units {
    let sizes = (0..=Units::MAX_PER_BOX)
        .map(f64::from)
        .chain(FRACTIONAL_UNITS);
    Units::nearest(
        step.next_value(bet.per_box(), sizes),
        bet.boxes().max(Boxes::ONE),
    )
}

/// Returns the bet on the next number of boxes. From sitting out, it is of one unit.
fn bet_on_next_boxes(bet: Units) -> Units {
    Units::nearest(bet.per_box().max(1.0), bet.boxes().cycled(Step::Forward))
}
