//! A counter's trip: the planner, grading by the count, the checkout, and the price of their slips.

use super::driver::Driver;
use crate::blackjack::counting::{CountBy, Index, System};
use crate::blackjack::{Action, Money, Move, Table};
use crate::random::Seed;
use crate::testing::rules;
use crate::training::blackjack::{Checkout, CountDisplay, Hint, IndexSet, Question, Standard};
use crate::training::coach::{Drill, Flashcard, Item, LeakState, PlayerRecord};
use crate::training::{Decision, Hints, Session};
use crate::tui::input::Event;

fn hourly(driver: &Driver) -> f64 {
    driver
        .screen()
        .split("Win an hour")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn a_ramp_is_proposed_edited_without_simulating_and_taken_to_the_table() {
    let mut driver = Driver::new();
    let proposed = hourly(driver.on("Lab").press("→→→→→→→→a"));
    assert!(proposed > 0.0 && hourly(driver.rush("↑↑↑↑↑↑←←←←")) < proposed);
    assert!(
        driver
            .runtime
            .app
            .wanted_jobs()
            .iter()
            .all(|job| job.name() != "MeasureGame")
    );
    let session = driver.press("\n").shows("10,000 chips").session();
    assert_eq!(
        (session.settings.standard, session.settings.counting.unit),
        (Standard::Counting, Money::chips(5))
    );
    assert_ne!(session.settings.counting.ramp, Default::default());
}

#[test]
fn the_planner_follows_the_table_and_seats_the_player_with_the_bankroll_that_it_shows() {
    let mut driver = Driver::stacked("", "Tc Td 7c 9c");
    driver
        .press("b600\n")
        .on("Lab")
        .rush("\n")
        .shows("Finish the round")
        .on("Table")
        .press("s")
        .shows("400 chips");
    driver.on("Lab").rush("").shows("‹ 400 ›").rush("→");
    driver.session_mut().settings.counting.ramp = "3,7".parse().unwrap();
    let session = driver.rush("\n").shows("500 chips").session();
    assert_eq!(session.settings.counting.ramp.to_string(), "3,7");
    assert_eq!(
        (
            session.blackjack.table.winnings(),
            session.blackjack.table.next_bet().unwrap().total()
        ),
        (Money::chips(-600), Money::chips(30))
    );
}

#[test]
fn a_checkout_takes_no_help_and_no_other_game() {
    let mut driver = Driver::new();
    driver.session_mut().settings.counting.index_set = crate::training::blackjack::IndexSet::None;
    driver
        .drill("Checkout")
        .press("o")
        .shows("options wait")
        .press("\n")
        .on("Charts")
        .press("")
        .on("Table");
    let key = Hint::new(driver.session().blackjack.table.view().unwrap().position)
        .unwrap()
        .chart_action
        .letter()
        .to_string();
    let [plays, bets, ..] = driver
        .press(&key)
        .session()
        .blackjack
        .checkout
        .as_ref()
        .unwrap()
        .summary
        .tallies;
    assert_eq!([plays.asked, plays.right, bets.right], [1, 0, 1]);

    let session = driver.session_mut();
    session.change_game(crate::testing::rules("decks: 2"), Default::default(), None);
    assert_eq!(
        (&session.blackjack.checkout, session.settings.hints),
        (&None, Hints::Always)
    );
}

#[test]
fn a_typed_bet_keeps_its_point_and_a_move_that_cannot_be_paid_for_is_named() {
    assert_eq!(
        Driver::new()
            .press("b7.5\n")
            .session()
            .blackjack
            .table
            .round()
            .unwrap()
            .bet()
            .amount,
        Money(750)
    );
    Driver::new().press("b7.25\n").shows("in half chips");
    Driver::stacked("", "6c 3c 5c")
        .press("b1000\n")
        .shows("No chips to double.");
}

/// How a player departs from perfect play in a checkout.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// The count is two points too high from the second shoe on.
    Miscounts,
    NeverRaises,
    IgnoresIndices,
}

