//! The betting tree of a game, walked one move at a time.

use super::Menu;
use crate::poker::{Bet, BetSizes, Game, Line, Move, Seat, Spot};

/// A point in the tree, where a seat has a choice or the betting is over.
#[derive(Debug, Clone)]
pub struct TreeNode<'a> {
    game: &'a Game,
    sizes: &'a BetSizes,
    pub line: Line,
    /// Who is to act and what they may do, unless the betting is over.
    pub choice: Option<(Seat, Menu)>,
}

impl<'a> TreeNode<'a> {
    pub fn root(game: &'a Game, sizes: &'a BetSizes) -> Self {
        Self::new(game, sizes, Line::new(game))
    }

    /// The node at the end of a line. Seats that the pot has no room for fold without a choice.
    pub fn new(game: &'a Game, sizes: &'a BetSizes, mut line: Line) -> Self {
        let mut choice = None;
        while let Some(seat) = line.betting.actor {
            let menu = Menu::new(sizes, &line.betting, seat);
            if menu.moves != [(Move::Fold, Bet::Fold)] {
                choice = Some((seat, menu));
                break;
            }
            line = line.after(Bet::Fold);
        }
        Self {
            game,
            sizes,
            line,
            choice,
        }
    }

    /// Each move on the menu, with the node that it leads to.
    pub fn children(&self) -> Vec<(Move, Self)> {
        let Some((_, menu)) = &self.choice else {
            return Vec::new();
        };
        let mut children = Vec::with_capacity(menu.moves.len());
        for &(choice, bet) in &menu.moves {
            let line = self.line.clone().after(bet);
            children.push((choice, Self::new(self.game, self.sizes, line)));
        }
        children
    }

    /// The seat that is to act, if the node is one that players are asked about.
    pub fn asked_seat(&self) -> Option<Seat> {
        match &self.choice {
            Some((seat, menu)) if menu.is_complete => Some(*seat),
            _ => None,
        }
    }

    /// The spot here, if the node is one that players are asked about.
    pub fn spot(&self) -> Option<Spot> {
        Spot::new(self.game, &self.line, self.asked_seat()?).ok()
    }

    /// Visits this node and those below it, depth first. Below a node for which `visit` returns
    /// false, nothing is visited.
    pub fn walk(&self, visit: &mut impl FnMut(&Self) -> bool) {
        if visit(self) {
            for (_, child) in self.children() {
                child.walk(visit);
            }
        }
    }
}
