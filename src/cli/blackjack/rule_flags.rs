//! The flags that choose a blackjack game and a shoe.

use std::path::Path;

use clap::Args;
use clap::builder::BoolishValueParser;

use crate::blackjack::rules::{
    Burn, Charlie, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Shuffle, Soft17, Surrender,
};
use crate::blackjack::{CardCounts, Decks, PRESETS, Preset, Rules};
use crate::cards::TypedCards;
use crate::cli::failure::Failure;
use crate::storage::read_rules;
use crate::text::{counted, excerpt, joined, or_list};

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Blackjack rules")]
pub struct RuleFlags {
    /// european (the default), american-s17, american-h17, double-deck, single-deck, macau,
    /// liberal, charlie, or a RON file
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
    /// Whether the dealer checks for blackjack before you play. With obo, they do not, but their blackjack takes only your original bet. With bb+1, it takes your busted bets and one more
    #[arg(long, value_name = "peek|none|obo|bb+1")]
    hole_card: Option<HoleCard>,
    /// What the dealer does on soft 17
    #[arg(long, value_name = "hit|stand")]
    soft17: Option<Soft17>,
    /// The totals that may double
    #[arg(long, value_name = "any|9-11|10-11|11")]
    double: Option<DoubleOn>,
    /// Doubling after a split
    #[arg(
        long,
        value_name = "true|false",
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true
    )]
    das: Option<bool>,
    /// Splitting aces again
    #[arg(
        long,
        value_name = "true|false",
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true
    )]
    resplit_aces: Option<bool>,
    /// Playing split aces like any split hand
    #[arg(
        long,
        value_name = "true|false",
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true
    )]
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
    #[arg(long, value_name = "3:2|6:5|1:1|2:1")]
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

impl RuleFlags {
    /// The rules and the shoe that the flags ask for, starting from the default rules.
    pub fn rules_and_shoe(&self) -> Result<RulesAndShoe, Failure> {
        self.applied_to(Rules::default())
    }

    /// The rules, for a command that deals full shoes. Fails if the flags ask for a partial shoe.
    pub fn full_shoe_rules(&self) -> Result<Rules, Failure> {
        self.full_shoe_rules_or(Rules::default())
    }

    /// Like [`Self::full_shoe_rules`], but starts from `default` unless `--rules` is given.
    pub fn full_shoe_rules_or(&self, default: Rules) -> Result<Rules, Failure> {
        let game = self.applied_to(default)?;
        if !game.has_full_shoe() {
            return Err(Failure::input(
                "this command starts from a full shoe: \
                 use --decks, without --seen or a partial --shoe",
            ));
        }
        Ok(game.rules)
    }

    /// Fails if these flags would be wrong whatever rules they are applied to.
    pub fn check(&self) -> Result<(), Failure> {
        // If the largest shoe lacks the cards of `--seen`, so does every other.
        let largest_game = Rules {
            decks: Decks::clamped(u8::MAX),
            ..Rules::default()
        };
        self.applied_to(largest_game)?;
        Ok(())
    }

    /// The rules and the shoe that the flags ask for, starting from `default` unless `--rules` is
    /// given. Fails if those rules cannot be loaded, or if the shoe lacks the cards of `--seen`.
    pub fn applied_to(&self, default: Rules) -> Result<RulesAndShoe, Failure> {
        let base = match &self.rules {
            Some(name) => load_rules(name)?,
            None => default,
        };
        let decks_in_shoe = self.shoe.and_then(CardCounts::whole_decks);
        let rules = Rules {
            decks: self.decks.or(decks_in_shoe).unwrap_or(base.decks),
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

        let mut shoe = self.shoe.unwrap_or(rules.full_shoe());
        if let Some(seen) = &self.seen {
            shoe = shoe.checked_sub(seen.ranks().collect())?;
        }
        Ok(RulesAndShoe { rules, shoe })
    }
}

/// The rules, and the cards to deal from.
#[derive(Debug, Clone, Copy)]
pub struct RulesAndShoe {
    pub rules: Rules,
    pub shoe: CardCounts,
}

impl RulesAndShoe {
    fn has_full_shoe(&self) -> bool {
        self.shoe == self.rules.full_shoe()
    }

    /// The first lines of a report: the rules, and then the shoe unless it is full.
    pub fn heading(&self) -> Vec<String> {
        let mut lines = vec![self.rules.to_string()];
        if !self.has_full_shoe() {
            let size = counted(self.shoe.len(), "card");
            let counts = joined(<[u16; 10]>::from(self.shoe), ",");
            lines.push(format!("Shoe of {size}, ace to ten: {counts}"));
        }
        lines
    }
}

/// Built-in rules by their name, or else a player's own by their path.
pub fn load_rules(name: &str) -> Result<Rules, Failure> {
    if let Some(preset) = Preset::named(name) {
        return Ok(preset.rules);
    }

    let path = Path::new(name);
    if path.exists() || path.extension().is_some() {
        return Ok(read_rules(path)?);
    }

    let mut choices: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
    choices.push("the path of a .ron file");
    Err(Failure::input(format!(
        "there are no rules named '{}': use {}",
        excerpt(name),
        or_list(&choices)
    )))
}
