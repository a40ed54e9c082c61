//! Importing hand histories in the trainer.

use std::ops::Range;

use super::driver::{Driver, SECONDS_PER_DAY};
use crate::poker::Style;
use crate::storage::SessionName;

const JOURNAL: &str = "sessions/practice/journal.ron";

/// Returns the history of a hand in which the hero folds the big blind to an all-in.
fn hand(id: u32, cards: &str) -> String {
    format!(
        "Poker Hand #{id}: Hold'em No Limit ($1/$2)\n\
         Seat 1: Villain ($22 in chips)\n\
         Seat 2: Hero ($90 in chips)\n\
         Villain: posts small blind $1\n\
         Hero: posts big blind $2\n\
         Dealt to Hero [{cards}]\n\
         Villain: raises $20 to $22 and is all-in\n\
         Hero: folds\n"
    )
}

fn hands(ids: Range<u32>, cards: &str) -> String {
    ids.map(|id| hand(id, cards)).collect()
}

/// Opens the Progress screen's page of imported hands.
fn on_real_hands(mut driver: Driver) -> Driver {
    driver.go_to("Progress").await_jobs().press("vvvv");
    driver
}

/// Asks for the import of a file with this text. Its hands still wait to be graded.
fn begin_import(driver: &mut Driver, name: &str, text: String) {
    let path = driver.write_file(name, &text);
    driver
        .press_without_jobs("+")
        .paste_path(&path)
        .press_without_jobs("\n");
}

/// Imports a file with this text, and lets its hands be graded.
fn import(driver: &mut Driver, text: String) {
    begin_import(driver, "hands.txt", text);
    driver.await_jobs().wait_millis(1);
}

/// Returns the number of imported hands in the player's record.
fn hand_count(driver: &Driver) -> u32 {
    let record = driver.practice().player_record().unwrap();
    record.real_hands.hand_count()
}

#[test]
fn a_second_import_joins_the_first_and_repeats_none_of_it() {
    let mut driver = on_real_hands(Driver::new());
    begin_import(&mut driver, "first.txt", hands(0..5, "7h 2c"));
    begin_import(&mut driver, "second.txt", hands(3..7, "7h 2c"));
    driver.await_jobs().shows("Read 4 hands: 2 new");
    assert_eq!(driver.history().len(), 7);
    assert_eq!(driver.read_file(JOURNAL).lines().count(), 7);
}

#[test]
fn decisions_that_a_journal_holds_twice_count_once() {
    let mut driver = on_real_hands(Driver::new());
    import(&mut driver, hands(0..1200, "Ah Kh"));
    // This restart saves a summary of the journal, so the duplicates come after the summary.
    let driver = on_real_hands(driver.restarted());
    let journal = driver.read_file(JOURNAL);
    let duplicates: String = journal.split_inclusive('\n').take(3).collect();
    driver.write_file(JOURNAL, &(journal + &duplicates));

    let driver = on_real_hands(driver.restarted());
    assert_eq!(hand_count(&driver), 1200);
    assert_eq!(driver.history().len(), 1200);
}

#[test]
fn a_folder_is_remembered_and_its_new_hands_are_added_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let histories = folder.path().join("My hands");
    std::fs::create_dir(&histories).unwrap();
    let add_hand =
        |id: u32| std::fs::write(histories.join(format!("{id}.txt")), hand(id, "7h 2c")).unwrap();

    add_hand(1);
    let mut driver = on_real_hands(Driver::new());
    driver
        .press("+")
        .paste_path(&histories)
        .press("\n")
        .await_jobs();
    add_hand(2);
    let mut driver = driver.restarted();
    driver.await_jobs();
    assert_eq!(hand_count(&driver), 2);

    let mut driver = on_real_hands(driver);
    driver.press("+").shows("remembered");
}

#[cfg(unix)]
#[test]
fn a_dropped_path_has_its_spaces_escaped() {
    let path = crate::tui::jobs::parse_typed_path(r"/My\ hands/a\ \(1\).txt ");
    assert_eq!(path, std::path::Path::new("/My hands/a (1).txt"));
}

