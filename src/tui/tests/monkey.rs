//! Random keys, pastes, clicks, sizes and clocks on every screen. `UPCARD_FUZZ=500` makes it a million events.

use crossterm::event::KeyCode;
use proptest::prelude::*;
use ratatui::layout::Position;

use super::driver::{Driver, SCREENS};
use crate::blackjack::{CardCounts, Money, Phase, Round, Rules, Table};
use crate::poker::GameFormat;
use crate::random::{Purpose, Seed, Stream};
use crate::storage::SolutionCache;
use crate::testing::{any_rules, seeded};
use crate::training::blackjack::CountSettings;
use crate::training::{Pace, Session};
use crate::tui::TerminalLimits;
use crate::tui::input::Event;
use crate::tui::jobs::{DeriveIndices, Solve};

const EVENTS: usize = 500;
const KEYS: &str = "\n\n\n\n\n\t\t\x1b\x1b\x1b↑↑↓↓↓←→→  vvvhhhssdpprnnyffcabegijklmotuwxz0149?*#/.+-=[]{}\x08\x15\x7fé字";
const PASTES: [&str; 9] = [
    "T6",
    "A",
    "88",
    "-3",
    "22+, AKs:0.5",
    "=1+1",
    "../up",
    "\x1b[2J\u{202e}\r\n",
    "字字字字字字字字字字字字字字字字字字字字",
];

fn one_of<T: Copy>(items: &[T], dice: &mut Stream) -> T {
    items[dice.below(items.len())]
}

fn act(driver: &mut Driver, dice: &mut Stream) {
    match dice.below(40) {
        0 => driver.send(Event::Paste(
            one_of(&PASTES, dice).repeat(one_of(&[1, 1, 1, 300], dice)),
        )),
        1 => driver.send(Event::Key(one_of(
            &[
                KeyCode::BackTab,
                KeyCode::Backspace,
                KeyCode::PageDown,
                KeyCode::F(1),
            ],
            dice,
        ))),
        2 => driver
            .wait(one_of(&[3, 86_400, -40_000_000, 900_000], dice))
            .send(Event::Resize),
        3..=6 => driver.click_at(Position::new(dice.below(80) as u16, dice.below(24) as u16)),
        _ => _ = driver.rush(&one_of(&Vec::from_iter(KEYS.chars()), dice).to_string()),
    }
}

/// Jobs finish now and then, in any order. The slowest do only where the other tests have their answers.
fn work(driver: &mut Driver, dice: &mut Stream) {
    let usual = CountSettings::default();
    for job in driver.runtime.app.wanted_jobs() {
        let is_affordable = match (job.name().as_str(), job.downcast::<Solve>()) {
            ("DeriveIndices", _) => {
                job == DeriveIndices::new(Rules::default(), &usual, &SolutionCache::default())
                    .into()
            }
            ("RuleChanges" | "RemovalEffects" | "OrderLessons" | "ValueGame" | "StudyCount", _) => {
                driver.session().blackjack.chosen_rules() == Rules::default()
            }
            (_, Some(Solve { game, .. })) => {
                game.players().get() <= 3 || *game == GameFormat::default().typical()
            }
            ("Simulate" | "Sweep", _) => dice.below(40) == 0,
            ("PlayOn" | "CountHands" | "MeasureGame" | "PriceSlips", _) => false,
            _ => true,
        };
        if is_affordable && dice.below(2) == 0 {
            driver.finish(job);
        }
    }
}

/// The chips in hand and on the cloth, less those bought.
fn profit(table: &Table) -> Money {
    let open = table
        .round()
        .filter(|round| round.phase() != Phase::Over)
        .map(|round| round.felt().balance());
    table.bankroll() - open.unwrap_or_default() - table.state().bought_in
}

fn paid(round: &Round) -> Money {
    let hands = round
        .felt()
        .own_boxes()
        .flat_map(|own| &own.hands)
        .filter_map(|hand| hand.result)
        .map(|(_, won)| won);
    hands
        .chain(
            round
                .felt()
                .own_boxes()
                .filter_map(|own| own.insurance_result),
        )
        .sum()
}

fn assert_cards_are_whole(table: &Table) {
    let full = table.rules().full_shoe();
    let hands = table
        .round()
        .into_iter()
        .flat_map(|round| round.felt().boxes.iter().flat_map(|seat| &seat.hands));
    let dealer = table
        .round()
        .into_iter()
        .flat_map(|round| &round.felt().dealer);
    let shown: CardCounts = hands
        .flat_map(|hand| &hand.cards)
        .chain(dealer)
        .copied()
        .collect();
    let shoe = table.state().shoe;
    let discards: CardCounts = shoe.order[shoe.burnt..][..shoe.discarded]
        .iter()
        .copied()
        .collect();
    assert_eq!(shown + discards + table.unseen(), full);
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn nothing_panics_and_cards_and_money_are_conserved(rules in prop::option::of(any_rules()), seed: u64) {
        let mut dice = Seed(seed).stream(Purpose::Drill, 0);
        let mut driver = Driver::with(Session::new(rules.unwrap_or_default(), Seed(seed)));
        driver.session_mut().settings.pace = if seed % 2 == 0 { Pace::Instant } else { Pace::Fast };
        driver.seat(one_of(&[0, 0, 2, 6], &mut dice), 1 + dice.below(7) as u8);
        for event in 0..EVENTS {
            if event % 80 == 0 {
                driver.rush("\x1b\x1b").on(one_of(&SCREENS, &mut dice));
            }
            driver.wait_millis(dice.below(400) as u64);
            let before = driver.session().clone();
            act(&mut driver, &mut dice);
            work(&mut driver, &mut dice);
            let size = one_of(&[(80, 24), (160, 50), (dice.below(200) as u16, dice.below(60) as u16)], &mut dice);
            driver.buffer(size, TerminalLimits::default());

            let (was, table) = (&before.blackjack.table, &driver.session().blackjack.table);
            assert_cards_are_whole(table);
            if before.seed == driver.session().seed {
                let is_new = was.round() != table.round() || was.shoe_position() != table.shoe_position();
                let ended = table.round().filter(|round| round.phase() == Phase::Over && is_new);
                prop_assert_eq!(profit(table) - profit(was), ended.map(paid).unwrap_or_default());
            }
        }
        let session = driver.session().clone();
        let resumed = driver.restarted();
        prop_assert_eq!((&resumed.session().blackjack.table, &resumed.session().settings), (&session.blackjack.table, &session.settings));
    }
}
