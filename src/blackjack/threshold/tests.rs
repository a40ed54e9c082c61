use proptest::prelude::*;

use super::*;
use crate::blackjack::Decks;
use crate::random::Seed;
use crate::setting::Choice;
use crate::testing::{any_of, assert_near, seeded};

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn both_simulations_agree_with_the_exact_sum(
        model in any_of(),
        pmax in any_of(),
        nmax in any_of(),
    ) {
        let thresholds = Thresholds { model, pmax, nmax };
        let exact = Study::compute(model).results(thresholds).shares;
        let fast = Simulator::new(thresholds, Seed(1)).run(1_000_000);
        let plain = simulate_naively(thresholds, 200_000, Seed(1));
        for tally in [fast, plain] {
            for ending in Ending::all() {
                let variance = exact[ending] * (1.0 - exact[ending]);
                let standard_error = (variance / tally.rounds() as f64).sqrt();
                assert_near(tally.shares()[ending], exact[ending], 4.5 * standard_error);
            }
        }
    }
}

#[test]
fn a_run_plays_just_the_rounds_asked_for_on_any_number_of_threads() {
    let simulator = Simulator::new(
        Thresholds {
            pmax: Pmax::clamped(21),
            ..Thresholds::default()
        },
        Seed(7),
    );
    let on = |threads, rounds| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| simulator.run(rounds))
    };
    for rounds in [
        1,
        7,
        29,
        1000,
        Simulator::ROUNDS_PER_BATCH,
        5 * Simulator::ROUNDS_PER_BATCH + 3,
    ] {
        assert_eq!(on(1, rounds).rounds(), rounds);
        assert_eq!(on(1, rounds), on(3, rounds));
    }
}

#[test]
fn short_batches_favour_no_kind_of_round() {
    let simulator = Simulator::new(Thresholds::default(), Seed(3));
    let tally = (0..20_000)
        .map(|index| simulator.run_batch(index, 50))
        .fold(Tally::default(), |a, b| a + b);
    let exact = Study::compute(Model::Paper)
        .results(Thresholds::default())
        .shares;
    for ending in Ending::all() {
        assert_near(tally.shares()[ending], exact[ending], 0.0018);
    }
}

#[test]
fn every_round_ends_one_way_and_stops_for_one_reason() {
    for model in Model::all() {
        let study = Study::compute(model);
        for cell in Thresholds::sweep(model).map(|thresholds| study.results(thresholds)) {
            assert_near(
                Ending::all().map(|ending| cell.shares[ending]).sum(),
                1.0,
                1e-12,
            );
            assert_near(
                cell.stop_reasons
                    .labelled()
                    .iter()
                    .map(|(_, chance)| chance)
                    .sum(),
                1.0,
                1e-12,
            );
        }
    }
}

#[test]
fn the_papers_headline_figures_hold() {
    let paper = Study::compute(Model::Paper);
    let corrected = Study::compute(Model::Corrected);
    assert_near(
        paper.results(Thresholds::default()).shares.net(),
        -0.047,
        5e-4,
    );
    assert_near(
        corrected.results(Thresholds::default()).shares.net(),
        -0.074,
        5e-4,
    );
    assert_near(
        paper
            .results(Thresholds::five_card_challenge(Model::Paper))
            .wins_with_nmax,
        0.01109,
        5e-6,
    );
    // With Nmax 2, the 462 of 1,326 deals from 17 up reach Pmax 17, and so do the 6 pairs of aces.
    let stops = paper
        .results(Thresholds {
            pmax: Pmax::clamped(17),
            nmax: Nmax::clamped(2),
            ..Thresholds::default()
        })
        .stop_reasons;
    assert_near(
        stops.both,
        (96.0 + 86.0 + 80.0 + 136.0 + 64.0 + 6.0) / 1326.0,
        1e-12,
    );
}

#[test]
fn counts_of_scores_outgrow_64_bits() {
    let counts = ScoreCounts::new(Decks::clamped(8));
    assert_eq!(counts.ways(2, 21), 32 * 128);
    assert!(counts.ways_in(11, Band::Bust) > u64::MAX.into());
    assert_eq!(
        Band::ALL
            .iter()
            .map(|&band| counts.ways_in(11, band))
            .sum::<u128>(),
        counts.all_ways(11)
    );
}
