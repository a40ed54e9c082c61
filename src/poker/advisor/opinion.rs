//! An advisor, and its opinion of a hand.

use super::Situation;
use super::error::AdvisorError;
use super::feature::Feature;
use super::scale::{Advice, Scale};
use crate::fuzzy::{Crisp, Inference, System, fis};
use crate::poker::{Action, HandClass, Spot};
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
    warnings: Vec<String>,
}

/// An advisor's answer, and how it came about.
#[derive(Debug, Clone)]
pub struct Opinion<'a> {
    pub inference: Inference<'a>,
    pub score: Crisp,
    /// The advice, or `None` where there is no score.
    pub advice: Option<Advice<'a>>,
}

impl Advisor {
    /// Reads the text of a `.fis` file. Its first output is the score.
    pub fn read(name: &str, text: &str) -> Result<Self, AdvisorError> {
        let fis::ParsedSystem { system, warnings } = fis::read(text)?;
        let mut warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
        let features = Feature::for_inputs(system.inputs(), &mut warnings)?;
        let scale = Scale::new(&system.outputs()[0], text)?;
        Ok(Self {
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

        let mut advice = score.value().map(|score| self.scale.advise(score));
        if self.sees_the_action() {
            advice = advice.map(|advice| advice.substituted(situation.substitutes));
        }
        Opinion {
            inference,
            score,
            advice,
        }
    }

    /// The advice for every class of hand.
    pub fn grid(&self, situation: &Situation) -> Grid {
        let cells = HandClass::all().map(|hand| {
            let advice = self.opinion(hand, situation).advice;
            (hand, advice.map(|advice| advice.action))
        });
        Grid(cells.collect())
    }
}

/// Each class of hand, in the order of the 13×13 grid, with its advised action if it has one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid(pub Vec<(HandClass, Option<Action>)>);

impl Grid {
    /// The share of all deals that get this advice.
    pub fn share(&self, action: Option<Action>) -> f64 {
        let mut share = 0.0;
        for &(hand, advised) in &self.0 {
            if advised == action {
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
