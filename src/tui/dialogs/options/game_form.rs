//! A poker game as the fields of a form: what each holds, and how they are read back into a game.

use std::fmt::Display;
use std::str::FromStr;

use crate::poker::{
    Antes, Bounties, GameFormat, HouseRules, Limps, Rake, RakeCap, Seat, Seating, Stack, Stacks,
    Style,
};
use crate::setting::{SettingError, keywords};
use crate::text::{joined, short_decimal};

keywords!(
    /// A field of the form, with its label. The fields are shown in this order.
    GameField as "the field" {
        Stacks = "Stacks",
        Ante = "Ante",
        BigBlindAnte = "Big-blind ante",
        Straddle = "Straddle",
        Open = "Open to",
        SmallBlindOpen = "Small blind opens",
        Limps = "Who may limp",
        PushFold = "Push or fold only",
        Rake = "Rake, in percent",
        RakeCap = "Most rake",
        Payouts = "Prizes",
        OtherTables = "Other tables",
        Bounties = "Bounties",
        BountyPool = "Bounty pool",
    }
);

keywords!(YesOrNo as "the answer" { Yes = "yes", No = "no" });
keywords!(Limpers as "the limpers" { Anyone = "anyone", SmallBlind = "small blind", Nobody = "nobody" });

const LIMPERS: [(Limpers, Limps); 3] = [
    (Limpers::Anyone, Limps::Anyone),
    (Limpers::SmallBlind, Limps::SmallBlind),
    (Limpers::Nobody, Limps::Nobody),
];

impl GameField {
    /// What to type in the field.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Stacks => {
                "In big blinds, with the blinds last: 40,25,12 or 6x100. Put a semicolon between sets \
                 of stacks to vary them."
            }
            Self::Ante => "What each player antes, in big blinds, such as 0.125.",
            Self::BigBlindAnte => "What the big blind antes for the whole table. It is usually 1.",
            Self::Straddle => "A third blind, usually 2. The first seat posts it, and acts last.",
            Self::Open => "The first raise, in big blinds. Leave it empty to follow the stacks.",
            Self::SmallBlindOpen => {
                "The small blind's first raise, if it differs from the others'."
            }
            Self::Limps => {
                "Write anyone, small blind or nobody. If it is empty, the small blind may limp where \
                 there are antes."
            }
            Self::PushFold => "Write yes if a player may only fold or go all-in.",
            Self::Rake => {
                "The house's share of a pot that sees a flop. A game with prizes has none."
            }
            Self::RakeCap => {
                "The most rake from one pot, in big blinds. Leave it empty for no limit."
            }
            Self::Payouts => {
                "From first place down, such as 50,30,20. 6x100 is six prizes of 100. Leave it empty \
                 to play for chips."
            }
            Self::OtherTables => {
                "The stacks of everyone else who is left, in big blinds. 31x24 is 31 players of 24."
            }
            Self::Bounties => {
                "What knocking out each seat pays at once, in the units of the prizes. One amount \
                 stands for every seat."
            }
            Self::BountyPool => {
                "All the bounty money still to be won. If it is empty, it is twice the bounties of \
                 everyone who is left."
            }
        }
    }

    /// The field's text for a game. It is empty for a rule that the game does not have.
    pub fn text_for(self, format: &GameFormat) -> String {
        let house = &format.house;
        let [ante, big_blind_ante] = house.antes.amounts();
        match self {
            Self::Stacks => stacks_text(format),
            Self::Ante => text_of(ante),
            Self::BigBlindAnte => text_of(big_blind_ante),
            Self::Straddle => text_of(house.straddle),
            Self::Open => text_of(house.open),
            Self::SmallBlindOpen => text_of(house.small_blind_open),
            Self::Limps if house.limps == Limps::usual(house.antes) => String::new(),
            Self::Limps => {
                let named = LIMPERS.into_iter().find(|&(_, limps)| limps == house.limps);
                text_of(named.map(|(limpers, _)| limpers))
            }
            Self::PushFold => text_of(house.push_fold.then_some(YesOrNo::Yes)),
            Self::Rake => text_of(house.is_raked().then_some(house.rake)),
            Self::RakeCap => text_of(house.is_raked().then_some(house.rake_cap)),
            Self::Payouts => text_of(house.payouts),
            Self::OtherTables => text_of(house.field),
            Self::Bounties => bounties_text(format),
            Self::BountyPool => text_of(house.bounties.and_then(|bounties| bounties.given_pool)),
        }
    }
}

