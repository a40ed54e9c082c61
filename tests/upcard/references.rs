//! The commands' answers, compared with those of other programs and of the papers.
//! `tests/data/README.md` says where each table comes from.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{array, json, number, project_file, text};

/// A row of a reference table, by column name.
type Row = BTreeMap<String, String>;

/// The columns that hold blackjack rules. Each is named after its flag.
const RULE_COLUMNS: [&str; 10] = [
    "shoe",
    "decks",
    "hole_card",
    "soft17",
    "double",
    "das",
    "max_hands",
    "resplit_aces",
    "surrender",
    "payout",
];

/// Reads a reference table from `tests/data`.
fn table(name: &str) -> Vec<Row> {
    let path = project_file("tests/data").join(name);
    let mut reader = csv::Reader::from_path(path).unwrap();
    let rows: Vec<Row> = reader.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

/// Returns the flag that passes a column's value. A table separates list items with spaces.
fn flag(column: &str, value: &str) -> String {
    format!("--{}={}", column.replace('_', "-"), value.replace(' ', ","))
}

/// Returns the flags for the rules that a row gives.
fn rule_flags(row: &Row) -> String {
    let mut flags = Vec::new();
    for column in RULE_COLUMNS {
        if let Some(value) = row.get(column) {
            flags.push(flag(column, value));
        }
    }
    flags.join(" ")
}

/// Asserts that an answer is close to its reference. A blank reference requires a missing answer.
#[track_caller]
fn assert_near(got: &Value, wanted: &str, tolerance: f64, row: &Row) {
    let is_near = match (got.as_f64(), wanted.parse::<f64>()) {
        (Some(got), Ok(wanted)) => (got - wanted).abs() <= tolerance,
        (Some(_), Err(_)) => false,
        (None, _) => wanted.is_empty(),
    };
    assert!(is_near, "got {got}, wanted {wanted}, for {row:?}");
}

#[test]
fn hands() {
    for row in table("hands.csv") {
        let answer = json(&format!(
            "advise {} {} {}",
            row["hand"],
            row["up"],
            rule_flags(&row)
        ));
        for action in ["stand", "hit", "double", "surrender"] {
            assert_near(
                &answer["ev"][action],
                &row[&format!("ev_{action}")],
                1e-9,
                &row,
            );
        }

        // A split is worth the better of resplitting and not resplitting.
        let best_split = ["ev_split_resplit", "ev_split_no_resplit"]
            .iter()
            .filter_map(|column| row[*column].parse().ok())
            .reduce(f64::max);
        let wanted = best_split.map(|ev| ev.to_string()).unwrap_or_default();
        assert_near(&answer["ev"]["split"], &wanted, 1e-9, &row);
    }
}

#[test]
fn dealer() {
    for row in table("dealer.csv") {
        let answer = json(&format!("dealer {} {}", row["up"], rule_flags(&row)));
        for finish in ["17", "18", "19", "20", "21", "blackjack", "bust"] {
            assert_near(&answer["dealer"][finish], &row[finish], 1e-9, &row);
        }
    }
}

#[test]
fn optimal_split() {
    for row in table("split_optimal.csv") {
        let answer = json(&format!(
            "advise {0}{0} {1} --optimal-split {2}",
            row["pair"],
            row["up"],
            rule_flags(&row)
        ));
        assert_near(&answer["ev"]["split"], &row["ev_split_optimal"], 1e-9, &row);
    }
}

#[test]
fn edges_and_charts() {
    let charts = table("charts.csv");
    for game in table("edge.csv") {
        let edge = json(&format!("edge {}", rule_flags(&game)));
        assert_near(&edge["ev"], &game["ev"], 1e-9, &game);

        let chart = json(&format!("chart {}", rule_flags(&game)));
        assert_near(&chart["ev"], &game["ev_chart"], 1e-6, &game);

        for row in charts.iter().filter(|row| row["game"] == game["game"]) {
            for up_card in "23456789TA".chars().map(String::from) {
                if chart["cells"][&row["hand"]][&up_card] != row[&up_card] {
                    // Only one cell may differ. It is so close that the hands after a split tip
                    // it; see docs/blackjack.md.
                    assert!(game["shoe"].starts_with("8 "), "{game:?}");
                    assert_eq!(row["hand"], "soft17");
                    assert_eq!(up_card, "2");
                }
            }
        }
    }
}

#[test]
fn effects_of_removal() {
    for rows in table("removal.csv").chunk_by(|a, b| rule_flags(a) == rule_flags(b)) {
        let answer = json(&format!("edge --removal {}", rule_flags(&rows[0])));
        for row in rows {
            assert_near(&answer["removal"][&row["rank"]], &row["effect"], 5e-5, row);
        }
    }
}

/// Returns the cell of a sweep that has the row's thresholds.
fn sweep_cell<'a>(sweep: &'a Value, row: &Row) -> &'a Value {
    let agrees = |cell: &Value, key: &str| cell[key].as_u64() == row[key].parse().ok();
    array(&sweep["cells"])
        .iter()
        .find(|cell| agrees(cell, "pmax") && agrees(cell, "nmax"))
        .unwrap()
}

