//! The poker table, the range browser and players' own ranges.

use std::fs;

use super::driver::Driver;
use crate::poker::solver::tests::solved;
use crate::poker::{
    Action, Game, GameFormat, HouseRules, Players, Seating, Spot, Stack, Style, nearest,
};
use crate::storage::SolutionCache;
use crate::training::poker::{Quiz, QuizSettings, RecordedBet, Seats, Spots, Standard, Verdict};
use crate::training::{Decision, Engines, Hints, Pace, Settings};
use crate::tui::input::Event;
use crate::tui::jobs::{JobResults, Solve, SolveState};

fn at_the_table(edit: impl FnOnce(&mut Settings)) -> Driver {
    let mut driver = Driver::new();
    let mut settings = driver.session().settings.clone();
    edit(&mut settings);
    driver.runtime.app.cx.practice.change(settings);
    driver.on("Poker").press("");
    driver
}

fn tables(stacks: &str, house: HouseRules) -> GameFormat {
    GameFormat {
        seating: Seating::Lineups(vec![stacks.parse().unwrap()]),
        house,
        opponents: None,
    }
}

/// Raises hand after hand, until someone raises back.
fn get_raised(driver: &mut Driver) {
    for _ in 0..100 {
        if driver.press("b").screen().contains("your turn again") {
            return;
        }
        driver.press("\n");
    }
    panic!("no one ever raised");
}

#[test]
fn a_hand_plays_on_with_the_same_cards_and_resumes_in_the_middle() {
    let mut driver = at_the_table(|_| ());
    get_raised(&mut driver);
    let (first, screen) = (driver.session().poker.quiz.clone(), driver.screen());
    let mut driver = driver.restarted();
    assert_eq!(driver.on("Poker").press("").screen(), screen);

    let second = driver.press("\n").session().poker.quiz.clone();
    assert!(second.cards == first.cards && second.spot().has_acted(second.spot().seat()));
    let mut driver = driver.restarted();
    assert_eq!(driver.session().poker.quiz, second);
    let answered: Vec<_> = driver
        .on("Poker")
        .press("")
        .press("f")
        .history()
        .into_iter()
        .rev()
        .take(2)
        .collect();
    let [Decision::Poker(fold), Decision::Poker(raise)] = &answered[..] else {
        panic!("{answered:?}")
    };
    let (_, raise_played) = *second
        .spot()
        .bets()
        .iter()
        .find(|(seat, _)| *seat == first.spot().seat())
        .unwrap();
    assert_eq!(raise.chosen, RecordedBet::Known(raise_played));
    assert_eq!(
        [fold.question.spot, raise.question.spot],
        [second.spot(), first.spot()]
    );
    assert_ne!(
        driver
            .press("\n")
            .session()
            .poker
            .quiz
            .hand
            .as_ref()
            .unwrap()
            .deal,
        second.hand.unwrap().deal
    );
}

#[test]
fn the_others_act_one_at_a_time_and_the_question_waits_for_them() {
    let mut driver = at_the_table(|settings| {
        (settings.pace, settings.quiz.seats) = (Pace::Slow, Seats::BigBlind)
    });
    let folds = |driver: &Driver| driver.screen().matches("folded").count();
    assert_eq!(folds(driver.hides("Fold (f)").hides("value, bb")), 0);
    assert!(folds(driver.wait_millis(1100).rush("f").hides("Fold (f)")) <= 2);
    assert!(
        folds(
            driver
                .wait_millis(1500)
                .shows("Fold (f)")
                .shows("value, bb")
        ) >= 3
    );
    assert_eq!(
        (
            driver.session().poker.score.decisions,
            driver.runtime.app.deadline()
        ),
        (0, None)
    );

    driver
        .wait(1)
        .press("f")
        .wait(1)
        .press("\n")
        .hides("Fold (f)")
        .press("\n")
        .shows("Fold (f)");
    assert_eq!(driver.session().poker.score.decisions, 1);
}

#[test]
fn an_all_in_is_shown_down_only_once_it_is_called() {
    let mut driver = at_the_table(|settings| {
        settings.quiz = QuizSettings {
            format: tables("10,10", HouseRules::CASH),
            spots: Spots::Open,
            ..QuizSettings::default()
        };
    });
    let suits = |driver: &Driver| driver.screen().matches(['♣', '♦', '♥', '♠']).count();
    assert_eq!(suits(&driver), 2);
    assert_eq!(
        suits(driver.press("c").shows("Showdown: ").shows("share was")),
        2 + 2 + 5
    );
}

#[test]
fn with_payouts_costs_are_in_prizes_and_a_different_answer_in_chips_is_named() {
    let house = HouseRules {
        payouts: Some("1,1".parse().unwrap()),
        push_fold: true,
        ..HouseRules::NO_RAKE
    };
    let mut driver = at_the_table(|settings| {
        settings.quiz = QuizSettings {
            format: tables("2,20,20", house),
            spots: Spots::Open,
            seats: Seats::BigBlind,
            ..QuizSettings::default()
        };
    });
    for _ in 0..100 {
        if driver
            .shows("value, prizes")
            .screen()
            .contains("In chips alone: call")
        {
            driver.press("c").shows("in prizes").shows("Fold is");
            return;
        }
        driver.press("f\n");
    }
    panic!("the answer never differed");
}

