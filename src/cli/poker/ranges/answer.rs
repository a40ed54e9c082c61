//! How every hand is played in one spot.

use serde_json::{Value, json};

use super::Asked;
use super::solved::SolvedGame;
use crate::cli::failure::Failure;
use crate::cli::output::{Report, Rows, object, paragraphs};
use crate::poker::solver::{HandStrategy, Solution, Strategy};
use crate::poker::{Action, Bet, Chips, DecisionPoint, HandClass, Move, RangeChart, nearest};
use crate::setting::Choice;
use crate::text::{capitalised, figure, joined, percent};

const COLUMNS: [&str; 10] = [
    "hand", "reach", "equity", "fold", "call", "raise", "ev_fold", "ev_call", "ev_raise",
    "accepted",
];

/// The shares that fold, call and raise. Hands that folded earlier count as folds, so the three add up to one.
pub fn shares(strategy: &Strategy) -> [(&'static str, f64); 3] {
    let (call, raise) = (strategy.share(Action::Call), strategy.share(Action::Raise));
    [
        ("fold", (1.0 - call - raise).max(0.0)),
        ("call", call),
        ("raise", raise),
    ]
}

pub fn ranges(strategy: &Strategy) -> Value {
    object(
        [Action::Call, Action::Raise]
            .map(|action| (action.table_word(), strategy.range(action).to_string())),
    )
}

pub struct Answer<'a> {
    asked: &'a Asked,
    turn: DecisionPoint,
    solved: &'a SolvedGame,
    /// The strategy that is printed.
    strategy: &'a Strategy,
    /// The equilibrium's strategy, which says what is accepted.
    balanced: &'a Strategy,
}

