//! The checkout, which tests a counter's play, bets and count over several shoes.

use super::count_setup::{index, use_own_indices};
use super::driver::Driver;
use super::player::{chart_key, insurance_key, play_key};
use crate::blackjack::Money;
use crate::testing::rules;
use crate::training::Hints;
use crate::training::blackjack::{
    Checkout, CountDisplay, IndexSet, Question, QuestionKind, Standard,
};

/// How a player departs from perfect play in a checkout.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// The count is two points too high from the second shoe on.
    Miscounts,
    NeverRaises,
    IgnoresIndices,
}

/// Returns the keys that a player with this fault presses next.
fn next_keys(driver: &Driver, checkout: &Checkout, fault: Fault) -> String {
    let session = driver.session();
    if driver.screen().contains("How many aces") {
        return format!("{}\n", session.count_check().1);
    }
    if driver.screen().contains("running count?") {
        let miscounts = fault == Fault::Miscounts && checkout.shoes_begun >= 2;
        let error = if miscounts { 2.0 } else { 0.0 };
        return format!("{}\n", session.running_count().points() + error);
    }

    let Some(view) = driver.table().view() else {
        // Between rounds, a digit picks the ramp's bet for that count.
        if fault == Fault::NeverRaises {
            return "0\n".into();
        }
        let (count, _) = session.advised_bet();
        let first_count = session.settings.counting.ramp.counts().min().unwrap();
        return format!("{}\n", (count - first_count).clamp(0, 9));
    };

    let question = if fault == Fault::IgnoresIndices {
        Question::new(view.position, Standard::Chart)
    } else {
        driver
            .practice()
            .blackjack_question(driver.results())
            .unwrap()
    };
    if view.asks_insurance {
        insurance_key(&question)
    } else {
        play_key(&question)
    }
}

/// Plays a checkout until its report shows, with a restart on the way. Returns the driver, and the
/// checkout as it stood before the last answer.
fn take_checkout(mut driver: Driver, fault: Fault) -> (Driver, Checkout) {
    driver
        .session_mut()
        .blackjack
        .table
        .sit_down_with(Money::chips(100_000));
    driver
        .start_drill("Checkout")
        .shows("Checkout shoe 1")
        .hides("RC");
    driver = driver.restarted();

    let mut last = None;
    while let Some(checkout) = driver.await_jobs().session().blackjack.checkout.clone() {
        assert!(
            checkout.summary.rounds < 2 * Checkout::MAX_ROUNDS,
            "the checkout does not end"
        );
        let keys = next_keys(&driver, &checkout, fault);
        driver.hides("right").press(&keys);
        last = Some(checkout);
    }
    (driver, last.unwrap())
}

#[test]
fn a_checkout_is_passed_in_a_pitch_game_with_a_side_count() {
    let mut driver = Driver::seeded("decks: 2", 1);
    driver.press("o").select_row("Other players").press("2\n");
    driver
        .select_row("Counting system")
        .press("→→→→")
        .shows("Hi-Opt II");
    driver.select_row("Side count").press("→\n");
    assert!(driver.session().settings.counting.counter.counts_aces());

    let (mut passed, _) = take_checkout(driver, Fault::None);
    passed.shows("✓ Passed");
    assert_eq!(passed.session().settings.pressure, Default::default());
}

#[test]
fn under_pressure_totals_are_hidden_time_runs_out_and_the_cards_are_swept() {
    let mut driver = Driver::stacked("", "Tc 9d 4c 9c");
    let settings = &mut driver.session_mut().settings;
    settings.pressure = settings.pressure.for_checkout();
    settings.hints = Hints::Off;

    driver
        .press("\n")
        .shows("What do you do? 8 s")
        .hides("hard 14");
    driver.wait_millis(7000).shows("What do you do? 1 s");
    driver
        .wait_millis(1200)
        .shows("Your time ran out")
        .shows("Dealer")
        .shows("lost 10");
    driver
        .wait_millis(2000)
        .hides("lost 10")
        .shows("You lose 10");
}

#[test]
fn a_right_move_that_the_dealer_makes_for_you_earns_nothing() {
    let mut driver = Driver::stacked("", "Tc 9d Kc 9c");
    let settings = &mut driver.session_mut().settings;
    settings.hints = Hints::Off;
    let checkout = Checkout::begin(settings, Default::default());
    driver.session_mut().blackjack.checkout = Some(checkout);

    driver
        .await_jobs()
        .press("\n")
        .wait_millis(8500)
        .await_jobs();
    let checkout = driver.session().blackjack.checkout.as_ref().unwrap();
    let plays = checkout.summary.tally(QuestionKind::Plays);
    assert_eq!((plays.asked, plays.right), (1, 0));

    let mut driver = driver.restarted();
    driver.press("\x1b");
    driver.says("Your time ran out on 1 decision, which counted as wrong.");
}

