//! Importing hand histories in the trainer.

use std::ops::Range;

use super::driver::{Driver, SECONDS_PER_DAY};
use crate::storage::SessionName;
use crate::tui::jobs::PlanImport;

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

/// Imports a file with this text as far as reading it. Its hands still wait for the solver.
fn begin_import(driver: &mut Driver, text: String) {
    let path = driver.write_file("hands.txt", &text);
    driver
        .press_without_jobs("+")
        .paste_path(&path)
        .press_without_jobs("\n")
        .run_jobs(|job| job.is::<PlanImport>());
}

/// Imports a file with this text, and lets its hands be graded.
fn import(driver: &mut Driver, text: String) {
    begin_import(driver, text);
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
    begin_import(&mut driver, hands(0..5, "7h 2c"));
    begin_import(&mut driver, hands(3..7, "7h 2c"));
    driver
        .shows("Read 4 hands: 2 new")
        .await_jobs()
        .wait_millis(1);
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
fn a_hand_that_turns_out_to_be_unfair_loses_its_grade() {
    let mut driver = on_real_hands(Driver::new());
    import(&mut driver, hands(0..2, "Ah Kh"));
    import(
        &mut driver,
        hand(0, "Ah Kh").replace(
            "Villain: posts",
            "Cash Drop to Pot : total $20\nVillain: posts",
        ),
    );
    assert_eq!(hand_count(&driver), 1);
    assert_eq!(driver.history().len(), 1);

    let driver = on_real_hands(driver.restarted());
    assert_eq!(hand_count(&driver), 1);
}

#[test]
fn leaving_a_session_says_that_its_import_has_stopped() {
    let mut driver = on_real_hands(Driver::new());
    let other: SessionName = "other".parse().unwrap();
    drop(driver.data_folder.create(&other, driver.session()).unwrap());
    begin_import(&mut driver, hand(1, "Ah Kh"));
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
    driver.press(" ").press("vv→").shows(" 1049 of 2049");
}

#[test]
fn a_mistake_in_an_imported_hand_comes_back_as_a_drill_and_is_fixed() {
    let mut driver = Driver::new();
    driver
        .go_to("Progress")
        .press("vvvv")
        .shows("Press + to import");
    import(&mut driver, hand(1, "Ah Kh"));
    import(&mut driver, hand(1, "Ah Kh") + &hand(2, "7h 2c"));
    driver
        .shows("Read 2 hands: 1 new, and 2 graded.")
        .press(" ")
        .shows("In 2 real hands");
    driver
        .shows("Folds the big blind too often to the small blind")
        .shows("leaking");
    assert_eq!(driver.history().len(), 2);
    assert_eq!(driver.session().poker.score.decisions, 0);
    assert!(!driver.read_file(JOURNAL).contains("Villain"));

    let mut driver = driver.restarted();
    driver
        .go_to("Progress")
        .await_jobs()
        .press("vvv→zzz")
        .shows("AKs, big blind: SB moves all-in. Graded")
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
