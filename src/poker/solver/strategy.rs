//! The solved play of every hand in one spot.

use serde::{Deserialize, Serialize};

use super::per_class::TINY;
use super::{HandStrategy, PerClass};
use crate::poker::{Action, HandClass, Move, Range, Spot};
use crate::setting::Choice;

/// The least that a move is taken. A rarer one is a slip, or left over from early passes, and is dropped.
const NOISE: f32 = 0.005;
/// How many margins a move may give up and keep its frequency. Past that it is left over from the solver's own
/// swings, which in rare spots die down slowly, and is dropped.
const UNSETTLED: f64 = 3.0;
/// A spot is rare if it comes up in a smaller share of hands than this.
const RARE: f64 = 1e-4;

/// A figure from 0 to 1 for each class, in two bytes, since nine seats have many spots.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Shares(Box<[u16]>);

impl Shares {
    fn new(shares: &PerClass, least: f32) -> Self {
        let packed = |&share: &f32| {
            if share > least {
                (share * f32::from(u16::MAX)).round() as u16
            } else {
                0
            }
        };
        Self(shares.figures().iter().map(packed).collect())
    }

    fn of(&self, hand: HandClass) -> f64 {
        f64::from(self.0[hand.index()]) / f64::from(u16::MAX)
    }
}

/// What a move is worth to each class.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum Values {
    /// The same to all, as a fold is.
    Alike(f32),
    Each(Box<[f32]>),
}

/// One move's part in a strategy.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Column {
    choice: Move,
    frequencies: Shares,
    /// How often the other seats make it, if they play by a style.
    habits: Option<Shares>,
    values: Values,
    /// How often everyone else then folds.
    steals: f32,
}

impl Column {
    pub fn new(
        choice: Move,
        frequencies: &PerClass,
        habits: Option<&PerClass>,
        values: &PerClass,
        steals: f32,
    ) -> Self {
        let values = if choice == Move::Fold {
            Values::Alike(values.0[0])
        } else {
            Values::Each(values.figures().into())
        };
        Self {
            choice,
            frequencies: Shares::new(frequencies, NOISE),
            habits: habits.map(|habits| Shares::new(habits, NOISE)),
            values,
            steals,
        }
    }

