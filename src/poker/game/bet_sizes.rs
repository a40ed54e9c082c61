//! The sizes of raises, as data. Amounts are in big blinds.

use super::{Bet, Betting, Chips, Game, Limps, Move, OpenSize, Seat};

/// Which ways into a pot are allowed, and how large each raise is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BetSizes {
    pub limps: Limps,
    /// Whether a player may only fold or go all-in.
    pub push_fold: bool,
    /// What the first raise is to at every depth, if the game says.
    pub open: Option<f64>,
    pub small_blind_open: Option<f64>,
    /// The sizes for each depth of stack, from the shortest. Deeper stacks use [`DEEP`].
    pub by_depth: &'static [SizesAtDepth],
    /// The deepest effective stack at which every raise is all-in.
    pub all_in_stack: f64,
    /// Whether a 5-bet or a later raise may be less than all-in, where the stacks are deep enough.
    has_small_five_bets: bool,
    /// Whether a 4-bet stops growing with the open, once that is larger than usual.
    has_capped_four_bets: bool,
    /// The straddle, or else 1. The depths and the usual opens are multiples of it.
    largest_blind: f64,
}

/// The sizes for effective stacks of up to `max_stack`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SizesAtDepth {
    max_stack: f64,
    /// What the first raise is to, when nobody has limped.
    open: f64,
    small_blind_open: f64,
    /// What a raise over limpers adds to the open, besides one big blind for each of them.
    isolation_extra: f64,
    three_bet: ThreeBetSizes,
    /// A 4-bet as a multiple of the open, if that is more than [`MIN_FOUR_BET`] gives.
    four_bet_in_opens: f64,
}

/// A 3-bet as a multiple of the open. Each caller adds one, which makes a squeeze larger.
#[derive(Debug, Clone, Copy, PartialEq)]
struct ThreeBetSizes {
    in_position: f64,
    from_the_blinds: f64,
    blind_against_blind: f64,
    heads_up: f64,
}

/// The smallest 4-bet or later raise, as a multiple of the one before. Each caller adds a half.
const MIN_FOUR_BET: f64 = 2.1;
/// A raise of more than this share of the effective stack becomes all-in.
const ALL_IN_THRESHOLD: f64 = 0.35;
/// The deepest stack at which a file of ranges, or a save of format 1, means all-in by "raise".
const STANDARD_ALL_IN_STACK: f64 = 15.0;

/// The customary sizes of online cash games, at about 100 big blinds.
const DEEP: SizesAtDepth = SizesAtDepth {
    max_stack: f64::INFINITY,
    open: 2.5,
    small_blind_open: 3.0,
    isolation_extra: 1.0,
    three_bet: ThreeBetSizes {
        in_position: 3.4,
        from_the_blinds: 4.4,
        blind_against_blind: 3.0,
        heads_up: 3.6,
    },
    four_bet_in_opens: 9.2,
};

/// Shorter stacks raise less, so that they can still fold. These follow the sizes in published
/// solutions by MonkerSolver and GTO Wizard for stacks of 14, 20, 30 and 50.
const SHORTER: [SizesAtDepth; 4] = [
    SizesAtDepth {
        max_stack: 17.0,
        open: 2.0,
        small_blind_open: 2.0,
        isolation_extra: -0.5,
        three_bet: ThreeBetSizes {
            in_position: 2.0,
            from_the_blinds: 2.5,
            blind_against_blind: 2.25,
            heads_up: 2.25,
        },
        four_bet_in_opens: 0.0,
    },
    SizesAtDepth {
        max_stack: 26.0,
        open: 2.0,
        small_blind_open: 3.0,
        isolation_extra: 0.0,
        three_bet: ThreeBetSizes {
            in_position: 2.25,
            from_the_blinds: 2.75,
            blind_against_blind: 2.25,
            heads_up: 2.5,
        },
        four_bet_in_opens: 0.0,
    },
    SizesAtDepth {
        max_stack: 42.0,
        open: 2.0,
        small_blind_open: 3.0,
        isolation_extra: 0.5,
        three_bet: ThreeBetSizes {
            in_position: 2.75,
            from_the_blinds: 3.5,
            blind_against_blind: 2.75,
            heads_up: 3.0,
        },
        four_bet_in_opens: 0.0,
    },
    SizesAtDepth {
        max_stack: 65.0,
        open: 2.25,
        small_blind_open: 3.0,
        isolation_extra: 0.5,
        three_bet: ThreeBetSizes {
            in_position: 3.25,
            from_the_blinds: 4.25,
            blind_against_blind: 3.0,
            heads_up: 3.4,
        },
        four_bet_in_opens: 0.0,
    },
];

