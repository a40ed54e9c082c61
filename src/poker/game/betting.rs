//! The rules of no-limit betting before the flop: whose turn it is, what they may do, and who wins
//! which pot.

use serde::{Deserialize, Serialize};

use super::{Action, BySeat, Chips, Game, MAX_SEATS, Players, Seat};

/// An action with its size. A check is a call of nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// One player's chips and status during a hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Player {
    pub ante: Chips,
    /// What the player has bet so far, including any blind.
    pub bet: Chips,
    /// The chips that the player has left.
    pub behind: Chips,
    pub has_folded: bool,
    /// The bet that the player last called or made, or `None` if they have done neither.
    pub matched: Option<Chips>,
}

impl Player {
    /// The most that the player can bet.
    pub fn all_in(&self) -> Chips {
        self.bet + self.behind
    }

    pub fn is_all_in(&self) -> bool {
        self.behind == Chips::ZERO
    }

    /// Brings the player's bet up to `size`, or puts them all-in if they have less.
    fn bet_up_to(&mut self, size: Chips) {
        let all_in = self.all_in();
        self.bet = size.min(all_in);
        self.behind = all_in - self.bet;
    }
}

/// How much of each opponent's bet and ante a player can win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contribution {
    bet: Chips,
    ante: Chips,
}

/// The state of the pre-flop betting round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Betting {
    table_size: Players,
    players: BySeat<Player>,
    /// Chips in the pot that came from none of the players' stacks.
    pub dead_money: Chips,
    /// Whose turn it is, or `None` once the betting is over.
    pub actor: Option<Seat>,
    /// The bet that everyone must match to stay in.
    pub to_match: Chips,
    /// The least that a raise must add, unless it is all-in.
    full_raise: Chips,
    /// How many raises have been made.
    pub raises: usize,
    /// The last seat to raise.
    pub raiser: Option<Seat>,
}

impl Betting {
    /// The hand as it stands once the antes, the blinds and any straddle are posted.
    pub fn new(game: &Game) -> Self {
        let posts = game.posts();
        let mut players = [Player::default(); MAX_SEATS];
        for seat in game.seats() {
            let player = &mut players[seat.index()];
            player.behind = game.stacks.get(seat);
            if posts.is_empty(seat) {
                player.has_folded = true;
                continue;
            }
            player.ante = game.house.antes.posted_by(seat).min(player.behind);
            player.behind = player.behind - player.ante;
            player.bet_up_to(posts.blind(seat));
        }

        let mut straddler = None;
        if let Some((seat, straddle)) = game.straddle() {
            players[seat.index()].bet_up_to(Chips::from_big_blinds(straddle.get()));
            straddler = Some(seat);
        }
        Self {
            dead_money: posts.dead_money,
            ..Self::posted(game.players(), &players, straddler)
        }
    }

