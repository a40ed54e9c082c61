//! The `[InputN]` and `[OutputN]` sections.

use std::ops::RangeInclusive;

use super::sections::{Entries, Entry, QUOTES, Section, unquoted};
use super::{Remark, numbers};
use crate::fuzzy::shape::Kind;
use crate::fuzzy::system::{Linear, Set};
use crate::fuzzy::{Shape, Variable};
use crate::setting::keywords;
use crate::text::{counted, excerpt};

const MOST_SETS: usize = 1000;
const KEYS: [&str; 4] = ["Name", "Range", "NumMFs", "MF1"];

keywords!(Formula as "a Sugeno output's kind" { Constant = "constant", Linear = "linear" });

/// Reads an input, or a Mamdani output.
pub fn fuzzy(section: &Section<'_>, warnings: &mut Vec<Remark>) -> Result<Variable, Remark> {
    let entries = section.entries(&KEYS, warnings)?;
    let sets = sets(&entries, warnings, |line, warnings| {
        let kind: Kind = line
            .kind
            .parse()
            .map_err(|error| line.entry.remark(error))?;
        Shape::new(kind, line.parameters(kind.parameters(), warnings)?)
            .map_err(|error| line.entry.remark(error))
    })?;
    Ok(Variable {
        name: entries.required("Name")?.name(),
        range: range(&entries, None)?,
        sets,
    })
}

/// Reads a Sugeno output.
pub fn linear(
    section: &Section<'_>,
    inputs: usize,
    warnings: &mut Vec<Remark>,
) -> Result<Variable<Linear>, Remark> {
    let entries = section.entries(&KEYS, warnings)?;
    let sets = sets(&entries, warnings, |line, warnings| {
        let slopes = match line
            .kind
            .parse()
            .map_err(|error| line.entry.remark(error))?
        {
            Formula::Constant => 0,
            Formula::Linear => inputs,
        };
        let parameters = line.parameters(slopes + 1, warnings)?;
        Ok(Linear {
            slopes: parameters[..slopes].to_vec(),
            constant: parameters[slopes],
        })
    })?;
    // This range only scales the plots, and MATLAB may leave it as [0 0].
    let reach = sets
        .iter()
        .map(|set| set.definition.constant.abs())
        .fold(1.0, f64::max);
    Ok(Variable {
        name: entries.required("Name")?.name(),
        range: range(&entries, Some(-reach..=reach))?,
        sets,
    })
}

fn range(
    entries: &Entries<'_>,
    if_empty: Option<RangeInclusive<f64>>,
) -> Result<RangeInclusive<f64>, Remark> {
    let entry = entries.required("Range")?;
    let range = match *bracketed(entry, entry.value)? {
        [low, high] if low < high => Some(low..=high),
        [low, high] if low == high => if_empty,
        _ => None,
    };
    range.ok_or_else(|| {
        entry.remark("a Range is two numbers, the lower first: write it like [0 10]")
    })
}

/// The sets in the order of their numbers or, if those are amiss, of their lines, as the toolboxes take them.
fn sets<T>(
    entries: &Entries<'_>,
    warnings: &mut Vec<Remark>,
    define: impl Fn(&SetLine<'_>, &mut Vec<Remark>) -> Result<T, Remark>,
) -> Result<Vec<Set<T>>, Remark> {
    let mut lines = entries.sets();
    entries
        .required("NumMFs")?
        .check_count(lines.len(), MOST_SETS, "set")?;
    if (1..=lines.len()).all(|wanted| lines.iter().any(|&(number, _)| number == wanted)) {
        lines.sort_by_key(|&(number, _)| number);
    }
    let set = |(place, (number, entry)): (usize, (usize, Entry<'_>))| {
        if number != place {
            warnings.push(entry.remark(format!(
                "MF{number} stands where MF{place} should, so it is set {place}"
            )));
        }
        let line = SetLine::read(entry)?;
        Ok(Set {
            definition: define(&line, warnings)?,
            name: line.name,
        })
    };
    (1..).zip(lines).map(set).collect()
}

fn bracketed(entry: Entry<'_>, text: &str) -> Result<Vec<f64>, Remark> {
    let inner = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let inner = inner.ok_or_else(|| {
        entry.remark(format!(
            "'{}' is not a list: put the numbers between [ and ]",
            excerpt(text)
        ))
    })?;
    numbers(inner).map_err(|error| entry.remark(error))
}

/// The line that defines a set: `MF1='name':'kind',[numbers]`.
struct SetLine<'a> {
    entry: Entry<'a>,
    name: String,
    kind: String,
    numbers: Vec<f64>,
}

impl<'a> SetLine<'a> {
    /// Reads the line from the right, because a name may hold any sign.
    fn read(entry: Entry<'a>) -> Result<Self, Remark> {
        let malformed =
            || entry.remark("this is not a set: write it like MF1='low':'trimf',[0 2 8]");
        let (head, list) = entry
            .value
            .split_at(entry.value.rfind('[').ok_or_else(malformed)?);
        let (name, kind) = head.rsplit_once(':').ok_or_else(malformed)?;
        let kind = kind.trim_matches(|sign: char| {
            sign.is_whitespace() || QUOTES.contains(&sign) || matches!(sign, ',' | ']')
        });
        Ok(Self {
            entry,
            name: unquoted(name),
            kind: kind.to_ascii_lowercase(),
            numbers: bracketed(entry, list)?,
        })
    }

    fn parameters(&self, wanted: usize, warnings: &mut Vec<Remark>) -> Result<&[f64], Remark> {
        let mismatch = format!(
            "{} takes {}, not {}",
            self.kind,
            counted(wanted as u64, "number"),
            self.numbers.len()
        );
        if self.numbers.len() > wanted {
            warnings.push(
                self.entry
                    .remark(format!("{mismatch}: the rest are ignored")),
            );
        }
        self.numbers
            .get(..wanted)
            .ok_or_else(|| self.entry.remark(format!("{mismatch}: add the rest")))
    }
}
