//! Stacked shoes deal the player, the dealer, the player, any hole card, and then the draws.

use proptest::prelude::*;

use super::*;
use crate::blackjack::exact::advise;
use crate::blackjack::side_bets::{PayTables, SideBet};
use crate::blackjack::{
    Action, Bet, BettingBox, Boxes, CardCounts, HandIndex, Limits, Money, Move, OtherSeats,
    Outcome, SeatNumber, Setup,
};
use crate::random::Seed;
use crate::setting::{Choice, Step};
use crate::testing::{any_of, any_rules, rules, seeded};

const PEEK: &str = r#"hole_card: "peek""#;

fn played(changes: &str, cards: &str, moves: &str) -> Table {
    let mut table = Table::stacked(rules(changes), cards);
    table.deal();
    for word in moves.split_whitespace() {
        assert!(table.make_move(word.parse().unwrap()), "{word} was refused");
    }
    table
}

fn net(table: &Table) -> Option<f64> {
    table.round()?.net().map(Money::as_chips)
}

fn own(table: &Table) -> &BettingBox {
    table.round().unwrap().felt().own_boxes().next().unwrap()
}

fn outcomes(table: &Table) -> Vec<Outcome> {
    own(table)
        .hands
        .iter()
        .map(|hand| hand.result.unwrap().0)
        .collect()
}

fn with_others(others: u8, mut table: Table) -> Table {
    table.change_setup(Setup {
        other_seats: OtherSeats::clamped(others),
        ..table.setup()
    });
    table
}

fn allows(table: &Table, action: Action) -> bool {
    table.allows(Move::Play(action))
}

