//! The `[InputN]` and `[OutputN]` sections.

use std::ops::RangeInclusive;

use super::entries::{Entries, Entry, unquote};
use super::sections::{QUOTES, Section};
use super::{Diagnostic, parse_numbers};
use crate::fuzzy::membership::ShapeKind;
use crate::fuzzy::system::{Linear, Set};
use crate::fuzzy::{MembershipFunction, Variable};
use crate::setting::keywords;
use crate::sorting::SharedSort;
use crate::text::{counted, excerpt};

const MAX_SETS: usize = 1000;
const VARIABLE_KEYS: [&str; 4] = ["Name", "Range", "NumMFs", "MF1"];

keywords! {
    FormulaKind as "a Sugeno output's kind" {
        Constant = "constant",
        Linear = "linear",
    }
}

/// Reads a variable whose sets are membership functions: an input, or a Mamdani output.
pub fn read_fuzzy(
    section: &Section<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Variable, Diagnostic> {
    let entries = Entries::read(section, &VARIABLE_KEYS, warnings)?;
    let sets = read_sets(&entries, warnings, |line, warnings| {
        line.to_membership(warnings)
    })?;

    Ok(Variable {
        name: entries.required("Name")?.text(),
        range: read_range(&entries, None)?,
        sets,
    })
}

pub fn read_sugeno_output(
    section: &Section<'_>,
    input_count: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Variable<Linear>, Diagnostic> {
    let entries = Entries::read(section, &VARIABLE_KEYS, warnings)?;
    let sets = read_sets(&entries, warnings, |line, warnings| {
        line.to_formula(input_count, warnings)
    })?;

    // The range only scales the plots, and MATLAB may leave it as [0 0]. It is then replaced by
    // one that holds every constant.
    let limit = sets
        .iter()
        .map(|set| set.definition.constant.abs())
        .fold(1.0, f64::max);

    Ok(Variable {
        name: entries.required("Name")?.text(),
        range: read_range(&entries, Some(-limit..=limit))?,
        sets,
    })
}

/// Reads the `Range` entry. One of no width is an error, unless `if_empty` replaces it.
fn read_range(
    entries: &Entries<'_>,
    if_empty: Option<RangeInclusive<f64>>,
) -> Result<RangeInclusive<f64>, Diagnostic> {
    let entry = entries.required("Range")?;
    let range = match parse_list(entry, entry.value)?[..] {
        [low, high] if low < high => Some(low..=high),
        [low, high] if low == high => if_empty,
        _ => None,
    };
    range.ok_or_else(|| {
        entry.diagnostic("a Range is two numbers, the lower first: write it like [0 10]")
    })
}

/// Reads the sets in the order of their numbers. If the numbers have gaps or repeats, the sets are
/// taken in the order of their lines, as the toolboxes take them.
fn read_sets<T>(
    entries: &Entries<'_>,
    warnings: &mut Vec<Diagnostic>,
    define: impl Fn(&SetLine<'_>, &mut Vec<Diagnostic>) -> Result<T, Diagnostic>,
) -> Result<Vec<Set<T>>, Diagnostic> {
    let mut set_entries = entries.sets();
    entries
        .required("NumMFs")?
        .check_count(set_entries.len(), MAX_SETS, "set")?;

    let has_number = |expected| set_entries.iter().any(|&(number, _)| number == expected);
    if (1..=set_entries.len()).all(has_number) {
        set_entries.order_by_key(|&(number, _)| number);
    }

    let mut sets = Vec::new();
    for (expected, (number, entry)) in (1..).zip(set_entries) {
        if number != expected {
            warnings.push(entry.diagnostic(format!(
                "MF{number} stands where MF{expected} should, so it is set {expected}"
            )));
        }
        let line = SetLine::parse(entry)?;
        sets.push(Set {
            definition: define(&line, warnings)?,
            name: line.name,
        });
    }
    Ok(sets)
}

/// Parses numbers in square brackets. An error points at the line of `entry`.
fn parse_list(entry: Entry<'_>, text: &str) -> Result<Vec<f64>, Diagnostic> {
    let inner = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let Some(inner) = inner else {
        return Err(entry.diagnostic(format!(
            "'{}' is not a list: put the numbers between [ and ]",
            excerpt(text)
        )));
    };
    parse_numbers(inner).map_err(|error| entry.diagnostic(error))
}

/// The line that defines a set: `MF1='name':'kind',[numbers]`.
struct SetLine<'a> {
    entry: Entry<'a>,
    name: String,
    kind: String,
    numbers: Vec<f64>,
}

impl<'a> SetLine<'a> {
    /// Parses the line from the right, because a name may hold any character.
    fn parse(entry: Entry<'a>) -> Result<Self, Diagnostic> {
        let malformed =
            || entry.diagnostic("this is not a set: write it like MF1='low':'trimf',[0 2 8]");

        let list_start = entry.value.rfind('[').ok_or_else(malformed)?;
        let (name_and_kind, list) = entry.value.split_at(list_start);
        let (name, kind) = name_and_kind.rsplit_once(':').ok_or_else(malformed)?;
        let kind = kind.trim_matches(|character: char| {
            character.is_whitespace()
                || QUOTES.contains(&character)
                || matches!(character, ',' | ']')
        });

        Ok(Self {
            entry,
            name: unquote(name),
            kind: kind.to_ascii_lowercase(),
            numbers: parse_list(entry, list)?,
        })
    }

    fn to_membership(
        &self,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<MembershipFunction, Diagnostic> {
        let kind: ShapeKind = self
            .kind
            .parse()
            .map_err(|error| self.entry.diagnostic(error))?;
        let parameters = self.parameters(kind.parameter_count(), warnings)?;
        MembershipFunction::new(kind, parameters).map_err(|error| self.entry.diagnostic(error))
    }

    fn to_formula(
        &self,
        input_count: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Linear, Diagnostic> {
        let kind: FormulaKind = self
            .kind
            .parse()
            .map_err(|error| self.entry.diagnostic(error))?;
        let slope_count = match kind {
            FormulaKind::Constant => 0,
            FormulaKind::Linear => input_count,
        };

        let parameters = self.parameters(slope_count + 1, warnings)?;
        Ok(Linear {
            slopes: parameters[..slope_count].to_vec(),
            constant: parameters[slope_count],
        })
    }

    /// The first `count` numbers. Too few are an error, and too many get a warning.
    fn parameters(
        &self,
        count: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<&[f64], Diagnostic> {
        let given = self.numbers.len();
        let mismatch = format!(
            "{} takes {}, not {given}",
            self.kind,
            counted(count as u64, "number")
        );

        if given < count {
            return Err(self.entry.diagnostic(format!("{mismatch}: add the rest")));
        }
        if given > count {
            warnings.push(
                self.entry
                    .diagnostic(format!("{mismatch}: the rest are ignored")),
            );
        }
        Ok(&self.numbers[..count])
    }
}
