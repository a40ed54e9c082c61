//! Shoes that have no exact answer.

/// Why a shoe cannot be valued.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("the shoe is too thin: a line of play could use its last card, so add cards to it")]
    Exhausted,
    #[error(
        "the dealer is sure to have blackjack, so nothing follows the peek: add other cards to the shoe"
    )]
    CertainBlackjack,
}
