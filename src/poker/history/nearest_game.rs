//! The solved game that is nearest to a real decision. There are few of them, since each has to be solved.

use super::PlayedHand;
use crate::poker::{
    Ante, Antes, Bet, Betting, Chips, Game, HouseRules, Line, OpenSize, Payouts, Players, Seat,
    Spot, Stack, Stacks,
};

const SEATS: [u8; 3] = [2, 6, 9];
const DEPTHS: [f64; 8] = [5.0, 8.0, 11.0, 15.0, 21.0, 32.0, 55.0, 100.0];
/// The opening sizes. Short stacks have only the first, since a large open there is all-in.
const OPENS: [f64; 2] = [2.3, 3.2];
const DEEP_ENOUGH_FOR_A_LARGE_OPEN: f64 = 30.0;

const fn house(antes: Antes, is_raked: bool, open: f64) -> HouseRules {
    let usual = if is_raked {
        HouseRules::CASH
    } else {
        HouseRules::NO_RAKE
    };
    HouseRules {
        antes,
        open: Some(OpenSize::clamped(open)),
        limps: true,
        ..usual
    }
}

fn ratio(a: f64, b: f64) -> f64 {
    (a / b).max(b / a)
}

fn nearest_of(choices: &[f64], wanted: f64) -> f64 {
    choices
        .iter()
        .copied()
        .min_by(|&a, &b| ratio(a, wanted).total_cmp(&ratio(b, wanted)))
        .unwrap_or(wanted)
}

/// The games that grade a tournament's hands for its prizes, where every seat's own stack matters.
#[derive(Debug, Clone, PartialEq)]
pub struct PrizeGames {
    payouts: Payouts,
    games: Vec<Game>,
}

impl PrizeGames {
    /// The most games for each number of players, and the ratio within which a stack is like another.
    const MOST: usize = 8;
    const ALIKE: f64 = 1.2;

    pub const fn new(payouts: Payouts) -> Self {
        Self {
            payouts,
            games: Vec::new(),
        }
    }

    fn nearest(&mut self, real: &Game) -> Game {
        let apart = |game: &Game| {
            let stacks = game.stacks.each().zip(real.stacks.each());
            stacks
                .map(|(a, b)| ratio(a.get(), b.get()))
                .fold(1.0, f64::max)
        };
        let known = || {
            self.games
                .iter()
                .filter(|game| game.players() == real.players())
        };
        match known().min_by(|a, b| apart(a).total_cmp(&apart(b))) {
            Some(game) if apart(game) <= Self::ALIKE || known().count() >= Self::MOST => *game,
            _ => {
                let house = HouseRules {
                    payouts: Some(self.payouts),
                    ..house(real.house.antes, false, OPENS[0])
                };
                self.games.push(Game { house, ..*real });
                Game { house, ..*real }
            }
        }
    }
}

/// The hero's spot after some real bets, as nearly as a game allows them. Seats keep their distance from the blinds.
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
        let fitted = match (bet, reached.betting.min_raise(seat)) {
            (Bet::RaiseTo(_), Some(_)) if is_shove => Bet::RaiseTo(all_in),
            (Bet::RaiseTo(size), Some(min_raise)) => Bet::RaiseTo(size.clamp(min_raise, all_in)),
            _ => Bet::Call,
        };
        line = reached.after(fitted);
    }
    Spot::new(game, &line, seat_in_game(hero)?).ok()
}

impl PlayedHand {
    /// The hero's turn of this number as it stood, and in the nearest solved game. With `prizes`, a tournament's table is
    /// taken for all the players who are left.
    pub fn spots(&self, turn: usize, prizes: Option<&mut PrizeGames>) -> Option<[Spot; 2]> {
        let (betting, bets) = (
            &self.turns[turn].betting,
            &self.bets[..self.turns[turn].bets_before],
        );
        let real = self.real_game(betting)?;
        let solved = match prizes.filter(|_| self.is_tournament) {
            Some(prizes) => prizes.nearest(&real),
            None => self.nearest_game(betting, bets),
        };
        Some([
            spot_in_game(&real, bets, betting, self.hero)?,
            spot_in_game(&solved, bets, betting, self.hero)?,
        ])
    }

    fn real_game(&self, betting: &Betting) -> Option<Game> {
        let places = || betting.seats().map(|seat| betting.player(seat));
        let stacks: Vec<Stack> = places()
            .map(|place| Stack::clamped((place.ante + place.all_in()).big_blinds()))
            .collect();
        let ante = Ante::clamped(self.ante / self.big_blind);
        let antes = match places().filter(|place| place.ante > Chips::NONE).count() {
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

    fn nearest_game(&self, betting: &Betting, bets: &[(Seat, Bet)]) -> Game {
        // Seats that folded before anyone came in change next to nothing, so a smaller table may do.
        let needed = 1 + bets
            .first()
            .map_or(self.hero, |&(first, _)| first)
            .players_behind()
            .max(self.hero.players_behind());
        let fits = |&seats: &u8| {
            usize::from(seats) >= needed && (seats == 2) == (self.hero.players().get() == 2)
        };
        let players = Players::clamped(SEATS.into_iter().find(fits).unwrap_or(9));

        let own = betting.player(self.hero);
        let against = betting
            .raiser
            .map_or(betting.effective_stack(self.hero), |raiser| {
                betting.player(raiser).all_in()
            });
        let depth = nearest_of(&DEPTHS, (against.min(own.all_in()) + own.ante).big_blinds());
        let open = match bets.first() {
            Some(&(_, Bet::RaiseTo(size))) if depth > DEEP_ENOUGH_FOR_A_LARGE_OPEN => {
                nearest_of(&OPENS, size.big_blinds())
            }
            _ => OPENS[0],
        };
        // However they are posted, antes come to about a big blind at a full table.
        let antes: f64 = betting
            .seats()
            .map(|seat| betting.player(seat).ante.big_blinds())
            .sum();
        let antes = match players.get() {
            _ if antes == 0.0 => Antes::None,
            2 if antes < 0.6 => Antes::Each(Ante::clamped(0.125)),
            _ if antes < 0.4 => Antes::None,
            seats => Antes::Each(Ante::clamped(if seats == 9 { 0.11 } else { 0.16 })),
        };
        let is_raked = !self.is_tournament && depth > Game::SHORT_STACK && antes == Antes::None;
        Game {
            stacks: Stacks::equal(players, Stack::clamped(depth)),
            house: house(antes, is_raked, open),
        }
    }
}
