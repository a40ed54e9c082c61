//! Gathering the engines' answers that a drill is planned from.

use super::Activity;
use crate::poker::solver::Solution;
use crate::poker::{Game, Players};
use crate::random::Purpose;
use crate::training::coach::{Drill, Hands, Planner, Syllabus, Topic};
use crate::tui::app::{App, Notice};
use crate::tui::jobs::Job;

/// Where the quiz varies the table's size, new spots are taught at the commonest.
fn poker_game(app: &App) -> Game {
    let settings = &app.session.settings.quiz;
    Game::cash(settings.players.unwrap_or(Players::clamped(6)), settings.stack)
}

pub fn jobs(app: &App, topic: Topic) -> Vec<Job> {
    let Some(needs) = app.coach.record().map(|record| topic.needs(record)) else { return Vec::new() };
    let (rules, game) = (app.session.chosen_rules(), poker_game(app));
    let solving = Solution::openers(&game).filter(|_| needs.solutions).map(|opener| Job::Solve(game, opener));
    let indices = needs.indices.then(|| app.indices_job(rules));
    [Job::Chart(rules, rules.full_shoe())].into_iter().chain(indices).chain(solving).collect()
}

fn planner(app: &App, topic: Topic) -> Option<Planner<'_>> {
    let record = app.coach.record().filter(|_| jobs(app, topic).iter().all(|job| app.answers.get(job).is_some()))?;
    let (rules, game, settings) = (app.session.chosen_rules(), poker_game(app), &app.session.settings);
    let ranked = app.computed_indices(rules);
    let syllabus = Syllabus {
        rules,
        chart: app.answers.chart(rules, rules.full_shoe())?.as_ref().ok()?,
        indices: settings.counting.indices(ranked).unwrap_or_default(),
        ranked: ranked.unwrap_or_default(),
        game,
        solutions: Solution::openers(&game).filter_map(|opener| app.answers.solution(game, opener)).collect(),
    };
    Some(Planner { record, syllabus, settings, now: app.now })
}

pub fn plan_if_ready(app: &mut App, topic: Topic) {
    let Some(planner) = planner(app, topic) else { return };
    let cards = planner.plan(topic, &mut app.session.seed.stream(Purpose::Drill, planner.record.decisions));
    if cards.is_empty() {
        let cause = match topic {
            Topic::Chart(Hands::Surrender) => "your rules have no surrender",
            Topic::Chart(_) => "your rules allow no splitting",
            _ => "you use no indices",
        };
        app.notice = Some(Notice::problem(format!("There is nothing to drill: {cause}. Press o to change that.")));
        super::leave(app);
    } else {
        app.screens.drills.activity = Activity::Drilling(topic.title(), Drill::new(cards).into());
    }
}
