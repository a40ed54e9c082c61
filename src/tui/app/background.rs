//! The jobs that the state wants done, and what becomes of their answers.

use super::App;
use crate::blackjack::counting::Index;
use crate::training::Standard;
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
        let indices = (self.session.settings.standard == Standard::Counting).then(|| self.indices_job());
        grade
            .into_iter()
            .chain(calculated.map(Job::Hint))
            .chain(indices)
            .chain(screens::jobs(self))
            .chain(screens::poker::solving(self))
            .collect()
    }

    /// The job that computes indices for the rules being played.
    pub fn indices_job(&self) -> Job {
        let (session, settings) = (&self.session, &self.session.settings.counting);
        let rules = if session.table.is_between_rounds() { session.chosen_rules() } else { *session.table.rules() };
        Job::Indices(rules, settings.counter.clone(), settings.ramp.clone())
    }

    /// The indices that the player uses, unless they are still to be computed.
    pub fn indices(&self) -> Option<Vec<Index>> {
        let computed = match self.answers.get(&self.indices_job()) {
            Some(Answer::Indices(Ok(ranked))) => Some(ranked.as_slice()),
            _ => None,
        };
        self.session.settings.counting.indices(computed)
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
            (Job::Trial(run), Answer::Trial(Ok(standings))) => self.screens.lab.earnings.run = Some((run.0, standings)),
            (job, answer) => self.answers.keep(job, answer, &in_use),
        }
    }
}
