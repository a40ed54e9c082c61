use super::abstraction::DrawGrader;
use super::batch::Batch;
use super::boards::{PASSES_PER_CYCLE, boards_for_pass, distinct_flops};
use super::cfr::{Reach, Rows, traverse};
use super::flop_table::run_passes;
use super::lanes::Lanes;
use super::pots::{cash_lines, tournament_lines};
use super::runout::{RIVER, RIVER_LEVELS};
use super::tree::{Decision, Node};
use crate::cards::cards;
use crate::poker::solver::{OpponentRange, PerClass, SolvedPlayer, SolvedPot};
use crate::testing::assert_near;

#[test]
fn the_flops_stand_for_all_and_each_gets_every_turn_card() {
    let flops = distinct_flops();
    assert_eq!(flops.len(), 1755);
    assert_eq!(flops.iter().map(|flop| flop.weight).sum::<f32>(), 22_100.0);

    let mut turn_cards = 0;
    for pass in 0..PASSES_PER_CYCLE {
        let board = boards_for_pass(&flops[..1], pass)[0];
        turn_cards |= board.cards[3].bit();
    }
    assert_eq!(turn_cards.count_ones(), 49);
}

#[test]
fn better_draws_have_higher_grades() {
    let board = cards("9h 8h 2c");
    let grades = ["4d3s", "4c3c", "AdKs", "Jd7s", "JdTs", "4h3h", "JhTh"]
        .map(|hand| DrawGrader::new(&board).grade(hand.parse().unwrap()));
    assert_eq!(grades, [0, 1, 2, 3, 5, 5, 6]);
}

/// A range of half nuts and half air bets `s` pots into a bluff-catcher, and wins
/// `(1 + s / (1 + s)) / 2` of the pot.
#[test]
fn the_clairvoyant_game_has_its_known_value() {
    const ITERATIONS: usize = 20_000;
    const NUTS: usize = 0;
    const BLUFF_CATCHER: usize = 1;
    const AIR: usize = 2;

    let bets = Lanes([0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0]);
    let showdown = |invested| Node::Showdown {
        is_in: [true, true, false],
        win: [Lanes::ONE + invested; 3],
        loss: [Lanes::ZERO - invested; 3],
    };
    let fold = Node::Uncontested {
        winner: 0,
        gain: Lanes::ONE,
    };
    let facing_bet = Decision::new(1, RIVER, Some(Lanes::ZERO), vec![fold, showdown(bets)]);
    let check_or_bet = vec![showdown(Lanes::ZERO), Node::Decision(facing_bet)];
    let mut tree = Node::Decision(Decision::new(0, RIVER, None, check_or_bet));

    let mut bettor_range = [Lanes::ZERO; RIVER_LEVELS];
    bettor_range[NUTS] = Lanes::splat(0.5);
    bettor_range[AIR] = Lanes::splat(0.5);
    let mut caller_range = [Lanes::ZERO; RIVER_LEVELS];
    caller_range[BLUFF_CATCHER] = Lanes::ONE;

    let ranges = [&bettor_range[..], &caller_range, &[]];
    let levels: [usize; RIVER_LEVELS] = std::array::from_fn(|level| level);
    let rows = Rows {
        board_types: [0; 3],
        buckets: [&levels; 3],
        regret_weights: ranges,
        river: None,
    };
    let reach = Reach {
        by_row: ranges,
        totals: [Lanes::ONE; 3],
    };

    let mut bettor_values = [Lanes::ZERO; RIVER_LEVELS];
    let mut caller_values = [Lanes::ZERO; RIVER_LEVELS];
    let mut scratch = vec![Lanes::ZERO; 1000];
    for _ in 0..ITERATIONS {
        let values = [&mut bettor_values[..], &mut caller_values, &mut []];
        traverse(&mut tree, &rows, &reach, values, &mut scratch);
    }

    for (lane, bet) in bets.0.into_iter().enumerate() {
        let bettor_total = (bettor_values[NUTS].0[lane] + bettor_values[AIR].0[lane]) / 2.0;
        let bettor_ev = bettor_total / ITERATIONS as f32;
        let caller_ev = caller_values[BLUFF_CATCHER].0[lane] / ITERATIONS as f32;
        assert_near(
            bettor_ev.into(),
            f64::from(1.0 + bet / (1.0 + bet)) / 2.0,
            0.01,
        );
        assert_near((bettor_ev + caller_ev).into(), 1.0, 1e-3);
    }
}

#[test]
fn every_chosen_pot_is_stored_and_what_one_player_wins_the_others_lose() {
    let stored = SolvedPot::built_in();
    let games = cash_lines().into_iter().chain(tournament_lines());
    let line_count: usize = games.map(|game| game.lines.len()).sum();
    assert_eq!(stored.len(), line_count);

    for pot in stored {
        let mut total_premium = 0.0;
        for (index, player) in pot.players.iter().enumerate() {
            // A hand is in the pot less often if it blocks the other players' ranges.
            let mut weights = player.range.clone();
            for (other_index, other) in pot.players.iter().enumerate() {
                if other_index != index {
                    weights = weights.times(&OpponentRange::new(&other.range).unblocked);
                }
            }
            total_premium += weights.times(&player.premium).mean() / weights.mean();
        }
        assert_near(total_premium.into(), 0.0, 0.03);
    }
}

/// Some shallow pots are solved again from their stored ranges, on a few of the table's boards.
#[test]
fn the_stored_premiums_are_what_playing_the_pots_gives() {
    let stored = SolvedPot::built_in();
    let stored = &stored[stored.len() - 16..][..8];
    let mut batches = [Batch::new(stored)];
    run_passes(&mut batches, 0..2, &|_| ());
    run_passes(&mut batches, 2..6, &|_| ());

    for (stored, replayed) in stored.iter().zip(&batches[0].pots) {
        for (stored, replayed) in stored.players.iter().zip(&replayed.players) {
            let mean_magnitude = |values: &PerClass| {
                stored.range.times(&values.map(f32::abs)).mean() / stored.range.mean()
            };
            let error = mean_magnitude(&stored.premium.zip_with(&replayed.premium, |a, b| a - b));
            let premium = mean_magnitude(&stored.premium);
            assert!(
                error < 0.03 && error < premium / 3.0,
                "{error} of {premium}"
            );
        }
    }
}

#[test]
fn a_player_who_is_averse_to_risk_loses_by_it_and_the_opponent_gains() {
    let mut heads_up_pots = 0;
    for pot in SolvedPot::built_in() {
        let [first, second] = &pot.players[..] else {
            continue;
        };
        if first.risk_effects.is_empty() || !(3.0..20.0).contains(&pot.spr) {
            continue;
        }
        heads_up_pots += 1;

        let effect = |player: &SolvedPlayer, averse: usize| {
            player.range.times(&player.risk_effects[averse]).mean() / player.range.mean()
        };
        assert!(
            effect(first, 0) < 0.0 && effect(second, 1) < 0.0,
            "{}",
            pot.name
        );
        assert!(
            effect(first, 1) > 0.0 && effect(second, 0) > 0.0,
            "{}",
            pot.name
        );
    }
    assert!(heads_up_pots > 20);
}
