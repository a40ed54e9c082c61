//! Reads `.fis` files, the format of MATLAB's and Octave's fuzzy toolboxes.

mod dialect;
mod numbers;
mod remark;
mod rules;
mod sections;
#[cfg(test)]
mod tests;
mod variables;

use super::operators::{Both, Either};
use super::{Output, System};
use crate::setting::keywords;
pub use numbers::numbers;
pub use remark::Remark;
use sections::{Entries, Entry, MOST_RULES, MOST_VARIABLES, Section, Title};

#[derive(Debug, Clone, PartialEq)]
pub struct ParsedSystem {
    pub system: System,
    /// The oddities that did not stop the reading.
    pub warnings: Vec<Remark>,
}

keywords!(Kind as "Type" { Mamdani = "mamdani", Sugeno = "sugeno" });

const SYSTEM_KEYS: [&str; 12] = [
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
    "DisableStructuralChecks",
];

pub fn read(text: &str) -> Result<ParsedSystem, Remark> {
    let sections = sections::split(text)?;
    let find = |title| sections.iter().find(|section| section.title == title);
    let head = find(Title::System)
        .ok_or_else(|| Remark::new(1, "there is no [System] section: start the file with one"))?;
    let mut warnings = Vec::new();
    let keys = head.entries(&SYSTEM_KEYS, &mut warnings)?;
    refuse_type_2(&keys)?;

    let inputs = numbered(&sections, keys.required("NumInputs")?, Title::Input)?;
    let inputs = inputs
        .iter()
        .map(|input| variables::fuzzy(input, &mut warnings))
        .collect::<Result<Vec<_>, _>>()?;
    let (kind, method) = (
        keys.required("Type")?.parse()?,
        keys.required("DefuzzMethod")?,
    );
    let output = |section| match kind {
        Kind::Mamdani => Ok(Output::Mamdani(
            variables::fuzzy(section, &mut warnings)?,
            method.parse()?,
        )),
        Kind::Sugeno => Ok(Output::Sugeno(
            variables::linear(section, inputs.len(), &mut warnings)?,
            method.parse()?,
        )),
    };
    let outputs = numbered(&sections, keys.required("NumOutputs")?, Title::Output)?;
    let outputs = outputs
        .into_iter()
        .map(output)
        .collect::<Result<Vec<_>, Remark>>()?;

    let lines = find(Title::Rules).map_or(&[][..], |section| &section.lines);
    keys.required("NumRules")?
        .check_count(lines.len(), MOST_RULES, "rule")?;
    let rules = lines
        .iter()
        .map(|line| rules::read(line, &inputs, &outputs))
        .collect::<Result<_, _>>()?;

    let mut system = System {
        name: keys.optional("Name").map(Entry::name).unwrap_or_default(),
        and: keys.parse_or("AndMethod", Both::Min)?,
        or: keys.parse_or("OrMethod", Either::Max)?,
        implication: keys.parse_or("ImpMethod", Both::Min)?,
        aggregation: keys.parse_or("AggMethod", Either::Max)?,
        inputs,
        outputs,
        rules,
    };
    if kind == Kind::Sugeno {
        system.aggregation = dialect::sugeno_aggregation(&system, &keys, text, &mut warnings);
    }
    warnings.sort_by_key(|warning| warning.line);
    Ok(ParsedSystem { system, warnings })
}

/// Refuses a type-2 system, which would pass for a type-1 one if its own keys were ignored.
fn refuse_type_2(keys: &Entries<'_>) -> Result<(), Remark> {
    let named = keys
        .optional("Type")
        .filter(|kind| kind.value.contains('2'));
    keys.optional("TypeReductionMethod")
        .or(named)
        .map_or(Ok(()), |entry| {
            Err(entry.remark(
                "type-2 systems are not supported: save it as type-1, with MATLAB's convertToType1",
            ))
        })
}

/// The input or output sections in order, checked against the count that the file declares.
fn numbered<'a>(
    sections: &'a [Section<'a>],
    declared: Entry<'_>,
    title: fn(usize) -> Title,
) -> Result<Vec<&'a Section<'a>>, Remark> {
    let count = declared.count(MOST_VARIABLES)?;
    if count == 0 {
        return Err(declared.remark(format!(
            "{} is 0: a system needs at least one",
            declared.key
        )));
    }
    let is_spare = |section: &&Section<'_>| {
        section
            .title
            .number()
            .is_some_and(|number| section.title == title(number) && number > count)
    };
    if let Some(spare) = sections.iter().find(is_spare) {
        let message = format!(
            "{} is {count}, but here is {}: raise the count or remove the section",
            declared.key, spare.title
        );
        return Err(Remark::new(spare.line, message));
    }
    let find = |number| {
        let missing = || {
            format!(
                "{} is {count}, but there is no {}: add it or lower the count",
                declared.key,
                title(number)
            )
        };
        sections
            .iter()
            .find(|section| section.title == title(number))
            .ok_or_else(|| declared.remark(missing()))
    };
    (1..=count).map(find).collect()
}
