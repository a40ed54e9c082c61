//! The table's keys.

use super::betting::{self, Rack, with_chip_keys};
use super::count;
use super::count_question::CountQuestion;
use super::playback::Playback;
use super::report::Report;
use super::state::TableScreen;
use crate::blackjack::{Bet, Boxes, Money, Move};
use crate::setting::{Choice, Step};
use crate::training::blackjack::Standard;
use crate::training::coach::Topic;
use crate::training::course::Lesson;
use crate::training::{Answer, BlackjackChange, Hints, Settings};
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Verb, move_keys, why_key, wrapped};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};
use crossterm::event::KeyCode;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Deal,
    Make(Move),
    /// Finishes the dealing, or ends a hold or a replay.
    GoOn,
    Bet(Step),
    /// The bet at a step of the ramp, from 0.
    RampBet(usize),
    DoubleBet,
    Boxes,
    OpenRack,
    Rack(betting::Command),
    CloseRack,
    Replay,
    Step(Step),
    EndCheckout,
    Count,
    Rebuy,
    Reveal,
    Why(Lesson),
    Hints,
    Standard,
    Pmax(Step),
    Nmax(Step),
    Model,
}

impl TableScreen {
    /// The keys while the felt is not still. The table's own then do nothing, and so give nothing away.
    fn playback_bindings(&self) -> Vec<Binding<Command>> {
        let go_on = |label| {
            Binding::new(KeyCode::Enter, Command::GoOn, label, "").or(Verb::GoOn, Command::GoOn)
        };
        match self.playback {
            Playback::Still | Playback::Weighing(_) => Vec::new(),
            Playback::Dealing(..) => {
                let keys = ('!'..='~')
                    .filter(|key| !Verb::GENERAL.map(Verb::letter).contains(key))
                    .map(KeyCode::Char);
                vec![
                    keys.fold(go_on("hurry"), |hurry, key| hurry.or(key, Command::GoOn))
                        .or(KeyCode::Esc, Command::GoOn),
                ]
            }
            Playback::Held(_) => vec![go_on("go on")],
            Playback::Replay(_) => vec![
                Binding::pair(LEFT_RIGHT, Command::Step, "card", "")
                    .or(Verb::GoOn, Command::Step(Step::Forward)),
                go_on("done")
                    .or(KeyCode::Esc, Command::GoOn)
                    .or(KeyCode::Backspace, Command::GoOn),
            ],
        }
    }

    fn deal(&mut self, cx: &Context) -> Vec<Request> {
        if count::is_due(cx.session()) {
            return vec![
                Request::change(BlackjackChange::CountAsked),
                Request::Open(Box::new(CountQuestion::new())),
            ];
        }
        self.playback = Playback::of_deal(cx);
        vec![Request::Answer(Answer::Bet)]
    }

    /// Makes the bet that has been built and deals, unless the table refuses it.
    fn deal_for(&mut self, amount: Money, cx: &Context) -> Vec<Request> {
        let boxes = cx
            .session()
            .blackjack
            .table
            .next_bet()
            .map_or(Boxes::ONE, |bet| bet.boxes.max(Boxes::ONE));
        match change_bet(Bet { amount, boxes }, cx) {
            change @ Request::Change(_) => {
                self.rack = None;
                [change].into_iter().chain(self.deal(cx)).collect()
            }
            refusal => vec![refusal],
        }
    }
}

fn change_bet(bet: Bet, cx: &Context) -> Request {
    let refusal = cx.session().blackjack.table.refusal(bet);
    refusal.map_or(Request::change(BlackjackChange::NextBet(bet)), |refusal| {
        Request::Notify(Notice::problem(refusal))
    })
}

pub fn end_checkout(cx: &Context) -> Vec<Request> {
    let report = Report::new(cx.session()).map(|report| Request::Open(Box::new(report)));
    report
        .into_iter()
        .chain([Request::change(BlackjackChange::EndCheckout)])
        .collect()
}

