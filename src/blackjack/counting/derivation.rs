//! Indices, computed from the exact engine.
//!
//! A count does not fix the cards, so the engine is run on the average shoe for each count, made very
//! large so that the average can be dealt in whole cards. That gives how a play's gain moves with the
//! count. Its level is then set by the real shoe, where the hand's own cards matter.

use super::frequency::{CountFrequency, counts_arising};
use super::index::QUESTIONS;
use super::{ChartEntry, Counter, Index, Ramp};
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::exact::Unplayable;
use crate::blackjack::{Action, CardCounts, Decks, Move, Rules, Value};

const LARGE_SHOE_DECKS: f64 = 100.0;
/// How many shoes are solved on each side of neutral, a step apart. For Hi-Lo a step is about one point of true count.
const STEPS: i32 = 11;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct RankedIndex {
    pub index: Index,
    /// What it adds to a round on average, in units of the ramp, over playing the chart.
    pub worth: f64,
}

/// A choice between one move and the best of those that a player considers after it.
struct Contest<'a> {
    subject: ChartEntry,
    candidate: Move,
    /// The candidate's gain in the real full shoe.
    real_gain: f64,
    /// The true count once the cards of the decision are out of that shoe.
    real_count: f64,
    chart_takes_it: bool,
    /// How often a round brings the decision.
    frequency: f64,
    /// The candidate's gain and its rival, in the large shoe of this place.
    gain_in: &'a dyn Fn(usize) -> Option<(f64, Move)>,
}

struct Study<'a> {
    rules: &'a Rules,
    counter: &'a Counter,
    ramp: &'a Ramp,
    /// The true count from one large shoe to the next.
    step: f64,
    counts: Vec<CountFrequency>,
}

/// Every index within reach of the count, the most valuable first. `progress` hears the share done.
pub fn derive(
    rules: &Rules,
    counter: &Counter,
    ramp: &Ramp,
    mut progress: impl FnMut(f64),
) -> Result<Vec<RankedIndex>, Unplayable> {
    let study = Study::new(rules, counter, ramp);
    let shoes: Vec<CardCounts> = (-STEPS..=STEPS)
        .map(|place| study.large_shoe(f64::from(place) * study.step))
        .collect();
    let solve = |(place, &shoe): (usize, &CardCounts)| {
        Chart::solve(rules, shoe).inspect(|_| progress(place as f64 / shoes.len() as f64))
    };
    let charts = shoes
        .iter()
        .enumerate()
        .map(solve)
        .collect::<Result<Vec<_>, _>>()?;
    let (full, basic) = (rules.full_shoe(), Chart::solve(rules, rules.full_shoe())?);

    let insurance = |unseen: CardCounts| unseen.insurance() / 2.0;
    let mut ranked = Vec::from_iter(study.rank(&Contest {
        subject: ChartEntry::Insurance,
        candidate: Move::Insure,
        real_gain: insurance(full - Value::ACE),
        real_count: study.count_after(Value::ACE, |_| 0.0),
        chart_takes_it: false,
        frequency: full.chance(Value::ACE),
        gain_in: &|place| Some((insurance(shoes[place]), Move::Decline)),
    }));

    for (row, up) in Row::all().flat_map(|row| Value::UP_CARDS.map(|up| (row, up))) {
        let Some(cell) = basic.cell(row, up) else {
            continue;
        };
        let asked = if matches!(row, Row::Pair(_)) {
            &QUESTIONS[..2]
        } else {
            &QUESTIONS
        };
        for (place, &action) in asked.iter().enumerate() {
            // Two cards that the chart has already surrendered or doubled never come to this question.
            let two = if QUESTIONS[..place].contains(&cell.play()) {
                0.0
            } else {
                cell.frequency[0]
            };
            let more = if action == Action::Stand && !cell.more_cards.is_empty() {
                cell.frequency[1]
            } else {
                0.0
            };
            let (frequency, share_of_more) =
                (two + more, more / (two + more).max(f64::MIN_POSITIVE));
            let Some((real_gain, _)) = gain(cell, action, share_of_more) else {
                continue;
            };
            let held = |card: Value| {
                mixed(
                    cell.average_hands.map(|hand| hand[card.index()]),
                    share_of_more,
                )
            };
            ranked.extend(
                study.rank(&Contest {
                    subject: ChartEntry::Hand(row, up),
                    candidate: Move::Play(action),
                    real_gain,
                    real_count: study.count_after(up, held),
                    chart_takes_it: cell
                        .plays
                        .iter()
                        .find(|play| !QUESTIONS[..place].contains(play))
                        == Some(&action),
                    frequency: full.chance(up) * frequency,
                    gain_in: &|place| gain(charts[place].cell(row, up)?, action, share_of_more),
                }),
            );
        }
    }
    ranked.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    Ok(ranked)
}

