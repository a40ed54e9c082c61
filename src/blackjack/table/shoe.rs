//! The physical shoe: its order, its burnt cards, its discards and its cut card.

use crate::blackjack::rules::options::Shuffle;
use crate::blackjack::{CardCounts, Decks, Rules, Value};
use crate::cards::Card;
use crate::random::{Purpose, Seed};

/// A shoe as it stood when a round began, from which the round can be dealt again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShoeState {
    /// Every card: the burnt ones, then the discards, then those to be dealt.
    pub order: Vec<Card>,
    pub burnt: usize,
    pub discarded: usize,
    /// Whether the discards have been shuffled in to finish a round.
    pub ran_dry: bool,
    pub seed: Seed,
    pub shuffles: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadShoe {
    #[error("the shoe's cards are not {0} whole decks")]
    NotWholeDecks(Decks),
    #[error("more cards are burnt and discarded than the shoe holds")]
    Overdrawn,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shoe {
    state: ShoeState,
    /// How many cards have been dealt in this round.
    in_play: usize,
}

fn fresh_cards(decks: Decks) -> Vec<Card> {
    Card::deck()
        .flat_map(|card| std::iter::repeat_n(card, decks.get().into()))
        .collect()
}

impl Shoe {
    pub fn new(rules: &Rules, seed: Seed) -> Self {
        let state = ShoeState {
            order: Vec::new(),
            burnt: 0,
            discarded: 0,
            ran_dry: false,
            seed,
            shuffles: 0,
        };
        let mut shoe = Self { state, in_play: 0 };
        shoe.shuffle(rules);
        shoe
    }

    pub fn restore(state: ShoeState, decks: Decks) -> Result<Self, BadShoe> {
        let mut sorted = state.order.clone();
        sorted.sort_unstable();
        if sorted != fresh_cards(decks) {
            Err(BadShoe::NotWholeDecks(decks))
        } else if state.burnt.saturating_add(state.discarded) > state.order.len() {
            Err(BadShoe::Overdrawn)
        } else {
            Ok(Self { state, in_play: 0 })
        }
    }

    pub const fn state(&self) -> &ShoeState {
        &self.state
    }

    pub fn shuffle(&mut self, rules: &Rules) {
        let order = fresh_cards(rules.decks);
        self.state = ShoeState {
            order,
            burnt: rules.burn.get().into(),
            discarded: 0,
            ran_dry: false,
            ..self.state
        };
        self.in_play = 0;
        self.mix_from(0);
    }

    fn mix_from(&mut self, first: usize) {
        let state = &mut self.state;
        state
            .seed
            .stream(Purpose::Shuffle, state.shuffles)
            .shuffle(&mut state.order[first..]);
        state.shuffles = state.shuffles.wrapping_add(1);
    }

    /// Shuffles, and then deals `seen` straight to the discards, as far as the shoe holds them.
    pub fn shuffle_without(&mut self, rules: &Rules, mut seen: CardCounts) {
        self.shuffle(rules);
        let is_seen = |card: &Card| {
            seen.checked_sub(Value::from(*card).into())
                .map(|rest| seen = rest)
                .is_ok()
        };
        let (discards, rest): (Vec<Card>, Vec<Card>) =
            self.state.order.iter().copied().partition(is_seen);
        // Taking the first cards of each value leaves the scarce values at the back, so mix again.
        self.state.order = [discards.as_slice(), &rest].concat();
        self.mix_from(discards.len());
        self.state.burnt = self.state.burnt.min(rest.len());
        self.state.discarded = discards.len();
        self.state.order[..discards.len() + self.state.burnt].rotate_left(discards.len());
    }

    fn round_start(&self) -> usize {
        self.state.burnt + self.state.discarded
    }

    /// How many cards have left the shoe, burnt ones included.
    pub fn dealt(&self) -> usize {
        self.round_start() + self.in_play
    }

    pub fn size(&self) -> usize {
        self.state.order.len()
    }

    /// Deals a card, shuffling the discards in if the shoe is empty.
    /// A round holds well under a deck, so there always are some.
    pub fn draw(&mut self) -> Card {
        if self.dealt() == self.size() {
            let spent = self.round_start();
            self.state.order.rotate_left(spent);
            (self.state.burnt, self.state.discarded, self.state.ran_dry) = (0, 0, true);
            self.mix_from(self.in_play);
        }
        self.in_play += 1;
        self.state.order[self.dealt() - 1]
    }

    /// Whether a shuffle follows the round in play.
    pub fn is_spent(&self, rules: &Rules) -> bool {
        let is_past_cut = self.dealt() >= rules.penetration.cards(self.size());
        self.in_play > 0
            && (rules.shuffle == Shuffle::Continuous || self.state.ran_dry || is_past_cut)
    }

    /// Clears the table, and shuffles if it is time to.
    pub fn end_round(&mut self, rules: &Rules) {
        if self.is_spent(rules) {
            self.shuffle(rules);
        }
        self.state.discarded += std::mem::take(&mut self.in_play);
    }

    /// The burnt cards and those still to come.
    pub fn unseen(&self) -> CardCounts {
        let order = &self.state.order;
        order[..self.state.burnt]
            .iter()
            .chain(&order[self.dealt()..])
            .copied()
            .collect()
    }

    pub fn discards(&self) -> CardCounts {
        self.state.order[self.state.burnt..self.round_start()]
            .iter()
            .copied()
            .collect()
    }

    /// The cards dealt from `first` on, without the burnt ones.
    pub fn dealt_from(&self, first: usize) -> &[Card] {
        &self.state.order[first.clamp(self.state.burnt, self.dealt())..self.dealt()]
    }

    #[cfg(test)]
    pub fn stacked(rules: &Rules, top: &[Card]) -> Self {
        let mut shoe = Self::new(rules, Seed(0));
        shoe.state.burnt = 0;
        let order = &mut shoe.state.order;
        for (place, card) in top.iter().enumerate() {
            let likeness =
                |found: &usize| (order[*found].rank == card.rank, order[*found] == *card);
            let found = (place..order.len()).max_by_key(likeness).unwrap();
            order.swap(place, found);
        }
        shoe
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::counts;

    #[test]
    fn a_seed_always_gives_the_same_shoe() {
        let mut shoe = Shoe::new(&Rules::default(), Seed(1));
        let first: Vec<Card> = (0..8).map(|_| shoe.draw()).collect();
        assert_eq!(crate::text::joined(first, " "), "2s Th As 4d 4h Ah 5d 5h");
    }

    #[test]
    fn seen_cards_become_the_discards() {
        let rules = Rules::default();
        let mut shoe = Shoe::new(&rules, Seed(1));
        shoe.shuffle_without(&rules, counts("5555KQ"));
        assert_eq!(shoe.discards(), counts("5555KQ"));
        assert_eq!(shoe.unseen(), rules.full_shoe() - counts("5555KQ"));
        assert_eq!(shoe.dealt(), 6 + 5);
    }
}
