//! Solving one spot of a real hand, without solving its whole table.
//!
//! The rest of the hand is solved from the player's turn. The range of each earlier call or raise comes
//! from a solve of that turn, and so on back to the first player in. Those earlier turns are
//! [rounded](rounded), so that most of them have been solved before.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::past_move::{MAX_ADAPTING_SHARE, PastMove};
use super::solver::{Precision, Solver};
use crate::poker::solver::results::{HandStrategy, Strategy};
use crate::poker::tree::{rounded, with_deep_stacks_rounded};
use crate::poker::{Action, Bet, Chips, DecisionPoint, HandClass, Move, Spot};

/// How many solves are remembered. Each takes about 4 KB.
const CACHE_CAPACITY: NonZeroUsize = NonZeroUsize::new(16_384).unwrap();

/// A raise within this ratio of the solver's own is valued as that raise. Solvers find that such sizes are
/// worth nearly the same, and the difference is less than this model could measure.
const MAX_RATIO_TO_USUAL_SIZE: f64 = 1.45;

/// A raise of this share of the effective stack is an all-in in all but name.
const ALL_IN_SHARE: f64 = 0.8;

/// Real players raise by up to this many pots with any hand that is worth a raise.
const MAX_ORDINARY_RAISE_IN_POTS: f64 = 15.0;

/// Where the solution raises with less than this share of its range, the hands that do are a matter of chance.
/// The raise is then taken to be made by the hands that gain by it.
const MIN_KNOWN_RAISE_SHARE: f64 = 0.01;

/// A solver for the spots of real hands. Its answers do not depend on what it has solved before.
#[derive(Debug)]
pub struct RealSpotSolver {
    cache: Mutex<LruCache<Problem, Arc<Strategy>>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Problem {
    spot: Spot,
    /// What the ordinary raise in the spot is to, if it is not the usual size.
    raise_to: Option<Chips>,
    precision: Precision,
}

/// What the solver makes of a bet with one hand.
#[derive(Debug)]
pub struct BetValuation {
    /// The spot that was solved.
    pub point: DecisionPoint,
    /// The strategy there, with the usual sizes.
    pub strategy: HandStrategy,
    /// The move on the menu that the bet is, unless it has a size of its own.
    pub choice: Move,
    pub own_size: Option<OwnSizeValue>,
}

/// What a raise of an unusual size is worth, in big blinds.
#[derive(Debug, Clone, Copy)]
pub struct OwnSizeValue {
    /// Its EV with the hand.
    pub value: f64,
    /// What each raise loses on average, for a player who always uses that size.
    pub loss_as_habit: f64,
}

impl Default for RealSpotSolver {
    fn default() -> Self {
        Self {
            cache: Mutex::new(LruCache::new(CACHE_CAPACITY)),
        }
    }
}

impl RealSpotSolver {
    /// The strategy for a spot, with its real amounts.
    pub fn strategy(&self, spot: Spot) -> Option<Strategy> {
        self.solve(Problem {
            spot,
            raise_to: None,
            precision: Precision::Full,
        })
    }

    /// Values a legal bet, in a spot that is rounded as far as the precision allows.
    pub fn value_bet(
        &self,
        spot: Spot,
        hand: HandClass,
        bet: Bet,
        precision: Precision,
    ) -> Option<BetValuation> {
        let (spot, bet) = match precision {
            Precision::Rough => rounded(spot, bet),
            Precision::Full => with_deep_stacks_rounded(spot, bet).unwrap_or((spot, bet)),
        };
        self.value_unrounded_bet(spot, hand, bet, precision)
    }

    /// Values a legal bet. A raise of an unusual size gets a second solve, in which the whole range raises
    /// by that much.
    pub fn value_unrounded_bet(
        &self,
        spot: Spot,
        hand: HandClass,
        bet: Bet,
        precision: Precision,
    ) -> Option<BetValuation> {
        let strategy_with = |raise_to| {
            let problem = Problem {
                spot,
                raise_to,
                precision,
            };
            self.solve_once(problem)
        };

        let point = DecisionPoint::new(spot);
        let usual = strategy_with(None)?;
        let (choice, raise_to) = classify(&point, bet);
        let mut own_size = None;
        if raise_to.is_some() {
            let with_own_size = strategy_with(raise_to)?;
            own_size = Some(OwnSizeValue {
                value: with_own_size.for_hand(hand).value_of_move(Move::Raise)?,
                loss_as_habit: loss_per_raise(&usual, &with_own_size),
            });
        }
        Some(BetValuation {
            point,
            strategy: usual.for_hand(hand),
            choice,
            own_size,
        })
    }

