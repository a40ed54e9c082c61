//! The poker quiz: its score, and grading by the solver, a fuzzy system or the player's own ranges.

use std::fs;

use super::driver::Driver;
use super::player::poker_key;
use crate::poker::Move;
use crate::poker::advisor::BuiltIn;
use crate::poker::solver::tests::solved;
use crate::poker::solver::{Grade, HandStrategy};
use crate::training::Decision;

/// Returns the solver's strategy for the current question.
fn hand_strategy(driver: &Driver) -> HandStrategy {
    let quiz = &driver.session().poker.quiz;
    solved(&quiz.game())
        .strategy_at(quiz.spot())
        .unwrap()
        .for_hand(quiz.cards.unwrap().class())
}

/// Returns the moves of the current question with their EVs, best first.
fn ranked_moves(driver: &Driver) -> Vec<(Move, f64)> {
    let moves = hand_strategy(driver).moves();
    let mut ranked: Vec<_> = moves.map(|(choice, _, ev)| (choice, ev)).collect();
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ranked
}

/// Returns the first line of the verdict, without the panel beside it.
fn verdict_text(driver: &Driver) -> String {
    let screen = driver.screen();
    let line = screen
        .lines()
        .find(|line| line.contains(['✓', '✗']))
        .unwrap();
    line.split('│').nth(1).unwrap().to_owned()
}

/// Presses Enter past the verdict, and past any flop that follows it.
fn play_on_to_next_question(driver: &mut Driver) {
    driver.press("\n");
    if driver.session().poker.quiz.answer.is_some() {
        driver.press("\n");
    }
}

#[test]
fn the_quiz_keeps_score_and_streak_and_takes_one_answer_to_a_question() {
    let mut driver = Driver::new();

    driver.go_to("Poker").await_jobs();
    for _ in 0..3 {
        let (best, _) = ranked_moves(&driver)[0];
        driver
            .press(poker_key(best))
            .shows("is right")
            .press("fcbj");
        play_on_to_next_question(&mut driver);
    }
    driver.shows("3 of 3 right · streak 3");

    // Play on until a question comes on which the worst move loses at least half a big blind.
    driver.press("ii");
    while let [(best, best_ev), .., (_, worst_ev)] = ranked_moves(&driver)[..]
        && best_ev - worst_ev < 0.5
    {
        driver.press(poker_key(best));
        play_on_to_next_question(&mut driver);
    }
    let [(_, best_ev), .., (worst, worst_ev)] = ranked_moves(&driver)[..] else {
        unreachable!()
    };
    driver
        .hides("how often")
        .press("v\x1b")
        .shows("how often")
        .press(poker_key(worst))
        .shows("gives up")
        .shows("streak 0");
    let Some(Decision::Poker(answer)) = driver.history().pop() else {
        unreachable!()
    };
    assert!(answer.circumstances.aided);
    assert_eq!(answer.verdict.cost, Some(best_ev - worst_ev));
}

#[test]
fn an_answer_that_is_slightly_off_is_not_right_but_keeps_the_streak() {
    let mut driver = Driver::new();
    driver.go_to("Poker").await_jobs();
    for answered in 0..200 {
        let strategy = hand_strategy(&driver);
        let slightly_off = Move::ALL
            .into_iter()
            .find(|&choice| strategy.grade(choice) == Some(Grade::SlightlyOff));
        if let Some(choice) = slightly_off
            && answered > 0
        {
            driver.press(poker_key(choice)).shows("≈ Slightly off:");
            let score = driver.session().poker.score;
            assert_eq!(
                [score.decisions, score.right, score.streak],
                [answered + 1, answered, answered]
            );
            let quiz = driver.session().poker.quiz.clone();
            assert_eq!(driver.restarted().session().poker.quiz, quiz);
            return;
        }
        let (best, _) = ranked_moves(&driver)[0];
        driver.press(poker_key(best));
        play_on_to_next_question(&mut driver);
    }
    panic!("no answer was slightly off");
}

#[test]
fn the_quiz_waits_for_its_table_and_says_so() {
    let mut driver = Driver::new();
    driver
        .go_to("Poker")
        .press_without_jobs("fcb")
        .shows("Solving this table: 0%");
    driver.await_jobs().hides("Solving");
    assert_eq!(driver.session().poker.score.decisions, 0);
}

#[test]
fn a_verdict_stays_as_it_was_given() {
    let mut driver = Driver::new();
    driver.go_to("Poker").press("mmgb");
    let given = verdict_text(&driver);
    assert!(given.contains("differs from 'final'"), "{given}");

    driver.press("mmg");
    assert_eq!(verdict_text(&driver), given);
}

#[test]
fn own_ranges_are_pasted_or_loaded_and_then_used_for_grading() {
    let mut driver = Driver::new();
    driver
        .go_to("Poker")
        .press("e")
        .paste("rando")
        .press("\n")
        .shows("'rando', is not a hand")
        .press("m\n")
        .shows("graded by own ranges");
    let mut driver = driver.restarted();
    driver
        .go_to("Poker")
        .await_jobs()
        .press("f")
        .shows("differs from 'own ranges'");

    let path = driver.write_file("ranges.txt", "\u{feff}bb vs co call: random\r\n");
    driver
        .press("o+")
        .paste_path(&path)
        .press("\n\n\n")
        .says("CO opens to 2.5")
        .press("c")
        .shows("Call is right");
}

#[test]
fn a_file_with_one_bare_range_loads_wherever_a_range_is_asked_for() {
    for opening_keys in ["e", "o+"] {
        let mut driver = Driver::new();
        let path = driver.write_file("mine.txt", "#Range0#AA:1.0,\r\nKK:0.5\r\n");
        driver.go_to("Poker").await_jobs().press(opening_keys);
        let spot = driver.session().poker.quiz.spot();
        driver
            .paste_path(&path)
            .press("\n\n")
            .shows("graded by own ranges");

        let own = &driver.session().settings.quiz.own_ranges;
        assert!(own.covers(spot.sequence()), "{own}");
        assert!(own.to_string().ends_with(": AA,KK:0.5\n"), "{own}");
    }
}

#[test]
fn an_own_fuzzy_system_is_loaded_remembered_and_reported_when_missing() {
    let mut driver = Driver::new();
    let source = BuiltIn::TwoCard.source();
    let path = driver.write_file("mine.fis", &source.replace("NumRules=9", "NumRules=8"));
    driver
        .go_to("Poker")
        .press("go+")
        .paste_path(&path)
        .press("\n")
        .shows("NumRules is 8");

    driver.write_file("mine.fis", &source.replace("action'", "\x1b[2J'"));
    driver.press("\n\n").shows("Fuzzy advisor · mine.fis");
    driver
        .press("m")
        .shows("· full")
        .press("mm")
        .shows("· final")
        .press("mmm")
        .shows("· mine.fis");
    fs::remove_file(&path).unwrap();
    driver
        .restarted()
        .shows("cannot read")
        .go_to("Poker")
        .await_jobs()
        .shows("· full");
}