#[test]
fn the_hands_can_be_filtered_by_their_stake() {
    let mut driver = on_real_hands(Driver::new());
    let higher = hands(10..13, "7h 2c")
        .replace("$1", "$2.00")
        .replace("blind $2\n", "blind $4\n");
    import(
        &mut driver,
        hands(0..2, "7h 2c") + &higher.replace("($2.00/$2)", "($2/$4)"),
    );
    driver.press(" ").shows("In 5 real hands");
    driver
        .press("←")
        .await_jobs()
        .shows("a big blind of 4.00")
        .shows("In 3 real hands");
    driver
        .press("-")
        .await_jobs()
        .shows("You have imported no such hands.");
}

#[test]
fn leaving_a_session_says_that_its_import_has_stopped() {
    let mut driver = on_real_hands(Driver::new());
    let other: SessionName = "other".parse().unwrap();
    drop(driver.data_folder.create(&other, driver.session()).unwrap());
    begin_import(&mut driver, "hands.txt", hand(1, "Ah Kh"));
    driver
        .press_without_jobs("t↑\n")
        .shows("The import into 'practice' has stopped.");
}

#[test]
fn a_file_that_gives_no_hand_is_named() {
    let mut driver = on_real_hands(Driver::new());
    import(&mut driver, "Dear diary".into());
    driver
        .shows("No hand could be read from 1 file.")
        .press(" ")
        .press("w")
        .shows("hands.txt: it holds no hand");
}

#[test]
fn a_leak_is_counted_against_all_its_decisions_in_whole_numbers() {
    let mut driver = on_real_hands(Driver::new());
    import(
        &mut driver,
        hands(0..1049, "Ah Kh") + &hands(2000..3000, "7h 2c"),
    );
    driver.press(" ").press("vvv").shows(" 1049 of 2049");
}

#[test]
fn a_mistake_in_an_imported_hand_comes_back_as_a_drill_and_is_fixed() {
    let mut driver = Driver::new();
    driver
        .go_to("Progress")
        .press("vvvv")
        .shows("Press + to import");
    import(&mut driver, hand(1, "Ah Kh"));
    driver.press(" ").shows("A leak is named once");
    import(&mut driver, hands(1..4, "Ah Kh") + &hand(4, "7h 2c"));
    driver
        .shows("Read 4 hands: 3 new, and 4 graded.")
        .press(" ")
        .shows("In 4 real hands")
        .shows("3 of 4");
    driver
        .shows("Folds the big blind too often to the small blind")
        .shows("leaking");
    assert_eq!(driver.history().len(), 4);
    assert_eq!(driver.session().poker.score.decisions, 0);
    assert!(!driver.read_file(JOURNAL).contains("Villain"));

    let mut driver = driver.restarted();
    driver
        .go_to("Progress")
        .await_jobs()
        .press("vvv→zzz")
        .shows("1 of 3 · GGPoker")
        .says("You have AKs in the big blind. SB moves all-in.")
        .press("v");
    driver
        .go_to("Drills")
        .press("\n")
        .shows("How to play poker")
        .press("\n")
        .shows("Lesson · The big blind")
        .press("\n")
        .says("You have AKs in the big blind.")
        .press("\x1b");
    driver
        .go_to("Progress")
        .press("\n")
        .says("You have AKs in the big blind.")
        .wait(1)
        .press("c\x1b\n")
        .shows("improving");
    driver
        .wait(2 * SECONDS_PER_DAY)
        .press("\n")
        .wait(1)
        .press("c\x1b\n")
        .shows("✓ fixed");
}

#[test]
fn a_mistyped_path_stays_in_the_form() {
    on_real_hands(Driver::new())
        .press("+nowhere.txt\n")
        .shows("There is no file or folder at that path.")
        .shows("nowhere.txt");
}

#[test]
fn review_goes_on_from_the_real_hands() {
    let mut driver = on_real_hands(Driver::new());
    import(&mut driver, hand(7, "Ah Kh"));
    driver.press(" vvvvv").shows("1 of 1 · GGPoker 7");
}

#[test]
fn one_key_starts_hands_against_the_pool() {
    let mut driver = on_real_hands(Driver::new());
    driver
        .press("v")
        .says("Press + to import your hand histories.");
    import(&mut driver, hands(0..60, "Ah Kh"));
    driver
        .press(" ")
        .shows("in 60 heads-up cash hands")
        .shows("Fold to 3-bet")
        .shows("These adjustments earn most")
        .press("\n")
        .shows("Opponents: VPIP");

    let settings = driver.session().settings.quiz.clone();
    assert_eq!(settings.format.opponents, Some(Style::Pool));
    assert!(settings.pool.is_some());
    assert_eq!(driver.restarted().session().settings.quiz, settings);
}
