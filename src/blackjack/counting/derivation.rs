//! Deriving playing indices from the exact engine.
//!
//! A count does not fix the cards, so the engine is run on the average shoe for each true count,
//! made very large so that the average can be dealt in whole cards. That shows how a play's gain
//! moves with the count. The curve is then shifted to agree with the real shoe, where the removal
//! of the hand's own cards matters. The index is the count at which the gain changes sign.

use super::arithmetic::DECK;
use super::frequency::{CountFrequency, WeightedTrueCount, count_frequencies};
use super::index::QUESTIONS;
use super::{ChartEntry, Counter, Index, Ramp, System};
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::{Action, CardCounts, Decks, Move, Rules, Value};
use crate::sorting::SharedSort;

const LARGE_SHOE_DECKS: f64 = 100.0;
/// How many large shoes are solved on each side of the neutral one, a step apart.
const STEPS: i32 = 11;
/// The size of a step, in standard deviations of the system's tags. It makes a step about one point
/// of Hi-Lo true count, and a like change in the cards in any other system.
const STEP_IN_DEVIATIONS: f64 = 1.15;
/// The furthest shoe gains or loses at most this many in every 52 of the card with the most extreme
/// tag, so that no shoe runs out of it. The margin was chosen by judgement.
const MAX_CHANGE_IN_52: f64 = 40.0;

/// An index, with what it is worth.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct RankedIndex {
    pub index: Index,
    /// What it adds to a round's EV, in units of the ramp, over playing the chart.
    pub worth: f64,
}

/// Every index within the range of the count, the most valuable first. `progress` is called with
/// the share of the work that is done. Fails if the engine cannot solve one of the shoes.
pub fn derive_indices(
    rules: &Rules,
    counter: &Counter,
    ramp: &Ramp,
    progress: impl FnMut(f64),
) -> Result<Vec<RankedIndex>, UnplayableError> {
    let derivation = Derivation::new(rules, counter, ramp, progress)?;
    let basic_strategy = Chart::solve(rules, rules.full_shoe())?;

    let mut decisions = vec![derivation.insurance_decision()];
    for row in Row::all() {
        for up in Value::UP_CARDS {
            if let Some(cell) = basic_strategy.cell(row, up) {
                decisions.extend(derivation.hand_decisions(row, up, cell));
            }
        }
    }

    let mut ranked: Vec<RankedIndex> = decisions
        .iter()
        .filter_map(|decision| derivation.find_index(decision))
        .collect();
    ranked.order_by(|a, b| b.worth.total_cmp(&a.worth));
    Ok(ranked)
}

/// A choice between a candidate move and the best of the moves that a player considers after it.
struct Decision {
    subject: ChartEntry,
    candidate: Move,
    /// The candidate's gain in the real full shoe.
    real_gain: f64,
    /// The true count once the cards of the decision are out of that shoe.
    real_true_count: f64,
    chart_plays_candidate: bool,
    /// How often a round brings the decision.
    frequency: f64,
    /// The candidate's gain in each of the large shoes, where the decision arises in it.
    large_shoe_gains: Vec<Option<Gain>>,
}

/// How much more EV a candidate move has than its best alternative, in bets.
#[derive(Clone, Copy)]
struct Gain {
    ev: f64,
    alternative: Move,
}

/// A candidate's gain at one value of the player's count.
struct GainAtCount<'a> {
    frequency: &'a CountFrequency,
    gain: Gain,
}

/// The average shoe at one true count, and the chart for it.
struct LargeShoe {
    cards: CardCounts,
    chart: Chart,
}

/// What the search for every index has in common.
struct Derivation<'a> {
    rules: &'a Rules,
    system: &'a System,
    ramp: &'a Ramp,
    /// The true count from one large shoe to the next.
    step: f64,
    /// The large shoes, from the lowest true count to the highest.
    large_shoes: Vec<LargeShoe>,
    frequencies: Vec<CountFrequency>,
}

impl<'a> Derivation<'a> {
    /// Solves the large shoes, which is most of the work.
    fn new(
        rules: &'a Rules,
        counter: &'a Counter,
        ramp: &'a Ramp,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, UnplayableError> {
        let system = &counter.system;
        let step = true_count_step(system);
        let frequencies = count_frequencies(rules, counter, f64::from(STEPS) * step);

        let mut large_shoes = Vec::new();
        for steps in -STEPS..=STEPS {
            let cards = average_shoe(system, f64::from(steps) * step);
            let chart = Chart::solve(rules, cards)?;
            progress(large_shoes.len() as f64 / f64::from(2 * STEPS + 1));
            large_shoes.push(LargeShoe { cards, chart });
        }
        Ok(Self {
            rules,
            system,
            ramp,
            step,
            large_shoes,
            frequencies,
        })
    }

