//! `upcard ranges`.

mod answer;
mod asked;
mod own;
mod whole;

use std::path::PathBuf;

use clap::Args;

use self::answer::{Answer, Answers};
pub use self::asked::Asked;
use self::own::Own;
use self::whole::Whole;
use super::Failure;
use super::output::Output;
use super::poker_flags::{PokerFlags, solve};
use crate::poker::{Facing, Game};
use crate::storage::read_own_ranges;

#[derive(Debug, Args)]
pub struct Ranges {
    /// Our seat: sb, bb, utg, utg1, utg2, lj, hj, co, btn, or a number [default: the common spots, as a file of ranges]
    #[arg(long, allow_negative_numbers = true)]
    seat: Option<String>,
    /// The action so far, such as "co:r btn:c sb:r11": f, c, r, r and a size, or a. Whoever is passed over has folded
    #[arg(long, conflicts_with = "versus")]
    line: Option<String>,
    /// The seat that has raised, or re-raised us if it sits behind us [default: everyone before has folded]
    #[arg(long, value_name = "SEAT", requires = "seat", allow_negative_numbers = true)]
    versus: Option<String>,
    /// Which of that seat's raises we face: open, 3-bet, 4-bet or 5-bet [default: its first]
    #[arg(long, value_name = "RAISE", requires = "versus")]
    facing: Option<Facing>,
    /// A file of spots to answer from one solve. Each line is the action and then our seat: co:r btn:c bb
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seat", "line"])]
    spots: Option<PathBuf>,
    /// Your own ranges, as a file or a folder: shows where they lose most against the solver
    #[arg(long, value_name = "FILE|FOLDER", conflicts_with_all = ["seat", "line", "spots"])]
    own: Option<PathBuf>,
    #[command(flatten)]
    game: PokerFlags,
    #[command(flatten)]
    output: Output,
}

impl Ranges {
    pub fn run(self) -> Result<(), Failure> {
        let mut game = self.game.game()?;
        let questions = self.questions(&game)?;
        if questions.iter().any(|asked| asked.line.has_limp()) {
            self.game.allow_limps(&mut game);
        }
        let own = self.own.as_deref().map(|path| read_own_ranges(path, &game)).transpose()?;
        let (solution, equilibrium) = solve(&game);
        if let Some(own) = own {
            return self.output.print(&Own::new(own, &solution));
        }
        let answers = questions
            .iter()
            .map(|asked| Answer::new(asked, &solution, equilibrium.as_ref()))
            .collect::<Result<Vec<_>, _>>()?;
        match &answers[..] {
            _ if self.spots.is_some() => self.output.print(&Answers(answers)),
            [answer] => self.output.print(answer),
            _ => self.output.print(&Whole(&solution)),
        }
    }

    fn questions(&self, game: &Game) -> Result<Vec<Asked>, Failure> {
        Ok(match (&self.spots, &self.line, self.seat.as_deref()) {
            (Some(file), ..) => Asked::in_file(file, game)?,
            (_, Some(line), seat) => vec![Asked::after(line, seat, game)?],
            (.., Some(seat)) => vec![Asked::facing(seat, self.versus.as_deref(), self.facing, game)?],
            _ => Vec::new(),
        })
    }
}
