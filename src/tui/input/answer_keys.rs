//! The keys that answer a question. They are the same on every screen that asks one.

use super::Binding;
use super::verbs::Verb;
use crate::blackjack::{Action, Move};
use crate::poker;
use crate::training::course::Lesson;
use crate::training::poker::Quiz;

/// The bindings for every blackjack move. Only those that are allowed are enabled.
pub fn move_keys<C>(
    is_allowed: impl Fn(Move) -> bool,
    command: impl Fn(Move) -> C,
) -> Vec<Binding<C>> {
    use Action::{Double, Hit, Split, Stand, Surrender};

    let bind = |key: Verb, answer: Move, label, help| {
        Binding::new(key, command(answer), label, help)
            .when(is_allowed(answer))
            .answers()
    };
    let play = |key, action, label, help| bind(key, Move::Play(action), label, help);

    vec![
        play(Verb::Hit, Hit, "hit", "Hit: take a card"),
        play(Verb::Stand, Stand, "stand", "Stand: take no more"),
        play(
            Verb::Double,
            Double,
            "double",
            "Double the bet, for one card",
        ),
        play(Verb::Split, Split, "split", "Split a pair into two hands"),
        play(
            Verb::Surrender,
            Surrender,
            "surrender",
            "Surrender half the bet",
        ),
        bind(Verb::Yes, Move::Insure, "yes", "Take insurance"),
        bind(Verb::No, Move::Decline, "no", "Decline insurance"),
    ]
}

/// The bindings for folding, calling and raising. Only those among `choices` are enabled.
pub fn preflop_keys<C>(
    quiz: &Quiz,
    choices: &[poker::Action],
    command: impl Fn(poker::Action) -> C,
) -> Vec<Binding<C>> {
    use poker::Action::{Call, Fold, Raise};

    let point = quiz.decision_point();
    let bind = |action, help| {
        let label = point.word_for(action);
        Binding::new(Verb::from(action), command(action), label, help)
            .when(choices.contains(&action))
            .answers()
    };

    vec![
        bind(Fold, "Fold: give up the hand"),
        bind(Call, "Call, check or limp"),
        bind(Raise, "Bet: raise, or go all-in"),
    ]
}

/// The binding that opens the lesson on the player's last mistake. It is disabled if there is none.
pub fn why_key<C>(missed: Option<Lesson>, command: impl Fn(Lesson) -> C) -> Binding<C> {
    // A disabled binding is still listed in the help. Its command never runs, so any lesson will
    // do.
    let lesson = missed.unwrap_or(Lesson::Insurance);
    Binding::new(
        Verb::Why,
        command(lesson),
        "why",
        "The lesson for a mistake",
    )
    .when(missed.is_some())
}
