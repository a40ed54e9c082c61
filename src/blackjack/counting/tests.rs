use std::sync::LazyLock;

use super::*;
use crate::blackjack::chart::Column;
use crate::blackjack::rules::Decks;
use crate::blackjack::{Action, Counts, Rules, Turn, counts};
use crate::setting::Choice;
use crate::testing::rules;

fn shoe_game() -> Rules {
    rules(r#"hole_card: "peek", double: "any", surrender: "late""#)
}

/// Every Hi-Lo index for a six-deck game with surrender, computed once for all the tests.
pub fn hi_lo_indices() -> Vec<Index> {
    static RANKED: LazyLock<Vec<RankedIndex>> =
        LazyLock::new(|| derive(&shoe_game(), &Counter::default(), &Ramp::default(), |_| ()).unwrap());
    RANKED.iter().map(|ranked| ranked.index).collect()
}

fn play(hand: &str, up: &str, true_count: i32) -> Action {
    let (rules, turn, up) = (shoe_game(), Turn::unsplit(counts(hand)), up.parse().unwrap());
    Leanings::new(&hi_lo_indices(), &rules, turn, up, true_count).play(
        &Column::basic(&rules, up).unwrap(),
        &rules,
        turn,
    )
}

#[test]
fn surrender_comes_before_the_index_for_standing() {
    assert_eq!(
        [play("T6", "T", 5), play("T24", "T", 5), play("T24", "T", -2)],
        [Action::Surrender, Action::Stand, Action::Hit]
    );
}

#[test]
fn indices_change_doubles_and_splits_only_where_they_are_allowed() {
    assert_eq!(
        [play("54", "2", 2), play("54", "2", -1), play("234", "2", 2)],
        [Action::Double, Action::Hit, Action::Hit]
    );
    assert_eq!(
        [play("TT", "6", 6), play("TT", "6", 0), play("55", "T", 6)],
        [Action::Split, Action::Stand, Action::Double]
    );
    assert_eq!(play("88", "9", 0), Action::Split);
}

#[test]
fn insurance_is_the_most_valuable_index() {
    assert_eq!((hi_lo_indices()[0].subject, hi_lo_indices()[0].count), (Subject::Insurance, 3));
}

#[test]
fn every_system_starts_at_a_true_count_of_zero_and_stays_finite_to_the_last_card() {
    for ((.., system), estimate) in
        SYSTEMS.iter().flat_map(|system| DeckEstimate::all().map(move |estimate| (system, estimate)))
    {
        let counter = Counter { system: system.clone(), estimate, rounding: Rounding::Floor };
        for decks in Decks::all() {
            assert_eq!(
                (counter.running(Counts::decks(decks)), counter.true_count(Counts::decks(decks))),
                (counter.start(decks), 0)
            );
        }
        assert!([counts(""), counts("T")].iter().all(|&unseen| counter.true_count(unseen).abs() <= 3 * 52 + 4));
    }
    assert_eq!(
        Counter { system: System::named("KO").unwrap(), ..Counter::default() }.start(Decks::clamped(6)).to_string(),
        "-20"
    );
}

#[test]
fn the_true_count_follows_the_estimate_and_the_rounding() {
    // A running count of -7, with 97 cards left.
    let unseen = rules("decks: 2").full_shoe() - counts("TTTTTTT");
    let count = |estimate, rounding| Counter { estimate, rounding, ..Counter::default() }.true_count(unseen);
    assert_eq!(Rounding::all().map(|rounding| count(DeckEstimate::Half, rounding)).collect::<Vec<_>>(), [-4, -3, -3]);
    assert_eq!(count(DeckEstimate::Quarter, Rounding::Truncate), -4);
    assert_eq!(count(DeckEstimate::Exact, Rounding::Round), -4);
}

#[test]
fn a_wrong_system_or_index_is_refused_by_name() {
    let system =
        |tags: &str| ron::from_str::<System>(&format!(r#"(name: "x", tags: ({tags}, 0, 0, 0, 0, 0, 0, 0, 0, 0))"#));
    assert_eq!(system("-1.5").unwrap().imbalance(), -6);
    assert!(["0.3", "NaN", "11", "0"].iter().all(|tag| system(tag).unwrap_err().to_string().contains("tag")));
    let index = |hand: &str, high: &str| {
        ron::from_str::<Index>(&format!(
            r#"(hand: "{hand}", up: "10", index: -1, at_or_above: "{high}", below: "hit")"#
        ))
    };
    assert_eq!(index("Hard 16", "stand").unwrap().subject.to_string(), "hard 16 v 10");
    assert!(
        [("hard22", "stand"), ("hard16", "split"), ("hard16", "hit"), ("insurance", "insure")]
            .iter()
            .all(|(hand, high)| index(hand, high).is_err())
    );
}
