//! Setting up a real hand as a game that the solver can solve, with its own stacks and forced bets.

use super::PlayedHand;
use super::played::Irregularity;
use crate::poker::game::Player;
use crate::poker::{
    Ante, Antes, Bet, Betting, Bounties, Chips, Field, Game, HouseRules, Line, Payouts, Players,
    Posts, Seat, Spot, Stack, Stacks, Straddle, with_limps_for,
};
use crate::setting::SettingError;

/// How far a raise may fall short of the least that is legal, since amounts are rounded to thousandths of
/// a big blind.
const RAISE_TOLERANCE: f64 = 0.01;

/// What a tournament is played for. A history does not say, so the player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Prizes {
    payouts: Payouts,
    field: Option<Field>,
    bounties: Option<Bounties>,
}

impl Prizes {
    /// Returns `None` if nothing is given. Fails if there is a field or a bounty but no payouts, or if
    /// there is more than one bounty.
    pub fn new(
        payouts: Option<Payouts>,
        field: Option<Field>,
        bounties: Option<Bounties>,
    ) -> Result<Option<Self>, SettingError> {
        if let Some(bounties) = bounties
            && bounties.amounts().len() > 1
        {
            let allowed = "one amount for every player, since the seats change from hand to hand";
            return Err(SettingError::new("the bounty", allowed, bounties));
        }
        let house = HouseRules {
            payouts,
            field,
            bounties,
            ..HouseRules::NO_RAKE
        };
        house.check_tournament()?;
        Ok(Self::of(&house))
    }

    /// The prizes in a game, if it has any.
    pub fn of(house: &HouseRules) -> Option<Self> {
        Some(Self {
            payouts: house.payouts?,
            field: house.field,
            bounties: house.bounties,
        })
    }

    pub const fn has_other_tables(&self) -> bool {
        self.field.is_some()
    }
}

/// Why a decision cannot be valued fairly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Ungradable {
    #[error("no decision")]
    NoDecision,
    #[error("{0}")]
    Irregular(Irregularity),
    #[error("a straddle from a later seat, or a second one")]
    UnusualStraddle,
    #[error("a fold where a check was free")]
    FoldInsteadOfCheck,
    #[error("betting that the usual rules do not allow")]
    IllegalBetting,
}

impl PlayedHand {
    /// The spot of one of the hero's turns, and the bet that they made there. Any prizes count only in a
    /// tournament.
    pub fn decision(&self, turn: usize, prizes: Option<Prizes>) -> Result<(Spot, Bet), Ungradable> {
        let game = self.game(prizes)?;
        let turn = &self.hero_turns[turn];

        let mut line = Line::new(&game);
        for &(seat, bet) in &self.bets[..turn.bets_before] {
            line = folded_to(line, self.seat_in(&game, seat))?;
            let bet = legal_bet(bet, &line.betting)?;
            line = line.after(bet);
        }

        let seat = self.seat_in(&game, self.hero);
        let line = folded_to(line, seat)?;
        let bet = legal_bet(turn.bet, &line.betting)?;
        let spot = Spot::new(&game, &line, seat).map_err(|_| Ungradable::IllegalBetting)?;
        Ok((with_limps_for(spot, bet), bet))
    }

    /// A player's seat in the game, which has one more seat than the hand if the small blind is missing.
    fn seat_in(&self, game: &Game, seat: Seat) -> Seat {
        if seat.players_behind() == 0 {
            Seat::big_blind(game.players())
        } else {
            Seat::at_index(seat.index(), game.players())
        }
    }

