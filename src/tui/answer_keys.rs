//! The keys that answer a hand, which are the same wherever it is asked.

use crate::blackjack::{Action, Move};
use crate::poker;
use crate::training::Quiz;
use crate::tui::keys::Binding;

pub fn move_keys<C>(allows: impl Fn(Move) -> bool, command: impl Fn(Move) -> C) -> Vec<Binding<C>> {
    let make =
        |key: char, answer, label, help| Binding::new(key, command(answer), label, help).when(allows(answer)).answers();
    vec![
        make('h', Move::Play(Action::Hit), "hit", "Hit: take a card"),
        make('s', Move::Play(Action::Stand), "stand", "Stand: take no more"),
        make('d', Move::Play(Action::Double), "double", "Double the bet, for one card"),
        make('p', Move::Play(Action::Split), "split", "Split a pair into two hands"),
        make('r', Move::Play(Action::Surrender), "surrender", "Surrender half the bet"),
        make('y', Move::Insure, "yes", "Take insurance"),
        make('n', Move::Decline, "no", "Decline insurance"),
    ]
}

pub fn preflop_keys<C>(
    quiz: &Quiz,
    choices: &[poker::Action],
    command: impl Fn(poker::Action) -> C,
) -> Vec<Binding<C>> {
    use poker::Action::{Fold, Play, Raise};

    let turn = quiz.turn();
    let answer = |key: char, action, help| {
        Binding::new(key, command(action), turn.word_for(action), help).when(choices.contains(&action)).answers()
    };
    let is_papers_word = turn.word_for(Play) == Play.word() && choices.contains(&Play);
    let (play_key, other_key) = if is_papers_word { ('p', 'c') } else { ('c', 'p') };
    vec![
        answer('f', Fold, "Fold: give up the hand"),
        answer(play_key, Play, "Call, check or limp").or(other_key, command(Play)),
        answer('r', Raise, "Raise, or go all-in"),
    ]
}