impl Controls for TableScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let (table, settings, is_still) = (
            &cx.session().blackjack.table,
            &cx.session().settings,
            self.is_still(),
        );
        let is_done = cx.session().is_checkout_dealt();
        let deal = Binding::new(
            KeyCode::Enter,
            Command::Deal,
            "deal",
            "Deal, for the same bet again",
        );
        let deal = if settings.standard == Standard::Counting {
            deal.answers()
        } else {
            deal
        };
        if self.rack.is_some() {
            let cancel = Binding::new(
                KeyCode::Esc,
                Command::CloseRack,
                "cancel",
                "Keep the last bet",
            );
            return [deal]
                .into_iter()
                .chain(wrapped(Rack::bindings(), Command::Rack))
                .chain([cancel])
                .collect();
        }
        let (is_broke, is_free) = (
            is_still && table.needs_rebuy(),
            cx.session().blackjack.checkout.is_none(),
        );
        let can_deal = self.is_betting(cx) && !is_broke && !is_done;
        let can_ask =
            settings.hints == Hints::OnRequest && !self.shows_advice(cx) && self.view(cx).is_some();
        let rack = if is_broke {
            (Command::Rebuy, "buy in")
        } else {
            (Command::OpenRack, "chips")
        };
        let rack = Binding::new(
            Verb::Bet,
            rack.0,
            rack.1,
            "Bet by chips; or buy in if broke",
        )
        .when(can_deal || is_broke);
        let ramp = Binding::series(
            ('0'..='9').zip((0..).map(Command::RampBet)),
            "ramp",
            "Bet that step of your ramp",
        );
        let missed = self.lesson_missed(cx);
        let mut bindings = self.playback_bindings();
        bindings.extend(move_keys(
            |answer| is_still && table.allows(answer),
            Command::Make,
        ));
        bindings.extend([
            deal.or(Verb::GoOn, Command::Deal).when(can_deal),
            Binding::new(Verb::Advice, Command::Reveal, "advice", "Ask for advice").when(can_ask),
            why_key(missed, Command::Why),
            Binding::pair(Verb::LESS_MORE, Command::Bet, "bet", "Change the bet")
                .or(Verb::MoreUnshifted, Command::Bet(Step::Forward))
                .or(KeyCode::Up, Command::Bet(Step::Forward))
                .or(KeyCode::Down, Command::Bet(Step::Back))
                .when(can_deal),
        ]);
        bindings.extend(ramp.map(|ramp| ramp.when(can_deal && settings.is_counting())));
        bindings.extend([
            if is_broke {
                rack
            } else {
                with_chip_keys(rack, Command::Rack)
            },
            Binding::new(
                KeyCode::Esc,
                Command::EndCheckout,
                "stop",
                "End a checkout early",
            )
            .when(is_still && !is_free),
            Binding::new(
                KeyCode::Backspace,
                Command::Replay,
                "replay",
                "The last round, card by card",
            )
            .when(self.is_betting(cx) && table.round().is_some() && is_free),
            Binding::new(Verb::Twice, Command::DoubleBet, "twice", "Double the bet")
                .when(can_deal)
                .help_only(),
            Binding::new(
                Verb::Boxes,
                Command::Boxes,
                "boxes",
                "One box, two, or sit out",
            )
            .when(can_deal)
            .help_only(),
            Binding::new(
                Verb::Hints,
                Command::Hints,
                "hints",
                "Change when hints show",
            )
            .when(is_still && is_free)
            .help_only(),
            Binding::new(
                Verb::Grading,
                Command::Standard,
                "grading",
                "Grade by chart, count or exact",
            )
            .when(is_still && is_free)
            .help_only(),
            Binding::new(
                Verb::Count,
                Command::Count,
                "count",
                "Count: off, shown or hidden",
            )
            .when(is_still && is_free)
            .help_only(),
            Binding::pair(Verb::PMAX, Command::Pmax, "Pmax", "The simulator's Pmax")
                .when(is_still)
                .help_only(),
            Binding::pair(Verb::NMAX, Command::Nmax, "Nmax", "The simulator's Nmax")
                .when(is_still)
                .help_only(),
            Binding::new(
                Verb::Model,
                Command::Model,
                "model",
                "The simulator's model",
            )
            .when(is_still)
            .help_only(),
        ]);
        bindings
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let (
            table,
            old @ Settings {
                counting,
                simulated,
                ..
            },
        ) = (&cx.session().blackjack.table, &cx.session().settings);
        let (limits, bet) = (
            table.setup().limits,
            table.next_bet().unwrap_or(Bet::of(Money::ZERO)),
        );
        let change_bet = |bet| vec![change_bet(table.within_limits(bet), cx)];
        let change = |edit: &dyn Fn(&mut Settings)| vec![Request::settings(cx, edit)];
        match command {
            Command::GoOn => self.playback.go_on(),
            Command::Replay => self.playback = Playback::of_last_round(table),
            Command::Step(step) => self.playback.step(step, table),
            Command::OpenRack => self.rack = Some(Rack::new(limits)),
            Command::Rack(command) => self.rack.get_or_insert(Rack::new(limits)).perform(command),
            Command::CloseRack => self.rack = None,
            Command::Reveal => self.is_revealed = true,
            Command::Why(lesson) => return Request::drill(Topic::Lesson(lesson)),
            Command::Deal => {
                // With no chips put down, the last bet stands.
                self.rack.take_if(|rack| rack.amount() == Money::ZERO);
                return match self.rack {
                    Some(rack) => self.deal_for(rack.amount(), cx),
                    None => self.deal(cx),
                };
            }
            Command::Make(chosen) => {
                (self.is_revealed, self.playback) = (false, Playback::of_move(cx));
                return vec![Request::Answer(Answer::Move(chosen))];
            }
            Command::Bet(step) => {
                let ramp = counting.bets().filter(|_| old.is_counting());
                return change_bet(
                    table.stepped_bet(step, &Vec::from_iter(ramp.map(|bet| bet.amount))),
                );
            }
            Command::RampBet(step) => {
                return counting
                    .bets()
                    .take(step + 1)
                    .last()
                    .map(change_bet)
                    .unwrap_or_default();
            }
            Command::DoubleBet => {
                return change_bet(Bet {
                    amount: bet.amount * 2,
                    ..bet
                });
            }
            Command::Boxes => {
                let can_pay = |&boxes: &Boxes| Bet { boxes, ..bet }.total() <= table.bankroll();
                let boxes = Step::Forward
                    .cycle(Boxes::all().filter(can_pay), &bet.boxes)
                    .unwrap_or(Boxes::ONE);
                return change_bet(Bet { boxes, ..bet });
            }
            Command::EndCheckout => return end_checkout(cx),
            Command::Rebuy => return vec![Request::change(BlackjackChange::Rebuy)],
            Command::Count => {
                return change(&|new| {
                    new.counting.display = counting.display.cycled(Step::Forward)
                });
            }
            Command::Hints => return change(&|new| new.hints = old.hints.cycled(Step::Forward)),
            Command::Standard => {
                return change(&|new| new.standard = old.standard.cycled(Step::Forward));
            }
            Command::Pmax(step) => {
                return change(&|new| new.simulated.pmax = simulated.pmax.stepped(step));
            }
            Command::Nmax(step) => {
                return change(&|new| new.simulated.nmax = simulated.nmax.stepped(step));
            }
            Command::Model => {
                return change(&|new| new.simulated.model = simulated.model.cycled(Step::Forward));
            }
        }
        Vec::new()
    }
}
