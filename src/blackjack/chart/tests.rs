use proptest::prelude::*;

use super::*;
use crate::blackjack::exact::edge;
use crate::blackjack::{Action, HandInPlay, counts};
use crate::testing::{any_rules, rules, seeded};

fn play(rules: &str, hand: HandInPlay, up: &str) -> Action {
    Column::basic(&crate::testing::rules(rules), up.parse().unwrap())
        .unwrap()
        .play(hand)
}

#[test]
fn eleven_against_an_ace_doubles_only_when_the_dealer_hits_soft_17() {
    let eleven = HandInPlay::unsplit(counts("74"));
    assert_eq!(play(r#"hole_card: "peek""#, eleven, "A"), Action::Hit);
    assert_eq!(
        play(r#"hole_card: "peek", soft17: "hit""#, eleven, "A"),
        Action::Double
    );
}

#[test]
fn a_pair_that_cannot_be_split_is_played_by_its_total() {
    let eights = HandInPlay::unsplit(counts("88"));
    assert_eq!(play("", eights, "6"), Action::Split);
    assert_eq!(
        play(
            "",
            HandInPlay {
                spare_bets: 0,
                ..eights
            },
            "6"
        ),
        Action::Stand
    );
    assert_eq!(play("max_hands: 1", eights, "7"), Action::Hit);
    assert_eq!(
        play("max_hands: 1", HandInPlay::unsplit(counts("AA")), "4"),
        Action::Hit
    );
}

#[test]
fn a_move_that_is_not_allowed_falls_back_on_the_next() {
    let rules = r#"hole_card: "peek", soft17: "hit", double: "any", surrender: "late""#;
    assert_eq!(
        ["A7", "A25"].map(|hand| play(rules, HandInPlay::unsplit(counts(hand)), "4")),
        [Action::Double, Action::Stand]
    );
    let eights = HandInPlay::unsplit(counts("88"));
    let resplit = HandInPlay {
        split_from: eights.cards.pair(),
        hands_in_play: 2,
        ..eights
    };
    assert_eq!(
        [eights, resplit].map(|hand| play(rules, hand, "A")),
        [Action::Surrender, Action::Split]
    );
}

#[test]
fn a_shoe_without_a_rank_has_no_cells_that_need_it() {
    let rules = rules("decks: 1");
    let chart = Chart::solve(&rules, rules.full_shoe() - counts("AAAA")).unwrap();
    assert_eq!(chart.cell(Row::Soft(18), Value::TEN), None);
    assert_eq!(chart.cell(Row::Hard(16), Value::ACE), None);
    assert_eq!(
        chart.cell(Row::Hard(20), Value::TEN).map(Cell::play),
        Some(Action::Stand)
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_full_shoes_chart_is_whole_and_nearly_perfect(rules in any_rules()) {
        let chart = Chart::solve(&rules, rules.full_shoe()).unwrap();
        for row in Row::all() {
            prop_assert!(Value::ALL.iter().all(|&up| chart.cell(row, up).is_some()));
        }

        let given_up = edge(&rules, rules.full_shoe()).unwrap() - chart.ev;
        // A Charlie makes the number of cards matter in every cell.
        let limit = if rules.charlie.cards() <= 7 { 0.001 } else { 0.0006 };
        prop_assert!((0.0..limit).contains(&given_up), "{given_up}");
    }
}
