//! How the dealer's hand ends.

use std::sync::OnceLock;

use super::{PeekCondition, Unplayable};
use crate::blackjack::odds::{Ending, Endings, HANDS};
use crate::blackjack::rules::options::Soft17;
use crate::blackjack::{CardCounts, DealerFinish, PlayerFinish, Rules, Total, Value};

/// The chances of 17 to 21 and of blackjack; the rest is a bust.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DealerOdds([f64; 6]);

const BLACKJACK: usize = 5;

/// How a hand that takes no more cards fares against the dealer.
#[derive(Debug, Clone, Copy)]
pub struct Showdown {
    pub win: f64,
    pub push: f64,
}

impl Showdown {
    /// The showdown of each hand with its own shoe. It skips the dealer's totals that the hand beats, about half the work.
    pub fn of_each(
        soft17: Soft17,
        up: Value,
        shoes: &[CardCounts],
        hands: &[PlayerFinish],
    ) -> Result<Vec<Self>, Unplayable> {
        let chances =
            endings(soft17, up, shoes)?.chances_from(shoes, |place| first_not_beaten(hands[place]));
        Ok(chances
            .iter()
            .zip(hands)
            .map(|(&chances, &hand)| DealerOdds(chances).showdown(hand))
            .collect())
    }

    pub fn value(self) -> f64 {
        2.0 * self.win + self.push - 1.0
    }
}

/// The place among the odds of the dealer's lowest finish that `hand` does not beat.
fn first_not_beaten(hand: PlayerFinish) -> usize {
    match hand {
        PlayerFinish::Stood(total @ 17..) => usize::from(total - 17),
        PlayerFinish::Charlie => BLACKJACK,
        _ => 0,
    }
}

/// The ways that the dealer's hand can end, if none of `shoes` can run out first.
fn endings(
    soft17: Soft17,
    up: Value,
    shoes: &[CardCounts],
) -> Result<&'static Endings<6>, Unplayable> {
    static ENDINGS: [[OnceLock<Endings<6>>; 10]; 2] =
        [const { [const { OnceLock::new() }; 10] }; 2];
    if shoes
        .iter()
        .any(|&shoe| shoe.len() < 17 && can_exhaust(soft17, Total::default().plus(up), shoe))
    {
        return Err(Unplayable::Exhausted);
    }
    Ok(ENDINGS[soft17 as usize][up.index()].get_or_init(|| {
        Endings::new(HANDS.find([up]), |hand| {
            match DealerFinish::of(hand.total, hand.len.into()) {
                _ if soft17.dealer_draws(hand.total) => Ending::Draws,
                DealerFinish::Total(total) => Ending::Stops(usize::from(total - 17)),
                DealerFinish::Blackjack => Ending::Stops(BLACKJACK),
                DealerFinish::Bust => Ending::Other,
            }
        })
    }))
}

impl DealerOdds {
    /// The odds before any peek, for each of `shoes`, which the up-card has already left.
    pub(super) fn for_shoes(
        soft17: Soft17,
        up: Value,
        shoes: &[CardCounts],
    ) -> Result<Vec<Self>, Unplayable> {
        Ok(endings(soft17, up, shoes)?
            .chances(shoes)
            .into_iter()
            .map(Self)
            .collect())
    }

    pub fn before_peek(rules: &Rules, up: Value, unseen: CardCounts) -> Result<Self, Unplayable> {
        Ok(Self::for_shoes(rules.soft17, up, &[unseen])?[0])
    }

    /// The odds as the player knows them when it is time to play: under `peek`, with no blackjack.
    pub fn at_play(rules: &Rules, up: Value, unseen: CardCounts) -> Result<Self, Unplayable> {
        Self::before_peek(rules, up, unseen)?.knowing(rules.peeks())
    }

    pub(super) fn knowing(mut self, no_blackjack: bool) -> Result<Self, Unplayable> {
        if no_blackjack {
            let basis = PeekCondition::without_blackjack(self.blackjack())?;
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
        totals.chain([
            (DealerFinish::Blackjack, self.blackjack()),
            (DealerFinish::Bust, self.bust()),
        ])
    }

    /// The showdown of a hand that stands, or is a Charlie. A test holds these sums to [`Rules::pays`].
    fn showdown(&self, hand: PlayerFinish) -> Showdown {
        let not_beaten = &self.0[first_not_beaten(hand)..];
        let push = if matches!(hand, PlayerFinish::Stood(17..)) {
            not_beaten[0]
        } else {
            0.0
        };
        Showdown {
            win: 1.0 - not_beaten.iter().sum::<f64>(),
            push,
        }
    }

    /// The value of such a hand.
    pub(super) fn stand(&self, hand: PlayerFinish) -> f64 {
        self.showdown(hand).value()
    }
}

/// Whether the dealer can draw every card of `shoe` and still need another.
fn can_exhaust(soft17: Soft17, total: Total, shoe: CardCounts) -> bool {
    u32::from(total.hard) + shoe.points() < 17
        && soft17.dealer_draws(total)
        && (shoe.len() == 0
            || shoe
                .values()
                .any(|card| can_exhaust(soft17, total.plus(card), shoe - card)))
}

/// The dealer's odds at play for each up-card that a shoe holds, and over all of them.
#[derive(Debug, Clone, PartialEq)]
pub struct DealerTable {
    pub by_up_card: Vec<(Value, DealerOdds)>,
    pub overall: DealerOdds,
}

impl DealerTable {
    pub fn new(rules: &Rules, shoe: CardCounts) -> Result<Self, Unplayable> {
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
        Ok(Self {
            by_up_card,
            overall: overall.knowing(rules.peeks())?,
        })
    }
}
