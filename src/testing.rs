//! Helpers for the tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::blackjack::Rules;
use crate::blackjack::rules::options::Penetration;
use crate::setting::Choice;
use crate::training::{Activity, Circumstances};

/// The same cases on every run. `UPCARD_FUZZ=N` runs N times as many, from a fresh seed.
pub fn seeded(cases: u32) -> ProptestConfig {
    let factor: Option<u32> = std::env::var("UPCARD_FUZZ")
        .ok()
        .and_then(|factor| factor.parse().ok());
    let rng_seed = if factor.is_some() {
        RngSeed::Random
    } else {
        RngSeed::Fixed(2018)
    };
    ProptestConfig {
        cases: cases * factor.unwrap_or(1),
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_of<T: Choice + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<T>>())
}

prop_compose! {
    pub fn any_rules()(
        (decks, hole_card, soft17, double, max_hands) in (any_of(), any_of(), any_of(), any_of(), any_of()),
        (surrender, payout, shuffle, burn, charlie) in (any_of(), any_of(), any_of(), any_of(), any_of()),
        (das, resplit_aces, hit_split_aces) in any::<(bool, bool, bool)>(),
        share in select(vec![0.3, 0.75, 1.0]),
    ) -> Rules {
        let penetration = Penetration::try_from(share).unwrap();
        Rules { decks, hole_card, soft17, double, das, max_hands, resplit_aces, hit_split_aces, charlie, surrender, payout,
            shuffle, penetration, burn }
    }
}

/// The default rules with some changed, written as in a rules file: `decks: 1, soft17: "hit"`.
pub fn rules(changes: &str) -> Rules {
    let mut fields = serde_json::to_value(Rules::default()).unwrap();
    for (key, value) in changes
        .split_terminator(", ")
        .map(|change| change.split_once(": ").unwrap())
    {
        fields[key] = value.parse().unwrap();
    }
    serde_json::from_str(&fields.to_string()).unwrap()
}

/// The circumstances of an answer in play, with no help and no time.
pub fn unaided() -> Circumstances {
    Circumstances {
        at: jiff::Timestamp::UNIX_EPOCH,
        aided: false,
        took: None,
        activity: Activity::Play,
    }
}

#[track_caller]
pub fn assert_near(got: f64, wanted: f64, tolerance: f64) {
    assert!(
        (got - wanted).abs() <= tolerance,
        "got {got}, wanted {wanted} within {tolerance}"
    );
}

/// Some text after a few cuts, repeats and insertions, as a careless editor might leave it.
pub fn mangled(
    originals: Vec<String>,
    insertions: &'static [&'static str],
) -> impl Strategy<Value = String> {
    let edit = (
        any::<prop::sample::Index>(),
        0..12_usize,
        select(insertions),
        any::<bool>(),
    );
    (select(originals), prop::collection::vec(edit, 1..5)).prop_map(|(original, edits)| {
        let mut text: Vec<char> = original.chars().collect();
        for (place, length, insertion, repeats) in edits {
            let start = place.index(text.len() + 1);
            let span = start..(start + length * length / 8).min(text.len());
            let replacement: Vec<char> = if repeats {
                text[span.clone()].repeat(2)
            } else {
                insertion.chars().collect()
            };
            text.splice(span, replacement);
        }
        text.into_iter().collect()
    })
}
