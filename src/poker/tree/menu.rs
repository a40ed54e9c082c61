//! The few bets that the solver considers at each turn, out of all that the rules allow.

use crate::poker::{Action, Bet, BetSizes, Betting, Chips, Limps, Move, Seat};

/// The most players who see a flop or a showdown in the solver's tree.
pub const MAX_PLAYERS_IN_POT: usize = 3;

/// The bets that the tree offers a seat at one turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Menu {
    pub moves: Vec<(Move, Bet)>,
    /// Whether nothing is left off to limit the players in the pot. Only such a turn is asked
    /// about.
    pub is_complete: bool,
}

impl Menu {
    pub fn new(sizes: &BetSizes, betting: &Betting, seat: Seat) -> Self {
        let can_check = betting.to_call(seat) == Chips::ZERO;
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

        let unlimited_count = moves.len();
        moves.retain(|&(choice, _)| pot_has_room(sizes, betting, seat, choice));
        Self {
            is_complete: moves.len() == unlimited_count,
            moves,
        }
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

/// Whether a move keeps the pot to [`MAX_PLAYERS_IN_POT`].
fn pot_has_room(sizes: &BetSizes, betting: &Betting, seat: Seat, choice: Move) -> bool {
    let has_entered = |seat: Seat| betting.player(seat).matched.is_some();
    let entrants = betting.seats().filter(|&seat| has_entered(seat)).count();
    let may_enter = entrants < MAX_PLAYERS_IN_POT || has_entered(seat);

    match choice.action() {
        Action::Fold => true,
        Action::Call => {
            let staying_in = betting
                .opponents(seat)
                .filter(|player| player.is_all_in() || player.bet == betting.to_match);
            may_enter && staying_in.count() < MAX_PLAYERS_IN_POT
        }
        Action::Raise => {
            // The big blind may squeeze as a fourth player, or a second caller would have nothing
            // to fear.
            let may_squeeze = choice == Move::Raise
                && seat.players_behind() == 0
                && betting.raises == 1
                && sizes.limps != Limps::Anyone;
            let all_in = betting.opponents(seat).filter(|player| player.is_all_in());
            (may_enter || may_squeeze) && all_in.count() < MAX_PLAYERS_IN_POT
        }
    }
}
