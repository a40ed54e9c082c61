//! Answering the cards of a drill.

use crate::training::coach::{Drill, Flashcard};
use crate::training::course::Lesson;
use crate::training::poker::{Question, Quiz};
use crate::training::{Answer, DrillChange, Reply};
use crate::tui::context::Context;
use crate::tui::input::{Binding, Verb, move_keys, preflop_keys, why_key};
use crate::tui::jobs::{Advise, Job};
use crate::tui::pane::Request;
use crossterm::event::KeyCode;

/// More signs than any answer has.
const LONGEST_FIGURE: usize = 8;

/// How many cards ahead the answers are worked out, so that no card waits.
const LOOK_AHEAD: usize = 3;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Reply(Reply),
    Type(char),
    Erase,
    TurnCard,
    GoOn,
    Why(Lesson),
}

pub fn perform(command: Command, typed: &mut String) -> Option<Request> {
    let request = match command {
        Command::Type(sign) => {
            typed.extend((typed.len() < LONGEST_FIGURE).then_some(sign));
            return None;
        }
        Command::Erase => return typed.pop().and(None),
        Command::Reply(reply) => Request::Answer(Answer::Flashcard(reply)),
        Command::TurnCard => Request::change(DrillChange::TurnCard),
        Command::GoOn => Request::change(DrillChange::NextFlashcard),
        Command::Why(lesson) => Request::change(DrillChange::ReadLesson(lesson)),
    };
    typed.clear();
    Some(request)
}

/// The lesson that the card which is up, and was missed, goes against.
pub fn lesson_missed(drill: &Drill) -> Option<Lesson> {
    Lesson::missed_in(&drill.last().filter(|_| drill.is_paused())?.decision())
}

pub fn quiz(cx: &Context, question: Question) -> Quiz {
    Quiz::for_flashcard(question, &cx.session().settings.quiz)
}

fn job(card: &Flashcard, cx: &Context) -> Option<Job> {
    match card {
        Flashcard::Hand(problem) => Some(Advise(problem.position).into()),
        Flashcard::Preflop(question) => Some(cx.results.solve_equilibrium(question.game())),
        Flashcard::Insurance(_) | Flashcard::Count(_) | Flashcard::Reading(_) => None,
    }
}

pub fn jobs(drill: &Drill, cx: &Context) -> impl Iterator<Item = Job> {
    drill
        .cards()
        .iter()
        .take(LOOK_AHEAD)
        .filter_map(|card| job(card, cx))
}

/// Whether a card can be graded. It shows only then.
pub fn is_ready(cx: &Context, card: &Flashcard) -> bool {
    job(card, cx).is_none_or(|job| cx.results.has(&job))
}

/// Whether cards are coming by themselves, as a running count's do once the player has turned the first.
pub fn is_dealing_itself(drill: &Drill) -> bool {
    drill
        .dealing()
        .is_some_and(|(skill, turned)| turned > 0 && skill.cards_at_once().is_some())
}

pub fn bindings(cx: &Context, drill: &Drill, typed: &str) -> Vec<Binding<Command>> {
    let missed = lesson_missed(drill);
    let onward = |command, label, help| {
        Binding::new(KeyCode::Enter, command, label, help).or(Verb::GoOn, command)
    };
    let turning = if matches!(drill.dealing(), Some((_, 0))) {
        "start"
    } else {
        "turn a card"
    };
    match drill.asked().filter(|card| is_ready(cx, card)) {
        Some(card @ (Flashcard::Hand(_) | Flashcard::Insurance(_))) => move_keys(
            |chosen| card.allows(chosen),
            |chosen| Command::Reply(Reply::Move(chosen)),
        ),
        Some(&Flashcard::Preflop(question)) => {
            let quiz = quiz(cx, question);
            preflop_keys(&quiz, &cx.grader(&quiz).choices(&quiz), |action| {
                Command::Reply(Reply::Action(action))
            })
        }
        Some(Flashcard::Count(_)) => {
            let figure = typed.parse().ok();
            let answer = Binding::new(
                KeyCode::Enter,
                Command::Reply(Reply::Figure(figure.unwrap_or(0.0))),
                "answer",
                "Give the figure",
            );
            let signs = "0+-.123456789"
                .chars()
                .map(|sign| (sign, Command::Type(sign)));
            let typing = Binding::series(signs, "type", "Type it, with any - or .")
                .map(|typing| typing.or(KeyCode::Backspace, Command::Erase));
            typing
                .into_iter()
                .chain([answer.when(figure.is_some()).answers()])
                .collect()
        }
        Some(Flashcard::Reading(_)) | None => vec![
            onward(Command::GoOn, "go on", "Go on to the next card")
                .when(drill.is_paused() || drill.reading().is_some()),
            why_key(missed, Command::Why),
            onward(Command::TurnCard, turning, "Turn a card; Space does too")
                .when(drill.dealing().is_some() && !is_dealing_itself(drill)),
        ],
    }
}
