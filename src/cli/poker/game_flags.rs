//! The flags that choose a poker game.

use std::path::Path;

use clap::Args;

use super::bounty_flags::BountyFlags;
use crate::cli::failure::Failure;
use crate::poker::{
    Ante, Antes, Bet, Betting, Field, GAMES, Game, GameFormat, HouseRules, Limps, Line, OpenSize,
    Payouts, Players, Rake, RakeCap, Stack, Stacks, Straddle, Style,
};
use crate::setting::SettingError;
use crate::storage::read_game;
use crate::text::or_list;

#[derive(Debug, Args)]
#[command(next_help_heading = "The game")]
pub struct PokerFlags {
    /// six-max, heads-up, live, early, middle, bounty, bubble, final-table, sit-and-go, or a .ron
    /// file. The flags below change it
    #[arg(long, value_name = "NAME|FILE")]
    game: Option<String>,
    /// 2 to 10 [default: 6, or 9 in `fuzzy`]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<Players>,
    /// In big blinds, 0.1 to 1000, before blinds and antes are posted [default: 100]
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
    /// Only fold or go all-in
    #[arg(long)]
    push_fold: bool,
    /// The opening raise, 2 to 10 [default: 2 to 2.5, by the stacks]
    #[arg(
        long,
        value_name = "BB",
        conflicts_with = "push_fold",
        allow_negative_numbers = true
    )]
    open: Option<OpenSize>,
    /// The small blind's opening raise [default: as --open, or else 2 to 3, by the stacks]
    #[arg(
        long,
        value_name = "BB",
        conflicts_with = "push_fold",
        allow_negative_numbers = true
    )]
    sb_open: Option<OpenSize>,
    /// Who may come in by calling the big blind: true, false or sb [default: sb with antes, and
    /// anyone if a line needs it]
    #[arg(long, value_name = "WHO")]
    limps: Option<Limps>,
    /// From each player, in big blinds [default: 0]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    ante: Option<Ante>,
    /// From the big blind for the whole table, in big blinds [default: 0, or 1 if no amount
    /// follows]
    #[arg(
        long,
        value_name = "BB",
        num_args = 0..=1,
        default_missing_value = "1",
        allow_negative_numbers = true
    )]
    bb_ante: Option<Ante>,
    /// A third blind of 2 to 10 big blinds, which the first seat posts. That seat then acts last
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    straddle: Option<Straddle>,
    /// A tournament's prizes from first place down, such as 50,30,20. Values are then in their
    /// units
    #[arg(long, value_name = "PRIZES", allow_hyphen_values = true)]
    payouts: Option<Payouts>,
    /// The stacks at the tournament's other tables, in big blinds. 31x24 is 31 players of 24
    #[arg(long, value_name = "BB,BB", allow_hyphen_values = true)]
    field: Option<Field>,
    #[command(flatten)]
    bounties: BountyFlags,
    /// balanced, tight, station, loose-aggressive, or pool for the opponents in your imported hands.
    /// `ranges` prints a safe response to them [default: as in --game]
    #[arg(long, value_name = "STYLE")]
    opponents: Option<String>,
    /// In percent of pots that see a flop [default: 5, or 0 with antes, --push-fold or --payouts]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    rake: Option<Rake>,
    /// The most rake from one pot, in big blinds [default: 0.6]
    #[arg(long, value_name = "BB", allow_negative_numbers = true)]
    rake_cap: Option<RakeCap>,
}

impl PokerFlags {
    /// The game that the flags ask for, starting from the default format.
    pub fn game(&self) -> Result<Game, Failure> {
        self.game_or(GameFormat::default())
    }

    /// The game that the flags ask for, starting from `default` unless `--game` is given.
    pub fn game_or(&self, default: GameFormat) -> Result<Game, Failure> {
        let format = match &self.game {
            Some(name) => load_game_format(name)?,
            None => default,
        };
        let base = Game {
            house: format.house,
            ..format.typical()
        };

        // An unknown style is an error even in a command that has no use for one.
        self.opponents()?;

        let house = self.house_rules(base.house)?;
        let stacks = self.stacks(base.stacks)?;
        let game = self.bounties.applied_to(Game { stacks, house })?;
        if self.straddle.is_some() && game.straddle().is_none() {
            return Err(Failure::input(
                "a straddle needs three players: leave out --straddle",
            ));
        }
        game.check()?;
        Ok(game)
    }

