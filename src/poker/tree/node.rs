//! The tree of a game, walked a move at a time.

use super::menu::Menu;
use crate::poker::{Bet, Betting, Game, Move, Seat, Spot};

/// A point in the tree, where a seat has a choice or the betting is over.
#[derive(Debug, Clone)]
pub struct TreeNode {
    pub betting: Betting,
    moves: Vec<(Seat, Move)>,
    /// Who is to act and what they may do, unless the betting is over.
    pub choice: Option<(Seat, Menu)>,
}

impl TreeNode {
    pub fn root(game: &Game) -> Self {
        Self::new(game, Betting::new(game), Vec::new())
    }

    /// The next fork, past any seats that the pot has no room for.
    fn new(game: &Game, betting: Betting, moves: Vec<(Seat, Move)>) -> Self {
        match betting
            .actor
            .map(|seat| (seat, Menu::new(game, &betting, seat)))
        {
            Some((_, menu)) if menu.moves == [(Move::Fold, Bet::Fold)] => {
                Self::new(game, betting.after(Bet::Fold), moves)
            }
            choice => Self {
                betting,
                moves,
                choice,
            },
        }
    }

    /// Each move on the menu, with where it leads.
    pub fn branches(&self, game: &Game) -> Vec<(Move, Self)> {
        let Some((seat, menu)) = &self.choice else {
            return Vec::new();
        };
        let branch = |&(choice, bet)| {
            (
                choice,
                Self::new(
                    game,
                    self.betting.after(bet),
                    [&self.moves[..], &[(*seat, choice)]].concat(),
                ),
            )
        };
        menu.moves.iter().map(branch).collect()
    }

    /// The spot here, if it is one to ask about.
    pub fn spot(&self) -> Option<Spot> {
        let (seat, _) = self.choice.as_ref().filter(|(_, menu)| menu.is_whole)?;
        Spot::new(*seat, self.moves.iter().copied())
    }

    /// Visits every spot from here on.
    pub fn each_spot(&self, game: &Game, visit: &mut impl FnMut(Spot, &Betting)) {
        self.spot()
            .into_iter()
            .for_each(|spot| visit(spot, &self.betting));
        self.branches(game)
            .iter()
            .for_each(|(_, fork)| fork.each_spot(game, visit));
    }
}
