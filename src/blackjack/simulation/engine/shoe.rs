//! A shoe built for speed. It holds values without suits, is shuffled only as far as it is dealt,
//! and works out its running counts in advance.

use std::array;

use super::branchless;
use super::signed_count::SignedCount;
use super::states::DealerTable;
use crate::blackjack::counting::{CountFormula, Counter, RunningCount};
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
    formula: CountFormula,
    counts_colours: bool,
    initial_count: RunningCount,
    /// The player's estimate of the cards left, by the number unseen.
    estimates: [u16; CAPACITY],
    unshuffled: [Value; CAPACITY],
    full_shoe: CardCounts,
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
    /// The aces seen, by the number of cards that have left the shoe. Only a side count fills it in.
    aces_seen: [u16; CAPACITY],
    /// What the colours of the cards are drawn from, for a system that counts them.
    colours: (Seed, u64),
    /// The hole card, while it is dealt but not yet counted.
    hole: Option<Value>,
    /// The other players' cards that lie face down in a pitch game.
    others_face_down: CardCounts,
    /// The number of cards of both those kinds, and the sum of their tags.
    face_down_cards: usize,
    face_down_tags: i32,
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
            formula: counter.formula(),
            counts_colours: counter.system.counts_colours(),
            initial_count: counter.initial_running_count(rules.decks),
            estimates: array::from_fn(|unseen| counter.estimate.cards(unseen as u16)),
            unshuffled,
            full_shoe: rules.full_shoe(),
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
            aces_seen: [0; CAPACITY],
            colours: (Seed(0), 0),
            hole: None,
            others_face_down: CardCounts::default(),
            face_down_cards: 0,
            face_down_tags: 0,
        }
    }

    /// Starts a new shoe. Its order depends on the seed and the number alone, so every strategy
    /// meets the same shoes.
    pub fn load(&mut self, seed: Seed, shoe_number: u64) {
        self.cards = self.unshuffled;
        self.stream = seed.stream(Purpose::Simulation, shoe_number);
        self.colours = (seed, shoe_number);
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

        if self.counts_colours {
            self.count_colours_ahead();
        }
        if self.formula.halves_per_ace != 0 {
            self.count_aces_ahead();
        }
    }

    /// Deals each card a colour from those that its value has left, and corrects the running counts for it.
    #[inline(never)]
    fn count_colours_ahead(&mut self) {
        let (seed, shoe_number) = self.colours;
        let mut stream = seed.stream(Purpose::Colours, shoe_number);
        let mut cards_left = Value::ALL.map(|card| usize::from(self.full_shoe[card]));
        let mut reds_left = cards_left.map(|cards| cards / 2);

        let mut correction = 0;
        for (position, card) in self.cards[..self.shuffled].iter().enumerate() {
            let halves = self.counter.system.colour_halves(*card);
            if halves != 0 {
                let is_red = stream.below(cards_left[card.index()]) < reds_left[card.index()];
                cards_left[card.index()] -= 1;
                reds_left[card.index()] -= usize::from(is_red);
                if position >= self.burnt {
                    correction += if is_red { halves } else { -halves };
                }
            }
            self.running_counts[position + 1] += correction;
        }
    }

    #[inline(never)]
    fn count_aces_ahead(&mut self) {
        self.aces_seen[self.burnt] = 0;
        for position in self.burnt..self.shuffled {
            let is_ace = self.cards[position] == Value::ACE;
            self.aces_seen[position + 1] = self.aces_seen[position] + u16::from(is_ace);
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

    /// Treats the card that was just drawn as the hole card, which is unseen until [`Self::turn_cards_over`].
    #[inline(always)]
    pub const fn keep_as_hole_card(&mut self, card: Value) {
        self.hole = Some(card);
        self.leave_last_card_uncounted();
    }

    /// The same for another player's card in a pitch game.
    pub fn keep_face_down(&mut self, card: Value) {
        self.others_face_down = self.others_face_down + card;
        self.leave_last_card_uncounted();
    }

    #[inline(always)]
    const fn leave_last_card_uncounted(&mut self) {
        let before = self.running_counts[(self.next - 1) % CAPACITY];
        self.face_down_tags += self.running_counts[self.next % CAPACITY] - before;
        self.face_down_cards += 1;
    }

    /// Shows every card that is face down, and returns the hole card.
    #[inline(always)]
    pub fn turn_cards_over(&mut self) -> Option<Value> {
        self.others_face_down = CardCounts::default();
        self.face_down_cards = 0;
        self.face_down_tags = 0;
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

    /// The count that the next round is bet by, for a player whose running count is out by `error` half points.
    #[inline(always)]
    pub fn betting_count(&self, error: i32) -> i32 {
        let (running, cards_left) = self.running_count_and_cards_left(error);
        let aces_left = self.full_shoe[Value::ACE] - self.aces_seen[self.next % CAPACITY];
        self.formula.betting_count(running, cards_left, aces_left)
    }

    /// The count that such a player plays a hand by.
    #[inline(always)]
    pub fn playing_count(&self, error: i32) -> SignedCount {
        let (running, cards_left) = self.running_count_and_cards_left(error);
        SignedCount::new(
            self.formula.playing_count(running, cards_left),
            self.formula.sign(running, cards_left),
        )
    }

    #[inline(always)]
    const fn running_count_and_cards_left(&self, error: i32) -> (RunningCount, u16) {
        let unseen = self.size - self.next + self.burnt + self.face_down_cards;
        let running = self.running_counts[self.next % CAPACITY] - self.face_down_tags;
        (
            RunningCount(running + error),
            self.estimates[unseen % CAPACITY],
        )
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

    /// The burnt cards, the undealt cards and those that are face down.
    pub fn unseen(&self) -> CardCounts {
        let burnt = &self.cards[..self.burnt];
        let undealt = &self.cards[self.next..self.size];
        let mut counts = [0; 10];
        for card in burnt.iter().chain(undealt) {
            counts[card.index()] += 1;
        }
        let mut unseen = CardCounts::from_fn(|card| counts[card.index()]);
        if let Some(hole) = self.hole {
            unseen = unseen + hole;
        }
        unseen + self.others_face_down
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
