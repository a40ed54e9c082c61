//! The planner's numbers for a trip, its proposals, and how it tells games apart.

use tempfile::TempDir;

use crate::support::{array, json, number, string, text};

#[test]
fn a_planned_trip_ends_when_the_money_does() {
    let command = "plan --bankroll 1000 --ramp 1,2,4,8,12 --indices 0";
    let plan = json(command);
    assert!((0.25..0.75).contains(&number(&plan["trip_ruin"])));
    assert_eq!(plan["trip_spread"][0].as_f64(), Some(-1000.0));
    assert_eq!(plan["trip_spread"][1].as_f64(), Some(-1000.0));

    // Those who go broke miss the rest of the 20 hours, and about half of the players do.
    let average = number(&plan["trip_average"]);
    let share_of_hours_played = average / (20.0 * number(&plan["per_hour"]));
    assert!(
        (0.5..0.8).contains(&share_of_hours_played),
        "{share_of_hours_played}"
    );

    let report = text(command);
    let line = |name: &str| report.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(
        line("Average trip").ends_with(&format!(" {average:+.0}")),
        "{report}"
    );
    assert!(line("Worst 5% of trips").ends_with(" -1,000"), "{report}");
}

#[test]
fn a_simulated_spread_loses_no_more_than_the_bankroll() {
    let command = "simulate --strategy never-bust --rounds 100000 --bankroll 50 --seed 1";
    let answer = json(command);
    for percentile in array(&answer["spread"]["100000"]) {
        assert_eq!(percentile.as_f64(), Some(-50.0));
    }
    let report = text(command);
    let longest = report
        .lines()
        .find(|line| line.trim_start().starts_with("100,000  "))
        .unwrap();
    assert_eq!(longest.matches(" -50").count(), 5, "{report}");
}

#[test]
fn the_ramp_called_safest_is_not_beaten() {
    let trip =
        "plan --rules american-h17 --surrender late --bankroll 20000 --min-bet 25 --max-bet 300";
    let safest = json(&format!("{trip} --risk 1"));
    let remark = string(&safest["remark"]);
    assert!(
        remark.starts_with("No ramp keeps the risk of ever going broke to 1%."),
        "{remark}"
    );
    let rival = json(&format!("{trip} --ramp 1,1,3,4,6,8,10,12"));
    assert!(number(&safest["risk_of_ruin"]) <= number(&rival["risk_of_ruin"]));
}

#[test]
fn games_that_differ_only_in_penetration_are_told_apart() {
    let command = "plan --rules american-s17 --penetration 0.8334 --versus american-s17 \
                   --indices 0 --ramp 1,4";
    for (format, first_line) in [("", 0), ("--csv", 1)] {
        let report = text(&format!("{command} {format}"));
        let lines: Vec<&str> = report.lines().skip(first_line).collect();
        assert!(lines[0].contains("83.34% penetration"), "{report}");
        assert!(lines[1].contains("75% penetration"), "{report}");
    }
    assert!(text("simulate --penetration 0.5 --rounds 1000").contains("50% penetration"));
}

#[test]
fn the_list_of_sessions_tells_their_games_apart() {
    let dir = TempDir::new().unwrap();
    let sessions = |task: &str| {
        text(&format!(
            "sessions {task} --data-dir {}",
            dir.path().display()
        ))
    };
    sessions("new shallow --penetration 0.5");
    sessions("new deep --penetration 0.9");
    let list = sessions("list");
    assert!(list.contains("3:2 · 50% penetration"), "{list}");
    assert!(list.contains("3:2 · 90% penetration"), "{list}");
}

#[test]
fn a_proposed_ramp_has_the_same_hourly_win_when_it_is_given_back() {
    let proposed = json("plan --decks 2");
    let bets = string(&proposed["ramp"]);
    let given = json(&format!(
        "plan --decks 2 --ramp={}:{bets}",
        proposed["ramp_from"]
    ));
    assert_eq!(given["per_hour"], proposed["per_hour"]);
}

#[test]
fn two_boxes_at_a_losing_count_are_explained() {
    let explains = |ramp| text(&format!("plan --indices 0 --ramp {ramp}")).contains("poor cards");
    assert!(explains("1x2,2x2,4x2"));
    assert!(!explains("1,1,4x2"));
}
