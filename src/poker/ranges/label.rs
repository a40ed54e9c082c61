//! The label that starts a line of a range chart: `btn raise`, `bb vs btn 3bet`, or in full,
//! `bb (co raise, btn call) raise`.

use std::fmt;

use crate::poker::{
    ActionSequence, Bet, Betting, Facing, Game, Move, Players, Seat, Stack, Straddle,
};
use crate::setting::Choice;

const CALL_WORDS: [&str; 3] = ["call", "limp", "flat"];
const RAISE_WORDS: [&str; 4] = ["raise", "reraise", "open", "rfi"];
const ALL_IN_WORDS: [&str; 7] = ["allin", "ai", "push", "jam", "shove", "rejam", "reshove"];

/// The name of an action sequence, and the move that a range makes after it.
///
/// The name is kept as it was written, since `utg` is another seat at each size of table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    name: String,
    /// The sequence that the name stands for, at each size of table that has one.
    sequences: Vec<ActionSequence>,
    choice: Move,
}

impl Label {
    /// The label that calls a sequence by its standard name.
    pub fn new(sequence: ActionSequence, choice: Move) -> Self {
        Self::from_name(sequence.to_string(), choice)
    }

    fn from_name(name: String, choice: Move) -> Self {
        let sequences = Players::all()
            .filter_map(|players| parse_sequence(&name, players))
            .collect();
        Self {
            name,
            sequences,
            choice,
        }
    }

    /// Reads a label. Returns `None` unless it ends in an action, and names a sequence at some size
    /// of table.
    pub fn read(text: &str) -> Option<Self> {
        let text = text
            .to_ascii_lowercase()
            .replace("all in", "all-in")
            .replace(" bet", "-bet");
        let words: Vec<&str> = text.split_whitespace().collect();
        let (action, name) = words.split_last()?;
        let action = action.replace(['-', '_'], "");

        if CALL_WORDS.contains(&action.as_str()) {
            Self::from_words(name, Move::Call)
        } else if ALL_IN_WORDS.contains(&action.as_str()) {
            Self::for_all_in(name)
        } else {
            Self::for_raise(name, &action)
        }
    }

    /// The label with this name, if some size of table has such a sequence.
    fn from_words(name: &[&str], choice: Move) -> Option<Self> {
        let label = Self::from_name(name.join(" "), choice);
        if label.sequences.is_empty() {
            None
        } else {
            Some(label)
        }
    }

    /// The label of an all-in, from the words before the last. Those may end in a word for the
    /// raise, as in `bb vs btn 3-bet jam`.
    fn for_all_in(words: &[&str]) -> Option<Self> {
        if let Some(label) = Self::from_words(words, Move::Shove) {
            return Some(label);
        }
        let (raise_word, name) = words.split_last()?;
        Some(Self {
            choice: Move::Shove,
            ..Self::for_raise(name, raise_word)?
        })
    }

    /// The label of a raise. A numbered one, such as `4bet`, must be the next in its sequence.
    fn for_raise(name: &[&str], raise_word: &str) -> Option<Self> {
        let raise_word = raise_word.replace('-', "");
        if RAISE_WORDS.contains(&raise_word.as_str()) {
            return Self::from_words(name, Move::Raise);
        }

        let number = ["bets", "bet", "b"]
            .iter()
            .find_map(|suffix| raise_word.strip_suffix(suffix))?;
        // The big blind is the first bet, and the open is the second.
        let raises_made = number.parse::<usize>().ok()?.checked_sub(2)?;
        let is_next = |sequence: &ActionSequence| sequence.raises_made() == raises_made;
        if let Some(label) = Self::from_words(name, Move::Raise)
            && label.sequences.iter().any(is_next)
        {
            return Some(label);
        }

        // `btn vs lj 5bet` leaves unsaid that it faces a 4-bet.
        let facing = Facing::all().nth(raises_made.checked_sub(1)?)?;
        let full_name = [name, &[facing.word()]].concat();
        Self::from_words(&full_name, Move::Raise)
    }

    pub fn sequences(&self) -> &[ActionSequence] {
        &self.sequences
    }

    /// Whether the two mean the same at every size of table, as `bu raise` and `btn raise` do.
    pub fn is_equivalent(&self, other: &Self) -> bool {
        self.choice == other.choice && self.sequences == other.sequences
    }

    /// Whether the two mean the same at some size of table.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.sequences
            .iter()
            .any(|&sequence| other.is_for(sequence, self.choice))
    }

    /// Whether the label names this sequence, whatever its move.
    pub fn covers(&self, sequence: ActionSequence) -> bool {
        self.sequences.contains(&sequence)
    }

    pub fn is_for(&self, sequence: ActionSequence, choice: Move) -> bool {
        self.choice == choice && self.covers(sequence)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.choice.word())
    }
}

