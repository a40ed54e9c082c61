//! The words that this screen's help explains.

use crate::tui::glossary::{Entry, MARGIN, MODELS, RAMP, THRESHOLDS};

pub const WORDS: &[Entry] = &[
    (
        "The study",
        "Reis, Esteves and Castro (2020) tried 100 simple rules on one fresh deck, with no doubles, splits or bonus.",
    ),
    THRESHOLDS,
    MODELS,
    ("Net", "Wins less losses, in percent of rounds."),
    MARGIN,
    ("sd", "The standard deviation of one round: how far luck swings it."),
    ("N0, SCORE", "The rounds it takes to be one deviation ahead, and a million divided by that."),
    ("Ruin", "The chance of losing the whole bankroll."),
    RAMP,
    ("Swing, long run", "The deviation of an hour, and the hours until your win has grown to one deviation."),
    ("Slip", "A mistake in strategy, an index, the count or a bet."),
];
