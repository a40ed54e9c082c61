//! The pots that are solved: all the common ones of the default game, and a spread from others.

use crate::poker::{Ante, Antes, Game, HouseRules, Limps, OpenSize, Players, Rake, RakeCap, Stack};

/// The lines of the default game in which three players put chips in.
const CASH_MULTIWAY_LINES: &[&str] = &[
    "co:r btn:c bb:r co:c",
    "co:r btn:c bb:r btn:c",
    "lj:r btn:c sb:r lj:c",
    "lj:r btn:c sb:r btn:c",
    "lj:r hj:c btn:r lj:c",
    "lj:r hj:c btn:r hj:c",
    "co:r btn:r bb:r btn:c",
    "lj:r hj:r btn:r hj:c",
    "btn:r sb:r bb:r sb:c",
    "lj:r co:r bb:c",
    "lj:r hj:r btn:c",
    "lj:r btn:c bb:c",
    "co:r btn:c bb:c",
    "lj:r co:c btn:c",
    "btn:r sb:c bb:c",
    "co:r btn:c sb:c",
    "lj:r sb:c bb:c",
    "co:r btn:c bb:r co:c btn:c",
    "lj:r btn:c sb:r lj:c btn:c",
    "lj:r hj:r btn:c lj:c",
    "co:r btn:r bb:c co:c",
    "btn:r sb:r bb:c btn:c",
];

const DEEP_CASH_LINES: &[&str] = &[
    "co:r btn:c",
    "btn:r bb:c",
    "sb:r bb:c",
    "co:r btn:r co:c",
    "btn:r sb:r btn:c",
    "btn:r bb:r btn:r bb:c",
    "co:r btn:r co:r btn:c",
];

/// At a full table with large opens and a heavy rake, the ranges are tighter than in any other game.
const CASINO_LINES: &[&str] = &[
    "utg:r bb:c",
    "utg:r btn:c",
    "utg:r lj:r utg:c",
    "utg:r btn:r utg:c",
    "utg:r bb:r utg:c",
    "lj:r btn:r lj:c",
    "co:r sb:r co:c",
    "utg:r btn:c bb:c",
    "lj:r btn:c bb:c",
];

const DEEP_TOURNAMENT_LINES: &[&str] = &[
    "utg:r bb:c",
    "btn:r bb:c",
    "utg:r btn:c",
    "co:r btn:c",
    "utg2:r sb:c",
    "sb:c bb:c",
    "sb:c bb:r sb:c",
    "sb:r bb:c",
    "co:r btn:c bb:c",
];

const TOURNAMENT_LINES: &[&str] = &[
    "lj:r bb:c",
    "btn:r bb:c",
    "lj:r btn:c",
    "co:r btn:c",
    "btn:r sb:c",
    "lj:r co:r lj:c",
    "co:r btn:r co:c",
    "btn:r sb:r btn:c",
    "btn:r bb:r btn:c",
    "sb:r bb:c",
    "sb:c bb:c",
    "sb:c bb:r sb:c",
    "sb:c bb:r sb:r bb:c",
    "co:r btn:c bb:c",
    "btn:r sb:c bb:c",
    "lj:r btn:c sb:c",
];

const SHORT_TOURNAMENT_LINES: &[&str] = &[
    "utg:r bb:c",
    "hj:r bb:c",
    "btn:r bb:c",
    "utg:r lj:c",
    "hj:r btn:c",
    "lj:r sb:c",
    "lj:r co:r lj:c",
    "btn:r bb:r btn:c",
    "sb:r bb:c",
    "sb:c bb:c",
    "sb:c bb:r sb:c",
    "co:r btn:c bb:c",
    "lj:r sb:c bb:c",
];

const SHORTEST_TOURNAMENT_LINES: &[&str] =
    &["utg:r bb:c", "co:r bb:c", "sb:c bb:c", "sb:c bb:r sb:c"];

const LIMPED_CASH_LINES: &[&str] = &[
    "sb:c bb:c",
    "sb:c bb:r sb:c",
    "co:c bb:c",
    "co:c btn:r co:c",
    "btn:c bb:r btn:c",
    "btn:c sb:c bb:c",
    "co:c btn:c bb:c",
];

