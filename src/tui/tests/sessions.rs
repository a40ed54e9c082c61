//! Managing sessions, and what happens when one cannot be saved or read.

use std::fs;

use super::driver::Driver;
use crate::tui::input::Event;

#[test]
fn sessions_are_created_switched_renamed_exported_and_deleted() {
    let mut driver = Driver::stacked("", "T96 9");
    driver.press("\nst+quiz\n").shows("quiz · 1,000 chips");
    driver
        .press("t+PRACTICE\n")
        .shows("already a session named 'practice'");
    driver
        .press("\x1b-")
        .shows("This session is open")
        .press("e\x15q/z\n")
        .shows("q/z · 1,000");
    driver
        .press("↑x")
        .shows("Exported to")
        .press("\n")
        .shows("practice · 990");
    assert_eq!(driver.read_file("exports/practice.csv").lines().count(), 2);
    driver
        .press("t↓-n")
        .shows("q/z")
        .press("-y")
        .press("↓")
        .hides("q/z");
    driver.restarted().shows("practice · 990");
}

#[test]
fn a_save_that_fails_is_shown_and_retried() {
    let mut driver = Driver::stacked("", "2T3 222");
    // A folder in the place of the draft file makes every save fail.
    let blocker = driver.path("sessions/practice/session.draft");
    fs::create_dir(&blocker).unwrap();
    driver
        .press("\n")
        .shows("could not be saved")
        .press("hh")
        .shows("Not saved")
        .shows("2 of 2 right");
    fs::remove_dir(&blocker).unwrap();
    assert!(driver.runtime.deadline().is_some());
    driver.send(Event::Deadline);
    assert_eq!(driver.hides("Not saved").runtime.deadline(), None);
    assert_eq!(driver.history().len(), 2);
    assert_eq!(driver.practice().player_record().unwrap().decisions, 2);
}

#[test]
fn a_damaged_session_is_offered_for_repair_from_the_list() {
    let mut driver = Driver::stacked("", "T96 9");
    driver.press("\nst+other\n");
    let journal = "sessions/practice/journal.ron";
    let damaged = driver.read_file(journal) + "my notes\n";
    driver.write_file(journal, &damaged);
    driver
        .press("t↓\n")
        .shows("line 2, is left out: it is not a decision")
        .press("\x1b")
        .shows("other · 1,000");
    driver
        .press("t↓\n\n")
        .shows("'practice' is repaired, with 1 decision")
        .shows("practice · 990");
}
