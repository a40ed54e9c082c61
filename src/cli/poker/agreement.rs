//! `upcard agreement`.

use clap::Args;
use serde_json::json;

use super::game_flags::{PokerFlags, solve, standing};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::poker::advisor;
use crate::poker::solver::Solution;
use crate::text::percent;
use crate::training::poker::SystemChoice;

#[derive(Debug, Args)]
pub struct Agreement {
    /// full, refined, final, two-card, unequal, or a .fis file
    #[arg(long, value_name = "NAME|FILE", default_value = "refined")]
    system: SystemChoice,
    #[command(flatten)]
    game: PokerFlags,
    #[command(flatten)]
    output: Output,
}

impl Agreement {
    pub fn run(self) -> Result<(), Failure> {
        let (advisor, game) = (crate::cli::poker::load(&self.system)?, self.game.game()?);
        let solution = solve(&game).into_solution();
        let first_in = solution
            .strategies()
            .iter()
            .filter(|strategy| strategy.spot.is_first_in());
        let seats = first_in
            .map(|strategy| advisor.agreement(strategy))
            .collect();
        self.output.print(&Answer {
            name: advisor.name().into(),
            acceptance: advisor.acceptance(&solution),
            sees_the_action: advisor.sees_the_action(),
            solution,
            seats,
        })
    }
}

struct Answer {
    name: String,
    solution: Solution,
    acceptance: advisor::Acceptance,
    sees_the_action: bool,
    seats: Vec<advisor::Agreement>,
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Seat", "Agrees on play or fold", "Gives up, bb per 100"]);
        self.seats.iter().for_each(|seat| {
            rows.push_named(
                seat.seat,
                [percent(seat.share, 1), format!("{:.2}", seat.given_up)],
            )
        });
        let heading = vec![
            self.solution.game.to_string(),
            format!("The '{}' system beside the solver, first in", self.name),
        ];
        let advisor::Acceptance {
            overall,
            when_playing,
            given_up,
        } = self.acceptance;
        let decisions = if self.sees_the_action {
            "all decisions"
        } else {
            "those decisions"
        };
        let acceptance = vec![
            format!(
                "Over {decisions} as they arise, the solver accepts its action {} of the time,",
                percent(overall, 1)
            ),
            format!(
                "and {} where it does not fold. It gives up {given_up:.2} bb in 100 hands.",
                percent(when_playing, 1)
            ),
        ];
        paragraphs([
            heading,
            rows.aligned(1),
            acceptance,
            vec![standing(&self.solution)],
        ])
    }

    fn json(&self) -> serde_json::Value {
        let seat = |seat: &advisor::Agreement| json!({ "seat": seat.seat.name(), "agreement": seat.share, "bb_per_100": seat.given_up });
        json!({
            "seats": self.seats.iter().map(seat).collect::<Vec<_>>(),
            "accepted": self.acceptance.overall,
            "accepted_when_playing": self.acceptance.when_playing,
            "bb_per_100": self.acceptance.given_up,
            "gap": self.solution.gap,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["seat", "agreement", "bb_per_100"]);
        self.seats
            .iter()
            .for_each(|seat| rows.push_named(seat.seat.name(), [seat.share, seat.given_up]));
        rows
    }
}
