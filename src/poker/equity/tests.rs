use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::poker::cards::{deck_without, for_each_combination};
use crate::poker::{HandClass, HoleCards};
use crate::testing::{assert_near, seeded};

fn read_ranges(texts: &[&str]) -> Vec<Range> {
    texts
        .iter()
        .map(|text| Range::read(text).unwrap().0)
        .collect()
}

fn solve(ranges: &[&str], board: &str) -> Result<Equity, EquityError> {
    equity(
        &read_ranges(ranges),
        &board.parse().unwrap(),
        100_000,
        Seed(1),
    )
}

/// Deals every set of hands that starts with `hands`, and every board, one by one. Returns the
/// weighted pots of each player, and the total weight of the deals.
fn brute_force(ranges: &[Range], board: &Board, hands: &[HoleCards]) -> (Vec<f64>, f64) {
    let dead_mask = hands
        .iter()
        .fold(board.mask(), |mask, hand| mask | hand.mask());
    let mut pots = vec![0.0; ranges.len()];
    let mut total = 0.0;

    let Some(next_range) = ranges.get(hands.len()) else {
        let deck = deck_without(dead_mask);
        for_each_combination(
            board.card_set(),
            &deck,
            5 - board.cards().len(),
            &mut |board, _| {
                let strength = |player: usize| (board + hands[player]).strength();
                let best = (0..hands.len()).map(strength).max().unwrap();
                let winners = (0..hands.len()).filter(|&player| strength(player) == best);
                let share = 1.0 / winners.clone().count() as f64;
                for player in winners {
                    pots[player] += share;
                }
                total += 1.0;
            },
        );
        return (pots, total);
    };

    for (hand, weight) in next_range
        .combos()
        .filter(|(hand, _)| hand.mask() & dead_mask == 0)
    {
        let (more_pots, deals) = brute_force(ranges, board, &[hands, &[hand]].concat());
        for (pot, more) in pots.iter_mut().zip(more_pots) {
            *pot += weight * more;
        }
        total += weight * deals;
    }
    (pots, total)
}

fn assert_matches_brute_force(ranges: &[&str], board: &str) {
    let found = solve(ranges, board).unwrap();
    let (pots, total) = brute_force(&read_ranges(ranges), &board.parse().unwrap(), &[]);
    for (player, pot) in pots.iter().enumerate() {
        let tolerance = match &found.standard_errors {
            Some(errors) => 4.0 * errors[player],
            None => 1e-10,
        };
        assert_near(found.shares[player], pot / total, tolerance);
    }
}

#[test]
fn every_method_agrees_with_dealing_everything_out() {
    assert_matches_brute_force(&["AKs:0.5,AhKh", "AhQh:0.3,AcKc"], "");
    assert_matches_brute_force(&["AK:0.5,77,9h8h", "AKs,TT+:0.25,A7s"], "Ah7h2c");
    assert_matches_brute_force(&["random", "QQ+,T9s"], "Ah7h2cJh8d");
    assert_matches_brute_force(&["AA,AKs:0.2", "AK,QQ", "AhAd,KK:0.5,AsKs"], "Kh7h2cQd");
}

#[test]
fn only_those_who_tie_share_the_pot() {
    assert_eq!(
        solve(&["AhKd", "AcKs", "QhQd"], "Ad7c2s9h4d")
            .unwrap()
            .shares,
        [0.5, 0.5, 0.0]
    );
}

#[test]
fn ranges_that_cannot_meet_are_refused_at_once() {
    assert_eq!(solve(&["AhKd", "AhQs"], ""), Err(EquityError::CardConflict));
    assert_eq!(
        solve(&["AA", "AA", "AA"], ""),
        Err(EquityError::CardConflict)
    );
    assert_eq!(solve(&["QQ+,AK"; 9], ""), Err(EquityError::CardConflict));
    assert_eq!(
        solve(&["KK", "AhKd"], "Ah7d2c"),
        Err(EquityError::EmptyRange(2))
    );
    assert_eq!(
        solve(&["random"; 10], ""),
        Err(EquityError::PlayerCount(10))
    );
}

#[test]
fn only_the_proportions_of_weights_matter() {
    assert_near(solve(&["QQ+", "TT+"], "").unwrap().shares[0], 0.65048, 5e-6);
    assert_eq!(
        solve(&["QQ+:1e-300", "TT+:1e-300"], ""),
        solve(&["QQ+", "TT+"], "")
    );
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_matchup_agrees_with_dealing_every_board(
        cards in subsequence(deck_without(0), 4).prop_shuffle(),
    ) {
        let hero = format!("{}{}", cards[0], cards[1]);
        let villain = format!("{}{}", cards[2], cards[3]);
        assert_matches_brute_force(&[&hero, &villain], "");
    }

    #[test]
    fn the_built_in_table_is_what_the_command_makes(
        class in select(HandClass::all().collect::<Vec<_>>()),
    ) {
        let points = HeadsUpTable::Equity.compute_line(class);
        prop_assert!(include_str!("../../../assets/equity.txt").lines().any(|line| line == points));

        let ties = HeadsUpTable::Ties.compute_line(class);
        prop_assert!(include_str!("../../../assets/ties.txt").lines().any(|line| line == ties));
    }

    #[test]
    fn the_three_way_table_is_what_sampling_gives(
        (index, buckets) in select(Vec::from_iter(three_way::bucket_pairs().enumerate())),
    ) {
        let sampled = three_way::sample_equities(buckets, 10_000);
        let built_in = three_way::read_equities()[index];
        let total_error: f64 = sampled.iter().zip(built_in).map(|(a, b)| (a - b).abs()).sum();
        prop_assert!(total_error / 169.0 < 0.005);
    }
}
