//! `upcard fuzzy`.

use clap::Args;
use serde_json::json;

use super::fis::Account;
use super::game_flags::PokerFlags;
use super::ranges::Asked;
use crate::cli::failure::{Failure, note};
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::fuzzy;
use crate::poker::advisor::{Advisor, BuiltIn, Grid, Opinion, Situation};
use crate::poker::{Action, GameFormat, HandClass, Players, Seat, Seating, Stack, nearest};
use crate::setting::Choice;
use crate::storage::read_advisor;
use crate::text::{either, excerpt, joined, percent};
use crate::training::poker::SystemChoice;

#[derive(Debug, Args)]
pub struct Fuzzy {
    /// Two cards: KT, AKs, 99 or AhKd [default: the grid of all hands]
    hand: Option<HandClass>,
    /// sb, bb, utg, utg1, utg2, lj, hj, co, btn, or a number from 1, left of the button [default: btn, or whoever is next]
    #[arg(long, allow_negative_numbers = true)]
    seat: Option<String>,
    /// The action so far, such as "co:r btn:c", for a system that is told of it, as full is
    #[arg(long)]
    line: Option<String>,
    /// final, full, refined, two-card, unequal, or a .fis file
    #[arg(long, value_name = "NAME|FILE", default_value = "final")]
    system: SystemChoice,
    #[command(flatten)]
    game: PokerFlags,
    #[command(flatten)]
    output: Output,
}

impl Fuzzy {
    pub fn run(self) -> Result<(), Failure> {
        let advisor = &load(&self.system)?;
        let situation = &self.situation(advisor)?;
        advisor
            .warnings()
            .iter()
            .for_each(|warning| note(format_args!("warning: {}: {warning}", self.system)));
        match self.hand {
            Some(hand) => self.output.print(&OneHand {
                advisor,
                hand,
                situation,
                opinion: advisor.opinion(hand, situation),
            }),
            None => self.output.print(&AllHands {
                advisor,
                situation,
                grid: advisor.grid(situation),
            }),
        }
    }

    fn situation(&self, advisor: &Advisor) -> Result<Situation, Failure> {
        // The paper's table has nine seats.
        let mut game = self.game.game_or(GameFormat {
            seating: Seating::Even(Some(Players::clamped(9)), Stack::DEEP),
            ..GameFormat::default()
        })?;
        let line = self.line.as_deref().filter(|line| !line.trim().is_empty());
        let seat = Seat::read(self.seat.as_deref().unwrap_or("btn"), game.players())?;
        let Asked { line, seat } = match line {
            Some(_) if !advisor.sees_the_action() => {
                return Err(Failure::input(format!(
                    "'{}' knows nothing of earlier action: use --system full",
                    advisor.name()
                )));
            }
            Some(line) => Asked::after(line, self.seat.as_deref(), &game)?,
            None if seat.players_behind() > 0 && advisor.sees_the_action() => {
                Asked::after("", Some(seat.name()), &game)?
            }
            None => return Ok(Situation::unopened(seat, game.stacks.effective(seat))),
        };
        if line.has_limp() {
            game = self.game.with_limps(game);
        }
        Ok(Situation::at(&line, seat, &nearest(&line, seat, &game)))
    }
}

pub fn load(choice: &SystemChoice) -> Result<Advisor, Failure> {
    match choice {
        SystemChoice::File(path) if !path.exists() && path.extension().is_none() => {
            let known: Vec<&str> = BuiltIn::all()
                .map(BuiltIn::word)
                .chain(["the path of a .fis file"])
                .collect();
            Err(Failure::input(format!(
                "there is no system named '{}': use {}",
                excerpt(&choice.to_string()),
                either(&known)
            )))
        }
        _ => Ok(read_advisor(choice)?),
    }
}

fn caveat(advisor: &Advisor) -> Vec<String> {
    Vec::from_iter(advisor.is_from_paper().then(|| {
        "This is the system of Queiroz (2018), for study. It is not best play.".to_owned()
    }))
}

fn place(seat: Seat) -> String {
    format!(
        "{} (seat {} of {})",
        seat.full_name(),
        seat.number(),
        seat.players()
    )
}

struct OneHand<'a> {
    advisor: &'a Advisor,
    hand: HandClass,
    situation: &'a Situation,
    opinion: Opinion<'a>,
}

