//! The action before a seat's turn, without its amounts: `bb vs btn`, `bb (co raise, btn call)`.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{Action, Move, Seat};
use crate::setting::{Choice, keywords};
use crate::text::joined;

/// The most calls and raises that a sequence holds, which is far more than real hands have.
pub const MAX_MOVES: usize = 32;

keywords! {
    /// The last raise.
    Facing as "the raise faced" {
        Open = "open",
        ThreeBet = "3-bet",
        FourBet = "4-bet",
        FiveBet = "5-bet",
    }
}

impl Facing {
    pub const fn with_article(self) -> &'static str {
        match self {
            Self::Open => "an open",
            Self::ThreeBet => "a 3-bet",
            Self::FourBet => "a 4-bet",
            Self::FiveBet => "a 5-bet",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SequenceError {
    #[error(
        "the big blind wins when everyone folds, so it has nothing to decide: name a seat that \
         has raised"
    )]
    Walk,
    #[error("a seat cannot face its own raise: name another")]
    OwnRaise,
    #[error(
        "{seat} cannot face {} from {versus}: opens and 4-bets come from earlier seats, 3-bets \
         and 5-bets from later ones",
        facing.with_article()
    )]
    OutOfTurn {
        seat: Seat,
        versus: Seat,
        facing: Facing,
    },
    #[error(
        "at this stack the betting is all-in before {}: ask about an earlier raise, or a deeper \
         stack",
        .0.with_article()
    )]
    TooShort(Facing),
}

/// A seat's turn, and who has called or raised before it.
///
/// This is how players name spots, and what their own ranges are written for. It says nothing of
/// stacks or sizes, so one sequence covers many a [`Spot`](super::Spot).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ActionSequence {
    seat: Seat,
    /// Each call and raise, with the [`Seat::index`] of its player. Any seat that is left out has folded.
    moves: ArrayVec<[(u8, Move); MAX_MOVES]>,
}

impl ActionSequence {
    /// The sequence of these moves, which need not be legal. Returns `None` if there are too many.
    pub fn new(seat: Seat, moves: impl IntoIterator<Item = (Seat, Move)>) -> Option<Self> {
        let mut sequence = Self::folded_to(seat);
        for (mover, choice) in moves {
            if choice == Move::Fold {
                continue;
            }
            if sequence.moves.len() == MAX_MOVES {
                return None;
            }
            sequence.moves.push((mover.index() as u8, choice));
        }
        Some(sequence)
    }

    /// The sequence with no calls or raises. Only a straddle gives the big blind such a turn.
    pub fn folded_to(seat: Seat) -> Self {
        Self {
            seat,
            moves: ArrayVec::new(),
        }
    }

    /// The sequence in which everyone before this seat has folded.
    pub fn first_in(seat: Seat) -> Result<Self, SequenceError> {
        if seat.players_behind() == 0 {
            return Err(SequenceError::Walk);
        }
        Ok(Self::folded_to(seat))
    }

    /// The sequence in which two players have raised in turn. Without `facing`, an earlier seat has
    /// opened, and a later one has 3-bet.
    pub fn against(
        seat: Seat,
        versus: Seat,
        facing: Option<Facing>,
    ) -> Result<Self, SequenceError> {
        Self::against_in_order(seat, versus, facing, versus.index() < seat.index())
    }

    /// The same where the order of play is given, since a straddle changes it.
    pub fn against_in_order(
        seat: Seat,
        versus: Seat,
        facing: Option<Facing>,
        versus_acts_first: bool,
    ) -> Result<Self, SequenceError> {
        if seat == versus {
            return Err(SequenceError::OwnRaise);
        }
        let (raisers, first_faced) = if versus_acts_first {
            ([versus, seat], Facing::Open)
        } else {
            ([seat, versus], Facing::ThreeBet)
        };
        let facing = facing.unwrap_or(first_faced);

        let raises = raisers
            .into_iter()
            .cycle()
            .take(facing as usize + 1)
            .map(|raiser| (raiser, Move::Raise));
        match Self::new(seat, raises) {
            Some(sequence) if sequence.last_raiser() == Some(versus) => Ok(sequence),
            _ => Err(SequenceError::OutOfTurn {
                seat,
                versus,
                facing,
            }),
        }
    }

    pub const fn seat(self) -> Seat {
        self.seat
    }

    /// The calls and raises so far.
    pub fn moves(self) -> impl DoubleEndedIterator<Item = (Seat, Move)> + Clone {
        (0..self.moves.len()).map(move |index| {
            let (mover, choice) = self.moves[index];
            (Seat::at_index(mover.into(), self.seat.players()), choice)
        })
    }

    fn raisers(self) -> impl DoubleEndedIterator<Item = Seat> {
        self.moves()
            .filter(|(_, choice)| choice.action() == Action::Raise)
            .map(|(seat, _)| seat)
    }

    pub fn raises_made(self) -> usize {
        self.raisers().count()
    }

    pub fn last_raiser(self) -> Option<Seat> {
        self.raisers().next_back()
    }

    /// Which raise was the last. Any beyond a 5-bet counts as one.
    pub fn facing(self) -> Option<Facing> {
        Facing::all().take(self.raises_made()).last()
    }

    /// Whether the seat is first in, or it and one other have made ordinary raises and no one else
    /// has played. Only these sequences have a short name.
    pub fn is_plain(self) -> bool {
        let plain = match self.last_raiser() {
            Some(raiser) => Self::against(self.seat, raiser, self.facing()),
            None => Self::first_in(self.seat),
        };
        plain == Ok(self)
    }
}

/// Writes the name that a file of ranges uses: `btn`, `bb vs btn`, `btn vs lj 4-bet`, or in full,
/// `bb (co raise, btn call)`.
impl fmt::Display for ActionSequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.seat.name())?;
        if !self.is_plain() && self.moves.is_empty() {
            return f.write_str(" (first in)");
        }
        if !self.is_plain() {
            let moves = self
                .moves()
                .map(|(seat, choice)| format!("{} {}", seat.name(), choice.word()));
            return write!(f, " ({})", joined(moves, ", "));
        }
        match (self.last_raiser(), self.facing()) {
            (Some(raiser), Some(Facing::Open)) => write!(f, " vs {}", raiser.name()),
            (Some(raiser), Some(facing)) => write!(f, " vs {} {facing}", raiser.name()),
            _ => Ok(()),
        }
    }
}
