//! Lines, games and opponents on the command line.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{array, json, number, refusal, text, text_without_cache};

#[test]
fn a_line_is_answered_as_it_was_played_whoever_the_opponents_are() {
    let ask = |spot: &str| json(&format!("ranges --players 3 --stack 30 {spot}"));
    let exact = ask("--line btn:r --seat bb");
    assert_eq!(exact["nearest"], false);
    let own_size = ask("--line btn:r20,sb:f --push-fold --opponents tight");
    assert_eq!(own_size["nearest"], false);
    assert_eq!(own_size["line"], "btn:r20");
    assert_eq!(exact["hands"], ask("--seat bb --versus btn")["hands"]);
    assert_eq!(exact["hands"]["72o"]["accepted"], json!(["fold"]));

    let checked = &ask("--line sb:c --seat bb")["hands"]["72o"];
    assert!(checked["ev"]["fold"].is_null());
    assert!(array(&checked["accepted"]).contains(&json!("call")));
}

#[test]
fn each_size_of_raise_is_accepted_or_not_and_has_a_line_of_its_own() {
    let deep = json("ranges --players 3 --stack 100 --seat btn");
    let hand = &deep["hands"]["KJo"];
    assert_eq!(hand["accepted"], json!(["raise"]));
    assert_eq!(hand["raises"][0]["accepted"], true);
    assert_eq!(hand["raises"][1]["accepted"], false);

    let short = text("ranges --players 3 --stack 16 --open 2 --seat btn");
    assert!(short.contains("\nbtn raise: "), "{short}");
    assert!(short.contains("\nbtn all-in: "), "{short}");
}

#[test]
fn threads_do_not_change_a_solution() {
    let with_threads = |threads: u8| {
        text_without_cache(&format!(
            "ranges --stacks 40,25,30 --payouts 65,35 --csv --threads {threads}"
        ))
    };
    assert_eq!(with_threads(1), with_threads(3));
}

#[test]
fn a_game_from_a_file_is_the_game_that_it_was_shown_from() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.ron");
    fs::write(&file, text("show bubble")).unwrap();
    assert_eq!(
        text(&format!("ranges --game {} --seat sb", file.display())),
        text("ranges --game bubble --seat sb")
    );
    assert!(refusal(&format!("edge --rules {}", file.display())).contains("it holds a poker game"));
}

#[test]
fn the_solvers_own_file_loses_next_to_nothing_against_it() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.txt");
    let game = "ranges --players 3 --stack 25";
    fs::write(&file, text(game)).unwrap();
    let audit = json(&format!("{game} --own {}", file.display()));
    let losses = array(&audit["losses"]);
    let total: f64 = losses.iter().map(|loss| number(&loss["bb_per_100"])).sum();
    assert!(losses.len() > 8, "{audit}");
    assert!(total < 0.05, "{audit}");
}

#[test]
fn the_full_system_advises_after_a_raise() {
    let action = |hand: &str| {
        let answer = json(&format!(
            "fuzzy {hand} --system full --line btn:r --seat bb"
        ));
        answer["action"].clone()
    };
    assert_eq!(["AA", "K7s", "72o"].map(action), ["raise", "play", "fold"]);
}

