//! How opponents of a style play one decision.
//!
//! They start from what the equilibrium would do with their range, and multiply its odds of playing on
//! and of raising. Then they choose the hands that are worth most and look best. So they play sensibly in
//! any spot and against any size. The constants were chosen by judgement.

use std::sync::LazyLock;

use crate::poker::opponents::{OddsRatios, TrackedTurn, odds, with_odds_times};
use crate::poker::solver::leaves::equity_against_random_hands;
use crate::poker::solver::ranges::{CLASS_PROBABILITIES, PerClass, TINY};
use crate::poker::solver::results::Strategy;
use crate::poker::{Action, HandClass, Move};

/// How much of the equilibrium is mixed into a style, so that every line still has a range.
const EQUILIBRIUM_WEIGHT: f32 = 1e-3;

/// A player who nearly always calls rather than raises also calls with this share of their best hands.
const MAX_SLOW_PLAYED_SHARE: f32 = 0.25;

/// The share of raises whose size says nothing of the hand. Otherwise a deep all-in would never be aces, and a
/// short stack's small raise would be little else.
const UNREVEALING_SHARE: f32 = 0.9;

/// Among those raises, this share takes a size at random, even one that is best for no hand. Only the best
/// hands do so, since a player who goes all-in for 100 big blinds to win the blinds seldom has a weak one.
const RANDOM_SIZE_SHARE: f32 = 0.1;

/// The share of all hands that count as the best with a deep stack. They are those that appeal most in the spot.
const BEST_SHARE_OF_HANDS: f32 = 0.04;

/// With fewer big blinds than this, that share grows as the stack shrinks, since an all-in is more ordinary.
const DEEP_STACK: f64 = 100.0;

/// Against a tight or passive player, the range that may 3-bet is this many times as wide as the equilibrium's.
const VALUE_THREE_BET_MULTIPLE: f32 = 1.5;

/// The shares of all hands that 4-bet and 5-bet a tight or passive player for value. They are about those of JJ+
/// and AK, and of KK+.
const VALUE_FOUR_BET_SHARE: f32 = 0.03;
const VALUE_FIVE_BET_SHARE: f32 = 0.009;

/// The share of hands with which the equilibrium enters a pot, in a typical spot.
const TYPICAL_PLAY_SHARE: f64 = 0.2;

/// How far the loosest players move from a spot's own share towards that one, in log odds.
const MAX_DISREGARD: f64 = 0.8;

/// How good each class looks to a player who has no thought of ranges or blockers: its equity against
/// three random hands.
static APPARENT_STRENGTH: LazyLock<PerClass> =
    LazyLock::new(|| equity_against_random_hands(&PerClass::splat(3.0)));

/// The hands that even the most passive player thinks are worth any re-raise, after a limp too.
static QUEENS_OR_BETTER: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| f32::from(class.is_queens_or_better())));

/// A move as the equilibrium plays it.
#[derive(Debug, Clone)]
pub struct BalancedMove {
    pub choice: Move,
    pub frequency: PerClass,
    /// How often the other seats take it to be made. For a rare call, that is [wider](super::rare_calls).
    pub frequency_as_seen: PerClass,
    pub values: PerClass,
}

#[derive(Debug, Clone)]
pub struct StyledDecision {
    pub turn: TrackedTurn,
    moves: Vec<BalancedMove>,
    /// Whether the style re-raises less often than the equilibrium.
    seldom_reraises: bool,
    /// The hands with which the response may raise here, if its [bluffs](super::raise_penalty) are charged.
    pub value_hands: Option<Box<PerClass>>,
    /// How often the style makes each move. It is the equilibrium's until [`Self::play`] is called.
    pub frequencies: Vec<PerClass>,
    /// The probability that the other seats' moves lead here, when they play by the style.
    pub others_reach: f64,
}

impl StyledDecision {
    pub fn from_strategy(equilibrium: &Strategy) -> Self {
        let mut moves: Vec<BalancedMove> = Vec::new();
        for class in HandClass::all() {
            let hand = equilibrium.for_hand(class);
            for (index, (choice, frequency, value)) in hand.moves().enumerate() {
                if index == moves.len() {
                    moves.push(BalancedMove {
                        choice,
                        frequency: PerClass::ZERO,
                        frequency_as_seen: PerClass::ZERO,
                        values: PerClass::ZERO,
                    });
                }
                moves[index].frequency[class] = frequency as f32;
                moves[index].frequency_as_seen[class] = frequency as f32;
                moves[index].values[class] = value as f32;
            }
        }
        let spot = equilibrium.spot;
        Self::new(TrackedTurn::new(&spot.line(), spot.seat()), moves)
    }

