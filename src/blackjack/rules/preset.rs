//! The built-in games.

use std::sync::LazyLock;

use crate::blackjack::Rules;

/// A built-in set of rules, read from a file in `assets/rules`.
#[derive(Debug, PartialEq)]
pub struct Preset {
    /// The name of its file, which is also its name on the command line.
    pub name: &'static str,
    /// The name that is shown to the player.
    pub title: &'static str,
    /// The text of its file.
    pub source: &'static str,
    pub rules: Rules,
}

macro_rules! preset {
    ($name:literal, $title:literal) => {{
        let source = include_str!(concat!("../../../assets/rules/", $name, ".ron"));
        Preset {
            name: $name,
            title: $title,
            source,
            rules: ron::from_str(source).expect("built-in rules are tested"),
        }
    }};
}

/// The built-in sets of rules. The first is the default.
pub static PRESETS: LazyLock<[Preset; 8]> = LazyLock::new(|| {
    [
        preset!("european", "European"),
        preset!("american-s17", "American"),
        preset!("american-h17", "American"),
        preset!("double-deck", "Double deck"),
        preset!("single-deck", "Single deck"),
        preset!("macau", "Macau"),
        preset!("liberal", "Liberal"),
        preset!("charlie", "Charlie"),
    ]
});

impl Preset {
    /// The preset of this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        PRESETS
            .iter()
            .find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// The preset that has exactly these rules.
    pub fn matching(rules: &Rules) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.rules == *rules)
    }
}

impl Default for Rules {
    fn default() -> Self {
        PRESETS[0].rules
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_is_a_different_game() {
        for preset in PRESETS.iter() {
            assert_eq!(Preset::matching(&preset.rules), Preset::named(preset.name));
        }
        assert_eq!(
            Rules::default().to_string(),
            "6 decks · S17 · 3:2 · no hole card · double 9-11 · DAS · split to 4"
        );
    }
}
