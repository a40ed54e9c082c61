//! Decides which background jobs the app needs, and handles their results.

use super::App;
use crate::storage::{DamageReport, ImportRequest, StorageError};
use crate::text::counted;
use crate::training::blackjack::Standard;
use crate::training::coach::PlayerRecord;
use crate::training::poker::ImportSummary;
use crate::tui::dialogs::RepairOffer;
use crate::tui::jobs::{
    Advise, Edge, ExportHistory, Exported, FinishedJob, GradeBatch, ImportStep, Job, JobKind,
    LoadedRecord, ReadHistory, SolveChart,
};
use crate::tui::notice::Notice;
use crate::tui::task::Task;

/// The most moves that may wait to be graded, and the most bets that may wait to be valued. Only a
/// script presses keys fast enough to get this far ahead of the workers.
const MAX_BACKLOG: usize = 16;

impl App {
    /// Returns the jobs that are in use and have no result yet, the most urgent first.
    pub fn wanted_jobs(&self) -> Vec<Job> {
        let mut jobs = self.jobs_in_use();
        jobs.retain(|job| !self.cx.results.has(job));
        // An import waits while the disk fails, or the save would grow without limit.
        if self.save_error.is_some() {
            jobs.retain(|job| job.downcast::<GradeBatch>().is_none());
        }
        jobs
    }

    /// Returns a job that must run before the next key is handled. Grading moves and valuing bets
    /// cannot be skipped, so this keeps their queues from growing without limit.
    pub fn overdue_job(&self) -> Option<Job> {
        let blackjack = &self.cx.session().blackjack;

        if blackjack.ungraded.len() > MAX_BACKLOG {
            self.move_grading_job()
        } else if blackjack.ledger.pending_bets.len() > MAX_BACKLOG {
            self.bet_valuing_job()
        } else {
            None
        }
    }

    /// Returns every job whose result is on screen or awaited. Grading and solving go on whichever
    /// screen is shown. Of two jobs of one type, the earlier in the list runs first.
    fn jobs_in_use(&self) -> Vec<Job> {
        let cx = &self.cx;
        let session = cx.session();
        let mut jobs = Vec::new();

        if let Some(job) = self.move_grading_job() {
            jobs.push(job);
        }
        if let Some(dialog) = &self.dialog {
            jobs.extend(dialog.jobs(cx));
        }
        if session.settings.standard == Standard::Counting {
            jobs.push(cx.indices_job(session.blackjack.rules_in_play()));
        }
        jobs.extend(self.tabs.current().pane.jobs(cx));
        if let Some(job) = self.bet_valuing_job() {
            jobs.push(job);
        }
        jobs.push(SolveChart::basic(session.blackjack.chosen_rules()).into());

        if cx.practice.player_record().is_none() {
            jobs.push(self.history_job.clone().into());
        }
        jobs.extend_from_slice(&self.file_jobs);

        jobs.extend(self.poker_solving_jobs());
        if let Some(batch) = cx
            .imports
            .next_job(&cx.data_folder, &cx.session_name, cx.now.date)
        {
            jobs.push(batch.into());
        }
        jobs
    }

    /// Returns the job that grades the oldest ungraded blackjack move.
    fn move_grading_job(&self) -> Option<Job> {
        let attempt = self.cx.session().blackjack.ungraded.front()?;
        Some(Advise(attempt.question.position).into())
    }

    /// Returns the job that finds the edge for the oldest bet whose EV is not yet known.
    fn bet_valuing_job(&self) -> Option<Job> {
        let pending = self.cx.session().blackjack.ledger.pending_bets.front()?;
        Some(Edge(pending.rules, pending.shoe).into())
    }

    /// Returns the solves for this quiz question and the next, and for the chip-EV
    /// version of a tournament.
    fn poker_solving_jobs(&self) -> Vec<Job> {
        let session = self.cx.session();
        let [game, next_game] = session.games_ahead();

        let mut jobs = self.cx.poker_strategy_jobs(session.poker.quiz.spot());
        if next_game != game {
            jobs.push(self.cx.solve_job(next_game));
        }
        if let Some(in_chips) = game.without_icm() {
            jobs.push(self.cx.solve_job(in_chips));
        }
        jobs
    }

