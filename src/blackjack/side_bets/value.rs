//! The exact EV of a side bet, and the count at which it turns in the player's favour.
//!
//! Deals that are paid alike are valued together, through one example of each kind.

use super::{Opening, PayTable, SideBet};
use crate::blackjack::counting::System;
use crate::blackjack::{Decks, SuitedCounts, Value};
use crate::cards::{Card, Rank, Suit};

/// The player's two cards and the dealer's two.
const CARDS_DEALT: u16 = 4;

/// A shoe is not searched beyond the count at which some card has lost this share of its usual number.
/// In Hi-Lo that is a true count of 20.
const MAX_DEPLETION: f64 = 0.5;

/// The cards that a bet is dealt from.
///
/// In the average shoe at some count, each card of a full shoe has a weight, which says how much likelier
/// than usual it is to be left. That holds at any depth. An evenly thinned shoe would not do, since a real one
/// is uneven, and so makes more pairs.
struct Shoe {
    /// The total weight of each card's copies.
    counts: [f64; 52],
    /// The weight of one copy.
    weights: [f64; 52],
}

impl Shoe {
    fn new(copies: impl Fn(Card) -> f64, weight: impl Fn(Card) -> f64) -> Self {
        let mut shoe = Self {
            counts: [0.0; _],
            weights: [0.0; _],
        };
        for card in Card::deck() {
            shoe.counts[card.index()] = copies(card) * weight(card);
            shoe.weights[card.index()] = weight(card);
        }
        shoe
    }

    /// In how many ways some cards can be drawn in order, where `count` gives the total weight of the cards
    /// that each stands for.
    fn ways(&self, cards: &[Card], count: impl Fn(Card) -> f64) -> f64 {
        let mut ways = 1.0;
        for (position, &card) in cards.iter().enumerate() {
            let taken = cards[..position].iter().filter(|&&earlier| earlier == card);
            ways *= (count(card) - taken.count() as f64 * self.weights[card.index()]).max(0.0);
        }
        ways
    }

    fn of_card(&self, card: Card) -> f64 {
        self.counts[card.index()]
    }

    fn of_rank(&self, rank: Rank) -> f64 {
        Suit::ALL
            .map(|suit| self.of_card(Card { rank, suit }))
            .iter()
            .sum()
    }

    fn len(&self) -> f64 {
        self.counts.iter().sum()
    }

    /// The chance of a dealer blackjack, once the player has two cards.
    fn dealer_blackjack_chance(&self, held: [Card; 2]) -> f64 {
        let left = |value: Value| -> f64 {
            let cards = Card::deck().filter(|&card| Value::from(card) == value);
            let held = held.iter().filter(|&&card| Value::from(card) == value);
            let taken: f64 = held.map(|card| self.weights[card.index()]).sum();
            cards.map(|card| self.of_card(card)).sum::<f64>() - taken
        };
        let cards_left = self.len() - 2.0;
        2.0 * left(Value::ACE) * left(Value::TEN) / (cards_left * (cards_left - 1.0))
    }
}

impl PayTable {
    /// The EV for each unit staked on the next round, or `None` if there are too few cards to deal one.
    pub fn ev(&self, unseen: &SuitedCounts) -> Option<f64> {
        let shoe = Shoe::new(|card| unseen[card].into(), |_| 1.0);
        (unseen.len() >= CARDS_DEALT).then(|| self.ev_in(&shoe))
    }

    /// The true count nearest to 0 at which the bet wins in the average shoe, if there is one.
    pub fn turning_count(&self, system: &System, decks: Decks) -> Option<i32> {
        let is_within_reach = |&count: &i32| {
            Card::deck()
                .all(|card| (system.abundance(card, count.into()) - 1.0).abs() <= MAX_DEPLETION)
        };
        let wins = |&count: &i32| {
            let abundance = |card| system.abundance(card, count.into());
            self.ev_in(&Shoe::new(|_| decks.get().into(), abundance)) > 0.0
        };
        let counts = (0..).take_while(is_within_reach);
        counts.flat_map(|count| [count, -count]).find(wins)
    }

