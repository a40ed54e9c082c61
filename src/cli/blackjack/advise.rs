//! `upcard advise`: the exact EV of each action in one hand.

use clap::Args;
use serde_json::json;

use super::dealer;
use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::exact::{Advice, advise, optimal_split};
use crate::blackjack::{Action, Position, Value};
use crate::cards::TypedCards;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::text::{capitalised, percent, small_amount};

#[derive(Debug, Args)]
pub struct Advise {
    /// Your cards: T6, "10 6", A,2,5 or Kh6s
    #[arg(required = true)]
    hand: Vec<TypedCards>,
    /// The dealer's up-card
    up: Value,
    /// Value a split as two hands, the second played knowing all of the first one's cards
    #[arg(long)]
    optimal_split: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Advise {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.rules.rules_and_shoe()?;
        let cards = self.hand.iter().flat_map(TypedCards::ranks).collect();
        let position = Position::dealt(game.rules, game.shoe, cards, self.up)?;
        let mut advice = advise(&position)?;

        let split = advice
            .options
            .iter_mut()
            .find(|option| option.action == Action::Split);
        let is_optimal_split = self.optimal_split && split.is_some();
        if self.optimal_split
            && let Some(split) = split
            && let Some(ev) = optimal_split(&position)?
        {
            split.ev = ev;
        }

        self.output.print(&AdviceReport {
            game,
            position,
            advice,
            is_optimal_split,
        })
    }
}

struct AdviceReport {
    game: RulesAndShoe,
    position: Position,
    advice: Advice,
    /// Whether the split's EV is that of two hands played for their joint best.
    is_optimal_split: bool,
}

impl AdviceReport {
    /// A table of the actions, the best first, with what each loses against the best.
    fn action_table(&self) -> Vec<String> {
        let best = self.advice.best();
        let mut rows = Rows::new(["", "value", "win", "push", "lose", "costs"]);
        for option in self.advice.ranked() {
            let cost = if option == best {
                "best".into()
            } else {
                small_amount((best.ev - option.ev).max(0.0))
            };
            rows.push([
                capitalised(option.action.word()),
                format!("{:+.4}", option.ev),
                percent(option.chances.win, 1),
                percent(option.chances.push, 1),
                percent(option.chances.loss, 1),
                cost,
            ]);
        }
        rows.align_with_text_columns(1)
    }

    fn notes(&self) -> Vec<String> {
        let position = &self.position;
        let mut notes =
            vec!["Values are average results in bets, extra stakes included.".to_owned()];

        if self.advice.option(Action::Split).is_some() {
            notes.push("A split's chances are those of one of its hands.".into());
        }
        if self.is_optimal_split {
            notes.push(
                "The split's value is for two hands played for their joint best, with no resplit."
                    .into(),
            );
        }

        if position.rules.peeks() && position.up.blackjack_partner().is_some() {
            let timing = if position.is_after_peek() {
                "after the dealer peeks and has no"
            } else {
                "before the dealer peeks for"
            };
            notes.push(format!("The figures are those {timing} blackjack."));
        }

        if let Some(ev) = position.insurance_ev()
            && position.hand.is_opening()
        {
            let verdict = if ev > Action::TIE_TOLERANCE {
                "it pays"
            } else {
                "it does not pay"
            };
            notes.push(format!(
                "Insurance is worth {ev:+.4} for each unit staked: {verdict}."
            ));
        }
        notes
    }
}

impl Report for AdviceReport {
    fn text(&self) -> Vec<String> {
        let hand = capitalised(&self.position.label());
        let best_action = self.advice.best().action;
        paragraphs([
            self.game.heading(),
            vec![format!("{hand}: {best_action}")],
            self.action_table(),
            dealer::odds_table([("Dealer".to_owned(), self.advice.dealer)]),
            self.notes(),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let options = &self.advice.options;
        json!({
            "best": self.advice.best().action,
            "ev": json_object(options.iter().map(|option| (option.action, option.ev))),
            "chances": json_object(options.iter().map(|option| (option.action, option.chances))),
            "dealer": json_object(self.advice.dealer.finishes()),
            "insurance": self.position.insurance_ev(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["action", "ev", "win", "push", "loss"]);
        for option in self.advice.ranked() {
            let chances = option.chances;
            rows.push_named(
                option.action,
                [option.ev, chances.win, chances.push, chances.loss],
            );
        }
        rows
    }
}
