//! `upcard agreement`.

use clap::Args;
use serde_json::json;

use super::Failure;
use super::output::{Output, Report, Rows, paragraphs};
use super::poker_flags::{PokerFlags, solve, standing};
use crate::poker::advisor;
use crate::poker::solver::Solution;
use crate::text::percent;
use crate::training::SystemChoice;

#[derive(Debug, Args)]
pub struct Agreement {
    /// refined, final, two-card, unequal, or a .fis file
    #[arg(long, value_name = "NAME|FILE", default_value = "refined")]
    system: SystemChoice,
    #[command(flatten)]
    game: PokerFlags,
    #[command(flatten)]
    output: Output,
}

impl Agreement {
    pub fn run(self) -> Result<(), Failure> {
        let (advisor, game) = (super::fuzzy::load(&self.system)?, self.game.game()?);
        let solution = solve(&game);
        let first_in = solution.strategies().iter().filter(|strategy| strategy.spot.is_first_in());
        let seats =
            first_in.map(|strategy| advisor.agreement(strategy, game.stacks.effective(strategy.spot.seat()))).collect();
        self.output.print(&Answer { name: advisor.name().into(), solution, seats })
    }
}

struct Answer {
    name: String,
    solution: Solution,
    seats: Vec<advisor::Agreement>,
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Seat", "Agrees on play or fold", "Gives up, bb per 100"]);
        self.seats
            .iter()
            .for_each(|seat| rows.push_named(seat.seat, [percent(seat.share, 1), format!("{:.2}", seat.given_up)]));
        let heading =
            vec![self.solution.game.to_string(), format!("The '{}' system beside the solver, first in", self.name)];
        paragraphs([heading, rows.aligned(1), vec![standing(&self.solution)]])
    }

    fn json(&self) -> serde_json::Value {
        let seat = |seat: &advisor::Agreement| json!({ "seat": seat.seat.name(), "agreement": seat.share, "bb_per_100": seat.given_up });
        json!({ "seats": self.seats.iter().map(seat).collect::<Vec<_>>(), "gap": self.solution.gap })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["seat", "agreement", "bb_per_100"]);
        self.seats.iter().for_each(|seat| rows.push_named(seat.seat.name(), [seat.share, seat.given_up]));
        rows
    }
}
