use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use proptest::prelude::{prop_assert, proptest};

use super::leaves::covariance;
use super::ranges::OpponentRange;
use super::*;
use crate::poker::equity::{Board, EQUITIES, equity};
use crate::poker::tests::{any_game, decision_point, game, six_max};
use crate::poker::{
    Action, Ante, Antes, DecisionPoint, GAMES, Game, HandClass, HouseRules, Limps, Move, Range,
};
use crate::random::Seed;
use crate::testing::{assert_near, seeded};

mod any_line;
mod styles;

/// Solves each game once for all the tests.
pub fn solved(game: &Game) -> Arc<Solution> {
    type Slot = Arc<OnceLock<Arc<Solution>>>;
    static SOLVED: LazyLock<Mutex<HashMap<Game, Slot>>> = LazyLock::new(Mutex::default);
    let slot = Arc::clone(SOLVED.lock().unwrap().entry(*game).or_default());
    Arc::clone(slot.get_or_init(|| Solution::solve(game).into()))
}

fn strategy(game: Game, spot: &str) -> Strategy {
    Subgames::new(&solved(&game))
        .strategy(decision_point(&game, spot).spot)
        .unwrap()
}

fn hand_strategy(game: Game, spot: &str, hand: &str) -> HandStrategy {
    strategy(game, spot).for_hand(hand.parse().unwrap())
}

/// How often an action is taken, averaged over a list of classes.
fn mean_frequency(strategy: &Strategy, hands: &str, action: Action) -> f64 {
    let hands: Vec<HandClass> = hands.split(' ').map(|hand| hand.parse().unwrap()).collect();
    hands
        .iter()
        .map(|&hand| strategy.for_hand(hand).frequency(action))
        .sum::<f64>()
        / hands.len() as f64
}

/// The share of the range that does not fold.
fn share_played(strategy: &Strategy) -> f64 {
    1.0 - strategy.share(Action::Fold) / strategy.reach()
}

fn push_fold(stacks: &str, payouts: Option<&str>) -> Game {
    game(
        stacks,
        HouseRules {
            push_fold: true,
            payouts: payouts.map(|prizes| prizes.parse().unwrap()),
            ..HouseRules::NO_RAKE
        },
    )
}

/// The targets are totals from full solvers; see `docs/poker-model.md`.
#[test]
fn six_seats_open_and_defend_about_as_widely_as_full_solvers() {
    let widths = [
        ("lj", 0.176, 0.274),
        ("hj", 0.215, 0.296),
        ("co", 0.278, 0.335),
        ("btn", 0.415, 0.441),
        ("sb", 0.427, 0.586),
    ];
    for (seat, opens, defends) in widths {
        assert_near(share_played(&strategy(six_max(), seat)), opens, 0.03);
        assert_near(
            share_played(&strategy(six_max(), &format!("{seat}:r bb"))),
            defends,
            0.07,
        );
    }
    assert_near(
        share_played(&strategy(six_max(), "lj:r bb:r lj")),
        0.43,
        0.1,
    );
    assert!(solved(&six_max()).exploitability < 0.01);
}

#[test]
fn the_hands_inside_the_ranges_are_those_that_play_well() {
    let early = strategy(six_max(), "lj");
    let late = strategy(six_max(), "btn");
    let blind = strategy(six_max(), "btn:r bb");
    assert!(mean_frequency(&early, "A5s A4s KTs QTs JTs 77", Action::Raise) > 0.99);
    assert_eq!(
        mean_frequency(&early, "A8o K9o Q7s J8o", Action::Raise),
        0.0
    );
    assert!(mean_frequency(&late, "76s 65s 54s 33", Action::Raise) > 0.99);
    assert_eq!(mean_frequency(&blind, "Q3s 75s 53s", Action::Fold), 0.0);
    assert_eq!(mean_frequency(&blind, "Q4o J5o 92o", Action::Fold), 1.0);
}

/// A deep tournament table, which has antes and no rake.
fn deep_with_antes(stacks: &str) -> Game {
    let house = HouseRules {
        antes: Antes::BigBlind(Ante::clamped(1.0)),
        ..HouseRules::NO_RAKE
    };
    game(stacks, house)
}

