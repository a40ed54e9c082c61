//! The summary of one run of practice: a drill, or everything since the program started.

use std::collections::VecDeque;

use super::Totals;
use super::review_lists::insert_by_cost;
use crate::setting::Choice;
use crate::text::{capitalised, percent, small_amount, with_thousands};
use crate::training::{Decision, GameKind};

/// How many of each game's costliest mistakes are listed.
const MAX_MISTAKES: usize = 5;

/// The score and the costliest mistakes of a run of practice.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RunSummary {
    /// One for each [`GameKind`], since costs in bets and in big blinds cannot be compared.
    by_game: [GameSummary; 2],
}

#[derive(Debug, Clone, Default, PartialEq)]
struct GameSummary {
    totals: Totals,
    costliest: VecDeque<Decision>,
}

impl RunSummary {
    pub fn add(&mut self, decision: &Decision) {
        let game = &mut self.by_game[decision.game_kind() as usize];
        game.totals = game.totals + Totals::from(decision);
        if !decision.is_right() {
            insert_by_cost(&mut game.costliest, decision, MAX_MISTAKES);
        }
    }

    pub fn decisions(&self) -> u32 {
        self.by_game.iter().map(|game| game.totals.decisions).sum()
    }

    pub fn right(&self) -> u32 {
        self.by_game.iter().map(|game| game.totals.right).sum()
    }

    /// Each game's costliest mistakes, the worst first.
    pub fn costliest_mistakes(&self) -> impl Iterator<Item = &Decision> {
        self.by_game.iter().flat_map(|game| &game.costliest)
    }

    /// Lines of text that give, for each game played, its score and then its costliest mistakes.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (game_kind, game) in GameKind::all().zip(&self.by_game) {
            let Some(score) = describe_score(game_kind, &game.totals) else {
                continue;
            };

            if !lines.is_empty() {
                lines.push(String::new());
            }
            lines.push(score);
            if !game.costliest.is_empty() {
                lines.push("The costliest:".into());
                lines.extend(game.costliest.iter().map(describe_mistake));
            }
        }
        lines
    }
}

/// A game's score as a sentence, or `None` if the game was not played.
fn describe_score(game_kind: GameKind, totals: &Totals) -> Option<String> {
    let accuracy = totals.accuracy()?;
    let pace = match totals.mean_seconds() {
        Some(seconds) => format!(", {seconds:.1} s each"),
        None => String::new(),
    };
    let cost = if totals.ev_lost > 0.0 {
        format!(
            "; mistakes cost {}",
            describe_cost(totals.ev_lost, game_kind)
        )
    } else {
        String::new()
    };

    Some(format!(
        "{}: {} of {} right ({}){pace}{cost}.",
        capitalised(game_kind.word()),
        with_thousands(totals.right),
        with_thousands(totals.decisions),
        percent(accuracy, 0),
    ))
}

/// A row of a table: the question, the right answer and the one given, and the cost.
fn describe_mistake(mistake: &Decision) -> String {
    let [chosen, best] = mistake.chosen_and_best();
    let correction = format!("{best}, not {chosen}");
    let cost = match mistake.cost() {
        Some(cost) => describe_cost(cost, mistake.game_kind()),
        None => String::new(),
    };

    let row = format!("  {:24} {correction:23} {cost}", mistake.label());
    row.trim_end().to_owned()
}

fn describe_cost(cost: f64, game_kind: GameKind) -> String {
    format!("{} {}", small_amount(cost), game_kind.unit())
}
