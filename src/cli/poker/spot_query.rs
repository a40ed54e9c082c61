//! The ways to name a spot on the command line.

use std::fmt;
use std::path::Path;

use crate::cli::failure::Failure;
use crate::poker::{ActionSequence, BetSizes, Facing, Game, Line, LineError, Seat, Spot};
use crate::storage::read_spots;

/// A spot that the user asks about: a legal line, and the seat that is to act after it. The
/// solver's tree need not have that line.
#[derive(Debug)]
pub struct SpotQuery {
    pub line: Line,
    pub seat: Seat,
}

impl SpotQuery {
    /// The spot after a line, for `seat` or else for whoever is next. Any players in between fold.
    pub fn after_line(line: &str, seat: Option<&str>, game: &Game) -> Result<Self, Failure> {
        let line = Line::read(line, game)?;
        let seat = match seat {
            Some(seat) => Seat::read(seat, game.players())?,
            None => line.betting.actor.ok_or_else(|| {
                Failure::input("that line ends the betting: leave off its last action")
            })?,
        };

        if line.bets.is_empty() && game.straddle().is_none() {
            // This is called for its error, which explains why a seat cannot be first in.
            ActionSequence::first_in(seat).map_err(Failure::input)?;
        }
        Ok(Self {
            line: line.folded_to(seat)?,
            seat,
        })
    }

    /// The spot in which `seat` faces a raise from `versus`, or else is first in. The raises have
    /// the sizes of the solver's tree.
    pub fn from_seats(
        seat: &str,
        versus: Option<&str>,
        facing: Option<Facing>,
        game: &Game,
    ) -> Result<Self, Failure> {
        let seat = Seat::read(seat, game.players())?;
        let sequence = match versus {
            Some(versus) => {
                let raiser = Seat::read(versus, game.players())?;
                let raiser_acts_first = game.acts_before(raiser, seat);
                ActionSequence::against_in_order(seat, raiser, facing, raiser_acts_first)
                    .map_err(Failure::input)?
            }
            None => return Self::after_line("", Some(seat.name()), game),
        };

        let sizes = BetSizes::for_tree(game);
        let spot = Spot::from_sequence(game, sequence, &sizes).map_err(Failure::input)?;
        Ok(Self {
            line: spot.line(),
            seat,
        })
    }

    /// The spot in a game that has the stacks and blinds that the line was read with.
    pub fn spot(&self, game: &Game) -> Result<Spot, Failure> {
        Ok(Spot::new(game, &self.line, self.seat)?)
    }

    /// Reads a file with a spot on each line. Fails if it has none.
    pub fn read_file(path: &Path, game: &Game) -> Result<Vec<Self>, Failure> {
        Ok(read_spots(path, |text| Self::parse(text, game))?)
    }

    /// Reads the action, if any, and then the seat: `co:r2.5 btn:c bb`.
    fn parse(text: &str, game: &Game) -> Result<Self, LineError> {
        let (line, seat) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        let seat = Seat::read(seat, game.players())?;
        let line = Line::read(line, game)?.folded_to(seat)?;
        Ok(Self { line, seat })
    }
}

/// Writes the query as a line of a file of spots: `co:r2.5 btn:c bb`.
impl fmt::Display for SpotQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.line.bets.is_empty() {
            write!(f, "{} ", self.line)?;
        }
        f.write_str(self.seat.name())
    }
}
