//! A decision as the player sees it. An advisor is given only this, so it cannot use hidden cards.

use super::{Action, CardCounts, MissingCards, Rules, Total, Value};
use crate::setting::Choice;

/// The hand to be played, and what limits its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct HandInPlay {
    pub cards: CardCounts,
    /// The card that was split to start this hand.
    pub split_from: Option<Value>,
    /// How many hands the box holds, including this one. It is more than one after a split.
    pub hands_in_play: u8,
    /// How many more bets the bankroll can put up.
    pub spare_bets: u8,
    /// Under BB+1, how many hands of a split are still to be played after this one, unless an earlier one
    /// has stood. If they all bust too, this is the hand that a dealer blackjack takes its bet from.
    pub waiting_after_busts: Option<u8>,
}

impl HandInPlay {
    /// A hand that was not split, played with money to spare.
    pub const fn unsplit(cards: CardCounts) -> Self {
        Self {
            cards,
            split_from: None,
            hands_in_play: 1,
            spare_bets: u8::MAX,
            waiting_after_busts: None,
        }
    }

    /// Whether these are the two cards first dealt.
    pub fn is_opening(&self) -> bool {
        self.cards.len() == 2 && self.split_from.is_none()
    }

    pub fn is_blackjack(&self) -> bool {
        self.is_opening() && self.cards.total().best() == 21
    }

    /// How many hands this one may become by splitting, itself included.
    pub fn max_split_hands(&self, rules: &Rules) -> u8 {
        let Some(pair) = self.cards.pair() else {
            return 1;
        };

        let hands_to_limit = rules.max_hands.get().saturating_sub(self.hands_in_play);
        let mut splits = hands_to_limit.min(self.spare_bets);
        if pair == Value::ACE && !rules.resplit_aces {
            let ace_splits = if self.split_from.is_some() { 0 } else { 1 };
            splits = splits.min(ace_splits);
        }
        1 + splits
    }

    /// The value of the pair, if it may be split.
    pub fn splittable_pair(&self, rules: &Rules) -> Option<Value> {
        if self.max_split_hands(rules) > 1 {
            self.cards.pair()
        } else {
            None
        }
    }

    /// Whether the hand has been hit, and two more cards or fewer would make a Charlie.
    pub fn is_near_charlie(&self, rules: &Rules) -> bool {
        let cards = self.cards.len();
        cards > 2 && cards + 2 >= u16::from(rules.charlie.cards())
    }

    /// Whether the rules and the bankroll allow `action` against the up-card `up`.
    pub fn allows(&self, action: Action, rules: &Rules, up: Value) -> bool {
        let can_draw =
            || rules.may_draw(self.cards.total(), self.cards.len() as u8, self.split_from);
        match action {
            Action::Stand => true,
            Action::Hit => can_draw(),
            Action::Double => {
                self.cards.len() == 2
                    && self.spare_bets > 0
                    && (rules.das || self.split_from.is_none())
                    && rules.double.allows(self.cards.total())
                    && can_draw()
            }
            Action::Split => self.max_split_hands(rules) > 1,
            Action::Surrender => rules.offers_surrender(up) && self.is_opening() && can_draw(),
        }
    }

    /// The allowed actions, in the order that breaks ties.
    pub fn actions(self, rules: &Rules, up: Value) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&action| self.allows(action, rules, up))
    }
}

/// A hand to be played against an up-card, with all that the player knows of the shoe.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Position {
    pub rules: Rules,
    /// The player's hand.
    pub hand: HandInPlay,
    /// The dealer's up-card.
    pub up: Value,
    /// The unseen cards: the shoe, the burnt cards and the hole card, which the player cannot tell
    /// apart.
    pub unseen: CardCounts,
}

/// Why some cards do not make a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a hand has at least two cards: write it like T6 or A,2,5")]
    TooFewCards,
    #[error("that hand is bust at {0}: give one of 21 or less")]
    Bust(u32),
    #[error(transparent)]
    MissingCards(#[from] MissingCards),
}

impl Position {
    /// The position when `hand` and the up-card have come out of `shoe`. Fails if the shoe does not
    /// hold them, or as [`Self::new`] does.
    pub fn dealt(
        rules: Rules,
        shoe: CardCounts,
        hand: CardCounts,
        up: Value,
    ) -> Result<Self, PositionError> {
        let unseen = shoe.checked_sub(hand + up)?;
        Self::new(rules, HandInPlay::unsplit(hand), up, unseen)
    }

    /// Fails if the hand has fewer than two cards, or is bust.
    pub fn new(
        rules: Rules,
        hand: HandInPlay,
        up: Value,
        unseen: CardCounts,
    ) -> Result<Self, PositionError> {
        if hand.cards.len() < 2 {
            return Err(PositionError::TooFewCards);
        }
        if hand.cards.total().is_bust() {
            return Err(PositionError::Bust(hand.cards.points()));
        }
        Ok(Self {
            rules,
            hand,
            up,
            unseen,
        })
    }

    pub fn total(&self) -> Total {
        self.hand.cards.total()
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.hand.actions(&self.rules, self.up)
    }

    pub fn allows(&self, action: Action) -> bool {
        self.hand.allows(action, &self.rules, self.up)
    }

    /// Whether the dealer is known to have no blackjack.
    pub fn is_after_peek(&self) -> bool {
        if self.hand.is_opening() {
            self.rules.peeks_before_first_move(self.up)
        } else {
            self.rules.peeks()
        }
    }

    /// The EV of insurance for each unit staked on it, or `None` unless the up-card is an ace.
    pub fn insurance_ev(&self) -> Option<f64> {
        if self.up == Value::ACE {
            Some(self.unseen.insurance_ev())
        } else {
            None
        }
    }

    /// The chance that one more card busts the hand.
    pub fn bust_chance(&self) -> f64 {
        // After a peek, the hole card is known not to make a blackjack, so the card that would is
        // likelier to be drawn. Bayes' rule allows for that.
        let ruled_out = if self.is_after_peek() {
            self.up.blackjack_partner()
        } else {
            None
        };
        let no_blackjack_chance = |unseen: CardCounts| match ruled_out {
            Some(card) => 1.0 - unseen.chance(card),
            None => 1.0,
        };

        let mut joint_chance = 0.0;
        for card in self.unseen.values() {
            if self.total().plus(card).is_bust() {
                joint_chance += self.unseen.chance(card) * no_blackjack_chance(self.unseen - card);
            }
        }
        joint_chance / no_blackjack_chance(self.unseen)
    }

    /// The position in few words: `hard 16 v 10`, `8,8 v A`.
    pub fn label(&self) -> String {
        let hand = match self.hand.splittable_pair(&self.rules) {
            Some(card) => format!("{0},{0}", card.face()),
            None if self.hand.is_blackjack() => "blackjack".into(),
            None => self.total().to_string(),
        };
        format!("{hand} v {}", self.up.face())
    }
}
