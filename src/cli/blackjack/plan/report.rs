//! What `upcard plan` prints.

use serde_json::{Value, json};

use crate::blackjack::simulation::{EdgeByCount, Frontier, Proposal, Trip};
use crate::blackjack::{Boxes, Limits, Money, Rules};
use crate::cli::output::{Report, Rows, paragraphs};
use crate::setting::Step;
use crate::sorting::SharedSort;
use crate::text::{joined, risk_percent, signed_percent};

/// How many safer and how many bolder ramps the text lists.
const NEIGHBOURS_SHOWN: usize = 3;

const CARD_EATING: &str = "Two boxes at a losing count use up the poor cards in fewer rounds. \
    That gains less if the table deals two boxes more slowly than one.";

/// The keys of a game's JSON object that are also CSV columns.
const COLUMNS: [&str; 12] = [
    "per_hour",
    "sd_per_hour",
    "trip_ruin",
    "risk_of_ruin",
    "hours_to_long_run",
    "ramp_from",
    "ramp",
    "trip_average",
    "score",
    "average_bet",
    "join_at",
    "leave_at",
];

/// The bets for one game, and what they are expected to make.
pub struct GamePlan {
    pub rules: Rules,
    /// The system, and the count that bets go by.
    pub count_description: String,
    pub edges: EdgeByCount,
    pub frontier: Frontier,
    pub betting: Proposal,
    pub average_bet: f64,
    pub warning: Option<String>,
}

impl GamePlan {
    /// Whether the ramp plays two boxes at a count where the house has the edge.
    fn eats_cards(&self) -> bool {
        let ramp = &self.betting.ramp;
        let is_losing = |count| self.edges.edge(count).is_some_and(|edge| edge < 0.0);
        ramp.counts()
            .any(|count| ramp.bet(count).boxes() == Boxes::TWO && is_losing(count))
    }

    fn json(&self, trip: Trip) -> Value {
        let mut entry = json!(self.betting.stats.forecast(trip));
        add_bets(&mut entry, &self.betting);
        entry["average_bet"] = json!(self.average_bet);
        entry["rules"] = json!(self.rules);
        entry["remark"] = json!(self.warning);

        let point = |proposal: &Proposal| {
            let mut point = json!({
                "per_hour": proposal.stats.ev * trip.rounds_per_hour.get(),
                "risk_of_ruin": proposal.stats.risk_of_ruin(trip.bankroll),
            });
            add_bets(&mut point, proposal);
            point
        };
        entry["frontier"] = self.frontier.proposals.iter().map(point).collect();
        entry
    }

    /// The plan's own bets between the nearest safer and bolder ones of the frontier.
    fn choices(&self) -> Vec<&Proposal> {
        let mut choices = vec![&self.betting];
        for step in [Step::Back, Step::Forward] {
            let mut ev = self.betting.stats.ev;
            for _ in 0..NEIGHBOURS_SHOWN {
                if let Some(next) = self.frontier.next_to(ev, step) {
                    ev = next.stats.ev;
                    choices.push(next);
                }
            }
        }
        choices.order_by(|a, b| a.stats.ev.total_cmp(&b.stats.ev));
        choices.dedup();
        choices
    }
}

/// A ramp's bets, as `--ramp` takes them.
fn ramp_argument(betting: &Proposal) -> String {
    joined(betting.ramp.bets(), ",")
}

/// The flags that give some bets.
fn flags(betting: &Proposal) -> String {
    let from = *betting.ramp.counts().start();
    let mut flags = format!("--ramp-from {from} --ramp {}", ramp_argument(betting));
    if let Some(wonging) = betting.wonging {
        flags += &format!(" --leave-at {}", wonging.leave);
        if let Some(join) = wonging.join {
            flags += &format!(" --join-at {join}");
        }
    }
    flags
}

fn add_bets(entry: &mut Value, betting: &Proposal) {
    entry["ramp"] = json!(ramp_argument(betting));
    entry["ramp_from"] = json!(betting.ramp.counts().start());
    entry["join_at"] = json!(betting.wonging.and_then(|wonging| wonging.join));
    entry["leave_at"] = json!(betting.wonging.map(|wonging| wonging.leave));
}

pub struct PlanReport {
    pub trip: Trip,
    pub limits: Limits,
    /// The plan for the main game, and then any for the game of `--versus`.
    pub plans: Vec<GamePlan>,
}

