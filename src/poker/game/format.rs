//! A kind of game, whose stacks may change from hand to hand, and the built-in ones.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use crate::poker::{
    Ante, Antes, Game, HouseRules, OpenSize, Payouts, Players, Rake, RakeCap, Stack, Stacks, Style,
};
use crate::setting::{BadSetting, Choice};

/// The most sets of stacks in one game. Each has to be solved.
const MOST_LINEUPS: usize = 24;

/// Who sits down, and with how much.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seating {
    /// Equal stacks, at one size of table or at any.
    Even(Option<Players>, Stack),
    /// Any of some sets of stacks, of which there is at least one.
    Lineups(Vec<Stacks>),
}

impl Seating {
    pub fn of(lineups: &[Vec<Stack>]) -> Result<Self, BadSetting> {
        let lineups = lineups
            .iter()
            .map(|stacks| Stacks::new(stacks))
            .collect::<Result<Vec<_>, _>>()?;
        match lineups[..] {
            [only] if let Some(stack) = only.shared() => {
                Ok(Self::Even(Some(only.players()), stack))
            }
            _ if (1..=MOST_LINEUPS).contains(&lineups.len()) => Ok(Self::Lineups(lineups)),
            _ => Err(BadSetting::new(
                "the number of sets of stacks",
                format!("1 to {MOST_LINEUPS}"),
                lineups.len(),
            )),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "File")]
pub struct GameFormat {
    pub seating: Seating,
    pub house: HouseRules,
    /// How the other seats play, if not by the equilibrium. It changes which spots come up, and never the grading.
    pub opponents: Option<Style>,
}

impl Default for GameFormat {
    fn default() -> Self {
        Self {
            seating: Seating::Even(Some(Players::clamped(6)), Stack::DEEP),
            house: HouseRules::CASH,
            opponents: None,
        }
    }
}

impl GameFormat {
    /// Every game that a hand may be dealt in.
    pub fn games(&self) -> Vec<Game> {
        let lineups = match &self.seating {
            Seating::Even(players, stack) => {
                let sizes =
                    Players::all().filter(|&size| players.is_none_or(|players| players == size));
                sizes.map(|size| Stacks::equal(size, *stack)).collect()
            }
            Seating::Lineups(lineups) => lineups.clone(),
        };
        lineups
            .into_iter()
            .map(|stacks| Game {
                stacks,
                house: self.house,
            })
            .collect()
    }

    /// The game that stands for them all. Where the table's size varies, it is the commonest.
    pub fn typical(&self) -> Game {
        let stacks = match &self.seating {
            Seating::Even(players, stack) => {
                Stacks::equal(players.unwrap_or(Players::clamped(6)), *stack)
            }
            Seating::Lineups(lineups) => lineups[0],
        };
        Game {
            stacks,
            house: self.house,
        }
    }

    pub fn include(&self, game: &Game) -> bool {
        game.house == self.house
            && match &self.seating {
                Seating::Even(players, stack) => {
                    game.stacks == Stacks::equal(players.unwrap_or(game.players()), *stack)
                }
                Seating::Lineups(lineups) => lineups.contains(&game.stacks),
            }
    }

    /// The name of the built-in game that this is, whoever the opponents are.
    pub fn name(&self) -> Option<&'static str> {
        let is_same = |named: &&NamedGame| {
            named.format.seating == self.seating && named.format.house == self.house
        };
        GAMES.iter().find(is_same).map(|named| named.name)
    }
}

/// A game as its file has it. What it leaves out, it does without.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    stacks: Vec<Vec<Stack>>,
    ante: f64,
    bb_ante: f64,
    rake: f64,
    /// Without a cap, the rake is the full percentage of any pot.
    #[serde(deserialize_with = "present")]
    rake_cap: Option<RakeCap>,
    payouts: Vec<f32>,
    open: f64,
    limps: bool,
    push_fold: bool,
    opponents: String,
}