#[test]
fn the_opponents_style_never_changes_the_grading() {
    let house = HouseRules {
        limps: true,
        ..HouseRules::NO_RAKE
    };
    let stations = GameFormat {
        opponents: Some(Style::Station),
        ..tables("40,40,40", house)
    };
    let mut driver = at_the_table(|settings| settings.quiz.format = stations.clone());
    for _ in 0..30 {
        driver.press("b").press("\n");
    }
    let equilibrium = solved(&stations.typical());
    assert!(driver.history().len() >= 20);
    for decision in driver.history() {
        let Decision::Poker(answer) = decision else {
            panic!("{decision:?}")
        };
        let play = equilibrium
            .strategy_at(
                nearest(
                    &answer.question.spot.line(),
                    answer.question.spot.seat(),
                    &equilibrium.game,
                )
                .spot,
            )
            .unwrap()
            .for_hand(answer.question.cards.class());
        assert_eq!(
            Some(answer.verdict),
            Verdict::by_solver(&play, answer.chosen.action())
        );
    }
    assert_eq!(
        driver.restarted().session().settings.quiz.format.opponents,
        stations.opponents
    );
}

#[test]
fn a_solve_that_is_cancelled_in_its_last_slice_spoils_no_later_one() {
    let balanced = tables("30,30", HouseRules::NO_RAKE);
    let game = balanced.typical();
    let mut driver = Driver::new().with_cache();
    let next_slice = |driver: &mut Driver, opponents| {
        driver.session_mut().settings.quiz.format = GameFormat {
            opponents,
            ..balanced.clone()
        };
        driver.session_mut().poker.quiz = Quiz::in_spot(0, Spot::first(&game), Standard::Solver);
        let job = driver.runtime.app.cx.results.solve_job(game, opponents);
        job.run()
    };
    // The last slice runs, but the player has changed the opponents by the time that its result arrives.
    loop {
        let finished = next_slice(&mut driver, Some(Style::Aggressive));
        if matches!(
            finished.downcast::<Solve>(),
            Some((_, SolveState::Complete { .. }))
        ) {
            break;
        }
        driver.send(Event::Finished(finished));
    }
    for opponents in [None, Some(Style::Aggressive), None] {
        while driver
            .runtime
            .app
            .cx
            .results
            .opponents(&game, opponents)
            .is_none()
        {
            let finished = next_slice(&mut driver, opponents);
            driver.send(Event::Finished(finished));
        }
        let results = &driver.runtime.app.cx.results;
        assert_eq!(results.solution(&game), Some(&*solved(&game)));
        assert_eq!(results.cache().get(&game).as_ref(), Some(&*solved(&game)));
    }
}

#[test]
fn the_browser_follows_a_change_of_game() {
    let mut driver = at_the_table(|_| ());
    driver
        .on("Charts")
        .press("vvv")
        .shows("Lojack to act")
        .press("f");
    let mut settings = driver.session().settings.clone();
    settings.quiz.format = tables("10,10", HouseRules::CASH);
    driver.runtime.app.cx.practice.change(settings);
    driver.press("").shows("Small blind to act").shows("10 bb");
}

#[test]
fn the_browser_walks_a_line_drills_it_and_exports_it() {
    let mut driver = at_the_table(|settings| settings.hints = Hints::AfterMove);
    driver
        .on("Charts")
        .press("vvv")
        .shows("Lojack to act")
        .press("ffbcf")
        .shows("Big blind to act: CO opens to 2.5, BTN calls.");
    driver
        .shows("Raise 13.5")
        .press("c")
        .shows("no one left to decide")
        .press("z")
        .shows("CO has 28");
    driver
        .press("\x08")
        .shows("Small blind to act")
        .press("fx")
        .shows("Exported to");
    let export = fs::read_to_string(driver.dir.path().join("exports/practice-ranges.txt")).unwrap();
    assert!(
        export.contains("\nbb (co raise, btn call) raise: ")
            && export.contains("\nbb (co raise, btn call) call: ")
    );

    driver
        .press("\n")
        .shows("Pre-flop")
        .shows("big blind: CO opens to 2.5,")
        .press("f");
    assert!(
        matches!(&driver.history()[..], [Decision::Poker(answer)] if answer.question.spot.to_string() == "bb (co raise, btn call)")
    );
}

#[test]
fn a_folder_of_ranges_is_reported_graded_against_and_audited() {
    let mut driver = at_the_table(|_| ());
    let folder = driver.dir.path().join("pack");
    for (file, range) in [
        ("BTN/BTN_2.5bb.txt", "KK:1.0"),
        ("BB/BTN_2.5bb_BB_Call.txt", "AA:1.0"),
        ("notes.md", ""),
    ] {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), range).unwrap();
    }
    driver
        .press("o+")
        .send(Event::Paste(folder.display().to_string()));
    driver
        .press("\n")
        .shows("Read 2 spots. Not used: 1 file.")
        .shows("notes.md: it is not a .txt file");
    driver.press("\n\n").shows("graded by own ranges");
    let own = &driver.session().settings.quiz.own_ranges;
    assert_eq!(
        own.range(driver.session().poker.quiz.spot().sequence(), Action::Raise)
            .combo_count()
            + own
                .range(driver.session().poker.quiz.spot().sequence(), Action::Call)
                .combo_count(),
        6.0
    );

    driver
        .on("Charts")
        .press("vvvz")
        .shows("Your ranges for 2 spots give up")
        .shows("AA folds");
    driver.press("\n").shows("Button to act");
}

#[test]
fn a_solve_in_slices_shows_its_progress_and_ends_as_one_in_a_piece() {
    let (mut results, game) = (
        JobResults::new(SolutionCache::default()),
        Game::cash(Players::clamped(2), Stack::clamped(12.0)),
    );
    let mut progress = Vec::new();
    while results.solution(&game).is_none() {
        progress.push(results.solve_progress(&game));
        let job = results.equilibrium_job(game);
        results.keep(job.clone().run(), &[job]);
    }
    assert!(progress.len() > 10 && progress.is_sorted(), "{progress:?}");
    assert_eq!(results.solution(&game), Some(&*solved(&game)));
}
