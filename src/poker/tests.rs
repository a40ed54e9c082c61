//! The betting, the menu, and the reading of lines.

use std::collections::HashSet;

use proptest::prelude::*;

use super::tree::TreeNode;
use super::*;
use crate::testing::{assert_near, seeded};
use crate::text::joined;

pub fn game(stacks: &str, house: HouseRules) -> Game {
    Game {
        stacks: stacks.parse().unwrap(),
        house,
    }
}

pub fn six_max() -> Game {
    GameFormat::default().typical()
}

/// The decision point after a line and a seat, written as in a file of spots.
pub fn decision_point(game: &Game, spot: &str) -> DecisionPoint {
    let (line, seat) = spot.rsplit_once(' ').unwrap_or(("", spot));
    let seat = Seat::read(seat, game.players()).unwrap();
    DecisionPoint::new(Spot::read(game, line, seat).unwrap())
}

/// Calls `visit` on every node of a game's tree of 2,000 decisions.
fn walk_tree(game: &Game, mut visit: impl FnMut(&TreeNode<'_>)) {
    let sizes = BetSizes::for_tree(game);
    let mut nodes = vec![TreeNode::root(game, &sizes, &Line::new(game), 2000)];
    while let Some(node) = nodes.pop() {
        visit(&node);
        nodes.extend(node.children().into_iter().map(|(_, child)| child));
    }
}

fn tree_spots(game: &Game) -> Vec<Spot> {
    let mut spots = Vec::new();
    walk_tree(game, |node| spots.extend(node.spot()));
    spots
}

#[test]
fn the_pot_and_the_price_follow_the_raises() {
    let game = Game {
        house: HouseRules {
            antes: Antes::Each(Ante::clamped(0.25)),
            ..HouseRules::CASH
        },
        ..six_max()
    };
    let amounts = |spot| {
        let point = decision_point(&game, spot);
        (
            point.pot().big_blinds(),
            point.to_call().big_blinds(),
            point.raise_to().map(Chips::big_blinds),
        )
    };
    assert_eq!(
        amounts("btn:r bb"),
        (1.5 + 0.5 + 1.0 + 2.5, 1.5, Some(11.0))
    );
    assert_eq!(
        amounts("co:r sb:r co"),
        (1.5 + 1.0 + 2.5 + 11.0, 8.5, Some(23.0))
    );
    assert_eq!(
        amounts("co:r btn:r co:r btn"),
        (1.5 + 1.5 + 8.5 + 23.0, 14.5, None)
    );
    assert_eq!(
        amounts("sb:r bb:r sb:r bb:r sb"),
        (1.5 + 23.0 + 99.75, 76.75, None)
    );
    assert_eq!(amounts("co:r btn:c bb"), (1.5 + 1.5 + 5.0, 1.5, Some(13.5)));
}

#[test]
fn the_spots_between_two_players_end_where_the_stacks_do() {
    for (stack, raises) in [(100.0, 4), (20.0, 3), (10.0, 2), (5.0, 1)] {
        let game = Game::cash(Players::clamped(6), Stack::clamped(stack));
        let plain = tree_spots(&game)
            .into_iter()
            .filter(|spot| spot.sequence().is_plain())
            .count();
        assert_eq!(plain, 5 + 15 * raises);
    }
}

#[test]
fn an_illegal_line_is_refused_by_name() {
    let game = game("30,100,100,100", HouseRules::CASH);
    let errors = [
        ("co", "'co' is not an action"),
        ("co:x", "'co:x' is not an action"),
        ("co:rnan", "'co:rnan' is not an action"),
        ("lj:r", "the seat must be"),
        ("btn:r co:c", "CO has already folded"),
        ("co:r co:r", "the betting is over before CO"),
        ("co:c co:r", "the betting is over before CO"),
        (
            "co:r1.5",
            "CO can raise to no less than 2 and no more than 30, not to 1.5",
        ),
        ("co:r31", "no more than 30"),
        ("co:r3 btn:r4.5", "no less than 5"),
        ("co:a btn:r80 co:c", "CO is already all-in"),
        ("co:a bb:r", "BB cannot raise there"),
    ];
    for (line, error) in errors {
        let found = Line::read(line, &game).unwrap_err().to_string();
        assert!(found.contains(error), "{line}: {found}");
    }
}

#[test]
fn an_all_in_for_less_than_a_raise_does_not_reopen_the_betting() {
    let may_raise = |stacks, line| {
        let betting = Line::read(line, &game(stacks, HouseRules::CASH))
            .unwrap()
            .betting;
        betting
            .min_raise(betting.actor.unwrap())
            .map(Chips::big_blinds)
    };
    assert_eq!(may_raise("50,4,50", "btn:r3 sb:a"), Some(6.0));
    assert_eq!(may_raise("50,4,50", "btn:r3 sb:a bb:c"), None);
    assert_eq!(may_raise("50,5,50", "btn:r3 sb:a bb:c"), Some(7.0));
}

#[test]
fn each_all_in_makes_a_side_pot() {
    let house = HouseRules {
        antes: Antes::BigBlind(Ante::clamped(1.0)),
        ..HouseRules::NO_RAKE
    };
    let betting = Line::read("co:a btn:a bb:c", &game("8,15,12,11", house))
        .unwrap()
        .betting;
    let stacks =
        |ranks: [u8; 4], rake| betting.stacks_after(|seat| ranks[seat.index()], rake)[..4].to_vec();
    assert_eq!(stacks([0, 1, 9, 2], 0.0), [25.5, 9.0, 11.5, 0.0]);
    assert_eq!(stacks([0, 2, 9, 1], 0.0), [25.5, 5.0, 11.5, 4.0]);
    assert_eq!(stacks([1, 0, 9, 0], 0.0), [0.0, 19.75, 11.5, 14.75]);
    assert_near(stacks([0, 1, 9, 2], 0.5).iter().sum(), 45.5, 1e-9);
}

#[test]
fn a_player_who_is_all_in_by_the_ante_wins_only_that_much_of_each() {
    let house = HouseRules {
        antes: Antes::Each(Ante::clamped(0.5)),
        ..HouseRules::NO_RAKE
    };
    let betting = Line::read("sb:c bb:c", &game("0.1,10,10", house))
        .unwrap()
        .betting;
    let stacks = betting.stacks_after(|seat| seat.index() as u8, 0.0);
    assert_eq!(stacks[..3], [0.3, 11.3, 8.5]);
}

fn straddled(stacks: &str) -> Game {
    let house = HouseRules {
        straddle: Some(Straddle::clamped(2.0)),
        ..HouseRules::CASH
    };
    game(stacks, house)
}

#[test]
fn a_straddler_acts_last_and_the_sizes_follow_the_straddle() {
    let game = straddled("4x200");
    assert_eq!(Spot::first(&game).seat().name(), "btn");

    let first_in = decision_point(&game, "bb");
    assert_eq!(first_in.to_call(), Chips::BIG_BLIND);
    assert_eq!(
        decision_point(&game, "btn").raise_to(),
        Some(Chips::from_big_blinds(5.0))
    );
    assert_eq!(decision_point(&game, "btn:c co").to_call(), Chips::ZERO);
    assert!(
        Line::read("btn:r3.5", &game)
            .unwrap_err()
            .to_string()
            .contains("no less than 4")
    );
}

#[test]
fn a_raise_is_read_as_the_nearest_size_by_ratio() {
    let read_as = |spot| {
        let point = decision_point(&six_max(), spot);
        let nearest = with_nearest_sizes(&point.line, point.spot.seat(), &six_max());
        nearest.map(|spot| spot.line().to_string())
    };
    assert_eq!(
        read_as("co:r2.2 btn:c sb:r12 co").unwrap(),
        "co:r2.5 btn:c sb:r13.5"
    );
    assert_eq!(read_as("co:r60 bb").unwrap(), "co:a");
    assert_eq!(read_as("co:c bb"), None);
}

#[test]
fn a_spot_has_one_name_that_reads_back_as_itself() {
    let game = game(
        "40,100,12,100",
        HouseRules {
            limps: Limps::Anyone,
            ..HouseRules::CASH
        },
    );
    let names = assert_names_read_back(&game);
    assert!(names.contains("bb (co raise, btn call)"));

    let names = assert_names_read_back(&straddled("4x100"));
    assert!(names.contains("bb (first in)") && names.contains("co (btn raise)"));
}

fn assert_names_read_back(&game: &Game) -> HashSet<String> {
    let mut names = HashSet::new();
    for spot in tree_spots(&game) {
        assert!(names.insert(spot.to_string()));
        assert!(
            RangeChart::read(&format!("{spot} call: AA"))
                .unwrap()
                .covers(spot.sequence()),
            "{spot}"
        );
        assert_eq!(
            decision_point(
                &game,
                &format!("{} {}", DecisionPoint::new(spot).line, spot.seat().name())
            )
            .spot,
            spot
        );
    }
    names
}

#[test]
fn a_spots_steps_lead_back_to_it() {
    let game = game("30,100,12,100", HouseRules::CASH);
    for spot in tree_spots(&game) {
        let last = DecisionPoint::new(spot).earlier_turns().pop();
        if let Some((earlier, choice)) = last {
            assert_eq!(
                DecisionPoint::new(earlier).after(choice),
                Some(spot),
                "{spot}"
            );
        }
        let line = DecisionPoint::new(spot).line;
        assert_eq!(
            Line::read(&line.to_string_with_folds(&game), &game),
            Ok(line)
        );
    }
    let after = |spot, choice| {
        decision_point(&six_max(), spot)
            .after(choice)
            .map(|spot| spot.to_string())
    };
    assert_eq!(
        after("co:r btn:c sb", Move::Raise).as_deref(),
        Some("bb (co raise, btn call, sb raise)")
    );
    assert_eq!(
        (after("sb", Move::Fold), after("sb:r bb", Move::Call)),
        (None, None)
    );
}

pub fn any_game(max_players: usize) -> impl Strategy<Value = Game> {
    let stack =
        prop_oneof![1 => 1..20_u32, 3 => 20..300_u32, 3 => 300..2000_u32, 1 => 2000..=10_000_u32];
    let stacks = proptest::collection::vec(
        stack.prop_map(|tenths| f64::from(tenths) / 10.0),
        2..=max_players,
    );
    let games = (stacks, 0..3_usize, any::<[bool; 6]>()).prop_map(|(stacks, ante_kind, flags)| {
        let [
            has_payouts,
            has_open_size,
            limps,
            push_fold,
            is_unraked,
            has_straddle,
        ] = flags;
        let mut house = if is_unraked {
            HouseRules::NO_RAKE
        } else {
            HouseRules::CASH
        };
        house.antes = match ante_kind {
            0 => Antes::None,
            1 => Antes::Each(Ante::clamped(1.0)),
            _ => Antes::BigBlind(Ante::clamped(1.0)),
        };
        if has_payouts {
            house.payouts = Some("50,30,20".parse().unwrap());
        }
        if has_open_size {
            house.open = Some(OpenSize::clamped(4.0));
        }
        house.limps = if limps {
            Limps::Anyone
        } else {
            Limps::usual(house.antes)
        };
        house.push_fold = push_fold && is_unraked;
        house.straddle = has_straddle.then_some(Straddle::clamped(2.0));
        game(&joined(stacks, ","), house)
    });
    games.prop_filter("nobody has a decision", |game| game.check().is_ok())
}

#[test]
fn a_spot_keeps_sizes_that_the_tree_lacks() {
    let game = six_max();
    let big_blind = Seat::big_blind(game.players());
    let spot = |line| Spot::read(&game, line, big_blind).unwrap();
    let small_open = spot("co:r2.1 btn:c");
    assert_eq!(small_open.line().to_string(), "co:r2.1 btn:c");
    assert_eq!(
        DecisionPoint::new(small_open).to_call(),
        Chips::from_big_blinds(1.1)
    );
    assert_ne!(small_open, spot("co:r btn:c"));
    assert!(!tree_spots(&game).contains(&small_open));
}

#[test]
fn a_range_for_a_raise_covers_any_size_but_a_deep_shove() {
    let ranges = RangeChart::read("bb vs btn call: 22+").unwrap();
    let covers = |stack, line| {
        let game = Game::cash(Players::clamped(6), Stack::clamped(stack));
        let spot = Spot::read(&game, line, Seat::big_blind(game.players())).unwrap();
        ranges.answers(spot)
    };
    assert!(covers(100.0, "btn:r2") && covers(100.0, "btn:r4") && covers(10.0, "btn:a"));
    assert!(!covers(100.0, "btn:a"));
}

#[test]
fn the_tree_is_built_from_the_sizes_that_it_is_given() {
    let game = six_max();
    let mut sizes = BetSizes::standard(&game);
    sizes.open = Some(2.2);
    let (_, menu) = TreeNode::root(&game, &sizes, &Line::new(&game), 10)
        .choice
        .unwrap();
    assert_eq!(
        menu.bet(Move::Raise),
        Some(Bet::RaiseTo(Chips::from_big_blinds(2.2)))
    );
}

/// The legal bet that a random byte stands for.
pub fn bet_from_byte(byte: u8, betting: &Betting, seat: Seat) -> Bet {
    match (byte % 4, betting.min_raise(seat)) {
        (0, _) => Bet::Fold,
        (3, Some(min_raise)) => {
            let extra = Chips::from_big_blinds(f64::from(byte / 4).powi(2) / 40.0);
            Bet::RaiseTo((min_raise + extra).min(betting.player(seat).all_in()))
        }
        _ => Bet::Call,
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_legal_line_has_its_own_spot_and_keeps_every_chip(
        game in any_game(6),
        bytes in any::<[u8; 12]>(),
    ) {
        let mut line = Line::new(&game);
        for byte in bytes {
            let Some(seat) = line.betting.actor else { break };
            prop_assert_eq!(&Spot::new(&game, &line, seat).unwrap().line(), &line);

            let bet = bet_from_byte(byte, &line.betting, seat);
            line.push(seat, bet).unwrap();
        }

        if line.betting.actor.is_none() {
            let chips: f64 = game.stacks.iter().map(Stack::get).sum();
            let stacks = line.betting.stacks_after(|seat| bytes[seat.index()] % 3, 0.0);
            assert_near(stacks.iter().sum(), chips, 1e-9);
        }
    }

    #[test]
    fn no_seat_is_made_to_fold_to_a_raise_that_nobody_has_called(game in any_game(10)) {
        walk_tree(&game, |node| {
            let betting = &node.line.betting;
            let Some((seat, _)) = node.choice else { return };
            for (choice, child) in node.children() {
                let is_uncalled = choice.action() == Action::Raise
                    || (choice == Move::Fold && betting.raises > 0 && betting.callers(seat) == 0);
                let Some(bet) = node.choice.as_ref().and_then(|(_, menu)| menu.bet(choice)) else {
                    continue;
                };
                if is_uncalled {
                    assert_eq!(child.line.betting, betting.after(bet), "{game}: {}", child.line);
                }
            }
        });
    }
}
