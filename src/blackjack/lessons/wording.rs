//! An idea's cells, put into words.

use super::ChartSection;
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::{Action, Value};
use crate::text::{all_of, capitalised, joined};

const MOST_CHARACTERS: usize = 240;

impl ChartSection {
    /// The rule of thumb: `Double hard 9 against 3 to 6. Hit the rest.`
    pub fn in_words(self, chart: &Chart) -> String {
        // Soft 12 is two aces, which are split wherever they have a choice.
        let is_moot = |row| {
            row == Row::Soft(12) && chart.rules.max_hands.get() > 1 && !chart.rules.hit_split_aces
        };
        let own =
            Row::all().filter(|&row| Self::of_row(row, &chart.rules) == self && !is_moot(row));
        let surrenders_first = own.clone().any(|row| {
            Value::ALL
                .iter()
                .any(|&up| Self::of_cell(row, up, chart) != self)
        });
        let (pairs, totals): (Vec<Row>, Vec<Row>) =
            own.partition(|row| matches!(row, Row::Pair(_)));
        let sentences = match self {
            Self::Surrender => surrenders(chart),
            Self::Charlie => one_short(chart),
            _ if totals.is_empty() => splits(&pairs, chart),
            _ => plays(&totals, &pairs, chart),
        };
        let caveat = surrenders_first.then(|| "any surrender comes first".into());
        let text = joined(
            sentences
                .into_iter()
                .flatten()
                .chain(caveat)
                .map(|sentence| capitalised(&sentence) + "."),
            " ",
        );
        if text.len() > MOST_CHARACTERS {
            text.replace(" against ", " v ")
        } else {
            text
        }
    }
}

type Sentences = Vec<Option<String>>;

/// What a cell does where surrender is not open, which is another idea's business.
fn play(cell: &Cell) -> Action {
    cell.plays
        .iter()
        .copied()
        .find(|&action| action != Action::Surrender)
        .unwrap_or(Action::Stand)
}

/// The cell that a pair would be played by, were it any other two cards.
fn by_total(row: Row, up: Value, chart: &Chart) -> Option<&Cell> {
    chart
        .cell(row.by_total(), up)
        .filter(|_| matches!(row, Row::Pair(_)))
}

fn plays(totals: &[Row], pairs: &[Row], chart: &Chart) -> Sentences {
    let doubles = hands(totals, chart, |_, _, cell| play(cell) == Action::Double);
    let stands = hands(totals, chart, |row, _, cell| match cell.play() {
        Action::Surrender => row.dealers_play() == Action::Stand,
        _ => cell.plays.last() == Some(&Action::Stand),
    });
    let rest = match (&doubles, stands) {
        (Some(_), Some(stands)) => format!("otherwise stand on {stands}. Hit the rest"),
        (None, Some(stands)) => format!("stand on {stands}. Hit the rest"),
        (Some(_), None) => "hit the rest".into(),
        (None, None) => format!(
            "hit {}",
            hands(totals, chart, |_, _, _| true).unwrap_or_default()
        ),
    };
    let pairs = if chart.rules.max_hands.get() > 1 {
        splits(pairs, chart)
    } else {
        Vec::new()
    };
    [
        doubles.map(|doubles| format!("double {doubles}")),
        Some(rest),
    ]
    .into_iter()
    .chain(pairs)
    .collect()
}

fn splits(pairs: &[Row], chart: &Chart) -> Sentences {
    let is_split = |row, up| {
        chart
            .cell(row, up)
            .is_some_and(|cell| play(cell) == Action::Split)
    };
    let never: Vec<&Row> = pairs
        .iter()
        .filter(|&&row| !Value::ALL.iter().any(|&up| is_split(row, up)))
        .collect();
    let unlike_total = |action: Action| {
        let is_odd = |row, up, cell: &Cell| {
            play(cell) == action && by_total(row, up, chart).map(play) != Some(action)
        };
        hands(pairs, chart, is_odd).map(|hands| format!("{} {hands}", verb(action)))
    };
    let has_rest = pairs.len() > never.len()
        && pairs
            .iter()
            .any(|&row| Value::ALL.iter().any(|&up| !is_split(row, up)));
    let mut sentences =
        Vec::from([Action::Split, Action::Double, Action::Stand, Action::Hit].map(unlike_total));
    sentences.insert(
        1,
        (!never.is_empty()).then(|| format!("never split {}", joined(never, " or "))),
    );
    sentences.push(has_rest.then(|| "play the rest by their totals".into()));
    sentences
}

