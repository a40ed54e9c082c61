//! The Lab's keys.

use crossterm::event::KeyCode;

use super::state::{LabScreen, Page};
use super::{planner, you};
use crate::blackjack::threshold::Thresholds;
use crate::setting::{Choice, Step};
use crate::training::coach::Topic;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb, wrapped};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Pmax(Step),
    Nmax(Step),
    Decks(Step),
    Measure,
    Exact,
    Model,
    Send,
    Run,
    Method(Step),
    Bankroll(Step),
    Perfect,
    Plan(planner::Command),
    Drill(Topic),
    Page,
}

impl Controls for LabScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let next_page = Binding::new(Verb::Page, Command::Page, "page", "Next page");
        if self.page == Page::Planner {
            return [next_page]
                .into_iter()
                .chain(wrapped(self.plan(cx).bindings(cx), Command::Plan))
                .collect();
        }
        if self.page == Page::You {
            let drill = |topic| {
                Binding::new(
                    KeyCode::Enter,
                    Command::Drill(topic),
                    "drill",
                    "The drill that earns most",
                )
            };
            return [next_page]
                .into_iter()
                .chain(you::best_drill(cx).map(drill))
                .collect();
        }
        if self.page == Page::Earnings {
            return vec![
                next_page,
                Binding::new(
                    KeyCode::Enter,
                    Command::Run,
                    if self.earnings.is_running {
                        "stop"
                    } else {
                        "run"
                    },
                    "Stop or go on",
                ),
                Binding::pair(UP_DOWN, Command::Method, "strategy", "Choose a strategy")
                    .help_only(),
                Binding::pair(
                    Verb::LESS_MORE,
                    Command::Bankroll,
                    "bankroll",
                    "Change the bankroll",
                )
                .or(Verb::MoreUnshifted, Command::Bankroll(Step::Forward)),
                Binding::new(
                    Verb::Show,
                    Command::Perfect,
                    "perfect",
                    "Add perfect play, which is slow",
                ),
            ];
        }
        let (has_strategies, is_map) = (self.is_about_strategies(), self.page == Page::HeatMap);
        // The arrows follow the picture: Pmax runs down the map, and Nmax down the bars.
        let (pmax_keys, nmax_keys) = if is_map {
            (UP_DOWN, LEFT_RIGHT)
        } else {
            (LEFT_RIGHT, UP_DOWN)
        };
        let strategy =
            |keys, [back, forward]: [Verb; 2], command: fn(Step) -> Command, label, help| {
                let binding = Binding::pair(keys, command, label, help)
                    .or(back, command(Step::Back))
                    .or(forward, command(Step::Forward));
                if is_map {
                    binding.help_only()
                } else {
                    binding.when(has_strategies)
                }
            };
        vec![
            next_page,
            strategy(pmax_keys, Verb::PMAX, Command::Pmax, "Pmax", "Choose Pmax"),
            strategy(nmax_keys, Verb::NMAX, Command::Nmax, "Nmax", "Choose Nmax"),
            Binding::new(
                Verb::Show,
                Command::Measure,
                "show",
                "Show wins, losses, ties or net",
            )
            .when(is_map),
            Binding::new(
                Verb::Advice,
                Command::Exact,
                if self.is_exact { "sample" } else { "exact" },
                "Exact or simulated figures",
            )
            .when(is_map),
            Binding::new(
                Verb::Model,
                Command::Model,
                "model",
                "The paper's model, or corrected",
            )
            .when(has_strategies),
            Binding::new(
                KeyCode::Enter,
                Command::Send,
                "send",
                "Send to the table's side panel",
            )
            .when(has_strategies),
            Binding::pair(
                Verb::LESS_MORE,
                Command::Decks,
                "decks",
                "Decks for the scores",
            )
            .or(Verb::MoreUnshifted, Command::Decks(Step::Forward))
            .or(KeyCode::Left, Command::Decks(Step::Back))
            .or(KeyCode::Right, Command::Decks(Step::Forward))
            .when(!has_strategies),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let chosen @ Thresholds { model, pmax, nmax } = self.chosen;
        match command {
            Command::Pmax(step) => self.chosen.pmax = pmax.stepped(step),
            Command::Nmax(step) => self.chosen.nmax = nmax.stepped(step),
            Command::Model => self.chosen.model = model.cycled(Step::Forward),
            Command::Decks(step) => self.decks = self.decks.stepped(step),
            Command::Measure => self.measure = self.measure.cycled(Step::Forward),
            Command::Exact => self.is_exact = !self.is_exact,
            Command::Page => self.page = self.page.cycled(Step::Forward),
            Command::Run => self.earnings.is_running = !self.earnings.is_running,
            Command::Method(step) => self.earnings.choose(step),
            Command::Bankroll(step) => self.earnings.change_bankroll(step),
            Command::Perfect => self.earnings.with_perfect = !self.earnings.with_perfect,
            Command::Plan(command) => return self.plan.insert(self.plan(cx)).perform(command, cx),
            Command::Drill(topic) => return Request::drill(topic),
            Command::Send => {
                let news = format!(
                    "The table's side panel now runs Pmax {pmax}, Nmax {nmax}, {model} model."
                );
                return vec![
                    Request::settings(cx, |new| new.simulated = chosen),
                    Request::Notify(Notice::news(news)),
                ];
            }
        }
        Vec::new()
    }
}
