//! The saved house rules of a poker game. A rule that is as in an ordinary cash game is left out.

use serde::{Deserialize, Serialize};

use crate::poker::{
    Ante, Antes, Bounties, BountyAmount, Chips, Field, HouseRules, Limps, OpenSize, Payouts, Posts,
    Rake, RakeCap, Straddle, Style,
};
use crate::setting::SettingError;
use crate::setting::is_default;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedHouse {
    #[serde(skip_serializing_if = "Option::is_none")]
    ante: Option<Ante>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bb_ante: Option<Ante>,
    #[serde(skip_serializing_if = "Option::is_none")]
    straddle: Option<Straddle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rake: Option<(Rake, RakeCap)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payouts: Option<Payouts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Field>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bounties: Vec<BountyAmount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bounty_pool: Option<BountyAmount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<OpenSize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sb_open: Option<OpenSize>,
    /// Whether anyone may limp.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    limps: bool,
    /// Otherwise who may, if that is not as [`default_limps`] says.
    #[serde(skip_serializing_if = "Option::is_none")]
    limpers: Option<Limps>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    push_fold: bool,
    /// What was posted, if the game is a real table.
    #[serde(skip_serializing_if = "Option::is_none")]
    posts: Option<SavedPosts>,
    /// In the settings, how the other seats play. In a decision, the style whose best response
    /// graded it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponents: Option<Style>,
}

/// The amounts are in big blinds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPosts {
    sb: f64,
    /// A bit for each seat that posted an extra big blind, by the number of players behind it.
    #[serde(default, skip_serializing_if = "is_default")]
    extra: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    dead: f64,
}

impl From<Posts> for SavedPosts {
    fn from(posts: Posts) -> Self {
        Self {
            sb: posts.small_blind.big_blinds(),
            extra: posts.extra_blinds,
            dead: posts.dead_money.big_blinds(),
        }
    }
}

impl TryFrom<SavedPosts> for Posts {
    type Error = SettingError;

    fn try_from(saved: SavedPosts) -> Result<Self, SettingError> {
        if !(0.0..=1.0).contains(&saved.sb) {
            return Err(SettingError::new(
                "the small blind",
                "from 0 to 1",
                saved.sb,
            ));
        }
        if !(0.0..=Self::MAX_DEAD_MONEY).contains(&saved.dead) {
            let allowed = format!("from 0 to {}", Self::MAX_DEAD_MONEY);
            return Err(SettingError::new("the dead money", allowed, saved.dead));
        }
        Ok(Self {
            small_blind: Chips::from_big_blinds(saved.sb),
            extra_blinds: saved.extra,
            dead_money: Chips::from_big_blinds(saved.dead),
        })
    }
}

/// The rake of a save that names none. It is spelt out, since [`HouseRules::CASH`] could change and
/// the format may not.
const DEFAULT_RAKE: (Rake, RakeCap) = (Rake::clamped(5.0), RakeCap::clamped(0.6));

/// Who limps in a save that does not say, spelt out for the same reason. A game with antes from version
/// 0.1 gains the small blind's limp, as the built-in games have.
fn default_limps(antes: Antes) -> Limps {
    if antes == Antes::None {
        Limps::Nobody
    } else {
        Limps::SmallBlind
    }
}

impl From<HouseRules> for SavedHouse {
    fn from(house: HouseRules) -> Self {
        let HouseRules {
            antes,
            rake,
            rake_cap,
            straddle,
            payouts,
            field,
            bounties,
            open,
            small_blind_open,
            limps,
            push_fold,
            real_posts,
        } = house;

        let [ante, bb_ante] = antes.amounts();
        let rake = (rake, rake_cap);
        let limpers = if limps == Limps::Anyone || limps == default_limps(antes) {
            None
        } else {
            Some(limps)
        };
        Self {
            ante,
            bb_ante,
            rake: if rake == DEFAULT_RAKE {
                None
            } else {
                Some(rake)
            },
            straddle,
            payouts,
            field,
            bounties: bounties.map_or_else(Vec::new, |bounties| bounties.amounts().to_vec()),
            bounty_pool: bounties.and_then(|bounties| bounties.given_pool),
            open,
            sb_open: small_blind_open,
            limps: limps == Limps::Anyone,
            limpers,
            push_fold,
            posts: real_posts.map(SavedPosts::from),
            opponents: None,
        }
    }
}

impl TryFrom<SavedHouse> for HouseRules {
    type Error = SettingError;

    fn try_from(saved: SavedHouse) -> Result<Self, SettingError> {
        let (rake, rake_cap) = saved.rake.unwrap_or(DEFAULT_RAKE);
        let antes = Antes::new(saved.ante, saved.bb_ante)?;
        let limps = if saved.limps {
            Limps::Anyone
        } else {
            saved.limpers.unwrap_or(default_limps(antes))
        };
        let house = Self {
            antes,
            rake,
            rake_cap,
            straddle: saved.straddle,
            payouts: saved.payouts,
            field: saved.field,
            bounties: Bounties::from_fields(&saved.bounties, saved.bounty_pool)?,
            open: saved.open,
            small_blind_open: saved.sb_open,
            limps,
            push_fold: saved.push_fold,
            real_posts: saved.posts.map(Posts::try_from).transpose()?,
        };
        house.check_tournament()?;
        Ok(house)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tournaments_rules_come_back_as_they_were_saved() {
        let mut bounties: Bounties = "4,9.1,0".parse().unwrap();
        for pool in [None, "40.3".parse().ok()] {
            bounties.given_pool = pool;
            let house = HouseRules {
                payouts: "30,18,12".parse().ok(),
                straddle: "2.5".parse().ok(),
                field: "125,100,31x24.5".parse().ok(),
                bounties: Some(bounties),
                ..HouseRules::NO_RAKE
            };
            let text = ron::to_string(&SavedHouse::from(house)).unwrap();
            let saved: SavedHouse = ron::from_str(&text).unwrap();
            assert_eq!(HouseRules::try_from(saved), Ok(house));
        }
    }
}
