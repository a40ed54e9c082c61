//! What each kind of mistake costs a player.

use super::{MistakeKind, MistakeRates};
use crate::blackjack::Rules;
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::simulation::{Estimate, Luck, Method, Results, Simulation, Strategy};
use crate::random::Seed;
use crate::setting::Choice;
use crate::sorting::SharedSort;
use crate::text::capitalised;

/// A player's results with and without their mistakes. All amounts are in units a round.
#[derive(Debug, Clone, PartialEq)]
pub struct MistakeCosts {
    pub flawless: Results,
    pub with_mistakes: Results,
    /// The cost of each kind whose rate is known, the costliest first. Each standard error includes
    /// the uncertainty of the rate.
    pub costs: Vec<(MistakeKind, Estimate)>,
}

impl MistakeCosts {
    pub const DEFAULT_ROUNDS: u64 = 4_000_000;

    /// Plays the same shoes with no mistakes, with each kind alone, and with all kinds. Fails if
    /// the exact engine cannot solve the game.
    pub fn measure(
        rules: Rules,
        strategy: &Strategy,
        seed: Seed,
        rounds: u64,
    ) -> Result<Self, UnplayableError> {
        let compare = |mistakes| Comparison::play(rules, strategy, mistakes, seed, rounds);

        let mut costs = Vec::new();
        for kind in MistakeKind::all() {
            let Some(rate) = strategy.mistakes.rates[kind as usize] else {
                continue;
            };
            let alone = compare(strategy.mistakes.only(kind))?;
            let lead = alone.with_mistakes.lead_over(&alone.flawless);
            let cost = Estimate {
                mean: negated(lead.mean),
                standard_error: lead.standard_error.hypot(rate.relative_error * lead.mean),
            };
            costs.push((kind, cost));
        }
        costs.order_by(|(_, a), (_, b)| b.mean.total_cmp(&a.mean));

        let combined = compare(strategy.mistakes.clone())?;
        Ok(Self {
            flawless: combined.flawless,
            with_mistakes: combined.with_mistakes,
            costs,
        })
    }

    /// The kind of mistake that costs most, if any is known to cost anything.
    pub fn costliest(&self) -> Option<MistakeKind> {
        let &(kind, cost) = self.costs.first()?;
        if cost.mean > 0.0 { Some(kind) } else { None }
    }

    /// The rows of a table: the EV without mistakes, the effect of each kind, and the player's own
    /// EV, which is the sum of the rest. A row is a label, any kind of mistake, and an amount.
    pub fn breakdown(&self) -> Vec<(String, Option<MistakeKind>, Estimate)> {
        let mut rows = vec![("Without a slip".into(), None, self.flawless.ev())];
        for &(kind, cost) in &self.costs {
            let label = format!("  {}", capitalised(kind.word()));
            let effect = Estimate {
                mean: negated(cost.mean),
                standard_error: cost.standard_error,
            };
            rows.push((label, Some(kind), effect));
        }

        if self.costs.len() > 1 {
            // The kinds interact: a misplay costs more on a bet that is itself too large.
            let explained: f64 = rows.iter().map(|(_, _, amount)| amount.mean).sum();
            let interaction = Estimate {
                mean: self.ev().mean - explained,
                standard_error: self.with_mistakes.lead_over(&self.flawless).standard_error,
            };
            rows.push(("  Where slips overlap".into(), None, interaction));
        }

        rows.push(("As you play".into(), None, self.ev()));
        rows
    }

    /// The player's EV. Its standard error includes the uncertainty of their rates.
    pub fn ev(&self) -> Estimate {
        let mut win = self.with_mistakes.ev();
        for (_, cost) in &self.costs {
            win.standard_error = win.standard_error.hypot(cost.standard_error);
        }
        win
    }
}

/// `-amount`, except that zero never becomes -0, which would be printed with a minus sign.
fn negated(amount: f64) -> f64 {
    0.0 - amount
}

/// The results of a counter on the same shoes, without mistakes and with them.
struct Comparison {
    flawless: Results,
    with_mistakes: Results,
}

impl Comparison {
    fn play(
        rules: Rules,
        strategy: &Strategy,
        mistakes: MistakeRates,
        seed: Seed,
        rounds: u64,
    ) -> Result<Self, UnplayableError> {
        let methods = vec![Method::Count, Method::You];
        let strategy = Strategy {
            mistakes,
            ..strategy.clone()
        };
        let mut results =
            Simulation::new(rules, methods, strategy, seed, Luck::TakenOut)?.run(rounds);

        let with_mistakes = results.remove(1);
        let flawless = results.remove(0);
        Ok(Self {
            flawless,
            with_mistakes,
        })
    }
}
