//! A hand from a history, once it has been checked against the rules of betting.

use jiff::civil::DateTime;

use super::{HandId, PlayerId};
use crate::cards::Card;
use crate::poker::{Bet, Betting, HoleCards, Line, Seat};

/// The pre-flop play of a real hand. It holds no player's name.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayedHand {
    pub id: HandId,
    /// Who sat in each seat, in the order of play, unless the site hides that.
    pub player_ids: Vec<Option<PlayerId>>,
    /// When the hand was played, by the site's clock.
    pub played_at: Option<DateTime>,
    pub is_tournament: bool,
    /// The big blind, in the hand's own currency or chips.
    pub big_blind: f64,
    /// The largest ante that anyone posted, in the same unit.
    pub ante: f64,
    /// The seat of the player whose history this is.
    pub hero: Seat,
    /// The name to show for the hero's seat, which allows for a missing small blind.
    pub position_name: &'static str,
    /// The hero's cards, in the file's order.
    pub cards: [Card; 2],
    /// The same cards, in no order.
    pub hole_cards: HoleCards,
    /// The hero's stack in big blinds, before antes and blinds.
    pub stack: f64,
    /// The betting once the forced bets are posted.
    pub start: Betting,
    pub has_small_blind: bool,
    /// Everyone's checks, calls and raises, in order. Folds are left out.
    pub bets: Vec<(Seat, Bet)>,
    pub hero_turns: Vec<HeroTurn>,
    pub irregularity: Option<Irregularity>,
}

impl PlayedHand {
    /// Everyone's turns in order, each as the line before it, the seat and its bet. Folds are included.
    pub fn turns(&self) -> Vec<(Line, Seat, Bet)> {
        let mut line = Line {
            bets: Vec::new(),
            betting: self.start,
        };
        let mut bets = self.bets.iter().peekable();
        let mut turns = Vec::new();
        while let Some(seat) = line.betting.actor {
            let own_bet = bets.next_if(|(mover, _)| *mover == seat);
            let bet = own_bet.map_or(Bet::Fold, |&(_, bet)| bet);
            turns.push((line.clone(), seat, bet));
            line = line.after(bet);
        }
        turns
    }
}

/// One of the hero's turns to act.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HeroTurn {
    /// The state of the betting before the hero acted.
    pub betting: Betting,
    /// How many of [`PlayedHand::bets`] came before this turn.
    pub bets_before: usize,
    /// What the hero did.
    pub bet: Bet,
}

/// Something unusual in how a hand begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Irregularity {
    #[error("a straddle")]
    Straddle,
    #[error("a dead or an extra blind")]
    ExtraBlind,
    #[error("no small blind")]
    NoSmallBlind,
    #[error("a cap on the betting")]
    Cap,
    #[error("money added to the pot")]
    MoneyAdded,
    #[error("an unknown amount added to the pot")]
    UnknownMoneyAdded,
}
