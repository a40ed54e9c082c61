//! `upcard sessions export`: prints a session's decisions. It streams them, so a long history takes
//! no more memory than a short one.

use std::io::{self, BufWriter, Write};

use crate::cli::failure::{Failure, print_to_stderr};
use crate::cli::output::{Output, aligned_row, widen_to_fit};
use crate::storage::export::{Entry, Export, Format};
use crate::storage::{DamageReport, DataFolder, SessionName};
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

/// Every column is aligned left except the last, the cost.
const TEXT_COLUMNS: usize = HEADER.len() - 1;

/// Prints the decisions of the named session, or else of the one used last. If no name is given and
/// there are no sessions, it prints an empty history.
pub fn export(
    data_folder: &DataFolder,
    name: Option<SessionName>,
    output: &Output,
) -> Result<(), Failure> {
    let name = match name {
        Some(name) => Some(name),
        None if data_folder.list()?.is_empty() => None,
        None => Some(data_folder.current()?),
    };
    let decisions = Decisions { data_folder, name };

    let damage = if output.json {
        print_in_format(&decisions, Format::Json)?
    } else if output.csv {
        print_in_format(&decisions, Format::Csv)?
    } else {
        print_table(&decisions)?
    };

    if !damage.problems.is_empty() {
        let problems = damage.problems.join(" ");
        print_to_stderr(format!(
            "{problems} `upcard sessions repair` repairs the session."
        ));
    }
    Ok(())
}

/// The decisions of a session, which are read from disk each time they are visited.
struct Decisions<'a> {
    data_folder: &'a DataFolder,
    /// With no session, there are no decisions.
    name: Option<SessionName>,
}

impl Decisions<'_> {
    /// Calls `visit` on each decision, and returns any damage that was found on the way.
    fn visit_each(
        &self,
        mut visit: impl FnMut(&Decision) -> io::Result<()>,
    ) -> Result<DamageReport, Failure> {
        let Some(name) = &self.name else {
            return Ok(DamageReport::default());
        };
        self.data_folder
            .for_each_decision(name, |decision| visit(decision).map_err(Failure::Output))
    }
}

fn print_in_format(decisions: &Decisions<'_>, format: Format) -> Result<DamageReport, Failure> {
    let mut export = Export::new(format, io::stdout().lock());
    let damage = decisions.visit_each(|decision| export.add(decision))?;
    export.finish()?;
    Ok(damage)
}

/// Prints an aligned table. The history is read twice, the first time to measure the columns.
fn print_table(decisions: &Decisions<'_>) -> Result<DamageReport, Failure> {
    let mut widths = HEADER.map(str::len);
    let mut is_empty = true;
    decisions.visit_each(|decision| {
        is_empty = false;
        widen_to_fit(&mut widths, &cells(decision));
        Ok(())
    })?;

    let mut out = BufWriter::new(io::stdout().lock());
    if is_empty {
        writeln!(out, "No decisions yet.")?;
    } else {
        let header = aligned_row(&HEADER.map(String::from), &widths, TEXT_COLUMNS);
        writeln!(out, "{header}")?;
    }

    let damage = decisions.visit_each(|decision| {
        let line = aligned_row(&cells(decision), &widths, TEXT_COLUMNS);
        writeln!(out, "{line}")
    })?;
    out.flush()?;
    Ok(damage)
}

/// Returns a decision's cells, in the order of [`HEADER`].
fn cells(decision: &Decision) -> [String; HEADER.len()] {
    let entry = Entry::from(decision);
    let verdict = if entry.right { "right" } else { "wrong" };
    let cost = match entry.cost {
        Some(cost) if cost > 0.0 => small_amount(cost),
        _ => String::new(),
    };

    [
        entry.time.strftime("%F %T").to_string(),
        entry.game.into(),
        entry.situation,
        entry.chosen,
        entry.best,
        verdict.into(),
        cost,
    ]
}
