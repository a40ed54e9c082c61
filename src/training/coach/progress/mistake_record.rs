//! How often the player makes each kind of blackjack mistake, so that the simulator can play as
//! they do.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::blackjack::chart::Row;
use crate::blackjack::counting::ChartEntry;
use crate::blackjack::simulation::{CellMistakes, MistakeKind, MistakeRate, MistakeRates};
use crate::blackjack::{Action, Move, Value};
use crate::setting::Choice;
use crate::training::blackjack::{GradedBet, Skill};
use crate::training::coach::Item;
use crate::training::{Activity, Decision};

/// When the answers of one kind reach this number, all of them are given half their weight, so that
/// a player's improvement shows. A lower number would follow it sooner, with noisier rates. It was
/// chosen by judgement.
const HALVING_THRESHOLD: f64 = 2000.0;

/// The fewest plays of a hand from which a rate is estimated.
pub const MIN_STRATEGY_ANSWERS: u32 = 100;

/// The fewest answers of any other kind from which a rate is estimated.
const MIN_OTHER_ANSWERS: u32 = 20;

/// About how many rounds' cards one question about the count covers, at the table or in a drill.
const ROUNDS_PER_COUNT_QUESTION: f64 = 4.0;

/// So many bets reach back to the start of a shoe, where the ramp asks for its least. More would be slow to
/// follow a change of stakes.
const RECENT_BETS: usize = 60;

/// A weighted count of answers, and of the wrong ones among them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    answers: f64,
    mistakes: f64,
}

impl Tally {
    fn add(&mut self, is_right: bool) {
        self.answers += 1.0;
        if !is_right {
            self.mistakes += 1.0;
        }
    }

    fn halve(&mut self) {
        self.answers /= 2.0;
        self.mistakes /= 2.0;
    }
}

/// How much of the raises in their ramp the player really bets, in chips.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct RaiseRecord {
    /// The latest bets that the ramp has asked for. Anything beyond the least of them is a raise.
    recent_bets: VecDeque<f64>,
    asked: f64,
    missed: f64,
}

impl RaiseRecord {
    fn add(&mut self, bet: &GradedBet) {
        let advised = bet.advised.total().as_chips();
        if advised == 0.0 {
            return;
        }
        self.recent_bets.push_front(advised);
        self.recent_bets.truncate(RECENT_BETS);
        let least_bet = self.recent_bets.iter().copied().fold(advised, f64::min);

        let raise = advised - least_bet;
        self.asked += raise;
        if !bet.is_right() {
            self.missed += (advised - bet.chosen.total().as_chips()).clamp(0.0, raise);
        }
    }

    fn halve(&mut self) {
        self.asked /= 2.0;
        self.missed /= 2.0;
    }

    fn missed_share(&self) -> f64 {
        self.missed / self.asked.max(f64::MIN_POSITIVE)
    }
}

/// The player's answers in one cell of the chart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct CellRecord {
    tally: Tally,
    last_mistake: Option<Action>,
}

/// The player's answers and mistakes, by kind and by cell of the chart.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MistakeRecord {
    /// A tally for each [`MistakeKind`].
    by_kind: [Tally; 4],
    by_cell: FxHashMap<(Row, Value), CellRecord>,
    raises: RaiseRecord,
}

impl MistakeRecord {
    pub fn add(&mut self, decision: &Decision) {
        if let Decision::Count(answer) = decision {
            if matches!(answer.skill, Skill::Table | Skill::Running) {
                self.add_to_kind(MistakeKind::Count, decision);
            }
            return;
        }

        // Drills of hands and bets favour the hard cases, so only those at the table count.
        if decision.circumstances().activity != Activity::Play {
            return;
        }

        match (decision, Item::from_decision(decision)) {
            (Decision::Bet(bet), _) => {
                self.raises.add(bet);
                self.add_to_kind(MistakeKind::Bets, decision);
            }
            (_, Some(Item::Index(..))) => self.add_to_kind(MistakeKind::Indices, decision),
            (Decision::Blackjack(attempt, _), Some(Item::Cell(_, ChartEntry::Hand(row, up)))) => {
                self.add_to_cell(row, up, attempt.chosen, decision.is_right());
                self.add_to_kind(MistakeKind::Strategy, decision);
            }
            _ => {}
        }
    }

