//! Importing hand histories in the trainer.

use std::fs;
use std::ops::Range;

use super::driver::Driver;
use crate::storage::SessionName;
use crate::training::coach::PlayerRecord;
use crate::tui::input::Event;
use crate::tui::jobs::PlanImport;

/// A hand in which the hero folds the big blind to an all-in.
fn hand(id: u32, cards: &str) -> String {
    format!(
        "Poker Hand #{id}: Hold'em No Limit ($1/$2)\nSeat 1: Villain ($22 in chips)\nSeat 2: Hero ($90 in chips)\n\
         Villain: posts small blind $1\nHero: posts big blind $2\nDealt to Hero [{cards}]\n\
         Villain: raises $20 to $22 and is all-in\nHero: folds\n"
    )
}

fn hands(ids: Range<u32>, cards: &str) -> String {
    ids.map(|id| hand(id, cards)).collect()
}

fn on_real_hands(mut driver: Driver) -> Driver {
    driver.on("Progress").press("").press("vvvv");
    driver
}

/// Has a file read, but leaves its hands waiting for their solve.
fn begin_import(driver: &mut Driver, text: String) {
    let path = driver.dir.path().join("hands.txt");
    fs::write(&path, text).unwrap();
    driver
        .rush("+")
        .send(Event::Paste(path.display().to_string()));
    driver.rush("\n").run_jobs(|job| job.is::<PlanImport>());
}

fn import(driver: &mut Driver, text: String) {
    begin_import(driver, text);
    driver.press("").wait_millis(1);
}

fn record(driver: &Driver) -> &PlayerRecord {
    driver.runtime.app.cx.practice.player_record().unwrap()
}

#[test]
fn a_second_import_joins_the_first_and_repeats_none_of_it() {
    let mut driver = on_real_hands(Driver::new());
    begin_import(&mut driver, hands(0..5, "7h 2c"));
    begin_import(&mut driver, hands(3..7, "7h 2c"));
    driver.shows("Read 4 hands: 2 new").press("").wait_millis(1);
    assert_eq!(driver.history().len(), 7);
    let journal =
        fs::read_to_string(driver.dir.path().join("sessions/practice/journal.ron")).unwrap();
    assert_eq!(journal.lines().count(), 7);
}

#[test]
fn decisions_that_a_journal_holds_twice_count_once() {
    let mut driver = on_real_hands(Driver::new());
    import(&mut driver, hands(0..1200, "Ah Kh"));
    // This start leaves a summary of the journal, which the doubles then come after.
    let driver = on_real_hands(driver.restarted());
    let path = driver.dir.path().join("sessions/practice/journal.ron");
    let journal = fs::read_to_string(&path).unwrap();
    let doubles: String = journal.split_inclusive('\n').take(3).collect();
    fs::write(&path, journal + &doubles).unwrap();

    let driver = on_real_hands(driver.restarted());
    assert_eq!(
        (
            record(&driver).real_hands.hand_count(),
            driver.history().len()
        ),
        (1200, 1200)
    );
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
    assert_eq!(
        (
            record(&driver).real_hands.hand_count(),
            driver.history().len()
        ),
        (1, 1)
    );
    assert_eq!(
        record(&on_real_hands(driver.restarted()))
            .real_hands
            .hand_count(),
        1
    );
}

#[test]
fn leaving_a_session_says_that_its_import_has_stopped() {
    let mut driver = on_real_hands(Driver::new());
    let other: SessionName = "other".parse().unwrap();
    drop(driver.library.create(&other, driver.session()).unwrap());
    begin_import(&mut driver, hand(1, "Ah Kh"));
    driver
        .rush("t↑\n")
        .shows("The import into 'practice' has stopped.");
}

#[test]
fn a_file_that_gives_no_hand_is_named() {
    let mut driver = on_real_hands(Driver::new());
    import(&mut driver, "Dear diary".into());
    driver
        .shows("1 file gave no hand.")
        .press(" ")
        .press("w")
        .shows("hands.txt: it holds no hand");
}

#[test]
fn a_leak_is_counted_against_all_its_decisions_in_whole_figures() {
    let mut driver = on_real_hands(Driver::new());
    import(
        &mut driver,
        hands(0..1049, "Ah Kh") + &hands(2000..3000, "7h 2c"),
    );
    driver.press(" ").press("vv→").shows(" 1049 of 2049");
}

#[test]
fn a_mistake_in_an_imported_hand_comes_back_as_a_drill_and_is_mended() {
    let mut driver = Driver::new();
    driver
        .on("Progress")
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
    assert_eq!(
        (
            driver.history().len(),
            driver.session().poker.score.decisions
        ),
        (2, 0)
    );
    assert!(
        !fs::read_to_string(driver.dir.path().join("sessions/practice/journal.ron"))
            .unwrap()
            .contains("Villain")
    );

    let mut driver = driver.restarted();
    driver
        .on("Progress")
        .press("")
        .press("vvv→zzz")
        .shows("AKs, big blind: SB moves all-in. Graded")
        .press("v");
    driver
        .on("Drills")
        .press("\n")
        .shows("AKs, big blind")
        .press("\x1b");
    driver
        .on("Progress")
        .press("\n")
        .shows("AKs, big blind")
        .wait(1)
        .press("c\x1b")
        .shows("mending");
    driver
        .wait(2 * 86_400)
        .press("\n")
        .wait(1)
        .press("c\x1b")
        .shows("✓ mended");
}
