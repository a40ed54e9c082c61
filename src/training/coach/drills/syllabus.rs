//! What each item is worth learning: how often it arises, and what forgetting it costs.

use std::mem;

use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::counting::{ChartEntry, Index, RankedIndex};
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::simulation::TEMPTATION;
use crate::blackjack::{Rules, Value};
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{HandClass, Spot};
use crate::setting::Step;
use crate::training::coach::Item;
use crate::training::course::PokerLesson;

/// How much worse a poker action is when it is e times less tempting, as a share of the pot.
const POKER_TEMPTATION: f64 = 0.15;
/// How often a poker spot must come up to be taught, beside the commonest of those wanted.
const WORTH_TEACHING: f64 = 1e-3;

/// The engines' answers for the games that the player has chosen.
#[derive(Debug, Clone)]
pub struct Syllabus<'a> {
    pub rules: Rules,
    pub chart: &'a Chart,
    /// The chart in teaching order, or nothing until that is worked out.
    pub rules_of_thumb: &'a [RuleOfThumb],
    /// The player's indices, and the computed ones, which say what each is worth.
    pub indices: Vec<Index>,
    pub ranked: &'a [RankedIndex],
    pub solution: Option<&'a Solution>,
}

/// What a guess among moves with these values gives up, on average.
fn cost_of_guessing(values: impl Iterator<Item = f64> + Clone, temptation: f64) -> f64 {
    let best = values.clone().fold(f64::MIN, f64::max);
    let guesses = values.map(|value| (best - value, ((value - best) / temptation).exp()));
    guesses
        .clone()
        .map(|(gap, weight)| gap * weight)
        .sum::<f64>()
        / guesses.map(|(_, weight)| weight).sum::<f64>()
}

/// How often a round brings a cell's hand and up-card.
pub fn chance_of_hand(rules: &Rules, chart: &Chart, cell: ChartEntry) -> f64 {
    let share = match cell {
        ChartEntry::Insurance => 1.0,
        ChartEntry::Hand(Row::Pair(_), _) if rules.max_hands.get() == 1 => 0.0,
        ChartEntry::Hand(row, up) => chart
            .cell(row, up)
            .map_or(0.0, |cell| cell.frequency.iter().sum()),
    };
    rules.full_shoe().chance(cell.up()) * share
}

/// The cells that a game reaches: not, for one, a soft 12 that cannot be split.
pub fn cells_in_play(rules: &Rules, chart: &Chart) -> impl Iterator<Item = ChartEntry> {
    let all = Row::all().flat_map(|row| Value::UP_CARDS.map(|up| ChartEntry::Hand(row, up)));
    all.chain([ChartEntry::Insurance])
        .filter(|&cell| chance_of_hand(rules, chart, cell) > 1e-7)
}

/// Whether a cell is one that people get wrong: insurance, or one beside a cell that is played another way.
pub fn is_tricky(chart: &Chart, cell: ChartEntry) -> bool {
    let ChartEntry::Hand(row, up) = cell else {
        return true;
    };
    let play = |row, up| chart.cell(row, up).map(Cell::play);
    let same_kind =
        || Row::all().filter(move |other| mem::discriminant(other) == mem::discriminant(&row));
    [Step::Back, Step::Forward].into_iter().any(|step| {
        let beside = step
            .neighbour(Value::UP_CARDS.into_iter(), &up)
            .and_then(|other| play(row, other));
        let above_or_below = step
            .neighbour(same_kind(), &row)
            .and_then(|other| play(other, up));
        beside
            .into_iter()
            .chain(above_or_below)
            .any(|other| Some(other) != play(row, up))
    })
}

