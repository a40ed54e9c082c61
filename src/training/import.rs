//! Grading the hands that the player really played.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;

use super::{Circumstances, Decision, Mark, Origin, Question, QuizAnswer, Venue};
use crate::poker::history::{PlayedHand, PrizeGames, Read, Setting};
use crate::poker::solver::Solution;
use crate::poker::{Action, Bet, Game, HoleCards, Payouts, nearest};
use crate::text::{counted, joined};

/// The most decisions that are graded between two saves.
const BATCH: usize = 2000;

/// A decision that waits for its game to be solved.
#[derive(Debug, Clone, PartialEq)]
struct Waiting {
    origin: Origin,
    solved: Setting,
    cards: HoleCards,
    action: Action,
}

/// What a session has taken in before: each graded turn, and as turn 0 each hand that was passed over.
pub type Known = HashSet<(String, u8)>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Import {
    /// The usable hands, those of them that are new, and those that have or will have a grade.
    pub read: u64,
    pub new: u64,
    pub graded: u64,
    /// How many hands cannot be used, and how many get no grade, by reason.
    pub skipped: BTreeMap<String, u64>,
    pub ungraded: BTreeMap<String, u64>,
    /// The new hands that get no grade, to be remembered.
    pub passed_over: Vec<String>,
    has_tournaments: bool,
    prizes: Option<PrizeGames>,
    /// Each game, with how many new decisions it grades, and those that still wait.
    tables: Vec<(Game, usize, Vec<Waiting>)>,
}

impl Import {
    /// An import that values tournament hands by these payouts, or else in chips.
    pub fn new(payouts: Option<Payouts>) -> Self {
        Self { prizes: payouts.map(PrizeGames::new), ..Self::default() }
    }

    pub fn add(&mut self, hand: Read, known: &mut Known) {
        let hand = match hand {
            Ok(hand) => hand,
            Err(skipped) => return *self.skipped.entry(skipped.why.in_general()).or_default() += 1,
        };
        let (name, decisions) = (format!("{} {}", hand.site, hand.id), decisions(&hand, self.prizes.as_mut()));
        self.read += 1;
        self.has_tournaments |= hand.is_tournament;
        match decisions {
            Ok(decisions) => {
                let fresh: Vec<Waiting> =
                    decisions.into_iter().filter(|new| known.insert((name.clone(), new.origin.turn))).collect();
                (self.graded, self.new) = (self.graded + 1, self.new + u64::from(!fresh.is_empty()));
                fresh.into_iter().for_each(|decision| self.queue(decision));
            }
            Err(reason) => {
                *self.ungraded.entry(reason).or_default() += 1;
                if known.insert((name.clone(), 0)) {
                    self.new += 1;
                    self.passed_over.push(name);
                }
            }
        }
    }

    fn queue(&mut self, decision: Waiting) {
        match self.tables.iter_mut().find(|(game, ..)| *game == decision.solved.game) {
            Some((_, count, waiting)) => {
                *count += 1;
                waiting.push(decision);
            }
            None => self.tables.push((decision.solved.game, 1, vec![decision])),
        }
    }

    /// Each game, with how many new decisions it grades.
    pub fn games(&self) -> impl Iterator<Item = (Game, usize)> {
        self.tables.iter().map(|&(game, count, _)| (game, count))
    }

    /// The game to solve next, if there is one, and how many are done.
    pub fn next_game(&self) -> Option<(usize, Game)> {
        self.tables
            .iter()
            .enumerate()
            .find(|(_, (.., waiting))| !waiting.is_empty())
            .map(|(done, &(game, ..))| (done, game))
    }

    /// What was found, in sentences.
    pub fn in_words(&self) -> Vec<String> {
        let reasons = |title: &str, counts: &BTreeMap<String, u64>| {
            let counts = counts.iter().map(|(reason, count)| format!("{reason} ({count})"));
            Some(joined(counts, "; "))
                .filter(|reasons| !reasons.is_empty())
                .map(|reasons| format!("{title}: {reasons}."))
        };
        let read = format!("Read {}: {} new, and {} graded.", counted(self.read, "hand"), self.new, self.graded);
        let valued = if self.prizes.is_some() { "by the payouts, as if no other table were left" } else { "in chips" };
        let valued = self.has_tournaments.then(|| format!("Tournament hands are valued {valued}."));
        [Some(read), reasons("Not graded", &self.ungraded), reasons("Skipped", &self.skipped), valued]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Grades some of the decisions that wait for this solution.
    pub fn grade(&mut self, solution: &Solution, now: Timestamp) -> Vec<Decision> {
        let Some((.., waiting)) = self.tables.iter_mut().find(|(game, ..)| *game == solution.game) else {
            return Vec::new();
        };
        waiting.drain(..BATCH.min(waiting.len())).filter_map(|decision| decision.graded(solution, now)).collect()
    }
}

/// The player's decisions in a hand, or why it gets no grade.
fn decisions(hand: &PlayedHand, mut prizes: Option<&mut PrizeGames>) -> Result<Vec<Waiting>, String> {
    let cards = HoleCards::new(hand.cards[0], hand.cards[1]);
    let decision = |turn: usize| {
        let [real, solved] = hand.settings(turn, prizes.as_deref_mut())?;
        let action = match hand.turns[turn].bet {
            Bet::Fold => Action::Fold,
            Bet::Call => Action::Play,
            Bet::RaiseTo(_) => Action::Raise,
        };
        let origin =
            Origin { hand: format!("{} {}", hand.site, hand.id), turn: turn.try_into().ok()?, real, usual: [0.0; 3] };
        Some(Waiting { origin, solved, cards: cards?, action })
    };
    match (hand.oddity, Vec::from_iter((0..hand.turns.len()).filter_map(decision))) {
        (Some(oddity), _) => Err(oddity.to_string()),
        _ if hand.turns.is_empty() => Err("no decision".into()),
        (_, decisions) if decisions.is_empty() => Err("stacks unlike any solved game's".into()),
        (_, decisions) => Ok(decisions),
    }
}

impl Waiting {
    fn graded(self, solution: &Solution, at: Timestamp) -> Option<Decision> {
        let turn = nearest(&self.solved.line()?, self.solved.seat, &solution.game);
        let (play, chosen) = (solution.at(turn.spot)?.play(self.cards.class()), turn.fit(self.action));
        // About half of what a call pays beyond the solved price comes back, so the values may be out by the rest.
        let real_price = self.origin.real.line()?.betting.to_call(self.origin.real.seat);
        let play = play.doubted((real_price.big_blinds() - turn.to_call().big_blinds()).abs() / 2.0);
        Some(Decision::Poker(QuizAnswer {
            circumstances: Circumstances { at, aided: false, took: None, venue: Venue::History },
            question: Question { cards: self.cards, spot: turn.spot, game: solution.game },
            chosen,
            mark: Mark::by_solver(&play, chosen)?,
            origin: Some(
                Origin { usual: play.frequencies().map(|often| (1e3 * often).round() as f32 / 1e3), ..self.origin }
                    .into(),
            ),
        }))
    }
}
