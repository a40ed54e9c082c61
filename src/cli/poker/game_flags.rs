//! The flags that choose a poker game.

use std::path::Path;

use clap::{ArgAction, Args};

use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::poker::solver::{Equilibrium, Solution, Solver};
use crate::poker::{
    Ante, Antes, GAMES, Game, GameFormat, HouseRules, OpenSize, Payouts, Players, Rake, RakeCap,
    Stack, Stacks, Style,
};
use crate::setting::BadSetting;
use crate::storage::read_game;
use crate::text::either;

#[derive(Debug, Args)]
#[command(next_help_heading = "The game")]
pub struct PokerFlags {
    /// six-max, heads-up, live, early, middle, bubble, final-table, sit-and-go, or a .ron file. The flags below change it
    #[arg(long, value_name = "NAME|FILE")]
    game: Option<String>,
    /// 2 to 9 [default: 6, or 9 in `fuzzy`]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<Players>,
    /// In big blinds, 2 to 200, before blinds and antes are posted [default: 100]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    stack: Option<Stack>,
    /// Each seat's own stack, in the order of play, such as 17,25,6,14
    #[arg(
        long,
        value_name = "BB,BB",
        conflicts_with = "stack",
        allow_hyphen_values = true
    )]
    stacks: Option<Stacks>,
    /// Only fold or go all-in, as equal stacks of 15 or less do unless given --open
    #[arg(long)]
    push_fold: bool,
    /// The opening raise, 2 to 10 [default: 2.5, or 3 from the small blind]
    #[arg(
        long,
        value_name = "BB",
        conflicts_with = "push_fold",
        allow_negative_numbers = true
    )]
    open: Option<OpenSize>,
    /// Whether a player may come in by calling the big blind [default: only if a line has a limp]
    #[arg(long, value_name = "BOOL", action = ArgAction::Set)]
    limps: Option<bool>,
    /// From each player, in big blinds [default: 0]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    ante: Option<Ante>,
    /// From the big blind for the whole table, in big blinds [default: 0, or 1 if no amount follows]
    #[arg(long, value_name = "BB", num_args = 0..=1, default_missing_value = "1", allow_negative_numbers = true)]
    bb_ante: Option<Ante>,
    /// A tournament's prizes from first place down, such as 50,30,20. Values are then in their units
    #[arg(long, value_name = "PRIZES", allow_hyphen_values = true)]
    payouts: Option<Payouts>,
    /// tight, station or loose-aggressive. `ranges` then prints the best response to them, for study [default: balanced]
    #[arg(long, value_name = "STYLE")]
    opponents: Option<String>,
    /// In percent of pots that see a flop [default: 5, or 0 with --push-fold or --payouts]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    rake: Option<Rake>,
    /// The most rake from one pot, in big blinds [default: 0.6]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    rake_cap: Option<RakeCap>,
}

/// A built-in game by its name, or else a player's own by its path.
pub fn tables(choice: &str) -> Result<GameFormat, Failure> {
    match GAMES
        .iter()
        .find(|named| named.name.eq_ignore_ascii_case(choice))
    {
        Some(named) => Ok(named.format.clone()),
        None if choice.contains(['.', '/', '\\']) || Path::new(choice).exists() => {
            Ok(read_game(Path::new(choice))?)
        }
        None => {
            let names: Vec<&str> = GAMES
                .iter()
                .map(|named| named.name)
                .chain(["a .ron file"])
                .collect();
            Err(BadSetting::new("the game", either(&names), choice).into())
        }
    }
}

impl PokerFlags {
    pub fn game(&self) -> Result<Game, Failure> {
        self.game_or(GameFormat::default())
    }

    /// The game that the flags make of `usual`, or of the one that they name.
    pub fn game_or(&self, usual: GameFormat) -> Result<Game, Failure> {
        let Game { stacks, house } = self.game.as_deref().map_or(Ok(usual), tables)?.typical();
        // A wrong style is named even by a command that has no use for one.
        self.opponents()?;
        let is_tournament = self.push_fold || self.payouts.is_some();
        let house = HouseRules {
            antes: if self.ante.or(self.bb_ante).is_some() {
                Antes::new(self.ante, self.bb_ante)?
            } else {
                house.antes
            },
            rake: self.rake.unwrap_or(if is_tournament {
                HouseRules::NO_RAKE.rake
            } else {
                house.rake
            }),
            rake_cap: self.rake_cap.unwrap_or(house.rake_cap),
            payouts: self.payouts.or(house.payouts),
            open: self.open.or(house.open),
            limps: self.limps.unwrap_or(house.limps),
            push_fold: self.push_fold || house.push_fold,
        };
        Ok(Game {
            stacks: self.stacks(stacks)?,
            house,
        })
    }

    fn stacks(&self, usual: Stacks) -> Result<Stacks, BadSetting> {
        match (
            self.stacks,
            self.players
                .filter(|&players| players != self.stacks.unwrap_or(usual).players()),
        ) {
            (Some(stacks), Some(players)) => Err(BadSetting::new(
                "--stacks",
                format!("{players} numbers, as --players says"),
                stacks,
            )),
            (Some(stacks), None) => Ok(stacks),
            (None, None) if self.stack.is_none() => Ok(usual),
            (None, players) => Ok(Stacks::equal(
                players.unwrap_or(usual.players()),
                self.stack.unwrap_or(usual.average()),
            )),
        }
    }

    /// How the other seats play, by the flag or else by the named game.
    pub fn opponents(&self) -> Result<Option<Style>, Failure> {
        match (&self.opponents, &self.game) {
            (Some(style), _) => Ok(Style::read(style)?),
            (None, Some(game)) => Ok(tables(game)?.opponents),
            (None, None) => Ok(None),
        }
    }

    /// Whether the flags ask for the best response to the opponents. A game's own opponents never bring it in.
    pub const fn asks_for_exploit(&self) -> bool {
        self.opponents.is_some()
    }

    /// The game in which a line with a limp is answered. It allows limps, unless `--limps false` rules them out.
    pub fn with_limps(&self, game: Game) -> Game {
        if self.limps == Some(false) {
            return game;
        }
        Game {
            house: HouseRules {
                limps: true,
                push_fold: false,
                ..game.house
            },
            ..game
        }
    }
}

/// Solves a game, with a progress bar.
pub fn solve(game: &Game) -> Equilibrium {
    let progress = Progress::new("Solving");
    Solver::new(game).run(|share| progress.reach(share))
}

/// What kind of answer a solution is, and how near to equilibrium.
pub fn standing(Solution { game, gap, .. }: &Solution) -> String {
    let kind = match (game.is_exact(), game.is_push_fold()) {
        (true, _) => "The exact equilibrium",
        (_, true) => "A model's estimate, with at most three players all-in",
        _ => "A model's estimate: play after the flop is that of a reduced game",
    };
    format!("{kind}. Best-response gap: {gap:.6} bb a hand.")
}
