//! `upcard ranges`.

mod answer;
mod asked;
mod own;
mod solved;
mod whole;

use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;

use super::game_flags::{PokerFlags, solve};
use crate::cli::failure::{Failure, note};
use crate::cli::output::Output;
use crate::poker::{Facing, Game};
use crate::storage::read_own_ranges;
use answer::{Answer, Answers};
pub use asked::Asked;
use own::Own;
use solved::SolvedGame;
use whole::Whole;

#[derive(Debug, Args)]
pub struct Ranges {
    /// Our seat: sb, bb, utg, utg1, utg2, lj, hj, co, btn, or a number [default: the common spots, as a file of ranges]
    #[arg(long, allow_negative_numbers = true)]
    seat: Option<String>,
    /// The action so far, such as "co:r btn:c sb:r11": f, c, r, r and a size, or a. Whoever is passed over has folded
    #[arg(long, conflicts_with = "versus")]
    line: Option<String>,
    /// The seat that has raised, or re-raised us if it sits behind us [default: everyone before has folded]
    #[arg(
        long,
        value_name = "SEAT",
        requires = "seat",
        allow_negative_numbers = true
    )]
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
        let game = self.game.game()?;
        if let Some(path) = &self.own {
            let own = read_own_ranges(path, &game)?;
            return self
                .output
                .print(&Own::new(own, &solve(&game).into_solution()));
        }
        let questions = self.questions(&game)?;
        if questions.is_empty() {
            return self
                .output
                .print(&Whole(&SolvedGame::new(&game, &self.game)?));
        }

        let games = self.games_for(&questions, game);
        let mut solved_games = HashMap::new();
        for game in &games {
            if !solved_games.contains_key(game) {
                solved_games.insert(*game, SolvedGame::new(game, &self.game)?);
            }
        }
        let mut answers = Vec::new();
        for (asked, game) in questions.iter().zip(&games) {
            answers.push(Answer::new(asked, &solved_games[game])?);
        }
        if self.output.csv {
            // CSV has no place for the notes.
            for answer in &answers {
                for text in answer.notes() {
                    note(format_args!("{}: {text}", answer.asked()));
                }
            }
        }
        match &answers[..] {
            [answer] if self.spots.is_none() => self.output.print(answer),
            _ => self.output.print(&Answers(answers)),
        }
    }

    /// The game in which each question is answered.
    ///
    /// One limp lets the whole file share a solve with limps. Push or fold is another game than that, so there only
    /// the lines with a limp leave it.
    fn games_for(&self, questions: &[Asked], game: Game) -> Vec<Game> {
        let any_has_limp = questions.iter().any(|asked| asked.line.has_limp());
        let game_for = |asked: &Asked| {
            let needs_limps = if game.house.push_fold {
                asked.line.has_limp()
            } else {
                any_has_limp
            };
            if needs_limps {
                self.game.with_limps(game)
            } else {
                game
            }
        };
        questions.iter().map(game_for).collect()
    }

    fn questions(&self, game: &Game) -> Result<Vec<Asked>, Failure> {
        Ok(match (&self.spots, &self.line, self.seat.as_deref()) {
            (Some(file), ..) => Asked::in_file(file, game)?,
            (_, Some(line), seat) => vec![Asked::after(line, seat, game)?],
            (.., Some(seat)) => vec![Asked::facing(
                seat,
                self.versus.as_deref(),
                self.facing,
                game,
            )?],
            _ => Vec::new(),
        })
    }
}
