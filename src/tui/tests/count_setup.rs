//! Helpers that set up a session for a card counter.

use super::driver::Driver;
use crate::blackjack::Table;
use crate::blackjack::counting::Index;
use crate::random::Seed;
use crate::testing::rules;
use crate::training::blackjack::{IndexSet, Standard};
use crate::training::{Hints, Session};

pub const LATE_SURRENDER: &str = r#"hole_card: "peek", surrender: "late""#;

/// Returns an index play: `at_or_above` from this count on, and `below` under it.
pub fn index(hand: &str, up_card: &str, count: i8, at_or_above: &str, below: &str) -> Index {
    let text = format!(
        "(hand: {hand:?}, up: {up_card:?}, index: {count}, \
         at_or_above: {at_or_above:?}, below: {below:?})"
    );
    ron::from_str(&text).unwrap()
}

pub fn use_own_indices(driver: &mut Driver, indices: &[Index]) {
    let counting = &mut driver.session_mut().settings.counting;
    counting.index_set = IndexSet::Own;
    counting.own_indices = indices.to_vec();
}

/// Starts a session that is graded by the count, with `discards` in the tray and `next` on top of
/// the shoe. Each character of `discards` is one card.
pub fn part_dealt(game: &str, discards: &str, next: &str, indices: &[Index]) -> Driver {
    let rules = rules(game);
    let mut state = Table::stacked(rules, &format!("{discards}{next}")).state();
    state.shoe.discarded = discards.len();

    let mut session = Session::new(rules, Seed(1));
    session.blackjack.table = Table::restore(state).unwrap();
    session.settings.standard = Standard::Counting;
    session.settings.hints = Hints::AfterMove;

    let mut driver = Driver::from_session(session);
    use_own_indices(&mut driver, indices);
    driver.await_jobs();
    driver
}
