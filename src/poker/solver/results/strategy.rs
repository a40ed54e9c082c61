//! The solved strategy for every class of hand in one spot.
//!
//! The thresholds here separate the solution from the solver's noise, and were chosen by judgement.

use serde::{Deserialize, Serialize};

use super::hand_strategy::{BalancedPlay, HandMove, HandStrategy};
use super::prudent_fold::StrongBet;
use crate::poker::solver::ranges::{OpponentRange, PerClass};
use crate::poker::{Action, DecisionPoint, HandClass, Move, Range, Spot};
use crate::setting::Choice;

/// A frequency or a weight no larger than this is a tremble, or is left over from early iterations.
/// It is stored as zero.
const NOISE_THRESHOLD: f32 = 0.005;

/// How many margins of EV a move may lose and keep its frequency. A worse move is left over from
/// the solver's oscillations, which die down slowly in rare spots, and is dropped.
const MAX_LOSS_IN_MARGINS: f64 = 3.0;

/// The least margin of a response to a style, in big blinds. A style is only a sketch of real players, so
/// the EVs against it are less sure than those of an equilibrium.
const MIN_MARGIN_AGAINST_STYLE: f64 = 0.1;

/// A normalised frequency no larger than this is reported as zero.
const NEGLIGIBLE_FREQUENCY: f64 = 1e-9;

/// A spot is rare if a hand reaches it with less than this probability.
const RARE_PROBABILITY: f64 = 1e-4;

/// A spot counts as reached if some class has more reach than this.
const MIN_REACH: f32 = 1e-5;

/// The likelihood that a playable hand trembles into a move that loses nothing.
const TREMBLE_LIKELIHOOD: f64 = 1e-3;

/// That likelihood is in proportion to this less the hand's fold frequency. It is just over 1, so
/// that no move is impossible with any hand.
const PLAYABILITY_OFFSET: f64 = 1.001;

/// A hand with less equity than this against a limper is speculative, as small pairs and suited connectors are.
const MAX_SPECULATIVE_EQUITY: f64 = 0.58;

/// EVs are rounded to five decimals, or an `f32` would make a fold worth -2.2000000477.
const VALUE_SCALE: f64 = 1e5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Strategy {
    pub spot: Spot,
    /// The probability that a hand reaches the spot, when everyone plays the solution.
    pub probability: f64,
    /// The most EV that an action can lose and count as being as good as the best, in big blinds.
    margin: f64,
    /// The pot that the player can win, in big blinds.
    pub pot: f64,
    /// The mean of `weights` over all combos.
    mean_weight: f32,
    /// The greatest reach of any class.
    max_reach: f32,
    /// The player's range: each class's reach divided by `max_reach`.
    weights: PackedFractions,
    /// The range of the [main opponent](Spot::main_opponent), scaled so that its largest weight is 1.
    opponent_weights: PackedFractions,
    /// Each class's equity against that range.
    equities: PackedFractions,
    /// In the order of [`Move::ALL`].
    moves: Vec<MoveStrategy>,
    /// What the equilibrium does with each class, if this is a response to a style.
    balanced: Option<Box<[BalancedPlay]>>,
    /// The bet that the player faces, if it may call for a [prudent fold](super::prudent_fold).
    strong_bet: Option<StrongBet>,
}

impl Strategy {
    pub(in crate::poker::solver) fn new(
        spot: Spot,
        probability: f64,
        pot: f64,
        margin: f64,
        own_reach: &PerClass,
        opponent_range: &OpponentRange,
        moves: Vec<MoveStrategy>,
    ) -> Self {
        let max_reach = own_reach.positive_max();
        let weights = own_reach.map(|reach| reach / max_reach);
        let max_opponent_weight = opponent_range.weights.positive_max();
        let opponent_weights = opponent_range
            .weights
            .map(|weight| weight / max_opponent_weight);
        Self {
            spot,
            probability,
            margin,
            pot,
            mean_weight: weights.mean(),
            max_reach,
            weights: PackedFractions::new(&weights, NOISE_THRESHOLD),
            opponent_weights: PackedFractions::new(&opponent_weights, NOISE_THRESHOLD),
            equities: PackedFractions::new(opponent_range.equity(), 0.0),
            moves,
            balanced: None,
            strong_bet: StrongBet::faced_in(spot),
        }
    }

