mod learner;
mod mastery;

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;

use super::*;
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{ChartEntry, Counter, Index, Rounding, SYSTEMS};
use crate::blackjack::{Action, Limits, Money, Move, Position, Rules, Value, counts};
use crate::random::{Purpose, Seed};
use crate::testing::{any_of, rules, seeded};
use crate::training::blackjack::{Attempt, CountSettings, Question, Skill, Standard};
use crate::training::course::LearntLessons;
use crate::training::{Activity, Circumstances, Decision, GameKind, Settings};

static CHART: LazyLock<Chart> =
    LazyLock::new(|| Chart::solve(&Rules::default(), Rules::default().full_shoe()).unwrap());

fn day(days: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000).unwrap() + SignedDuration::from_hours(24 * days)
}

fn quickly(days: i64) -> Circumstances {
    Circumstances {
        at: day(days),
        aided: false,
        took: Some(Duration::from_secs(2)),
        activity: Activity::Drill,
    }
}

fn played(hand: &str, up: &str, action: Action, circumstances: Circumstances) -> Decision {
    let rules = Rules::default();
    let position =
        Position::dealt(rules, rules.full_shoe(), counts(hand), up.parse().unwrap()).unwrap();
    let question = Question::new(position, Standard::Chart);
    Attempt {
        circumstances,
        question,
        chosen: Move::Play(action),
        bet: Money::ZERO,
    }
    .grade()
    .unwrap()
    .decision()
}

/// The item's history after these answers to 15 against a 7, where hitting is right.
fn history(answers: &[(Action, Circumstances)]) -> ItemHistory {
    let mut record = PlayerRecord::default();
    for &(action, circumstances) in answers {
        record.add(&played("T5", "7", action, circumstances));
    }
    record.items().map(|(_, &history)| history).next().unwrap()
}

fn syllabus(indices: Vec<Index>) -> Syllabus<'static> {
    Syllabus {
        rules: Rules::default(),
        chart: &CHART,
        rules_of_thumb: &[],
        indices,
        ranked_indices: &[],
        solution: None,
    }
}

fn plan(
    record: &PlayerRecord,
    topic: Topic,
    indices: Vec<Index>,
    now: Timestamp,
) -> Vec<Flashcard> {
    let planner = DrillPlanner {
        record,
        syllabus: syllabus(indices),
        settings: &Settings::default(),
        limits: Limits::DEFAULT,
        learnt: &LearntLessons::default(),
        now,
    };
    planner
        .plan_drill(topic, &mut Seed(1).stream(Purpose::Drill, record.decisions))
        .cards()
        .clone()
        .into()
}

fn question_on(card: &Flashcard) -> Question {
    let (Flashcard::Hand(question) | Flashcard::Insurance(question)) = card else {
        panic!("{card:?}")
    };
    *question
}

#[test]
fn a_mistake_is_fixed_only_by_quick_unaided_recall_on_a_later_day() {
    let after = |circumstances| {
        history(&[(Action::Stand, quickly(0)), (Action::Hit, circumstances)])
            .leak_state()
            .unwrap()
    };
    assert_eq!(after(quickly(1)), LeakState::Fixed);
    assert_eq!(after(quickly(0)), LeakState::Improving);
    assert_eq!(
        after(Circumstances {
            took: Some(Duration::from_secs(9)),
            ..quickly(1)
        }),
        LeakState::Improving
    );
    assert_eq!(
        after(Circumstances {
            aided: true,
            ..quickly(1)
        }),
        LeakState::Leaking
    );
}

#[test]
fn intervals_grow_with_recall_and_less_for_a_slow_answer() {
    let interval = |days: &[i64], took| {
        let answers: Vec<_> = days
            .iter()
            .map(|&days| {
                (
                    Action::Hit,
                    Circumstances {
                        took,
                        ..quickly(days)
                    },
                )
            })
            .collect();
        history(&answers)
            .days_until_due(day(days[days.len() - 1]))
            .unwrap()
    };
    let fast = Some(Duration::from_secs(2));
    let slow = Some(Duration::from_secs(9));
    assert!(0 < interval(&[0], fast));
    assert!(interval(&[0], fast) < interval(&[0, 3], fast));
    assert!(interval(&[0, 3], fast) < interval(&[0, 3, 13], fast));
    assert!(interval(&[0, 3], slow) < interval(&[0, 3], fast));
    let at_the_table = Circumstances {
        activity: Activity::Play,
        ..quickly(0)
    };
    assert_eq!(
        history(&[(Action::Hit, at_the_table)]).days_until_due(day(9)),
        None
    );
    assert_eq!(
        history(&[(Action::Stand, at_the_table)]).days_until_due(day(0)),
        Some(0)
    );
}

