//! The poker screen's key bindings, and what they do.

use crossterm::event::KeyCode;

use super::own_range::RangeForm;
use super::state::{Page, PokerScreen, fuzzy_opinion, missed_lesson};
use crate::poker::Move;
use crate::setting::{Choice, Step};
use crate::training::coach::Topic;
use crate::training::course::Lesson;
use crate::training::{Answer, Hints, PokerChange};
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN, lesson_binding, preflop_bindings};
use crate::tui::pane::{Controls, Request};
use crate::tui::task::Task;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Answer(Move),
    NextQuestion,
    /// Shows the rest of the action at once.
    SkipPlayback,
    RevealAdvice,
    ShowPage(Page),
    OpenLesson(Lesson),
    ScrollRules(Step),
    ScrollInputs(Step),
    NextFuzzySystem,
    NextStandard,
    EditRanges,
    NextHintMode,
}

impl Controls for PokerScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let quiz = &cx.session().poker.quiz;
        let choices = self.choices(cx);
        let can_ask_for_advice = !choices.is_empty()
            && cx.session().settings.hints == Hints::OnRequest
            && !self.shows_advice_before_answer(cx);
        let is_on_why_page = self.page == Page::Why;

        let mut bindings = preflop_bindings(quiz, &choices, Command::Answer);
        bindings.push(self.continue_binding(cx));
        bindings.push(
            Binding::new(
                Shortcut::Advice,
                Command::RevealAdvice,
                "advice",
                "Ask for advice",
            )
            .enabled_if(can_ask_for_advice),
        );
        bindings.extend(self.page_bindings(cx));
        bindings.extend([
            Binding::new(
                Shortcut::Model,
                Command::NextFuzzySystem,
                "system",
                "Next fuzzy system",
            ),
            Binding::new(
                Shortcut::Grading,
                Command::NextStandard,
                "grading",
                "Change who grades you",
            ),
            Binding::new(
                Shortcut::Edit,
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
            .enabled_if(is_on_why_page)
            .low_priority(),
            Binding::pair(
                LEFT_RIGHT,
                Command::ScrollInputs,
                "inputs",
                "Scroll the inputs",
            )
            .enabled_if(is_on_why_page)
            .low_priority(),
            Binding::new(
                Shortcut::Hints,
                Command::NextHintMode,
                "hints",
                "Change when hints show",
            )
            .low_priority(),
        ]);
        bindings
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let quiz = &cx.session().poker.quiz;
        let settings = &cx.session().settings;

        match command {
            Command::SkipPlayback => self.playback.skip_to_end(cx),
            Command::RevealAdvice => self.revealed_question = Some(quiz.number),
            Command::ShowPage(page) => self.show_page(page, cx),
            Command::ScrollRules(step) => {
                let fired_count =
                    fuzzy_opinion(cx).map_or(0, |opinion| opinion.inference.fired.len());
                self.rule_scroll = step.next_index(self.rule_scroll, fired_count);
            }
            Command::ScrollInputs(step) => {
                let input_count = cx.practice.advisor.system().inputs().len();
                self.input_scroll = step.next_index(self.input_scroll, input_count);
            }
            Command::Answer(choice) => {
                self.page = Page::Table;
                return vec![Request::Answer(Answer::Quiz(choice))];
            }
            Command::NextQuestion => {
                // The playback is kept, because the next question may be in the same hand.
                *self = Self {
                    playback: std::mem::take(&mut self.playback),
                    ..Self::default()
                };
                return vec![Request::change(PokerChange::NextQuestion)];
            }
            Command::OpenLesson(lesson) => return Request::drill(Topic::Lesson(lesson)),
            Command::NextHintMode => {
                let hints = settings.hints.cycled(Step::Forward);
                return vec![Request::settings(cx, |new| new.hints = hints)];
            }
            Command::NextStandard => {
                let standard = settings.quiz.standard.cycled(Step::Forward);
                return vec![Request::settings(cx, |new| new.quiz.standard = standard)];
            }
            Command::NextFuzzySystem => {
                let system = settings.quiz.next_system(Step::Forward);
                return vec![Request::Task(Task::UseFuzzySystem(system))];
            }
            Command::EditRanges => {
                let form = RangeForm::new(quiz.spot(), &settings.quiz.own_ranges);
                return vec![Request::Open(Box::new(form))];
            }
        }
        Vec::new()
    }
}

impl PokerScreen {
    /// The binding that skips the playback while it runs, and afterwards asks the next question.
    fn continue_binding(&self, cx: &Context) -> Binding<Command> {
        let is_playing_back = self.playback.is_running(cx);
        let is_answered = cx.session().poker.quiz.answer.is_some();
        let (command, label) = if is_playing_back {
            (Command::SkipPlayback, "hurry")
        } else {
            (Command::NextQuestion, "next")
        };

        Binding::new(
            KeyCode::Enter,
            command,
            label,
            "Next turn or hand; or hurry",
        )
        .or(Shortcut::Continue, command)
        .enabled_if(is_playing_back || is_answered)
    }

    fn page_bindings(&self, cx: &Context) -> [Binding<Command>; 3] {
        let has_opinion = fuzzy_opinion(cx).is_some();

        let next_page = page_binding(
            Shortcut::NextPage,
            self.page.next(),
            "The range, and hand rankings",
        )
        .or(KeyCode::Esc, Command::ShowPage(Page::Table));

        // After a mistake, the key that explains the fuzzy advice opens the lesson instead.
        let lesson = missed_lesson(cx);
        let why = if lesson.is_some() && self.page == Page::Table {
            lesson_binding(lesson, Command::OpenLesson)
        } else {
            let target = self.toggled(Page::Why);
            page_binding(Shortcut::Why, target, "How the fuzzy advice came about")
                .enabled_if(has_opinion)
        };

        let target = self.toggled(Page::FuzzyGrid);
        let fuzzy_grid = page_binding(
            Shortcut::ToggleView,
            target,
            "The fuzzy advice for every hand",
        )
        .enabled_if(has_opinion);

        [next_page, why, fuzzy_grid]
    }

    /// Where a page's key leads: to that page, or back to the table if the page is already open.
    fn toggled(&self, page: Page) -> Page {
        if self.page == page { Page::Table } else { page }
    }

    fn show_page(&mut self, page: Page, cx: &Context) {
        // Advice that the player has chosen to see stays on show until the next question.
        let hints = cx.session().settings.hints;
        let stays_revealed = self.shows_advice_before_answer(cx) && hints != Hints::Always;
        self.revealed_question = if stays_revealed {
            Some(cx.session().poker.quiz.number)
        } else {
            None
        };
        self.page = page;
    }
}

fn page_binding(key: Shortcut, target: Page, help: &'static str) -> Binding<Command> {
    Binding::new(key, Command::ShowPage(target), target.key_label(), help)
}
