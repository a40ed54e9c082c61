//! What there is to learn in the player's games, and how much each item matters.

use crate::blackjack::chart::{Cell, Chart};
use crate::blackjack::counting::{ChartEntry, Index, RankedIndex};
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::simulation::MISTAKE_COST_SCALE;
use crate::blackjack::{Rules, Value};
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{HandClass, Spot};
use crate::sorting::SharedSort;
use crate::training::coach::Item;
use crate::training::coach::chart_cells::{cell_frequency, is_tricky, reachable_cells};
use crate::training::course::PokerLesson;

/// A player is taken to guess at blackjack with a temperature of at least this many times the cost
/// of their average mistake, so that one who blunders is checked on the easy hands too. The factor
/// was chosen on the simulated learners in the coach's tests.
const TEMPERATURE_PER_MISTAKE_COST: f64 = 3.0;

// The poker constants below were chosen by judgement. They affect only which items are drilled and
// in what order, never a verdict.

/// The temperature of a guess in poker, as a share of the pot.
const POKER_TEMPERATURE: f64 = 0.15;

/// A spot is drilled only if it comes up at least this often, relative to the commonest spot in the
/// drill.
const MIN_RELATIVE_SPOT_FREQUENCY: f64 = 1e-3;

/// A hand is drilled in a spot only if it gets there more often than this, relative to the hand
/// that gets there most often.
const MIN_HAND_WEIGHT: f64 = 0.05;

/// The factor on the cost of forgetting a hand that is nowhere near the range. Even a player who
/// has forgotten is seldom tempted to play it.
const OBVIOUS_FOLD_DISCOUNT: f64 = 0.05;

/// A spot that the solution lacks is taken to come up once in this many deals.
const DEALS_PER_UNSOLVED_SPOT: f64 = 100.0;

/// The engines' answers for the games that the player has chosen.
#[derive(Debug, Clone)]
pub struct Syllabus<'a> {
    pub rules: Rules,
    pub chart: &'a Chart,
    /// The chart in teaching order. It is empty until that has been worked out.
    pub rules_of_thumb: &'a [RuleOfThumb],
    /// The indices that the player uses.
    pub indices: Vec<Index>,
    /// All the computed indices, with what each is worth. It is empty until they are computed.
    pub ranked_indices: &'a [RankedIndex],
    pub solution: Option<&'a Solution>,
}

/// How much it matters that an item is remembered.
#[derive(Debug, Clone, Copy)]
pub struct Importance {
    /// How often a round or a deal brings the item.
    pub frequency: f64,
    /// The EV that is lost on average when the item comes up and is forgotten.
    pub lapse_cost: f64,
}

