//! An advisor, and its opinion of a hand.

use super::Situation;
use super::fault::BadAdvisor;
use super::feature::Feature;
use super::scale::{Advice, Scale};
use crate::fuzzy::{Crisp, Inference, System, fis};
use crate::poker::{Action, HandClass, Spot};
use crate::setting::keywords;

keywords!(BuiltIn as "a built-in system" {
    Full = "full",
    Refined = "refined",
    Final = "final",
    TwoCard = "two-card",
    Unequal = "unequal",
});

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
    /// The advice, or none where there is no score.
    pub advice: Option<Advice<'a>>,
}

impl Advisor {
    /// Reads the text of a `.fis` file. Its first output is the score.
    pub fn read(name: &str, text: &str) -> Result<Self, BadAdvisor> {
        let fis::ParsedSystem { system, warnings } = fis::read(text)?;
        let mut warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
        let features = Feature::for_inputs(system.inputs(), &mut warnings)?;
        let scale = Scale::new(&system.outputs()[0], text)?;
        Ok(Self {
            system,
            name: crate::text::printable(name),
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

    pub fn has_view_of(&self, spot: Spot) -> bool {
        spot.is_first_in() || self.sees_the_action()
    }

    pub fn opinion(&self, hand: HandClass, situation: &Situation) -> Opinion<'_> {
        let inference = self
            .system
            .infer_with(|input| self.features[input].value(hand, situation));
        let score = inference.crisp(0);
        let advice = score.value().map(|score| self.scale.advise(score));
        let fitted = |advice| {
            if self.sees_the_action() {
                self.scale.fitted(advice, situation.fitted)
            } else {
                advice
            }
        };
        Opinion {
            inference,
            score,
            advice: advice.map(fitted),
        }
    }

    /// The advice for every class of hand, in the order of the grid.
    pub fn grid(&self, situation: &Situation) -> Grid {
        Grid(
            HandClass::all()
                .map(|hand| {
                    (
                        hand,
                        self.opinion(hand, situation)
                            .advice
                            .map(|advice| advice.action),
                    )
                })
                .collect(),
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid(pub Vec<(HandClass, Option<Action>)>);

impl Grid {
    /// The share of all deals that get this advice.
    pub fn share(&self, action: Option<Action>) -> f64 {
        self.0
            .iter()
            .filter(|(_, advised)| *advised == action)
            .fold(0.0, |share, (hand, _)| share + hand.share())
    }

    pub fn share_played(&self) -> f64 {
        self.share(Some(Action::Call)) + self.share(Some(Action::Raise))
    }
}