/// Reads an optional field that is written as a bare value, without RON's `Some(...)`.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl TryFrom<File> for GameFormat {
    type Error = BadSetting;

    fn try_from(file: File) -> Result<Self, BadSetting> {
        let uncapped = if file.rake > 0.0 {
            RakeCap::clamped(f64::MAX)
        } else {
            HouseRules::CASH.rake_cap
        };
        let payouts = if file.payouts.is_empty() {
            None
        } else {
            Some(Payouts::new(&file.payouts)?)
        };
        let open = if file.open == 0.0 {
            None
        } else {
            Some(OpenSize::try_from(file.open)?)
        };
        let house = HouseRules {
            antes: Antes::new(
                Some(Ante::try_from(file.ante)?),
                Some(Ante::try_from(file.bb_ante)?),
            )?,
            rake: Rake::try_from(file.rake)?,
            rake_cap: file.rake_cap.unwrap_or(uncapped),
            payouts,
            open,
            limps: file.limps,
            push_fold: file.push_fold,
        };
        Ok(Self {
            seating: Seating::of(&file.stacks)?,
            house,
            opponents: Style::read(&file.opponents)?,
        })
    }
}

#[derive(Debug)]
pub struct NamedGame {
    pub name: &'static str,
    /// The text of its file.
    pub source: &'static str,
    pub format: GameFormat,
}

macro_rules! named {
    ($($name:literal),+) => {
        [$({
            let source = include_str!(concat!("../../../assets/games/", $name, ".ron"));
            NamedGame { name: $name, source, format: ron::from_str(source).expect("built-in games are tested") }
        }),+]
    };
}

/// The built-in games. The first is the default.
pub static GAMES: LazyLock<[NamedGame; 8]> = LazyLock::new(|| {
    named!(
        "six-max",
        "heads-up",
        "live",
        "early",
        "middle",
        "bubble",
        "final-table",
        "sit-and-go"
    )
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_game_is_different_and_includes_its_own_tables() {
        assert_eq!(GameFormat::default().name(), Some("six-max"));
        for NamedGame {
            name,
            format: tables,
            ..
        } in GAMES.iter()
        {
            assert_eq!(tables.name(), Some(*name));
            assert!(tables.games().iter().all(|game| tables.include(game)));
            assert_eq!(
                GameFormat::default().include(&tables.typical()),
                *name == "six-max"
            );
        }
    }

    #[test]
    fn a_cap_of_zero_is_no_rake_and_a_missing_cap_is_no_limit() {
        let rake_on_100 = |text| {
            ron::from_str::<GameFormat>(text)
                .unwrap()
                .house
                .rake_on(100.0)
        };
        assert_eq!(
            rake_on_100("(stacks: [[100, 100]], rake: 5, rake_cap: 0)"),
            0.0
        );
        assert_eq!(
            rake_on_100("(stacks: [[100, 100]], rake: 5, rake_cap: 2)"),
            2.0
        );
        assert_eq!(rake_on_100("(stacks: [[100, 100]], rake: 5)"), 5.0);
    }

    #[test]
    fn a_wrong_file_names_the_setting() {
        let refusal = |text| {
            ron::from_str::<GameFormat>(text)
                .unwrap_err()
                .code
                .to_string()
        };
        assert!(refusal("()").contains("sets of stacks must be 1 to 24"));
        assert!(refusal("(stacks: [[10]])").contains("2 to 9 numbers"));
        assert!(refusal("(stacks: [[10, 1]])").contains("the stack must be"));
        assert!(
            refusal("(stacks: [[10, 10]], ante: 0.1, bb_ante: 1)").contains("the big-blind ante")
        );
        assert!(refusal("(stacks: [[10, 10]], payouts: [1, 2])").contains("the payouts"));
        assert!(refusal("(stacks: [[10, 10]], open: NaN)").contains("the opening raise"));
    }
}
