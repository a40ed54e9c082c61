//! The action so far, as people write it: `co:r btn:c sb:r11`. Whoever is passed over has
//! folded.

use std::fmt;

use super::{Bet, BetSizes, Betting, Chips, Game, Seat};
use crate::setting::SettingError;
use crate::text::{excerpt, joined};

/// A typed size of this many big blinds or more is unreadable, since [`Chips`] could overflow.
const MAX_TYPED_SIZE: f64 = 1e6;

/// Why a line cannot be read or played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error(
        "'{0}' is not an action: write a seat, a colon, and f, c, r, a, or a raise's size as in \
         co:r2.5"
    )]
    Action(String),
    #[error(transparent)]
    Seat(#[from] SettingError),
    #[error("{0} has already folded: a seat that the line passes over folds")]
    Folded(Seat),
    #[error("{0} is already all-in, and has no turn left: name another seat")]
    AllIn(Seat),
    #[error("the betting is over before {0} has that turn: check the order of play")]
    Over(Seat),
    #[error("the line has more than {0} calls and raises")]
    TooLong(usize),
    #[error("{0} cannot raise there, and may only fold or call")]
    CannotRaise(Seat),
    #[error("{seat} can raise to no less than {min} and no more than {max}, not to {size}")]
    Size {
        seat: Seat,
        min: Chips,
        max: Chips,
        size: Chips,
    },
}

/// Legal bets from the start of a hand, of any size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// The calls and raises.
    pub bets: Vec<(Seat, Bet)>,
    pub betting: Betting,
}

impl Line {
    /// The start of a hand, with only the antes and blinds posted.
    pub fn new(game: &Game) -> Self {
        Self {
            bets: Vec::new(),
            betting: Betting::new(game),
        }
    }

    /// Reads actions such as `co:r2.5`, separated by spaces or commas. Fails at the first that is
    /// unreadable or illegal.
    pub fn read(text: &str, game: &Game) -> Result<Self, LineError> {
        let mut line = Self::new(game);
        for word in text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let unreadable = || LineError::Action(excerpt(word));
            let (seat, action) = word.split_once(':').ok_or_else(unreadable)?;
            let seat = Seat::read(seat, game.players())?;
            line = line.folded_to(seat)?;

            let betting = &line.betting;
            let bet = match action.to_ascii_lowercase().as_str() {
                "f" => Bet::Fold,
                "c" => Bet::Call,
                "r" => {
                    let size = BetSizes::for_tree(game).raise_to(betting, seat);
                    Bet::RaiseTo(size.ok_or(LineError::CannotRaise(seat))?)
                }
                "a" => match betting.min_raise(seat) {
                    Some(_) => Bet::RaiseTo(betting.player(seat).all_in()),
                    None => Bet::Call,
                },
                raise => Bet::RaiseTo(parse_raise_size(raise).ok_or_else(unreadable)?),
            };
            line.push(seat, bet)?;
        }
        Ok(line)
    }

    /// The line once everyone up to a seat has folded. Fails if that does not bring its turn.
    pub fn folded_to(self, seat: Seat) -> Result<Self, LineError> {
        if let Some(betting) = self.betting.folded_to(seat) {
            return Ok(Self { betting, ..self });
        }

        let player = self.betting.player(seat);
        if player.has_folded {
            Err(LineError::Folded(seat))
        } else if player.is_all_in() {
            Err(LineError::AllIn(seat))
        } else {
            Err(LineError::Over(seat))
        }
    }

    /// Adds the bet of the seat whose turn it is. Fails if it is an illegal raise.
    pub fn push(&mut self, seat: Seat, bet: Bet) -> Result<(), LineError> {
        if let Bet::RaiseTo(size) = bet {
            let Some(min) = self.betting.min_raise(seat) else {
                return Err(LineError::CannotRaise(seat));
            };
            let max = self.betting.player(seat).all_in();
            if !(min..=max).contains(&size) {
                return Err(LineError::Size {
                    seat,
                    min,
                    max,
                    size,
                });
            }
        }
        *self = self.clone().after(bet);
        Ok(())
    }

    /// The line after a bet that is known to be legal.
    #[must_use]
    pub fn after(mut self, bet: Bet) -> Self {
        if let Some(seat) = self.betting.actor
            && bet != Bet::Fold
        {
            self.bets.push((seat, bet));
        }
        self.betting = self.betting.after(bet);
        self
    }

    /// The line as it stood at the start, and after each action, folds included.
    pub fn steps(&self, game: &Game) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut step = Self::new(game);
        while let Some(seat) = step.betting.actor
            && step != *self
        {
            let bet = match self.bets.get(step.bets.len()) {
                Some(&(mover, bet)) if mover == seat => bet,
                _ => Bet::Fold,
            };
            steps.push(step.clone());
            step = step.after(bet);
        }
        steps.push(step);
        steps
    }

    /// The bet that led here from the line one action earlier.
    pub fn bet_since(&self, before: &Self) -> Bet {
        match self.bets.get(before.bets.len()) {
            Some(&(_, bet)) => bet,
            None => Bet::Fold,
        }
    }

    /// Writes the line with every fold, so that it reads back to the same point whoever is to act.
    pub fn to_string_with_folds(&self, game: &Game) -> String {
        let mut actions = Vec::new();
        for [before, after] in self.steps(game).array_windows() {
            if let Some(seat) = before.betting.actor {
                actions.push(self.format_action(seat, after.bet_since(before)));
            }
        }
        actions.join(" ")
    }

    fn format_action(&self, seat: Seat, bet: Bet) -> String {
        match bet {
            Bet::RaiseTo(size) if size == self.betting.player(seat).all_in() => {
                format!("{}:a", seat.name())
            }
            Bet::RaiseTo(size) => format!("{}:r{size}", seat.name()),
            Bet::Call => format!("{}:c", seat.name()),
            Bet::Fold => format!("{}:f", seat.name()),
        }
    }

    /// Whether someone has raised and kept chips that an opponent could still win.
    pub fn has_raise_short_of_all_in(&self, game: &Game) -> bool {
        self.bets.iter().any(|&(seat, bet)| {
            let stack =
                game.stacks.effective(seat).get() - self.betting.player(seat).ante.big_blinds();
            bet.raise_size()
                .is_some_and(|size| size < Chips::from_big_blinds(stack))
        })
    }

    pub fn has_limp(&self) -> bool {
        matches!(self.bets.first(), Some((_, Bet::Call)))
    }
}

/// Reads the size of a raise that is written as `r2.5`.
fn parse_raise_size(action: &str) -> Option<Chips> {
    let size: f64 = action.strip_prefix('r')?.parse().ok()?;
    if !(0.0..MAX_TYPED_SIZE).contains(&size) {
        return None;
    }
    Some(Chips::from_big_blinds(size))
}

/// Writes the calls and raises, and leaves out the folds.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actions = self
            .bets
            .iter()
            .map(|&(seat, bet)| self.format_action(seat, bet));
        f.write_str(&joined(actions, " "))
    }
}
