//! The summary of one spell of practice.

use std::collections::VecDeque;

use super::Totals;
use super::archive::rank_by_cost;
use crate::setting::Choice;
use crate::text::{capitalised, grouped, percent, small_amount};
use crate::training::{Decision, Discipline};

const COSTLIEST: usize = 5;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sitting {
    totals: [Totals; 2],
    costliest: VecDeque<Decision>,
}

impl Sitting {
    pub fn add(&mut self, decision: &Decision) {
        let totals = &mut self.totals[decision.discipline() as usize];
        *totals = *totals + decision.into();
        if !decision.is_right() {
            rank_by_cost(&mut self.costliest, decision, COSTLIEST);
        }
    }

    pub fn decisions(&self) -> u32 {
        self.totals.iter().map(|totals| totals.decisions).sum()
    }

    /// A line for each game played, and then the costliest decisions. Empty if there were none.
    pub fn summary(&self) -> Vec<String> {
        let game = |(game, totals): (Discipline, Totals)| {
            let pace = totals.seconds_each().map(|seconds| format!(", {seconds:.1} s each"));
            let lost =
                (totals.lost > 0.0).then(|| format!("; mistakes cost {} {}", small_amount(totals.lost), game.unit()));
            Some(format!(
                "{}: {} of {} right ({}){}{}.",
                capitalised(game.word()),
                grouped(totals.right),
                grouped(totals.decisions),
                percent(totals.accuracy()?, 0),
                pace.unwrap_or_default(),
                lost.unwrap_or_default()
            ))
        };
        let mistake = |decision: &Decision| {
            let [chosen, best] = decision.answers();
            let cost = decision.cost().map(|cost| format!("{} {}", small_amount(cost), decision.discipline().unit()));
            let line =
                format!("  {:25}{:24}{}", decision.label(), format!("{best}, not {chosen}"), cost.unwrap_or_default());
            line.trim_end().to_owned()
        };
        let heading = (!self.costliest.is_empty()).then(|| [String::new(), "The costliest decisions:".into()]);
        let games = Discipline::all().zip(self.totals).filter_map(game);
        games.chain(heading.into_iter().flatten()).chain(self.costliest.iter().map(mistake)).collect()
    }
}