    fn add_to_cell(&mut self, row: Row, up: Value, chosen: Move, is_right: bool) {
        let cell = self.by_cell.entry((row, up)).or_default();
        cell.tally.add(is_right);
        if !is_right && let Move::Play(action) = chosen {
            cell.last_mistake = Some(action);
        }
    }

    fn add_to_kind(&mut self, kind: MistakeKind, decision: &Decision) {
        let tally = &mut self.by_kind[kind as usize];
        tally.add(decision.is_as_taught());
        if tally.answers < HALVING_THRESHOLD {
            return;
        }

        tally.halve();
        if kind == MistakeKind::Bets {
            self.raises.halve();
        }
        if kind == MistakeKind::Strategy {
            for cell in self.by_cell.values_mut() {
                cell.tally.halve();
            }
        }
    }

    pub fn answer_count(&self, kind: MistakeKind) -> u32 {
        self.by_kind[kind as usize].answers as u32
    }

    /// The player's rates, or `None` if they have played too few hands.
    pub fn rates(&self) -> Option<MistakeRates> {
        if !self.has_enough_answers(MistakeKind::Strategy) {
            return None;
        }

        let mut mistakes = MistakeRates::default();
        for kind in MistakeKind::all() {
            if self.has_enough_answers(kind) {
                mistakes.rates[kind as usize] = Some(self.estimate_rate(kind));
            }
        }
        if self.has_enough_answers(MistakeKind::Bets) {
            mistakes.missed_raises = self.raises.missed_share();
        }
        for (&cell, record) in &self.by_cell {
            mistakes.cells.push(CellMistakes {
                cell,
                seen: record.tally.answers,
                wrong: record.tally.mistakes,
                mistake: record.last_mistake,
            });
        }
        Some(mistakes)
    }

    fn has_enough_answers(&self, kind: MistakeKind) -> bool {
        let needed = match kind {
            MistakeKind::Strategy => MIN_STRATEGY_ANSWERS,
            MistakeKind::Indices | MistakeKind::Count | MistakeKind::Bets => MIN_OTHER_ANSWERS,
        };
        self.answer_count(kind) >= needed
    }

    fn estimate_rate(&self, kind: MistakeKind) -> MistakeRate {
        // Half a mistake is added (the Jeffreys prior), since a clean record does not prove that
        // the rate is 0.
        let tally = self.by_kind[kind as usize];
        let mistakes = tally.mistakes + 0.5;
        let chance_per_answer = mistakes / (tally.answers + 1.0);

        // The simulator wants the chance of losing the count in one round.
        let chance = if kind == MistakeKind::Count {
            1.0 - (1.0 - chance_per_answer).powf(ROUNDS_PER_COUNT_QUESTION.recip())
        } else {
            chance_per_answer
        };
        MistakeRate {
            chance,
            relative_error: mistakes.sqrt().recip(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::{Bet, Boxes, Money};
    use crate::training::Circumstances;

    #[test]
    fn a_raise_counts_as_missed_by_the_chips_that_were_not_bet() {
        let bet = |chips| Bet {
            amount: Money::chips(chips),
            boxes: Boxes::ONE,
        };
        let mut record = RaiseRecord::default();
        for (advised, chosen) in [(10, 10), (10, 40), (40, 40), (80, 30)] {
            record.add(&GradedBet {
                circumstances: Circumstances {
                    at: jiff::Timestamp::UNIX_EPOCH,
                    aided: false,
                    took: None,
                    activity: Activity::Play,
                },
                count: 0,
                chosen: bet(chosen),
                advised: bet(advised),
                estimate: None,
                rests_on_estimate: false,
                method: None,
                other_seats: None,
            });
        }
        assert_eq!(record.missed_share(), 0.5);
    }
}
