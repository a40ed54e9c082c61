//! How every hand is played in one spot, or in each of a list of spots.

use serde_json::{Value, json};

use super::solved_game::SolvedGame;
use crate::cli::failure::Failure;
use crate::cli::output::{Report, Rows, json_object, paragraphs};
use crate::cli::poker::spot_query::SpotQuery;
use crate::poker::solver::{HandStrategy, Strategy, Subgames};
use crate::poker::{Action, Bet, DecisionPoint, HandClass, Move, RangeChart};
use crate::setting::Choice;
use crate::text::{capitalised, joined, percent, short_decimal};

const CSV_COLUMNS: [&str; 12] = [
    "hand",
    "reach",
    "equity",
    "fold",
    "call",
    "raise",
    "ev_fold",
    "ev_call",
    "ev_raise",
    "accepted",
    "all_in",
    "ev_all_in",
];

/// The grid of hands has a column for each rank.
const GRID_WIDTH: usize = 13;

pub struct SpotReport<'a> {
    query: &'a SpotQuery,
    point: DecisionPoint,
    solved: &'a SolvedGame,
    /// The strategy that is printed.
    strategy: Strategy,
    /// It is the same as `strategy`, unless the opponents have a style.
    equilibrium: Strategy,
}

impl<'a> SpotReport<'a> {
    pub fn new(
        query: &'a SpotQuery,
        solved: &'a SolvedGame,
        subgames: &mut Subgames<'_>,
    ) -> Result<Self, Failure> {
        let spot = query.spot(solved.game())?;
        let left_out = || Failure::other("the solver left this spot out");
        let exploit = solved.table.exploit.as_ref();
        Ok(Self {
            query,
            point: DecisionPoint::new(spot),
            solved,
            strategy: subgames.advice(spot, exploit).ok_or_else(left_out)?,
            equilibrium: subgames.strategy(spot).ok_or_else(left_out)?,
        })
    }

    pub const fn query(&self) -> &SpotQuery {
        self.query
    }

    /// The spot that is answered, as a line of a file of spots.
    fn spot_name(&self) -> String {
        let name = format!("{} {}", self.point.line, self.point.spot.seat().name());
        name.trim_start().to_owned()
    }

    /// What changes against the opponents' style, and why, if anything does.
    fn adjustment(&self) -> Option<String> {
        let adjustment = self.solved.table.adjustment(&self.strategy)?;
        Some(adjustment.to_string())
    }