    pub fn new(turn: TrackedTurn, moves: Vec<BalancedMove>) -> Self {
        Self {
            turn,
            frequencies: moves.iter().map(|entry| entry.frequency.clone()).collect(),
            moves,
            seldom_reraises: false,
            value_hands: None,
            others_reach: 0.0,
        }
    }

    /// The index of a move in [`Self::frequencies`], or `None` if it is not on the menu.
    pub fn index_of(&self, choice: Move) -> Option<usize> {
        self.moves.iter().position(|entry| entry.choice == choice)
    }

    /// Whether the player seldom re-raises, and has done so in this hand. They then hold a hand that they mean
    /// to play for a large pot.
    pub const fn has_made_rare_reraise(&self) -> bool {
        self.seldom_reraises && self.turn.has_reraised
    }

    /// How often an opponent who adapts is taken to have made a move, given how often a `balanced` player does.
    ///
    /// Balanced players 4-bet, or call and then re-raise, so much more than tight or passive ones that they would
    /// outweigh them. So every move at such a turn is read as the style's alone.
    pub fn frequency_if_adapting<'a>(
        &'a self,
        index: usize,
        balanced: &'a PerClass,
    ) -> &'a PerClass {
        let faces_reraise_or_has_acted = self.turn.raises >= 2 || !self.turn.is_first;
        if self.seldom_reraises && faces_reraise_or_has_acted {
            &self.frequencies[index]
        } else {
            balanced
        }
    }

    /// How often a balanced player is taken to make a move.
    pub fn balanced_frequency(&self, index: usize) -> &PerClass {
        &self.moves[index].frequency_as_seen
    }

    /// Sets the frequencies, for a player who gets here with the range `reach`.
    pub fn play(&mut self, reach: &PerClass, ratios: OddsRatios) {
        self.seldom_reraises = ratios.seldom_reraises();

        let raising = self.group(reach, |action| action == Action::Raise);
        self.value_hands = raising
            .as_ref()
            .and_then(|raising| self.hands_for_value(raising));
        let (plays, raises) = self.plays_and_raises(raising.as_ref(), reach, ratios);

        let widening = (DEEP_STACK / self.turn.effective_stack).max(1.0);
        let best_share = BEST_SHARE_OF_HANDS * widening as f32;
        for (entry, frequency) in self.moves.iter().zip(&mut self.frequencies) {
            let styled = match (entry.choice.action(), &raising) {
                (Action::Raise, Some(raising)) => {
                    raising.with_size(entry, &raises, reach, best_share)
                }
                (Action::Fold, _) => plays.map(|plays| 1.0 - plays),
                _ => plays.zip_with(&raises, |plays, raises| plays - raises),
            };
            *frequency = styled.zip_with(&entry.frequency, |styled, balanced| {
                styled + EQUILIBRIUM_WEIGHT * (balanced - styled)
            });
        }
    }

    /// The only hands that may re-raise a tight or passive player, or `None` if any hand may raise here.
    fn hands_for_value(&self, raising: &MoveGroup) -> Option<Box<PerClass>> {
        let has_small_raise = raising.move_count > 1;
        if !self.seldom_reraises || !has_small_raise || self.turn.is_raiser_all_in {
            return None;
        }
        let share = match self.turn.raises {
            0 => return None,
            1 => VALUE_THREE_BET_MULTIPLE * raising.share,
            2 => VALUE_FOUR_BET_SHARE,
            _ => VALUE_FIVE_BET_SHARE,
        };
        Some(Box::new(raising.best_hands(&PerClass::ONE, share)))
    }

    /// How often each class plays on, and how often it raises.
    fn plays_and_raises(
        &self,
        raising: Option<&MoveGroup>,
        reach: &PerClass,
        ratios: OddsRatios,
    ) -> (PerClass, PerClass) {
        let [play_ratio, raise_ratio] = ratios.at(&self.turn);
        let Some(playing) = self.group(reach, |action| action != Action::Fold) else {
            return (PerClass::ZERO, PerClass::ZERO);
        };
        if !self.offers(Action::Call) {
            // To play on is to raise.
            let share = playing.share_with(raise_ratio);
            let raises = playing.best_hands(reach, share);
            return (raises.clone(), raises);
        }

        let disregard = self.disregard_for_spot(&playing, play_ratio);
        let play_share = playing.share_with(play_ratio * disregard);
        let plays = if self.offers(Action::Fold) {
            playing.best_hands(reach, play_share)
        } else {
            PerClass::ONE
        };
        let Some(raising) = raising else {
            return (plays, PerClass::ZERO);
        };

        let raise_share = if self.turn.raises == 0 {
            raising.share_with(raise_ratio * disregard)
        } else {
            raising.share_with(raise_ratio)
        };
        let passivity = (1.0 - raise_share / (play_share + TINY)).max(0.0);
        let raised_share = 1.0 - MAX_SLOW_PLAYED_SHARE * passivity;
        let mut worth_a_raise = raising.best_hands(reach, raise_share / raised_share);
        if self.turn.raises > 0 {
            worth_a_raise.update_with(&QUEENS_OR_BETTER, f32::max);
        }
        (
            plays.zip_with(&worth_a_raise, f32::max),
            worth_a_raise.map(|share| share * raised_share),
        )
    }

    /// A further odds ratio for loose players, who enter pots at much the same rate wherever they sit and
    /// whoever has opened. It moves the equilibrium's share towards a typical one.
    fn disregard_for_spot(&self, playing: &MoveGroup, play_ratio: f64) -> f64 {
        let is_entering = self.turn.is_first && self.turn.raises <= 1;
        if !is_entering || play_ratio <= 1.0 {
            return 1.0;
        }
        let ratio_to_typical = odds(TYPICAL_PLAY_SHARE) / odds(playing.share.into());
        libm::pow(ratio_to_typical, MAX_DISREGARD * (1.0 - 1.0 / play_ratio))
    }

    fn offers(&self, action: Action) -> bool {
        self.moves
            .iter()
            .any(|entry| entry.choice.action() == action)
    }

    /// The moves whose action is included, or `None` if there are none.
    fn group(&self, reach: &PerClass, includes: impl Fn(Action) -> bool) -> Option<MoveGroup> {
        let members = self
            .moves
            .iter()
            .filter(|entry| includes(entry.choice.action()));

        let best_value = members
            .clone()
            .map(|entry| entry.values.clone())
            .reduce(|a, b| a.zip_with(&b, f32::max))?;
        let move_count = members.clone().count();
        let group_reach: f32 = members
            .map(|entry| entry.frequency.times(reach).mean())
            .sum();

        // By EV alone, the next hands after the equilibrium's would be its bluffs, so K2o would come before JJ.
        let mut appeal = best_value.clone();
        let pot_weight = self.turn.pot * self.turn.habit_weight();
        appeal.add_scaled(pot_weight as f32, &APPARENT_STRENGTH);

        Some(MoveGroup {
            share: (group_reach / (reach.mean() + TINY)).min(1.0),
            appeal,
            best_value,
            move_count,
        })
    }
}

