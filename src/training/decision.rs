//! The record of what the player chose.

use super::blackjack::{Attempt, CountAnswer, GradedBet, Verdict};
use super::poker::GradedAttempt;
use super::{Activity, Circumstances};
use crate::blackjack::Move;
use crate::poker::{DecisionPoint, HoleCards};
use crate::setting::keywords;

keywords!(GameKind as "the game" { Blackjack = "blackjack", Poker = "poker" });

impl GameKind {
    /// What its costs are measured in.
    pub const fn unit(self) -> &'static str {
        match self {
            Self::Blackjack => "bets",
            Self::Poker => "bb",
        }
    }
}

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Decision {
    Blackjack(Attempt, Verdict),
    Bet(GradedBet),
    Count(CountAnswer),
    Poker(GradedAttempt),
}

/// What tells one imported decision from all others.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DecisionId {
    /// The site and the hand's number there.
    pub hand: String,
    pub turn: u8,
    /// The cards tell apart two hands that a site has given one number.
    pub cards: HoleCards,
}

impl DecisionId {
    /// The identity of a decision, if it was imported.
    pub fn of(decision: &Decision) -> Option<Self> {
        let Decision::Poker(GradedAttempt {
            origin: Some(origin),
            question,
            ..
        }) = decision
        else {
            return None;
        };
        Some(Self {
            hand: origin.hand.clone(),
            turn: origin.turn,
            cards: question.cards,
        })
    }

    /// The hand as the list of withdrawn hands names it.
    pub fn hand_with_cards(&self) -> String {
        name_with_cards(&self.hand, self.cards)
    }
}

/// A hand's name followed by the player's cards, as in `iPoker 7 AhKd`.
pub(super) fn name_with_cards(name: &str, cards: HoleCards) -> String {
    format!("{name} {cards}")
}

impl Decision {
    pub const fn circumstances(&self) -> Circumstances {
        match self {
            Self::Blackjack(Attempt { circumstances, .. }, _)
            | Self::Bet(GradedBet { circumstances, .. })
            | Self::Count(CountAnswer { circumstances, .. })
            | Self::Poker(GradedAttempt { circumstances, .. }) => *circumstances,
        }
    }

    pub const fn game_kind(&self) -> GameKind {
        if matches!(self, Self::Poker(_)) {
            GameKind::Poker
        } else {
            GameKind::Blackjack
        }
    }

    /// Whether it is the play of a hand, rather than a bet or a count.
    pub const fn is_about_a_hand(&self) -> bool {
        matches!(self, Self::Blackjack(..) | Self::Poker(_))
    }

    pub fn is_right(&self) -> bool {
        match self {
            Self::Blackjack(_, verdict) => verdict.is_right(),
            Self::Bet(wager) => wager.is_right(),
            Self::Count(answer) => answer.is_right(),
            Self::Poker(answer) => answer.verdict.is_right,
        }
    }

    /// Whether the answer is right as it is taught.
    /// A flash card asks for the standard's own move, even where its very cards favour another.
    /// An index is always to be followed, though older journals call a miss right if it cost nothing.
    pub fn is_as_taught(&self) -> bool {
        let Self::Blackjack(attempt, verdict) = self else {
            return self.is_right();
        };
        if attempt.missed_index(verdict.best).is_some() {
            return false;
        }
        let is_off_book = attempt.chosen != verdict.best;
        self.is_right() && !(is_off_book && self.circumstances().activity == Activity::Drill)
    }

    /// What the answer gave up, in bets or big blinds, where the standard gives values.
    pub const fn cost(&self) -> Option<f64> {
        match self {
            Self::Blackjack(_, verdict) => Some(verdict.cost),
            Self::Bet(_) | Self::Count(_) => None,
            Self::Poker(answer) => answer.verdict.cost,
        }
    }

    /// The question in few words: `hard 16 v 10`, `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        match self {
            Self::Blackjack(
                Attempt {
                    chosen: Move::Insure | Move::Decline,
                    ..
                },
                _,
            ) => "insurance".into(),
            Self::Blackjack(attempt, _) => attempt.question.position.label(),
            Self::Bet(wager) => wager.count(),
            Self::Count(answer) => answer.skill.to_string(),
            Self::Poker(GradedAttempt { question, .. }) => question.label(),
        }
    }

    /// What the player answered, and what the standard would have.
    pub fn answers(&self) -> [String; 2] {
        match self {
            Self::Blackjack(attempt, verdict) => {
                [attempt.chosen, verdict.best].map(|answer| answer.word().into())
            }
            Self::Bet(wager) => {
                [wager.chosen, wager.advised].map(|bet| format!("bet {bet}").replace(',', ""))
            }
            Self::Count(answer) => [answer.given, answer.truth].map(|figure| figure.to_string()),
            Self::Poker(answer) => {
                let point = DecisionPoint::new(answer.question.spot);
                [answer.chosen.action(), answer.verdict.best]
                    .map(|action| point.word_for(action).into())
            }
        }
    }
}
