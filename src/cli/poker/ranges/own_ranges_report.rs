//! Where a player's own ranges lose EV against the solver's.

use serde_json::{Value, json};

use crate::cli::output::{Report, Rows, paragraphs};
use crate::cli::poker::solving::accuracy_note;
use crate::poker::solver::Solution;
use crate::poker::{Loss, RangePack, audit};
use crate::storage::export::safe_in_csv;
use crate::text::counted;

/// How many of a spot's costliest hands the text and the CSV name.
const HANDS_SHOWN: usize = 3;

pub struct OwnRangesReport<'a> {
    pack: RangePack,
    /// The loss in each of the pack's spots that the game has.
    losses: Vec<Loss>,
    solution: &'a Solution,
}

impl<'a> OwnRangesReport<'a> {
    pub fn new(pack: RangePack, solution: &'a Solution) -> Self {
        Self {
            losses: audit(&pack.chart, solution),
            pack,
            solution,
        }
    }
}

impl Report for OwnRangesReport<'_> {
    fn text(&self) -> Vec<String> {
        let summary = format!(
            "Read {}, of which this game has {}.",
            counted(self.pack.spot_count as u64, "spot"),
            self.losses.len()
        );
        let unread = self
            .pack
            .unread
            .iter()
            .map(|(file, reason)| format!("Not read: {file}: {reason}"))
            .collect();

        let mut rows = Rows::new(["Spot", "Costliest hands", "bb per 100 hands"]);
        for loss in &self.losses {
            let cost = format!("{:.3}", loss.cost);
            rows.push_named(loss.spot, [loss.describe_worst(HANDS_SHOWN), cost]);
        }

        paragraphs([
            vec![self.solution.game.to_string(), summary],
            unread,
            rows.align_with_text_columns(2),
            vec![accuracy_note(self.solution)],
        ])
    }

    fn json(&self) -> Value {
        let mut unread = Vec::new();
        for (file, reason) in &self.pack.unread {
            unread.push(json!({
                "file": file,
                "why": reason,
            }));
        }

        json!({
            "spots": self.pack.spot_count,
            "unread": unread,
            "losses": self.losses.iter().map(loss_json).collect::<Vec<_>>(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["spot", "bb_per_100", "costliest"]);
        for loss in &self.losses {
            let costliest = safe_in_csv(&loss.describe_worst(HANDS_SHOWN));
            rows.push_named(loss.spot, [loss.cost.to_string(), costliest]);
        }
        rows
    }
}

fn loss_json(loss: &Loss) -> Value {
    let mut hands = Vec::new();
    for (hand, own, best) in &loss.hands {
        hands.push(json!({
            "hand": hand.to_string(),
            "own": own.action().table_word(),
            "best": best.action().table_word(),
            "own_move": own.word(),
            "best_move": best.word(),
        }));
    }

    json!({
        "spot": loss.spot.to_string(),
        "bb_per_100": loss.cost,
        "hands": hands,
    })
}
