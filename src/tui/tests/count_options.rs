//! Choosing a counting system, and editing its indices.

use super::count_setup::{LATE_SURRENDER, index, part_dealt, use_own_indices};
use super::driver::Driver;
use crate::blackjack::Decks;
use crate::blackjack::counting::{CountBy, System};
use crate::training::blackjack::{CountSettings, IndexSet};

#[test]
fn an_index_is_edited_on_the_chart_and_own_files_are_told_apart() {
    let mut driver = Driver::new();
    driver
        .go_to("Charts")
        .press("k")
        .shows("Index: stand from +0, else hit")
        .press("++")
        .shows("stand from +2");
    let mut driver = driver.restarted();
    driver
        .go_to("Charts")
        .press("vv")
        .shows("Your indices (own)")
        .shows("hard 16 v 10   +2 stand");

    let files = [
        (
            "(name: \"Aces\", tags: (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0))",
            "▸ Aces",
        ),
        (
            "// [mine]\n\
             [(hand: \"pair9\", up: \"7\", index: 3, at_or_above: \"split\", below: \"stand\")]",
            "9,9 v 7        +3 split",
        ),
    ];
    for (text, shown) in files {
        let path = driver.write_file("mine.ron", text);
        driver
            .press("o+")
            .paste_path(&path)
            .press("\n\n")
            .shows(shown);
    }
    driver.session_mut().settings.counting.index_set = IndexSet::Usual;
    driver.press("vvk+").shows("would replace your own");
    assert_eq!(driver.session().settings.counting.own_indices.len(), 1);
}

#[test]
fn a_surrender_cell_shows_and_edits_its_surrender_index() {
    let stand = index("hard16", "T", 7, "stand", "hit");
    // The chart's selected row, without the panel to its right.
    let hard_16 = |driver: &Driver| -> String {
        let screen = driver.screen();
        let line = screen.lines().find(|line| line.contains("16▸")).unwrap();
        line.chars().take(26).collect()
    };
    let mut driver = part_dealt(LATE_SURRENDER, "", "", &[stand]);
    driver
        .go_to("Charts")
        .press("k")
        .shows("Without surrender: stand from +7");
    assert!(!hard_16(&driver).contains("+7"));

    use_own_indices(
        &mut driver,
        &[stand, index("hard16", "T", -3, "surrender", "hit")],
    );
    assert!(hard_16(driver.press("+")).contains("-2"));
    assert!(hard_16(driver.press("k+")).contains("+8"));
    driver
        .shows("Index: surrender from -2")
        .press("k")
        .hides("Index:");
}

#[test]
fn another_count_gets_its_own_ramp_and_indices_and_the_old_ones_come_back() {
    let mut driver = Driver::new();
    use_own_indices(&mut driver, &[index("hard16", "T", 2, "stand", "hit")]);
    driver.session_mut().settings.counting.ramp = "1,3,5".parse().unwrap();
    let before = driver.session().settings.counting.clone();

    driver
        .press("o")
        .select_row("Counting system")
        .press("→\n")
        .shows("were converted for this count");
    let mut driver = driver.restarted();
    let counting = &driver.session().settings.counting;
    assert_eq!(counting.counter.system.name(), "KO");
    assert_eq!(counting.counter.by, CountBy::Running);
    assert_eq!(counting.index_set, IndexSet::Usual);
    assert_eq!(
        [-20, -5, -4, 4].map(|count| counting.ramp.bet(count).total()),
        [1.0, 1.0, 3.0, 5.0]
    );

    driver.press("o").select_row("Counting system").press("←\n");
    // A balanced system goes back to the true count by itself.
    assert_eq!(driver.session().settings.counting, before);
}

#[test]
fn a_system_from_a_file_refits_the_ramp_and_ends_a_drill_for_the_old_one() {
    let mut driver = Driver::new();
    use_own_indices(&mut driver, &[index("hard16", "T", 2, "stand", "hit")]);
    driver.start_drill("Index plays").shows("card 1 of");

    let system = r#"(name: "Twice Hi-Lo", tags: (-2, 2, 2, 2, 2, 2, 0, 0, 0, -2))"#;
    let path = driver.write_file("double.ron", system);
    driver
        .press("o+")
        .paste_path(&path)
        .press("\n\n")
        .hides("card 1 of");

    let counting = &driver.session().settings.counting;
    assert_ne!(counting.counter.system, System::default());
    assert_eq!(counting.ramp.to_string(), "1:1,2,2,4,4,8,8,12");
    assert_eq!(counting.index_set, IndexSet::Usual);
}

#[test]
fn a_new_starting_count_moves_the_ramp_and_your_own_indices_with_it() {
    let decks = Decks::clamped(6);
    let mut counting = CountSettings::default();
    counting.counter.by = CountBy::Running;
    counting.index_set = IndexSet::Own;
    counting.own_indices = vec![index("hard16", "T", 2, "stand", "hit")];
    let before = counting.clone();

    counting.counter.start_at(10, decks).unwrap();
    counting.refit(&before.scale(decks), decks);
    assert_eq!(counting.index_set, IndexSet::Own);
    assert_eq!(counting.own_indices[0].count, 12);
    assert_eq!(counting.ramp.bet(13), before.ramp.bet(3));
}
