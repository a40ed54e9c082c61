//! Whatever the player edits, the save loads again and holds the edit.

use proptest::prelude::*;

use super::driver::Driver;
use crate::poker::solver::tests::solved;
use crate::poker::{
    ActionSequence, Game, GameFormat, HoleCards, Move, Players, Range, RangeChart, Seat, Stack,
};
use crate::random::{Purpose, Seed};
use crate::setting::Choice;
use crate::testing::seeded;
use crate::tui::input::Event;

/// Restarts the trainer, which fails if the save is damaged, and checks that nothing has changed.
#[track_caller]
fn assert_reloads(mut driver: Driver) {
    driver.send(Event::Resize);
    let before = driver.session().clone();
    let driver = driver.restarted();
    let after = driver.session();
    assert_eq!(after.settings, before.settings);
    assert_eq!(after.blackjack.table, before.blackjack.table);
    assert_eq!(after.blackjack.new_shoe, before.blackjack.new_shoe);
}

#[test]
fn ranges_for_every_spot_load_although_no_file_may_hold_so_many() {
    let mut chart = RangeChart::default();
    let (aces, _) = Range::read("AA").unwrap();
    for game in [
        GameFormat::default().typical(),
        Game::cash(Players::clamped(4), Stack::clamped(300.0)),
        Game::cash(Players::clamped(3), Stack::clamped(30.0)),
    ] {
        for strategy in solved(&game).strategies() {
            chart.set(strategy.spot.sequence(), Move::Raise, &aces);
            chart.set(strategy.spot.sequence(), Move::Call, &aces);
            chart.set(strategy.spot.sequence(), Move::Shove, &aces);
        }
    }
    assert!(RangeChart::read_with_notes(&chart.to_string()).is_err());
    let mut driver = Driver::new();
    driver.session_mut().settings.quiz.own_ranges = chart;
    assert_reloads(driver);
}

/// Returns a chart with some random ranges. Each weight is a small multiple of `scale`.
fn random_chart(seed: u64, scale: f64) -> RangeChart {
    let mut rng = Seed(seed).stream(Purpose::Drill, 0);
    let seats: Vec<Seat> = Players::all().flat_map(Seat::all).collect();
    let mut chart = RangeChart::read("ep raise: AA\nmp raise: KK\nbb vs utg call: QQ").unwrap();

    for _ in 0..12 {
        let seat = seats[rng.below(seats.len())];
        let raiser = Seat::at_index(0, seat.players());
        let facing_raise = ActionSequence::against(seat, raiser, None);
        let Ok(sequence) = facing_raise.or(ActionSequence::first_in(seat)) else {
            continue;
        };

        let range: Range = HoleCards::all()
            .map(|hand| (hand, scale * rng.below(4) as f64))
            .collect();
        let choice = [Move::Call, Move::Raise, Move::Shove][rng.below(3)];
        chart.set(sequence, choice, &range);
    }
    chart
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_edits_of_the_options_load(keys in "[↓↓←→]{200}") {
        let mut driver = Driver::new();
        for part in Vec::from_iter(keys.chars()).chunks(100) {
            let edits = String::from_iter(part);
            driver.press_without_jobs(&format!("o{edits}\n"));
        }
        assert_reloads(driver);
    }

    #[test]
    fn any_edits_of_ranges_load(
        seed: u64,
        scale in prop::sample::select(vec![0.0, 1e-200, 1e-6, 1.0 / 3.0]),
    ) {
        let mut driver = Driver::new();
        driver.session_mut().settings.quiz.own_ranges = random_chart(seed, scale);
        assert_reloads(driver);
    }
}
