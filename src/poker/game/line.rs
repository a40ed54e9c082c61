//! The action so far, as people write it: `co:r btn:c sb:r11`. Whoever is passed over has folded.

use std::fmt;

use super::{Bet, BetSizes, Betting, Chips, Game, Seat};
use crate::setting::BadSetting;
use crate::text::{excerpt, joined};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error(
        "'{0}' is not an action: write a seat, a colon, and f, c, r, a, or a raise's size as in co:r2.5"
    )]
    Action(String),
    #[error(transparent)]
    Seat(#[from] BadSetting),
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
    #[error("{seat} can raise to no less than {least} and no more than {most}, not to {size}")]
    Size {
        seat: Seat,
        least: Chips,
        most: Chips,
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
    pub fn new(game: &Game) -> Self {
        Self {
            bets: Vec::new(),
            betting: Betting::new(game),
        }
    }

    pub fn read(text: &str, game: &Game) -> Result<Self, BadLine> {
        let mut line = Self::new(game);
        for word in text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let unreadable = || BadLine::Action(excerpt(word));
            let (seat, action) = word.split_once(':').ok_or_else(unreadable)?;
            let seat = Seat::read(seat, game.players())?;
            line = line.folded_to(seat)?;
            let all_in = line.betting.player(seat).all_in();
            let bet = match action.to_ascii_lowercase().as_str() {
                "f" => Bet::Fold,
                "c" => Bet::Call,
                "r" => Bet::RaiseTo(
                    BetSizes::for_tree(game)
                        .raise_to(&line.betting, seat)
                        .ok_or(BadLine::CannotRaise(seat))?,
                ),
                "a" => line
                    .betting
                    .min_raise(seat)
                    .map_or(Bet::Call, |_| Bet::RaiseTo(all_in)),
                sized => {
                    let size = sized.strip_prefix('r').and_then(|size| size.parse().ok());
                    Bet::RaiseTo(Chips::of(
                        size.filter(|size| (0.0..1e6).contains(size))
                            .ok_or_else(unreadable)?,
                    ))
                }
            };
            line.push(seat, bet)?;
        }
        Ok(line)
    }

    /// The line once everyone up to a seat has folded.
    pub fn folded_to(self, seat: Seat) -> Result<Self, BadLine> {
        match (self.betting.folded_to(seat), self.betting.player(seat)) {
            (Some(betting), _) => Ok(Self { betting, ..self }),
            (_, place) if place.has_folded => Err(BadLine::Folded(seat)),
            (_, place) if place.is_all_in() => Err(BadLine::AllIn(seat)),
            _ => Err(BadLine::Over(seat)),
        }
    }

    /// Adds the bet of the seat whose turn it is.
    pub fn push(&mut self, seat: Seat, bet: Bet) -> Result<(), BadLine> {
        if let Bet::RaiseTo(size) = bet {
            let least = self
                .betting
                .min_raise(seat)
                .ok_or(BadLine::CannotRaise(seat))?;
            let most = self.betting.player(seat).all_in();
            if !(least..=most).contains(&size) {
                return Err(BadLine::Size {
                    seat,
                    least,
                    most,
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
        self.bets.extend(
            self.betting
                .actor
                .filter(|_| bet != Bet::Fold)
                .map(|seat| (seat, bet)),
        );
        Self {
            betting: self.betting.after(bet),
            ..self
        }
    }

    /// The line as it stood at the start, and after each action, folds included.
    pub fn steps(&self, game: &Game) -> Vec<Self> {
        let next = |line: &Self| {
            let seat = line.betting.actor.filter(|_| line != self)?;
            let bet = self
                .bets
                .get(line.bets.len())
                .filter(|&&(mover, _)| mover == seat);
            Some(line.clone().after(bet.map_or(Bet::Fold, |&(_, bet)| bet)))
        };
        std::iter::successors(Some(Self::new(game)), next).collect()
    }

    /// The bet that led here from the line one action earlier.
    pub fn bet_since(&self, before: &Self) -> Bet {
        match self.bets.get(before.bets.len()) {
            Some(&(_, bet)) => bet,
            None => Bet::Fold,
        }
    }

    /// The line with every fold written, so that it reads back to the same point whoever is to act.
    pub fn in_full(&self, game: &Game) -> String {
        let action = |[before, after]: &[Self; 2]| {
            let bet = after.bet_since(before);
            Some(self.word(before.betting.actor?, bet))
        };
        joined(self.steps(game).array_windows().filter_map(action), " ")
    }

    fn word(&self, seat: Seat, bet: Bet) -> String {
        match bet {
            Bet::RaiseTo(size) if size == self.betting.player(seat).all_in() => {
                format!("{}:a", seat.name())
            }
            Bet::RaiseTo(size) => format!("{}:r{size}", seat.name()),
            Bet::Call => format!("{}:c", seat.name()),
            Bet::Fold => format!("{}:f", seat.name()),
        }
    }

    pub fn has_limp(&self) -> bool {
        matches!(self.bets.first(), Some((_, Bet::Call)))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(
            self.bets.iter().map(|&(seat, bet)| self.word(seat, bet)),
            " ",
        ))
    }
}
