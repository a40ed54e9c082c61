use std::fs;

use proptest::prelude::*;

use super::driver::{Driver, text_of};
use crate::blackjack::threshold::Model;
use crate::blackjack::{Action, Move, Table};
use crate::poker::advisor::BuiltIn;
use crate::random::Seed;
use crate::testing::{any_rules, seeded};
use crate::training::{Decision, Hint, Session};
use crate::tui::Look;
use crate::tui::event::Event;
use crate::tui::jobs::Job;

fn history(driver: &Driver) -> Vec<Decision> {
    driver.library.history(&driver.runtime.app.name).unwrap()
}

#[test]
fn nothing_on_screen_or_in_a_job_depends_on_the_hole_card() {
    let seen = |cards| {
        let mut driver = Driver::stacked(r#"hole_card: "peek""#, cards);
        let jobs = driver.rush("\n").runtime.app.wanted_jobs();
        (jobs, driver.press("").screen(), driver.press("\t\tn").screen())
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
    assert_eq!(driver.rush("\nhhhs").session().blackjack_score.decisions, 0);
    assert_eq!(history(&driver).len(), 4);
    driver.restarted().press("").shows("right 3 of 4");
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut driver = Driver::stacked("", "2T3 4");
    let first = driver.rush("\n").runtime.app.wanted_jobs()[0];
    assert!(matches!(first, Job::Hint(_)));
    driver.rush("h").finish(first);
    driver.shows("Calculating").press("").shows("Advisor · hard 9 v 10");
}

#[test]
fn hints_show_when_the_player_wants_them() {
    let table = "value win push lose";
    let deal = |modes: &str| {
        let mut driver = Driver::stacked("", "2T3 4 2");
        driver.press(modes).press("\n");
        driver
    };
    deal("").shows(table);
    deal("i").hides(table).press("a").shows("Advisor · hard 5").press("h").hides("Advisor · hard 9");
    deal("ii").press("a").hides(table).press("h").shows("Last move · hard 5").shows("was right");
    let mut off = deal("iii");
    off.press("s").hides(table).hides("cost").hides("right");
    assert!(
        matches!(&history(&off)[..], [Decision::Blackjack(attempt, verdict)] if !attempt.circumstances.hinted && !verdict.is_right())
    );
}

#[test]
fn the_advisor_names_both_plays_when_they_differ_and_grades_by_the_chosen_one() {
    Driver::stacked("", "7T5 4 T")
        .press("\nh")
        .shows("The chart says hit")
        .shows("Exact play: stand")
        .press("h")
        .shows("right 2 of 2");
    Driver::stacked("", "7T5 4 T").press("g\nhh").shows("right 1 of 2").shows("Standing is better");
}

#[test]
fn a_change_of_rules_waits_for_the_round_to_end() {
    let mut driver = Driver::stacked("", "T96 9");
    driver.press("\no↓←\n").shows("6 decks").shows("New game next round");
    let mut driver = driver.restarted();
    driver.press("s").shows("You lose 10").press("\n").shows("Custom · 5 decks");
    driver.press("o↓←\x1b").hides("New game");
}

#[test]
fn the_side_panel_stops_at_its_margin_and_starts_over_for_a_new_strategy() {
    let mut driver = Driver::new();
    driver.run_jobs(|_| true).shows("points ✓");
    assert_eq!(driver.runtime.app.wanted_jobs(), []);
    driver.press("]}m").shows("Pmax 16  Nmax 6").shows("corrected model").shows("Starting");
}

#[test]
fn the_lab_samples_only_while_its_map_shows_and_sends_a_cell_to_the_panel() {
    let mut driver = Driver::new();
    let sweep =
        |driver: &Driver| driver.runtime.app.wanted_jobs().into_iter().find(|job| matches!(job, Job::Sweep(..)));
    let slice = sweep(driver.press("\t\t\t")).unwrap();
    driver.finish(slice);
    driver.shows("200 rounds each");
    assert_eq!(sweep(driver.press("e")), None);
    assert_eq!(sweep(driver.press("e↓→m\n\t")), None);
    assert_eq!(driver.session().settings.simulated.model, Model::Corrected);
    driver.shows("Pmax 16  Nmax 6");
}

#[test]
fn the_quiz_keeps_score_and_streak_and_takes_one_answer_to_a_question() {
    let mut driver = Driver::new();
    driver.press("\t");
    for _ in 0..3 {
        let question = driver.session().quiz.question;
        let advised = driver.runtime.app.advisor.opinion(question.cards.class(), question.seat).advice.unwrap().action;
        driver.press(&advised.word()[..1]).press("fpr\n");
    }
    driver.shows("right 3 of 3 · streak 3");
    driver.press("ii").hides("Strongest rules").press("wr").shows("Strongest rules").shows("streak 0 · best 3");
    assert!(matches!(history(&driver).last(), Some(Decision::Poker(answer)) if answer.circumstances.hinted));
}

#[test]
fn a_players_own_system_is_loaded_remembered_and_missed_politely() {
    let mut driver = Driver::new();
    let path = driver.dir.path().join("mine.fis");
    fs::write(&path, BuiltIn::TwoCard.source().replace("NumRules=9", "NumRules=8")).unwrap();
    driver.press("\tof").send(Event::Paste(path.display().to_string()));
    driver.press("\n").shows("NumRules is 8");

    fs::write(&path, BuiltIn::TwoCard.source().replace("'two-card'", "'mine\x1b[2J'")).unwrap();
    driver.press("\n\n").shows("Fuzzy advisor · mine\u{fffd}[2J");
    driver.press("m").shows("· final").press("mmm").shows("· mine");
    fs::remove_file(&path).unwrap();
    driver.restarted().shows("cannot read").press("\t").shows("· final");
}

#[test]
fn sessions_are_created_switched_renamed_exported_and_deleted() {
    let mut driver = Driver::stacked("", "T96 9");
    driver.press("\nstnquiz\n").shows("quiz · bankroll 1,000");
    driver.press("tnPRACTICE\n").shows("already a session named 'practice'");
    driver.press("\x1bd").shows("This session is open").press("r\x7fq/z\n").shows("q/z · bankroll");
    driver.press("↑e").shows("Exported to").press("\n").shows("practice · bankroll 990");
    assert_eq!(fs::read_to_string(driver.dir.path().join("exports/practice.csv")).unwrap().lines().count(), 2);
    driver.press("t↓dn").shows("q/z").press("dy").press("↓").hides("q/z");
    driver.restarted().shows("practice · bankroll 990");
}

#[test]
fn a_save_that_fails_is_shown_and_made_good() {
    let mut driver = Driver::stacked("", "2T3 222");
    let blocker = driver.dir.path().join("sessions/practice/session.draft");
    fs::create_dir(&blocker).unwrap();
    driver.press("\nh").shows("Not saved");
    fs::remove_dir(&blocker).unwrap();
    driver.press("h").hides("Not saved");
    assert_eq!(history(&driver).len(), 2);
}

#[test]
fn a_tiny_window_gets_a_notice() {
    let driver = Driver::new();
    assert!(text_of(&driver.buffer((79, 24), Look::default())).contains("too small"));
    assert_eq!(text_of(&driver.buffer((1, 1), Look::default())), "T");
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn perfect_basic_strategy_is_never_called_a_mistake(rules in any_rules(), seed: u64) {
        let mut driver = Driver::with(Session::new(rules, Seed(seed)));
        for _ in 0..60 {
            let key = match driver.session().table.view() {
                None => '\n',
                Some(view) if view.asks_insurance => 'n',
                Some(view) => Hint::new(view.position).unwrap().chart.letter(),
            };
            driver.rush(&key.to_string()).run_jobs(|job| matches!(job, Job::Grade(_)));
        }
        let score = driver.session().blackjack_score;
        prop_assert!(score.decisions > 15 && score.right == score.decisions, "{score:?}");
    }

    #[test]
    fn random_keys_at_any_size_leave_a_session_that_resumes(
        keys in prop::collection::vec(("[\n\n\t\x1b↑↓←→a-z0-9?+\\[\\]{}=é字-]{1,4}", 0..170_u16, 20..55_u16), 150),
    ) {
        let mut driver = Driver::new();
        for (keys, width, height) in keys {
            driver.rush(&keys).run_jobs(|job| job.pause().is_zero() && !matches!(job, Job::RuleChanges(_)));
            for size in [(width, height), (80, 24)] {
                prop_assert_eq!(driver.buffer(size, Look::default()).area.width, size.0);
            }
        }
        let table: Table = driver.session().table.clone();
        let can_play = table.is_between_rounds() || [Move::Decline, Move::Play(Action::Stand)].iter().any(|&answer| table.allows(answer));
        prop_assert!(can_play);
        let resumed = driver.restarted();
        prop_assert_eq!(&resumed.session().table, &table);
    }
}
