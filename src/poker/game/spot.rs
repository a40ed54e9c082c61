//! The situation that a player is really in: the table, the stacks, and each bet with its size.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::sequence::MAX_MOVES;
use super::{
    Action, ActionSequence, Bet, BetSizes, Betting, Chips, Facing, Game, Line, LineError, Move,
    Seat, SequenceError,
};

/// A seat's turn to act in a game, after legal bets of any size.
///
/// Questions, drills and saved decisions are about spots. A spot means the same whichever sizes the
/// solver's tree offers. Only its name depends on those.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    game: Game,
    sequence: ActionSequence,
    /// What each raise in the sequence was to.
    raise_sizes: ArrayVec<[Chips; MAX_MOVES]>,
}

impl Spot {
    /// A seat's turn after a line of this game. Whoever is still to act before the seat folds.
    pub fn new(game: &Game, line: &Line, seat: Seat) -> Result<Self, LineError> {
        Self::named_by(&BetSizes::for_tree(game), game, line, seat)
    }

    /// The spot whose sequence tells shoves from ordinary raises by these sizes.
    fn named_by(sizes: &BetSizes, game: &Game, line: &Line, seat: Seat) -> Result<Self, LineError> {
        let mut replayed = Line::new(game);
        let mut moves = Vec::with_capacity(line.bets.len());
        for &(mover, bet) in &line.bets {
            replayed = replayed.folded_to(mover)?;
            let choice = sizes.move_for(bet, &replayed.betting, mover);
            moves.push((mover, choice));
            replayed.push(mover, bet)?;
        }
        replayed.folded_to(seat)?;

        let sequence = ActionSequence::new(seat, moves).ok_or(LineError::TooLong(MAX_MOVES))?;
        let raise_sizes = line.bets.iter().filter_map(|(_, bet)| bet.raise_size());
        Ok(Self {
            game: *game,
            sequence,
            raise_sizes: raise_sizes.collect(),
        })
    }

    /// Reads a seat's turn after a line such as `co:r2.2 btn:c`.
    pub fn read(game: &Game, line: &str, seat: Seat) -> Result<Self, LineError> {
        Self::new(game, &Line::read(line, game)?, seat)
    }

    /// The first turn of a hand, in a game that [has one](Game::check_has_decision).
    pub fn first(game: &Game) -> Self {
        let seat = Betting::new(game)
            .actor
            .unwrap_or(Seat::at_index(0, game.players()));
        Self {
            game: *game,
            sequence: ActionSequence::folded_to(seat),
            raise_sizes: ArrayVec::new(),
        }
    }

    /// The spot that a sequence leads to when its raises have these sizes.
    pub fn from_sequence(
        game: &Game,
        sequence: ActionSequence,
        sizes: &BetSizes,
    ) -> Result<Self, SequenceError> {
        let too_short = SequenceError::TooShort(sequence.facing().unwrap_or(Facing::Open));
        if sequence.seat().players() != game.players() {
            return Err(too_short);
        }
        let mut line = Line::new(game);
        for (mover, choice) in sequence.moves() {
            line = line.folded_to(mover).map_err(|_| too_short)?;
            let bet = sizes.bet_for(choice, &line.betting, mover);
            line = line.after(bet.ok_or(too_short)?);
        }
        Self::new(game, &line, sequence.seat()).map_err(|_| too_short)
    }

    pub const fn game(self) -> Game {
        self.game
    }

    pub const fn seat(self) -> Seat {
        self.sequence.seat()
    }

    /// The action so far without its amounts. An all-in counts as a shove only where a raise of the
    /// [tree's size](BetSizes::for_tree) would have been smaller, so no two spots of a tree have
    /// the same sequence.
    pub const fn sequence(self) -> ActionSequence {
        self.sequence
    }

    /// The same by the [standard sizes](BetSizes::standard), under which a short stack's all-in is
    /// its ordinary raise.
    pub fn standard_sequence(self) -> ActionSequence {
        let sizes = BetSizes::standard(&self.game);
        Self::named_by(&sizes, &self.game, &self.line(), self.seat())
            .map_or(self.sequence, Self::sequence)
    }

    /// The calls and raises so far.
    pub fn bets(self) -> Vec<(Seat, Bet)> {
        let mut bets = Vec::new();
        let mut raises = 0;
        for (mover, choice) in self.sequence.moves() {
            if choice.action() == Action::Raise {
                bets.push((mover, Bet::RaiseTo(self.raise_sizes[raises])));
                raises += 1;
            } else {
                bets.push((mover, Bet::Call));
            }
        }
        bets
    }

    /// The line up to this turn, with the pot and the stacks as they stand.
    pub fn line(self) -> Line {
        const CHECKED: &str = "a spot's line was checked when the spot was made";
        let mut line = Line::new(&self.game);
        for (mover, bet) in self.bets() {
            line = line.folded_to(mover).expect(CHECKED).after(bet);
        }
        line.folded_to(self.seat()).expect(CHECKED)
    }

    pub fn last_raiser(self) -> Option<Seat> {
        self.sequence.last_raiser()
    }

    pub fn facing(self) -> Option<Facing> {
        self.sequence.facing()
    }

    /// The first player who did not fold.
    pub fn first_to_enter(self) -> Option<Seat> {
        self.sequence.moves().next().map(|(seat, _)| seat)
    }

    /// The player's main opponent: the last to raise, or else the first to limp.
    pub fn main_opponent(self) -> Option<Seat> {
        self.last_raiser().or(self.first_to_enter())
    }

    /// Whether the last raise was an all-in.
    pub fn is_facing_all_in(self) -> bool {
        self.last_raiser()
            .is_some_and(|raiser| self.line().betting.player(raiser).is_all_in())
    }

    pub fn is_first_in(self) -> bool {
        self.first_to_enter().is_none()
    }

    pub fn is_limped(self) -> bool {
        matches!(self.sequence.moves().next(), Some((_, Move::Call)))
    }

    /// Whether a seat has called or raised.
    pub fn has_acted(self, seat: Seat) -> bool {
        self.sequence.moves().any(|(mover, _)| mover == seat)
    }

    /// Whether at least two others have come into the pot.
    pub fn is_multiway(self) -> bool {
        let others_in = self
            .game
            .seats()
            .filter(|&seat| seat != self.seat() && self.has_acted(seat));
        others_in.count() > 1
    }

    /// The spot in words: `first in`, `facing a 3-bet from BTN`, `facing an open from CO and a
    /// caller`.
    pub fn situation(self) -> String {
        let latest_moves = self.sequence.moves().rev();
        let callers = latest_moves
            .take_while(|&(_, choice)| choice == Move::Call)
            .count();

        let (Some(raiser), Some(facing)) = (self.last_raiser(), self.facing()) else {
            return match callers {
                0 => "first in".into(),
                1 => "after a limp".into(),
                2 => "after two limps".into(),
                _ => format!("after {callers} limps"),
            };
        };
        let raise = if self.is_facing_all_in() {
            "an all-in"
        } else if self.is_limped() && facing == Facing::Open {
            "a raise"
        } else {
            facing.with_article()
        };
        match callers {
            0 => format!("facing {raise} from {raiser}"),
            1 => format!("facing {raise} from {raiser} and a caller"),
            2 => format!("facing {raise} from {raiser} and two callers"),
            _ => format!("facing {raise} from {raiser} and {callers} callers"),
        }
    }
}

/// Writes the name of the spot's sequence.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sequence.fmt(f)
    }
}
