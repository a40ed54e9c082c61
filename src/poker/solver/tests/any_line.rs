//! Rules that must hold in any spot, whatever its sizes and however many players are in.

use proptest::prelude::{any, prop_assert, proptest};

use super::*;
use crate::poker::tests::bet_from_byte;
use crate::poker::{Bet, GAMES, Line, Move, Spot};

fn tournament(stacks: &str) -> Game {
    let house = HouseRules {
        antes: Antes::BigBlind(Ante::clamped(1.0)),
        limps: Limps::SmallBlind,
        ..HouseRules::NO_RAKE
    };
    game(stacks, house)
}

#[test]
fn to_call_all_but_one_big_blind_is_worth_what_going_all_in_is() {
    let spot = strategy(tournament("6x25"), "lj:r btn:c sb:c bb:a lj");
    for class in ["AA", "JJ", "AKo", "76s"] {
        let hand = spot.for_hand(class.parse().unwrap());
        assert_near(
            hand.value(Action::Call).unwrap(),
            hand.value(Action::Raise).unwrap(),
            0.5,
        );
    }
}

#[test]
fn raises_of_nearly_the_same_size_are_answered_alike() {
    for [smaller, larger] in [
        ["btn:r2.5 bb", "btn:r2.55 bb"],
        ["co:r btn:r9.2 co", "co:r btn:r9.4 co"],
    ] {
        let [smaller, larger] = [smaller, larger].map(|spot| strategy(six_max(), spot));
        assert_near(share_played(&smaller), share_played(&larger), 0.06);
    }
}

#[test]
fn a_larger_raise_is_made_with_a_stronger_range_and_is_defended_less() {
    let [usual, large] = ["btn:r bb", "btn:r5 bb"].map(|spot| strategy(six_max(), spot));
    let equity = |strategy: &Strategy| strategy.for_hand("K9o".parse().unwrap()).equity;
    assert!(equity(&large) < equity(&usual) - 0.005);
    assert!(share_played(&large) < share_played(&usual) - 0.1);
}

#[test]
fn a_call_of_four_all_ins_is_worth_what_dealing_the_ranges_out_gives() {
    let game = push_fold("5x10", None);
    let turns =
        ["hj", "hj:a co", "hj:a co:c btn", "hj:a co:c btn:c sb"].map(|spot| strategy(game, spot));
    let last = strategy(game, "hj:a co:c btn:c sb:c bb");

    for hand in ["AA", "JJ", "55", "AKs", "76s", "K4o"] {
        let mut ranges = vec![Range::read(hand).unwrap().0];
        ranges.push(turns[0].range(Action::Raise));
        ranges.extend(turns[1..].iter().map(|turn| turn.range(Action::Call)));
        let dealt = equity(&ranges, &Board::default(), 100_000, Seed(1)).unwrap();

        let value = last
            .for_hand(hand.parse().unwrap())
            .value(Action::Call)
            .unwrap();
        assert_near((value + 10.0) / 50.0, dealt.shares[0], 0.03);
    }
}

#[test]
fn behind_five_limpers_the_big_blind_checks_most_hands_and_raises_the_best() {
    let live = GAMES[2].format.typical();
    let game = Game {
        stacks: "6x100".parse().unwrap(),
        ..live
    };
    let spot = strategy(game, "lj:c hj:c co:c btn:c sb:c bb");
    assert!(spot.share_of_range(Move::Call) > 0.8 && spot.share_of_range(Move::Shove) < 0.02);
    assert_eq!(mean_frequency(&spot, "AA KK", Action::Raise), 1.0);
    assert_eq!(mean_frequency(&spot, "52s 72o J4o", Action::Call), 1.0);
}

#[test]
fn a_deep_stack_raises_over_limpers_and_does_not_go_all_in() {
    let game = Game {
        stacks: "6x100".parse().unwrap(),
        ..GAMES[2].format.typical()
    };
    for line in ["hj:c btn", "lj:c hj:c co:c btn", "co:c btn:c bb"] {
        let spot = strategy(game, line);
        for class in ["AA", "TT", "AQs", "AQo"] {
            let hand = spot.for_hand(class.parse().unwrap());
            assert!(!hand.accepts_move(Move::Shove), "{line}: {class}: {hand:?}");
        }
    }
}

