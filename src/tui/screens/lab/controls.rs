//! The Lab's keys, and what they do.

use crossterm::event::KeyCode;

use super::state::{LabScreen, Page};
use super::{own_play, plan_controls};
use crate::blackjack::threshold::Thresholds;
use crate::setting::{Choice, Step};
use crate::training::coach::Topic;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN, map_commands};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    NextPage,
    Plan(plan_controls::Command),
    Drill(Topic),
    ToggleRun,
    SelectMethod(Step),
    StepBankroll(Step),
    TogglePerfectPlay,
    StepPmax(Step),
    StepNmax(Step),
    CycleMeasure,
    ToggleExact,
    CycleModel,
    /// Makes the table's side panel simulate the selected strategy.
    SendToTable,
    StepDecks(Step),
}

impl Controls for LabScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let page_bindings = match self.page {
            Page::Planner => map_commands(self.plan(cx).bindings(cx), Command::Plan),
            Page::OwnPlay => own_play_bindings(cx),
            Page::Earnings => self.earnings_bindings(),
            Page::HeatMap | Page::Outcomes | Page::ScoreCounts | Page::Bands => {
                self.study_bindings()
            }
        };

        let mut bindings = vec![Binding::new(
            Shortcut::NextPage,
            Command::NextPage,
            "page",
            "Next page",
        )];
        bindings.extend(page_bindings);
        bindings
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let Thresholds { model, pmax, nmax } = self.thresholds;

        match command {
            Command::NextPage => self.page = self.page.cycled(Step::Forward),
            Command::Plan(command) => {
                let plan = self.edited_plan.insert(self.plan(cx));
                return plan.perform(command, cx);
            }
            Command::Drill(topic) => return Request::drill(topic),

            Command::ToggleRun => self.comparison.is_running = !self.comparison.is_running,
            Command::SelectMethod(step) => self.comparison.select_method(step),
            Command::StepBankroll(step) => self.comparison.step_bankroll(step),
            Command::TogglePerfectPlay => {
                self.comparison.includes_perfect_play = !self.comparison.includes_perfect_play;
            }

            Command::StepPmax(step) => self.thresholds.pmax = pmax.stepped(step),
            Command::StepNmax(step) => self.thresholds.nmax = nmax.stepped(step),
            Command::CycleMeasure => self.measure = self.measure.cycled(Step::Forward),
            Command::ToggleExact => self.shows_exact = !self.shows_exact,
            Command::CycleModel => self.thresholds.model = model.cycled(Step::Forward),
            Command::SendToTable => return send_to_table(self.thresholds, cx),
            Command::StepDecks(step) => self.decks = self.decks.stepped(step),
        }
        Vec::new()
    }
}

impl LabScreen {
    fn earnings_bindings(&self) -> Vec<Binding<Command>> {
        let run_label = if self.comparison.is_running {
            "stop"
        } else {
            "run"
        };

        vec![
            Binding::new(
                KeyCode::Enter,
                Command::ToggleRun,
                run_label,
                "Stop or go on",
            ),
            Binding::pair(
                UP_DOWN,
                Command::SelectMethod,
                "strategy",
                "Choose a strategy",
            )
            .low_priority(),
            Binding::pair(
                Shortcut::LESS_MORE,
                Command::StepBankroll,
                "bankroll",
                "Change the bankroll",
            )
            .or(
                Shortcut::MoreUnshifted,
                Command::StepBankroll(Step::Forward),
            ),
            Binding::new(
                Shortcut::ToggleView,
                Command::TogglePerfectPlay,
                "perfect",
                "Add perfect play, which is slow",
            ),
        ]
    }

    /// Returns the keys of the four pages of the threshold study. Each page enables only its own.
    fn study_bindings(&self) -> Vec<Binding<Command>> {
        let is_heat_map = self.page == Page::HeatMap;
        let shows_strategies = is_heat_map || self.page == Page::Outcomes;
        let exact_label = if self.shows_exact { "sample" } else { "exact" };

        // The arrows follow the picture: Pmax runs down the heat map, and Nmax down the bars.
        let mut bindings = if is_heat_map {
            vec![
                pmax_binding(UP_DOWN).low_priority(),
                nmax_binding(LEFT_RIGHT).low_priority(),
            ]
        } else {
            vec![
                pmax_binding(LEFT_RIGHT).enabled_if(shows_strategies),
                nmax_binding(UP_DOWN).enabled_if(shows_strategies),
            ]
        };

        bindings.extend([
            Binding::new(
                Shortcut::ToggleView,
                Command::CycleMeasure,
                "show",
                "Show wins, losses, ties or net",
            )
            .enabled_if(is_heat_map)
            .otherwise("This key works on the Heat map page."),
            Binding::new(
                Shortcut::Advice,
                Command::ToggleExact,
                exact_label,
                "Exact or simulated figures",
            )
            .enabled_if(is_heat_map)
            .otherwise("This key works on the Heat map page."),
            Binding::new(
                Shortcut::Model,
                Command::CycleModel,
                "model",
                "The paper's model, or corrected",
            )
            .enabled_if(shows_strategies)
            .otherwise("This key works on the Heat map and Outcomes pages."),
            Binding::new(
                KeyCode::Enter,
                Command::SendToTable,
                "use at table",
                "Send to the table's side panel",
            )
            .enabled_if(shows_strategies)
            .otherwise("This key works on the Heat map and Outcomes pages."),
            decks_binding()
                .enabled_if(!shows_strategies)
                .otherwise("This page is always about one deck, as the study is."),
        ]);
        bindings
    }
}

fn own_play_bindings(cx: &Context) -> Vec<Binding<Command>> {
    let Some(topic) = own_play::best_drill(cx) else {
        return Vec::new();
    };
    vec![Binding::new(
        KeyCode::Enter,
        Command::Drill(topic),
        "drill",
        "The drill that earns most",
    )]
}

fn pmax_binding(arrows: [KeyCode; 2]) -> Binding<Command> {
    let [back, forward] = Shortcut::PMAX;
    Binding::pair(arrows, Command::StepPmax, "Pmax", "Choose Pmax")
        .or(back, Command::StepPmax(Step::Back))
        .or(forward, Command::StepPmax(Step::Forward))
}

fn nmax_binding(arrows: [KeyCode; 2]) -> Binding<Command> {
    let [back, forward] = Shortcut::NMAX;
    Binding::pair(arrows, Command::StepNmax, "Nmax", "Choose Nmax")
        .or(back, Command::StepNmax(Step::Back))
        .or(forward, Command::StepNmax(Step::Forward))
}

fn decks_binding() -> Binding<Command> {
    Binding::pair(
        Shortcut::LESS_MORE,
        Command::StepDecks,
        "decks",
        "Decks for the scores",
    )
    .or(Shortcut::MoreUnshifted, Command::StepDecks(Step::Forward))
    .or(KeyCode::Left, Command::StepDecks(Step::Back))
    .or(KeyCode::Right, Command::StepDecks(Step::Forward))
}

fn send_to_table(thresholds: Thresholds, cx: &Context) -> Vec<Request> {
    let Thresholds { model, pmax, nmax } = thresholds;
    let news = format!("The table's side panel now runs Pmax {pmax}, Nmax {nmax}, {model} model.");

    vec![
        Request::settings(cx, |new| new.simulated_thresholds = thresholds),
        Request::Notify(Notice::info(news)),
    ]
}