#[test]
fn a_side_bet_is_valued_placed_settled_and_costed() {
    let mut driver = Driver::stacked("", "8h 5c 8d Tc Td");
    driver.press("$").shows("turn them on in the options");
    driver.press("o").select_row("Side bets").press("→\n");
    driver.press("$").shows("▸ Perfect Pairs").shows("-6.11%");
    driver.press("\n").shows("Your side bet wins 60.");
    driver.press("s").shows("with the side bet +60");

    let mut driver = driver.restarted();
    driver.go_to("Progress").await_jobs();
    assert_eq!(driver.word_after("Side bets"), "-0.31");
}

#[test]
fn a_checkout_takes_no_help_and_no_other_game() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver
        .start_drill("Checkout")
        .press("o")
        .shows("cannot change the options")
        .press("\n")
        .go_to("Charts")
        .await_jobs()
        .go_to("Table");
    let key = chart_key(driver.table().view().unwrap().position);
    driver.press(&key);

    // The play is right, but it earns no credit after a look at the chart.
    let checkout = driver.session().blackjack.checkout.as_ref().unwrap();
    let [plays, bets, ..] = checkout.summary.tallies;
    assert_eq!(plays.asked, 1);
    assert_eq!(plays.right, 0);
    assert_eq!(bets.right, 1);

    let session = driver.session_mut();
    session.change_game(rules("decks: 2"), Default::default(), None);
    assert_eq!(session.blackjack.checkout, None);
    assert_eq!(session.settings.hints, Hints::Always);
}

#[test]
fn a_checkout_is_passed_or_says_where_the_count_slipped_and_gives_the_options_back() {
    let (mut passed, _) = take_checkout(Driver::seeded("decks: 2", 1), Fault::None);
    passed
        .shows("✓ Passed")
        .shows("always right")
        .shows("would cost 0")
        .shows("Raised bets")
        .shows("Index plays");
    let settings = &passed.session().settings;
    assert_eq!(settings.hints, Hints::Always);
    assert_eq!(settings.counting.display, CountDisplay::Off);
    let (mut failed, _) = take_checkout(Driver::seeded("decks: 2", 1), Fault::Miscounts);
    let report = failed.shows("Not passed").hides("Shoe 1:").screen();
    let second_shoe = report
        .lines()
        .find(|line| line.contains("Shoe 2: +2 by round"))
        .unwrap();
    assert_eq!(second_shoe.matches("round").count(), 1);
}

#[test]
fn a_checkout_goes_on_past_cold_shoes_and_fails_flat_bets_and_chart_play() {
    for fault in [Fault::NeverRaises, Fault::IgnoresIndices] {
        let (mut driver, checkout) = take_checkout(Driver::seeded("decks: 1", 1), fault);
        driver.shows("Not passed");
        assert!(checkout.shoes_begun > Checkout::MIN_SHOES);
        let skill = if fault == Fault::NeverRaises {
            checkout.raised_bets
        } else {
            checkout.index_plays
        };
        assert!(skill.asked > 0, "{skill:?}");
        assert_eq!(skill.right, 0, "{skill:?}");
    }
}

#[test]
fn a_checkout_that_cannot_test_an_index_ends_without_a_pass() {
    let mut without_indices = Driver::seeded("decks: 1", 1);
    without_indices.session_mut().settings.counting.index_set = IndexSet::None;
    without_indices
        .start_drill("Checkout")
        .shows("only practice");
    let (mut driver, checkout) = take_checkout(without_indices, Fault::None);
    driver.shows("Neither passed nor failed");
    assert!(checkout.summary.rounds < Checkout::MAX_ROUNDS / 2);

    let mut out_of_reach = Driver::seeded("decks: 1", 1);
    use_own_indices(
        &mut out_of_reach,
        &[index("hard16", "T", 127, "stand", "hit")],
    );
    out_of_reach.start_drill("Checkout");
    // Skip ahead to just before the limit on rounds.
    let checkout = out_of_reach
        .session_mut()
        .blackjack
        .checkout
        .as_mut()
        .unwrap();
    checkout.summary.rounds = Checkout::MAX_ROUNDS - 60;
    let (mut driver, checkout) = take_checkout(out_of_reach, Fault::None);
    driver.shows("Neither passed nor failed");
    assert!(checkout.summary.rounds + 1 >= Checkout::MAX_ROUNDS);
}
