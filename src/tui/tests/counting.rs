//! Counting at the table: how the count is shown, and how bets and plays are graded by it.

use super::count_setup::{LATE_SURRENDER, index, part_dealt, use_own_indices};
use super::driver::Driver;
use crate::blackjack::counting::{Index, System};
use crate::blackjack::{Action, Money, Move};
use crate::training::Decision;
use crate::training::blackjack::Hint;
use crate::training::coach::{Drill, Flashcard, Item, LeakState, PlayerRecord};

/// Returns a deck and a half of cards whose Hi-Lo count is +18.
fn plus_18() -> String {
    "234".repeat(6) + &"789".repeat(20)
}

#[test]
fn a_counter_is_graded_by_their_indices_and_on_the_count_from_before_the_deal() {
    // The first round is ten low cards, and leaves the count at +10.
    let mut driver = Driver::stacked(r#"hole_card: "peek", double: "any""#, "2323 33 2234 524T 9");
    driver
        .press("kg\n")
        .shows("A bet of 10 follows your ramp")
        .shows("RC +3 / 6 decks = TC +0")
        .press("hhs");
    driver
        .shows("RC +10 / 6 decks = TC +1")
        .shows("Deal for 10 (ramp: 20)");
    driver
        .press("\n")
        .shows("✗ At true count +1 (+10 over 6 decks)")
        .shows("your ramp bets 20,");
    driver.shows("RC +13 / 6 decks = TC +2");
    driver
        .shows("▸ Double")
        .shows("Your index says double")
        .press("d")
        .shows("✓ Doubling hard 9 v 2");
    driver.press("2").shows("Deal for 40");

    let history = driver.history();
    let bets = history
        .iter()
        .filter(|decision| matches!(decision, Decision::Bet(_)));
    assert_eq!(bets.count(), 2);
}

#[test]
fn a_hidden_count_is_asked_for_and_a_wrong_answer_replays_the_cards() {
    let mut driver = Driver::stacked(
        r#"hole_card: "peek""#,
        "Kh Td Qc 7s  5h 9d 6c Ts  2h 3d 4c 5s",
    );
    driver
        .press("kk\ns")
        .hides("RC")
        .hides("edge")
        .press("\n")
        .shows("What is the running count?");
    driver
        .press("x\n")
        .shows("Type a number")
        .press("\x15-3\n")
        .shows("The running count is -3");
    driver
        .press("\ns\n0\n")
        .shows("It is -2, not 0")
        .shows("5♥")
        .hides("K♥");
    driver
        .restarted()
        .press("\n")
        .shows("You hard 6")
        .hides("Shoe");
}

#[test]
fn a_counter_can_always_make_the_ramps_bet_and_is_told_where_the_count_starts() {
    Driver::new()
        .press("g++")
        .shows("Deal for 20")
        .press("4")
        .shows("Deal for 120");
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.counter.system = System::named("ko").unwrap();
    driver
        .press("k")
        .shows("RC -20 · 6 decks · TC +0")
        .press("k")
        .shows("from -20");
}

#[test]
fn a_bet_is_right_for_any_fair_estimate_and_its_correction_shows_the_sum() {
    let bet = |step: &str| {
        let mut driver = part_dealt("", &plus_18(), "T79", &[]);
        driver.press(step).press("\n");
        driver
    };
    // An estimate of five decks is only half a deck off, and gives a true count of +3.
    let fair = bet("3").restarted();
    assert!(fair.history()[0].is_right());
    let mut fair = bet("3");
    assert!(
        fair.felt_text()
            .contains("✓ A bet of 80 is right by a fair estimate")
    );
    fair.await_jobs();
    let summary = fair.practice().table_verdicts().shoe_summary.as_ref();
    assert_eq!(summary.unwrap().ev_lost(), Money::ZERO);

    let mut wrong = bet("2");
    wrong.says("✗ At true count +4 (+18 over 4.5 decks) your ramp bets 120, not 40.");
    assert!(!wrong.history()[0].is_right());
}

#[test]
fn a_bet_may_go_by_the_tray_as_it_was_before_the_round_went_into_it() {
    assert!(is_bet_by_the_unswept_tray_right(false));
    assert!(is_bet_by_the_unswept_tray_right(true));
}

fn is_bet_by_the_unswept_tray_right(dealer_sweeps: bool) -> bool {
    let discards = "23456".repeat(5) + "AAA";
    let round = "TTT99999T888888";
    let mut driver = part_dealt("decks: 2", &discards, round, &[]);
    driver.set_seats(6, 1).press("\ns");
    let table = driver.table();
    let on_felt = table.cards_outside_tray() - table.unseen().len();
    assert!(table.is_between_rounds());
    assert!(on_felt > 13, "{on_felt}");

    // This estimate is a quarter of a deck more than the tray suggests, and so over half a deck
    // more than the unseen cards.
    let estimate = f64::from(table.cards_outside_tray() + 13) / 52.0;
    let count = (driver.session().running_count().points() / estimate).floor() as i32;
    let ramp = format!("{}:1,2,3,4,5,6", count - 1);
    driver.session_mut().settings.counting.ramp = ramp.parse().unwrap();
    assert!(driver.session().advised_bet().0 > count + 1);
    driver.session_mut().settings.pressure.sweeps = dealer_sweeps;
    driver.press("1\n").history().last().unwrap().is_right()
}

#[test]
fn index_plays_and_insurance_are_right_for_any_fair_estimate() {
    // With these cards dealt, fair estimates give true counts of +3 and +4.
    let answer = |cards: &str, own: Index, key: &str| {
        let mut driver = part_dealt("", &plus_18(), cards, &[own]);
        driver.press("\n").press(key);
        driver
    };
    let is_right = |driver: Driver| driver.restarted().history()[1].is_right();
    let stand_from = |count| index("hard12", "4", count, "stand", "hit");
    let insure_from = |count| index("insurance", "A", count, "insure", "decline");

    assert!(is_right(answer("T42", stand_from(4), "h")));
    assert!(is_right(answer("T42", stand_from(4), "s")));
    assert!(is_right(answer("5A8", insure_from(4), "n")));
    assert!(!is_right(answer("5A8", insure_from(3), "n")));

    let mut wrong = answer("T42", stand_from(3), "h");
    wrong.says(
        "The true count is +4 (+19 over 4.5 decks), and your index says to stand from +3 up.",
    );
}

#[test]
fn only_the_drill_that_shows_the_tray_allows_for_an_estimate() {
    let accepted_other_plays = |name: &str| {
        let mut accepted = 0;
        for seed in 1..=8 {
            let mut driver = Driver::seeded("decks: 6", seed);
            use_own_indices(&mut driver, &[index("hard15", "T", 9, "stand", "hit")]);
            let drill = driver.start_drill(name).practice().drill();
            let Some(&Flashcard::Hand(question)) = drill.and_then(Drill::current_question) else {
                panic!("no hand is asked")
            };
            // The answer is always the one for the other side of the index.
            let hint = Hint::new(question.position).unwrap();
            let should_hit = hint.standard_action(&question) == Action::Hit;
            let key = if should_hit { "s" } else { "h" };
            if driver.press(key).history()[0].is_right() {
                accepted += 1;
            }
        }
        accepted
    };
    assert!(accepted_other_plays("Indices by tray") > 0);
    assert_eq!(accepted_other_plays("Index plays"), 0);
}

#[test]
fn a_drills_summary_gives_the_index_of_a_missed_play() {
    let mut driver = Driver::seeded("decks: 6", 1);
    use_own_indices(&mut driver, &[index("hard11", "A", 1, "double", "hit")]);
    driver.start_drill("Index plays").press("s\x1b");
    driver.says("Hard 11 v A: double from +1, else hit.");
}

#[test]
fn a_missed_index_is_corrected_and_unknown_even_if_it_costs_nothing() {
    // Off the top of a shoe, hitting a ten and a six against a ten is the better play.
    let mut driver = part_dealt("", "", "TT62", &[index("hard16", "T", -5, "stand", "hit")]);
    driver.press("\nh");
    driver.says("✗ Hitting hard 16 v 10 goes against your index, though it cost nothing");

    let missed = driver.restarted().history().remove(1);
    assert!(!missed.is_right());
    assert_eq!(missed.cost(), Some(0.0));
    let mut record = PlayerRecord::default();
    record.add(&missed);
    let item = Item::from_decision(&missed).unwrap();
    assert!(matches!(item, Item::Index(..)));
    assert_eq!(
        record.history_of(&item).leak_state(),
        Some(LeakState::Leaking)
    );

    // Older journals did not record that an index was missed.
    let Decision::Blackjack(attempt, mut old_verdict) = missed else {
        panic!("no move")
    };
    old_verdict.misses_index = false;
    assert!(!Decision::Blackjack(attempt, old_verdict).is_as_taught());
}

#[test]
fn a_missed_stand_index_is_seen_behind_a_surrender_index() {
    let indices = [
        index("hard16", "T", 5, "surrender", "hit"),
        index("hard16", "T", -5, "stand", "hit"),
    ];
    let mut driver = part_dealt(LATE_SURRENDER, "", "TT692", &indices);
    driver
        .press("\nh")
        .says("your index says to stand from -5 up");
}

#[test]
fn a_better_play_is_still_right_where_no_index_applies() {
    let mut driver = part_dealt(
        "",
        &"45".repeat(8),
        "TT6",
        &[index("hard12", "3", 2, "stand", "hit")],
    );
    let Decision::Blackjack(_, verdict) = driver.press("\ns").history().remove(1) else {
        panic!("no move")
    };
    assert!(verdict.is_right());
    assert_eq!(verdict.best, Move::Play(Action::Hit));
}

#[test]
fn the_advisor_says_which_standards_agree_and_names_only_an_index_that_applies() {
    let mut driver = part_dealt("", "", "T63", &[index("hard13", "6", 5, "stand", "hit")]);
    driver
        .press("\nh")
        .shows("Your index says hit.")
        .shows("These cards say stand too.")
        .hides("agree");

    let mut driver = part_dealt(
        LATE_SURRENDER,
        "",
        "TT69",
        &[index("hard16", "T", 0, "stand", "hit")],
    );
    driver.press("\nr").shows("▸ Surrender").hides("Stand from");
}
