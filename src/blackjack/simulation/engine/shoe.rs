//! A shoe built for speed. It holds values without suits, is shuffled only as far as it is dealt,
//! and works out its running counts in advance.

use std::array;

use super::branchless;
use super::states::DealerTable;
use crate::blackjack::counting::{Counter, RunningCount};
use crate::blackjack::rules::Shuffle;
use crate::blackjack::{CardCounts, Rules, Value};
use crate::random::{Purpose, Seed, Stream};

/// The length of the arrays of cards: a power of two above eight decks.
const CAPACITY: usize = 512;
/// The length of the table of tags: a power of two above a card's points.
const TAG_ENTRIES: usize = 16;
/// How many swaps of a shuffle share one random number. The bias is under one in 500 million.
const SWAPS_PER_NUMBER: usize = 4;
/// How many more cards are shuffled when a round runs past those that are ready. It is about a
/// round's worth, chosen by judgement.
const EXTRA_CARDS: usize = 8;

#[derive(Debug, Clone)]
pub struct FastShoe<'a> {
    // These fields are the same for every shoe.
    counter: &'a Counter,
    dealer: DealerTable,
    /// Each card's tag in half points, by the card's points.
    tags: [i32; TAG_ENTRIES],
    imbalance: i32,
    initial_count: RunningCount,
    /// The player's estimate of the cards left, by the number unseen.
    estimates: [u16; CAPACITY],
    unshuffled: [Value; CAPACITY],
    size: usize,
    cards_to_burn: usize,
    /// The index of the cut card. No round starts at or past it, except a shoe's first.
    cut: usize,

    // These describe the shoe that is being dealt.
    cards: [Value; CAPACITY],
    stream: Stream,
    /// How many cards at the front are in their final order.
    shuffled: usize,
    /// The index of the current round's first card.
    round_start: usize,
    /// The index of the next card to deal.
    next: usize,
    /// How many cards at the front were never seen.
    burnt: usize,
    /// Whether the cards ran out in a round, so that the discards were shuffled in.
    ran_dry: bool,
    /// The running count in half points, by the number of cards that have left the shoe.
    running_counts: [i32; CAPACITY],
    /// The hole card, while it is dealt but not yet counted.
    hole: Option<Value>,
}

impl<'a> FastShoe<'a> {
    /// Makes a shoe that is ready for [`Self::load`].
    pub fn new(rules: &Rules, counter: &'a Counter) -> Self {
        let size = usize::from(rules.full_shoe().len());
        let mut unshuffled = [Value::TEN; CAPACITY];
        for (slot, card) in unshuffled.iter_mut().zip(rules.full_shoe().cards()) {
            *slot = card;
        }

        let mut tags = [0; TAG_ENTRIES];
        for card in Value::ALL {
            tags[usize::from(card.points())] = counter.system.halves(card);
        }

        let cut = match rules.shuffle {
            Shuffle::Continuous => 0,
            Shuffle::CutCard => rules.penetration.cards_before_cut(size),
        };

        Self {
            counter,
            dealer: DealerTable::new(rules.soft17),
            tags,
            imbalance: counter.system.imbalance(),
            initial_count: counter.initial_running_count(rules.decks),
            estimates: array::from_fn(|unseen| counter.estimate.cards(unseen as u16)),
            unshuffled,
            size,
            cards_to_burn: rules.burn.get().into(),
            cut,
            cards: unshuffled,
            stream: Seed(0).stream(Purpose::Simulation, 0),
            shuffled: 0,
            round_start: 0,
            next: 0,
            burnt: 0,
            ran_dry: false,
            running_counts: [0; CAPACITY],
            hole: None,
        }
    }

    /// Starts a new shoe. Its order depends on the seed and the number alone, so every strategy
    /// meets the same shoes.
    pub fn load(&mut self, seed: Seed, shoe_number: u64) {
        self.cards = self.unshuffled;
        self.stream = seed.stream(Purpose::Simulation, shoe_number);
        self.shuffled = 0;
        self.next = self.cards_to_burn;
        self.burnt = self.cards_to_burn;
        self.ran_dry = false;

        self.shuffle_up_to(self.cut.max(self.cards_to_burn) + branchless::MAX_CARDS);
        self.count_ahead();
    }

    /// Continues a Fisher-Yates shuffle until at least `end` cards, or all of them, are in order.
    fn shuffle_up_to(&mut self, end: usize) {
        // Local copies can stay in registers.
        let mut stream = self.stream.clone();
        let mut start = self.shuffled;
        let size = self.size;

        while start < end.min(size) {
            let mut bits = stream.bits();
            // Whole groups have a loop of their own, which the compiler unrolls.
            if start + SWAPS_PER_NUMBER <= size {
                for offset in 0..SWAPS_PER_NUMBER {
                    bits = swap_at_random(&mut self.cards, start + offset, size, bits);
                }
            } else {
                for index in start..size {
                    bits = swap_at_random(&mut self.cards, index, size, bits);
                }
            }
            start += SWAPS_PER_NUMBER;
        }

        self.stream = stream;
        self.shuffled = start.min(size);
    }

    /// Counts the shuffled cards in one pass, which takes that work out of every draw.
    fn count_ahead(&mut self) {
        let mut running = self.initial_count.0;
        self.running_counts[self.burnt] = running;

        let counts = &mut self.running_counts[self.burnt + 1..];
        let cards = &self.cards[self.burnt..self.shuffled];
        for (count, card) in counts.iter_mut().zip(cards) {
            running += self.tags[usize::from(card.points()) % TAG_ENTRIES];
            *count = running;
        }
    }

