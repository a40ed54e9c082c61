//! The commands' answers against those of other programs and of the papers; see `tests/data/README.md`.

use serde_json::{Value, json};

use crate::support::{Row, assert_near, json, project_file, rule_flags, table, text};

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
        let split = ["ev_split_resplit", "ev_split_no_resplit"]
            .iter()
            .filter_map(|column| row[*column].parse().ok())
            .reduce(f64::max);
        assert_near(
            &answer["ev"]["split"],
            &split.map(|value| value.to_string()).unwrap_or_default(),
            1e-9,
            &row,
        );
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
        assert_near(
            &json(&format!("edge {}", rule_flags(&game)))["ev"],
            &game["ev"],
            1e-9,
            &game,
        );
        let chart = json(&format!("chart {}", rule_flags(&game)));
        assert_near(&chart["ev"], &game["ev_chart"], 1e-6, &game);
        let rows = charts.iter().filter(|row| row["game"] == game["game"]);
        let cells = rows.flat_map(|row| "23456789TA".chars().map(move |up| (row, up.to_string())));
        for (row, up) in cells.filter(|(row, up)| chart["cells"][&row["hand"]][up] != row[up]) {
            // The one cell so close that the hands after a split tip it; see docs/blackjack.md.
            assert_eq!(
                (&game["shoe"][..2], row["hand"].as_str(), up.as_str()),
                ("8 ", "soft17", "2")
            );
        }
    }
}

#[test]
fn effects_of_removal() {
    for rows in table("removal.csv").chunk_by(|a, b| rule_flags(a) == rule_flags(b)) {
        let answer = json(&format!("edge --removal {}", rule_flags(&rows[0])));
        rows.iter().for_each(|row| {
            assert_near(&answer["removal"][&row["rank"]], &row["effect"], 5e-5, row)
        });
    }
}

fn cell<'a>(sweep: &'a Value, row: &Row) -> &'a Value {
    let is_it = |cell: &&Value| {
        ["pmax", "nmax"]
            .iter()
            .all(|key| cell[key].as_u64() == row[*key].parse().ok())
    };
    sweep["cells"]
        .as_array()
        .unwrap()
        .iter()
        .find(is_it)
        .unwrap()
}

#[test]
fn the_exact_sweep() {
    for rows in table("threshold.csv").chunk_by(|a, b| a["model"] == b["model"]) {
        let sweep = json(&format!(
            "threshold --sweep --exact --model {}",
            rows[0]["model"]
        ));
        for (row, ending) in rows.iter().flat_map(|row| {
            [
                "win_points",
                "win_dealer_bust",
                "loss_points",
                "loss_bust",
                "tie",
            ]
            .map(|ending| (row, ending))
        }) {
            assert_near(&cell(&sweep, row)[ending], &row[ending], 1e-9, row);
        }
    }
}

#[test]
fn the_paper_model_is_within_a_tenth_of_a_point_of_all_135_printed_figures() {
    let (sweep, printed) = (
        json("threshold --sweep --exact --model paper"),
        table("threshold_printed.csv"),
    );
    assert_eq!(3 * printed.len(), 135);
    let sums: [(&str, &[&str]); 3] = [
        ("win_percent", &["win_points", "win_dealer_bust"]),
        ("loss_percent", &["loss_points", "loss_bust"]),
        ("tie_percent", &["tie"]),
    ];
    for (row, (column, endings)) in printed.iter().flat_map(|row| sums.map(|sum| (row, sum))) {
        let percent: f64 = endings
            .iter()
            .map(|ending| 100.0 * cell(&sweep, row)[ending].as_f64().unwrap())
            .sum();
        assert_near(&json!(percent), &row[column], 0.1, row);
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
            let is_it = |index: &&Value| {
                ["hand", "up", "at_or_above"]
                    .iter()
                    .all(|key| index[key] == row[*key])
            };
            assert_near(
                &answer["indices"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(is_it)
                    .unwrap()["index"],
                &row["index"],
                1.0,
                row,
            );
        }
    }
}

