//! Opponents with a style, and the response to them.

use std::sync::LazyLock;

use super::{share_played, solved, strategy};
use crate::poker::opponents::{Position, Stat, Tally, TrackerStats};
use crate::poker::solver::{SolvedTable, Strategy, Subgames, TableSolver};
use crate::poker::tests::{decision_point, game};
use crate::poker::{
    Action, GAMES, Game, GameFormat, HandClass, HouseRules, Limps, Move, OpponentModel, Style,
};
use crate::setting::Choice;
use crate::testing::assert_near;

fn solve_against(game: &Game, style: Style, pool: &TrackerStats) -> SolvedTable {
    TableSolver::new(game, Some(OpponentModel::new(style, pool))).run(|_| ())
}

fn six_max_against(style: Style) -> SolvedTable {
    let format = GameFormat {
        opponents: Some(style),
        ..GameFormat::default()
    };
    solve_against(&format.typical(), style, &TrackerStats::default())
}

static STATIONS: LazyLock<SolvedTable> = LazyLock::new(|| six_max_against(Style::Station));
static TIGHT: LazyLock<SolvedTable> = LazyLock::new(|| six_max_against(Style::Tight));

fn response(table: &SolvedTable, spot: &str) -> Strategy {
    let spot = decision_point(&table.equilibrium.game, spot).spot;
    let mut subgames = Subgames::new(&table.equilibrium);
    subgames.advice(spot, table.exploit.as_ref()).unwrap()
}

fn main_move(strategy: &Strategy, hand: &str) -> Move {
    strategy.for_hand(hand.parse().unwrap()).main_move()
}

#[test]
fn a_style_has_the_figures_that_define_it() {
    let stats = [Stat::Vpip, Stat::Pfr, Stat::ThreeBet, Stat::FoldToThreeBet];
    for (table, figures) in [
        (&STATIONS, [0.45, 0.08, 0.03, 0.2]),
        (&TIGHT, [0.15, 0.12, 0.05, 0.62]),
    ] {
        for (stat, figure) in stats.into_iter().zip(figures) {
            assert_near(table.opponents().stats().rate(stat).unwrap(), figure, 0.02);
        }
    }
    assert_eq!(TIGHT.equilibrium, solved(&TIGHT.equilibrium.game));
}

#[test]
fn against_tight_players_the_response_steals_more_but_not_with_everything() {
    let game = TIGHT.equilibrium.game;
    let cutoff = response(&TIGHT, "co");
    assert!(share_played(&cutoff) > share_played(&strategy(game, "co")) + 0.03);
    assert!(share_played(&cutoff) < 0.5);
    assert_eq!(
        TIGHT.adjustment(&cutoff).unwrap().to_string(),
        "They fold too much, so raise more hands."
    );
}

#[test]
fn against_stations_the_response_reraises_for_value_and_does_not_bluff() {
    let button = response(&STATIONS, "lj:r btn");
    assert_eq!(main_move(&button, "AA"), Move::Raise);
    for hand in ["72s", "54s", "43s", "33", "A4s"] {
        assert_ne!(main_move(&button, hand), Move::Raise, "{hand}");
    }
}

#[test]
fn an_open_with_a_weak_hand_costs_no_more_than_folding_to_any_reply() {
    const OPEN: f64 = 2.5;
    const BLINDS: f64 = 1.5;
    // The weakest hands block the fewest calls and re-raises.
    const BLOCKER_ALLOWANCE: f64 = 0.15;

    for table in [&TIGHT, &STATIONS] {
        let lojack = response(table, "lj");
        let all_fold = lojack.all_fold_probability(Move::Raise);
        let least = all_fold * BLINDS - (1.0 - all_fold) * OPEN - BLOCKER_ALLOWANCE;
        for class in HandClass::all() {
            let value = lojack.for_hand(class).value_of_move(Move::Raise).unwrap();
            assert!(value > least, "{class}: {value} is under {least}");
        }
    }
}

