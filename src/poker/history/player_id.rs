//! Telling players apart without keeping their names.

use serde::{Deserialize, Serialize};

/// So few bits are kept that countless names share each id. They are still enough to tell apart the
/// opponents that one player meets.
const ID_BITS: u32 = 24;

/// What a site calls a player whose name it hides, before their number: `Player 3`.
const PLACEHOLDERS: [&str; 4] = ["player", "seat", "villain", "p"];
const MAX_PLACEHOLDER_NUMBER: u8 = 10;

/// A short checksum of a player's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(u32);

impl PlayerId {
    /// Returns `None` for a placeholder, which is a different player from one hand to the next.
    pub fn of_name(name: &str) -> Option<Self> {
        let name = name.trim();
        if name.is_empty() || is_placeholder(name) {
            return None;
        }
        Some(Self(short_checksum(name)))
    }

    /// The id of the same name at one site. Another site's player of that name is someone else.
    pub(super) fn at_site(self, site: &str) -> Self {
        Self(self.0 ^ short_checksum(site))
    }
}

fn short_checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes()) >> (u32::BITS - ID_BITS)
}

fn is_placeholder(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    PLACEHOLDERS.iter().any(|word| {
        let number = name.strip_prefix(word).map(|rest| rest.trim().parse());
        matches!(number, Some(Ok(0..=MAX_PLACEHOLDER_NUMBER)))
    })
}
