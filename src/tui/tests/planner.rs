//! The planner's page, where it sets two games side by side or runs a risk of ruin.

use super::driver::Driver;
use crate::blackjack::Preset;
use crate::blackjack::counting::{CountBy, Ramp};
use crate::random::Seed;
use crate::testing::rules;
use crate::training::Session;
use crate::training::blackjack::IndexSet;

/// The figure on the planner's row of this name.
fn figure(driver: &Driver, name: &str) -> String {
    driver
        .screen()
        .split(name)
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn a_bad_trip_loses_the_bankroll_and_no_more() {
    let mut driver = Driver::new();
    driver.on("Lab").press("").shows("‹ 1,000 ›");
    assert_eq!(figure(&driver, "Bad, 1 in 20"), "-1,000");
}

#[test]
fn two_games_are_told_apart_by_name_and_by_what_differs() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver
        .session_mut()
        .change_game(rules("penetration: 0.85"), Default::default(), None);
    driver.on("Lab").rush("↓↓↓↓↓↓↓→").press("");
    driver
        .shows("yours     european")
        .shows("yours: 85% penetration")
        .shows("european: 75% penetration");
    driver.shows("Long run, hours");

    let american = Preset::named("american-h17").unwrap().rules;
    driver
        .session_mut()
        .change_game(american, Default::default(), None);
    driver.press("→").shows("american-h17 american-s17");
    driver
        .shows("american-h17: H17, no surrender")
        .shows("american-s17: S17, late surrender");
}

#[test]
fn an_edited_ramp_gives_way_when_the_count_changes() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver.on("Lab").press("↑→");
    driver.rush("o").choose("Go by the count").rush("→\n");
    let refitted = driver.session().settings.counting.ramp.clone();
    assert_ne!(refitted, Ramp::default());
    assert_eq!(
        driver
            .rush("\n")
            .shows("has your game")
            .session()
            .settings
            .counting
            .ramp,
        refitted
    );
}

#[test]
fn a_running_counts_indices_and_ramp_are_refitted_on_going_to_another_size_of_shoe() {
    let mut driver = Driver::with(Session::new(rules("decks: 2"), Seed(1)));
    let counting = &mut driver.session_mut().settings.counting;
    counting.counter.by = CountBy::Running;
    counting.index_set = IndexSet::Own;
    let two_deck_scale = driver.session().count_scale();
    driver.on("Lab").rush("↓↓↓↓↓↓↓→\n");
    let converted = driver
        .session()
        .count_scale()
        .convert_ramp(&Ramp::default(), &two_deck_scale);
    assert_ne!(converted, Ramp::default());
    assert_eq!(driver.session().settings.counting.ramp, converted);
    assert_eq!(driver.session().blackjack.chosen_rules().decks.get(), 6);
    assert_eq!(
        driver.session().settings.counting.index_set,
        IndexSet::Usual
    );
}
