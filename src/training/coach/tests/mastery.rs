//! A stage is passed by covering its material, and fades if it is not kept up.

use super::*;
use crate::blackjack::counting::System;
use crate::blackjack::{Bet, OtherSeats};
use crate::testing::any_rules;
use crate::training::blackjack::{CountAnswer, CountMethod, CountSpeed, GradedBet, Verdict};

fn path(record: &PlayerRecord, rules: Rules, settings: &Settings, today: i64) -> LearningPath {
    let chart = Chart::solve(&rules, rules.full_shoe()).unwrap();
    LearningPath::new(
        record,
        &CurrentGames {
            rules,
            settings,
            indices: None,
        },
        &chart,
        day(today),
    )
}

fn chart_mastery(record: &PlayerRecord, changes: &str, today: i64) -> Mastery {
    path(record, rules(changes), &Settings::default(), today).mastery(Stage::Chart)
}

/// The record of so many basic strategy drills, all answered as taught.
fn drilled(rules: Rules, drills: usize, circumstances: Circumstances) -> PlayerRecord {
    let mut record = PlayerRecord::default();
    let chart = Chart::solve(&rules, rules.full_shoe()).unwrap();
    for _ in 0..drills {
        let syllabus = Syllabus {
            rules,
            chart: &chart,
            ..syllabus(Vec::new())
        };
        let planner = DrillPlanner {
            record: &record,
            syllabus,
            settings: &Settings::default(),
            limits: Limits::DEFAULT,
            learnt: &LearntLessons::default(),
            now: circumstances.at,
        };
        let mut stream = Seed(1).stream(Purpose::Drill, record.decisions);
        let drill = planner.plan_drill(Topic::Chart(ChartPart::All), &mut stream);
        for card in drill.cards() {
            let question = question_on(card);
            let is_hand = matches!(card, Flashcard::Hand(_));
            let play = chart
                .column(question.position.up)
                .unwrap()
                .play(question.position.hand);
            let best = if is_hand {
                Move::Play(play)
            } else {
                Move::Decline
            };
            let attempt = Attempt {
                circumstances,
                question,
                chosen: best,
                bet: Money::ZERO,
            };
            record.add(&Decision::Blackjack(
                attempt,
                Verdict {
                    best,
                    cost: 0.0,
                    is_right_by_chart: true,
                    misses_index: false,
                },
            ));
        }
    }
    record
}

#[test]
fn the_same_easy_hand_never_masters_the_chart() {
    let mut record = PlayerRecord::default();
    let right = played("TT", "7", Action::Stand, quickly(0));
    for _ in 0..500 {
        record.add(&right);
    }
    let path = path(&record, Rules::default(), &Settings::default(), 0);
    let missing: Vec<String> = path
        .unmet_goals(Stage::Chart)
        .map(ToString::to_string)
        .collect();
    let [tricky, dealt] = &missing[..] else {
        panic!("{missing:?}")
    };
    assert!(tricky.starts_with("You know 0 of the"));
    assert!(dealt.contains("hands that come up"));
}

