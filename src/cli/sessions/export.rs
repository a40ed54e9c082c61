//! `upcard sessions export`. It streams, so a history of any length takes no more memory than a short one.

use std::io::{self, BufWriter, Write};

use unicode_width::UnicodeWidthStr;

use crate::cli::failure::{Failure, note};
use crate::cli::output::{Output, aligned_row};
use crate::storage::export::{Entry, Export, Format};
use crate::storage::{DataFolder, Findings, SessionName};
use crate::text::small_amount;
use crate::training::Decision;

const HEADER: [&str; 7] = [
    "Time (UTC)",
    "Game",
    "Situation",
    "Chosen",
    "Advised",
    "Verdict",
    "Cost",
];

/// Something to do with each decision.
type Visit<'a> = &'a mut dyn FnMut(&Decision) -> io::Result<()>;

pub fn export(
    library: &DataFolder,
    name: Option<SessionName>,
    output: &Output,
) -> Result<(), Failure> {
    let name = match name {
        None if library.list()?.is_empty() => None,
        name => Some(name.map_or_else(|| library.current(), Ok)?),
    };
    let each_decision = |visit: Visit<'_>| match &name {
        Some(name) => library.each_decision(name, |decision| Ok::<_, Failure>(visit(decision)?)),
        None => Ok(Findings::default()),
    };
    let findings = if output.json || output.csv {
        let format = if output.json {
            Format::Json
        } else {
            Format::Csv
        };
        let mut export = Export::new(format, io::stdout().lock());
        let findings = each_decision(&mut |decision| export.add(decision))?;
        export.finish().map(|()| findings)?
    } else {
        as_text(each_decision)?
    };
    if !findings.problems.is_empty() {
        note(format!(
            "{} `upcard sessions repair` mends the session.",
            findings.problems.join(" ")
        ));
    }
    Ok(())
}

/// Prints a table. The history is read twice, first for the widths of the columns.
fn as_text(
    each_decision: impl Fn(Visit<'_>) -> Result<Findings, Failure>,
) -> Result<Findings, Failure> {
    let (mut widths, mut is_empty) = (HEADER.map(str::len), true);
    each_decision(&mut |decision| {
        is_empty = false;
        widths
            .iter_mut()
            .zip(cells(decision))
            .for_each(|(width, cell)| *width = cell.width().max(*width));
        Ok(())
    })?;
    let mut out = BufWriter::new(io::stdout().lock());
    let line = |cells: [String; 7]| aligned_row(&cells, &widths, 6);
    writeln!(
        out,
        "{}",
        if is_empty {
            "No decisions yet.".into()
        } else {
            line(HEADER.map(String::from))
        }
    )?;
    let findings = each_decision(&mut |decision| writeln!(out, "{}", line(cells(decision))))?;
    Ok(out.flush().map(|()| findings)?)
}

fn cells(decision: &Decision) -> [String; 7] {
    let Entry {
        time,
        game,
        situation,
        chosen,
        best,
        right,
        cost,
        ..
    } = decision.into();
    let cost = cost
        .filter(|&cost| cost > 0.0)
        .map(small_amount)
        .unwrap_or_default();
    let verdict = if right { "right" } else { "wrong" };
    [
        time.strftime("%F %T").to_string(),
        game.into(),
        situation,
        chosen,
        best,
        verdict.into(),
        cost,
    ]
}
