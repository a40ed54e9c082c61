//! The error for a shoe that has no exact answer.

/// Why a shoe cannot be valued.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum UnplayableError {
    /// Some line of play needs a card after the shoe has run out.
    #[error("the shoe has too few cards, and could run out during the hand: add cards to it")]
    Exhausted,
    /// The result is conditional on a peek that finds no blackjack, which cannot happen.
    #[error(
        "the dealer is sure to have blackjack, so nothing follows the peek: \
         add other cards to the shoe"
    )]
    CertainBlackjack,
}
