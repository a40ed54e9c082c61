//! `upcard advise`.

use clap::Args;
use serde_json::json;

use super::{RuleFlags, RulesAndShoe, dealer};
use crate::blackjack::exact::{Advice, advise, optimal_split};
use crate::blackjack::{Action, Position, Value};
use crate::cards::TypedCards;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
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
        let game = self.rules.game()?;
        let position = Position::dealt(
            game.rules,
            game.shoe,
            self.hand.iter().flat_map(TypedCards::ranks).collect(),
            self.up,
        )?;
        let mut advice = advise(&position)?;
        let split = advice
            .options
            .iter_mut()
            .find(|option| option.action == Action::Split)
            .filter(|_| self.optimal_split);
        let is_optimal_split = split.is_some();
        if let Some(split) = split {
            split.value = optimal_split(&position)?.unwrap_or(split.value);
        }
        self.output.print(&Answer {
            game,
            position,
            advice,
            is_optimal_split,
        })
    }
}

struct Answer {
    game: RulesAndShoe,
    position: Position,
    advice: Advice,
    is_optimal_split: bool,
}

impl Answer {
    fn notes(&self) -> Vec<String> {
        let Position {
            rules, turn, up, ..
        } = self.position;
        let mut notes =
            vec!["Values are average results in bets, extra stakes included.".to_owned()];
        if self.advice.of(Action::Split).is_some() {
            notes.push("A split's chances are those of one of its hands.".into());
        }
        if self.is_optimal_split {
            notes.push(
                "The split's value is for two hands played for their joint best, with no resplit."
                    .into(),
            );
        }
        if rules.peeks() && up.blackjack_partner().is_some() {
            let basis = if self.position.is_after_peek() {
                "after the dealer peeks and has no"
            } else {
                "before the dealer peeks for"
            };
            notes.push(format!("The figures are those {basis} blackjack."));
        }
        if let Some(value) = self.position.insurance().filter(|_| turn.is_opening()) {
            let verdict = if value > Action::TIE {
                "it pays"
            } else {
                "it does not pay"
            };
            notes.push(format!(
                "Insurance is worth {value:+.4} for each unit staked: {verdict}."
            ));
        }
        notes
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let best = self.advice.best();
        let mut options = Rows::new(["", "value", "win", "push", "lose", "costs"]);
        for option in self.advice.ranked() {
            let chances = [option.chances.win, option.chances.push, option.chances.loss]
                .map(|chance| percent(chance, 1));
            let cost = if option == best {
                "best".into()
            } else {
                small_amount((best.value - option.value).max(0.0))
            };
            options.push_named(
                capitalised(option.action.word()),
                [format!("{:+.4}", option.value)]
                    .into_iter()
                    .chain(chances)
                    .chain([cost]),
            );
        }
        let verdict = vec![format!(
            "{}: {}",
            capitalised(&self.position.label()),
            best.action
        )];
        let dealer = dealer::table([("Dealer".to_owned(), self.advice.dealer)]);
        paragraphs([
            self.game.heading(),
            verdict,
            options.aligned(1),
            dealer,
            self.notes(),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let options = &self.advice.options;
        json!({
            "best": self.advice.best().action,
            "ev": object(options.iter().map(|option| (option.action, option.value))),
            "chances": object(options.iter().map(|option| (option.action, option.chances))),
            "dealer": object(self.advice.dealer.finishes()),
            "insurance": self.position.insurance(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["action", "ev", "win", "push", "loss"]);
        for option in self.advice.ranked() {
            rows.push_named(
                option.action,
                [
                    option.value,
                    option.chances.win,
                    option.chances.push,
                    option.chances.loss,
                ],
            );
        }
        rows
    }
}
