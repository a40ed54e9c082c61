//! What the table's commands do.

use super::bet_builder::BetBuilder;
use super::count;
use super::count_question::CountQuestion;
use super::keys::{self, Command};
use super::playback::Playback;
use super::report::CheckoutReport;
use super::side_bets;
use super::state::{Sweep, TableScreen};
use crate::blackjack::{Bet, Boxes, Money, Table};
use crate::setting::{Choice, Step};
use crate::training::coach::Topic;
use crate::training::{Answer, BlackjackChange, Settings};
use crate::tui::context::Context;
use crate::tui::input::Binding;
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};

impl Controls for TableScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        keys::bindings(self, cx)
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let table = &cx.session().blackjack.table;
        let limits = table.setup().limits;

        match command {
            Command::Deal => return self.confirm_bet(cx),
            Command::Play(chosen) => {
                self.is_advice_requested = false;
                self.playback = Playback::for_move(cx);
                return vec![Request::Answer(Answer::Move(chosen))];
            }
            Command::RequestAdvice => self.is_advice_requested = true,
            Command::OpenLesson(lesson) => return Request::drill(Topic::Lesson(lesson)),
            Command::EndCheckout => return end_checkout(cx),
            Command::Rebuy => return vec![Request::change(BlackjackChange::Rebuy)],

            Command::Continue => self.playback.advance(),
            Command::StartReplay => self.playback = Playback::replay(table),
            Command::StepReplay(step) => self.playback.step_replay(step, table),

            Command::StepBet(step) => return change_bet(stepped_bet(step, cx), table),
            Command::DoubleBet => return change_bet(doubled_bet(table), table),
            Command::CycleBoxes => return change_bet(bet_on_next_boxes(table), table),
            Command::CycleSideBet => {
                let setup = side_bets::setup_with_next_bet(cx.session());
                return vec![Request::change(BlackjackChange::Setup(setup))];
            }
            Command::RampBet(index) => {
                // An index past the end of the ramp means its last step.
                let ramp = cx.session().settings.counting.bets();
                if let Some(bet) = ramp.take(index + 1).last() {
                    return change_bet(bet, table);
                }
            }

            Command::OpenBetBuilder => self.bet_builder = Some(BetBuilder::new(limits)),
            Command::BuildBet(command) => {
                let builder = self.bet_builder.get_or_insert(BetBuilder::new(limits));
                builder.perform(command);
            }
            Command::CloseBetBuilder => self.bet_builder = None,

            Command::CycleCountDisplay => {
                return change_settings(cx, |new| {
                    new.counting.display = new.counting.display.cycled(Step::Forward);
                });
            }
            Command::CycleHints => {
                return change_settings(cx, |new| new.hints = new.hints.cycled(Step::Forward));
            }
            Command::CycleStandard => {
                return change_settings(cx, |new| {
                    new.standard = new.standard.cycled(Step::Forward)
                });
            }
            Command::StepPmax(step) => {
                return change_settings(cx, |new| {
                    new.simulated_thresholds.pmax = new.simulated_thresholds.pmax.stepped(step)
                });
            }
            Command::StepNmax(step) => {
                return change_settings(cx, |new| {
                    new.simulated_thresholds.nmax = new.simulated_thresholds.nmax.stepped(step)
                });
            }
            Command::CycleModel => {
                return change_settings(cx, |new| {
                    new.simulated_thresholds.model =
                        new.simulated_thresholds.model.cycled(Step::Forward);
                });
            }
        }
        Vec::new()
    }
}

impl TableScreen {
    /// Deals for the bet that has been built, unless the table refuses it. With no chips put down,
    /// the last bet stands.
    fn confirm_bet(&mut self, cx: &Context) -> Vec<Request> {
        let amount = self.bet_builder.map_or(Money::ZERO, BetBuilder::amount);
        if amount == Money::ZERO {
            self.bet_builder = None;
            return self.deal(cx);
        }

        let table = &cx.session().blackjack.table;
        let boxes = table
            .next_bet()
            .map_or(Boxes::ONE, |bet| bet.boxes.max(Boxes::ONE));
        let bet = Bet { amount, boxes };
        if let Some(refusal) = table.bet_refusal(bet) {
            return vec![Request::Notify(Notice::error(refusal))];
        }

        self.bet_builder = None;
        let mut requests = vec![Request::change(BlackjackChange::NextBet(bet))];
        requests.extend(self.deal(cx));
        requests
    }

    /// Deals the next round, or asks for the running count instead if that is due.
    fn deal(&mut self, cx: &Context) -> Vec<Request> {
        if count::is_question_due(cx.session()) {
            return vec![
                Request::change(BlackjackChange::CountAsked),
                Request::Open(Box::new(CountQuestion::new())),
            ];
        }

        self.playback = Playback::for_deal(self.frame(cx), cx);
        self.sweep = Sweep::NotDue;
        vec![Request::Answer(Answer::Bet)]
    }
}

/// Ends the checkout, and opens its report.
pub fn end_checkout(cx: &Context) -> Vec<Request> {
    let mut requests = Vec::new();
    if let Some(report) = CheckoutReport::new(cx.session()) {
        requests.push(Request::Open(Box::new(report)));
    }
    requests.push(Request::change(BlackjackChange::EndCheckout));
    requests
}

fn change_settings(cx: &Context, edit: impl FnOnce(&mut Settings)) -> Vec<Request> {
    vec![Request::settings(cx, edit)]
}

/// Makes `bet`, brought within the limits, the next bet, or tells the player why it cannot be made.
fn change_bet(bet: Bet, table: &Table) -> Vec<Request> {
    let bet = table.within_limits(bet);
    match table.bet_refusal(bet) {
        Some(refusal) => vec![Request::Notify(Notice::error(refusal))],
        None => vec![Request::change(BlackjackChange::NextBet(bet))],
    }
}

/// Returns the next bet up or down. A counter also steps through the amounts of their ramp.
fn stepped_bet(step: Step, cx: &Context) -> Bet {
    let settings = &cx.session().settings;
    let ramp_amounts = if settings.is_counting() {
        settings.counting.bets().map(|bet| bet.amount).collect()
    } else {
        Vec::new()
    };

    cx.session()
        .blackjack
        .table
        .stepped_bet(step, &ramp_amounts)
}

fn doubled_bet(table: &Table) -> Bet {
    let bet = current_bet(table);
    Bet {
        amount: bet.amount * 2,
        ..bet
    }
}

/// Returns the current bet on the next number of boxes that the player can afford.
fn bet_on_next_boxes(table: &Table) -> Bet {
    let bet = current_bet(table);
    let is_affordable = |&boxes: &Boxes| Bet { boxes, ..bet }.total() <= table.bankroll();

    let boxes = Step::Forward
        .cycle(Boxes::all().filter(is_affordable), &bet.boxes)
        .unwrap_or(Boxes::ONE);
    Bet { boxes, ..bet }
}

fn current_bet(table: &Table) -> Bet {
    table.next_bet().unwrap_or(Bet::on_one_box(Money::ZERO))
}