#[test]
fn rounds_pay_what_the_rules_say() {
    let early = r#"surrender: "early""#;
    let late = r#"surrender: "late""#;
    let peek_early = &format!("{PEEK}, {early}");
    let cases = [
        ("", "A9K", "", 15.0),
        (r#"payout: "6:5""#, "A9K", "", 12.0),
        (r#"payout: "1:1""#, "A9K", "", 10.0),
        (r#"payout: "2:1""#, "A9K", "", 20.0),
        (r#"hole_card: "bb+1""#, "6T5 9 A", "double", -10.0),
        (
            r#"hole_card: "bb+1""#,
            "8T8 T 9 A",
            "split stand stand",
            -10.0,
        ),
        (
            r#"hole_card: "bb+1""#,
            "8T8 6T 9 A",
            "split hit stand",
            -20.0,
        ),
        (r#"hole_card: "bb+1""#, "8T8 6T 7T", "split hit hit", -20.0),
        // A blackjack waits for the dealer's second card.
        ("", "ATK A", "", 0.0),
        ("", "AAK T", "decline", 0.0),
        (PEEK, "ATKA", "", 0.0),
        // Even money.
        ("", "AAK T", "insure", 10.0),
        ("", "AAK 5", "insure", 10.0),
        // 21 after a split pays 1:1, and loses to a blackjack.
        ("", "A9A TT 9", "split", 20.0),
        ("", "ATA TT A", "split", -20.0),
        // With no hole card a blackjack takes the double too; a peek ends the round first.
        ("", "6T5 9 A", "double", -20.0),
        (PEEK, "6T5A", "", -10.0),
        // Insurance is settled even when the hand is bust.
        ("", "TA6 T T", "insure hit", 0.0),
        (PEEK, "TA98", "insure stand", -5.0),
        (late, "TT6 9", "surrender", -5.0),
        (late, "TT6 A", "surrender", -10.0),
        (early, "TT6 A", "surrender", -5.0),
        (peek_early, "TT6A", "surrender", -5.0),
        (peek_early, "6T5A", "double", -10.0),
        (peek_early, "TA6K", "insure surrender", 5.0),
        (r#"hole_card: "obo""#, "6T5 9 A", "double", -10.0),
        (
            r#"hole_card: "obo""#,
            "8T8 5T T A",
            "split hit stand",
            -10.0,
        ),
        (r#"surrender: "early-ten""#, "TT6 A", "surrender", -5.0),
        ("hit_split_aces: true", "A9A 5 5 T T", "split hit", 20.0),
        // A Charlie beats any total, but not a blackjack.
        (r#"charlie: "5""#, "2T3 234 T", "hit hit hit", 10.0),
        (r#"charlie: "5""#, "2T3 234 A", "hit hit hit", -10.0),
        ("", "T68 A 4", "stand", 10.0),
        (r#"soft17: "hit""#, "T68 A 4", "stand", -10.0),
    ];
    for (changes, cards, moves, won) in cases {
        assert_eq!(
            net(&played(changes, cards, moves)),
            Some(won),
            "{changes}: {cards}: {moves}"
        );
    }
}

#[test]
fn a_round_reports_what_a_player_would_see_in_the_order_of_the_deal() {
    use crate::blackjack::Event::*;

    let table = played(PEEK, "Th As 6c 5d 2s 9h 3c", "insure hit stand");
    let cards = crate::cards::cards("Th As 6c 5d 2s 9h 3c");
    let [ten, ace, six, hole, two, nine, three] = cards.try_into().unwrap();
    let hand = HandIndex::first_at(0);
    let wanted = [
        BetPlaced {
            bet: Money::chips(10),
            is_own: true,
        },
        Dealt(hand, ten),
        DealerDrew(ace),
        Dealt(hand, six),
        HoleCardDealt,
        Insured(0),
        InsurancePaid(0, Money::chips(-5)),
        Played(hand, Action::Hit),
        Dealt(hand, two),
        Played(hand, Action::Stand),
        HoleCardTurned(hole),
        DealerDrew(nine),
        DealerDrew(three),
        Paid(hand, Outcome::Push, Money::ZERO),
    ];
    assert_eq!(table.round().unwrap().events(), wanted);
}

#[test]
fn split_aces_get_one_card_each_even_after_a_21() {
    let table = played("", "A9A T5 9", "split");
    let totals: Vec<u8> = own(&table)
        .hands
        .iter()
        .map(|hand| hand.total().best())
        .collect();
    assert_eq!(
        (totals, outcomes(&table)),
        (vec![21, 16], vec![Outcome::Win, Outcome::Loss])
    );
}

#[test]
fn aces_are_resplit_only_where_the_rules_allow() {
    assert!(played("", "A9A A5 9", "split").is_between_rounds());
    let table = played("resplit_aces: true", "A9A A5 9", "split");
    assert_eq!(
        Action::all()
            .filter(|&action| allows(&table, action))
            .collect::<Vec<_>>(),
        [Action::Stand, Action::Split]
    );
}

#[test]
fn one_split_hand_can_bust_while_the_other_pushes() {
    let table = played("", "8T8 5T T 8", "split hit stand");
    assert_eq!(
        (outcomes(&table), table.bankroll()),
        (vec![Outcome::Bust, Outcome::Push], Money::chips(990))
    );
}

#[test]
fn a_split_hand_gets_its_second_card_in_its_turn_and_cannot_surrender() {
    let table = played(r#"surrender: "late", das: false"#, "KTQ J", "split");
    assert_eq!(own(&table).hands[1].cards.len(), 1);
    assert!(allows(&table, Action::Split) && !allows(&table, Action::Surrender));
    assert!(!allows(
        &played("max_hands: 2", "KTQ J", "split"),
        Action::Split
    ));
    assert!(!allows(
        &played("das: false", "868 3", "split"),
        Action::Double
    ));
}

#[test]
fn insurance_is_offered_to_a_soft_hand_and_no_move_is_taken_out_of_turn() {
    let mut table = played("", "AA6", "");
    assert!(table.view().unwrap().asks_insurance);
    let before = table.clone();
    table.deal();
    assert!(!table.make_move(Move::Play(Action::Hit)) && table == before);
}

#[test]
fn a_short_bankroll_is_not_offered_what_it_cannot_pay_for() {
    let mut table = Table {
        funds: Money::chips(14),
        ..Table::stacked(rules(""), "5A5 9")
    };
    table.deal();
    let position = table.view().unwrap().position;
    assert_eq!(
        position.actions().collect::<Vec<_>>(),
        [Action::Stand, Action::Hit]
    );
    assert!(table.make_move(Move::Play(Action::Stand)) && table.needs_rebuy());
    table.rebuy();
    assert_eq!(
        (table.bankroll(), table.bought_in),
        (Money::chips(1004), Money::chips(2000))
    );
}

#[test]
fn the_view_is_the_same_whatever_the_hole_card_and_the_order_of_the_shoe() {
    let view = |cards| played(PEEK, cards, "").view().unwrap();
    assert_eq!(view("TT6 2 5"), view("TT6 9 K"));
    assert_eq!(view("TT6 2 5").position.unseen.len(), 312 - 3);
}

#[test]
fn a_shoe_dealt_to_the_last_card_goes_on_with_the_discards_and_says_so() {
    let mut table = Table::new(rules("decks: 1, penetration: 1.0"), Seed(4));
    let mut warned = false;
    let mut dry_rounds = 0;
    for _ in 0..2000 {
        table.rebuy();
        table.deal();
        while let Some(view) = table.view() {
            let was_dry = table.shoe.state().ran_dry;
            warned = view.includes_discards;
            table.make_move(if view.asks_insurance {
                Move::Decline
            } else {
                Move::Play(Action::Hit)
            });
            assert!(warned || was_dry == table.shoe.state().ran_dry);
        }
        if warned && table.shoe.state().ran_dry {
            dry_rounds += 1;
        }
    }
    assert!(dry_rounds > 5, "{dry_rounds}");
}

#[test]
fn seven_seats_on_one_deck_with_a_deep_cut_always_finish() {
    let mut table = with_others(6, Table::new(rules("decks: 1, penetration: 1.0"), Seed(2)));
    for _ in 0..60 {
        table.rebuy();
        table.deal();
        while table.make_move(Move::Decline)
            || table.make_move(Move::Play(Action::Split))
            || table.make_move(Move::Play(Action::Hit))
        {}
        assert!(table.is_between_rounds() && table.round().unwrap().felt().boxes.len() == 7);
    }
}

#[test]
fn the_other_seats_play_the_chart_and_the_dealer_plays_for_them() {
    // The player, the other seat, the up-card, and their second cards.
    let mut table = with_others(1, Table::stacked(rules(""), "T6 5 T5 T 9 T 4"));
    table.deal();
    table.make_move(Move::Play(Action::Hit));
    let round = table.round().unwrap();
    assert_eq!(
        (
            round.felt().boxes[1].hands[0].total().best(),
            round.felt().dealer_total().best()
        ),
        (20, 19)
    );
}

#[test]
fn two_boxes_are_played_in_turn_from_the_chosen_seat() {
    let mut table = with_others(2, Table::stacked(rules(""), "TTTT 8 9T69 T"));
    table.change_setup(Setup {
        seat: SeatNumber::clamped(2),
        ..table.setup()
    });
    table.set_bet(Bet {
        amount: Money::chips(25),
        boxes: Boxes::TWO,
    });
    table.deal();
    for (seat, total) in [(1, 20), (2, 16)] {
        assert_eq!(table.round().unwrap().active_index().unwrap().seat, seat);
        assert_eq!(table.view().unwrap().position.total().best(), total);
        table.make_move(Move::Play(Action::Stand));
    }
    assert_eq!((net(&table), table.unseen().len()), (Some(0.0), 312 - 10));
}

#[test]
fn a_round_that_is_sat_out_shows_its_cards_and_costs_nothing() {
    let mut table = Table::stacked(rules(""), "T8T T");
    table.set_bet(Bet {
        amount: Money::chips(10),
        boxes: Boxes::NONE,
    });
    table.deal();
    assert_eq!((net(&table), table.unseen().len()), (Some(0.0), 312 - 4));
}

#[test]
fn limits_bind_the_bet_and_a_new_buy_in_is_no_win() {
    let mut table = played("", "A9K", "");
    let limits = Limits::new(Money::chips(25), Money::chips(50)).unwrap();
    table.change_setup(Setup {
        limits,
        buy_in: Money::chips(5000),
        ..table.setup()
    });
    table.set_bet(Bet::on_one_box(Money::chips(55)));
    assert_eq!(table.next_bet(), Some(Bet::on_one_box(Money::chips(25))));
    assert_eq!(
        (table.bankroll(), table.winnings()),
        (Money::chips(5015), Money::chips(15))
    );
}

#[test]
fn a_pitch_game_shows_other_players_cards_only_when_a_casino_would() {
    // The first seat stands on 20, the second busts, and the third is the player.
    let mut table = with_others(2, Table::stacked(rules("decks: 2"), "T T 9 8 K 6 9 Q T"));
    table.change_setup(Setup {
        seat: SeatNumber::clamped(3),
        ..table.setup()
    });
    table.deal();
    let seen = |table: &Table| table.rules().full_shoe() - table.unseen();
    assert_eq!(seen(&table), crate::blackjack::counts("99 8 T6Q"));
    assert_eq!(table.view().unwrap().position.unseen, table.unseen());
    assert_eq!(table.frame(None).felt.boxes[0].hands[0].cards, []);

    table.make_move(Move::Play(Action::Stand));
    assert_eq!(seen(&table), crate::blackjack::counts("99 8T T6Q TK"));
}

#[test]
fn a_side_bet_is_paid_at_once_unless_it_waits_for_a_dealer_blackjack() {
    let with_side_bet = |bet, cards| {
        let mut table = Table::stacked(rules(""), cards);
        table.change_setup(Setup {
            side_bet: Some(PayTables::default().get(bet)),
            ..table.setup()
        });
        table.deal();
        table
    };
    let pair = with_side_bet(SideBet::PerfectPairs, "8h 5c 8d");
    assert_eq!(own(&pair).side_bet_result, Some(Money::chips(60)));

    // The hand busts, and the dealer still draws for the queens.
    let mut ladies = with_side_bet(SideBet::LuckyLadies, "Qh Tc Qh 5d As");
    assert_eq!(own(&ladies).side_bet_result, None);
    ladies.make_move(Move::Play(Action::Hit));
    assert_eq!(net(&ladies), Some(5000.0 - 10.0));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn cards_and_money_are_conserved_and_restoring_changes_nothing(
        rules in any_rules(),
        seed: u64,
        other_seats in 0..=6_u8,
        (seat, other_players) in (any_of(), any_of()),
        side_bet in prop::option::of(any_of()),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 150),
    ) {
        let mut table = Table::new(rules, Seed(seed));
        let side_bet = side_bet.map(|bet| PayTables::default().get(bet));
        let other_seats = OtherSeats::clamped(other_seats.saturating_sub(3) * 2);
        table.change_setup(Setup { other_seats, seat, other_players, side_bet, ..table.setup() });
        let mut won = Money::ZERO;
        for choice in choices {
            let moves = Action::all().map(Move::Play).chain([Move::Insure, Move::Decline]);
            let allowed: Vec<Move> = moves.filter(|&answer| table.allows(answer)).collect();
            if allowed.is_empty() {
                table.rebuy();
                let step = *choice.get(&[Step::Back, Step::Forward, Step::Forward]);
                let bet = table.stepped_bet(step, &[]);
                let boxes = [Boxes::NONE, Boxes::ONE, Boxes::TWO, Boxes::ONE, Boxes::ONE];
                table.set_bet(Bet { boxes: *choice.get(&boxes), ..bet });
                table.deal();
            } else {
                let view = table.view().unwrap();
                let has_advice = view.asks_insurance || advise(&view.position).is_ok();
                prop_assert!(has_advice, "no advice for {view:?}");
                table.make_move(*choice.get(&allowed));
            }

            let round = table.round().unwrap();
            let felt = table.frame(None).felt;
            let hands = felt.boxes.iter().flat_map(|seat| &seat.hands);
            let player_cards = hands.flat_map(|hand| &hand.cards);
            let shown: CardCounts = player_cards.chain(&round.felt().dealer).copied().collect();
            prop_assert_eq!(shown + table.unseen() + table.shoe.discards(), rules.full_shoe());
            if let Some(net) = round.net() {
                won += net;
                prop_assert_eq!(table.bankroll(), table.bought_in + won);
            }
            prop_assert!(table.bankroll() >= Money::ZERO);
            prop_assert_eq!(&Table::restore(table.state()).unwrap(), &table);
        }
    }
}
