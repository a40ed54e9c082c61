//! A solved game with its opponents, and which strategy the command prints for it.

use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::poker::game_flags::PokerFlags;
use crate::cli::poker::solving::{accuracy_note, solution, solution_and_exploit};
use crate::poker::Game;
use crate::poker::solver::{Exploit, Opponents, Solution};

pub struct SolvedGame {
    pub equilibrium: Solution,
    /// The best response to the opponents, if they have a style.
    pub exploit: Option<Exploit>,
    asks_for_exploit: bool,
}

impl SolvedGame {
    /// Solves a game, and finds the best response to any style of opponents that the flags give.
    pub fn new(game: &Game, flags: &PokerFlags) -> Result<Self, Failure> {
        let (equilibrium, exploit) = match flags.opponents()? {
            Some(style) => {
                let (equilibrium, exploit) = solution_and_exploit(game, style);
                (equilibrium, Some(exploit))
            }
            None => (solution(game), None),
        };
        Ok(Self {
            equilibrium,
            exploit,
            asks_for_exploit: flags.asks_for_exploit(),
        })
    }

    pub const fn game(&self) -> &Game {
        &self.equilibrium.game
    }

    /// The exploit, if it is what the command prints.
    pub fn printed_exploit(&self) -> Option<&Exploit> {
        if self.asks_for_exploit {
            self.exploit.as_ref()
        } else {
            None
        }
    }

    /// What the command prints: the equilibrium, unless the flags ask for the exploit.
    pub fn printed_solution(&self) -> &Solution {
        match self.printed_exploit() {
            Some(exploit) => &exploit.best_response,
            None => &self.equilibrium,
        }
    }

    fn opponents(&self) -> Opponents<'_> {
        match &self.exploit {
            Some(exploit) => Opponents::styled(exploit),
            None => Opponents::balanced(&self.equilibrium),
        }
    }

    /// Whether the printed solution is an exact equilibrium.
    pub fn is_exact(&self) -> bool {
        self.game().is_exact() && self.printed_exploit().is_none()
    }

    pub fn title(&self) -> String {
        match self.printed_exploit() {
            Some(exploit) => format!("{} · against {}", self.game(), exploit.style.description()),
            None => self.game().to_string(),
        }
    }

    /// Says what kind of solution is printed, and how far it can be trusted.
    pub fn accuracy_note(&self) -> String {
        let Some(exploit) = self.printed_exploit() else {
            return accuracy_note(&self.equilibrium);
        };
        format!(
            "This is a best response to {}, who {}. It assumes that they never adapt, \
             so do not take it to a real table: leave out --opponents for sound play.",
            exploit.style.description(),
            self.opponents().stats(),
        )
    }

    pub fn opponents_json(&self) -> Value {
        let stats = self.opponents().stats();
        json!({
            "style": self.exploit.as_ref().map(|exploit| exploit.style),
            "enters": stats.vpip,
            "raises": stats.pfr,
            "three_bets": stats.three_bet,
        })
    }
}
