//! The rules in a journal line, as their differences from a fixed game: `decks=2 hole_card=peek`.
//!
//! Each line stands alone, so that damage to one cannot change the meaning of another.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::blackjack::Rules;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::parse;
use crate::text::excerpt;

/// The fixed game. It is spelt out, since a preset could change and the format may not.
const BASE_TEXT: &str = "decks=6 hole_card=none soft17=stand double=9-11 das=true max_hands=4 resplit_aces=false \
                         hit_split_aces=false charlie=none surrender=none payout=3:2 shuffle=cut-card \
                         penetration=0.75 burn=5";

static BASE: LazyLock<Rules> =
    LazyLock::new(|| changed(Rules::default(), BASE_TEXT).unwrap_or_default());

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SavedRules(pub Rules);

macro_rules! each_rule {
    ($($rule:ident),+) => {
        /// The rules that differ from the fixed game.
        /// The pattern names every field, so a new rule cannot be left out of the format by mistake.
        fn differences(Rules { $($rule),+ }: Rules) -> Vec<String> {
            [$(($rule != BASE.$rule).then(|| format!("{}={}", stringify!($rule), $rule))),+].into_iter().flatten().collect()
        }

        fn changed(mut rules: Rules, differences: &str) -> Result<Rules, Damage> {
            for difference in differences.split_whitespace() {
                match difference.split_once('=') {
                    $(Some((stringify!($rule), value)) => rules.$rule = parse(stringify!($rule), value)?,)+
                    _ => return Err(Damage(format!("'{}' is not a rule", excerpt(difference)))),
                }
            }
            Ok(rules)
        }
    };
}

each_rule!(
    decks,
    hole_card,
    soft17,
    double,
    das,
    max_hands,
    resplit_aces,
    hit_split_aces,
    charlie,
    surrender,
    payout,
    shuffle,
    penetration,
    burn
);

impl Default for SavedRules {
    fn default() -> Self {
        Self(*BASE)
    }
}

impl From<SavedRules> for String {
    fn from(SavedRules(rules): SavedRules) -> Self {
        differences(rules).join(" ")
    }
}

impl TryFrom<String> for SavedRules {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        changed(*BASE, &text)
            .map(Self)
            .map_err(|Damage(problem)| problem)
    }
}
