//! A graded decision in either game, as the journal records it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::blackjack::{Attempt, CountAnswer, GradedBet, Verdict};
use super::poker::GradedAttempt;
use super::{Activity, Circumstances};
use crate::blackjack::Bet;
use crate::poker::{DecisionPoint, HoleCards};
use crate::setting::keywords;

keywords!(GameKind as "the game" {
    Blackjack = "blackjack",
    Poker = "poker",
});

impl GameKind {
    /// The unit that the cost of a mistake is measured in.
    pub const fn unit(self) -> &'static str {
        match self {
            Self::Blackjack => "bets",
            Self::Poker => "bb",
        }
    }
}

/// One answer by the player, with its verdict.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Decision {
    /// The play of a blackjack hand, or the answer to an offer of insurance.
    Blackjack(Attempt, Verdict),
    Bet(GradedBet),
    Count(CountAnswer),
    Poker(GradedAttempt),
}

/// The key that identifies an imported poker decision.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DecisionId {
    /// The site and the hand's number there.
    pub hand_name: String,
    /// How many of the player's turns in the hand came before this one.
    pub turn: u8,
    /// The cards tell apart two hands that a site has given one number.
    pub cards: HoleCards,
}

impl DecisionId {
    /// The key of a decision, or `None` if it was not imported.
    pub fn from_decision(decision: &Decision) -> Option<Self> {
        let Decision::Poker(graded) = decision else {
            return None;
        };
        let origin = graded.origin.as_ref()?;
        Some(Self {
            hand_name: origin.hand_name.clone(),
            turn: origin.turn,
            cards: graded.question.cards,
        })
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self)
    }

    /// The hand as the list of withdrawn hands names it.
    pub fn hand_name_with_cards(&self) -> String {
        name_with_cards(&self.hand_name, self.cards)
    }
}

/// A 64-bit hash that stands for a key in memory, where a long history would have too many to keep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(key: impl Hash) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(key))
    }
}

/// A hand's name followed by the player's cards, as in `iPoker 7 AhKd`.
pub(super) fn name_with_cards(name: &str, cards: HoleCards) -> String {
    format!("{name} {cards}")
}

impl Decision {
    pub const fn circumstances(&self) -> Circumstances {
        match self {
            Self::Blackjack(attempt, _) => attempt.circumstances,
            Self::Bet(bet) => bet.circumstances,
            Self::Count(answer) => answer.circumstances,
            Self::Poker(graded) => graded.circumstances,
        }
    }

    /// Whether this is from a real hand that only version 0.1 has read. That kept no dates, stakes or sizes.
    pub fn was_read_by_0_1(&self) -> bool {
        let Self::Poker(attempt) = self else {
            return false;
        };
        let origin = attempt.origin.as_ref();
        origin.is_some_and(|origin| origin.stake.is_none())
    }

    pub const fn game_kind(&self) -> GameKind {
        match self {
            Self::Blackjack(..) | Self::Bet(_) | Self::Count(_) => GameKind::Blackjack,
            Self::Poker(_) => GameKind::Poker,
        }
    }

    /// Whether it is the play of a hand, rather than a bet or a count.
    pub const fn is_about_a_hand(&self) -> bool {
        matches!(self, Self::Blackjack(..) | Self::Poker(_))
    }

    pub fn is_right(&self) -> bool {
        match self {
            Self::Blackjack(_, verdict) => verdict.is_right(),
            Self::Bet(bet) => bet.is_right(),
            Self::Count(answer) => answer.is_right(),
            Self::Poker(graded) => graded.verdict.is_right,
        }
    }

    /// Whether the answer is wrong, but by so little that it breaks no streak.
    pub fn is_slightly_off(&self) -> bool {
        matches!(self, Self::Poker(graded) if graded.verdict.is_slightly_off())
    }

    /// Whether the answer is the one that the coach teaches. For a blackjack move, that is stricter
    /// than [`Self::is_right`].
    pub fn is_as_taught(&self) -> bool {
        let Self::Blackjack(attempt, verdict) = self else {
            return self.is_right();
        };
        // An index must always be followed, though older journals call a miss right if it cost
        // nothing.
        if attempt.missed_index(verdict.best).is_some() {
            return false;
        }
        // A flash card asks for the standard's move, even where its exact cards favour another.
        if attempt.circumstances.activity == Activity::Drill && attempt.chosen != verdict.best {
            return false;
        }
        verdict.is_right()
    }

    /// The EV that the answer gave up, in bets or big blinds, if its standard gives EVs.
    pub const fn cost(&self) -> Option<f64> {
        match self {
            Self::Blackjack(_, verdict) => Some(verdict.cost),
            Self::Bet(_) | Self::Count(_) => None,
            Self::Poker(graded) => graded.verdict.cost,
        }
    }

    /// The question in few words: `hard 16 v 10`, `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        match self {
            Self::Blackjack(attempt, _) if attempt.is_about_insurance() => "insurance".into(),
            Self::Blackjack(attempt, _) => attempt.question.position.label(),
            Self::Bet(bet) => bet.describe_count(),
            Self::Count(answer) => answer.skill.to_string(),
            Self::Poker(graded) => graded.question.label(),
        }
    }

    /// The player's answer and then the standard's, in words.
    pub fn chosen_and_best(&self) -> [String; 2] {
        match self {
            Self::Blackjack(attempt, verdict) => {
                [attempt.chosen.word().into(), verdict.best.word().into()]
            }
            Self::Bet(bet) => [describe_bet(bet.chosen), describe_bet(bet.advised)],
            Self::Count(answer) => [answer.given.to_string(), answer.correct.to_string()],
            Self::Poker(graded) => {
                let point = DecisionPoint::new(graded.question.spot);
                let moves = match graded.verdict.moves {
                    Some(moves) => [moves.chosen, moves.best],
                    None => [graded.chosen.action().into(), graded.verdict.best.into()],
                };
                moves.map(|choice| point.name_of(choice).into())
            }
        }
    }
}

/// A bet in words, without thousands separators: `bet 1000`.
fn describe_bet(bet: Bet) -> String {
    format!("bet {bet}").replace(',', "")
}
