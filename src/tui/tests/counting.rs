//! A counter's trip: the planner, the checkout, and the price of their slips.

use super::driver::Driver;
use crate::blackjack::{Money, Rules};
use crate::random::Seed;
use crate::training::{CountDisplay, Hint, Hints, Session, Standard};

fn hourly(driver: &Driver) -> f64 {
    driver.screen().split("Win an hour").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn a_ramp_is_proposed_edited_without_simulating_and_taken_to_the_table() {
    let mut driver = Driver::new();
    let proposed = hourly(driver.on("Lab").press("→→→→→→→→a"));
    assert!(proposed > 0.0 && hourly(driver.rush("↑↑↑↑↑↑←←←←")) < proposed);
    assert!(driver.runtime.app.wanted_jobs().iter().all(|job| job.name() != "MeasureGame"));
    let session = driver.press("\n").shows("10,000 chips").session();
    assert_eq!((session.settings.standard, session.settings.counting.unit), (Standard::Counting, Money::chips(5)));
    assert_ne!(session.settings.counting.ramp, Default::default());
}

#[test]
fn the_planner_follows_the_table_and_seats_the_player_with_the_bankroll_that_it_shows() {
    let mut driver = Driver::stacked("", "Tc Td 7c 9c");
    driver.press("b600\n").on("Lab").rush("\n").shows("Finish the round").on("Table").press("s").shows("400 chips");
    driver.on("Lab").rush("").shows("‹ 400 ›").rush("→");
    driver.session_mut().settings.counting.ramp = "3,7".parse().unwrap();
    let session = driver.rush("\n").shows("500 chips").session();
    assert_eq!(session.settings.counting.ramp.to_string(), "3,7");
    assert_eq!(
        (session.table.winnings(), session.table.next_bet().unwrap().total()),
        (Money::chips(-600), Money::chips(30))
    );
}

#[test]
fn a_checkout_takes_no_help_and_no_other_game() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = crate::training::IndexSet::None;
    driver.drill("Checkout").press("o").shows("options wait").press("\n").on("Charts").press("").on("Table");
    let key = Hint::new(driver.session().table.view().unwrap().position).unwrap().chart.letter().to_string();
    let [plays, bets, ..] = driver.press(&key).session().checkout.as_ref().unwrap().stint.tallies;
    assert_eq!([plays.asked, plays.right, bets.right], [1, 0, 1]);

    let session = driver.session_mut();
    session.change_game(crate::testing::rules("decks: 2"), Default::default(), None);
    assert_eq!((&session.checkout, session.settings.hints), (&None, Hints::Always));
}

#[test]
fn a_typed_bet_keeps_its_point_and_a_move_that_cannot_be_paid_for_is_named() {
    assert_eq!(Driver::new().press("b7.5\n").session().table.round().unwrap().bet().amount, Money(750));
    Driver::new().press("b7.25\n").shows("in half chips");
    Driver::stacked("", "6c 3c 5c").press("b1000\n").shows("No chips to double.");
}

/// Plays a checkout by the chart and the ramp until its report, with the count out by `error` in the second shoe.
fn take_checkout(mut driver: Driver, error: f64) -> Driver {
    driver.session_mut().settings.counting.index_set = crate::training::IndexSet::None;
    driver.drill("Checkout").shows("Checkout 1 of 2").hides("RC");
    driver = driver.restarted();
    while let Some(checkout) = &driver.press("").session().checkout {
        let shoe = f64::from(checkout.shoes_begun);
        let (session, screen) = (driver.session(), driver.screen());
        let keys = match session.table.view() {
            _ if screen.contains("running count?") => {
                format!("{}\n", session.running_count().points() + error * (shoe - 1.0))
            }
            Some(view) if view.asks_insurance => "n".into(),
            Some(view) => Hint::new(view.position).unwrap().chart.letter().into(),
            None => format!("{}\n", session.advised_bet().0.clamp(0, 9)),
        };
        driver.hides("right").press(&keys);
    }
    driver
}

#[test]
fn a_checkout_is_passed_or_says_where_the_count_slipped_and_gives_the_options_back() {
    let table = || {
        Driver::with(Session::new(
            Rules { decks: crate::blackjack::rules::Decks::clamped(2), ..Rules::default() },
            Seed(1),
        ))
    };
    let mut passed = take_checkout(table(), 0.0);
    let settings = &passed.shows("✓ Passed").shows("never slipped").shows("mistakes cost 0").session().settings;
    assert_eq!((settings.hints, settings.counting.display), (Hints::Always, CountDisplay::Off));
    let mut failed = take_checkout(table(), 2.0);
    assert_eq!(failed.shows("Not passed").shows("Shoe 2: +2 by round").screen().matches(" round ").count(), 1);
}

#[test]
fn the_players_own_slips_are_priced_once_there_are_enough_and_lead_to_a_drill() {
    let mut driver = Driver::with(Session::new(crate::testing::rules("decks: 1"), Seed(1)));
    driver.session_mut().settings.counting.index_set = crate::training::IndexSet::None;
    driver.on("Lab").rush("v").press("").shows("too little history").on("Table");
    driver.rush(&"\nns".repeat(115)).press("").on("Lab").press("");
    driver.shows("No: ").shows("earns most is Basic strategy").press("\n").shows("card 1 of");
}
