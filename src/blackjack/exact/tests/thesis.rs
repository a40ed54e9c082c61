//! The figures of Peytaví Machado (2018), all for one deck, S17 and no hole card.

use crate::blackjack::exact::{DealerOdds, DealerTable, advise};
use crate::blackjack::{Action, CardCounts, HandInPlay, Position, Value, counts};
use crate::testing::{assert_near, rules};

fn deck() -> CardCounts {
    rules("decks: 1").full_shoe()
}

#[test]
fn the_dealer_busts_as_often_as_printed() {
    let bust = |up, unseen| {
        DealerOdds::at_play(&rules(""), up, unseen)
            .unwrap()
            .bust_chance()
    };
    let printed = [
        0.1180, 0.3523, 0.3743, 0.3932, 0.4172, 0.4217, 0.2645, 0.2458, 0.2312, 0.2141,
    ];
    for (up, printed) in Value::ALL.into_iter().zip(printed) {
        assert_near(bust(up, deck()), printed, 1e-4);
    }
    assert_near(bust(Value::ACE, deck() - Value::ACE), 0.1165, 1e-4);
}

#[test]
fn so_does_a_dealer_with_any_first_card() {
    let bust = |gone: &str| {
        DealerTable::new(&rules(""), deck() - counts(gone))
            .unwrap()
            .overall
            .bust_chance()
    };
    assert_near(bust(""), 0.2836, 1e-4);
    assert_near(bust("99TTTTTTTT"), 0.2451, 1e-4);
    // The thesis prints 0.2596, which this shoe does not give.
    assert_near(bust("33445566"), 0.2635, 1e-4);
}

#[test]
fn sixteen_against_a_ten_turns_on_single_cards() {
    let advice = |gone: &str| {
        advise(&Position {
            rules: rules(""),
            hand: HandInPlay::unsplit(counts("T6")),
            up: Value::TEN,
            unseen: deck() - counts(gone),
        })
        .unwrap()
    };
    assert_near(
        advice("").option(Action::Stand).unwrap().ev,
        -0.571_880,
        1e-6,
    );
    assert_near(advice("").option(Action::Hit).unwrap().ev, -0.575_996, 1e-6);
    let best = ["", "AAAA", "T5", "T", "9"].map(|gone| advice(gone).best().action);
    assert_eq!(
        best,
        [
            Action::Stand,
            Action::Stand,
            Action::Stand,
            Action::Hit,
            Action::Hit
        ]
    );
}
