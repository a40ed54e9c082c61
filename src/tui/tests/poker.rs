//! The poker table, the range browser and players' own ranges.

use std::fs;

use super::driver::Driver;
use crate::poker::OpponentModel;
use crate::poker::opponents::TrackerStats;
use crate::poker::solver::Subgames;
use crate::poker::solver::TableSolver;
use crate::poker::solver::tests::solved;
use crate::poker::{
    DecisionPoint, Game, GameFormat, HouseRules, Limps, Move, Players, Seat, Seating, Spot, Stack,
    Style,
};
use crate::storage::SolutionCache;
use crate::training::poker::GradedBy;
use crate::training::poker::{Quiz, QuizSettings, RecordedBet, Seats, Spots, Standard, Verdict};
use crate::training::{Decision, Engines, Hints, Pace, Settings};
use crate::tui::input::Event;
use crate::tui::jobs::{JobResults, Solve, SolveState};

/// Starts a session with edited settings, and opens the Poker screen.
fn at_poker_table(edit: impl FnOnce(&mut Settings)) -> Driver {
    let mut driver = Driver::new();
    let mut settings = driver.session().settings.clone();
    edit(&mut settings);
    driver.practice_mut().change(settings);
    driver.go_to("Poker").await_jobs();
    driver
}

/// Returns a format in which every hand is dealt with these stacks.
fn fixed_format(stacks: &str, house: HouseRules) -> GameFormat {
    GameFormat {
        seating: Seating::Lineups(vec![stacks.parse().unwrap()]),
        house,
        opponents: None,
    }
}

/// Raises hand after hand, until someone raises back.
fn get_raised(driver: &mut Driver) {
    for _ in 0..100 {
        let hand = &driver.press("b").session().poker.quiz.hand;
        if hand.as_ref().is_some_and(|hand| hand.next_turn().is_some()) {
            return;
        }
        driver.press("\n");
    }
    panic!("no one ever raised");
}

#[test]
fn a_hand_plays_on_with_the_same_cards_and_resumes_in_the_middle() {
    let mut driver = at_poker_table(|_| ());
    get_raised(&mut driver);
    let first = driver.session().poker.quiz.clone();
    let screen = driver.screen();
    let mut driver = driver.restarted();
    assert_eq!(driver.go_to("Poker").await_jobs().screen(), screen);

    let second = driver.press("\n").session().poker.quiz.clone();
    assert_eq!(second.cards, first.cards);
    assert!(second.spot().has_acted(second.spot().seat()));
    let mut driver = driver.restarted();
    assert_eq!(driver.session().poker.quiz, second);

    let history = driver.go_to("Poker").await_jobs().press("f").history();
    let [.., Decision::Poker(raise), Decision::Poker(fold)] = &history[..] else {
        panic!("{history:?}")
    };
    let (_, raise_played) = *second
        .spot()
        .bets()
        .iter()
        .find(|(seat, _)| *seat == first.spot().seat())
        .unwrap();
    assert_eq!(raise.chosen, RecordedBet::Known(raise_played));
    assert_eq!(raise.question.spot, first.spot());
    assert_eq!(fold.question.spot, second.spot());

    driver.press("\n");
    let next_hand = driver.session().poker.quiz.hand.as_ref().unwrap();
    assert_ne!(next_hand.deal, second.hand.unwrap().deal);
}

#[test]
fn the_others_act_one_at_a_time_and_the_question_waits_for_them() {
    let mut driver = at_poker_table(|settings| {
        settings.pace = Pace::Slow;
        settings.quiz.seats = Seats::BigBlind;
    });
    let folds = |driver: &Driver| driver.screen().matches("folded").count();

    driver.hides("f Fold").hides("EV, bb");
    assert_eq!(folds(&driver), 0);

    driver
        .wait_millis(1100)
        .press_without_jobs("f")
        .hides("f Fold");
    assert!(folds(&driver) <= 2);

    driver.wait_millis(1500).shows("f Fold").shows("EV, bb");
    assert!(folds(&driver) >= 3);
    assert_eq!(driver.session().poker.score.decisions, 0);
    assert_eq!(driver.runtime.app.deadline(), None);

    driver
        .wait(1)
        .press("f")
        .wait(1)
        .press("\n")
        .hides("f Fold")
        .press("\n")
        .shows("f Fold");
    assert_eq!(driver.session().poker.score.decisions, 1);
}

#[test]
fn an_all_in_is_shown_down_only_once_it_is_called() {
    let mut driver = at_poker_table(|settings| {
        settings.quiz = QuizSettings {
            format: fixed_format("10,10", HouseRules::CASH),
            spots: Spots::Open,
            ..QuizSettings::default()
        };
    });
    let suits = |driver: &Driver| driver.screen().matches(['♣', '♦', '♥', '♠']).count();
    assert_eq!(suits(&driver), 2);

    // The showdown has two hands and the board.
    driver.press("c").hides("At the showdown");
    assert_eq!(suits(&driver), 2);
    driver.press("\n").says("At the showdown").says("equity");
    assert_eq!(suits(&driver), 2 + 2 + 5);
}

