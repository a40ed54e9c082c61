//! A counter who makes mistakes at given rates.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::{MistakeKind, MistakeRates};
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::simulation::engine::{
    FastHand, FastShoe, Player, SignedCount, StrategyTable,
};
use crate::blackjack::{Action, Rules, Value};
use crate::random::Stream;

/// A wrong move is e times less likely for each this many bets that it costs. A smaller value puts
/// more of the mistakes on close decisions. It was chosen by judgement.
pub const MISTAKE_COST_SCALE: f64 = 0.2;
/// How many of the player's answers in a cell weigh as much as the rate predicted for that cell. A
/// smaller value trusts a short record sooner. It was chosen by judgement.
const PRIOR_ANSWERS: f64 = 5.0;
/// One point of running count, in the half points that it is kept in.
const ONE_POINT: i32 = 2;

/// How one cell of the chart is misplayed.
#[derive(Debug, Clone, Copy)]
struct Misplay {
    chance: f64,
    action: Action,
}

/// The misplay of each cell of the chart.
#[derive(Debug, Default)]
pub struct Misplays(FxHashMap<(Row, Value), Misplay>);

impl Misplays {
    /// Spreads the player's overall rate over the cells, with more on those whose second-best move
    /// costs little. Each cell's rate is then blended with the player's own record there.
    pub fn new(rules: &Rules, chart: &Chart, mistakes: &MistakeRates) -> Self {
        let cells = chart_cells(rules, chart);
        let total_frequency: f64 = cells.iter().map(|cell| cell.frequency).sum();
        let total_weight: f64 = cells.iter().map(|cell| cell.frequency * cell.weight).sum();
        let scale = mistakes.chance(MistakeKind::Strategy) * total_frequency / total_weight;

        let mut misplays = FxHashMap::default();
        for cell in cells {
            let mut chance = scale * cell.weight;
            let mut action = cell.second_best;
            if let Some(record) = mistakes.cells.iter().find(|record| record.cell == cell.key) {
                chance = (record.wrong + PRIOR_ANSWERS * chance) / (record.seen + PRIOR_ANSWERS);
                action = record.mistake.unwrap_or(action);
            }
            misplays.insert(cell.key, Misplay { chance, action });
        }
        Self(misplays)
    }
}

/// What the model of mistakes needs to know of a cell of the chart.
struct ChartCell {
    key: (Row, Value),
    /// How often a round comes to the cell.
    frequency: f64,
    second_best: Action,
    /// How likely a mistake is here, relative to a cell whose second-best move costs nothing.
    weight: f64,
}

fn chart_cells(rules: &Rules, chart: &Chart) -> Vec<ChartCell> {
    let mut cells = Vec::new();
    for row in Row::all() {
        for up in Value::ALL {
            let Some(cell) = chart.cell(row, up) else {
                continue;
            };
            let (second_best, cost) = cell.runner_up;
            cells.push(ChartCell {
                key: (row, up),
                frequency: rules.full_shoe().chance(up) * cell.frequency.iter().sum::<f64>(),
                second_best,
                weight: (-cost / MISTAKE_COST_SCALE).exp(),
            });
        }
    }
    cells
}

/// A counter who makes mistakes. Each shoe needs a new one, since a counting error lasts until the
/// shuffle.
pub struct FalliblePlayer<'a> {
    rules: &'a Rules,
    basic: &'a StrategyTable,
    with_indices: &'a StrategyTable,
    mistakes: &'a MistakeRates,
    misplays: &'a Misplays,
    stream: RefCell<Stream>,
    /// How far out the running count is, in half points.
    count_error: Cell<i32>,
}

impl<'a> FalliblePlayer<'a> {
    pub const fn new(
        rules: &'a Rules,
        basic: &'a StrategyTable,
        with_indices: &'a StrategyTable,
        mistakes: &'a MistakeRates,
        misplays: &'a Misplays,
        stream: Stream,
    ) -> Self {
        Self {
            rules,
            basic,
            with_indices,
            mistakes,
            misplays,
            stream: RefCell::new(stream),
            count_error: Cell::new(0),
        }
    }

    /// Returns the bet for the next round. Call it once a round: it also decides whether the player
    /// miscounts in that round.
    pub fn next_bet(&self, ramp: &Ramp, shoe: &FastShoe<'_>) -> Units {
        let count =
            shoe.betting_count(self.count_error.get()) + self.random_error(MistakeKind::Bets);

        let miscount = ONE_POINT * self.random_error(MistakeKind::Count);
        self.count_error.set(self.count_error.get() + miscount);

        let bet = ramp.bet(count);
        let missed_raises = self.mistakes.missed_raises;
        if bet != Units::SIT_OUT && missed_raises > 0.0 && self.happens(missed_raises) {
            let mut bets = ramp.bets().iter().copied();
            return bets.find(|&least| least != Units::SIT_OUT).unwrap_or(bet);
        }
        bet
    }

    #[inline]
    fn believed_count(&self, shoe: &FastShoe<'_>) -> SignedCount {
        shoe.playing_count(self.count_error.get())
    }

    fn happens(&self, chance: f64) -> bool {
        self.stream.borrow_mut().fraction() < chance
    }

    fn makes_mistake(&self, kind: MistakeKind) -> bool {
        self.happens(self.mistakes.chance(kind))
    }

    /// Returns -1 or 1 with equal chances if the mistake happens, and otherwise 0.
    fn random_error(&self, kind: MistakeKind) -> i32 {
        if !self.makes_mistake(kind) {
            return 0;
        }
        if self.happens(0.5) { -1 } else { 1 }
    }
}

impl Player for FalliblePlayer<'_> {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool {
        let index_says_so = self.with_indices.insures_at(self.believed_count(shoe));
        index_says_so && !self.makes_mistake(MistakeKind::Indices)
    }

    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action {
        let count = || self.believed_count(shoe);
        let by_chart = self.basic.play_at(hand, up, count);
        let by_index = self.with_indices.play_at(hand, up, count);
        if by_index != by_chart {
            let forgets_index = self.makes_mistake(MistakeKind::Indices);
            return if forgets_index { by_chart } else { by_index };
        }

        let is_pair = hand.len == 2 && hand.first == hand.second;
        let row = if is_pair {
            Row::from_hand(hand.to_hand_in_play(), self.rules)
        } else {
            Row::from_total(hand.total)
        };
        if let Some(misplay) = self.misplays.0.get(&(row, up))
            && self.happens(misplay.chance)
            && hand
                .to_hand_in_play()
                .allows(misplay.action, self.rules, up)
        {
            return misplay.action;
        }
        by_chart
    }
}
