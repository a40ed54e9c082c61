//! The `[InputN]` and `[OutputN]` sections.

use super::sections::{Entry, QUOTES, Section, unquoted};
use super::{MOST_SETS, Remark, numbers};
use crate::fuzzy::shape::Kind;
use crate::fuzzy::system::{Linear, Set};
use crate::fuzzy::{Shape, Variable};
use crate::setting::keywords;
use crate::text::{counted, excerpt};

keywords!(Formula as "a Sugeno output's kind" { Constant = "constant", Linear = "linear" });

pub fn fuzzy(section: &Section<'_>, warnings: &mut Vec<Remark>) -> Result<Variable, Remark> {
    variable(section, |line| {
        let kind: Kind = line.kind.parse().map_err(|error| line.entry.remark(error))?;
        Shape::new(kind, line.parameters(kind.parameters(), warnings)?).map_err(|error| line.entry.remark(error))
    })
}

pub fn linear(section: &Section<'_>, inputs: usize, warnings: &mut Vec<Remark>) -> Result<Variable<Linear>, Remark> {
    variable(section, |line| {
        let slopes = match line.kind.parse().map_err(|error| line.entry.remark(error))? {
            Formula::Constant => 0,
            Formula::Linear => inputs,
        };
        let parameters = line.parameters(slopes + 1, warnings)?;
        Ok(Linear { slopes: parameters[..slopes].to_vec(), constant: parameters[slopes] })
    })
}

fn variable<T>(
    section: &Section<'_>,
    mut define: impl FnMut(&SetLine<'_>) -> Result<T, Remark>,
) -> Result<Variable<T>, Remark> {
    let entries = section.entries()?;
    let set_number = |key: &str| key.to_ascii_lowercase().strip_prefix("mf")?.trim().parse::<usize>().ok();
    let is_known = |key: &str| {
        set_number(key).is_some() || ["Name", "Range", "NumMFs"].iter().any(|known| known.eq_ignore_ascii_case(key))
    };
    entries.refuse_unknown(is_known, &["Name", "Range", "NumMFs", "MF1, MF2 and so on"])?;

    let range = entries.required("Range")?;
    let range = match *bracketed(range, range.value)? {
        [low, high] if low < high => low..=high,
        _ => return Err(range.remark("a Range is two numbers, the lower first: write it like [0 10]")),
    };

    let mut lines: Vec<(usize, Entry<'_>)> =
        entries.all.iter().filter_map(|&entry| Some((set_number(entry.key)?, entry))).collect();
    entries.required("NumMFs")?.check_count(lines.len(), MOST_SETS, "set")?;
    lines.sort_by_key(|&(number, _)| number);
    let set = |(expected, (number, entry)): (usize, (usize, Entry<'_>))| {
        if number != expected {
            return Err(entry
                .remark(format!("MF{number} stands where MF{expected} should: number the sets from 1 without gaps")));
        }
        let line = SetLine::read(entry)?;
        Ok(Set { definition: define(&line)?, name: line.name })
    };
    let sets = (1..).zip(lines).map(set).collect::<Result<_, _>>()?;
    Ok(Variable { name: entries.required("Name")?.name(), range, sets })
}

fn bracketed(entry: Entry<'_>, text: &str) -> Result<Vec<f64>, Remark> {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let inner = inner
        .ok_or_else(|| entry.remark(format!("'{}' is not a list: put the numbers between [ and ]", excerpt(text))))?;
    numbers(inner).map_err(|error| entry.remark(error))
}

/// `MF1='name':'kind',[numbers]`.
struct SetLine<'a> {
    entry: Entry<'a>,
    name: String,
    kind: String,
    numbers: Vec<f64>,
}

impl<'a> SetLine<'a> {
    /// Read from the right, because a name may hold any sign.
    fn read(entry: Entry<'a>) -> Result<Self, Remark> {
        let malformed = || entry.remark("this is not a set: write it like MF1='low':'trimf',[0 2 8]");
        let (head, list) = entry.value.split_at(entry.value.rfind('[').ok_or_else(malformed)?);
        let (name, kind) = head.rsplit_once(':').ok_or_else(malformed)?;
        let kind =
            kind.trim_matches(|sign: char| sign.is_whitespace() || QUOTES.contains(&sign) || matches!(sign, ',' | ']'));
        Ok(Self { entry, name: unquoted(name), kind: kind.to_ascii_lowercase(), numbers: bracketed(entry, list)? })
    }

    fn parameters(&self, wanted: usize, warnings: &mut Vec<Remark>) -> Result<&[f64], Remark> {
        let mismatch = format!("{} takes {}, not {}", self.kind, counted(wanted as u64, "number"), self.numbers.len());
        if self.numbers.len() > wanted {
            warnings.push(self.entry.remark(format!("{mismatch}: the rest are ignored")));
        }
        self.numbers.get(..wanted).ok_or_else(|| self.entry.remark(format!("{mismatch}: add the rest")))
    }
}