impl OneHand<'_> {
    fn account(&self) -> Account<'_> {
        Account {
            system: self.advisor.system(),
            inference: &self.opinion.inference,
        }
    }

    fn conclusion(&self) -> Vec<String> {
        let Some(score) = self.opinion.score.value() else {
            return Vec::new();
        };
        let output = &self.advisor.system().outputs()[0];
        let strongest = |set: usize| {
            self.opinion
                .inference
                .conclusions(0)
                .find(|(clause, _)| clause.set == set && !clause.negated)
        };
        let sets = output
            .set_names()
            .into_iter()
            .enumerate()
            .filter_map(|(set, name)| Some(format!("{name} {:.2}", strongest(set)?.1)));
        let method = match output {
            fuzzy::Output::Mamdani(_, method) => {
                format!(
                    "The {} of those sets, each cut to its strength,",
                    method.label()
                )
            }
            fuzzy::Output::Sugeno(..) => {
                "The rules' values, weighted by strength, give a score that".into()
            }
        };
        vec![
            format!(
                "The strongest rule for each action: {}.",
                joined(sets, ", ")
            ),
            format!("{method} is {score:.4}."),
            format!("The scale is {}.", self.advisor.scale().in_words()),
        ]
    }
}

impl Report for OneHand<'_> {
    fn text(&self) -> Vec<String> {
        let verdict = match self.opinion.advice {
            Some(advice) => {
                let borderline = advice
                    .also
                    .map(|also| format!(" (borderline: {also} is right too)"))
                    .unwrap_or_default();
                format!(
                    "{}, with a score of {:.4}{borderline}",
                    advice.label, self.opinion.score
                )
            }
            None => format!("no advice, as {}", self.opinion.score),
        };
        let heading = format!(
            "{}, {}, by the '{}' system: {verdict}",
            self.hand,
            place(self.situation.seat),
            self.advisor.name()
        );
        paragraphs([
            vec![heading],
            self.account().reasoning(),
            self.conclusion(),
            caveat(self.advisor),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let advice = self.opinion.advice;
        json!({
            "score": self.opinion.score.value(),
            "action": advice.map(|advice| advice.action),
            "label": advice.map(|advice| advice.label),
            "borderline": advice.is_some_and(|advice| advice.also.is_some()),
            "thresholds": self.advisor.scale().thresholds,
            "inputs": self.account().inputs_json(),
            "rules": self.account().rules_json(),
        })
    }

    fn rows(&self) -> Rows {
        score_rows(self.advisor, self.situation, [self.hand])
    }
}

fn score_rows(
    advisor: &Advisor,
    situation: &Situation,
    hands: impl IntoIterator<Item = HandClass>,
) -> Rows {
    let mut rows = Rows::new(["hand", "score", "action"]);
    for hand in hands {
        let Opinion { score, advice, .. } = advisor.opinion(hand, situation);
        let cells = [
            score.value().map(|score| score.to_string()),
            advice.map(|advice| advice.action.to_string()),
        ];
        rows.push_named(hand, cells.map(Option::unwrap_or_default));
    }
    rows
}

struct AllHands<'a> {
    advisor: &'a Advisor,
    situation: &'a Situation,
    grid: Grid,
}

impl Report for AllHands<'_> {
    fn text(&self) -> Vec<String> {
        let cell = |(hand, action): &(HandClass, Option<Action>)| match action {
            Some(Action::Raise) => format!("{:4}", format!("{hand}*")),
            Some(Action::Call) => format!("{hand:4}"),
            Some(Action::Fold) => " .  ".into(),
            None => " ?  ".into(),
        };
        let grid = self
            .grid
            .0
            .chunks(13)
            .map(|row| joined(row.iter().map(cell), " ").trim_end().to_owned())
            .collect();
        let (played, raised) = (
            percent(self.grid.share_played(), 1),
            percent(self.grid.share(Some(Action::Raise)), 1),
        );
        let heading = format!(
            "The '{}' system, {}: plays {played} of hands and raises {raised}",
            self.advisor.name(),
            place(self.situation.seat)
        );
        paragraphs([
            vec![heading],
            grid,
            vec!["* raise   . fold   ? no advice".into()],
            caveat(self.advisor),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let share = Action::all().map(|action| (action, self.grid.share(Some(action))));
        json!({ "share": object(share), "hands": object(self.grid.0.iter().copied()) })
    }

    fn rows(&self) -> Rows {
        score_rows(self.advisor, self.situation, HandClass::all())
    }
}