#[test]
fn without_rake_too_the_best_hands_four_bet_cold_and_few_call() {
    let button = strategy(deep_with_antes("5x100"), "hj:r co:r btn");
    assert!(mean_frequency(&button, "87s 76s A9s", Action::Call) < 0.02);
    assert!(mean_frequency(&button, "AA KK AKs", Action::Raise) > 0.9);
}

#[test]
fn a_short_stack_may_shove_a_big_pair_over_a_limp_that_the_solver_never_makes() {
    let bubble = GAMES.iter().find(|named| named.name == "bubble").unwrap();
    let game = game("12,19,28,7", bubble.format.typical().house);
    for pair in ["KK", "QQ", "JJ", "TT"] {
        let hand = hand_strategy(game, "sb:c bb", pair);
        assert!(hand.accepts(Action::Raise), "{pair}");
    }
}

#[test]
fn suited_broadways_do_not_squeeze_all_in_for_a_deep_stack() {
    let big_blind = strategy(deep_with_antes("64,131,87,104"), "co:r btn:c bb");
    for hand in ["KJs", "QJs", "JTs"] {
        let hand = big_blind.for_hand(hand.parse().unwrap());
        assert_ne!(hand.main_move(), Move::Shove);
    }
}

#[test]
fn a_blunder_is_wrong_and_a_slow_play_costs_little() {
    for spot in [
        "co:r btn:r co:r btn",
        "lj:r bb:r lj:r bb",
        "sb:r bb:r sb:r bb",
    ] {
        let aces = hand_strategy(six_max(), spot, "AA");
        assert!(
            aces.ev_loss(Action::Call).unwrap() < 5.0 && aces.ev_loss(Action::Fold).unwrap() > 25.0,
            "{aces:?}"
        );
    }
    for spot in ["lj", "co:r bb", "co:r btn:c bb", "co:r btn:r sb", "lj:a bb"] {
        assert_eq!(
            Vec::from_iter(hand_strategy(six_max(), spot, "72o").accepted()),
            [Action::Fold],
            "{spot}"
        );
        assert!(
            !hand_strategy(six_max(), spot, "KK").accepts(Action::Fold),
            "{spot}"
        );
    }
}

#[test]
fn a_line_that_the_solution_never_takes_is_rare_and_has_a_believable_answer() {
    let shoved = strategy(six_max(), "lj:a hj:c bb");
    let opened = strategy(six_max(), "lj:r bb");
    assert!(shoved.is_rare() && !opened.is_rare());
    assert_eq!(mean_frequency(&shoved, "AA", Action::Call), 1.0);
    assert_eq!(mean_frequency(&shoved, "77 AJs KQs", Action::Call), 0.0);
}

#[test]
fn the_cards_of_those_who_fold_leave_better_ones_behind() {
    let folded_to = |stacks| {
        hand_strategy(push_fold(stacks, None), "sb", "T8o")
            .value(Action::Raise)
            .unwrap()
    };
    assert!(folded_to("10,10,10,10,10,10") < folded_to("10,10") - 0.01);
}

#[test]
fn the_unblocked_weight_counts_the_combos_that_a_hand_leaves_possible() {
    let weights = PerClass::from_fn(|class| (class.index() % 7) as f32);
    let (range, mean_weight) = OpponentRange::normalise(&weights);
    let exact_weights = std::array::from_fn(|class| weights.0[class].into());
    for hand in HandClass::all() {
        let (combos, pots) = EQUITIES.against_range(hand, &exact_weights);
        assert_near((range.unblocked[hand] * mean_weight).into(), combos, 0.01);
        assert_near(range.equity()[hand].into(), pots / combos, 1e-5);
    }
}

