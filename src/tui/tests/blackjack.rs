//! Play at the blackjack table: moves, hints, and the advisor's verdicts.

use proptest::prelude::*;

use super::driver::Driver;
use super::player::chart_key;
use crate::blackjack::{Money, counts};
use crate::random::Seed;
use crate::testing::{any_rules, rules, seeded};
use crate::training::{Decision, Session};
use crate::tui::jobs::Advise;

#[test]
fn nothing_on_screen_or_in_a_job_depends_on_the_hole_card() {
    let seen = |cards| {
        let mut driver = Driver::stacked(r#"hole_card: "peek""#, cards);
        let jobs = driver.await_jobs().press_without_jobs("\n").wanted_jobs();
        let table = driver.await_jobs().screen();
        let chart = driver.go_to("Charts").press("z").screen();
        (jobs, table, chart)
    };
    assert_eq!(seen("Th Td 6c 2s"), seen("Th Td 6c 9h"));
}

#[test]
fn a_moves_key_does_nothing_out_of_turn() {
    let mut driver = Driver::stacked("", "TA6");
    for (setup, keys) in [("", "hsdprynb"), ("\n", "hsdpr\n+-"), ("n", "dpryn\n")] {
        let before = driver.press(setup).session().clone();
        assert_eq!(driver.press(keys).session(), &before);
    }
}

#[test]
fn moves_made_before_the_advice_arrives_are_all_graded_even_after_a_kill() {
    let mut driver = Driver::stacked("", "2T3 222");
    driver.press_without_jobs("\nhhhs");
    assert_eq!(driver.session().blackjack.score.decisions, 0);
    assert_eq!(driver.history().len(), 4);
    driver.restarted().await_jobs().shows("3 of 4 right");
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut driver = Driver::stacked("", "2T3 4");
    let first = driver.press_without_jobs("\n").wanted_jobs().remove(0);
    assert!(first.is::<Advise>());
    driver.press_without_jobs("h").finish_job(first);
    driver
        .shows("Calculating")
        .await_jobs()
        .shows("Advisor · hard 9 v 10");
}

#[test]
fn hints_show_when_the_player_wants_them() {
    let heading = "EV win push lose";
    // Each press of i moves to the next setting for hints.
    let deal = |keys: &str| {
        let mut driver = Driver::stacked("", "2T3 4 2");
        driver.press(keys).press("\n");
        driver
    };
    deal("").shows(heading);
    deal("i")
        .hides(heading)
        .press("a")
        .shows("Advisor · hard 5")
        .press("h")
        .hides("Advisor · hard 9");
    deal("ii")
        .press("a")
        .hides(heading)
        .press("h")
        .hides("Last move")
        .press("s")
        .shows("Last move · hard 9");

    let mut hints_off = deal("iii");
    hints_off
        .press("s")
        .hides(heading)
        .hides("cost")
        .hides("right");
    let history = hints_off.history();
    let [Decision::Blackjack(attempt, verdict)] = &history[..] else {
        panic!("{history:?}")
    };
    assert!(!attempt.circumstances.aided);
    assert!(!verdict.is_right());
}

#[test]
fn the_advisor_names_both_plays_when_they_differ_and_grades_by_the_chosen_one() {
    Driver::stacked("", "7T5 4 T")
        .press("\nh")
        .shows("The chart says hit")
        .shows("These cards say stand")
        .press("h")
        .shows("2 of 2 right");
    Driver::stacked("", "7T5 4 T")
        .await_jobs()
        .press_without_jobs("gg")
        .press("\nhh")
        .shows("1 of 2 right")
        .says("Standing is better");
}

#[test]
fn a_change_of_rules_waits_for_the_round_to_end() {
    let mut driver = Driver::stacked("", "T96 9");
    driver
        .press("\no↓←\n")
        .shows("6 decks")
        .shows("The new game begins");
    let mut driver = driver.restarted();
    driver
        .press("s")
        .shows("You lose 10")
        .press("\n")
        .shows("Custom · 5 decks");
    driver.press("o↓←\x1b").hides("new game");
}

#[test]
fn no_edge_is_given_for_a_shoe_that_cannot_finish_the_round() {
    let mut driver = Driver::new();
    let rules = rules("decks: 1");
    let seen = rules.full_shoe() - counts("TTTTT999");
    driver.session_mut().change_game(rules, seen, None);
    driver
        .await_jobs()
        .shows("Too few cards")
        .hides("Your edge");
}

#[test]
fn a_correction_gives_a_reason_that_supports_it() {
    let early_surrender = r#"hole_card: "peek", double: "any", soft17: "hit", surrender: "early""#;
    let cases = [
        (
            "6867",
            "p",
            "Splitting adds a second bet that wins only 35% of the time and loses 57%.",
        ),
        (
            "T927",
            "d",
            "Doubling adds a second bet that wins only 29% of the time and loses 65%.",
        ),
        ("T6T7", "r", "and surrendering loses 50."),
        ("8687", "h", "and hitting wins only"),
        ("6A57", "ns", "If the dealer has no blackjack, you win 4"),
    ];
    for (cards, keys, reason) in cases {
        let mut driver = Driver::stacked(early_surrender, cards);
        driver.press("\n").press(keys);
        let latest = driver.practice().table_verdicts().latest_move().unwrap();
        let verdict = latest.describe_verdict();
        assert!(verdict.contains(reason), "{verdict}");
    }
}

#[test]
fn a_flood_of_keys_leaves_no_growing_backlog() {
    let mut driver = Driver::seeded("decks: 1", 1);
    driver.press_without_jobs(&"\nns".repeat(30));

    let blackjack = &driver.session().blackjack;
    assert_eq!(blackjack.ungraded.len(), 16);
    assert_eq!(blackjack.ledger.pending_bets.len(), 16);
}

#[test]
fn a_total_is_never_cut_short() {
    let mut driver = Driver::stacked("", &"T".repeat(12));
    driver.set_seats(1, 1);
    driver.press("\npp").shows("▸ hard 20");
}

#[test]
fn a_typed_bet_keeps_its_point_and_a_move_that_cannot_be_paid_for_is_named() {
    let mut driver = Driver::new();
    driver.press("b7.5\n");
    assert_eq!(driver.table().round().unwrap().bet().amount, Money(750));
    Driver::new().press("b7.25\n").shows("in half chips");
    Driver::stacked("", "6c 3c 5c")
        .press("b1000\n")
        .shows("No chips to double.");
}

#[test]
fn the_simulator_prices_its_rule_on_the_hand_only_while_the_advisor_speaks() {
    Driver::stacked("", "T75")
        .press("\n")
        .shows("would stand, costing 1.1 chips.");
    Driver::stacked("", "T74")
        .press("\n")
        .shows("would hit, like the advisor.");
    Driver::stacked("", "T75").press("i\n").hides("would");
}

#[test]
fn even_money_is_named_in_the_result() {
    Driver::stacked("", "AAK 9")
        .press("\n")
        .shows("even money")
        .press("y")
        .shows("You win 10  with even money");
}

#[test]
fn a_key_that_cannot_be_used_says_why() {
    Driver::stacked("", "T75")
        .press("\np")
        .shows("A split needs a pair")
        .press("s")
        .hides("A split needs");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn perfect_basic_strategy_is_never_called_a_mistake(rules in any_rules(), seed: u64) {
        let mut driver = Driver::from_session(Session::new(rules, Seed(seed)));
        for _ in 0..60 {
            let key = match driver.table().view() {
                None => "\n".into(),
                Some(view) if view.asks_insurance => "n".into(),
                Some(view) => chart_key(view.position),
            };
            driver.press_without_jobs(&key).run_jobs(|job| job.is::<Advise>());
        }

        let score = driver.session().blackjack.score;
        prop_assert!(score.decisions > 15, "{score:?}");
        prop_assert_eq!(score.right, score.decisions);
    }
}

#[test]
fn only_the_calculator_speaks_of_insurance_beside_a_hands_plays() {
    let mut driver = Driver::stacked("", "Tc Ad 6c 5c");
    driver.press("\nn").shows("Stand").hides("Insurance is");
    driver
        .press("lT6\nA")
        .shows("Insurance is a poor bet here.");
}
