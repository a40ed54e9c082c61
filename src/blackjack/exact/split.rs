//! The value of a split when every hand follows one fixed policy.
//!
//! With the policy fixed, cards that other hands take change nothing on average unless we know
//! something about them. All that resplitting tells us is which second cards matched the pair.
//! Writing "did not match" as "any card, less a match" leaves a short sum of single hands, each
//! played with a few more pair cards gone.

use std::array;

use super::stops::{self, Start, Stop};
use super::{HandValues, Showing, Unplayable};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{Action, Position, Turn, Value};

/// How a hand is played after a split.
pub trait Policy {
    /// The move on two cards, which is never another split.
    fn first(&self, hand: HandId, turn: Turn) -> Action;
    fn hits(&self, hand: HandId) -> bool;
}

/// The best play for one hand when the other pair card is gone too, known as CDP1.
impl Policy for HandValues {
    fn first(&self, hand: HandId, turn: Turn) -> Action {
        let values = turn
            .actions(&self.showing.rules, self.showing.up)
            .filter_map(|action| Some((action, self.value(hand, action)?)));
        Action::best_of(values).map_or(Action::Stand, |(action, _)| action)
    }

    fn hits(&self, hand: HandId) -> bool {
        Self::hits(self, hand)
    }
}

/// One hand of a split, before its second card.
#[derive(Debug, Clone, Copy)]
pub struct SplitHand {
    /// What the hand plays against, with the other pair card out of the pool.
    pub(super) showing: Showing,
    pub(super) card: Value,
    /// How many hands the pair may become.
    room: u8,
    spare_bets: u8,
}

impl SplitHand {
    /// The split of `turn`, if it is allowed.
    pub fn new(showing: Showing, turn: Turn) -> Option<Self> {
        let room = turn.room_to_split(&showing.rules);
        let card = turn.cards.pair().filter(|_| room > 1)?;
        Some(Self { showing: showing.without(card), card, room, spare_bets: turn.spare_bets - 1 })
    }

    pub(super) fn at(position: &Position) -> Option<Self> {
        let Position { rules, turn, up, unseen } = *position;
        Self::new(Showing { rules, up, pool: unseen + turn.cards }, turn)
    }

    pub(super) fn root(&self) -> HandId {
        HANDS.find([self.card])
    }

    pub(super) fn turn(&self, hand: HandId) -> Turn {
        // As if the table were full, since resplits are counted apart.
        Turn {
            cards: HANDS[hand].cards,
            split_from: Some(self.card),
            hands_in_play: u8::MAX,
            spare_bets: self.spare_bets,
        }
    }

    pub(super) fn best_policy(&self) -> Result<HandValues, Unplayable> {
        HandValues::solve(self.showing, self.root(), self.showing.rules.most_cards(Some(self.card)))
    }

    /// The better of resplitting whenever allowed and never resplitting.
    pub(super) fn best_value(&self, policy: &HandValues) -> Result<f64, Unplayable> {
        let starts = self.starts(policy);
        let one_hand = |weights: Weights| {
            let value = |start: &Start| policy.value(start.hand, start.action).unwrap_or_default();
            self.average(&self.showing, &starts, weights, |start| {
                value(start) + self.showing.refund(self.showing.unseen(start.hand))
            })
        };
        let never = self.sum(2, &starts, policy, |_, weights| Ok(one_hand(weights)))?;
        let always = self.sum(self.room, &starts, policy, |_, weights| Ok(one_hand(weights)))?;
        Ok(never.max(always))
    }

    /// The value under `policy`, resplitting whenever allowed.
    pub fn value(&self, policy: &impl Policy) -> Result<f64, Unplayable> {
        let starts = self.starts(policy);
        self.sum(self.room, &starts, policy, |showing, weights| self.played_out(showing, &starts, weights, policy))
    }

    /// Where one hand stops when nothing is resplit.
    pub(super) fn stops(&self, policy: &impl Policy) -> Result<Vec<Stop>, Unplayable> {
        stops::follow(&self.showing, self.root(), &self.starts(policy), |hand| policy.hits(hand))
    }