    /// What a reader should know before trusting the report.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.strategy.is_rare() {
            notes.push(
                "The solution almost never gets here, so the other players' ranges are a guess."
                    .into(),
            );
        }
        notes
    }

    /// Converts big blinds to the units of the game's payouts, if it has any.
    fn in_game_units(&self, big_blinds: f64) -> f64 {
        big_blinds * self.solved.game().prizes_per_big_blind()
    }

    /// A hand's EV for an action in the game's units, or `None` if the action is not offered.
    fn ev(&self, hand_strategy: &HandStrategy, action: Action) -> Option<f64> {
        hand_strategy.value(action).map(|ev| self.in_game_units(ev))
    }

    /// The text for this spot, without the lines about the game as a whole.
    fn body(&self) -> Vec<String> {
        let mut introduction = self.notes();
        introduction.push(self.heading());

        let spot = self.point.spot;
        let hands = if spot.has_acted(spot.seat()) {
            let reach = percent(self.strategy.reach(), 1);
            format!("the {reach} of hands that get here")
        } else {
            "all hands".into()
        };
        let mut summary = vec![format!("Of {hands}: {}", self.describe_mix(&self.strategy))];
        if self.solved.table.model().is_some() {
            summary.extend(self.compare_with_equilibrium());
            summary.extend(self.adjustment());
        }

        paragraphs([
            introduction,
            self.grid(),
            summary,
            chart_lines(&[&self.strategy]),
        ])
    }

    /// The seat, the situation, the pot, and the sizes of a call and a raise.
    fn heading(&self) -> String {
        let point = &self.point;
        let spot = point.spot;
        let seat = capitalised(spot.seat().full_name());

        let mut amounts = vec![format!("pot {}", short_decimal(point.pot().big_blinds()))];
        if spot.facing().is_some() {
            amounts.push(format!(
                "{} to call",
                short_decimal(point.to_call().big_blinds())
            ));
        }
        if let Some(Bet::RaiseTo(size)) = point.menu.bet(Move::Raise) {
            amounts.push(format!(
                "a raise is to {}",
                short_decimal(size.big_blinds())
            ));
        }
        format!("{seat}, {}: {}", spot.situation(), amounts.join(", "))
    }

    /// The usual action of each hand, with a legend.
    fn grid(&self) -> Vec<String> {
        let cells: Vec<String> = HandClass::all()
            .map(|hand| format!("{:4}", self.grid_cell(hand)))
            .collect();
        let mut lines: Vec<String> = cells
            .chunks(GRID_WIDTH)
            .map(|row| row.join(" ").trim_end().to_owned())
            .collect();

        let is_marked = |marker| cells.iter().any(|cell| cell.contains(marker));
        let raise_key = if is_marked('*') { "* raise   " } else { "" };
        let all_in_key = if is_marked('!') { "! all-in   " } else { "" };
        let can_check = self.point.word_for(Action::Call) == "check";
        let unmarked = if can_check { "check" } else { "call" };
        lines.push(format!(
            "{raise_key}{all_in_key}. fold   the rest {unmarked}"
        ));
        lines
    }

    /// A hand's cell of the grid, which is empty if the hand never reaches this spot.
    fn grid_cell(&self, hand: HandClass) -> String {
        let hand_strategy = self.strategy.for_hand(hand);
        if hand_strategy.weight == 0.0 {
            return String::new();
        }

        let frequencies = self
            .point
            .frequencies_as_played(hand_strategy.move_frequencies());
        match Move::usual(frequencies) {
            Move::Fold => " .".into(),
            Move::Call => hand.to_string(),
            Move::Raise => format!("{hand}*"),
            Move::Shove => format!("{hand}!"),
        }
    }

    /// How often a strategy makes each move, among the hands that reach this spot.
    fn describe_mix(&self, strategy: &Strategy) -> String {
        let reach = strategy.reach().max(f64::MIN_POSITIVE);
        let frequencies = self.point.menu.moves.iter().map(|&(choice, _)| {
            let choice = self.point.as_played(choice);
            let frequency = percent(strategy.share_of_move(choice) / reach, 1);
            format!("{} {frequency}", choice.word())
        });
        joined(frequencies, ", ")
    }

    /// How the equilibrium plays, and what the response earns and risks by leaving it.
    fn compare_with_equilibrium(&self) -> [String; 2] {
        let game = self.solved.game();
        let earns = game.format_amount(self.average_gain(&self.strategy, &self.equilibrium));
        let risks = game.format_amount(self.average_gain(&self.equilibrium, &self.strategy));
        [
            format!("The equilibrium: {}", self.describe_mix(&self.equilibrium)),
            format!(
                "The adjustment earns {earns} a hand here, \
                 and loses {risks} against balanced players."
            ),
        ]
    }

    /// The big blinds that `strategy` gains over `other`, by its own EVs. The hands are weighted by
    /// how often they get here with the printed strategy.
    fn average_gain(&self, strategy: &Strategy, other: &Strategy) -> f64 {
        let weighted_gains = HandClass::all().map(|hand| {
            let gain = strategy.for_hand(hand).gain_over(&other.for_hand(hand));
            self.strategy.probability_with(hand) * gain
        });
        weighted_gains.sum::<f64>() / self.strategy.probability.max(f64::MIN_POSITIVE)
    }

    fn hand_json(&self, hand: HandClass) -> Value {
        let printed = self.strategy.for_hand(hand);
        let equilibrium = self.equilibrium.for_hand(hand);
        let evs = Action::all().map(|action| (action.table_word(), self.ev(&printed, action)));
        json!({
            "frequency": frequencies_json(&printed),
            "ev": json_object(evs),
            "accepted": printed.accepted().map(Action::table_word).collect::<Vec<_>>(),
            "close": printed.is_close(),
            "raises": self.raises_json(&printed),
            "reach": printed.reach,
            "equity": printed.equity,
            "equilibrium": self.equilibrium_json(&printed, &equilibrium),
        })
    }

    /// Each size of raise, with a hand's frequency and EV for it, and whether it is right.
    fn raises_json(&self, printed: &HandStrategy) -> Value {
        let mut raises = Vec::new();
        for (choice, frequency, ev) in printed.moves() {
            if let Some(Bet::RaiseTo(size)) = self.point.menu.bet(choice) {
                raises.push(json!({
                    "to": size.big_blinds(),
                    "frequency": frequency,
                    "ev": self.in_game_units(ev),
                    "accepted": printed.accepts_move(choice),
                }));
            }
        }
        Value::Array(raises)
    }

    /// How the equilibrium plays a hand, and what the printed strategy earns and risks by leaving
    /// it. It is null unless the opponents have a style.
    fn equilibrium_json(&self, printed: &HandStrategy, equilibrium: &HandStrategy) -> Value {
        if self.solved.table.model().is_none() {
            return Value::Null;
        }
        json!({
            "frequency": frequencies_json(equilibrium),
            "earns": self.in_game_units(printed.gain_over(equilibrium)),
            "risks": self.in_game_units(equilibrium.gain_over(printed)),
        })
    }

    /// A hand's cells, in the order of [`CSV_COLUMNS`].
    fn csv_row(&self, hand: HandClass) -> Vec<String> {
        let printed = self.strategy.for_hand(hand);
        let mut cells = vec![
            hand.to_string(),
            printed.reach.to_string(),
            printed.equity.to_string(),
        ];
        for frequency in printed.frequencies() {
            cells.push(frequency.to_string());
        }
        for action in Action::all() {
            let ev = self.ev(&printed, action).map(|ev| ev.to_string());
            cells.push(ev.unwrap_or_default());
        }

        cells.push(joined(printed.accepted().map(Action::table_word), " "));

        let all_in = self.point.on_menu(Move::Shove);
        match printed.moves().find(|&(choice, ..)| choice == all_in) {
            Some((_, frequency, ev)) => {
                cells.extend([frequency.to_string(), self.in_game_units(ev).to_string()]);
            }
            None => cells.extend(["0".into(), String::new()]),
        }
        cells
    }
}