fn counter_with_seed(decks: u8, seed: u64) -> Driver {
    Driver::with(Session::new(rules(&format!("decks: {decks}")), Seed(seed)))
}

fn key_for(problem: Question, asks_insurance: bool) -> String {
    match asks_insurance {
        true if problem.insurance_move() == Move::Insure => "y".into(),
        true => "n".into(),
        false => Hint::new(problem.position)
            .unwrap()
            .standard_action(&problem)
            .letter()
            .into(),
    }
}

/// Plays a checkout until its report, with a restart on the way, and gives it as it last stood.
fn take_checkout(mut driver: Driver, fault: Fault) -> (Driver, Checkout) {
    driver
        .session_mut()
        .blackjack
        .table
        .sit_down_with(Money::chips(100_000));
    driver
        .drill("Checkout")
        .shows("Checkout shoe 1")
        .hides("RC");
    driver = driver.restarted();
    let mut last = None;
    while let Some(checkout) = driver.press("").session().blackjack.checkout.clone() {
        assert!(
            checkout.summary.rounds < 2 * Checkout::MAX_ROUNDS,
            "the checkout does not end"
        );
        let session = driver.session();
        let cx = &driver.runtime.app.cx;
        let keys = match session.blackjack.table.view() {
            _ if driver.screen().contains("running count?") => {
                let error = if fault == Fault::Miscounts && checkout.shoes_begun >= 2 {
                    2.0
                } else {
                    0.0
                };
                format!("{}\n", session.running_count().points() + error)
            }
            Some(view) if fault == Fault::IgnoresIndices => key_for(
                Question::new(view.position, Standard::Chart),
                view.asks_insurance,
            ),
            Some(view) => key_for(
                cx.practice.blackjack_question(&cx.results).unwrap(),
                view.asks_insurance,
            ),
            None if fault == Fault::NeverRaises => "0\n".into(),
            None => format!("{}\n", session.advised_bet().0.clamp(0, 9)),
        };
        driver.hides("right").press(&keys);
        last = Some(checkout);
    }
    (driver, last.unwrap())
}

#[test]
fn a_checkout_is_passed_or_says_where_the_count_slipped_and_gives_the_options_back() {
    let (mut passed, _) = take_checkout(counter_with_seed(2, 1), Fault::None);
    passed
        .shows("✓ Passed")
        .shows("never slipped")
        .shows("mistakes cost 0")
        .shows("Raised bets")
        .shows("Index plays");
    let settings = &passed.session().settings;
    assert_eq!(
        (settings.hints, settings.counting.display),
        (Hints::Always, CountDisplay::Off)
    );
    let (mut failed, _) = take_checkout(counter_with_seed(2, 1), Fault::Miscounts);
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
        let (mut driver, checkout) = take_checkout(counter_with_seed(1, 1), fault);
        driver.shows("Not passed");
        assert!(checkout.shoes_begun > Checkout::MIN_SHOES);
        let skill = if fault == Fault::NeverRaises {
            checkout.raised_bets
        } else {
            checkout.index_plays
        };
        assert!(skill.asked > 0 && skill.right == 0, "{skill:?}");
    }
}

#[test]
fn a_checkout_that_cannot_test_an_index_ends_without_a_pass() {
    let mut without_indices = counter_with_seed(1, 1);
    without_indices.session_mut().settings.counting.index_set = IndexSet::None;
    without_indices.drill("Checkout").shows("only practice");
    let (mut driver, checkout) = take_checkout(without_indices, Fault::None);
    driver.shows("Neither passed nor failed");
    assert!(checkout.summary.rounds < Checkout::MAX_ROUNDS / 2);

    let mut out_of_reach = counter_with_seed(1, 1);
    use_own_indices(
        &mut out_of_reach,
        &[index("hard16", "T", 127, "stand", "hit")],
    );
    out_of_reach.drill("Checkout");
    out_of_reach
        .session_mut()
        .blackjack
        .checkout
        .as_mut()
        .unwrap()
        .summary
        .rounds = Checkout::MAX_ROUNDS - 60;
    let (mut driver, checkout) = take_checkout(out_of_reach, Fault::None);
    driver.shows("Neither passed nor failed");
    assert!(checkout.summary.rounds + 1 >= Checkout::MAX_ROUNDS);
}