    /// Makes a response to a style accept what the equilibrium does in its spot, too.
    pub(in crate::poker::solver) fn compared_with(self, equilibrium: &Self) -> Self {
        let plays = HandClass::all().map(|hand| equilibrium.for_hand(hand).into());
        Self {
            balanced: Some(plays.collect()),
            ..self
        }
    }

    /// The strategy for one class.
    pub fn for_hand(&self, hand: HandClass) -> HandStrategy {
        let mut strategy = self.for_hand_alone(hand);
        if hand.is_pair() && strategy.main_move() == Move::Fold {
            strategy.is_right_for_lower_pair = self.moves_of_pairs_below(hand);
        }
        strategy
    }

    /// Whether each of [`Move::ALL`] is right for some lower pair in the player's range.
    fn moves_of_pairs_below(&self, pair: HandClass) -> [bool; 4] {
        let lower_pairs: Vec<HandStrategy> = HandClass::all()
            .filter(|other| other.is_pair() && other.high() < pair.high())
            .map(|other| self.for_hand_alone(other))
            .filter(|other| other.weight > 0.0)
            .collect();
        Move::ALL.map(|choice| lower_pairs.iter().any(|other| other.is_near_best(choice)))
    }

    /// The strategy for one class, with no regard to the others. Moves that lose too much are dropped, and
    /// the frequencies of the rest are normalised.
    fn for_hand_alone(&self, hand: HandClass) -> HandStrategy {
        let values = self.moves.iter().map(|entry| entry.value(hand));
        let best_value = values.fold(f64::MIN, f64::max);
        let kept_frequency = |entry: &MoveStrategy| {
            let loss = best_value - entry.value(hand);
            if loss == 0.0 {
                // The best move takes over if all the others are dropped.
                entry.frequencies.get(hand).max(f64::MIN_POSITIVE)
            } else if loss <= MAX_LOSS_IN_MARGINS * self.margin {
                entry.frequencies.get(hand)
            } else {
                0.0
            }
        };
        let total: f64 = self.moves.iter().map(kept_frequency).sum();

        let mut moves = [None; _];
        for entry in &self.moves {
            let share = kept_frequency(entry) / total;
            moves[entry.choice as usize] = Some(HandMove {
                frequency: if share > NEGLIGIBLE_FREQUENCY {
                    share
                } else {
                    0.0
                },
                value: entry.value(hand),
            });
        }

        let equity = self.equities.get(hand);
        let loses_to_strong_bet = self.strong_bet.is_some_and(|bet| bet.beats(hand));
        let may_limp_behind = equity < MAX_SPECULATIVE_EQUITY && self.is_behind_limpers();

        let weight = self.weights.get(hand);
        HandStrategy {
            is_fold_prudent: self.is_rare() && loses_to_strong_bet,
            may_call_at_any_profit: may_limp_behind || self.faces_reraise_from_style(),
            is_right_for_lower_pair: [false; _],
            reach: weight * f64::from(self.max_reach),
            weight,
            equity,
            margin: self.grading_margin(),
            pot: self.pot,
            moves,
            balanced: self.balanced.as_ref().map(|plays| plays[hand.index()]),
        }
    }

    fn grading_margin(&self) -> f64 {
        if self.balanced.is_some() {
            self.margin.max(MIN_MARGIN_AGAINST_STYLE)
        } else {
            self.margin
        }
    }

    /// What a further raise earns then depends on how often the style folds to a large bet, which is a guess.
    fn faces_reraise_from_style(&self) -> bool {
        self.balanced.is_some() && self.spot.sequence().raises_made() >= 2
    }

