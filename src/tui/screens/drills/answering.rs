//! Answering the cards of a drill.

use crossterm::event::KeyCode;

use crate::training::coach::{Drill, Flashcard};
use crate::training::{Answer, Change, Question, Quiz, Reply};
use crate::tui::answer_keys::{move_keys, preflop_keys};
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, Job};
use crate::tui::keys::Binding;
use crate::tui::pane::Request;

/// The keys for an exercise's choices. Digits would read as the answers themselves.
pub const CHOICE_KEYS: [char; 7] = ['a', 's', 'd', 'f', 'g', 'h', 'j'];
/// How many cards ahead the answers are worked out, so that no card waits.
const LOOK_AHEAD: usize = 3;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Reply(Reply),
    TurnCard,
    GoOn,
}

impl Command {
    pub const fn request(self) -> Request {
        match self {
            Self::Reply(reply) => Request::Answer(Answer::Flashcard(reply)),
            Self::TurnCard => Request::Change(Change::TurnCard),
            Self::GoOn => Request::Change(Change::NextFlashcard),
        }
    }
}

pub fn quiz(cx: &Context, question: Question) -> Quiz {
    Quiz::for_flashcard(question, &cx.session().settings.quiz)
}

fn job(card: &Flashcard, cx: &Context) -> Option<Job> {
    match card {
        Flashcard::Hand(problem) => Some(Advise(problem.position).into()),
        Flashcard::Preflop(question) => Some(cx.results.solve(question.game)),
        Flashcard::Insurance(_) | Flashcard::Count(_) => None,
    }
}

pub fn jobs(drill: &Drill, cx: &Context) -> impl Iterator<Item = Job> {
    drill.cards().iter().take(LOOK_AHEAD).filter_map(|card| job(card, cx))
}

/// Whether a card can be graded. It shows only then.
pub fn is_ready(cx: &Context, card: &Flashcard) -> bool {
    job(card, cx).is_none_or(|job| cx.results.has(&job))
}

/// Whether cards are coming by themselves, as a running count's do once the player has turned the first.
pub fn is_dealing_itself(drill: &Drill) -> bool {
    drill.dealing().is_some_and(|(skill, turned)| turned > 0 && skill.cards_at_once().is_some())
}

pub fn bindings(cx: &Context, drill: &Drill) -> Vec<Binding<Command>> {
    let onward = |command, label, help| Binding::new(KeyCode::Enter, command, label, help).or(' ', command);
    match drill.asked().filter(|card| is_ready(cx, card)) {
        Some(card @ (Flashcard::Hand(_) | Flashcard::Insurance(_))) => {
            move_keys(|chosen| card.allows(chosen), |chosen| Command::Reply(Reply::Move(chosen)))
        }
        Some(&Flashcard::Preflop(question)) => {
            let quiz = quiz(cx, question);
            preflop_keys(&quiz, &cx.judges(&quiz).choices(&quiz), |action| Command::Reply(Reply::Action(action)))
        }
        Some(Flashcard::Count(exercise)) => {
            let keys = CHOICE_KEYS.into_iter().take(exercise.choices.len()).enumerate();
            let keys = keys.map(|(place, key)| (key, Command::Reply(Reply::Choice(place))));
            Vec::from_iter(Binding::series(keys, "answer", "The figure under that letter").map(Binding::answers))
        }
        None => vec![
            onward(Command::GoOn, "go on", "Go on to the next card").when(drill.is_paused()),
            onward(Command::TurnCard, "turn a card", "Turn a card; Space does too")
                .when(drill.dealing().is_some() && !is_dealing_itself(drill)),
        ],
    }
}
