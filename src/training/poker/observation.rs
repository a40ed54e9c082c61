//! What the opponents did in one real hand, as a tracker counts it.

use jiff::civil::Date;

use super::Stake;
use crate::poker::history::{PlayedHand, PlayerId};
use crate::poker::opponents::{Position, Stat, TrackedTurn};
use crate::poker::{Action, Players, Seat};
use crate::setting::Choice;
use crate::training::decision::name_with_cards;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ObservedHand {
    /// The hand's site and number, with the player's own cards if another hand may have that number.
    pub name: String,
    pub stake: Stake,
    pub day: Option<Date>,
    pub players: Players,
    /// The opponents who had a turn.
    pub opponents: Vec<ObservedPlayer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ObservedPlayer {
    pub position: Position,
    pub id: Option<PlayerId>,
    /// For each statistic, whether the player took the chance, or `None` if they had none.
    pub outcomes: [Option<bool>; Stat::COUNT],
}

impl ObservedHand {
    pub fn new(hand: &PlayedHand) -> Self {
        let turns = hand.turns();
        let mut opponents = Vec::new();
        for seat in hand.start.seats().filter(|&seat| seat != hand.hero) {
            let mut player = ObservedPlayer::new(hand, seat);
            for (line, _, bet) in turns.iter().filter(|(_, mover, _)| *mover == seat) {
                player.add_turn(&TrackedTurn::new(line, seat), bet.action());
            }
            if player.outcomes[Stat::Vpip as usize].is_some() {
                opponents.push(player);
            }
        }

        let mut name = hand.id.to_string();
        if !hand.id.has_unique_number() {
            name = name_with_cards(&name, hand.hole_cards);
        }
        Self {
            name,
            stake: Stake::of(hand),
            day: hand.played_at.map(|time| time.date()),
            players: hand.hero.players(),
            opponents,
        }
    }
}

impl ObservedPlayer {
    fn new(hand: &PlayedHand, seat: Seat) -> Self {
        Self {
            position: Position::of(seat),
            id: hand.player_ids[seat.index()],
            outcomes: [None; _],
        }
    }

    fn add_turn(&mut self, turn: &TrackedTurn, action: Action) {
        for stat in Stat::all() {
            let outcome = &mut self.outcomes[stat as usize];
            *outcome = outcome.or(turn.counts(stat, action));
        }
        // A raise counts for PFR even if it comes after a call.
        if action == Action::Raise {
            self.outcomes[Stat::Pfr as usize] = Some(true);
        }
    }
}