    /// In a shoe with weights, the number of deals is approximate, which leaves the sign as it is.
    fn ev_in(&self, shoe: &Shoe) -> f64 {
        let cards = shoe.len();
        let pairs = cards * (cards - 1.0);
        let triples = pairs * (cards - 2.0);
        match self.bet {
            SideBet::PerfectPairs | SideBet::LuckyLadies => self.sum_over_two_cards(shoe) / pairs,
            SideBet::TwentyOnePlusThree | SideBet::LuckyLucky => {
                self.sum_over_ranks(shoe) / triples
            }
            SideBet::MatchTheDealer => self.sum_over_matches(shoe) / triples,
        }
    }

    /// For a bet that does not look at the up-card, so that any card can stand for it.
    fn sum_over_two_cards(&self, shoe: &Shoe) -> f64 {
        let mut sum = 0.0;
        for first in Card::deck() {
            for second in Card::deck() {
                let opening = Opening::new(first, second, first);
                let mut pays = f64::from(self.pays(opening));
                if first == second && self.waits_for_dealer(opening) {
                    let bonus = f64::from(self.pays(opening.with_dealer_blackjack())) - pays;
                    pays += bonus * shoe.dealer_blackjack_chance([first, second]);
                }
                sum += pays * shoe.ways(&[first, second], |card| shoe.of_card(card));
            }
        }
        sum
    }

    /// For a bet that looks only at the three ranks, and at whether all are of one suit.
    fn sum_over_ranks(&self, shoe: &Shoe) -> f64 {
        let pays = |ranks: [Rank; 3], last_suit| {
            let [first, second, up] = ranks.map(|rank| Card {
                rank,
                suit: Suit::Clubs,
            });
            f64::from(self.pays(Opening::new(
                first,
                second,
                Card {
                    suit: last_suit,
                    ..up
                },
            )))
        };

        let mut sum = 0.0;
        for low in Rank::all() {
            for middle in Rank::all().filter(|&rank| rank >= low) {
                for high in Rank::all().filter(|&rank| rank >= middle) {
                    let ranks = [low, middle, high];
                    let cards_in = |suit| ranks.map(|rank| Card { rank, suit });
                    let in_suit = |suit| shoe.ways(&cards_in(suit), |card| shoe.of_card(card));
                    let suited: f64 = Suit::ALL.map(in_suit).iter().sum();
                    let in_any_suit =
                        shoe.ways(&cards_in(Suit::Clubs), |card| shoe.of_rank(card.rank));
                    let unsuited = in_any_suit - suited;

                    let won =
                        suited * pays(ranks, Suit::Clubs) + unsuited * pays(ranks, Suit::Hearts);
                    sum += orderings(ranks) * won;
                }
            }
        }
        sum
    }

    /// For a bet that looks only at how nearly each card matches the up-card.
    fn sum_over_matches(&self, shoe: &Shoe) -> f64 {
        let mut sum = 0.0;
        for up in Card::deck() {
            let same_rank = Card::deck().find(|card| card.rank == up.rank && *card != up);
            let other_rank = Card::deck().find(|card| card.rank != up.rank);
            let examples = [Some(up), same_rank, other_rank].into_iter().flatten();
            let count_like = |card: Card| {
                if card == up {
                    shoe.of_card(up)
                } else if card.rank == up.rank {
                    shoe.of_rank(up.rank) - shoe.of_card(up)
                } else {
                    shoe.len() - shoe.of_rank(up.rank)
                }
            };

            for first in examples.clone() {
                for second in examples.clone() {
                    let pays = f64::from(self.pays(Opening::new(first, second, up)));
                    sum += pays * shoe.ways(&[up, first, second], count_like);
                }
            }
        }
        sum
    }
}

/// In how many orders three sorted ranks can come.
fn orderings([low, middle, high]: [Rank; 3]) -> f64 {
    if low == high {
        1.0
    } else if low == middle || middle == high {
        3.0
    } else {
        6.0
    }
}
