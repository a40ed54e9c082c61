//! How often the player slips at the table, for the simulator to play as they do.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::blackjack::chart::Row;
use crate::blackjack::counting::ChartEntry;
use crate::blackjack::simulation::{CellSlips, MistakeKind, MistakeRates, Rate};
use crate::blackjack::{Action, Move, Value};
use crate::setting::Choice;
use crate::training::blackjack::Skill;
use crate::training::coach::Item;
use crate::training::{Activity, Decision};

/// The answers of one kind at which all of them come to count for half, so that a player who improves is seen to.
const MOST_ANSWERS: f64 = 2000.0;
/// About how many rounds' cards a question about the count covers, at the table or in its drill.
const ROUNDS_A_QUESTION: f64 = 4.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Answers {
    seen: f64,
    wrong: f64,
}

impl Answers {
    fn add(&mut self, is_right: bool) {
        (self.seen, self.wrong) = (self.seen + 1.0, self.wrong + f64::from(!is_right));
    }

    fn halve(&mut self) {
        (self.seen, self.wrong) = (self.seen / 2.0, self.wrong / 2.0);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MistakeRecord {
    kinds: [Answers; 4],
    cells: FxHashMap<(Row, Value), (Answers, Option<Action>)>,
}

impl MistakeRecord {
    /// The fewest answers from which a rate is taken.
    pub const fn needed(slip: MistakeKind) -> u32 {
        if matches!(slip, MistakeKind::Strategy) {
            100
        } else {
            20
        }
    }

    /// Takes a decision. Drills of hands and bets lean on the hard cases, so only those at the table count.
    pub(super) fn add(&mut self, decision: &Decision) {
        let slip = match (decision, Item::of(decision)) {
            (Decision::Count(answer), _)
                if matches!(answer.skill, Skill::Table | Skill::Running) =>
            {
                MistakeKind::Count
            }
            _ if decision.circumstances().activity != Activity::Play => return,
            (Decision::Bet(_), _) => MistakeKind::Bets,
            (_, Some(Item::Index(..))) => MistakeKind::Indices,
            (
                Decision::Blackjack(attempt, verdict),
                Some(Item::Cell(_, ChartEntry::Hand(row, up))),
            ) => {
                let (answers, mistake) = self.cells.entry((row, up)).or_default();
                answers.add(verdict.is_right());
                if let (Move::Play(action), false) = (attempt.chosen, verdict.is_right()) {
                    *mistake = Some(action);
                }
                MistakeKind::Strategy
            }
            _ => return,
        };
        let answers = &mut self.kinds[slip as usize];
        answers.add(decision.is_as_taught());
        if answers.seen >= MOST_ANSWERS {
            answers.halve();
            self.cells
                .values_mut()
                .filter(|_| slip == MistakeKind::Strategy)
                .for_each(|(answers, _)| answers.halve());
        }
    }

    pub fn answers(&self, slip: MistakeKind) -> u32 {
        self.kinds[slip as usize].seen as u32
    }

    /// The player's rates, unless they have played too few hands.
    pub fn slips(&self) -> Option<MistakeRates> {
        let mut slips = MistakeRates::default();
        for slip in MistakeKind::all().filter(|&slip| self.answers(slip) >= Self::needed(slip)) {
            // Half a mistake is added, since a clean record does not prove a rate of nothing.
            let Answers { seen, wrong } = self.kinds[slip as usize];
            let (share, doubt) = ((wrong + 0.5) / (seen + 1.0), (wrong + 0.5).sqrt().recip());
            let share = if slip == MistakeKind::Count {
                1.0 - (1.0 - share).powf(ROUNDS_A_QUESTION.recip())
            } else {
                share
            };
            slips.rates[slip as usize] = Some(Rate { share, doubt });
        }
        let cells = self
            .cells
            .iter()
            .map(|(&cell, &(Answers { seen, wrong }, mistake))| CellSlips {
                cell,
                seen,
                wrong,
                mistake,
            });
        slips.rates[MistakeKind::Strategy as usize].map(|_| MistakeRates {
            cells: cells.collect(),
            ..slips
        })
    }
}

/// The player's slips, with whatever should be said of them; or why there are none to give.
pub fn own_slips(
    [unaided, all]: &[MistakeRecord; 2],
) -> Result<(MistakeRates, Option<&'static str>), String> {
    let flattering = "Too few of your hands were played without help, so those with it count too, and flatter you.";
    let slips = unaided
        .slips()
        .map(|slips| (slips, None))
        .or_else(|| Some((all.slips()?, Some(flattering))));
    let (played, needed) = (
        all.answers(MistakeKind::Strategy),
        MistakeRecord::needed(MistakeKind::Strategy),
    );
    slips.ok_or_else(|| {
        format!("there is too little history: you have made {played} of the {needed} moves at the table that it takes")
    })
}