    /// Whether at least two players have limped, and nobody has raised.
    fn is_behind_limpers(&self) -> bool {
        let sequence = self.spot.sequence();
        sequence.raises_made() == 0 && sequence.moves().count() >= 2
    }

    /// A class's weight in the range of the main opponent, whose likeliest hands have 1.
    pub fn opponent_weight(&self, hand: HandClass) -> f64 {
        self.opponent_weights.get(hand)
    }

    /// How often an opponent in this spot makes each move with a hand.
    pub fn opponent_frequencies(
        &self,
        hand: HandClass,
    ) -> impl Iterator<Item = (Move, f64)> + Clone {
        let moves = self.moves.iter().zip(self.for_hand(hand).moves());
        moves.map(move |(entry, (choice, own_frequency, _))| {
            let frequency = match &entry.opponent_frequencies {
                Some(frequencies) => frequencies.get(hand),
                None => own_frequency,
            };
            (choice, frequency)
        })
    }

    /// How likely an opponent is to make a move with a hand.
    ///
    /// It includes a small tremble. So a move that no hand makes is put down to the playable hands
    /// that lose least by it.
    pub fn likelihood(&self, hand: HandClass, choice: Move) -> f64 {
        let frequency = self
            .opponent_frequencies(hand)
            .find(|&(other, _)| other == choice)
            .map_or(0.0, |(_, frequency)| frequency);

        let hand_strategy = self.for_hand(hand);
        let playability = PLAYABILITY_OFFSET - hand_strategy.frequency(Action::Fold);
        let loss_in_margins = hand_strategy.ev_loss_of_move(choice).unwrap_or(0.0) / self.margin;
        let tremble = TREMBLE_LIKELIHOOD * playability / (1.0 + loss_in_margins).powi(2);

        frequency + tremble
    }

    /// The share of the player's range that makes a move.
    pub fn share_of_range(&self, choice: Move) -> f64 {
        let mut move_weight = 0.0;
        let mut total_weight = 0.0;
        for hand in HandClass::all() {
            let hand_strategy = self.for_hand(hand);
            let weight = hand.probability() * hand_strategy.weight;
            move_weight += weight * hand_strategy.move_frequency(choice).unwrap_or(0.0);
            total_weight += weight;
        }
        move_weight / total_weight
    }

    /// The probability that everyone folds to a move. It is 0 if the move is not on the menu.
    pub fn all_fold_probability(&self, choice: Move) -> f64 {
        let entry = self.moves.iter().find(|entry| entry.choice == choice);
        entry.map_or(0.0, |entry| entry.all_fold_probability.into())
    }

    /// The probability that the spot comes up and the player holds this class.
    pub fn probability_with(&self, hand: HandClass) -> f64 {
        self.probability * self.share_of_class(hand)
    }

    /// The share of the player's range that a class makes up.
    pub fn share_of_class(&self, hand: HandClass) -> f64 {
        hand.probability() * self.weights.get(hand) / f64::from(self.mean_weight)
    }

    /// Whether a class is mostly played, or is next to one in the grid that is. These are the hands
    /// that people get wrong.
    pub fn is_played_or_borderline(&self, hand: HandClass) -> bool {
        let is_played = |hand| self.for_hand(hand).frequency(Action::Fold) < 0.5;
        is_played(hand) || hand.neighbours().any(is_played)
    }

    /// Whether the player's own strategy ever leads here. In a response it may not.
    pub fn is_reached(&self) -> bool {
        self.max_reach > MIN_REACH
    }

    /// Whether the solution almost never gets here, so that the ranges come mostly from trembles.
    pub fn is_rare(&self) -> bool {
        self.probability < RARE_PROBABILITY
    }

    /// The share of all combos that the player brings here and then takes an action with.
    pub fn share(&self, action: Action) -> f64 {
        let class_share = |hand: HandClass| {
            let hand_strategy = self.for_hand(hand);
            hand.probability() * hand_strategy.reach * hand_strategy.frequency(action)
        };
        HandClass::all().map(class_share).sum()
    }