#[test]
fn a_hand_against_two_ranges_gets_what_dealing_them_out_gives() {
    let range = |text| Range::read(text).unwrap().0;
    let opponent_range = |text| {
        let range = range(text);
        OpponentRange::new(&PerClass::from_fn(|class| {
            range.weight(class.example()) as f32
        }))
    };
    for [first, second] in [
        ["22+,A2+,K9+,Q9s+,JTs", "66+,A9+,KQ"],
        ["99+,AJ+", "JJ+,AK"],
    ] {
        let opponents = [first, second].map(opponent_range);
        let covariances = covariance(&opponents[0], &opponents[1]);
        for hand in ["QQ", "55", "AKo", "A5s", "87s"] {
            let dealt = equity(
                &[hand, first, second].map(range),
                &Board::default(),
                300_000,
                Seed(1),
            )
            .unwrap();
            let class: HandClass = hand.parse().unwrap();
            let ours =
                opponents[0].equity()[class] * opponents[1].equity()[class] + covariances[class];
            assert_near(ours.into(), dealt.shares[0], 0.008);
        }
    }
}

/// Each side's best response is worked out here from the equities alone.
#[test]
fn heads_up_push_or_fold_cannot_be_exploited() {
    let game = game(
        "11.5,11.5",
        HouseRules {
            antes: Antes::Each(Ante::clamped(0.125)),
            push_fold: true,
            ..HouseRules::NO_RAKE
        },
    );
    let pusher = strategy(game, "sb");
    let caller = strategy(game, "sb:a bb");
    let weights = |strategy: &Strategy, action| {
        Vec::from_iter(HandClass::all().map(|hand| strategy.for_hand(hand).frequency(action)))
            .try_into()
            .unwrap()
    };
    let calling = weights(&caller, Action::Call);
    let pushing = weights(&pusher, Action::Raise);

    let best_results = HandClass::all().map(|hand| {
        let showdown = |(combos, pots): (f64, f64)| (23.0 * pots - 11.5 * combos) / 1225.0;
        let calls = EQUITIES.against_range(hand, &calling);
        let pushes = EQUITIES.against_range(hand, &pushing);
        let small_blind = (showdown(calls) + 1.125 * (1.0 - calls.0 / 1225.0)).max(-0.625);
        let big_blind =
            showdown(pushes).max(-1.125 * pushes.0 / 1225.0) + 0.625 * (1.0 - pushes.0 / 1225.0);
        hand.probability() * (small_blind + big_blind)
    });
    assert_near(best_results.sum(), 0.0, 2e-5);
}

#[test]
fn a_blind_that_is_all_in_by_posting_holds_any_two_cards() {
    let game = game(
        "20,2",
        HouseRules {
            antes: Antes::BigBlind(Ante::clamped(1.0)),
            ..HouseRules::NO_RAKE
        },
    );
    for hand in HandClass::all() {
        let (combos, pots) = EQUITIES.against_range(hand, &[1.0; _]);
        assert_near(
            strategy(game, "sb")
                .for_hand(hand)
                .value(Action::Call)
                .unwrap(),
            3.0 * pots / combos - 1.0,
            1e-4,
        );
    }
}

#[test]
fn where_the_winner_takes_all_prizes_are_chips() {
    let [chips, prizes] = [None, Some("300")].map(|payouts| push_fold("8,12,10", payouts));
    assert_eq!(prizes.prizes_per_big_blind(), 10.0);
    for (spot, hand) in [("btn", "K9o"), ("btn:a sb", "A7s"), ("btn:a sb:a bb", "TT")] {
        let [chips, prizes] =
            [chips, prizes].map(|game| hand_strategy(game, spot, hand).ranked()[0].1);
        assert_near(prizes, chips, 0.005);
    }
}

/// Two of three win a seat. If the big blind folds, the short stack's 2 chips in 42 leave it about
/// 96% sure of one.
#[test]
fn on_a_satellites_bubble_aces_fold_to_the_big_stack() {
    let game = push_fold("2,20,20", Some("1,1"));
    assert_eq!(share_played(&strategy(game, "sb:a bb")), 0.0);
    assert_eq!(share_played(&strategy(game, "sb")), 1.0);
    let seat_chance = |[own, other, short]: [f64; 3]| {
        1.0 - other / 42.0 * short / (own + short) - short / 42.0 * other / (own + other)
    };
    let folding = hand_strategy(game, "sb:a bb", "AA")
        .value(Action::Fold)
        .unwrap()
        * game.prizes_per_big_blind();
    assert_near(
        folding,
        seat_chance([19.0, 21.0, 2.0]) - seat_chance([20.0, 20.0, 2.0]),
        1e-6,
    );
}

