//! Helpers for the tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::blackjack::Rules;
use crate::blackjack::rules::Penetration;
use crate::setting::Choice;
use crate::training::{Activity, Circumstances};

/// The same cases on every run. `UPCARD_FUZZ=N` runs N times as many, from a fresh seed.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2018),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    if let Ok(factor) = std::env::var("UPCARD_FUZZ")
        && let Ok(factor) = factor.parse::<u32>()
    {
        config.cases *= factor;
        config.rng_seed = RngSeed::Random;
    }
    config
}

/// Generates any value of a setting.
pub fn any_of<T: Choice + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<T>>())
}

prop_compose! {
    pub fn any_rules()(
        (decks, hole_card, soft17, double, max_hands)
            in (any_of(), any_of(), any_of(), any_of(), any_of()),
        (surrender, payout, shuffle, burn, charlie)
            in (any_of(), any_of(), any_of(), any_of(), any_of()),
        (das, resplit_aces, hit_split_aces) in any::<(bool, bool, bool)>(),
        share in select(vec![0.3, 0.75, 1.0]),
    ) -> Rules {
        let penetration = Penetration::try_from(share).unwrap();
        Rules {
            decks, hole_card, soft17, double, das, max_hands, resplit_aces, hit_split_aces, charlie,
            surrender, payout, shuffle, penetration, burn,
        }
    }
}

/// The default rules with some changed, written as in a rules file: `decks: 1, soft17: "hit"`.
pub fn rules(changes: &str) -> Rules {
    let mut fields = serde_json::to_value(Rules::default()).unwrap();
    for change in changes.split_terminator(", ") {
        let (key, value) = change.split_once(": ").unwrap();
        fields[key] = value.parse().unwrap();
    }
    serde_json::from_str(&fields.to_string()).unwrap()
}

/// The circumstances of an answer in play, given without help and not timed.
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
        for (position, size, insertion, repeats) in edits {
            let start = position.index(text.len() + 1);
            // Squaring makes most edits short, and a few long.
            let length = size * size / 8;
            let span = start..(start + length).min(text.len());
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