    /// The house rules that the flags ask for, with those of `base` wherever no flag is given.
    fn house_rules(&self, base: HouseRules) -> Result<HouseRules, Failure> {
        let antes = if self.ante.is_some() || self.bb_ante.is_some() {
            Antes::new(self.ante, self.bb_ante)?
        } else {
            base.antes
        };

        let adds_antes = antes != Antes::None && base.antes == Antes::None;
        let is_tournament = adds_antes || self.push_fold || self.payouts.is_some();
        let default_rake = if is_tournament {
            HouseRules::NO_RAKE.rake
        } else {
            base.rake
        };

        let default_limps = if base.limps == Limps::usual(base.antes) {
            Limps::usual(antes)
        } else {
            base.limps
        };

        Ok(HouseRules {
            antes,
            straddle: self.straddle.or(base.straddle),
            rake: self.rake.unwrap_or(default_rake),
            rake_cap: self.rake_cap.unwrap_or(base.rake_cap),
            payouts: self.payouts.or(base.payouts),
            field: self.field.or(base.field),
            bounties: base.bounties,
            open: self.open.or(base.open),
            small_blind_open: self.sb_open.or(base.small_blind_open),
            limps: self.limps.unwrap_or(default_limps),
            push_fold: self.push_fold || base.push_fold,
            real_posts: None,
        })
    }

    /// The stacks that the flags ask for. `--stack`, or another number of players than in `base`,
    /// makes them equal. Fails if `--stacks` and `--players` disagree.
    fn stacks(&self, base: Stacks) -> Result<Stacks, SettingError> {
        if let Some(stacks) = self.stacks {
            if let Some(players) = self.players
                && players != stacks.players()
            {
                let expected = format!("{players} numbers, as --players says");
                return Err(SettingError::new("--stacks", expected, stacks));
            }
            return Ok(stacks);
        }

        let players = self.players.unwrap_or(base.players());
        if players == base.players() && self.stack.is_none() {
            return Ok(base);
        }
        let stack = self.stack.unwrap_or(base.average());
        Ok(Stacks::equal(players, stack))
    }

    /// The style of the other players, from `--opponents` or else from the format of `--game`. It
    /// is `None` if they are balanced.
    pub fn opponents(&self) -> Result<Option<Style>, Failure> {
        if let Some(style) = &self.opponents {
            return Ok(Style::read(style)?);
        }
        match &self.game {
            Some(name) => Ok(load_game_format(name)?.opponents),
            None => Ok(None),
        }
    }

    /// The game with limps, if the opponents limp and the flags do not rule that out.
    pub fn with_opponents_limps(&self, mut game: Game) -> Result<Game, Failure> {
        let do_limp = self.opponents()?.is_some_and(Style::limps);
        if do_limp && self.limps.is_none() && !game.house.push_fold {
            game.house.limps = Limps::Anyone;
        }
        Ok(game)
    }

    /// The game in which a line is answered. If the line has a limp that the game lacks, that is a
    /// game with limps, unless `--limps` rules them out. A raise that is not all-in likewise lifts
    /// `--push-fold`.
    pub fn game_for(&self, line: &Line, mut game: Game) -> Game {
        if line.has_raise_short_of_all_in(&game) {
            game.house.push_fold = false;
        }
        let Some(&(limper, Bet::Call)) = line.bets.first() else {
            return game;
        };
        // A stack that is too short to raise goes all-in by a call, which every game allows.
        let is_all_in = line.betting.player(limper).all_in() <= Betting::new(&game).to_match;
        if is_all_in || self.limps.is_some_and(|limps| !limps.allows(limper)) {
            return game;
        }
        game.house.push_fold = false;
        if Limps::SmallBlind.allows(limper) && game.house.limps != Limps::Anyone {
            game.house.limps = Limps::SmallBlind;
        } else {
            game.house.limps = Limps::Anyone;
        }
        game
    }
}

/// A built-in game format by its name, or else a player's own by its path.
pub fn load_game_format(name: &str) -> Result<GameFormat, Failure> {
    let built_in = GAMES
        .iter()
        .find(|game| game.name.eq_ignore_ascii_case(name));
    if let Some(game) = built_in {
        return Ok(game.format.clone());
    }

    let path = Path::new(name);
    if name.contains(['.', '/', '\\']) || path.exists() {
        return Ok(read_game(path)?);
    }

    let mut choices: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
    choices.push("a .ron file");
    Err(SettingError::new("the game", or_list(&choices), name).into())
}
