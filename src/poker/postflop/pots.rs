//! The pots that are played out: all the common ones of the usual game, and a spread from others.

use crate::poker::{Ante, Antes, Game, HouseRules, OpenSize, Players, Stack};

/// Each game, with the lines that lead to its pots.
pub fn chosen() -> Vec<(Game, Vec<String>)> {
    let game = |players, stack, house| Game {
        house,
        ..Game::cash(Players::clamped(players), Stack::clamped(stack))
    };
    let (cash, open) = (HouseRules::CASH, Some(OpenSize::clamped(2.0)));
    let tournament = HouseRules {
        antes: Antes::BigBlind(Ante::clamped(1.0)),
        open,
        ..HouseRules::NO_RAKE
    };
    let limping = |house| HouseRules {
        limps: true,
        ..house
    };
    let lines = |text: &str| text.split(", ").map(String::from).collect::<Vec<_>>();
    let seats = ["lj", "hj", "co", "btn", "sb", "bb"];
    let pairs = || {
        seats
            .iter()
            .enumerate()
            .flat_map(|(turn, &a)| seats[turn + 1..].iter().map(move |&b| (a, b)))
    };
    let duels = pairs().flat_map(|(a, b)| {
        [
            format!("{a}:r {b}:c"),
            format!("{a}:r {b}:r {a}:c"),
            format!("{a}:r {b}:r {a}:r {b}:c"),
        ]
    });
    let others = "co:r btn:c bb:r co:c, co:r btn:c bb:r btn:c, lj:r btn:c sb:r lj:c, lj:r btn:c sb:r btn:c, \
        lj:r hj:c btn:r lj:c, lj:r hj:c btn:r hj:c, co:r btn:r bb:r btn:c, lj:r hj:r btn:r hj:c, btn:r sb:r bb:r sb:c, \
        lj:r co:r bb:c, lj:r hj:r btn:c, \
        lj:r btn:c bb:c, co:r btn:c bb:c, lj:r co:c btn:c, btn:r sb:c bb:c, co:r btn:c sb:c, lj:r sb:c bb:c, \
        co:r btn:c bb:r co:c btn:c, lj:r btn:c sb:r lj:c btn:c, lj:r hj:r btn:c lj:c, co:r btn:r bb:c co:c, \
        btn:r sb:r bb:c btn:c";
    vec![
        (game(6, 100.0, cash), duels.chain(lines(others)).collect()),
        (
            game(4, 200.0, cash),
            lines(
                "co:r btn:c, btn:r bb:c, sb:r bb:c, co:r btn:r co:c, btn:r sb:r btn:c, btn:r bb:r btn:r bb:c, co:r btn:r co:r btn:c",
            ),
        ),
        (
            game(6, 40.0, tournament),
            lines(
                "lj:r bb:c, btn:r bb:c, sb:r bb:c, lj:r btn:c, co:r btn:c, btn:r sb:c, lj:r co:r lj:c, co:r btn:r co:c, btn:r sb:r btn:c, co:r bb:r co:c, sb:r bb:r sb:c, co:r btn:c bb:c, lj:r sb:c bb:c",
            ),
        ),
        (
            game(6, 18.0, tournament),
            lines(
                "lj:r bb:c, co:r bb:c, btn:r bb:c, sb:r bb:c, lj:r btn:c, co:r sb:c, co:r btn:c bb:c",
            ),
        ),
        (
            game(4, 100.0, limping(cash)),
            lines(
                "sb:c bb:c, sb:c bb:r sb:c, co:c bb:c, co:c btn:r co:c, btn:c bb:r btn:c, btn:c sb:c bb:c, co:c btn:c bb:c",
            ),
        ),
        (
            game(2, 100.0, limping(HouseRules::NO_RAKE)),
            lines("sb:r bb:c, sb:r bb:r sb:c, sb:r bb:r sb:r bb:c, sb:c bb:c, sb:c bb:r sb:c"),
        ),
        (
            game(
                2,
                15.0,
                limping(HouseRules {
                    open,
                    ..HouseRules::NO_RAKE
                }),
            ),
            lines("sb:r bb:c, sb:c bb:c, sb:c bb:r sb:c"),
        ),
        (
            game(3, 25.0, limping(tournament)),
            lines("sb:c bb:c, sb:c bb:r sb:c, btn:r bb:c"),
        ),
    ]
}
