//! The styles of opponents who do not play the equilibrium.

use crate::setting::{SettingError, keywords};

keywords! {
    Style as "the opponents" {
        Tight = "tight",
        Station = "station",
        Aggressive = "loose-aggressive",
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

    /// What the style multiplies the equilibrium's odds by: first the odds of playing on rather
    /// than folding, and then the odds of raising rather than not.
    ///
    /// The factors were chosen by judgement. `docs/poker.md` lists the VPIP, raise and 3-bet rates
    /// that they lead to.
    pub const fn odds_multipliers(self) -> [f32; 2] {
        match self {
            Self::Tight => [0.6, 0.55],
            Self::Station => [4.0, 0.45],
            Self::Aggressive => [1.8, 2.2],
        }
    }

    /// What players of this style are called.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Tight => "tight players",
            Self::Station => "calling stations",
            Self::Aggressive => "loose, aggressive players",
        }
    }
}
