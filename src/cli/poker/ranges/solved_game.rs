//! What the reports say of a solved game as a whole.

use serde_json::{Value, json};

use crate::cli::poker::solving::{accuracy_note, solved_table};
use crate::poker::opponents::Stat;
use crate::poker::solver::SolvedTable;
use crate::poker::{Game, OpponentModel};

pub struct SolvedGame {
    pub table: SolvedTable,
}

impl SolvedGame {
    pub fn new(game: &Game, opponents: Option<&OpponentModel>) -> Self {
        Self {
            table: solved_table(game, opponents),
        }
    }

    pub fn game(&self) -> &Game {
        &self.table.equilibrium.game
    }

    pub fn gap(&self) -> f64 {
        self.table.equilibrium.exploitability
    }

    /// Whether the advice is an exact equilibrium.
    pub fn is_exact(&self) -> bool {
        self.game().is_exact() && self.table.model().is_none()
    }

    pub fn title(&self) -> String {
        match self.table.model() {
            Some(model) => format!("{} · against {}", self.game(), model.style.description()),
            None => self.game().to_string(),
        }
    }

    /// Says what kind of solution is printed, and how far it can be trusted.
    pub fn accuracy_note(&self) -> String {
        if self.table.model().is_none() {
            return accuracy_note(&self.table.equilibrium);
        }
        format!(
            "A model's estimate of a safe response to opponents with {}. The equilibrium's play is \
             usually accepted too.",
            self.table.opponents().stats(),
        )
    }

    pub fn opponents_json(&self) -> Value {
        let stats = self.table.opponents().stats();
        let rate = |stat| stats.rate(stat).unwrap_or(0.0);
        json!({
            "style": self.table.model().map(|model| model.style),
            "enters": rate(Stat::Vpip),
            "raises": rate(Stat::Pfr),
            "three_bets": rate(Stat::ThreeBet),
            "limps": rate(Stat::Limp),
            "folds_to_three_bets": rate(Stat::FoldToThreeBet),
        })
    }
}
