//! The EV of a split when every hand follows one fixed policy.
//!
//! Playing up to four hands in turn would be far too slow, and it is not necessary. With the policy
//! fixed, the cards that other hands take do not change a hand's EV unless something is known about
//! them. All that resplitting reveals is which second cards were *pair cards*, that is, had the
//! value that was split. A card known not to be one is dealt with by inclusion and exclusion:
//!
//! ```text
//! P(other card) * EV(other card gone) = EV(nothing gone) - P(pair card) * EV(pair card gone)
//! ```
//!
//! What remains is a short sum. Its term `k` is the EV of a single hand with `k` extra pair cards
//! removed from the shoe, times the chance of drawing those cards, times a whole-number weight that
//! depends only on how many hands are allowed.
//!
//! Under BB+1 each hand is valued as if another one stood, so that a dealer blackjack returns its whole
//! stake. The box then loses one bet to that blackjack unless every hand busts (see `all_bust`).

use std::cell::OnceCell;

use super::all_bust::BustChances;
use super::dealer::Showdown;
use super::reached_hands::{FirstMove, ReachedHands};
use super::{HandValues, UnplayableError, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{Action, HandInPlay, Position, Value};

/// The number of hands that a split makes when nothing is resplit.
const HANDS_WITHOUT_RESPLIT: u8 = 2;
/// The most terms in a split's sum. With four hands, a term has from 0 to 4 extra pair cards gone.
const MAX_TERMS: usize = 5;

impl UpCardContext {
    /// The context of the hand in a position, which allows for the other hands of its split.
    /// Fails if the other hands of a split have to be valued, and could run out of cards.
    pub(super) fn from_position(position: &Position) -> Result<Self, UnplayableError> {
        let hand = position.hand;
        let mut context = Self::new(position.rules, position.up, position.unseen + hand.cards);

        if let Some(pair_card) = hand.split_from
            && position.rules.blackjack_takes_busted_bets_plus_one()
        {
            context.others_bust = match hand.waiting_after_busts {
                Some(waiting) => SplitHand::waiting_hands_bust(position, pair_card, waiting)?,
                None => 0.0,
            };
        }
        Ok(context)
    }
}

/// How a hand is played after a split.
pub trait Policy {
    /// The action on two cards, which is never another split. `id` and `hand` hold the same cards.
    fn first_action(&self, id: HandId, hand: HandInPlay) -> Action;

    /// Whether a hand of three cards or more takes another.
    fn hits(&self, id: HandId) -> bool;
}

/// Plays as is best for one hand with both cards of the pair gone. This policy is known as CDP1.
impl Policy for HandValues {
    fn first_action(&self, id: HandId, hand: HandInPlay) -> Action {
        let evs = hand
            .actions(&self.context.rules, self.context.up)
            .filter_map(|action| Some((action, self.ev(id, action)?)));
        Action::best_of(evs).map_or(Action::Stand, |(action, _)| action)
    }

    fn hits(&self, id: HandId) -> bool {
        self.prefers_hit(id)
    }
}

/// One hand of a split, before its second card.
#[derive(Debug, Clone, Copy)]
pub struct SplitHand {
    /// The other card of the pair is out of this context's pool.
    pub(super) context: UpCardContext,
    pub(super) pair_card: Value,
    /// How many hands the pair may become.
    max_hands: u8,
    /// How many more bets the bankroll can put up once the split is paid for.
    spare_bets: u8,
    /// The chance that no hand of the box stands, other than those that come from this split.
    pub(super) rest_of_box_busts: f64,
}

impl SplitHand {
    /// The split of `hand`, if it is a pair that may be split.
    pub fn new(context: UpCardContext, hand: HandInPlay) -> Option<Self> {
        let pair_card = hand.splittable_pair(&context.rules)?;
        Some(Self {
            context: UpCardContext {
                others_bust: 0.0,
                ..context.without(pair_card)
            },
            rest_of_box_busts: context.others_bust,
            pair_card,
            max_hands: hand.max_split_hands(&context.rules),
            spare_bets: hand.spare_bets - 1,
        })
    }

    /// The hand that holds just the pair card.
    pub(super) fn root(&self) -> HandId {
        HANDS.find([self.pair_card])
    }

    /// The split hand once it has grown to `id`. It may not split again, because resplits are
    /// counted by the weights of the sum.
    pub(super) fn hand_in_play(&self, id: HandId) -> HandInPlay {
        HandInPlay {
            cards: HANDS[id].cards,
            split_from: Some(self.pair_card),
            hands_in_play: u8::MAX,
            spare_bets: self.spare_bets,
            waiting_after_busts: None,
        }
    }

    /// Whether the split hand may take `action` once it has grown to `id`.
    pub(super) fn allows(&self, id: HandId, action: Action) -> bool {
        self.hand_in_play(id)
            .allows(action, &self.context.rules, self.context.up)
    }

    /// Solves this hand on its own, which gives the CDP1 policy.
    pub(super) fn best_policy(&self) -> Result<HandValues, UnplayableError> {
        let max_cards = self.context.rules.max_cards(Some(self.pair_card));
        HandValues::solve(self.context, self.root(), max_cards)
    }

    /// The highest of three EVs: resplitting whenever allowed, never resplitting, and
    /// `alternative_ev`. `policy` must be the result of [`Self::best_policy`].
    pub(super) fn best_ev_or(
        &self,
        policy: &HandValues,
        alternative_ev: f64,
    ) -> Result<f64, UnplayableError> {
        let moves = self.first_moves(policy);
        let start_of_sum = |max_hands| {
            self.first_term_ev(max_hands, &moves, policy)
                - self.original_bet_loss(max_hands, &moves, policy)
        };
        let no_resplit_ev = start_of_sum(HANDS_WITHOUT_RESPLIT);
        let ev_to_beat = alternative_ev.max(no_resplit_ev);

        let terms = self.later_terms();
        let reached = OnceCell::new();
        let mut resplit_ev = start_of_sum(self.max_hands);
        for (index, term) in terms.iter().enumerate() {
            // Each term needs the dealer's odds afresh, so stop once the rest cannot close the gap.
            let max_gain: f64 = terms[index..]
                .iter()
                .map(|term| self.term_ev_bound(term, &moves))
                .sum();
            if resplit_ev + max_gain < ev_to_beat {
                return Ok(ev_to_beat);
            }

            let reached = reached.get_or_init(|| self.reached_hands(&moves, policy));
            let values = HandValues::for_policy(term.context, reached)?;
            resplit_ev += self.term_ev(term, &moves, &values);
        }
        Ok(ev_to_beat.max(resplit_ev))
    }

    /// The EV of all the hands together under `policy`, resplitting whenever allowed.
    pub fn ev(&self, policy: &impl Policy) -> Result<f64, UnplayableError> {
        let moves = self.first_moves(policy);
        let reached = self.reached_hands(&moves, policy);

        let values = HandValues::for_policy(self.context, &reached)?;
        let mut ev = self.first_term_ev(self.max_hands, &moves, &values);
        ev -= self.original_bet_loss(self.max_hands, &moves, policy);
        for term in self.later_terms() {
            let values = HandValues::for_policy(term.context, &reached)?;
            ev += self.term_ev(&term, &moves, &values);
        }
        Ok(ev)
    }

    /// The chances that one hand wins and pushes, when nothing is resplit.
    pub(super) fn showdown(&self, policy: &impl Policy) -> Result<Showdown, UnplayableError> {
        let moves = self.first_moves(policy);
        let reached = self.reached_hands(&moves, policy);
        reached.showdown(&self.context, self.root())
    }

    /// The policy's move after each second card that can come.
    fn first_moves(&self, policy: &impl Policy) -> Vec<FirstMove> {
        let root = self.root();
        let mut moves = Vec::new();
        for second_card in self.context.unseen(root).values() {
            let hand = HANDS[root].after(second_card);
            let action = policy.first_action(hand, self.hand_in_play(hand));
            moves.push(FirstMove { hand, action });
        }
        moves
    }

    fn reached_hands(&self, moves: &[FirstMove], policy: &impl Policy) -> ReachedHands {
        ReachedHands::follow(&self.context, self.root(), moves, |id| policy.hits(id))
    }

    /// The EV of the term with no extra pair card gone, if the pair may become `max_hands` hands.
    fn first_term_ev(&self, max_hands: u8, moves: &[FirstMove], values: &HandValues) -> f64 {
        let term = Term {
            context: self.context,
            chance: 1.0,
            weights: term_weights(max_hands)[0],
        };
        self.term_ev(&term, moves, values)
    }

    /// The terms refund the bet of every hand. This is the EV of the one that a dealer blackjack does take.
    fn original_bet_loss(&self, max_hands: u8, moves: &[FirstMove], policy: &impl Policy) -> f64 {
        let unseen = self.context.unseen(self.root());
        if !self.context.rules.blackjack_takes_busted_bets_plus_one() {
            return self.context.refund(unseen);
        }

        let busts = self.bust_chances(moves, policy);
        let all_bust = busts.all_bust(HANDS_WITHOUT_RESPLIT, max_hands - HANDS_WITHOUT_RESPLIT);
        self.rest_of_box_busts * self.context.dealer_blackjack_chance(unseen) * (1.0 - all_bust)
    }

    fn bust_chances(&self, moves: &[FirstMove], policy: &impl Policy) -> BustChances {
        let hits = |id| policy.hits(id);
        BustChances::given_dealer_blackjack(&self.context, self.root(), self.pair_card, moves, hits)
    }

    /// The chance that the hands which wait behind `position` all bust, if the dealer has blackjack.
    /// Fails if one of them could run out of cards.
    fn waiting_hands_bust(
        position: &Position,
        pair_card: Value,
        waiting: u8,
    ) -> Result<f64, UnplayableError> {
        let context = UpCardContext::new(position.rules, position.up, position.unseen + pair_card);
        let next_hand = Self {
            context: UpCardContext {
                others_bust: 0.0,
                ..context
            },
            pair_card,
            max_hands: HANDS_WITHOUT_RESPLIT,
            spare_bets: position.hand.spare_bets,
            rest_of_box_busts: 1.0,
        };
        let policy = next_hand.best_policy()?;
        let moves = next_hand.first_moves(&policy);
        Ok(next_hand.bust_chances(&moves, &policy).all_bust(waiting, 0))
    }

    /// The terms with one or more extra pair cards gone, leaving out any whose chance or weight is
    /// zero.
    fn later_terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        let mut context = self.context;
        let mut chance = 1.0;
        for &weights in &term_weights(self.max_hands)[1..] {
            chance *= context.unseen(self.root()).chance(self.pair_card);
            if chance == 0.0 {
                break;
            }
            context = context.without(self.pair_card);
            if weights != Weights::default() {
                terms.push(Term {
                    context,
                    chance,
                    weights,
                });
            }
        }
        terms
    }

    /// What `term` adds to the sum. `values` must be for the term's context.
    fn term_ev(&self, term: &Term, moves: &[FirstMove], values: &HandValues) -> f64 {
        let ev_with_refund = |FirstMove { hand, action }| {
            let ev = values.ev(hand, action).unwrap_or_default();
            ev + term.context.refund(term.context.unseen(hand))
        };
        self.weighted_moves(term, moves)
            .map(|(first_move, weight)| weight * ev_with_refund(first_move))
            .sum()
    }

    /// The most that `term` can add to the sum, given that no hand wins or loses more than its
    /// stake.
    fn term_ev_bound(&self, term: &Term, moves: &[FirstMove]) -> f64 {
        let stake = |action| if action == Action::Double { 2.0 } else { 1.0 };
        self.weighted_moves(term, moves)
            .map(|(first_move, weight)| weight.abs() * stake(first_move.action))
            .sum()
    }

    /// Each of `moves` whose hand the term's shoe can deal, with its weight in the sum.
    fn weighted_moves(
        &self,
        term: &Term,
        moves: &[FirstMove],
    ) -> impl Iterator<Item = (FirstMove, f64)> {
        let unseen = term.context.unseen(self.root());
        moves.iter().filter_map(move |&first_move| {
            let drawn = HANDS[first_move.hand].cards - self.pair_card;
            let second_card = drawn.values().next()?;
            if unseen[second_card] == 0 {
                return None;
            }
            let weight = if second_card == self.pair_card {
                term.weights.paired
            } else {
                term.weights.unpaired
            };
            Some((
                first_move,
                term.chance * unseen.chance(second_card) * weight,
            ))
        })
    }
}

