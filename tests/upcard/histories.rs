//! Reading and importing hand histories on the command line.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{array, json, number, project_file, refusal, string, text};

/// Imports a path into the session in `data`. Returns the report and the session's decisions.
fn import(path: &Path, data: &TempDir, flags: &str) -> (Value, Vec<Value>) {
    let data = data.path().display();
    let report = json(&format!(
        "histories import {} --session real --data-dir {data} {flags}",
        path.display()
    ));
    let export = json(&format!("sessions export real --data-dir {data}"));
    (report, array(&export["decisions"]).to_vec())
}

#[test]
fn awkward_files_lose_no_hand_and_get_no_unfair_grade() {
    let cases = [
        ("no-numbers.ohh", 3, json!({}), json!({})),
        ("two-networks.ohh", 2, json!({}), json!({})),
        (
            "one-cut-off.ohh",
            4,
            json!({ "cut off before the pre-flop ends": 1 }),
            json!({}),
        ),
        ("cash-drop.txt", 1, json!({}), json!({})),
        (
            "short-deck.txt",
            0,
            json!({ "another game than no-limit Hold'em": 1 }),
            json!({}),
        ),
    ];
    for (file, stored, skipped, ungraded) in cases {
        let path = project_file("tests/data/histories").join(file);
        let data = TempDir::new().unwrap();
        import(&path, &data, "");
        let (report, decisions) = import(&path, &data, "");
        assert_eq!(decisions.len(), stored, "{file}");
        assert_eq!(report["skipped"], skipped, "{file}");
        assert_eq!(report["ungraded"], ungraded, "{file}");
        assert_eq!(report["new"], 0, "{file}");
    }
}

#[test]
fn hands_that_were_stored_without_their_network_are_not_imported_again() {
    let path = project_file("tests/data/histories/one-cut-off.ohh");
    let data = TempDir::new().unwrap();
    import(&path, &data, "");
    for file in ["journal.ron", "session.ron"] {
        let file = data.path().join("sessions/real").join(file);
        let saved = fs::read_to_string(&file).unwrap();
        fs::write(&file, saved.replace("\"A ", "\"Open Hand History ")).unwrap();
    }
    let (report, decisions) = import(&path, &data, "");
    assert_eq!(report["new"], 0);
    assert_eq!(decisions.len(), 4);
    assert_eq!(decisions[0]["history"], "Open Hand History 1");
}

#[cfg(unix)]
#[test]
fn whatever_gives_no_hand_is_named_and_the_rest_is_imported() {
    let folder = TempDir::new().unwrap();
    let inside = |name: &str| folder.path().join(name);
    fs::copy(
        project_file("tests/data/histories/two-networks.ohh"),
        inside("d.ohh"),
    )
    .unwrap();
    std::os::unix::fs::symlink(inside("gone"), inside("a-broken")).unwrap();
    std::os::unix::fs::symlink(folder.path(), inside("b-linked")).unwrap();
    fs::write(inside("c.txt"), "Dear diary").unwrap();

    let (report, decisions) = import(folder.path(), &TempDir::new().unwrap(), "");
    assert_eq!(decisions.len(), 2);
    let expected = [
        ("a-broken", "a broken link"),
        ("b-linked", "a link to a folder"),
        ("c.txt", "holds no hand"),
    ];
    assert_eq!(array(&report["unread"]).len(), expected.len());
    for (unread, (file, why)) in array(&report["unread"]).iter().zip(expected) {
        assert_eq!(unread["file"], inside(file).display().to_string());
        assert!(string(&unread["why"]).contains(why), "{unread}");
    }
    assert!(refusal("histories import /nowhere.txt").contains("No such file"));
}

#[test]
fn payouts_given_later_replace_the_grades_in_chips() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("bubble.txt");
    let hand = "Poker Hand #TM1: Tournament #9, Hold'em No Limit - Level9 (50/100)\n\
                Seat 1: Short (200 in chips)\n\
                Seat 2: Big (1400 in chips)\n\
                Seat 3: Hero (1000 in chips)\n\
                Big: posts small blind 50\n\
                Hero: posts big blind 100\n\
                Dealt to Hero [Ah 9c]\n\
                Short: folds\n\
                Big: raises 1300 to 1400 and is all-in\n\
                Hero: folds\n";
    fs::write(&path, hand).unwrap();
    let outcome = |flags: &str| {
        let (report, decisions) = import(&path, &data, flags);
        let [decision] = &decisions[..] else {
            panic!("{decisions:?}")
        };
        json!([report["regraded"], decision["best"]])
    };
    assert_eq!(outcome(""), json!([0, "call"]));
    assert_eq!(outcome("--payouts 50,50"), json!([1, "fold"]));
    assert_eq!(outcome("--payouts 50,50"), json!([0, "fold"]));
    assert_eq!(outcome(""), json!([0, "fold"]));
}

