use super::*;
use crate::blackjack::counting::System;
use crate::blackjack::{Decks, SuitedCounts, Total};
use crate::cards::{Card, cards};
use crate::testing::assert_near;

fn pays(bet: SideBet, text: &str) -> i32 {
    let dealt = cards(text);
    PayTables::default()
        .get(bet)
        .pays(Opening::new(dealt[0], dealt[1], dealt[2]))
}

#[test]
fn six_decks_have_the_published_house_edges() {
    let shoe = SuitedCounts::decks(Decks::clamped(6));
    let edges = [0.0611, 0.0462, 0.2471, 0.0266, 0.0406];
    for (table, edge) in PayTables::default().all().iter().zip(edges) {
        assert_near(table.ev(&shoe).unwrap(), -edge, 5e-5);
    }
}

#[test]
fn the_value_is_the_average_over_every_deal_of_four_cards() {
    let shoe = cards("Qh Qh Qh Qd Ts As Ah 2h 3h 6c 7c 7c 7c 7d 8c 9s Kh");
    for table in PayTables::default().all() {
        let mut won = 0;
        let mut deals = 0;
        for number in 0..shoe.len().pow(4) {
            let places = [0, 1, 2, 3].map(|digit| number / shoe.len().pow(digit) % shoe.len());
            if (1..4).any(|index| places[..index].contains(&places[index])) {
                continue;
            }
            let [first, second, up, hole]: [Card; 4] = places.map(|place| shoe[place]);
            let dealer_has_blackjack = Total::from_iter([up, hole]).best() == 21;
            won += table.pays(Opening {
                first,
                second,
                up,
                dealer_has_blackjack,
            });
            deals += 1;
        }
        let unseen = shoe.iter().copied().collect();
        assert_near(
            table.ev(&unseen).unwrap(),
            f64::from(won) / f64::from(deals),
            1e-12,
        );
    }
}

#[test]
fn a_deal_is_paid_by_its_best_line() {
    assert_eq!(pays(SideBet::PerfectPairs, "8h 8d 2c"), 12);
    assert_eq!(pays(SideBet::PerfectPairs, "Kh Qh 2c"), -1);
    assert_eq!(pays(SideBet::TwentyOnePlusThree, "Ah 2h 3h"), 40);
    assert_eq!(pays(SideBet::TwentyOnePlusThree, "Ah Kd 2h"), -1);
    assert_eq!(pays(SideBet::LuckyLadies, "As 9s 2h"), 9);
    assert_eq!(pays(SideBet::LuckyLucky, "As Ad 9h"), 3);
    assert_eq!(pays(SideBet::MatchTheDealer, "5s 5d 5d"), 15);
}

#[test]
fn a_file_changes_only_the_bets_that_it_names() {
    let own: PayTables =
        ron::from_str(r#"{"21+3": {"flush": 9, "straight": 9, "three of a kind": 9}}"#).unwrap();
    let shoe = SuitedCounts::decks(Decks::clamped(6));
    assert_near(
        own.get(SideBet::TwentyOnePlusThree).ev(&shoe).unwrap(),
        -0.0324,
        5e-5,
    );
    assert_eq!(
        own.get(SideBet::LuckyLucky),
        PayTables::default().get(SideBet::LuckyLucky)
    );
    assert_eq!(ron::from_str(&ron::to_string(&own).unwrap()), Ok(own));

    let error = ron::from_str::<PayTables>(r#"{"21+3": {"pair": 1}}"#).unwrap_err();
    assert!(error.to_string().contains("straight flush"), "{error}");
}

#[test]
fn no_count_makes_a_suited_pair_possible_in_one_deck() {
    let own: PayTables = ron::from_str(r#"{"perfect-pairs": {"same suit": 60000}}"#).unwrap();
    let table = own.get(SideBet::PerfectPairs);
    assert_eq!(
        table.turning_count(&System::default(), Decks::clamped(1)),
        None
    );
}

#[test]
fn lucky_ladies_turns_good_at_a_high_count_and_never_lower() {
    let ladies = PayTables::default().get(SideBet::LuckyLadies);
    let count = ladies
        .turning_count(&System::default(), Decks::clamped(6))
        .unwrap();
    assert!((6..=8).contains(&count), "{count}");
}
