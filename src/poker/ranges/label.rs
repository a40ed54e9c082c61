//! What a range in a file is for: `btn raise`, `bb vs btn 3bet`, `bb (co raise, btn call) raise`.

use std::fmt;

use crate::poker::{Action, ActionSequence, Bet, Facing, Game, Line, Move, Players, Seat, Stack};
use crate::setting::Choice;

const ALL_IN: [&str; 7] = ["allin", "ai", "push", "jam", "shove", "rejam", "reshove"];

/// A spot and an action. The seats stay words, since `utg` is another seat at each size of table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    name: String,
    /// The spot at each size of table that has it.
    spots: Vec<ActionSequence>,
    pub action: Action,
}

/// The two kinds of raise that a file may list apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Usual,
    AllIn,
}

impl Label {
    pub fn new(spot: ActionSequence, action: Action) -> Self {
        Self::named(spot.to_string(), action)
    }

    fn named(name: String, action: Action) -> Self {
        Self {
            spots: Players::all()
                .filter_map(|players| spot_named(&name, players))
                .collect(),
            name,
            action,
        }
    }

    pub fn read(text: &str) -> Option<(Self, Size)> {
        let text = text
            .to_ascii_lowercase()
            .replace("all in", "all-in")
            .replace(" bet", "-bet");
        let words: Vec<&str> = text.split_whitespace().collect();
        let (action, spot) = words.split_last()?;
        match action.replace(['-', '_'], "").as_str() {
            "call" | "limp" | "flat" => Some((Self::at(spot, Action::Call)?, Size::Usual)),
            // The all-in may follow the raise's own name: `bb vs btn 3-bet jam`.
            action if ALL_IN.contains(&action) => {
                let named = || {
                    spot.split_last()
                        .and_then(|(raise, spot)| Self::raise(spot, raise))
                };
                Some((Self::at(spot, Action::Raise).or_else(named)?, Size::AllIn))
            }
            action => Some((Self::raise(spot, action)?, Size::Usual)),
        }
    }

    /// The label, if some table has the spot.
    fn at(spot: &[&str], action: Action) -> Option<Self> {
        Some(Self::named(spot.join(" "), action)).filter(|label| !label.spots.is_empty())
    }

    /// The label of a raise by any name. A numbered one must be the next in its spot.
    fn raise(spot: &[&str], name: &str) -> Option<Self> {
        let name = name.replace('-', "");
        if ["raise", "reraise", "open", "rfi"].contains(&name.as_str()) {
            return Self::at(spot, Action::Raise);
        }
        let number = ["bets", "bet", "b"]
            .iter()
            .find_map(|ending| name.strip_suffix(ending))?;
        // The big blind is the first bet, and the open is the second.
        let raises_made = number.parse::<usize>().ok()?.checked_sub(2)?;
        let fits = |label: &Self| {
            label
                .spots
                .iter()
                .any(|spot| spot.raises_made() == raises_made)
        };
        // `btn vs lj 5bet` leaves unsaid that it faces a 4-bet.
        let spelt_out = || {
            let facing = Facing::all().nth(raises_made.checked_sub(1)?)?;
            Self::at(&[spot, &[facing.word()]].concat(), Action::Raise)
        };
        Self::at(spot, Action::Raise)
            .filter(fits)
            .or_else(spelt_out)
    }

    pub fn spots(&self) -> &[ActionSequence] {
        &self.spots
    }

    /// Whether the two are for the same action in the same spot at every size of table, as `bu` and `btn` are.
    pub fn means_the_same_as(&self, other: &Self) -> bool {
        self.action == other.action && self.spots == other.spots
    }

    /// Whether the two are for the same action in the same spot at some size of table.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.action == other.action && self.spots.iter().any(|&spot| other.is_for(spot))
    }

    pub fn is_for(&self, spot: ActionSequence) -> bool {
        self.spots.contains(&spot)
    }
}

fn spot_named(name: &str, players: Players) -> Option<ActionSequence> {
    let seat = |word: &str| Seat::read(word, players).ok();
    if let Some((own, moves)) = name.strip_suffix(')').and_then(|name| name.split_once('(')) {
        let made = |words: &str| {
            let (mover, word) = words.trim().split_once(' ')?;
            let is_named =
                |choice: &Move| choice.word() == word || (*choice == Move::Call && word == "limp");
            Some((seat(mover)?, Move::ALL.into_iter().find(is_named)?))
        };
        return ActionSequence::new(
            seat(own)?,
            moves.split(',').map(made).collect::<Option<Vec<_>>>()?,
        )
        .filter(is_in_turn);
    }
    match name.split(' ').collect::<Vec<_>>()[..] {
        [own] => ActionSequence::first_in(seat(own)?).ok(),
        [own, "vs" | "vs." | "v", versus] => {
            ActionSequence::against(seat(own)?, seat(versus)?, None).ok()
        }
        [own, "vs" | "vs." | "v", versus, facing] => {
            let facing = Facing::all()
                .find(|known| known.word().replace('-', "") == facing.replace('-', ""))?;
            ActionSequence::against(seat(own)?, seat(versus)?, Some(facing)).ok()
        }
        _ => None,
    }
}

/// Whether the seats move in an order that some game allows.
fn is_in_turn(spot: &ActionSequence) -> bool {
    let play = |line: Line, (seat, choice): (Seat, Move)| {
        let mut line = line.folded_to(seat).ok()?;
        let bet = if choice == Move::Call {
            Bet::Call
        } else {
            Bet::RaiseTo(line.betting.min_raise(seat)?)
        };
        line.push(seat, bet).ok().map(|()| line)
    };
    let line = spot.moves().try_fold(
        Line::new(&Game::cash(spot.seat().players(), Stack::DEEP)),
        play,
    );
    line.is_some_and(|line| line.folded_to(spot.seat()).is_ok())
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.action.table_word())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_raise_goes_by_many_names() {
        let labels = [
            ("BU RFI", "bu raise", Size::Usual),
            ("ep 2bet", "ep raise", Size::Usual),
            ("sb all in", "sb raise", Size::AllIn),
            ("sb AllIn", "sb raise", Size::AllIn),
            ("mp open shove", "mp raise", Size::AllIn),
            ("bb vs btn 3bet", "bb vs btn raise", Size::Usual),
            ("bb vs btn 3 bet", "bb vs btn raise", Size::Usual),
            ("bb vs btn 3-bet jam", "bb vs btn raise", Size::AllIn),
            ("co vs btn 4b", "co vs btn raise", Size::Usual),
            (
                "co vs btn 3-bet 4-bet",
                "co vs btn 3-bet raise",
                Size::Usual,
            ),
            (
                "co vs btn 3-bet all-in",
                "co vs btn 3-bet raise",
                Size::AllIn,
            ),
            ("btn vs lj 5bet", "btn vs lj 4-bet raise", Size::Usual),
            ("btn vs co flat", "btn vs co call", Size::Usual),
        ];
        for (text, plain, size) in labels {
            assert_eq!(
                Label::read(text).map(|(label, size)| (label.to_string(), size)),
                Some((plain.into(), size))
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
