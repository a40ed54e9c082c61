//! The jobs that the state wants done, and what becomes of their results.

use std::path::Path;

use super::App;
use crate::poker::Game;
use crate::storage::{Findings, StorageError};
use crate::text::counted;
use crate::training::blackjack::Standard;
use crate::training::coach::PlayerRecord;
use crate::training::poker::Import;
use crate::tui::dialogs::RepairOffer;
use crate::tui::jobs::{
    Advise, Edge, ExportHistory, Finished, Job, Kind, PlanImport, ReadHistory, SolveChart,
};
use crate::tui::notice::Notice;
use crate::tui::task::Task;

/// The most moves, or bets, that may wait for the workers.
/// Only a script presses keys fast enough to get this far ahead.
const LONGEST_BACKLOG: usize = 16;

impl App {
    /// Every job whose result is on screen or awaited. Grading and solving go on whatever is shown.
    fn jobs_in_use(&self) -> Vec<Job> {
        let (cx, session) = (&self.cx, self.cx.session());
        let indices = (session.settings.standard == Standard::Counting)
            .then(|| cx.indices_job(session.blackjack.rules_in_play()));
        (self.grading_job().into_iter())
            .chain(self.dialog.iter().flat_map(|dialog| dialog.jobs(cx)))
            .chain(indices)
            .chain(self.tabs.current().screen.jobs(cx))
            .chain(self.stake_job())
            .chain([SolveChart::basic(session.blackjack.chosen_rules()).into()])
            .chain(
                cx.practice
                    .record()
                    .is_none()
                    .then(|| self.history_job.clone().into()),
            )
            .chain(self.file_jobs.iter().cloned())
            .chain(
                self.game_to_grade()
                    .map(|game| cx.results.solve_equilibrium(game)),
            )
            .chain(session.games_ahead().map(|game| {
                cx.results
                    .solve(game, session.settings.quiz.format.opponents)
            }))
            .chain(
                session
                    .poker
                    .quiz
                    .game()
                    .in_chips()
                    .map(|game| cx.results.solve_equilibrium(game)),
            )
            .collect()
    }

    /// The game that the next of the player's real hands are graded in.
    pub(super) fn game_to_grade(&self) -> Option<Game> {
        self.cx.practice.grading_queue().next_game()
    }

    fn grading_job(&self) -> Option<Job> {
        self.cx
            .session()
            .blackjack
            .ungraded
            .front()
            .map(|attempt| Advise(attempt.question.position).into())
    }

    fn stake_job(&self) -> Option<Job> {
        self.cx
            .session()
            .blackjack
            .ledger
            .unvalued
            .front()
            .map(|stake| Edge(stake.rules, stake.shoe).into())
    }

    /// Work that cannot be dropped, and must be done before the next key so that it cannot pile up without end.
    pub fn overdue_job(&self) -> Option<Job> {
        let session = self.cx.session();
        let grade = self
            .grading_job()
            .filter(|_| session.blackjack.ungraded.len() > LONGEST_BACKLOG);
        grade.or_else(|| {
            self.stake_job()
                .filter(|_| session.blackjack.ledger.unvalued.len() > LONGEST_BACKLOG)
        })
    }

    pub fn wanted_jobs(&self) -> Vec<Job> {
        self.jobs_in_use()
            .into_iter()
            .filter(|job| !self.cx.results.has(job))
            .collect()
    }

    /// Takes a job's result, unless that is no longer wanted.
    pub(super) fn take_result(&mut self, finished: Finished) {
        let in_use = self.jobs_in_use();
        if !in_use.contains(&finished.job) {
            return;
        }
        if let Some((_, read)) = finished.of::<ReadHistory>() {
            self.take_history(read.as_ref());
        } else if let Some((PlanImport(_, name, _), planned)) = finished.of::<PlanImport>() {
            self.file_jobs.retain(|waiting| *waiting != finished.job);
            match planned {
                Ok(import) if *name == self.cx.session_name => self.begin_import(import.clone()),
                Ok(_) => self.notice = Some(Notice::import_stopped(name)),
                Err(problem) => self.notice = Some(Notice::problem(problem)),
            }
        } else if let Some((_, written)) = finished.of::<ExportHistory>() {
            self.file_jobs.retain(|waiting| *waiting != finished.job);
            self.notice = Some(
                written
                    .as_ref()
                    .map_or_else(Notice::problem, |(place, found)| exported(place, found)),
            );
        } else {
            let requests = self.tabs.current_mut().screen.receive(&finished, &self.cx);
            self.carry_out(requests);
            self.tell_dialog(&finished);
        }
        if matches!(finished.job.kind(), Kind::Quick | Kind::Slow) {
            self.cx.results.keep(finished, &in_use);
        }
    }

    fn begin_import(&mut self, import: Import) {
        let import = self.cx.practice.begin_import(import);
        self.notice = Some(Notice::news(import.in_words().join(" ")));
        if !import.withdrawn.is_empty() {
            self.tasks.push(Task::ReadHistoryAgain);
        }
    }

    pub fn tell_dialog(&mut self, finished: &Finished) {
        let requests = self
            .dialog
            .as_mut()
            .map(|dialog| dialog.receive(finished, &self.cx));
        self.carry_out(requests.unwrap_or_default());
    }

    fn take_history(&mut self, read: Result<&(PlayerRecord, Option<Findings>), &StorageError>) {
        self.cx
            .practice
            .take_record(read.map(|(record, _)| record.clone()).unwrap_or_default());
        match read {
            Ok((_, None)) => {}
            Ok((_, Some(findings))) if self.dialog.is_none() => {
                self.dialog = Some(Box::new(RepairOffer::new(
                    self.cx.session_name.clone(),
                    findings.clone(),
                )));
            }
            Ok(_) => {
                self.notice = Some(Notice::problem(
                    "Part of your history is damaged. The next start offers to mend it.",
                ))
            }
            Err(problem) => {
                self.notice = Some(Notice::problem(format!(
                    "The coach is without your history: {problem}."
                )))
            }
        }
    }
}

fn exported(place: &Path, findings: &Findings) -> Notice {
    match findings.unreadable {
        0 => Notice::news(format!("Exported to {}", place.display())),
        lines => Notice::problem(format!(
            "Exported to {}, without {}.",
            place.display(),
            counted(lines as u64, "damaged line")
        )),
    }
}