impl PlanReport {
    /// Each plan, with the letter that names its game.
    fn lettered_plans(&self) -> impl Iterator<Item = (char, &GamePlan)> {
        ('A'..).zip(&self.plans)
    }

    fn heading(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (letter, plan) in self.lettered_plans() {
            lines.push(format!("Game {letter}: {}", plan.rules.full_description()));
        }

        lines.push(self.plans[0].count_description.clone());
        lines.push(format!(
            "A bankroll of {}, bets of {}, and {} hours at {} rounds an hour",
            Money::nearest(self.trip.bankroll.get()),
            self.limits,
            self.trip.hours,
            self.trip.rounds_per_hour
        ));
        lines
    }

    /// The forecasts side by side, with a column for each game.
    fn forecast_table(&self) -> Vec<String> {
        let mut rows = Rows::default();
        let headers = self
            .lettered_plans()
            .map(|(letter, _)| format!("Game {letter}"));
        rows.push_named("", headers);

        let columns: Vec<_> = self
            .plans
            .iter()
            .map(|plan| {
                plan.betting
                    .stats
                    .forecast(self.trip)
                    .describe(plan.average_bet)
            })
            .collect();
        for (index, (label, _)) in columns[0].iter().enumerate() {
            let entries = columns.iter().map(|column| &column[index]);
            rows.push_named(label, entries.map(|(_, value)| value));
        }

        let mut lines = rows.align_with_text_columns(1);
        lines.push(
            "A trip ends early if the bankroll is lost, and its figures allow for that.".into(),
        );
        lines
    }

    /// The edge and the bet at each count, under the flags that give this ramp.
    fn ramp_table(&self, letter: char, plan: &GamePlan) -> Vec<String> {
        let mut rows = Rows::new(["Count", "Edge", "Bet"]);
        for count in plan.betting.ramp.counts() {
            let edge = plan.edges.edge(count).map(|edge| signed_percent(edge, 2));
            let bet = plan
                .betting
                .ramp
                .in_chips(count, self.limits.min(), self.limits);
            rows.push([
                format!("{count:+}"),
                edge.unwrap_or_else(|| "rare".into()),
                bet.to_string(),
            ]);
        }

        let mut lines = vec![format!(
            "The ramp for game {letter}, whose first and last bets also apply at lower and higher counts: {}",
            flags(&plan.betting)
        )];
        lines.extend(rows.align_with_text_columns(0));
        lines.extend(plan.betting.wonging.map(|wonging| wonging.to_string()));
        if plan.eats_cards() {
            lines.push(CARD_EATING.into());
        }
        lines.extend(plan.warning.clone());
        lines
    }

    /// What a little more or less risk would win, unless no ramp beats the game.
    fn choice_table(&self, letter: char, plan: &GamePlan) -> Vec<String> {
        if plan.frontier.proposals.is_empty() {
            return Vec::new();
        }

        let mut rows = Rows::new(["", "Bets", "Win per hour", "Risk of ruin"]);
        for choice in plan.choices() {
            let forecast = choice.stats.forecast(self.trip);
            let marker = if *choice == plan.betting { "*" } else { "" };
            rows.push([
                marker.into(),
                flags(choice),
                format!("{:+.2}", forecast.per_hour),
                risk_percent(forecast.risk_of_ruin),
            ]);
        }
        let mut lines = vec![format!(
            "The best ramps near that one (*) in game {letter}:"
        )];
        lines.extend(rows.align_with_text_columns(2));
        lines
    }
}

impl Report for PlanReport {
    fn text(&self) -> Vec<String> {
        let mut sections = vec![self.heading(), self.forecast_table()];
        for (letter, plan) in self.lettered_plans() {
            sections.push(self.ramp_table(letter, plan));
            sections.push(self.choice_table(letter, plan));
        }
        paragraphs(sections)
    }

    fn json(&self) -> Value {
        let mut report = self.plans[0].json(self.trip);
        report["versus"] = json!(self.plans.get(1).map(|plan| plan.json(self.trip)));
        report
    }

    fn rows(&self) -> Rows {
        let mut header = vec!["game"];
        header.extend(COLUMNS);

        let mut rows = Rows::new(header);
        for plan in &self.plans {
            let entry = plan.json(self.trip);
            let cells = COLUMNS.map(|key| match &entry[key] {
                Value::Null => String::new(),
                Value::String(text) => text.clone(),
                number => number.to_string(),
            });
            rows.push_named(plan.rules.full_description(), cells);
        }
        rows
    }
}