#[test]
fn counting_systems_have_their_published_tags_and_correlations() {
    let answer = json("systems --rules american-s17 --surrender none");
    for (system, row) in answer["systems"]
        .as_array()
        .unwrap()
        .iter()
        .zip(table("counting_systems.csv"))
    {
        assert_eq!(system["name"], row["system"]);
        "A23456789T"
            .chars()
            .map(String::from)
            .for_each(|card| assert_near(&system["tags"][&card], &row[&card], 0.0, &row));
        for key in ["betting_correlation", "insurance_correlation"] {
            assert_near(&system[key], &row[key], 0.015, &row);
        }
    }
}

/// An independent simulation of 600 million rounds won 2.583 units in 100 rounds, with a deviation of 4.488.
#[test]
fn a_hi_lo_counter_earns_what_another_simulator_found() {
    let answer = json(
        "simulate --strategy count --rules american-s17 --surrender none --burn 0 --penetration 0.8334 --rounds 10000000 --seed 1",
    );
    let figure = |key: &str| answer[key].as_f64().unwrap();
    assert!(
        (figure("ev") - 0.02583).abs() < 4.0 * figure("standard_error")
            && (figure("sd") - 4.488).abs() < 0.1,
        "{answer}"
    );
}

#[test]
fn equities() {
    for row in table("equity.csv") {
        assert_near(
            &json(&format!("equity {} {}", row["hero"], row["villain"]))["equity"][0],
            &row["equity"],
            1e-9,
            &row,
        );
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
            assert!(answer["exact"] == true && answer["gap"].as_f64().unwrap() < 1e-5);
            for row in rows {
                let value = |action| {
                    answer["hands"][&row["hand"]]["ev"][action]
                        .as_f64()
                        .unwrap()
                };
                assert_near(
                    &json!(value(action) - value("fold")),
                    &row[column],
                    1e-3,
                    row,
                );
            }
        }
    }
}

#[test]
fn push_or_fold_with_overcalls_side_pots_and_payouts() {
    let folder = tempfile::TempDir::new().unwrap();
    for rows in table("multiway.csv").chunk_by(|a, b| a["stacks"] == b["stacks"]) {
        let by_spot: Vec<_> = rows.chunk_by(|a, b| a["spot"] == b["spot"]).collect();
        let file = folder.path().join("spots.txt");
        std::fs::write(
            &file,
            by_spot
                .iter()
                .map(|rows| rows[0]["spot"].clone() + "\r\n")
                .collect::<String>(),
        )
        .unwrap();
        let flag = |name: &str| match rows[0][name].replace(' ', ",") {
            value if value.is_empty() => value,
            value => format!("--{}={value}", name.replace('_', "-")),
        };
        let flags = ["stacks", "bb_ante", "payouts"].map(flag).join(" ");
        let answers = json(&format!(
            "ranges --push-fold {flags} --spots {}",
            file.display()
        ));
        for (rows, answer) in by_spot
            .into_iter()
            .zip(answers["answers"].as_array().unwrap())
        {
            for row in rows {
                let value = |action| answer["hands"][&row["hand"]]["ev"][action].as_f64();
                let margin = value("raise").or(value("call")).unwrap() - value("fold").unwrap();
                assert_near(
                    &json!(margin),
                    &row["margin"],
                    0.25 + 4.0 * row["error"].parse::<f64>().unwrap(),
                    row,
                );
            }
        }
    }
}

#[test]
fn hand_rankings() {
    assert_eq!(
        text("rankings --csv"),
        std::fs::read_to_string(project_file("tests/data/poker_categories.csv")).unwrap()
    );
}

#[test]
fn the_benchmarks_answers_are_unchanged() {
    assert_eq!(json("bench --runs 1")["checksum"], "a5d8075d2e714d6a");
}
