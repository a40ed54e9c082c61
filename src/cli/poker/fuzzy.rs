//! `upcard fuzzy`: a fuzzy advisor's advice on one hand or on all hands.

use clap::Args;
use serde_json::{Value, json};

use super::fis::InferenceReport;
use super::game_flags::PokerFlags;
use super::spot_query::SpotQuery;
use crate::cli::failure::{Failure, print_to_stderr};
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::fuzzy;
use crate::poker::advisor::{Advisor, BuiltIn, Grid, Opinion, Situation};
use crate::poker::{
    Action, DecisionPoint, GameFormat, HandClass, Move, Players, Seat, Seating, Stack,
};
use crate::setting::Choice;
use crate::storage::read_advisor;
use crate::text::{excerpt, joined, or_list, percent};
use crate::training::poker::SystemChoice;

/// The default number of players, which is that of the table in Queiroz (2018).
const DEFAULT_PLAYERS: u8 = 9;

/// The grid of hands has a column for each rank.
const GRID_WIDTH: usize = 13;

#[derive(Debug, Args)]
pub struct Fuzzy {
    /// Two cards: KT, AKs, 99 or AhKd [default: the grid of all hands]
    hand: Option<HandClass>,
    /// sb, bb, utg, utg1, utg2, lj, hj, co, btn, or a number from 1, left of the button [default:
    /// btn, or whoever is next]
    #[arg(long, allow_negative_numbers = true)]
    seat: Option<String>,
    /// The action so far, such as "co:r btn:c", for a system that uses it, such as full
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
        let advisor = &load_advisor(&self.system)?;
        let situation = &self.situation(advisor)?;
        for warning in advisor.warnings() {
            print_to_stderr(format_args!("warning: {}: {warning}", self.system));
        }

        match self.hand {
            Some(hand) => self.output.print(&HandReport {
                advisor,
                hand,
                situation,
                opinion: advisor.opinion(hand, situation),
            }),
            None => self.output.print(&GridReport {
                advisor,
                situation,
                grid: advisor.grid(situation),
            }),
        }
    }

    /// The situation that the flags describe. Fails if they give a line to an advisor that has no
    /// inputs for earlier action.
    fn situation(&self, advisor: &Advisor) -> Result<Situation, Failure> {
        let game = self.game.game_or(GameFormat {
            seating: Seating::Even(Some(Players::clamped(DEFAULT_PLAYERS)), Stack::DEEP),
            ..GameFormat::default()
        })?;
        let seat = Seat::read(self.seat.as_deref().unwrap_or("btn"), game.players())?;
        let line = self.line.as_deref().filter(|line| !line.trim().is_empty());

        let query = if let Some(line) = line {
            if !advisor.sees_the_action() {
                return Err(Failure::input(format!(
                    "'{}' knows nothing of earlier action: use --system full",
                    advisor.name()
                )));
            }
            SpotQuery::after_line(line, self.seat.as_deref(), &game)?
        } else if seat.players_behind() > 0 && advisor.sees_the_action() {
            SpotQuery::after_line("", Some(seat.name()), &game)?
        } else {
            return Ok(Situation::unopened(seat, game.stacks.effective(seat)));
        };

        let game = self.game.game_for(&query.line, game);
        Ok(Situation::from(&DecisionPoint::new(query.spot(&game)?)))
    }
}

/// Loads a built-in advisor or a player's own. A path that does not exist and has no extension is
/// reported as a mistyped name.
pub fn load_advisor(choice: &SystemChoice) -> Result<Advisor, Failure> {
    if let SystemChoice::File(path) = choice
        && !path.exists()
        && path.extension().is_none()
    {
        let mut choices: Vec<&str> = BuiltIn::all().map(BuiltIn::word).collect();
        choices.push("the path of a .fis file");
        return Err(Failure::input(format!(
            "there is no system named '{}': use {}",
            excerpt(&choice.to_string()),
            or_list(&choices)
        )));
    }
    Ok(read_advisor(choice)?)
}

/// The advice on one hand, with the reasons for it.
struct HandReport<'a> {
    advisor: &'a Advisor,
    hand: HandClass,
    situation: &'a Situation,
    opinion: Opinion<'a>,
}