#[test]
fn an_imported_raise_is_graded_by_its_size() {
    let grading = |raise: &str| {
        let data = TempDir::new().unwrap();
        let path = data.path().join("hand.txt");
        let hand = format!(
            "Poker Hand #1: Hold'em No Limit ($1/$2)\n\
             Seat 1: Hero ($200 in chips)\n\
             Seat 2: Other ($200 in chips)\n\
             Hero: posts small blind $1\n\
             Other: posts big blind $2\n\
             Dealt to Hero [Kh 9s]\n\
             Hero: raises {raise}\n\
             Other: folds\n"
        );
        fs::write(&path, hand).unwrap();
        let (_, decisions) = import(&path, &data, "");
        let fields = ["chosen", "chosen_move", "raise_to", "grade"];
        json!(fields.map(|field| &decisions[0][field]))
    };
    assert_eq!(grading("$3 to $5"), json!(["raise", "raise", 2.5, "right"]));
    assert_eq!(
        grading("$198 to $200 and is all-in"),
        json!(["raise", "all-in", 100.0, "blunder"])
    );
}

#[test]
fn a_folder_of_histories_is_read_and_each_skipped_hand_is_named() {
    let folder = TempDir::new().unwrap();
    let hand = "Poker Hand #HD7: Hold'em No Limit ($1/$2)\n\
                Seat 1: Hero ($50 in chips)\n\
                Seat 2: =cmd ($80 in chips)\n\
                Hero: posts small blind $1\n\
                =cmd: posts big blind $2\n\
                Dealt to Hero [2h Th]\n\
                Hero: calls $1\n\
                =cmd: checks\n";
    let unreadable = hand.replace("HD7", "HD8").replace("checks", "waves");
    fs::write(folder.path().join("a.txt"), format!("{hand}{unreadable}")).unwrap();
    let command = format!("histories read {}", folder.path().display());
    let read = json(&command);
    let first = &read["hands"][0];
    assert_eq!(first["hand_id"], "HD7");
    assert_eq!(first["hero_seat"], "sb");
    assert_eq!(first["hero_cards"], "2hTh");
    assert_eq!(first["hero_stack_bb"], json!(25.0));
    assert_eq!(first["hero_actions"], json!(["call"]));
    assert_eq!(read["skipped"][0]["why"], "line 16 is not understood");
    for output in [text(&command), text(&format!("{command} --csv"))] {
        assert!(output.contains("HD8"), "{output}");
        assert!(!output.contains("cmd"), "{output}");
    }
    assert!(refusal("histories read /nowhere.txt").contains("nowhere.txt"));
}

#[test]
fn importing_again_adds_only_what_is_new() {
    let folder = TempDir::new().unwrap();
    let hand = |id: u8, action: &str| {
        format!(
            "Poker Hand #{id}: Hold'em No Limit ($1/$2)\n\
             Seat 1: Other ($16 in chips)\n\
             Seat 2: Hero ($80 in chips)\n\
             Other: posts small blind $1\n\
             Hero: posts big blind $2\n\
             Dealt to Hero [Ah As]\n\
             {action}\n"
        )
    };
    let blunder = hand(1, "Other: raises $14 to $16\nHero: folds");
    let walk = hand(2, "Other: folds");

    let file = folder.path().join("hands.txt");
    let data = folder.path().join("data").display().to_string();
    let import = |text: &str| {
        fs::write(&file, text).unwrap();
        let report = json(&format!(
            "histories import {} --session real --data-dir {data}",
            file.display()
        ));
        ["read", "new", "graded"].map(|key| report[key].as_u64().unwrap())
    };
    assert_eq!(import(&walk), [1, 1, 0]);
    assert_eq!(import(&format!("{walk}{blunder}")), [2, 1, 1]);
    assert_eq!(import(&format!("{blunder}{walk}")), [2, 0, 1]);
    let export = json(&format!("sessions export real --data-dir {data}"));
    let [decision] = array(&export["decisions"]) else {
        panic!("{export}")
    };
    assert_eq!(decision["history"], "GGPoker 1");
    assert_eq!(decision["best"], "call");
    assert!(number(&decision["cost"]) > 6.0);
}

#[test]
fn a_hand_of_another_game_does_not_withdraw_the_hand_whose_number_it_shares() {
    let data = TempDir::new().unwrap();
    let holdem = fs::read_to_string(project_file("tests/data/histories/two-networks.ohh")).unwrap();
    let omaha = holdem.replace("Holdem", "Omaha");
    assert_ne!(omaha, holdem);
    let path = data.path().join("mixed.ohh");
    fs::write(&path, format!("{holdem}\n{omaha}")).unwrap();
    import(&path, &data, "");
    let (report, decisions) = import(&path, &data, "");
    assert_eq!(report["new"], 0);
    assert_eq!(decisions.len(), 2);
}

