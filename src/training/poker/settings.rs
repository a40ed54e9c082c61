//! The settings for the pre-flop quiz: what it asks, and what the answers are graded against.

use std::fmt;
use std::path::PathBuf;

use crate::poker::advisor::{Advisor, BuiltIn};
use crate::poker::opponents::TrackerStats;
use crate::poker::{Facing, GAMES, Game, GameFormat, OpponentModel, RangeChart, Seat, Spot, Style};
use crate::setting::{Choice, Step, keywords};

keywords! {
    /// What a poker decision is graded against.
    Standard as "the judge" {
        Solver = "solver",
        Fuzzy = "fuzzy system",
        Own = "own ranges",
    }
}

keywords! {
    /// Whether a hand plays on after the player's answer.
    Dealing as "the hands" {
        PlayOn = "play on",
        OneSpot = "one spot",
    }
}

keywords! {
    /// The seats that the quiz puts the player in.
    Seats as "the seats" {
        All = "all",
        /// The seats up to and including the lojack.
        Early = "early",
        Hijack = "hijack",
        Cutoff = "cutoff",
        Button = "button",
        SmallBlind = "small blind",
        BigBlind = "big blind",
        Blinds = "both blinds",
    }
}

impl Seats {
    /// The button and both blinds act after the cutoff.
    const PLAYERS_BEHIND_CUTOFF: usize = 3;
    const PLAYERS_BEHIND_HIJACK: usize = Self::PLAYERS_BEHIND_CUTOFF + 1;

    pub fn includes(self, seat: Seat) -> bool {
        match self {
            Self::All => true,
            Self::Early => seat.players_behind() > Self::PLAYERS_BEHIND_HIJACK,
            Self::Hijack => seat.players_behind() == Self::PLAYERS_BEHIND_HIJACK,
            Self::Cutoff => seat.players_behind() == Self::PLAYERS_BEHIND_CUTOFF,
            Self::Button => seat.is_button(),
            Self::SmallBlind => seat == Seat::small_blind(seat.players()),
            Self::BigBlind => seat == Seat::big_blind(seat.players()),
            Self::Blinds => seat.is_blind(),
        }
    }
}

keywords! {
    /// The kinds of spot that the quiz asks about.
    Spots as "the spots" {
        All = "all",
        FirstIn = "first in",
        Open = "facing an open",
        ThreeBet = "facing a 3-bet",
        /// Facing a 4-bet, or the all-in after it.
        FourBet = "facing a 4-bet",
        /// With two others already in the pot: squeezes, cold calls and cold 4-bets.
        Multiway = "three or more in",
        Limped = "after a limp",
    }
}

impl Spots {
    /// The one kind that a spot belongs to. It is never `All`.
    pub fn from_spot(spot: Spot) -> Self {
        if spot.is_limped() {
            return Self::Limped;
        }
        if spot.is_multiway() {
            return Self::Multiway;
        }
        match spot.facing() {
            None => Self::FirstIn,
            Some(Facing::Open) => Self::Open,
            Some(Facing::ThreeBet) => Self::ThreeBet,
            Some(Facing::FourBet | Facing::FiveBet) => Self::FourBet,
        }
    }

    pub fn includes(self, spot: Spot) -> bool {
        self == Self::All || self == Self::from_spot(spot)
    }
}

/// The fuzzy system that the player has chosen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SystemChoice {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

/// Reads a built-in system's name, and takes any other text for a path.
impl From<&str> for SystemChoice {
    fn from(text: &str) -> Self {
        match text.parse() {
            Ok(built_in) => Self::BuiltIn(built_in),
            Err(_) => Self::File(text.into()),
        }
    }
}

impl fmt::Display for SystemChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(system) => system.fmt(f),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// The player's choices for the quiz.
#[derive(Debug, Clone, PartialEq)]
pub struct QuizSettings {
    pub format: GameFormat,
    /// The player's own game, kept among the choices while another is in use.
    pub own_format: Option<GameFormat>,
    /// The statistics of the real opponents whom the player last chose to practise against.
    pub pool: Option<Box<TrackerStats>>,
    pub dealing: Dealing,
    pub seats: Seats,
    pub spots: Spots,
    pub standard: Standard,
    pub system: SystemChoice,
    /// The player's own system, kept among the choices while another is in use.
    pub own_system: Option<PathBuf>,
    pub own_ranges: RangeChart,
}