    /// Solves a problem, unless it is in the cache.
    fn solve_once(&self, problem: Problem) -> Option<Arc<Strategy>> {
        if let Some(strategy) = self.cache().get(&problem) {
            return Some(Arc::clone(strategy));
        }
        let strategy = Arc::new(self.solve(problem)?);
        self.cache().put(problem, Arc::clone(&strategy));
        Some(strategy)
    }

    fn cache(&self) -> MutexGuard<'_, LruCache<Problem, Arc<Strategy>>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn solve(&self, problem: Problem) -> Option<Strategy> {
        let Problem {
            spot,
            raise_to,
            precision,
        } = problem;
        let past_moves = self.past_moves(spot, precision)?;
        let mut solver = Solver::for_lone_spot(spot, &past_moves, raise_to, precision);
        solver.iterate_to_end();
        solver.into_first_strategy()
    }

    /// The calls and raises that led to a spot, each with its range.
    fn past_moves(&self, spot: Spot, precision: Precision) -> Option<Vec<PastMove>> {
        let game = spot.game();
        let mut moves = Vec::new();
        for [before, after] in spot.line().steps(&game).array_windows() {
            let bet = after.bet_since(before);
            if bet == Bet::Fold {
                continue;
            }

            let seat = before.betting.actor?;
            let (turn, bet) = rounded(Spot::new(&game, before, seat).ok()?, bet);
            moves.push(self.past_move(turn, bet, precision)?.made_by(seat));
        }
        Some(moves)
    }

    fn past_move(&self, turn: Spot, bet: Bet, precision: Precision) -> Option<PastMove> {
        let strategy_with = |raise_to| {
            self.solve_once(Problem {
                spot: turn,
                raise_to,
                precision,
            })
        };
        let point = DecisionPoint::new(turn);
        let (choice, raise_to) = classify(&point, bet);
        let strategy = strategy_with(raise_to)?;
        let mut past_move = PastMove::new(&strategy, choice);
        let Some(size) = bet.raise_size() else {
            return Some(past_move);
        };

        let max_ordinary_raise = MAX_ORDINARY_RAISE_IN_POTS * point.pot().big_blinds();
        let stack = point.betting().effective_stack(turn.seat());
        if size.min(stack).big_blinds() <= max_ordinary_raise {
            let usual = strategy_with(None)?;
            past_move = past_move.with_share_of_all_raises(&usual);
            if usual.share(Action::Raise) < MIN_KNOWN_RAISE_SHARE * usual.reach() {
                past_move = past_move.adapting(&strategy, MAX_ADAPTING_SHARE);
            }
        }
        Some(past_move)
    }
}

/// How much less the hands that raise in one strategy are worth in another, on average.
fn loss_per_raise(usual: &Strategy, other: &Strategy) -> f64 {
    let mut total_loss = 0.0;
    let mut total_weight = f64::MIN_POSITIVE;
    for class in HandClass::all() {
        let hand = usual.for_hand(class);
        let weight = class.probability() * hand.weight * hand.frequency(Action::Raise);
        total_loss += weight * (hand.best_value() - other.for_hand(class).best_value());
        total_weight += weight;
    }
    total_loss / total_weight
}

/// The move on the menu that a bet is, and its size if it is a raise that the menu has nothing like.
fn classify(point: &DecisionPoint, bet: Bet) -> (Move, Option<Chips>) {
    let Bet::RaiseTo(size) = bet else {
        return (bet.action().into(), None);
    };

    let stack = point.betting().effective_stack(point.spot.seat());
    if size.big_blinds() >= ALL_IN_SHARE * stack.big_blinds() {
        return (point.on_menu(Move::Shove), None);
    }

    let is_near = |usual: Chips| {
        let ratio = size.big_blinds() / usual.big_blinds();
        ratio.max(1.0 / ratio) <= MAX_RATIO_TO_USUAL_SIZE
    };
    if point.raise_to().is_some_and(is_near) {
        (Move::Raise, None)
    } else {
        (Move::Raise, Some(size))
    }
}
