use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::poker::cards::{cards_left, each_draw};
use crate::poker::{HandClass, HoleCards};
use crate::testing::{assert_near, seeded};

fn solve(ranges: &[&str], board: &str) -> Result<Equity, Impossible> {
    let ranges: Vec<Range> = ranges
        .iter()
        .map(|text| Range::read(text).unwrap().0)
        .collect();
    equity(&ranges, &board.parse().unwrap(), 100_000, Seed(1))
}

/// Deals every set of hands and every board, one by one: the weighted pots of each player, and the weight of all.
fn dealt_out(ranges: &[Range], board: &Board, hands: &[HoleCards]) -> (Vec<f64>, f64) {
    let bits = hands
        .iter()
        .fold(board.bits(), |bits, hand| bits | hand.bits());
    let (mut pots, mut all) = (vec![0.0; ranges.len()], 0.0);
    let Some(next) = ranges.get(hands.len()) else {
        each_draw(
            board.holding(),
            &cards_left(bits),
            5 - board.cards().len(),
            &mut |board, _| {
                let best = hands
                    .iter()
                    .map(|&hand| (board + hand).strength())
                    .max()
                    .unwrap();
                let winners = || {
                    (0..hands.len()).filter(|&player| (board + hands[player]).strength() == best)
                };
                winners().for_each(|player| pots[player] += 1.0 / winners().count() as f64);
                all += 1.0;
            },
        );
        return (pots, all);
    };
    for (hand, weight) in next.hands().filter(|(hand, _)| hand.bits() & bits == 0) {
        let (more, deals) = dealt_out(ranges, board, &[hands, &[hand]].concat());
        pots.iter_mut()
            .zip(more)
            .for_each(|(pot, more)| *pot += weight * more);
        all += weight * deals;
    }
    (pots, all)
}

fn assert_as_dealt_out(ranges: &[&str], board: &str) {
    let found = solve(ranges, board).unwrap();
    let (pots, all) = dealt_out(
        &ranges
            .iter()
            .map(|text| Range::read(text).unwrap().0)
            .collect::<Vec<_>>(),
        &board.parse().unwrap(),
        &[],
    );
    for (player, pot) in pots.iter().enumerate() {
        assert_near(
            found.shares[player],
            pot / all,
            found
                .errors
                .as_ref()
                .map_or(1e-10, |errors| 4.0 * errors[player]),
        );
    }
}

#[test]
fn every_method_agrees_with_dealing_everything_out() {
    assert_as_dealt_out(&["AKs:0.5,AhKh", "AhQh:0.3,AcKc"], "");
    assert_as_dealt_out(&["AK:0.5,77,9h8h", "AKs,TT+:0.25,A7s"], "Ah7h2c");
    assert_as_dealt_out(&["random", "QQ+,T9s"], "Ah7h2cJh8d");
    assert_as_dealt_out(&["AA,AKs:0.2", "AK,QQ", "AhAd,KK:0.5,AsKs"], "Kh7h2cQd");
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
    assert_eq!(solve(&["AhKd", "AhQs"], ""), Err(Impossible::Clash));
    assert_eq!(solve(&["AA", "AA", "AA"], ""), Err(Impossible::Clash));
    assert_eq!(solve(&["QQ+,AK"; 9], ""), Err(Impossible::Clash));
    assert_eq!(solve(&["KK", "AhKd"], "Ah7d2c"), Err(Impossible::Empty(2)));
    assert_eq!(solve(&["random"; 10], ""), Err(Impossible::Players(10)));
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
    fn any_matchup_agrees_with_dealing_every_board(cards in subsequence(cards_left(0), 4).prop_shuffle()) {
        assert_as_dealt_out(&[&format!("{}{}", cards[0], cards[1]), &format!("{}{}", cards[2], cards[3])], "");
    }

    #[test]
    fn the_built_in_table_is_what_the_command_makes(class in select(HandClass::all().collect::<Vec<_>>())) {
        let [points, ties] = [Count::Points, Count::Ties].map(|count| count.line(class));
        prop_assert!(include_str!("../../../assets/equity.txt").lines().any(|kept| kept == points));
        prop_assert!(include_str!("../../../assets/ties.txt").lines().any(|kept| kept == ties));
    }

    #[test]
    fn the_three_way_table_is_what_sampling_gives((place, kinds) in select(Vec::from_iter(three_way::pairs().enumerate()))) {
        let misses = three_way::sample(kinds, 10_000).into_iter().zip(three_way::shares()[place]).map(|(a, b)| (a - b).abs());
        prop_assert!(misses.sum::<f64>() / 169.0 < 0.005);
    }
}