impl Default for QuizSettings {
    fn default() -> Self {
        Self {
            format: GameFormat::default(),
            own_format: None,
            pool: None,
            dealing: Dealing::PlayOn,
            seats: Seats::All,
            spots: Spots::All,
            standard: Standard::Solver,
            system: SystemChoice::BuiltIn(BuiltIn::Full),
            own_system: None,
            own_ranges: RangeChart::default(),
        }
    }
}

impl QuizSettings {
    /// Chooses a game. One that is not built in is remembered as the player's own.
    pub fn choose_format(&mut self, format: GameFormat) {
        if format.name().is_none() {
            self.own_format = Some(format.clone());
        }
        self.format = format;
    }

    /// Makes the other seats play like real opponents who have these statistics.
    pub fn choose_pool(&mut self, pool: TrackerStats) {
        self.format.opponents = Some(Style::Pool);
        self.pool = Some(Box::new(pool));
    }

    /// How the other seats play a game, if not by the equilibrium. The chosen style holds only at the chosen
    /// tables, and there it holds on every screen.
    pub fn opponents_in(&self, game: &Game) -> Option<OpponentModel> {
        let style = self.format.opponents?;
        let pool = self.pool.clone().unwrap_or_default();
        self.format
            .includes(game)
            .then(|| OpponentModel::new(style, &pool))
    }

    /// The style before or after the current one. The pool is among them once the player has one.
    pub fn next_opponents(&self, step: Step) -> Option<Style> {
        let styles = Style::all().filter(|&style| style != Style::Pool || self.pool.is_some());
        let choices = std::iter::once(None).chain(styles.map(Some));
        step.cycle(choices, &self.format.opponents).flatten()
    }

    /// Whether the game is the player's own, whoever the opponents are.
    pub fn plays_own_format(&self) -> bool {
        self.own_format
            .as_ref()
            .is_some_and(|own| own.has_same_tables(&self.format))
    }

    /// The game before or after the current one, among the built-in games and the player's own. From
    /// any other game, it is the last or the first of those.
    pub fn next_format(&self, step: Step) -> GameFormat {
        let built_in = GAMES.iter().map(|game| &game.format);
        let choices: Vec<&GameFormat> = built_in.chain(&self.own_format).collect();
        let current = choices
            .iter()
            .position(|choice| choice.has_same_tables(&self.format));

        let next = step.cycle((0..choices.len()).map(Some), &current).flatten();
        choices[next.unwrap_or(0)].clone()
    }

    /// Chooses a fuzzy system. One from a file is remembered as the player's own.
    pub fn choose_system(&mut self, choice: SystemChoice) {
        if let SystemChoice::File(path) = &choice {
            self.own_system = Some(path.clone());
        }
        self.system = choice;
    }

    /// The system before or after the current one, among the built-in systems and the player's own.
    pub fn next_system(&self, step: Step) -> SystemChoice {
        let mut choices: Vec<SystemChoice> = BuiltIn::all().map(SystemChoice::BuiltIn).collect();
        if let Some(path) = &self.own_system {
            choices.push(SystemChoice::File(path.clone()));
        }

        let next = step.cycle(choices.into_iter(), &self.system);
        next.unwrap_or_else(|| self.system.clone())
    }

    /// The chosen standard, or the solver in a spot that the chosen one cannot grade.
    pub fn standard_for(&self, spot: Spot, advisor: &Advisor) -> Standard {
        if self.can_grade(spot, advisor) {
            self.standard
        } else {
            Standard::Solver
        }
    }

    /// Whether the chosen standard can grade a spot. Some fuzzy systems know nothing of earlier
    /// action, and the player's own ranges cover only the spots that they were written for.
    pub fn can_grade(&self, spot: Spot, advisor: &Advisor) -> bool {
        match self.standard {
            Standard::Solver => true,
            Standard::Fuzzy => advisor.can_advise_in(spot),
            Standard::Own => self.own_ranges.answers(spot),
        }
    }
}
