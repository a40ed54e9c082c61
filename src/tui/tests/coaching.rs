//! The coach, as a player meets it.

use super::driver::{Driver, SECONDS_PER_DAY};
use crate::blackjack::{Money, exact};
use crate::testing::assert_near;
use crate::training::blackjack::IndexSet;
use crate::training::coach::TrendSource;
use crate::training::{Activity, Decision, GameKind};
use crate::tui::input::Event;
use crate::tui::jobs::Advise;

/// Starts a session in which the player has stood on 15 against a 7, with the hint showing.
fn after_a_mistake() -> Driver {
    let mut driver = Driver::stacked("", "T75 T");
    driver
        .press("\n")
        .wait(3)
        .press("s")
        .says("Hitting is better");
    driver
}

/// Returns the Hi-Lo tag of the one card that is face up.
fn tag_shown(driver: &Driver) -> i32 {
    let screen = driver.screen();
    let face = screen
        .lines()
        .skip(2)
        .skip_while(|line| !line.contains('╭'))
        .nth(1)
        .unwrap();
    let mut characters = face.split('│').nth(2).unwrap().chars();
    match characters.next().unwrap() {
        '2'..='6' => 1,
        '7'..='9' => 0,
        _ => -1,
    }
}

/// Returns the keys that enter a count.
fn count_keys(count: i32) -> String {
    format!("{count:+}\n")
}

#[test]
fn a_mistake_at_the_table_comes_back_as_a_drill_is_learnt_and_shows_as_fixed() {
    let mut driver = after_a_mistake();
    let assert_leak_is = |driver: &mut Driver, state: &str| {
        driver
            .go_to("Progress")
            .await_jobs()
            .click("Leaks")
            .shows("hard 15 v 7")
            .shows(state);
    };
    assert_leak_is(&mut driver, "✗ leaking");
    driver
        .go_to("Drills")
        .await_jobs()
        .shows("1 to review")
        .press("\n");
    let has_asked_it = |driver: &Driver| {
        driver.history()[1..]
            .iter()
            .any(|decision| decision.label() == "hard 15 v 7")
    };
    driver.finish_drill();
    assert!(has_asked_it(&driver));
    driver
        .shows("You now get 1 hand right that you had missed")
        .press("\n");
    assert_leak_is(&mut driver, "~ improving tomorrow");

    driver.wait(SECONDS_PER_DAY);
    let mut driver = driver.restarted();
    driver
        .go_to("Drills")
        .await_jobs()
        .shows("to review")
        .press("\n")
        .finish_drill();
    driver.shows("You fixed 1 mistake").press("\n");
    assert_leak_is(&mut driver, "✓ fixed");
    assert_eq!(driver.session().blackjack.score.decisions, 1);
}

#[test]
fn a_missed_card_stays_up_with_its_reason_and_comes_back() {
    let mut driver = after_a_mistake();
    driver
        .go_to("Progress")
        .press("v\n")
        .shows("card 1 of 6")
        .press("s")
        .shows("the dealer busts");
    driver
        .press("hs")
        .shows("card 1 of 7")
        .shows("▸ Hit")
        .press("\n")
        .hides("▸ Hit");
    while driver.history().len() < 7 {
        if driver.press("h").screen().contains("go on") {
            driver.press("\n");
        }
    }
    let labels: Vec<String> = driver.history().iter().map(Decision::label).collect();
    assert_eq!(labels[1], labels[6]);
}

#[test]
fn a_past_hand_is_reviewed_and_tried_again_which_is_not_recall() {
    let mut driver = Driver::stacked("", "T22 9 8  T6T 77  T75 T");
    driver
        .press("\ns\ns\ns")
        .go_to("Progress")
        .press("vvv")
        .shows("All hands · 1 of 3");
    driver
        .press("z")
        .shows("Mistakes · 1 of 2")
        .press("↓")
        .shows("Standing on hard 12 v 2");
    driver
        .press("z")
        .shows("Standing on hard 15 v 7")
        .press("\n")
        .shows("Try it again")
        .hides("▸ Hit");
    driver
        .press("h")
        .shows("was right")
        .press("\n")
        .shows("Costliest mistakes · 1 of 2")
        .press("vv")
        .hides("improving");
}

