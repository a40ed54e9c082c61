//! An advisor's rules as rules of thumb for some spots, with what each one earns there.

use super::{Advisor, Situation};
use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, Move};

/// How many hands are given as examples of a rule.
const EXAMPLES: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct RuleOfThumb {
    pub sentence: String,
    /// The share of the decisions in those spots that the rule makes.
    pub share: f64,
    /// What following it earns each time by the solver's values, in big blinds. A fold is compared with the
    /// cheapest way to play on, and any other move with giving up.
    pub gain: f64,
    /// The first spot in which the rule decides, and some of the hands that it decides there.
    pub example_spot: usize,
    pub examples: Vec<HandClass>,
}

impl Advisor {
    /// The rules that decide in some solved spots, those that earn most in all first.
    pub fn rules_of_thumb(&self, strategies: &[&Strategy]) -> Vec<RuleOfThumb> {
        let total_probability: f64 = strategies.iter().map(|strategy| strategy.probability).sum();
        let mut rules: Vec<RuleOfThumb> = Vec::new();

        for (index, strategy) in strategies.iter().enumerate() {
            let point = DecisionPoint::new(strategy.spot);
            let situation = Situation::from(&point);
            for hand in HandClass::all() {
                let share = strategy.probability_with(hand) / total_probability;
                let opinion = self.opinion(hand, &situation);
                let gain = opinion.advice.and_then(|advice| {
                    gain_of(point.on_menu(advice.choice), &strategy.for_hand(hand))
                });
                if let Some(gain) = gain
                    && share > 0.0
                {
                    let rule = find_or_add(&mut rules, self.sentence(&opinion), index);
                    rule.add(index, hand, share, gain);
                }
            }
        }

        rules.retain(|rule| rule.gain > 0.0);
        for rule in &mut rules {
            rule.thin_out_examples();
        }
        rules.sort_by(|a, b| (b.share * b.gain).total_cmp(&(a.share * a.gain)));
        rules
    }
}

impl RuleOfThumb {
    fn add(&mut self, spot: usize, hand: HandClass, share: f64, gain: f64) {
        self.share += share;
        self.gain += (gain - self.gain) * share / self.share;
        if spot == self.example_spot {
            self.examples.push(hand);
        }
    }

    /// Keeps a few examples, spread evenly over the grid.
    fn thin_out_examples(&mut self) {
        let step = self.examples.len().div_ceil(EXAMPLES).max(1);
        self.examples = self.examples.iter().copied().step_by(step).collect();
    }
}

fn find_or_add(rules: &mut Vec<RuleOfThumb>, sentence: String, spot: usize) -> &mut RuleOfThumb {
    let known = rules.iter().position(|rule| rule.sentence == sentence);
    let index = known.unwrap_or(rules.len());
    if known.is_none() {
        rules.push(RuleOfThumb {
            sentence,
            share: 0.0,
            gain: 0.0,
            example_spot: spot,
            examples: Vec::new(),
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