impl Syllabus<'_> {
    /// The chart's cell for an entry. Insurance has none.
    pub fn cell(&self, entry: ChartEntry) -> Option<&Cell> {
        match entry {
            ChartEntry::Hand(row, up) => self.chart.cell(row, up),
            ChartEntry::Insurance => None,
        }
    }

    /// The cells that come up under the player's rules, followed by insurance.
    pub fn cells(&self) -> impl Iterator<Item = ChartEntry> {
        reachable_cells(&self.rules, self.chart)
    }

    /// Whether an item is a cell of the chart that is not tricky.
    pub(super) fn is_easy_cell(&self, item: Item) -> bool {
        matches!(item, Item::Cell(_, entry) if !is_tricky(self.chart, entry))
    }

    /// The solution's strategy for the same action as in `spot`. It may be for other stacks, which
    /// is near enough for ranking items.
    pub(super) fn strategy_like(&self, spot: Spot) -> Option<&Strategy> {
        self.solution?.similar_strategy(spot)
    }

    /// The strategies of the poker solution, or none until the game is solved.
    fn strategies(&self) -> &[Strategy] {
        self.solution.map(Solution::strategies).unwrap_or_default()
    }

    /// The strategies for the spots that a poker lesson teaches, commonest first.
    pub fn lesson_strategies(&self, lesson: PokerLesson) -> Vec<&Strategy> {
        let mut strategies: Vec<&Strategy> = self
            .strategies()
            .iter()
            .filter(|strategy| PokerLesson::for_spot(strategy.spot) == lesson)
            .filter(|strategy| strategy.is_reached() && !strategy.is_rare())
            .collect();
        strategies.order_by(|a, b| b.probability.total_cmp(&a.probability));
        strategies
    }

    /// An item for every hand that gets to each wanted spot, except in spots that hardly ever
    /// arise.
    pub fn preflop_items(&self, is_wanted: impl Fn(Spot) -> bool) -> Vec<Item> {
        let mut strategies: Vec<&Strategy> = self
            .strategies()
            .iter()
            .filter(|strategy| is_wanted(strategy.spot))
            .collect();

        let max_chance = strategies
            .iter()
            .map(|strategy| strategy.probability)
            .fold(0.0, f64::max);
        let min_chance = max_chance * MIN_RELATIVE_SPOT_FREQUENCY;
        strategies.retain(|strategy| strategy.probability >= min_chance);

        let mut items = Vec::new();
        for strategy in strategies {
            for hand in HandClass::all() {
                if strategy.for_hand(hand).weight > MIN_HAND_WEIGHT {
                    items.push(Item::Preflop(strategy.spot, hand));
                }
            }
        }
        items
    }

    /// How much an item matters to a player whose average blackjack mistake costs
    /// `mean_mistake_cost` bets. The more that is, the more wildly they are taken to guess.
    pub fn importance(&self, item: Item, mean_mistake_cost: f64) -> Importance {
        match item {
            Item::Cell(_, entry) => self.cell_importance(entry, mean_mistake_cost),
            Item::Index(.., entry) => self.index_importance(entry),
            Item::Preflop(spot, hand) => self.preflop_importance(spot, hand),
        }
    }

    fn cell_importance(&self, entry: ChartEntry, mean_mistake_cost: f64) -> Importance {
        let evs = match self.cell(entry) {
            Some(cell) if cell.two_card_evs.is_empty() => evs_of(&cell.more_card_evs),
            Some(cell) => evs_of(&cell.two_card_evs),
            None => {
                // The choice is to decline insurance or to take it.
                let unseen = self.rules.full_shoe() - Value::ACE;
                vec![0.0, unseen.insurance_ev_per_bet()]
            }
        };

        let temperature = MISTAKE_COST_SCALE.max(TEMPERATURE_PER_MISTAKE_COST * mean_mistake_cost);
        Importance {
            frequency: cell_frequency(&self.rules, self.chart, entry),
            lapse_cost: cost_of_guessing(&evs, temperature),
        }
    }

    fn index_importance(&self, entry: ChartEntry) -> Importance {
        let gain_per_round: f64 = self
            .ranked_indices
            .iter()
            .filter(|ranked| ranked.index.subject == entry)
            .map(|ranked| ranked.worth)
            .sum();

        // The frequency is kept above zero so that it can be divided by.
        let frequency = cell_frequency(&self.rules, self.chart, entry).max(f64::MIN_POSITIVE);
        Importance {
            frequency,
            lapse_cost: gain_per_round / frequency,
        }
    }

    fn preflop_importance(&self, spot: Spot, hand: HandClass) -> Importance {
        let Some(strategy) = self.strategy_like(spot) else {
            return Importance {
                frequency: hand.probability() / DEALS_PER_UNSOLVED_SPOT,
                lapse_cost: 0.0,
            };
        };

        let evs = evs_of(&strategy.for_hand(hand).ranked());
        let mut lapse_cost = cost_of_guessing(&evs, POKER_TEMPERATURE * strategy.pot);
        if !strategy.is_played_or_borderline(hand) {
            lapse_cost *= OBVIOUS_FOLD_DISCOUNT;
        }

        // The player has the spot's seat in only one deal of each orbit.
        let seats = f64::from(spot.game().players().get());
        Importance {
            frequency: strategy.probability_with(hand) / seats,
            lapse_cost,
        }
    }
}

fn evs_of<A>(actions: &[(A, f64)]) -> Vec<f64> {
    actions.iter().map(|&(_, ev)| ev).collect()
}

/// The EV that a guess among moves with these EVs gives up, on average.
///
/// The guess is a softmax: a move is e times less likely for each `temperature` of EV by which it
/// falls short of the best.
fn cost_of_guessing(evs: &[f64], temperature: f64) -> f64 {
    let best = evs.iter().copied().fold(f64::MIN, f64::max);
    let weight = |ev: f64| ((ev - best) / temperature).exp();

    let weighted_cost: f64 = evs.iter().map(|&ev| (best - ev) * weight(ev)).sum();
    let total_weight: f64 = evs.iter().map(|&ev| weight(ev)).sum();
    weighted_cost / total_weight
}
