//! The styles of opponents who do not play the equilibrium.

use crate::setting::{SettingError, keywords};

keywords! {
    Style as "the opponents" {
        Tight = "tight",
        Station = "station",
        Aggressive = "loose-aggressive",
        /// The opponents in the player's own imported hands.
        Pool = "pool",
    }
}

impl Style {
    /// Reads a style by any of the names that players give it. `None` is the equilibrium.
    pub fn read(text: &str) -> Result<Option<Self>, SettingError> {
        let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        match name.as_str() {
            "" | "balanced" | "equilibrium" | "none" => Ok(None),
            "nit" => Ok(Some(Self::Tight)),
            "calling-station" | "loose-passive" => Ok(Some(Self::Station)),
            "loose" | "aggressive" | "lag" | "loose-and-aggressive" => Ok(Some(Self::Aggressive)),
            _ => text.parse().map(Some),
        }
    }

    /// Whether such players limp, whatever the game's own sizes say.
    pub const fn limps(self) -> bool {
        matches!(self, Self::Station | Self::Pool)
    }

    /// What players of this style are called.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Tight => "tight players",
            Self::Station => "calling stations",
            Self::Aggressive => "loose, aggressive players",
            Self::Pool => "your pool",
        }
    }
}
