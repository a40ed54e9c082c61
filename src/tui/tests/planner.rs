//! The Lab's planner, and its price for the player's own mistakes.

use super::driver::Driver;
use crate::blackjack::counting::{CountBy, Ramp};
use crate::blackjack::{Money, Preset};
use crate::testing::rules;
use crate::training::blackjack::{IndexSet, Standard};
use crate::tui::jobs::Job;
use crate::tui::screens::MeasureGame;

fn hourly_win(driver: &Driver) -> f64 {
    driver.word_after("Win per hour").parse().unwrap()
}

#[test]
fn a_bad_trip_loses_the_bankroll_and_no_more() {
    let mut driver = Driver::new();
    driver.go_to("Lab").await_jobs().shows("‹ 1,000 ›");
    assert_eq!(driver.word_after("Worst 5% of trips"), "-1,000");
}

#[test]
fn two_games_are_told_apart_by_name_and_by_what_differs() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver
        .session_mut()
        .change_game(rules("penetration: 0.85"), Default::default(), None);
    driver
        .go_to("Lab")
        .press_without_jobs("↓↓↓↓↓↓↓↓↓→")
        .await_jobs();
    driver
        .shows("yours     european")
        .shows("yours: 85% penetration")
        .shows("european: 75% penetration");
    driver.shows("N0, in hours");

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
    driver.go_to("Lab").press("↑→");
    driver
        .press_without_jobs("o")
        .select_row("Bet by")
        .press_without_jobs("→\n");
    let refitted = driver.session().settings.counting.ramp.clone();
    assert_ne!(refitted, Ramp::default());

    driver.press_without_jobs("\n").shows("has your game");
    assert_eq!(driver.session().settings.counting.ramp, refitted);
}

#[test]
fn a_running_counts_indices_and_ramp_are_refitted_on_going_to_another_size_of_shoe() {
    let mut driver = Driver::seeded("decks: 2", 1);
    let counting = &mut driver.session_mut().settings.counting;
    counting.counter.by = CountBy::Running;
    counting.index_set = IndexSet::Own;
    driver
        .go_to("Lab")
        .press("↓↓↓↓↓↓↓↓↓→")
        .shows("Other")
        .press("\n");
    assert_ne!(driver.session().settings.counting.ramp, Ramp::default());
    assert_eq!(driver.session().blackjack.chosen_rules().decks.get(), 6);
    assert_eq!(
        driver.session().settings.counting.index_set,
        IndexSet::Usual
    );
}

#[test]
fn a_ramp_is_proposed_edited_without_simulating_and_taken_to_the_table() {
    let mut driver = Driver::new();
    driver.go_to("Lab").press("→→→→→→→→a");
    let proposed = hourly_win(&driver);
    assert!(proposed > 0.0);

    driver.press_without_jobs("↑↑↑↑↑↑←←←←");
    assert!(hourly_win(&driver) < proposed);
    assert!(!driver.wanted_jobs().iter().any(Job::is::<MeasureGame>));
    let session = driver.press("\n").shows("10,000 chips").session();
    assert_eq!(session.settings.standard, Standard::Counting);
    assert_eq!(session.settings.counting.unit, Money::chips(5));
    assert_ne!(session.settings.counting.ramp, Default::default());
}

#[test]
fn the_player_moves_along_the_curve_of_best_ramps() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver
        .go_to("Lab")
        .press("→→→→→→→→a")
        .shows("Win per hour (press + for");
    let proposed = hourly_win(&driver);
    let bolder = hourly_win(driver.press_without_jobs("++"));
    let safer = hourly_win(driver.press_without_jobs("-"));
    assert!(
        proposed < safer && safer < bolder,
        "{safer} {proposed} {bolder}"
    );

    driver.press("z").shows("% ruin");
    driver
        .press("↓↓↓↓↓↓↓↓←a")
        .shows("and leave for a fresh shoe at");
    assert!(hourly_win(&driver) > safer);

    let session = driver.press("↑↑→\n").session();
    assert_eq!(session.blackjack.chosen_rules(), rules("penetration: 0.8"));
}

#[test]
fn the_planner_follows_the_table_and_seats_the_player_with_the_bankroll_that_it_shows() {
    let mut driver = Driver::stacked("", "Tc Td 7c 9c");
    driver
        .press("b600\n")
        .go_to("Lab")
        .press_without_jobs("\n")
        .shows("Finish the round")
        .go_to("Table")
        .press("s")
        .shows("400 chips");
    driver.go_to("Lab").shows("‹ 400 ›").press_without_jobs("→");
    driver.session_mut().settings.counting.ramp = "3,7".parse().unwrap();
    let session = driver.press_without_jobs("\n").shows("500 chips").session();
    assert_eq!(session.settings.counting.ramp.to_string(), "3,7");
    let table = &session.blackjack.table;
    assert_eq!(table.winnings(), Money::chips(-600));
    assert_eq!(table.next_bet().unwrap().total(), Money::chips(30));
}

#[test]
fn the_players_own_mistakes_are_priced_once_there_are_enough_and_lead_to_a_drill() {
    let mut driver = Driver::seeded("decks: 1", 1);
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver
        .go_to("Lab")
        .press_without_jobs("v")
        .await_jobs()
        .shows("Make 100 more moves")
        .go_to("Table");
    driver
        .press_without_jobs(&"\nns".repeat(115))
        .await_jobs()
        .go_to("Lab")
        .await_jobs();
    driver
        .shows("You do not beat this game")
        .shows("earns most is Basic strategy")
        .press("\n")
        .shows("card 1 of");
}
