//! Lists of amounts, such as a tournament's prizes, and how people type them. A comma may separate two
//! amounts, as in `500,300`, or mark thousands, as in `5,000 2,500`.

use std::hash::{Hash, Hasher};
use std::{fmt, iter};

use internment::Intern;

use crate::text::{joined, list_items, parse_number};

/// The most players in a tournament, and the most prizes.
pub const MAX_FIELD: usize = 1000;

/// The digits in a group of thousands.
const GROUP_DIGITS: usize = 3;

/// The fewest equal amounts in a row that are written in the form `31x24`.
const MIN_WRITTEN_RUN: usize = 4;

/// Up to [`MAX_FIELD`] amounts. They are interned, as the bits of each `f64`, so that a game that
/// holds them is still small, and can be copied and compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amounts(Intern<[u64]>);

impl Amounts {
    /// Returns `None` if there are no amounts, or too many.
    pub fn new(amounts: &[f64]) -> Option<Self> {
        if !(1..=MAX_FIELD).contains(&amounts.len()) {
            return None;
        }
        // Adding zero turns -0 into 0, so that equal amounts have equal bits.
        let bits: Vec<u64> = amounts
            .iter()
            .map(|amount| (amount + 0.0).to_bits())
            .collect();
        Some(Self(Intern::from(bits.as_slice())))
    }

    pub fn iter(self) -> impl Iterator<Item = f64> + Clone {
        Intern::as_ref(self.0).iter().copied().map(f64::from_bits)
    }

    pub fn get(self, index: usize) -> Option<f64> {
        self.0.get(index).copied().map(f64::from_bits)
    }

    pub fn count(self) -> usize {
        self.0.len()
    }
}

/// The amounts are hashed, and not their address, so that a game has the same hash in every run.
impl Hash for Amounts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0[..].hash(state);
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = Vec::new();
        for run in self.0.chunk_by(|a, b| a == b) {
            let amount = f64::from_bits(run[0]);
            if run.len() >= MIN_WRITTEN_RUN {
                items.push(format!("{}x{amount}", run.len()));
            } else {
                items.extend(iter::repeat_n(amount.to_string(), run.len()));
            }
        }
        f.pad(&joined(items, ","))
    }
}

/// Reads amounts, where `31x24` stands for 31 amounts of 24. Returns `None` if one is unreadable, or if
/// there are more than [`MAX_FIELD`].
pub fn read_repeated_amounts(items: &[String]) -> Option<Vec<f64>> {
    let mut amounts = Vec::new();
    for item in items {
        let (count, amount) = item.split_once(['x', 'X', '×']).unwrap_or(("1", item));
        let count: usize = count.parse().ok()?;
        if count == 0 || count > MAX_FIELD - amounts.len() {
            return None;
        }
        let amount = parse_number(amount.trim_end_matches('%'))?;
        amounts.extend(iter::repeat_n(amount, count));
    }
    Some(amounts)
}

/// Splits a list in each way that it may be meant, the likeliest first, until `read` accepts one.
pub fn read_list<T>(text: &str, read: impl Fn(&[String]) -> Option<T>) -> Option<T> {
    let at_spaces = split_at_spaces(text);
    let at_commas = split_at_commas(text);
    if at_spaces.len() > 1 {
        read(&at_spaces).or_else(|| read(&at_commas))
    } else if text.matches(',').count() == 1 {
        read(&at_commas).or_else(|| read(&at_spaces))
    } else {
        read(&at_commas)
    }
}

/// Whether one of a list's commas marks thousands and another might, as in `12,500,8,000`.
pub fn has_ambiguous_commas(text: &str) -> bool {
    if split_at_spaces(text).len() > 1 {
        return false;
    }
    let marks_thousands = list_items(text).any(can_only_be_thousands);
    let might_mark_thousands = list_items(text)
        .skip(1)
        .any(|item| starts_with_group(item) && !can_only_be_thousands(item));
    marks_thousands && might_mark_thousands
}

fn starts_with_group(item: &str) -> bool {
    item.bytes().take_while(u8::is_ascii_digit).count() == GROUP_DIGITS
}

fn can_only_be_thousands(item: &str) -> bool {
    item.starts_with('0') && starts_with_group(item)
}

/// Splits a list at every comma, except one before a group such as `000`, which can only be part of
/// a number.
fn split_at_commas(text: &str) -> Vec<String> {
    let mut amounts: Vec<String> = Vec::new();
    for item in list_items(text) {
        match amounts.last_mut() {
            Some(last) if can_only_be_thousands(item) => last.push_str(item),
            _ => amounts.push(item.into()),
        }
    }
    amounts
}

/// Splits a list only at spaces and slashes, so that its commas mark thousands.
fn split_at_spaces(text: &str) -> Vec<String> {
    let items = text
        .split([' ', '/'])
        .map(|item| item.trim_end_matches(','));
    items
        .filter(|item| !item.is_empty())
        .map(String::from)
        .collect()
}
