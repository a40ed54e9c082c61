//! How a response departs from the equilibrium in one spot, and why, in a sentence.
//!
//! The changes are measured from the two strategies. The reason is a habit that the opponents really
//! have, and that points the same way as the changes.

use std::fmt;

use super::{HandStrategy, Strategy};
use crate::poker::opponents::{MIN_HABIT_RATIO, Stat};
use crate::poker::{Action, Bet, HandClass, Spot};
use crate::sorting::SharedSort;
use crate::text::{and_list, capitalised};

/// A second change is told only if it moves at least this share as many hands as the first.
const MIN_SHARE_OF_MAIN_CHANGE: f64 = 0.25;

/// Hands that move from the equilibrium's action to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Change {
    FoldToCall,
    FoldToRaise,
    CallToFold,
    CallToRaise,
    RaiseToFold,
    RaiseToCall,
}

impl Change {
    const ALL: [Self; 6] = [
        Self::FoldToCall,
        Self::FoldToRaise,
        Self::CallToFold,
        Self::CallToRaise,
        Self::RaiseToFold,
        Self::RaiseToCall,
    ];

    const fn between(balanced: Action, response: Action) -> Option<Self> {
        match (balanced, response) {
            (Action::Fold, Action::Call) => Some(Self::FoldToCall),
            (Action::Fold, Action::Raise) => Some(Self::FoldToRaise),
            (Action::Call, Action::Fold) => Some(Self::CallToFold),
            (Action::Call, Action::Raise) => Some(Self::CallToRaise),
            (Action::Raise, Action::Fold) => Some(Self::RaiseToFold),
            (Action::Raise, Action::Call) => Some(Self::RaiseToCall),
            _ => None,
        }
    }

    const fn old_action(self) -> Action {
        match self {
            Self::FoldToCall | Self::FoldToRaise => Action::Fold,
            Self::CallToFold | Self::CallToRaise => Action::Call,
            Self::RaiseToFold | Self::RaiseToCall => Action::Raise,
        }
    }

    const fn new_action(self) -> Action {
        match self {
            Self::CallToFold | Self::RaiseToFold => Action::Fold,
            Self::FoldToCall | Self::RaiseToCall => Action::Call,
            Self::FoldToRaise | Self::CallToRaise => Action::Raise,
        }
    }

    /// The change that a hand makes, even if the equilibrium finds the two actions equally good.
    fn of_hand(hand: &HandStrategy) -> Option<Self> {
        Self::between(hand.balanced_move()?.action(), hand.main_move().action())
    }

    /// The same, unless the equilibrium accepts the hand's new move.
    fn clearly_made_by(hand: &HandStrategy) -> Option<Self> {
        let balanced = hand.balanced_move_if_adjusted()?;
        Self::between(balanced.action(), hand.main_move().action())
    }

    fn advice(self, spot: Spot) -> &'static str {
        let is_raised = spot.facing().is_some();
        let can_check = spot.line().betting.can_check(spot.seat());
        match self {
            Self::FoldToCall if is_raised => "call with more hands",
            Self::FoldToCall => "see more cheap flops",
            Self::FoldToRaise if is_raised => "re-raise more hands",
            Self::FoldToRaise => "raise more hands",
            Self::CallToFold => "fold more of your marginal hands",
            Self::CallToRaise if is_raised => "re-raise more of your good hands",
            Self::CallToRaise => "raise more of your good hands",
            Self::RaiseToFold if is_raised => "give up your weakest re-raises",
            Self::RaiseToFold => "give up your weakest raises",
            Self::RaiseToCall if is_raised => "just call with some hands that you would re-raise",
            Self::RaiseToCall if can_check => "check some hands that you would raise",
            Self::RaiseToCall => "limp with some hands that you would raise",
        }
    }
}

/// A way in which the opponents depart from the equilibrium.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Habit {
    RaisesOnlyStrongHands,
    RaisesTooMuch,
    FoldsToReraises,
    CallsTooMuch,
    PaysOff,
    FoldsTooMuch,
    ReraisesTooMuch,
    SeldomReraises,
}