fn surrenders(chart: &Chart) -> Sentences {
    let rows: Vec<Row> = Row::all()
        .filter(|row| chart.rules.max_hands.get() > 1 || !matches!(row, Row::Pair(_)))
        .collect();
    let surrenders = |cell: &Cell| cell.play() == Action::Surrender;
    let spared = hands(&rows, chart, |row, up, cell| {
        !surrenders(cell) && by_total(row, up, chart).is_some_and(surrenders)
    });
    let fallback = |action: Action| {
        let is_odd = |row: Row, _, cell: &Cell| {
            surrenders(cell)
                && !matches!(row, Row::Pair(_))
                && play(cell) == action
                && row.dealers_play() != action
        };
        hands(&rows, chart, is_odd)
            .map(|hands| format!("with more cards, {} {hands}", verb(action)))
    };
    vec![
        hands(&rows, chart, |_, _, cell| surrenders(cell))
            .map(|hands| format!("surrender {hands}")),
        spared.map(|hands| format!("play on with {hands}")),
        fallback(Action::Stand),
        fallback(Action::Hit),
    ]
}

fn one_short(chart: &Chart) -> Sentences {
    let cards = chart.rules.charlie.cards() - 1;
    let changed = |action: Action| {
        let rows: Vec<Row> = Row::all()
            .filter(|&row| {
                chart
                    .one_short()
                    .any(|(own, _, play)| (own, play) == (row, action))
            })
            .collect();
        let hands = hands(&rows, chart, |_, _, cell| {
            cell.one_short.or(cell.plays.last().copied()) == Some(action)
        })?;
        Some(format!("holding {cards} cards, {} {hands}", verb(action)))
    };
    vec![
        changed(Action::Hit),
        changed(Action::Stand),
        Some("play other totals as usual".into()),
    ]
}

const fn verb(action: Action) -> &'static str {
    if matches!(action, Action::Stand) {
        "stand on"
    } else {
        action.word()
    }
}

/// The `wanted` cells of some rows, if there are any: `hard 12 against 4 to 6; hard 13 to 16 against 2 to 6`.
fn hands(
    rows: &[Row],
    chart: &Chart,
    wanted: impl Fn(Row, Value, &Cell) -> bool,
) -> Option<String> {
    let mut groups: Vec<(Vec<Value>, Vec<Row>)> = Vec::new();
    for &row in rows {
        let is_wanted = |&up: &Value| {
            chart
                .cell(row, up)
                .is_some_and(|cell| wanted(row, up, cell))
        };
        let ups: Vec<Value> = Value::UP_CARDS.into_iter().filter(is_wanted).collect();
        match groups.iter_mut().find(|(known, _)| *known == ups) {
            Some((_, alike)) => alike.push(row),
            None if ups.is_empty() => {}
            None => groups.push((ups, vec![row])),
        }
    }
    let group = |(ups, rows): &(Vec<Value>, Vec<Row>)| {
        format!("{} against {}", row_spans(rows), up_cards(ups))
    };
    (!groups.is_empty()).then(|| joined(groups.iter().map(group), "; "))
}

fn row_spans(rows: &[Row]) -> String {
    let follows = |a: &Row, b: &Row| matches!((*a, *b), (Row::Hard(a), Row::Hard(b)) | (Row::Soft(a), Row::Soft(b)) if a + 1 == b);
    let span = |run: &[Row]| match *run {
        [first, .., Row::Hard(20) | Row::Soft(20)] => format!("{first} or more"),
        [first, Row::Hard(last) | Row::Soft(last)] => format!("{first} or {last}"),
        [first, .., Row::Hard(last) | Row::Soft(last)] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    all_of(&Vec::from_iter(rows.chunk_by(follows).map(span)))
}

fn up_cards(ups: &[Value]) -> String {
    let span = |run: &[Value]| match run {
        _ if run.len() == Value::UP_CARDS.len() => vec!["anything".into()],
        [first, _, .., last] => vec![format!("{} to {}", first.face(), last.face())],
        _ => run.iter().map(|up| up.face()).collect(),
    };
    let runs = ups.chunk_by(|a, b| a.points() % 10 + 1 == b.points());
    crate::text::either(&Vec::from_iter(runs.flat_map(span)))
}