#[test]
fn review_shows_the_cards_that_were_dealt() {
    let mut driver = Driver::stacked("", "Qd 7c 5d T");
    driver.press("\ns");
    let mut driver = driver.restarted();
    let screen = driver
        .go_to("Progress")
        .press("vvv")
        .shows("│Q  │")
        .screen();
    let suit_counts = ['♣', '♦', '♥', '♠'].map(|suit| screen.matches(suit).count());
    assert_eq!(suit_counts, [1, 2, 0, 0]);
}

#[test]
fn the_bankroll_splits_into_parts_that_add_up() {
    let mut driver = after_a_mistake();
    let rules = *driver.table().rules();
    let edge = exact::edge(&rules, rules.full_shoe()).unwrap();
    let mistake_cost = driver.history()[0].cost().unwrap();
    let ledger = &driver.session().blackjack.ledger;
    assert_near(ledger.expected, 10.0 * edge, 1e-9);
    assert_near(ledger.mistakes, 10.0 * mistake_cost, 1e-9);

    // Bets that are made faster than they can be valued are saved, and valued later.
    driver.press_without_jobs(&"\nns".repeat(6));
    let mut driver = driver.restarted();
    assert_eq!(driver.session().blackjack.ledger.pending_bets.len(), 5);

    driver.go_to("Progress").await_jobs();
    let amount = |label: &str| Money::nearest(driver.word_after(label).parse().unwrap());
    let total = amount("Expected") + amount("Your mistakes") + amount("Luck");
    assert_eq!(total, driver.table().bankroll() - Money::chips(1000));
    assert_eq!(amount("In all"), total);
    assert!(driver.session().blackjack.ledger.pending_bets.is_empty());
}

#[test]
fn the_running_count_deals_itself_at_the_chosen_pace() {
    let mut driver = Driver::new();
    driver
        .go_to("Drills")
        .press("↓↓↓↓↓↓→→")
        .shows("2 a second")
        .press("\n")
        .shows("2 3 4 5 6")
        .press("\n")
        .hides("2 3 4");
    let mut count = 0;
    for turned in 1..=20 {
        driver.wait_millis(499).shows(&format!("{turned} of 20"));
        count += tag_shown(&driver);
        // Help stops the cards, and the one that is up gets its full time again.
        assert_eq!(driver.press("?").runtime.deadline(), None);
        driver.wait(5).press("\x1b").wait_millis(500);
    }
    assert_eq!(driver.wait(1).runtime.deadline(), None);
    driver
        .shows("What is the running count?")
        .press("\n9\x08")
        .press(&count_keys(count))
        .shows("✓ Your last answer was right")
        .shows("card 2 of 5");
}

#[test]
fn a_countdown_keeps_a_personal_best() {
    let mut driver = Driver::new();
    for (seconds, verdict) in [
        (1, "48.0 s: your best yet"),
        (2, "96.0 s. Your best is 48.0 s"),
    ] {
        driver.go_to("Drills").await_jobs().click("Deck countdown");
        if !driver.screen().contains("card 1 of 1") {
            driver.press("\n");
        }
        driver.press(" ");
        let mut count = 0;
        for _ in 0..48 {
            count += tag_shown(&driver);
            driver.wait(seconds).press_without_jobs(" ");
        }
        driver
            .press(&count_keys(count))
            .shows(verdict)
            .press("\n")
            .shows("1 of 1 right")
            .press("\n");
    }
    driver
        .restarted()
        .go_to("Drills")
        .await_jobs()
        .shows("best 48.0 s");
}

#[test]
fn every_drill_takes_answers_and_saves_them_as_drills() {
    for row in 4..15 {
        let mut driver = Driver::new();
        driver
            .go_to("Drills")
            .press(&"↓".repeat(row))
            .press("\n")
            .press_without_jobs(&" ".repeat(50));
        driver.wait(30).press("snf1\n");
        let history = driver.history();
        assert!(!history.is_empty(), "{}", driver.screen());
        for decision in history {
            let activity = decision.circumstances().activity;
            assert_eq!(activity, Activity::Drill, "{}", driver.screen());
        }
    }
    Driver::new()
        .go_to("Drills")
        .press("↑↑\n\n")
        .shows("tray")
        .hides("RC")
        .shows("counting");
}

#[test]
fn esc_closes_a_lesson_that_was_opened_from_a_mistake_and_the_drill_goes_on() {
    let mut driver = Driver::new();
    driver.go_to("Drills").press("↓↓↓↓\n");
    while driver.history().iter().all(Decision::is_right) {
        driver.press("h");
    }
    driver.press("w").shows("Esc back").press("\x1b");
    assert!(
        driver
            .practice()
            .drill()
            .unwrap()
            .current_question()
            .is_some()
    );
}