#[test]
fn payouts_make_a_middling_stack_play_tighter_after_a_small_raise_too() {
    let [chips, prizes] = [None, Some("65,35")].map(|payouts| {
        game(
            "6,45,25",
            HouseRules {
                payouts: payouts.map(|prizes| prizes.parse().unwrap()),
                ..HouseRules::NO_RAKE
            },
        )
    });
    assert!(
        share_played(&strategy(prizes, "sb:r bb"))
            < share_played(&strategy(chips, "sb:r bb")) - 0.03
    );
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_spot_of_any_game_has_sound_figures_and_a_small_gap(game in any_game(4)) {
        let solution = Solution::solve(&game);
        prop_assert!(solution.exploitability < 0.01, "{game}: {}", solution.exploitability);

        for strategy in solution.strategies() {
            let point = DecisionPoint::new(strategy.spot);
            let player = point.betting().player(strategy.spot.seat());
            for hand in HandClass::all().map(|class| strategy.for_hand(class)) {
                assert_near(hand.frequencies().iter().sum(), 1.0, 1e-12);
                for action in point.actions() {
                    prop_assert!(hand.value(action).is_some_and(f64::is_finite));
                }

                let ranked = hand.ranked();
                prop_assert!(ranked.len() == point.actions().count());
                prop_assert!(hand.accepts(ranked[0].0));

                if game.house.payouts.is_none()
                    && let Some(fold_value) = hand.value(Action::Fold)
                {
                    assert_near(fold_value, -(player.ante + player.bet).big_blinds(), 1e-4);
                }
            }
        }
    }
}

#[test]
fn big_pairs_are_opened_however_large_the_opens_and_the_rake() {
    let live = GAMES.iter().find(|named| named.name == "live").unwrap();
    let mut game = live.format.typical();
    game.house.limps = Limps::Nobody;
    let first_seat = strategy(game, "utg");
    for pair in ["JJ", "TT"] {
        let hand = first_seat.for_hand(pair.parse().unwrap());
        assert_eq!(hand.main_move(), Move::Raise, "{pair}");
    }
}

#[test]
fn only_kings_or_better_go_all_in_over_a_reraise_with_very_deep_stacks() {
    let game = game("3x250", HouseRules::CASH);
    for spot in ["btn:r bb:r btn:r bb", "btn:r bb:r btn:r bb:r btn"] {
        let all_in = decision_point(&game, spot).on_menu(Move::Shove);
        for hand in ["QQ", "JJ", "AKo", "AKs", "A5s"] {
            let frequencies = hand_strategy(game, spot, hand).move_frequencies();
            assert!(frequencies[all_in as usize] < 0.02, "{spot}: {hand}");
        }
    }
}

#[test]
fn moves_that_are_worth_nearly_the_same_are_mixed() {
    let big_blind = strategy(six_max(), "btn:r bb");
    let mut close_hands = 0;
    for class in HandClass::all() {
        let hand = big_blind.for_hand(class);
        let is_nearly_best = |action| hand.ev_loss(action).unwrap() < 0.005;
        if is_nearly_best(Action::Call) && is_nearly_best(Action::Raise) {
            close_hands += 1;
            assert!(hand.frequency(Action::Call) > 0.15, "{class}");
            assert!(hand.frequency(Action::Raise) > 0.15, "{class}");
        }
    }
    assert!(close_hands > 0);
}

#[test]
fn an_open_limp_is_never_best_with_very_deep_stacks() {
    let house = HouseRules {
        limps: Limps::Anyone,
        ..HouseRules::CASH
    };
    let button = strategy(game("3x150", house), "btn");
    for class in HandClass::all() {
        let loss = button.for_hand(class).ev_loss(Action::Call).unwrap();
        assert!(loss > 0.29, "{class}: {loss}");
    }
}
