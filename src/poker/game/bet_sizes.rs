//! The sizes of raises, as data.

use super::{Bet, Betting, Chips, Game, Move, OpenSize, Seat};

/// Which ways into a pot are allowed, and how large each raise is. Amounts are in big blinds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BetSizes {
    /// Whether a seat may enter an unraised pot with a call.
    pub limps: bool,
    /// Whether a player may only fold or go all-in.
    pub push_fold: bool,
    /// What the first raise is to, when nobody has limped.
    pub open: f64,
    pub small_blind_open: f64,
    /// What a raise over limpers adds to `open`, besides one big blind for each of them.
    pub isolation_extra: f64,
    pub three_bet: ThreeBetSizes,
    /// A 4-bet as a multiple of `open`. Each caller adds half of the 3-bet.
    pub four_bet_in_opens: f64,
    /// The smallest 4-bet, as a multiple of the 3-bet.
    pub min_four_bet: f64,
    /// A raise of more than this share of the effective stack becomes all-in.
    pub all_in_threshold: f64,
    /// The deepest effective stack at which every raise is all-in.
    pub all_in_stack: f64,
}

/// A 3-bet as a multiple of the open. Each caller adds one, which makes a squeeze larger.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ThreeBetSizes {
    pub in_position: f64,
    pub from_the_blinds: f64,
    pub blind_against_blind: f64,
    pub heads_up: f64,
}

impl BetSizes {
    /// The sizes that the solver's tree offers in a game.
    pub fn for_tree(game: &Game) -> Self {
        Self::standard(game)
    }

    /// The customary sizes of online play, which `docs/poker.md` lists.
    ///
    /// These must never change. They say what `raise` means in a file of ranges, and in a save of
    /// format 1. To change the solver's tree, change [`Self::for_tree`].
    pub fn standard(game: &Game) -> Self {
        let chosen_open = game.house.open.map(OpenSize::get);
        Self {
            limps: game.house.limps,
            push_fold: game.house.push_fold,
            open: chosen_open.unwrap_or(2.5),
            small_blind_open: chosen_open.unwrap_or(3.0),
            isolation_extra: 1.0,
            three_bet: ThreeBetSizes {
                in_position: 3.4,
                from_the_blinds: 4.4,
                blind_against_blind: 3.0,
                heads_up: 3.6,
            },
            four_bet_in_opens: 9.2,
            min_four_bet: 2.1,
            all_in_threshold: 0.35,
            // A game that names its open size keeps it, however short the stacks are.
            all_in_stack: match chosen_open {
                Some(_) => 0.0,
                None => Game::SHORT_STACK,
            },
        }
    }

    /// What a seat's ordinary raise is to, or `None` if the seat may not raise.
    pub fn raise_to(&self, betting: &Betting, seat: Seat) -> Option<Chips> {
        let min_raise = betting.min_raise(seat)?;
        let player = betting.player(seat);
        let stack = betting.effective_stack(seat);

        let is_short = (stack + player.ante).big_blinds() <= self.all_in_stack;
        if !self.push_fold
            && !is_short
            && let Some(size) = self.deep_stacked_size(betting, seat)
        {
            let size = Chips::from_big_blinds(size).max(min_raise);
            if size.big_blinds() <= self.all_in_threshold * stack.big_blinds() {
                return Some(size);
            }
        }
        Some(player.all_in())
    }

    /// The bet that a move stands for, or `None` for a raise where the seat may not raise.
    pub fn bet_for(&self, choice: Move, betting: &Betting, seat: Seat) -> Option<Bet> {
        match choice {
            Move::Fold => Some(Bet::Fold),
            Move::Call => Some(Bet::Call),
            Move::Raise => self.raise_to(betting, seat).map(Bet::RaiseTo),
            Move::Shove => {
                // A seat that may not raise may not shove either.
                betting.min_raise(seat)?;
                Some(Bet::RaiseTo(betting.player(seat).all_in()))
            }
        }
    }

    /// The move that a bet of any size counts as.
    pub fn move_for(&self, bet: Bet, betting: &Betting, seat: Seat) -> Move {
        match bet {
            Bet::Fold => Move::Fold,
            Bet::Call => Move::Call,
            Bet::RaiseTo(size) => {
                let is_all_in = size == betting.player(seat).all_in();
                if is_all_in && self.raise_to(betting, seat) != Some(size) {
                    Move::Shove
                } else {
                    Move::Raise
                }
            }
        }
    }

    /// The size of a raise if the stacks were deep. A 5-bet has none, because it is always all-in.
    fn deep_stacked_size(&self, betting: &Betting, seat: Seat) -> Option<f64> {
        let callers = betting.callers(seat) as f64;
        if betting.raises == 0 {
            return Some(self.first_raise(callers, seat));
        }

        let last_raise = betting.to_match.big_blinds();
        let multiple = match betting.raises {
            1 => self.three_bet_multiple(betting, seat, callers),
            2 => {
                let multiple = self.four_bet_in_opens * self.open / last_raise;
                multiple.max(self.min_four_bet) + callers / 2.0
            }
            _ => return None,
        };
        // Re-raises are rounded to half a big blind.
        Some((2.0 * multiple * last_raise).round() / 2.0)
    }

    /// The size of an open, or of a raise over limpers. Heads-up, the small blind is the button,
    /// and opens as a button does.
    fn first_raise(&self, limpers: f64, seat: Seat) -> f64 {
        if limpers > 0.0 {
            self.open + self.isolation_extra + limpers
        } else if seat.is_blind() && !seat.is_button() {
            self.small_blind_open
        } else {
            self.open
        }
    }

    fn three_bet_multiple(&self, betting: &Betting, seat: Seat, callers: f64) -> f64 {
        if seat.players().get() == 2 {
            self.three_bet.heads_up
        } else if betting.raiser.is_some_and(Seat::is_blind) {
            self.three_bet.blind_against_blind + callers
        } else if seat.is_blind() {
            self.three_bet.from_the_blinds + callers
        } else {
            self.three_bet.in_position + callers
        }
    }
}
