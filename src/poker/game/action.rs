//! What a player can do before the flop.

use crate::setting::{Choice, keywords};

keywords! {
    /// A player's choice, from the most timid to the boldest. To play is to call whatever has been bet.
    Action as "a poker action" { Fold = "fold", Call = "play", Raise = "raise" }
}

impl Action {
    /// The most frequent of folding, calling and raising; of equals, the bolder.
    pub fn usual(frequencies: [f64; 3]) -> Self {
        Self::all()
            .zip(frequencies)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Self::Fold, |(action, _)| action)
    }

    /// The action's name at the table, where the paper's "play" is a call.
    pub const fn table_word(self) -> &'static str {
        if matches!(self, Self::Call) {
            "call"
        } else {
            self.word()
        }
    }
}
