//! Grading is fair: a question that the player has not seen is not graded, and an answer that was
//! given after seeing help counts as aided.

use crossterm::event::KeyCode;

use super::driver::Driver;
use crate::training::{Hints, Pace};

/// Presses a key, and then again after each gap in milliseconds. Returns how many decisions that
/// made.
fn press_repeatedly(driver: &mut Driver, key: &str, gaps: impl IntoIterator<Item = u64>) -> usize {
    let before = driver.history().len();
    driver.press(key);
    for gap in gaps {
        driver.wait_millis(gap).press(key);
    }
    driver.wait(1).history().len() - before
}

/// Deals a hand that can be hit again and again, at the normal pace.
fn long_hand() -> Driver {
    let mut driver = Driver::stacked("", "2T2 AAAAAAAAAAAA").at_pace(Pace::Normal);
    driver.press("\n").wait(3);
    driver
}

#[test]
fn a_key_pressed_twice_or_held_down_answers_once() {
    assert_eq!(press_repeatedly(&mut long_hand(), "h", [80]), 1);
    assert_eq!(press_repeatedly(&mut long_hand(), "h", [250]), 1);
    // A held key repeats after a delay, and then at a fixed interval.
    for (delay, interval) in [(250, 30), (500, 33), (660, 40), (500, 90)] {
        let gaps = [delay].into_iter().chain([interval; 60]);
        assert_eq!(
            press_repeatedly(&mut long_hand(), "h", gaps),
            1,
            "{delay}, {interval}"
        );
    }
}

#[test]
fn a_quick_player_is_not_held_back() {
    assert_eq!(press_repeatedly(&mut long_hand(), "h", [650, 900, 900]), 4);
    let mut driver = long_hand();
    driver
        .press("h")
        .wait_millis(650)
        .press("h")
        .wait_millis(50)
        .press("?");
    assert_eq!(driver.history().len(), 2);

    let mut at_instant_pace = Driver::stacked("", "2T2 AAAA");
    at_instant_pace.press("\n");
    assert_eq!(press_repeatedly(&mut at_instant_pace, "h", [0, 0]), 3);
}

#[test]
fn every_graded_question_is_held_back_when_it_appears() {
    let cases = [
        ("Table", "\n ", "s"),
        ("Table", "g", "\n"),
        ("Poker", " \n", "f"),
        ("Drills", "↓↓↓↓\n", "s"),
        ("Drills", "↓↓↓↓↓\n", "f"),
        ("Drills", "↑↑↑↑↑↑↑\n1", "\n"),
    ];
    for (screen, keys, answer) in cases {
        let mut driver = Driver::stacked("", "T75 T").at_pace(Pace::Normal);
        driver.go_to(screen).press(keys).press(answer);
        assert_eq!(driver.history().len(), 0, "{screen} {keys}");

        driver.wait(1).press(answer);
        assert_eq!(driver.history().len(), 1, "{screen} {keys}");
    }
}

#[test]
fn a_right_answer_in_a_drill_is_not_given_to_the_next_card_too() {
    let mut driver = Driver::new().at_pace(Pace::Normal);
    driver.go_to("Drills").press("↓↓↓↓\n").wait(1);
    for _ in 0..10 {
        let key = driver.right_key();
        assert_eq!(press_repeatedly(&mut driver, &key, [60]), 1);
    }
}

fn without_hints(cards: &str) -> Driver {
    let mut driver = Driver::stacked("", cards);
    driver.session_mut().settings.hints = Hints::Off;
    driver.await_jobs();
    driver
}

/// Returns whether the latest decision counts as aided.
fn was_aided(driver: &Driver) -> bool {
    driver.history().pop().unwrap().circumstances().aided
}

#[test]
fn help_by_any_route_makes_a_hand_aided_also_after_a_restart() {
    let routes = [
        ("", false),
        ("?\x1b\t\t\t\t\t\t", true),
        ("iiii", true),
        ("iiaii", true),
        ("lT5\n7\x1b", true),
        ("l96\n7\x1b", true),
        ("lT2\n3\x1b", false),
        ("?vv\x1bo\x1b", false),
    ];
    for (keys, is_aided) in routes {
        let mut driver = without_hints("T75 T  T75");
        driver.press("\n").press(keys);
        let mut driver = driver.restarted();
        assert_eq!(was_aided(driver.press("s")), is_aided, "{keys}");
        assert!(!was_aided(driver.press("\ns")), "{keys}");
    }
}

#[test]
fn the_verdict_on_one_split_hand_aids_a_like_one() {
    let mut driver = Driver::stacked("", "878 T T T");
    assert!(!was_aided(driver.press("ii\nps")));
    assert!(was_aided(driver.press("s")));
}

#[test]
fn help_makes_a_quiz_question_aided_and_not_the_next() {
    for (keys, is_aided) in [("", false), ("iiii", true), ("v\x1b", true)] {
        let mut driver = without_hints("");
        driver.go_to("Poker").await_jobs().press(keys);
        let mut driver = driver.restarted();
        driver.go_to("Poker").await_jobs().press("f");
        assert_eq!(was_aided(&driver), is_aided, "{keys}");
        assert!(!was_aided(driver.press("\nf")));
    }
}

#[test]
fn a_flashcard_that_was_looked_up_is_aided_when_it_comes_again() {
    let mut driver = without_hints("");
    driver
        .go_to("Drills")
        .press("↓↓↓↓\n\x1b")
        .go_to("Charts")
        .await_jobs();
    let mut driver = driver.restarted();
    let key = driver.go_to("Drills").press("↓↓↓↓\n").right_key();
    assert!(was_aided(driver.press(&key)));
    let key = driver.right_key();
    assert!(!was_aided(driver.press(&key)));
}

#[test]
fn a_glance_at_the_count_aids_the_question_about_it_and_the_bet() {
    for (keys, is_aided) in [("", false), ("kkk", true)] {
        let mut driver = without_hints("Kh Td Qc 7s");
        driver.press("kk\ng").press("s").press(keys);
        assert_eq!(was_aided(driver.press("\n-3\n")), is_aided);
        assert_eq!(was_aided(driver.press("\n")), is_aided);
    }
}

#[test]
fn a_correction_of_the_count_aids_the_bet_that_follows() {
    let mut driver = without_hints("Kh Td Qc 7s");
    driver.press("kk\ngs\n9\n").shows("It is -3").press("\n\n");
    assert!(was_aided(&driver));
}

#[test]
fn a_burst_of_keys_cannot_answer_on_a_screen_that_was_never_drawn() {
    let mut driver = long_hand();
    driver.go_to("Poker").await_jobs().go_to("Table").wait(1);
    driver.press_without_frames([KeyCode::Tab, KeyCode::Tab, KeyCode::Char('f')]);
    assert_eq!(driver.history().len(), 0);
}

#[test]
fn a_drill_that_is_begun_again_has_other_cards() {
    let cards = |driver: &mut Driver| {
        driver.start_drill("Deck countdown");
        driver.practice().drill().unwrap().cards().clone()
    };
    let mut driver = Driver::new();
    let first = cards(&mut driver);
    let second = cards(&mut driver.restarted());
    assert_ne!(first, second);
}
