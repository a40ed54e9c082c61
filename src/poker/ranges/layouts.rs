//! The ranges in files that other programs write: JSON, CSV, or headings with a range under each.
//!
//! Each layout is turned into the names of some spots, each with the text of its range.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::Range;
use super::spot_name::{SpotName, is_action, numbers_in};
use crate::poker::HandClass;
use crate::text::joined;

const HAND_COLUMNS: [&str; 5] = ["hand", "hands", "range", "combo", "combos"];
const WEIGHT_COLUMNS: [&str; 3] = ["frequency", "freq", "weight"];
const STACK_COLUMNS: [&str; 3] = ["stack", "depth", "bb"];
const OPPONENT_COLUMNS: [&str; 3] = ["vs", "villain", "opponent"];

/// Some hands that a file lists under the name of a spot.
#[derive(Debug)]
struct Entry {
    name: String,
    hands: String,
    /// A weight that stands apart from the hands, as a fraction or as a percentage.
    weight: Option<f64>,
}

/// Everything that a file lists, in its order.
#[derive(Debug, Default)]
struct Entries(Vec<Entry>);

/// The name of each spot in a file, with the text of its range. Returns `None` if the file is in none of
/// the layouts.
pub fn named_ranges(text: &str) -> Option<Vec<(String, String)>> {
    let mut entries = Entries::default();
    if let Ok(json) = serde_json::from_str::<Value>(text) {
        entries.add_json("", &json);
    } else if entries.add_table(text).is_none() {
        entries.add_headings(text)?;
    }
    Some(entries.into_ranges())
}

impl Entries {
    /// Joins the entries of each spot and action, unless they differ in something else, such as the stack.
    /// If any weight is more than 1, all are percentages.
    fn into_ranges(self) -> Vec<(String, String)> {
        let has_percentages = self.0.iter().any(|entry| entry.weight > Some(1.0));
        let full_weight = if has_percentages { 100.0 } else { 1.0 };

        let mut ranges: Vec<(String, String)> = Vec::new();
        let mut index_of_spot: HashMap<String, usize> = HashMap::new();
        for entry in self.0 {
            let hands = match entry.weight {
                Some(weight) => with_weight(&entry.hands, weight / full_weight),
                None => entry.hands,
            };
            let spot = match SpotName::read(&entry.name) {
                Some(SpotName::Plays(label)) => format!("{label} {}", numbers_in(&entry.name)),
                _ => entry.name.clone(),
            };
            if let Some(&index) = index_of_spot.get(&spot) {
                ranges[index].1.push_str(&format!(",{hands}"));
            } else {
                index_of_spot.insert(spot, ranges.len());
                ranges.push((entry.name, hands));
            }
        }
        ranges
    }

    fn add(&mut self, name: &str, hands: &str, weight: Option<f64>) {
        self.0.push(Entry {
            name: name.trim().to_owned(),
            hands: hands.to_owned(),
            weight,
        });
    }

    /// The keys on the way to a range name its spot.
    fn add_json(&mut self, name: &str, value: &Value) {
        match value {
            Value::String(text) if Range::read(text).is_ok() || SpotName::read(name).is_some() => {
                self.add(name, text, None);
            }
            Value::Array(items) => {
                for item in items {
                    self.add_json(name, item);
                }
            }
            Value::Object(fields) => self.add_object(name, fields),
            _ => {}
        }
    }

    fn add_object(&mut self, name: &str, fields: &Map<String, Value>) {
        // In `{"position": "BTN", "range": "22+"}`, the other fields name the spot.
        if let Some(hands) = HAND_COLUMNS.iter().find_map(|key| fields.get(*key)) {
            let others = fields.iter().filter(|&(_, value)| value != hands);
            let cells = others.filter_map(|(key, value)| match value {
                Value::String(text) => Some((key.to_lowercase(), text.clone())),
                Value::Number(number) => Some((key.to_lowercase(), number.to_string())),
                _ => None,
            });
            let row = Row::read(name, cells);
            match hands.as_str() {
                Some(hands) => self.add_row(row, hands),
                None => self.add_json(&row.name, hands),
            }
            return;
        }

        for (key, value) in fields {
            if key.parse::<HandClass>().is_ok() {
                self.add_hand(name, key, value);
            } else {
                self.add_json(&format!("{name} {key}"), value);
            }
        }
    }

