//! What changing a single rule does to the player's edge.

use rayon::prelude::*;

use super::UnplayableError;
use super::edge::edge;
use crate::blackjack::rules::{Charlie, DoubleOn, HoleCard, MaxHands, Payout, Soft17, Surrender};
use crate::blackjack::{Decks, Rules};
use crate::setting::Choice;
use crate::sorting::SharedSort;
use crate::text::{capitalised, counted};

/// The numbers of decks that are compared.
const DECK_COUNTS: [u8; 5] = [1, 2, 4, 6, 8];

/// One rule changed, and what that does to the edge off the top of the shoe.
#[derive(Debug, Clone, PartialEq)]
pub struct RuleChange {
    pub description: String,
    /// The new edge less the old one, in bets.
    pub gain: f64,
    /// Whether it brings in a rule that few casinos have.
    pub is_rare: bool,
}

/// Every change of a single rule, best for the player first.
pub fn rule_changes(rules: &Rules) -> Result<Vec<RuleChange>, UnplayableError> {
    let base_edge = edge(rules, rules.full_shoe())?;
    let evaluate = |(description, variant): (String, Rules)| {
        let gain = edge(&variant, variant.full_shoe())? - base_edge;
        let is_rare = count_rare_rules(&variant) > count_rare_rules(rules);
        Ok(RuleChange {
            description,
            gain,
            is_rare,
        })
    };

    let mut changes = rule_variants(*rules)
        .into_par_iter()
        .filter(|(_, variant)| variant != rules)
        .map(evaluate)
        .collect::<Result<Vec<_>, _>>()?;
    changes.order_by(|a, b| b.gain.total_cmp(&a.gain));
    Ok(changes)
}

fn count_rare_rules(rules: &Rules) -> usize {
    let rare_rules = [
        rules.charlie != Charlie::None,
        matches!(rules.payout, Payout::Even | Payout::TwoToOne),
        rules.hole_card == HoleCard::BustedBetsPlusOne,
        rules.double == DoubleOn::Eleven,
        rules.max_hands.get() == 1,
    ];
    rare_rules.into_iter().filter(|&applies| applies).count()
}

/// `rules` with one rule set to each of its choices in turn, and a description of that choice. Some
/// of the variants are equal to `rules`.
fn rule_variants(rules: Rules) -> Vec<(String, Rules)> {
    let mut variants = Vec::new();
    let mut add = |description: &str, variant| variants.push((description.to_owned(), variant));

    for count in DECK_COUNTS {
        let decks = Decks::clamped(count);
        add(&counted(count, "deck"), Rules { decks, ..rules });
    }
    for hole_card in HoleCard::all() {
        let description = match hole_card {
            HoleCard::Peek => "Dealer peeks",
            HoleCard::None => "No hole card",
            HoleCard::OriginalBets => "Original bets only",
            HoleCard::BustedBetsPlusOne => "Busted bets plus one",
        };
        add(description, Rules { hole_card, ..rules });
    }
    for soft17 in Soft17::all() {
        let description = format!("Dealer {soft17}s on soft 17");
        add(&description, Rules { soft17, ..rules });
    }
    for double in DoubleOn::all() {
        let description = match double {
            DoubleOn::Any => "Double on any two cards",
            _ => &format!("Double on {double} only"),
        };
        add(description, Rules { double, ..rules });
    }
    for (description, das) in [
        ("Double after split", true),
        ("No double after split", false),
    ] {
        add(description, Rules { das, ..rules });
    }
    for max_hands in MaxHands::all() {
        let description = match max_hands.get() {
            1 => "No splitting",
            _ => &format!("Split to {max_hands} hands"),
        };
        add(description, Rules { max_hands, ..rules });
    }
    for (description, resplit_aces) in [("Resplit aces", true), ("No resplitting aces", false)] {
        add(
            description,
            Rules {
                resplit_aces,
                ..rules
            },
        );
    }
    for (description, hit_split_aces) in
        [("Hit split aces", true), ("One card to split aces", false)]
    {
        add(
            description,
            Rules {
                hit_split_aces,
                ..rules
            },
        );
    }
    for charlie in Charlie::all() {
        let description = match charlie {
            Charlie::None => "No Charlie",
            _ => &format!("{charlie}-card Charlie"),
        };
        add(description, Rules { charlie, ..rules });
    }
    for surrender in Surrender::all() {
        let description = match surrender {
            Surrender::None => "No surrender",
            _ => &format!("{} surrender", capitalised(surrender.word())),
        };
        add(description, Rules { surrender, ..rules });
    }
    for payout in Payout::all() {
        let description = format!("Blackjack pays {payout}");
        add(&description, Rules { payout, ..rules });
    }
    variants
}