#[test]
fn the_exact_sweep() {
    for rows in table("threshold.csv").chunk_by(|a, b| a["model"] == b["model"]) {
        let sweep = json(&format!(
            "threshold --sweep --exact --model {}",
            rows[0]["model"]
        ));
        for row in rows {
            let cell = sweep_cell(&sweep, row);
            for ending in [
                "win_points",
                "win_dealer_bust",
                "loss_points",
                "loss_bust",
                "tie",
            ] {
                assert_near(&cell[ending], &row[ending], 1e-9, row);
            }
        }
    }
}

#[test]
fn the_paper_model_is_within_a_tenth_of_a_point_of_all_135_printed_numbers() {
    let sweep = json("threshold --sweep --exact --model paper");
    let printed = table("threshold_printed.csv");
    assert_eq!(3 * printed.len(), 135);

    // Each printed column is the sum of these endings.
    let columns: [(&str, &[&str]); 3] = [
        ("win_percent", &["win_points", "win_dealer_bust"]),
        ("loss_percent", &["loss_points", "loss_bust"]),
        ("tie_percent", &["tie"]),
    ];
    for row in &printed {
        let cell = sweep_cell(&sweep, row);
        for (column, endings) in columns {
            let percent: f64 = endings
                .iter()
                .map(|ending| 100.0 * number(&cell[ending]))
                .sum();
            assert_near(&json!(percent), &row[column], 0.1, row);
        }
    }
}

#[test]
fn score_counts() {
    let answer = json("scores --decks 1");
    for row in table("score_counts.csv") {
        assert_near(
            &answer["combinations"][&row["cards"]][&row["score"]],
            &row["combinations"],
            0.0,
            &row,
        );
    }
}

#[test]
fn fuzzy_scores() {
    for row in table("fuzzy.csv") {
        let answer = json(&format!(
            "fuzzy {} --system {} --players {} --seat {}",
            row["hand"], row["system"], row["players"], row["seat"]
        ));
        assert_near(&answer["score"], &row["score"], 1e-6, &row);
    }
}

#[test]
fn hi_lo_indices_are_within_one_of_the_published_ones() {
    for (set, surrender) in [("I18", "none"), ("Fab4", "late")] {
        let answer = json(&format!(
            "indices --rules american-s17 --surrender {surrender}"
        ));
        for row in table("hilo_indices.csv")
            .iter()
            .filter(|row| row["set"] == set)
        {
            let is_same_play = |index: &&Value| {
                ["hand", "up", "at_or_above"]
                    .iter()
                    .all(|key| index[key] == row[*key])
            };
            let index = array(&answer["indices"]).iter().find(is_same_play).unwrap();
            assert_near(&index["index"], &row["index"], 1.0, row);
        }
    }
}

