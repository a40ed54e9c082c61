//! Monkey testing: random keys, pastes, clicks, window sizes and clock changes on every screen.
//! `UPCARD_FUZZ=500` makes it a million events.

use crossterm::event::KeyCode;
use proptest::prelude::*;
use ratatui::layout::Position;

use super::driver::{Driver, LARGE_WINDOW_SIZE, SCREENS, SECONDS_PER_DAY, WINDOW_SIZE};
use crate::blackjack::{CardCounts, Money, Phase, Round, Rules, Table};
use crate::poker::{GameFormat, history};
use crate::random::{Purpose, Seed, Stream};
use crate::storage::SolutionCache;
use crate::testing::{any_rules, seeded};
use crate::training::blackjack::CountSettings;
use crate::training::{Pace, Session};
use crate::tui::TerminalLimits;
use crate::tui::input::Event;
use crate::tui::jobs::{DeriveIndices, Job, OrderLessons, Solve};
use crate::tui::screens::{
    CountHands, MeasureGame, PlayOn, PriceSlips, RemovalEffects, RuleChanges, Simulate, StudyCount,
    Sweep, ValueGame,
};

const EVENTS_PER_CASE: usize = 500;

/// How many events pass before the test closes any dialogs and moves to a random screen.
const EVENTS_PER_SCREEN: usize = 80;

/// A key that is listed several times is pressed more often.
const KEYS: &str = "\n\n\n\n\n\t\t\x1b\x1b\x1b↑↑↓↓↓←→→  vvvhhhssdpprnnyff\
                    cabegijklmotuwxz0149?*#/.+-=[]{}\x08\x15\x7fé字";
const OTHER_KEYS: [KeyCode; 4] = [
    KeyCode::BackTab,
    KeyCode::Backspace,
    KeyCode::PageDown,
    KeyCode::F(1),
];
const PASTES: [&str; 9] = [
    "T6",
    "A",
    "88",
    "-3",
    "22+, AKs:0.5",
    "=1+1",
    "2.5",
    "\x1b[2J\u{202e}\r\n",
    "字字字字字字字字字字字字字字字字字字字字",
];

/// These are never typed into a field, where they could name any folder on the computer.
const PATH_KEYS: [char; 2] = ['/', '.'];

/// Jumps of the clock in seconds: a moment, a day, over a year back, and about ten days.
const CLOCK_JUMPS: [i64; 4] = [3, SECONDS_PER_DAY, -40_000_000, 900_000];

fn one_of<T: Copy>(items: &[T], rng: &mut Stream) -> T {
    items[rng.below(items.len())]
}

fn send_random_event(driver: &mut Driver, rng: &mut Stream) {
    match rng.below(40) {
        0 => {
            let text = one_of(&PASTES, rng);
            let repeats = one_of(&[1, 1, 1, 300], rng);
            driver.paste(&text.repeat(repeats));
        }
        1 => driver.send(Event::Key(one_of(&OTHER_KEYS, rng))),
        2 => driver.wait(one_of(&CLOCK_JUMPS, rng)).send(Event::Resize),
        3..=6 => {
            let (width, height) = WINDOW_SIZE;
            let column = rng.below(width.into()) as u16;
            let row = rng.below(height.into()) as u16;
            driver.click_at(Position::new(column, row));
        }
        7 if is_in_field(driver) => submit_hand_history(driver, rng),
        _ => {
            let keys: Vec<char> = KEYS.chars().collect();
            let key = one_of(&keys, rng);
            if !(PATH_KEYS.contains(&key) && is_in_field(driver)) {
                driver.press_without_jobs(&key.to_string());
            }
        }
    }
}

fn is_in_field(driver: &Driver) -> bool {
    let canvas = driver.draw(WINDOW_SIZE, TerminalLimits::default());
    canvas.cursor.is_some()
}

/// Submits the path of a hand history in whichever field has the focus. If the field refuses the path, it is
/// cleared, so that later keys cannot shorten it to a folder's.
fn submit_hand_history(driver: &mut Driver, rng: &mut Stream) {
    let hand = history::sample(rng.below(3) as u64);
    let path = driver.write_file("hands.txt", &hand);
    driver
        .press_without_jobs("\x15")
        .paste_path(&path)
        .press_without_jobs("\n");
    if is_in_field(driver) {
        driver.press_without_jobs("\x15");
    }
}

/// Finishes about half of the affordable jobs, so that results arrive late and in any order.
fn finish_random_jobs(driver: &mut Driver, rng: &mut Stream) {
    for job in driver.wanted_jobs() {
        if is_affordable(&job, driver.session(), rng) && rng.below(2) == 0 {
            driver.finish_job(job);
        }
    }
}