impl Report for SpotReport<'_> {
    fn text(&self) -> Vec<String> {
        let mut lines = vec![self.solved.title()];
        lines.extend(self.body());
        paragraphs([lines, vec![self.solved.accuracy_note()]])
    }

    fn json(&self) -> Value {
        let strategy = &self.strategy;
        json!({
            "line": self.point.line.to_string(),
            "seat": self.point.spot.seat().name(),
            // Every line is solved as it was asked.
            "nearest": false,
            "rare": strategy.is_rare(),
            "notes": self.notes(),
            "adjustment": self.adjustment(),
            "chance": strategy.probability,
            "share": json_object(action_shares(strategy)),
            "reach": strategy.reach(),
            "ranges": ranges_json(strategy),
            "gap": self.solved.gap(),
            "opponents": self.solved.opponents_json(),
            "exact": self.solved.is_exact(),
            "hands": json_object(HandClass::all().map(|hand| (hand, self.hand_json(hand)))),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(CSV_COLUMNS);
        for hand in HandClass::all() {
            rows.push(self.csv_row(hand));
        }
        rows
    }
}

/// The reports for a file of spots, of which there is at least one.
pub struct SpotListReport<'a> {
    pub reports: Vec<SpotReport<'a>>,
}

impl Report for SpotListReport<'_> {
    fn text(&self) -> Vec<String> {
        let mut sections = Vec::new();
        let mut last_game = None;
        for report in &self.reports {
            let solved = report.solved;
            if last_game != Some(solved.game()) {
                last_game = Some(solved.game());
                sections.push(vec![solved.title(), solved.accuracy_note()]);
            }
            sections.push(report.body());
        }
        paragraphs(sections)
    }

    fn json(&self) -> Value {
        let reports: Vec<Value> = self.reports.iter().map(Report::json).collect();
        json!({ "answers": reports })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        rows.push_named("spot", CSV_COLUMNS);
        for report in &self.reports {
            for hand in HandClass::all() {
                rows.push_named(report.spot_name(), report.csv_row(hand));
            }
        }
        rows
    }
}

fn frequencies_json(hand_strategy: &HandStrategy) -> Value {
    json_object(Action::all().map(|action| (action.table_word(), hand_strategy.frequency(action))))
}

/// The shares of all hands that fold, call and raise. Hands that folded earlier count as folds, so
/// the three add up to one.
pub fn action_shares(strategy: &Strategy) -> [(&'static str, f64); 3] {
    let call = strategy.share(Action::Call);
    let raise = strategy.share(Action::Raise);
    let fold = (1.0 - call - raise).max(0.0);
    [("fold", fold), ("call", call), ("raise", raise)]
}

/// The calling range, the raising range, and the part of that at each size, in range notation.
pub fn ranges_json(strategy: &Strategy) -> Value {
    json!({
        "call": strategy.range(Action::Call).to_string(),
        "raise": strategy.range(Action::Raise).to_string(),
        "ordinary_raise": strategy.range_of_move(Move::Raise).to_string(),
        "all_in": strategy.range_of_move(Move::Shove).to_string(),
    })
}

/// Strategies as the lines of a file of ranges.
pub fn chart_lines(strategies: &[&Strategy]) -> Vec<String> {
    let chart: RangeChart = strategies.iter().copied().collect();
    chart.to_string().lines().map(String::from).collect()
}
