//! How the dealer's hand ends.

use std::sync::OnceLock;

use super::{Basis, Unplayable};
use crate::blackjack::odds::{Ending, Endings, HANDS};
use crate::blackjack::rules::Soft17;
use crate::blackjack::{Counts, DealerFinish, PlayerFinish, Rules, Total, Value};

/// The chances of 17 to 21 and of blackjack; the rest is a bust.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DealerOdds([f64; 6]);

const BLACKJACK: usize = 5;

impl DealerOdds {
    /// The odds before any peek, for each of `shoes`, which the up-card has already left.
    pub(super) fn for_shoes(soft17: Soft17, up: Value, shoes: &[Counts]) -> Result<Vec<Self>, Unplayable> {
        static ENDINGS: [[OnceLock<Endings<6>>; 10]; 2] = [const { [const { OnceLock::new() }; 10] }; 2];
        if shoes.iter().any(|&shoe| can_exhaust(soft17, Total::default().plus(up), shoe)) {
            return Err(Unplayable::Exhausted);
        }
        let endings = ENDINGS[soft17 as usize][up.index()].get_or_init(|| {
            Endings::new(HANDS.find([up]), |hand| match DealerFinish::of(hand.total, hand.len.into()) {
                _ if soft17.dealer_draws(hand.total) => Ending::Draws,
                DealerFinish::Total(total) => Ending::Stops(usize::from(total - 17)),
                DealerFinish::Blackjack => Ending::Stops(BLACKJACK),
                DealerFinish::Bust => Ending::Other,
            })
        });
        Ok(endings.chances(shoes).into_iter().map(Self).collect())
    }

    pub fn before_peek(rules: &Rules, up: Value, unseen: Counts) -> Result<Self, Unplayable> {
        Ok(Self::for_shoes(rules.soft17, up, &[unseen])?[0])
    }

    /// The odds as the player knows them when it is time to play: under `peek`, with no blackjack.
    pub fn at_play(rules: &Rules, up: Value, unseen: Counts) -> Result<Self, Unplayable> {
        Self::before_peek(rules, up, unseen)?.knowing(rules.peeks())
    }

    pub(super) fn knowing(mut self, no_blackjack: bool) -> Result<Self, Unplayable> {
        if no_blackjack {
            let basis = Basis::without_blackjack(self.blackjack())?;
            self.0[BLACKJACK] = 0.0;
            self.0 = self.0.map(|chance| basis.chance(chance));
        }
        Ok(self)
    }

    pub fn blackjack(&self) -> f64 {
        self.0[BLACKJACK]
    }

    pub fn bust(&self) -> f64 {
        (1.0 - self.0.iter().sum::<f64>()).max(0.0)
    }

    pub fn finishes(&self) -> impl Iterator<Item = (DealerFinish, f64)> {
        let totals = (17..=21).map(DealerFinish::Total).zip(self.0);
        totals.chain([(DealerFinish::Blackjack, self.blackjack()), (DealerFinish::Bust, self.bust())])
    }

    /// The chances that a hand which stands, or is a Charlie, wins and pushes. A test holds these sums to [`Rules::pays`].
    pub(super) fn win_and_push(&self, hand: PlayerFinish) -> (f64, f64) {
        let (not_lower, push) = match hand {
            PlayerFinish::Stood(total @ 17..) => (&self.0[usize::from(total - 17)..], self.0[usize::from(total - 17)]),
            PlayerFinish::Charlie => (&self.0[BLACKJACK..], 0.0),
            _ => (&self.0[..], 0.0),
        };
        (1.0 - not_lower.iter().sum::<f64>(), push)
    }

    /// The value of such a hand.
    pub(super) fn stand(&self, hand: PlayerFinish) -> f64 {
        let (win, push) = self.win_and_push(hand);
        2.0 * win + push - 1.0
    }
}

/// Whether the dealer can draw every card of `shoe` and still need another.
fn can_exhaust(soft17: Soft17, total: Total, shoe: Counts) -> bool {
    shoe.len() < 17
        && u32::from(total.hard) + shoe.points() < 17
        && soft17.dealer_draws(total)
        && (shoe.len() == 0 || shoe.values().any(|card| can_exhaust(soft17, total.plus(card), shoe - card)))
}

/// The dealer's odds at play for each up-card that a shoe holds, and over all of them.
#[derive(Debug, Clone, PartialEq)]
pub struct DealerTable {
    pub by_up_card: Vec<(Value, DealerOdds)>,
    pub overall: DealerOdds,
}

impl DealerTable {
    pub fn new(rules: &Rules, shoe: Counts) -> Result<Self, Unplayable> {
        let mut by_up_card = Vec::new();
        let mut overall = DealerOdds::default();
        for up in Value::UP_CARDS.into_iter().filter(|&up| shoe[up] > 0) {
            let odds = DealerOdds::before_peek(rules, up, shoe - up)?;
            for (sum, chance) in overall.0.iter_mut().zip(odds.0) {
                *sum += shoe.chance(up) * chance;
            }
            // An up-card that is sure to make blackjack never reaches play.
            by_up_card.extend(odds.knowing(rules.peeks()).map(|odds| (up, odds)));
        }
        if shoe.len() == 0 {
            return Err(Unplayable::Exhausted);
        }
        Ok(Self { by_up_card, overall: overall.knowing(rules.peeks())? })
    }
}
