//! The betting tree of a game, walked one move at a time.
//!
//! A tree with every line would have millions of nodes at a full table. So each line has a
//! likelihood, which is the product of its moves' priors, and the lines below a cutoff are left out.
//! There is no limit on the players in a pot, and every raise can be called. Only in the rarest lines
//! may a player have to fold, once two others have called.

use super::Menu;
use super::prior::prior;
use crate::poker::{Action, Bet, BetSizes, Chips, Game, Limps, Line, Move, Seat, Spot};

/// A decision is reported only if it is this many times as likely as the cutoff. Then the tree holds
/// the replies to each of its moves, and the replies to those. It was chosen by judgement.
const MIN_HEADROOM: f32 = 30.0;

/// The root's headroom is raised in these steps until the tree is full, or leaves out nothing of note.
const HEADROOM_STEP: f32 = 4.0 / 3.0;
const MAX_HEADROOM: f32 = 1e9;

/// In the rarest lines, a player who has only called so far folds once this many have called a raise.
const MAX_CALLERS_IN_RARE_LINE: usize = 2;

/// With this headroom after a call or a raise, everyone behind can raise. Without that, the move would look
/// far too good.
const HEADROOM_TO_RERAISE: f32 = 11.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Root,
    Inner,
    /// A root whose own moves are all that the tree is for.
    LoneSpot,
    AfterLoneSpot,
}

/// A point in the tree, where a seat has a choice or the betting is over.
#[derive(Debug, Clone)]
pub struct TreeNode<'a> {
    game: &'a Game,
    sizes: &'a BetSizes,
    pub line: Line,
    /// The likelihood of the line from the root to here, as a multiple of the cutoff.
    headroom: f32,
    role: Role,
    /// The least headroom that is left after a move that [needs it](Self::needs_room_behind).
    min_headroom_behind: f32,
    /// Who is to act and which moves the tree has room for, unless the betting is over.
    pub choice: Option<(Seat, Menu)>,
}

impl<'a> TreeNode<'a> {
    /// The root of the largest tree after a line that has no more than `max_decisions`, or else of
    /// the smallest. The root itself always has every move. The tree then grows further if it has to, so
    /// that the moves that it reports can be raised.
    pub fn root(game: &'a Game, sizes: &'a BetSizes, line: &Line, max_decisions: usize) -> Self {
        let mut root =
            Self::new(game, sizes, line.clone(), 1.0, Role::Root).grown_to(max_decisions);
        root.min_headroom_behind = HEADROOM_TO_RERAISE;
        root
    }

    /// The same for a tree that only has to value the moves at its root. Its ordinary raise there is to
    /// `raise_to`, if that is given.
    pub fn lone_spot(
        game: &'a Game,
        sizes: &'a BetSizes,
        line: &Line,
        raise_to: Option<Chips>,
        max_decisions: usize,
    ) -> Self {
        let mut root = Self::new(
            game,
            sizes,
            line.clone(),
            HEADROOM_TO_RERAISE,
            Role::LoneSpot,
        );
        if let Some(size) = raise_to
            && let Some((seat, menu)) = &mut root.choice
        {
            menu.set_raise_size(size, line.betting.player(*seat).all_in());
        }
        root.grown_to(max_decisions)
    }

    fn grown_to(mut self, max_decisions: usize) -> Self {
        while self.headroom < MAX_HEADROOM {
            let larger = Self {
                headroom: self.headroom * HEADROOM_STEP,
                ..self.clone()
            };
            if larger.decision_count() > max_decisions {
                break;
            }
            self = larger;
        }
        self
    }

    /// The node at the end of a line. Seats that the tree has no room for fold without a choice.
    fn new(game: &'a Game, sizes: &'a BetSizes, line: Line, headroom: f32, role: Role) -> Self {
        let mut node = Self {
            game,
            sizes,
            line,
            headroom,
            role,
            min_headroom_behind: 0.0,
            choice: None,
        };
        while let Some(seat) = node.line.betting.actor {
            let mut menu = Menu::new(sizes, &node.line.betting, seat);
            menu.moves
                .retain(|&(choice, _)| node.has_room_for(seat, choice));
            if menu.moves != [(Move::Fold, Bet::Fold)] {
                node.choice = Some((seat, menu));
                break;
            }
            node.line = node.line.after(Bet::Fold);
        }
        node
    }

    fn has_room_for(&self, seat: Seat, choice: Move) -> bool {
        let betting = &self.line.betting;
        let has_room_behind = choice != Move::Call || self.has_room_behind_call(seat);
        if self.role == Role::AfterLoneSpot && !has_room_behind {
            return false;
        }

        let is_essential = match choice.action() {
            Action::Fold => true,
            Action::Call => must_be_able_to_call(self.game, &self.line, seat),
            Action::Raise => false,
        };
        let is_likely = self.headroom * prior(betting, seat, choice) >= 1.0;
        is_essential || self.is_reported() || (is_likely && has_room_behind)
    }

