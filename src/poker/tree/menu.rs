//! The few bets that the solver considers at each turn, out of all that the rules allow.

use crate::poker::{Bet, BetSizes, Betting, Chips, Move, Seat};

/// The bets that a seat can choose from at one turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Menu {
    pub moves: Vec<(Move, Bet)>,
}

impl Menu {
    pub fn new(sizes: &BetSizes, betting: &Betting, seat: Seat) -> Self {
        let can_check = betting.can_check(seat);
        let raise_size = sizes.raise_to(betting, seat);
        let all_in = betting.player(seat).all_in();
        let sizes_allow_call = !sizes.push_fold && (betting.raises > 0 || sizes.limps.allows(seat));

        let mut moves = Vec::with_capacity(Move::ALL.len());
        if !can_check {
            moves.push((Move::Fold, Bet::Fold));
        }
        if can_check || raise_size.is_none() || sizes_allow_call {
            moves.push((Move::Call, Bet::Call));
        }
        if let Some(size) = raise_size {
            moves.push((Move::Raise, Bet::RaiseTo(size)));
            if size < all_in {
                moves.push((Move::Shove, Bet::RaiseTo(all_in)));
            }
        }

        Self { moves }
    }

    /// Makes the ordinary raise one to `size`, which must be legal and less than `all_in`.
    pub fn set_raise_size(&mut self, size: Chips, all_in: Chips) {
        self.moves.retain(|(_, bet)| bet.raise_size().is_none());
        self.moves.push((Move::Raise, Bet::RaiseTo(size)));
        self.moves.push((Move::Shove, Bet::RaiseTo(all_in)));
    }

    /// The bet that a move stands for, if it is on the menu.
    pub fn bet(&self, choice: Move) -> Option<Bet> {
        let &(_, bet) = self.moves.iter().find(|(offered, _)| *offered == choice)?;
        Some(bet)
    }

    /// The move and the bet that are most like a real bet. A raise is matched by the ratio of sizes.
    /// Returns `None` if the menu has no bet with the same action.
    pub fn nearest(&self, bet: Bet) -> Option<(Move, Bet)> {
        let distance = |offered: Bet| match (bet.raise_size(), offered.raise_size()) {
            (Some(size), Some(offered_size)) => amounts_apart(size, offered_size),
            _ => 0.0,
        };
        self.moves
            .iter()
            .copied()
            .filter(|(_, offered)| offered.action() == bet.action())
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
    }
}

/// How far apart two amounts are by their ratio, from 0 to 1.
pub fn amounts_apart(a: Chips, b: Chips) -> f64 {
    // Half a big blind is added to each, so that the ratio exists where one is nothing.
    let a = a.big_blinds() + 0.5;
    let b = b.big_blinds() + 0.5;
    1.0 - a.min(b) / a.max(b)
}
