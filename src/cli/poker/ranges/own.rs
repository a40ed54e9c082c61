//! A player's own ranges beside the solver's.

use serde_json::json;

use crate::cli::output::{Report, Rows, paragraphs};
use crate::cli::poker::game_flags::standing;
use crate::poker::solver::Solution;
use crate::poker::{Loss, RangePack, audit};
use crate::storage::export::safe_in_csv;
use crate::text::counted;

pub struct Own<'a> {
    pack: RangePack,
    losses: Vec<Loss>,
    solution: &'a Solution,
}

impl<'a> Own<'a> {
    pub fn new(pack: RangePack, solution: &'a Solution) -> Self {
        Self {
            losses: audit(&pack.playbook, solution),
            pack,
            solution,
        }
    }
}

impl Report for Own<'_> {
    fn text(&self) -> Vec<String> {
        let read = format!(
            "Read {}, of which this game has {}.",
            counted(self.pack.spots as u64, "spot"),
            self.losses.len()
        );
        let unread = self
            .pack
            .unread
            .iter()
            .map(|(file, reason)| format!("Not read: {file}: {reason}"));
        let mut rows = Rows::new(["Spot", "Costliest hands", "bb per 100 hands"]);
        self.losses.iter().for_each(|loss| {
            rows.push_named(loss.spot, [loss.worst(3), format!("{:.3}", loss.cost)])
        });
        paragraphs([
            vec![self.solution.game.to_string(), read],
            unread.collect(),
            rows.aligned(2),
            vec![standing(self.solution)],
        ])
    }

    fn json(&self) -> serde_json::Value {
        let loss = |loss: &Loss| {
            let hands = loss.hands.iter().map(|(hand, own, best)| json!({ "hand": hand.to_string(), "own": own.table_word(), "best": best.table_word() }));
            json!({ "spot": loss.spot.to_string(), "bb_per_100": loss.cost, "hands": hands.collect::<Vec<_>>() })
        };
        json!({
            "spots": self.pack.spots,
            "unread": self.pack.unread.iter().map(|(file, why)| json!({ "file": file, "why": why })).collect::<Vec<_>>(),
            "losses": self.losses.iter().map(loss).collect::<Vec<_>>(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["spot", "bb_per_100", "costliest"]);
        self.losses.iter().for_each(|loss| {
            rows.push_named(
                loss.spot,
                [loss.cost.to_string(), safe_in_csv(&loss.worst(3))],
            )
        });
        rows
    }
}
