//! How strong a hand is against the range that the action suggests.
//!
//! It is a rule of thumb that needs no solver. Its constants were tuned together with the rules of `full`,
//! on the games that `docs/fuzzy.md` names.

use super::hand_scores::{best_hands, connectedness};
use crate::cards::Rank;
use crate::poker::equity::EQUITIES;
use crate::poker::{Bet, Betting, Game, HandClass, Line, Seat};

/// A player opens this share of hands, divided by the number of players who are still to act.
const OPENING_SHARE: f64 = 0.65;
/// The small blind opens less than one player behind would suggest, for lack of position. Heads-up it has
/// position, and opens more.
const SMALL_BLIND_OPENING_SHARE: f64 = 0.5;
const HEADS_UP_OPENING_SHARE: f64 = 0.93;
/// Antes widen a range by this power of how much they enlarge the pot.
const ANTE_POWER: f64 = 0.7;
const BLINDS: f64 = 1.5;

/// A re-raise is made with this share of the range that it raises.
const RERAISING_SHARE: f64 = 0.475;
/// A raise to more than this many pots narrows its range in proportion.
const LARGEST_USUAL_RAISE_IN_POTS: f64 = 3.25;
/// What the logarithm of a range's width grows by, for each point by which its player has the lower risk premium.
const WIDENING_PER_POINT: f64 = 0.06;

/// No range is narrower than this, except after a 4-bet or a very large raise.
const NARROWEST_USUAL_RANGE: f64 = 0.07;
const NARROWEST_FOUR_BET_RANGE: f64 = 0.045;
/// A raise to more than this many big blinds narrows the narrowest range in proportion.
const LARGEST_USUAL_RAISE: f64 = 75.0;
const ONLY_ACES_AND_KINGS: f64 = 0.009;

/// Where the only raise is all-in, a stack deeper than this many big blinds narrows the opening range in proportion.
const DEEPEST_USUAL_SHOVE: f64 = 15.0;

/// The ranges that a hand is measured against after a limp, and after a lone limp from the big blind.
const LIMPED_RANGE: f64 = 0.2;
const LIMPED_RANGE_IN_BIG_BLIND: f64 = 0.45;

// The points of equity that a hand's shape adds with deep stacks.
const SUITED_POINTS: f64 = 5.0;
const PAIR_POINTS: f64 = 1.5;
const BROADWAY_POINTS: f64 = 3.5;
/// An ace's equity is hard to realise, since its other card is often dominated.
const ACE_POINTS: f64 = -3.0;
const SHAPELESS_POINTS: f64 = -3.5;

/// What each player who has called a raise takes off. Limpers count as one, since each also improves the odds.
const POINTS_PER_CALLER: f64 = 3.5;

/// What a hand is up against in one spot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Opposition {
    /// The share of all hands that the range holds.
    width: f64,
    /// How much the play after the flop matters, from 0 to 1.
    depth: f64,
    /// The points that every hand loses to the callers and the prizes.
    handicap: f64,
}

impl Opposition {
    /// `risk_premiums` are the player's and their main opponent's, in points.
    pub fn new(
        game: &Game,
        line: &Line,
        seat: Seat,
        stack_to_pot: f64,
        risk_premiums: [f64; 2],
    ) -> Self {
        let betting = &line.betting;
        let [own_premium, their_premium] = risk_premiums;
        let callers = betting.callers(seat);
        let is_raised = betting.raises > 0;

        // First in, a hand is measured against the other hands that open from its seat.
        let width = match (is_raised, callers) {
            (true, _) => raising_width(game, line) * range_widening(own_premium - their_premium),
            (false, 0) => {
                first_in_width(game, betting, seat) * range_widening(their_premium - own_premium)
            }
            (false, 1) if seat.players_behind() == 0 => LIMPED_RANGE_IN_BIG_BLIND,
            (false, _) => LIMPED_RANGE,
        };
        let handicap = if is_raised {
            POINTS_PER_CALLER * callers as f64 + own_premium
        } else {
            POINTS_PER_CALLER * callers.min(1) as f64
        };
        Self {
            width: width.clamp(narrowest_range(betting, seat), 1.0),
            depth: stack_to_pot / (stack_to_pot + 1.0),
            handicap,
        }
    }

    /// A hand's equity against the range in percent, with points for its shape and less the handicap.
    pub fn relative_strength(self, hand: HandClass) -> f64 {
        let (deals, won) = EQUITIES.against_range(hand, &best_hands(self.width));
        100.0 * won / deals + self.depth * shape_points(hand) - self.handicap
    }
}

fn opening_width(game: &Game, seat: Seat) -> f64 {
    let without_antes = if game.players().get() == 2 {
        HEADS_UP_OPENING_SHARE
    } else if seat.is_blind() {
        SMALL_BLIND_OPENING_SHARE
    } else {
        OPENING_SHARE / seat.players_behind() as f64
    };
    let pot = Betting::new(game).pot().big_blinds();
    without_antes * libm::pow(pot / BLINDS, ANTE_POWER)
}

fn first_in_width(game: &Game, betting: &Betting, seat: Seat) -> f64 {
    let mut width = opening_width(game, seat);
    if game.house.push_fold {
        let stack = betting.effective_stack(seat).big_blinds();
        width *= (DEEPEST_USUAL_SHOVE / stack).min(1.0);
    }
    width
}

fn narrowest_range(betting: &Betting, seat: Seat) -> f64 {
    let usual = if betting.raises >= 3 {
        NARROWEST_FOUR_BET_RANGE
    } else {
        NARROWEST_USUAL_RANGE
    };
    let bet = betting.to_match.min(betting.stack_against_raiser(seat));
    let narrowing = (LARGEST_USUAL_RAISE / bet.big_blinds()).min(1.0);
    (usual * narrowing).max(ONLY_ACES_AND_KINGS)
}

/// The width of the last raiser's range, in a line that has a raise.
fn raising_width(game: &Game, line: &Line) -> f64 {
    let mut width = 1.0;
    for [before, after] in line.steps(game).array_windows() {
        let betting = &before.betting;
        let (Some(raiser), Bet::RaiseTo(size)) = (betting.actor, after.bet_since(before)) else {
            continue;
        };
        width *= if betting.raises == 0 {
            opening_width(game, raiser)
        } else {
            RERAISING_SHARE
        };

        let size = size.min(betting.effective_stack(raiser)).big_blinds();
        let size_in_pots = size / betting.pot_after_call(raiser).big_blinds();
        width *= (LARGEST_USUAL_RAISE_IN_POTS / size_in_pots).min(1.0);
    }
    width
}

/// How many times wider a player's range is, when their opponent's risk premium is this much above theirs.
fn range_widening(advantage: f64) -> f64 {
    libm::exp(WIDENING_PER_POINT * advantage)
}

fn shape_points(hand: HandClass) -> f64 {
    if hand.is_pair() {
        return SHAPELESS_POINTS + PAIR_POINTS;
    }
    let mut points = SHAPELESS_POINTS + connectedness(hand.high().number(), hand.low().number());
    if hand.is_suited() {
        points += SUITED_POINTS;
    }
    if hand.low() >= Rank::TEN {
        points += BROADWAY_POINTS;
    }
    if hand.high() == Rank::ACE {
        points += ACE_POINTS;
    }
    points
}
