//! Which cells of the basic strategy chart matter: how often each comes up, and which are tricky.

use std::mem;

use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::counting::ChartEntry;
use crate::blackjack::{Rules, Value};
use crate::setting::Step;

/// A cell that comes up no more often than this, per round, is treated as unreachable.
const NEGLIGIBLE_FREQUENCY: f64 = 1e-7;

/// How often a round brings a cell's hand and up-card.
pub fn cell_frequency(rules: &Rules, chart: &Chart, entry: ChartEntry) -> f64 {
    let frequency_given_up_card = match entry {
        ChartEntry::Insurance => 1.0,
        ChartEntry::Hand(Row::Pair(_), _) if rules.max_hands.get() == 1 => 0.0,
        ChartEntry::Hand(row, up) => match chart.cell(row, up) {
            Some(cell) => cell.frequency.iter().sum(),
            None => 0.0,
        },
    };
    rules.full_shoe().chance(entry.up()) * frequency_given_up_card
}

/// The cells that come up under these rules, followed by insurance. Soft 12, for example, is left
/// out where two aces can always be split.
pub fn reachable_cells(rules: &Rules, chart: &Chart) -> impl Iterator<Item = ChartEntry> {
    Row::all()
        .flat_map(|row| Value::UP_CARDS.map(|up| ChartEntry::Hand(row, up)))
        .chain([ChartEntry::Insurance])
        .filter(|&entry| cell_frequency(rules, chart, entry) > NEGLIGIBLE_FREQUENCY)
}

/// Whether a cell is one that people get wrong: insurance, or a cell next to one that is played
/// another way.
pub fn is_tricky(chart: &Chart, entry: ChartEntry) -> bool {
    let ChartEntry::Hand(row, up) = entry else {
        return true;
    };

    let own_play = chart.cell(row, up).map(Cell::play);
    let is_played_differently = |row, up| {
        chart
            .cell(row, up)
            .is_some_and(|cell| Some(cell.play()) != own_play)
    };

    for step in [Step::Back, Step::Forward] {
        if let Some(next_up) = step.neighbour(Value::UP_CARDS.into_iter(), &up)
            && is_played_differently(row, next_up)
        {
            return true;
        }

        // Hard totals, soft totals and pairs are separate tables.
        let same_table =
            Row::all().filter(|other| mem::discriminant(other) == mem::discriminant(&row));
        if let Some(next_row) = step.neighbour(same_table, &row)
            && is_played_differently(next_row, up)
        {
            return true;
        }
    }
    false
}
