//! The physical shoe: its order, its burnt cards, its discards and its cut card.

use crate::blackjack::rules::Shuffle;
use crate::blackjack::{CardCounts, Decks, Rules, SuitedCounts, Value};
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
    /// How many shuffles there have been, which numbers the random stream of the next one.
    pub shuffles: u64,
}

/// Why a saved shoe cannot be restored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ShoeError {
    #[error("the shoe's cards are not {0} whole decks")]
    NotWholeDecks(Decks),
    #[error("more cards are burnt and discarded than the shoe holds")]
    Overdrawn,
}

/// A shoe of real cards in a definite order, from which a table deals.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shoe {
    state: ShoeState,
    /// How many cards have been dealt in this round.
    in_play: usize,
}

/// The cards of a full shoe, in sorted order.
fn fresh_cards(decks: Decks) -> Vec<Card> {
    Card::deck()
        .flat_map(|card| std::iter::repeat_n(card, decks.get().into()))
        .collect()
}

impl Shoe {
    /// A freshly shuffled shoe.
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

    /// Fails unless `state` holds exactly `decks` whole decks, and no more are used than it holds.
    pub fn restore(state: ShoeState, decks: Decks) -> Result<Self, ShoeError> {
        let mut sorted = state.order.clone();
        sorted.sort_unstable();
        if sorted != fresh_cards(decks) {
            return Err(ShoeError::NotWholeDecks(decks));
        }
        if state.burnt.saturating_add(state.discarded) > state.order.len() {
            return Err(ShoeError::Overdrawn);
        }
        Ok(Self { state, in_play: 0 })
    }

    pub const fn state(&self) -> &ShoeState {
        &self.state
    }

    /// Gathers all the cards, shuffles them, and burns as many as the rules say.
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
        self.shuffle_from(0);
    }

    /// Shuffles the cards from the index `first` on, with the seed's next stream.
    fn shuffle_from(&mut self, first: usize) {
        let state = &mut self.state;
        let mut stream = state.seed.stream(Purpose::Shuffle, state.shuffles);
        stream.shuffle(&mut state.order[first..]);
        state.shuffles = state.shuffles.wrapping_add(1);
    }

    /// Shuffles, and then deals `seen` straight to the discards, as far as the shoe holds them.
    pub fn shuffle_without(&mut self, rules: &Rules, seen: CardCounts) {
        self.shuffle(rules);

        let mut to_discard = seen;
        let mut discards = Vec::new();
        let mut rest = Vec::new();
        for &card in &self.state.order {
            let value = Value::from(card);
            if to_discard[value] > 0 {
                to_discard = to_discard - value;
                discards.push(card);
            } else {
                rest.push(card);
            }
        }

        // Taking the first cards of each value leaves the scarce values at the back, so the rest
        // are shuffled again.
        self.state.order = [discards.as_slice(), &rest].concat();
        self.shuffle_from(discards.len());

        // The burnt cards come off the top of the rest, and are stored ahead of the discards.
        self.state.burnt = self.state.burnt.min(rest.len());
        self.state.discarded = discards.len();
        let tray = self.cards_in_tray();
        self.state.order[..tray].rotate_left(discards.len());
    }

    /// How many cards were burnt or discarded before this round.
    pub(super) fn cards_in_tray(&self) -> usize {
        self.state.burnt + self.state.discarded
    }

    /// How many cards have left the shoe, burnt ones included.
    pub fn dealt(&self) -> usize {
        self.cards_in_tray() + self.in_play
    }

    pub fn size(&self) -> usize {
        self.state.order.len()
    }

    /// Deals a card, shuffling the discards in if the shoe is empty.
    /// A round holds well under a deck, so there always are some.
    pub fn draw(&mut self) -> Card {
        if self.dealt() == self.size() {
            let spent = self.cards_in_tray();
            self.state.order.rotate_left(spent);
            self.state.burnt = 0;
            self.state.discarded = 0;
            self.state.ran_dry = true;
            self.shuffle_from(self.in_play);
        }
        self.in_play += 1;
        self.state.order[self.dealt() - 1]
    }

    /// Whether a shuffle follows the round in play.
    pub fn needs_shuffle(&self, rules: &Rules) -> bool {
        let is_past_cut = self.dealt() >= rules.penetration.cards_before_cut(self.size());
        self.in_play > 0
            && (rules.shuffle == Shuffle::Continuous || self.state.ran_dry || is_past_cut)
    }

    /// Clears the table, and shuffles if it is time to.
    pub fn end_round(&mut self, rules: &Rules) {
        if self.needs_shuffle(rules) {
            self.shuffle(rules);
        }
        self.state.discarded += std::mem::take(&mut self.in_play);
    }

    /// The burnt cards and those still to come.
    pub fn unseen(&self) -> SuitedCounts {
        let burnt = &self.state.order[..self.state.burnt];
        let to_come = &self.state.order[self.dealt()..];
        burnt.iter().chain(to_come).copied().collect()
    }

    /// The cards of the earlier rounds since the shuffle.
    pub fn discards(&self) -> CardCounts {
        let discards = &self.state.order[self.state.burnt..self.cards_in_tray()];
        discards.iter().copied().collect()
    }

    /// The cards dealt from the index `first` on, without the burnt ones.
    pub fn dealt_from(&self, first: usize) -> &[Card] {
        let end = self.dealt();
        let start = first.clamp(self.state.burnt, end);
        &self.state.order[start..end]
    }

    /// A shoe that burns nothing and deals `top` first, in another suit where one has run out.
    #[cfg(test)]
    pub fn stacked(rules: &Rules, top: &[Card]) -> Self {
        let mut shoe = Self::new(rules, Seed(0));
        shoe.state.burnt = 0;
        let order = &mut shoe.state.order;
        for (index, card) in top.iter().enumerate() {
            let likeness =
                |found: &usize| (order[*found].rank == card.rank, order[*found] == *card);
            let found = (index..order.len()).max_by_key(likeness).unwrap();
            order.swap(index, found);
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
        assert_eq!(shoe.unseen().values(), rules.full_shoe() - counts("5555KQ"));
        assert_eq!(shoe.dealt(), 6 + 5);
    }
}
