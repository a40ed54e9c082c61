//! `upcard agreement`: how closely a fuzzy advisor follows the solver.

use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::fuzzy::load_advisor;
use super::game_flags::PokerFlags;
use super::solving::{accuracy_note, solution};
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
        let advisor = load_advisor(&self.system)?;
        let game = self.game.game()?;
        let solution = solution(&game);

        let by_seat = solution
            .strategies()
            .iter()
            .filter(|strategy| strategy.spot.is_first_in())
            .map(|strategy| advisor.agreement(strategy))
            .collect();
        self.output.print(&AgreementReport {
            system_name: advisor.name().into(),
            acceptance: advisor.acceptance(&solution),
            sees_the_action: advisor.sees_the_action(),
            solution,
            by_seat,
        })
    }
}

struct AgreementReport {
    system_name: String,
    solution: Arc<Solution>,
    acceptance: advisor::Acceptance,
    /// Whether the system is told of earlier action. If not, it is judged only when first in.
    sees_the_action: bool,
    /// The agreement when first in, for each seat.
    by_seat: Vec<advisor::Agreement>,
}

impl AgreementReport {
    fn seat_table(&self) -> Vec<String> {
        let mut rows = Rows::new(["Seat", "Agrees on play or fold", "Gives up, bb per 100"]);
        for agreement in &self.by_seat {
            let share = percent(agreement.share, 1);
            let given_up = format!("{:.2}", agreement.ev_loss);
            rows.push_named(agreement.seat, [share, given_up]);
        }
        rows.align_with_text_columns(1)
    }

    fn describe_acceptance(&self) -> Vec<String> {
        let decisions = if self.sees_the_action {
            "all decisions"
        } else {
            "those decisions"
        };
        let overall = percent(self.acceptance.overall, 1);
        let when_playing = percent(self.acceptance.when_playing, 1);
        let with_size = percent(self.acceptance.with_size, 1);
        let given_up = self.acceptance.ev_loss;
        vec![
            format!(
                "Over {decisions} as they arise, \
                 the solver accepts its action {overall} of the time,"
            ),
            format!(
                "and {when_playing} where it does not fold, or {with_size} if sizes count too."
            ),
            format!("It gives up {given_up:.2} bb in 100 hands."),
        ]
    }
}

impl Report for AgreementReport {
    fn text(&self) -> Vec<String> {
        let name = &self.system_name;
        let heading = vec![
            self.solution.game.to_string(),
            format!("The '{name}' system beside the solver, first in"),
        ];
        paragraphs([
            heading,
            self.seat_table(),
            self.describe_acceptance(),
            vec![accuracy_note(&self.solution)],
        ])
    }

    fn json(&self) -> Value {
        let mut seats = Vec::new();
        for agreement in &self.by_seat {
            seats.push(json!({
                "seat": agreement.seat.name(),
                "agreement": agreement.share,
                "bb_per_100": agreement.ev_loss,
            }));
        }

        json!({
            "seats": seats,
            "accepted": self.acceptance.overall,
            "accepted_when_playing": self.acceptance.when_playing,
            "accepted_with_size": self.acceptance.with_size,
            "bb_per_100": self.acceptance.ev_loss,
            "gap": self.solution.exploitability,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["seat", "agreement", "bb_per_100"]);
        for agreement in &self.by_seat {
            rows.push_named(agreement.seat.name(), [agreement.share, agreement.ev_loss]);
        }
        rows
    }
}
