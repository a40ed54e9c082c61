//! Why a `.fis` file cannot be used as an advisor.

use crate::fuzzy::fis;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum AdvisorError {
    #[error(transparent)]
    File(#[from] fis::Diagnostic),
    #[error("the quiz cannot give an input named '{name}': name it {known}")]
    UnknownInput { name: String, known: String },
    #[error(
        "the first output has fewer than two sets: give it one for each action, from fold up to \
         raise"
    )]
    TooFewActions,
    #[error(
        "line {line}: the thresholds must be {wanted} rising numbers, one between each two output \
         sets"
    )]
    Thresholds { line: usize, wanted: usize },
}