#[test]
fn a_wrong_clock_cannot_put_an_item_out_of_reach() {
    let far = 365 * 50;
    assert_eq!(
        history(&[(Action::Hit, quickly(far))]).days_until_due(day(0)),
        Some(0)
    );
    let answers = [
        (Action::Stand, quickly(far)),
        (Action::Hit, quickly(0)),
        (Action::Hit, quickly(1)),
    ];
    assert_eq!(history(&answers).leak_state(), Some(LeakState::Fixed));
    for at in [Timestamp::MIN, Timestamp::MAX] {
        let history = history(&[
            (Action::Hit, quickly(0)),
            (Action::Hit, Circumstances { at, ..quickly(0) }),
        ]);
        assert_eq!(history.answers, 2);
        assert!(history.days_until_due(day(1)).unwrap() <= 180);
    }
}

#[test]
fn items_belong_to_their_rules() {
    let mut record = PlayerRecord::default();
    record.add(&played("T5", "7", Action::Stand, quickly(0)));
    let settings = &Settings::default();
    let due = |changes| {
        record
            .schedule(
                &CurrentGames {
                    rules: rules(changes),
                    settings,
                    indices: None,
                },
                day(0),
            )
            .count()
    };
    assert_eq!(
        [due(""), due("penetration: 0.5"), due(r#"soft17: "hit""#)],
        [1, 1, 0]
    );
}

#[test]
fn today_begins_with_the_costliest_of_what_is_due() {
    let mut record = PlayerRecord::default();
    for (hand, up, action) in [
        ("A2", "5", Action::Stand),
        ("T9", "T", Action::Hit),
        ("93", "4", Action::Hit),
    ] {
        record.add(&played(hand, up, action, quickly(0)));
    }
    let cards = plan(&record, Topic::Today, Vec::new(), day(0));
    let labels: Vec<String> = cards
        .iter()
        .map(|card| question_on(card).position.label())
        .collect();
    assert_eq!(labels[..3], ["hard 19 v 10", "soft 13 v 5", "hard 12 v 4"]);
    assert_eq!(labels.len(), 100);
}

#[test]
fn an_index_is_asked_on_both_sides_and_each_card_tests_its_own_item() {
    let subject = ChartEntry::Hand(Row::Hard(12), Value::UP_CARDS[1]);
    let index = Index {
        zero: None,
        subject,
        count: 2,
        at_or_above: Move::Play(Action::Stand),
        below: Move::Play(Action::Hit),
    };
    let mut record = PlayerRecord::default();
    let mut counts = BTreeSet::new();
    for _ in 0..20 {
        let question = question_on(&plan(&record, Topic::Indices, vec![index], day(0))[0]);
        let count = question.count.unwrap().count;
        let attempt = Attempt {
            circumstances: quickly(0),
            question,
            chosen: index.play(count),
            bet: Money::ZERO,
        };
        let grade = attempt.grade().unwrap();
        assert_eq!(grade.verdict.best, attempt.chosen);
        record.add(&grade.decision());
        counts.insert(count);
        assert_eq!(
            record
                .items()
                .all(|(item, history)| history.is_known(item, None)),
            record.decisions > 1
        );
    }
    assert_eq!(Vec::from_iter(counts), [0, 1, 2, 3]);
    assert!(
        record
            .items()
            .all(|(item, history)| history.is_known(item, Some(day(0))))
    );
    let items: Vec<Item> = record.items().map(|(item, _)| item).collect();
    assert!(matches!(items[..], [Item::Index(.., known)] if known == subject));
}

#[test]
fn a_shoe_can_be_made_for_any_usual_true_count() {
    let shoe = Rules::default().full_shoe();
    for system in SYSTEMS.iter().map(|built_in| &built_in.system) {
        let counter = Counter {
            system: system.clone(),
            ..Counter::default()
        };
        for count in -6..=8 {
            assert_eq!(
                counter.playing_count(&counter.shoe_at(count, shoe, 234).into()),
                count,
                "{}",
                system.name()
            );
        }
    }
}

#[test]
fn a_long_history_keeps_its_totals_and_its_costliest_in_bounded_room() {
    let mut record = PlayerRecord::default();
    let mut run_summary = RunSummary::default();
    let at_the_table = Circumstances {
        activity: Activity::Play,
        ..quickly(0)
    };
    let blunder = played("TT", "6", Action::Hit, at_the_table);
    let small_mistake = played("93", "4", Action::Hit, at_the_table);
    for decision in [&blunder].into_iter().chain([&small_mistake; 4999]) {
        record.add(decision);
        run_summary.add(decision);
    }
    let trend = record.trend(GameKind::Blackjack, TrendSource::Play);
    let points = trend.points();
    assert!(points.len() <= 40);
    assert_eq!(
        points.iter().map(|point| point.decisions).sum::<u32>(),
        5000
    );
    let costliest = record.review_list(GameKind::Blackjack, ReviewList::Costliest);
    assert_eq!((costliest.len(), &costliest[0]), (2000, &blunder));
    let summary = run_summary.lines();
    assert!(
        summary.len() == 7
            && summary[2].contains("10,10 v 6")
            && summary[2].contains("stand, not hit"),
        "{summary:?}"
    );
}

#[test]
fn an_exercise_gives_a_running_count_that_the_dealt_cards_could_reach() {
    const ROUNDED_AWAY: f64 = 13.0;
    let limits = Limits::new(Money::chips(5), Money::chips(500)).unwrap();
    let settings = CountSettings::default();
    let mut stream = Seed(1).stream(Purpose::Drill, 0);

    for decks in [2, 6, 8] {
        let rules = rules(&format!("decks: {decks}"));
        let mut depths = BTreeSet::new();
        for skill in [Skill::Bet, Skill::TrueCount].repeat(200) {
            let exercise = Exercise::new(skill, &settings, &rules, limits, &mut stream);
            let Prompt::Count {
                running,
                decks_left,
                ..
            } = exercise.prompt
            else {
                panic!("no count is given");
            };
            let dealt = 52.0 * (f64::from(decks) - decks_left);
            assert!(
                running.points().abs() <= dealt + ROUNDED_AWAY,
                "{exercise:?}"
            );
            depths.insert(dealt as u16);
        }
        assert!(depths.len() > decks as usize, "{depths:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_exercise_has_its_true_answer(
        (skill, decks, estimate, rounding) in (any_of(), any_of(), any_of(), any_of()),
        system in 0..SYSTEMS.len(),
        side_count in any_of(),
        seed: u64,
    ) {
        let system = SYSTEMS[system].system.clone();
        let counter = Counter { system, estimate, rounding, side_count, ..Counter::default() };
        let settings = CountSettings { counter: counter.clone(), ..CountSettings::default() };
        let rules = Rules { decks, ..Rules::default() };
        let limits = Limits::new(Money::chips(5), Money::chips(100)).unwrap();
        let mut stream = Seed(seed).stream(Purpose::Drill, 0);
        let exercise = Exercise::new(skill, &settings, &rules, limits, &mut stream);

        let worked_out = match exercise.prompt {
            Prompt::Cards(cards) if exercise.skill == Skill::Aces => {
                cards.iter().filter(|card| card.rank.letter() == 'A').count() as f64
            }
            Prompt::Cards(cards) => {
                cards.iter().map(|&card| f64::from(counter.system.halves_of_card(card)) / 2.0).sum()
            }
            Prompt::Tray { dealt, decks, step } => {
                let left = f64::from(decks.get()) - f64::from(dealt) / 52.0;
                (left / step).round() * step
            }
            Prompt::Count { running, decks_left, aces_seen } => {
                let imbalance = f64::from(counter.system.imbalance());
                let aces_due = 4.0 * (f64::from(decks.get()) - decks_left);
                let spare_aces = aces_seen.map_or(0.0, |seen| aces_due - f64::from(seen));
                let adjusted = running.points() - spare_aces * counter.system.tag(crate::blackjack::Value::TEN);
                let exact = (adjusted - f64::from(counter.pivot())) / decks_left + imbalance;
                let count = match rounding {
                    Rounding::Floor => exact.floor(),
                    Rounding::Truncate => exact.trunc(),
                    Rounding::Round => (exact + 0.5).floor(),
                };
                if skill == Skill::Bet {
                    (10.0 * settings.ramp.bet(count as i32).total()).min(100.0)
                } else {
                    count
                }
            }
        };
        prop_assert_eq!(exercise.answer, worked_out);
    }
}
