//! Classifying a player by their statistics with a fuzzy system, as Queiroz (2018) proposes.

use super::{Stat, Tally};
use crate::fuzzy::{System, fis};
use crate::setting::Choice;
use crate::text::{excerpt, or_list};

/// The name of the one input that is no statistic of a tracker.
const AGGRESSION: &str = "aggression";

/// Why a `.fis` file cannot be used as a classifier.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ClassifierError {
    #[error(transparent)]
    File(#[from] fis::Diagnostic),
    #[error("players have no statistic named '{name}': name it {known}")]
    UnknownInput { name: String, known: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Input {
    Stat(Stat),
    /// PFR as a share of VPIP.
    Aggression,
}

impl Input {
    fn read(name: &str) -> Result<Self, ClassifierError> {
        if name.trim().eq_ignore_ascii_case(AGGRESSION) {
            return Ok(Self::Aggression);
        }
        name.parse().map(Self::Stat).map_err(|_| {
            let known: Vec<&str> = Stat::all().map(Stat::word).chain([AGGRESSION]).collect();
            ClassifierError::UnknownInput {
                name: excerpt(name),
                known: or_list(&known),
            }
        })
    }

    /// The input's value in percent. It is 0 for something that the player has had no chance to do.
    fn value(self, tallies: &[Tally; Stat::COUNT]) -> f64 {
        let tally = match self {
            Self::Stat(stat) => tallies[stat as usize],
            Self::Aggression => Tally {
                times: tallies[Stat::Pfr as usize].times,
                chances: tallies[Stat::Vpip as usize].times,
            },
        };
        100.0 * tally.rate().unwrap_or(0.0)
    }
}

/// A fuzzy system whose inputs are a player's statistics, and whose first output has a set for each style.
#[derive(Debug, Clone, PartialEq)]
pub struct Classifier {
    system: System,
    inputs: Vec<Input>,
}

impl Classifier {
    /// The text of the built-in classifier's `.fis` file.
    pub const SOURCE: &str = include_str!("../../../assets/fuzzy/styles.fis");

    pub fn built_in() -> Self {
        Self::read(Self::SOURCE).expect("the built-in classifier is tested")
    }

    pub fn read(text: &str) -> Result<Self, ClassifierError> {
        let system = fis::read(text)?.system;
        let inputs = system.inputs().iter().map(|input| Input::read(&input.name));
        Ok(Self {
            inputs: inputs.collect::<Result<_, _>>()?,
            system,
        })
    }

    /// The style that the strongest rule names, or `None` if no rule fires.
    pub fn classify(&self, tallies: &[Tally; Stat::COUNT]) -> Option<&str> {
        let inference = self
            .system
            .infer_with(|index| self.inputs[index].value(tallies));
        let (conclusion, _) = inference
            .conclusions(0)
            .find(|(conclusion, _)| !conclusion.negated)?;
        Some(self.system.outputs()[0].set_names()[conclusion.set])
    }
}
