//! How every hand is played in one spot.

use serde_json::{Value, json};

use super::asked::Asked;
use crate::cli::Failure;
use crate::cli::output::{Report, Rows, object, paragraphs};
use crate::cli::poker_flags::standing;
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{Action, Bet, Chips, HandClass, Move, Playbook, Turn, nearest};
use crate::setting::Choice;
use crate::text::{capitalised, figure, joined, percent};

const COLUMNS: [&str; 10] =
    ["hand", "reach", "equity", "fold", "call", "raise", "ev_fold", "ev_call", "ev_raise", "accepted"];

/// The shares that fold, call and raise. Hands that folded earlier count as folds, so the three add up to one.
pub fn shares(strategy: &Strategy) -> [(&'static str, f64); 3] {
    let (call, raise) = (strategy.share(Action::Play), strategy.share(Action::Raise));
    [("fold", (1.0 - call - raise).max(0.0)), ("call", call), ("raise", raise)]
}

/// How the other seats play.
pub fn habits(Solution { game, habits, .. }: &Solution) -> Value {
    json!({ "style": game.house.opponents, "enters": habits.enters, "raises": habits.raises, "three_bets": habits.three_bets })
}

pub fn ranges(strategy: &Strategy) -> Value {
    object([Action::Play, Action::Raise].map(|action| (action.table_word(), strategy.range(action).to_string())))
}

pub struct Answer<'a> {
    asked: &'a Asked,
    turn: Turn,
    solution: &'a Solution,
    strategy: &'a Strategy,
    /// The equilibrium's strategy, where this one exploits a style.
    balanced: Option<&'a Strategy>,
}

impl<'a> Answer<'a> {
    pub fn new(asked: &'a Asked, solution: &'a Solution, equilibrium: Option<&'a Solution>) -> Result<Self, Failure> {
        let turn = nearest(&asked.line, asked.seat, &solution.game);
        let strategy = solution.at(turn.spot).ok_or_else(|| Failure::other("the solver left this spot out"))?;
        Ok(Self {
            balanced: equilibrium.and_then(|equilibrium| equilibrium.at(turn.spot)),
            asked,
            turn,
            solution,
            strategy,
        })
    }

    /// The spot that is answered, as a line of a file of spots.
    fn name(&self) -> String {
        format!("{} {}", self.turn.line, self.turn.spot.seat().name()).trim_start().to_owned()
    }

    fn is_nearest(&self) -> bool {
        (&self.asked.line, self.asked.seat) != (&self.turn.line, self.turn.spot.seat())
    }

    /// What a reader should know before trusting the answer.
    fn notes(&self) -> Vec<String> {
        let Asked { line, seat } = self.asked;
        let [price, pot] = [line.betting.to_call(*seat), line.betting.pot_for(*seat)].map(Chips::big_blinds);
        let [solved_price, solved_pot] = [self.turn.to_call(), self.turn.pot()].map(Chips::big_blinds);
        let is_far = |real: f64, solved: f64| real.max(solved) > 1.3 * real.min(solved);
        let warning = if is_far(price, solved_price) || is_far(pot, solved_pot) {
            format!(" Yours has {} to call into {}, so this is only a rough guide.", figure(price), figure(pot))
        } else {
            String::new()
        };
        let nearest = || format!("The tree lacks that line, so it is read as the nearest: {}.{warning}", self.name());
        let rare = || "The solution almost never gets here, so the other players' ranges are a guess.".into();
        self.is_nearest().then(nearest).into_iter().chain(self.strategy.is_rare().then(rare)).collect()
    }

    /// A value in the units of the game: big blinds, or those of its payouts.
    fn worth(&self, big_blinds: f64) -> f64 {
        big_blinds * self.solution.game.big_blind_worth()
    }

    fn heading(&self) -> String {
        let (turn, spot) = (&self.turn, self.turn.spot);
        let price = spot.facing().map(|_| format!(", {} to call", figure(turn.to_call().big_blinds())));
        let raise = match turn.menu.bet(Move::Raise) {
            Some(Bet::RaiseTo(size)) => format!(", a raise is to {}", figure(size.big_blinds())),
            _ => String::new(),
        };
        let (seat, pot) = (capitalised(spot.seat().full_name()), figure(turn.pot().big_blinds()));
        let shover = spot.versus().filter(|&raiser| turn.betting().place(raiser).is_all_in());
        let all_in = shover.map(|shover| format!(" ({shover} is all-in)")).unwrap_or_default();
        format!("{seat}, {}{all_in}: pot {pot}{}{raise}", spot.situation(), price.unwrap_or_default())
    }

