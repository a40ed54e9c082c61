//! Answering the cards of a drill.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::Activity;
use crate::blackjack::{Money, Move};
use crate::poker;
use crate::training::coach::{CountAnswer, Drill, Flashcard, Outcome, Skill};
use crate::training::{Attempt, Circumstances, Question, Quiz, QuizAnswer};
use crate::tui::app::App;
use crate::tui::jobs::Job;
use crate::tui::keys::Binding;
use crate::tui::screens::Screen;
use crate::tui::screens::poker::answer_keys;
use crate::tui::screens::table::move_keys;

/// Digits would read as the answers themselves.
pub const CHOICE_KEYS: [char; 7] = ['a', 's', 'd', 'f', 'g', 'h', 'j'];
/// Answers are worked out this many cards ahead, so that no card waits.
const LOOK_AHEAD: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Answer(Answer),
    TurnCard,
    GoOn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Move(Move),
    Action(poker::Action),
    Choice(usize),
}

pub fn quiz(app: &App, question: Question) -> Quiz {
    Quiz::of(question, &app.session.settings.quiz)
}

fn job(card: &Flashcard) -> Option<Job> {
    match card {
        Flashcard::Hand(problem) => Some(Job::Hint(problem.position)),
        Flashcard::Preflop(question) => Some(Job::Solve(question.game(), question.spot.opener())),
        Flashcard::Insurance(_) | Flashcard::Count(_) => None,
    }
}

/// A card shows only once it can be graded.
pub fn is_ready(app: &App, card: &Flashcard) -> bool {
    job(card).is_none_or(|job| app.answers.get(&job).is_some())
}

/// The running count's cards come by themselves, once the player has turned the first.
pub fn is_dealing_itself(drill: &Drill) -> bool {
    matches!(drill.dealing(), Some((Skill::Running, 1..)))
}

pub fn jobs(app: &App, drill: &Drill) -> Vec<Job> {
    let wait = Duration::from_secs_f64(app.session.settings.pace.cards_a_second().recip());
    let tick = drill.dealing().filter(|_| is_dealing_itself(drill) && app.dialog.is_none());
    let coming = drill.cards().iter().take(LOOK_AHEAD).filter_map(job);
    coming.chain(tick.map(|(_, turned)| Job::Tick(wait, turned))).collect()
}

pub fn bindings(app: &App, drill: &Drill) -> Vec<Binding<Command>> {
    let onward = |command, label, help| Binding::new(KeyCode::Enter, command, label, help).or(' ', command);
    let make = |answer| Command::Answer(Answer::Move(answer));
    match drill.asked().filter(|card| is_ready(app, card)) {
        Some(Flashcard::Hand(problem)) => {
            let position = problem.position;
            move_keys(
                |answer| matches!(answer, Move::Play(action) if position.turn.allows(action, &position.rules)),
                make,
            )
        }
        Some(Flashcard::Insurance(_)) => move_keys(|answer| !matches!(answer, Move::Play(_)), make),
        Some(&Flashcard::Preflop(question)) => {
            let quiz = quiz(app, question);
            answer_keys(&quiz, &app.panel(&quiz).choices(&quiz), |action| Command::Answer(Answer::Action(action)))
        }
        Some(Flashcard::Count(exercise)) => {
            let keys = CHOICE_KEYS.into_iter().take(exercise.choices.len()).enumerate();
            let keys = keys.map(|(place, key)| (key, Command::Answer(Answer::Choice(place))));
            Vec::from_iter(Binding::run(keys, "answer", "The figure under that letter"))
        }
        None => vec![
            onward(Command::GoOn, "go on", "Go on to the next card").when(drill.is_paused()),
            onward(Command::TurnCard, "turn a card", "Turn a card; Space does too")
                .when(drill.dealing().is_some() && !is_dealing_itself(drill)),
        ],
    }
}

fn drill_mut(app: &mut App) -> Option<&mut Drill> {
    if let Activity::Drilling(_, drill) = &mut app.screens.drills.activity { Some(drill) } else { None }
}

pub fn turn_card(app: &mut App) {
    let now = app.now;
    drill_mut(app).into_iter().for_each(|drill| drill.turn_card(now));
}

pub fn keep_time(app: &mut App) {
    let (now, attention, activity) = (app.now, app.attention(Screen::Drills), &app.screens.drills.activity);
    if matches!(activity, Activity::Drilling(_, drill) if drill.asked().is_some_and(|card| is_ready(app, card))) {
        drill_mut(app).into_iter().for_each(|drill| drill.keep_time(attention, now));
    }
}

pub fn perform(app: &mut App, command: Command) {
    let now = app.now;
    let Some(drill) = drill_mut(app) else { return };
    match command {
        Command::TurnCard => drill.turn_card(now),
        Command::GoOn if drill.is_retry() => super::leave(app),
        Command::GoOn => drill.go_on(),
        Command::Answer(answer) => {
            let (card, circumstances) = (drill.asked().cloned(), drill.stop_clock(now));
            let outcome = card.and_then(|card| judge(app, card, answer, circumstances));
            let decision = outcome.zip(drill_mut(app)).map(|(outcome, drill)| drill.record(outcome));
            app.session.unrecorded.extend(decision);
        }
    }
}

fn judge(app: &App, card: Flashcard, answer: Answer, circumstances: Circumstances) -> Option<Outcome> {
    let grade =
        |problem, chosen, hint| Attempt { circumstances, problem, chosen, bet: Money::ZERO }.grade_by(hint).into();
    Some(match (card, answer) {
        (Flashcard::Hand(problem), Answer::Move(chosen)) => {
            Outcome::Hand(grade(problem, chosen, Some(app.answers.hint(problem.position)?.clone().ok()?)))
        }
        (Flashcard::Insurance(problem), Answer::Move(chosen)) => Outcome::Hand(grade(problem, chosen, None)),
        (Flashcard::Preflop(question), Answer::Action(chosen)) => {
            let quiz = quiz(app, question);
            let mark = app.panel(&quiz).mark(quiz.judge, question, chosen)?;
            Outcome::Preflop(QuizAnswer { circumstances, question, chosen, mark })
        }
        (Flashcard::Count(exercise), Answer::Choice(place)) => {
            let given = *exercise.choices.get(place)?;
            let answer = CountAnswer { circumstances, skill: exercise.skill, given, truth: exercise.truth };
            Outcome::Count(exercise, answer)
        }
        _ => return None,
    })
}
