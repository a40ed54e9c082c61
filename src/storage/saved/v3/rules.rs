//! The rules in a journal line, as their differences from base rules: `decks=2 hole_card=peek`.
//!
//! Each line stands alone, so that damage to one cannot change the meaning of another.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::blackjack::Rules;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::parse;
use crate::text::excerpt;

/// The base rules. They are spelt out, since a preset could change and the format may not.
const BASE_TEXT: &str = "decks=6 hole_card=none soft17=stand double=9-11 das=true max_hands=4 \
                         resplit_aces=false hit_split_aces=false charlie=none surrender=none \
                         payout=3:2 shuffle=cut-card penetration=0.75 burn=5";

static BASE: LazyLock<Rules> =
    LazyLock::new(|| apply_differences(Rules::default(), BASE_TEXT).unwrap_or_default());

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SavedRules(pub Rules);

/// Defines `differences` and `set_rule` over the listed fields of [`Rules`].
macro_rules! rule_fields {
    ($($field:ident),+) => {
        /// The rules that differ from the base, each as `name=value`.
        fn differences(rules: Rules) -> Vec<String> {
            // The pattern names every field, so a new rule cannot be left out by mistake.
            let Rules { $($field),+ } = rules;
            let mut differences = Vec::new();
            $(
                if $field != BASE.$field {
                    differences.push(format!("{}={}", stringify!($field), $field));
                }
            )+
            differences
        }

        /// Applies one `name=value`.
        fn set_rule(rules: &mut Rules, difference: &str) -> Result<(), Damage> {
            match difference.split_once('=') {
                $(Some((name @ stringify!($field), value)) => rules.$field = parse(name, value)?,)+
                _ => return Err(Damage(format!("'{}' is not a rule", excerpt(difference)))),
            }
            Ok(())
        }
    };
}

rule_fields!(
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

fn apply_differences(mut rules: Rules, differences: &str) -> Result<Rules, Damage> {
    for difference in differences.split_whitespace() {
        set_rule(&mut rules, difference)?;
    }
    Ok(rules)
}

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
        apply_differences(*BASE, &text)
            .map(Self)
            .map_err(|Damage(message)| message)
    }
}