impl HandReport<'_> {
    fn inference_report(&self) -> InferenceReport<'_> {
        InferenceReport {
            system: self.advisor.system(),
            inference: &self.opinion.inference,
        }
    }

    fn describe_advice(&self) -> String {
        let score = &self.opinion.score;
        let Some(advice) = self.opinion.advice else {
            return format!("no advice, as {score}");
        };

        let borderline = match advice.alternative {
            Some(action) => format!(" (borderline: {action} is right too)"),
            None => String::new(),
        };
        format!("{}, with a score of {score:.4}{borderline}", advice.label)
    }

    /// How the fired rules become a score, and the score an action. It is empty without a score.
    fn describe_defuzzification(&self) -> Vec<String> {
        let Some(score) = self.opinion.score.value() else {
            return Vec::new();
        };
        let output = &self.advisor.system().outputs()[0];

        let mut strengths = Vec::new();
        for (set, name) in output.set_names().into_iter().enumerate() {
            if let Some(strength) = self.strongest_rule_for(set) {
                strengths.push(format!("{name} {strength:.2}"));
            }
        }
        let strengths = joined(strengths, ", ");

        let method = match output {
            fuzzy::Output::Mamdani(_, defuzzifier) => format!(
                "The {} of those sets, each cut to its strength,",
                defuzzifier.label()
            ),
            fuzzy::Output::Sugeno(..) => {
                "The rules' values, weighted by strength, give a score that".into()
            }
        };
        vec![
            format!("The strongest rule for each action: {strengths}."),
            format!("{method} is {score:.4}."),
            format!("The scale is {}.", self.advisor.scale().describe()),
        ]
    }

    /// The strength of the strongest rule that concludes a set of the output, if any fired.
    fn strongest_rule_for(&self, set: usize) -> Option<f64> {
        let mut strongest_first = self.opinion.inference.conclusions(0);
        let (_, strength) =
            strongest_first.find(|(clause, _)| clause.set == set && !clause.negated)?;
        Some(strength)
    }
}

impl Report for HandReport<'_> {
    fn text(&self) -> Vec<String> {
        let heading = format!(
            "{}, {}, by the '{}' system: {}",
            self.hand,
            describe_seat(self.situation.seat),
            self.advisor.name(),
            self.describe_advice()
        );
        paragraphs([
            vec![heading, self.advisor.sentence(&self.opinion)],
            self.inference_report().reasoning(),
            self.describe_defuzzification(),
            caveat(self.advisor),
        ])
    }

    fn json(&self) -> Value {
        let advice = self.opinion.advice;
        json!({
            "score": self.opinion.score.value(),
            "action": advice.map(|advice| advice.action()),
            "sentence": self.advisor.sentence(&self.opinion),
            "label": advice.map(|advice| advice.label),
            "borderline": advice.is_some_and(|advice| advice.alternative.is_some()),
            "thresholds": self.advisor.scale().thresholds,
            "inputs": self.inference_report().inputs_json(),
            "rules": self.inference_report().rules_json(),
        })
    }

    fn rows(&self) -> Rows {
        score_rows(self.advisor, self.situation, [self.hand])
    }
}

/// The advice on every hand.
struct GridReport<'a> {
    advisor: &'a Advisor,
    situation: &'a Situation,
    grid: Grid,
}

impl Report for GridReport<'_> {
    fn text(&self) -> Vec<String> {
        let heading = format!(
            "The '{}' system, {}: plays {} of hands and raises {}",
            self.advisor.name(),
            describe_seat(self.situation.seat),
            percent(self.grid.share_played(), 1),
            percent(self.grid.share(Some(Action::Raise)), 1)
        );

        let mut grid = Vec::new();
        for row in self.grid.0.chunks(GRID_WIDTH) {
            let cells = row.iter().map(|&(hand, action)| grid_cell(hand, action));
            grid.push(joined(cells, " ").trim_end().to_owned());
        }

        paragraphs([
            vec![heading],
            grid,
            vec!["* raise   ! all-in   . fold   ? no advice".into()],
            caveat(self.advisor),
        ])
    }

    fn json(&self) -> Value {
        let shares = Action::all().map(|action| (action, self.grid.share(Some(action))));
        json!({
            "share": json_object(shares),
            "hands": json_object(self.grid.0.iter().map(|&(hand, choice)| (hand, choice.map(Move::action)))),
        })
    }

    fn rows(&self) -> Rows {
        score_rows(self.advisor, self.situation, HandClass::all())
    }
}

fn grid_cell(hand: HandClass, choice: Option<Move>) -> String {
    match choice {
        Some(Move::Shove) => format!("{:4}", format!("{hand}!")),
        Some(Move::Raise) => format!("{:4}", format!("{hand}*")),
        Some(Move::Call) => format!("{hand:4}"),
        Some(Move::Fold) => " .  ".into(),
        None => " ?  ".into(),
    }
}

/// A warning for the paper's systems. It is empty for any other.
fn caveat(advisor: &Advisor) -> Vec<String> {
    if advisor.is_from_paper() {
        vec!["This is the system of Queiroz (2018), for study. It is not best play.".to_owned()]
    } else {
        Vec::new()
    }
}

fn describe_seat(seat: Seat) -> String {
    format!(
        "{} (seat {} of {})",
        seat.full_name(),
        seat.number(),
        seat.players()
    )
}

/// The score and the advised action for each hand. Both cells are empty where there is no advice.
fn score_rows(
    advisor: &Advisor,
    situation: &Situation,
    hands: impl IntoIterator<Item = HandClass>,
) -> Rows {
    let mut rows = Rows::new(["hand", "score", "action"]);
    for hand in hands {
        let opinion = advisor.opinion(hand, situation);
        let score = opinion.score.value().map(|score| score.to_string());
        let action = opinion.advice.map(|advice| advice.action().to_string());
        rows.push_named(
            hand,
            [score.unwrap_or_default(), action.unwrap_or_default()],
        );
    }
    rows
}
