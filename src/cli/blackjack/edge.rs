//! `upcard edge`: the exact EV of the next round, and the effects of removal.

use clap::Args;
use serde_json::json;

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::Value;
use crate::blackjack::exact::{edge, removal_effects};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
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
        let game = self.rules.rules_and_shoe()?;
        let removal_effects = if self.removal {
            Some(removal_effects(&game.rules, game.shoe)?)
        } else {
            None
        };
        let edge = edge(&game.rules, game.shoe)?;

        self.output.print(&EdgeReport {
            game,
            edge,
            removal_effects,
        })
    }
}

struct EdgeReport {
    game: RulesAndShoe,
    edge: f64,
    /// The change in the edge when one card of each value is taken out, if it was asked for.
    removal_effects: Option<Vec<(Value, f64)>>,
}

impl Report for EdgeReport {
    fn text(&self) -> Vec<String> {
        let summary = format!(
            "The next round is worth {} of the bet, with perfect play and no insurance.",
            signed_percent(self.edge, 4)
        );
        let mut sections = vec![self.game.heading(), vec![summary]];

        if let Some(effects) = &self.removal_effects {
            let mut rows = Rows::new(["Take out", "Change"]);
            for &(card, effect) in effects {
                rows.push([card.face(), signed_percent(effect, 4)]);
            }
            sections.push(rows.align_with_text_columns(1));
        }
        paragraphs(sections)
    }

    fn json(&self) -> serde_json::Value {
        let mut report = json!({ "ev": self.edge });
        if let Some(effects) = &self.removal_effects {
            report["removal"] = json_object(effects.iter().copied());
        }
        report
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["removed", "ev", "effect"]);
        rows.push_named("none", [self.edge, 0.0]);
        if let Some(effects) = &self.removal_effects {
            for &(card, effect) in effects {
                rows.push_named(card, [self.edge + effect, effect]);
            }
        }
        rows
    }
}
