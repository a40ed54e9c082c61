//! The words that this screen's help explains.

use crate::tui::glossary::{BIG_BLINDS, Entry, RAISES, SEATS};

pub const WORDS: &[Entry] = &[
    SEATS,
    RAISES,
    BIG_BLINDS,
    (
        "Value (EV)",
        "The hand's average result. An answer is right if the solver mixes it in, or it is close: within 1% of the pot of the best.",
    ),
    (
        "Equity",
        "Your share of the pot if all the cards were dealt now. The price is the share that a call needs to break even, after the rake: the house's cut of the pot.",
    ),
    (
        "Solver",
        "It finds ranges that no one can gain much against. The gap is the most that anyone still could, in bb a hand.",
    ),
    ("The grid", "▲ raises, • calls and · folds. Suited hands are above the diagonal."),
    (
        "Fuzzy",
        "Rules, each true to a degree, blend into a score that picks the action. Only `full` knows of earlier raises.",
    ),
    ("Centroid", "The point where the rules' blended shape would balance."),
];
