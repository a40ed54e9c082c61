//! The value of a split when every hand follows one fixed policy.
//!
//! With the policy fixed, cards that other hands take change nothing on average unless we know
//! something about them. All that resplitting tells us is which second cards matched the pair.
//! Writing "did not match" as "any card, less a match" leaves a short sum of single hands, each
//! played with a few more pair cards gone.

use std::array;
use std::cell::OnceCell;

use super::dealer::Showdown;
use super::route::{Route, Start};
use super::{HandValues, Unplayable, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{Action, HandInPlay, Position, Value};

/// How a hand is played after a split.
pub trait Policy {
    /// The move on two cards, which is never another split.
    fn first(&self, hand: HandId, turn: HandInPlay) -> Action;
    fn hits(&self, hand: HandId) -> bool;
}

/// The best play for one hand when the other pair card is gone too, known as CDP1.
impl Policy for HandValues {
    fn first(&self, hand: HandId, turn: HandInPlay) -> Action {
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
    pub(super) showing: UpCardContext,
    pub(super) card: Value,
    /// How many hands the pair may become.
    room: u8,
    spare_bets: u8,
}

impl SplitHand {
    /// The split of `turn`, if it is allowed.
    pub fn new(showing: UpCardContext, turn: HandInPlay) -> Option<Self> {
        let room = turn.room_to_split(&showing.rules);
        let card = turn.cards.pair().filter(|_| room > 1)?;
        Some(Self {
            showing: showing.without(card),
            card,
            room,
            spare_bets: turn.spare_bets - 1,
        })
    }

    pub(super) fn at(position: &Position) -> Option<Self> {
        let Position {
            rules,
            turn,
            up,
            unseen,
        } = *position;
        Self::new(
            UpCardContext {
                rules,
                up,
                pool: unseen + turn.cards,
            },
            turn,
        )
    }

    pub(super) fn root(&self) -> HandId {
        HANDS.find([self.card])
    }

    pub(super) fn turn(&self, hand: HandId) -> HandInPlay {
        // As if the table were full, since resplits are counted apart.
        HandInPlay {
            cards: HANDS[hand].cards,
            split_from: Some(self.card),
            hands_in_play: u8::MAX,
            spare_bets: self.spare_bets,
        }
    }

    pub(super) fn best_policy(&self) -> Result<HandValues, Unplayable> {
        HandValues::solve(
            self.showing,
            self.root(),
            self.showing.rules.most_cards(Some(self.card)),
        )
    }

    /// The best of resplitting whenever allowed, never resplitting, and the value `otherwise`.
    pub(super) fn best_value(
        &self,
        policy: &HandValues,
        otherwise: f64,
    ) -> Result<f64, Unplayable> {
        let starts = self.starts(policy);
        let to_beat = otherwise.max(self.first_term(2, &starts, policy));
        let (terms, route) = (self.later_terms(), OnceCell::new());
        let mut always = self.first_term(self.room, &starts, policy);
        for (done, term) in terms.iter().enumerate() {
            // No hand wins or loses more than its stake, so a poor split is known before its sum is finished.
            let at_most = terms[done..]
                .iter()
                .map(|term| self.most_at_stake(term, &starts))
                .sum::<f64>();
            if always + at_most < to_beat {
                return Ok(to_beat);
            }
            let route = route.get_or_init(|| self.route(&starts, policy));
            always += self.worth(term, &starts, &HandValues::along(term.showing, route)?);
        }
        Ok(to_beat.max(always))
    }

    /// The value under `policy`, resplitting whenever allowed.
    pub fn value(&self, policy: &impl Policy) -> Result<f64, Unplayable> {
        let starts = self.starts(policy);
        let route = self.route(&starts, policy);
        let mut value = self.first_term(
            self.room,
            &starts,
            &HandValues::along(self.showing, &route)?,
        );
        for term in self.later_terms() {
            value += self.worth(&term, &starts, &HandValues::along(term.showing, &route)?);
        }
        Ok(value)
    }

    /// How one hand fares when nothing is resplit.
    pub(super) fn showdown(&self, policy: &impl Policy) -> Result<Showdown, Unplayable> {
        self.route(&self.starts(policy), policy)
            .showdown(&self.showing, self.root())
    }

    fn starts(&self, policy: &impl Policy) -> Vec<Start> {
        let root = self.root();
        let hands = self
            .showing
            .unseen(root)
            .values()
            .map(|second| HANDS[root].after(second));
        hands
            .map(|hand| Start {
                hand,
                action: policy.first(hand, self.turn(hand)),
            })
            .collect()
    }

    fn route(&self, starts: &[Start], policy: &impl Policy) -> Route {
        Route::follow(&self.showing, self.root(), starts, |hand| policy.hits(hand))
    }

    /// The worth of the term with no further pair card gone.
    fn first_term(&self, room: u8, starts: &[Start], values: &HandValues) -> f64 {
        let term = Term {
            showing: self.showing,
            chance: 1.0,
            weights: weights(2, 2, room)[0],
        };
        // Each hand is refunded, but a dealer blackjack does take the first bet.
        self.worth(&term, starts, values) - self.showing.refund(self.showing.unseen(self.root()))
    }

    fn later_terms(&self) -> Vec<Term> {
        let [_, more_gone @ ..] = weights(2, 2, self.room);
        let (mut showing, mut chance) = (self.showing, 1.0);
        let terms = more_gone.into_iter().map_while(|weights| {
            chance *= showing.unseen(self.root()).chance(self.card);
            (chance > 0.0).then(|| {
                showing = showing.without(self.card);
                Term {
                    showing,
                    chance,
                    weights,
                }
            })
        });
        terms
            .filter(|term| term.weights != Weights::default())
            .collect()
    }

    fn worth(&self, term: &Term, starts: &[Start], values: &HandValues) -> f64 {
        let refunded = |Start { hand, action }| {
            values.value(hand, action).unwrap_or_default()
                + term.showing.refund(term.showing.unseen(hand))
        };
        self.weighted(term, starts)
            .map(|(start, weight)| weight * refunded(start))
            .sum()
    }

    fn most_at_stake(&self, term: &Term, starts: &[Start]) -> f64 {
        let stake = |start: Start| {
            if start.action == Action::Double {
                2.0
            } else {
                1.0
            }
        };
        self.weighted(term, starts)
            .map(|(start, weight)| weight.abs() * stake(start))
            .sum()
    }

    /// Each start that the term's shoe can deal, and how much it counts in the sum.
    fn weighted(&self, term: &Term, starts: &[Start]) -> impl Iterator<Item = (Start, f64)> {
        let unseen = term.showing.unseen(self.root());
        starts.iter().filter_map(move |&start| {
            let chance = unseen.chance((HANDS[start.hand].cards - self.card).values().next()?);
            (chance > 0.0).then(|| (start, term.chance * chance * term.weights.of(start.hand)))
        })
    }
}

/// The single hands that are played with so many further pair cards gone, and the chance of those cards.
#[derive(Debug, Clone, Copy)]
struct Term {
    showing: UpCardContext,
    chance: f64,
    weights: Weights,
}

/// How many times a single hand counts, by whether its second card matches the pair.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Weights {
    matched: f64,
    unmatched: f64,
}

impl Weights {
    fn of(self, hand: HandId) -> f64 {
        if HANDS[hand].cards.pair().is_some() {
            self.matched
        } else {
            self.unmatched
        }
    }
}

/// The most terms in a split's sum. Four hands involve at most four further pair cards in any one term.
const TERMS: usize = 5;

/// The weights for `waiting` hands that still need a second card, by further pair cards gone.
fn weights(waiting: u8, hands: u8, room: u8) -> [Weights; TERMS] {
    let mut terms = [Weights::default(); TERMS];
    if waiting == 0 || hands == room {
        terms[0] = Weights {
            matched: waiting.into(),
            unmatched: waiting.into(),
        };
        return terms;
    }
    let (resplit, kept) = (
        weights(waiting + 1, hands + 1, room),
        weights(waiting - 1, hands, room),
    );
    // The next card matches and is resplit, or is "any card, less a match" and completes a hand.
    array::from_fn(|gone| match gone.checked_sub(1) {
        None => Weights {
            unmatched: kept[0].unmatched + 1.0,
            ..kept[0]
        },
        Some(fewer) => Weights {
            matched: kept[gone].matched + resplit[fewer].matched - kept[fewer].matched,
            unmatched: kept[gone].unmatched + resplit[fewer].unmatched - kept[fewer].unmatched,
        },
    })
}
