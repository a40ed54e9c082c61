//! An advisor, and its opinion of a hand.

use super::Situation;
use super::error::AdvisorError;
use super::feature::Feature;
use super::reasons::reasons;
use super::scale::{Advice, Scale};
use crate::fuzzy::{Crisp, Inference, System, fis};
use crate::poker::{Action, HandClass, Move, Spot};
use crate::setting::keywords;
use crate::text::printable;

keywords! {
    /// A fuzzy system that comes with the program.
    BuiltIn as "a built-in system" {
        Full = "full",
        Refined = "refined",
        Final = "final",
        TwoCard = "two-card",
        Unequal = "unequal",
    }
}

impl BuiltIn {
    /// The text of its `.fis` file.
    pub const fn source(self) -> &'static str {
        match self {
            Self::Full => include_str!("../../../assets/fuzzy/full.fis"),
            Self::Refined => include_str!("../../../assets/fuzzy/refined.fis"),
            Self::Final => include_str!("../../../assets/fuzzy/final.fis"),
            Self::TwoCard => include_str!("../../../assets/fuzzy/two-card.fis"),
            Self::Unequal => include_str!("../../../assets/fuzzy/unequal.fis"),
        }
    }

    pub fn advisor(self) -> Advisor {
        let advisor =
            Advisor::read(self.word(), self.source()).expect("built-in systems are tested");
        Advisor {
            is_from_paper: !matches!(self, Self::Full | Self::Refined),
            ..advisor
        }
    }
}

/// A fuzzy system whose inputs are features of a hand, and whose first output picks an action.
#[derive(Debug, Clone, PartialEq)]
pub struct Advisor {
    system: System,
    name: String,
    is_from_paper: bool,
    /// What each of the system's inputs is given.
    features: Vec<Feature>,
    scale: Scale,
    /// The words for when each rule applies.
    reasons: Vec<String>,
    warnings: Vec<String>,
}

/// An advisor's answer, and how it came about.
#[derive(Debug, Clone)]
pub struct Opinion<'a> {
    pub inference: Inference<'a>,
    pub score: Crisp,
    /// The advice, or `None` where there is no score.
    pub advice: Option<Advice<'a>>,
    /// The index of the strongest rule for the advice, or else of the strongest of all.
    pub deciding_rule: Option<usize>,
    /// What the advised move is called in this spot.
    move_name: &'a str,
}

/// One input as a gauge shows it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gauge<'a> {
    pub label: &'static str,
    /// Where its value lies in its range, from 0 to 1.
    pub level: f64,
    /// The name of the set that the value belongs to most.
    pub reading: &'a str,
}

impl Advisor {
    /// Reads the text of a `.fis` file. Its first output is the score.
    pub fn read(name: &str, text: &str) -> Result<Self, AdvisorError> {
        let fis::ParsedSystem { system, warnings } = fis::read(text)?;
        let mut warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
        let features = Feature::for_inputs(system.inputs(), &mut warnings)?;
        let scale = Scale::new(&system.outputs()[0], text)?;
        Ok(Self {
            reasons: reasons(&system, text),
            system,
            name: printable(name),
            is_from_paper: false,
            features,
            scale,
            warnings,
        })
    }

    pub const fn system(&self) -> &System {
        &self.system
    }

    pub const fn scale(&self) -> &Scale {
        &self.scale
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether this is one of the paper's systems, which are weak and must not pass for best play.
    pub const fn is_from_paper(&self) -> bool {
        self.is_from_paper
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is told what has happened before the player's turn.
    pub fn sees_the_action(&self) -> bool {
        self.features.contains(&Feature::Pressure)
    }

    /// Whether it can advise in a spot. A system that does not see the action can only open a pot.
    pub fn can_advise_in(&self, spot: Spot) -> bool {
        spot.is_first_in() || self.sees_the_action()
    }

    pub fn opinion(&self, hand: HandClass, situation: &Situation) -> Opinion<'_> {
        let inference = self
            .system
            .infer_with(|input| self.features[input].value(hand, situation));
        let score = inference.crisp(0);

        let set = score.value().map(|score| self.scale.set_for(score));
        let deciding_rule = set
            .and_then(|set| inference.strongest_rule_for(0, set))
            .or(inference.fired.first().map(|firing| firing.rule));

        let mut advice = score.value().map(|score| self.scale.advise(score));
        let mut move_name = advice.map_or("", |advice| advice.label);
        if self.sees_the_action()
            && let Some(advised) = advice
        {
            move_name = situation.substitutes.name(advised.choice);
            advice = Some(advised.substituted(situation.substitutes));
        }
        Opinion {
            inference,
            score,
            advice,
            deciding_rule,
            move_name,
        }
    }

    /// The advice with the reason of the rule that decided: `A weak hand in early position: fold.`
    pub fn sentence(&self, opinion: &Opinion<'_>) -> String {
        let (Some(advice), Some(rule)) = (opinion.advice, opinion.deciding_rule) else {
            return format!("There is no advice, as {}.", opinion.score);
        };
        let verb = if advice.choice == Move::Shove {
            "go "
        } else {
            ""
        };
        format!("{}: {verb}{}.", self.reasons[rule], opinion.move_name)
    }

    /// A gauge for each input that the deciding rule asks about, unless it is only yes or no.
    pub fn gauges(&self, opinion: &Opinion<'_>) -> Vec<Gauge<'_>> {
        let Some(rule) = opinion.deciding_rule else {
            return Vec::new();
        };
        let inputs = self.system.inputs_of_rule(rule);
        inputs
            .filter_map(|input| self.gauge(input, rule, &opinion.inference))
            .collect()
    }

    fn gauge(&self, index: usize, rule: usize, inference: &Inference<'_>) -> Option<Gauge<'_>> {
        let input = &self.system.inputs()[index];
        let low = *input.range.start();
        let high = *input.range.end();

        // On the border between two sets, the reading must be the one that the sentence gives.
        let degrees = inference.degrees[index].iter().enumerate();
        let (truest_set, _) = degrees.rev().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let named_set = self.system.set_asked_for(rule, index);
        let set = named_set.filter(|&set| inference.degrees[index][set] > 0.0);
        Some(Gauge {
            label: self.features[index].gauge_label()?,
            level: ((inference.inputs[index] - low) / (high - low)).clamp(0.0, 1.0),
            reading: &input.sets[set.unwrap_or(truest_set)].name,
        })
    }

    /// The advice for every class of hand.
    pub fn grid(&self, situation: &Situation) -> Grid {
        let cells = HandClass::all().map(|hand| {
            let advice = self.opinion(hand, situation).advice;
            (hand, advice.map(|advice| advice.choice))
        });
        Grid(cells.collect())
    }
}

/// Each class of hand, in the order of the 13×13 grid, with its advised move if it has one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid(pub Vec<(HandClass, Option<Move>)>);

impl Grid {
    /// The share of all deals that get this advice.
    pub fn share(&self, action: Option<Action>) -> f64 {
        let mut share = 0.0;
        for &(hand, advised) in &self.0 {
            if advised.map(Move::action) == action {
                share += hand.probability();
            }
        }
        share
    }

    /// The share of all deals that call or raise, which is the VPIP in this situation.
    pub fn share_played(&self) -> f64 {
        self.share(Some(Action::Call)) + self.share(Some(Action::Raise))
    }
}