#[test]
fn the_chart_is_mastered_quickly_and_unaided_under_its_own_rules_until_it_fades() {
    let record = drilled(Rules::default(), 18, quickly(0));
    assert_eq!(
        [0, 14].map(|today| chart_mastery(&record, "", today)),
        [Mastery::Mastered; 2]
    );
    assert_eq!(
        chart_mastery(&record, "penetration: 0.5", 0),
        Mastery::Mastered
    );
    assert_eq!(chart_mastery(&record, "", 45), Mastery::Faded);
    assert_eq!(
        chart_mastery(&record, r#"soft17: "hit""#, 0),
        Mastery::Learning(0.0)
    );

    let slowly = Circumstances {
        took: Some(Duration::from_secs(6)),
        ..quickly(0)
    };
    for circumstances in [
        slowly,
        Circumstances {
            aided: true,
            ..quickly(0)
        },
    ] {
        assert_eq!(
            chart_mastery(&drilled(Rules::default(), 18, circumstances), "", 0),
            Mastery::Learning(0.0)
        );
    }
}

#[test]
fn a_tricky_hand_that_is_missed_must_be_recalled_on_a_later_day() {
    let mut record = drilled(Rules::default(), 18, quickly(0));
    for (action, today, is_mastered) in [
        (Action::Stand, 0, false),
        (Action::Hit, 0, false),
        (Action::Hit, 1, true),
    ] {
        record.add(&played("T2", "3", action, quickly(today)));
        assert_eq!(
            chart_mastery(&record, "", today) == Mastery::Mastered,
            is_mastered
        );
    }
}

fn counted(skill: Skill, seconds: u64, speed: Option<u8>, other_seats: Option<u8>) -> Decision {
    Decision::Count(CountAnswer {
        circumstances: Circumstances {
            took: Some(Duration::from_secs(seconds)),
            ..quickly(0)
        },
        skill,
        given: 1.0,
        correct: 1.0,
        method: Some(CountMethod::new(
            skill,
            &CountSettings::default(),
            Rules::default().decks,
        )),
        speed: speed.map(CountSpeed::clamped),
        other_seats: other_seats.map(OtherSeats::clamped),
    })
}

#[test]
fn counting_is_mastered_at_a_tables_pace_and_for_one_system() {
    let after = |answers: [Decision; 2], stage, settings: &Settings, today| {
        let mut record = PlayerRecord::default();
        for answer in answers.iter().cycle().take(40) {
            record.add(answer);
        }
        let path = path(&record, Rules::default(), settings, today);
        (path.mastery(stage), path.unmet_goals(stage).count())
    };
    let counts = |speed, seconds| {
        [
            counted(Skill::Running, 2, Some(speed), None),
            counted(Skill::Countdown, seconds, None, None),
        ]
    };
    let usual = Settings::default();
    let mut zen = Settings::default();
    zen.counting.counter.system = System::named("zen").unwrap();
    assert_eq!(
        after(counts(4, 28), Stage::Count, &usual, 0),
        (Mastery::Mastered, 0)
    );
    assert_eq!(
        after(counts(3, 28), Stage::Count, &usual, 0),
        (Mastery::Learning(0.5), 1)
    );
    assert_eq!(
        after(counts(4, 40), Stage::Count, &usual, 0),
        (Mastery::Learning(0.5), 1)
    );
    assert_eq!(
        after(counts(4, 28), Stage::Count, &zen, 0),
        (Mastery::Learning(0.0), 2)
    );
    assert_eq!(
        after(counts(4, 28), Stage::Count, &usual, 70),
        (Mastery::Faded, 2)
    );

    let checks = |other_seats| [(); 2].map(|()| counted(Skill::Table, 2, None, Some(other_seats)));
    assert_eq!(
        [1, 4].map(|other_seats| after(checks(other_seats), Stage::FullTable, &usual, 0).1),
        [2, 1]
    );
}

#[test]
fn bets_count_only_at_a_full_table_with_a_count_to_bet_by() {
    let mastery = |other_seats: Option<u8>| {
        let method = Some(CountMethod::new(
            Skill::Bet,
            &CountSettings::default(),
            Rules::default().decks,
        ));
        let bet = Bet::on_one_box(Money::chips(10));
        let other_seats = other_seats.map(OtherSeats::clamped);
        let graded_bet = GradedBet {
            circumstances: quickly(0),
            count: 0,
            chosen: bet,
            advised: bet,
            estimate: None,
            rests_on_estimate: false,
            method,
            other_seats,
        };
        let mut record = PlayerRecord::default();
        for _ in 0..40 {
            record.add(&Decision::Bet(graded_bet.clone()));
        }
        path(&record, Rules::default(), &Settings::default(), 0).mastery(Stage::FullTable)
    };
    assert_eq!(
        [None, Some(0), Some(4)].map(mastery),
        [0.0, 0.0, 0.5].map(Mastery::Learning)
    );
}

#[test]
fn the_next_stage_joins_today() {
    let has_counting = |record| {
        plan(&record, Topic::Today, Vec::new(), day(0))
            .iter()
            .any(|card| matches!(card, Flashcard::Count(_)))
    };
    assert_eq!(
        [3, 18].map(|drills| has_counting(drilled(Rules::default(), drills, quickly(0)))),
        [false, true]
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_drill_leads_to_mastery_under_any_rules(rules in any_rules()) {
        let path = path(&drilled(rules, 19, quickly(0)), rules, &Settings::default(), 0);
        let missing: Vec<String> =
            path.unmet_goals(Stage::Chart).map(ToString::to_string).collect();
        prop_assert_eq!(missing, [""; 0]);
    }
}

#[test]
fn indices_that_are_still_to_be_computed_are_not_given_a_number() {
    let path = path(
        &PlayerRecord::default(),
        Rules::default(),
        &Settings::default(),
        0,
    );
    let goal = path.unmet_goals(Stage::Indices).next().unwrap().to_string();
    assert_eq!(goal, "Learn your indices.");
}
