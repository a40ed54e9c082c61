//! What all screens share: the mouse, themes, text fields and the size of the window.

use super::driver::{Driver, WINDOW_SIZE, text_of};
use crate::tui::TerminalLimits;

#[test]
fn tabs_keys_and_rows_answer_the_mouse() {
    let mut driver = Driver::stacked("", "T96 9");
    driver
        .click("+ bet")
        .shows("Deal for 15")
        .click("- +")
        .click("Enter deal ")
        .click("s Stand")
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
        .click("Rules")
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

#[test]
fn a_chart_cell_and_a_heat_map_cell_answer_the_mouse() {
    let mut driver = Driver::new();
    driver
        .go_to("Charts")
        .await_jobs()
        .click("P P P P P P P P P")
        .shows("A,A▸");
    driver.go_to("Lab").press_without_jobs("vvva").await_jobs();
    let screen = driver.screen();
    let row = screen
        .lines()
        .position(|line| line.contains("Pmax 20"))
        .unwrap();
    driver.click_at((12, row as u16).into());
    driver.press("\n").shows("Pmax 20, Nmax 2");
}

#[test]
fn the_trainer_resumes_on_the_screen_that_was_left() {
    let mut driver = Driver::new();
    driver.go_to("Charts");
    driver.restarted().await_jobs().shows("[Strategy]");
}

#[test]
fn the_options_open_at_the_screens_page_and_take_typed_numbers() {
    let mut driver = Driver::new();
    driver
        .go_to("Poker")
        .press("o")
        .shows("[Poker]")
        .press("vv")
        .shows("[Rules]");
    driver
        .press("↓9\n")
        .shows("from 1 to 8, not '9'")
        .press("\x152\n")
        .shows("‹ 2 ›");
    driver
        .select_row("Penetration")
        .press("66\n")
        .select_row("Smallest bet")
        .press("7.5\n\n");

    let blackjack = &driver.session().blackjack;
    assert_eq!(blackjack.chosen_rules().decks.get(), 2);
    assert_eq!(f64::from(blackjack.chosen_rules().penetration), 0.66);
    assert_eq!(blackjack.table.setup().limits.min().as_chips(), 7.5);
}
