//! A spot together with the bets that the solver's tree offers there.

use super::Menu;
use crate::poker::{Action, BetSizes, Betting, Chips, Line, Move, Spot};
use crate::setting::Choice;
use crate::text::short_decimal;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DecisionPoint {
    pub spot: Spot,
    pub line: Line,
    pub menu: Menu,
}

impl DecisionPoint {
    pub fn new(spot: Spot) -> Self {
        let line = spot.line();
        let sizes = BetSizes::for_tree(&spot.game());
        let menu = Menu::new(&sizes, &line.betting, spot.seat());
        Self { spot, line, menu }
    }

    pub const fn betting(&self) -> &Betting {
        &self.line.betting
    }

    /// The pot, without any bets that the player cannot cover.
    pub fn pot(&self) -> Chips {
        self.betting().pot_for(self.spot.seat())
    }

    /// The pot that a call plays for, less the rake, in big blinds.
    pub fn raked_pot_after_call(&self) -> f64 {
        let pot = self.betting().pot_after_call(self.spot.seat()).big_blinds();
        pot - self.spot.game().house.rake_on(pot)
    }

    /// The share of that pot which a call must win to pay for itself, in chips.
    pub fn pot_odds(&self) -> f64 {
        self.to_call().big_blinds() / self.raked_pot_after_call()
    }

    pub fn to_call(&self) -> Chips {
        self.betting().to_call(self.spot.seat())
    }

    pub fn offers(&self, action: Action) -> bool {
        self.menu
            .moves
            .iter()
            .any(|(_, bet)| bet.action() == action)
    }

    /// The actions open to the player.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        Action::all().filter(|&action| self.offers(action))
    }

    /// Whether the rules let the player raise.
    pub fn may_raise(&self) -> bool {
        self.betting().min_raise(self.spot.seat()).is_some()
    }

    /// What the ordinary raise is to, unless it is all-in or there is none.
    pub fn raise_to(&self) -> Option<Chips> {
        let seat = self.spot.seat();
        let size = BetSizes::for_tree(&self.spot.game()).raise_to(self.betting(), seat)?;
        (size < self.betting().player(seat).all_in()).then_some(size)
    }

    fn is_only_raise_all_in(&self) -> bool {
        self.may_raise() && self.raise_to().is_none()
    }

    /// A move as a player sees it. The menu calls its only raise [`Move::Raise`] even if that is
    /// all-in, but to a player every all-in is a shove.
    pub fn as_played(&self, choice: Move) -> Move {
        if choice == Move::Raise && self.is_only_raise_all_in() {
            Move::Shove
        } else {
            choice
        }
    }

    /// The frequencies of the moves, each counted [as it is played](Self::as_played).
    pub fn frequencies_as_played(&self, frequencies: [f64; 4]) -> [f64; 4] {
        let [fold, call, raise, shove] = frequencies;
        if self.is_only_raise_all_in() {
            [fold, call, 0.0, raise + shove]
        } else {
            frequencies
        }
    }

    /// The move on the menu that a player's move stands for. Where the menu has one raise, either
    /// size stands for it.
    pub fn on_menu(&self, choice: Move) -> Move {
        if choice == Move::Shove && self.menu.bet(choice).is_none() {
            Move::Raise
        } else {
            choice
        }
    }

    /// The action itself if it is on the menu. Otherwise a check stands in for a fold, a raise for
    /// a limp, and a call for a raise.
    pub fn fit(&self, action: Action) -> Action {
        if self.offers(action) {
            return action;
        }
        match action {
            Action::Call => Action::Raise,
            Action::Fold | Action::Raise => Action::Call,
        }
    }

    /// What a move is called here.
    pub fn name_of(&self, choice: Move) -> &'static str {
        if choice == Move::Shove {
            choice.word()
        } else {
            self.word_for(choice.action())
        }
    }

    /// What a move is called here, with the size of an ordinary raise: `raise to 2.5`.
    pub fn name_with_size(&self, choice: Move) -> String {
        match (choice, self.raise_to()) {
            (Move::Raise, Some(size)) => format!("raise to {}", short_decimal(size.big_blinds())),
            _ => self.name_of(choice).into(),
        }
    }

    /// The same as a verb, to follow "to" or "would": `go all-in`.
    pub fn verb_for(&self, choice: Move) -> String {
        match self.as_played(choice) {
            Move::Shove => "go all-in".into(),
            _ => self.name_with_size(choice),
        }
    }

    /// What an action is called here: a call may be a check or a limp, and a raise may be all-in.
    pub fn word_for(&self, action: Action) -> &'static str {
        match action {
            Action::Raise if self.is_only_raise_all_in() => "all-in",
            Action::Call if self.to_call() == Chips::ZERO => "check",
            // Where the tree has no limps, only a fuzzy system advises one, and it says "play".
            Action::Call if self.spot.is_first_in() && !self.offers(Action::Call) => action.word(),
            Action::Call if self.betting().raises == 0 => "limp",
            _ => action.table_word(),
        }
    }

    /// Each earlier turn of the hand, with the move that was made there. Folds are included.
    pub fn earlier_turns(&self) -> Vec<(Spot, Move)> {
        let game = self.spot.game();
        let sizes = BetSizes::for_tree(&game);
        let mut turns = Vec::new();
        for [before, after] in self.line.steps(&game).array_windows() {
            if let Some(seat) = before.betting.actor
                && let Ok(spot) = Spot::new(&game, before, seat)
            {
                let bet = after.bet_since(before);
                turns.push((spot, sizes.move_for(bet, &before.betting, seat)));
            }
        }
        turns
    }

    /// The next spot after a move, if anyone is still to act.
    pub fn after(&self, choice: Move) -> Option<Spot> {
        let line = self.line.clone().after(self.menu.bet(choice)?);
        Spot::new(&self.spot.game(), &line, line.betting.actor?).ok()
    }
}
