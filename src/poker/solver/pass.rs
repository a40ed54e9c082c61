//! One player's pass through the tree, with everyone else's play held still.

use multiversion::multiversion;
use rayon::prelude::*;

use super::exploit::{apply_style, respond};
use super::opponent_range::OpponentRange;
use super::regret::{RegretUpdate, update_regrets};
use super::strategy::Column;
use super::table_ranges::RangesBySeat;
use super::tree::{Branch, Decision, Next, Node, WORTH_A_THREAD};
use super::{PerClass, Strategy};
use crate::poker::{Seat, Style};

/// The least that another player's move counts for in learning, so that the rarest lines stay within an `f32`.
const LEAST_CHANCE: f32 = 1e-3;

/// What the player does at their own decisions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PassKind {
    /// Learns from the pass, which has this number, from 1.
    Learn(u32),
    /// Plays on as they do, and writes down the answer for each spot.
    Report,
    BestResponse,
    /// Plays on as they do, and works out how a style would play instead.
    ApplyStyle(Style),
    /// Takes up the best response.
    Exploit,
}

#[derive(Debug, Clone, Copy)]
pub struct Pass<'a> {
    player: Seat,
    aim: PassKind,
    any_hand: &'a OpponentRange,
    beliefs: RangesBySeat<'a>,
    /// How often the others play like this when someone holds each class. It is also how likely a seat that is still
    /// to act is to hold it, which is how the cards of those who folded count.
    chance: &'a PerClass,
    /// How often the player's own moves lead here.
    reach: &'a PerClass,
}

impl<'a> Pass<'a> {
    pub const fn new(player: Seat, aim: PassKind, any_hand: &'a OpponentRange) -> Self {
        Self {
            player,
            aim,
            any_hand,
            beliefs: [None; _],
            chance: &PerClass::ONE,
            reach: &PerClass::ONE,
        }
    }
}

/// What the player makes from here on with each class.
#[multiversion(targets("x86_64+avx2"))]
pub fn values(node: &mut Node, pass: &Pass<'_>) -> PerClass {
    let (turn, size) = (pass.player.index(), node.size);
    match &mut node.next {
        _ if node.has_folded[turn] => PerClass::all(node.gains[turn]),
        Next::Nothing => PerClass::all(node.gains[turn]),
        Next::Showdown(showdown) => showdown.values(pass.player, &pass.beliefs, pass.any_hand),
        Next::Decision(decision) if decision.seat == pass.player => decide(decision, size, pass),
        Next::Decision(decision) => await_move(decision, size, pass),
    }
}

/// Follows each branch, on several threads if there is enough below.
#[inline(always)]
fn follow<T: Send>(
    branches: &mut [Branch],
    size: usize,
    visit: impl Fn(&mut Branch) -> T + Sync,
    mut gather: impl FnMut(T),
) {
    if size < WORTH_A_THREAD {
        for branch in branches {
            gather(visit(branch));
        }
    } else {
        branches
            .par_iter_mut()
            .with_max_len(1)
            .map(&visit)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(gather);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn decide(decision: &mut Decision, size: usize, pass: &Pass<'_>) -> PerClass {
    let (mut options, mut count) = ([PerClass::ZERO; 4], 0);
    let visit = |branch: &mut Branch| {
        let reach = &pass.reach.times(branch.own_frequency());
        values(&mut branch.node, &Pass { reach, ..*pass })
    };
    follow(&mut decision.branches, size, visit, |option| {
        (options[count], count) = (option, count + 1)
    });
    for (option, branch) in options
        .iter_mut()
        .zip(&decision.branches)
        .filter(|(_, branch)| branch.cold_call_penalty > 0.0)
    {
        *option = option.map(|value| value - branch.cold_call_penalty);
    }
    let options = &options[..count];

    let (mut achieved, mut best) = (PerClass::ZERO, PerClass::all(f32::MIN));
    for (branch, option) in decision.branches.iter().zip(options) {
        achieved.add_product(branch.own_frequency(), option);
        best.update(
            option,
            |best, value| if value > best { value } else { best },
        );
    }
    match pass.aim {
        PassKind::Learn(round) => {
            let (Pass { chance, reach, .. }, pot) = (*pass, decision.pot as f32);
            update_regrets(
                &mut decision.branches,
                RegretUpdate {
                    round,
                    pot,
                    options,
                    achieved: &achieved,
                    best: &best,
                    chance,
                    reach,
                },
            );
        }
        PassKind::Report => decision.report = report(decision, options, pass),
        PassKind::BestResponse => return best,
        PassKind::ApplyStyle(style) => {
            apply_style(&mut decision.branches, options, pass.reach, style)
        }
        PassKind::Exploit => {
            respond(&mut decision.branches, options, &best);
            return best;
        }
    }
    achieved
}

fn column(branch: &Branch, values: &PerClass) -> Column {
    let habits = branch.response.is_some().then_some(&branch.frequency);
    Column::new(
        branch.choice,
        branch.own_frequency(),
        habits,
        values,
        branch.node.all_fold,
    )
}

fn report(decision: &Decision, options: &[PerClass], pass: &Pass<'_>) -> Option<Strategy> {
    let spot = *decision.spot.as_deref()?;
    let rival = spot
        .main_opponent()
        .and_then(|rival| pass.beliefs[rival.index()])
        .unwrap_or(pass.any_hand);

    let columns = decision
        .branches
        .iter()
        .zip(options)
        .map(|(branch, values)| column(branch, values))
        .collect();
    Some(Strategy::new(
        spot,
        decision.chance,
        [decision.pot, decision.margin],
        pass.reach,
        rival.equity(),
        columns,
    ))
}

#[multiversion(targets("x86_64+avx2"))]
fn await_move(decision: &mut Decision, size: usize, pass: &Pass<'_>) -> PerClass {
    let (turn, fresh) = (decision.seat.index(), std::cell::OnceCell::new());
    let before = pass.beliefs[turn]
        .unwrap_or_else(|| fresh.get_or_init(|| OpponentRange::new(pass.chance).0));
    let visit = |branch: &mut Branch| {
        let (belief, share) = OpponentRange::new(&before.range.times(&branch.frequency));
        let tilt = belief.presence.over(&before.presence);
        let chance = pass.chance.zip(&tilt, |chance, tilt| {
            chance * tilt * share.max(LEAST_CHANCE)
        });
        let mut beliefs = pass.beliefs;
        beliefs[turn] = Some(&belief);
        values(
            &mut branch.node,
            &Pass {
                beliefs,
                chance: &chance,
                ..*pass
            },
        )
        .zip(&tilt, |value, tilt| value * tilt * share)
    };
    let mut sum = PerClass::ZERO;
    follow(&mut decision.branches, size, visit, |values| {
        sum.add_scaled(1.0, &values)
    });
    sum
}