#[test]
fn a_large_field_takes_the_pressure_off_a_call() {
    let last_table = push_fold("3x15", Some("65,35"));
    let mut large_field = last_table;
    large_field.house.field = "97x15".parse().ok();

    let calls = |game| share_played(&strategy(game, "btn:a bb"));
    assert!(calls(large_field) > calls(last_table) + 0.03);
    assert_near(calls(large_field), calls(push_fold("3x15", None)), 0.02);
}

/// Whether nobody can bet any more once the seat to act has called, and one opponent is left.
fn call_ends_heads_up(line: &Line) -> bool {
    let called = line.betting.after(Bet::Call);
    let someone_is_all_in = called.live().any(|seat| called.player(seat).is_all_in());
    called.actor.is_none() && called.live().count() == 2 && someone_is_all_in
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn aces_never_fold_and_a_last_call_is_worth_its_share_of_the_pot(
        mut game in any_game(6),
        bytes in any::<[u8; 9]>(),
    ) {
        game.house.payouts = None;
        let solution = Solution::solve(&game);
        let mut subgames = Subgames::new(&solution);

        let mut line = Line::new(&game);
        for byte in bytes {
            let Some(seat) = line.betting.actor else { break };
            let strategy = subgames.strategy(Spot::new(&game, &line, seat).unwrap()).unwrap();
            let aces = strategy.for_hand("AA".parse().unwrap());
            prop_assert!(aces.frequency(Action::Fold) == 0.0, "{game}: {line}: {aces:?}");

            if call_ends_heads_up(&line) && line.betting.raises > 0 {
                let called = line.betting.after(Bet::Call);
                let pot = called.contested_pot().big_blinds();
                let rake = game.house.rake_on(pot);
                let stack_after = |own_rank: u8| {
                    called.stacks_after(|other| if other == seat { own_rank } else { 1 }, rake)[seat.index()]
                };
                let stack = aces.equity * stack_after(0) + (1.0 - aces.equity) * stack_after(2);
                let expected = stack - game.stacks.get(seat).big_blinds();
                assert_near(aces.value(Action::Call).unwrap(), expected, 0.015 * pot);
            }
            line.push(seat, bet_from_byte(byte, &line.betting, seat)).unwrap();
        }
    }
}

#[test]
fn against_a_guessed_deep_all_in_only_the_best_hands_must_call() {
    let spot = strategy(six_max(), "lj:r hj:c co:r lj:c hj:r lj:a hj");
    let may_fold = |class: &str| spot.for_hand(class.parse().unwrap()).accepts(Action::Fold);
    assert!(may_fold("KQo") && may_fold("99"));
    assert!(!may_fold("AA") && !may_fold("KK"));
}

#[test]
fn an_open_of_another_size_is_not_called_as_if_nobody_could_squeeze() {
    let game = tournament("8x30");
    for seat in ["utg1", "lj"] {
        let usual = share_played(&strategy(game, &format!("utg:r {seat}")));
        let against_larger = share_played(&strategy(game, &format!("utg:r2.5 {seat}")));
        assert!(against_larger < usual + 0.02, "{seat}: {against_larger}");
    }
}

#[test]
fn behind_a_rare_cold_call_good_hands_play_on_and_junk_folds() {
    let button = strategy(six_max(), "lj:r hj:c btn");
    let main_move = |class: &str| button.for_hand(class.parse().unwrap()).main_move();
    for class in ["TT", "99", "AQo"] {
        assert_ne!(main_move(class), Move::Fold, "{class}");
    }
    assert_eq!(main_move("64s"), Move::Fold);
}

#[test]
fn a_pair_may_play_on_wherever_a_lower_pair_does() {
    let mut excused = 0;
    for strategy in solved(&six_max()).strategies() {
        let pair = |name: &str| strategy.for_hand(name.parse().unwrap());
        let (nines, fives) = (pair("99"), pair("55"));
        if nines.main_move() != Move::Fold || fives.weight == 0.0 {
            continue;
        }
        for (choice, ..) in fives.moves().filter(|entry| entry.0 != Move::Fold) {
            if fives.frequency(choice.action()) > 0.5 && fives.accepts_move(choice) {
                let grade = nines.grade(choice).unwrap();
                assert!(matches!(grade, Grade::Right | Grade::Blunder));
                excused += 1;
            }
        }
    }
    assert!(excused > 0);
}