/// One term of a split's sum: a single hand, played with some extra pair cards gone.
#[derive(Debug, Clone, Copy)]
struct Term {
    /// The extra pair cards are out of this context's pool.
    context: UpCardContext,
    /// The chance of drawing that many pair cards in a row.
    chance: f64,
    weights: Weights,
}

/// How many times a single hand counts in a term. A weight may be negative.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Weights {
    /// The weight of a hand whose second card is a pair card, and which cannot be resplit.
    paired: f64,
    /// The weight of a hand with any other second card.
    unpaired: f64,
}

/// The weights of a split into at most `max_hands`, indexed by the extra pair cards gone.
fn term_weights(max_hands: u8) -> [Weights; MAX_TERMS] {
    let resplits_left = max_hands - HANDS_WITHOUT_RESPLIT;
    weights_of_waiting_hands(HANDS_WITHOUT_RESPLIT, resplits_left)
}

/// The weights for `waiting` hands that each still need a second card, indexed by the extra pair
/// cards gone.
fn weights_of_waiting_hands(waiting: u8, resplits_left: u8) -> [Weights; MAX_TERMS] {
    if waiting == 0 || resplits_left == 0 {
        // Every hand is played as it comes, and so counts once.
        let mut terms = [Weights::default(); MAX_TERMS];
        terms[0] = Weights {
            paired: waiting.into(),
            unpaired: waiting.into(),
        };
        return terms;
    }

    let after_resplit = weights_of_waiting_hands(waiting + 1, resplits_left - 1);
    let other_hands = weights_of_waiting_hands(waiting - 1, resplits_left);

    // Start as if the next card, whatever it is, left the other hands to be played. The hand that
    // takes it counts only if it is not a pair card.
    let mut terms = other_hands;
    terms[0].unpaired += 1.0;

    // If it is a pair card, the hand is resplit instead. So for that case take the other hands
    // out again and put in the hands after the resplit, both with one more pair card gone.
    for (gone, term) in terms[1..].iter_mut().enumerate() {
        term.paired += after_resplit[gone].paired - other_hands[gone].paired;
        term.unpaired += after_resplit[gone].unpaired - other_hands[gone].unpaired;
    }
    terms
}