    fn grid(&self) -> Vec<String> {
        let cell = |hand: HandClass| {
            let play = self.strategy.play(hand);
            match Action::usual(play.frequencies()) {
                _ if play.weight == 0.0 => String::new(),
                Action::Fold => " .".into(),
                Action::Play => hand.to_string(),
                Action::Raise if play.goes_all_in() => format!("{hand}!"),
                Action::Raise => format!("{hand}*"),
            }
        };
        let cells: Vec<String> = HandClass::all().map(|hand| format!("{:4}", cell(hand))).collect();
        let shove = if cells.iter().any(|cell| cell.contains('!')) { "   ! all-in" } else { "" };
        let rest = if self.turn.word_for(Action::Play) == "check" { "check" } else { "call" };
        let rows = cells.chunks(13).map(|row| row.join(" ").trim_end().to_owned());
        rows.chain([format!("* raise{shove}   . fold   the rest {rest}")]).collect()
    }

    fn hand(&self, hand: HandClass) -> Value {
        let play = self.strategy.play(hand);
        let by_action = |figure: &dyn Fn(Action) -> Option<f64>| {
            object(Action::all().map(|action| (action.table_word(), figure(action))))
        };
        let size = |(choice, frequency, value)| match self.turn.menu.bet(choice)? {
            Bet::RaiseTo(size) => {
                Some(json!({ "to": size.big_blinds(), "frequency": frequency, "ev": self.worth(value) }))
            }
            Bet::Fold | Bet::Call => None,
        };
        json!({
            "frequency": by_action(&|action| Some(play.frequency(action))),
            "ev": by_action(&|action| play.value(action).map(|value| self.worth(value))),
            "accepted": play.accepted().map(Action::table_word).collect::<Vec<_>>(),
            "close": play.is_close(),
            "raises": play.moves().filter_map(size).collect::<Vec<_>>(),
            "reach": play.reach,
            "equity": play.equity,
            "equilibrium": self.balanced.map(|balanced| balanced.play(hand)).map(|balanced| json!({
                "frequency": by_action(&|action| Some(balanced.frequency(action))),
                "earns": self.worth(play.gain_over(&balanced)),
                "risks": self.worth(balanced.gain_over(&play)),
            })),
        })
    }

    fn row(&self, hand: HandClass) -> impl Iterator<Item = String> {
        let play = self.strategy.play(hand);
        let values = Action::all().map(move |action| play.value(action).map(|value| self.worth(value)));
        let figures = [play.reach, play.equity].into_iter().chain(play.frequencies()).map(Some).chain(values);
        let figures = figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        [hand.to_string()].into_iter().chain(figures).chain([joined(play.accepted().map(Action::table_word), " ")])
    }

    fn mix(&self, strategy: &Strategy) -> String {
        let share = |action: Action| percent(strategy.share(action) / strategy.reach().max(f64::MIN_POSITIVE), 1);
        joined(self.turn.actions().map(|action| format!("{} {}", action.table_word(), share(action))), ", ")
    }

    /// How the equilibrium plays instead, and what leaving it earns and risks on an average hand.
    fn adjustment(&self) -> Vec<String> {
        let Some(balanced) = self.balanced else { return Vec::new() };
        let average = |ours: &Strategy, other: &Strategy| {
            let gain = |hand| self.strategy.chance_with(hand) * ours.play(hand).gain_over(&other.play(hand));
            self.solution
                .game
                .amount(HandClass::all().map(gain).sum::<f64>() / self.strategy.chance.max(f64::MIN_POSITIVE))
        };
        let (earns, risks) = (average(self.strategy, balanced), average(balanced, self.strategy));
        vec![
            format!("The equilibrium: {}", self.mix(balanced)),
            format!("The adjustment earns {earns} a hand here, and loses {risks} against balanced players."),
        ]
    }

    fn body(&self) -> Vec<String> {
        let (strategy, spot) = (self.strategy, self.turn.spot);
        let whole = if spot.has_acted(spot.seat()) {
            format!("the {} of hands that get here", percent(strategy.reach(), 1))
        } else {
            "all hands".into()
        };
        paragraphs([
            self.notes().into_iter().chain([self.heading()]).collect(),
            self.grid(),
            [format!("Of {whole}: {}", self.mix(strategy))].into_iter().chain(self.adjustment()).collect(),
            Playbook::from_iter([strategy]).to_string().lines().map(String::from).collect(),
        ])
    }
}

impl Report for Answer<'_> {
    fn text(&self) -> Vec<String> {
        paragraphs([[vec![self.solution.game.to_string()], self.body()].concat(), vec![standing(self.solution)]])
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
            "gap": self.solution.gap,
        "opponents": habits(self.solution),
            "exact": self.solution.game.is_exact(),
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
        let solution = self.0.first().map(|answer| answer.solution);
        let heading = solution.into_iter().flat_map(|solution| [solution.game.to_string(), standing(solution)]);
        paragraphs([heading.collect()].into_iter().chain(self.0.iter().map(Answer::body)))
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
