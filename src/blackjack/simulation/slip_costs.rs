//! What each kind of slip costs a player.

use super::{Estimate, Luck, Method, MistakeKind, MistakeRates, Results, Simulation, Strategy};
use crate::blackjack::Rules;
use crate::blackjack::exact::Unplayable;
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::capitalised;

/// All figures are in units a round.
#[derive(Debug, Clone, PartialEq)]
pub struct MistakeCosts {
    pub flawless: Results,
    pub with_slips: Results,
    /// The kinds whose rates are known, the costliest first. The error takes in the doubt about the rate.
    pub costs: Vec<(MistakeKind, Estimate)>,
}

impl MistakeCosts {
    pub const USUAL_ROUNDS: u64 = 4_000_000;

    /// Plays the same `rounds` with no slips, with each kind alone, and with all.
    pub fn measure(
        rules: Rules,
        strategy: &Strategy,
        seed: Seed,
        rounds: u64,
    ) -> Result<Self, Unplayable> {
        let play = |slips: MistakeRates| {
            let (methods, strategy) = (
                vec![Method::Count, Method::You],
                Strategy {
                    slips,
                    ..strategy.clone()
                },
            );
            let mut results =
                Simulation::new(rules, methods, strategy, seed, Luck::TakenOut)?.run(rounds);
            Ok((results.remove(0), results.remove(0)))
        };
        let mut costs = Vec::new();
        for (slip, rate) in
            MistakeKind::all().filter_map(|slip| Some((slip, strategy.slips.rates[slip as usize]?)))
        {
            let (flawless, slipping) = play(strategy.slips.only(slip))?;
            let lead = slipping.lead_over(&flawless);
            costs.push((
                slip,
                Estimate {
                    mean: -lead.mean + 0.0,
                    error: lead.error.hypot(rate.doubt * lead.mean),
                },
            ));
        }
        costs.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
        let (flawless, with_slips) = play(strategy.slips.clone())?;
        Ok(Self {
            flawless,
            with_slips,
            costs,
        })
    }

    /// The kind of slip that costs most, if any is known to cost anything.
    pub fn costliest(&self) -> Option<MistakeKind> {
        self.costs
            .first()
            .filter(|(_, cost)| cost.mean > 0.0)
            .map(|&(slip, _)| slip)
    }

    /// The way from the win without a slip to the player's own, in rows that add up.
    pub fn account(&self) -> Vec<(String, Option<MistakeKind>, Estimate)> {
        let each = self.costs.iter().map(|&(slip, cost)| {
            (
                format!("  {}", capitalised(slip.word())),
                Some(slip),
                Estimate {
                    mean: 0.0 - cost.mean,
                    ..cost
                },
            )
        });
        let mut rows = Vec::from_iter(
            [("Without a slip".into(), None, self.flawless.win())]
                .into_iter()
                .chain(each),
        );
        if self.costs.len() > 1 {
            // A slip in play costs more on a bet that is itself too large.
            let mean = self.win().mean - rows.iter().map(|(.., row)| row.mean).sum::<f64>();
            rows.push((
                "  Extra when combined".into(),
                None,
                Estimate {
                    mean,
                    ..self.with_slips.lead_over(&self.flawless)
                },
            ));
        }
        rows.push(("As you play".into(), None, self.win()));
        rows
    }

    /// What the player wins, with the doubt about their rates.
    pub fn win(&self) -> Estimate {
        let Estimate { mean, error } = self.with_slips.win();
        Estimate {
            mean,
            error: self
                .costs
                .iter()
                .fold(error, |error, (_, cost)| error.hypot(cost.error)),
        }
    }
}
