//! `upcard ranges`: the solver's pre-flop ranges, for chosen spots or for a whole game.

mod chart_report;
mod own_ranges_report;
mod solved_game;
mod spot_report;

use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;

use super::game_flags::PokerFlags;
use super::histories::{find_session, load_pool};
use super::solving::solution;
use super::spot_query::SpotQuery;
use crate::cli::common::CommonFlags;
use crate::cli::failure::{Failure, print_to_stderr};
use crate::cli::output::Output;
use crate::poker::opponents::TrackerStats;
use crate::poker::solver::Subgames;
use crate::poker::{Facing, Game, OpponentModel, Style};
use crate::storage::{SessionName, read_own_ranges};
use chart_report::RangeChartReport;
use own_ranges_report::OwnRangesReport;
use solved_game::SolvedGame;
use spot_report::{SpotListReport, SpotReport};

#[derive(Debug, Args)]
pub struct Ranges {
    /// Our seat: sb, bb, utg, utg1, utg2, utg3, lj, hj, co, btn, or a number [default: the common spots,
    /// as a file of ranges]
    #[arg(long, allow_negative_numbers = true)]
    seat: Option<String>,
    /// The action so far, such as "co:r btn:c sb:r11": f, c, r, r and a size, or a. Any seat that is left out has folded
    #[arg(long, conflicts_with = "versus")]
    line: Option<String>,
    /// The seat that has raised, or re-raised us if it sits behind us [default: everyone before has
    /// folded]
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
    /// A file of spots to answer from one solve. Each line is the action and then our seat: co:r
    /// btn:c bb
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seat", "line"])]
    spots: Option<PathBuf>,
    /// Your own ranges, as a file or a folder: shows where they lose most against the solver
    #[arg(long, value_name = "FILE|FOLDER", conflicts_with_all = ["seat", "line", "spots"])]
    own: Option<PathBuf>,
    /// With --opponents pool, the session whose imported hands it is learnt from [default: the one used last]
    #[arg(long, value_name = "NAME")]
    session: Option<SessionName>,
    /// With --opponents pool, only cash games with this big blind [default: all cash games if the game
    /// has a rake, and otherwise tournaments]
    #[arg(long, value_name = "AMOUNT")]
    stake: Option<f64>,
    #[command(flatten)]
    game: PokerFlags,
    #[command(flatten)]
    output: Output,
}

impl Ranges {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        let game = self.game.game()?;

        if let Some(path) = &self.own {
            let pack = read_own_ranges(path, &game)?;
            let solution = solution(&game);
            return self.output.print(&OwnRangesReport::new(pack, &solution));
        }

        let game = self.game.with_opponents_limps(game)?;
        let queries = self.queries(&game)?;
        let opponents = self.opponents(&game, common)?;
        if queries.is_empty() {
            let solved = SolvedGame::new(&game, opponents.as_ref());
            return self.output.print(&RangeChartReport::new(&solved));
        }
        self.print_spots(&queries, game, opponents.as_ref())
    }

    /// How the other seats play, or `None` if they are balanced.
    fn opponents(
        &self,
        game: &Game,
        common: &CommonFlags,
    ) -> Result<Option<OpponentModel>, Failure> {
        let Some(style) = self.game.opponents()? else {
            return Ok(None);
        };
        let mut pool = TrackerStats::default();
        if style == Style::Pool {
            let (data_folder, name) = find_session(self.session.clone(), common)?;
            pool = load_pool(&data_folder, &name, game, self.stake)?;
        }
        Ok(Some(OpponentModel::new(style, &pool)))
    }

    /// The spots that the flags ask about, which may be none.
    fn queries(&self, game: &Game) -> Result<Vec<SpotQuery>, Failure> {
        if let Some(path) = &self.spots {
            return SpotQuery::read_file(path, game);
        }
        if let Some(line) = &self.line {
            let query = SpotQuery::after_line(line, self.seat.as_deref(), game)?;
            return Ok(vec![query]);
        }
        if let Some(seat) = &self.seat {
            let query = SpotQuery::from_seats(seat, self.versus.as_deref(), self.facing, game)?;
            return Ok(vec![query]);
        }
        Ok(Vec::new())
    }

    /// Solves each game that the queries need, once, and prints a report on each query.
    fn print_spots(
        &self,
        queries: &[SpotQuery],
        game: Game,
        opponents: Option<&OpponentModel>,
    ) -> Result<(), Failure> {
        let games = self.games_for(queries, game);
        let mut solved_games = HashMap::new();
        for game in &games {
            solved_games
                .entry(game)
                .or_insert_with(|| SolvedGame::new(game, opponents));
        }

        let mut subgames_by_game = HashMap::new();
        let mut reports = Vec::new();
        for (query, game) in queries.iter().zip(&games) {
            let solved = &solved_games[game];
            let subgames = subgames_by_game
                .entry(game)
                .or_insert_with(|| Subgames::new(&solved.table.equilibrium));
            reports.push(SpotReport::new(query, solved, subgames)?);
        }

        if self.output.csv {
            // CSV has no column for the notes, so they go to standard error.
            for report in &reports {
                for text in report.notes() {
                    print_to_stderr(format_args!("{}: {text}", report.query()));
                }
            }
        }

        // A file of spots gives a list, even if it holds only one.
        match &reports[..] {
            [report] if self.spots.is_none() => self.output.print(report),
            _ => self.output.print(&SpotListReport { reports }),
        }
    }

    /// The game in which each query is answered. A line's answer does not depend on the other lines.
    fn games_for(&self, queries: &[SpotQuery], game: Game) -> Vec<Game> {
        queries
            .iter()
            .map(|query| self.game.game_for(&query.line, game))
            .collect()
    }
}