const HEADS_UP_LINES: &[&str] = &[
    "sb:r bb:c",
    "sb:r bb:r sb:c",
    "sb:r bb:r sb:r bb:c",
    "sb:c bb:c",
    "sb:c bb:r sb:c",
];

const SHORT_HEADS_UP_LINES: &[&str] = &["sb:r bb:c", "sb:c bb:c", "sb:c bb:r sb:c"];

const BLIND_BATTLE_LINES: &[&str] = &["sb:r bb:c", "sb:c bb:c", "sb:c bb:r sb:c"];

const LIMPED_TOURNAMENT_LINES: &[&str] = &[
    "btn:c bb:c",
    "btn:c bb:r btn:c",
    "btn:c sb:r btn:c",
    "btn:c sb:c bb:c",
    "btn:c sb:c bb:r btn:c sb:c",
];

/// A game, and the pre-flop lines that lead to the pots that are solved in it.
#[derive(Debug)]
pub struct GameLines {
    pub game: Game,
    pub lines: Vec<String>,
}

impl GameLines {
    fn new(players: u8, stack: f64, house: HouseRules, lines: &[&str]) -> Self {
        let cash_game = Game::cash(Players::clamped(players), Stack::clamped(stack));
        Self {
            game: Game { house, ..cash_game },
            lines: lines.iter().map(|&line| line.to_owned()).collect(),
        }
    }
}

/// The pots that are played only for chips.
pub fn cash_lines() -> Vec<GameLines> {
    let cash = HouseRules::CASH;
    let mut default_game = GameLines::new(6, 100.0, cash, CASH_MULTIWAY_LINES);
    default_game.lines = [two_player_lines(), default_game.lines].concat();
    let casino = HouseRules {
        rake: Rake::clamped(10.0),
        rake_cap: RakeCap::clamped(2.0),
        open: Some(OpenSize::clamped(4.0)),
        ..cash
    };

    vec![
        default_game,
        GameLines::new(9, 100.0, casino, CASINO_LINES),
        GameLines::new(4, 200.0, cash, DEEP_CASH_LINES),
        GameLines::new(4, 100.0, with_limps(cash), LIMPED_CASH_LINES),
        GameLines::new(2, 100.0, with_limps(HouseRules::NO_RAKE), HEADS_UP_LINES),
    ]
}

/// The pots that are played for chips, and also with each player averse to risk.
pub fn tournament_lines() -> Vec<GameLines> {
    let tournament = HouseRules {
        antes: Antes::BigBlind(Ante::clamped(1.0)),
        limps: Limps::SmallBlind,
        ..HouseRules::NO_RAKE
    };
    let without_antes = with_limps(HouseRules::NO_RAKE);

    vec![
        GameLines::new(9, 100.0, tournament, DEEP_TOURNAMENT_LINES),
        GameLines::new(6, 40.0, tournament, TOURNAMENT_LINES),
        GameLines::new(9, 22.0, tournament, SHORT_TOURNAMENT_LINES),
        GameLines::new(9, 13.0, tournament, SHORTEST_TOURNAMENT_LINES),
        GameLines::new(3, 25.0, with_limps(tournament), LIMPED_TOURNAMENT_LINES),
        GameLines::new(3, 30.0, without_antes, BLIND_BATTLE_LINES),
        GameLines::new(2, 25.0, without_antes, SHORT_HEADS_UP_LINES),
        GameLines::new(2, 13.0, without_antes, SHORT_HEADS_UP_LINES),
    ]
}

const fn with_limps(house: HouseRules) -> HouseRules {
    HouseRules {
        limps: Limps::Anyone,
        ..house
    }
}

/// A single-raised pot, a 3-bet pot and a 4-bet pot for every two of six seats.
fn two_player_lines() -> Vec<String> {
    const SEATS: [&str; 6] = ["lj", "hj", "co", "btn", "sb", "bb"];

    let mut lines = Vec::new();
    for (index, opener) in SEATS.iter().enumerate() {
        for other in &SEATS[index + 1..] {
            lines.push(format!("{opener}:r {other}:c"));
            lines.push(format!("{opener}:r {other}:r {opener}:c"));
            lines.push(format!("{opener}:r {other}:r {opener}:r {other}:c"));
        }
    }
    lines
}