    fn insurance_decision(&self) -> Decision {
        // Insurance stakes half a bet.
        let gain = |unseen: CardCounts| Gain {
            ev: unseen.insurance_ev_per_bet(),
            alternative: Move::Decline,
        };
        let full_shoe = self.rules.full_shoe();
        Decision {
            subject: ChartEntry::Insurance,
            candidate: Move::Insure,
            real_gain: gain(full_shoe - Value::ACE).ev,
            real_true_count: self.true_count_after(Value::ACE, &[0.0; 10]),
            chart_plays_candidate: false,
            frequency: full_shoe.chance(Value::ACE),
            large_shoe_gains: self
                .large_shoes
                .iter()
                .map(|shoe| Some(gain(shoe.cards)))
                .collect(),
        }
    }

    /// A decision for each of the [`QUESTIONS`] that arises in a `cell` of basic strategy.
    fn hand_decisions(&self, row: Row, up: Value, cell: &Cell) -> Vec<Decision> {
        let mut decisions = Vec::new();
        for (position, action) in QUESTIONS.into_iter().enumerate() {
            // A pair that is neither surrendered nor split is played by the row of its total.
            if matches!(row, Row::Pair(_)) && action == Action::Double {
                break;
            }

            let earlier_questions = &QUESTIONS[..position];
            let hands = HandMix::reaching(cell, action, earlier_questions);
            let Some(real_gain) = hands.gain(cell, action) else {
                continue;
            };

            let chart_play = cell
                .plays
                .iter()
                .find(|play| !earlier_questions.contains(play));
            let gain_in = |shoe: &LargeShoe| hands.gain(shoe.chart.cell(row, up)?, action);
            decisions.push(Decision {
                subject: ChartEntry::Hand(row, up),
                candidate: Move::Play(action),
                real_gain: real_gain.ev,
                real_true_count: self.true_count_after(up, &hands.average_hand(cell)),
                chart_plays_candidate: chart_play == Some(&action),
                frequency: self.chance_of_playing_against(up) * hands.frequency,
                large_shoe_gains: self.large_shoes.iter().map(gain_in).collect(),
            });
        }
        decisions
    }

    /// The chance that a round has this up-card, and is not ended by a peek before the first move. The chart's EVs are for
    /// those rounds.
    fn chance_of_playing_against(&self, up: Value) -> f64 {
        let shoe = self.rules.full_shoe();
        match up.blackjack_partner() {
            Some(partner) if self.rules.peeks_before_first_move(up) => {
                shoe.chance(up) * (1.0 - (shoe - up).chance(partner))
            }
            _ => shoe.chance(up),
        }
    }

    /// The true count once the up-card and an average hand have left a full shoe. The hand is given
    /// as how many cards of each value it holds.
    fn true_count_after(&self, up: Value, average_hand: &[f64; 10]) -> f64 {
        let mut cards_seen = 1.0;
        let mut running_count = self.system.centred_tag(up);
        for card in Value::ALL {
            let held = average_hand[card.index()];
            cards_seen += held;
            running_count += held * self.system.centred_tag(card);
        }

        let cards_left = f64::from(self.rules.full_shoe().len()) - cards_seen;
        f64::from(DECK) * running_count / cards_left
    }

    /// The decision's index, or `None` if the best move is the same at every count within range.
    fn find_index(&self, decision: &Decision) -> Option<RankedIndex> {
        let gains = self.gains_by_count(decision)?;

        // If the gain changes sign more than once, the change nearest to a neutral shoe is used.
        let crossing = gains
            .windows(2)
            .filter(|pair| (pair[0].gain.ev > 0.0) != (pair[1].gain.ev > 0.0))
            .map(|pair| &pair[1])
            .min_by_key(|above| (above.frequency.mean_true_count().floor() as i32).abs())?;

        let (at_or_above, below) = if crossing.gain.ev > 0.0 {
            (decision.candidate, crossing.gain.alternative)
        } else {
            (crossing.gain.alternative, decision.candidate)
        };
        let index = Index {
            zero: None,
            subject: decision.subject,
            count: i8::try_from(crossing.frequency.count).ok()?,
            at_or_above,
            below,
        };
        let worth = self.worth(&index, decision, &gains);
        Some(RankedIndex { index, worth })
    }

    /// The candidate's gain at each of the player's counts, shifted to agree with the real shoe.
    fn gains_by_count(&self, decision: &Decision) -> Option<Vec<GainAtCount<'_>>> {
        let shift = decision.real_gain - self.interpolate(decision, decision.real_true_count)?.ev;
        let weighted_gain = |entry: &WeightedTrueCount| {
            let gain = self.interpolate(decision, entry.true_count)?;
            Some(entry.weight * gain.ev)
        };