impl Habit {
    /// The opponents' habits that bear on a spot, the most telling first.
    fn in_spot(spot: Spot, odds_ratio: impl Fn(Stat) -> f64) -> Vec<Self> {
        let habit = |stat, less, more| match odds_ratio(stat) {
            ratio if ratio <= 1.0 / MIN_HABIT_RATIO => Some(less),
            ratio if ratio >= MIN_HABIT_RATIO => Some(more),
            _ => None,
        };
        let raises = spot.sequence().raises_made();
        let mut habits = Vec::new();
        if raises > 0 {
            let last_raise = if raises == 1 {
                Stat::Pfr
            } else {
                Stat::ThreeBet
            };
            habits.extend(habit(
                last_raise,
                Self::RaisesOnlyStrongHands,
                Self::RaisesTooMuch,
            ));
            // Against an all-in, all that matters is which hands they hold.
            if spot.is_facing_all_in() || is_call_all_in(spot) {
                return habits;
            }
            habits.extend(habit(
                Stat::FoldToThreeBet,
                Self::CallsTooMuch,
                Self::FoldsToReraises,
            ));
        }
        let closes_action = spot.line().betting.after(Bet::Call).actor.is_none();
        if raises < 2 && !closes_action {
            habits.extend(habit(
                Stat::ThreeBet,
                Self::SeldomReraises,
                Self::ReraisesTooMuch,
            ));
        }
        habits.extend(habit(Stat::Vpip, Self::FoldsTooMuch, Self::CallsTooMuch));
        if odds_ratio(Stat::Vpip) >= MIN_HABIT_RATIO {
            habits.push(Self::PaysOff);
        }
        if raises >= 2 {
            // A player who has re-raised holds a good hand, however much they fold at other times.
            habits.retain(|habit| !matches!(habit, Self::FoldsToReraises | Self::FoldsTooMuch));
        }
        // Passive players are better known for calling.
        habits.order_by_key(|&habit| habit == Self::SeldomReraises);
        habits
    }

    /// Whether the habit is a reason for a change.
    fn explains(self, change: Change) -> bool {
        use Change::{CallToFold, CallToRaise, FoldToCall, FoldToRaise, RaiseToCall, RaiseToFold};

        let explained: &[Change] = match self {
            Self::RaisesOnlyStrongHands | Self::ReraisesTooMuch => {
                &[CallToFold, RaiseToFold, RaiseToCall]
            }
            Self::RaisesTooMuch => &[FoldToCall, FoldToRaise, CallToRaise],
            Self::FoldsToReraises | Self::FoldsTooMuch => &[FoldToRaise, CallToRaise],
            Self::CallsTooMuch => &[FoldToRaise, CallToRaise, RaiseToFold, RaiseToCall],
            Self::PaysOff => &[FoldToCall],
            Self::SeldomReraises => &[FoldToRaise, FoldToCall],
        };
        explained.contains(&change)
    }

    const fn description(self) -> &'static str {
        match self {
            Self::RaisesOnlyStrongHands => "They raise only strong hands",
            Self::RaisesTooMuch => "They raise too many hands",
            Self::FoldsToReraises => "They fold too often to a re-raise",
            Self::CallsTooMuch => "They call too much",
            Self::PaysOff => "They pay off too much after the flop",
            Self::FoldsTooMuch => "They fold too much",
            Self::ReraisesTooMuch => "They re-raise too often",
            Self::SeldomReraises => "They seldom re-raise",
        }
    }
}

/// The hands that make one change in a spot.
#[derive(Debug, Clone, Copy, PartialEq)]
struct ChangedHands {
    change: Change,
    share_of_range: f64,
    /// What they earn over the equilibrium's play, in big blinds for each 100 hands dealt.
    gain_per_100_hands: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Adjustment {
    spot: Spot,
    /// Every kind of change, the largest first.
    changes: [ChangedHands; Change::ALL.len()],
    habits: Vec<Habit>,
}

impl Adjustment {
    /// Compares a response with the equilibrium. `odds_ratio` says how the opponents depart from that.
    /// Returns `None` if the equilibrium accepts the action of every hand that gets here.
    pub(super) fn new(response: &Strategy, odds_ratio: impl Fn(Stat) -> f64) -> Option<Self> {
        let spot = response.spot;
        let turns_per_hand = response.probability / f64::from(spot.game().players().get());

        let mut changes = Change::ALL.map(|change| ChangedHands {
            change,
            share_of_range: 0.0,
            gain_per_100_hands: 0.0,
        });
        let mut has_clear_change = false;
        for class in HandClass::all() {
            let hand = response.for_hand(class);
            if let Some(change) = Change::of_hand(&hand) {
                let share = response.share_of_class(class);
                has_clear_change |= share > 0.0 && Change::clearly_made_by(&hand).is_some();
                let gain = share * hand.gain_over_balanced_move();
                changes[change as usize].share_of_range += share;
                changes[change as usize].gain_per_100_hands += 100.0 * turns_per_hand * gain;
            }
        }
        changes.order_by(|a, b| b.share_of_range.total_cmp(&a.share_of_range));

        has_clear_change.then(|| Self {
            spot,
            changes,
            habits: Habit::in_spot(spot, odds_ratio),
        })
    }

    /// The sentence for the change that one hand makes, unless the equilibrium accepts its move.
    pub fn for_hand(&self, hand: &HandStrategy) -> Option<String> {
        Some(self.sentence(Change::clearly_made_by(hand)?, None))
    }

