//! Reads `.fis` files, the format of MATLAB's and Octave's fuzzy toolboxes.

mod rules;
mod sections;
#[cfg(test)]
mod tests;
mod variables;

use std::fmt;

use self::sections::{Entry, Section, Title};
use super::operators::{Both, Either};
use super::{Output, System};
use crate::setting::keywords;

const MOST_VARIABLES: usize = 64;
const MOST_SETS: usize = 1000;
const MOST_RULES: usize = 10_000;

/// Something wrong or odd in a file, with its line and the mend.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Remark {
    pub line: usize,
    pub message: String,
}

impl Remark {
    fn new(line: usize, message: impl fmt::Display) -> Self {
        Self { line, message: message.to_string() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub system: System,
    /// What was odd, but could be read.
    pub warnings: Vec<Remark>,
}

keywords!(Kind as "Type" { Mamdani = "mamdani", Sugeno = "sugeno" });

const SYSTEM_KEYS: [&str; 11] = [
    "Name",
    "Type",
    "Version",
    "NumInputs",
    "NumOutputs",
    "NumRules",
    "AndMethod",
    "OrMethod",
    "ImpMethod",
    "AggMethod",
    "DefuzzMethod",
];

pub fn read(text: &str) -> Result<Reading, Remark> {
    let sections = sections::split(text)?;
    let find = |title| sections.iter().find(|section| section.title == title);
    let head =
        find(Title::System).ok_or_else(|| Remark::new(1, "there is no [System] section: start the file with one"))?;
    let keys = head.entries()?;
    keys.refuse_unknown(|key| SYSTEM_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)), &SYSTEM_KEYS)?;
    let mut warnings = Vec::new();

    let inputs = numbered(&sections, keys.required("NumInputs")?, Title::Input)?;
    let inputs = inputs.iter().map(|input| variables::fuzzy(input, &mut warnings)).collect::<Result<Vec<_>, _>>()?;
    let (kind, method) = (keys.required("Type")?.parse()?, keys.required("DefuzzMethod")?);
    let output = |section| match kind {
        Kind::Mamdani => Ok(Output::Mamdani(variables::fuzzy(section, &mut warnings)?, method.parse()?)),
        Kind::Sugeno => Ok(Output::Sugeno(variables::linear(section, inputs.len(), &mut warnings)?, method.parse()?)),
    };
    let outputs = numbered(&sections, keys.required("NumOutputs")?, Title::Output)?;
    let outputs = outputs.into_iter().map(output).collect::<Result<Vec<_>, Remark>>()?;

    let lines = find(Title::Rules).map_or(&[][..], |section| &section.lines);
    keys.required("NumRules")?.check_count(lines.len(), MOST_RULES, "rule")?;
    let rules = lines.iter().map(|line| rules::read(line, &inputs, &outputs)).collect::<Result<_, _>>()?;

    let system = System {
        name: keys.optional("Name").map(Entry::name).unwrap_or_default(),
        and: keys.parse_or("AndMethod", Both::Min)?,
        or: keys.parse_or("OrMethod", Either::Max)?,
        implication: keys.parse_or("ImpMethod", Both::Min)?,
        aggregation: keys.parse_or("AggMethod", Either::Max)?,
        inputs,
        outputs,
        rules,
    };
    Ok(Reading { system, warnings })
}

/// The input or output sections in order, checked against the count that the file declares.
fn numbered<'a>(
    sections: &'a [Section<'a>],
    declared: Entry<'_>,
    title: fn(usize) -> Title,
) -> Result<Vec<&'a Section<'a>>, Remark> {
    let count = declared.count(MOST_VARIABLES)?;
    if count == 0 {
        return Err(declared.remark(format!("{} is 0: a system needs at least one", declared.key)));
    }
    let is_spare = |section: &&Section<'_>| {
        section.title.number().is_some_and(|number| section.title == title(number) && number > count)
    };
    if let Some(spare) = sections.iter().find(is_spare) {
        let message =
            format!("{} is {count}, but here is {}: raise the count or remove the section", declared.key, spare.title);
        return Err(Remark::new(spare.line, message));
    }
    let find = |number| {
        let missing =
            || format!("{} is {count}, but there is no {}: add it or lower the count", declared.key, title(number));
        sections.iter().find(|section| section.title == title(number)).ok_or_else(|| declared.remark(missing()))
    };
    (1..=count).map(find).collect()
}

/// Numbers with spaces, tabs, commas or semicolons between them.
pub fn numbers(text: &str) -> Result<Vec<f64>, String> {
    let words =
        text.split(|sign: char| sign.is_whitespace() || matches!(sign, ',' | ';')).filter(|word| !word.is_empty());
    let number = |word: &str| match word.replace('−', "-").parse::<f64>() {
        Ok(number) if number.abs() <= super::LARGEST_NUMBER => Ok(number),
        Ok(_) => Err(format!(
            "'{}' is out of range: use a number of at most {:e} in size",
            crate::text::excerpt(word),
            super::LARGEST_NUMBER
        )),
        Err(_) => Err(format!("'{}' is not a number: write one like 2.5 or -3", crate::text::excerpt(word))),
    };
    words.map(number).collect()
}
