//! The jobs that the state wants done, and what becomes of their answers.

use super::App;
use crate::tui::dialogs::Dialog;
use crate::tui::jobs::{Answer, Job};
use crate::tui::screens::{self, table::Review};

impl App {
    /// Every job whose answer is on screen or awaited. Grading and solving go on whatever is shown.
    fn jobs_in_use(&self) -> Vec<Job> {
        let calculated = match &self.dialog {
            Some(Dialog::Calculator(calculator)) => calculator.position(self.session.table.rules()).ok(),
            _ => None,
        };
        let grade = self.session.ungraded.front().copied().map(Job::Grade);
        grade
            .into_iter()
            .chain(calculated.map(Job::Hint))
            .chain(screens::jobs(self))
            .chain(screens::poker::solving(self))
            .collect()
    }

    pub fn wanted_jobs(&self) -> Vec<Job> {
        self.jobs_in_use().into_iter().filter(|job| self.answers.get(job).is_none()).collect()
    }

    pub(super) fn accept(&mut self, job: Job, answer: Answer) {
        let in_use = self.jobs_in_use();
        if !in_use.contains(&job) {
            return;
        }
        match (job, answer) {
            (Job::Grade(attempt), Answer::Grade(grade)) => {
                self.session.record(&attempt, grade.as_ref().ok().map(|(verdict, _)| *verdict));
                self.screens.table.review = grade.ok().map(|(verdict, hint)| Review { attempt, verdict, hint });
            }
            (Job::Simulate(game, _), Answer::Tallies(tallies)) => self.screens.table.simulation.add(game, tallies),
            (Job::Sweep(model, _), Answer::Tallies(tallies)) => self.screens.lab.sweep.add(model, tallies),
            (job, answer) => self.answers.keep(job, answer, &in_use),
        }
    }
}
