//! Lines, games and opponents on the command line.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{json, refusal, text};

#[test]
fn a_line_is_answered_and_says_when_it_is_read_as_another() {
    let ask = |spot: &str| json(&format!("ranges --players 3 --stack 30 {spot}"));
    let (exact, near) = (ask("--line btn:r --seat bb"), ask("--line btn:r2.2,sb:f"));
    assert_eq!((&exact["nearest"], &near["nearest"], &near["line"]), (&json!(false), &json!(true), &json!("btn:r2.5")));
    assert!(exact["hands"] == near["hands"] && exact["hands"] == ask("--seat bb --versus btn")["hands"]);
    assert_eq!(exact["hands"]["72o"]["accepted"], json!(["fold"]));

    let checked = &ask("--line sb:c --seat bb")["hands"]["72o"];
    assert!(checked["ev"]["fold"].is_null() && checked["accepted"].as_array().unwrap().contains(&json!("call")));
}

#[test]
fn threads_do_not_change_a_solution() {
    let [one, three] =
        [1, 3].map(|threads| text(&format!("ranges --stacks 40,25,30 --payouts 65,35 --csv --threads {threads}")));
    assert_eq!(one, three);
}

#[test]
fn a_game_from_a_file_is_the_game_that_it_was_shown_from() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.ron");
    fs::write(&file, text("show bubble")).unwrap();
    assert_eq!(text(&format!("ranges --game {} --seat sb", file.display())), text("ranges --game bubble --seat sb"));
    assert!(refusal(&format!("edge --rules {}", file.display())).contains("it holds a poker game"));
}

#[test]
fn the_solvers_own_file_loses_next_to_nothing_against_it() {
    let folder = TempDir::new().unwrap();
    let (file, game) = (folder.path().join("mine.txt"), "ranges --players 3 --stack 25");
    fs::write(&file, text(game)).unwrap();
    let audit = json(&format!("{game} --own {}", file.display()));
    let losses = audit["losses"].as_array().unwrap();
    assert!(
        losses.len() > 8 && losses.iter().map(|loss| loss["bb_per_100"].as_f64().unwrap()).sum::<f64>() < 0.05,
        "{audit}"
    );
}

#[test]
fn the_full_system_advises_after_a_raise() {
    let action = |hand: &str| json(&format!("fuzzy {hand} --system full --line btn:r --seat bb"))["action"].clone();
    assert_eq!(["AA", "K7s", "72o"].map(action), ["raise", "play", "fold"]);
}

#[test]
fn a_wrong_table_or_line_is_named() {
    let refusals = [
        ("ranges --line co:r1 --seat bb", "no less than 2"),
        ("ranges --line co:r,bb:c", "ends the betting"),
        ("ranges --line co:r --seat hj", "HJ has already folded"),
        ("ranges --stacks 10", "2 to 9 numbers"),
        ("ranges --stacks 10,10 --players 3", "3 numbers"),
        ("ranges --payouts 20,30", "from first place down"),
        ("ranges --ante 0.1 --bb-ante", "the big-blind ante"),
        ("ranges --open 1", "the opening raise"),
        ("ranges --game nowhere", "six-max"),
        ("ranges --opponents shy", "tight, station or loose-aggressive"),
        ("ranges --spots /nowhere.txt", "nowhere.txt"),
        ("fuzzy AA --line co:r --seat bb", "use --system full"),
    ];
    for (arguments, cause) in refusals {
        assert!(refusal(arguments).contains(cause), "{}", refusal(arguments));
    }
}

#[test]
fn a_folder_of_histories_is_read_and_each_skipped_hand_is_named() {
    let folder = TempDir::new().unwrap();
    let hand = "Poker Hand #HD7: Hold'em No Limit ($1/$2)\nSeat 1: Hero ($50 in chips)\nSeat 2: =cmd ($80 in chips)\n\
                Hero: posts small blind $1\n=cmd: posts big blind $2\nDealt to Hero [2h Th]\nHero: calls $1\n=cmd: checks\n";
    fs::write(folder.path().join("a.txt"), format!("{hand}{}", hand.replace("HD7", "HD8").replace("checks", "waves")))
        .unwrap();
    let command = format!("histories read {}", folder.path().display());
    let read = json(&command);
    let columns =
        ["hand_id", "hero_seat", "hero_cards", "hero_stack_bb", "hero_actions"].map(|key| &read["hands"][0][key]);
    assert_eq!(json!(columns), json!(["HD7", "sb", "2hTh", 25.0, ["call"]]));
    assert_eq!(read["skipped"][0]["why"], "line 16 is not understood");
    for output in [text(&command), text(&format!("{command} --csv"))] {
        assert!(output.contains("HD8") && !output.contains("cmd"), "{output}");
    }
    assert!(refusal("histories read /nowhere.txt").contains("nowhere.txt"));
}

#[test]
fn importing_again_adds_only_what_is_new() {
    let folder = TempDir::new().unwrap();
    let hand = |id: u8, action: &str| {
        format!(
            "Poker Hand #{id}: Hold'em No Limit ($1/$2)\nSeat 1: Other ($16 in chips)\nSeat 2: Hero ($80 in chips)\n\
             Other: posts small blind $1\nHero: posts big blind $2\nDealt to Hero [Ah As]\n{action}\n"
        )
    };
    let (file, data) = (folder.path().join("hands.txt"), folder.path().join("data").display().to_string());
    let (blunder, walk) = (hand(1, "Other: raises $14 to $16\nHero: folds"), hand(2, "Other: folds"));
    let import = |text: &str| {
        fs::write(&file, text).unwrap();
        let report = json(&format!("histories import {} --session real --data-dir {data}", file.display()));
        ["read", "new", "graded"].map(|key| report[key].as_u64().unwrap())
    };
    assert_eq!(
        [import(&walk), import(&(walk.clone() + &blunder)), import(&(blunder + &walk))],
        [[1, 1, 0], [2, 1, 1], [2, 0, 1]]
    );
    let export = json(&format!("sessions export real --data-dir {data}"));
    let [decision] = &export["decisions"].as_array().unwrap()[..] else { panic!("{export}") };
    assert_eq!([&decision["history"], &decision["best"]], ["GGPoker 1", "call"]);
    assert!(decision["cost"].as_f64().unwrap() > 6.0);
}