/// Returns whether this test has time for a job. The slow ones run only with the default inputs,
/// for which the other tests share their results, and simulations run only now and then.
fn is_affordable(job: &Job, session: &Session, rng: &mut Stream) -> bool {
    if job.is::<DeriveIndices>() {
        let settings = CountSettings::default();
        let default = DeriveIndices::new(Rules::default(), &settings, &SolutionCache::default());
        return *job == default.into();
    }

    let is_slow_for_new_rules = job.is::<RuleChanges>()
        || job.is::<RemovalEffects>()
        || job.is::<OrderLessons>()
        || job.is::<ValueGame>()
        || job.is::<StudyCount>();
    if is_slow_for_new_rules {
        return session.blackjack.chosen_rules() == Rules::default();
    }

    if let Some(Solve { game, .. }) = job.downcast() {
        return game.players().get() <= 3 || *game == GameFormat::default().typical();
    }

    if job.is::<Simulate>() || job.is::<Sweep>() {
        return rng.below(40) == 0;
    }

    let is_too_slow = job.is::<PlayOn>()
        || job.is::<CountHands>()
        || job.is::<MeasureGame>()
        || job.is::<PriceSlips>();
    !is_too_slow
}

fn random_window_size(rng: &mut Stream) -> (u16, u16) {
    let width = rng.below(200) as u16;
    let height = rng.below(60) as u16;
    one_of(&[WINDOW_SIZE, LARGE_WINDOW_SIZE, (width, height)], rng)
}

/// Returns the chips in hand and on the felt, less those bought.
fn profit(table: &Table) -> Money {
    let open_balance = match table.round() {
        Some(round) if round.phase() != Phase::Over => round.felt().balance(),
        _ => Money::ZERO,
    };
    table.bankroll() - open_balance - table.state().bought_in
}

/// Returns what the player won in a round, on hands and on insurance.
fn winnings(round: &Round) -> Money {
    let mut total = Money::ZERO;
    for own_box in round.felt().own_boxes() {
        for hand in &own_box.hands {
            if let Some((_, won)) = hand.result {
                total += won;
            }
        }
        if let Some(won) = own_box.insurance_result {
            total += won;
        }
    }
    total
}

/// Returns the winnings of the round that ended between two states of a table, or zero if none did.
fn winnings_between(before: &Table, after: &Table) -> Money {
    let has_changed =
        before.round() != after.round() || before.shoe_position() != after.shoe_position();
    match after.round() {
        Some(round) if has_changed && round.phase() == Phase::Over => winnings(round),
        _ => Money::ZERO,
    }
}

/// Asserts that the felt, the discards and the unseen cards add up to a full shoe.
fn assert_cards_are_conserved(table: &Table) {
    let mut on_felt = Vec::new();
    if let Some(round) = table.round() {
        // The face-down cards of a pitch game are among the unseen.
        let mut felt = round.felt().clone();
        felt.hide_face_down_cards();
        for hand in felt.boxes.iter().flat_map(|seat| &seat.hands) {
            on_felt.extend(hand.cards.iter().copied());
        }
        on_felt.extend(felt.dealer.iter().copied());
    }
    let on_felt: CardCounts = on_felt.into_iter().collect();

    let shoe = table.state().shoe;
    let discards = &shoe.order[shoe.burnt..][..shoe.discarded];
    let discards: CardCounts = discards.iter().copied().collect();

    assert_eq!(
        on_felt + discards + table.unseen(),
        table.rules().full_shoe()
    );
}

fn run_monkey(rules: Rules, seed: u64) -> Result<(), TestCaseError> {
    let mut rng = Seed(seed).stream(Purpose::Drill, 0);
    let pace = if seed.is_multiple_of(2) {
        Pace::Instant
    } else {
        Pace::Fast
    };
    let mut driver = Driver::from_session(Session::new(rules, Seed(seed))).at_pace(pace);
    let others = one_of(&[0, 0, 2, 6], &mut rng);
    let seat = 1 + rng.below(7) as u8;
    driver.set_seats(others, seat);

    for event in 0..EVENTS_PER_CASE {
        if event % EVENTS_PER_SCREEN == 0 {
            driver
                .press_without_jobs("\x1b\x1b")
                .go_to(one_of(&SCREENS, &mut rng));
        }
        driver.wait_millis(rng.below(400) as u64);

        let before = driver.session().clone();
        send_random_event(&mut driver, &mut rng);
        finish_random_jobs(&mut driver, &mut rng);
        // Drawing must not panic at any size.
        driver.buffer_of_size(random_window_size(&mut rng));

        let table = driver.table();
        assert_cards_are_conserved(table);
        let is_same_session = before.seed == driver.session().seed;
        if is_same_session {
            let table_before = &before.blackjack.table;
            let gain = profit(table) - profit(table_before);
            prop_assert_eq!(gain, winnings_between(table_before, table));
        }
    }

    let session = driver.session().clone();
    let resumed = driver.restarted();
    prop_assert_eq!(resumed.table(), &session.blackjack.table);
    prop_assert_eq!(&resumed.session().settings, &session.settings);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn nothing_panics_and_cards_and_money_are_conserved(
        rules in prop::option::of(any_rules()),
        seed: u64,
    ) {
        run_monkey(rules.unwrap_or_default(), seed)?;
    }
}
