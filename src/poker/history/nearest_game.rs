//! Finds the game in which a decision from a hand history is graded.
//!
//! Each game has to be solved, so real tables are rounded to a small grid of sizes, stacks and
//! opens, which `docs/histories.md` lists. The values here were chosen by judgement: a finer grid
//! would fit better, and make an import slower.

use super::PlayedHand;
use crate::poker::{
    Ante, Antes, Bet, Betting, Chips, Game, HouseRules, Limps, Line, OpenSize, Payouts, Players,
    Seat, Spot, Stack, Stacks,
};

const TABLE_SIZES: [u8; 4] = [2, 6, 9, 10];
/// The effective stacks, in big blinds.
const DEPTHS: [f64; 8] = [5.0, 8.0, 11.0, 15.0, 21.0, 32.0, 55.0, 100.0];

const SMALL_OPEN: f64 = 2.3;
const LARGE_OPEN: f64 = 3.2;
/// Stacks up to this depth have only the small open, since a large one there is all-in.
const MAX_DEPTH_WITHOUT_LARGE_OPEN: f64 = 30.0;

// What each player antes. However they are posted, antes come to about a big blind at a full table.
const HEADS_UP_ANTE: Ante = Ante::clamped(0.125);
const SIX_MAX_ANTE: Ante = Ante::clamped(0.16);
const FULL_RING_ANTE: Ante = Ante::clamped(0.11);
/// Heads-up, antes that total this many big blinds or more are rounded to the six-max ante.
const MAX_HEADS_UP_ANTES: f64 = 0.6;
/// At larger tables, antes that total fewer big blinds than this are ignored.
const MIN_TOTAL_ANTES: f64 = 0.4;

/// Stacks this short mostly go all-in, where the rake matters little, so they share the unraked games.
const MAX_UNRAKED_DEPTH: f64 = 15.0;

/// The house rules of a game for grading. It allows limps, since real hands have them.
const fn house_rules(antes: Antes, is_raked: bool, open: f64) -> HouseRules {
    let base = if is_raked {
        HouseRules::CASH
    } else {
        HouseRules::NO_RAKE
    };
    HouseRules {
        antes,
        open: Some(OpenSize::clamped(open)),
        limps: Limps::Anyone,
        ..base
    }
}

/// The larger of two amounts divided by the smaller.
fn ratio(a: f64, b: f64) -> f64 {
    (a / b).max(b / a)
}

fn nearest_by_ratio(choices: &[f64], wanted: f64) -> f64 {
    choices
        .iter()
        .copied()
        .min_by(|&a, &b| ratio(a, wanted).total_cmp(&ratio(b, wanted)))
        .unwrap_or(wanted)
}

/// The largest ratio between a seat's stack in one game and its stack in the other.
fn max_stack_ratio(game: &Game, other: &Game) -> f64 {
    let stacks = game.stacks.iter().zip(other.stacks.iter());
    stacks
        .map(|(a, b)| ratio(a.get(), b.get()))
        .fold(1.0, f64::max)
}

/// The games in which a tournament's hands are graded by ICM.
///
/// Under ICM every seat's own stack matters, so no fixed grid would do. Games are taken from the
/// real tables as they come, and used again for similar ones.
#[derive(Debug, Clone, PartialEq)]
pub struct IcmGames {
    payouts: Payouts,
    games: Vec<Game>,
}

impl IcmGames {
    const MAX_GAMES_PER_TABLE_SIZE: usize = 8;
    /// A game stands in for a table if each seat's stack is within this ratio of the real one.
    const MAX_STACK_RATIO: f64 = 1.2;

    pub const fn new(payouts: Payouts) -> Self {
        Self {
            payouts,
            games: Vec::new(),
        }
    }

    /// The nearest game so far, if it is close enough or there is no room for another. Otherwise a
    /// game with the real stacks is added.
    fn nearest_or_add(&mut self, real: &Game) -> Game {
        let distance = |game: &Game| max_stack_ratio(game, real);
        let same_size = self
            .games
            .iter()
            .filter(|game| game.players() == real.players());
        let is_full = same_size.clone().count() >= Self::MAX_GAMES_PER_TABLE_SIZE;
        if let Some(nearest) = same_size.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            && (is_full || distance(nearest) <= Self::MAX_STACK_RATIO)
        {
            return *nearest;
        }

        let house = HouseRules {
            payouts: Some(self.payouts),
            ..house_rules(real.house.antes, false, SMALL_OPEN)
        };
        let game = Game { house, ..*real };
        self.games.push(game);
        game
    }
}

