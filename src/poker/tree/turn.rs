//! A spot in a game, where its moves have amounts.

use super::menu::Menu;
use super::spot::BadSpot;
use crate::poker::{Action, Bet, Betting, Chips, Facing, Game, Line, Move, Spot};
use crate::setting::Choice;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    pub spot: Spot,
    pub line: Line,
    pub menu: Menu,
}

impl Turn {
    /// A spot that came from this game's tree. Any other reads as the first turn of a hand.
    pub fn of(spot: Spot, game: &Game) -> Self {
        Self::new(spot, game)
            .unwrap_or_else(|_| Self::at(Spot::first(game.players()), Line::new(game), game))
    }

    /// The spot with its amounts, if the game's tree has it.
    pub fn new(spot: Spot, game: &Game) -> Result<Self, BadSpot> {
        let replay = || {
            let mut line =
                Some(Line::new(game)).filter(|_| spot.seat().players() == game.players())?;
            for (seat, choice) in spot.moves() {
                line = line.folded_to(seat).ok()?;
                line.push(seat, Menu::new(game, &line.betting, seat).bet(choice)?)
                    .ok()?;
            }
            Some(Self::at(spot, line.folded_to(spot.seat()).ok()?, game))
                .filter(|turn| turn.menu.is_whole)
        };
        replay().ok_or(BadSpot::TooShort(spot.facing().unwrap_or(Facing::Open)))
    }

    fn at(spot: Spot, line: Line, game: &Game) -> Self {
        Self {
            spot,
            menu: Menu::new(game, &line.betting, spot.seat()),
            line,
        }
    }

    pub const fn betting(&self) -> &Betting {
        &self.line.betting
    }

    /// The pot, without any bets that the player cannot cover.
    pub fn pot(&self) -> Chips {
        self.betting().pot_for(self.spot.seat())
    }

    pub fn to_call(&self) -> Chips {
        self.betting().to_call(self.spot.seat())
    }

    /// The actions open to the player.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        Action::all().filter(|&action| {
            self.menu
                .moves
                .iter()
                .any(|(choice, _)| choice.action() == action)
        })
    }

    /// What the usual raise is to, unless it is all-in or there is none.
    pub fn raise_to(&self) -> Option<Chips> {
        let Bet::RaiseTo(size) = self.menu.bet(Move::Raise)? else {
            return None;
        };
        self.menu.bet(Move::Shove).map(|_| size)
    }

    /// An action, or the one that stands in for it where it is not open: a check for a fold, a raise for a limp, and a
    /// call for a raise.
    pub fn fit(&self, action: Action) -> Action {
        match action {
            _ if self.actions().any(|open| open == action) => action,
            Action::Call => Action::Raise,
            Action::Fold | Action::Raise => Action::Call,
        }
    }

    pub fn name_of(&self, choice: Move) -> &'static str {
        if choice == Move::Shove {
            choice.word()
        } else {
            self.word_for(choice.action())
        }
    }

    /// The action's name here. Where the solver never limps, a call first in keeps the fuzzy paper's word.
    pub fn word_for(&self, action: Action) -> &'static str {
        match action {
            Action::Raise if self.menu.bet(Move::Raise).is_some() && self.raise_to().is_none() => {
                "all-in"
            }
            Action::Call if self.to_call() == Chips::NONE => "check",
            Action::Call if self.menu.bet(Move::Call).is_none() && self.spot.is_first_in() => {
                action.word()
            }
            Action::Call if self.betting().raises == 0 => "limp",
            _ => action.table_word(),
        }
    }
}

impl Spot {
    /// Each earlier turn of the hand with the move that was made there, folds included.
    pub fn steps(self, game: &Game) -> Vec<(Self, Move)> {
        let step = |line: &Line| {
            let (seat, made) = (line.betting.actor?, line.bets.len());
            let choice = self.moves().nth(made).filter(|&(mover, _)| mover == seat);
            Some((
                Self::new(seat, self.moves().take(made))?,
                choice.map_or(Move::Fold, |(_, choice)| choice),
            ))
        };
        let mut lines = Turn::of(self, game).line.steps(game);
        lines.pop();
        lines.iter().filter_map(step).collect()
    }

    /// The next spot after a move, if any seat that the pot has room for is still to decide.
    pub fn after(self, choice: Move, game: &Game) -> Option<Self> {
        let Turn { line, menu, .. } = Turn::of(self, game);
        let folded = |betting: &Betting| Some(betting.after(Bet::Fold));
        let seats = std::iter::successors(Some(line.betting.after(menu.bet(choice)?)), folded)
            .map_while(|betting| betting.actor);
        let mut spots =
            seats.filter_map(|seat| Self::new(seat, self.moves().chain([(self.seat(), choice)])));
        spots.find(|&spot| Turn::new(spot, game).is_ok())
    }
}
