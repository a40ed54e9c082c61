//! A decision as the player sees it. This is all that an advisor is given, so it cannot peek.

use super::{Action, CardCounts, MissingCards, Rules, Total, Value};
use crate::setting::Choice;

/// The hand to be played, and what limits its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct HandInPlay {
    pub cards: CardCounts,
    /// The card that was split to start this hand.
    pub split_from: Option<Value>,
    pub hands_in_play: u8,
    /// How many more bets the bankroll can put up.
    pub spare_bets: u8,
}

impl HandInPlay {
    /// A hand that was not split, played with money to spare.
    pub const fn unsplit(cards: CardCounts) -> Self {
        Self {
            cards,
            split_from: None,
            hands_in_play: 1,
            spare_bets: u8::MAX,
        }
    }

    /// Whether these are the two cards first dealt.
    pub fn is_opening(&self) -> bool {
        self.cards.len() == 2 && self.split_from.is_none()
    }

    pub fn is_blackjack(&self) -> bool {
        self.is_opening() && self.cards.total().best() == 21
    }

    /// How many hands this one may become, itself included.
    pub fn room_to_split(&self, rules: &Rules) -> u8 {
        let free_places = rules.max_hands.get().saturating_sub(self.hands_in_play);
        let most_splits = match (self.cards.pair(), self.split_from) {
            (None, _) => 0,
            (Some(Value::ACE), split_from) if !rules.resplit_aces => u8::from(split_from.is_none()),
            (Some(_), _) => u8::MAX,
        };
        1 + free_places.min(most_splits).min(self.spare_bets)
    }

    /// The value of the pair, if it may be split.
    pub fn splittable(&self, rules: &Rules) -> Option<Value> {
        self.cards.pair().filter(|_| self.room_to_split(rules) > 1)
    }

    /// Whether one more card would make a Charlie.
    pub fn is_one_short(&self, rules: &Rules) -> bool {
        self.cards.len() + 1 == u16::from(rules.charlie.cards())
    }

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
            Action::Split => self.room_to_split(rules) > 1,
            Action::Surrender => rules.offers_surrender(up) && self.is_opening() && can_draw(),
        }
    }

    pub fn actions(self, rules: &Rules, up: Value) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&action| self.allows(action, rules, up))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Position {
    pub rules: Rules,
    pub turn: HandInPlay,
    pub up: Value,
    /// The unseen cards: the shoe, the burnt cards and the hole card, which the player cannot tell apart.
    pub unseen: CardCounts,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("a hand has at least two cards: write it like T6 or A,2,5")]
    TooFewCards,
    #[error("that hand is bust at {0}: give one of 21 or less")]
    Bust(u32),
    #[error(transparent)]
    Shortfall(#[from] MissingCards),
}

impl Position {
    /// The position when `hand` and the up-card have come out of `shoe`.
    pub fn dealt(
        rules: Rules,
        shoe: CardCounts,
        hand: CardCounts,
        up: Value,
    ) -> Result<Self, BadPosition> {
        Self::new(
            rules,
            HandInPlay::unsplit(hand),
            up,
            shoe.checked_sub(hand + up)?,
        )
    }

    pub fn new(
        rules: Rules,
        turn: HandInPlay,
        up: Value,
        unseen: CardCounts,
    ) -> Result<Self, BadPosition> {
        if turn.cards.len() < 2 {
            Err(BadPosition::TooFewCards)
        } else if turn.cards.total().is_bust() {
            Err(BadPosition::Bust(turn.cards.points()))
        } else {
            Ok(Self {
                rules,
                turn,
                up,
                unseen,
            })
        }
    }

    pub fn total(&self) -> Total {
        self.turn.cards.total()
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.turn.actions(&self.rules, self.up)
    }

    pub fn allows(&self, action: Action) -> bool {
        self.turn.allows(action, &self.rules, self.up)
    }

    /// Whether the dealer is known to have no blackjack.
    pub fn is_after_peek(&self) -> bool {
        if self.turn.is_opening() {
            self.rules.peeks_before_first_move(self.up)
        } else {
            self.rules.peeks()
        }
    }

    /// What insurance wins on average, for each unit staked on it.
    pub fn insurance(&self) -> Option<f64> {
        (self.up == Value::ACE).then(|| self.unseen.insurance())
    }

    /// The chance that one more card busts the hand.
    pub fn bust_chance(&self) -> f64 {
        // After a peek the hole card is not the blackjack card, which makes that card likelier in the shoe.
        let ruled_out = self.up.blackjack_partner().filter(|_| self.is_after_peek());
        let no_blackjack =
            |unseen: CardCounts| ruled_out.map_or(1.0, |card| 1.0 - unseen.chance(card));
        let busting = self
            .unseen
            .values()
            .filter(|&card| self.total().plus(card).is_bust());
        let chance = busting.fold(0.0, |sum, card| {
            sum + self.unseen.chance(card) * no_blackjack(self.unseen - card)
        });
        chance / no_blackjack(self.unseen)
    }

    /// The position in few words: `hard 16 v 10`, `8,8 v A`.
    pub fn label(&self) -> String {
        let hand = match self.turn.splittable(&self.rules) {
            Some(card) => format!("{0},{0}", card.face()),
            None if self.turn.is_blackjack() => "blackjack".into(),
            None => self.total().to_string(),
        };
        format!("{hand} v {}", self.up.face())
    }
}