fn index(hand: &str, up: &str, count: i8, at_or_above: &str, below: &str) -> Index {
    let text = format!(
        r#"(hand: "{hand}", up: "{up}", index: {count}, at_or_above: "{at_or_above}", below: "{below}")"#
    );
    ron::from_str(&text).unwrap()
}

fn use_own_indices(driver: &mut Driver, indices: &[Index]) {
    let counting = &mut driver.session_mut().settings.counting;
    counting.index_set = IndexSet::Own;
    counting.own_indices = indices.to_vec();
}

/// A table graded by the count, with the `discards` in its tray and the `next` cards to come. Each letter is a card.
fn part_dealt(game: &str, discards: &str, next: &str, indices: &[Index]) -> Driver {
    let rules = rules(game);
    let mut state = Table::stacked(rules, &format!("{discards}{next}")).state();
    state.shoe.discarded = discards.len();
    let mut session = Session::new(rules, Seed(1));
    session.blackjack.table = Table::restore(state).unwrap();
    session.settings.standard = Standard::Counting;
    session.settings.hints = Hints::AfterMove;
    let mut driver = Driver::with(session);
    use_own_indices(&mut driver, indices);
    driver.press("");
    driver
}

/// A deck and a half that counts to +18.
fn plus_18() -> String {
    "234".repeat(6) + &"789".repeat(20)
}