#[test]
fn both_keys_go_all_in_where_that_is_the_only_raise() {
    let house = HouseRules {
        push_fold: true,
        ..HouseRules::NO_RAKE
    };
    for key in ["b", "j"] {
        let mut driver = at_poker_table(|settings| {
            settings.quiz = QuizSettings {
                format: fixed_format("10,10", house),
                spots: Spots::FirstIn,
                ..QuizSettings::default()
            };
        });
        let history = driver.shows("[ f Fold ] [ j All-in ]").press(key).history();
        let [Decision::Poker(answer)] = &history[..] else {
            panic!("{history:?}")
        };
        assert_eq!(answer.chosen.as_move(answer.question.spot), Move::Shove);
    }
}

#[test]
fn with_payouts_costs_are_in_prizes_and_icm_is_given_as_the_reason() {
    let house = HouseRules {
        payouts: Some("1,1".parse().unwrap()),
        push_fold: true,
        ..HouseRules::NO_RAKE
    };
    let mut driver = at_poker_table(|settings| {
        settings.quiz = QuizSettings {
            format: fixed_format("2,20,20", house),
            spots: Spots::Open,
            seats: Seats::BigBlind,
            ..QuizSettings::default()
        };
    });
    for _ in 0..100 {
        driver.shows("EV, prizes");
        if driver.screen().contains("(ICM)") && driver.screen().contains("▸ Fold") {
            driver.press("c").says("prizes. Fold is");
            return;
        }
        driver.press("f\n");
    }
    panic!("the answer never differed");
}

#[test]
fn answers_against_a_style_are_graded_by_the_response_to_it() {
    let house = HouseRules {
        limps: Limps::Anyone,
        ..HouseRules::NO_RAKE
    };
    let stations = GameFormat {
        opponents: Some(Style::Station),
        ..fixed_format("40,40,40", house)
    };
    let mut driver = at_poker_table(|settings| settings.quiz.format = stations.clone());
    for _ in 0..30 {
        driver.press("b").press("c").press("\n\n");
    }
    let model = OpponentModel::new(Style::Station, &TrackerStats::default());
    let table = TableSolver::new(&stations.typical(), Some(model)).run(|_| ());
    assert!(driver.history().len() >= 20);
    for decision in driver.history() {
        let Decision::Poker(answer) = decision else {
            panic!("{decision:?}")
        };
        let spot = answer.question.spot;
        let strategy = Subgames::new(&table.equilibrium)
            .advice(spot, table.exploit.as_ref())
            .unwrap();
        let hand_strategy = strategy.for_hand(answer.question.cards.class());
        let chosen = answer.verdict.moves.unwrap().chosen;
        assert_eq!(chosen.action(), answer.chosen.action());
        let expected = Verdict {
            graded_by: GradedBy::Response(Style::Station),
            ..Verdict::by_solver(&hand_strategy, &DecisionPoint::new(spot), chosen).unwrap()
        };
        assert_eq!(answer.verdict, expected);
    }
    assert_eq!(
        driver.restarted().session().settings.quiz.format.opponents,
        stations.opponents
    );
}

#[test]
fn a_solve_that_is_cancelled_in_its_last_slice_spoils_no_later_one() {
    let balanced = fixed_format("30,30", HouseRules::NO_RAKE);
    let game = balanced.typical();
    let mut driver = Driver::new().with_cache();
    let model_of =
        |style: Option<Style>| Some(OpponentModel::new(style?, &TrackerStats::default()));
    let next_slice = |driver: &mut Driver, opponents| {
        driver.session_mut().settings.quiz.format = GameFormat {
            opponents,
            ..balanced.clone()
        };
        driver.session_mut().poker.quiz = Quiz::in_spot(0, Spot::first(&game), Standard::Solver);
        let job = driver.results().solve_job(game, model_of(opponents));
        job.run()
    };

    // The last slice runs, but the player changes the opponents before its result arrives.
    loop {
        let finished = next_slice(&mut driver, Some(Style::Aggressive));
        if matches!(
            finished.downcast::<Solve>(),
            Some((_, SolveState::Complete(_)))
        ) {
            break;
        }
        driver.send(Event::Finished(finished));
    }
    for opponents in [None, Some(Style::Aggressive), None] {
        let model = model_of(opponents);
        while driver.results().table(&game, model.as_ref()).is_none() {
            let finished = next_slice(&mut driver, opponents);
            driver.send(Event::Finished(finished));
        }
        let results = driver.results();
        let table = results.table(&game, model.as_ref()).unwrap();
        assert_eq!(table.equilibrium, solved(&game));
        assert_eq!(
            results.cache().get_table(&game, model.as_ref()).as_ref(),
            Some(table)
        );
    }
}