        let mut gains = Vec::new();
        for frequency in &self.frequencies {
            let mean_gain: Option<f64> = frequency.true_counts.iter().map(weighted_gain).sum();
            let gain = Gain {
                ev: mean_gain? + shift,
                alternative: self
                    .interpolate(decision, frequency.mean_true_count())?
                    .alternative,
            };
            gains.push(GainAtCount { frequency, gain });
        }
        Some(gains)
    }

    /// The gain at any true count, on the line through the two nearest large shoes. The alternative
    /// is that of the nearer shoe.
    fn interpolate(&self, decision: &Decision, true_count: f64) -> Option<Gain> {
        let position = true_count / self.step + f64::from(STEPS);
        let lower = position.floor().clamp(0.0, f64::from(2 * STEPS - 1));
        let fraction = position - lower;

        let below = decision.large_shoe_gains[lower as usize]?;
        let above = decision.large_shoe_gains[lower as usize + 1]?;
        let nearer = if fraction < 0.5 { below } else { above };
        Some(Gain {
            ev: below.ev + fraction * (above.ev - below.ev),
            alternative: nearer.alternative,
        })
    }

    /// What playing by `index` adds to a round's EV, in units of the ramp. It is never negative.
    fn worth(&self, index: &Index, decision: &Decision, gains: &[GainAtCount<'_>]) -> f64 {
        let mut worth_per_decision = 0.0;
        for GainAtCount { frequency, gain } in gains {
            let index_plays_candidate = index.play(frequency.count) == decision.candidate;
            let direction = match (index_plays_candidate, decision.chart_plays_candidate) {
                (true, false) => 1.0,
                (false, true) => -1.0,
                (true, true) | (false, false) => 0.0,
            };
            let bet = self.ramp.bet(frequency.count).total();
            worth_per_decision += frequency.chance * bet * direction * gain.ev;
        }
        // Adding zero turns -0.0 into 0.0.
        (decision.frequency * worth_per_decision).max(0.0) + 0.0
    }
}

/// The true count from one large shoe to the next.
fn true_count_step(system: &System) -> f64 {
    let tag_sizes = Value::ALL.map(|card| system.centred_tag(card).abs());
    let extreme_tag = tag_sizes.into_iter().fold(0.0, f64::max);

    let usual_step = STEP_IN_DEVIATIONS * system.variance().sqrt();
    let max_step = MAX_CHANGE_IN_52 * system.variance() / extreme_tag / f64::from(STEPS);
    usual_step.min(max_step)
}

/// A large shoe with the average proportions for `true_count`, in which each value is depleted in
/// proportion to its centred tag.
fn average_shoe(system: &System, true_count: f64) -> CardCounts {
    let deck = CardCounts::decks(Decks::clamped(1));
    CardCounts::from_fn(|card| {
        let depletion = true_count * system.depletion(card);
        (LARGE_SHOE_DECKS * f64::from(deck[card]) * (1.0 - depletion)).round() as u16
    })
}

/// The hands of one cell that come to a question: some of two cards, and some of more.
struct HandMix {
    /// How often a round against the cell's up-card brings such a hand.
    frequency: f64,
    /// The share of them that have more than two cards.
    longer_share: f64,
}

impl HandMix {
    /// The hands of `cell` that come to the question of `action`, after the `earlier_questions`.
    fn reaching(cell: &Cell, action: Action, earlier_questions: &[Action]) -> Self {
        let [mut two_card, mut longer] = cell.frequency;
        // Two cards that the chart has already surrendered or doubled never come to this question.
        if earlier_questions.contains(&cell.play()) {
            two_card = 0.0;
        }
        // The only question for a longer hand is whether to stand.
        if action != Action::Stand || cell.more_card_evs.is_empty() {
            longer = 0.0;
        }

        let frequency = two_card + longer;
        Self {
            frequency,
            longer_share: longer / frequency.max(f64::MIN_POSITIVE),
        }
    }

    /// The weighted mean of a quantity, given its values for the two kinds of hand.
    fn mean(&self, two_card: f64, longer: f64) -> f64 {
        two_card + self.longer_share * (longer - two_card)
    }

    /// How many cards of each value these hands hold, on average.
    fn average_hand(&self, cell: &Cell) -> [f64; 10] {
        let [two_card, longer] = cell.average_hands;
        std::array::from_fn(|index| self.mean(two_card[index], longer[index]))
    }

    /// The EV of `action` for these hands, or `None` if two cards may not take it.
    fn ev(&self, cell: &Cell, action: Action) -> Option<f64> {
        let look_up = |evs: &[(Action, f64)]| {
            let &(_, ev) = evs.iter().find(|&&(listed, _)| listed == action)?;
            Some(ev)
        };
        let two_card = look_up(&cell.two_card_evs)?;
        let longer = look_up(&cell.more_card_evs).unwrap_or(two_card);
        Some(self.mean(two_card, longer))
    }

    /// What `action` gains over the best of the actions that a player considers after it.
    fn gain(&self, cell: &Cell, action: Action) -> Option<Gain> {
        let ev = self.ev(cell, action)?;

        let in_order = QUESTIONS.into_iter().chain([Action::Hit]);
        let later_actions = in_order.skip_while(|&other| other != action).skip(1);
        let later_evs = later_actions.filter_map(|later| Some((later, self.ev(cell, later)?)));
        let (alternative, alternative_ev) = Action::best_of(later_evs)?;

        Some(Gain {
            ev: ev - alternative_ev,
            alternative: Move::Play(alternative),
        })
    }
}