#[test]
fn counting_systems_have_their_published_tags_and_correlations() {
    let answer = json("systems --rules american-s17 --surrender none");
    let systems = array(&answer["systems"]);
    for row in table("counting_systems.csv") {
        let is_named = |system: &&Value| system["name"] == row["system"];
        let system = systems.iter().find(is_named).unwrap();
        for card in "A23456789T".chars().map(String::from) {
            assert_near(&system["tags"][&card], &row[&card], 0.0, &row);
        }
        for key in ["betting_correlation", "insurance_correlation"] {
            assert_near(&system[key], &row[key], 0.015, &row);
        }
    }
}

/// An independent simulation of 600 million rounds won 2.583 units in 100 rounds, with a standard
/// deviation of 4.488.
#[test]
fn a_hi_lo_counter_earns_what_another_simulator_found() {
    let answer = json(
        "simulate --strategy count --rules american-s17 --surrender none --burn 0 \
         --penetration 0.8334 --rounds 10000000 --seed 1",
    );
    let ev = number(&answer["ev"]);
    let standard_error = number(&answer["standard_error"]);
    let standard_deviation = number(&answer["sd"]);
    assert!((ev - 0.02583).abs() < 4.0 * standard_error, "{answer}");
    assert!((standard_deviation - 4.488).abs() < 0.1, "{answer}");
}

#[test]
fn equities() {
    for row in table("equity.csv") {
        let answer = json(&format!("equity {} {}", row["hero"], row["villain"]));
        assert_near(&answer["equity"][0], &row["equity"], 1e-9, &row);
    }
}

#[test]
fn heads_up_push_or_fold() {
    for rows in table("push_fold.csv").chunk_by(|a, b| a["stack"] == b["stack"]) {
        let game = format!(
            "ranges --push-fold --players 2 --stack {}",
            rows[0]["stack"]
        );
        for (seats, action, column) in [
            ("sb", "raise", "push_margin"),
            ("bb --versus sb", "call", "call_margin"),
        ] {
            let answer = json(&format!("{game} --seat {seats}"));
            assert_eq!(answer["exact"], true);
            assert!(number(&answer["gap"]) < 1e-5);
            for row in rows {
                let evs = &answer["hands"][&row["hand"]]["ev"];
                let margin = number(&evs[action]) - number(&evs["fold"]);
                assert_near(&json!(margin), &row[column], 1e-3, row);
            }
        }
    }
}

#[test]
fn push_or_fold_with_overcalls_side_pots_and_payouts() {
    let folder = TempDir::new().unwrap();
    for rows in table("multiway.csv").chunk_by(|a, b| a["stacks"] == b["stacks"]) {
        let by_spot: Vec<_> = rows.chunk_by(|a, b| a["spot"] == b["spot"]).collect();
        let file = folder.path().join("spots.txt");
        let spots: String = by_spot
            .iter()
            .map(|rows| rows[0]["spot"].clone() + "\r\n")
            .collect();
        fs::write(&file, spots).unwrap();

        let mut flags = Vec::new();
        for column in ["stacks", "bb_ante", "payouts"] {
            let value = &rows[0][column];
            if !value.is_empty() {
                flags.push(flag(column, value));
            }
        }
        let flags = flags.join(" ");
        let answers = json(&format!(
            "ranges --push-fold {flags} --spots {}",
            file.display()
        ));
        for (rows, answer) in by_spot.into_iter().zip(array(&answers["answers"])) {
            for row in rows {
                let evs = &answer["hands"][&row["hand"]]["ev"];
                let all_in = evs["raise"].as_f64().or(evs["call"].as_f64()).unwrap();
                let margin = all_in - number(&evs["fold"]);
                let tolerance = 0.25 + 4.0 * row["error"].parse::<f64>().unwrap();
                assert_near(&json!(margin), &row["margin"], tolerance, row);
            }
        }
    }
}

#[test]
fn hand_rankings() {
    assert_eq!(
        text("rankings --csv"),
        fs::read_to_string(project_file("tests/data/poker_categories.csv")).unwrap()
    );
}

#[test]
fn the_benchmarks_answers_are_unchanged() {
    assert_eq!(json("bench --runs 1")["checksum"], "ecfdbca28038d9e0");
}
