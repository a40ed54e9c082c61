//! A shoe built for speed: plain values, shuffled only as far as they are dealt, and counted ahead.

use super::dealer::{Dealer, slot};
use super::shortcut;
use crate::blackjack::counting::{Counter, RunningCount};
use crate::blackjack::rules::options::Shuffle;
use crate::blackjack::{CardCounts, Rules, Total, Value};
use crate::random::{Purpose, Seed, Stream};

/// The room for a shoe's cards: a power of two above eight decks, so that a place can be masked instead of checked.
const ROOM: usize = 512;
/// How many places in a shuffle come from one random number. The bias is under one in 500 million.
const PLACES_PER_NUMBER: usize = 4;

#[derive(Debug, Clone)]
pub struct FastShoe<'a> {
    counter: &'a Counter,
    dealer: Dealer,
    /// Twice each card's tag, by its points.
    tags: [i32; 16],
    imbalance: i32,
    start: RunningCount,
    /// The player's estimate of the cards left, by the number unseen.
    estimates: [u16; ROOM],
    fresh: [Value; ROOM],
    size: usize,
    burn: usize,
    /// The place of the cut card. No round starts at or past it, except a shoe's first.
    cut: usize,

    cards: [Value; ROOM],
    stream: Stream,
    shuffled: usize,
    round_start: usize,
    next: usize,
    /// How many cards at the front were never seen.
    burnt: usize,
    ran_dry: bool,
    /// Twice the running count once each number of cards has left the shoe.
    counts: [i32; ROOM],
    /// The hole card, while it is dealt but not yet counted.
    hole: Option<Value>,
}

impl<'a> FastShoe<'a> {
    pub fn new(rules: &Rules, counter: &'a Counter) -> Self {
        let (mut fresh, size) = ([Value::TEN; ROOM], usize::from(rules.full_shoe().len()));
        fresh
            .iter_mut()
            .zip(rules.full_shoe().cards())
            .for_each(|(place, card)| *place = card);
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
            cut: if rules.shuffle == Shuffle::Continuous {
                0
            } else {
                rules.penetration.cards(size)
            },
            cards: fresh,
            stream: Seed(0).stream(Purpose::Simulation, 0),
            shuffled: 0,
            round_start: 0,
            next: 0,
            burnt: 0,
            ran_dry: false,
            counts: [0; ROOM],
            hole: None,
        }
    }

    /// Starts the shoe of this number.
    /// Its order depends on the seed and the number alone, so every strategy meets the same shoes.
    pub fn load(&mut self, seed: Seed, number: u64) {
        (self.cards, self.stream) = (self.fresh, seed.stream(Purpose::Simulation, number));
        (self.shuffled, self.next, self.burnt, self.ran_dry) = (0, self.burn, self.burn, false);
        self.shuffle_up_to(self.cut.max(self.burn) + shortcut::CARDS);
        self.count_ahead();
    }

    fn shuffle_up_to(&mut self, end: usize) {
        let (mut stream, mut place, size) = (self.stream.clone(), self.shuffled, self.size);
        let mut swap = |bits: u64, place: usize| {
            let product = u128::from(bits) * (size - place) as u128;
            self.cards
                .swap(place % ROOM, (place + (product >> 64) as usize) % ROOM);
            product as u64
        };
        while place < end.min(size) {
            // Whole groups have a loop of their own, which the compiler unrolls.
            if place + PLACES_PER_NUMBER <= size {
                (0..PLACES_PER_NUMBER).fold(stream.bits(), |bits, step| swap(bits, place + step));
            } else {
                (place..size).fold(stream.bits(), &mut swap);
            }
            place += PLACES_PER_NUMBER;
        }
        (self.stream, self.shuffled) = (stream, place.min(self.size));
    }

    /// Counts the shuffled cards in one pass, which takes that work out of every draw.
    fn count_ahead(&mut self) {
        let (mut running, tags) = (self.start.0, &self.tags);
        self.counts[self.burnt] = running;
        for (count, card) in self.counts[self.burnt + 1..]
            .iter_mut()
            .zip(&self.cards[self.burnt..self.shuffled])
        {
            running += tags[usize::from(card.points()) % 16];
            *count = running;
        }
    }

    /// Shuffles further, or at the very end shuffles the discards in, as the table does.
    #[cold]
    fn find_more(&mut self) {
        if self.next == self.size {
            self.cards[..self.size].rotate_left(self.round_start);
            self.next = self.size - self.round_start;
            (self.shuffled, self.round_start, self.burnt, self.ran_dry) = (self.next, 0, 0, true);
        }
        self.shuffle_up_to(self.next + 8);
        self.count_ahead();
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
    pub fn draw(&mut self) -> Value {
        if self.next == self.shuffled {
            self.find_more();
        }
        self.next += 1;
        self.cards[(self.next - 1) % ROOM]
    }

    /// The next cards, or none near the end of those that are shuffled.
    #[inline(always)]
    pub fn upcoming(&self) -> Option<&[Value; shortcut::CARDS]> {
        self.cards.get(self.next..self.shuffled)?.first_chunk()
    }

    #[inline(always)]
    pub const fn skip(&mut self, cards: usize) {
        self.next += cards;
    }

    #[inline(always)]
    pub const fn keep_face_down(&mut self, card: Value) -> Value {
        self.hole = Some(card);
        card
    }

    #[inline(always)]
    pub const fn show_hole_card(&mut self) -> Option<Value> {
        self.hole.take()
    }

    #[inline(always)]
    fn tag(&self, card: Value) -> i32 {
        self.tags[usize::from(card.points()) % 16]
    }

    /// Plays the dealer's hand out, and gives the total to beat.
    #[inline(always)]
    pub fn play_dealer(&mut self, total: Total) -> u8 {
        /// How many cards the dealer is offered in any case, to take or leave by arithmetic.
        /// It is enough for 49 hands in 50.
        const OFFERED: usize = 3;
        let mut state = slot(total);
        if self.next + OFFERED <= self.shuffled {
            for place in self.next..self.next + OFFERED {
                let (card, taken) = (self.cards[place % ROOM], self.dealer.draws(state));
                self.next += usize::from(taken);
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
    pub fn count(&self) -> i32 {
        self.count_with(0)
    }

    /// The count of a player whose running count is out by so many halves of a point.
    #[inline(always)]
    pub fn count_with(&self, error: i32) -> i32 {
        let unseen = self.size - self.next + self.burnt + usize::from(self.hole.is_some());
        let running = self.counts[self.next % ROOM] - self.hole.map_or(0, |hole| self.tag(hole));
        self.counter.convert(
            RunningCount(running + error),
            self.estimates[unseen % ROOM],
            self.imbalance,
        )
    }

    /// The cards that the next will come from, if the shoe is empty and they must be shuffled in.
    #[inline(always)]
    pub fn cards_once_dry(&self) -> Option<CardCounts> {
        (self.next == self.size).then(|| self.cards[..self.round_start].iter().copied().collect())
    }

    pub fn unseen(&self) -> CardCounts {
        self.cards[..self.burnt]
            .iter()
            .chain(&self.cards[self.next..self.size])
            .copied()
            .chain(self.hole)
            .collect()
    }

    pub fn discards(&self) -> CardCounts {
        self.cards[self.burnt..self.round_start]
            .iter()
            .copied()
            .collect()
    }

    #[cfg(test)]
    pub fn stack(&mut self, order: impl Iterator<Item = Value>) {
        self.load(Seed(0), 0);
        self.cards
            .iter_mut()
            .zip(order)
            .for_each(|(place, card)| *place = card);
        self.shuffled = self.size;
        self.count_ahead();
    }
}
