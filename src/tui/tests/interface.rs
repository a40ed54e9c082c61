//! What all screens share: the mouse, themes, text fields and the size of the window.

use super::driver::{Driver, WINDOW_SIZE, text_of};
use crate::tui::TerminalLimits;

#[test]
fn tabs_keys_and_rows_answer_the_mouse() {
    let mut driver = Driver::stacked("", "T96 9");
    driver
        .click("+ bet")
        .shows("deals for 15")
        .click("- +")
        .click("Enter deal ")
        .click("s stand")
        .shows("You lose 10");
    driver
        .go_to("Lab")
        .press_without_jobs("vvv")
        .click("Bands")
        .shows("[Bands]")
        .click("Drills")
        .click("True count")
        .click("▸ True");
    driver
        .shows("What is the true count?")
        .press("9")
        .click("Enter answer")
        .press("o")
        .click("Progress")
        .shows("Options");
    driver
        .click("Decks")
        .click("Decks")
        .shows("‹ 7 ›")
        .click("Esc cancel")
        .hides("Options");
    assert_eq!(driver.history().len(), 2);
}

#[test]
fn a_theme_shows_while_it_is_chosen_and_is_remembered() {
    let background = |driver: &Driver| driver.buffer()[(0, 0)].bg;
    let mut driver = Driver::new();
    let usual = background(&driver);

    driver.press("o↑→→");
    let light = background(&driver);
    assert_ne!(light, usual);
    driver.press("\x1b");
    assert_eq!(background(&driver), usual);

    driver.press("o↑→→↑←\n");
    let driver = driver.restarted();
    assert_eq!(background(&driver), light);
    assert!(driver.screen().is_ascii());
}

#[test]
fn a_field_is_edited_at_its_cursor() {
    let mut driver = Driver::new();
    let cursor = |driver: &Driver| driver.draw(WINDOW_SIZE, TerminalLimits::default()).cursor;

    driver.press("lT96←←\x7f").paste("2\x1b").shows("│ T26");
    assert_eq!(cursor(&driver), Some((6, 3).into()));

    let long_text = "字".repeat(69_000) + "end";
    driver
        .press("\x15")
        .hides("T26")
        .paste(&long_text)
        .shows("end");
    assert!(cursor(&driver).is_some());
}

#[test]
fn a_tiny_window_gets_a_notice() {
    let driver = Driver::new();
    assert!(text_of(&driver.buffer_of_size((79, 24))).contains("too small"));
    assert_eq!(text_of(&driver.buffer_of_size((1, 1))), "T");
}