/// Some of the moves at a decision, taken together.
struct MoveGroup {
    /// The share of the range with which the equilibrium would make one of them.
    share: f32,
    /// The EV of the best of them, for each class.
    best_value: PerClass,
    /// How much the style likes each class for them: that EV, plus the share of the pot that it looks to have.
    appeal: PerClass,
    move_count: usize,
}

impl MoveGroup {
    fn share_with(&self, odds_ratio: f64) -> f32 {
        with_odds_times(self.share.into(), odds_ratio) as f32
    }

    /// Takes classes from the most appealing down, until they make up a share of the range, and returns
    /// how much of each was taken. A class outside the range is taken too if it is good enough.
    fn best_hands(&self, reach: &PerClass, share: f32) -> PerClass {
        let mut classes: Vec<HandClass> = HandClass::all().collect();
        classes.sort_by(|&a, &b| self.appeal[b].total_cmp(&self.appeal[a]));

        let mut taken = PerClass::ZERO;
        let mut remaining = share * reach.mean();
        for class in classes {
            let size = CLASS_PROBABILITIES[class] * reach[class] + TINY;
            taken[class] = (remaining / size).clamp(0.0, 1.0);
            remaining -= size;
        }
        taken
    }

    /// How often each class makes one of the group's raises, given how often it `raises` at all. A hand
    /// takes either the size that is best for it, or each size about as often as the whole range does. The
    /// `best_share` of all hands may also take a size at random.
    fn with_size(
        &self,
        size: &BalancedMove,
        raises: &PerClass,
        reach: &PerClass,
        best_share: f32,
    ) -> PerClass {
        let is_best = self.is_best(&size.values);
        let raising_range = raises.times(reach);
        let share_of_range = raising_range.times(&is_best).mean() / (raising_range.mean() + TINY);

        let even_share = 1.0 / self.move_count as f32;
        let best_hands = self.best_hands(&PerClass::ONE, best_share);
        let random_share = best_hands.map(|included| included * RANDOM_SIZE_SHARE);
        let usual_share =
            random_share.map(|random| random * even_share + (1.0 - random) * share_of_range);

        let share = is_best.zip_with(&usual_share, |is_best, usual| {
            is_best + UNREVEALING_SHARE * (usual - is_best)
        });
        raises.times(&share)
    }

    /// 1 for each class for which a move with these values is the best of the group, and 0 for the rest.
    fn is_best(&self, values: &PerClass) -> PerClass {
        values.zip_with(&self.best_value, |value, best| f32::from(value == best))
    }
}
