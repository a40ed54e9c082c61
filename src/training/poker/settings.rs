//! What the pre-flop quiz asks, and who judges the answers.

use std::fmt;
use std::path::PathBuf;

use crate::poker::advisor::{Advisor, BuiltIn};
use crate::poker::{Facing, GameFormat, RangeChart, Seat, Spot};
use crate::setting::{Choice, Step, keywords};

keywords!(Standard as "the judge" { Solver = "solver", Fuzzy = "fuzzy system", Own = "own ranges" });

keywords!(Dealing as "the hands" { PlayOn = "play on", OneSpot = "one spot" });

keywords!(Seats as "the seats" {
    All = "all",
    /// The seats up to the lojack.
    Early = "early",
    Hijack = "hijack",
    Cutoff = "cutoff",
    Button = "button",
    SmallBlind = "small blind",
    BigBlind = "big blind",
    Blinds = "both blinds",
});

keywords!(Spots as "the spots" {
    All = "all",
    FirstIn = "first in",
    Open = "facing an open",
    ThreeBet = "facing a 3-bet",
    /// Facing a 4-bet, or the all-in after it.
    FourBet = "facing a 4-bet",
    /// With two others already in the pot: squeezes, cold calls and cold 4-bets.
    Multiway = "three or more in",
    Limped = "after a limp",
});

impl Seats {
    pub fn include(self, seat: Seat) -> bool {
        match self {
            Self::All => true,
            Self::Early => seat.players_behind() >= 5,
            Self::Button => seat.is_button(),
            Self::Blinds => seat.blind() > 0.0,
            Self::Hijack | Self::Cutoff | Self::SmallBlind | Self::BigBlind => {
                seat.full_name() == self.word()
            }
        }
    }
}

impl Spots {
    pub fn of(spot: Spot) -> Self {
        match spot.facing() {
            _ if spot.is_limped() => Self::Limped,
            _ if spot.is_multiway() => Self::Multiway,
            None => Self::FirstIn,
            Some(Facing::Open) => Self::Open,
            Some(Facing::ThreeBet) => Self::ThreeBet,
            Some(Facing::FourBet | Facing::FiveBet) => Self::FourBet,
        }
    }

    pub fn include(self, spot: Spot) -> bool {
        self == Self::All || self == Self::of(spot)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SystemChoice {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

impl From<&str> for SystemChoice {
    fn from(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::File(text.into()), Self::BuiltIn)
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

#[derive(Debug, Clone, PartialEq)]
pub struct QuizSettings {
    pub format: GameFormat,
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
    pub fn choose_system(&mut self, choice: SystemChoice) {
        if let SystemChoice::File(path) = &choice {
            self.own_system = Some(path.clone());
        }
        self.system = choice;
    }

    pub fn next_system(&self, step: Step) -> SystemChoice {
        let choices = BuiltIn::all()
            .map(SystemChoice::BuiltIn)
            .chain(self.own_system.clone().map(SystemChoice::File));
        step.cycle(choices, &self.system)
            .unwrap_or_else(|| self.system.clone())
    }

    /// The chosen standard, or the solver in a spot that the chosen one cannot grade.
    pub fn standard_for(&self, spot: Spot, advisor: &Advisor) -> Standard {
        if self.can_grade(spot, advisor) {
            self.standard
        } else {
            Standard::Solver
        }
    }

    /// Whether the chosen standard can grade a spot.
    /// Some fuzzy systems know nothing of earlier action, and the player's ranges only of the spots written.
    pub fn can_grade(&self, spot: Spot, advisor: &Advisor) -> bool {
        match self.standard {
            Standard::Solver => true,
            Standard::Fuzzy => advisor.has_view_of(spot),
            Standard::Own => self.own_ranges.covers(spot.sequence()),
        }
    }
}
