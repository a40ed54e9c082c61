//! A spot in a game, where its moves have amounts.

use super::menu::Menu;
use super::spot::BadSpot;
use super::{Action, Bet, Betting, Chips, Facing, Game, Line, Move, Spot};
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
        Self::new(spot, game).unwrap_or_else(|_| Self::at(Spot::first(game.players()), Line::new(game), game))
    }

    /// The spot with its amounts, if the game's tree has it.
    pub fn new(spot: Spot, game: &Game) -> Result<Self, BadSpot> {
        let replay = || {
            let mut line = Some(Line::new(game)).filter(|_| spot.seat().players() == game.players())?;
            for (seat, choice) in spot.moves() {
                line = line.folded_to(seat).ok()?;
                line.push(seat, Menu::new(game, &line.betting, seat).bet(choice)?).ok()?;
            }
            Some(Self::at(spot, line.folded_to(spot.seat()).ok()?, game)).filter(|turn| turn.menu.is_whole)
        };
        replay().ok_or(BadSpot::TooShort(spot.facing().unwrap_or(Facing::Open)))
    }

    fn at(spot: Spot, line: Line, game: &Game) -> Self {
        Self { spot, menu: Menu::new(game, &line.betting, spot.seat()), line }
    }

    pub const fn betting(&self) -> &Betting {
        &self.line.betting
    }

    pub fn pot(&self) -> Chips {
        self.betting().pot()
    }

    pub fn to_call(&self) -> Chips {
        self.betting().to_call(self.spot.seat())
    }

    /// The actions open to the player.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        Action::all().filter(|&action| self.menu.moves.iter().any(|(choice, _)| choice.action() == action))
    }

    /// What the usual raise is to, unless it is all-in or there is none.
    pub fn raise_to(&self) -> Option<Chips> {
        let Bet::RaiseTo(size) = self.menu.bet(Move::Raise)? else { return None };
        self.menu.bet(Move::Shove).map(|_| size)
    }

    /// The action's name here. Where the solver never limps, a call first in keeps the fuzzy paper's word.
    pub fn word_for(&self, action: Action) -> &'static str {
        match action {
            Action::Raise if self.menu.bet(Move::Raise).is_some() && self.raise_to().is_none() => "all-in",
            Action::Play if self.to_call() == Chips::NONE => "check",
            Action::Play if self.menu.bet(Move::Call).is_none() && self.spot.is_first_in() => action.word(),
            Action::Play if self.betting().raises == 0 => "limp",
            _ => action.table_word(),
        }
    }
}
