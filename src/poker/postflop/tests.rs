use super::batch::Batch;
use super::boards::{FULL_CYCLE, boards, flops};
use super::buckets::Draws;
use super::deal::{RIVER, RIVER_LEVELS};
use super::lanes::Lanes;
use super::play::{Ranges, Rows, play};
use super::pots::chosen;
use super::study::play_passes;
use super::tree::{Decision, Node};
use crate::cards::cards;
use crate::poker::solver::{PerClass, PlayedPot};
use crate::testing::assert_near;

#[test]
fn the_flops_stand_for_all_and_each_gets_every_turn_card() {
    let flops = flops();
    assert_eq!(
        (
            flops.len(),
            flops.iter().map(|(_, weight)| weight).sum::<f32>()
        ),
        (1755, 22_100.0)
    );
    let seen = (0..FULL_CYCLE).map(|pass| boards(&flops[..1], pass)[0].0);
    assert_eq!(
        seen.fold(0, |turns, board| turns | board[3].bit())
            .count_ones(),
        49
    );
}

#[test]
fn better_draws_have_higher_grades() {
    let board = cards("9h 8h 2c");
    let grades = ["4d3s", "4c3c", "AdKs", "Jd7s", "JdTs", "4h3h", "JhTh"]
        .map(|hand| Draws::new(&board).grade(hand.parse().unwrap()));
    assert_eq!(grades, [0, 1, 2, 3, 5, 5, 6]);
}

/// Half nuts and half air bets `s` pots into a bluff-catcher, and wins `(1 + s / (1 + s)) / 2` of the pot.
#[test]
fn the_clairvoyant_game_has_its_known_value() {
    let bets = Lanes([0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0]);
    let showdown = |stake| Node::Showdown {
        is_in: [true, true, false],
        pot: Lanes::ONE + stake + stake,
        stake,
    };
    let call = Decision::new(
        1,
        RIVER,
        Some(Lanes::ZERO),
        vec![
            Node::Won {
                winner: 0,
                gain: Lanes::ONE,
            },
            showdown(bets),
        ],
    );
    let mut tree = Node::Decision(Decision::new(
        0,
        RIVER,
        None,
        vec![showdown(Lanes::ZERO), Node::Decision(call)],
    ));

    let mut held = [[Lanes::ZERO; RIVER_LEVELS]; 2];
    (held[0][0], held[1][1], held[0][2]) = (Lanes::all(0.5), Lanes::ONE, Lanes::all(0.5));
    let (levels, held): ([usize; RIVER_LEVELS], _) = (
        std::array::from_fn(|level| level),
        [&held[0][..], &held[1], &[]],
    );
    let rows = Rows {
        board_types: [0; 3],
        buckets: [&levels; 3],
        weights: held,
        river: None,
    };
    let ([mut first, mut second], mut spare) =
        ([[Lanes::ZERO; RIVER_LEVELS]; 2], vec![Lanes::ZERO; 1000]);
    for _ in 0..20_000 {
        play(
            &mut tree,
            &rows,
            &Ranges {
                rows: held,
                totals: [Lanes::ONE; 3],
            },
            [&mut first, &mut second, &mut []],
            &mut spare,
        );
    }
    for (lane, bet) in bets.0.into_iter().enumerate() {
        let won = (first[0].0[lane] + first[2].0[lane]) / 2.0 / 20_000.0;
        assert_near(won.into(), f64::from(1.0 + bet / (1.0 + bet)) / 2.0, 0.01);
        assert_near((won + second[1].0[lane] / 20_000.0).into(), 1.0, 1e-3);
    }
}

#[test]
fn every_chosen_pot_is_stored_and_what_one_player_wins_the_others_lose() {
    let stored = PlayedPot::stored();
    assert_eq!(
        stored.len(),
        chosen().iter().map(|(_, lines)| lines.len()).sum::<usize>()
    );
    for pot in stored {
        let gains = pot
            .sides
            .iter()
            .map(|side| side.range.times(&side.premium).mean() / side.range.mean());
        assert_near(gains.sum::<f32>().into(), 0.0, 0.03);
    }
}

/// The shallowest pots are played again from their stored ranges, on a few of the boards that the table took.
#[test]
fn the_stored_premiums_are_what_playing_the_pots_gives() {
    let stored = PlayedPot::stored();
    let stored = &stored[stored.len() - 16..][..8];
    let mut batches = [Batch::new(stored)];
    play_passes(&mut batches, 0..2, &|_| ());
    play_passes(&mut batches, 2..6, &|_| ());
    for (stored, replayed) in stored.iter().zip(&batches[0].pots) {
        for (stored, replayed) in stored.sides.iter().zip(&replayed.sides) {
            let size = |figures: &PerClass| {
                stored.range.times(&figures.map(f32::abs)).mean() / stored.range.mean()
            };
            let miss = size(&stored.premium.zip(&replayed.premium, |a, b| a - b));
            assert!(
                miss < 0.03 && miss < size(&stored.premium) / 3.0,
                "{miss} of {}",
                size(&stored.premium)
            );
        }
    }
}
