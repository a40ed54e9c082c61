//! The poker screen's key bindings, and what they do.

use crossterm::event::KeyCode;

use super::equity;
use super::own_range::RangeForm;
use super::state::{Page, PokerScreen, View, fuzzy_opinion, missed_lesson};
use crate::poker::Move;
use crate::setting::{Choice, Step};
use crate::training::coach::Topic;
use crate::training::course::Lesson;
use crate::training::poker::QuizHand;
use crate::training::{Answer, Hints, PokerChange};
use crate::tui::context::Context;
use crate::tui::input::{
    ADVICE_REFUSAL, Binding, LEFT_RIGHT, Shortcut, UP_DOWN, lesson_binding, map_commands,
    preflop_bindings,
};
use crate::tui::pane::{Controls, Request};
use crate::tui::task::Task;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Answer(Move),
    NextQuestion,
    /// Shows the rest of the action at once.
    SkipPlayback,
    RevealAdvice,
    /// Goes on from a verdict to the rest of the hand.
    PlayOn,
    Show(View),
    MoveRow(Step),
    MoveColumn(Step),
    Equity(equity::Command),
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
        if self.view.page() == Page::Equity {
            let mut bindings = map_commands(self.calculator.bindings(), Command::Equity);
            bindings.push(
                self.next_page_binding()
                    .enabled_if(self.calculator.editor.is_none()),
            );
            return bindings;
        }

        let choices = self.choices(cx);
        let can_ask_for_advice = !choices.is_empty()
            && cx.session().settings.hints == Hints::OnRequest
            && !self.shows_advice_before_answer(cx);
        let is_on_why_page = self.view == View::FuzzyWhy;

        let mut bindings = preflop_bindings(&choices, Command::Answer);
        bindings.push(self.continue_binding(cx));
        bindings.push(
            Binding::new(
                Shortcut::Advice,
                Command::RevealAdvice,
                "advice",
                "Ask for advice",
            )
            .enabled_if(can_ask_for_advice)
            .otherwise(ADVICE_REFUSAL),
        );
        bindings.extend(self.page_bindings(cx));
        if self.view.page() == Page::Range {
            bindings.extend([
                Binding::pair(UP_DOWN, Command::MoveRow, "hand", "Choose a row of hands"),
                Binding::pair(LEFT_RIGHT, Command::MoveColumn, "hand", "Choose a hand"),
            ]);
        }
        bindings.extend([
            Binding::new(
                Shortcut::Model,
                Command::NextFuzzySystem,
                "system",
                "Next fuzzy system",
            )
            .low_priority(),
            Binding::new(
                Shortcut::Grading,
                Command::NextStandard,
                "grading",
                "Change who grades you",
            )
            .low_priority(),
            Binding::new(
                Shortcut::Edit,
                Command::EditRanges,
                "own range",
                "Your own ranges for this spot",
            )
            .low_priority(),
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
            Command::PlayOn => self.playback.release(cx),
            Command::Show(view) => self.show(view, cx),
            Command::MoveRow(step) => {
                let mut cursor = self.cursor(cx);
                cursor.move_row(step);
                self.cursor = Some(cursor);
            }
            Command::MoveColumn(step) => {
                let mut cursor = self.cursor(cx);
                cursor.move_column(step);
                self.cursor = Some(cursor);
            }
            Command::Equity(command) => self.calculator.perform(command),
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
                self.view = View::PLAY;
                return vec![Request::Answer(Answer::Quiz(choice))];
            }
            Command::NextQuestion => {
                // The playback is kept, because the next question may be in the same hand.
                *self = Self {
                    playback: std::mem::take(&mut self.playback),
                    calculator: std::mem::take(&mut self.calculator),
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
        let quiz = &cx.session().poker.quiz;
        let is_answered = quiz.answer.is_some();
        let goes_to_flop = quiz.hand.as_ref().is_some_and(QuizHand::goes_to_flop);
        let (command, label) = if is_playing_back {
            (Command::SkipPlayback, "hurry")
        } else if goes_to_flop && self.playback.is_held(cx) {
            (Command::PlayOn, "play on")
        } else if quiz.hand.as_ref().and_then(QuizHand::next_turn).is_some() {
            (Command::NextQuestion, "play on")
        } else {
            (Command::NextQuestion, "next")
        };

        Binding::new(KeyCode::Enter, command, label, "Go on, or skip the dealing")
            .or(Shortcut::Continue, command)
            .enabled_if(is_playing_back || is_answered)
            .otherwise(if self.choices(cx).is_empty() {
                "The solver is still working on this hand."
            } else {
                "Answer first: your choices are under the table."
            })
    }

    fn next_page_binding(&self) -> Binding<Command> {
        let next = View::Page(self.view.page().cycled(Step::Forward));
        Binding::new(Shortcut::NextPage, Command::Show(next), "page", "Next page")
            .or(KeyCode::Esc, Command::Show(View::PLAY))
    }

    fn page_bindings(&self, cx: &Context) -> [Binding<Command>; 3] {
        // The key of a fuzzy view leads back to the table if that view is already open.
        let fuzzy_view = |key, view, label, help| {
            let (target, label) = if self.view == view {
                (View::PLAY, "back")
            } else {
                (view, label)
            };
            Binding::new(key, Command::Show(target), label, help)
                .enabled_if(fuzzy_opinion(cx).is_some())
                .otherwise(
                    "This fuzzy system has no advice in this spot. Press m to change the system.",
                )
        };

        // After a mistake, the key that explains the fuzzy advice opens the lesson instead.
        let lesson = missed_lesson(cx);
        let why = if lesson.is_some() && self.view == View::PLAY {
            lesson_binding(lesson, Command::OpenLesson)
        } else {
            fuzzy_view(
                Shortcut::Why,
                View::FuzzyWhy,
                "fuzzy rules",
                "How the fuzzy advice came about",
            )
        };
        let fuzzy_range = fuzzy_view(
            Shortcut::ToggleView,
            View::FuzzyRange,
            "fuzzy range",
            "The fuzzy advice for every hand",
        );

        [self.next_page_binding(), why, fuzzy_range.low_priority()]
    }

    fn show(&mut self, view: View, cx: &Context) {
        // Advice that the player has gone back to the table with stays on show until the next
        // question. Passing through a page on the way to another reveals nothing.
        let hints = cx.session().settings.hints;
        let is_back_with_advice = view == View::PLAY && self.shows_advice_before_answer(cx);
        if is_back_with_advice && hints != Hints::Always {
            self.revealed_question = Some(cx.session().poker.quiz.number);
        }
        self.view = view;
    }
}