    /// A change with its reason. A second change is added if it has the same reason, and leads to
    /// another action.
    fn sentence(&self, main: Change, second: Option<Change>) -> String {
        let Some(habit) = self.reason_for(main) else {
            return format!("{} against them.", capitalised(main.advice(self.spot)));
        };
        let advice_for = |change: Change| match (habit, change) {
            (Habit::CallsTooMuch, Change::FoldToRaise) => {
                format!("{} for value", change.advice(self.spot))
            }
            (Habit::CallsTooMuch, Change::RaiseToFold) => "bluff less".into(),
            // Against these players the extra raises are bluffs, so the advice must not mention good hands.
            (Habit::FoldsTooMuch | Habit::FoldsToReraises, Change::CallToRaise) => {
                Change::FoldToRaise.advice(self.spot).into()
            }
            _ => change.advice(self.spot).into(),
        };

        let mut advice = vec![advice_for(main)];
        if let Some(second) = second
            && habit.explains(second)
            && second.new_action() != main.new_action()
        {
            advice.push(advice_for(second));
        }
        format!("{}, so {}.", habit.description(), and_list(&advice))
    }

    /// Whether some hands make a change that the range as a whole makes too. A few raises may become calls
    /// while many more calls become raises, and it would then mislead to advise raising less.
    fn matches_totals(&self, hands: &ChangedHands) -> bool {
        let old_growth = self.growth_of(hands.change.old_action());
        let new_growth = self.growth_of(hands.change.new_action());
        hands.share_of_range > 0.0 && old_growth < 0.0 && new_growth > 0.0
    }

    /// How much more of the range takes an action than in the equilibrium.
    fn growth_of(&self, action: Action) -> f64 {
        let mut growth = 0.0;
        for hands in &self.changes {
            if hands.change.new_action() == action {
                growth += hands.share_of_range;
            } else if hands.change.old_action() == action {
                growth -= hands.share_of_range;
            }
        }
        growth
    }

    fn reason_for(&self, change: Change) -> Option<Habit> {
        let mut habits = self.habits.iter().copied();
        habits.find(|habit| habit.explains(change))
    }
}

/// The sentence for the whole range: `They call too much, so raise more of your good hands.`
impl fmt::Display for Adjustment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut told = self
            .changes
            .iter()
            .filter(|hands| self.matches_totals(hands));
        let main = told.next().unwrap_or(&self.changes[0]);
        let least_share = MIN_SHARE_OF_MAIN_CHANGE * main.share_of_range;
        let second = told.find(|hands| hands.share_of_range >= least_share);
        f.write_str(&self.sentence(main.change, second.map(|hands| hands.change)))
    }
}

/// One change in one kind of spot, added up over all seats.
#[derive(Debug, Clone, PartialEq)]
pub struct AdjustmentTotal {
    /// The kind of spot: `facing a raise`.
    pub situation: &'static str,
    pub sentence: String,
    /// What it earns over the equilibrium's play, in big blinds for each 100 hands dealt.
    pub gain_per_100_hands: f64,
}

impl AdjustmentTotal {
    /// The totals that have a reason and earn anything, the best first.
    pub(super) fn add_up(adjustments: impl Iterator<Item = Adjustment>) -> Vec<Self> {
        let mut totals: Vec<Self> = Vec::new();
        for adjustment in adjustments {
            let situation = situation(adjustment.spot);
            let has_reason = |hands: &&ChangedHands| adjustment.reason_for(hands.change).is_some();
            for hands in adjustment.changes.iter().filter(has_reason) {
                let sentence = adjustment.sentence(hands.change, None);
                let is_same =
                    |total: &&mut Self| total.situation == situation && total.sentence == sentence;
                match totals.iter_mut().find(is_same) {
                    Some(total) => total.gain_per_100_hands += hands.gain_per_100_hands,
                    None => totals.push(Self {
                        situation,
                        sentence,
                        gain_per_100_hands: hands.gain_per_100_hands,
                    }),
                }
            }
        }
        totals.retain(|total| total.gain_per_100_hands > 0.0);
        totals.order_by(|a, b| b.gain_per_100_hands.total_cmp(&a.gain_per_100_hands));
        totals
    }
}

fn is_call_all_in(spot: Spot) -> bool {
    let betting = spot.line().betting;
    betting.to_call(spot.seat()) == betting.player(spot.seat()).behind
}

fn situation(spot: Spot) -> &'static str {
    match spot.sequence().raises_made() {
        0 if spot.is_first_in() => "first in",
        0 => "after a limp",
        1 => "facing a raise",
        _ => "facing a re-raise",
    }
}