impl<'a> Answer<'a> {
    /// Fails if the tree has no turn of that seat which is anything like the one asked about.
    pub fn new(asked: &'a Asked, solved: &'a SolvedGame) -> Result<Self, Failure> {
        let turn = nearest(&asked.line, asked.seat, solved.game());
        let can_check = asked.line.betting.to_call(asked.seat) == Chips::NONE;
        if turn.spot.seat() != asked.seat || can_check != (turn.to_call() == Chips::NONE) {
            return Err(Failure::input(format!(
                "this game has no spot like '{asked}': allow limps with --limps true, or ask about another line"
            )));
        }
        let strategy_in = |solution: &'a Solution| {
            solution
                .at(turn.spot)
                .ok_or_else(|| Failure::other("the solver left this spot out"))
        };
        let strategy = strategy_in(solved.printed())?;
        let balanced = strategy_in(&solved.equilibrium)?;
        Ok(Self {
            asked,
            turn,
            solved,
            strategy,
            balanced,
        })
    }

    pub const fn asked(&self) -> &Asked {
        self.asked
    }

    /// The spot that is answered, as a line of a file of spots.
    fn name(&self) -> String {
        format!("{} {}", self.turn.line, self.turn.spot.seat().name())
            .trim_start()
            .to_owned()
    }

    fn is_nearest(&self) -> bool {
        self.asked.line != self.turn.line
    }

    /// What a reader should know before trusting the answer.
    pub fn notes(&self) -> Vec<String> {
        let Asked { line, seat } = self.asked;
        let [price, pot] =
            [line.betting.to_call(*seat), line.betting.pot_for(*seat)].map(Chips::big_blinds);
        let [solved_price, solved_pot] =
            [self.turn.to_call(), self.turn.pot()].map(Chips::big_blinds);
        let is_far = |real: f64, solved: f64| real.max(solved) > 1.3 * real.min(solved);
        let warning = if is_far(price, solved_price) || is_far(pot, solved_pot) {
            format!(
                " Yours has {} to call into {}, so this is only a rough guide.",
                figure(price),
                figure(pot)
            )
        } else {
            String::new()
        };
        let nearest = || {
            format!(
                "The tree lacks that line, so it is read as the nearest: {}.{warning}",
                self.name()
            )
        };
        let rare = || {
            "The solution almost never gets here, so the other players' ranges are a guess.".into()
        };
        self.is_nearest()
            .then(nearest)
            .into_iter()
            .chain(self.strategy.is_rare().then(rare))
            .collect()
    }

    /// A value in the units of the game: big blinds, or those of its payouts.
    fn worth(&self, big_blinds: f64) -> f64 {
        big_blinds * self.solved.game().big_blind_worth()
    }

    fn heading(&self) -> String {
        let (turn, spot) = (&self.turn, self.turn.spot);
        let price = spot
            .facing()
            .map(|_| format!(", {} to call", figure(turn.to_call().big_blinds())));
        let raise = match turn.menu.bet(Move::Raise) {
            Some(Bet::RaiseTo(size)) => format!(", a raise is to {}", figure(size.big_blinds())),
            _ => String::new(),
        };
        let (seat, pot) = (
            capitalised(spot.seat().full_name()),
            figure(turn.pot().big_blinds()),
        );
        let shover = spot
            .last_raiser()
            .filter(|&raiser| turn.betting().player(raiser).is_all_in());
        let all_in = shover
            .map(|shover| format!(" ({shover} is all-in)"))
            .unwrap_or_default();
        format!(
            "{seat}, {}{all_in}: pot {pot}{}{raise}",
            spot.situation(),
            price.unwrap_or_default()
        )
    }

    fn grid(&self) -> Vec<String> {
        let cell = |hand: HandClass| {
            let play = self.strategy.of(hand);
            match Action::usual(play.frequencies()) {
                _ if play.weight == 0.0 => String::new(),
                Action::Fold => " .".into(),
                Action::Call => hand.to_string(),
                Action::Raise if play.goes_all_in() => format!("{hand}!"),
                Action::Raise => format!("{hand}*"),
            }
        };
        let cells: Vec<String> = HandClass::all()
            .map(|hand| format!("{:4}", cell(hand)))
            .collect();
        let shove = if cells.iter().any(|cell| cell.contains('!')) {
            "   ! all-in"
        } else {
            ""
        };
        let rest = if self.turn.word_for(Action::Call) == "check" {
            "check"
        } else {
            "call"
        };
        let rows = cells
            .chunks(13)
            .map(|row| row.join(" ").trim_end().to_owned());
        rows.chain([format!("* raise{shove}   . fold   the rest {rest}")])
            .collect()
    }

    fn hand(&self, hand: HandClass) -> Value {
        let play = self.strategy.of(hand);
        let balanced = self.balanced.of(hand);
        let by_action = |figure: &dyn Fn(Action) -> Option<f64>| {
            object(Action::all().map(|action| (action.table_word(), figure(action))))
        };
        let size = |(choice, frequency, value)| match self.turn.menu.bet(choice)? {
            Bet::RaiseTo(size) => Some(
                json!({ "to": size.big_blinds(), "frequency": frequency, "ev": self.worth(value) }),
            ),
            Bet::Fold | Bet::Call => None,
        };
        let prints_exploit = self.solved.printed_exploit().is_some();
        let gain = |ours: &HandStrategy, other: &HandStrategy| {
            if prints_exploit {
                self.worth(ours.gain_over(other))
            } else {
                0.0
            }
        };
        json!({
            "frequency": by_action(&|action| Some(play.frequency(action))),
            "ev": by_action(&|action| play.value(action).map(|value| self.worth(value))),
            "accepted": balanced.accepted().map(Action::table_word).collect::<Vec<_>>(),
            "close": balanced.is_close(),
            "raises": play.moves().filter_map(size).collect::<Vec<_>>(),
            "reach": play.reach,
            "equity": play.equity,
            "equilibrium": self.solved.exploit.is_some().then(|| json!({
                "frequency": by_action(&|action| Some(balanced.frequency(action))),
                "earns": gain(&play, &balanced),
                "risks": gain(&balanced, &play),
            })),
        })
    }

    fn row(&self, hand: HandClass) -> impl Iterator<Item = String> {
        let play = self.strategy.of(hand);
        let values =
            Action::all().map(move |action| play.value(action).map(|value| self.worth(value)));
        let figures = [play.reach, play.equity]
            .into_iter()
            .chain(play.frequencies())
            .map(Some)
            .chain(values);
        let figures =
            figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        let accepted = joined(
            self.balanced.of(hand).accepted().map(Action::table_word),
            " ",
        );
        [hand.to_string()]
            .into_iter()
            .chain(figures)
            .chain([accepted])
    }

    fn mix(&self, strategy: &Strategy) -> String {
        let share = |action: Action| {
            percent(
                strategy.share(action) / strategy.reach().max(f64::MIN_POSITIVE),
                1,
            )
        };
        joined(
            self.turn
                .actions()
                .map(|action| format!("{} {}", action.table_word(), share(action))),
            ", ",
        )
    }

    /// How the equilibrium plays instead, and what leaving it earns and risks on an average hand.
    fn adjustment(&self) -> Vec<String> {
        if self.solved.printed_exploit().is_none() {
            return Vec::new();
        }
        let balanced = self.balanced;
        let average = |ours: &Strategy, other: &Strategy| {
            let gain =
                |hand| self.strategy.chance_with(hand) * ours.of(hand).gain_over(&other.of(hand));
            self.solved.game().amount(
                HandClass::all().map(gain).sum::<f64>()
                    / self.strategy.chance.max(f64::MIN_POSITIVE),
            )
        };
        let (earns, risks) = (
            average(self.strategy, balanced),
            average(balanced, self.strategy),
        );
        vec![
            format!("The equilibrium: {}", self.mix(balanced)),
            format!(
                "The adjustment earns {earns} a hand here, and loses {risks} against balanced players."
            ),
        ]
    }

    fn body(&self) -> Vec<String> {
        let (strategy, spot) = (self.strategy, self.turn.spot);
        let whole = if spot.has_acted(spot.seat()) {
            format!(
                "the {} of hands that get here",
                percent(strategy.reach(), 1)
            )
        } else {
            "all hands".into()
        };
        paragraphs([
            self.notes().into_iter().chain([self.heading()]).collect(),
            self.grid(),
            [format!("Of {whole}: {}", self.mix(strategy))]
                .into_iter()
                .chain(self.adjustment())
                .collect(),
            RangeChart::from_iter([strategy])
                .to_string()
                .lines()
                .map(String::from)
                .collect(),
        ])
    }
}

