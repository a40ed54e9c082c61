mod plain;
mod thesis;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::blackjack::chart::Chart;
use crate::blackjack::rules::{HoleCard, MaxHands};
use crate::blackjack::{
    Action, CardCounts, HandInPlay, PlayerFinish, Position, Rules, Value, counts,
};
use crate::testing::{any_rules, assert_near, rules, seeded};
use plain::Plain;

fn any_value() -> impl Strategy<Value = Value> {
    select(Value::ALL.to_vec())
}

/// Up to `max_count` of each low card, some missing, and enough nines and tens that four hands
/// cannot use them up.
fn small_shoe(max_count: u16) -> impl Strategy<Value = CardCounts> {
    (prop::array::uniform8(0..=max_count), 0..=16_u16).prop_map(|(low, tens)| {
        CardCounts::from_fn(|card| match card.points() {
            10 => tens,
            9 => 19 - tens,
            _ => low[card.index()],
        })
    })
}

fn pair_of(card: Value) -> HandInPlay {
    HandInPlay::unsplit(CardCounts::from(card) + card)
}

/// Such splits have a test of their own, on real shoes.
fn has_inexact_splits(rules: &Rules) -> bool {
    rules.blackjack_takes_busted_bets_plus_one()
}

/// Checks the advice at `position` against the plain recursion.
fn assert_agrees(position: &Position) {
    let advice = advise(position).unwrap();
    let expected =
        Plain::new(position.rules, position.up).values(position.hand.cards, position.unseen);
    assert_eq!(advice.options.len(), expected.len());
    for (option, (action, value)) in advice.options.iter().zip(expected) {
        assert_eq!(option.action, action);
        if action == Action::Split && has_inexact_splits(&position.rules) {
            continue;
        }
        assert_near(option.ev, value, 1e-11);
        let lead = option.chances.win - option.chances.loss;
        let costs_one_bet = matches!(action, Action::Stand | Action::Hit);
        if costs_one_bet {
            assert_near(lead, value, 1e-11);
        } else if action == Action::Double
            && (position.is_after_peek() || position.rules.hole_card == HoleCard::None)
        {
            assert_near(2.0 * lead, value, 1e-11);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: u32::MAX, ..seeded(150) })]

    #[test]
    fn any_hand_agrees_with_the_plain_recursion(
        rules in any_rules(),
        unseen in small_shoe(4),
        up in any_value(),
        cards in prop::collection::vec(any_value(), 2..5),
    ) {
        let hand = HandInPlay::unsplit(cards.into_iter().collect());
        let is_bust = hand.cards.total().is_bust();
        prop_assume!(!is_bust && !hand.is_blackjack() && hand.cards.pair().is_none());
        assert_agrees(&Position { rules, hand, up, unseen });
    }

    #[test]
    fn any_split_agrees_with_playing_the_hands_in_turn(
        rules in any_rules(),
        unseen in small_shoe(1),
        up in any_value(),
        card in any_value(),
        extra_pair_cards in 0..4_usize,
    ) {
        let unseen = unseen + CardCounts::from_iter(vec![card; extra_pair_cards]);
        let position = Position { rules, hand: pair_of(card), up, unseen };
        assert_agrees(&position);

        let mut plain = Plain::new(rules, up);
        let mut expected = plain.optimal_split(card, unseen);
        if plain.is_before_peek(2) {
            expected = plain.before_peek(expected, unseen);
        }
        match optimal_split(&position).unwrap() {
            Some(value) => assert_near(value, expected, 1e-11),
            None => prop_assert_eq!(rules.max_hands.get(), 1),
        }
    }

    /// Such shoes are mostly refused, and must never give a wild number.
    #[test]
    fn a_nearly_empty_shoe_is_valued_or_refused(
        rules in any_rules(),
        cards in prop::collection::vec(any_value(), 0..14),
        up in any_value(),
        pair_card in any_value(),
    ) {
        let shoe: CardCounts = cards.into_iter().collect();
        let position = Position { rules, hand: pair_of(pair_card), up, unseen: shoe };

        let mut evs = Vec::new();
        if let Ok(advice) = advise(&position) {
            evs.extend(advice.options.iter().map(|option| option.ev));
        }
        if let Ok(ev) = edge(&rules, shoe) {
            evs.push(ev);
        }
        if let Ok(Some(ev)) = optimal_split(&position) {
            evs.push(ev);
        }
        if let Ok(chart) = Chart::solve(&rules, shoe) {
            evs.push(chart.ev);
        }

        for ev in evs {
            prop_assert!((-8.0..=8.0).contains(&ev), "{ev}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_edge_agrees_with_the_plain_recursion(
        rules in any_rules(),
        shoe in small_shoe(1),
        pair_card in any_value(),
    ) {
        let max_hands = if has_inexact_splits(&rules) { MaxHands::clamped(1) } else { rules.max_hands };
        let rules = Rules { max_hands, ..rules };
        let shoe = shoe + counts("TT9") + pair_card + pair_card;
        assert_near(edge(&rules, shoe).unwrap(), Plain::edge(rules, shoe), 1e-11);
    }
}

fn advice(rules: Rules, hand: &str, up: &str) -> Advice {
    advise(&Position::dealt(rules, rules.full_shoe(), counts(hand), up.parse().unwrap()).unwrap())
        .unwrap()
}

#[test]
fn a_split_under_bb_plus_one_is_close_to_playing_the_hands_in_turn() {
    for (changes, pair, tolerance) in [
        ("decks: 1, max_hands: 2", "88", 1e-3),
        ("decks: 6, max_hands: 2", "88", 2e-4),
        ("decks: 6, max_hands: 3", "99", 2e-4),
        ("decks: 1, resplit_aces: true", "AA", 1e-11),
    ] {
        let rules = rules(&format!(r#"hole_card: "bb+1", {changes}"#));
        for up in ["T", "A"] {
            let split = advice(rules, pair, up).option(Action::Split).unwrap().ev;
            let up = up.parse().unwrap();
            let unseen = rules.full_shoe() - counts(pair) - up;
            let values = Plain::new(rules, up).values(counts(pair), unseen);
            assert_near(split, values.last().unwrap().1, tolerance);
        }
    }
}

#[test]
fn under_bb_plus_one_a_split_hand_is_bolder_once_the_others_have_bust() {
    let rules = rules(r#"hole_card: "bb+1""#);
    let unseen = rules.full_shoe() - counts("88A8");
    let hit_ev = |waiting_after_busts| {
        let hand = HandInPlay {
            split_from: "8".parse().ok(),
            hands_in_play: 4,
            waiting_after_busts,
            ..HandInPlay::unsplit(counts("88"))
        };
        let advice = advise(&Position {
            rules,
            hand,
            up: Value::ACE,
            unseen,
        })
        .unwrap();
        (advice.option(Action::Hit).unwrap().ev, advice.best().action)
    };
    let mut plain = Plain::new(rules, Value::ACE);

    let (beside_a_standing_hand, play) = hit_ev(None);
    assert_near(
        beside_a_standing_hand,
        plain.hit(counts("88"), unseen, true),
        1e-11,
    );
    assert_eq!(play, Action::Stand);

    let (as_last_hand, play) = hit_ev(Some(0));
    assert_near(as_last_hand, plain.hit(counts("88"), unseen, false), 1e-11);
    assert_eq!(play, Action::Hit);

    let (with_one_waiting, _) = hit_ev(Some(1));
    assert!(as_last_hand < with_one_waiting && with_one_waiting < beside_a_standing_hand);
}

#[test]
fn early_surrender_is_judged_before_the_peek() {
    let late = advice(rules(r#"hole_card: "peek", surrender: "late""#), "T4", "A");
    let early = advice(rules(r#"hole_card: "peek", surrender: "early""#), "T4", "A");
    assert_near(late.option(Action::Hit).unwrap().ev, -0.44, 0.005);
    assert_near(early.option(Action::Hit).unwrap().ev, -0.61, 0.005);
    assert_eq!(
        (late.best().action, early.best().action),
        (Action::Hit, Action::Surrender)
    );
}

#[test]
fn a_blackjack_is_paid_in_full_once_the_peek_has_found_none() {
    // Of the 309 cards left in six decks, 95 make a blackjack with an ace, and 23 with a ten.
    for (up, partners) in [("A", 95.0), ("T", 23.0), ("6", 0.0)] {
        let value = |changes| advice(rules(changes), "AT", up).best().ev;
        assert_near(value(r#"decks: 6, hole_card: "peek""#), 1.5, 1e-12);
        assert_near(value("decks: 6"), 1.5 * (1.0 - partners / 309.0), 1e-12);
    }
}

#[test]
fn a_thin_shoe_is_refused_only_when_play_can_exhaust_it() {
    let on = |hand: &str, unseen: &str| {
        advise(&Position {
            rules: Rules::default(),
            hand: HandInPlay::unsplit(counts(hand)),
            up: Value::TEN,
            unseen: counts(unseen),
        })
    };
    assert_eq!(on("T6", "222").unwrap_err(), UnplayableError::Exhausted);
    assert_eq!(on("T6", "").unwrap_err(), UnplayableError::Exhausted);
    assert_eq!(on("TT", "").unwrap_err(), UnplayableError::Exhausted);
    assert_eq!(
        on("77", "777").unwrap_err(),
        UnplayableError::Exhausted,
        "resplitting leaves the dealer no card"
    );
    assert_near(on("T9", "78").unwrap().best().ev, 1.0, 1e-12);
    assert_near(on("T65", "9").unwrap().best().ev, 1.0, 1e-12);
}

#[test]
fn a_peek_that_must_find_blackjack_leaves_nothing_to_advise() {
    let position = Position {
        rules: rules(r#"hole_card: "peek""#),
        hand: HandInPlay::unsplit(counts("T6")),
        up: Value::ACE,
        unseen: counts("TTTT"),
    };
    assert_eq!(
        advise(&position).unwrap_err(),
        UnplayableError::CertainBlackjack
    );
}

#[test]
fn a_tie_goes_to_stand() {
    // Every line loses: the dealer makes 20, and a hit busts.
    let position = Position {
        rules: Rules::default(),
        hand: HandInPlay::unsplit(counts("T6")),
        up: Value::TEN,
        unseen: counts("TTTT"),
    };
    assert_eq!(advise(&position).unwrap().best().action, Action::Stand);
}

#[test]
fn a_short_bankroll_limits_what_follows_a_split() {
    let value = |rules: Rules, spare_bets| {
        let hand = HandInPlay {
            spare_bets,
            ..HandInPlay::unsplit(counts("22"))
        };
        let position = Position {
            rules,
            hand,
            up: "6".parse().unwrap(),
            unseen: rules.full_shoe() - counts("226"),
        };
        advise(&position)
            .unwrap()
            .option(Action::Split)
            .map(|split| split.ev)
    };
    assert_eq!(value(Rules::default(), 0), None);
    assert_eq!(
        value(Rules::default(), 1),
        value(rules("das: false, max_hands: 2"), 9)
    );
}

#[test]
fn a_rule_change_is_the_difference_between_two_edges() {
    let changes = rule_changes(&rules(r#"hole_card: "peek", double: "any""#)).unwrap();
    let gain = |description: &str| {
        changes
            .iter()
            .find(|change| change.description == description)
            .unwrap()
            .gain
    };
    // From Eric Farmer's analyser.
    assert_near(
        gain("Dealer hits on soft 17"),
        -0.006_153_891_229_25 + 0.004_028_643_427_67,
        1e-11,
    );
    assert_near(
        gain("Late surrender"),
        -0.003_302_621_439_89 + 0.004_028_643_427_67,
        1e-11,
    );
}

#[test]
fn the_value_of_standing_is_what_the_rules_pay() {
    let rules = Rules::default();
    for up in Value::ALL {
        let odds = DealerOdds::before_peek(&rules, up, rules.full_shoe() - up).unwrap();
        for hand in (4..=21)
            .map(PlayerFinish::Stood)
            .chain([PlayerFinish::Charlie])
        {
            let paid = |(dealer, chance)| chance * f64::from(rules.pays(hand, dealer)) / 10.0;
            assert_near(odds.stand_ev(hand), odds.finishes().map(paid).sum(), 1e-12);
        }
    }
}