impl BetSizes {
    /// The sizes that the solver's tree offers in a game. They follow the effective stack.
    pub fn for_tree(game: &Game) -> Self {
        Self {
            by_depth: &SHORTER,
            all_in_stack: 0.0,
            has_small_five_bets: true,
            has_capped_four_bets: true,
            ..Self::standard(game)
        }
    }

    /// The deep-stacked sizes at every depth, with only all-in for short stacks.
    ///
    /// These must never change. They say what `raise` means in a file of ranges, and in a save of
    /// format 1. To change the solver's tree, change [`Self::for_tree`].
    pub fn standard(game: &Game) -> Self {
        let open = game.house.open.map(OpenSize::get);
        Self {
            limps: game.house.limps,
            push_fold: game.house.push_fold,
            open,
            small_blind_open: game.house.small_blind_open.map(OpenSize::get).or(open),
            by_depth: &[],
            has_small_five_bets: false,
            has_capped_four_bets: false,
            largest_blind: game.straddle().map_or(1.0, |(_, straddle)| straddle.get()),
            all_in_stack: match open {
                Some(_) => 0.0,
                None => STANDARD_ALL_IN_STACK,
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
            && let Some(size) = self.intended_size(betting, seat)
        {
            let size = Chips::from_big_blinds(size).max(min_raise);
            if size.big_blinds() <= ALL_IN_THRESHOLD * stack.big_blinds() {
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

    /// The size of a raise, whether or not the stacks leave room for it. It is `None` for one that is
    /// always all-in.
    fn intended_size(&self, betting: &Betting, seat: Seat) -> Option<f64> {
        let blind = self.largest_blind;
        let depth = self.at_depth(betting.stack_against_raiser(seat));
        let open = self.open.unwrap_or(depth.open * blind);
        let callers = betting.callers(seat) as f64;
        let last_raise = betting.to_match.big_blinds();

        let multiple = match betting.raises {
            0 if callers > 0.0 => return Some(open + (depth.isolation_extra + callers) * blind),
            0 if seat.is_blind() && !seat.is_button() => {
                return Some(
                    self.small_blind_open
                        .unwrap_or(depth.small_blind_open * blind),
                );
            }
            // Heads-up, the small blind is the button, and opens as a button does unless the game says.
            0 if seat.is_blind() => return Some(self.small_blind_open.unwrap_or(open)),
            0 => return Some(open),
            1 => depth.three_bet.multiple(betting, seat, callers),
            2 => {
                let open = if self.has_capped_four_bets {
                    open.min(depth.open * blind)
                } else {
                    open
                };
                let multiple = depth.four_bet_in_opens * open / last_raise;
                multiple.max(MIN_FOUR_BET) + callers / 2.0
            }
            _ if self.has_small_five_bets => MIN_FOUR_BET + callers / 2.0,
            _ => return None,
        };
        // Re-raises are rounded to half a big blind.
        Some((2.0 * multiple * last_raise).round() / 2.0)
    }

    fn at_depth(&self, stack: Chips) -> &SizesAtDepth {
        let fits =
            |depth: &&SizesAtDepth| stack.big_blinds() <= depth.max_stack * self.largest_blind;
        self.by_depth.iter().find(fits).unwrap_or(&DEEP)
    }
}

impl ThreeBetSizes {
    fn multiple(&self, betting: &Betting, seat: Seat, callers: f64) -> f64 {
        let player = betting.player(seat);
        let has_straddled = player.matched.is_none() && player.bet > Chips::BIG_BLIND;
        if seat.players().get() == 2 {
            self.heads_up
        } else if betting.raiser.is_some_and(Seat::is_blind) {
            self.blind_against_blind + callers
        } else if seat.is_blind() || has_straddled {
            self.from_the_blinds + callers
        } else {
            self.in_position + callers
        }
    }
}