impl Report for Answer<'_> {
    fn text(&self) -> Vec<String> {
        paragraphs([
            [vec![self.solved.title()], self.body()].concat(),
            vec![self.solved.standing()],
        ])
    }

    fn json(&self) -> Value {
        let strategy = self.strategy;
        json!({
            "line": self.turn.line.to_string(),
            "seat": self.turn.spot.seat().name(),
            "nearest": self.is_nearest(),
            "rare": strategy.is_rare(),
            "notes": self.notes(),
            "chance": strategy.chance,
            "share": object(shares(strategy)),
            "reach": strategy.reach(),
            "ranges": ranges(strategy),
            "gap": self.solved.equilibrium.gap,
            "opponents": self.solved.opponents_json(),
            "exact": self.solved.is_exact(),
            "hands": object(HandClass::all().map(|hand| (hand, self.hand(hand)))),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(COLUMNS);
        HandClass::all().for_each(|hand| rows.push(self.row(hand)));
        rows
    }
}

/// The answers to a file of spots, of which there is at least one.
pub struct Answers<'a>(pub Vec<Answer<'a>>);

impl Report for Answers<'_> {
    fn text(&self) -> Vec<String> {
        let mut sections = Vec::new();
        let mut last_game = None;
        for answer in &self.0 {
            let solved = answer.solved;
            if last_game != Some(solved.game()) {
                last_game = Some(solved.game());
                sections.push(vec![solved.title(), solved.standing()]);
            }
            sections.push(answer.body());
        }
        paragraphs(sections)
    }

    fn json(&self) -> Value {
        json!({ "answers": self.0.iter().map(Report::json).collect::<Vec<_>>() })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["spot"].into_iter().chain(COLUMNS));
        for answer in &self.0 {
            HandClass::all().for_each(|hand| rows.push_named(answer.name(), answer.row(hand)));
        }
        rows
    }
}
