//! The value of a round before the deal, and what cards and rules do to it.

use rayon::prelude::*;

use super::{HandValues, SplitHand, Unplayable, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::rules::options::{
    Charlie, DoubleOn, HoleCard, MaxHands, Payout, Soft17, Surrender,
};
use crate::blackjack::{CardCounts, Decks, HandInPlay, PlayerFinish, Rules, Value};
use crate::setting::Choice;
use crate::text::counted;

/// The player's average result for the next round, in bets, with perfect play and no insurance.
pub fn edge(rules: &Rules, shoe: CardCounts) -> Result<f64, Unplayable> {
    let by_up_card = UpCardContext::each_up_card(rules, shoe, |showing| {
        Ok(shoe.chance(showing.up) * against(showing)?)
    })?;
    Ok(by_up_card.into_iter().sum())
}

impl UpCardContext {
    /// Does `work` for each up-card that `shoe` holds, on all cores, and keeps the results in order.
    pub fn each_up_card<T: Send>(
        rules: &Rules,
        shoe: CardCounts,
        work: impl Fn(Self) -> Result<T, Unplayable> + Sync,
    ) -> Result<Vec<T>, Unplayable> {
        if shoe.len() < 4 {
            return Err(Unplayable::Exhausted);
        }
        let up_cards = Value::UP_CARDS
            .into_par_iter()
            .with_max_len(1)
            .filter(|&up| shoe[up] > 0);
        up_cards
            .map(|up| {
                work(Self {
                    rules: *rules,
                    up,
                    pool: shoe - up,
                })
            })
            .collect()
    }
}

fn against(showing: UpCardContext) -> Result<f64, Unplayable> {
    let solved = HandValues::solve(showing, HandId::EMPTY, showing.rules.most_cards(None))?;
    let best = |hand: HandId| {
        let turn = HandInPlay::unsplit(HANDS[hand].cards);
        if turn.is_blackjack() {
            return Ok(showing.unplayed(PlayerFinish::Blackjack, showing.unseen(hand)));
        }
        let unsplit = turn
            .actions(&showing.rules, showing.up)
            .filter_map(|action| solved.value(hand, action))
            .fold(f64::MIN, f64::max);
        SplitHand::new(showing, turn).map_or(Ok(unsplit), |split| {
            split.best_value(&split.best_policy()?, unsplit)
        })
    };
    showing
        .openings()
        .map(|(hand, chance)| Ok(chance * best(hand)?))
        .sum()
}

/// The change in the edge when one card of each value that the shoe holds is taken out.
pub fn removal_effects(rules: &Rules, shoe: CardCounts) -> Result<Vec<(Value, f64)>, Unplayable> {
    let whole = edge(rules, shoe)?;
    let cards = Value::ALL.into_par_iter().filter(|&card| shoe[card] > 0);
    cards
        .map(|card| Ok((card, edge(rules, shoe - card)? - whole)))
        .collect()
}

/// One rule changed, and what that does to the edge off the top of the shoe.
#[derive(Debug, Clone, PartialEq)]
pub struct RuleChange {
    pub description: String,
    pub gain: f64,
}

/// Every change of a single rule, best for the player first.
pub fn rule_changes(rules: &Rules) -> Result<Vec<RuleChange>, Unplayable> {
    let now = edge(rules, rules.full_shoe())?;
    let changed = neighbours(*rules)
        .into_par_iter()
        .filter(|(_, other)| other != rules);
    let mut changes = changed
        .map(|(description, other)| {
            Ok(RuleChange {
                description,
                gain: edge(&other, other.full_shoe())? - now,
            })
        })
        .collect::<Result<Vec<_>, _>>()?;
    changes.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    Ok(changes)
}

fn neighbours(rules: Rules) -> Vec<(String, Rules)> {
    let either = |first: bool, yes: &str, no: &str| if first { yes } else { no }.to_owned();
    let mut all = Vec::new();
    all.extend([1, 2, 4, 6, 8].map(|decks| {
        (
            counted(decks, "deck"),
            Rules {
                decks: Decks::clamped(decks),
                ..rules
            },
        )
    }));
    all.extend(HoleCard::all().map(|hole_card| {
        (
            ["Dealer peeks", "No hole card", "Original bets only"][hole_card as usize].into(),
            Rules { hole_card, ..rules },
        )
    }));
    all.extend(Soft17::all().map(|soft17| {
        (
            format!("Dealer {soft17}s on soft 17"),
            Rules { soft17, ..rules },
        )
    }));
    all.extend(DoubleOn::all().map(|double| {
        (
            either(
                double == DoubleOn::Any,
                "Double on any two cards",
                &format!("Double on {double} only"),
            ),
            Rules { double, ..rules },
        )
    }));
    all.push((
        either(rules.das, "No double after split", "Double after split"),
        Rules {
            das: !rules.das,
            ..rules
        },
    ));
    all.extend(MaxHands::all().map(|max_hands| {
        (
            either(
                max_hands.get() == 1,
                "No splitting",
                &format!("Split to {max_hands} hands"),
            ),
            Rules { max_hands, ..rules },
        )
    }));
    let resplit_aces = !rules.resplit_aces;
    all.push((
        either(resplit_aces, "Resplit aces", "No resplitting aces"),
        Rules {
            resplit_aces,
            ..rules
        },
    ));
    let hit_split_aces = !rules.hit_split_aces;
    all.push((
        either(hit_split_aces, "Hit split aces", "One card to split aces"),
        Rules {
            hit_split_aces,
            ..rules
        },
    ));
    all.extend(Charlie::all().map(|charlie| {
        (
            either(
                charlie == Charlie::None,
                "No Charlie",
                &format!("{charlie}-card Charlie"),
            ),
            Rules { charlie, ..rules },
        )
    }));
    all.extend(Surrender::all().map(|surrender| {
        let kind = either(
            surrender == Surrender::None,
            "No",
            &crate::text::capitalised(surrender.word()),
        );
        (format!("{kind} surrender"), Rules { surrender, ..rules })
    }));
    all.extend(Payout::all().map(|payout| {
        (
            format!("Blackjack pays {payout}"),
            Rules { payout, ..rules },
        )
    }));
    all
}
