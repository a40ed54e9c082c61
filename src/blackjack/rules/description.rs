//! A game's rules in words.

use std::fmt;

use super::options::{Charlie, HoleCard, Shuffle, Soft17, Surrender};
use crate::blackjack::Rules;
use crate::text::counted;

const SEPARATOR: &str = " · ";

/// The shortest description that mentions a rule. Each longer one mentions it too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Headline,
    /// The rules that bear on the value of a hand.
    Hand,
    Full,
    /// The rule goes without saying, except beside a game that differs in it.
    Contrast,
}

/// What is said of one rule.
struct Phrase {
    words: String,
    detail: Detail,
}

impl Phrase {
    fn new(words: impl Into<String>, detail: Detail) -> Self {
        Self {
            words: words.into(),
            detail,
        }
    }

    /// The phrase for a rule that most games lack, so that it is normally named only where it
    /// holds.
    fn optional(holds: bool, words: impl Into<String>, otherwise: &str) -> Self {
        if holds {
            Self::new(words, Detail::Hand)
        } else {
            Self::new(otherwise, Detail::Contrast)
        }
    }
}

impl Rules {
    /// The main rules in few words: `6 decks · S17 · 3:2`.
    pub fn headline(&self) -> String {
        self.describe(Detail::Headline, &[])
    }

    /// The headline, plus every rule that tells this game from those `others` that share it.
    pub fn headline_among(&self, others: &[Self]) -> String {
        let headline = self.headline();
        let alike: Vec<Self> = others
            .iter()
            .copied()
            .filter(|other| other.headline() == headline)
            .collect();
        self.describe(Detail::Headline, &alike)
    }

    /// Every rule, with how the shoe is dealt. Two games that differ in anything read differently.
    pub fn full_description(&self) -> String {
        self.describe(Detail::Full, &[])
    }

    /// This game's side of each rule in which the other game differs.
    pub fn differences_from(&self, other: &Self) -> Vec<String> {
        let mut differences = Vec::new();
        for (ours, theirs) in self.phrases().into_iter().zip(other.phrases()) {
            if ours.words != theirs.words {
                differences.push(ours.words);
            }
        }
        differences
    }

    /// The rules that belong in a description of this `detail`, and any in which one of the
    /// `others` differs.
    fn describe(&self, detail: Detail, others: &[Self]) -> String {
        let differences: Vec<String> = others
            .iter()
            .flat_map(|other| self.differences_from(other))
            .collect();
        let mut words = Vec::new();
        for phrase in self.phrases() {
            if phrase.detail <= detail || differences.contains(&phrase.words) {
                words.push(phrase.words);
            }
        }
        words.join(SEPARATOR)
    }

    /// A phrase for each rule, in the same order for every game.
    fn phrases(&self) -> [Phrase; 14] {
        // Every field is named, so that a new rule cannot be left out.
        let Self {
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
            burn,
        } = *self;
        let hole_card = match hole_card {
            HoleCard::Peek => "peek",
            HoleCard::None => "no hole card",
            HoleCard::OriginalBets => "original bets only",
            HoleCard::BustedBetsPlusOne => "BB+1",
        };
        let may_split = max_hands.get() > 1;
        let splits = if may_split {
            format!("split to {max_hands}")
        } else {
            "no splits".to_owned()
        };
        let das_detail = match (may_split, das) {
            (true, _) => Detail::Hand,
            (false, false) => Detail::Full,
            (false, true) => Detail::Contrast,
        };
        let soft17 = match soft17 {
            Soft17::Hit => "H17",
            Soft17::Stand => "S17",
        };
        let penetration = match shuffle {
            Shuffle::CutCard => format!("{} penetration", penetration.to_percent()),
            Shuffle::Continuous => format!("unused cut card at {}", penetration.to_percent()),
        };
        let shuffle = match shuffle {
            Shuffle::CutCard => Phrase::new("cut card", Detail::Contrast),
            Shuffle::Continuous => Phrase::new("continuous shuffle", Detail::Full),
        };

        [
            Phrase::new(counted(decks.get(), "deck"), Detail::Headline),
            Phrase::new(soft17, Detail::Headline),
            Phrase::new(payout.to_string(), Detail::Headline),
            Phrase::new(hole_card, Detail::Hand),
            Phrase::new(format!("double {double}"), Detail::Hand),
            Phrase::new(if das { "DAS" } else { "no DAS" }, das_detail),
            Phrase::new(splits, Detail::Hand),
            Phrase::optional(resplit_aces, "resplit aces", "no resplitting aces"),
            Phrase::optional(hit_split_aces, "hit split aces", "no hitting split aces"),
            Phrase::optional(
                charlie != Charlie::None,
                format!("{charlie}-card Charlie"),
                "no Charlie",
            ),
            Phrase::optional(
                surrender != Surrender::None,
                format!("{surrender} surrender"),
                "no surrender",
            ),
            shuffle,
            Phrase::new(penetration, Detail::Full),
            Phrase::new(format!("burn {burn}"), Detail::Full),
        ]
    }
}

/// Writes every rule that bears on the value of a hand.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Detail::Hand, &[]))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_rules, rules, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn games_that_differ_in_any_one_rule_read_differently(
            game in any_rules(),
            donor in any_rules(),
        ) {
            let donor = serde_json::to_value(donor).unwrap();
            for (rule, value) in donor.as_object().unwrap() {
                let mut fields = serde_json::to_value(game).unwrap();
                fields[rule] = value.clone();
                let other: Rules = serde_json::from_str(&fields.to_string()).unwrap();
                let both = [game, other];
                let is_same = game == other;
                let same_description = game.full_description() == other.full_description();
                prop_assert_eq!(same_description, is_same, "{}", rule);
                let same_headline = game.headline_among(&both) == other.headline_among(&both);
                prop_assert_eq!(same_headline, is_same, "{}", rule);
                prop_assert_eq!(game.differences_from(&other).is_empty(), is_same, "{}", rule);
            }
        }
    }

    #[test]
    fn a_penetration_keeps_its_decimals_and_gains_none() {
        let usual = Rules::default();
        assert_eq!(
            rules("penetration: 0.7501").differences_from(&usual),
            ["75.01% penetration"]
        );
        assert_eq!(
            rules("penetration: 0.57").differences_from(&usual),
            ["57% penetration"]
        );
    }
}