    /// A hand's value is its weight, its action, or the weight of each action.
    fn add_hand(&mut self, name: &str, hand: &str, value: &Value) {
        match value {
            Value::Bool(true) => self.add(name, hand, None),
            Value::Number(weight) => self.add(name, hand, weight.as_f64()),
            Value::String(action) => self.add(&with_action(name, action), hand, None),
            Value::Object(actions) => {
                for (action, weight) in actions {
                    self.add_hand(&with_action(name, action), hand, weight);
                }
            }
            _ => {}
        }
    }

    /// Reads a CSV file that has a column of hands. Returns `None` if the text is no such file.
    fn add_table(&mut self, text: &str) -> Option<()> {
        let mut reader = csv::ReaderBuilder::new()
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let columns: Vec<String> = reader
            .headers()
            .ok()?
            .iter()
            .map(str::to_lowercase)
            .collect();
        let hand_column = columns
            .iter()
            .position(|column| HAND_COLUMNS.contains(&column.as_str()))?;

        for row in reader.records().flatten() {
            let Some(hands) = row.get(hand_column) else {
                continue;
            };

            let cells = columns.iter().cloned().zip(row.iter().map(String::from));
            let others = cells.filter(|(column, _)| *column != columns[hand_column]);
            self.add_row(Row::read("", others), hands);
        }
        Some(())
    }

    fn add_row(&mut self, row: Row, hands: &str) {
        if row.weights.is_empty() {
            self.add(&row.name, hands, None);
        }
        for (action, weight) in row.weights {
            self.add(&format!("{} {action}", row.name), hands, Some(weight));
        }
    }

    /// Reads lines that each name a spot, or go on with the range of the last name. Returns `None` unless
    /// the text starts with a name that has a line to itself.
    fn add_headings(&mut self, text: &str) -> Option<()> {
        let mut heading = None;
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            // A list with a mistake in it is still a range, so that the mistake is reported.
            let is_list = line.contains(',') && SpotName::read(line).is_none();
            let is_range = !line.starts_with('#') && (is_list || Range::read(line).is_ok());
            let has_own_range = line.trim_end_matches(':').contains(':');
            match heading {
                Some(name) if is_range => self.add(name, line.trim_end_matches(','), None),
                None if is_range || has_own_range => return None,
                _ => heading = Some(line),
            }
        }
        Some(())
    }
}

/// What a row of a table, or an object in JSON, says of its hands.
struct Row {
    name: String,
    /// The weight of each action that has a column. The row's own weight has no action.
    weights: Vec<(String, f64)>,
}

impl Row {
    /// Reads the cells that hold no hands, each with the name of its column.
    fn read(name_so_far: &str, cells: impl Iterator<Item = (String, String)>) -> Self {
        let mut name = name_so_far.to_owned();
        let mut weights = Vec::new();
        for (column, cell) in cells {
            match cell.trim_end_matches('%').parse::<f64>() {
                Ok(weight) if is_action(&column) => weights.push((column, weight)),
                Ok(weight) if WEIGHT_COLUMNS.contains(&column.as_str()) => {
                    weights.push((String::new(), weight));
                }
                Ok(_) if !STACK_COLUMNS.contains(&column.as_str()) => {}
                _ => name.push_str(&words_for(&column, &cell)),
            }
        }
        Self { name, weights }
    }
}

/// Gives each of the hands in a list the same weight.
fn with_weight(hands: &str, weight: f64) -> String {
    let terms = hands.split([',', ' ']).filter(|term| !term.is_empty());
    joined(terms.map(|term| format!("{term}:{weight}")), ",")
}

/// The words that a field adds to the name of a spot.
fn words_for(field: &str, value: &str) -> String {
    if !value.is_empty()
        && OPPONENT_COLUMNS
            .iter()
            .any(|start| field.starts_with(start))
    {
        format!(" vs {value}")
    } else {
        format!(" {value}")
    }
}

/// A name with a hand's own action, which must be one. Any other word would be passed over, and the hand
/// taken to open.
fn with_action(name: &str, action: &str) -> String {
    if is_action(action) {
        format!("{name} {action}")
    } else {
        format!("unknown action {action}")
    }
}
