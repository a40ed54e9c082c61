//! `upcard histories import`: grades the player's real hands, and adds them to a session.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::read::warn_of_unread_files;
use super::statistics::Statistics;
use crate::blackjack::Rules;
use crate::cli::common::CommonFlags;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::cli::progress::Progress;
use crate::random::Seed;
use crate::storage::{DataFolder, HistoryFiles, ImportRequest, SessionName};
use crate::training::Session;
use crate::training::coach::HandFilter;
use crate::training::poker::ImportSummary;

pub fn run(
    request: &ImportRequest,
    data_folder: &DataFolder,
    name: &SessionName,
    common: &CommonFlags,
    output: &Output,
) -> Result<(), Failure> {
    // The files are looked for first, so that a wrong path does not leave a new session behind.
    HistoryFiles::find(&request.paths, None)?;

    let summary = import(request, data_folder, name, common)?;
    if output.csv {
        warn_of_unread_files(&summary.unread_files);
    }
    let statistics = Statistics::read(data_folder, name, HandFilter::default())?;
    output.print(&ImportReport {
        summary,
        statistics,
    })
}

/// Grades the hands, and saves the session after each batch.
fn import(
    request: &ImportRequest,
    data_folder: &DataFolder,
    name: &SessionName,
    common: &CommonFlags,
) -> Result<ImportSummary, Failure> {
    let (mut store, session) = data_folder.open(name)?;
    let mut session = session.unwrap_or_else(|| {
        let seed = common.seed().unwrap_or_else(Seed::fresh);
        Session::new(Rules::default(), seed)
    });
    store.save(&session)?;

    let progress = Progress::new("Grading");
    let mut importer = data_folder.begin_import(name, request)?;
    while let Some(decisions) = data_folder.import_batch(name, &mut importer, Timestamp::now())? {
        session.unrecorded = decisions;
        store.save(&session)?;
        progress.set_fraction(importer.progress());
    }

    session.unrecorded.clear();
    store.save(&session)?;
    Ok(importer.summary().clone())
}

struct ImportReport {
    summary: ImportSummary,
    /// The statistics of the whole session, earlier imports included.
    statistics: Statistics,
}

impl Report for ImportReport {
    fn text(&self) -> Vec<String> {
        let unread_files = self
            .summary
            .unread_files
            .iter()
            .map(|unread| format!("{}: {}.", unread.file, unread.why))
            .collect();
        paragraphs(vec![
            self.summary.describe(),
            unread_files,
            self.statistics.text(),
        ])
    }

    fn json(&self) -> Value {
        let summary = &self.summary;
        let games: Vec<Value> = summary
            .tables
            .iter()
            .map(|(game, decisions)| json!({ "game": game, "decisions": decisions }))
            .collect();

        let mut report = json!({
            "read": summary.read,
            "new": summary.new,
            "graded": summary.graded,
            "regraded": summary.regraded,
            "withdrawn": summary.withdrawn,
            "unread": summary.unread_files,
            "skipped": summary.skipped,
            "ungraded": summary.ungraded,
            "games": games,
        });
        if let (Some(report), Value::Object(statistics)) =
            (report.as_object_mut(), self.statistics.json())
        {
            report.extend(statistics);
        }
        report
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["read", "new", "graded"]);
        rows.push([self.summary.read, self.summary.new, self.summary.graded]);
        rows
    }
}
