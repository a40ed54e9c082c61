//! The keys that answer a question. They are the same on every screen that asks one.

use super::Binding;
use super::verbs::Shortcut;
use crate::blackjack::{Action, Move};
use crate::poker;
use crate::training::course::Lesson;
use crate::training::poker::Quiz;

/// The bindings for every blackjack move. Only those that are allowed are enabled.
pub fn move_bindings<C>(
    is_allowed: impl Fn(Move) -> bool,
    command: impl Fn(Move) -> C,
) -> Vec<Binding<C>> {
    use Action::{Double, Hit, Split, Stand, Surrender};

    let bind = |key: Shortcut, answer: Move, label, help| {
        Binding::new(key, command(answer), label, help)
            .enabled_if(is_allowed(answer))
            .answers_question()
    };
    let play = |key, action, label, help| bind(key, Move::Play(action), label, help);

    vec![
        play(Shortcut::Hit, Hit, "hit", "Hit: take a card"),
        play(Shortcut::Stand, Stand, "stand", "Stand: take no more"),
        play(
            Shortcut::Double,
            Double,
            "double",
            "Double the bet, for one card",
        ),
        play(
            Shortcut::Split,
            Split,
            "split",
            "Split a pair into two hands",
        ),
        play(
            Shortcut::Surrender,
            Surrender,
            "surrender",
            "Surrender half the bet",
        ),
        bind(Shortcut::Yes, Move::Insure, "yes", "Take insurance"),
        bind(Shortcut::No, Move::Decline, "no", "Decline insurance"),
    ]
}

/// The bindings for folding, calling, raising and going all-in. Only those among `choices` are
/// enabled. Where the only raise is all-in, the key for a raise makes it too.
pub fn preflop_bindings<C>(
    quiz: &Quiz,
    choices: &[poker::Move],
    command: impl Fn(poker::Move) -> C,
) -> Vec<Binding<C>> {
    use poker::Move::{Call, Fold, Raise, Shove};

    let point = quiz.decision_point();
    let bind = |choice, label, help| {
        Binding::new(Shortcut::from(choice), command(choice), label, help)
            .enabled_if(choices.contains(&choice))
            .answers_question()
    };

    let mut all_in = bind(Shove, Shove.word(), "Jam: go all-in");
    if !choices.contains(&Raise) {
        all_in = all_in.or(Shortcut::from(Raise), command(Shove));
    }
    vec![
        bind(Fold, Fold.word(), "Fold: give up the hand"),
        bind(Call, point.name_of(Call), "Call, check or limp"),
        bind(Raise, Raise.word(), "Bet: make the ordinary raise"),
        all_in,
    ]
}

/// The binding that opens the lesson on the player's last mistake. It is disabled if there is none.
pub fn lesson_binding<C>(missed: Option<Lesson>, command: impl Fn(Lesson) -> C) -> Binding<C> {
    // A disabled binding is still listed in the help. Its command never runs, so any lesson will
    // do.
    let lesson = missed.unwrap_or(Lesson::Insurance);
    Binding::new(
        Shortcut::Why,
        command(lesson),
        "why",
        "The lesson for a mistake",
    )
    .enabled_if(missed.is_some())
}