#[test]
fn the_browser_follows_a_change_of_game() {
    let mut driver = at_poker_table(|_| ());
    driver
        .go_to("Charts")
        .press("vvv")
        .shows("Lojack to act")
        .press("f");
    let mut settings = driver.session().settings.clone();
    settings.quiz.format = fixed_format("10,10", HouseRules::CASH);
    driver.practice_mut().change(settings);
    driver
        .await_jobs()
        .shows("Small blind to act")
        .shows("10 bb");
}

#[test]
fn the_browser_walks_a_line_drills_it_and_exports_it() {
    let mut driver = at_poker_table(|settings| settings.hints = Hints::AfterMove);
    driver
        .go_to("Charts")
        .press("vvv")
        .shows("Lojack to act")
        .press("ffbcf")
        .shows("Big blind to act: CO opens to 2.5, BTN calls.");
    driver
        .shows("Raise 13.5")
        .press("c")
        .shows("the betting before the flop is over")
        .press("z")
        .shows("CO's range: 2");
    driver
        .press("\x08")
        .shows("Small blind to act")
        .press("fx")
        .shows("Exported to");
    let export = driver.read_file("exports/practice-ranges.txt");
    assert!(export.contains("\nbb (co raise, btn call) raise: "));
    assert!(export.contains("\nbb (co raise, btn call) call: "));

    driver
        .press("\n")
        .shows("Pre-flop")
        .shows("in the big blind. CO opens")
        .press("f");
    let history = driver.history();
    let [Decision::Poker(answer)] = &history[..] else {
        panic!("{history:?}")
    };
    assert_eq!(answer.question.spot.to_string(), "bb (co raise, btn call)");
}

#[test]
fn a_folder_of_ranges_is_reported_graded_against_and_audited() {
    let mut driver = at_poker_table(|_| ());
    let folder = driver.path("pack");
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
        .paste_path(&folder)
        .press("\n")
        .shows("Read 2 spots. Not used: 1 file.")
        .shows("notes.md: it is not a .txt or .rng file");
    driver.press("\n\n").shows("graded by own ranges");
    let own = &driver.session().settings.quiz.own_ranges;
    let sequence = driver.session().poker.quiz.spot().sequence();
    let combos = |choice| own.range(sequence, choice).combo_count();
    assert_eq!(combos(Move::Raise) + combos(Move::Call), 6.0);

    driver
        .go_to("Charts")
        .press("vvvz")
        .shows("Your ranges for 2 spots give up")
        .shows("AA folds");
    driver.press("\n").shows("Button to act");
}

#[test]
fn a_solve_in_slices_shows_its_progress_and_matches_an_unsliced_one() {
    let mut results = JobResults::new(SolutionCache::default());
    let game = Game::cash(Players::clamped(2), Stack::clamped(12.0));
    let mut progress = Vec::new();
    while results.table(&game, None).is_none() {
        progress.push(results.solve_progress(&game, None));
        let job = results.solve_job(game, None);
        results.keep(job.clone().run(), &[job]);
    }
    assert!(progress.len() > 10, "{progress:?}");
    assert!(progress.is_sorted(), "{progress:?}");
    assert_eq!(
        results.table(&game, None).unwrap().equilibrium,
        solved(&game)
    );
}

#[test]
fn a_game_that_is_built_in_the_options_is_dealt_and_outlasts_a_restart() {
    let mut driver = at_poker_table(|_| ());
    driver.press("o").select_row("Poker game").press("e");
    driver.press("\u{15}40,12,25↓↓1↓2").shows("straddle 2");

    // A field that cannot be read keeps the form open, and takes the focus.
    driver.press("↓1↓↓\n").shows("▸ Open to");
    driver.shows("The opening raise must be");
    driver.press("\u{15}\n\n").await_jobs();
    driver.shows("3 players");

    let game = driver.restarted().session().poker.quiz.game();
    assert_eq!(
        game.to_string(),
        "3 players · 40,12,25 bb · big-blind ante 1 · straddle 2 · rake 5% up to 0.6 · small blind limps"
    );
}

#[test]
fn ten_seats_fit_on_the_smallest_screen() {
    let house = HouseRules {
        push_fold: true,
        ..HouseRules::NO_RAKE
    };
    let mut driver = at_poker_table(|settings| settings.quiz.format = fixed_format("10x8", house));
    for seat in ["UTG1", "UTG2", "UTG3", "LJ", "HJ", "CO", "BTN", "SB", "BB"] {
        driver.shows(seat);
    }
}

#[test]
fn the_browser_solves_a_line_that_the_tree_has_no_room_for() {
    let game = GameFormat::default().typical();
    let line = "lj:r hj:c co:c btn:c sb:c";
    let spot = Spot::read(&game, line, Seat::big_blind(game.players())).unwrap();
    assert!(solved(&game).strategy_at(spot).is_none());

    let mut driver = at_poker_table(|settings| settings.hints = Hints::AfterMove);
    driver.go_to("Charts").press("vvv").press("bcccc");
    driver.await_jobs().shows("Big blind to act");
    driver.shows("Call").shows("Raise 21");
}