#[test]
fn a_tight_players_deep_all_in_is_read_as_a_premium_hand() {
    for spot in ["btn:a bb", "btn:r bb:a btn"] {
        let caller = response(&TIGHT, spot);
        assert_eq!(main_move(&caller, "KK"), Move::Call, "{spot}");
        for hand in ["77", "ATo", "KTs", "AQo"] {
            assert_eq!(main_move(&caller, hand), Move::Fold, "{spot}: {hand}");
        }
    }
}

#[test]
fn a_strong_hand_may_just_call_a_stations_reraise() {
    for spot in ["co:r bb:r co", "btn:r sb:r btn:r sb"] {
        let strategy = response(&STATIONS, spot);
        for hand in ["AKs", "QQ"] {
            let may_call = strategy
                .for_hand(hand.parse().unwrap())
                .accepts(Action::Call);
            assert!(may_call, "{spot}: {hand}");
        }
    }
}

#[test]
fn ace_king_does_not_go_all_in_over_a_stations_four_bet() {
    for spot in ["lj:r btn:r lj:r btn", "btn:r bb:r btn:r bb"] {
        let strategy = response(&STATIONS, spot);
        assert_eq!(main_move(&strategy, "AKo"), Move::Fold, "{spot}");
        assert_eq!(main_move(&strategy, "AA"), Move::Raise, "{spot}");
    }
}

#[test]
fn a_tight_or_passive_players_reraise_is_never_bluffed() {
    for table in [&TIGHT, &STATIONS] {
        for spot in [
            "lj:r hj:r lj",
            "lj:r bb:r lj",
            "btn:r sb:r btn",
            "btn:r bb:r btn",
        ] {
            let opener = response(table, spot);
            for hand in ["22", "44", "55", "54s", "65s", "A5s"] {
                let action = main_move(&opener, hand).action();
                assert_ne!(action, Action::Raise, "{spot}: {hand}");
            }
        }
    }
}

#[test]
fn a_tight_players_open_is_not_reraised_with_junk() {
    for spot in ["lj:r btn", "btn:r bb"] {
        let strategy = response(&TIGHT, spot);
        for hand in ["32s", "43s", "53s", "75s"] {
            assert_ne!(main_move(&strategy, hand), Move::Raise, "{spot}: {hand}");
        }
    }
}

#[test]
fn a_player_who_has_reraised_is_never_said_to_fold_too_much() {
    let strategies = TIGHT.advice().strategies().iter();
    let sentences: Vec<String> = strategies
        .filter(|strategy| strategy.spot.sequence().raises_made() >= 2)
        .filter_map(|strategy| TIGHT.adjustment(strategy))
        .map(|adjustment| adjustment.to_string())
        .collect();
    assert!(!sentences.is_empty());
    for sentence in sentences {
        assert!(!sentence.starts_with("They fold"), "{sentence}");
    }
}

#[test]
fn a_large_all_in_is_never_advised_over_an_ordinary_raise() {
    for table in [&TIGHT, &STATIONS] {
        for spot in ["lj:r bb:r lj", "co:r btn:r co", "sb:r bb:r sb"] {
            let opener = response(table, spot);
            assert!(opener.share_of_range(Move::Shove) < 0.002, "{spot}");
            assert_eq!(main_move(&opener, "AA"), Move::Raise, "{spot}");
        }
    }
}

#[test]
fn on_the_bubble_a_big_pair_does_not_fold_to_a_tight_players_small_open() {
    let bubble = GAMES.iter().find(|named| named.name == "bubble").unwrap();
    let game = bubble.format.typical();
    let table = solve_against(&game, Style::Tight, &TrackerStats::default());
    for spot in ["co:r btn", "co:r bb"] {
        let strategy = response(&table, spot);
        let call = |hand: &str| strategy.for_hand(hand.parse().unwrap()).value(Action::Call);
        assert!(call("KK") > call("QQ") && call("QQ") > call("22"), "{spot}");
        assert_ne!(main_move(&strategy, "QQ"), Move::Fold, "{spot}");
    }
}

