//! The table as it stood part of the way through a round, so that the round can be animated.

use std::ops::Add;

use super::Table;
use crate::blackjack::rules::Shuffle;
use crate::blackjack::{Event, Felt, HandIndex, Money, Round, SuitedCounts};

/// The table after some of a round's events. It reveals nothing of the later ones.
#[derive(Debug, Clone, PartialEq)]
pub struct TableFrame {
    pub felt: Felt,
    pub last_event: Option<Event>,
    /// The hand that is being dealt to, played or paid.
    pub in_play: Option<HandIndex>,
    /// Every card that the player has not seen since the shuffle.
    pub unseen: SuitedCounts,
    pub bankroll: Money,
    /// How many cards the full shoe holds.
    pub shoe_size: usize,
    /// How many cards are still in the shoe.
    pub cards_left: usize,
    /// How many cards are in the discard tray, including the burnt ones.
    pub discarded: usize,
    /// How many cards lie behind the cut card, unless a machine shuffles them.
    pub behind_cut: Option<usize>,
}

impl TableFrame {
    /// The same table with the cards of its round in the discard tray.
    #[must_use]
    pub fn swept(self) -> Self {
        Self {
            felt: Felt::default(),
            discarded: self.shoe_size - self.cards_left,
            ..self
        }
    }

    pub fn is_cut_card_out(&self) -> bool {
        self.behind_cut
            .is_some_and(|behind| self.cards_left <= behind)
    }
}

impl Table {
    /// The table after the first `event_count` events of its round, or as it now stands for `None`.
    pub fn frame(&self, event_count: Option<usize>) -> TableFrame {
        let events = self.round().map(Round::events).unwrap_or_default();
        let shown_count = event_count.unwrap_or(events.len()).min(events.len());
        let (shown, to_come) = events.split_at(shown_count);

        let mut felt = Felt::default();
        for &event in shown {
            felt.apply(event);
        }
        felt.hide_face_down_cards();
        let bankroll = (self.funds + felt.balance()).max(Money::ZERO);

        let last_event = shown.last().copied();
        let in_play = match event_count {
            Some(_) => last_event.and_then(Event::hand_index),
            None => self.round().and_then(Round::active_index),
        };

        // The shoe has already dealt the events to come, so their cards are added back.
        let cards_to_show = to_come.iter().flat_map(Event::cards_shown).copied();
        let draws_to_come = to_come.iter().filter(|event| event.draws_card()).count();
        let shoe_size = self.shoe.size();
        let behind_cut = match self.rules.shuffle {
            Shuffle::CutCard => {
                Some(shoe_size - self.rules.penetration.cards_before_cut(shoe_size))
            }
            Shuffle::Continuous => None,
        };

        TableFrame {
            felt,
            last_event,
            in_play,
            unseen: cards_to_show.fold(self.unseen_with_suits(), Add::add),
            bankroll,
            shoe_size,
            cards_left: shoe_size - self.shoe.dealt() + draws_to_come,
            discarded: self.shoe.cards_in_tray(),
            behind_cut,
        }
    }
}
