//! What waits for the engines: grades, the worth of each bet, the quiz's cards and a drill's.

use jiff::Timestamp;

use super::Drilling;
use crate::random::Purpose;
use crate::training::blackjack::Stake;
use crate::training::coach::{Drill, DrillPlanner, Syllabus, Topic};
use crate::training::poker::Dealer;
use crate::training::{Engines, Practice};

impl Practice {
    /// Does all that was waiting for an answer which the engines now have.
    pub fn catch_up(&mut self, engines: &impl Engines, now: Timestamp) {
        self.grade_moves(engines);
        self.grade_real_hands(engines, now);
        let session = &mut self.session;
        // A shoe that cannot finish a round has no edge to enter.
        session.blackjack.ledger.value_stakes(|stake: &Stake| {
            let edge = engines.edge(stake.rules, stake.shoe)?.unwrap_or(0.0);
            let stints = self.table.shoe.iter_mut().chain(
                session
                    .blackjack
                    .checkout
                    .as_mut()
                    .map(|checkout| &mut checkout.stint),
            );
            stints.for_each(|stint| stint.charge_bet(edge * stake.short_by.as_chips()));
            Some(edge)
        });
        let settings = &session.settings.quiz;
        let solution = engines.solution(&session.poker.quiz.game());
        let opponents = engines.opponents(&session.poker.quiz.game(), settings.format.opponents);
        Dealer {
            seed: session.seed,
            settings,
            advisor: &self.advisor,
            solution,
            opponents,
        }
        .deal(&mut session.poker.quiz);
        if let Some(drill) = self
            .drill_in_preparation()
            .and_then(|topic| self.plan(topic, engines, now))
        {
            self.drilling = Drilling::Running(drill.into());
            self.session.coach.drills_begun = self.session.coach.drills_begun.wrapping_add(1);
        }
    }

    /// Grades a batch of real hands, once the last is in the journal, so that a failing disk cannot swell the save.
    fn grade_real_hands(&mut self, engines: &impl Engines, now: Timestamp) {
        if !self.session.unrecorded.is_empty() {
            return;
        }
        let Some(solution) = self
            .grading_queue
            .next_game()
            .and_then(|game| engines.solution(&game))
        else {
            return;
        };
        for decision in self.grading_queue.grade(solution, now) {
            self.record_decision(decision);
        }
    }

    /// The coach, with as much as the engines have answered so far for a topic.
    pub fn planner<'a>(
        &'a self,
        topic: Topic,
        engines: &'a impl Engines,
        now: Timestamp,
    ) -> Option<DrillPlanner<'a>> {
        let rules = self.session.blackjack.chosen_rules();
        let settings = &self.session.settings;
        let learnt = &self.session.coach.learnt;
        let ranked = engines.ranked_indices(rules, &settings.counting);
        let syllabus = Syllabus {
            rules,
            chart: engines.basic_chart(rules)?,
            rules_of_thumb: engines.rules_of_thumb(rules).unwrap_or_default(),
            indices: settings.counting.indices(ranked).unwrap_or_default(),
            ranked: ranked.unwrap_or_default(),
            solution: engines.solution(&topic.game(&self.session)),
        };
        Some(DrillPlanner {
            record: self.record()?,
            syllabus,
            settings,
            limits: self.session.blackjack.table.setup().limits,
            learnt,
            now,
        })
    }

    fn plan(&self, topic: Topic, engines: &impl Engines, now: Timestamp) -> Option<Drill> {
        let planner @ DrillPlanner {
            record,
            syllabus,
            settings,
            ..
        } = &self.planner(topic, engines, now)?;
        let needs = topic.needs(record, &self.session);
        let is_waiting = (needs.lessons && syllabus.rules_of_thumb.is_empty())
            || (needs.indices
                && engines
                    .ranked_indices(syllabus.rules, &settings.counting)
                    .is_none())
            || (needs.solution && syllabus.solution.is_none());
        let number = (u64::from(self.session.coach.drills_begun) << 32) ^ record.decisions;
        (!is_waiting)
            .then(|| planner.deal(topic, &mut self.session.seed.stream(Purpose::Drill, number)))
    }
}
