//! The table as it stood part of the way through a round. It holds nothing of what came later.

use super::Table;
use crate::blackjack::rules::options::Shuffle;
use crate::blackjack::{CardCounts, Event, Felt, HandIndex, Money, Round};

#[derive(Debug, Clone, PartialEq)]
pub struct TableFrame {
    pub felt: Felt,
    pub last_event: Option<Event>,
    /// The hand that is being dealt to, played or paid.
    pub in_play: Option<HandIndex>,
    /// Every card that the player has not seen since the shuffle.
    pub unseen: CardCounts,
    pub bankroll: Money,
    /// How many cards the shoe takes, how many it still holds, and how many are in the tray.
    pub size: usize,
    pub left: usize,
    pub discarded: usize,
    /// How many cards lie behind the cut card, unless a machine shuffles them.
    pub behind_cut: Option<usize>,
}

impl TableFrame {
    pub fn is_cut_card_out(&self) -> bool {
        self.behind_cut.is_some_and(|behind| self.left <= behind)
    }
}

impl Table {
    /// The table after so many of its round's events, or with none given as it now stands.
    pub fn glimpse(&self, events: Option<usize>) -> TableFrame {
        let all = self.round().map(Round::events).unwrap_or_default();
        let (shown, to_come) =
            all.split_at(events.map_or(all.len(), |events| events.min(all.len())));
        let mut felt = Felt::default();
        shown.iter().for_each(|&event| felt.apply(event));
        let (last_event, size, state) =
            (shown.last().copied(), self.shoe.size(), self.shoe.state());
        TableFrame {
            in_play: if events.is_some() {
                last_event.and_then(Event::place)
            } else {
                self.round().and_then(Round::hand_in_play)
            },
            unseen: self.unseen()
                + to_come
                    .iter()
                    .filter_map(|event| event.card())
                    .collect::<CardCounts>(),
            bankroll: (self.funds + felt.balance()).max(Money::ZERO),
            left: size - self.shoe.dealt()
                + to_come.iter().filter(|event| event.takes_a_card()).count(),
            discarded: state.burnt + state.discarded,
            behind_cut: (self.rules.shuffle == Shuffle::CutCard)
                .then(|| size - self.rules.penetration.cards(size)),
            felt,
            last_event,
            size,
        }
    }
}
