//! An advisor's rules as rules of thumb for one spot, with what each one earns there.

use super::{Advisor, Situation};
use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, Move};
use crate::sorting::SharedSort;

/// How many hands are given as examples of a rule.
const EXAMPLES: usize = 3;

/// A rule is taught only if the solver accepts this share of its advice. It was chosen by judgement.
const MIN_ACCEPTED_SHARE: f64 = 0.75;

/// An example is a hand that gets to the spot at least this often, compared with the likeliest.
const MIN_EXAMPLE_WEIGHT: f64 = 0.5;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RuleOfThumb {
    pub sentence: String,
    /// The share of the decisions in the spot that the rule makes.
    pub share: f64,
    /// The share of them in which it is also right.
    accepted_share: f64,
    /// What following it earns each time by the solver's values, in big blinds. A fold is compared with the
    /// cheapest way to play on, and any other move with giving up.
    pub gain: f64,
    /// Some hands that the rule decides, and that the solver plays in the same way.
    pub examples: Vec<HandClass>,
}

impl Advisor {
    /// The rules that hold in a solved spot, those that earn most in all first.
    pub fn rules_of_thumb(&self, strategy: &Strategy) -> Vec<RuleOfThumb> {
        let point = DecisionPoint::new(strategy.spot);
        let situation = Situation::from(&point);

        let mut rules: Vec<RuleOfThumb> = Vec::new();
        for class in HandClass::all() {
            let share = strategy.probability_with(class) / strategy.probability;
            let opinion = self.opinion(class, &situation);
            // Where no raise is possible, a call may stand for a rule that raises, whose reason would not fit.
            if let Some(advice) = opinion.advice
                && share > 0.0
                && (point.may_raise() || advice.action() == Action::Fold)
            {
                let rule = find_or_add(&mut rules, self.sentence(&opinion));
                let choice = point.on_menu(advice.choice);
                rule.add(class, &strategy.for_hand(class), choice, share);
            }
        }

        rules.retain(RuleOfThumb::holds);
        for rule in &mut rules {
            rule.thin_out_examples();
        }
        rules.order_by(|a, b| (b.share * b.gain).total_cmp(&(a.share * a.gain)));
        rules
    }
}

impl RuleOfThumb {
    fn add(&mut self, class: HandClass, hand: &HandStrategy, choice: Move, share: f64) {
        let Some(gain) = gain_of(choice, hand) else {
            return;
        };
        self.share += share;
        self.gain += (gain - self.gain) * share / self.share;
        if hand.is_near_best(choice) {
            self.accepted_share += share;
        }
        if hand.main_move() == choice && hand.weight >= MIN_EXAMPLE_WEIGHT {
            self.examples.push(class);
        }
    }

    fn holds(&self) -> bool {
        self.gain > 0.0
            && self.accepted_share >= MIN_ACCEPTED_SHARE * self.share
            && !self.examples.is_empty()
    }

    /// Keeps a few examples, spread evenly over the grid.
    fn thin_out_examples(&mut self) {
        let step = self.examples.len().div_ceil(EXAMPLES).max(1);
        self.examples = self.examples.iter().copied().step_by(step).collect();
    }
}

fn find_or_add(rules: &mut Vec<RuleOfThumb>, sentence: String) -> &mut RuleOfThumb {
    let known = rules.iter().position(|rule| rule.sentence == sentence);
    let index = known.unwrap_or(rules.len());
    if known.is_none() {
        rules.push(RuleOfThumb {
            sentence,
            ..RuleOfThumb::default()
        });
    }
    &mut rules[index]
}

/// What a move earns over the obvious alternative, or `None` if the solver has no value for it.
fn gain_of(choice: Move, hand: &HandStrategy) -> Option<f64> {
    let mut alternatives = [Action::Fold, Action::Call, Action::Raise].into_iter();
    let alternative =
        alternatives.find(|&action| action != choice.action() && hand.value(action).is_some())?;
    Some(hand.value_of_move(choice)? - hand.value(alternative)?)
}
