//! Game formats, the files that define them, and the built-in ones.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use super::{
    Ante, Antes, Bounties, BountyAmount, Field, Game, HouseRules, Limps, OpenSize, Payouts,
    Players, Rake, RakeCap, Stack, Stacks, Straddle, Style,
};
use crate::setting::{Choice, SettingError};

/// Embeds the format with this name from `assets/games`.
macro_rules! built_in {
    ($name:literal) => {
        NamedFormat::new(
            $name,
            include_str!(concat!("../../../assets/games/", $name, ".ron")),
        )
    };
}

/// The most sets of stacks in one format. They are limited because each has to be solved.
const MAX_LINEUPS: usize = 24;

const SIX_MAX: u8 = 6;

/// How many players sit down, and with what stacks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seating {
    /// Equal stacks, at one size of table or, with `None`, at any.
    Even(Option<Players>, Stack),
    /// Each hand is dealt with one of these sets of stacks. The list is never empty.
    Lineups(Vec<Stacks>),
}

impl Seating {
    /// Checks some sets of stacks. A single set of equal stacks becomes [`Self::Even`].
    pub fn from_lineups(lineups: &[Vec<Stack>]) -> Result<Self, SettingError> {
        let lineups = lineups
            .iter()
            .map(|stacks| Stacks::new(stacks))
            .collect::<Result<Vec<_>, _>>()?;

        if let [only] = lineups[..]
            && let Some(stack) = only.common_stack()
        {
            return Ok(Self::Even(Some(only.players()), stack));
        }
        if !(1..=MAX_LINEUPS).contains(&lineups.len()) {
            return Err(SettingError::new(
                "the number of sets of stacks",
                format!("1 to {MAX_LINEUPS}"),
                lineups.len(),
            ));
        }
        Ok(Self::Lineups(lineups))
    }
}

/// A kind of game, such as six-max cash or a bubble. Its stacks may change from hand to hand.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "File")]
pub struct GameFormat {
    pub seating: Seating,
    pub house: HouseRules,
    /// How the other seats play, if not by the equilibrium. The advice then responds to them.
    pub opponents: Option<Style>,
}

impl Default for GameFormat {
    fn default() -> Self {
        Self {
            seating: Seating::Even(Some(Players::clamped(SIX_MAX)), Stack::DEEP),
            house: HouseRules::CASH,
            opponents: None,
        }
    }
}

impl GameFormat {
    /// Every game that a hand may be dealt in.
    pub fn games(&self) -> Vec<Game> {
        let lineups = match &self.seating {
            Seating::Even(Some(players), stack) => vec![Stacks::equal(*players, *stack)],
            Seating::Even(None, stack) => Players::all()
                .map(|players| Stacks::equal(players, *stack))
                .collect(),
            Seating::Lineups(lineups) => lineups.clone(),
        };
        lineups
            .into_iter()
            .map(|stacks| self.game_with(stacks))
            .collect()
    }

    /// One game to represent the format: its first set of stacks, or six-max where the size of the
    /// table varies.
    pub fn typical(&self) -> Game {
        let stacks = match &self.seating {
            Seating::Even(players, stack) => {
                Stacks::equal(players.unwrap_or(Players::clamped(SIX_MAX)), *stack)
            }
            Seating::Lineups(lineups) => lineups[0],
        };
        self.game_with(stacks)
    }

    fn game_with(&self, stacks: Stacks) -> Game {
        Game {
            stacks,
            house: self.house_in_play(),
        }
    }

    /// The house rules, with limps if the opponents are of a style that limps.
    fn house_in_play(&self) -> HouseRules {
        let mut house = self.house;
        if self.opponents.is_some_and(Style::limps) && !house.push_fold {
            house.limps = Limps::Anyone;
        }
        house
    }

    /// Fails unless every table is a sound game, with a bounty for each seat if there are any.
    pub fn check(&self) -> Result<(), SettingError> {
        for game in self.games() {
            if let Some(bounties) = self.house.bounties {
                bounties.check_seats(game.players())?;
            }
            game.check()?;
        }
        Ok(())
    }

    /// Fails if any table leaves nobody anything to decide.
    pub fn check_has_decisions(&self) -> Result<(), SettingError> {
        self.games().iter().try_for_each(Game::check_has_decision)
    }

    /// Whether a game is one of [`Self::games`].
    pub fn includes(&self, game: &Game) -> bool {
        game.house == self.house_in_play() && self.deals_stacks_of(game)
    }

    /// Whether a game would be one of [`Self::games`] against some style of opponents.
    pub fn includes_against_anyone(&self, game: &Game) -> bool {
        let against = |opponents| Self {
            opponents,
            ..self.clone()
        };
        against(None).includes(game) || against(Some(Style::Station)).includes(game)
    }

    fn deals_stacks_of(&self, game: &Game) -> bool {
        match &self.seating {
            Seating::Even(players, stack) => {
                game.stacks == Stacks::equal(players.unwrap_or(game.players()), *stack)
            }
            Seating::Lineups(lineups) => lineups.contains(&game.stacks),
        }
    }

    /// The name of the built-in format that this is, whoever the opponents are.
    pub fn name(&self) -> Option<&'static str> {
        let built_in = GAMES
            .iter()
            .find(|named| named.format.has_same_tables(self))?;
        Some(built_in.name)
    }

    /// The built-in tournament for a player who has chosen none: the middle stage, where most hands are played.
    pub fn usual_tournament() -> Self {
        built_in!("middle").format
    }

    /// Whether two formats differ at most in their opponents.
    pub fn has_same_tables(&self, other: &Self) -> bool {
        self.seating == other.seating && self.house == other.house
    }
}

