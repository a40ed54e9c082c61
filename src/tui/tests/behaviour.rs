use std::fs;

use proptest::prelude::*;

use super::driver::{Driver, poker_key, text_of};
use crate::blackjack::counting::System;
use crate::blackjack::threshold::Model;
use crate::poker::advisor::BuiltIn;
use crate::poker::solver::tests::solved;
use crate::random::Seed;
use crate::testing::{any_rules, seeded};
use crate::training::blackjack::{Hint, IndexSet};
use crate::training::{Decision, Session};
use crate::tui::TerminalLimits;
use crate::tui::input::Event;
use crate::tui::jobs::Advise;

#[test]
fn nothing_on_screen_or_in_a_job_depends_on_the_hole_card() {
    let seen = |cards| {
        let mut driver = Driver::stacked(r#"hole_card: "peek""#, cards);
        let jobs = driver.press("").rush("\n").runtime.app.wanted_jobs();
        (
            jobs,
            driver.press("").screen(),
            driver.on("Charts").press("z").screen(),
        )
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
    assert_eq!(driver.rush("\nhhhs").session().blackjack.score.decisions, 0);
    assert_eq!(driver.history().len(), 4);
    driver.restarted().press("").shows("right 3 of 4");
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut driver = Driver::stacked("", "2T3 4");
    let first = driver.rush("\n").runtime.app.wanted_jobs().remove(0);
    assert!(first.is::<Advise>());
    driver.rush("h").finish(first);
    driver
        .shows("Calculating")
        .press("")
        .shows("Advisor · hard 9 v 10");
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
    deal("i")
        .hides(table)
        .press("a")
        .shows("Advisor · hard 5")
        .press("h")
        .hides("Advisor · hard 9");
    deal("ii")
        .press("a")
        .hides(table)
        .press("h")
        .shows("Last move · hard 5")
        .shows("was right");
    let mut off = deal("iii");
    off.press("s").hides(table).hides("cost").hides("right");
    assert!(
        matches!(&off.history()[..], [Decision::Blackjack(attempt, verdict)] if !attempt.circumstances.aided && !verdict.is_right())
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
    Driver::stacked("", "7T5 4 T")
        .press("")
        .rush("gg")
        .press("\nhh")
        .shows("right 1 of 2")
        .shows("Standing is better");
}

#[test]
fn a_change_of_rules_waits_for_the_round_to_end() {
    let mut driver = Driver::stacked("", "T96 9");
    driver
        .press("\no↓←\n")
        .shows("6 decks")
        .shows("New game next round");
    let mut driver = driver.restarted();
    driver
        .press("s")
        .shows("You lose 10")
        .press("\n")
        .shows("Custom · 5 decks");
    driver.press("o↓←\x1b").hides("New game");
}

#[test]
fn the_side_panel_stops_at_its_margin_and_starts_over_for_a_new_strategy() {
    let mut driver = Driver::new();
    driver.run_jobs(|_| true).shows("points ✓");
    assert_eq!(driver.runtime.app.wanted_jobs(), []);
    driver
        .press("]}m")
        .shows("Pmax 16  Nmax 6")
        .shows("corrected model")
        .shows("Starting");
}

#[test]
fn the_lab_samples_only_while_its_map_shows_and_sends_a_cell_to_the_panel() {
    let mut driver = Driver::new();
    let sweep = |driver: &Driver| {
        driver
            .runtime
            .app
            .wanted_jobs()
            .into_iter()
            .find(|job| job.name() == "Sweep")
    };
    let slice = sweep(driver.on("Lab").rush("vvv")).unwrap();
    driver.finish(slice);
    driver.shows("200 rounds each");
    assert_eq!(sweep(driver.press("a")), None);
    assert_eq!(sweep(driver.press("a↓→m\n").on("Table")), None);
    assert_eq!(
        driver.session().settings.simulated_thresholds.model,
        Model::Corrected
    );
    driver.shows("Pmax 16  Nmax 6");
}

#[test]
fn the_quiz_keeps_score_and_streak_and_takes_one_answer_to_a_question() {
    let mut driver = Driver::new();
    let ranked = |driver: &Driver| {
        let quiz = &driver.session().poker.quiz;
        solved(&quiz.game())
            .strategy_at(quiz.spot())
            .unwrap()
            .for_hand(quiz.cards.unwrap().class())
            .ranked()
    };
    driver.on("Poker").press("");
    for _ in 0..3 {
        let best = ranked(&driver)[0].0;
        driver
            .press(poker_key(best))
            .shows("is right")
            .press("fcb\n");
    }
    driver.shows("right 3 of 3 · streak 3");

    driver.press("ii");
    while let [(best, most), .., (_, least)] = ranked(&driver)[..]
        && most - least < 0.5
    {
        driver.press(poker_key(best)).press("\n");
    }
    let [(_, most), .., (worst, least)] = ranked(&driver)[..] else {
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
    assert_eq!(
        (answer.circumstances.aided, answer.verdict.cost),
        (true, Some(most - least))
    );
}

#[test]
fn the_quiz_waits_for_its_table_and_says_so() {
    let mut driver = Driver::new();
    driver
        .on("Poker")
        .rush("fcb")
        .shows("Solving this table: 0%");
    assert_eq!(
        driver
            .press("")
            .hides("Solving")
            .session()
            .poker
            .score
            .decisions,
        0
    );
}

#[test]
fn a_verdict_stays_as_it_was_given() {
    let mut driver = Driver::new();
    let verdict = |driver: &mut Driver| {
        driver
            .screen()
            .lines()
            .find(|line| line.contains(['✓', '✗']))
            .unwrap()
            .split('│')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let given = verdict(driver.on("Poker").press("mmgb"));
    assert!(given.contains("differs from 'final'"), "{given}");
    assert_eq!(verdict(driver.press("mmg")), given);
}

#[test]
fn own_ranges_are_pasted_or_loaded_and_then_judge() {
    let mut driver = Driver::new();
    driver
        .on("Poker")
        .press("e")
        .send(Event::Paste("rando".into()));
    driver
        .press("\n")
        .shows("'rando', is not a hand")
        .press("m\n")
        .shows("graded by own ranges");
    let mut driver = driver.restarted();
    driver
        .on("Poker")
        .press("")
        .press("f")
        .shows("differs from 'own ranges'");

    let path = driver.dir.path().join("ranges.txt");
    fs::write(&path, "\u{feff}bb vs co call: random\r\n").unwrap();
    driver
        .press("o+")
        .send(Event::Paste(path.display().to_string()));
    driver
        .press("\n\n\n")
        .shows("CO opens to 2.5")
        .press("c")
        .shows("Call is right");
}

#[test]
fn no_edge_is_given_for_a_shoe_that_cannot_finish_the_round() {
    let mut driver = Driver::new();
    let rules = crate::testing::rules("decks: 1");
    driver.session_mut().change_game(
        rules,
        rules.full_shoe() - crate::blackjack::counts("TTTTT999"),
        None,
    );
    driver.press("").shows("thin shoe").hides("edge");
}

#[test]
fn a_correction_gives_a_reason_that_supports_it() {
    let early = r#"hole_card: "peek", double: "any", soft17: "hit", surrender: "early""#;
    let cases = [
        (
            "6867",
            "p",
            "a split bets twice on hands that win 35% and lose 57%",
        ),
        (
            "T927",
            "d",
            "a double bets twice on winning 29% and losing 65%",
        ),
        ("T6T7", "r", "so it is worth +0."),
        ("8687", "h", "and hitting only"),
        (
            "6A57",
            "ns",
            "with no blackjack, it bets twice on winning 4",
        ),
    ];
    for (cards, keys, reason) in cases {
        let mut driver = Driver::stacked(early, cards);
        let verdict = driver
            .press("\n")
            .press(keys)
            .runtime
            .app
            .cx
            .practice
            .table_verdicts()
            .latest_move()
            .unwrap()
            .describe_verdict();
        assert!(verdict.contains(reason), "{verdict}");
    }
}

#[test]
fn a_players_own_system_is_loaded_remembered_and_missed_politely() {
    let mut driver = Driver::new();
    let path = driver.dir.path().join("mine.fis");
    fs::write(
        &path,
        BuiltIn::TwoCard
            .source()
            .replace("NumRules=9", "NumRules=8"),
    )
    .unwrap();
    driver
        .on("Poker")
        .press("go+")
        .send(Event::Paste(path.display().to_string()));
    driver.press("\n").shows("NumRules is 8");

    fs::write(
        &path,
        BuiltIn::TwoCard.source().replace("action'", "\x1b[2J'"),
    )
    .unwrap();
    driver.press("\n\n").shows("Fuzzy system: mine.fis");
    driver
        .press("m")
        .shows(": full")
        .press("mm")
        .shows(": final")
        .press("mmm")
        .shows(": mine.fis");
    fs::remove_file(&path).unwrap();
    driver
        .restarted()
        .shows("cannot read")
        .on("Poker")
        .press("")
        .shows(": full");
}

#[test]
fn sessions_are_created_switched_renamed_exported_and_deleted() {
    let mut driver = Driver::stacked("", "T96 9");
    driver.press("\nst+quiz\n").shows("quiz · 1,000 chips");
    driver
        .press("t+PRACTICE\n")
        .shows("already a session named 'practice'");
    driver
        .press("\x1b-")
        .shows("This session is open")
        .press("e\x15q/z\n")
        .shows("q/z · 1,000");
    driver
        .press("↑x")
        .shows("Exported to")
        .press("\n")
        .shows("practice · 990");
    assert_eq!(
        fs::read_to_string(driver.dir.path().join("exports/practice.csv"))
            .unwrap()
            .lines()
            .count(),
        2
    );
    driver
        .press("t↓-n")
        .shows("q/z")
        .press("-y")
        .press("↓")
        .hides("q/z");
    driver.restarted().shows("practice · 990");
}

#[test]
fn a_save_that_fails_is_shown_and_made_good() {
    let mut driver = Driver::stacked("", "2T3 222");
    let blocker = driver.dir.path().join("sessions/practice/session.draft");
    fs::create_dir(&blocker).unwrap();
    driver
        .press("\n")
        .shows("Play goes on")
        .press("hh")
        .shows("Not saved")
        .shows("right 2 of 2");
    fs::remove_dir(&blocker).unwrap();
    assert!(driver.runtime.deadline().is_some());
    driver.send(Event::Deadline);
    assert_eq!(driver.hides("Not saved").runtime.deadline(), None);
    assert_eq!(driver.history().len(), 2);
    assert_eq!(
        driver
            .runtime
            .app
            .cx
            .practice
            .player_record()
            .unwrap()
            .decisions,
        2
    );
}

#[test]
fn a_flood_of_keys_leaves_no_growing_backlog() {
    let mut driver = Driver::with(Session::new(crate::testing::rules("decks: 1"), Seed(1)));
    let session = driver.rush(&"\nns".repeat(30)).session();
    assert_eq!(
        (
            session.blackjack.ungraded.len(),
            session.blackjack.ledger.pending_bets.len()
        ),
        (16, 16)
    );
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
        .shows("Enter bets 10, ramp 20");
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
    driver.press("2").shows("Enter bets 40");
    assert_eq!(
        driver
            .history()
            .iter()
            .filter(|decision| matches!(decision, Decision::Bet(_)))
            .count(),
        2
    );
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
        .shows("deals for 20")
        .press("4")
        .shows("deals for 120");
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.counter.system = System::named("ko").unwrap();
    driver
        .press("k")
        .shows("RC -20 · 6 decks · TC +0")
        .press("k")
        .shows("from -20");
}

#[test]
fn a_total_is_never_cut_short() {
    let mut driver = Driver::stacked("", &"T".repeat(12));
    driver.seat(1, 1);
    driver.press("\npp").shows("▸ hard 20");
}

#[test]
fn an_index_is_edited_on_the_chart_and_own_files_are_told_apart() {
    let mut driver = Driver::new();
    driver
        .on("Charts")
        .press("k")
        .shows("Index: stand from +0, else hit")
        .press("++")
        .shows("stand from +2");
    let mut driver = driver.restarted();
    driver
        .on("Charts")
        .press("vv")
        .shows("Your indices (own)")
        .shows("hard 16 v 10   +2 stand");

    let files = [
        (
            "(name: \"Aces\", tags: (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0))",
            "▸ Aces",
        ),
        (
            "// [mine]\n[(hand: \"pair9\", up: \"7\", index: 3, at_or_above: \"split\", below: \"stand\")]",
            "9,9 v 7        +3 split",
        ),
    ];
    for (text, shown) in files {
        let path = driver.dir.path().join("mine.ron");
        fs::write(&path, text).unwrap();
        driver
            .press("o+")
            .send(Event::Paste(path.display().to_string()));
        driver.press("\n\n").shows(shown);
    }
    driver.session_mut().settings.counting.index_set = IndexSet::Usual;
    driver.press("vvk+").shows("would replace your own");
    assert_eq!(driver.session().settings.counting.own_indices.len(), 1);
}

#[test]
fn tabs_keys_and_rows_answer_the_mouse() {
    let mut driver = Driver::stacked("", "T96 9");
    driver
        .click("+ bet")
        .shows("deals for 15")
        .click("- +")
        .click("Enter deal ")
        .click("s stand")
        .shows("You lose 10");
    driver
        .on("Lab")
        .rush("vvv")
        .click("Bands")
        .shows("[Bands]")
        .click("Drills")
        .click("True count")
        .click("▸ True");
    driver
        .shows("What is the true count?")
        .press("9")
        .click("Enter answer")
        .press("o")
        .click("Progress")
        .shows("Options");
    driver
        .click("Decks")
        .click("Decks")
        .shows("‹ 7 ›")
        .click("Esc cancel")
        .hides("Options");
    assert_eq!(driver.history().len(), 2);
}

#[test]
fn a_theme_shows_while_it_is_chosen_and_is_remembered() {
    let corner = |driver: &Driver| driver.buffer((80, 24), TerminalLimits::default())[(0, 0)].bg;
    let mut driver = Driver::new();
    let (usual, light) = (corner(&driver), corner(driver.press("o↑→→")));
    assert!(usual != light && corner(driver.press("\x1b")) == usual);
    driver.press("o↑→→↑←\n");
    let driver = driver.restarted();
    assert!(corner(&driver) == light && driver.screen().is_ascii());
}

#[test]
fn a_field_is_edited_at_its_cursor() {
    let mut driver = Driver::new();
    driver
        .press("lT96←←\x7f")
        .send(Event::Paste("2\x1b".into()));
    let cursor = driver
        .shows("│ T26")
        .canvas((80, 24), TerminalLimits::default())
        .cursor;
    assert_eq!(cursor, Some((6, 3).into()));
    driver
        .press("\x15")
        .hides("T26")
        .send(Event::Paste("字".repeat(69_000) + "end"));
    assert!(
        driver
            .shows("end")
            .canvas((80, 24), TerminalLimits::default())
            .cursor
            .is_some()
    );
}

#[test]
fn a_file_with_one_bare_range_loads_wherever_a_range_is_asked_for() {
    for (opening, closing) in [("e", "\n\n"), ("o+", "\n\n")] {
        let mut driver = Driver::new();
        let path = driver.dir.path().join("mine.txt");
        fs::write(&path, "#Range0#AA:1.0,\r\nKK:0.5\r\n").unwrap();
        let spot = driver
            .on("Poker")
            .press("")
            .press(opening)
            .session()
            .poker
            .quiz
            .spot();
        driver.send(Event::Paste(path.display().to_string()));
        let own = &driver
            .press(closing)
            .shows("graded by own ranges")
            .session()
            .settings
            .quiz
            .own_ranges;
        assert!(
            own.covers(spot.sequence()) && own.to_string().ends_with(": AA,KK:0.5\n"),
            "{own}"
        );
    }
}

#[test]
fn a_damaged_session_is_offered_for_repair_from_the_list() {
    let mut driver = Driver::stacked("", "T96 9");
    driver.press("\nst+other\n");
    let journal = driver.dir.path().join("sessions/practice/journal.ron");
    fs::write(
        &journal,
        fs::read_to_string(&journal).unwrap() + "my notes\n",
    )
    .unwrap();
    driver
        .press("t↓\n")
        .shows("line 2, is left out: it is not a decision")
        .press("\x1b")
        .shows("other · 1,000");
    driver
        .press("t↓\n\n")
        .shows("'practice' is mended, with 1 decision")
        .shows("practice · 990");
}

#[test]
fn a_tiny_window_gets_a_notice() {
    let driver = Driver::new();
    assert!(text_of(&driver.buffer((79, 24), TerminalLimits::default())).contains("too small"));
    assert_eq!(
        text_of(&driver.buffer((1, 1), TerminalLimits::default())),
        "T"
    );
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn perfect_basic_strategy_is_never_called_a_mistake(rules in any_rules(), seed: u64) {
        let mut driver = Driver::with(Session::new(rules, Seed(seed)));
        for _ in 0..60 {
            let key = match driver.session().blackjack.table.view() {
                None => '\n',
                Some(view) if view.asks_insurance => 'n',
                Some(view) => Hint::new(view.position).unwrap().chart_action.letter(),
            };
            driver.rush(&key.to_string()).run_jobs(|job| job.is::<Advise>());
        }
        let score = driver.session().blackjack.score;
        prop_assert!(score.decisions > 15 && score.right == score.decisions, "{score:?}");
    }
}
