//! Puts the cells of a chart's section into words.
//!
//! The functions here return sentences without a capital letter or a full stop, which
//! are added when the sentences are joined.

use super::ChartSection;
use super::section::allows_splitting;
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::{Action, Rules, Value};
use crate::text::{and_list, capitalised, joined, or_list};

/// A rule that is longer than this writes "v" for "against". The limit was chosen by judgement: it
/// is three lines of an 80-column terminal.
const MAX_UNABBREVIATED_LENGTH: usize = 240;

impl ChartSection {
    /// The section's rule of thumb, such as `Double hard 9 against 3 to 6. Hit the rest.`
    pub fn describe(self, chart: &Chart) -> String {
        let rows: Vec<Row> = Row::all()
            .filter(|&row| Self::from_row(row, &chart.rules) == self)
            .filter(|&row| is_worth_describing(row, &chart.rules))
            .collect();
        let (pairs, totals): (Vec<Row>, Vec<Row>) = rows.iter().partition(|row| row.is_pair());

        let mut sentences = match self {
            Self::Surrender => surrender_sentences(chart),
            Self::Charlie => charlie_sentences(chart),
            _ => row_sentences(&totals, &pairs, chart),
        };
        if rows.iter().any(|&row| ever_surrenders(row, chart)) {
            sentences.push("but surrender first, where the chart shows R".into());
        }

        let punctuated = sentences.iter().map(|sentence| capitalised(sentence) + ".");
        let text = joined(punctuated, " ");
        if text.len() > MAX_UNABBREVIATED_LENGTH {
            text.replace(" against ", " v ")
        } else {
            text
        }
    }
}

/// Whether a player can have a choice to make in `row`. Soft 12 is two aces, so it has one only if
/// they cannot be split, or if split aces may be hit.
fn is_worth_describing(row: Row, rules: &Rules) -> bool {
    row != Row::Soft(12) || !allows_splitting(rules) || rules.hit_split_aces
}

fn surrenders(cell: &Cell) -> bool {
    cell.play() == Action::Surrender
}

fn ever_surrenders(row: Row, chart: &Chart) -> bool {
    Value::ALL
        .iter()
        .any(|&up| chart.cell(row, up).is_some_and(surrenders))
}

/// The cell's preferred play other than surrender, which has a section of its own.
fn play_without_surrender(cell: &Cell) -> Action {
    cell.plays
        .iter()
        .copied()
        .find(|&action| action != Action::Surrender)
        .unwrap_or(Action::Stand)
}

/// The cell for other hands with the same total as a pair. It is `None` if `row` is not a pair.
fn cell_of_pair_total(row: Row, up: Value, chart: &Chart) -> Option<&Cell> {
    if row.is_pair() {
        chart.cell(row.total_row(), up)
    } else {
        None
    }
}

/// The sentences for a section that is made of whole rows.
fn row_sentences(totals: &[Row], pairs: &[Row], chart: &Chart) -> Vec<String> {
    if totals.is_empty() {
        return pair_sentences(pairs, chart);
    }
    let mut sentences = total_sentences(totals, chart);
    if allows_splitting(&chart.rules) {
        sentences.extend(pair_sentences(pairs, chart));
    }
    sentences
}

/// Says where to double, where to stand, and to hit the rest.
fn total_sentences(totals: &[Row], chart: &Chart) -> Vec<String> {
    let doubles = describe_cells(totals, chart, |_, _, cell| {
        play_without_surrender(cell) == Action::Double
    });
    let stands = describe_cells(totals, chart, |row, _, cell| {
        if surrenders(cell) {
            // The section on surrender says where the fallback is not the dealer's play.
            row.dealers_play() == Action::Stand
        } else {
            cell.plays.last() == Some(&Action::Stand)
        }
    });

    match (doubles, stands) {
        (Some(doubles), Some(stands)) => vec![
            format!("double {doubles}"),
            format!("otherwise stand on {stands}"),
            "hit the rest".into(),
        ],
        (Some(doubles), None) => vec![format!("double {doubles}"), "hit the rest".into()],
        (None, Some(stands)) => vec![format!("stand on {stands}"), "hit the rest".into()],
        (None, None) => {
            let all_hands = describe_cells(totals, chart, |_, _, _| true).unwrap_or_default();
            vec![format!("hit {all_hands}")]
        }
    }
}