/// A format as its RON file has it. A field that is left out is zero, empty or off.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    stacks: Vec<Vec<Stack>>,
    ante: f64,
    bb_ante: f64,
    #[serde(deserialize_with = "present")]
    straddle: Option<Straddle>,
    rake: f64,
    /// Without a cap, the rake is the full percentage of any pot.
    #[serde(deserialize_with = "present")]
    rake_cap: Option<RakeCap>,
    payouts: Vec<f64>,
    /// The stacks at the other tables, as `--field` takes them.
    #[serde(deserialize_with = "present")]
    field: Option<Field>,
    bounties: Vec<BountyAmount>,
    #[serde(deserialize_with = "present")]
    bounty_pool: Option<BountyAmount>,
    /// 0 stands for the standard sizes.
    open: f64,
    /// 0 stands for the same as `open`.
    sb_open: f64,
    #[serde(deserialize_with = "present")]
    limps: Option<FileLimps>,
    push_fold: bool,
    opponents: String,
}

/// Reads an optional field that is written as a bare value, without RON's `Some(...)`.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// `true`, `false` or `"sb"`.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "limps must be true, false or \"sb\"")]
enum FileLimps {
    Flag(bool),
    Word(Limps),
}

fn open_size(size: f64) -> Result<Option<OpenSize>, SettingError> {
    if size == 0.0 {
        return Ok(None);
    }
    OpenSize::try_from(size).map(Some)
}

impl TryFrom<File> for GameFormat {
    type Error = SettingError;

    fn try_from(file: File) -> Result<Self, SettingError> {
        let rake = Rake::try_from(file.rake)?;
        let payouts = if file.payouts.is_empty() {
            None
        } else {
            Some(Payouts::new(&file.payouts)?)
        };
        let ante = Ante::try_from(file.ante)?;
        let big_blind_ante = Ante::try_from(file.bb_ante)?;

        let antes = Antes::new(Some(ante), Some(big_blind_ante))?;
        let limps = match file.limps {
            Some(FileLimps::Flag(true)) => Limps::Anyone,
            Some(FileLimps::Flag(false)) => Limps::Nobody,
            Some(FileLimps::Word(limps)) => limps,
            None => Limps::usual(antes),
        };

        let house = HouseRules {
            real_posts: None,
            antes,
            straddle: file.straddle,
            rake,
            rake_cap: file.rake_cap.unwrap_or(RakeCap::if_none_is_given(rake)),
            payouts,
            field: file.field,
            bounties: Bounties::from_fields(&file.bounties, file.bounty_pool)?,
            open: open_size(file.open)?,
            small_blind_open: open_size(file.sb_open)?,
            limps,
            push_fold: file.push_fold,
        };
        let opponents = Style::read(&file.opponents)?;
        if opponents == Some(Style::Pool) {
            let allowed = "a named style in a game's file (for your pool, add --opponents pool)";
            return Err(SettingError::new("the opponents", allowed, Style::Pool));
        }
        let format = Self {
            seating: Seating::from_lineups(&file.stacks)?,
            house,
            opponents,
        };
        format.check()?;
        Ok(format)
    }
}

/// A built-in format.
#[derive(Debug)]
pub struct NamedFormat {
    pub name: &'static str,
    /// The text of its file.
    pub source: &'static str,
    pub format: GameFormat,
}

impl NamedFormat {
    fn new(name: &'static str, source: &'static str) -> Self {
        Self {
            name,
            source,
            format: ron::from_str(source).expect("built-in games are tested"),
        }
    }
}

/// The built-in formats. The first is the default.
pub static GAMES: LazyLock<[NamedFormat; 9]> = LazyLock::new(|| {
    [
        built_in!("six-max"),
        built_in!("heads-up"),
        built_in!("live"),
        built_in!("early"),
        built_in!("middle"),
        built_in!("bounty"),
        built_in!("bubble"),
        built_in!("final-table"),
        built_in!("sit-and-go"),
    ]
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_game_is_different_and_includes_its_own_tables() {
        assert_eq!(GameFormat::default().name(), Some("six-max"));
        for NamedFormat { name, format, .. } in GAMES.iter() {
            assert_eq!(format.name(), Some(*name));
            assert!(format.games().iter().all(|game| format.includes(game)));
            assert_eq!(
                GameFormat::default().includes(&format.typical()),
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
        let error = |text| {
            ron::from_str::<GameFormat>(text)
                .unwrap_err()
                .code
                .to_string()
        };
        assert!(error("()").contains("sets of stacks must be 1 to 24"));
        assert!(error("(stacks: [[10]])").contains("2 to 10 numbers"));
        assert!(error("(stacks: [[10, 0]])").contains("the stack must be"));
        assert!(error("(stacks: [[0.3, 0.3]])").contains("someone has a choice"));
        assert!(error(r#"(stacks: [[9, 9]], field: "5x20")"#).contains("without payouts"));
        assert!(
            error("(stacks: [[10, 10]], ante: 0.1, bb_ante: 1)").contains("the big-blind ante")
        );
        assert!(error("(stacks: [[10, 10]], payouts: [1, 2])").contains("the payouts"));
        assert!(error("(stacks: [[10, 10]], open: NaN)").contains("the opening raise"));
    }
}
