//! The flags that choose a blackjack game and a shoe.

use std::path::Path;

use clap::Args;
use clap::builder::BoolishValueParser;

use crate::blackjack::rules::options::{
    Burn, Charlie, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Shuffle, Soft17, Surrender,
};
use crate::blackjack::{CardCounts, Decks, PRESETS, Preset, Rules};
use crate::cards::TypedCards;
use crate::cli::failure::Failure;
use crate::storage::read_rules;
use crate::text::{counted, either, excerpt};

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Blackjack rules")]
pub struct RuleFlags {
    /// european (the default), american-s17, american-h17, double-deck, single-deck, macau, liberal, charlie, or a RON file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// 1 to 8
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    decks: Option<Decks>,
    /// Ten counts, ace to ten, before the hand and up-card leave the shoe
    #[arg(long, value_name = "COUNTS", allow_hyphen_values = true)]
    shoe: Option<CardCounts>,
    /// Cards already dealt from the shoe
    #[arg(long, value_name = "CARDS")]
    seen: Option<TypedCards>,
    /// Whether the dealer checks for blackjack before you play; with obo, one takes original bets only
    #[arg(long, value_name = "peek|none|obo")]
    hole_card: Option<HoleCard>,
    /// What the dealer does on soft 17
    #[arg(long, value_name = "hit|stand")]
    soft17: Option<Soft17>,
    /// The totals that may double
    #[arg(long, value_name = "any|9-11|10-11")]
    double: Option<DoubleOn>,
    /// Doubling after a split
    #[arg(long, value_name = "true|false", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    das: Option<bool>,
    /// Splitting aces again
    #[arg(long, value_name = "true|false", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    resplit_aces: Option<bool>,
    /// Playing split aces like any split hand
    #[arg(long, value_name = "true|false", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    hit_split_aces: Option<bool>,
    /// How many cards win without a bust
    #[arg(long, value_name = "none|5|6|7")]
    charlie: Option<Charlie>,
    /// How many hands splitting may lead to, 1 to 4
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_hands: Option<MaxHands>,
    /// Giving up a hand for half the bet
    #[arg(long, value_name = "none|late|early|early-ten")]
    surrender: Option<Surrender>,
    /// What a blackjack pays
    #[arg(long, value_name = "3:2|6:5|1:1")]
    payout: Option<Payout>,
    /// Shuffling at a cut card, or after every round
    #[arg(long, value_name = "cut-card|continuous")]
    shuffle: Option<Shuffle>,
    /// The share of the shoe dealt before a shuffle, burnt cards included
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    penetration: Option<Penetration>,
    /// Cards burnt after a shuffle, 0 to 50
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    burn: Option<Burn>,
}

/// The rules, and the cards to deal from.
#[derive(Debug, Clone, Copy)]
pub struct RulesAndShoe {
    pub rules: Rules,
    pub shoe: CardCounts,
}

impl RulesAndShoe {
    pub fn heading(&self) -> Vec<String> {
        let is_full = self.shoe == self.rules.full_shoe();
        let counts = crate::text::joined(<[u16; 10]>::from(self.shoe), ",");
        let shoe = (!is_full).then(|| {
            format!(
                "Shoe of {}, ace to ten: {counts}",
                counted(self.shoe.len(), "card")
            )
        });
        [self.rules.to_string()].into_iter().chain(shoe).collect()
    }
}

impl RuleFlags {
    pub fn game(&self) -> Result<RulesAndShoe, Failure> {
        self.applied_to(Rules::default())
    }

    /// The rules, for a command that deals full shoes.
    pub fn whole_shoes(&self) -> Result<Rules, Failure> {
        self.whole_shoes_like(Rules::default())
    }

    pub fn whole_shoes_like(&self, usual: Rules) -> Result<Rules, Failure> {
        let RulesAndShoe { rules, shoe } = self.applied_to(usual)?;
        let refusal = || {
            Failure::input(
                "this command starts from a full shoe: use --decks, without --seen or a partial --shoe",
            )
        };
        (shoe == rules.full_shoe())
            .then_some(rules)
            .ok_or_else(refusal)
    }

    /// Finds what would be wrong with these flags whatever rules they are applied to.
    pub fn check(&self) -> Result<(), Failure> {
        self.applied_to(Rules {
            decks: Decks::clamped(u8::MAX),
            ..Rules::default()
        })
        .map(drop)
    }

    /// The rules and the shoe that the flags ask for. `usual` stands in for `--rules` when that is not given.
    pub fn applied_to(&self, usual: Rules) -> Result<RulesAndShoe, Failure> {
        let base = self.rules.as_deref().map_or(Ok(usual), named_rules)?;
        let rules = Rules {
            decks: self
                .decks
                .or_else(|| self.shoe.and_then(CardCounts::whole_decks))
                .unwrap_or(base.decks),
            hole_card: self.hole_card.unwrap_or(base.hole_card),
            soft17: self.soft17.unwrap_or(base.soft17),
            double: self.double.unwrap_or(base.double),
            das: self.das.unwrap_or(base.das),
            max_hands: self.max_hands.unwrap_or(base.max_hands),
            resplit_aces: self.resplit_aces.unwrap_or(base.resplit_aces),
            hit_split_aces: self.hit_split_aces.unwrap_or(base.hit_split_aces),
            charlie: self.charlie.unwrap_or(base.charlie),
            surrender: self.surrender.unwrap_or(base.surrender),
            payout: self.payout.unwrap_or(base.payout),
            shuffle: self.shuffle.unwrap_or(base.shuffle),
            penetration: self.penetration.unwrap_or(base.penetration),
            burn: self.burn.unwrap_or(base.burn),
        };
        let seen = self.seen.iter().flat_map(TypedCards::ranks).collect();
        Ok(RulesAndShoe {
            rules,
            shoe: self.shoe.unwrap_or(rules.full_shoe()).checked_sub(seen)?,
        })
    }
}

pub fn named_rules(name: &str) -> Result<Rules, Failure> {
    let path = Path::new(name);
    match Preset::named(name) {
        Some(preset) => Ok(preset.rules),
        None if path.exists() || path.extension().is_some() => Ok(read_rules(path)?),
        None => {
            let known: Vec<&str> = PRESETS
                .iter()
                .map(|preset| preset.name)
                .chain(["the path of a .ron file"])
                .collect();
            Err(Failure::input(format!(
                "there are no rules named '{}': use {}",
                excerpt(name),
                either(&known)
            )))
        }
    }
}