impl Syllabus<'_> {
    pub fn cell(&self, subject: ChartEntry) -> Option<&Cell> {
        let ChartEntry::Hand(row, up) = subject else {
            return None;
        };
        self.chart.cell(row, up)
    }

    pub fn cells(&self) -> impl Iterator<Item = ChartEntry> {
        cells_in_play(&self.rules, self.chart)
    }

    /// The spots of a poker lesson, the commonest first.
    pub fn spots_of(&self, lesson: PokerLesson) -> Vec<&Strategy> {
        let all = self.solution.map(Solution::strategies).unwrap_or_default();
        let is_taught = |strategy: &&Strategy| {
            PokerLesson::of(strategy.spot) == lesson && strategy.is_reached() && !strategy.is_rare()
        };
        let mut spots: Vec<&Strategy> = all.iter().filter(is_taught).collect();
        spots.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        spots
    }

    /// Every hand that gets to each spot that is `wanted`, but for spots that hardly ever arise.
    pub fn spots(&self, wanted: impl Fn(Spot) -> bool) -> Vec<Item> {
        let Some(solution) = self.solution else {
            return Vec::new();
        };
        let strategies: Vec<&Strategy> = solution
            .strategies()
            .iter()
            .filter(|strategy| wanted(strategy.spot))
            .collect();
        let least = strategies
            .iter()
            .fold(0.0, |most, strategy| strategy.chance.max(most))
            * WORTH_TEACHING;
        let items = |strategy: &Strategy| {
            let hands = HandClass::all().filter(|&hand| strategy.of(hand).weight > 0.05);
            hands
                .map(|hand| Item::Preflop(strategy.spot, hand))
                .collect::<Vec<_>>()
        };
        strategies
            .into_iter()
            .filter(|strategy| strategy.chance >= least)
            .flat_map(items)
            .collect()
    }

    /// How often a round or a deal brings the item, and what forgetting it then costs.
    /// A player whose `usual_mistake` at blackjack is large is taken to guess more wildly.
    pub fn stakes(&self, item: Item, usual_mistake: f64) -> (f64, f64) {
        match item {
            Item::Cell(_, subject) => {
                let shoe = self.rules.full_shoe() - Value::ACE;
                let insurance = vec![0.0, shoe.insurance_ev_per_bet()];
                let values = self.cell(subject).map_or(insurance, |cell| {
                    let values = if cell.two_cards.is_empty() {
                        &cell.more_cards
                    } else {
                        &cell.two_cards
                    };
                    values.iter().map(|&(_, value)| value).collect()
                });
                let temptation = TEMPTATION.max(3.0 * usual_mistake);
                (
                    chance_of_hand(&self.rules, self.chart, subject),
                    cost_of_guessing(values.into_iter(), temptation),
                )
            }
            Item::Index(.., subject) => {
                let worth = self
                    .ranked
                    .iter()
                    .filter(|ranked| ranked.index.subject == subject)
                    .map(|ranked| ranked.worth);
                let frequency =
                    chance_of_hand(&self.rules, self.chart, subject).max(f64::MIN_POSITIVE);
                (frequency, worth.sum::<f64>() / frequency)
            }
            Item::Preflop(spot, hand) => self
                .poker_stakes(spot, hand)
                .unwrap_or((hand.share() / 100.0, 0.0)),
        }
    }

    /// The stakes of a hand in a spot, by the solution that is to hand. One for other stacks is near enough to rank by.
    fn poker_stakes(&self, spot: Spot, hand: HandClass) -> Option<(f64, f64)> {
        let strategy = self.solution?.like(spot)?;
        let play = strategy.of(hand);
        let temptation = POKER_TEMPTATION * strategy.pot;
        let cost = cost_of_guessing(
            play.ranked().into_iter().map(|(_, value)| value),
            temptation,
        );
        // Even a player who has forgotten is seldom tempted by a hand that is nowhere near the range.
        let tempted = if strategy.is_in_play(hand) { 1.0 } else { 0.05 };
        Some((
            strategy.chance_with(hand) / f64::from(spot.game().players().get()),
            tempted * cost,
        ))
    }
}
