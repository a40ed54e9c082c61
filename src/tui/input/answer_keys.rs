//! The keys that answer a question. They are the same on every screen that asks one.
//!
//! The answers have buttons beside the question, so the footer leaves them out.

use super::Binding;
use super::verbs::Shortcut;
use crate::blackjack::{Action, Move};
use crate::poker;
use crate::training::course::Lesson;

/// Why the key that asks for advice does nothing.
pub const ADVICE_REFUSAL: &str =
    "This key asks for advice when hints are on request. Press i to change the hints.";

/// The bindings for every blackjack move. Only those that are allowed are enabled.
pub fn move_bindings<C>(
    is_allowed: impl Fn(Move) -> bool,
    command: impl Fn(Move) -> C,
) -> Vec<Binding<C>> {
    use Action::{Double, Hit, Split, Stand, Surrender};

    let is_insurance_offered = is_allowed(Move::Decline);
    let is_hand_in_play = is_allowed(Move::Play(Stand));
    let refusal = |answer| match answer {
        Move::Insure if is_insurance_offered => "You have too few chips left to insure.",
        Move::Insure | Move::Decline => {
            "Insurance is offered only when the dealer first shows an ace."
        }
        Move::Play(_) if is_insurance_offered => {
            "Answer the offer of insurance first, with y or n."
        }
        Move::Play(action) if is_hand_in_play => why_not_allowed(action),
        Move::Play(_) => "There is no hand to play just now. Press Enter to go on.",
    };

    let bind = |key: Shortcut, answer: Move, help| {
        Binding::new(key, command(answer), "", help)
            .enabled_if(is_allowed(answer))
            .otherwise(refusal(answer))
            .answers_question()
    };
    let play = |key, action, help| bind(key, Move::Play(action), help);

    vec![
        play(Shortcut::Hit, Hit, "Hit: take a card"),
        play(Shortcut::Stand, Stand, "Stand: take no more"),
        play(Shortcut::Double, Double, "Double the bet, for one card"),
        play(Shortcut::Split, Split, "Split a pair into two hands"),
        play(Shortcut::Surrender, Surrender, "Surrender half the bet"),
        bind(Shortcut::Yes, Move::Insure, "Take insurance"),
        bind(Shortcut::No, Move::Decline, "Decline insurance"),
    ]
}

const fn why_not_allowed(action: Action) -> &'static str {
    match action {
        Action::Hit | Action::Stand => "By these rules, a split ace gets only one card.",
        Action::Double => {
            "A double needs two cards that the rules let double, and chips for another bet."
        }
        Action::Split => "A split needs a pair, room for another hand, and chips for another bet.",
        Action::Surrender => {
            "You can surrender only your first two cards, and only if the rules allow it."
        }
    }
}

/// The bindings for folding, calling, raising and going all-in. Only those among `choices` are
/// enabled. Where the only raise is all-in, the key for a raise makes it too.
pub fn preflop_bindings<C>(
    choices: &[poker::Move],
    command: impl Fn(poker::Move) -> C,
) -> Vec<Binding<C>> {
    use poker::Move::{Call, Fold, Raise, Shove};

    let refusal = |choice| match choice {
        _ if choices.is_empty() => "There is no question to answer just now.",
        Fold => "There is nothing to call, so you can check for free with c.",
        Call => "In this game your seat does not limp: raise or fold. Press o to change the game.",
        Raise | Shove => "You cannot raise here: you can only call or fold.",
    };
    let bind = |choice, help| {
        Binding::new(Shortcut::from(choice), command(choice), "", help)
            .enabled_if(choices.contains(&choice))
            .otherwise(refusal(choice))
            .answers_question()
    };

    let mut all_in = bind(Shove, "Go all-in (jam)");
    if !choices.contains(&Raise) {
        all_in = all_in.or(Shortcut::from(Raise), command(Shove));
    }
    vec![
        bind(Fold, "Fold: give up the hand"),
        bind(Call, "Call, check or limp"),
        bind(Raise, "Raise by the usual amount (bet)"),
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
    .otherwise("After a mistake, this key opens the lesson that covers it.")
}