    /// A limp or a cold call would look far too good if those behind had no room to raise. The tree does
    /// better to leave it out, since raising or folding is nearly as good.
    fn has_room_behind_call(&self, seat: Seat) -> bool {
        let betting = &self.line.betting;
        let player = betting.player(seat);
        let is_closing = betting.after(Bet::Call).actor.is_none();
        let completes = betting.raises == 0 && player.bet > Chips::ZERO;
        if player.matched.is_some() || is_closing || completes {
            return true;
        }

        // An all-in has to be called, and is seldom called twice.
        let faces_all_in = betting.stack_against_raiser(seat) <= betting.to_match + player.ante;
        if faces_all_in {
            return self.headroom >= HEADROOM_TO_RERAISE;
        }
        self.headroom * prior(betting, seat, Move::Call) >= HEADROOM_TO_RERAISE
    }

    /// Each move that the tree has room for, with the node that it leads to.
    pub fn children(&self) -> Vec<(Move, Self)> {
        let Some((seat, menu)) = &self.choice else {
            return Vec::new();
        };
        let role = match self.role {
            Role::Root | Role::Inner => Role::Inner,
            Role::LoneSpot | Role::AfterLoneSpot => Role::AfterLoneSpot,
        };
        let mut children = Vec::with_capacity(menu.moves.len());
        for &(choice, bet) in &menu.moves {
            let line = self.line.clone().after(bet);
            let mut headroom = self.headroom * self.share_of_headroom(*seat, choice);
            if self.needs_room_behind(*seat, choice) {
                headroom = headroom.max(self.min_headroom_behind);
            }

            let mut child = Self::new(self.game, self.sizes, line, headroom, role);
            child.min_headroom_behind = self.min_headroom_behind;
            children.push((choice, child));
        }
        children
    }

    /// Whether a move's value is shown to the player, and depends on the others being able to raise it.
    fn needs_room_behind(&self, seat: Seat, choice: Move) -> bool {
        match choice {
            Move::Call | Move::Raise if self.role == Role::Root => true,
            Move::Call => self.is_reported() && self.line.betting.is_limp_or_cold_call(seat),
            _ => false,
        }
    }

    /// Every move of a lone spot needs an equally sound value. But the value of a fold does not depend on
    /// what the others do next, unless there are prizes.
    fn share_of_headroom(&self, seat: Seat, choice: Move) -> f32 {
        match (self.role, choice) {
            (Role::LoneSpot, Move::Fold) if self.game.house.payouts.is_none() => 0.0,
            (Role::LoneSpot, _) => 1.0,
            _ => prior(&self.line.betting, seat, choice),
        }
    }

    /// Whether enough of what follows is in the tree for a solution to give a strategy here. Between two
    /// players the priors hardly fall, so they need no more headroom than that of being in the tree.
    fn is_reported(&self) -> bool {
        let is_heads_up = self.line.betting.live().count() == 2;
        let needed = if is_heads_up { 1.0 } else { MIN_HEADROOM };
        matches!(self.role, Role::Root | Role::LoneSpot) || self.headroom >= needed
    }

    /// The spot here, if a solution gives a strategy for it.
    pub fn spot(&self) -> Option<Spot> {
        let (seat, _) = self.choice.as_ref()?;
        if !self.is_reported() {
            return None;
        }
        Spot::new(self.game, &self.line, *seat).ok()
    }

    fn decision_count(&self) -> usize {
        let mut count = usize::from(self.choice.is_some());
        for (_, child) in self.children() {
            count += child.decision_count();
        }
        count
    }
}

/// Whether a call is in the tree however unlikely the line. A raise would look too good if it could not
/// be called, and a move too bad if the player could be made to fold afterwards.
fn must_be_able_to_call(game: &Game, line: &Line, seat: Seat) -> bool {
    let betting = &line.betting;
    let has_raised = line
        .bets
        .iter()
        .any(|&(mover, bet)| mover == seat && bet != Bet::Call);
    if betting.can_check(seat) || has_raised {
        return true;
    }

    let matching = betting
        .opponents(seat)
        .filter(|player| player.bet == betting.to_match);
    let callers = matching.count().saturating_sub(1);

    // Where players limp, an open is often called twice. Without those pots, suited hands and pairs look too
    // weak. The second call may have no room to be raised, which without rake would make it look far too good.
    let is_loose_table = game.house.limps == Limps::Anyone && game.house.is_raked();
    let faces_open = betting.raises == 1 && !matches!(line.bets.first(), Some((_, Bet::Call)));
    if betting.player(seat).matched.is_some() || (is_loose_table && faces_open) {
        callers < MAX_CALLERS_IN_RARE_LINE
    } else {
        betting.raises > 0 && callers == 0
    }
}
