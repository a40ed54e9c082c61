//! Reads `.fis` files, the format of MATLAB's and Octave's fuzzy toolboxes.

mod diagnostic;
mod dialect;
mod entries;
mod numbers;
mod rules;
mod sections;
#[cfg(test)]
mod tests;
mod variables;

use super::operators::{TConorm, TNorm};
use super::system::Rule;
use super::{Output, System, Variable};
use crate::setting::keywords;
use crate::sorting::SharedSort;
pub use diagnostic::Diagnostic;
use entries::{Entries, Entry};
pub use numbers::parse_numbers;
use sections::{MAX_RULES, MAX_VARIABLES, Section, Title};

#[derive(Debug, Clone, PartialEq)]
pub struct ParsedSystem {
    pub system: System,
    /// Oddities that did not stop the file from being read, in the order of their lines.
    pub warnings: Vec<Diagnostic>,
}

keywords! {
    SystemKind as "Type" {
        Mamdani = "mamdani",
        Sugeno = "sugeno",
    }
}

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

/// Reads the text of a `.fis` file, and stops at the first error.
pub fn read(text: &str) -> Result<ParsedSystem, Diagnostic> {
    let sections = sections::split(text)?;
    let Some(system_section) = sections::find(&sections, Title::System) else {
        return Err(Diagnostic::new(
            1,
            "there is no [System] section: start the file with one",
        ));
    };

    let mut warnings = Vec::new();
    let settings = Entries::read(system_section, &SYSTEM_KEYS, &mut warnings)?;
    reject_type_2(&settings)?;

    let inputs = read_inputs(&sections, &settings, &mut warnings)?;
    let kind: SystemKind = settings.required("Type")?.parse()?;
    let outputs = read_outputs(&sections, &settings, kind, inputs.len(), &mut warnings)?;
    let rules = read_rules(&sections, &settings, &inputs, &outputs)?;

    let mut system = System {
        name: settings
            .optional("Name")
            .map(Entry::text)
            .unwrap_or_default(),
        and: settings.parse_or("AndMethod", TNorm::Min)?,
        or: settings.parse_or("OrMethod", TConorm::Max)?,
        implication: settings.parse_or("ImpMethod", TNorm::Min)?,
        aggregation: settings.parse_or("AggMethod", TConorm::Max)?,
        inputs,
        outputs,
        rules,
    };
    if kind == SystemKind::Sugeno {
        system.aggregation = dialect::sugeno_aggregation(&system, &settings, text, &mut warnings);
    }

    warnings.order_by_key(|warning| warning.line);
    Ok(ParsedSystem { system, warnings })
}

/// Rejects a type-2 system, which would pass for a type-1 system if its own keys were ignored.
fn reject_type_2(settings: &Entries<'_>) -> Result<(), Diagnostic> {
    const MESSAGE: &str =
        "type-2 systems are not supported: save it as type-1, with MATLAB's convertToType1";

    if let Some(entry) = settings.optional("TypeReductionMethod") {
        return Err(entry.diagnostic(MESSAGE));
    }
    if let Some(entry) = settings.optional("Type")
        && entry.value.contains('2')
    {
        return Err(entry.diagnostic(MESSAGE));
    }
    Ok(())
}

fn read_inputs(
    sections: &[Section<'_>],
    settings: &Entries<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Variable>, Diagnostic> {
    let count_entry = settings.required("NumInputs")?;
    numbered_sections(sections, count_entry, Title::Input)?
        .into_iter()
        .map(|section| variables::read_fuzzy(section, warnings))
        .collect()
}

fn read_outputs(
    sections: &[Section<'_>],
    settings: &Entries<'_>,
    kind: SystemKind,
    input_count: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Output>, Diagnostic> {
    let method = settings.required("DefuzzMethod")?;
    let count_entry = settings.required("NumOutputs")?;

    let mut outputs = Vec::new();
    for section in numbered_sections(sections, count_entry, Title::Output)? {
        let output = match kind {
            SystemKind::Mamdani => {
                let variable = variables::read_fuzzy(section, warnings)?;
                Output::Mamdani(variable, method.parse()?)
            }
            SystemKind::Sugeno => {
                let variable = variables::read_sugeno_output(section, input_count, warnings)?;
                Output::Sugeno(variable, method.parse()?)
            }
        };
        outputs.push(output);
    }
    Ok(outputs)
}

fn read_rules(
    sections: &[Section<'_>],
    settings: &Entries<'_>,
    inputs: &[Variable],
    outputs: &[Output],
) -> Result<Vec<Rule>, Diagnostic> {
    let lines = match sections::find(sections, Title::Rules) {
        Some(section) => section.lines.as_slice(),
        None => &[],
    };
    settings
        .required("NumRules")?
        .check_count(lines.len(), MAX_RULES, "rule")?;

    let mut rules = Vec::with_capacity(lines.len());
    for line in lines {
        let rule = rules::parse(line.text, inputs, outputs)
            .map_err(|message| Diagnostic::new(line.number, message))?;
        rules.push(rule);
    }
    Ok(rules)
}

/// The input or output sections in order. Fails unless they are numbered from 1 up to the count
/// that `count_entry` declares.
fn numbered_sections<'a>(
    sections: &'a [Section<'a>],
    count_entry: Entry<'_>,
    title_of: fn(usize) -> Title,
) -> Result<Vec<&'a Section<'a>>, Diagnostic> {
    let key = count_entry.key;
    let count = count_entry.count(MAX_VARIABLES)?;
    if count == 0 {
        return Err(count_entry.diagnostic(format!("{key} is 0: a system needs at least one")));
    }

    for section in sections {
        let title = section.title;
        if let Some(number) = title.number()
            && title == title_of(number)
            && number > count
        {
            let message = format!(
                "{key} is {count}, but here is {title}: raise the count or remove the section"
            );
            return Err(Diagnostic::new(section.line, message));
        }
    }

    let mut numbered = Vec::new();
    for title in (1..=count).map(title_of) {
        let Some(section) = sections::find(sections, title) else {
            return Err(count_entry.diagnostic(format!(
                "{key} is {count}, but there is no {title}: add it or lower the count"
            )));
        };
        numbered.push(section);
    }
    Ok(numbered)
}
