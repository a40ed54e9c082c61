use std::sync::LazyLock;

use super::*;
use crate::blackjack::chart::Column;
use crate::blackjack::{Action, Decks, HandInPlay, Rules, SuitedCounts, counts};
use crate::setting::Choice;
use crate::testing::rules;

fn shoe_game() -> Rules {
    rules(r#"hole_card: "peek", double: "any", surrender: "late""#)
}

/// Every Hi-Lo index for a six-deck game with surrender, computed once for all the tests.
pub fn hi_lo_indices() -> Vec<Index> {
    static RANKED: LazyLock<Vec<RankedIndex>> = LazyLock::new(|| {
        derive_indices(&shoe_game(), &Counter::default(), &Ramp::default(), |_| ()).unwrap()
    });
    RANKED.iter().map(|ranked| ranked.index).collect()
}

fn play(hand: &str, up: &str, true_count: i32) -> Action {
    let rules = shoe_game();
    let hand = HandInPlay::unsplit(counts(hand));
    let up = up.parse().unwrap();

    let chart = Column::basic(&rules, up).unwrap();
    let index_plays = IndexPlays::new(&hi_lo_indices(), &rules, hand, up, true_count);
    index_plays.play(&chart, &rules, hand)
}

#[test]
fn surrender_comes_before_the_index_for_standing() {
    assert_eq!(
        [
            play("T6", "T", 5),
            play("T24", "T", 5),
            play("T24", "T", -2)
        ],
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
    let best = hi_lo_indices()[0];
    assert_eq!(best.subject, ChartEntry::Insurance);
    assert_eq!(best.count, 3);
}

#[test]
fn every_system_starts_at_a_true_count_of_zero_and_stays_finite_to_the_last_card() {
    for system in SYSTEMS.iter().map(|built_in| &built_in.system) {
        for estimate in DeckEstimate::all() {
            let counter = Counter {
                system: system.clone(),
                estimate,
                ..Counter::default()
            };
            for decks in Decks::all() {
                let full_shoe = &SuitedCounts::decks(decks);
                assert_eq!(
                    counter.running_count(full_shoe),
                    counter.initial_running_count(decks)
                );
                assert_eq!(counter.playing_count(full_shoe), 0);
            }
            for unseen in [counts(""), counts("T")] {
                assert!(counter.playing_count(&unseen.into()).abs() <= 3 * 52 + 4);
            }
        }
    }

    let ko = Counter {
        system: System::named("KO").unwrap(),
        ..Counter::default()
    };
    assert_eq!(
        ko.initial_running_count(Decks::clamped(6)).to_string(),
        "-20"
    );
}

#[test]
fn the_true_count_follows_the_estimate_and_the_rounding() {
    // A running count of -7, with 97 cards left.
    let unseen = rules("decks: 2").full_shoe() - counts("TTTTTTT");
    let count = |estimate, rounding| {
        Counter {
            estimate,
            rounding,
            ..Counter::default()
        }
        .playing_count(&unseen.into())
    };
    assert_eq!(
        Rounding::all()
            .map(|rounding| count(DeckEstimate::Half, rounding))
            .collect::<Vec<_>>(),
        [-4, -3, -3]
    );
    assert_eq!(count(DeckEstimate::Quarter, Rounding::Truncate), -4);
    assert_eq!(count(DeckEstimate::Exact, Rounding::Round), -4);
}

#[test]
fn a_wrong_system_or_index_is_refused_by_name() {
    let system = |tags: &str| {
        ron::from_str::<System>(&format!(
            r#"(name: "x", tags: ({tags}, 0, 0, 0, 0, 0, 0, 0, 0, 0))"#
        ))
    };
    assert_eq!(system("-1.5").unwrap().imbalance(), -6);
    assert!(
        ["0.3", "NaN", "11", "0"]
            .iter()
            .all(|tag| system(tag).unwrap_err().to_string().contains("tag"))
    );
    let index = |hand: &str, high: &str| {
        ron::from_str::<Index>(&format!(
            r#"(hand: "{hand}", up: "10", index: -1, at_or_above: "{high}", below: "hit")"#
        ))
    };
    assert_eq!(
        index("Hard 16", "stand").unwrap().subject.to_string(),
        "hard 16 v 10"
    );
    assert!(
        [
            ("hard22", "stand"),
            ("hard16", "split"),
            ("hard16", "hit"),
            ("insurance", "insure")
        ]
        .iter()
        .all(|(hand, high)| index(hand, high).is_err())
    );
}

#[test]
fn a_ramp_may_start_anywhere_sit_out_and_play_two_boxes() {
    let ramp: Ramp = "-2:0, 1.5, 4x2".parse().unwrap();
    assert_eq!(
        [-9, -1, 0, 9].map(|count| ramp.bet(count).total()),
        [0.0, 1.5, 8.0, 8.0]
    );
    assert_eq!(ramp.to_string(), "-2:0,1.5,4x2");
    assert_eq!(
        [-3, 0, 1, 7].map(|count| Ramp::default().bet(count).total()),
        [1.0, 1.0, 2.0, 12.0]
    );
    assert!(
        ["0,0", "1.3", "4x3", "1x0", "-1", "101", "x:1", ""]
            .iter()
            .all(|text| text.parse::<Ramp>().is_err())
    );
}

#[test]
fn by_the_running_count_ko_insures_near_its_pivot() {
    let counter = Counter {
        system: System::named("ko").unwrap(),
        by: CountBy::Running,
        ..Counter::default()
    };
    assert_eq!(
        counter.playing_count(&(shoe_game().full_shoe() - counts("2345T")).into()),
        -17
    );
    let ranked = derive_indices(&shoe_game(), &counter, &Ramp::default(), |_| ()).unwrap();
    let insurance = ranked
        .iter()
        .find(|ranked| ranked.index.subject == ChartEntry::Insurance)
        .unwrap();
    // Vancura and Fuchs (1998) insure from +3.
    assert!((2..=4).contains(&insurance.index.count), "{insurance:?}");
}

#[test]
fn a_fair_estimate_is_within_half_a_deck_in_a_shoe_and_a_quarter_in_a_pitch_game() {
    // Each shoe has a running count of +12, with a deck and a half left.
    let fair_counts = |decks: u8| {
        let unseen = counts(&("23456".repeat(4) + &"TTTA".repeat(8) + &"789".repeat(8) + "77"));
        CountEstimate::for_play(
            &Counter::default(),
            Decks::clamped(decks),
            &unseen.into(),
            unseen.len(),
        )
        .unwrap()
        .fair_counts()
    };
    assert_eq!(fair_counts(6), 6..=12);
    assert_eq!(fair_counts(2), 6..=9);
}

#[test]
fn a_ramp_converted_to_ko_first_rises_at_its_key_count() {
    let counter = Counter {
        system: System::named("ko").unwrap(),
        by: CountBy::Running,
        ..Counter::default()
    };
    for (decks, key_count) in [(2, 2), (6, -4)] {
        let decks = Decks::clamped(decks);
        let ramp = CountScale {
            counter: counter.clone(),
            decks,
        }
        .convert_ramp(&Ramp::default(), &CountScale::hi_lo(decks));
        assert_eq!(ramp.bet(key_count - 1).total(), 1.0);
        assert_eq!(ramp.bet(key_count).total(), 2.0);
        assert_eq!(ramp.max_per_box(), 12.0);
    }
}

#[test]
fn a_converted_ramp_rises_where_the_exact_edge_turns_in_every_system() {
    let rules = shoe_game();
    let shoe = rules.full_shoe();
    for system in SYSTEMS.iter().map(|built_in| &built_in.system) {
        for by in CountBy::all() {
            let counter = Counter {
                system: system.clone(),
                by,
                ..Counter::default()
            };
            let scale = CountScale {
                counter: counter.clone(),
                decks: rules.decks,
            };
            let ramp = scale.convert_ramp(&Ramp::default(), &CountScale::hi_lo(rules.decks));
            let first_raise = ramp.counts().start() + 1;
            let edge = crate::blackjack::exact::edge(
                &rules,
                counter.shoe_at(first_raise, shoe, shoe.len() / 2),
            )
            .unwrap();
            assert!(
                (0.0..0.008).contains(&edge),
                "{} by the {}: {edge}",
                system.name(),
                by.name()
            );
        }
    }
}

fn unseen_after(decks: u8, seen: &str) -> SuitedCounts {
    let full_shoe = SuitedCounts::decks(Decks::clamped(decks));
    let seen = crate::cards::cards(seen).into_iter();
    seen.fold(full_shoe, |shoe, card| shoe.without(card).unwrap())
}

#[test]
fn red_7_counts_only_the_red_sevens_from_the_start_that_is_chosen() {
    let mut counter = Counter {
        system: System::named("red-7").unwrap(),
        by: CountBy::Running,
        ..Counter::default()
    };
    let unseen = unseen_after(6, "7h 7d 7s 2c Kh");
    assert_eq!(counter.playing_count(&unseen), -10);

    counter.start_at(0, Decks::clamped(6)).unwrap();
    assert_eq!(counter.playing_count(&unseen), 2);
    assert!(counter.start_at(100, Decks::clamped(6)).is_err());
    assert!(counter.start_at(i32::MIN, Decks::clamped(6)).is_err());
}

#[test]
fn a_side_count_moves_the_bet_by_the_spare_aces_and_never_the_play() {
    // Half of two decks is gone, with no ace among them, so four aces are spare.
    let gone = "2c 2d 3c 3d Tc Td 4c 4d Jc Jd 5c 5d Qc Qd 6c 6d Kc 7c 7d Kd 8c 8d 8h 9c 9d 9h ";
    let unseen = unseen_after(2, &gone.repeat(2));
    for (name, points_per_ace) in [
        ("hi-opt-1", 1),
        ("hi-opt-2", 2),
        ("omega-2", 2),
        ("uston-apc", 3),
        ("hi-lo", 0),
    ] {
        let plain = Counter {
            system: System::named(name).unwrap(),
            ..Counter::default()
        };
        let with_aces = Counter {
            side_count: SideCount::Aces,
            ..plain.clone()
        };
        let gain = with_aces.betting_count(&unseen) - plain.betting_count(&unseen);
        assert_eq!(gain, 4 * points_per_ace, "{name}");
        assert_eq!(
            with_aces.playing_count(&unseen),
            plain.playing_count(&unseen)
        );
    }
}

#[test]
fn a_side_count_needs_an_estimate_of_the_decks_even_with_a_running_count() {
    let counter = Counter {
        system: System::named("hi-opt-2").unwrap(),
        by: CountBy::Running,
        side_count: SideCount::Aces,
        ..Counter::default()
    };
    let unseen = unseen_after(2, &"2c 2d 3c 3d Tc Td 8c 8d 8h 9c 9d 9h 9s ".repeat(2));
    let decks = Decks::clamped(2);

    let estimate = CountEstimate::for_bet(&counter, decks, &unseen, 78).unwrap();
    assert_eq!(estimate.to_string(), "0 and +4 for aces");
    assert_eq!(estimate.fair_counts(), 3..=4);
    assert_eq!(CountEstimate::for_play(&counter, decks, &unseen, 78), None);
}