    fn value(&self, hand: HandClass) -> f64 {
        let value = match &self.values {
            Values::Alike(value) => value,
            Values::Each(values) => &values[hand.index()],
        };
        // The last digits of an `f32` would make a fold worth -2.2000000477.
        (f64::from(*value) * 1e5).round() / 1e5 + 0.0
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Strategy {
    pub spot: Spot,
    /// The share of hands in which the spot comes up, when everyone plays the solution.
    pub chance: f64,
    /// The most that an action can give up and be as good as the best, in big blinds.
    margin: f64,
    /// The pot that the player can win, in big blinds.
    pub pot: f64,
    /// The average over all deals of `weights`.
    mean_weight: f32,
    /// How often the class that most often gets here does, and each class beside that.
    most_reach: f32,
    weights: Shares,
    equities: Shares,
    columns: Vec<Column>,
}

impl Strategy {
    pub(super) fn new(
        spot: Spot,
        chance: f64,
        [pot, margin]: [f64; 2],
        reach: &PerClass,
        equities: &PerClass,
        columns: Vec<Column>,
    ) -> Self {
        let most_reach = reach.figures().iter().copied().fold(TINY, f32::max);
        let weights = reach.map(|reach| reach / most_reach);
        let (mean_weight, weights) = (weights.mean(), Shares::new(&weights, NOISE));
        Self {
            spot,
            chance,
            margin,
            pot,
            mean_weight,
            most_reach,
            weights,
            equities: Shares::new(equities, 0.0),
            columns,
        }
    }

    pub fn of(&self, hand: HandClass) -> HandStrategy {
        let best = self
            .columns
            .iter()
            .map(|column| column.value(hand))
            .fold(f64::MIN, f64::max);
        let often = |column: &Column| match best - column.value(hand) {
            0.0 => column.frequencies.of(hand).max(f64::MIN_POSITIVE),
            shortfall if shortfall <= UNSETTLED * self.margin => column.frequencies.of(hand),
            _ => 0.0,
        };
        let (whole, mut moves) = (self.columns.iter().map(often).sum::<f64>(), [None; _]);
        for column in &self.columns {
            let often = often(column) / whole;
            moves[column.choice as usize] =
                Some((if often > 1e-9 { often } else { 0.0 }, column.value(hand)));
        }
        let weight = self.weights.of(hand);
        HandStrategy {
            reach: weight * f64::from(self.most_reach),
            weight,
            equity: self.equities.of(hand),
            margin: self.margin,
            moves,
        }
    }

    /// How often any other player makes each move here.
    pub fn habits(&self, hand: HandClass) -> impl Iterator<Item = (Move, f64)> + Clone {
        let moves = self.columns.iter().zip(self.of(hand).moves());
        moves.map(move |(column, (choice, often, _))| {
            (
                choice,
                column
                    .habits
                    .as_ref()
                    .map_or(often, |habits| habits.of(hand)),
            )
        })
    }

    /// How likely another player is to make a move with a hand. One that no hand makes is a slip, by those that lose
    /// least.
    pub fn likelihood(&self, hand: HandClass, choice: Move) -> f64 {
        let play = self.of(hand);
        let often = self
            .habits(hand)
            .find(|&(made, _)| made == choice)
            .map_or(0.0, |(_, often)| often);
        let cost = play.ev_loss(choice.action()).unwrap_or(0.0) / self.margin;
        often + 1e-3 * (1.001 - play.frequency(Action::Fold)) / (1.0 + cost).powi(2)
    }

    /// The share of the hands that get here which make a move.
    pub fn share_of_range(&self, choice: Move) -> f64 {
        let weighted = HandClass::all()
            .map(|hand| self.of(hand))
            .zip(HandClass::all().map(HandClass::share));
        let (made, whole) = weighted.fold((0.0, 0.0), |(made, whole), (play, share)| {
            let often = play
                .moves()
                .find(|&(made, ..)| made == choice)
                .map_or(0.0, |(_, often, _)| often);
            (
                made + share * play.weight * often,
                whole + share * play.weight,
            )
        });
        made / whole
    }

    /// How often everyone folds to a raise, at the size that suits a hand best.
    pub fn steals(&self, hand: HandClass) -> f64 {
        let raises = self
            .columns
            .iter()
            .filter(|column| column.choice.action() == Action::Raise);
        raises
            .max_by(|a, b| a.value(hand).total_cmp(&b.value(hand)))
            .map_or(0.0, |column| column.steals.into())
    }

    /// The share of hands in which the spot comes up with this class of hand.
    pub fn chance_with(&self, hand: HandClass) -> f64 {
        self.chance * hand.share() * self.weights.of(hand) / f64::from(self.mean_weight)
    }

    /// Whether a hand is one that people get wrong: it is played, or it folds beside a hand in the grid that is.
    pub fn is_in_play(&self, hand: HandClass) -> bool {
        [hand]
            .into_iter()
            .chain(hand.neighbours())
            .any(|hand| self.of(hand).frequency(Action::Fold) < 0.5)
    }

    /// Whether the player's own advised play ever leads here, as an exploit's may not.
    pub fn is_reached(&self) -> bool {
        self.most_reach > 1e-5
    }

    /// Whether the solution almost never gets here, so that the ranges are mostly those of slips.
    pub fn is_rare(&self) -> bool {
        self.chance < RARE
    }

    /// The share of all deals that get here and take this action.
    pub fn share(&self, action: Action) -> f64 {
        let share = |hand: HandClass| {
            let play = self.of(hand);
            hand.share() * play.reach * play.frequency(action)
        };
        HandClass::all().map(share).sum()
    }

    /// The share of all deals that get here.
    pub fn reach(&self) -> f64 {
        Action::all().map(|action| self.share(action)).sum()
    }

    /// The hands that get here and take this action, each weighted by how often, to two decimals.
    pub fn range(&self, action: Action) -> Range {
        let weight = |play: HandStrategy| {
            if play.weight > 0.0 {
                (100.0 * play.frequency(action)).round() / 100.0
            } else {
                0.0
            }
        };
        let weights: Vec<f64> = HandClass::all().map(|hand| weight(self.of(hand))).collect();
        Range::from_fn(|hand| weights[hand.class().index()])
    }
}