/// Says where to split, and where else a pair is not played like its total.
fn pair_sentences(pairs: &[Row], chart: &Chart) -> Vec<String> {
    let is_split = |row, up| chart.cell(row, up).map(play_without_surrender) == Some(Action::Split);
    let is_ever_split = |row| Value::ALL.iter().any(|&up| is_split(row, up));
    let is_always_split = |row| Value::ALL.iter().all(|&up| is_split(row, up));

    let mut sentences = Vec::new();
    if let Some(hands) = pairs_unlike_their_totals(pairs, Action::Split, chart) {
        sentences.push(format!("split {hands}"));
    }

    let never_split: Vec<&Row> = pairs.iter().filter(|&&row| !is_ever_split(row)).collect();
    if !never_split.is_empty() {
        sentences.push(format!("never split {}", joined(never_split, " or ")));
    }

    for action in [Action::Double, Action::Stand, Action::Hit] {
        if let Some(hands) = pairs_unlike_their_totals(pairs, action, chart) {
            sentences.push(format!("{} {hands}", verb(action)));
        }
    }

    let splits_some = pairs.iter().any(|&row| is_ever_split(row));
    let splits_all = pairs.iter().all(|&row| is_always_split(row));
    if splits_some && !splits_all {
        sentences.push("play the rest by their totals".into());
    }
    sentences
}

/// Describes the cells where a pair takes `action` and other hands of its total do not.
fn pairs_unlike_their_totals(pairs: &[Row], action: Action, chart: &Chart) -> Option<String> {
    describe_cells(pairs, chart, |row, up, cell| {
        let total_play = cell_of_pair_total(row, up, chart).map(play_without_surrender);
        play_without_surrender(cell) == action && total_play != Some(action)
    })
}

/// Says where to surrender, which pairs are exceptions, and what to do with too many cards to
/// surrender, where that is not the dealer's play.
fn surrender_sentences(chart: &Chart) -> Vec<String> {
    let rows: Vec<Row> = Row::all()
        .filter(|row| allows_splitting(&chart.rules) || !row.is_pair())
        .collect();

    let mut sentences = Vec::new();
    if let Some(hands) = describe_cells(&rows, chart, |_, _, cell| surrenders(cell)) {
        sentences.push(format!("surrender {hands}"));
    }

    let excepted_pairs = describe_cells(&rows, chart, |row, up, cell| {
        !surrenders(cell) && cell_of_pair_total(row, up, chart).is_some_and(surrenders)
    });
    if let Some(hands) = excepted_pairs {
        sentences.push(format!("play on with {hands}"));
    }

    for action in [Action::Stand, Action::Hit] {
        let unusual_fallbacks = describe_cells(&rows, chart, |row, _, cell| {
            surrenders(cell)
                && !row.is_pair()
                && play_without_surrender(cell) == action
                && row.dealers_play() != action
        });
        if let Some(hands) = unusual_fallbacks {
            sentences.push(format!("with more cards, {} {hands}", verb(action)));
        }
    }
    sentences
}