    /// The share of all combos that the player brings here.
    pub fn reach(&self) -> f64 {
        Action::all().map(|action| self.share(action)).sum()
    }

    /// The hands that get here and take an action, each weighted by its frequency to two decimals.
    pub fn range(&self, action: Action) -> Range {
        self.range_by(|hand_strategy| hand_strategy.frequency(action))
    }

    /// The same for one move [as it is played](DecisionPoint::as_played).
    pub fn range_of_move(&self, choice: Move) -> Range {
        let point = DecisionPoint::new(self.spot);
        self.range_by(|hand_strategy| {
            point.frequencies_as_played(hand_strategy.move_frequencies())[choice as usize]
        })
    }

    /// The share of all combos that the player brings here and then makes a move with, [as it is
    /// played](DecisionPoint::as_played).
    pub fn share_of_move(&self, choice: Move) -> f64 {
        if self.reach() == 0.0 {
            return 0.0;
        }
        let shares = Move::ALL.map(|choice| self.share_of_range(choice));
        self.reach() * DecisionPoint::new(self.spot).frequencies_as_played(shares)[choice as usize]
    }

    fn range_by(&self, frequency: impl Fn(&HandStrategy) -> f64) -> Range {
        let class_weight = |hand: HandClass| {
            let hand_strategy = self.for_hand(hand);
            if hand_strategy.weight > 0.0 {
                (100.0 * frequency(&hand_strategy)).round() / 100.0
            } else {
                0.0
            }
        };
        let weights: Vec<f64> = HandClass::all().map(class_weight).collect();
        Range::from_fn(|hand| weights[hand.class().index()])
    }
}

/// One move in a spot, with its frequency and EV for every class.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MoveStrategy {
    choice: Move,
    frequencies: PackedFractions,
    /// How often the opponents make the move, if they play by a style.
    opponent_frequencies: Option<PackedFractions>,
    values: MoveValues,
    /// The probability that everyone else then folds.
    all_fold_probability: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum MoveValues {
    /// The same EV for every class, as a fold has.
    Constant(f32),
    ByClass(Box<[f32]>),
}

impl MoveStrategy {
    pub fn new(
        choice: Move,
        frequencies: &PerClass,
        opponent_frequencies: Option<&PerClass>,
        values: &PerClass,
        all_fold_probability: f32,
    ) -> Self {
        let pack = |frequencies| PackedFractions::new(frequencies, NOISE_THRESHOLD);
        let values = if choice == Move::Fold {
            MoveValues::Constant(values.0[0])
        } else {
            MoveValues::ByClass(values.as_slice().into())
        };

        Self {
            choice,
            frequencies: pack(frequencies),
            opponent_frequencies: opponent_frequencies.map(pack),
            values,
            all_fold_probability,
        }
    }

    fn value(&self, hand: HandClass) -> f64 {
        let value = match &self.values {
            MoveValues::Constant(value) => *value,
            MoveValues::ByClass(values) => values[hand.index()],
        };
        // Adding zero turns a negative zero into a positive one.
        (f64::from(value) * VALUE_SCALE).round() / VALUE_SCALE + 0.0
    }
}

/// A number from 0 to 1 for each class. Each takes two bytes, since nine seats have many spots.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct PackedFractions(Box<[u16]>);

impl PackedFractions {
    /// A fraction that does not exceed `threshold` becomes zero.
    fn new(fractions: &PerClass, threshold: f32) -> Self {
        let pack = |&fraction: &f32| {
            if fraction > threshold {
                (fraction * f32::from(u16::MAX)).round() as u16
            } else {
                0
            }
        };
        Self(fractions.as_slice().iter().map(pack).collect())
    }

    fn get(&self, hand: HandClass) -> f64 {
        f64::from(self.0[hand.index()]) / f64::from(u16::MAX)
    }
}