    /// The hand as it stands after the forced bets in `posts`, which are in the order of play. A
    /// straddler's bet is the one to match, and the straddler acts last.
    pub fn posted(table_size: Players, posts: &[Player], straddler: Option<Seat>) -> Self {
        let players = std::array::from_fn(|index| posts.get(index).copied().unwrap_or_default());
        let to_match = match straddler {
            Some(seat) => players[seat.index()].bet.max(Chips::BIG_BLIND),
            None => Chips::BIG_BLIND,
        };
        let last_to_act = straddler.unwrap_or(Seat::big_blind(table_size));

        let mut betting = Self {
            table_size,
            players,
            dead_money: Chips::ZERO,
            actor: None,
            to_match,
            full_raise: to_match,
            raises: 0,
            raiser: None,
        };
        betting.actor = betting.next_actor_after(last_to_act);
        betting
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

    /// The other players who have not folded.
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

    /// Whether a call would be a seat's first move, in place of a raise, and would leave others to act. A
    /// blind who completes does not count.
    pub fn is_limp_or_cold_call(&self, seat: Seat) -> bool {
        let is_first_move = self.player(seat).matched.is_none();
        let can_raise = self.min_raise(seat).is_some();
        let completes = self.raises == 0 && seat.is_blind();
        is_first_move && can_raise && !completes && self.after(Bet::Call).actor.is_some()
    }

    pub fn can_check(&self, seat: Seat) -> bool {
        self.to_call(seat) == Chips::ZERO
    }

    pub fn pot(&self) -> Chips {
        let put_in = self.players.iter().map(|player| player.ante + player.bet);
        self.dead_money + put_in.sum()
    }

    /// The pot that a seat plays for, without any bets that it cannot cover.
    pub fn pot_for(&self, seat: Seat) -> Chips {
        let all_in = self.player(seat).all_in();
        let covered = |player: &Player| player.ante + player.bet.min(all_in);
        self.dead_money + self.players.iter().map(covered).sum()
    }

    pub fn pot_after_call(&self, seat: Seat) -> Chips {
        self.pot_for(seat) + self.to_call(seat)
    }

    /// What it costs a seat to call.
    #[expect(
        clippy::wrong_self_convention,
        reason = "\"to call\" is the poker term, and not a conversion"
    )]
    pub fn to_call(&self, seat: Seat) -> Chips {
        let player = self.player(seat);
        self.to_match.min(player.all_in()) - player.bet
    }

    /// The most that a seat can bet and have matched.
    pub fn effective_stack(&self, seat: Seat) -> Chips {
        let deepest_opponent = self.opponents(seat).map(Player::all_in).max();
        let all_in = self.player(seat).all_in();
        deepest_opponent.unwrap_or_default().min(all_in)
    }

    pub fn is_raiser_all_in(&self) -> bool {
        self.raiser
            .is_some_and(|raiser| self.player(raiser).is_all_in())
    }

    /// The most that a seat can lose to the last raiser, or to anyone if there has been no raise.
    /// It includes the seat's ante.
    pub fn stack_against_raiser(&self, seat: Seat) -> Chips {
        let player = self.player(seat);
        let opposing_stack = match self.raiser {
            Some(raiser) => self.player(raiser).all_in(),
            None => self.effective_stack(seat),
        };
        opposing_stack.min(player.all_in()) + player.ante
    }

    /// The least that a seat may raise to, or `None` if it may not raise. An all-in for less than a
    /// full raise does not reopen the betting for those who have acted.
    pub fn min_raise(&self, seat: Seat) -> Option<Chips> {
        let player = self.player(seat);
        let is_reopened = player
            .matched
            .is_none_or(|matched| self.to_match - matched >= self.full_raise);
        if !is_reopened || self.effective_stack(seat) <= self.to_match {
            return None;
        }
        Some((self.to_match + self.full_raise).min(player.all_in()))
    }

    /// The betting once the player whose turn it is has made a bet, which must be legal.
    #[must_use]
    pub fn after(mut self, bet: Bet) -> Self {
        let Some(seat) = self.actor else { return self };

        if let Bet::RaiseTo(size) = bet {
            self.full_raise = self.full_raise.max(size - self.to_match);
            self.to_match = size;
            self.raises += 1;
            self.raiser = Some(seat);
        }

        let player = &mut self.players[seat.index()];
        if bet == Bet::Fold {
            player.has_folded = true;
        } else {
            player.bet_up_to(self.to_match);
            player.matched = Some(self.to_match);
        }

        self.actor = self.next_actor_after(seat);
        self
    }

    fn next_actor_after(&self, seat: Seat) -> Option<Seat> {
        self.seats()
            .cycle()
            .skip(seat.index() + 1)
            .take(self.table_size.get().into())
            .find(|&seat| self.must_act(seat))
    }

    fn must_act(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        !player.has_folded
            && player.matched != Some(self.to_match)
            && self.effective_stack(seat) > player.bet
    }

    /// The betting once everyone up to a seat has folded. Returns `None` if that does not bring the
    /// seat's turn, or if someone would have to fold who could check.
    pub fn folded_to(mut self, seat: Seat) -> Option<Self> {
        loop {
            let actor = self.actor?;
            if actor == seat {
                return Some(self);
            }
            if self.can_check(actor) {
                return None;
            }
            self = self.after(Bet::Fold);
        }
    }

    /// The pot without a bet that no one has called.
    pub fn contested_pot(&self) -> Chips {
        self.pot() - self.seats().map(|seat| self.uncalled(seat)).sum()
    }

    /// The part of a seat's bet that no one has matched, and that it gets back.
    fn uncalled(&self, seat: Seat) -> Chips {
        let other_bets = self
            .seats()
            .filter(|&other| other != seat)
            .map(|other| self.player(other).bet);
        self.player(seat).bet - other_bets.max().unwrap_or_default()
    }

    /// The part of a seat's bet that stays in the pot.
    fn called(&self, seat: Seat) -> Chips {
        self.player(seat).bet - self.uncalled(seat)
    }

    /// The most of each player's bet and ante that a seat can win. Only one that is all-in by its ante
    /// cannot win every ante in full.
    fn contribution(&self, seat: Seat) -> Contribution {
        let player = self.player(seat);
        let is_all_in_by_ante = player.all_in() == Chips::ZERO;
        Contribution {
            bet: self.called(seat),
            ante: if is_all_in_by_ante {
                player.ante
            } else {
                self.pot()
            },
        }
    }

    /// Each player's stack, in big blinds, after a showdown in which the lowest `rank` wins. There
    /// is a side pot for each all-in, and each pot pays its share of the rake.
    pub fn stacks_after(&self, rank: impl Fn(Seat) -> u8, rake: f64) -> BySeat<f64> {
        let mut stacks = [0.0; MAX_SEATS];
        for seat in self.seats() {
            let kept = self.player(seat).behind + self.uncalled(seat);
            stacks[seat.index()] = kept.big_blinds();
        }

        // Each different contribution of a live player caps one pot.
        let mut caps: Vec<Contribution> = self.live().map(|seat| self.contribution(seat)).collect();
        caps.sort_unstable();
        caps.dedup();

        let share_after_rake = 1.0 - rake / self.contested_pot().big_blinds();
        let mut paid_out = Chips::ZERO;
        for cap in caps {
            let up_to_cap =
                |seat| self.called(seat).min(cap.bet) + self.player(seat).ante.min(cap.ante);
            let pot = self.dead_money + self.seats().map(up_to_cap).sum() - paid_out;
            paid_out = paid_out + pot;

            let eligible = self.live().filter(|&seat| self.contribution(seat) >= cap);
            let best_rank = eligible.clone().map(&rank).min();
            let winners = eligible.filter(|&seat| Some(rank(seat)) == best_rank);
            let winnings = share_after_rake * pot.big_blinds() / winners.clone().count() as f64;
            for winner in winners {
                stacks[winner.index()] += winnings;
            }
        }
        stacks
    }
}
