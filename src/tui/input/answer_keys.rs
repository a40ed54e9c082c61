//! The keys that answer a hand, which are the same wherever it is asked.

use super::Binding;
use super::verbs::Verb;
use crate::blackjack::{Action, Move};
use crate::poker;
use crate::training::course::Lesson;
use crate::training::poker::Quiz;

pub fn move_keys<C>(allows: impl Fn(Move) -> bool, command: impl Fn(Move) -> C) -> Vec<Binding<C>> {
    let make = |key: Verb, answer, label, help| {
        Binding::new(key, command(answer), label, help)
            .when(allows(answer))
            .answers()
    };
    vec![
        make(
            Verb::Hit,
            Move::Play(Action::Hit),
            "hit",
            "Hit: take a card",
        ),
        make(
            Verb::Stand,
            Move::Play(Action::Stand),
            "stand",
            "Stand: take no more",
        ),
        make(
            Verb::Double,
            Move::Play(Action::Double),
            "double",
            "Double the bet, for one card",
        ),
        make(
            Verb::Split,
            Move::Play(Action::Split),
            "split",
            "Split a pair into two hands",
        ),
        make(
            Verb::Surrender,
            Move::Play(Action::Surrender),
            "surrender",
            "Surrender half the bet",
        ),
        make(Verb::Yes, Move::Insure, "yes", "Take insurance"),
        make(Verb::No, Move::Decline, "no", "Decline insurance"),
    ]
}

pub fn preflop_keys<C>(
    quiz: &Quiz,
    choices: &[poker::Action],
    command: impl Fn(poker::Action) -> C,
) -> Vec<Binding<C>> {
    use poker::Action::{Call, Fold, Raise};

    let turn = quiz.decision_point();
    let answer = |action, help| {
        Binding::new(
            Verb::from(action),
            command(action),
            turn.word_for(action),
            help,
        )
        .when(choices.contains(&action))
        .answers()
    };

    vec![
        answer(Fold, "Fold: give up the hand"),
        answer(Call, "Call, check or limp"),
        answer(Raise, "Bet: raise, or go all-in"),
    ]
}

/// The key that opens the lesson which the last answer went against, if it went against one.
pub fn why_key<C>(missed: Option<Lesson>, command: impl Fn(Lesson) -> C) -> Binding<C> {
    Binding::new(
        Verb::Why,
        command(missed.unwrap_or(Lesson::Insurance)),
        "why",
        "The lesson for a mistake",
    )
    .when(missed.is_some())
}