    fn starts(&self, policy: &impl Policy) -> Vec<Start> {
        let root = self.root();
        let hands = self.showing.unseen(root).values().map(|second| HANDS[root].after(second));
        hands.map(|hand| Start { hand, action: policy.first(hand, self.turn(hand)), weight: 1.0 }).collect()
    }

    /// Adds up the single hands. The caller gives the first, which it may have solved already.
    fn sum(
        &self,
        room: u8,
        starts: &[Start],
        policy: &impl Policy,
        first: impl Fn(&Showing, Weights) -> Result<f64, Unplayable>,
    ) -> Result<f64, Unplayable> {
        let root = self.root();
        let [none_gone, more_gone @ ..] = weights(2, 2, room);
        // Each hand is refunded below, but a dealer blackjack does take the first bet.
        let mut value = first(&self.showing, none_gone)? - self.showing.refund(self.showing.unseen(root));
        let (mut showing, mut chance) = (self.showing, 1.0);
        for weights in more_gone {
            chance *= showing.unseen(root).chance(self.card);
            if chance == 0.0 {
                break;
            }
            showing = showing.without(self.card);
            if weights != Weights::default() {
                value += chance * self.played_out(&showing, starts, weights, policy)?;
            }
        }
        Ok(value)
    }

    fn played_out(
        &self,
        showing: &Showing,
        starts: &[Start],
        weights: Weights,
        policy: &impl Policy,
    ) -> Result<f64, Unplayable> {
        let stake = |start: &Start| if start.action == Action::Double { 2.0 } else { 1.0 };
        let staked: Vec<Start> =
            starts.iter().map(|start| Start { weight: stake(start) * weights.of(start.hand), ..*start }).collect();
        let stops = stops::follow(showing, self.root(), &staked, |hand| policy.hits(hand))?;
        // Every stake is counted as lost, and the hands that stop win it back.
        let lost = self.average(showing, starts, weights, |start| {
            stake(start) * (1.0 - showing.refund(showing.unseen(start.hand)))
        });
        Ok(stops.iter().map(|stop| stop.weight * (1.0 + stop.dealer.stand(stop.finish))).sum::<f64>() - lost)
    }

    /// The weighted average of `value` over the second card.
    fn average(&self, showing: &Showing, starts: &[Start], weights: Weights, value: impl Fn(&Start) -> f64) -> f64 {
        let unseen = showing.unseen(self.root());
        let possible = starts.iter().filter(|start| showing.pool.contains(HANDS[start.hand].cards));
        possible
            .map(|start| {
                unseen.chance_of_run(HANDS[start.hand].cards - self.card) * weights.of(start.hand) * value(start)
            })
            .sum()
    }
}

/// How many times a single hand counts, by whether its second card matches the pair.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Weights {
    matched: f64,
    unmatched: f64,
}

impl Weights {
    fn of(self, hand: HandId) -> f64 {
        if HANDS[hand].cards.pair().is_some() { self.matched } else { self.unmatched }
    }
}

/// The most terms in a split's sum. Four hands involve at most four further pair cards in any one term.
const TERMS: usize = 5;

/// The weights for `waiting` hands that still need a second card, by further pair cards gone.
fn weights(waiting: u8, hands: u8, room: u8) -> [Weights; TERMS] {
    let mut terms = [Weights::default(); TERMS];
    if waiting == 0 || hands == room {
        terms[0] = Weights { matched: waiting.into(), unmatched: waiting.into() };
        return terms;
    }
    let (resplit, kept) = (weights(waiting + 1, hands + 1, room), weights(waiting - 1, hands, room));
    // The next card matches and is resplit, or is "any card, less a match" and completes a hand.
    array::from_fn(|gone| match gone.checked_sub(1) {
        None => Weights { unmatched: kept[0].unmatched + 1.0, ..kept[0] },
        Some(fewer) => Weights {
            matched: kept[gone].matched + resplit[fewer].matched - kept[fewer].matched,
            unmatched: kept[gone].unmatched + resplit[fewer].unmatched - kept[fewer].unmatched,
        },
    })
}
