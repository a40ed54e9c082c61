//! A solved game with its opponents, and which strategy the command prints for it.

use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::poker::game_flags::{PokerFlags, solve, standing};
use crate::poker::Game;
use crate::poker::solver::{Exploit, Opponents, Solution};

pub struct SolvedGame {
    pub equilibrium: Solution,
    /// It is there if the opponents have a style.
    pub exploit: Option<Exploit>,
    asks_for_exploit: bool,
}

impl SolvedGame {
    pub fn new(game: &Game, flags: &PokerFlags) -> Result<Self, Failure> {
        let (equilibrium, exploit) = match flags.opponents()? {
            Some(style) => {
                let (equilibrium, exploit) = solve(game).exploit(style);
                (equilibrium, Some(exploit))
            }
            None => (solve(game).into_solution(), None),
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

    /// The strategy that the command prints: the equilibrium, unless the flags ask for the exploit.
    pub fn printed(&self) -> &Solution {
        self.printed_exploit()
            .map_or(&self.equilibrium, |exploit| &exploit.best_response)
    }

    pub fn opponents(&self) -> Opponents<'_> {
        self.exploit
            .as_ref()
            .map_or(Opponents::balanced(&self.equilibrium), Opponents::styled)
    }

    pub fn is_exact(&self) -> bool {
        self.game().is_exact() && self.printed_exploit().is_none()
    }

    pub fn title(&self) -> String {
        match self.printed_exploit() {
            Some(exploit) => format!("{} · against {}", self.game(), exploit.style.players()),
            None => self.game().to_string(),
        }
    }

    /// What kind of answer is printed, and how far it can be trusted.
    pub fn standing(&self) -> String {
        let Some(exploit) = self.printed_exploit() else {
            return standing(&self.equilibrium);
        };
        format!(
            "This is a best response to {}, who {}. It assumes that they never adapt, so do not take it to a real \
             table: leave out --opponents for sound play.",
            exploit.style.players(),
            self.opponents().stats(),
        )
    }

    pub fn opponents_json(&self) -> Value {
        let habits = self.opponents().stats();
        json!({
            "style": self.exploit.as_ref().map(|exploit| exploit.style),
            "enters": habits.enters,
            "raises": habits.raises,
            "three_bets": habits.three_bets,
        })
    }
}
