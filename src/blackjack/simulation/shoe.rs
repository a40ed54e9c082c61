//! A shoe built for speed: plain values, shuffled only as far as they are dealt, and counted as they go.

use super::dealer::{Dealer, slot};
use crate::blackjack::counting::{Counter, RunningCount};
use crate::blackjack::rules::Shuffle;
use crate::blackjack::{Counts, Rules, Total, Value};
use crate::random::{Purpose, Seed, Stream};

/// A power of two above eight decks, so that a place can be masked instead of checked.
const ROOM: usize = 512;
/// Four places come from one random number, with a bias under one in 500 million.
const PLACES_PER_NUMBER: usize = 4;

#[derive(Debug, Clone)]
pub struct FastShoe<'a> {
    counter: &'a Counter,
    dealer: Dealer,
    /// Twice each card's tag, by its points.
    tags: [i32; 16],
    imbalance: i32,
    start: RunningCount,
    /// The player's estimate, by the number of cards unseen.
    estimates: [u16; ROOM],
    fresh: [Value; ROOM],
    size: usize,
    burn: usize,
    /// No round starts at or past this place, except a shoe's first.
    cut: usize,

    cards: [Value; ROOM],
    stream: Stream,
    shuffled: usize,
    round_start: usize,
    next: usize,
    /// Cards at the front that were never seen.
    burnt: usize,
    ran_dry: bool,
    running: i32,
    /// Dealt, but not yet counted.
    hole: Option<Value>,
}

impl<'a> FastShoe<'a> {
    pub fn new(rules: &Rules, counter: &'a Counter) -> Self {
        let (mut fresh, size) = ([Value::TEN; ROOM], usize::from(rules.full_shoe().len()));
        fresh.iter_mut().zip(rules.full_shoe().cards()).for_each(|(place, card)| *place = card);
        Self {
            counter,
            dealer: Dealer::new(rules.soft17),
            tags: std::array::from_fn(|points| {
                Value::ALL
                    .iter()
                    .find(|card| usize::from(card.points()) == points)
                    .map_or(0, |&card| counter.system.halves(card))
            }),
            imbalance: counter.system.imbalance(),
            start: counter.start(rules.decks),
            estimates: std::array::from_fn(|unseen| counter.estimate.cards(unseen as u16)),
            fresh,
            size,
            burn: rules.burn.get().into(),
            cut: if rules.shuffle == Shuffle::Continuous { 0 } else { rules.penetration.cards(size) },
            cards: fresh,
            stream: Seed(0).stream(Purpose::Simulation, 0),
            shuffled: 0,
            round_start: 0,
            next: 0,
            burnt: 0,
            ran_dry: false,
            running: 0,
            hole: None,
        }
    }

    /// The order depends on the seed and the number alone, so every strategy meets the same shoes.
    pub fn load(&mut self, seed: Seed, number: u64) {
        (self.cards, self.stream) = (self.fresh, seed.stream(Purpose::Simulation, number));
        (self.shuffled, self.next, self.burnt, self.ran_dry, self.running) =
            (0, self.burn, self.burn, false, self.start.0);
        self.shuffle_up_to(self.cut.max(self.burn) + 8);
    }

    fn shuffle_up_to(&mut self, end: usize) {
        let (mut stream, mut place) = (self.stream.clone(), self.shuffled);
        while place < end.min(self.size) {
            let mut bits = stream.bits();
            for _ in 0..PLACES_PER_NUMBER {
                let product = u128::from(bits) * self.size.saturating_sub(place) as u128;
                bits = product as u64;
                self.cards.swap(place % ROOM, (place + (product >> 64) as usize) % ROOM);
                place += 1;
            }
        }
        (self.stream, self.shuffled) = (stream, place.min(self.size));
    }

    /// Shuffles further, or at the very end shuffles the discards in, as the table does.
    #[cold]
    fn find_more(&mut self) {
        if self.next == self.size {
            self.cards[..self.size].rotate_left(self.round_start);
            self.next = self.size - self.round_start;
            (self.shuffled, self.round_start, self.burnt, self.ran_dry) = (self.next, 0, 0, true);
            let on_table: Counts = self.cards[..self.next].iter().copied().collect();
            self.running = self.start.0 + self.counter.system.halves_of(on_table)
                - self.hole.map_or(0, |hole| self.counter.system.halves(hole));
        }
        self.shuffle_up_to(self.next + 8);
    }

    #[inline]
    pub const fn start_round(&mut self) {
        self.round_start = self.next;
    }

    #[inline]
    pub const fn is_spent(&self) -> bool {
        self.next >= self.cut || self.ran_dry
    }

    #[inline(always)]
    fn take(&mut self) -> Value {
        if self.next == self.shuffled {
            self.find_more();
        }
        self.next += 1;
        self.cards[(self.next - 1) % ROOM]
    }

    #[inline(always)]
    pub fn draw(&mut self) -> Value {
        let card = self.take();
        self.running += self.tag(card);
        card
    }

    #[inline(always)]
    pub fn draw_hole_card(&mut self) -> Value {
        let card = self.take();
        *self.hole.insert(card)
    }

    #[inline(always)]
    pub fn show_hole_card(&mut self) -> Option<Value> {
        self.hole.take().inspect(|&card| self.running += self.tag(card))
    }

    #[inline(always)]
    fn tag(&self, card: Value) -> i32 {
        self.tags[usize::from(card.points()) % 16]
    }

    /// Plays the dealer's hand out, and gives the total to beat.
    #[inline(always)]
    pub fn play_dealer(&mut self, total: Total) -> u8 {
        /// Enough for 49 hands in 50. They are offered in any case, and taken or left by arithmetic.
        const OFFERED: usize = 3;
        let mut state = slot(total);
        if self.next + OFFERED <= self.shuffled {
            for place in self.next..self.next + OFFERED {
                let (card, taken) = (self.cards[place % ROOM], self.dealer.draws(state));
                self.next += usize::from(taken);
                self.running += i32::from(taken) * self.tag(card);
                state = self.dealer.after(state, card);
            }
        }
        while self.dealer.draws(state) == 1 {
            let card = self.draw();
            state = self.dealer.after(state, card);
        }
        self.dealer.score(state)
    }

    #[inline(always)]
    pub fn true_count(&self) -> i32 {
        let unseen = self.size - self.next + self.burnt + usize::from(self.hole.is_some());
        self.counter.convert(RunningCount(self.running), self.estimates[unseen % ROOM], self.imbalance)
    }

    pub fn unseen(&self) -> Counts {
        self.cards[..self.burnt].iter().chain(&self.cards[self.next..self.size]).copied().chain(self.hole).collect()
    }

    pub fn discards(&self) -> Counts {
        self.cards[self.burnt..self.round_start].iter().copied().collect()
    }

    #[cfg(test)]
    pub fn stack(&mut self, order: impl Iterator<Item = Value>) {
        self.load(Seed(0), 0);
        self.cards.iter_mut().zip(order).for_each(|(place, card)| *place = card);
        self.shuffled = self.size;
    }
}