fn text_of(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// If the table has changed its size since the bounties were given, every seat has their average.
fn bounties_text(format: &GameFormat) -> String {
    let players = format.typical().players();
    match format.house.bounties {
        Some(bounties) if bounties.check_seats(players).is_err() => {
            short_decimal(bounties.on(Seat::big_blind(players), players))
        }
        bounties => text_of(bounties),
    }
}

fn stacks_text(format: &GameFormat) -> String {
    let sets = format
        .games()
        .into_iter()
        .map(|game| match game.stacks.common_stack() {
            Some(stack) => format!("{}x{stack}", game.players()),
            None => game.stacks.to_string(),
        });
    joined(sets, "; ")
}

/// What is wrong with a form, and the field to fix, if it is plain which that is.
#[derive(Debug, PartialEq, Eq)]
pub struct FormError {
    pub field: Option<GameField>,
    pub cause: SettingError,
}

impl FormError {
    fn at(field: GameField) -> impl Fn(SettingError) -> Self {
        move |cause| Self {
            field: Some(field),
            cause,
        }
    }
}

/// The text of each field, in their order.
#[derive(Debug, Clone, Copy)]
pub struct GameForm<'a>(pub &'a [&'a str]);

impl GameForm<'_> {
    pub fn read(self, opponents: Option<Style>) -> Result<GameFormat, FormError> {
        let format = GameFormat {
            seating: self.seating().map_err(FormError::at(GameField::Stacks))?,
            house: self.house_rules()?,
            opponents,
        };
        check_for_idle_fields(&format)?;
        format
            .check()
            .map_err(|cause| FormError { field: None, cause })?;
        Ok(format)
    }

    fn seating(self) -> Result<Seating, SettingError> {
        let mut lineups: Vec<Vec<Stack>> = Vec::new();
        for set in self.0[GameField::Stacks as usize]
            .trim()
            .trim_end_matches(';')
            .split(';')
        {
            lineups.push(set.parse::<Stacks>()?.iter().collect());
        }
        Seating::from_lineups(&lineups)
    }

    fn house_rules(self) -> Result<HouseRules, FormError> {
        let antes = Antes::new(
            self.value(GameField::Ante)?,
            self.value(GameField::BigBlindAnte)?,
        )
        .map_err(FormError::at(GameField::BigBlindAnte))?;

        let limpers = self.value(GameField::Limps)?;
        let limps = match LIMPERS
            .into_iter()
            .find(|&(named, _)| Some(named) == limpers)
        {
            Some((_, limps)) => limps,
            None => Limps::usual(antes),
        };

        // A tournament's pots are not raked, so a rake that is left over from a cash game is dropped.
        let payouts = self.value(GameField::Payouts)?;
        let (rake, rake_cap) = match payouts {
            Some(_) => (None, None),
            None => (
                self.value(GameField::Rake)?,
                self.value(GameField::RakeCap)?,
            ),
        };
        let rake = rake.unwrap_or(Rake::clamped(0.0));

        let bounties: Option<Bounties> = self.value(GameField::Bounties)?;
        let amounts = bounties.as_ref().map_or(&[][..], Bounties::amounts);
        let bounties = Bounties::from_fields(amounts, self.value(GameField::BountyPool)?)
            .map_err(FormError::at(GameField::BountyPool))?;

        Ok(HouseRules {
            antes,
            straddle: self.value(GameField::Straddle)?,
            rake,
            rake_cap: rake_cap.unwrap_or(RakeCap::if_none_is_given(rake)),
            payouts,
            field: self.value(GameField::OtherTables)?,
            bounties,
            open: self.value(GameField::Open)?,
            small_blind_open: self.value(GameField::SmallBlindOpen)?,
            limps,
            push_fold: self.value(GameField::PushFold)? == Some(YesOrNo::Yes),
            real_posts: None,
        })
    }

    /// The value in a field, or `None` if it is empty.
    fn value<T: FromStr<Err = SettingError>>(
        self,
        field: GameField,
    ) -> Result<Option<T>, FormError> {
        let text = self.0[field as usize].trim();
        if text.is_empty() {
            return Ok(None);
        }
        text.parse().map(Some).map_err(FormError::at(field))
    }
}

/// Fails if a field is filled in that has no place in the game, as when it is left over from another.
fn check_for_idle_fields(format: &GameFormat) -> Result<(), FormError> {
    let house = &format.house;
    if let Some(straddle) = house.straddle
        && format.games().iter().all(|game| game.straddle().is_none())
    {
        let cause = SettingError::new("the straddle", "left out of a game for two", straddle);
        return Err(FormError::at(GameField::Straddle)(cause));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::GAMES;
    use crate::setting::Choice;

    #[test]
    fn every_built_in_game_reads_back_as_itself() {
        for game in GAMES.iter() {
            let texts = Vec::from_iter(GameField::all().map(|field| field.text_for(&game.format)));
            let texts = Vec::from_iter(texts.iter().map(String::as_str));
            assert_eq!(
                GameForm(&texts).read(game.format.opponents).as_ref(),
                Ok(&game.format)
            );
        }
    }
}