#[test]
fn each_sites_own_habits_are_read() {
    let cases = [
        ("888-german-suits.txt", "TdAc btn raise"),
        ("cards-on-player.ohh", "7c2d sb fold"),
        ("coinpoker.txt", "QsJd bb fold"),
        ("download.zip", "Kd4c bb call"),
        ("hand.phh", "AhJs btn raise"),
        ("ignition-short-blind.txt", "KsTd btn raise"),
        ("ipoker.xml", "7c2d sb fold"),
        ("party-all-in.txt", "AcQd bb call"),
        ("party-timeout.txt", "7c2d sb fold"),
        ("player-adjustment.ohh", "AsKs sb fold"),
        ("pokernow.csv", "TsAd sb raise"),
        ("stars-portuguese.txt", "AhJs btn raise"),
        ("unibet.txt", "7c2d sb fold"),
    ];
    for (file, expected) in cases {
        let path = project_file("tests/data/histories").join(file);
        let read = json(&format!("histories read {} --hero Ann", path.display()));
        let hand = &read["hands"][0];
        let fields = [
            &hand["hero_cards"],
            &hand["hero_seat"],
            &hand["hero_actions"][0],
        ];
        assert_eq!(fields.map(string).join(" "), expected, "{file}");
    }
}

#[test]
fn a_hand_is_graded_with_its_own_sizes_and_prices() {
    let data = TempDir::new().unwrap();
    let (_, decisions) = import(&project_file("tests/data/histories/graded.txt"), &data, "");
    let cases = [
        (81001, "a deep shove with K9o", false),
        (81002, "a deep shove with aces", false),
        (81003, "an open to 15", false),
        (81004, "an open to 2.2", true),
        (81005, "an open to 3", true),
        (81006, "a fold to a min-raise", false),
        (81007, "a call of a short stack's shove", true),
        (81008, "a fold to a short stack's shove", false),
        (81010, "a fold to a tiny 3-bet", false),
    ];
    for (hand, what, is_right) in cases {
        let name = format!("PokerStars {hand}");
        let last = decisions
            .iter()
            .rfind(|decision| decision["history"] == name)
            .unwrap();
        assert_eq!(last["right"], is_right, "{what}");
    }
    assert_eq!(decisions[0]["played"], "2026-03-01T20:01:00");

    let hands = |filter: &str| {
        let data = data.path().display();
        json(&format!(
            "histories report --session real --data-dir {data} {filter}"
        ))["hands"]
            .clone()
    };
    assert_eq!(hands("--stake 2 --since 2026-03-01"), 9);
    assert_eq!(hands("--tournaments"), 1);
    assert_eq!(hands("--until 2026-02-28"), 0);
}

/// A session that has imported a hand as version 0.1 did, which graded it in a nearby game.
fn imported_by_version_0_1(path: &Path) -> TempDir {
    let data = TempDir::new().unwrap();
    import(path, &data, "");
    let journal = data.path().join("sessions/real/journal.ron");
    let mut text = fs::read_to_string(&journal).unwrap();
    for start in [",posts:", ",played:", ",stake:"] {
        while let Some(index) = text.find(start) {
            let mut depth = 0;
            let length = text[index..].find(|character| {
                depth += i32::from(character == '(') - i32::from(character == ')');
                character == ')' && depth == 0
            });
            // The session knows the journal's length, so spaces take the field's place.
            let length = length.unwrap() + 1;
            text.replace_range(index..index + length, &" ".repeat(length));
        }
    }
    fs::write(journal, text).unwrap();
    data
}

#[test]
fn old_grades_are_given_again_from_what_was_stored_or_else_from_the_file() {
    let path = project_file("tests/data/histories/coinpoker.txt");
    let data = imported_by_version_0_1(&path);
    let nothing = data.path().join("empty.txt");
    fs::write(&nothing, "").unwrap();

    let outcome = |path: &Path| {
        let (report, decisions) = import(path, &data, "");
        json!([report["regraded"], decisions.len(), decisions[0]["played"]])
    };
    assert_eq!(outcome(&nothing), json!([1, 1, null]));
    assert_eq!(outcome(&nothing), json!([0, 1, null]));
    assert_eq!(outcome(&path), json!([1, 1, "2026-03-01T10:00:00"]));
    assert_eq!(outcome(&path), json!([0, 1, "2026-03-01T10:00:00"]));
}

#[test]
fn an_old_grade_is_withdrawn_if_its_file_shows_another_game() {
    let holdem = project_file("tests/data/histories/coinpoker.txt");
    let data = imported_by_version_0_1(&holdem);
    let short_deck = data.path().join("short.txt");
    let text = fs::read_to_string(holdem).unwrap();
    fs::write(&short_deck, text.replace("NLH", "NLH Short Deck")).unwrap();

    let (report, decisions) = import(&short_deck, &data, "");
    assert_eq!(report["withdrawn"], 1);
    assert_eq!(decisions.len(), 0);
}

#[test]
fn a_withdrawn_hand_counts_again_once_it_is_graded_from_its_file() {
    let holdem = project_file("tests/data/histories/coinpoker.txt");
    let data = imported_by_version_0_1(&holdem);
    let short_deck = data.path().join("short.txt");
    let text = fs::read_to_string(&holdem).unwrap();
    fs::write(&short_deck, text.replace("NLH", "NLH Short Deck")).unwrap();
    import(&short_deck, &data, "");

    for new_hands in [1, 0] {
        let (report, decisions) = import(&holdem, &data, "");
        assert_eq!(report["new"], new_hands);
        assert_eq!(decisions.len(), 1);
    }
}