#[test]
fn a_tight_players_short_all_in_is_not_read_as_only_the_best_hands() {
    let game = game("4x20", HouseRules::NO_RAKE);
    let table = solve_against(&game, Style::Tight, &TrackerStats::default());
    let big_blind = response(&table, "co:a bb");
    for hand in ["AKo", "AQs", "TT"] {
        assert_eq!(main_move(&big_blind, hand), Move::Call, "{hand}");
    }
}

#[test]
fn a_small_pair_calls_a_stations_open_for_its_implied_odds() {
    for spot in ["lj:r btn", "lj:r sb"] {
        assert_eq!(main_move(&response(&STATIONS, spot), "33"), Move::Call);
    }
}

#[test]
fn against_aggressive_players_the_response_opens_a_little_tighter_and_fights_back() {
    let table = six_max_against(Style::Aggressive);
    for seat in ["lj", "btn"] {
        let balanced = share_played(&strategy(table.equilibrium.game, seat));
        let share = share_played(&response(&table, seat));
        assert!(
            (0.7 * balanced..balanced).contains(&share),
            "{seat}: {share}"
        );
    }

    let against_three_bet = response(&table, "lj:r btn:r lj");
    let sentence = table.adjustment(&against_three_bet).unwrap().to_string();
    assert!(
        sentence.starts_with("They raise too many hands"),
        "{sentence}"
    );
}

#[test]
fn aces_reraise_behind_limpers_and_a_raise() {
    for spot in ["lj:c hj:c co:r btn", "lj:c hj:c co:c btn:r bb"] {
        let strategy = response(&STATIONS, spot);
        assert_eq!(main_move(&strategy, "AA"), Move::Raise, "{spot}");
    }
}

#[test]
fn the_advice_against_stations_has_no_open_limps() {
    for seat in ["lj", "hj", "co", "btn"] {
        let first_in = response(&STATIONS, seat);
        assert!(first_in.share_of_range(Move::Call) < 0.001, "{seat}");
    }
}

#[test]
fn a_reraise_from_a_tight_or_passive_player_is_respected() {
    for table in [&TIGHT, &STATIONS] {
        for spot in ["co:r btn:r co", "btn:r bb:r btn", "lj:r bb:r lj"] {
            let opener = response(table, spot);
            let balanced = strategy(table.equilibrium.game, spot);
            let folds = opener.share_of_range(Move::Fold);
            assert!(folds > balanced.share_of_range(Move::Fold) + 0.1, "{spot}");
            assert_eq!(main_move(&opener, "AJo"), Move::Fold, "{spot}");
            assert_ne!(main_move(&opener, "QQ"), Move::Fold, "{spot}");

            let sentence = table.adjustment(&opener).unwrap().to_string();
            assert!(sentence.starts_with("They raise only strong hands"));
        }
        let cutoff = response(table, "co:r btn:r co");
        assert!(cutoff.share_of_range(Move::Fold) < 0.8);
    }
}

#[test]
fn no_reason_against_an_all_in_is_about_later_betting() {
    let sentences: Vec<String> = STATIONS
        .advice()
        .strategies()
        .iter()
        .filter(|strategy| strategy.spot.is_facing_all_in())
        .filter_map(|strategy| STATIONS.adjustment(strategy))
        .map(|adjustment| adjustment.to_string())
        .collect();
    assert!(!sentences.is_empty());
    for sentence in sentences {
        assert!(!sentence.contains("after the flop"), "{sentence}");
        assert!(!sentence.contains("They call too much"), "{sentence}");
    }
}