/// Says which hands hit for a Charlie, from the fewest cards up. A row is told whole at each size at
/// which it changes.
fn charlie_sentences(chart: &Chart) -> Vec<String> {
    let one_short = chart.rules.charlie.cards() - 1;

    let mut sentences = Vec::new();
    for size in 3..=one_short {
        let changes_at_size = |&row: &Row| {
            let mut hits = chart.charlie_hits();
            hits.any(|(changed_row, _, from)| changed_row == row && from == size)
        };
        let rows: Vec<Row> = Row::all().filter(changes_at_size).collect();
        let hands = describe_cells(&rows, chart, |_, _, cell| {
            cell.hits_for_charlie(size) || cell.plays.last() == Some(&Action::Hit)
        });
        if let Some(hands) = hands {
            let or_more = if size < one_short { " or more" } else { "" };
            sentences.push(format!("holding {size} cards{or_more}, hit {hands}"));
        }
    }
    sentences.push("play other totals as usual".into());
    sentences
}

/// The action as a verb that takes a hand as its object.
const fn verb(action: Action) -> &'static str {
    match action {
        Action::Stand => "stand on",
        _ => action.word(),
    }
}

/// Rows that are described together, because they are wanted against the same up-cards.
struct RowGroup {
    rows: Vec<Row>,
    up_cards: Vec<Value>,
}

impl RowGroup {
    fn describe(&self) -> String {
        let rows = describe_rows(&self.rows);
        let up_cards = describe_up_cards(&self.up_cards);
        format!("{rows} against {up_cards}")
    }
}

/// Describes the cells of `rows` that `is_wanted` accepts, or returns `None` if there are none:
/// `hard 12 against 4 to 6; hard 13 to 16 against 2 to 6`.
fn describe_cells(
    rows: &[Row],
    chart: &Chart,
    is_wanted: impl Fn(Row, Value, &Cell) -> bool,
) -> Option<String> {
    let mut groups: Vec<RowGroup> = Vec::new();
    for &row in rows {
        let mut up_cards = Vec::new();
        for up in Value::UP_CARDS {
            if let Some(cell) = chart.cell(row, up)
                && is_wanted(row, up, cell)
            {
                up_cards.push(up);
            }
        }
        if up_cards.is_empty() {
            continue;
        }

        match groups.iter_mut().find(|group| group.up_cards == up_cards) {
            Some(group) => group.rows.push(row),
            None => groups.push(RowGroup {
                rows: vec![row],
                up_cards,
            }),
        }
    }

    if groups.is_empty() {
        return None;
    }
    Some(joined(groups.iter().map(RowGroup::describe), "; "))
}

/// Lists rows, joining consecutive totals: `hard 13 to 16 and 8,8`.
fn describe_rows(rows: &[Row]) -> String {
    let are_consecutive = |a: &Row, b: &Row| match (*a, *b) {
        (Row::Hard(a), Row::Hard(b)) | (Row::Soft(a), Row::Soft(b)) => a + 1 == b,
        _ => false,
    };
    let runs: Vec<String> = rows.chunk_by(are_consecutive).map(describe_run).collect();
    and_list(&runs)
}

/// Describes a single row, or a run of consecutive totals.
fn describe_run(run: &[Row]) -> String {
    match *run {
        [first, .., Row::Hard(20) | Row::Soft(20)] => format!("{first} or more"),
        [first, Row::Hard(last) | Row::Soft(last)] => format!("{first} or {last}"),
        [first, .., Row::Hard(last) | Row::Soft(last)] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    }
}

/// Lists up-cards that are in the chart's order, joining runs of three or more: `2 to 6, 8 or 9`.
fn describe_up_cards(up_cards: &[Value]) -> String {
    if up_cards.len() == Value::UP_CARDS.len() {
        return "anything".into();
    }

    // The remainder makes the ace, which has one point, follow the ten.
    let are_consecutive = |a: &Value, b: &Value| a.points() % 10 + 1 == b.points();
    let mut parts = Vec::new();
    for run in up_cards.chunk_by(are_consecutive) {
        match run {
            [first, _, .., last] => parts.push(format!("{} to {}", first.face(), last.face())),
            _ => parts.extend(run.iter().map(|up| up.face())),
        }
    }
    or_list(&parts)
}
