//! The ways to name a spot on the command line.

use std::fmt;
use std::path::Path;

use crate::cli::failure::Failure;
use crate::poker::{ActionSequence, BadLine, BetSizes, Facing, Game, Line, Seat, Spot};
use crate::storage::read_spots;

/// A seat's turn at the end of a legal line.
#[derive(Debug)]
pub struct Asked {
    pub line: Line,
    pub seat: Seat,
}

impl Asked {
    /// The turn of a seat after some action, or else of whoever is next.
    pub fn after(line: &str, seat: Option<&str>, game: &Game) -> Result<Self, Failure> {
        let line = Line::read(line, game)?;
        let next = || {
            line.betting.actor.ok_or_else(|| {
                Failure::input("that line ends the betting: leave off its last action")
            })
        };
        let seat = seat.map_or_else(next, |seat| Ok(Seat::read(seat, game.players())?))?;
        if line.bets.is_empty() {
            ActionSequence::first_in(seat).map_err(Failure::input)?;
        }
        Ok(Self {
            line: line.folded_to(seat)?,
            seat,
        })
    }

    pub fn facing(
        seat: &str,
        versus: Option<&str>,
        facing: Option<Facing>,
        game: &Game,
    ) -> Result<Self, Failure> {
        let seat = Seat::read(seat, game.players())?;
        let spot = match versus {
            Some(versus) => {
                ActionSequence::against(seat, Seat::read(versus, game.players())?, facing)
            }
            None => ActionSequence::first_in(seat),
        };
        Ok(Self {
            line: spot
                .and_then(|spot| Spot::from_sequence(game, spot, &BetSizes::for_tree(game)))
                .map_err(Failure::input)?
                .line(),
            seat,
        })
    }

    pub fn in_file(path: &Path, game: &Game) -> Result<Vec<Self>, Failure> {
        Ok(read_spots(path, |text| {
            let (line, seat) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
            let seat = Seat::read(seat, game.players())?;
            Ok::<_, BadLine>(Self {
                line: Line::read(line, game)?.folded_to(seat)?,
                seat,
            })
        })?)
    }
}

/// Writes the question as a line of a file of spots: `co:r2.5 btn:c bb`.
impl fmt::Display for Asked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.line.bets.is_empty() {
            write!(f, "{} ", self.line)?;
        }
        f.write_str(self.seat.name())
    }
}