#[test]
fn a_wrong_table_or_line_is_named() {
    let refusals = [
        ("ranges --line co:r1 --seat bb", "no less than 2"),
        ("ranges --line co:r,bb:c", "ends the betting"),
        ("ranges --line co:r --seat hj", "HJ has already folded"),
        ("ranges --stacks 10", "2 to 10 numbers"),
        ("ranges --stacks 10,10 --players 3", "3 numbers"),
        ("ranges --payouts 20,30", "from first place down"),
        ("ranges --ante 0.1 --bb-ante", "the big-blind ante"),
        ("ranges --open 1", "the opening raise"),
        ("ranges --game nowhere", "six-max"),
        (
            "ranges --opponents shy",
            "tight, station, loose-aggressive or pool",
        ),
        ("ranges --spots /nowhere.txt", "nowhere.txt"),
        ("fuzzy AA --line co:r --seat bb", "use --system full"),
    ];
    for (arguments, cause) in refusals {
        let message = refusal(arguments);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_live_game_is_answered_by_a_safe_response_to_its_stations() {
    let ask = |opponents: &str| {
        json(&format!(
            "ranges --game live --players 4 --line co:c,btn:c --seat bb {opponents}"
        ))
    };
    let live = ask("");
    assert_eq!(live["hands"]["52s"]["accepted"][0], "call");
    let shove = &live["hands"]["52s"]["raises"][1];
    assert_eq!(shove["to"], 100.0);
    assert_eq!(shove["frequency"], 0.0);
    assert_eq!(live["opponents"]["style"], "station");
    assert_ne!(live["ranges"], ask("--opponents balanced")["ranges"]);
}

#[test]
fn a_limp_at_push_or_fold_stacks_is_answered_for_the_seat_that_was_asked_about() {
    let command = "ranges --players 2 --stack 10 --push-fold --line sb:c --seat bb";
    let answer = json(command);
    assert_eq!(answer["seat"], "bb");
    assert_eq!(answer["line"], "sb:c");
    assert!(answer["hands"]["72o"]["ev"]["fold"].is_null());
    assert_eq!(json(&format!("{command} --limps false"))["line"], "sb:c");
}

#[test]
fn an_all_in_for_less_than_the_big_blind_is_no_limp() {
    let answer = json("ranges --push-fold --stacks 0.8,10,10 --line btn:a --seat sb");
    assert_eq!(array(&answer["hands"]["AA"]["raises"]).len(), 1);
}

#[test]
fn a_straddler_three_bets_as_the_blinds_do() {
    let answer = json("ranges --players 4 --stack 200 --straddle 2 --line btn:r --seat co");
    assert_eq!(answer["hands"]["AA"]["raises"][0]["to"], 22.0);
}

#[test]
fn facing_an_all_in_is_never_answered_as_an_unopened_pot() {
    let command = "ranges --players 2 --stack 10 --line sb:r2,bb:a --seat sb";
    for flags in ["", "--push-fold"] {
        assert_eq!(json(&format!("{command} {flags}"))["line"], "sb:r2 bb:a");
    }
}

#[test]
fn a_short_stack_has_a_small_raise_and_the_big_blind_defends_widely_against_it() {
    let answer = json("ranges --players 3 --stack 14 --bb-ante --line btn:r2 --seat bb");
    assert_eq!(answer["nearest"], false);
    assert!(
        number(&answer["share"]["fold"]) < 0.45,
        "{}",
        answer["share"]
    );
}

#[test]
fn antes_bring_a_limp_from_the_small_blind_and_no_rake() {
    let table = "ranges --players 3 --stack 20 --ante 0.125";
    let can_limp =
        |flags: &str| !json(&format!("{table} {flags}"))["hands"]["T4s"]["ev"]["call"].is_null();
    assert!(can_limp("--seat sb"));
    assert!(!can_limp("--seat btn") && !can_limp("--seat sb --limps false"));
    assert!(!text(&format!("{table} --seat sb")).contains("rake"));
}

#[test]
fn a_lines_own_sizes_are_solved_as_given() {
    let ask = |size: f64| {
        json(&format!(
            "ranges --players 2 --stack 40 --rake 0 --line sb:r{size} --seat bb"
        ))
    };
    let [usual, nearly_usual, large] = [2.0, 2.01, 5.0].map(ask);
    assert_eq!(
        [&large["line"], &large["nearest"]],
        [&json!("sb:r5"), &json!(false)]
    );

    let folds = |answer: &serde_json::Value| number(&answer["share"]["fold"]);
    assert!(folds(&large) > folds(&usual) + 0.15);
    for hand in ["AA", "K9o", "65s"] {
        let call = |answer: &serde_json::Value| number(&answer["hands"][hand]["ev"]["call"]);
        assert!((call(&nearly_usual) - call(&usual)).abs() < 0.15, "{hand}");
    }
}
