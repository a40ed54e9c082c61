//! The keys that answer a flashcard and move on to the next.

use crossterm::event::KeyCode;

use super::jobs;
use crate::training::coach::{Drill, Flashcard};
use crate::training::course::Lesson;
use crate::training::poker::{Question, Quiz};
use crate::training::{Answer, DrillChange, FlashcardAnswer};
use crate::tui::context::Context;
use crate::tui::input::{Binding, Shortcut, lesson_binding, move_bindings, preflop_bindings};
use crate::tui::pane::Request;

/// The most characters that can be typed. No right answer needs as many.
const MAX_TYPED_LENGTH: usize = 8;

/// The characters of a number. The footer shows the first and the last, as `0-9`.
const NUMBER_CHARACTERS: &str = "0+-.123456789";

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Reply(FlashcardAnswer),
    Type(char),
    Erase,
    /// Shows the next playing cards of a counting exercise.
    TurnCard,
    /// Moves on to the next flashcard.
    Continue,
    ReadLesson(Lesson),
}

/// Carries out a command. Any command that is not an edit of `typed` clears it.
pub fn perform(command: Command, typed: &mut String) -> Vec<Request> {
    let request = match command {
        Command::Type(character) => {
            if typed.len() < MAX_TYPED_LENGTH {
                typed.push(character);
            }
            return Vec::new();
        }
        Command::Erase => {
            typed.pop();
            return Vec::new();
        }
        Command::Reply(reply) => Request::Answer(Answer::Flashcard(reply)),
        Command::TurnCard => Request::change(DrillChange::TurnCard),
        Command::Continue => Request::change(DrillChange::NextFlashcard),
        Command::ReadLesson(lesson) => Request::change(DrillChange::ReadLesson(lesson)),
    };

    typed.clear();
    vec![request]
}

/// The keys for the current flashcard.
pub fn bindings(cx: &Context, drill: &Drill, typed: &str) -> Vec<Binding<Command>> {
    let asked = drill
        .current_question()
        .filter(|card| jobs::can_grade(card, cx));
    match asked {
        Some(card @ (Flashcard::Hand(_) | Flashcard::Insurance(_))) => move_bindings(
            |chosen| card.allows(chosen),
            |chosen| Command::Reply(FlashcardAnswer::Move(chosen)),
        ),
        Some(&Flashcard::Preflop(question)) => {
            let quiz = quiz(cx, question);
            let choices = cx.grader(&quiz).choices(&quiz);
            preflop_bindings(&choices, |choice| {
                Command::Reply(FlashcardAnswer::Preflop(choice))
            })
        }
        Some(Flashcard::Count(_)) => number_bindings(typed),
        Some(Flashcard::Reading(_)) | None => continue_bindings(drill),
    }
}

/// The keys that type a number and submit it.
fn number_bindings(typed: &str) -> Vec<Binding<Command>> {
    let mut bindings = Vec::new();

    let keys = NUMBER_CHARACTERS
        .chars()
        .map(|character| (character, Command::Type(character)));
    if let Some(typing) = Binding::series(keys, "type", "Type it, with any - or .") {
        bindings.push(typing.or(KeyCode::Backspace, Command::Erase));
    }

    // The key is disabled until the text is a number, so the 0.0 is never submitted.
    let number: Option<f64> = typed.parse().ok();
    let reply = Command::Reply(FlashcardAnswer::Number(number.unwrap_or(0.0)));
    let submit = Binding::new(KeyCode::Enter, reply, "answer", "Give the figure");
    bindings.push(submit.enabled_if(number.is_some()).answers_question());

    bindings
}

/// The keys while no question is open: on a verdict, on a lesson, or while cards are being dealt.
fn continue_bindings(drill: &Drill) -> Vec<Binding<Command>> {
    let enter_or_space = |command, label, help| {
        Binding::new(KeyCode::Enter, command, label, help).or(Shortcut::Continue, command)
    };

    let can_continue = drill.is_paused() || drill.current_page().is_some();
    let can_turn_card = drill.dealing().is_some() && auto_deal_size(drill).is_none();
    let turn_label = match drill.dealing() {
        Some((_, 0)) => "start",
        _ => "turn a card",
    };

    vec![
        enter_or_space(Command::Continue, "go on", "Go on to the next card")
            .enabled_if(can_continue),
        lesson_binding(missed_lesson(drill), Command::ReadLesson),
        enter_or_space(Command::TurnCard, turn_label, "Turn a card; Space does too")
            .enabled_if(can_turn_card),
    ]
}

/// The lesson that covers the player's mistake, while the drill is paused on that mistake.
pub fn missed_lesson(drill: &Drill) -> Option<Lesson> {
    if !drill.is_paused() {
        return None;
    }
    Lesson::for_mistake(&drill.last_answer()?.decision())
}

/// The quiz that shows and grades a poker flashcard under the player's settings.
pub fn quiz(cx: &Context, question: Question) -> Quiz {
    Quiz::for_flashcard(question, &cx.session().settings.quiz)
}

/// How many cards each deal shows, or `None` unless cards are now being dealt automatically.
///
/// Automatic dealing starts once the player has turned the first card.
pub fn auto_deal_size(drill: &Drill) -> Option<usize> {
    let (skill, turned) = drill.dealing()?;
    if turned == 0 {
        return None;
    }
    skill.cards_at_once()
}
