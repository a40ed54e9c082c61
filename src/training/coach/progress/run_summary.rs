//! The summary of one spell of practice.

use std::collections::VecDeque;

use super::archive::rank_by_cost;
use crate::setting::Choice;
use crate::text::{capitalised, grouped, percent, small_amount};
use crate::training::coach::Totals;
use crate::training::{Decision, GameKind};

const COSTLIEST: usize = 5;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RunSummary {
    totals: [Totals; 2],
    /// The costliest mistakes of each game, kept apart since bets and big blinds cannot be ranked against each other.
    costliest: [VecDeque<Decision>; 2],
}

impl RunSummary {
    pub fn add(&mut self, decision: &Decision) {
        let totals = &mut self.totals[decision.game_kind() as usize];
        *totals = *totals + decision.into();
        if !decision.is_right() {
            rank_by_cost(
                &mut self.costliest[decision.game_kind() as usize],
                decision,
                COSTLIEST,
            );
        }
    }

    pub fn decisions(&self) -> u32 {
        self.totals.iter().map(|totals| totals.decisions).sum()
    }

    /// The sitting in words: for each game played, its score and then its costliest decisions.
    pub fn summary(&self) -> Vec<String> {
        let game = |(game, totals): (GameKind, Totals)| {
            let pace = totals
                .seconds_each()
                .map(|seconds| format!(", {seconds:.1} s each"));
            let lost = (totals.lost > 0.0).then(|| {
                format!(
                    "; mistakes cost {} {}",
                    small_amount(totals.lost),
                    game.unit()
                )
            });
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
            let cost = decision
                .cost()
                .map(|cost| format!("{} {}", small_amount(cost), decision.game_kind().unit()));
            let line = format!(
                "  {:25}{:24}{}",
                decision.label(),
                format!("{best}, not {chosen}"),
                cost.unwrap_or_default()
            );
            line.trim_end().to_owned()
        };
        let part = |discipline: GameKind| {
            let (score, costliest) = (
                game((discipline, self.totals[discipline as usize]))?,
                &self.costliest[discipline as usize],
            );
            let heading = (!costliest.is_empty()).then(|| "The costliest:".into());
            Some(
                [score]
                    .into_iter()
                    .chain(heading)
                    .chain(costliest.iter().map(mistake))
                    .collect::<Vec<_>>(),
            )
        };
        GameKind::all()
            .filter_map(part)
            .collect::<Vec<_>>()
            .join(&String::new())
    }
}
