//! The parts that a chart is learnt in.

use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::rules::options::DoubleOn;
use crate::blackjack::{Action, Rules, Value};
use crate::setting::keywords;

keywords!(ChartSection as "the idea" {
    Stiffs = "stiff hands",
    TenAndEleven = "ten and eleven",
    SmallTotals = "small totals",
    AcesAndEights = "aces and eights",
    SmallPairs = "small pairs",
    SixesAndSevens = "sixes and sevens",
    NinesAndTens = "nines and tens",
    BigSoft = "big soft hands",
    SmallSoft = "small soft hands",
    Surrender = "surrender",
    Charlie = "the Charlie",
});

impl ChartSection {
    /// The idea that a row belongs to. Rows that the rules leave nothing to say of join their neighbours.
    pub fn of_row(row: Row, rules: &Rules) -> Self {
        match row {
            Row::Hard(12..) => Self::Stiffs,
            Row::Hard(..=9) if rules.double != DoubleOn::TenToEleven => Self::SmallTotals,
            Row::Hard(_) => Self::TenAndEleven,
            Row::Soft(..=16) if rules.double == DoubleOn::Any => Self::SmallSoft,
            Row::Soft(_) => Self::BigSoft,
            Row::Pair(card) => match card.points() {
                _ if rules.max_hands.get() == 1 => Self::of_row(row.by_total(), rules),
                1 | 8 => Self::AcesAndEights,
                2..=4 => Self::SmallPairs,
                5 => Self::TenAndEleven,
                6 | 7 => Self::SixesAndSevens,
                _ => Self::NinesAndTens,
            },
        }
    }

    /// The idea that settles a cell.
    pub fn of_cell(row: Row, up: Value, chart: &Chart) -> Self {
        let surrenders = chart
            .cell(row, up)
            .is_some_and(|cell| cell.play() == Action::Surrender);
        if surrenders {
            Self::Surrender
        } else {
            Self::of_row(row, &chart.rules)
        }
    }

    /// The cells that it settles. The Charlie's are other ideas' too, since it changes only their longest hands.
    pub fn cells(self, chart: &Chart) -> Vec<(Row, Value)> {
        let is_own = |&(row, up): &(Row, Value)| match (self, chart.cell(row, up)) {
            (_, None) => false,
            (Self::Charlie, Some(cell)) => cell.one_short.is_some(),
            _ => Self::of_cell(row, up, chart) == self,
        };
        Row::all()
            .flat_map(|row| Value::UP_CARDS.map(|up| (row, up)))
            .filter(is_own)
            .collect()
    }
}