/// The hero's spot after some real bets, as nearly as a game allows them. Seats keep their distance
/// from the blinds.
fn spot_in_game(game: &Game, bets: &[(Seat, Bet)], real: &Betting, hero: Seat) -> Option<Spot> {
    let seat_in_game = |seat: Seat| {
        game.seats()
            .find(|other| other.players_behind() == seat.players_behind())
    };

    let mut line = Line::new(game);
    for &(real_seat, bet) in bets {
        let Some(seat) = seat_in_game(real_seat) else {
            continue;
        };
        let Ok(reached) = line.clone().folded_to(seat) else {
            continue;
        };

        let all_in = reached.betting.player(seat).all_in();
        let is_shove =
            real.raiser == Some(real_seat) && bet == Bet::RaiseTo(real.player(real_seat).all_in());
        let legal_bet = match (bet, reached.betting.min_raise(seat)) {
            (Bet::RaiseTo(_), Some(_)) if is_shove => Bet::RaiseTo(all_in),
            (Bet::RaiseTo(size), Some(min_raise)) => Bet::RaiseTo(size.clamp(min_raise, all_in)),
            _ => Bet::Call,
        };
        line = reached.after(legal_bet);
    }
    Spot::new(game, &line, seat_in_game(hero)?).ok()
}

impl PlayedHand {
    /// The spot of one of the hero's turns: first as it really stood, and then in the game that
    /// grades it.
    ///
    /// With `icm_games`, a tournament hand is valued by ICM, as if its table held all the players
    /// who are left.
    pub fn spots(&self, turn_index: usize, icm_games: Option<&mut IcmGames>) -> Option<[Spot; 2]> {
        let turn = &self.hero_turns[turn_index];
        let betting = &turn.betting;
        let bets = &self.bets[..turn.bets_before];

        let real_game = self.real_game(betting)?;
        let grading_game = match icm_games {
            Some(icm_games) if self.is_tournament => icm_games.nearest_or_add(&real_game),
            _ => self.nearest_game(betting, bets),
        };
        Some([
            spot_in_game(&real_game, bets, betting, self.hero)?,
            spot_in_game(&grading_game, bets, betting, self.hero)?,
        ])
    }

    /// The hand's own stacks and antes, without any rake.
    fn real_game(&self, betting: &Betting) -> Option<Game> {
        let players = betting.seats().map(|seat| betting.player(seat));
        let stacks: Vec<Stack> = players
            .clone()
            .map(|player| Stack::clamped((player.ante + player.all_in()).big_blinds()))
            .collect();

        let ante = Ante::clamped(self.ante / self.big_blind);
        let antes = match players.filter(|player| player.ante > Chips::ZERO).count() {
            0 => Antes::None,
            1 => Antes::BigBlind(ante),
            _ => Antes::Each(ante),
        };
        Some(Game {
            stacks: Stacks::new(&stacks).ok()?,
            house: HouseRules {
                antes,
                ..HouseRules::NO_RAKE
            },
        })
    }

    /// The nearest game on the grid, which is played for chip EV.
    fn nearest_game(&self, betting: &Betting, bets: &[(Seat, Bet)]) -> Game {
        let players = self.nearest_table_size(bets);
        let stack = betting.stack_against_raiser(self.hero);
        let depth = nearest_by_ratio(&DEPTHS, stack.big_blinds());
        let open = match bets.first() {
            Some(&(_, Bet::RaiseTo(size))) if depth > MAX_DEPTH_WITHOUT_LARGE_OPEN => {
                nearest_by_ratio(&[SMALL_OPEN, LARGE_OPEN], size.big_blinds())
            }
            _ => SMALL_OPEN,
        };
        let antes = nearest_antes(betting, players);
        let is_raked = !self.is_tournament && depth > MAX_UNRAKED_DEPTH && antes == Antes::None;

        Game {
            stacks: Stacks::equal(players, Stack::clamped(depth)),
            house: house_rules(antes, is_raked, open),
        }
    }

    /// The smallest table that seats the hero and everyone who has come in. Seats that folded
    /// before that change next to nothing. Only a heads-up hand is graded heads-up.
    fn nearest_table_size(&self, bets: &[(Seat, Bet)]) -> Players {
        let first_in = bets.first().map_or(self.hero, |&(seat, _)| seat);
        let seats_needed = 1 + first_in.players_behind().max(self.hero.players_behind());
        let is_heads_up = self.hero.players().get() == 2;

        let size = TABLE_SIZES
            .into_iter()
            .find(|&size| usize::from(size) >= seats_needed && (size == 2) == is_heads_up);
        size.map_or(self.hero.players(), Players::clamped)
    }
}

/// The antes that stand in for the real ones at a table of this size.
fn nearest_antes(betting: &Betting, players: Players) -> Antes {
    let total: f64 = betting
        .seats()
        .map(|seat| betting.player(seat).ante.big_blinds())
        .sum();

    if total == 0.0 {
        Antes::None
    } else if players.get() == 2 && total < MAX_HEADS_UP_ANTES {
        Antes::Each(HEADS_UP_ANTE)
    } else if total < MIN_TOTAL_ANTES {
        Antes::None
    } else if players.get() >= 9 {
        Antes::Each(FULL_RING_ANTE)
    } else {
        Antes::Each(SIX_MAX_ANTE)
    }
}