#[test]
fn a_drill_with_nothing_in_it_says_why() {
    Driver::new()
        .go_to("Drills")
        .press("↓↓↓↓←\n")
        .shows("your rules have no surrender");
}

#[test]
fn a_poker_mistake_joins_the_queue() {
    let mut driver = Driver::new();
    // Fold until that is a mistake.
    loop {
        driver.go_to("Poker").await_jobs().press("f");
        if !driver.history().last().unwrap().is_right() {
            break;
        }
        driver.press("\n");
    }
    let hand = driver.history().last().unwrap().label();
    driver
        .shows("gives up")
        .go_to("Progress")
        .press("v→")
        .shows(&hand);

    driver.go_to("Drills").press("\n").finish_drill();
    let history = driver.history();
    assert!(
        history
            .iter()
            .filter(|decision| decision.label() == hand)
            .count()
            > 1
    );
}

#[test]
fn mastering_a_stage_is_announced() {
    let mut driver = Driver::new();
    driver
        .go_to("Drills")
        .await_jobs()
        .press("↓↓↓↓")
        .shows("You know 0 of the 137 tricky hands");
    while driver.runtime.app.notice.is_none() {
        let key = driver.right_key();
        driver.wait(1).press(&key);
        assert!(driver.practice().run_summary().decisions() < 400);
    }
    driver
        .shows("mastered basic strategy. Next comes the running count")
        .press("\x1b\x1b")
        .shows("Get 9 of 10 counts at 2 cards");
    driver
        .wait(60 * SECONDS_PER_DAY)
        .await_jobs()
        .send(Event::Resize);
    driver.shows("needs refreshing").shows("0 of the 137");
}

#[test]
fn decisions_made_while_the_history_is_read_count_once_and_a_damaged_line_costs_only_itself() {
    let played = |driver: &Driver| {
        let record = driver.practice().player_record().unwrap();
        let trend = record.trend(GameKind::Blackjack, TrendSource::All);
        trend.overall().decisions
    };
    let mut driver = Driver::stacked("", "2T3 222");
    driver.press("\nhh");
    let mut driver = driver.restarted();
    driver
        .press_without_jobs("h")
        .run_jobs(|job| job.is::<Advise>())
        .press_without_jobs("te\x15new\n\x1b")
        .await_jobs();
    assert_eq!(played(&driver), 3);

    let journal = "sessions/new/journal.ron";
    let damaged = driver.read_file(journal).replacen("up:", "upp:", 1);
    driver.write_file(journal, &damaged);
    let mut driver = driver.restarted();
    driver
        .await_jobs()
        .shows("line 1, is left out: Unexpected field named `upp`");
    assert_eq!(played(&driver), 2);
    driver
        .press("\n")
        .shows("'new' is repaired, with 2 decisions");
    let mut driver = driver.restarted();
    driver.await_jobs().hides("damaged");
    assert_eq!(played(&driver), 2);
}

#[test]
fn a_fuzzy_systems_verdicts_make_no_leaks() {
    let mut driver = Driver::new();
    driver
        .go_to("Poker")
        .press("mmgb")
        .shows("differs from 'final'")
        .go_to("Progress")
        .press("v→")
        .shows("No poker mistakes");
}

#[test]
fn an_index_is_named_with_its_answer_and_is_not_due_once_dropped() {
    let mut driver = Driver::new();
    driver.go_to("Drills").press("↑↑↑↑↑\n");
    while driver.history().iter().all(Decision::is_right) {
        driver.press("\nyh");
    }
    driver
        .shows("true count")
        .press("\x1b\x1b")
        .shows("to review");
    driver.session_mut().settings.counting.index_set = IndexSet::None;
    driver.hides("to review");
}

#[test]
fn the_clock_runs_only_while_the_question_shows() {
    let mut driver = Driver::stacked("", "2T3 222");
    driver
        .press("\n")
        .wait(1)
        .press("?")
        .wait(60)
        .press("\x1b")
        .wait(1)
        .press("h");
    driver
        .go_to("Charts")
        .wait(9)
        .go_to("Table")
        .wait(3)
        .press("h");

    let seconds: Vec<u64> = driver
        .history()
        .iter()
        .map(|decision| decision.circumstances().took.unwrap().as_secs())
        .collect();
    assert_eq!(seconds, [2, 3]);
}
