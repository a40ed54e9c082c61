//! The planner's page, where it sets two games side by side or runs a risk of ruin.

use super::driver::Driver;

/// The figure on the planner's row of this name.
fn figure(driver: &Driver, name: &str) -> String {
    driver.screen().split(name).nth(1).unwrap().split_whitespace().next().unwrap().to_owned()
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
    driver.session_mut().settings.counting.index_set = crate::training::IndexSet::None;
    driver.session_mut().change_game(crate::testing::rules("penetration: 0.85"), Default::default(), None);
    driver.on("Lab").rush("↓↓↓↓↓↓↓→").press("");
    driver.shows("yours     european").shows("yours: 85% penetration").shows("european: 75% penetration");

    let american = crate::blackjack::Preset::named("american-h17").unwrap().rules;
    driver.session_mut().change_game(american, Default::default(), None);
    driver.press("→").shows("american-h17 american-s17");
    driver.shows("american-h17: H17, no surrender").shows("american-s17: S17, late surrender");
}