#[test]
fn a_speculative_hand_may_limp_behind_several_limpers() {
    let button = response(&STATIONS, "lj:c hj:c btn");
    let accepts_limp = |hand: &str| button.for_hand(hand.parse().unwrap()).accepts(Action::Call);
    for hand in ["22", "44", "76s", "A2s"] {
        assert!(accepts_limp(hand), "{hand}");
    }
    for hand in ["AA", "AKo", "72o"] {
        assert!(!accepts_limp(hand), "{hand}");
    }

    let big_blind = response(&STATIONS, "lj:c hj:c bb");
    let accepts_check = |hand: &str| {
        big_blind
            .for_hand(hand.parse().unwrap())
            .accepts(Action::Call)
    };
    assert!(accepts_check("QJs") && !accepts_check("AA"));
}

#[test]
fn a_limpers_reraise_is_a_strong_hand_at_either_size() {
    let all_in = response(&STATIONS, "lj:c co:r lj:a co");
    assert!(all_in.opponent_weight("AA".parse().unwrap()) > 0.1);
    assert_eq!(main_move(&all_in, "AJs"), Move::Fold);
    assert_eq!(main_move(&all_in, "TT"), Move::Fold);

    let raised = response(&STATIONS, "lj:c co:r lj:r co");
    let may_fold = |hand: &str| raised.for_hand(hand.parse().unwrap()).accepts(Action::Fold);
    assert!(may_fold("AQo") && may_fold("JJ") && !may_fold("KK"));

    let may_call = |hand: &str| all_in.for_hand(hand.parse().unwrap()).accepts(Action::Call);
    assert!(may_call("KK") && !may_call("99") && !may_call("JJ"));
}

#[test]
fn junk_folds_behind_two_limpers_while_many_are_still_to_act() {
    let game = game("8x25", STATIONS.equilibrium.game.house);
    let lojack = strategy(game, "utg:c utg1:c lj");
    assert!(share_played(&lojack) < 0.25);
    assert_eq!(main_move(&lojack, "96o"), Move::Fold);
}

#[test]
fn a_call_that_beats_an_accepted_fold_is_never_corrected() {
    for strategy in STATIONS.advice().strategies() {
        for class in HandClass::all() {
            let hand = strategy.for_hand(class);
            if hand.accepts(Action::Fold) && hand.value(Action::Call) > hand.value(Action::Fold) {
                assert!(hand.accepts(Action::Call), "{class}");
            }
        }
    }
}

#[test]
fn allowing_limps_hardly_changes_the_opens_of_a_bounty_tournament() {
    let bounty = GAMES.iter().find(|named| named.name == "bounty").unwrap();
    let without_limps = bounty.format.typical();
    let mut with_limps = without_limps;
    with_limps.house.limps = Limps::Anyone;

    let first_seat = strategy(with_limps, "utg1");
    assert!(first_seat.share_of_range(Move::Call) < 0.01);
    let usual = share_played(&strategy(without_limps, "utg1"));
    assert_near(share_played(&first_seat), usual, 0.03);
}

#[test]
fn nobody_shoves_deep_over_limpers_however_many_there_are() {
    for spot in ["lj:c btn", "lj:c co:c bb", "lj:c hj:c co:c btn:c sb:c bb"] {
        let strategy = response(&STATIONS, spot);
        assert!(strategy.share_of_range(Move::Shove) < 0.005, "{spot}");
        assert_eq!(main_move(&strategy, "AQo"), Move::Raise, "{spot}");
        assert_ne!(main_move(&strategy, "72o"), Move::Raise, "{spot}");
    }
}

#[test]
fn a_station_calls_a_raise_with_a_weak_hand_but_not_a_whole_stack() {
    let calls = |spot: &str| {
        let strategy = response(&STATIONS, spot);
        let mut frequencies = strategy.opponent_frequencies("K5s".parse().unwrap());
        frequencies
            .find(|&(choice, _)| choice == Move::Call)
            .unwrap()
            .1
    };
    assert!(calls("lj:r bb") > 0.9);
    assert!(calls("lj:a bb") < 0.01);
}