/// The words on the felt, without their line breaks.
fn felt_text(driver: &Driver) -> String {
    let screen = driver.screen();
    let felt = screen.lines().filter_map(|line| line.split('│').nth(1));
    felt.flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_bet_is_right_for_any_fair_estimate_and_its_correction_shows_the_sum() {
    let bet = |step: &str| {
        let mut driver = part_dealt("", &plus_18(), "T79", &[]);
        driver.press(step).press("\n");
        driver
    };
    // Five decks are half a deck out, and give +3.
    let fair = bet("3").restarted();
    assert!(fair.history()[0].is_right());
    let mut fair = bet("3");
    assert!(felt_text(&fair).contains("✓ A bet of 80 follows your ramp, by a fair estimate"));
    assert_eq!(
        fair.press("")
            .runtime
            .app
            .cx
            .practice
            .table_verdicts()
            .shoe_summary
            .as_ref()
            .unwrap()
            .ev_lost(),
        Money::ZERO
    );

    let wrong = bet("2");
    assert!(
        felt_text(&wrong)
            .contains("✗ At true count +4 (+18 over 4.5 decks) your ramp bets 120, not 40.")
    );
    assert!(!wrong.history()[0].is_right());
}

#[test]
fn a_bet_may_go_by_the_tray_which_lacks_the_round_on_the_felt() {
    let discards = "2345".repeat(3) + &"6A".repeat(8);
    let round = "TTT99999T888888";
    let mut driver = part_dealt("decks: 2", &discards, round, &[]);
    driver.seat(6, 1).press("\ns");
    let table = &driver.session().blackjack.table;
    let on_felt = table.cards_outside_tray() - table.unseen().len();
    assert!(table.is_between_rounds() && on_felt > 13, "{on_felt}");

    // This estimate is a quarter deck over the tray's, and so more than half a deck over the unseen cards.
    let estimate = f64::from(table.cards_outside_tray() + 13) / 52.0;
    let count = (driver.session().running_count().points() / estimate).floor() as i32;
    let ramp = format!("{}:1,2,3,4,5,6", count - 1);
    driver.session_mut().settings.counting.ramp = ramp.parse().unwrap();
    assert!(driver.session().advised_bet().0 > count + 1);
    assert!(driver.press("1\n").history().last().unwrap().is_right());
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
    assert!(is_right(answer(
        "T42",
        index("hard12", "4", 4, "stand", "hit"),
        "h"
    )));
    assert!(is_right(answer(
        "T42",
        index("hard12", "4", 4, "stand", "hit"),
        "s"
    )));
    assert!(is_right(answer(
        "5A8",
        index("insurance", "A", 4, "insure", "decline"),
        "n"
    )));
    assert!(!is_right(answer(
        "5A8",
        index("insurance", "A", 3, "insure", "decline"),
        "n"
    )));

    let wrong = answer("T42", index("hard12", "4", 3, "stand", "hit"), "h");
    assert!(
        felt_text(&wrong)
            .contains("the true count is +4 (+19 over 4.5 decks), and you stand from +3")
    );
}

#[test]
fn only_the_drill_that_shows_the_tray_allows_for_an_estimate() {
    let accepted_other_plays = |name: &str| {
        let mut accepted = 0;
        for seed in 1..=8 {
            let mut driver = counter_with_seed(6, seed);
            use_own_indices(&mut driver, &[index("hard15", "T", 9, "stand", "hit")]);
            let drill = driver.drill(name).runtime.app.cx.practice.drill();
            let Some(&Flashcard::Hand(problem)) = drill.and_then(Drill::current_question) else {
                panic!("no hand is asked")
            };
            // The answer is always the one for the other side of the index.
            let key = if Hint::new(problem.position)
                .unwrap()
                .standard_action(&problem)
                == Action::Hit
            {
                "s"
            } else {
                "h"
            };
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
fn a_missed_index_is_corrected_and_unknown_even_if_it_costs_nothing() {
    // Off the top of a shoe, hitting a ten and a six against a ten is the better play.
    let mut driver = part_dealt("", "", "TT62", &[index("hard16", "T", -5, "stand", "hit")]);
    driver.press("\nh");
    let words = felt_text(&driver);
    assert!(
        words.contains("✗ Hitting hard 16 v 10 misses your index")
            && words.contains("cost nothing"),
        "{words}"
    );

    let missed = driver.restarted().history().remove(1);
    assert_eq!((missed.is_right(), missed.cost()), (false, Some(0.0)));
    let mut record = PlayerRecord::default();
    record.add(&missed);
    let item = Item::from_decision(&missed).unwrap();
    assert!(matches!(item, Item::Index(..)));
    assert_eq!(
        record.history_of(&item).leak_state(),
        Some(LeakState::Leaking)
    );

    let Decision::Blackjack(attempt, mut as_once_recorded) = missed else {
        panic!("no move")
    };
    as_once_recorded.misses_index = false;
    assert!(!Decision::Blackjack(attempt, as_once_recorded).is_as_taught());
}

#[test]
fn a_missed_stand_index_is_seen_behind_a_surrender_index() {
    let indices = [
        index("hard16", "T", 5, "surrender", "hit"),
        index("hard16", "T", -5, "stand", "hit"),
    ];
    let mut driver = part_dealt(SURRENDER, "", "TT692", &indices);
    assert!(felt_text(driver.press("\nh")).contains("you stand from -5"));
}

#[test]
fn a_better_play_is_still_right_where_no_index_speaks() {
    let mut driver = part_dealt(
        "",
        &"45".repeat(8),
        "TT6",
        &[index("hard12", "3", 2, "stand", "hit")],
    );
    let Decision::Blackjack(_, verdict) = driver.press("\ns").history().remove(1) else {
        panic!("no move")
    };
    assert!(verdict.is_right() && verdict.best == Move::Play(Action::Hit));
}

#[test]
fn another_count_gets_its_own_ramp_and_indices_and_the_old_ones_come_back() {
    let mut driver = Driver::new();
    use_own_indices(&mut driver, &[index("hard16", "T", 2, "stand", "hit")]);
    driver.session_mut().settings.counting.ramp = "1,3,5".parse().unwrap();
    let before = driver.session().settings.counting.clone();

    driver
        .press("o")
        .choose("Counting system")
        .press("→↓→\n")
        .shows("now fit this count");
    let mut driver = driver.restarted();
    let counting = &driver.session().settings.counting;
    assert_eq!(
        (counting.counter.system.name(), counting.counter.by),
        ("KO", CountBy::Running)
    );
    assert_eq!(counting.index_set, IndexSet::Usual);
    assert_eq!(
        [-20, -5, -4, 4].map(|count| counting.ramp.bet(count).total()),
        [1.0, 1.0, 3.0, 5.0]
    );

    driver.press("o").choose("Counting system").press("←↓→\n");
    assert_eq!(driver.session().settings.counting, before);
}

#[test]
fn a_system_from_a_file_refits_the_ramp_and_ends_a_drill_for_the_old_one() {
    let mut driver = Driver::new();
    use_own_indices(&mut driver, &[index("hard16", "T", 2, "stand", "hit")]);
    driver.drill("Index plays").shows("card 1 of");
    let path = driver.dir.path().join("double.ron");
    std::fs::write(
        &path,
        r#"(name: "Twice Hi-Lo", tags: (-2, 2, 2, 2, 2, 2, 0, 0, 0, -2))"#,
    )
    .unwrap();
    driver
        .press("o+")
        .send(Event::Paste(path.display().to_string()));
    let counting = &driver
        .press("\n\n")
        .hides("card 1 of")
        .session()
        .settings
        .counting;
    assert_ne!(counting.counter.system, System::default());
    assert_eq!(
        (counting.ramp.to_string().as_str(), counting.index_set),
        ("1:1,2,2,4,4,8,8,12", IndexSet::Usual)
    );
}

const SURRENDER: &str = r#"hole_card: "peek", surrender: "late""#;

#[test]
fn a_surrender_cell_shows_and_edits_its_surrender_index() {
    let stand = index("hard16", "T", 7, "stand", "hit");
    let hard_16 = |driver: &Driver| {
        driver
            .screen()
            .lines()
            .find(|line| line.contains("16▸"))
            .unwrap()
            .chars()
            .take(26)
            .collect::<String>()
    };
    let mut driver = part_dealt(SURRENDER, "", "", &[stand]);
    driver
        .on("Charts")
        .press("k")
        .shows("Without surrender: stand from +7");
    assert!(!hard_16(&driver).contains("+7"));

    use_own_indices(
        &mut driver,
        &[stand, index("hard16", "T", -3, "surrender", "hit")],
    );
    assert!(hard_16(driver.press("+")).contains("-2"));
    assert!(hard_16(driver.press("k+")).contains("+8"));
    driver
        .shows("Index: surrender from -2")
        .press("k")
        .hides("Index:");
}

#[test]
fn the_advisor_says_what_the_chart_and_exact_play_agree_on_and_names_only_an_index_that_applies() {
    let mut driver = part_dealt("", "", "T63", &[index("hard13", "6", 5, "stand", "hit")]);
    driver
        .press("\nh")
        .shows("Your index says hit.")
        .shows("Exact play says stand too.")
        .hides("agree");

    let mut driver = part_dealt(
        SURRENDER,
        "",
        "TT69",
        &[index("hard16", "T", 0, "stand", "hit")],
    );
    driver.press("\nr").shows("▸ Surrender").hides("Stand from");
}

#[test]
fn the_players_own_slips_are_priced_once_there_are_enough_and_lead_to_a_drill() {
    let mut driver = Driver::with(Session::new(crate::testing::rules("decks: 1"), Seed(1)));
    driver.session_mut().settings.counting.index_set = crate::training::blackjack::IndexSet::None;
    driver
        .on("Lab")
        .rush("v")
        .press("")
        .shows("too little history")
        .on("Table");
    driver
        .rush(&"\nns".repeat(115))
        .press("")
        .on("Lab")
        .press("");
    driver
        .shows("No: ")
        .shows("earns most is Basic strategy")
        .press("\n")
        .shows("card 1 of");
}