    /// Shuffles further. If the shoe is empty it first takes the discards back, as the table does.
    #[cold]
    fn shuffle_more(&mut self) {
        if self.next == self.size {
            // The cards of this round move to the front, and the discards follow them.
            self.cards[..self.size].rotate_left(self.round_start);
            self.next = self.size - self.round_start;
            self.shuffled = self.next;
            self.round_start = 0;
            self.burnt = 0;
            self.ran_dry = true;
        }

        self.shuffle_up_to(self.next + EXTRA_CARDS);
        self.count_ahead();
    }

    #[inline]
    pub const fn start_round(&mut self) {
        self.round_start = self.next;
    }

    /// Whether the shoe must be replaced before another round.
    #[inline]
    pub const fn is_finished(&self) -> bool {
        self.next >= self.cut || self.ran_dry
    }

    #[inline(always)]
    pub fn draw(&mut self) -> Value {
        if self.next == self.shuffled {
            self.shuffle_more();
        }
        self.next += 1;
        self.cards[(self.next - 1) % CAPACITY]
    }

    /// The next cards, without dealing them, or `None` if too few are shuffled.
    #[inline(always)]
    pub fn upcoming(&self) -> Option<&[Value; branchless::MAX_CARDS]> {
        self.cards.get(self.next..self.shuffled)?.first_chunk()
    }

    /// Deals some of the [`Self::upcoming`] cards.
    #[inline(always)]
    pub const fn skip(&mut self, cards: usize) {
        self.next += cards;
    }

    /// Treats a card that was just drawn as unseen, until [`Self::show_hole_card`].
    #[inline(always)]
    pub const fn keep_face_down(&mut self, card: Value) {
        self.hole = Some(card);
    }

    #[inline(always)]
    pub const fn show_hole_card(&mut self) -> Option<Value> {
        self.hole.take()
    }

    /// Plays the dealer's hand out from a state, and returns its total, or 0 for a bust.
    #[inline(always)]
    pub fn play_dealer(&mut self, mut state: usize) -> u8 {
        /// How many cards the dealer is always offered, to take or leave without a branch. It is
        /// enough for 49 hands in 50.
        const OFFERED: usize = 3;

        if self.next + OFFERED <= self.shuffled {
            for index in self.next..self.next + OFFERED {
                let card = self.cards[index % CAPACITY];
                self.next += usize::from(self.dealer.draws(state));
                state = self.dealer.after(state, card);
            }
        }

        while self.dealer.draws(state) {
            let card = self.draw();
            state = self.dealer.after(state, card);
        }
        self.dealer.score(state)
    }

    /// The count that the counter bets and plays by.
    #[inline(always)]
    pub fn count(&self) -> i32 {
        self.count_with_error(0)
    }

    /// The count of a player whose running count is out by `error` half points.
    #[inline(always)]
    pub fn count_with_error(&self, error: i32) -> i32 {
        let mut unseen = self.size - self.next + self.burnt;
        let mut running = self.running_counts[self.next % CAPACITY];
        if let Some(hole) = self.hole {
            unseen += 1;
            running -= self.tags[usize::from(hole.points()) % TAG_ENTRIES];
        }

        let cards_left = self.estimates[unseen % CAPACITY];
        self.counter
            .convert(RunningCount(running + error), cards_left, self.imbalance)
    }

    /// If the shoe is empty, the cards that the next draw will shuffle in.
    #[inline(always)]
    pub fn discards_if_empty(&self) -> Option<CardCounts> {
        if self.next == self.size {
            Some(self.cards[..self.round_start].iter().copied().collect())
        } else {
            None
        }
    }

    /// The burnt cards, the undealt cards and the hole card.
    pub fn unseen(&self) -> CardCounts {
        let burnt = &self.cards[..self.burnt];
        let undealt = &self.cards[self.next..self.size];
        let mut unseen: CardCounts = burnt.iter().chain(undealt).copied().collect();
        if let Some(hole) = self.hole {
            unseen = unseen + hole;
        }
        unseen
    }

    /// The cards of earlier rounds.
    pub fn discards(&self) -> CardCounts {
        self.cards[self.burnt..self.round_start]
            .iter()
            .copied()
            .collect()
    }

    /// Starts a shoe with its cards in a given order.
    #[cfg(test)]
    pub fn stack(&mut self, order: impl Iterator<Item = Value>) {
        self.load(Seed(0), 0);
        for (slot, card) in self.cards.iter_mut().zip(order) {
            *slot = card;
        }
        self.shuffled = self.size;
        self.count_ahead();
    }
}

/// Swaps the card at `index` with a random one of `index..size`, and returns the unused randomness.
///
/// `bits` is read as a fraction of one, and multiplied by the number of choices. The whole part of
/// the product is the choice, and the fractional part serves for the next swap.
#[inline(always)]
fn swap_at_random(cards: &mut [Value; CAPACITY], index: usize, size: usize, bits: u64) -> u64 {
    let product = u128::from(bits) * (size - index) as u128;
    let offset = (product >> 64) as usize;
    cards.swap(index % CAPACITY, (index + offset) % CAPACITY);
    product as u64
}
