//! A point in the solver's tree at which one seat must decide.

use std::fmt;

use tinyvec::ArrayVec;

use crate::poker::{Action, Move, Players, Seat};
use crate::setting::{Choice, keywords};
use crate::text::joined;

keywords! {
    /// The last raise.
    Facing as "the raise faced" { Open = "open", ThreeBet = "3-bet", FourBet = "4-bet", FiveBet = "5-bet" }
}

impl Facing {
    pub const fn with_article(self) -> &'static str {
        ["an open", "a 3-bet", "a 4-bet", "a 5-bet"][self as usize]
    }
}

/// The moves so far, each with its seat's turn. Folds are left out, since whoever is passed over has folded.
type Moves = ArrayVec<[(u8, Move); 20]>;

/// A seat's turn, and the moves that led to it. What they amount to in chips depends on the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Spot {
    seat: Seat,
    moves: Moves,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadSpot {
    #[error(
        "the big blind wins when everyone folds, so it has nothing to decide: name a seat that has raised"
    )]
    Walk,
    #[error("a seat cannot face its own raise: name another")]
    Itself,
    #[error("{seat} cannot face {} from {versus}: opens and 4-bets come from earlier seats, 3-bets and 5-bets from later ones", facing.with_article())]
    OutOfTurn {
        seat: Seat,
        versus: Seat,
        facing: Facing,
    },
    #[error("at this stack the betting is all-in before {}: ask about an earlier raise, or a deeper stack", .0.with_article())]
    TooShort(Facing),
}

impl Spot {
    /// The spot after some moves, which need not be legal. There is none after more than any hand has.
    pub fn new(seat: Seat, moves: impl IntoIterator<Item = (Seat, Move)>) -> Option<Self> {
        let mut spot = Self {
            seat,
            moves: Moves::new(),
        };
        let mut made = moves
            .into_iter()
            .filter(|&(_, choice)| choice != Move::Fold);
        made.all(|(seat, choice)| spot.moves.try_push((seat.index() as u8, choice)).is_none())
            .then_some(spot)
    }

    /// The first turn of a hand.
    pub fn first(players: Players) -> Self {
        Self {
            seat: Seat::at_index(0, players),
            moves: Moves::new(),
        }
    }

    pub fn first_in(seat: Seat) -> Result<Self, BadSpot> {
        Self::new(seat, [])
            .filter(|_| seat.players_behind() > 0)
            .ok_or(BadSpot::Walk)
    }

    /// The spot in which two players have raised in turn. Without `facing`, an earlier seat has opened, and a later
    /// one has 3-bet.
    pub fn against(seat: Seat, versus: Seat, facing: Option<Facing>) -> Result<Self, BadSpot> {
        let is_earlier = versus.index() < seat.index();
        let facing = facing.unwrap_or(if is_earlier {
            Facing::Open
        } else {
            Facing::ThreeBet
        });
        let raisers = if is_earlier {
            [versus, seat]
        } else {
            [seat, versus]
        };
        let raises = raisers
            .into_iter()
            .cycle()
            .take(facing as usize + 1)
            .map(|raiser| (raiser, Move::Raise));
        match Self::new(seat, raises) {
            _ if seat == versus => Err(BadSpot::Itself),
            Some(spot) if spot.versus() == Some(versus) => Ok(spot),
            _ => Err(BadSpot::OutOfTurn {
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
        let made = (0..self.moves.len()).map(move |place| self.moves[place]);
        made.map(move |(turn, choice)| (Seat::at_index(turn.into(), self.seat.players()), choice))
    }

    fn raisers(self) -> impl DoubleEndedIterator<Item = Seat> {
        self.moves()
            .filter(|(_, choice)| choice.action() == Action::Raise)
            .map(|(seat, _)| seat)
    }

    pub fn raises_made(self) -> usize {
        self.raisers().count()
    }

    /// Who raised last.
    pub fn versus(self) -> Option<Seat> {
        self.raisers().next_back()
    }

    /// The player's chief opponent: the last to raise, or else the first to limp.
    pub fn rival(self) -> Option<Seat> {
        self.versus()
            .or_else(|| self.moves().next().map(|(seat, _)| seat))
    }

    pub fn facing(self) -> Option<Facing> {
        Facing::all().take(self.raises_made()).last()
    }

    pub fn is_first_in(self) -> bool {
        self.moves.is_empty()
    }

    pub fn is_limped(self) -> bool {
        self.moves
            .first()
            .is_some_and(|&(_, choice)| choice == Move::Call)
    }

    pub fn has_acted(self, seat: Seat) -> bool {
        self.last_move(seat).is_some()
    }

    pub fn last_move(self, seat: Seat) -> Option<Move> {
        self.moves()
            .rfind(|&(mover, _)| mover == seat)
            .map(|(_, choice)| choice)
    }

    /// Whether at least two others have come into the pot.
    pub fn is_multiway(self) -> bool {
        Seat::all(self.seat.players())
            .filter(|&seat| seat != self.seat && self.has_acted(seat))
            .count()
            > 1
    }

    /// Whether it is first in, or all that has happened is that this seat and one other made the usual raises.
    pub fn is_plain(self) -> bool {
        self.versus().map_or_else(
            || Self::first_in(self.seat),
            |versus| Self::against(self.seat, versus, self.facing()),
        ) == Ok(self)
    }

    /// The spot in words: `first in`, `facing a 3-bet from BTN`, `facing an open from CO and a caller`.
    pub fn situation(self) -> String {
        let callers = self
            .moves()
            .rev()
            .take_while(|&(_, choice)| choice == Move::Call)
            .count();
        match (self.versus().zip(self.facing()), callers) {
            (None, 0) => "first in".into(),
            (None, 1) => "after a limp".into(),
            (None, _) => "after two limps".into(),
            (Some((versus, facing)), _) => {
                let is_over_limp = self.is_limped() && facing == Facing::Open;
                let raise = if is_over_limp {
                    "a raise"
                } else {
                    facing.with_article()
                };
                format!(
                    "facing {raise} from {versus}{}",
                    ["", " and a caller", " and two callers"][callers.min(2)]
                )
            }
        }
    }
}

/// Writes the spot's name in a file of ranges: `btn`, `bb vs btn`, `btn vs lj 4-bet`, `bb (co raise, btn call)`.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.seat.name())?;
        match self.versus().zip(self.facing()) {
            _ if !self.is_plain() => {
                let moves = self
                    .moves()
                    .map(|(seat, choice)| format!("{} {}", seat.name(), choice.word()));
                write!(f, " ({})", joined(moves, ", "))
            }
            None => Ok(()),
            Some((versus, Facing::Open)) => write!(f, " vs {}", versus.name()),
            Some((versus, facing)) => write!(f, " vs {} {facing}", versus.name()),
        }
    }
}