#[test]
fn a_station_plays_good_hands_before_bluffs_and_hardly_minds_who_opened() {
    let plays = |strategy: &Strategy, hand: HandClass| -> f64 {
        let frequencies = strategy.opponent_frequencies(hand);
        let plays = frequencies.filter(|&(choice, _)| choice != Move::Fold);
        plays.map(|(_, frequency)| frequency).sum()
    };
    for spot in ["lj", "lj:r hj", "lj:r btn", "lj:r sb", "co:r btn:c sb"] {
        let strategy = response(&STATIONS, spot);
        for hand in ["JJ", "88", "AQo", "KQs", "QJs"] {
            assert!(plays(&strategy, hand.parse().unwrap()) > 0.9, "{spot}");
        }
        assert!(plays(&strategy, "K2o".parse().unwrap()) < 0.1, "{spot}");

        let share: f64 = HandClass::all()
            .map(|hand| hand.probability() * plays(&strategy, hand))
            .sum();
        assert!((0.25..0.55).contains(&share), "{spot}: {share}");
    }
}

#[test]
fn a_response_accepts_the_equilibriums_play_except_a_needless_blunder() {
    for strategy in STATIONS.advice().strategies() {
        let equilibrium = STATIONS.equilibrium.strategy_at(strategy.spot).unwrap();
        for class in HandClass::all() {
            let balanced = equilibrium.for_hand(class);
            let response = strategy.for_hand(class);
            for refused in Move::ALL
                .into_iter()
                .filter(|&choice| balanced.is_near_best(choice) && !response.accepts_move(choice))
            {
                if response.is_fold_prudent && refused != Move::Fold {
                    continue;
                }
                assert!(refused == Move::Fold || refused != balanced.main_move());
                let loss = response.ev_loss_of_move(refused).unwrap();
                assert!(loss >= 0.5);
                assert!(Move::ALL.into_iter().any(|other| {
                    balanced.accepts_move(other) && response.ev_loss_of_move(other).unwrap() < loss
                }));
            }
        }
    }
}

#[test]
fn a_raise_that_loses_little_is_graded_no_more_harshly_than_against_balanced_players() {
    let lojack = response(&STATIONS, "lj");
    let balanced = strategy(STATIONS.equilibrium.game, "lj");
    for class in HandClass::all() {
        let grade = |strategy: &Strategy| strategy.for_hand(class).grade(Move::Raise);
        if lojack.for_hand(class).ev_loss_of_move(Move::Raise).unwrap() < 0.5 {
            assert!(grade(&lojack) <= grade(&balanced), "{class}");
        }
    }
}

#[test]
fn a_pool_is_played_as_it_was_seen_once_there_are_enough_hands() {
    let house = HouseRules {
        limps: Limps::Anyone,
        ..HouseRules::CASH
    };
    let game = game("40,40,40", house);
    let vpip_after = |chances: u64| {
        let mut pool = TrackerStats::default();
        for position in Position::all() {
            let times = chances * 7 / 10;
            pool.add(position, Stat::Vpip, Tally { times, chances });
        }
        let table = solve_against(&game, Style::Pool, &pool);
        table.opponents().stats().rate(Stat::Vpip).unwrap()
    };
    let balanced = solved(&game).stats.rate(Stat::Vpip).unwrap();
    assert_near(vpip_after(10_000), 0.7, 0.02);
    assert_near(vpip_after(10), balanced, 0.06);
}

#[test]
fn balanced_advice_against_an_early_limper_allows_for_a_wide_range() {
    let cutoff = strategy(STATIONS.equilibrium.game, "lj:c co");
    for hand in ["AQo", "KQo", "99"] {
        let hand = cutoff.for_hand(hand.parse().unwrap());
        assert!(!hand.accepts(Action::Fold));
    }
    let limped: f64 = HandClass::all()
        .map(|hand| hand.probability() * cutoff.opponent_weight(hand))
        .sum();
    assert!(limped > 0.12, "{limped}");
}
