//! An opponent who may keep to a style, or may adapt to the player, and which of the two they are
//! likelier to be after some moves.

use super::styled_play::StyledDecision;
use crate::poker::game::BySeat;
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::FittedStyle;

/// The chance that an opponent starts a hand meaning to keep to their style. More trust earns more from
/// them, and risks more if they adapt. Tight players get less, or the response would steal with nearly any
/// hand. Aggressive players get least, since they notice an opener who has tightened up, and stop re-raising.
/// All three were chosen by judgement.
const TRUST: f32 = 0.9;
const TRUST_IF_TIGHT: f32 = 0.8;
const TRUST_IF_AGGRESSIVE: f32 = 0.6;

/// For each class, the chance that an opponent holds it, gets to a node, and is of each kind.
#[derive(Debug, Clone)]
pub struct Mixture {
    trust: f32,
    styled: PerClass,
    adapting: PerClass,
}

impl Mixture {
    pub fn before_any_move(style: &FittedStyle) -> BySeat<Self> {
        let trust = if style.ratios.often_reraises() {
            TRUST_IF_AGGRESSIVE
        } else if style.is_tight() {
            TRUST_IF_TIGHT
        } else {
            TRUST
        };
        std::array::from_fn(|_| Self {
            trust,
            styled: PerClass::splat(trust),
            adapting: PerClass::splat(1.0 - trust),
        })
    }

    /// How often each class gets here, if the opponent has kept to the style.
    pub fn styled_range(&self) -> PerClass {
        self.styled.map(|styled| styled / self.trust)
    }

    /// How often the opponent makes the move at `index`, and the mixture after it. If they adapt, they
    /// make it with the `adapted` frequency.
    ///
    /// The higher the price of a call, the more of those who have kept to the style now give it up,
    /// unless they [have made a rare re-raise](StyledDecision::has_made_rare_reraise).
    pub fn after_move(
        &self,
        decision: &StyledDecision,
        index: usize,
        adapted: &PerClass,
    ) -> (PerClass, Self) {
        let force = if decision.has_made_rare_reraise() {
            1.0
        } else {
            decision.turn.habit_weight() as f32
        };
        let total = self.styled.zip_with(&self.adapting, |a, b| a + b);
        let still_styled = self.styled.map(|styled| styled * force);
        let now_adapting = total.zip_with(&still_styled, |total, styled| total - styled);

        let after = Self {
            trust: self.trust,
            styled: still_styled.times(&decision.frequencies[index]),
            adapting: now_adapting.times(adapted),
        };
        let total_after = after.styled.zip_with(&after.adapting, |a, b| a + b);
        (total_after.divided_by(&total), after)
    }
}
