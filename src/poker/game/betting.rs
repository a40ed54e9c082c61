//! The rules of no-limit betting before the flop: whose turn it is, what they may do, and who wins which pot.

use super::seat::{BySeat, MAX_SEATS};
use super::{Action, Chips, Game, Players, Seat};

/// An action with its size. To call nothing is to check.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Bet {
    Fold,
    Call,
    RaiseTo(Chips),
}

impl Bet {
    pub const fn action(self) -> Action {
        match self {
            Self::Fold => Action::Fold,
            Self::Call => Action::Call,
            Self::RaiseTo(_) => Action::Raise,
        }
    }

    pub const fn raise_size(self) -> Option<Chips> {
        match self {
            Self::RaiseTo(size) => Some(size),
            Self::Fold | Self::Call => None,
        }
    }
}

/// One player's part in the hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Player {
    pub ante: Chips,
    pub bet: Chips,
    pub behind: Chips,
    pub has_folded: bool,
    /// The bet that the player last called or made, if they have chosen to play.
    pub matched: Option<Chips>,
}

impl Player {
    /// The most that the player can bet.
    pub fn all_in(&self) -> Chips {
        self.bet + self.behind
    }

    pub fn is_all_in(&self) -> bool {
        self.behind == Chips::NONE
    }

    fn bet_up_to(&mut self, size: Chips) {
        (self.bet, self.behind) = (size.min(self.all_in()), self.all_in() - size);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Betting {
    table_size: Players,
    players: BySeat<Player>,
    /// Whose turn it is, or none once the betting is over.
    pub actor: Option<Seat>,
    /// The bet that everyone must match to stay in.
    pub to_match: Chips,
    /// The least that a raise must add, unless it is all-in.
    full_raise: Chips,
    pub raises: usize,
    pub raiser: Option<Seat>,
}

impl Betting {
    /// The hand as it stands once the antes and blinds are posted.
    pub fn new(game: &Game) -> Self {
        let mut places = [Player::default(); MAX_SEATS];
        for (place, seat) in places.iter_mut().zip(game.seats()) {
            place.ante = game.house.antes.of(seat);
            place.behind = game.stacks.of(seat) - place.ante;
            place.bet_up_to(Chips::of(seat.blind()));
        }
        Self::posted(game.players(), &places, None)
    }

    /// The hand as it stands once these are posted. A straddler's bet is the one to match, and they act last.
    pub fn posted(players: Players, posts: &[Player], straddler: Option<Seat>) -> Self {
        let places = std::array::from_fn(|turn| posts.get(turn).copied().unwrap_or_default());
        let to_match = straddler.map_or(Chips::BIG_BLIND, |seat| {
            places[seat.index()].bet.max(Chips::BIG_BLIND)
        });
        let betting = Self {
            table_size: players,
            players: places,
            actor: None,
            to_match,
            full_raise: to_match,
            raises: 0,
            raiser: None,
        };
        Self {
            actor: betting.next_after(straddler.unwrap_or(Seat::big_blind(players))),
            ..betting
        }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::in_order_of_play(self.table_size)
    }

    /// The seats that have not folded.
    pub fn live(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| !self.player(seat).has_folded)
    }

    pub fn opponents(&self, seat: Seat) -> impl Iterator<Item = &Player> + Clone {
        self.live()
            .filter(move |&other| other != seat)
            .map(|other| self.player(other))
    }

    /// How many of a seat's opponents have called the last raise, or limped if there is none.
    pub fn callers(&self, seat: Seat) -> usize {
        let matching = self
            .opponents(seat)
            .filter(|player| player.matched == Some(self.to_match))
            .count();
        let raisers = self.raises.min(1);
        matching.saturating_sub(raisers)
    }

    pub fn pot(&self) -> Chips {
        self.players
            .iter()
            .map(|place| place.ante + place.bet)
            .sum()
    }

    /// The pot that a seat plays for, without any bets that it cannot cover.
    pub fn pot_for(&self, seat: Seat) -> Chips {
        self.players
            .iter()
            .map(|place| place.ante + place.bet.min(self.player(seat).all_in()))
            .sum()
    }

    pub fn pot_after_call(&self, seat: Seat) -> Chips {
        self.pot_for(seat) + self.to_call(seat)
    }

    #[expect(
        clippy::wrong_self_convention,
        reason = "it is the players' word, and no conversion"
    )]
    pub fn to_call(&self, seat: Seat) -> Chips {
        self.to_match.min(self.player(seat).all_in()) - self.player(seat).bet
    }

    /// The most that a seat can bet and have matched.
    pub fn effective_stack(&self, seat: Seat) -> Chips {
        self.opponents(seat)
            .map(Player::all_in)
            .max()
            .unwrap_or_default()
            .min(self.player(seat).all_in())
    }

    /// The least that a seat may raise to, if it may raise. An all-in for less than a full raise does not let those who
    /// have acted raise again.
    pub fn min_raise(&self, seat: Seat) -> Option<Chips> {
        let place = self.player(seat);
        let is_reopened = place
            .matched
            .is_none_or(|matched| self.to_match - matched >= self.full_raise);
        (is_reopened && self.effective_stack(seat) > self.to_match)
            .then(|| (self.to_match + self.full_raise).min(place.all_in()))
    }

    /// The betting once the player whose turn it is has made a bet, which must be legal.
    #[must_use]
    pub fn after(mut self, bet: Bet) -> Self {
        let Some(seat) = self.actor else { return self };
        if let Bet::RaiseTo(size) = bet {
            self.full_raise = self.full_raise.max(size - self.to_match);
            (self.to_match, self.raises, self.raiser) = (size, self.raises + 1, Some(seat));
        }
        let place = &mut self.players[seat.index()];
        if bet == Bet::Fold {
            place.has_folded = true;
        } else {
            place.bet_up_to(self.to_match);
            place.matched = Some(self.to_match);
        }
        Self {
            actor: self.next_after(seat),
            ..self
        }
    }

    fn next_after(&self, seat: Seat) -> Option<Seat> {
        self.seats()
            .cycle()
            .skip(seat.index() + 1)
            .take(self.table_size.get().into())
            .find(|&seat| self.must_act(seat))
    }

    fn must_act(&self, seat: Seat) -> bool {
        let place = self.player(seat);
        !place.has_folded
            && place.matched != Some(self.to_match)
            && self.effective_stack(seat) > place.bet
    }

    /// The betting once everyone up to a seat has folded, if that brings its turn.
    pub fn folded_to(mut self, seat: Seat) -> Option<Self> {
        while self.actor? != seat {
            if self.to_call(self.actor?) == Chips::NONE {
                return None;
            }
            self = self.after(Bet::Fold);
        }
        Some(self)
    }

    /// The pot without a bet that no one has called.
    pub fn contested_pot(&self) -> Chips {
        self.pot() - self.seats().map(|seat| self.uncalled(seat)).sum()
    }

    fn uncalled(&self, seat: Seat) -> Chips {
        let others = self
            .seats()
            .filter(|&other| other != seat)
            .map(|other| self.player(other).bet);
        self.player(seat).bet - others.max().unwrap_or_default()
    }

    /// Each player's stack, in big blinds, after a showdown in which the lowest `rank` wins. There is a side pot for
    /// each all-in, and each pot pays its share of the rake.
    pub fn stacks_after(&self, rank: impl Fn(Seat) -> u8, rake: f64) -> BySeat<f64> {
        let mut stacks = [0.0; MAX_SEATS];
        self.seats().for_each(|seat| {
            stacks[seat.index()] = (self.player(seat).behind + self.uncalled(seat)).big_blinds()
        });
        let called = |seat| self.player(seat).bet - self.uncalled(seat);
        let mut levels: Vec<Chips> = self.live().map(called).collect();
        levels.sort_unstable();
        levels.dedup();

        let (antes, kept) = (
            self.players.iter().map(|place| place.ante),
            1.0 - rake / self.contested_pot().big_blinds(),
        );
        let (antes, mut paid) = (antes.sum::<Chips>(), Chips::NONE);
        for level in levels {
            let pot = antes + self.seats().map(|seat| called(seat).min(level)).sum() - paid;
            let claimants = self.live().filter(|&seat| called(seat) >= level);
            let best = claimants.clone().map(&rank).min();
            let winners = claimants.filter(|&seat| Some(rank(seat)) == best);
            let share = kept * pot.big_blinds() / winners.clone().count() as f64;
            winners.for_each(|seat| stacks[seat.index()] += share);
            paid = paid + pot;
        }
        stacks
    }
}
