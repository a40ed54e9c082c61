//! `upcard edge`.

use clap::Args;
use serde_json::json;

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::Value;
use crate::blackjack::exact::{edge, removal_effects};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::text::signed_percent;

#[derive(Debug, Args)]
pub struct Edge {
    /// Also show how the edge changes when one card of each value is taken out
    #[arg(long)]
    removal: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Edge {
    pub fn run(self) -> Result<(), Failure> {
        let game @ RulesAndShoe { rules, shoe } = self.rules.game()?;
        let removal = self
            .removal
            .then(|| removal_effects(&rules, shoe))
            .transpose()?;
        self.output.print(&Answer {
            game,
            edge: edge(&rules, shoe)?,
            removal,
        })
    }
}

struct Answer {
    game: RulesAndShoe,
    edge: f64,
    removal: Option<Vec<(Value, f64)>>,
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let edge = format!(
            "The next round is worth {} of the bet, with perfect play and no insurance.",
            signed_percent(self.edge, 4)
        );
        let removal = self.removal.as_ref().map(|effects| {
            let mut rows = Rows::new(["Take out", "Change"]);
            effects
                .iter()
                .for_each(|(card, effect)| rows.push([card.face(), signed_percent(*effect, 4)]));
            rows.aligned(1)
        });
        paragraphs([self.game.heading(), vec![edge], removal.unwrap_or_default()])
    }

    fn json(&self) -> serde_json::Value {
        let mut answer = json!({ "ev": self.edge });
        if let Some(effects) = &self.removal {
            answer["removal"] = object(effects.iter().copied());
        }
        answer
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["removed", "ev", "effect"]);
        rows.push_named("none", [self.edge, 0.0]);
        self.removal
            .iter()
            .flatten()
            .for_each(|&(card, effect)| rows.push_named(card, [self.edge + effect, effect]));
        rows
    }
}
