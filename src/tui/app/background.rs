//! The jobs that the state wants done, and what becomes of their answers.

use super::{App, Notice};
use crate::blackjack::Rules;
use crate::blackjack::counting::{Index, RankedIndex};
use crate::poker::solver::Solution;
use crate::training::coach::Games;
use crate::training::{Panel, Quiz, Stake, Standard};
use crate::tui::dialogs::Dialog;
use crate::tui::jobs::{Answer, Job};
use crate::tui::screens;

/// Only a script presses keys fast enough to get this far ahead of the workers.
const LONGEST_BACKLOG: usize = 16;

impl App {
    /// Every job whose answer is on screen or awaited. Grading and solving go on whatever is shown.
    fn jobs_in_use(&self) -> Vec<Job> {
        let calculated = match &self.dialog {
            Some(Dialog::Calculator(calculator)) => calculator.position(self.session.table.rules()).ok(),
            _ => None,
        };
        let indices =
            (self.session.settings.standard == Standard::Counting).then(|| self.indices_job(self.rules_in_play()));
        self.grading_job()
            .into_iter()
            .chain(calculated.map(Job::Hint))
            .chain(indices)
            .chain(screens::jobs(self))
            .chain(self.stake_job())
            .chain(self.save_problem.as_ref().map(|_| Job::AwaitDisk))
            .chain(self.coach.job())
            .chain(self.exports.iter().cloned())
            .chain(screens::poker::solving(self))
            .collect()
    }

    fn grading_job(&self) -> Option<Job> {
        self.session.ungraded.front().copied().map(Job::Grade)
    }

    fn stake_job(&self) -> Option<Job> {
        self.session.ledger.unvalued.front().map(|stake| Job::Edge(stake.rules, stake.shoe))
    }

    /// Work that cannot be dropped, and must be done before the next key so that it cannot pile up without end.
    pub fn overdue_job(&self) -> Option<Job> {
        let grade = self.grading_job().filter(|_| self.session.ungraded.len() > LONGEST_BACKLOG);
        grade.or_else(|| self.stake_job().filter(|_| self.session.ledger.unvalued.len() > LONGEST_BACKLOG))
    }

    pub fn rules_in_play(&self) -> Rules {
        if self.session.table.is_between_rounds() { self.session.chosen_rules() } else { *self.session.table.rules() }
    }

    pub fn indices_job(&self, rules: Rules) -> Job {
        let settings = &self.session.settings.counting;
        Job::Indices(rules, settings.counter.clone(), settings.ramp.clone())
    }

    pub fn computed_indices(&self, rules: Rules) -> Option<&[RankedIndex]> {
        let settings = &self.session.settings.counting;
        self.answers.indices(rules, settings.counter.clone(), settings.ramp.clone())?.as_deref().ok()
    }

    /// The indices that the player uses, unless they are still to be computed.
    pub fn indices(&self, rules: Rules) -> Option<Vec<Index>> {
        self.session.settings.counting.indices(self.computed_indices(rules))
    }

    pub fn games(&self) -> Games<'_> {
        let rules = self.session.chosen_rules();
        Games { rules, settings: &self.session.settings, indices: self.indices(rules) }
    }

    /// What [`Self::games`] waits for, if the coach has any use for it.
    pub fn games_job(&self) -> Option<Job> {
        self.coach.record()?.uses_indices().then(|| self.indices_job(self.session.chosen_rules()))
    }

    pub fn solution(&self, quiz: &Quiz) -> Option<&Solution> {
        self.answers.solution(quiz.game(), quiz.spot.opener())
    }

    pub fn panel(&self, quiz: &Quiz) -> Panel<'_> {
        let own_ranges = &self.session.settings.quiz.own_ranges;
        Panel { advisor: &self.advisor, own_ranges, strategy: self.answers.strategy(quiz) }
    }

    /// A shoe that cannot finish a round has no edge to enter.
    pub(super) fn value_stakes(&mut self) {
        let edge = |stake: &Stake| Some(self.answers.edge(stake.rules, stake.shoe)?.unwrap_or(0.0));
        self.session.ledger.value_stakes(edge);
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
                self.session.record(&attempt, grade.as_ref().ok());
                self.screens.table.last_grade = grade.ok();
            }
            (_, Answer::Record(record, problem)) => {
                self.coach.finish_reading(record);
                let warning = |problem| Notice::problem(format!("The coach has only part of your history: {problem}."));
                self.notice = problem.map(warning).or(self.notice.take());
            }
            (export, Answer::Exported(place)) => {
                self.exports.retain(|waiting| *waiting != export);
                self.notice =
                    Some(place.map_or_else(Notice::problem, |place| {
                        Notice::news(format!("Exported to {}", place.display()))
                    }));
            }
            (Job::AwaitDisk, _) => {}
            (Job::Tick(..), _) => screens::drills::turn_card(self),
            (Job::Simulate(game, _), Answer::Tallies(tallies)) => self.screens.table.simulation.add(game, tallies),
            (Job::Sweep(model, _), Answer::Tallies(tallies)) => self.screens.lab.sweep.add(model, tallies),
            (Job::Trial(run), Answer::Trial(Ok(standings))) => self.screens.lab.earnings.run = Some((run.0, standings)),
            (job, answer) => self.answers.keep(job, answer, &in_use),
        }
    }
}
