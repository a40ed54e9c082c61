//! A counter who makes mistakes at given rates.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::lookup::Lookup;
use super::round::{FastHand, Player};
use super::shoe::FastShoe;
use super::{MistakeKind, MistakeRates};
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::{Action, Rules, Value};
use crate::random::Stream;

/// How much worse than another a move is, in bets, when it is e times less tempting.
pub const TEMPTATION: f64 = 0.2;
/// How many answers of the player's own in a cell count for as much as their rate over all cells.
const OWN_ANSWERS: f64 = 5.0;

/// How often each cell of the chart is misplayed, and how.
#[derive(Debug, Default)]
pub struct Misplays(FxHashMap<(Row, Value), (f64, Action)>);

impl Misplays {
    /// The player's rate falls on the cells by how tempting their second-best move is, and yields to their record in each.
    pub fn new(rules: &Rules, chart: &Chart, slips: &MistakeRates) -> Self {
        let cells = Row::all().flat_map(|row| {
            Value::ALL
                .into_iter()
                .filter_map(move |up| Some(((row, up), chart.cell(row, up)?)))
        });
        let mean = |figure: &dyn Fn(f64) -> f64| -> f64 {
            let weighed = cells.clone().map(|((_, up), cell)| {
                rules.full_shoe().chance(up)
                    * cell.frequency.iter().sum::<f64>()
                    * figure(cell.runner_up.1)
            });
            weighed.sum()
        };
        let tempting = |cost: f64| (-cost / TEMPTATION).exp();
        let scale = slips.share(MistakeKind::Strategy) * mean(&|_| 1.0) / mean(&tempting);
        let misplays = cells.clone().map(|(place, cell)| {
            let (usual, own) = (
                scale * tempting(cell.runner_up.1),
                slips.cells.iter().find(|own| own.cell == place),
            );
            let rate = own.map_or(usual, |own| {
                (own.wrong + OWN_ANSWERS * usual) / (own.seen + OWN_ANSWERS)
            });
            (
                place,
                (
                    rate,
                    own.and_then(|own| own.mistake).unwrap_or(cell.runner_up.0),
                ),
            )
        });
        Self(misplays.collect())
    }
}

/// The player for one shoe.
pub struct Slipping<'a> {
    pub rules: &'a Rules,
    /// The chart, and the chart with the indices.
    pub lookups: [&'a Lookup; 2],
    pub slips: &'a MistakeRates,
    pub misplays: &'a Misplays,
    pub stream: RefCell<Stream>,
    /// How far out the running count is, in halves of a point.
    pub error: Cell<i32>,
}

impl Slipping<'_> {
    fn happens(&self, chance: f64) -> bool {
        self.stream.borrow_mut().unit() < chance
    }

    /// One up or one down if a slip happens, and otherwise nothing.
    fn stray(&self, slip: MistakeKind) -> i32 {
        if self.happens(self.slips.share(slip)) {
            1 - 2 * i32::from(self.happens(0.5))
        } else {
            0
        }
    }

    /// The count that the next round is bet by.
    pub fn count_to_bet_by(&self, shoe: &FastShoe<'_>) -> i32 {
        let count = shoe.count_with(self.error.get()) + self.stray(MistakeKind::Bets);
        self.error
            .set(self.error.get() + 2 * self.stray(MistakeKind::Count));
        count
    }
}

impl Player for Slipping<'_> {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool {
        self.lookups[1].insures_at(|| shoe.count_with(self.error.get()))
            && !self.happens(self.slips.share(MistakeKind::Indices))
    }

    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action {
        let [by_chart, by_count] = self
            .lookups
            .map(|lookup| lookup.play_at(hand, up, || shoe.count_with(self.error.get())));
        if by_count != by_chart {
            return if self.happens(self.slips.share(MistakeKind::Indices)) {
                by_chart
            } else {
                by_count
            };
        }
        let row = if hand.len == 2 && hand.first == hand.second {
            Row::of_turn(hand.turn(), self.rules)
        } else {
            Row::of_total(hand.total)
        };
        match self.misplays.0.get(&(row, up)) {
            Some(&(rate, mistake))
                if self.happens(rate) && hand.turn().allows(mistake, self.rules, up) =>
            {
                mistake
            }
            _ => by_chart,
        }
    }
}
