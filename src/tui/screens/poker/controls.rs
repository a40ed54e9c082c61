//! The quiz's keys.

use super::own_range::RangeForm;
use super::state::{Page, PokerScreen, lesson_missed, opinion};
use crate::poker::Action;
use crate::setting::{Choice, Step};
use crate::training::coach::Topic;
use crate::training::course::Lesson;
use crate::training::{Answer, Hints, PokerChange};
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb, preflop_keys};
use crate::tui::pane::{Controls, Request};
use crate::tui::task::Task;
use crossterm::event::KeyCode;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Answer(Action),
    Next,
    /// Shows the rest of the action at once.
    Hurry,
    Reveal,
    Show(Page),
    Why(Lesson),
    ScrollRules(Step),
    ScrollInputs(Step),
    System,
    Judge,
    EditRanges,
    Hints,
}

impl Controls for PokerScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let (quiz, page) = (&cx.session().poker.quiz, self.page);
        let (choices, is_dealing) = (self.choices(cx), self.playback.partway(cx).is_some());
        let onward = if is_dealing {
            Command::Hurry
        } else {
            Command::Next
        };
        let toggle = |key: Verb, to: Page, help| {
            let to = if page == to { Page::Table } else { to };
            Binding::new(key, Command::Show(to), to.name(), help)
        };
        let can_ask = !choices.is_empty()
            && cx.session().settings.hints == Hints::OnRequest
            && !self.shows_advice_first(cx);
        let has_opinion = opinion(cx).is_some();
        let why = match lesson_missed(cx).filter(|_| page == Page::Table) {
            Some(lesson) => Binding::new(
                Verb::Why,
                Command::Why(lesson),
                "why",
                "The lesson for a mistake",
            ),
            None => {
                toggle(Verb::Why, Page::Why, "How the fuzzy advice came about").when(has_opinion)
            }
        };
        let next_page = match page {
            Page::Table | Page::Why => Page::Grid,
            Page::Grid | Page::FuzzyGrid => Page::Rankings,
            Page::Rankings => Page::Table,
        };
        let mut bindings = preflop_keys(quiz, &choices, Command::Answer);
        bindings.extend([
            Binding::new(
                KeyCode::Enter,
                onward,
                if is_dealing { "hurry" } else { "next" },
                "Next turn or hand; or hurry",
            )
            .or(Verb::GoOn, onward)
            .when(is_dealing || quiz.answer.is_some()),
            Binding::new(Verb::Advice, Command::Reveal, "advice", "Ask for advice").when(can_ask),
            Binding::new(
                Verb::Page,
                Command::Show(next_page),
                next_page.name(),
                "The range, and hand rankings",
            )
            .or(KeyCode::Esc, Command::Show(Page::Table)),
            why,
            toggle(
                Verb::Show,
                Page::FuzzyGrid,
                "The fuzzy advice for every hand",
            )
            .when(has_opinion),
            Binding::new(Verb::Model, Command::System, "system", "Next fuzzy system"),
            Binding::new(
                Verb::Grading,
                Command::Judge,
                "grading",
                "Change who grades you",
            ),
            Binding::new(
                Verb::Edit,
                Command::EditRanges,
                "own range",
                "Your own ranges for this spot",
            ),
            Binding::pair(
                UP_DOWN,
                Command::ScrollRules,
                "rules",
                "Scroll the rules that fired",
            )
            .when(page == Page::Why)
            .help_only(),
            Binding::pair(
                LEFT_RIGHT,
                Command::ScrollInputs,
                "inputs",
                "Scroll the inputs",
            )
            .when(page == Page::Why)
            .help_only(),
            Binding::new(
                Verb::Hints,
                Command::Hints,
                "hints",
                "Change when hints show",
            )
            .help_only(),
        ]);
        bindings
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let (quiz, old) = (&cx.session().poker.quiz, &cx.session().settings);
        match command {
            Command::Hurry => self.playback.finish(cx),
            Command::Why(lesson) => return Request::drill(Topic::Lesson(lesson)),
            Command::Reveal => self.revealed = Some(quiz.number),
            Command::Show(page) => {
                let stays_revealed = self.shows_advice_first(cx) && old.hints != Hints::Always;
                (self.page, self.revealed) = (page, stays_revealed.then_some(quiz.number));
            }
            Command::ScrollRules(step) => {
                let rules_fired = opinion(cx).map_or(0, |opinion| opinion.inference.fired.len());
                self.first_rule = step.within(self.first_rule, rules_fired);
            }
            Command::ScrollInputs(step) => {
                self.first_input = step.within(
                    self.first_input,
                    cx.practice.advisor.system().inputs().len(),
                );
            }
            Command::Answer(action) => {
                self.page = Page::Table;
                return vec![Request::Answer(Answer::Quiz(action))];
            }
            Command::Next => {
                *self = Self {
                    playback: std::mem::take(&mut self.playback),
                    ..Self::default()
                };
                return vec![Request::change(PokerChange::NextQuestion)];
            }
            Command::Hints => {
                return vec![Request::settings(cx, |new| {
                    new.hints = old.hints.cycled(Step::Forward)
                })];
            }
            Command::Judge => {
                return vec![Request::settings(cx, |new| {
                    new.quiz.standard = old.quiz.standard.cycled(Step::Forward)
                })];
            }
            Command::EditRanges => {
                return vec![Request::Open(Box::new(RangeForm::new(
                    quiz.spot(),
                    &old.quiz.own_ranges,
                )))];
            }
            Command::System => {
                return vec![Request::Task(Task::UseSystem(
                    old.quiz.next_system(Step::Forward),
                ))];
            }
        }
        Vec::new()
    }
}