    fn game(&self, prizes: Option<Prizes>) -> Result<Game, Ungradable> {
        if let Some(irregularity @ (Irregularity::Cap | Irregularity::UnknownMoneyAdded)) =
            self.irregularity
        {
            return Err(Ungradable::Irregular(irregularity));
        }

        let mut house = if self.is_tournament {
            HouseRules::NO_RAKE
        } else {
            HouseRules::CASH
        };
        if let Some(prizes) = prizes
            && self.is_tournament
        {
            house.payouts = Some(prizes.payouts);
            house.field = prizes.field;
            house.bounties = prizes.bounties;
        }

        let mut players: Vec<Player> = self
            .start
            .seats()
            .map(|seat| *self.start.player(seat))
            .collect();
        house.antes = antes_of(&players);
        if !self.has_small_blind {
            // ICM would count the empty seat as a player.
            if house.payouts.is_some() {
                return Err(Ungradable::Irregular(Irregularity::NoSmallBlind));
            }
            players.insert(players.len() - 1, Player::default());
        }
        let size = Players::try_from(players.len() as i64)
            .map_err(|_| Ungradable::Irregular(Irregularity::NoSmallBlind))?;

        let mut posts = Posts {
            dead_money: self.start.dead_money,
            ..Posts::USUAL
        };
        let mut stacks = Vec::new();
        for (seat, player) in Seat::in_order_of_play(size).zip(&players) {
            let ante = house.antes.posted_by(seat).min(player.ante);
            posts.dead_money = posts.dead_money + (player.ante - ante);
            stacks.push(Stack::clamped((ante + player.all_in()).big_blinds()));
            self.add_blind(seat, player, &mut posts, &mut house)?;
        }
        if posts.dead_money.big_blinds() > Posts::MAX_DEAD_MONEY {
            return Err(Ungradable::Irregular(Irregularity::MoneyAdded));
        }

        house.real_posts = Some(posts);
        let stacks = Stacks::new(&stacks).map_err(|_| Ungradable::IllegalBetting)?;
        Ok(Game { stacks, house })
    }

    /// Notes a player's blind or straddle, unless it is the usual one for the seat.
    fn add_blind(
        &self,
        seat: Seat,
        player: &Player,
        posts: &mut Posts,
        house: &mut HouseRules,
    ) -> Result<(), Ungradable> {
        if player.bet > Chips::BIG_BLIND {
            let straddle = Straddle::try_from(player.bet.big_blinds()).ok();
            if seat.index() != 0 || seat.is_blind() || straddle.is_none() {
                return Err(Ungradable::UnusualStraddle);
            }
            house.straddle = straddle;
        } else if seat.players_behind() == 1 {
            // A player who is all-in may have posted less than the blind.
            if !self.has_small_blind || !player.is_all_in() {
                posts.small_blind = player.bet;
            }
        } else if player.bet > Chips::ZERO && !seat.is_blind() {
            posts.add_extra_blind(seat);
        }
        Ok(())
    }
}

/// The antes that the players have in common. Whatever else they posted is dead money.
fn antes_of(players: &[Player]) -> Antes {
    let as_ante = |chips: Chips| Ante::try_from(chips.big_blinds()).ok();

    let with_chips_left = players
        .iter()
        .filter(|player| player.all_in() > Chips::ZERO);
    let each = with_chips_left
        .map(|player| player.ante)
        .min()
        .and_then(as_ante);
    let big_blind = players.last().and_then(|player| as_ante(player.ante));
    match Antes::new(each, None) {
        Ok(antes @ Antes::Each(_)) => antes,
        _ => Antes::new(None, big_blind).unwrap_or(Antes::None),
    }
}

fn folded_to(line: Line, seat: Seat) -> Result<Line, Ungradable> {
    line.folded_to(seat)
        .map_err(|_| Ungradable::FoldInsteadOfCheck)
}

/// The real bet of the player to act, as the game's rules have it. A raise that nobody could call is a
/// call.
fn legal_bet(bet: Bet, betting: &Betting) -> Result<Bet, Ungradable> {
    let seat = betting.actor.ok_or(Ungradable::IllegalBetting)?;
    match bet {
        Bet::Fold if betting.can_check(seat) => Err(Ungradable::FoldInsteadOfCheck),
        Bet::Fold | Bet::Call => Ok(bet),
        Bet::RaiseTo(_) if betting.effective_stack(seat) <= betting.to_match => Ok(Bet::Call),
        Bet::RaiseTo(size) => match betting.min_raise(seat) {
            Some(min) if (min - size).big_blinds() <= RAISE_TOLERANCE => {
                Ok(Bet::RaiseTo(size.clamp(min, betting.player(seat).all_in())))
            }
            _ => Err(Ungradable::IllegalBetting),
        },
    }
}