fn mixed([two, more]: [f64; 2], share_of_more: f64) -> f64 {
    two + share_of_more * (more - two)
}

/// What `action` gains over the best action considered after it, and that action.
fn gain(cell: &Cell, action: Action, share_of_more: f64) -> Option<(f64, Move)> {
    let value = |asked: Action| {
        let [two, more] = [&cell.two_cards, &cell.more_cards].map(|values| {
            values
                .iter()
                .find(|entry| entry.0 == asked)
                .map(|entry| entry.1)
        });
        Some((asked, mixed([two?, more.or(two)?], share_of_more)))
    };
    let mut values = QUESTIONS
        .into_iter()
        .chain([Action::Hit])
        .skip_while(|&asked| asked != action)
        .map(value);
    let (_, value) = values.next()??;
    Action::best_of(values.flatten())
        .map(|(rival, rival_value)| (value - rival_value, Move::Play(rival)))
}

impl<'a> Study<'a> {
    fn new(rules: &'a Rules, counter: &'a Counter, ramp: &'a Ramp) -> Self {
        let system = &counter.system;
        // No step may take out all of the card with the most extreme tag.
        let extreme = Value::ALL
            .iter()
            .map(|&card| system.centred(card).abs())
            .fold(0.0, f64::max);
        let step = (1.15 * system.variance().sqrt())
            .min(40.0 * system.variance() / extreme / f64::from(STEPS));
        let counts = counts_arising(rules, counter, f64::from(STEPS) * step);
        Self {
            rules,
            counter,
            ramp,
            step,
            counts,
        }
    }

    fn large_shoe(&self, true_count: f64) -> CardCounts {
        let (system, deck) = (&self.counter.system, CardCounts::decks(Decks::clamped(1)));
        let left = |card| 1.0 - true_count * system.centred(card) / (52.0 * system.variance());
        CardCounts::from_fn(|card| {
            (LARGE_SHOE_DECKS * f64::from(deck[card]) * left(card)).round() as u16
        })
    }

    /// The true count once the up-card and an average hand have left a full shoe.
    fn count_after(&self, up: Value, held: impl Fn(Value) -> f64) -> f64 {
        let system = &self.counter.system;
        let (cards, count) =
            Value::ALL
                .iter()
                .fold((1.0, system.centred(up)), |(cards, count), &card| {
                    (
                        cards + held(card),
                        count + held(card) * system.centred(card),
                    )
                });
        52.0 * count / (f64::from(self.rules.full_shoe().len()) - cards)
    }

    /// The gain and the rival at any true count, between the two nearest large shoes.
    fn gain_at(&self, contest: &Contest<'_>, true_count: f64) -> Option<(f64, Move)> {
        let place = true_count / self.step + f64::from(STEPS);
        let lower = place.floor().clamp(0.0, f64::from(2 * STEPS - 1));
        let (below, above) = (
            (contest.gain_in)(lower as usize)?,
            (contest.gain_in)(lower as usize + 1)?,
        );
        Some((
            below.0 + (place - lower) * (above.0 - below.0),
            if place - lower < 0.5 {
                below.1
            } else {
                above.1
            },
        ))
    }

    fn rank(&self, contest: &Contest<'_>) -> Option<RankedIndex> {
        let level = contest.real_gain - self.gain_at(contest, contest.real_count)?.0;
        let at = |arising: &CountFrequency| {
            let gains = arising
                .true_counts
                .iter()
                .map(|&(exact, share)| Some(share * self.gain_at(contest, exact)?.0));
            let (_, rival) = self.gain_at(contest, arising.mean())?;
            Some((
                arising.count,
                arising.chance,
                gains.sum::<Option<f64>>()? + level,
                rival,
            ))
        };
        let gains: Vec<(i32, f64, f64, Move)> =
            self.counts.iter().map(at).collect::<Option<_>>()?;
        let crossings =
            (1..gains.len()).filter(|&above| (gains[above - 1].2 > 0.0) != (gains[above].2 > 0.0));
        let (count, _, gain, rival) = gains
            [crossings.min_by_key(|&above| (self.counts[above].mean().floor() as i32).abs())?];
        let (at_or_above, below) = if gain > 0.0 {
            (contest.candidate, rival)
        } else {
            (rival, contest.candidate)
        };
        let index = Index {
            subject: contest.subject,
            count: i8::try_from(count).ok()?,
            at_or_above,
            below,
        };

        let added = |&(count, chance, gain, _): &(i32, f64, f64, Move)| {
            let change = f64::from(index.play(count) == contest.candidate)
                - f64::from(contest.chart_takes_it);
            chance * self.ramp.bet(count).total() * change * gain
        };
        Some(RankedIndex {
            index,
            worth: (contest.frequency * gains.iter().map(added).sum::<f64>()).max(0.0) + 0.0,
        })
    }
}