    /// Handles a job's result, or drops it if the job is no longer in use.
    pub(super) fn handle_finished_job(&mut self, finished: FinishedJob) {
        let in_use = self.jobs_in_use();
        if !in_use.contains(&finished.job) {
            return;
        }

        if let Some((_, result)) = finished.downcast::<ReadHistory>() {
            self.handle_history(result);
        } else if let Some((_, result)) = finished.downcast::<GradeBatch>() {
            self.handle_import_step(result);
        } else if let Some((_, result)) = finished.downcast::<ExportHistory>() {
            self.file_jobs.retain(|job| *job != finished.job);
            self.notice = Some(export_notice(result));
        } else {
            let requests = self.tabs.current_mut().pane.receive(&finished, &self.cx);
            self.handle_requests(requests);
            self.pass_to_dialog(&finished);
        }

        if matches!(finished.job.kind(), JobKind::Quick | JobKind::Slow) {
            self.cx.results.keep(finished, &in_use);
        }
    }

    /// Passes a job's result to the open dialog, if there is one.
    pub fn pass_to_dialog(&mut self, finished: &FinishedJob) {
        if let Some(dialog) = &mut self.dialog {
            let requests = dialog.receive(finished, &self.cx);
            self.handle_requests(requests);
        }
    }

    fn handle_import_step(&mut self, result: &Result<ImportStep, StorageError>) {
        match result {
            Ok(ImportStep::Graded {
                decisions,
                progress,
            }) => {
                self.cx.practice.add_imported(decisions.clone());
                self.cx.imports.finish_batch(*progress);
            }
            Ok(ImportStep::Finished(summary)) => self.finish_import(summary),
            Err(error) => {
                self.cx.imports.finish_import();
                self.notice = Some(Notice::error(error));
                // Some earlier grades may have been replaced before the error.
                self.tasks.push(Task::RebuildRecord);
            }
        }
    }

    fn finish_import(&mut self, summary: &ImportSummary) {
        let was_asked_for = self.cx.imports.finish_import();
        if was_asked_for || summary.has_changes() {
            self.notice = Some(Notice::info(summary.describe().join(" ")));
            self.cx.imports.last_summary = Some(summary.clone());
        }
        if summary.replaces_grades() {
            self.tasks.push(Task::RebuildRecord);
        }
    }

    /// Gives the coach the player's record, or an empty one if the history could not be read.
    fn handle_history(&mut self, result: &Result<LoadedRecord, StorageError>) {
        match result {
            Ok(loaded) => {
                self.cx.practice.set_player_record(loaded.record.clone());
                let imports = &mut self.cx.imports;
                let has_imported = imports.progress().is_some() || imports.last_summary.is_some();
                if loaded.record.real_hands.has_outdated_grades && !has_imported {
                    imports.add_automatic(ImportRequest::default());
                }
                if let Some(damage) = &loaded.damage {
                    self.report_damage(damage);
                }
            }
            Err(error) => {
                self.cx.practice.set_player_record(PlayerRecord::default());
                let text = format!("The coach could not read your history: {error}.");
                self.notice = Some(Notice::error(text));
            }
        }
    }

    /// Offers a repair, or only mentions the damage if the offer would replace another dialog.
    fn report_damage(&mut self, damage: &DamageReport) {
        if self.dialog.is_some() {
            self.notice = Some(Notice::error(
                "Part of your history is damaged. The next start offers to repair it.",
            ));
        } else {
            let session_name = self.cx.session_name.clone();
            self.open_dialog(RepairOffer::new(session_name, damage.clone()));
        }
    }
}

fn export_notice(result: &Result<Exported, StorageError>) -> Notice {
    let exported = match result {
        Ok(exported) => exported,
        Err(error) => return Notice::error(error),
    };

    let path = exported.path.display();
    if exported.damaged_lines == 0 {
        Notice::info(format!("Exported to {path}"))
    } else {
        let lines = counted(exported.damaged_lines as u64, "damaged line");
        Notice::error(format!("Exported to {path}, without {lines}."))
    }
}