/// The sequence that a name stands for at one size of table.
fn parse_sequence(name: &str, players: Players) -> Option<ActionSequence> {
    if let Some(unclosed) = name.strip_suffix(')')
        && let Some((seat, moves)) = unclosed.split_once('(')
    {
        parse_full_name(seat, moves, players)
    } else {
        parse_short_name(name, players)
    }
}

/// Reads `btn`, `bb vs btn` or `btn vs lj 4-bet`.
fn parse_short_name(name: &str, players: Players) -> Option<ActionSequence> {
    let read_seat = |word: &str| Seat::read(word, players).ok();
    let words: Vec<&str> = name.split(' ').collect();
    match words[..] {
        [seat] => ActionSequence::first_in(read_seat(seat)?).ok(),
        [seat, "vs" | "vs." | "v", versus] => {
            ActionSequence::against(read_seat(seat)?, read_seat(versus)?, None).ok()
        }
        [seat, "vs" | "vs." | "v", versus, facing] => {
            let facing = Facing::all()
                .find(|known| known.word().replace('-', "") == facing.replace('-', ""))?;
            ActionSequence::against(read_seat(seat)?, read_seat(versus)?, Some(facing)).ok()
        }
        _ => None,
    }
}

/// Reads the two parts of `bb (co raise, btn call)`.
fn parse_full_name(seat: &str, moves: &str, players: Players) -> Option<ActionSequence> {
    let seat = Seat::read(seat, players).ok()?;
    if moves == "first in" {
        return Some(ActionSequence::folded_to(seat)).filter(|&sequence| is_legal(sequence));
    }
    let moves = moves
        .split(',')
        .map(|text| parse_move(text, players))
        .collect::<Option<Vec<_>>>()?;
    ActionSequence::new(seat, moves).filter(|&sequence| is_legal(sequence))
}

/// Reads `co raise`.
fn parse_move(text: &str, players: Players) -> Option<(Seat, Move)> {
    let (seat, word) = text.trim().split_once(' ')?;
    let choice = match word {
        "limp" => Move::Call,
        _ => Move::ALL.into_iter().find(|choice| choice.word() == word)?,
    };
    Some((Seat::read(seat, players).ok()?, choice))
}

/// Whether the seats move in an order that some game allows, with a straddle or without. It is tried
/// with deep stacks and the smallest raises, which leave the most room.
fn is_legal(sequence: ActionSequence) -> bool {
    let game = Game::cash(sequence.seat().players(), Stack::DEEP);
    let mut straddled = game;
    straddled.house.straddle = Some(Straddle::clamped(2.0));
    is_legal_in(&game, sequence) || is_legal_in(&straddled, sequence)
}

fn is_legal_in(game: &Game, sequence: ActionSequence) -> bool {
    let mut betting = Betting::new(game);
    for (seat, choice) in sequence.moves() {
        let Some(reached) = betting.folded_to(seat) else {
            return false;
        };
        betting = match (choice, reached.min_raise(seat)) {
            (Move::Call, _) => reached.after(Bet::Call),
            (_, Some(size)) => reached.after(Bet::RaiseTo(size)),
            (_, None) => return false,
        };
    }
    betting.folded_to(sequence.seat()).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_raise_goes_by_many_names() {
        let labels = [
            ("BU RFI", "bu raise"),
            ("ep 2bet", "ep raise"),
            ("sb all in", "sb all-in"),
            ("sb AllIn", "sb all-in"),
            ("mp open shove", "mp all-in"),
            ("bb vs btn 3bet", "bb vs btn raise"),
            ("bb vs btn 3 bet", "bb vs btn raise"),
            ("bb vs btn 3-bet jam", "bb vs btn all-in"),
            ("co vs btn 4b", "co vs btn raise"),
            ("co vs btn 3-bet 4-bet", "co vs btn 3-bet raise"),
            ("co vs btn 3-bet all-in", "co vs btn 3-bet all-in"),
            ("btn vs lj 5bet", "btn vs lj 4-bet raise"),
            ("btn vs co flat", "btn vs co call"),
        ];
        for (text, plain) in labels {
            assert_eq!(
                Label::read(text).map(|label| label.to_string()),
                Some(plain.into())
            );
        }
    }

    #[test]
    fn a_numbered_raise_must_be_the_next_one() {
        for text in [
            "btn 3bet",
            "co vs btn 3bet",
            "bb vs btn 4bet",
            "btn vs lj 4-bet 3bet",
            "btn 1bet",
            "btn bet",
        ] {
            assert_eq!(Label::read(text), None, "{text}");
        }
    }
}
